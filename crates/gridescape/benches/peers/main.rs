//! Compares gridescape with a textbook search and with the `pathfinding` crate on the same maps.
//!
//! `cargo bench -- WORD` keeps the maps whose name contains the word.

mod maps;
mod model;
mod searches;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridescape::{Level, Solver};
use maps::Sketch;
use model::Model;

const ROUNDS: usize = 5;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(20);

type Workload = (&'static str, fn() -> Level);
type Search<'a> = Box<dyn FnMut() -> Option<u64> + 'a>;

const WORKLOADS: [Workload; 16] = [
    ("fire, 2% walls", || Sketch::scattered(1000, 2).fire()),
    ("fire, 25% walls", || Sketch::scattered(1000, 25).fire()),
    ("fire, open sides", || Sketch::scattered(1000, 15).open_sides()),
    ("fire, maze", || Sketch::maze(999).fire()),
    ("fire, one corridor", || Sketch::winding(999).fire()),
    ("fire, small", || Sketch::scattered(20, 15).open_sides()),
    ("lever, 25% walls", || Sketch::scattered(100, 25).cleared().lever()),
    ("lever, maze", || Sketch::maze(99).lever()),
    ("lever, 25% walls", || Sketch::scattered(2000, 25).cleared().lever()),
    ("lever, maze", || Sketch::maze(1999).lever()),
    ("ice, 3% rocks", || Sketch::frozen(500, 3).cleared().crossing()),
    ("ice, 20% rocks", || Sketch::frozen(500, 20).cleared().crossing()),
    ("ice, 20% rocks", || Sketch::frozen(2000, 20).cleared().crossing()),
    ("mixed", || Sketch::patchy(16).everything()),
    ("mixed", || Sketch::patchy(100).everything()),
    ("mixed", || Sketch::patchy(500).everything()),
];

fn main() {
    let word = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    println!("| Map | Side | Answer | `time` | `solve` | Textbook | BFS | A* | Dijkstra |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (name, make) in WORKLOADS.into_iter().filter(|(name, _)| name.contains(&word)) {
        let level = make();
        println!("| {name} | {} | {} |", level.width(), compare(&level).join(" | "));
    }
}

/// The answer, the seconds that each call takes, and the others' seconds over those of `solve`.
fn compare(level: &Level) -> Vec<String> {
    let model = &Model::new(level);
    let (mut for_time, mut for_route) = (Solver::new(), Solver::new());
    let answer = for_time.time(level).expect("within the budget");
    let peer = |search: fn(&Model) -> Option<u32>| -> Search<'_> {
        Box::new(move || search(model).map(u64::from))
    };
    let mut searches: [Option<Search<'_>>; 6] = [
        Some(Box::new(|| for_time.time(level).ok()?)),
        Some(Box::new(|| for_route.solve(level).ok()?.map(|escape| black_box(escape).time))),
        Some(peer(searches::textbook)),
        model.is_uniform.then(|| peer(searches::crate_bfs)),
        Some(peer(searches::crate_astar)),
        Some(peer(searches::crate_dijkstra)),
    ];
    // Taking turns spreads the machine's noise over all of them.
    let mut fastest = [f64::INFINITY; 6];
    for _ in 0..ROUNDS {
        for (search, fastest) in searches.iter_mut().zip(&mut fastest) {
            *fastest =
                search.as_mut().map_or(*fastest, |search| fastest.min(sample(search, answer)));
        }
    }
    let own =
        fastest[..2].iter().map(|seconds| format!("{:.1?}", Duration::from_secs_f64(*seconds)));
    let ratio = |seconds: &f64| {
        if seconds.is_finite() {
            format!("{:.*}×", if seconds / fastest[1] < 10.0 { 1 } else { 0 }, seconds / fastest[1])
        } else {
            "–".into()
        }
    };
    let answer = answer.map_or("none".into(), |time| time.to_string());
    [answer].into_iter().chain(own).chain(fastest[2..].iter().map(ratio)).collect()
}

/// The seconds that one call takes.
fn sample(search: &mut Search<'_>, answer: Option<u64>) -> f64 {
    let (start, mut calls) = (Instant::now(), 0);
    while calls == 0 || start.elapsed() < SHORTEST_SAMPLE {
        assert_eq!(black_box(search()), answer, "the searches disagree");
        calls += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

//! Compares gridescape with a textbook search and with the `pathfinding` crate on the same maps.
//!
//! `cargo bench -- WORD` keeps the maps whose name contains the word.

mod maps;
mod model;
mod ruled;
mod searches;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridescape::{Game, Level, Solver, Turn};
use maps::Sketch;
use model::Model;
use ruled::Ruled;
use searches::Graph;

const ROUNDS: usize = 5;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(20);

type Workload = (&'static str, fn() -> Level);
type Search<'a> = Box<dyn FnMut() -> Option<u64> + 'a>;

const WORKLOADS: [Workload; 26] = [
    ("fire, 2% walls", || Sketch::scattered(1000, 2).fire()),
    ("fire, 25% walls", || Sketch::scattered(1000, 25).fire()),
    ("fire, open sides", || Sketch::scattered(1000, 15).open_sides()),
    ("fire, maze", || Sketch::maze(999).fire()),
    ("fire, one corridor", || Sketch::winding(999, 1).fire()),
    ("fire, corridor 3 wide", || Sketch::winding(1001, 3).fire()),
    ("fire, small", || Sketch::scattered(20, 15).open_sides()),
    ("lever, 25% walls", || Sketch::scattered(100, 25).cleared().lever()),
    ("lever, maze", || Sketch::maze(99).lever()),
    ("lever, 25% walls", || Sketch::scattered(2000, 25).cleared().lever()),
    ("lever, maze", || Sketch::maze(1999).lever()),
    ("six keys, 25% walls", || Sketch::scattered(300, 25).cleared().vault()),
    ("ice, 3% rocks", || Sketch::frozen(500, 3).cleared().crossing()),
    ("ice, 20% rocks", || Sketch::frozen(500, 20).cleared().crossing()),
    ("ice, 20% rocks", || Sketch::frozen(2000, 20).cleared().crossing()),
    ("mixed", || Sketch::patchy(16).everything()),
    ("mixed", || Sketch::patchy(100).everything()),
    ("mixed", || Sketch::patchy(500).everything()),
    ("10 charges, 38% barriers", || Sketch::barred(400, 38).charges(10).cleared().crossing()),
    ("turns, 25% walls", || Sketch::scattered(500, 25).dear_turns().cleared().crossing()),
    ("knight, 25% walls", || Sketch::scattered(1000, 25).knight(0).cleared().crossing()),
    ("15 jumps, 30% walls", || Sketch::scattered(300, 30).knight(15).cleared().crossing()),
    ("floors, 45% walls", || Sketch::stacked(64, 9, 45).cleared().crossing()),
    ("floors, 45% walls", || Sketch::stacked(1000, 51, 45).cleared().crossing()),
    ("costs 0 to 2, 25% walls", || Sketch::weighted(1000, 25, 1).cleared().crossing()),
    ("costs 0 to 1,000,000", || Sketch::weighted(1000, 25, 500_000).cleared().crossing()),
];

fn main() {
    let word = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    println!(
        "| Map | Side | Engine | Answer | `time` | `solve` | Hint | Textbook | BFS | A* | Dijkstra |"
    );
    println!("|---|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (name, make) in WORKLOADS.into_iter().filter(|(name, _)| name.contains(&word)) {
        let level = make();
        let rules = level.rules();
        let cells = match rules.moves().count() {
            4 if rules.charges == 0 && rules.turn == Turn::FREE => {
                compare(&level, &Model::new(&level))
            }
            4 => compare(&level, &Ruled::<4>::new(&level)),
            6 => compare(&level, &Ruled::<6>::new(&level)),
            8 => compare(&level, &Ruled::<8>::new(&level)),
            _ => compare(&level, &Ruled::<12>::new(&level)),
        };
        println!("| {name} | {} | {} |", level.width(), cells.join(" | "));
    }
}

/// The engines, the answer, the seconds that each call takes, and the others' seconds over those of `solve`.
fn compare<G: Graph>(level: &Level, model: &G) -> Vec<String> {
    let [mut for_time, mut for_route, mut for_hint] = [(); 3].map(|()| Solver::new());
    let escape = for_route.solve(level).expect("within the budget");
    let answer = escape.as_ref().map(|escape| escape.time);
    assert_eq!(for_time.time(level), Ok(answer), "the searches disagree");
    let mut engines =
        Vec::from_iter([&for_time, &for_route].into_iter().filter_map(Solver::last_engine));
    engines.dedup();
    let mut halfway = Game::new(level);
    if let Some(escape) = escape {
        halfway.follow(&escape.route.iter().take(escape.route.len() / 2).collect(), |_| {});
    }
    let peer = |search: fn(&G) -> Option<u32>| -> Search<'_> {
        Box::new(move || search(model).map(u64::from))
    };
    let mut searches: [Option<Search<'_>>; 7] = [
        Some(Box::new(|| for_time.time(level).ok()?)),
        Some(Box::new(|| for_route.solve(level).ok()?.map(|escape| black_box(escape).time))),
        Some(Box::new(|| for_hint.solve_from(&halfway).ok()?.map(|escape| black_box(escape).time))),
        Some(peer(searches::textbook)),
        model.is_uniform().then(|| peer(searches::crate_bfs)),
        Some(peer(searches::crate_astar)),
        Some(peer(searches::crate_dijkstra)),
    ];
    // Taking turns spreads the machine's noise over all of them.
    let mut fastest = [f64::INFINITY; 7];
    for _ in 0..ROUNDS {
        for (search, fastest) in searches.iter_mut().zip(&mut fastest) {
            *fastest =
                search.as_mut().map_or(*fastest, |search| fastest.min(sample(search, answer)));
        }
    }
    let own =
        fastest[..3].iter().map(|seconds| format!("{:.1?}", Duration::from_secs_f64(*seconds)));
    let ratio = |seconds: &f64| {
        if seconds.is_finite() {
            format!("{:.*}×", if seconds / fastest[1] < 10.0 { 1 } else { 0 }, seconds / fastest[1])
        } else {
            "–".into()
        }
    };
    let answer = answer.map_or("none".into(), |time| time.to_string());
    [engines.join(", "), answer]
        .into_iter()
        .chain(own)
        .chain(fastest[3..].iter().map(ratio))
        .collect()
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

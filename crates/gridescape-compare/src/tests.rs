use gridescape::{
    Clock, Color, Direction, Edge, Feature, FeatureKind, Game, Jump, LevelBuilder, Offset, Outcome,
    Quota, Rules, Solver, Tile, Turn, Win,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const AMPLE: Limit = Limit { expansions: u64::MAX, time: Duration::MAX };

fn run(name: &str, level: &Level, limit: Limit) -> AlgorithmRun {
    let algorithm = ALGORITHMS.iter().find(|algorithm| algorithm.name == name).unwrap();
    algorithm.run(level, limit, &Duration::default, |_| {})
}

fn time(name: &str, rows: &str) -> Option<u64> {
    let level = rows.replace('/', "\n").parse().unwrap();
    run(name, &level, AMPLE).answer.unwrap().map(|found| found.time)
}

fn open_field(side: usize, exit: Position) -> Level {
    let mut builder = LevelBuilder::new(side, side, Tile::FLOOR);
    builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Start));
    builder.set(exit, Tile::FLOOR.with(Feature::Exit)).build().unwrap()
}

fn rules() -> impl Strategy<Value = Rules> {
    let price = || select(vec![Some(0), Some(0), Some(0), Some(2), None]);
    let turn = (price(), price(), price());
    let turn = turn.prop_map(|(straight, quarter, reverse)| Turn { straight, quarter, reverse });
    let offsets = select(vec![&[][..], &[], &Offset::KNIGHT, &Offset::DIAGONAL]);
    let jumps = (offsets, 0..3u32, 0..2u32).prop_map(|(offsets, cost, charges)| {
        offsets.iter().map(|&to| Jump::new(to, cost, charges)).collect()
    });
    let edge = select(vec![Edge::Wall, Edge::Wall, Edge::Void, Edge::Exit, Edge::Border]);
    let clock = select(vec![Clock::Cells, Clock::Moves]);
    let facing = prop::option::of(select(&Direction::ALL[..]));
    let turn = prop_oneof![Just(Turn::FREE), turn];
    let win = select(vec![Win::Exit, Win::Exit, Win::Items]);
    (edge, clock, 0..3u32, price(), turn, facing, jumps, win).prop_map(|keys| {
        let mut it = Rules::default();
        (it.edge, it.clock, it.charges, it.walk, it.turn, it.facing, it.jumps, it.win) = keys;
        it
    })
}

/// Levels of one of several kinds of ground, so that A* has an estimate above 0 on many of them,
/// with features from every row of data.
fn levels(grounds: Vec<Vec<Tile>>) -> impl Strategy<Value = Level> {
    let kinds = Vec::from_iter(FeatureKind::ALL.iter().filter(|kind| kind.quota != Quota::One));
    let feature = (select(kinds), select(&Direction::ALL[..]))
        .prop_map(|(kind, toward)| kind.make(Color::new("a"), toward));
    let parts =
        (2..7usize, 1..6usize, select(grounds)).prop_flat_map(move |(width, height, it)| {
            let ground = select(it);
            let tile = prop_oneof![
                20 => ground.clone(),
                3 => Just(Tile::WALL),
                1 => Just(Tile::HOLE),
                2 => ground.clone().prop_map(|tile| tile.fireproof(true)),
            ];
            let cells =
                (0..width * height).map(|index| Position::new(index / width, index % width));
            let tiles = prop::collection::vec(tile, width * height);
            let features = prop::collection::vec(feature.clone(), 0..5);
            (
                Just(width),
                Just(Vec::from_iter(cells)).prop_shuffle(),
                tiles,
                ground,
                features,
                rules(),
            )
        });
    parts.prop_filter_map("a valid level", |(width, cells, tiles, ground, features, rules)| {
        let mut builder = LevelBuilder::new(width, cells.len() / width, Tile::FLOOR);
        cells.iter().zip(tiles).for_each(|(&cell, tile)| _ = builder.set(cell, tile));
        let exit = (rules.win == Win::Exit).then_some(Feature::Exit);
        let features = [Feature::Start].into_iter().chain(exit).chain(features);
        let copies =
            |it: Feature| vec![it.clone(); 1 + usize::from(it.kind().quota == Quota::Pair)];
        for (&cell, feature) in cells.iter().zip(features.flat_map(copies)) {
            builder.set(cell, ground.clone().with(feature));
        }
        builder.rules(rules).build().ok()
    })
}

fn mixed_levels() -> impl Strategy<Value = Level> {
    levels(vec![
        vec![Tile::FLOOR],
        vec![Tile::floor(2), Tile::floor(3), Tile::ice(2)],
        vec![Tile::ice(1), Tile::ice(9)],
        vec![
            Tile::floor(10),
            Tile::floor(Tile::MAX_COST),
            Tile::ice(999),
            Tile::ice(Tile::MAX_COST),
        ],
        vec![Tile::floor(0), Tile::FLOOR, Tile::ice(0), Tile::ice(4)],
    ])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn exact_algorithms_match_the_engine_and_no_route_is_made_up(level in mixed_levels()) {
        let escape = Solver::new().solve(&level).unwrap();
        let best = escape.as_ref().map(|escape| escape.time);
        for algorithm in &ALGORITHMS {
            // The limit spares the test the few cubes that would be slow.
            let run = algorithm.run(&level, Limit { expansions: 300, ..AMPLE }, &Duration::default, |_| {});
            let note = run.note(&level, escape.as_ref());
            let Ok(found) = run.answer else { continue };
            prop_assert_eq!(note.is_none(), found.as_ref().map(|found| found.time) == best);
            if found.is_none() && best.is_some() {
                prop_assert!(note.unwrap().to_string().contains("It marks"));
            }
            if algorithm.weakness.is_none() {
                prop_assert_eq!(found.as_ref().map(|found| found.time), best, "{}", algorithm.name);
            }
            if let Some(FoundEscape { time, route: Some(route) }) = found {
                let mut game = Game::new(&level);
                prop_assert_eq!((game.replay(&route, |_| {}), game.clock()), (Outcome::Escaped, time));
            }
        }
    }

    #[test]
    fn bfs_is_right_when_every_move_takes_a_second(level in mixed_levels()) {
        let mut rules = level.rules().clone();
        (rules.clock, rules.walk, rules.turn) = (Clock::Moves, Some(0), Turn::FREE);
        rules.jumps.iter_mut().for_each(|jump| jump.cost = 0);
        let level = level.to_builder().rules(rules).build().unwrap();
        let found = run("bfs", &level, AMPLE).answer.unwrap();
        prop_assert_eq!(found.map(|found| found.time), Solver::new().time(&level).unwrap());
    }
}

#[test]
fn bfs_takes_the_short_slow_way_over_ice() {
    assert_eq!((time("bfs", "@9>/..."), time("dijkstra", "@9>/...")), (Some(10), Some(4)));
}

#[test]
fn visited_marks_can_lose_the_race_with_the_fire() {
    assert_eq!((time("dfs-visited", "@.>/..#"), time("dfs-best", "@.>/..#")), (Some(4), Some(2)));
    let chased = "@.>...*/..#####";
    assert_eq!((time("dfs-visited", chased), time("dfs-best", chased)), (None, Some(2)));
}

#[test]
fn floyd_warshall_heeds_the_fire_in_mid_slide_and_late_arrivals() {
    assert_eq!(time("floyd-warshall", "@.000>/##*###"), None);
    // Each move is safe at second 0, but not the second after the first.
    assert_eq!(time("floyd-warshall", "@9..>/####./*...."), None);
    // Past the ice is a dead end at second 10, but not at second 4.
    assert_eq!(time("floyd-warshall", "@9..>........*/...###########"), Some(6));
}

#[test]
fn a_star_heads_for_the_exit() {
    let level = open_field(30, Position::new(29, 29));
    assert_eq!(run("a-star", &level, AMPLE).expanded, 58);
    assert_eq!(run("dijkstra", &level, AMPLE).expanded, 899);
}

#[test]
fn the_watcher_sees_each_expansion_up_to_the_limit() {
    let mut cells = Vec::new();
    let limit = Limit { expansions: 3, ..AMPLE };
    let level = open_field(5, Position::new(4, 4));
    let run = ALGORITHMS[0]
        .run(&level, limit, &Duration::default, |cell| cells.push((cell.row, cell.column)));
    assert_eq!((run.answer, run.expanded), (Err(Cutoff::Limit), 3));
    assert_eq!(cells, [(0, 0), (1, 0), (0, 1)]);
}

#[test]
fn a_deep_search_needs_no_call_stack() {
    let level: Level = format!("@{}>", ".".repeat(300_000)).parse().unwrap();
    for name in ["dfs-visited", "dfs-best"] {
        assert_eq!(run(name, &level, AMPLE).answer.unwrap().unwrap().time, 300_001);
    }
}

#[test]
fn floyd_warshall_is_skipped_with_its_cost() {
    let answer = run("floyd-warshall", &open_field(100, Position::new(99, 99)), AMPLE).answer;
    assert_eq!(answer, Err(Cutoff::Skipped { states: 10_000, is_at_least: false }));
}

#[test]
fn the_reason_is_true_of_the_map_at_hand() {
    for (name, rows, words) in [
        ("bfs", "@9>/...", "here 4 moves take less than 1 move."),
        ("bfs", "@11./9##1/.99>", "The best route has 2 moves too"),
        ("dfs-visited", "@.>/..#", "row 1, column 2 on reaching it at second 3, which"),
        ("dfs-visited", "@>/.#/>#", "It stops at the first escape"),
        (
            "dfs-visited",
            "@.>...*/..#####",
            "too late for the fire, and misses the escape. It marks",
        ),
    ] {
        let level = rows.replace('/', "\n").parse().unwrap();
        let best = gridescape::solve(&level).unwrap();
        let note = run(name, &level, AMPLE).note(&level, best.as_ref()).unwrap().to_string();
        assert!(note.contains(words), "{note}");
    }
}

#[test]
fn the_host_s_clock_stops_a_search() {
    let ticks = std::cell::Cell::new(100);
    let clock = || Duration::from_secs(ticks.replace(ticks.get() + 1));
    let limit = Limit { time: Duration::from_secs(3), ..AMPLE };
    let run = ALGORITHMS[0].run(&open_field(20, Position::new(19, 19)), limit, &clock, |_| {});
    assert_eq!((run.answer, run.expanded), (Err(Cutoff::Limit), 48));
}

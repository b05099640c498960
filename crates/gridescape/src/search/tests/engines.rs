//! Each row of the table, from the start and from the middle of games.

use super::maps::{self, seeds};
use super::{assert_balanced, assert_best, mid_game, task};
use crate::search::engines::TABLE;
use crate::search::needs::Needs;
use crate::search::task::{Task, Unfit, Wanted};
use crate::search::{Solver, general};
use crate::{Feature, Game, Level, LevelBuilder, Position, Tile};

/// Holds the row with this `name` to the general engine. Returns the times of the games that it took.
#[track_caller]
fn agreed_times(name: &str, count: u64, make: impl Fn(u64) -> Level) -> Vec<Option<u64>> {
    let engine = TABLE.iter().find(|engine| engine.name == name).unwrap();
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for seed in seeds(count) {
        let level = make(seed);
        for game in mid_game(&level, seed).into_iter().chain([Game::new(&level)]) {
            times.extend(assert_best(&mut solver, &game, |solver, task| {
                let fits = Needs::of(task.level).is_within(engine.handles);
                if fits { (engine.escape)(&mut solver.engines, task) } else { Err(Unfit) }
            }));
        }
    }
    times
}

#[test]
fn every_engine_is_right_on_the_mixed_levels_that_it_takes() {
    let mut times = Vec::new();
    for engine in &TABLE {
        times.extend(agreed_times(engine.name, 3000, maps::mixed));
        times.extend(agreed_times(engine.name, 1000, maps::costly));
    }
    assert!(times.len() > 150, "only {} games were taken", times.len());
}

#[test]
fn each_kind_of_level_goes_to_its_engine() {
    let stairs = "jumps = [{ to = [[2, 0], [-2, 0]] }]";
    let costly = "legend.G = { tile = 'floor', cost = 1000000 }";
    for (header, map, engine) in [
        ("", "*.@!>", "walk"),
        ("legend.G = { tile = 'floor', cost = 2 }", "@G>", "regions"),
        (stairs, "@.\n##\n.>", "floors"),
        ("charges = 1\nlegend.G = { feature = 'barrier' }", "@G>", "dial"),
        (costly, "@G>", "dial"),
        ("turn = { quarter = 5 }", "@.>", "dial"),
        ("", "@~~>", "slide"),
        ("", "@~a~A>", "general"),
    ] {
        let level: Level = format!("+++\n{header}\n+++\n{map}").parse().unwrap();
        let mut solver = Solver::new();
        assert_eq!(solver.last_engine(), None);
        solver.time(&level).unwrap();
        assert_eq!(solver.last_engine(), Some(engine), "{level}");
        solver.solve(&level).unwrap();
        assert_eq!(solver.last_engine(), Some(engine), "{level}");
    }
}

#[test]
fn a_time_past_32_bits_is_exact() {
    let mut solver = Solver::new();
    for ground in [Tile::floor, Tile::ice] {
        let mut builder = LevelBuilder::new(5001, 1, ground(Tile::MAX_COST));
        let [start, exit] = [0, 5000].map(|column| Position::new(0, column));
        builder.set(start, Tile::FLOOR.with(Feature::Start));
        builder.set(exit, Tile::floor(Tile::MAX_COST).with(Feature::Exit));
        let (level, time) = (builder.build().unwrap(), Some(5_000_000_000));
        assert_eq!(solver.time(&level), Ok(time));
        assert_eq!(solver.solve(&level).unwrap().map(|it| it.time), time);
        assert_eq!(solver.distances(&level).unwrap().get(exit), time);
        assert_eq!(solver.between(&level, start, exit).unwrap().map(|it| it.time), time);
    }
}

#[test]
fn the_slide_engine_gives_up_on_a_long_lane_with_many_stops() {
    // Each wall below the lane stops a slide from the row above it, which ends in the lane.
    let engine = |length: usize| {
        let rows = [".".repeat(length), "~".repeat(length), "#".repeat(length)];
        let level: Level = format!("@{}#\n~{}#\n#{}>", rows[0], rows[1], rows[2]).parse().unwrap();
        let mut solver = Solver::new();
        assert_eq!(solver.time(&level), Ok(None));
        solver.last_engine()
    };
    assert_eq!([engine(500), engine(20_000)], [Some("slide"), Some("general")]);
}

#[test]
fn regions_agree_with_the_general_engine() {
    assert_balanced(&agreed_times("regions", 2000, |seed| maps::floors(seed, seed % 3 != 0)), 500);
    assert_balanced(&agreed_times("regions", 1000, maps::weighted), 700);
}

#[test]
fn floors_agree_with_the_general_engine() {
    assert_balanced(&agreed_times("floors", 2000, maps::stories), 1000);
}

#[test]
fn a_dash_that_ends_agrees_with_a_full_search() {
    assert_balanced(&agreed_times("general", 1000, |seed| maps::floors(seed, false)), 50);
}

#[test]
fn slides_agree_with_the_general_engine() {
    assert_balanced(&agreed_times("slide", 1200, maps::sliding), 1500);
}

#[test]
fn dial_agrees_with_the_general_engine() {
    assert_balanced(&agreed_times("dial", 1500, |seed| maps::floors(seed, false)), 1500);
    assert_balanced(&agreed_times("dial", 300, maps::stories), 300);
}

#[test]
fn dial_and_the_general_engine_give_the_same_distances() {
    let (mut solver, mut tried) = (Solver::new(), 0);
    for level in seeds(1000).map(|seed| maps::floors(seed, false)) {
        let (game, start) =
            (Game::new(&level), Position::new(level.height() / 2, level.width() / 2));
        let task = Task { start, wanted: Wanted::Time, ..task(&game) };
        let [mut ours, mut plain] = [(); 2].map(|()| vec![u64::MAX; level.positions().count()]);
        if level.tile(start).is_ground() && solver.engines.dial.distances(task, &mut ours).is_ok() {
            general::distances(&mut solver.engines.a_star, task, &mut plain).unwrap();
            assert_eq!(ours, plain, "{level}");
            tried += 1;
        }
    }
    assert!(tried > 500, "only {tried} levels were tried");
}

#[test]
fn a_price_on_charges_loses_no_best_route() {
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for seed in seeds(500) {
        let (level, efforts) = (maps::charged(seed), [0, [30, 1 << 20][seed as usize % 2]]);
        let game = mid_game(&level, seed).unwrap_or(Game::new(&level));
        times.extend(assert_best(&mut solver, &game, |solver, task| {
            solver.engines.dial.escape_by(task, efforts)
        }));
    }
    assert_balanced(&times, 500);
}

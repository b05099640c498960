//! The walk engine, by each of its methods and from the middle of games.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{assert_balanced, assert_best, maps, mid_game, seeds};
use crate::search::Escape;
use crate::search::walk::word_bfs;
use crate::{Color, Edge, Feature, Game, Level, LevelBuilder, Position, Rules, Solver, Tile, Win};

/// Checks without Hadlock's search, with it, and with it giving up. Returns the time, or `None` if the engine turns the level down.
#[track_caller]
fn check(solver: &mut Solver, game: &Game<'_>, seed: u64) -> Option<Option<u64>> {
    let times = [None, Some(i64::MAX / 2), Some(seed as i64 % 8)].into_iter().map(|detours| {
        assert_best(solver, game, |solver, task| solver.engines.walk.escape_by(task, detours))
    });
    times.reduce(Option::and)?
}

/// A walking level without its fire, and with keys and doors. Some are won by their items.
fn locked(seed: u64) -> Level {
    let (level, mut random) = (maps::walking(seed), ChaCha8Rng::seed_from_u64(seed));
    let mut builder = level.to_builder();
    let has_exit = !seed.is_multiple_of(3);
    if !has_exit {
        builder.rules(Rules { edge: Edge::Wall, win: Win::Items, ..level.rules().clone() });
    }
    for (position, feature) in level.features() {
        if *feature == Feature::Fire || *feature == Feature::Exit && !has_exit {
            builder.set(position, Tile::FLOOR);
        }
    }
    let floor: Vec<Position> =
        level.positions().filter(|&at| *level.tile(at) == Tile::FLOOR).collect();
    for _ in 0..floor.len().min(seed as usize % 12) {
        let color = Color::new(["a", "b", "c"][random.next_u32() as usize % 3]);
        let feature = [Feature::Key, Feature::Door][random.next_u32() as usize % 2](color);
        builder.set(floor[random.next_u32() as usize % floor.len()], Tile::FLOOR.with(feature));
    }
    builder.build().unwrap()
}

#[test]
fn fire_and_levers_agree_with_the_general_engine() {
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for seed in seeds(600) {
        let level = maps::walking(seed);
        times.extend(check(&mut solver, &Game::new(&level), seed));
        times.extend(mid_game(&level, seed).and_then(|game| check(&mut solver, &game, seed)));
    }
    assert_balanced(&times, 700);
}

#[test]
fn a_map_in_one_number_agrees_with_the_general_engine() {
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for level in seeds(3000).map(maps::tiny) {
        times.extend(assert_best(&mut solver, &Game::new(&level), |_, task| {
            Ok(word_bfs::time(task)?.map(Escape::without_route))
        }));
    }
    assert_balanced(&times, 2000);
}

#[test]
fn keys_and_doors_agree_with_the_general_engine() {
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for seed in seeds(120) {
        let level = locked(seed);
        times.extend(check(&mut solver, &Game::new(&level), seed));
        times.extend(mid_game(&level, seed).and_then(|game| check(&mut solver, &game, seed)));
    }
    assert_balanced(&times, 160);
}

#[test]
fn more_levers_than_the_table_takes_at_once_agree_with_the_general_engine() {
    let (mut solver, mut times) = (Solver::new(), Vec::new());
    for seed in 0..40 {
        // A hall with short side passages, some of them walled off, keeps the sets of levers few.
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut hall: Vec<char> = "!.".repeat(20).chars().collect();
        let mut side = ['#'; 40];
        for symbol in ['!', '!', '!', ['*', 'a', '!', '.'][seed as usize % 4]] {
            side[random.next_u32() as usize % 40] = symbol;
        }
        for (symbol, part) in [('@', 0), ('>', 1), (['A', '.', '.'][seed as usize % 3], 1)] {
            let free = |&at: &usize| hall[at] == '.';
            let at = (part * 20 + random.next_u32() as usize % 14..40).find(free).unwrap();
            hall[at] = symbol;
        }
        let level = format!("{}\n{}", String::from_iter(hall), String::from_iter(side));
        times.extend(check(&mut solver, &Game::new(&level.parse().unwrap()), seed));
    }
    assert_balanced(&times, 30);
}

/// An open square with its start in one corner and its exit in the opposite one.
fn field(side: usize) -> LevelBuilder {
    let mut builder = LevelBuilder::new(side, side, Tile::FLOOR);
    builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Start));
    builder.set(Position::new(side - 1, side - 1), Tile::FLOOR.with(Feature::Exit));
    builder
}

/// Levers across the way, so that no route pulls one by chance.
fn levers_across(side: usize, levers: usize) -> Level {
    let mut builder = field(side);
    for row in (1..=levers).map(|lever| lever * 10) {
        builder.set(Position::new(row, side - 1 - row), Tile::FLOOR.with(Feature::Lever));
    }
    builder.build().unwrap()
}

#[test]
fn sixteen_levers_need_no_budget_and_twenty_fit_the_default() {
    // To the line of levers, along it at 20 steps a lever, and on to the exit.
    let time = |levers: u64| Ok(Some(400 + 20 * (levers - 1) + 400));
    assert_eq!(Solver::with_state_budget(0).time(&levers_across(401, 16)), time(16));
    assert_eq!(Solver::new().time(&levers_across(401, 20)), time(20));
}

#[test]
fn sixteen_needed_keys_fit_the_default_budget() {
    let mut builder = field(101);
    for key in 0..16 {
        let color = Color::new(key.to_string());
        builder.set(
            Position::new(5 * key, 100 - 5 * key),
            Tile::FLOOR.with(Feature::Key(color.clone())),
        );
        builder.set(Position::new(100, 84 + key), Tile::FLOOR.with(Feature::Door(color)));
        builder.set(Position::new(99, 85 + key), Tile::WALL);
    }
    let level = builder.set(Position::new(99, 84), Tile::WALL).build().unwrap();
    let escape = crate::solve(&level).unwrap().unwrap();
    assert_eq!(escape.time, 100 + 10 * 15 + 100);
    assert_eq!(Game::new(&level).follow(&escape.route, |_| {}), crate::Outcome::Escaped);
}

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;

use gridescape::{
    Edge, Escape, Event, Feature, FeatureKind, Game, Keys, Level, Obstacle, Outcome, Position,
    Solver, Tile, Win,
};

use crate::brute_force::{Play, burnt_out, can_win, without, without_fire};
use crate::levels::{costly, mixed, moving, seeds, weighted};

/// Levels with any rule. Some have high costs, and some are full of moving parts.
fn any(seed: u64) -> Level {
    [mixed, mixed, mixed, costly, moving][(seed % 5) as usize](seed)
}

/// `escape` must win from `start` as soon, and in as few moves, as anything does.
#[track_caller]
fn assert_best(start: &Game<'_>, escape: Option<&Escape>) {
    let level = start.level();
    let horizon = burnt_out(start) + 1;
    let found = escape.map(|Escape { time, route, .. }| {
        let mut game = start.clone();
        assert_eq!(
            (game.follow(route, |_| {}), game.clock()),
            (Outcome::Escaped, *time),
            "{level}"
        );
        (*time, game.moves())
    });
    assert_eq!(found, Play::all(start.clone(), horizon).best(), "{escape:?}\n{level}");
}

#[test]
fn solving_gives_a_best_route_and_every_kind_of_feature_lies_on_some() {
    let (mut solver, mut solved, mut met) = (Solver::new(), 0, BTreeMap::new());
    for level in seeds(6000).map(any) {
        let escape = solver.solve(&level).unwrap();
        assert_best(&Game::new(&level), escape.as_ref());
        assert_eq!(solver.time(&level).unwrap(), escape.as_ref().map(|it| it.time), "{level}");
        let Some(escape) = escape else { continue };
        solved += 1;
        Game::new(&level).follow(&escape.route, |event| {
            if let Event::Moved { to: Some(cell), .. } = event
                && let Some(feature) = level.tile(cell).feature()
            {
                *met.entry(feature.kind().name).or_insert(0) += 1;
            }
        });
    }
    assert!((20..85).contains(&(solved * 100 / seeds(6000).end)), "{solved} were solvable");
    for kind in FeatureKind::ALL.iter().filter(|kind| *kind != Feature::Fire.kind()) {
        assert!(met.get(kind.name) >= Some(&30), "best routes entered {met:?}");
    }
}

#[test]
fn hints_are_best_routes_after_a_wait_and_some_moves() {
    let (mut solver, mut solved) = (Solver::new(), 0);
    for seed in seeds(3000) {
        let level = any(seed);
        let moves = Vec::from_iter(level.rules().moves());
        let mut game = Game::after_wait(&level, seed as u32 % 3);
        for turn in (0..seed / 5 % 5).filter(|_| !moves.is_empty()) {
            game.make(moves[(seed >> (2 * turn)) as usize % moves.len()], |_| {});
        }
        let hint = solver.solve_from(&game).unwrap();
        assert_best(&game, hint.as_ref());
        solved += usize::from(hint.is_some());
    }
    assert!(solved > 500, "only {solved} had a hint");
}

/// `level` with a lever added that nobody can reach, so that no game ends by a win. `None` if that
/// would change how it plays.
fn unwinnable(level: &Level) -> Option<Level> {
    let walls = |&cell: &Position| *level.tile(cell) == Tile::WALL;
    let mut walled = level.positions().filter(walls).map(|cell| {
        let mut builder = level.to_builder();
        (cell, builder.set(cell, Tile::FLOOR.with(Feature::Lever).fireproof(true)).build().unwrap())
    });
    let is_sealed = |(cell, changed): &(Position, Level)| {
        !Play::all(Game::new(&without_fire(changed)), 0).entered.contains(cell)
    };
    walled.find(is_sealed).filter(|_| level.edge() != Edge::Exit).map(|(_, changed)| changed)
}

#[test]
fn distances_are_the_earliest_rests() {
    let (mut solver, mut tried) = (Solver::new(), 0);
    for level in seeds(2500).map(any) {
        let Some(endless) = unwinnable(&level) else { continue };
        let (distances, game) = (solver.distances(&level).unwrap(), Game::new(&endless));
        let play = Play::all(game.clone(), burnt_out(&game) + 1);
        for cell in level.positions() {
            let rests = play.with(Outcome::Unfinished).filter(|(_, game)| game.position() == cell);
            let best = rests.map(|(_, game)| (game.clock(), game.moves())).min();
            assert_eq!(distances.get(cell), best.map(|(time, _)| time), "{cell}\n{level}");
            let way = solver.between(&level, level.start(), cell).unwrap();
            assert_eq!(way.map(|way| (way.time, way.route.len())), best, "{cell}\n{level}");
        }
        tried += 1;
    }
    assert!(tried > 200, "only {tried} levels were tried");
}

#[test]
fn a_map_from_many_sources_or_to_some_targets_is_the_best_of_single_routes() {
    let (mut solver, mut reached) = (Solver::new(), 0);
    let small = |level: &Level| level.width() * level.height() <= 130;
    for (level, seed) in seeds(600).map(any).chain(seeds(150).map(weighted).filter(small)).zip(0..)
    {
        let (cells, calm) = (Vec::from_iter(level.positions()), without_fire(&level));
        let some = [1, 7, 13].map(|factor| cells[seed * factor % cells.len()]);
        let some = &some[..seed % 4];
        let [from, to] = [Solver::distances_from_any, Solver::distances_to]
            .map(|it| it(&mut solver, &level, some).unwrap());
        let mut time = |level, from, to| solver.between(level, from, to).unwrap().map(|it| it.time);
        for cell in cells {
            let there = some.iter().filter_map(|&source| time(&level, source, cell)).min();
            let back = some.iter().filter_map(|&target| time(&calm, cell, target)).min();
            assert_eq!((from.get(cell), to.get(cell)), (there, back), "{cell} {some:?}\n{level}");
            reached += usize::from(back > Some(0));
        }
    }
    assert!(reached > 2000, "only {reached} cells had a way");
}

#[test]
fn the_distance_to_the_goal_is_the_best_time_of_a_start_there() {
    let (mut solver, mut reached) = (Solver::new(), 0);
    for level in seeds(800).map(any) {
        let distances = solver.distances_to_goal(&level).unwrap();
        let is_bare = |tile: &Tile| tile.is_ground() && tile.feature().is_none();
        for cell in level.positions().filter(|&cell| is_bare(level.tile(cell))) {
            let mut moved = without(&level, |it| matches!(it, Feature::Fire | Feature::Start));
            moved.set(cell, level.tile(cell).clone().with(Feature::Start));
            let best = solver.time(&moved.build().unwrap()).unwrap();
            assert_eq!(distances.get(cell), best, "{cell}\n{level}");
            reached += usize::from(best > Some(0));
        }
    }
    assert!(reached > 1000, "only {reached} cells had a way");
}

fn is_true(obstacle: Obstacle, level: &Level) -> bool {
    let calm = without_fire(level);
    let is_entered = |level: &Level, cell| {
        let game = Game::new(level);
        Play::all(game.clone(), burnt_out(&game)).entered.contains(&cell)
    };
    let wins_without = |unwanted: fn(&Feature) -> bool, free: fn(&mut gridescape::Rules)| {
        let mut rules = level.rules().clone();
        free(&mut rules);
        can_win(Game::new(&without(level, unwanted).rules(rules).build().unwrap()))
    };
    let exits = || level.features().filter(|(_, it)| **it == Feature::Exit).map(|(cell, _)| cell);
    let has_levers = level.features().any(|(_, feature)| *feature == Feature::Lever);
    match obstacle {
        Obstacle::Fire | Obstacle::ItemsBurn => can_win(Game::new(&calm)),
        Obstacle::LeverBurns(cell) => can_win(Game::new(&calm)) && !is_entered(level, cell),
        Obstacle::LeverOutOfReach(cell) | Obstacle::KeyOutOfReach(cell) => !is_entered(&calm, cell),
        Obstacle::ExitOutOfReach | Obstacle::NoMove => !exits().any(|exit| is_entered(&calm, exit)),
        Obstacle::NoStopOnExit => {
            let play = Play::all(Game::new(&calm), 0);
            play.with(Outcome::Unfinished).all(|(_, it)| exits().all(|exit| exit != it.position()))
        }
        Obstacle::NoWayBack => has_levers && !can_win(Game::new(&calm)),
        Obstacle::NoFullRound => level.rules().win == Win::Items && !can_win(Game::new(&calm)),
        Obstacle::TooFewCharges => wins_without(
            |feature| *feature == Feature::Barrier,
            |rules| rules.jumps.iter_mut().for_each(|jump| jump.charges = 0),
        ),
        Obstacle::ForbiddenTurn => wins_without(
            |_| false,
            |rules| {
                let turn = &mut rules.turn;
                for fee in [&mut turn.straight, &mut turn.quarter, &mut turn.reverse] {
                    fee.get_or_insert(0);
                }
            },
        ),
        Obstacle::OneWay => wins_without(|feature| matches!(feature, Feature::OneWay(_)), |_| {}),
        Obstacle::TooFewKeys => wins_without(|_| false, |rules| rules.keys = Keys::Kept),
        Obstacle::Blocks => wins_without(|feature| *feature == Feature::Block, |_| {}),
        Obstacle::Fragile => {
            let mut sound = level.to_builder();
            level
                .positions()
                .for_each(|it| _ = sound.set(it, level.tile(it).clone().fragile(false)));
            can_win(Game::new(&sound.build().unwrap()))
        }
        other => panic!("no test says when {other:?} is true"),
    }
}

#[test]
fn every_reason_for_no_escape_is_true_and_the_best_attempt_ends_where_it_says() {
    let (mut solver, mut reasons) = (Solver::new(), HashSet::new());
    for level in seeds(4000).map(any) {
        let obstacle = solver.obstacle(&level).unwrap();
        assert_eq!(obstacle.is_none(), can_win(Game::new(&level)), "{level}");
        let Some(obstacle) = obstacle else { continue };
        assert!(is_true(obstacle, &level), "{obstacle}\n{level}");
        reasons.insert(discriminant(&obstacle));

        let (attempt, mut game) =
            (solver.best_attempt(&level).unwrap().unwrap(), Game::new(&level));
        let outcome = game.follow(&attempt.route, |_| {});
        assert_eq!(
            (outcome, game.position(), game.clock()),
            (attempt.outcome, attempt.cell, attempt.time)
        );
        assert_eq!(
            outcome == Outcome::Burned,
            can_win(Game::new(&without_fire(&level))),
            "{level}"
        );
    }
    assert!(reasons.len() >= 15, "only {} reasons came up", reasons.len());
}

#[test]
fn every_level_reads_back_from_its_file() {
    for level in seeds(1500).map(any) {
        assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    }
}

//! Each fast engine is held to the general one, which `tests/exact` holds to a brute force.

mod floor;
#[path = "../../../tests/exact/levels.rs"]
mod maps;
mod sliding;
mod walking;

use fearless_simd::Level as InstructionSet;

use maps::seeds;

use super::{Escape, Solver, Task, Wanted};
use crate::{Direction, Game, Level, Outcome};

/// Every instruction set that this machine can run.
pub(crate) fn instruction_sets() -> Vec<InstructionSet> {
    let best = InstructionSet::new();
    let mut sets = vec![best, InstructionSet::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        sets.extend(best.as_sse2().map(InstructionSet::Sse2));
        sets.extend(best.as_sse4_2().map(InstructionSet::Sse4_2));
        sets.extend(best.as_avx512().and(best.as_avx2()).map(InstructionSet::Avx2));
    }
    sets
}

/// Guards against generators that drift into testing one answer only.
#[track_caller]
fn assert_balanced(times: &[Option<u64>], at_least: u64) {
    let solvable = times.iter().flatten().count();
    assert!(times.len() as u64 >= at_least, "only {} levels were tried", times.len());
    assert!(
        (20..=85).contains(&(solvable * 100 / times.len())),
        "{solvable} of {} were solvable",
        times.len()
    );
}

fn task<'a>(game: &'a Game<'_>) -> Task<'a> {
    let has_begun = game.moves() > 0 || game.clock() > 0;
    let from = has_begun.then(|| (game.state(), game.clock()));
    Task { level: game.level(), from, wanted: Wanted::Route, budget: Solver::DEFAULT_STATE_BUDGET }
}

/// A game after a wait, part of a best route and a move astray, unless that ends it.
fn mid_game(level: &Level, seed: u64) -> Option<Game<'_>> {
    let mut game = Game::after_wait(level, [0, 0, 1, 2, 45][seed as usize % 5]);
    let route = super::solve(level).unwrap().map(|escape| escape.route).unwrap_or_default();
    let moves = route.iter().take(route.len() * (seed as usize % 7) / 7);
    moves
        .chain([Direction::ALL[seed as usize % 4].into()])
        .for_each(|it| _ = game.make(it, |_| {}));
    (game.outcome() == Outcome::Unfinished).then_some(game)
}

/// Holds `engine` to the general one by each of its `methods`, on every instruction set, with and
/// without a route. Returns the time.
#[track_caller]
fn assert_best<M: Copy + std::fmt::Debug>(
    solver: &mut Solver,
    game: &Game<'_>,
    methods: &[M],
    engine: impl Fn(&mut Solver, InstructionSet, Task<'_>, M) -> Option<Escape>,
) -> Option<u64> {
    let (task, rank) = (task(game), |escape: &Escape| (escape.time, escape.route.len()));
    let best = solver.search_generally(task.level, task.from, Wanted::Route).unwrap();
    let time = best.as_ref().map(|escape| escape.time);
    for &method in methods {
        let case = || format!("{method:?} from {:?}\n{}", task.from, task.level);
        let found = engine(solver, InstructionSet::new(), task, method);
        assert_eq!(found.as_ref().map(rank), best.as_ref().map(rank), "{}", case());
        if let Some(Escape { time, route }) = &found {
            let mut game = game.clone();
            let end = (game.follow(route, |_| {}), game.clock());
            assert_eq!(end, (Outcome::Escaped, *time), "{route} by {}", case());
        }
        for simd in instruction_sets() {
            assert_eq!(engine(solver, simd, task, method), found, "{simd:?}, {}", case());
        }
        let timed = engine(solver, solver.simd, Task { wanted: Wanted::Time, ..task }, method);
        assert_eq!(timed.map(|escape| escape.time), time, "{}", case());
    }
    time
}

fn general_time(solver: &mut Solver, level: &Level) -> Option<u64> {
    solver.search_generally(level, None, Wanted::Time).unwrap().map(|escape| escape.time)
}

#[test]
fn whichever_engine_is_chosen_agrees_with_the_general_one() {
    let mut solver = Solver::new();
    for level in seeds(6000).map(maps::mixed) {
        let rank = |escape: Escape| (escape.time, escape.route.len());
        let general = solver.search_generally(&level, None, Wanted::Route).unwrap().map(rank);
        assert_eq!(solver.solve(&level).unwrap().map(rank), general, "{level}");
    }
}

#[test]
fn a_route_depends_on_the_level_alone() {
    let mut used = Solver::new();
    for seed in seeds(300) {
        for level in [maps::mixed(seed), maps::walking(seed), maps::sliding(seed)] {
            for simd in instruction_sets() {
                used.simd = simd;
                assert_eq!(used.solve(&level), super::solve(&level), "seed {seed}\n{level}");
            }
        }
    }
}

//! Each fast engine is held to the general one, which `tests/exact` holds to a brute force.

mod bit_rows;
mod engines;
mod forecast;
#[path = "../../../tests/exact/levels.rs"]
mod maps;
mod walking;

use fearless_simd::Level as InstructionSet;

use maps::seeds;

use super::task::{Answer, Task, Wanted};
use super::{Escape, Solver, general};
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
    Solver::new().task(game.level(), Wanted::Route).resumed(game)
}

fn generally(solver: &mut Solver, task: Task<'_>) -> Option<Escape> {
    general::escape(&mut solver.engines.a_star, task).unwrap()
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

/// Holds `engine` to the general one, on every instruction set, with and without a route. Returns
/// the time, or `None` if the engine turns the game down both ways.
#[track_caller]
fn assert_best(
    solver: &mut Solver,
    game: &Game<'_>,
    engine: impl Fn(&mut Solver, Task<'_>) -> Answer,
) -> Option<Option<u64>> {
    let case = || format!("from {:?}\n{}", task(game).state, game.level());
    let mut best = None;
    for wanted in [Wanted::Route, Wanted::Time] {
        let asked = Task { wanted, ..task(game) };
        let Ok(found) = engine(solver, asked) else { continue };
        let best = best.get_or_insert_with(|| generally(solver, task(game)));
        let rank = |it: &Escape| (it.time, (wanted == Wanted::Route).then(|| it.route.len()));
        assert_eq!(found.as_ref().map(rank), best.as_ref().map(rank), "{}", case());
        if let (Some(Escape { time, route }), Wanted::Route) = (&found, wanted) {
            let mut game = game.clone();
            let end = (game.follow(route, |_| {}), game.clock());
            assert_eq!(end, (Outcome::Escaped, *time), "{route} {}", case());
        }
        for simd in instruction_sets() {
            assert_eq!(
                engine(solver, Task { simd, ..asked }).unwrap(),
                found,
                "{simd:?} {}",
                case()
            );
        }
    }
    best.map(|best| best.map(|escape| escape.time))
}

#[test]
fn a_route_depends_on_the_level_alone() {
    let mut used = Solver::new();
    for seed in seeds(300) {
        for level in
            [maps::mixed, maps::moving, maps::walking, maps::sliding].map(|kind| kind(seed))
        {
            assert_eq!(used.solve(&level), super::solve(&level), "seed {seed}\n{level}");
        }
    }
}

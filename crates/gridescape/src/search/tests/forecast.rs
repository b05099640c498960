//! Giving up early on many levers.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::search::{Solver, TooLarge};
use crate::{Level, Position};

/// A field with some ice and `levers` anywhere.
fn field(seed: u64, (width, height): (usize, usize), levers: usize) -> Level {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut cells = crate::Board::new(width, height, 1, '.');
    for symbol in "~".repeat(width * height / 8).chars().chain("!".repeat(levers).chars()) {
        cells[below(width * height)] = symbol;
    }
    (cells[0], cells[Position::new(height - 1, width - 1)]) = ('@', '>');
    String::from_iter(cells.rows().map(|row| String::from_iter(row) + "\n")).parse().unwrap()
}

#[test]
fn a_hopeless_search_ends_long_before_its_budget() {
    let budget = 4_000_000;
    let mut solver = Solver::with_state_budget(budget);
    assert_eq!(solver.time(&field(1, (60, 60), 60)), Err(TooLarge { budget }));
    assert!(solver.engines.a_star.visited.states() < budget / 4);
}

#[test]
fn a_search_that_just_fits_its_budget_is_not_given_up() {
    for seed in 0..60 {
        let (size, levers) = [((12, 12), 13), ((30, 20), 9), ((120, 3), 30)][seed as usize % 3];
        let (level, mut solver) = (field(seed, size, levers), Solver::new());
        let time = solver.time(&level).unwrap();
        let budget = solver.engines.a_star.visited.states();
        assert_eq!(Solver::with_state_budget(budget).time(&level), Ok(time), "{level}");
    }
}

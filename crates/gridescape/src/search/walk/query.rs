//! What is asked of a search on the bitmap, and what it gives back.

use crate::Route;
use crate::search::task::Wanted;

/// The two fronts of a search. The fire moves first.
pub(super) const FIRE: usize = 0;
pub(super) const RUNNER: usize = 1;

/// One search, from a cell to the nearest goal.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub from: usize,
    /// The time at `from`.
    pub clock: u64,
    pub goals: &'a [usize],
    pub has_fire: bool,
    pub wanted: Wanted,
}

/// Where and when a leg ends.
pub(super) struct Arrival {
    pub cell: usize,
    pub time: u64,
    pub route: Route,
}

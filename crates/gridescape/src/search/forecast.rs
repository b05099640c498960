//! Seeing early that a search among many levers will pass its budget.
//!
//! A* expands every state whose rank is below the best time, and with many levers its estimate is
//! far below that. A spanning tree of the levers gives a time that the rank must still reach. Ranks
//! hold ever more states as the sets of levers multiply, so the latest pace understates the rest.

use super::estimate::Estimate;
use super::needs::Needs;
use super::task::Task;

/// The pace is first taken when a search has used one part in so many of its budget.
const FIRST_PART: usize = 32;

#[derive(Default)]
pub(super) struct Forecast {
    /// The rank and the states when the pace was last taken.
    rank: u64,
    states: usize,
}

impl Forecast {
    /// Whether to give up at `rank`, after so many `states`.
    #[inline]
    pub fn is_hopeless(
        &mut self,
        task: Task<'_>,
        estimate: &Estimate,
        rank: u64,
        states: usize,
    ) -> bool {
        if states <= (self.states + self.states / 2).max(task.budget / FIRST_PART) {
            return false;
        }
        let before = std::mem::replace(self, Self { rank, states });
        // A fire may end the search at any time, and one pass over the map is free.
        let is_judged = before.states > task.level.grid.codes().len()
            && task.state.is_none()
            && !Needs::of(task.level).has_any(Needs::FIRE);
        is_judged && {
            let ranks_left = estimate.spanning_time(task).saturating_sub(rank);
            (states - before.states) as u128 * u128::from(ranks_left)
                > task.budget as u128 * u128::from(rank - before.rank)
        }
    }
}

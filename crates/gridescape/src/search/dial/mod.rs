//! The engine for floor with costs, turns, jumps and charges: Dial's search over a byte a cell.
//!
//! Every move must add the same fee, so the cost of a move lies in the cell that it enters, and the
//! first to enter a cell is the earliest there. A cell is entered again only with more charges than
//! ever before. Moves are made for a batch of cells at once, with no branch to mispredict. Where
//! turns cost, each cell has a byte for each axis, and one who enters it also waits there to turn.
//!
//! It does not steer, so it wins where most of the map must be searched, and loses where the way is
//! straight. With charges, it gives a route only where every move takes the same time.

mod byte_map;
mod frontier;
mod pricing;
mod rounds;
mod timetable;

use frontier::Frontier;
use pricing::Pricing;
use rounds::Rounds;
use timetable::Timetable;

use super::needs::Needs;
use super::task::{Answer, Escape, Task, Unfit, Wanted};

/// With no more charges than this, to find a price takes longer than to search without one.
const FEW_CHARGES: u8 = 3;
/// A search may first reach one state for so many cells, and so many more for each price tried.
const CELLS_A_STATE: usize = 8;
/// On a small map, it may reach this many.
const LEAST_EFFORT: usize = 1 << 13;

#[derive(Debug, Default)]
pub(super) struct Dial {
    frontier: Frontier,
    pricing: Pricing,
    timetable: Timetable,
}

impl Dial {
    pub const HANDLES: Needs = Needs::union(&[
        Needs::BARRIERS,
        Needs::JUMPS,
        Needs::WALK_FEE,
        Needs::TURNS,
        Needs::HIGH_COSTS,
    ]);

    pub fn escape(&mut self, task: Task<'_>) -> Answer {
        let effort = (task.level.width() * task.level.height() / CELLS_A_STATE).max(LEAST_EFFORT);
        self.escape_by(task, [effort; 2])
    }

    pub fn distances(&mut self, task: Task<'_>, times: &mut [u64]) -> Result<(), Unfit> {
        timetable::distances(&mut self.frontier, task, times)
    }

    /// With so many states to reach before any price is tried, and so many more for each price.
    pub fn escape_by(&mut self, task: Task<'_>, [first_effort, effort]: [usize; 2]) -> Answer {
        let Self { frontier, pricing, timetable } = self;
        let seconds = frontier.lay(task)?;
        task.list_exits(&mut frontier.exits)?;
        if task.wanted == Wanted::Route && !frontier.is_breadth_first() {
            return timetable.escape(frontier, task);
        }
        let plainly = |frontier: &mut Frontier, mut states| {
            frontier.escape(task.wanted, &mut states, |_, _| {})
        };
        let mut found = Err(Unfit);
        if frontier.charges > FEW_CHARGES && frontier.is_breadth_first() {
            found = plainly(frontier, first_effort.min(task.budget))
                .or_else(|Unfit| pricing.escape(frontier, task, effort));
        }
        let states = task.budget.saturating_add(frontier.free_visits());
        // The next engine may need the memory.
        let found = (found.or_else(|Unfit| plainly(frontier, states)))
            .inspect_err(|Unfit| frontier.rounds = Rounds::default())?;
        Ok(found.map(|it| Escape { time: task.clock + it.time * seconds, ..it }))
    }
}

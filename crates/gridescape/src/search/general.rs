//! The engine for every level: A* over single steps, with the short cuts that save it the most.
//!
//! A state costs it ten times what it costs the other engines, or more. So it wins only where its
//! estimate leads straight to the exit.

use super::a_star::AStar;
use super::estimate::Estimate;
use super::moves;
use super::needs::Needs;
use super::reach::Reach;
use super::task::{Answer, Escape, Task, TooLarge, Unfit, Wanted};
use crate::level::palette::OUTSIDE;
use crate::{Feature, Game, Outcome, Position};

/// With more levers or charges than this, one search without them costs next to nothing.
const FEW: usize = 5;
/// A dash may expand one state for so many cells, and so many more.
const CELLS_A_DASH_STATE: usize = 64;

pub(super) fn escape(a_star: &mut AStar, task: Task<'_>) -> Result<Option<Escape>, TooLarge> {
    let has_many_levers = task.level.cells_with(&Feature::Lever).nth(FEW).is_some();
    if task.state.is_none()
        && has_many_levers
        && Reach::of(a_star, task).is_ok_and(|reach| reach.is_hopeless(task.level))
    {
        return Ok(None);
    } else if let Ok(found) = with_charges_to_spare(a_star, task) {
        return Ok(found);
    }
    a_star.search(task, Estimate::to_win(task.level), |space, spot, _| space.is_win(spot))
}

/// A short try, for jumps that spend nothing. They clear most walls, so the estimate is often close.
pub(super) fn dash(a_star: &mut AStar, task @ Task { level, .. }: Task<'_>) -> Answer {
    if level.rules().jumps.is_empty() || task.charges() > 0 || moves::seconds(level).is_none() {
        return Err(Unfit);
    }
    let mut states_left = level.width() * level.height() / CELLS_A_DASH_STATE + CELLS_A_DASH_STATE;
    let found = a_star.search(task, Estimate::to_win(level), |space, spot, _| {
        states_left -= 1;
        states_left == 0 || space.is_win(spot)
    });
    found.ok().filter(|_| states_left > 0).ok_or(Unfit)
}

pub(super) fn distances(
    a_star: &mut AStar,
    task: Task<'_>,
    times: &mut [u64],
) -> Result<(), TooLarge> {
    let grid = &task.level.grid;
    let searched = a_star.search(task, Estimate::default(), |_, spot, clock| {
        if spot.pose.is_at_rest() && grid.codes()[spot.cell as usize] != OUTSIDE {
            let Position { row, column } = grid.position(spot.cell as usize);
            let least = &mut times[row * grid.width() + column];
            *least = clock.min(*least);
        }
        false
    });
    searched.map(drop)
}

/// Where more charges are never worse, no route beats the best for one who never runs out. So
/// that is the answer, if there is none or the player can pay for it.
fn with_charges_to_spare(a_star: &mut AStar, task @ Task { level, .. }: Task<'_>) -> Answer {
    if task.charges() as usize <= FEW || a_star.space(level).can_fewer_charges_help() {
        return Err(Unfit);
    }
    let free = level.relaxed(Needs::BARRIERS | Needs::JUMPS);
    let found = escape(a_star, Task { level: &free, wanted: Wanted::Route, ..task });
    let Some(escape) = found.or(Err(Unfit))? else { return Ok(None) };
    let start = Game::new(level);
    let mut game = task.state.map_or(start.clone(), |state| start.at(state.clone(), task.clock));
    (game.follow(&escape.route, |_| {}) == Outcome::Escaped).then_some(Some(escape)).ok_or(Unfit)
}

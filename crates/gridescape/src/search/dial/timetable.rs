//! Searches that note when each cell is reached: for a distance map, and for a route where moves
//! differ in time.

use super::frontier::Frontier;
use crate::search::bits::refill;
use crate::search::retrace::{Costs, Retrace, Stance};
use crate::search::task::{Answer, Escape, Task, Unfit};

const NEVER: u64 = u64::MAX;

/// Lowers each cell's entry in `times`, which are in reading order, to its time.
pub(super) fn distances(
    frontier: &mut Frontier,
    task: Task<'_>,
    times: &mut [u64],
) -> Result<(), Unfit> {
    let (seconds, width) = (frontier.lay(task)?, task.level.width());
    let mut states_left = task.budget.saturating_add(frontier.free_visits());
    let is_once = frontier.charges == 0 && frontier.turn == 0;
    let searched = frontier.run::<()>(&mut states_left, |Frontier { map, due, .. }, round| {
        for visit in due {
            let least = &mut times[map.in_reading_order(visit.cell, width)];
            // Where a cell has one visit, to write without reading is quicker.
            *least = if is_once { round * seconds } else { (round * seconds).min(*least) };
        }
        None
    });
    searched.map(drop)
}

#[derive(Debug, Default)]
pub(super) struct Timetable {
    /// Of each cell, on each axis.
    times: Vec<u64>,
    retrace: Retrace,
}

impl Timetable {
    /// A best route over a `frontier` that is laid: the times up to the exit's, and the way back.
    pub fn escape(&mut self, frontier: &mut Frontier, task: Task<'_>) -> Answer {
        let (mut won, mut states_left) = (None, usize::MAX);
        let stances = frontier.axes() * frontier.map.codes.len();
        refill(&mut self.times, stances, NEVER);
        frontier.run(&mut states_left, |frontier, time| {
            // Free cells may lead to the exit in fewer moves, so its second is searched to the end.
            if won.is_some_and(|won| won < time) {
                return Some(());
            }
            won = won.or(frontier.exit_visit().map(|_| time));
            let Frontier { map, due, axis, .. } = frontier;
            let times = &mut self.times[*axis * map.codes.len()..];
            for visit in due {
                let least = &mut times[(visit.cell & (map.plane - 1)) as usize];
                *least = time.min(*least);
            }
            None
        })?;
        let (Self { times, retrace }, Frontier { map, exits, fee, turn, .. }) = (self, frontier);
        let take = |Stance { cell, axis }, time| {
            let own = &mut times[axis * map.codes.len() + map.cell(cell) as usize];
            (*own == time).then(|| *own = NEVER).is_some()
        };
        let costs = Costs::Cells { fee: *fee, turn: *turn };
        let route = |time| retrace.route(task, (exits, time), costs, take);
        Ok(won.map(route).zip(won).map(|(route, time)| Escape { time: task.clock + time, route }))
    }
}

//! The search itself, round by round. Where every move takes the same time, a round is a move and
//! the search is breadth-first. Otherwise a round is a second.

use super::byte_map::{ByteMap, Visit};
use super::rounds::Rounds;
use crate::search::buckets::Buckets;
use crate::search::moves;
use crate::search::task::{Answer, Escape, Task, Unfit, Wanted};
use crate::{Position, Terrain, Tile};

#[derive(Debug, Default)]
pub(in crate::search) struct Frontier {
    pub(super) map: ByteMap,
    pub start: Position,
    pub charges: u8,
    pub exits: Vec<Position>,
    /// The seconds that it takes to enter each palette code. Empty if a round is a move.
    delays: Vec<u64>,
    queue: Buckets<Visit>,
    due: Vec<Visit>,
    next: Vec<Visit>,
    pub(super) rounds: Rounds,
}

impl Frontier {
    /// Returns the seconds in a round.
    pub fn lay(&mut self, task @ Task { level, .. }: Task<'_>) -> Result<u64, Unfit> {
        let (fee, even) = (moves::only_fee(level).ok_or(Unfit)?, moves::seconds(level));
        if level.palette.used().any(|(_, tile)| tile.terrain() == Terrain::Ice)
            || level.rules().charges > ByteMap::MOST_CHARGES && moves::are_charges_spent(level)
            || task.wanted == Wanted::Route && even.is_none()
        {
            return Err(Unfit);
        }
        self.map.lay(level)?;
        (self.start, self.charges) = (task.start, task.charges() as u8);
        let delay = |tile: &Tile| fee + u64::from(tile.cost());
        self.delays.clear();
        self.delays.extend(level.palette.tiles().iter().filter(|_| even.is_none()).map(delay));
        Ok(even.unwrap_or(1))
    }

    pub fn is_breadth_first(&self) -> bool {
        self.delays.is_empty()
    }

    /// The way to an exit, with its time in rounds. `prune` may drop visits from each round.
    pub(super) fn escape(
        &mut self,
        wanted: Wanted,
        states_left: &mut usize,
        prune: impl Fn(u64, &mut Vec<Visit>),
    ) -> Answer {
        self.rounds.clear();
        self.run(states_left, |Self { map, exits, charges, due, rounds, .. }, time| {
            let exits = exits.iter().map(|&exit| map.cell(exit));
            let mut entered = exits.filter(|&exit| map.allowance(exit) <= *charges);
            if let Some(&last) = entered.find_map(|exit| due.iter().find(|it| it.cell == exit)) {
                return Some(Escape { time, route: wanted.route(|| rounds.route(map, last)) });
            }
            prune(time, due);
            if wanted == Wanted::Route {
                rounds.add_round(due);
            }
            None
        })
    }

    /// Lowers each cell's entry in `times`, which are in reading order, to its time.
    pub fn distances(&mut self, task: Task<'_>, times: &mut [u64]) -> Result<(), Unfit> {
        let (seconds, width) = (self.lay(task)?, task.level.width());
        let mut states_left = task.budget.saturating_add(times.len());
        let searched = self.run(&mut states_left, |Self { map, due, charges, .. }, round| {
            for visit in due {
                let least = &mut times[map.in_reading_order(visit.cell, width)];
                // Without charges there is one visit, and to write without reading is quicker.
                *least =
                    if *charges == 0 { round * seconds } else { (round * seconds).min(*least) };
            }
            None
        });
        searched.map(drop)
    }

    /// Shows `look` each round before its moves are made, until that finds an escape.
    fn run(
        &mut self,
        states_left: &mut usize,
        mut look: impl FnMut(&mut Self, u64) -> Option<Escape>,
    ) -> Answer {
        self.map.open(self.charges, 1);
        self.queue.reset(0);
        self.queue.push(0, self.map.begin(self.start));
        let mut round = self.queue.take_next(&mut self.due);
        while let Some(now) = round {
            if let Some(escape) = look(self, now) {
                return Ok(Some(escape));
            }
            let Self { map, delays, queue, due, next, .. } = self;
            *states_left = states_left.checked_sub(due.len()).ok_or(Unfit)?;
            let mut first = 0;
            while let Some(steps) = map.steps_alike(first) {
                first = steps.0.end;
                map.spread(due, steps, |map, entered| match delays.is_empty() {
                    true => next.extend_from_slice(entered),
                    false => entered.iter().for_each(|&visit| {
                        let code = map.codes[visit.cell as usize];
                        queue.push(now + delays[usize::from(code)], visit);
                    }),
                });
            }
            std::mem::swap(due, next);
            next.clear();
            round = if due.is_empty() { queue.take_next(due) } else { Some(now + 1) };
        }
        Ok(None)
    }
}

//! The search itself, round by round. Where every move takes the same time, a round is a move and
//! the search is breadth-first. Otherwise a round is a second.

use super::byte_map::{ByteMap, Visit};
use super::rounds::Rounds;
use crate::search::buckets::Buckets;
use crate::search::moves;
use crate::search::task::{Answer, Escape, Task, Unfit, Wanted};
use crate::{Position, Terrain, Tile};

#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub map: ByteMap,
    pub start: Position,
    other_starts: Vec<Position>,
    pub charges: u8,
    pub exits: Vec<Position>,
    /// The seconds that it takes to enter each palette code. Empty if a round is a move.
    delays: Vec<u64>,
    queue: Buckets<Visit>,
    pub due: Vec<Visit>,
    next: Vec<Visit>,
    pub rounds: Rounds,
    /// What every move adds, and what a change of axis does.
    pub fee: u64,
    pub turn: u64,
    /// That of the visits that are due.
    pub axis: usize,
}

impl Frontier {
    /// Returns the seconds in a round.
    pub fn lay(&mut self, task @ Task { level, .. }: Task<'_>) -> Result<u64, Unfit> {
        (self.fee, self.turn) = (moves::only_fee(level).ok_or(Unfit)?, task.turn_fee()?);
        let (fee, even) = (self.fee, moves::seconds(level).filter(|_| self.turn == 0));
        if level.palette.used().any(|(_, tile)| tile.terrain() == Terrain::Ice)
            || level.rules().charges > ByteMap::MOST_CHARGES && moves::are_charges_spent(level)
            || task.wanted == Wanted::Route && even.is_none() && task.charges() > 0
        {
            return Err(Unfit);
        }
        self.map.lay(level, self.axes())?;
        (self.start, self.charges) = (task.start, task.charges() as u8);
        task.other_starts.clone_into(&mut self.other_starts);
        let delay = |tile: &Tile| fee + moves::entry(level, tile);
        self.delays.clear();
        self.delays.extend(level.palette.tiles().iter().filter(|_| even.is_none()).map(delay));
        Ok(even.unwrap_or(1))
    }

    pub fn is_breadth_first(&self) -> bool {
        self.delays.is_empty()
    }

    /// The way to an exit, with its time in rounds. `prune` may drop visits from each round.
    pub fn escape(
        &mut self,
        wanted: Wanted,
        states_left: &mut usize,
        prune: impl Fn(u64, &mut Vec<Visit>),
    ) -> Answer {
        self.rounds.clear();
        self.run(states_left, |frontier, time| {
            let (last, Self { map, due, rounds, .. }) = (frontier.exit_visit(), frontier);
            if let Some(last) = last {
                return Some(Escape { time, route: wanted.route(|| rounds.route(map, last)) });
            }
            prune(time, due);
            if wanted == Wanted::Route {
                rounds.add_round(due);
            }
            None
        })
    }

    /// Those of one pass over the map, which no budget counts. Each turn is a visit too.
    pub fn free_visits(&self) -> usize {
        self.map.codes.len() * self.axes() * self.axes()
    }

    pub fn axes(&self) -> usize {
        1 + usize::from(self.turn > 0)
    }

    /// A visit of this round to an exit.
    pub fn exit_visit(&self) -> Option<Visit> {
        let plane = self.axis as u32 * self.map.plane;
        let exits = self.exits.iter().map(|&exit| plane + self.map.cell(exit));
        let mut entered = exits.filter(|&exit| self.map.allowance(exit) <= self.charges);
        entered.find_map(|exit| self.due.iter().copied().find(|it| it.cell == exit))
    }

    /// Shows `look` each round before its moves are made, until that finds something.
    pub fn run<T>(
        &mut self,
        states_left: &mut usize,
        mut look: impl FnMut(&mut Self, u64) -> Option<T>,
    ) -> Result<Option<T>, Unfit> {
        // A key is a time above the axis, so that all the visits of a round make the same steps.
        let axis_bits = u64::from(self.turn > 0);
        self.map.open(self.charges, 1);
        self.queue.reset(0);
        for &position in self.other_starts.iter().chain([&self.start]) {
            let start = self.map.begin(position);
            for axis in 0..=axis_bits {
                self.queue
                    .push(axis, Visit { cell: start.cell + axis as u32 * self.map.plane, ..start });
            }
        }
        let mut round = self.queue.take_next(&mut self.due);
        while let Some(now) = round {
            self.axis = (now & axis_bits) as usize;
            if let Some(found) = look(self, now >> axis_bits) {
                return Ok(Some(found));
            }
            let Self {
                ref mut map,
                ref delays,
                ref mut queue,
                ref mut due,
                ref mut next,
                turn,
                axis,
                ..
            } = *self;
            *states_left = states_left.checked_sub(due.len()).ok_or(Unfit)?;
            let mut first = 0;
            while let Some(steps) = map.steps_alike(first) {
                first = steps.0.end;
                let steps = if turn > 0 { (2 * axis..2 * axis + 2, 0) } else { steps };
                map.spread(due, steps, |map, entered| match delays.is_empty() {
                    true => next.extend_from_slice(entered),
                    false => entered.iter().for_each(|&visit| {
                        let code = map.codes[(visit.cell & (map.plane - 1)) as usize];
                        let key = now + (delays[usize::from(code)] << axis_bits);
                        queue.push(key, visit);
                        if turn > 0 {
                            let turned = Visit { cell: visit.cell ^ map.plane, ..visit };
                            queue.push((key ^ 1) + 2 * turn, turned);
                        }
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

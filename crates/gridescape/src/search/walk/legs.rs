//! Shortest walks on a bitmap, and the choice of a search for them.

use fearless_simd::{Level as InstructionSet, dispatch};

use super::bitmap::Bitmap;
use super::block_bfs::BlockBfs;
use super::hadlock::Hadlock;
use super::query::{Arrival, Leg};
use crate::search::task::{Unfit, Wanted};

pub(super) struct Legs<'a> {
    pub simd: InstructionSet,
    pub bitmap: &'a mut Bitmap,
    pub bfs: &'a mut BlockBfs,
    pub hadlock: &'a mut Hadlock,
    /// The most steps away from its goals that Hadlock's search may make. `None` once it has given up.
    pub detours: Option<i64>,
}

impl Legs<'_> {
    /// From a cell at some time to another cell, or else past the fire to the bitmap's goals.
    pub fn walk(
        &mut self,
        (from, clock): (usize, u64),
        to: Option<usize>,
        wanted: Wanted,
    ) -> Option<Arrival> {
        self.steer((from, clock), to, wanted).unwrap_or_else(|Unfit| {
            let (simd, bitmap, bfs) = (self.simd, &*self.bitmap, &mut *self.bfs);
            bfs.begin(simd, bitmap, &leg(bitmap, (from, clock), &to, wanted));
            let (cell, time) = bfs.next_goal(simd, bitmap)?;
            Some(Arrival { cell, time, route: wanted.route(|| bfs.route(simd, bitmap, cell)) })
        })
    }

    /// The same by Hadlock's search, for as long as that pays on this map.
    pub fn steer(
        &mut self,
        from: (usize, u64),
        to: Option<usize>,
        wanted: Wanted,
    ) -> Result<Option<Arrival>, Unfit> {
        let detours = self.detours.ok_or(Unfit)?;
        let (hadlock, leg) = (&mut *self.hadlock, leg(self.bitmap, from, &to, wanted));
        dispatch!(self.simd, simd => hadlock.search(simd, self.bitmap, &leg, detours))
            .inspect_err(|Unfit| self.detours = None)
    }

    /// Shows `meet` each of `goals` with its distance from `from`, nearest first, without the fire.
    pub fn survey(
        &mut self,
        from: usize,
        goals: &[usize],
        mut meet: impl FnMut(usize, u64) -> Then,
    ) {
        let (simd, bitmap, bfs) = (self.simd, &*self.bitmap, &mut *self.bfs);
        let leg = Leg { from, clock: 0, goals, has_fire: false, wanted: Wanted::Time };
        bfs.begin(simd, bitmap, &leg);
        while let Some((goal, time)) = bfs.next_goal(simd, bitmap) {
            match meet(goal, time) {
                Then::GoThrough => {}
                Then::GoRound => bfs.stop_at(bitmap, goal),
                Then::Finish => break,
            }
        }
    }
}

/// What a survey does once it has met a goal.
pub(super) enum Then {
    GoThrough,
    GoRound,
    Finish,
}

fn leg<'a>(
    bitmap: &'a Bitmap,
    (from, clock): (usize, u64),
    to: &'a Option<usize>,
    wanted: Wanted,
) -> Leg<'a> {
    let goals = if to.is_some() { to.as_slice() } else { &bitmap.goals };
    Leg { from, clock, goals, has_fire: to.is_none(), wanted }
}

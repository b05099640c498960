//! A spread from many sources over all the open cells, with no runner.
//!
//! Both fronts must be of one colour, so the sources of the other set out a second late, as the
//! fire. That wins ties, and so it takes just the cells that its sources are nearest to.

use fearless_simd::{Level as InstructionSet, dispatch, prelude::*};

use super::BlockBfs;
use super::window::{Seeds, Wave, color};
use crate::search::bit_rows::BitRows;
use crate::search::task::Wanted;
use crate::search::walk::bitmap::Bitmap;
use crate::search::walk::query::{FIRE, Leg, RUNNER};

impl BitRows {
    /// The second at which a spread from `sources` reaches the last of these cells, unless it
    /// misses one. It steps up, down, left and right.
    pub fn spread_from(&self, sources: &Self) -> Option<u64> {
        self.spread_with(InstructionSet::new(), sources)
    }

    pub(in crate::search) fn spread_with(
        &self,
        simd: InstructionSet,
        sources: &Self,
    ) -> Option<u64> {
        let (bitmap, mut bfs) = (Bitmap::of_rows(self, sources), BlockBfs::default());
        // The runner begins in the frame, and so nowhere.
        let leg = Leg { from: 0, clock: 0, goals: &[], has_fire: false, wanted: Wanted::Time };
        bfs.begin(simd, &bitmap, &leg);
        let last = dispatch!(simd, simd => bfs.last_second(simd, &bitmap));
        bfs.open.is_empty().then_some(last)
    }
}

impl BlockBfs {
    #[inline(always)]
    fn last_second<S: Simd>(&mut self, simd: S, bitmap: &Bitmap) -> u64 {
        let sources = || bitmap.fires().map(|source| bitmap.place(source));
        sources().filter(|&place| color(place) == 0).for_each(|it| self.fronts[RUNNER].add(it));
        self.spread_windows(simd, 1);
        self.merge_windows(simd, bitmap);
        sources().filter(|&place| color(place) == 1).for_each(|it| self.fronts[FIRE].add(it));

        let (mut last, mut most, mut before) = (0, u64::MAX, [Vec::new(), Vec::new()]);
        while self.fronts.iter().any(|front| !front.seeds.is_empty()) {
            last = self.time - u64::from(self.fronts[RUNNER].seeds.is_empty());
            let (color, time) = (self.color, self.time);
            before.iter_mut().zip(&self.fronts).for_each(|(kept, it)| kept.clone_from(&it.seeds));
            self.spread_windows(simd, most);
            self.merge_windows(simd, bitmap);
            if most > 1 && self.fronts.iter().all(|front| front.seeds.is_empty()) {
                // The spread ended somewhere in this round, which is made again step by step.
                self.undo_round(simd, &before, color);
                (self.color, self.time, most) = (color, time, 1);
            }
        }
        last
    }

    /// Goes back to the `seeds`, of `color`, that the last round began with.
    #[inline(always)]
    fn undo_round<S: Simd>(&mut self, simd: S, seeds: &[Vec<Seeds>; 2], color: usize) {
        for reach in &self.reaches[..seeds[FIRE].len() + seeds[RUNNER].len()] {
            for (step, sides) in reach.steps.iter().enumerate() {
                self.open.add(reach.window, (self.color + step) % 2, sides);
            }
        }
        for (front, seeds) in self.fronts.iter_mut().zip(seeds) {
            front.seeds.clone_from(seeds);
            for Seeds { window, cells } in seeds {
                self.open.take(simd, *window as usize, color, Wave::in_core(simd, cells).sides());
            }
        }
    }
}

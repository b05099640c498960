//! The map as one byte a cell, and the moves over it.
//!
//! The byte is an *allowance*: the cell admits a player who has spent fewer charges than that, and
//! entering lowers it to what the player has spent. A wall's is 0.

use std::ops::Range;

use crate::level::palette::{OUTSIDE, UNKNOWN, WALL};
use crate::search::bits::{refill, set_bits};
use crate::search::moves;
use crate::search::task::Unfit;
use crate::{Feature, Level, Move, Offset, Position};

/// The most steps that one pass makes from each cell, and the cells in a pass.
const STEPS: usize = 8;
const BATCH: usize = 128;

/// A cell that was entered, and the charges spent so far, its own barrier included.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    pub cell: u32,
    pub spent: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    pub action: Move,
    /// Added to a cell, with wrapping.
    pub offset: u32,
    pub spends: u8,
}

#[derive(Debug, Default)]
pub(super) struct ByteMap {
    /// Each row ends in enough walls to catch any move off either side.
    pub codes: Vec<u8>,
    /// Laid out alike. The length is a power of two, with enough walls at the end to catch any move
    /// off the top or the bottom.
    allowances: Vec<u8>,
    /// That length. Where turns cost, the allowances for going up and down follow as a second plane.
    pub plane: u32,
    stride: usize,
    /// The code of a barrier, or `UNKNOWN`.
    barrier: u8,
    /// In the order of what they spend, and then of their length.
    pub steps: Vec<Shift>,
    /// Room for what one pass finds.
    found: Vec<Visit>,
}

impl ByteMap {
    /// Twice this fits a byte.
    pub const MOST_CHARGES: u32 = 126;

    /// It takes one kind of barrier, so that a vector compare finds them.
    pub fn lay(&mut self, level: &Level, planes: usize) -> Result<(), Unfit> {
        let mut barriers =
            level.palette.used().filter(|it| it.1.feature() == Some(&Feature::Barrier));
        self.barrier = barriers.next().map_or(UNKNOWN, |(code, _)| code);
        if barriers.next().is_some() || planes > 1 && self.barrier != UNKNOWN {
            return Err(Unfit);
        }
        self.stride = level.width() + moves::sideways_reach(level);
        refill(&mut self.codes, self.stride * level.height(), WALL);
        for (row, codes) in self.codes.chunks_mut(self.stride).zip(level.grid.rows()) {
            row[..codes.len()].copy_from_slice(codes);
        }

        self.steps.clear();
        self.steps.extend(moves::all(level).map(|(action, Offset { down, right }, spends)| {
            let offset = (down * self.stride as i32 + right) as u32;
            Shift { action, offset, spends: spends as u8 }
        }));
        self.steps.sort_unstable_by_key(|step| {
            (step.spends, (step.offset as i32).unsigned_abs(), step.offset)
        });

        let farthest = self.steps.iter().map(|step| (step.offset as i32).unsigned_abs()).max();
        let len = (self.codes.len() + farthest.unwrap_or(0) as usize).next_power_of_two();
        refill(&mut self.allowances, planes * len, 0);
        self.plane = len as u32;
        self.found.resize(STEPS * BATCH, Visit::default());
        Ok(())
    }

    /// Makes every cell unvisited, for a player with `charges` who pays `toll` at a barrier.
    pub fn open(&mut self, charges: u8, toll: u8) {
        let barrier = self.barrier;
        for plane in self.allowances.chunks_mut(self.plane as usize) {
            for (allowance, &code) in plane.iter_mut().zip(&self.codes) {
                let open = if code == barrier { charges + 1 - toll } else { charges + 1 };
                *allowance = if (WALL..=OUTSIDE).contains(&code) { 0 } else { open };
            }
        }
    }

    /// The visit of a player who begins at `position`.
    pub fn begin(&mut self, position: Position) -> Visit {
        let cell = self.cell(position);
        self.allowances[cell as usize..]
            .iter_mut()
            .step_by(self.plane as usize)
            .for_each(|it| *it = 0);
        Visit { cell, spent: 0 }
    }

    pub fn cell(&self, position: Position) -> u32 {
        (position.row * self.stride + position.column) as u32
    }

    /// The index of `cell` in a map of `width` without the walls after each row.
    pub fn in_reading_order(&self, cell: u32, width: usize) -> usize {
        let cell = cell & (self.plane - 1);
        cell as usize - (cell / self.stride as u32) as usize * (self.stride - width)
    }

    pub fn allowance(&self, cell: u32) -> u8 {
        self.allowances[cell as usize]
    }

    pub fn toll(&self, cell: u32) -> u8 {
        u8::from(self.codes[cell as usize] == self.barrier)
    }

    /// The steps from `first` on that spend the same, and what that is.
    #[inline(always)]
    pub fn steps_alike(&self, first: usize) -> Option<(Range<usize>, u8)> {
        let spends = self.steps.get(first)?.spends;
        let alike = self.steps[first..].iter().take_while(|step| step.spends == spends).count();
        Some((first..first + alike, spends))
    }

    /// Makes `steps` from each of `visits` for `spends` charges. `keep` is shown the cells entered,
    /// some at a time.
    #[inline(always)]
    pub fn spread(
        &mut self,
        visits: &[Visit],
        (steps, spends): (Range<usize>, u8),
        mut keep: impl FnMut(&Self, &[Visit]),
    ) {
        for batch in visits.chunks(BATCH) {
            let mut first = steps.start;
            while first < steps.end {
                let (made, count) = match steps.end - first {
                    8.. => (8, self.pass::<8>(first, spends, batch)),
                    4.. => (4, self.pass::<4>(first, spends, batch)),
                    2.. => (2, self.pass::<2>(first, spends, batch)),
                    _ => (1, self.pass::<1>(first, spends, batch)),
                };
                if self.barrier != UNKNOWN {
                    let toll = |it: &Visit| u8::from(self.codes[it.cell as usize] == self.barrier);
                    self.found[..count].iter_mut().for_each(|visit| visit.spent += toll(visit));
                }
                keep(self, &self.found[..count]);
                first += made;
            }
        }
    }

    /// Makes `N` steps from each of `batch`, and returns how many entered a cell.
    ///
    /// The visits are written afterwards. Where each goes depends on all the loads before it, and
    /// a processor may hold later loads back until it knows.
    #[inline(never)]
    fn pass<const N: usize>(&mut self, first: usize, spends: u8, batch: &[Visit]) -> usize {
        let offsets: [u32; N] = std::array::from_fn(|index| self.steps[first + index].offset);
        let mask = self.allowances.len() as u32 - 1;
        let (allowances, found) =
            (&mut self.allowances[..=mask as usize], &mut self.found[..STEPS * BATCH]);
        let after = |visit: &Visit, offset| Visit {
            cell: visit.cell.wrapping_add(offset) & mask,
            spent: visit.spent + spends,
        };
        let mut hits = [0_u64; STEPS * BATCH / 64];
        for (group, hits) in batch.chunks(64 / N).zip(&mut hits) {
            let mut word = 0;
            for visit in group.iter().rev() {
                for Visit { cell, spent } in offsets.iter().rev().map(|&by| after(visit, by)) {
                    let allowance = &mut allowances[cell as usize];
                    word = 2 * word + u64::from(spent < *allowance);
                    *allowance = spent.min(*allowance);
                }
            }
            *hits = word;
        }
        let mut count = 0;
        for (group, hits) in batch.chunks(64 / N).zip(hits) {
            for bit in set_bits(hits) {
                found[count % (STEPS * BATCH)] = after(&group[bit / N], offsets[bit % N]);
                count += 1;
            }
        }
        count
    }
}

//! The best order in which to collect items: Held and Karp's table over sets of them.
//!
//! The map is reduced to a few *points* and the distances between them that pass no door. For each
//! set of items, one row of the table has the least time at which a player with just that set can
//! be at each item. A row is made a vector at a time, from the rows of the sets with one item fewer
//! and then by Dijkstra's search through the doors that the set opens.

use fearless_simd::{Level as InstructionSet, dispatch};

use crate::search::bits::{refill, set_bits};

/// The points, and the exit.
pub(super) const MOST_COLUMNS: usize = 64;
const FEW_COLUMNS: usize = 16;
/// Two of these can be added.
pub(super) const NEVER: u32 = u32::MAX / 2;

/// A place that matters, and the item that it gives or, if it is a door, asks for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub cell: usize,
    pub item: usize,
}

#[derive(Debug, Default)]
pub(super) struct HeldKarp {
    /// One source of each item in their order, any other sources, the doors, and the start.
    pub points: Vec<Point>,
    pub items: usize,
    pub sources: usize,
    /// From each point to each point, and then to the exit.
    pub between: Vec<[u32; MOST_COLUMNS]>,
    /// A row for each set, of which only those that can be held are filled in.
    times: Vec<u32>,
    can_be_held: Vec<bool>,
}

impl HeldKarp {
    pub fn start(&self) -> usize {
        self.points.len() - 1
    }

    /// The exit's column.
    pub fn exit(&self) -> usize {
        self.points.len()
    }

    pub fn is_door(&self, point: usize) -> bool {
        (self.sources..self.start()).contains(&point)
    }

    /// The entries of the table, if they can be counted.
    pub fn states(&self) -> Option<usize> {
        1_usize.checked_shl(self.items as u32)?.checked_mul(self.sources)
    }

    /// Fills the table. Returns the least time at the exit with the `required` items, and the set
    /// that is held then.
    pub fn fill(&mut self, simd: InstructionSet, required: usize) -> Option<(u32, usize)> {
        let len = (self.sources << self.items) + MOST_COLUMNS;
        if self.times.len() < len {
            // Fresh zeros take no memory until their rows are filled in.
            self.times = vec![0; len];
        }
        let has_no_doors = self.sources == self.start();
        refill(&mut self.can_be_held, 1 << self.items, has_no_doors);
        self.can_be_held[0] = true;
        let best = match self.exit() {
            ..FEW_COLUMNS => dispatch!(simd, _simd => self.fill_rows::<FEW_COLUMNS>(required)),
            _ => dispatch!(simd, _simd => self.fill_rows::<MOST_COLUMNS>(required)),
        };
        (best.0 < NEVER).then_some(best)
    }

    #[inline(always)]
    fn fill_rows<const N: usize>(&mut self, required: usize) -> (u32, usize) {
        let mut best = (NEVER, 0);
        for set in 0..self.can_be_held.len() {
            if !self.can_be_held[set] {
                continue;
            }
            let row = self.row::<N>(set, u64::MAX);
            // What runs over belongs to later rows.
            self.times[set * self.sources..][..N].copy_from_slice(&row);
            if set & required == required {
                best = best.min((row[self.exit()], set));
            }
            if self.sources < self.start() {
                for (point, time) in self.points[..self.sources].iter().zip(row) {
                    self.can_be_held[set | 1 << point.item] |= time < NEVER;
                }
            }
        }
        best
    }

    /// The least time at each column for a player who completed `set` at one of the points `lasts`.
    #[inline(always)]
    fn row<const N: usize>(&self, set: usize, lasts: u64) -> [u32; N] {
        let others =
            (self.items..self.start()).map(|point| (set >> self.points[point].item & 1, point));
        let held = others.fold(set as u64, |held, (bit, point)| held | (bit as u64) << point);
        let doors = held >> self.sources << self.sources;
        let mut row = [NEVER; N];
        if set == 0 {
            row = self.leave(row, self.start(), 0);
        }
        for last in set_bits((held ^ doors) & lasts) {
            row = self.leave(row, last, self.time_to_complete(set, last));
        }
        self.through_doors(row, doors)
    }

    /// A function of its own, since to index a row keeps it out of registers.
    #[inline(always)]
    fn through_doors<const N: usize>(&self, mut row: [u32; N], mut doors: u64) -> [u32; N] {
        while let Some((time, door)) = set_bits(doors).map(|door| (row[door], door)).min() {
            row = self.leave(row, door, time);
            doors ^= 1 << door;
        }
        row
    }

    /// `row`, lowered by the legs that leave `point` at `time`.
    #[inline(always)]
    fn leave<const N: usize>(&self, row: [u32; N], point: usize, time: u32) -> [u32; N] {
        let legs = &self.between[point];
        std::array::from_fn(|column| row[column].min(time + legs[column]))
    }

    /// The least time to collect `set` with the source `last` last.
    #[inline(always)]
    pub fn time_to_complete(&self, set: usize, last: usize) -> u32 {
        let before = set ^ 1 << self.points[last].item;
        if self.can_be_held[before] { self.times[before * self.sources + last] } else { NEVER }
    }

    /// The source at which to complete `set`, so as to be at `column` soonest.
    pub fn last_before(&self, set: usize, column: usize) -> usize {
        let lasts = (0..self.sources).filter(|&last| set >> self.points[last].item & 1 != 0);
        let time = |&last: &usize| self.row::<MOST_COLUMNS>(set, 1 << last)[column];
        lasts.min_by_key(time).expect("the set is not empty")
    }
}

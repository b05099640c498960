//! Regions as runs of bits, joined row by row in a union-find forest.
//!
//! A *run* is a stretch of like cells in one row. Two runs are joined once for each place where they
//! begin to touch, so the time is linear in the words and the runs, and not in the cells.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{Level as InstructionSet, dispatch};

use super::bit_rows::BitRows;
use super::bits::set_bits;

/// The labels that are written at once.
const SHORT_RUN: usize = 16;

/// Which cells are neighbours in one region.
#[derive(Clone, Copy)]
pub struct Joining<'a> {
    /// The rows of one floor. Each cell also touches those above and below it on other floors.
    pub height: usize,
    pub is_eight_way: bool,
    /// Takes the indices of two cells. Without it, all are alike.
    pub are_alike: Option<&'a dyn Fn(usize, usize) -> bool>,
}

pub struct Runs {
    simd: InstructionSet,
    cells: BitRows,
    /// Laid out as the cells: the first of each run, and how many runs begin before each word.
    starts: Vec<u64>,
    earlier: Vec<u32>,
    /// Of each run. Until all are joined, it is the run's parent, which is never a later one.
    regions: Vec<u32>,
    /// The number of regions. They count from 0, in the reading order of their first cells.
    pub count: usize,
}

impl Runs {
    pub fn new(cells: BitRows, joining: Joining<'_>) -> Self {
        Self::with(InstructionSet::new(), cells, joining)
    }

    pub(super) fn with(simd: InstructionSet, cells: BitRows, joining: Joining<'_>) -> Self {
        let (starts, earlier, regions) = Default::default();
        let mut runs = Self { simd, cells, starts, earlier, regions, count: 0 };
        dispatch!(simd, _simd => runs.join_all(joining));
        runs
    }

    /// Shows `visit` the cells of each run, with their region.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Range<usize>, u32)) {
        let (width, per_row) = (self.cells.width, self.cells.words_per_row());
        let (mut regions, mut firsts) = (self.regions.iter(), Vec::new());
        let rows = self.cells.words.chunks(per_row).zip(self.starts.chunks(per_row));
        for (row, (cells, starts)) in rows.enumerate() {
            let (mut carry, mut ended) = (0, 0);
            firsts.clear();
            for (word, (&cells, &starts)) in cells.iter().zip(starts).enumerate() {
                let origin = row * width + word * 64;
                firsts.extend(set_bits(starts).map(|bit| origin + bit));
                for (bit, &region) in
                    set_bits((cells << 1 | carry) & (starts | !cells)).zip(&mut regions)
                {
                    visit(firsts[ended]..origin + bit, region);
                    ended += 1;
                }
                carry = cells >> 63;
            }
        }
    }

    /// Shows `write` the labels of each row: a cell's region plus one, or 0 if it is in none.
    pub fn label(&self, mut write: impl FnMut(&[u32])) {
        let per_row = self.cells.words_per_row();
        let (mut labels, mut begun) = (vec![0; 64 * (per_row + 1)], 0_usize);
        for (cells, starts) in self.cells.words.chunks(per_row).zip(self.starts.chunks(per_row)) {
            dispatch!(self.simd, _simd => for (word, (&cells, &starts)) in cells.iter().zip(starts).enumerate() {
                // Each stretch writes on past its end, where the next one writes again.
                let edges = starts | cells << 1 & !cells | 1;
                for bit in set_bits(edges) {
                    begun += (starts >> bit & 1) as usize;
                    let label = self.regions.get(begun.wrapping_sub(1)).map_or(0, |it| it + 1);
                    let label = select_unpredictable(cells >> bit & 1 != 0, label, 0);
                    let (near, far) = labels[word * 64 + bit..][..64].split_at_mut(SHORT_RUN);
                    near.fill(label);
                    if (edges >> bit >> 1).trailing_zeros().min(63 - bit as u32) as usize >= SHORT_RUN {
                        far.fill(label);
                    }
                }
            });
            write(&labels[..self.cells.width]);
        }
    }

    #[inline(always)]
    fn join_all(&mut self, joining: Joining<'_>) {
        let per_row = self.cells.words_per_row();
        let mut runs = 0;
        for (word, &cells) in self.cells.words.iter().enumerate() {
            let starts = cells & !self.alike(word, 1, cells & self.before(word, 1), joining);
            self.starts.push(starts);
            self.earlier.push(runs);
            runs += starts.count_ones();
        }
        self.regions.extend(0..runs);
        for row in 1..self.cells.height() {
            let has_above = row % joining.height != 0;
            for word in row * per_row..(row + 1) * per_row {
                let cells = self.cells.words[word];
                if has_above {
                    self.join(word, 64 * per_row, cells, joining);
                }
                if has_above && joining.is_eight_way {
                    // A corner joins nothing new if the cell above is in the region too.
                    let lone =
                        cells & !joining.are_alike.map_or(self.cells.words[word - per_row], |_| 0);
                    self.join(word, 64 * per_row + 1, lone & self.starts[word], joining);
                    self.join(word, 64 * per_row - 1, lone, joining);
                }
                if row >= joining.height {
                    self.join(word, 64 * per_row * joining.height, cells, joining);
                }
            }
        }
        let (regions, mut count) = (&mut self.regions[..], 0);
        for run in 0..regions.len() {
            let parent = regions[run] as usize;
            regions[run] = select_unpredictable(parent == run, count, regions[parent]);
            count += u32::from(parent == run);
        }
        self.count = count as usize;
    }

    /// Joins each of `cells`, in `word`, to the cell that is `back` bits before it.
    #[inline(always)]
    fn join(&mut self, word: usize, back: usize, cells: u64, joining: Joining<'_>) {
        let touching = self.alike(word, back, cells & self.before(word, back), joining);
        let (starts, earlier, parents) =
            (&self.starts[..], &self.earlier[..], &mut self.regions[..]);
        let run_at = |bit: usize| {
            let begun = (starts[bit / 64] << (63 - bit % 64)).count_ones();
            (earlier[bit / 64] + begun - 1) as usize
        };
        for bit in set_bits(touching & (starts[word] | !(touching << 1))) {
            // Rem's algorithm: the run with the later parent is hung below the other's, and climbs on.
            let (mut one, mut other) = (run_at(word * 64 + bit), run_at(word * 64 + bit - back));
            loop {
                let (ones, others) = (parents[one], parents[other]);
                (one, other) = select_unpredictable(ones < others, (other, one), (one, other));
                let above = ones.max(others) as usize;
                parents[one] = ones.min(others);
                if (above == one) | (ones == others) {
                    break;
                }
                one = above;
            }
        }
    }

    /// The 64 cells that begin `back` bits before `word`.
    #[inline(always)]
    fn before(&self, word: usize, back: usize) -> u64 {
        let get = |by: usize| self.cells.words.get(word.wrapping_sub(by)).copied().unwrap_or(0);
        ((u128::from(get(back / 64)) << 64 | u128::from(get(back / 64 + 1))) << (back % 64) >> 64)
            as u64
    }

    /// Those of `cells`, in `word`, that are like the cell `back` bits before them.
    #[inline(always)]
    fn alike(&self, word: usize, back: usize, cells: u64, joining: Joining<'_>) -> u64 {
        let Some(are_alike) = joining.are_alike else { return cells };
        let stride = 64 * self.cells.words_per_row();
        let cell = |bit: usize| bit / stride * self.cells.width + bit % stride;
        let first = cell(word * 64);
        let is_alike = |&bit: &usize| are_alike(first + bit, cell(word * 64 + bit - back));
        set_bits(cells).filter(is_alike).fold(0, |alike, bit| alike | 1 << bit)
    }
}

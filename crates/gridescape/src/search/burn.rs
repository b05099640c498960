//! When each cell ignites: one breadth-first search from all the sources, as far as it is needed.

use std::collections::VecDeque;

use super::items::Span;
use super::ruler::Ruler;
use crate::{Feature, Level};

const UNLIT: u32 = u32::MAX;
const FIREPROOF: u32 = UNLIT - 1;

#[derive(Debug, Default)]
pub struct Burn {
    /// By grid index; empty until the fire has spread at all.
    seconds: Vec<u32>,
    /// The cells that have ignited and not yet spread.
    queue: VecDeque<u32>,
    /// The rows and the columns of the sources, if there are any.
    sources: Option<[Span; 2]>,
    ruler: Ruler,
}

impl Burn {
    /// Finds the sources, and spreads nothing yet.
    pub fn light(&mut self, level: &Level) {
        self.seconds.clear();
        self.queue.clear();
        (self.sources, self.ruler) = (None, Ruler::of(level));
        for source in level.cells_with(&Feature::Fire) {
            self.queue.push_back(level.grid.index(source) as u32);
            self.sources =
                Some(Span::union(self.sources.unwrap_or([Span::EMPTY; 2]), Span::of(source)));
        }
    }

    pub fn is_lit(&self) -> bool {
        self.sources.is_some()
    }

    /// Whether `cell` is not yet burning at `time`.
    #[inline(always)]
    pub fn spares(&mut self, level: &Level, cell: u32, time: u64) -> bool {
        let Some([rows, columns]) = self.sources else { return true };
        let [row, column] = self.ruler.lines(cell);
        // The frame never burns, so it does not matter what its cells measure.
        time < u64::from(rows.gap(row)) + u64::from(columns.gap(column)) || {
            self.spread(level, time);
            time < self.deadline(cell)
        }
    }

    /// Lights every cell that ignites by `time`.
    #[inline(never)]
    pub fn spread(&mut self, level: &Level, time: u64) {
        let Self { seconds, queue, .. } = self;
        if seconds.is_empty() && !queue.is_empty() {
            let mut firsts = [FIREPROOF; 256];
            for (first, tile) in firsts.iter_mut().zip(level.palette.tiles()) {
                *first += u32::from(tile.is_ground() && !tile.is_fireproof());
            }
            seconds.extend(level.grid.codes().iter().map(|&code| firsts[usize::from(code)]));
            queue.iter().for_each(|&source| seconds[source as usize] = 0);
        }
        let offsets = level.grid.offsets();
        while let Some(cell) = queue.pop_front_if(|it| u64::from(seconds[*it as usize]) < time) {
            let second = seconds[cell as usize] + 1;
            for next in offsets.map(|offset| (cell as usize).wrapping_add(offset)) {
                if seconds[next] == UNLIT {
                    seconds[next] = second;
                    queue.push_back(next as u32);
                }
            }
        }
    }

    /// The second at which `cell` ignites, or `u64::MAX` if the fire has not been spread to it. The
    /// player must enter it before that.
    #[inline(always)]
    pub fn deadline(&self, cell: u32) -> u64 {
        match self.seconds.get(cell as usize) {
            None | Some(FIREPROOF..) => u64::MAX,
            Some(&second) => second.into(),
        }
    }
}

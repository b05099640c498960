//! When each cell ignites: one breadth-first search from all the sources.

use std::collections::VecDeque;

use crate::{Feature, Level};

const NEVER: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Burn {
    /// By grid index; empty when nothing burns.
    seconds: Vec<u32>,
    queue: VecDeque<u32>,
}

impl Burn {
    pub fn spread(&mut self, level: &Level) {
        self.put_out();
        let codes = level.grid.codes();
        self.queue.extend(level.cells_with(&Feature::Fire).map(|at| level.grid.index(at) as u32));
        if self.queue.is_empty() {
            return;
        }
        let mut catches = [false; 256];
        for (code, tile) in level.palette.tiles().iter().enumerate() {
            catches[code] = tile.is_ground() && !tile.is_fireproof();
        }
        self.seconds.resize(codes.len(), NEVER);
        self.queue.iter().for_each(|&source| self.seconds[source as usize] = 0);
        let offsets = level.grid.offsets();
        while let Some(cell) = self.queue.pop_front() {
            let second = self.seconds[cell as usize] + 1;
            for next in offsets.map(|offset| (cell as usize).wrapping_add(offset)) {
                if catches[usize::from(codes[next])] && self.seconds[next] == NEVER {
                    self.seconds[next] = second;
                    self.queue.push_back(next as u32);
                }
            }
        }
    }

    pub fn is_lit(&self) -> bool {
        !self.seconds.is_empty()
    }

    /// Makes it as if the level had no fire.
    pub fn put_out(&mut self) {
        self.seconds.clear();
    }

    /// The second at which `cell` ignites, or `u64::MAX`. The player must enter it before that.
    #[inline(always)]
    pub fn deadline(&self, cell: u32) -> u64 {
        match self.seconds.get(cell as usize) {
            None | Some(&NEVER) => u64::MAX,
            Some(&second) => second.into(),
        }
    }
}

//! A quick look for walls around a goal.
//!
//! A search for a goal that is walled in covers everything else before it gives up. Filling outward
//! from the goal finds a small pocket at once, and costs a fixed few microseconds where there is none.

use super::plan::Plan;

/// The most words to fill before concluding that the goal is not in a pocket.
const MOST_WORDS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Pocket {
    /// Cells to fill from, and cells filled, by word.
    stack: Vec<(usize, u64)>,
    filled: Vec<(usize, u64)>,
}

impl Pocket {
    /// Whether `goal` is certainly cut off from the start. The plan is left as it was.
    pub fn seals(&mut self, plan: &mut Plan, goal: usize) -> bool {
        let row = plan.words_per_row;
        self.stack.clear();
        self.stack.push((goal / 64, 1 << (goal % 64)));
        while self.filled.len() < MOST_WORDS
            && let Some((word, seeds)) = self.stack.pop()
        {
            let open = plan.open[word];
            if seeds & open != 0 {
                let cells = fill_up(seeds, open)
                    | fill_up(seeds.reverse_bits(), open.reverse_bits()).reverse_bits();
                plan.open[word] ^= cells;
                self.filled.push((word, cells));
                self.stack.extend([
                    (word - 1, cells << 63),
                    (word + 1, cells >> 63),
                    (word - row, cells),
                    (word + row, cells),
                ]);
            }
        }
        let is_sealed = self.stack.is_empty() && crate::search::bits::get(&plan.open, plan.start);
        self.filled.drain(..).for_each(|(word, cells)| plan.open[word] |= cells);
        is_sealed
    }
}

/// The open seeds and the runs of open bits above them: a carry runs along each.
fn fill_up(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open | seeds) & open
}

//! Following, measuring and closing corridors, a word at a time where they run along a row.

use crate::Direction;
use crate::search::bits::{get, take};
use crate::search::walk::plan::Plan;

const LAST_BIT: u64 = 1 << 63;

pub(super) struct Corridors<'a> {
    pub open: &'a mut [u64],
    pub goals: &'a [u64],
    pub plan: &'a Plan,
}

impl Corridors<'_> {
    /// Walks from `cell`, closing the corridor behind, for `most` steps or up to a goal, a fork or a
    /// dead end. `leave` gets the word, bit and step of each cell left. Returns the end and the steps.
    #[inline(always)]
    pub fn follow(
        &mut self,
        cell: usize,
        most: usize,
        mut leave: impl FnMut(usize, u64, usize),
    ) -> (usize, usize) {
        let (open, goals, row) = (&mut *self.open, self.goals, self.plan.words_per_row);
        let (mut word, mut bit, mut steps) = (cell / 64, 1u64 << (cell % 64), 0);
        // The words around the walker stay in registers, so most steps load one word or none.
        let (mut above, mut here, mut below) = (open[word - row], open[word], open[word + row]);
        while steps < most && goals[word] & bit == 0 {
            let (left, right) = match bit {
                1 => (open[word - 1] >> 63, here & 2),
                LAST_BIT => (here & bit >> 1, open[word + 1] & 1),
                _ => (here & bit >> 1, here & bit << 1),
            };
            let from = (word, bit);
            match (above & bit, below & bit, left, right) {
                (1.., 0, 0, 0) => {
                    (open[word], word) = (here, word - row);
                    (above, here, below) = (open[word - row], above, here);
                }
                (0, 1.., 0, 0) => {
                    (open[word], word) = (here, word + row);
                    (above, here, below) = (here, below, open[word + row]);
                }
                (0, 0, 1.., 0) if bit != 1 => bit >>= 1,
                (0, 0, 0, 1..) if bit != LAST_BIT => bit <<= 1,
                (0, 0, 1.., 0) | (0, 0, 0, 1..) => {
                    open[word] = here;
                    (word, bit) = if bit == 1 { (word - 1, LAST_BIT) } else { (word + 1, 1) };
                    (above, here, below) = (open[word - row], open[word], open[word + row]);
                }
                _ => break,
            }
            here &= !bit;
            leave(from.0, from.1, steps);
            steps += 1;
        }
        open[word] = here;
        (word * 64 + bit.trailing_zeros() as usize, steps)
    }

    /// If `cell` is no goal and has one way on: that way, and how many steps, up to `most`, can be
    /// made along it without passing a side opening or a goal.
    #[inline(always)]
    pub fn ahead(&self, cell: usize, most: usize) -> Option<(Direction, usize)> {
        let offsets = self.plan.offsets();
        let is_open = |&way: &Direction| get(self.open, cell.wrapping_add(offsets[way as usize]));
        let mut ways = Direction::ALL.into_iter().filter(is_open);
        let (Some(direction), None, false) = (ways.next(), ways.next(), get(self.goals, cell))
        else {
            return None;
        };
        let offset = offsets[direction as usize];
        let bare = match direction {
            Direction::Up | Direction::Down => self.bare_in_column(cell, offset, most),
            Direction::Left | Direction::Right => self.bare_in_row(cell, offset, most),
        };
        let has_end =
            bare < most && get(self.open, cell.wrapping_add(offset.wrapping_mul(bare + 1)));
        Some((direction, most.min(bare + usize::from(has_end))))
    }

    /// How many cells after `cell` are bare corridor; it stops looking past `most`.
    #[inline(always)]
    fn bare_in_row(&self, cell: usize, offset: usize, most: usize) -> usize {
        let row = self.plan.words_per_row;
        let mut count = 0;
        loop {
            let next = cell.wrapping_add(offset.wrapping_mul(count + 1));
            let (word, bit) = (next / 64, next % 64);
            let bare = self.open[word]
                & !(self.goals[word] | self.open[word - row] | self.open[word + row]);
            let (run, in_word) = match offset {
                1 => ((bare >> bit).trailing_ones() as usize, 64 - bit),
                _ => ((bare << (63 - bit)).leading_ones() as usize, bit + 1),
            };
            count += run;
            if run < in_word || count >= most {
                return count;
            }
        }
    }

    #[inline(always)]
    fn bare_in_column(&self, mut cell: usize, offset: usize, most: usize) -> usize {
        let bit = cell % 64;
        let is_bare = |_: &usize| {
            cell = cell.wrapping_add(offset);
            let across = match bit {
                1..63 => self.open[cell / 64] >> (bit - 1) & 0b111 == 0b010,
                _ => get(self.open, cell) && !get(self.open, cell - 1) && !get(self.open, cell + 1),
            };
            across && !get(self.goals, cell)
        };
        (0..most).take_while(is_bare).count()
    }

    /// Closes the `len` cells after `from`, and returns the last if it was still open.
    #[inline(always)]
    pub fn close(&mut self, from: usize, direction: Direction, len: usize) -> Option<usize> {
        let offset = self.plan.offsets()[direction as usize];
        let to = from.wrapping_add(offset.wrapping_mul(len));
        let was_open = get(self.open, to);
        let (first, last) = (from.min(to), from.max(to));
        if matches!(direction, Direction::Up | Direction::Down) {
            (first..=last).step_by(self.plan.stride()).for_each(|cell| _ = take(self.open, cell));
        } else {
            for word in first / 64..=last / 64 {
                let from_first = u64::MAX << first.saturating_sub(word * 64);
                let to_last = u64::MAX >> (word * 64 + 63).saturating_sub(last);
                self.open[word] &= !(from_first & to_last);
            }
        }
        was_open.then_some(to)
    }
}

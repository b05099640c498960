//! Measuring and closing straight corridors, a word at a time where they run along a row.

use super::plan::Plan;
use crate::Direction;
use crate::search::bits::{get, take};

pub(super) struct Corridors<'a> {
    pub open: &'a mut [u64],
    pub goals: &'a [u64],
    pub plan: &'a Plan,
}

impl Corridors<'_> {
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
        let mut passed = 0;
        while passed < most {
            let next = cell.wrapping_add(offset.wrapping_mul(passed + 1));
            let (count, is_end) = self.passage(next, direction);
            passed += count;
            if is_end {
                let end = cell.wrapping_add(offset.wrapping_mul(passed + 1));
                passed += usize::from(get(self.open, end));
                break;
            }
        }
        Some((direction, passed.min(most)))
    }

    /// How many cells from `cell` on, in one look, are bare corridor, and whether it ends there.
    #[inline(always)]
    fn passage(&self, cell: usize, direction: Direction) -> (usize, bool) {
        let (word, bit, row) = (cell / 64, cell % 64, self.plan.words_per_row);
        let plain = self.open[word] & !self.goals[word];
        let along_row = || plain & !self.open[word - row] & !self.open[word + row];
        let (count, in_sight) = match direction {
            Direction::Right => ((along_row() >> bit).trailing_ones() as usize, 64 - bit),
            Direction::Left => ((along_row() << (63 - bit)).leading_ones() as usize, bit + 1),
            Direction::Up | Direction::Down => {
                let is_bare =
                    plain >> bit & 1 != 0 && !get(self.open, cell - 1) && !get(self.open, cell + 1);
                (usize::from(is_bare), 1)
            }
        };
        (count, count < in_sight)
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

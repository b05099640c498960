//! The estimate that steers the search: a height for each column, and one for each row.
//!
//! A height is the distance to the nearest line that holds a goal, lowered by one where that is
//! needed to make neighbours differ by exactly 1. So every step goes downhill, which leaves
//! `time + height` unchanged, or uphill, which adds 2.

use crate::search::bits::refill;
use crate::search::tiles::{LEFT_COLUMN, TOP_ROW};
use crate::search::walk::bitmap::{Bitmap, Place};

#[derive(Debug, Default)]
pub(super) struct Slopes {
    pub columns: Slope,
    pub rows: Slope,
}

impl Slopes {
    #[inline(always)]
    pub fn lay(&mut self, bitmap: &Bitmap, goals: &[Place]) {
        self.columns.lay(bitmap.stride(), goals.iter().map(|goal| goal.0), LEFT_COLUMN, 1);
        self.rows.lay(bitmap.rows(), goals.iter().map(|goal| goal.1), TOP_ROW, 8);
    }

    /// 0, -1 or -2 at a goal, and 0 at the last goal.
    #[inline(always)]
    pub fn height(&self, (x, y): Place) -> i64 {
        i64::from(self.columns.heights[x] + self.rows.heights[y])
    }
}

/// The heights along one axis.
#[derive(Debug, Default)]
pub(super) struct Slope {
    heights: Vec<i32>,
    /// For each run of 8 lines.
    pub masks: Vec<Downhill>,
}

/// The cells of a tile from which a step along one axis goes downhill.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Downhill {
    /// Up, or left.
    pub backward: u64,
    /// Down, or right.
    pub forward: u64,
}

impl Slope {
    /// `first_line` is a tile's first line as a mask, and `shift` the bits from one line to the next.
    fn lay(
        &mut self,
        len: usize,
        goals: impl Iterator<Item = usize>,
        first_line: u64,
        shift: usize,
    ) {
        refill(&mut self.heights, len, len as i32);
        let mut anchor = 0;
        for goal in goals {
            self.heights[goal] = 0;
            anchor = goal;
        }
        let mut distance = len as i32;
        for height in &mut self.heights {
            distance = (distance + 1).min(*height);
            *height = distance;
        }
        for (line, height) in self.heights.iter_mut().enumerate().rev() {
            distance = (distance + 1).min(*height);
            *height = distance - ((distance ^ (line ^ anchor) as i32) & 1);
        }
        refill(&mut self.masks, len / 8, Downhill::default());
        for (line, pair) in self.heights.windows(2).enumerate() {
            let cells = |line: usize| first_line << (line % 8 * shift);
            match pair[0] > pair[1] {
                true => self.masks[line / 8].forward |= cells(line),
                false => self.masks[(line + 1) / 8].backward |= cells(line + 1),
            }
        }
    }
}

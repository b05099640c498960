//! A lower bound on the time left, which steers the general engine.
//!
//! Seen along one axis, the player must still touch the outermost levers and then reach the span of
//! the exits. The fewest steps for that, on both axes, times the cheapest tile, is the bound. One
//! step changes it by at most its cost, so states are still expanded at their earliest time.

use super::items::{ItemSet, Items};
use super::rules::State;
use crate::{Clock, Edge, Feature, Level};

/// The lowest and the highest of some rows, or of some columns.
#[derive(Clone, Copy, Debug)]
struct Span(u32, u32);

/// What is left along one axis.
#[derive(Clone, Copy, Debug)]
enum Errand {
    Exits(Span),
    /// For each end of the levers' span: the line, and the steps from there on if it comes first.
    Levers([(u32, u32); 2]),
}

#[derive(Debug, Default)]
pub(super) struct Estimate {
    /// The least that a step costs. When it is 0, so is the bound.
    cheapest: u64,
    /// Added to a cell so that dividing by `stride` gives a row and a column.
    shift: u32,
    stride: u32,
    /// `None` where the edge lets the player out.
    exits: Option<[Span; 2]>,
    /// By item set.
    errands: Vec<[Errand; 2]>,
}

impl Estimate {
    pub fn reset(&mut self, level: &Level) {
        let grid = &level.grid;
        self.stride = grid.stride() as u32;
        self.shift = self.stride - grid.origin() as u32 % self.stride;
        self.errands.clear();

        let mut is_used = [false; 256];
        grid.codes().iter().for_each(|&code| is_used[usize::from(code)] = true);
        let tiles = level.palette.tiles().iter().zip(is_used);
        let costs = tiles
            .filter(|&(tile, is_used)| is_used && tile.is_ground())
            .map(|(tile, _)| tile.cost());
        self.cheapest =
            if level.clock() == Clock::Cells { costs.min().unwrap_or(0).into() } else { 0 };

        let is_exit =
            |&(_, code): &(usize, u8)| level.tile_of(code).feature() == Some(&Feature::Exit);
        let exits = self.spans(grid.specials().filter(is_exit).map(|(cell, _)| cell as u32));
        self.exits = exits.filter(|_| matches!(level.edge(), Edge::Wall | Edge::Void));
    }

    #[inline(always)]
    pub fn time_left(&mut self, items: &Items, state: State) -> u64 {
        if self.cheapest == 0 {
            return 0;
        }
        while self.errands.len() <= state.items.0 as usize {
            self.add_set(items);
        }
        let ([down, across], [row, column]) =
            (self.errands[state.items.0 as usize], self.lines(state.cell));
        u64::from(down.steps_from(row) + across.steps_from(column)) * self.cheapest
    }

    #[cold]
    fn add_set(&mut self, items: &Items) {
        let levers = self.spans(items.unpulled(ItemSet(self.errands.len() as u32)));
        self.errands.push([0, 1].map(|axis| {
            let exits = self.exits.map_or(Span(0, u32::MAX), |spans| spans[axis]);
            levers.map_or(Errand::Exits(exits), |spans| {
                let Span(low, high) = spans[axis];
                let then = |last: u32| high - low + Errand::Exits(exits).steps_from(last);
                Errand::Levers([(low, then(high)), (high, then(low))])
            })
        }));
    }

    fn spans(&self, cells: impl Iterator<Item = u32>) -> Option<[Span; 2]> {
        let points = cells.map(|cell| self.lines(cell).map(|line| Span(line, line)));
        points.reduce(|a, b| {
            [0, 1].map(|axis| Span(a[axis].0.min(b[axis].0), a[axis].1.max(b[axis].1)))
        })
    }

    #[inline(always)]
    fn lines(&self, cell: u32) -> [u32; 2] {
        [(cell + self.shift) / self.stride, (cell + self.shift) % self.stride]
    }
}

impl Errand {
    #[inline(always)]
    fn steps_from(self, line: u32) -> u32 {
        match self {
            Self::Exits(Span(low, high)) => low.saturating_sub(line) + line.saturating_sub(high),
            Self::Levers(ends) => {
                let [low, high] = ends.map(|(end, then)| line.abs_diff(end) + then);
                low.min(high)
            }
        }
    }
}

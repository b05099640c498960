//! Breadth-first search where a row is one word: each move shifts all the rows near the front.

use fearless_simd::{prelude::*, u64x4};

use crate::Position;
use crate::search::bits::{self, refill};
use crate::search::task::{Task, Unfit, Wanted};

const LANES: usize = 4;
/// Past so many rows moved for each cell, a queue is quicker.
const ROWS_A_CELL: usize = 16;

#[derive(Debug, Default)]
pub(super) struct RowBfs {
    /// The ground that is not reached, between margins of wall that no move clears.
    open: Vec<u64>,
    fronts: [Vec<u64>; 2],
    /// For a route: the cells by their moves modulo 3, which tells a cell's neighbours apart.
    reached: [Vec<u64>; 3],
    margin: usize,
}

impl RowBfs {
    /// Whether `cell` took so many `moves`, given that it is within one of that.
    #[inline(always)]
    pub fn is_reached(&self, cell: Position, moves: u64) -> bool {
        self.reached[moves as usize % 3][self.margin + cell.row] >> cell.column & 1 != 0
    }

    /// The fewest moves to `exit`, where a floor lies `jump` rows from the next.
    #[inline(always)]
    pub fn moves<S: Simd>(
        &mut self,
        simd: S,
        Task { level, start, wanted, .. }: Task<'_>,
        exit: Position,
        jump: usize,
    ) -> Result<Option<u64>, Unfit> {
        self.margin = 2 * (jump + LANES);
        let Self { ref mut open, fronts: [ref mut front, ref mut next], ref mut reached, margin } =
            *self;
        let reached = &mut reached[..if wanted == Wanted::Route { 3 } else { 0 }];
        for rows in [&mut *open, front, next].into_iter().chain(&mut *reached) {
            refill(rows, level.height() + 2 * margin, 0);
        }
        for (row, open) in open[margin..][..level.height()].iter_mut().enumerate() {
            *open = bits::matching(simd, level, (row, 0), bits::is_ground);
        }
        let (mut front, mut next) = (&mut front[..], &mut next[..]);
        front[margin + start.row] = 1 << start.column;
        open[margin + start.row] ^= 1 << start.column;
        reached.iter_mut().take(1).for_each(|rows| rows[margin + start.row] = 1 << start.column);
        // The rows that the front lies in. What it left elsewhere leads nowhere new.
        let (mut first, mut last) = (margin + start.row, margin + start.row);
        let mut effort = ROWS_A_CELL * level.width() * level.height();
        for moves in 1.. {
            let top = (first - jump) / LANES * LANES;
            let len = (last + jump + 1 - top).next_multiple_of(LANES);
            effort = effort.checked_sub(len).ok_or(Unfit)?;
            let from = |row: usize| front[row..][..len].as_chunks::<LANES>().0;
            let [here, above, below, upstairs, downstairs] =
                [from(top), from(top - 1), from(top + 1), from(top - jump), from(top + jump)];
            let to = next[top..][..len].as_chunks_mut().0.iter_mut();
            let load = |rows: [u64; LANES]| u64x4::load_array(simd, rows);
            (first, last) = (usize::MAX, 0);
            for (at, (next, open)) in to.zip(open[top..][..len].as_chunks_mut().0).enumerate() {
                let beside = load(here[at]) << 1 | load(here[at]) >> 1;
                let upright =
                    load(above[at]) | load(below[at]) | load(upstairs[at]) | load(downstairs[at]);
                let reached = (beside | upright) & load(*open);
                (*next, *open) = (reached.to_array(), (reached ^ load(*open)).to_array());
                let is_empty = u64::from(reached.simd_eq(0).all_true()).wrapping_neg() as usize;
                (first, last) = (first.min(at | is_empty), last.max(at & !is_empty));
            }
            if let Some(rows) = reached.get_mut(moves as usize % 3) {
                rows[top..].iter_mut().zip(&next[top..][..len]).for_each(|(row, new)| *row |= new);
            }
            if open[margin + exit.row] >> exit.column & 1 == 0 {
                return Ok(Some(moves));
            } else if first == usize::MAX {
                break;
            }
            (first, last) = (top + LANES * first, top + LANES * last + LANES - 1);
            (front, next) = (next, front);
        }
        Ok(None)
    }
}

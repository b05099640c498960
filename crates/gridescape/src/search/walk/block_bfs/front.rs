//! The cells that a search reached last, grouped by the window whose core holds them.

use fearless_simd::{prelude::*, u16x16, u64x4};

use super::window::{Half, Seeds, Sides, Tiling, lane_and_bit};
use crate::search::bits::set_bits;
use crate::search::walk::bitmap::Place;

/// A sparse set, so emptying it takes no time.
#[derive(Debug, Default)]
pub(super) struct Front {
    pub seeds: Vec<Seeds>,
    /// For each window that has seeds, their index. The other entries are stale.
    indices: Vec<u32>,
    tiling: Tiling,
}

impl Front {
    pub fn clear(&mut self, tiling: Tiling) {
        self.tiling = tiling;
        self.seeds.clear();
        if self.indices.len() < tiling.len {
            self.indices = vec![0; tiling.len];
        }
    }

    pub fn add(&mut self, place: Place) {
        let (lane, bit) = lane_and_bit(place);
        self.cells_of(self.tiling.window_around(place))[lane] |= bit;
    }

    pub fn remove(&mut self, place: Place) {
        let (lane, bit) = lane_and_bit(place);
        self.cells_of(self.tiling.window_around(place))[lane] &= !bit;
    }

    /// Adds cells from anywhere in `window`, which overlaps the cores of nine.
    #[inline(always)]
    pub fn add_window<S: Simd>(&mut self, window: usize, [left, right]: Sides<S>) {
        let columns: [u16x16<S>; 3] =
            [left & 0x0f0f, left & 0xf0f0 | right & 0x0f0f, right & 0xf0f0];
        // A piece is a quarter of the rows of one of those columns.
        let (mut pieces, mut are_empty) = ([[0; 16]; 3], 0);
        for (column, cells) in columns.into_iter().enumerate() {
            are_empty |= cells.bitcast::<u64x4<S>>().simd_eq(0).to_bitmask() << (4 * column);
            pieces[column] = cells.to_array();
        }
        let (pieces, row) = (pieces.as_flattened().as_chunks::<4>().0, self.tiling.per_row);
        for piece in set_bits(!are_empty & 0xfff) {
            let cells = self.cells_of(window + (piece % 4).div_ceil(2) * row + piece / 4 - row - 1);
            let lanes = &mut cells.as_chunks_mut::<4>().0[piece % 2];
            lanes.iter_mut().zip(&pieces[piece]).for_each(|(lane, cells)| *lane |= cells);
        }
    }

    #[inline(always)]
    fn cells_of(&mut self, window: usize) -> &mut Half {
        let mut index = self.indices[window] as usize;
        if self.seeds.get(index).is_none_or(|seeds| seeds.window != window as u32) {
            index = self.seeds.len();
            self.indices[window] = index as u32;
            self.seeds.push(Seeds { window: window as u32, cells: [0; 8] });
        }
        &mut self.seeds[index].cells
    }
}

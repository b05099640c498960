//! The map twice, by rows and by columns, so that every slide runs along consecutive bytes.
//!
//! A *node* is an index of such a byte: a cell, and the axis by which to leave it. The low four
//! bits of the byte are the cell's cost, which is one digit, and its top bit is set unless it is ice.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u8x16};

use crate::level::grid::MARGIN;
use crate::level::palette::{FLOOR, HOLE, OUTSIDE, WALL};
use crate::search::task::Unfit;
use crate::{Edge, Feature, Level, Terrain};

pub(super) const COST: u8 = 0x0f;
pub(super) const EXPANDED: u8 = 0x10;
pub(super) const EXIT: u8 = 0x20;
pub(super) const NOT_ICE: u8 = 0x80;
pub(super) const IS_WALL: u8 = byte_of(WALL);
pub(super) const IS_HOLE: u8 = byte_of(HOLE);

/// The byte of a bare tile's palette code.
const fn byte_of(code: u8) -> u8 {
    if code < FLOOR { code } else { (code - FLOOR) | NOT_ICE }
}

/// Where the lines of one axis lie.
#[derive(Clone, Copy, Debug, Default)]
struct LaneSet {
    origin: u32,
    stride: u32,
}

/// The rows, at the same indices as in the level's grid, and then the columns.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axes {
    rows: LaneSet,
    columns: LaneSet,
}

impl Axes {
    #[inline(always)]
    pub fn is_vertical(self, node: u32) -> bool {
        node >= self.columns.origin
    }

    /// The node of the same cell on the other axis, and what one step on from `node` adds to it.
    #[inline(always)]
    pub fn turn(self, node: u32) -> (u32, u32) {
        let own = select_unpredictable(self.is_vertical(node), self.columns, self.rows);
        let other = select_unpredictable(self.is_vertical(node), self.rows, self.columns);
        let (line, along) = ((node - own.origin) / own.stride, (node - own.origin) % own.stride);
        (other.origin + along * other.stride + line, other.stride)
    }
}

#[derive(Debug, Default)]
pub(super) struct Lanes {
    pub bytes: Vec<u8>,
    pub axes: Axes,
}

impl Lanes {
    #[inline(always)]
    pub fn lay<S: Simd>(&mut self, simd: S, level: &Level) -> Result<(), Unfit> {
        let grid = &level.grid;
        let outside = match level.edge() {
            Edge::Wall => IS_WALL,
            Edge::Void => IS_HOLE,
            Edge::Exit | Edge::Border => return Err(Unfit),
        };
        let columns = LaneSet {
            origin: (grid.codes().len() + MARGIN) as u32,
            stride: grid.height() as u32 + 1,
        };
        self.axes = Axes {
            rows: LaneSet { origin: grid.origin() as u32, stride: grid.stride() as u32 },
            columns,
        };
        let len = (columns.origin + grid.width() as u32 * columns.stride) as usize + MARGIN;

        self.bytes.clear();
        self.bytes.reserve(len);
        self.bytes.extend(
            grid.codes().iter().map(|&code| if code == OUTSIDE { outside } else { byte_of(code) }),
        );
        for (cell, code) in grid.specials() {
            let tile = level.tile_of(code);
            let terrain = if tile.terrain() == Terrain::Ice { 0 } else { NOT_ICE };
            let exit = if tile.feature() == Some(&Feature::Exit) { EXIT } else { 0 };
            self.bytes[cell] = tile.cost() as u8 | terrain | exit;
        }
        self.bytes.resize(len, outside);
        self.copy_rows_to_columns(simd, grid.width(), grid.height());
        Ok(())
    }

    #[inline(always)]
    fn copy_rows_to_columns<S: Simd>(&mut self, simd: S, width: usize, height: usize) {
        let (rows, columns) = self.bytes.split_at_mut(self.axes.columns.origin as usize);
        let rows = &rows[self.axes.rows.origin as usize..];
        let (row_stride, column_stride) = (width + 1, height + 1);
        if width.min(height) < 16 {
            for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
                columns[x * column_stride + y] = rows[y * row_stride + x];
            }
            return;
        }
        // Bands of 64 rows write whole cache lines. The last blocks overlap the ones before.
        for band in (0..height).step_by(64) {
            for x in (0..width).step_by(16).map(|x| x.min(width - 16)) {
                for y in (band..height.min(band + 64)).step_by(16).map(|y| y.min(height - 16)) {
                    let mut block = [u8x16::splat(simd, 0); 16];
                    for (i, row) in block.iter_mut().enumerate() {
                        *row = u8x16::from_slice(simd, &rows[(y + i) * row_stride + x..][..16]);
                    }
                    for (i, column) in transposed(block).iter().enumerate() {
                        column.store_slice(&mut columns[(x + i) * column_stride + y..][..16]);
                    }
                }
            }
        }
    }
}

/// The columns of 16 rows: four perfect shuffles transpose them.
#[inline(always)]
fn transposed<S: Simd>(mut rows: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    for _ in 0..4 {
        let before = rows;
        for i in 0..8 {
            (rows[2 * i], rows[2 * i + 1]) = before[i].interleave(before[i + 8]);
        }
    }
    rows
}

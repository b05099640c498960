//! A map as 8×8 tiles, one word each, for floods.
//!
//! A front that crosses a tile in any direction moves about eight cells in one visit, where a word
//! of one row would hold a single cell of it.

use fearless_simd::{prelude::*, u8x32, u64x4, u64x8};

pub(super) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
pub(super) const TOP_ROW: u64 = 0xff;

/// The ways in which a flood may go.
pub(super) const ACROSS: u8 = 1;
pub(super) const DOWN: u8 = 2;
pub(super) const ANY_WAY: u8 = ACROSS | DOWN;

/// Some cells of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub tile: u32,
    pub cells: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Square {
    /// The ground that has not been reached.
    open: u64,
    /// The cells that have been, and wait for the tile's visit.
    wet: u64,
}

#[derive(Debug, Default)]
pub(super) struct Plane {
    pub per_row: u32,
    /// The last is shut, and stands for every tile off the map.
    tiles: Vec<Square>,
    /// Room for a stack of the tiles that have wet cells. It never grows in a flood, which lets the
    /// compiler keep it in registers.
    stack: Vec<u32>,
    wet_tiles: usize,
}

impl Plane {
    /// `open` gives a word of a row of the map. Each row must end in a shut cell.
    #[inline(always)]
    pub fn lay<S: Simd>(&mut self, simd: S, size: Extent, open: impl Fn(usize, usize) -> u64) {
        self.per_row = 8 * size.words as u32;
        self.wet_tiles = 0;
        if self.stack.len() <= size.tiles() {
            self.stack = vec![0; size.tiles() + 1];
        }
        self.tiles.clear();
        self.tiles.reserve(size.tiles() + 1);
        size.cut(simd, open, |tiles| self.tiles.extend(tiles.map(|open| Square { open, wet: 0 })));
        self.tiles.push(Square::default());
    }

    /// The cell at a column and a row.
    #[inline(always)]
    pub fn patch(&self, (x, y): (usize, usize)) -> Patch {
        Patch { tile: y as u32 / 8 * self.per_row + x as u32 / 8, cells: 1 << (y % 8 * 8 + x % 8) }
    }

    /// Those of the cells that have not been reached.
    #[inline(always)]
    pub fn open(&self, Patch { tile, cells }: Patch) -> u64 {
        self.tiles[tile as usize].open & cells
    }

    pub fn is_dry(&self) -> bool {
        self.wet_tiles == 0
    }

    /// Reaches those of the cells that are open.
    #[inline(always)]
    pub fn wet(&mut self, Patch { tile, cells }: Patch) {
        let last = self.tiles.len() - 1;
        let Square { open, wet } = &mut self.tiles[last.min(tile as usize)];
        let (reached, was_dry) = (cells & *open, *wet == 0);
        (*open, *wet) = (*open ^ reached, *wet | reached);
        self.stack[self.wet_tiles] = tile;
        self.wet_tiles += usize::from(was_dry & (reached != 0));
    }

    /// Visits the tile that was wetted last. `fill` is given its wet and its open cells, and returns
    /// all that they reach in it.
    #[inline(always)]
    pub fn visit(&mut self, fill: impl FnOnce(Patch, u64) -> u64) -> Option<Patch> {
        self.wet_tiles = self.wet_tiles.checked_sub(1)?;
        let tile = self.stack[self.wet_tiles];
        let Square { open, wet } = &mut self.tiles[tile as usize];
        let cells = fill(Patch { tile, cells: std::mem::take(wet) }, *open);
        *open &= !cells;
        Some(Patch { tile, cells })
    }

    /// Floods from the wet cells as far as `WAYS` lead, and replaces `flooded` with what that reaches.
    /// After `most` visits it wets no more.
    pub fn flood<const WAYS: u8>(&mut self, flooded: &mut Vec<Patch>, most: usize) {
        flooded.clear();
        while let Some(patch) = self.visit(|wet, open| fill::<WAYS>(wet.cells, open)) {
            flooded.push(patch);
            for (crossing, way) in
                self.crossings(patch).into_iter().zip([ACROSS, ACROSS, DOWN, DOWN])
            {
                if WAYS & way != 0 && flooded.len() < most {
                    self.wet(crossing);
                }
            }
        }
    }

    /// Makes cells open again.
    pub fn reopen(&mut self, Patch { tile, cells }: Patch) {
        self.tiles[tile as usize].open |= cells;
    }

    /// Where steps from the cells leave their tile: left, right, up and down.
    #[inline(always)]
    pub fn crossings(&self, Patch { tile, cells }: Patch) -> [Patch; 4] {
        [
            Patch { tile: tile.wrapping_sub(1), cells: (cells & LEFT_COLUMN) << 7 },
            Patch { tile: tile + 1, cells: (cells & RIGHT_COLUMN) >> 7 },
            Patch { tile: tile.wrapping_sub(self.per_row), cells: cells << 56 },
            Patch { tile: tile + self.per_row, cells: cells >> 56 },
        ]
    }
}

/// The rows of a map of bits, and the words in each.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub rows: usize,
    pub words: usize,
}

impl Extent {
    pub fn tiles(self) -> usize {
        self.rows.next_multiple_of(8) * self.words
    }

    /// Shows `keep` the tiles in order, eight at a time. `bits` gives a word of a row.
    #[inline(always)]
    pub fn cut<S: Simd>(
        self,
        simd: S,
        bits: impl Fn(usize, usize) -> u64,
        mut keep: impl FnMut([u64; 8]),
    ) {
        for top in (0..self.rows).step_by(8) {
            for word in 0..self.words {
                let mut rows = [[0; 4]; 2];
                for (row, into) in (top..self.rows).zip(rows.as_flattened_mut()) {
                    *into = bits(row, word).to_le();
                }
                let mut upper: u8x32<S> = u64x4::load_array(simd, rows[0]).bitcast();
                let mut lower: u8x32<S> = u64x4::load_array(simd, rows[1]).bitcast();
                // Three perfect shuffles transpose 8×8 bytes.
                for _ in 0..3 {
                    (upper, lower) = upper.interleave(lower);
                }
                keep(upper.combine(lower).bitcast::<u64x8<S>>().to_array().map(u64::from_le));
            }
        }
    }
}

/// The cells of a tile that are a step from `cells`.
#[inline(always)]
pub(super) fn beside(cells: u64) -> u64 {
    (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1 | cells << 8 | cells >> 8
}

/// `cells`, and those of `open` that `WAYS` lead to within their tile.
#[inline(always)]
fn fill<const WAYS: u8>(mut cells: u64, open: u64) -> u64 {
    let across = |cells| along::<1>(cells, open & !LEFT_COLUMN, open & !RIGHT_COLUMN);
    let down = |cells| along::<8>(cells, open, open);
    match WAYS {
        ACROSS => across(cells),
        DOWN => down(cells),
        _ => loop {
            let wide = across(cells);
            cells = down(wide);
            if cells == wide {
                return cells;
            }
        },
    }
}

/// Kogge and Stone's fill both ways along one axis, through the cells that are open to each way.
#[inline(always)]
fn along<const STEP: u32>(cells: u64, mut onward: u64, mut back: u64) -> u64 {
    let (mut high, mut low) = (cells, cells);
    for by in [STEP, 2 * STEP, 4 * STEP] {
        (high, onward) = (high | high << by & onward, onward & onward << by);
        (low, back) = (low | low >> by & back, back & back >> by);
    }
    high | low
}

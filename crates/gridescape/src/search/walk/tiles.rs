//! The map as 8×8 tiles, one word each, and the one operation on them: flooding downhill.
//!
//! A front that crosses a tile in any direction moves about eight cells in one visit, where a word
//! of one row would hold a single cell of it.

use super::plan::Plan;
use super::slope::{Downhill, Slope};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
const TOP_ROW: u64 = 0xff;

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    /// Not yet reached by the fire or the runner.
    open: u64,
    /// Reached, but not yet flooded from.
    wet: u64,
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    tiles: Vec<Tile>,
    per_row: usize,
    /// The masks for each column of tiles, and for each row.
    across: Vec<Downhill>,
    down: Vec<Downhill>,
    /// The tiles that have wet cells, in `work[..pending]`.
    work: Vec<u32>,
    pending: usize,
}

impl Tiles {
    #[inline(always)]
    pub fn lay(&mut self, plan: &Plan, columns: &Slope, rows: &Slope) {
        self.per_row = plan.words_per_row * 8;
        self.tiles.clear();
        self.tiles.reserve(plan.open.len());
        for band in plan.open.chunks_exact(self.per_row) {
            for word in 0..plan.words_per_row {
                let block =
                    transposed(std::array::from_fn(|row| band[row * plan.words_per_row + word]));
                self.tiles.extend(block.map(|open| Tile { open, wet: 0 }));
            }
        }
        self.across.clear();
        self.across.extend(columns.masks(LEFT_COLUMN, 1));
        self.down.clear();
        self.down.extend(rows.masks(TOP_ROW, 8));
        self.pending = 0;
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// The patch of the one cell at column `x` and row `y`.
    #[inline(always)]
    pub fn patch(&self, (x, y): (usize, usize)) -> Patch {
        Patch { tile: y / 8 * self.per_row + x / 8, cells: 1 << (y % 8 * 8 + x % 8) }
    }

    pub fn coordinates(&self, tile: usize, bit: usize) -> (usize, usize) {
        (tile % self.per_row * 8 + bit % 8, tile / self.per_row * 8 + bit / 8)
    }

    /// Reaches the cells of `patch` that are open.
    pub fn pour(&mut self, patch: Patch) {
        self.make_room();
        self.wet(patch.tile, patch.cells);
    }

    /// Starts a fire in `source`, which is never open.
    pub fn ignite(&mut self, source: Patch) {
        self.tiles[source.tile].open |= source.cells;
        self.pour(source);
    }

    /// Reaches the open cells beside `patch`.
    #[inline(always)]
    pub fn pour_around(&mut self, Patch { tile, cells }: Patch) {
        self.make_room();
        self.wet(tile, beside(cells));
        self.spill(tile, [cells; 4]);
    }

    /// Floods one wet tile as far downhill as it goes, and wets the tiles that it runs into.
    /// Returns the cells flooded, or `None` when no tile is wet.
    #[inline(always)]
    pub fn flood_next(&mut self) -> Option<Patch> {
        self.pending = self.pending.checked_sub(1)?;
        let tile = self.work[self.pending];
        let across = self.across[(tile % self.per_row as u32) as usize];
        let down = self.down[(tile / self.per_row as u32) as usize];
        let tile = tile as usize;
        let (left, right) = (across.backward & !LEFT_COLUMN, across.forward & !RIGHT_COLUMN);
        let Tile { open, wet: mut cells } = self.tiles[tile];
        let grow = |cells: u64| {
            let sideways = (cells & left) >> 1 | (cells & right) << 1;
            cells | open & (sideways | (cells & down.backward) >> 8 | (cells & down.forward) << 8)
        };
        loop {
            let before = grow(grow(cells));
            cells = grow(before);
            if cells == before {
                break;
            }
        }
        self.tiles[tile] = Tile { open: open & !cells, wet: 0 };
        self.make_room();
        self.spill(
            tile,
            [down.backward, down.forward, across.backward, across.forward].map(|mask| cells & mask),
        );
        Some(Patch { tile, cells })
    }

    /// Steps over the four sides of `tile`, from the cells given for each direction.
    #[inline(always)]
    fn spill(&mut self, tile: usize, [up, down, left, right]: [u64; 4]) {
        self.wet(tile - self.per_row, up << 56);
        self.wet(tile + self.per_row, down >> 56);
        self.wet(tile - 1, (left & LEFT_COLUMN) << 7);
        self.wet(tile + 1, (right & RIGHT_COLUMN) >> 7);
    }

    /// Has no branch, because none here could be predicted.
    #[inline(always)]
    fn wet(&mut self, index: usize, cells: u64) {
        let tile = &mut self.tiles[index];
        let fresh = cells & tile.open;
        self.work[self.pending] = index as u32;
        self.pending += usize::from((tile.wet == 0) & (fresh != 0));
        tile.wet |= fresh;
        tile.open ^= fresh;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.pending + 5 > self.work.len() {
            self.work.resize(self.pending * 2 + 64, 0);
        }
    }
}

/// The cells of a tile that are next to `cells`.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    (cells & !LEFT_COLUMN) >> 1 | (cells & !RIGHT_COLUMN) << 1 | cells >> 8 | cells << 8
}

/// Transposes 8×8 bytes: eight rows of 64 cells become eight tiles.
#[inline(always)]
fn transposed(mut words: [u64; 8]) -> [u64; 8] {
    for (gap, mask) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff_u64)] {
        for low in 0..8 {
            if low & gap == 0 {
                let swap = (words[low] >> (8 * gap) ^ words[low + gap]) & mask;
                words[low] ^= swap << (8 * gap);
                words[low + gap] ^= swap;
            }
        }
    }
    words
}

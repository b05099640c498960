//! The map as 8×8 tiles, one word each, and the one operation on them: flooding downhill.
//!
//! A front that crosses a tile in any direction moves about eight cells in one visit, where a word
//! of one row would hold a single cell of it.

use super::plan::{Place, Plan};
use super::slope::{Downhill, Slopes};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
const TOP_ROW: u64 = 0xff;

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

/// A list that can be written to before it is known whether the entry counts.
#[derive(Debug, Default)]
pub(super) struct Patches {
    entries: Vec<Patch>,
    len: usize,
}

impl Patches {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn push(&mut self, patch: Patch) {
        self.room()[0] = patch;
        self.len += 1;
    }

    /// Empties the list, and returns what it held.
    pub fn take(&mut self) -> &[Patch] {
        &self.entries[..std::mem::take(&mut self.len)]
    }

    #[inline(always)]
    fn room(&mut self) -> &mut [Patch] {
        if self.len + 5 > self.entries.len() {
            self.entries.resize(2 * self.len + 5, Patch::default());
        }
        &mut self.entries[self.len..][..5]
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    /// Not yet flooded by the fire or the runner.
    open: u64,
    /// Reached, and waiting for the tile's visit.
    wet: u64,
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    tiles: Vec<Tile>,
    per_row: usize,
    /// The masks for each column of tiles, and for each row.
    across: Vec<Downhill>,
    down: Vec<Downhill>,
    /// Room for a stack of the tiles that have wet cells.
    stack: Vec<u32>,
}

/// One layer's flood over the tiles.
pub(super) struct Layer<'a> {
    tiles: &'a mut [Tile],
    per_row: usize,
    across: &'a [Downhill],
    down: &'a [Downhill],
    stack: &'a mut [u32],
    wet_tiles: usize,
}

impl Tiles {
    #[inline(always)]
    pub fn lay(&mut self, plan: &Plan, slopes: &Slopes) {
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
        self.across.extend(slopes.columns.masks(LEFT_COLUMN, 1));
        self.down.clear();
        self.down.extend(slopes.rows.masks(TOP_ROW, 8));
        if self.stack.len() < self.tiles.len() {
            self.stack = vec![0; self.tiles.len()];
        }
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn layout(&self) -> Layout {
        Layout { per_row: self.per_row }
    }

    /// The last layer must have been flooded to its end.
    #[inline(always)]
    pub fn layer(&mut self) -> Layer<'_> {
        let Self { tiles, per_row, across, down, stack } = self;
        Layer { tiles, per_row: *per_row, across, down, stack, wet_tiles: 0 }
    }
}

/// Converts between a tile's bit and a column and row.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    per_row: usize,
}

impl Layout {
    #[inline(always)]
    pub fn patch(self, (x, y): Place) -> Patch {
        Patch { tile: y / 8 * self.per_row + x / 8, cells: 1 << (y % 8 * 8 + x % 8) }
    }

    pub fn place(self, tile: usize, bit: usize) -> Place {
        (tile % self.per_row * 8 + bit % 8, tile / self.per_row * 8 + bit / 8)
    }
}

impl Layer<'_> {
    /// Reaches the cells of `patch` that are open. No branch here could be predicted, so there is
    /// none.
    #[inline(always)]
    pub fn pour(&mut self, Patch { tile, cells }: Patch) {
        let Tile { open, wet } = self.tiles[tile];
        let wetter = wet | cells & open;
        self.tiles[tile].wet = wetter;
        self.stack[self.wet_tiles] = tile as u32;
        self.wet_tiles += usize::from(wetter != 0) - usize::from(wet != 0);
    }

    /// Starts a fire in `source`, which is not open until then.
    #[inline(always)]
    pub fn ignite(&mut self, source: Patch) {
        self.tiles[source.tile].open |= source.cells;
        self.pour(source);
    }

    /// Floods each wet tile as far downhill as it goes, which wets more, until none is wet or
    /// `visit` breaks off. The steps uphill that this leaves are added to `uphill`.
    #[inline(always)]
    pub fn flood<T>(
        &mut self,
        uphill: &mut Patches,
        mut visit: impl FnMut(Patch) -> Option<T>,
    ) -> Option<T> {
        while self.wet_tiles > 0 {
            self.wet_tiles -= 1;
            let tile = self.stack[self.wet_tiles];
            let across = self.across[(tile % self.per_row as u32) as usize];
            let down = self.down[(tile / self.per_row as u32) as usize];
            let tile = tile as usize;
            let Tile { open, wet } = self.tiles[tile];
            let cells = fill(wet, open, across, down);
            let open = open & !cells;
            self.tiles[tile] = Tile { open, wet: 0 };
            if let Some(result) = visit(Patch { tile, cells }) {
                return Some(result);
            }

            // The cells on a side all step the same way over it, and so do those of the tiles
            // nearby, which makes these branches easy to predict.
            let leftovers = uphill.room();
            leftovers[0] = Patch { tile, cells: beside(cells) & open };
            let mut count = usize::from(leftovers[0].cells != 0);
            for (is_downhill, next, cells) in [
                (across.backward & LEFT_COLUMN != 0, tile - 1, (cells & LEFT_COLUMN) << 7),
                (across.forward & RIGHT_COLUMN != 0, tile + 1, (cells & RIGHT_COLUMN) >> 7),
                (down.backward & TOP_ROW != 0, tile - self.per_row, cells << 56),
                (down.forward >> 56 != 0, tile + self.per_row, cells >> 56),
            ] {
                if is_downhill {
                    self.pour(Patch { tile: next, cells });
                } else {
                    leftovers[count] = Patch { tile: next, cells };
                    count += usize::from(cells & self.tiles[next].open != 0);
                }
            }
            uphill.len += count;
        }
        None
    }
}

/// All that `cells` reach by steps downhill over the `open` cells of one tile.
#[inline(always)]
fn fill(cells: u64, open: u64, across: Downhill, down: Downhill) -> u64 {
    // A step is a rotation of the word, and the cells that it may enter.
    let left = (63, (across.backward & !LEFT_COLUMN) >> 1);
    let right = (1, (across.forward & !RIGHT_COLUMN) << 1);
    let (up, down) = ((56, down.backward >> 8), (8, down.forward << 8));
    let only =
        |a: (u32, u64), b: (u32, u64)| if a.1 == 0 { Some(b) } else { (b.1 == 0).then_some(a) };
    match (only(left, right), only(up, down)) {
        (Some(sideways), Some(upright)) => fill_by(cells, open, [sideways, upright]),
        _ => fill_by(cells, open, [left, right, up, down]),
    }
}

#[inline(always)]
fn fill_by<const N: usize>(mut cells: u64, open: u64, steps: [(u32, u64); N]) -> u64 {
    let grow = |cells: u64| {
        steps.iter().fold(cells, |cells, &(by, into)| cells | cells.rotate_left(by) & (into & open))
    };
    loop {
        let before = grow(grow(cells));
        cells = grow(before);
        if cells == before {
            return cells;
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
fn transposed(words: [u64; 8]) -> [u64; 8] {
    let swap = |low: u64, high: u64, shift: u32, mask: u64| {
        let differing = (low >> shift ^ high) & mask;
        (low ^ differing << shift, high ^ differing)
    };
    // Each round swaps the off-diagonal quarters of blocks of one size, and interleaves the halves.
    let round = |w: [u64; 8], shift: u32, mask: u64| {
        let ((a, b), (c, d)) = (swap(w[0], w[4], shift, mask), swap(w[1], w[5], shift, mask));
        let ((e, f), (g, h)) = (swap(w[2], w[6], shift, mask), swap(w[3], w[7], shift, mask));
        [a, b, c, d, e, f, g, h]
    };
    let words = round(round(words, 32, 0xffff_ffff), 16, 0xffff_0000_ffff);
    round(words, 8, 0x00ff_00ff_00ff_00ff)
}

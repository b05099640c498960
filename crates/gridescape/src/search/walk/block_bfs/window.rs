//! A set of cells as 16×16 blocks, and the window of 2×2 blocks in which a wave spreads.
//!
//! Colour the map like a chessboard: every step changes the colour, so a wave is all of one colour
//! at a time. The colours are kept apart, and a wave in a 32×32 window is then only two vectors of
//! 16×16 bits. One holds its even columns and one its odd columns, with a lane for each two rows.

use fearless_simd::{prelude::*, u16x8, u16x16, u64x4};

use crate::search::bits::set_bits;
use crate::search::walk::bitmap::{Bitmap, Place};

/// The steps from a window's core, the 16×16 cells in its middle, to its border.
pub(super) const HALO: u64 = 8;
/// The most steps that a wave makes in one window.
pub(super) const LONGEST_STRIDE: u64 = 64;

/// One colour of a block: for each two rows, a byte of the even columns and one of the odd.
pub(super) type Half = [u16; 8];
/// One colour of a window as it is stored: its left blocks, and its right blocks.
pub(super) type Sides<S> = [u16x16<S>; 2];

pub(super) fn color((x, y): Place) -> usize {
    (x + y) % 2
}

/// The lane and the bit of a cell in its block.
pub(super) fn lane_and_bit((x, y): Place) -> (usize, u16) {
    (y % 16 / 2, 1 << (x % 2 * 8 + x % 16 / 2))
}

/// Numbers the blocks row by row, with an empty column on either side of the map. A window has the
/// number of its top left block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tiling {
    pub per_row: usize,
    pub len: usize,
}

impl Tiling {
    pub fn of(bitmap: &Bitmap) -> Self {
        let per_row = bitmap.stride() / 16 + 2;
        Self { per_row, len: per_row * (bitmap.rows() / 16 + 1) }
    }

    pub fn block(self, (x, y): Place) -> usize {
        y / 16 * self.per_row + x / 16 + 1
    }

    /// The window whose core holds a cell.
    pub fn window_around(self, (x, y): Place) -> usize {
        (y - 8) / 16 * self.per_row + (x + 8) / 16
    }

    /// The windows that hold a cell.
    pub fn windows_over(self, place: Place) -> impl Iterator<Item = usize> {
        let block = self.block(place);
        [0, 1, self.per_row, self.per_row + 1]
            .into_iter()
            .filter_map(move |by| block.checked_sub(by))
    }

    /// A cell's column and row within `window`, if it lies there.
    pub fn within(self, window: usize, (x, y): Place) -> Option<Place> {
        let x = (x + 16).wrapping_sub(window % self.per_row * 16);
        let y = y.wrapping_sub(window / self.per_row * 16);
        (x.max(y) < 32).then_some((x, y))
    }

    /// The cells of `color` that are set in the sides of `window`.
    #[inline(always)]
    pub fn places<S: Simd>(
        self,
        window: usize,
        color: usize,
        sides: Sides<S>,
    ) -> impl Iterator<Item = Place> {
        let [left, right] = [sides[0].simd_eq(0).to_bitmask(), sides[1].simd_eq(0).to_bitmask()];
        let sides = [sides[0].to_array(), sides[1].to_array()];
        set_bits(!(right << 16 | left) & 0xffff_ffff).flat_map(move |index| {
            let (side, lane) = (index / 16, index % 16);
            set_bits(sides[side][lane].into())
                .map(move |bit| self.place(window, color, side, lane, bit))
        })
    }

    /// The cell of `color` at a bit of a lane of one side of `window`.
    fn place(self, window: usize, color: usize, side: usize, lane: usize, bit: usize) -> Place {
        let x = (window % self.per_row + side) * 16 + bit % 8 * 2 + bit / 8 - 16;
        (x, window / self.per_row * 16 + lane * 2 + (x + color) % 2)
    }
}

#[derive(Debug, Default)]
pub(super) struct Blocks {
    halves: Vec<[Half; 2]>,
    tiling: Tiling,
}

impl Blocks {
    pub fn clear(&mut self, tiling: Tiling) {
        self.tiling = tiling;
        self.halves.clear();
        self.halves.resize(tiling.len, [[0; 8]; 2]);
    }

    /// Becomes the open cells of `bitmap`.
    #[inline(always)]
    pub fn copy(&mut self, bitmap: &Bitmap) {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        self.clear(Tiling::of(bitmap));
        let row = bitmap.words_per_row;
        for (pair, words) in bitmap.open.chunks_exact(2 * row).enumerate() {
            let blocks = self.halves[self.tiling.block((0, 2 * pair))..].as_chunks_mut::<4>().0;
            for ((upper, lower), blocks) in words[..row].iter().zip(&words[row..]).zip(blocks) {
                let colors = [upper & EVEN | lower & !EVEN, lower & EVEN | upper & !EVEN];
                for (i, block) in blocks.iter_mut().enumerate() {
                    block[0][pair % 8] = (colors[0] >> (16 * i)) as u16;
                    block[1][pair % 8] = (colors[1] >> (16 * i)) as u16;
                }
            }
        }
        // Three swaps of bit fields sort each lane's columns into even and odd.
        for lane in self.halves.as_flattened_mut().as_flattened_mut() {
            for (by, fields) in [(1, 0x2222), (2, 0x0c0c), (4, 0x00f0)] {
                let differences = (*lane ^ *lane >> by) & fields;
                *lane ^= differences | differences << by;
            }
        }
    }

    pub fn contains(&self, place: Place) -> bool {
        let (lane, bit) = lane_and_bit(place);
        self.halves[self.tiling.block(place)][color(place)][lane] & bit != 0
    }

    /// Adds or removes a cell, and returns whether it was there.
    pub fn replace(&mut self, place: Place, is_in: bool) -> bool {
        let (lane, bit) = lane_and_bit(place);
        let cells = &mut self.halves[self.tiling.block(place)][color(place)][lane];
        std::mem::replace(cells, if is_in { *cells | bit } else { *cells & !bit }) & bit != 0
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, window: usize, color: usize) -> Sides<S> {
        let (top, bottom) = self.halves[window..].split_at(self.tiling.per_row);
        let (top, bottom, color) = (&top[..2], &bottom[..2], color % 2);
        let left = u16x8::load_array_ref(simd, &top[0][color]);
        let right = u16x8::load_array_ref(simd, &top[1][color]);
        [left.combine(bottom[0][color]), right.combine(bottom[1][color])]
    }

    pub fn is_empty(&self) -> bool {
        self.halves.as_flattened().as_flattened().iter().fold(0, |any, lane| any | lane) == 0
    }

    pub fn add(&mut self, window: usize, color: usize, sides: &[[u16; 16]; 2]) {
        for (side, lanes) in sides.iter().enumerate() {
            for (lane, cells) in lanes.iter().enumerate() {
                self.halves[window + side + lane / 8 * self.tiling.per_row][color][lane % 8] |=
                    cells;
            }
        }
    }

    /// Removes `cells`, and returns those that were there.
    #[inline(always)]
    pub fn take<S: Simd>(
        &mut self,
        simd: S,
        window: usize,
        color: usize,
        cells: Sides<S>,
    ) -> Sides<S> {
        let before = self.load(simd, window, color);
        let (top, bottom) = self.halves[window..].split_at_mut(self.tiling.per_row);
        for side in 0..2 {
            let (upper, lower) = (before[side] & !cells[side]).split();
            (top[side][color % 2], bottom[side][color % 2]) = (upper.to_array(), lower.to_array());
        }
        [before[0] & cells[0], before[1] & cells[1]]
    }
}

/// Cells in the core of one window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seeds {
    pub window: u32,
    pub cells: Half,
}

impl Seeds {
    /// The one cell, of `color`, if there is no other.
    pub fn lone_cell(&self, tiling: Tiling, color: usize) -> Option<Place> {
        let cells = self.cells.iter().rev().fold(0, |all, &lane| all << 16 | u128::from(lane));
        let first = cells.is_power_of_two().then(|| cells.trailing_zeros() as usize)?;
        // The core has the last half of its first blocks' lanes and columns.
        let (lane, bit) = ((first / 16 + 4) % 8 + 4, first % 16);
        Some(tiling.place(self.window as usize, color, usize::from(bit % 8 < 4), lane, bit))
    }
}

/// Cells of one colour in a window: those in even columns, and those in odd.
#[derive(Clone, Copy)]
pub(super) struct Wave<S: Simd>([u16x16<S>; 2]);

impl<S: Simd> Wave<S> {
    #[inline(always)]
    pub fn of(sides: Sides<S>) -> Self {
        Self(swap_bytes(sides))
    }

    #[inline(always)]
    pub fn sides(self) -> Sides<S> {
        swap_bytes(self.0)
    }

    /// The cells of the core, given by their lanes and bits in whichever block they lie.
    #[inline(always)]
    pub fn in_core(simd: S, cells: &Half) -> Self {
        const CORE: [u16; 16] = [0, 0, 0, 0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0];
        let cells = u16x16::block_splat(u16x8::load_array_ref(simd, cells));
        Self::of([cells; 2]).and(Self([u16x16::load_array(simd, CORE) & 0x0ff0; 2]))
    }

    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Self([u16x16::splat(simd, 0); 2])
    }

    /// The outermost cells of `color`.
    #[inline(always)]
    pub fn border(simd: S, color: usize) -> Self {
        let (mut even, mut odd) = ([0x0001; 16], [0x8000; 16]);
        (even[15 * color], odd[15 - 15 * color]) = (0xffff, 0xffff);
        Self([u16x16::load_array(simd, even), u16x16::load_array(simd, odd)])
    }

    /// The neighbours of these cells, which are of `color` and not on the border.
    #[inline(always)]
    pub fn neighbors(self, color: usize) -> Self {
        let Self([even, odd]) = self;
        // Within a lane, a cell has one neighbour in its row and one in its column. A rotation is
        // quicker than a shift.
        let (even_upright, odd_upright) = match color {
            0 => (even.rotate_elements_left::<1>(), odd.rotate_elements_right::<1>()),
            _ => (even.rotate_elements_right::<1>(), odd.rotate_elements_left::<1>()),
        };
        Self([even | odd | odd << 1 | even_upright, even | odd | even >> 1 | odd_upright])
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.0[0] | self.0[1]).bitcast::<u64x4<S>>().simd_eq(0).all_true()
    }

    /// Whether it holds the cell at this column and row of the window, if that is of its colour.
    #[inline(always)]
    pub fn contains(&self, (x, y): Place) -> bool {
        x.max(y) < 32 && self.0[x % 2].as_array()[y / 2] >> (x / 2) & 1 != 0
    }
}

/// Swaps the high bytes of the first with the low bytes of the second.
#[inline(always)]
fn swap_bytes<S: Simd>([first, second]: [u16x16<S>; 2]) -> [u16x16<S>; 2] {
    [first & 0x00ff | second << 8, first >> 8 | second & 0xff00]
}

/// Spreads `seeds`, of `COLOR`, for `most` steps or until they touch an open goal or their window's
/// border. Returns the steps made, and the last three waves.
#[inline(always)]
pub(super) fn spread<S: Simd, const COLOR: usize>(
    simd: S,
    open: &Blocks,
    goals: Option<&Blocks>,
    &Seeds { window, ref cells }: &Seeds,
    most: u64,
) -> (u64, [Wave<S>; 3]) {
    let window = window as usize;
    let (mut odd, mut even) = (Wave::empty(simd), Wave::in_core(simd, cells));
    let odd_open = Wave::of(open.load(simd, window, COLOR ^ 1));
    let even_open = Wave::of(open.load(simd, window, COLOR));
    let (mut odd_stops, mut even_stops) =
        (Wave::border(simd, COLOR ^ 1), Wave::border(simd, COLOR));
    let mut first_stop = HALO;
    if let Some(goals) = goals {
        odd_stops = odd_stops.or(Wave::of(goals.load(simd, window, COLOR ^ 1)).and(odd_open));
        even_stops = even_stops.or(Wave::of(goals.load(simd, window, COLOR)).and(even_open));
        first_stop = 1;
    }
    let (even_open, mut steps) = (even_open.or(even), 0);
    loop {
        let next = even.neighbors(COLOR).and(odd_open);
        steps += 1;
        if steps == most || steps >= first_stop && !next.and(odd_stops).is_empty() {
            return (steps, [odd, even, next]);
        }
        odd = next;
        let next = odd.neighbors(COLOR ^ 1).and(even_open);
        steps += 1;
        if steps == most || steps >= first_stop && !next.and(even_stops).is_empty() {
            return (steps, [even, odd, next]);
        }
        even = next;
    }
}

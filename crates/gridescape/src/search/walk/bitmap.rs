//! A walking level as bits: one for each cell that can be entered.
//!
//! Rows are whole words with at least one spare bit, and empty rows lie above and below, so every
//! cell has four neighbours. A *cell* in this module and its siblings is an index of such a bit.

use fearless_simd::{prelude::*, u8x64};

use crate::level::palette::{FLOOR, MAX_DIGIT_COST, UNKNOWN};
use crate::search::bit_rows::BitRows;
use crate::search::bits::{get, in_row, is_ground, push_if, refill, set, set_bits, take};
use crate::search::task::Unfit;
use crate::{Clock, Direction, Edge, Feature, Level, Position, Terrain};

/// The empty rows above the map, and the fewest below it: one row of 8×8 tiles.
pub(super) const FRAME: usize = 8;

/// A cell's column and row, the empty rows included.
pub(super) type Place = (usize, usize);

/// The place `steps` steps on. Past the left or the top, it wraps to a huge number.
#[inline(always)]
pub(super) fn moved((x, y): Place, direction: Direction, steps: usize) -> Place {
    let (down, right) = direction.delta();
    (x.wrapping_add_signed(right * steps as isize), y.wrapping_add_signed(down * steps as isize))
}

#[derive(Debug, Default)]
pub(super) struct Bitmap {
    pub words_per_row: usize,
    /// The rows of the map itself.
    pub height: usize,
    /// The cells that the runner and the fire may enter.
    pub open: Vec<u64>,
    /// The fire's sources, but for those with nowhere to spread, as words with their indices.
    fires: Vec<(usize, u64)>,
    pub start: usize,
    /// The cell and palette code of each lever, key and door. Doors are drawn open.
    pub items: Vec<(usize, u8)>,
    /// The cells where the search ends, ascending.
    pub goals: Vec<usize>,
    /// Whether the goals are one step short of a way out that the fire cannot enter.
    pub ends_on_doorstep: bool,
    fireproof_exits: Vec<usize>,
    has_fireproof_floor: bool,
}

impl Bitmap {
    /// One with only `open` cells and `fires`.
    pub fn of_rows(open: &BitRows, fires: &BitRows) -> Self {
        let (words_per_row, height) = (open.words_per_row(), open.height());
        let first = FRAME * words_per_row;
        let mut words = vec![0; words_per_row * (height.next_multiple_of(8) + 2 * FRAME)];
        for (word, (open, fires)) in
            words[first..].iter_mut().zip(open.words.iter().zip(&fires.words))
        {
            *word = open & !fires;
        }
        let fires = (first..).zip(fires.words.iter().copied()).filter(|it| it.1 != 0).collect();
        Self { words_per_row, height, open: words, fires, ..Self::default() }
    }

    /// Draws the bitmap of `level`, for a player at `start`.
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, level: &Level, start: Position) -> Result<(), Unfit> {
        let grid = &level.grid;
        (self.words_per_row, self.height) = (grid.width() / 64 + 1, grid.height());
        refill(
            &mut self.open,
            self.words_per_row * (grid.height().next_multiple_of(8) + 2 * FRAME),
            0,
        );
        self.fires.clear();
        self.items.clear();
        self.goals.clear();
        self.fireproof_exits.clear();
        self.has_fireproof_floor = false;
        self.start = self.cell_at((start.column, FRAME + start.row));

        // A count that is known to the compiler spares a small map the loops over words.
        match grid.width().div_ceil(64) {
            1 => self.draw_rows(simd, level, 1)?,
            words => self.draw_rows(simd, level, words)?,
        }
        let (open, row) = (&self.open, self.words_per_row);
        self.fires.retain_mut(|&mut (word, ref mut fires)| {
            let left = open[word] << 1 | open[word - 1] >> 63;
            let right = open[word] >> 1 | open[word + 1] << 63;
            *fires &= left | right | open[word - row] | open[word + row];
            *fires != 0
        });
        Ok(())
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(&mut self, simd: S, level: &Level, words: usize) -> Result<(), Unfit> {
        let grid = &level.grid;
        let (cheapest, span) =
            if level.clock() == Clock::Moves { (FLOOR, MAX_DIGIT_COST) } else { (FLOOR + 1, 0) };
        // Fires may be many, so once one has shown its code they are taken a word at a time.
        let mut fire = UNKNOWN;
        let last = in_row(grid.width(), words - 1);
        for row in 0..grid.height() {
            let blocks = &grid.codes()[grid.index(Position::new(row, 0))..].as_chunks().0[..words];
            let first = (FRAME + row) * self.words_per_row;
            // Most rows hold only floor and walls, so the first pass has no branch.
            let (mut others, mut earlier) = (0, 0);
            for (open, block) in self.open[first..first + words].iter_mut().zip(blocks) {
                let codes = u8x64::load_array_ref(simd, block);
                *open = (codes - cheapest).simd_le(span).to_bitmask();
                (earlier, others) = (earlier | others, is_ground(codes) & !*open);
            }
            self.open[first + words - 1] &= last;
            if earlier | others & last == 0 {
                continue;
            }
            for (word, block) in (first..).zip(blocks) {
                let (codes, in_row) =
                    (u8x64::load_array_ref(simd, block), in_row(grid.width(), word - first));
                let fires = codes.simd_eq(fire).to_bitmask() & in_row;
                if fires != 0 {
                    self.fires.push((word, fires));
                }
                for bit in set_bits(in_row & is_ground(codes) & !(self.open[word] | fires)) {
                    if self.add_special(level, block[bit], word * 64 + bit)? {
                        fire = block[bit];
                    }
                }
            }
        }
        Ok(())
    }

    /// Returns whether it is a fire.
    #[inline]
    fn add_special(&mut self, level: &Level, code: u8, cell: usize) -> Result<bool, Unfit> {
        let tile = level.tile_of(code);
        let takes_a_second = tile.cost() == 1 || level.clock() == Clock::Moves;
        if tile.terrain() != Terrain::Floor || !takes_a_second {
            return Err(Unfit);
        } else if tile.feature() == Some(&Feature::Fire) {
            self.fires.push((cell / 64, 1 << (cell % 64)));
            return Ok(true);
        }
        match (matches!(tile.feature(), Some(Feature::Exit)), tile.is_fireproof()) {
            (true, true) => self.fireproof_exits.push(cell),
            (true, false) => self.goals.push(cell),
            (false, is_fireproof) => self.has_fireproof_floor |= is_fireproof,
        }
        if matches!(tile.feature(), Some(Feature::Lever | Feature::Key(_) | Feature::Door(_))) {
            self.items.push((cell, code));
        }
        set(&mut self.open, cell);
        Ok(false)
    }

    pub fn is_lit(&self) -> bool {
        !self.fires.is_empty()
    }

    pub fn fires(&self) -> impl Iterator<Item = usize> {
        self.fires.iter().flat_map(|&(word, bits)| set_bits(bits).map(move |bit| word * 64 + bit))
    }

    /// Completes the goals with those that the edge and the fireproof exits make.
    pub fn find_goals(&mut self, level: &Level, has_levers: bool) -> Result<(), Unfit> {
        if !self.is_lit() {
            self.goals.append(&mut self.fireproof_exits);
        } else if self.has_fireproof_floor || has_levers && !self.fireproof_exits.is_empty() {
            // A refuge on the way breaks the rule that a fire which catches the runner stays ahead.
            return Err(Unfit);
        }
        self.ends_on_doorstep = level.edge() == Edge::Exit || !self.fireproof_exits.is_empty();
        if self.ends_on_doorstep && (level.edge() == Edge::Border || !self.goals.is_empty()) {
            return Err(Unfit);
        }
        self.fireproof_exits.iter().for_each(|&exit| _ = take(&mut self.open, exit));
        let offsets = self.offsets();
        let doorsteps =
            self.fireproof_exits.iter().flat_map(|&exit| offsets.map(|by| exit.wrapping_add(by)));
        self.goals.extend(doorsteps.filter(|&cell| get(&self.open, cell)));
        if level.rules().edge_is_exit() {
            self.add_border(level.width());
        }
        self.goals.sort_unstable();
        self.goals.dedup();
        Ok(())
    }

    /// Makes goals of the open cells on the border. They come in order, which makes the sort quick.
    fn add_border(&mut self, width: usize) {
        for y in FRAME..FRAME + self.height {
            if y == FRAME || y == FRAME + self.height - 1 {
                for word in y * self.words_per_row..(y + 1) * self.words_per_row {
                    self.goals.extend(set_bits(self.open[word]).map(|bit| word * 64 + bit));
                }
            } else {
                for cell in [self.cell_at((0, y)), self.cell_at((width - 1, y))] {
                    push_if(&mut self.goals, cell, get(&self.open, cell));
                }
            }
        }
    }

    /// The move that wins from a doorstep.
    pub fn way_out(&self, level: &Level, doorstep: usize) -> Direction {
        let wins = |&direction: &Direction| match level.neighbor(self.position(doorstep), direction)
        {
            Some(next) => level.tile(next).feature() == Some(&Feature::Exit),
            None => level.edge() == Edge::Exit,
        };
        Direction::ALL.into_iter().find(wins).expect("a doorstep lies beside a way out")
    }

    /// The bits in a row.
    pub fn stride(&self) -> usize {
        self.words_per_row * 64
    }

    /// The rows, the empty ones included: a multiple of 8.
    pub fn rows(&self) -> usize {
        self.open.len() / self.words_per_row
    }

    pub fn place(&self, cell: usize) -> Place {
        // Cells fit in 32 bits, where division is several times quicker.
        let (cell, stride) = (cell as u32, self.stride() as u32);
        ((cell % stride) as usize, (cell / stride) as usize)
    }

    pub fn cell_at(&self, (x, y): Place) -> usize {
        y * self.stride() + x
    }

    /// What a step adds to a cell, with wrapping, for each direction.
    pub fn offsets(&self) -> [usize; 4] {
        [self.stride().wrapping_neg(), self.stride(), usize::MAX, 1]
    }

    pub fn position(&self, cell: usize) -> Position {
        let (x, y) = self.place(cell);
        Position::new(y - FRAME, x)
    }
}

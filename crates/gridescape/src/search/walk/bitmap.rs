//! A walking level as bits: one for each cell that can be entered.
//!
//! Rows are whole words with at least one spare bit, and empty rows lie above and below, so every
//! cell has four neighbours. A *cell* in this module and its siblings is an index of such a bit.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::HANDLED;
use crate::level::palette::{FLOOR, OUTSIDE, UNKNOWN, WALL};
use crate::search::Unfit;
use crate::search::bits::{Cells, get, set, set_bits, take};
use crate::search::needs::Needs;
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
    /// The fire's sources, but for those with nowhere to spread.
    pub fires: Cells,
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
    /// Draws the bitmap of `level`, for a player at `start`.
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, level: &Level, start: Position) -> Result<(), Unfit> {
        let grid = &level.grid;
        (self.words_per_row, self.height) = (grid.width() / 64 + 1, grid.height());
        self.open.clear();
        self.open.resize(self.words_per_row * (grid.height().next_multiple_of(8) + 2 * FRAME), 0);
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
        self.fires.retain(|word| {
            let left = open[word] << 1 | open[word - 1] >> 63;
            let right = open[word] >> 1 | open[word + 1] << 63;
            left | right | open[word - row] | open[word + row]
        });
        Ok(())
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(&mut self, simd: S, level: &Level, words: usize) -> Result<(), Unfit> {
        let grid = &level.grid;
        let (cheapest, span) = if level.clock() == Clock::Moves {
            (FLOOR, crate::level::palette::MAX_DIGIT_COST)
        } else {
            (FLOOR + 1, 0)
        };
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
                let is_floor = (codes - cheapest).simd_le(span);
                *open = is_floor.to_bitmask();
                (earlier, others) = (earlier | others, !(is_floor | is_closed(codes)).to_bitmask());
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
                    self.fires.push(word, fires);
                }
                for bit in
                    set_bits(in_row & !(self.open[word] | fires | is_closed(codes).to_bitmask()))
                {
                    if self.add_special(level, block[bit], word * 64 + bit)? == Needs::FIRE {
                        fire = block[bit];
                    }
                }
            }
        }
        Ok(())
    }

    /// Returns the rules that the cell needs.
    #[inline]
    fn add_special(&mut self, level: &Level, code: u8, cell: usize) -> Result<Needs, Unfit> {
        let tile = level.tile_of(code);
        let needs = tile.feature().map_or(Needs::NONE, Needs::of_feature);
        let takes_a_second = tile.cost() == 1 || level.clock() == Clock::Moves;
        if tile.terrain() != Terrain::Floor || !takes_a_second || !needs.is_within(HANDLED) {
            return Err(Unfit);
        }
        if needs == Needs::FIRE {
            self.fires.push(cell / 64, 1 << (cell % 64));
            return Ok(needs);
        }
        match (matches!(tile.feature(), Some(Feature::Exit)), tile.is_fireproof()) {
            (true, true) => self.fireproof_exits.push(cell),
            (true, false) => self.goals.push(cell),
            (false, is_fireproof) => self.has_fireproof_floor |= is_fireproof,
        }
        if needs.has_any(Needs::LEVERS | Needs::KEYS) {
            self.items.push((cell, code));
        }
        set(&mut self.open, cell);
        Ok(needs)
    }

    /// Completes the goals with those that the edge and the fireproof exits make.
    pub fn find_goals(&mut self, level: &Level, has_levers: bool) -> Result<(), Unfit> {
        if self.fires.len() == 0 {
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
        let is_sorted = self.goals.is_empty() && level.width().min(self.height) > 1;
        if level.rules().edge_is_exit() {
            self.add_border(level.width());
        }
        if !is_sorted {
            self.goals.sort_unstable();
            self.goals.dedup();
        }
        Ok(())
    }

    /// Makes goals of the open cells on the border, in ascending order.
    fn add_border(&mut self, width: usize) {
        let (top, bottom) = (FRAME, FRAME + self.height - 1);
        self.add_goals_in_row(top);
        // Whether a cell is open cannot be predicted, so each is written before that is known.
        let mut len = self.goals.len();
        self.goals.resize(len + 2 * self.height, 0);
        for y in top + 1..bottom {
            for cell in [self.cell_at((0, y)), self.cell_at((width - 1, y))] {
                self.goals[len] = cell;
                len += usize::from(get(&self.open, cell));
            }
        }
        self.goals.truncate(len);
        self.add_goals_in_row(bottom);
    }

    fn add_goals_in_row(&mut self, y: usize) {
        for word in y * self.words_per_row..(y + 1) * self.words_per_row {
            set_bits(self.open[word]).for_each(|bit| self.goals.push(word * 64 + bit));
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

/// The bits of a row's `word` that are within `width`. There must be one.
#[inline(always)]
pub(super) fn in_row(width: usize, word: usize) -> u64 {
    u64::MAX >> (64 - (width - word * 64).min(64))
}

/// Which cells are walls, holes or outside the map.
#[inline(always)]
pub(super) fn is_closed<S: Simd>(codes: u8x64<S>) -> mask8x64<S> {
    (codes - WALL).simd_le(OUTSIDE - WALL)
}

//! The map as one byte a cell, and the moves over it.
//!
//! A wall's byte is 0. Where nothing spends charges, any other cell's is one more than its cost
//! until it is entered, and then 0 too. Otherwise it is an *allowance*: the cell admits a player who
//! has spent fewer charges than that, and entering lowers it to what the player has spent.

use std::ops::Range;

use crate::level::palette::{FLOOR, WALL};
use crate::search::bits::set_bits;
use crate::search::jumps;
use crate::{Direction, Feature, Level, Move, Position};

/// The most moves that one pass makes from each cell, and the cells in a pass.
const MOVES: usize = 8;
const BATCH: usize = Board::BATCH;
const WALL_TOLL: u8 = u8::MAX;

/// A cell that was entered, with the byte that it had or else the charges spent before entering.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub cell: u32,
    pub byte: u8,
}

/// Room for what one pass finds.
#[derive(Debug)]
pub(super) struct Found(Box<[Entry; MOVES * BATCH]>);

impl Default for Found {
    fn default() -> Self {
        Self(Box::new([Entry::default(); _]))
    }
}

#[derive(Debug, Default)]
pub(super) struct Board {
    /// Each row ends in enough walls to catch any move off either side. The length is a power of
    /// two, with enough walls at the end to catch any move off the top or the bottom.
    bytes: Vec<u8>,
    /// Laid out alike where charges can be spent: what it takes to enter each cell.
    tolls: Vec<u8>,
    has_barriers: bool,
    stride: usize,
    len: usize,
    /// The allowance that each cell begins with, if charges can be spent.
    allowance: Option<u8>,
    /// What each move spends, ascending, and what it adds to a cell, with wrapping.
    spends: Vec<u8>,
    offsets: Vec<u32>,
    moves: Vec<Move>,
}

impl Board {
    pub const MOST_CHARGES: u32 = 126;

    pub const BATCH: usize = 128;
    /// After [`open_once`](Self::open_once), the byte of a cell is this less its toll.
    pub const ONCE: u8 = 2;

    /// For a level on which nothing spends charges.
    pub fn lay_costs(&mut self, level: &Level) {
        self.resize(level);
        (self.allowance, self.has_barriers) = (None, false);
        for (codes, bytes) in level.grid.rows().zip(self.bytes.chunks_exact_mut(self.stride)) {
            for (cell, &code) in bytes.iter_mut().zip(codes) {
                *cell = if code < WALL { code.saturating_sub(FLOOR) + 1 } else { 0 };
            }
        }
        for (cell, code) in level.grid.specials() {
            let cell = self.index(level.grid.position(cell));
            self.bytes[cell] = level.tile_of(code).cost() as u8 + 1;
        }
    }

    /// For any other level. Each search of it begins with one of the two ways to open it.
    pub fn lay_tolls(&mut self, level: &Level) {
        self.resize(level);
        let mut by_code = [WALL_TOLL; 256];
        for (code, tile) in level.palette.used().filter(|(_, tile)| tile.is_ground()) {
            by_code[usize::from(code)] = u8::from(tile.feature() == Some(&Feature::Barrier));
        }
        self.has_barriers = by_code.contains(&1);
        self.tolls.clear();
        for codes in level.grid.rows() {
            self.tolls.extend(codes.iter().map(|&code| by_code[usize::from(code)]));
            self.tolls.extend(std::iter::repeat_n(WALL_TOLL, self.stride - codes.len()));
        }
    }

    /// For a player who has `charges`.
    pub fn open(&mut self, charges: u32) {
        let allowance = *self.allowance.insert(charges as u8 + 1);
        self.fill(allowance);
    }

    /// For a search that enters each cell once, whatever that spends.
    pub fn open_once(&mut self) {
        self.allowance = None;
        self.fill(Self::ONCE);
    }

    /// The entry of a player who begins in `cell`.
    pub fn enter(&mut self, cell: usize) -> Entry {
        self.bytes[cell] = 0;
        Entry { cell: cell as u32, byte: 0 }
    }

    pub fn reverse_moves(&mut self) {
        self.offsets.iter_mut().for_each(|offset| *offset = offset.wrapping_neg());
    }

    pub fn has_barriers(&self) -> bool {
        self.has_barriers
    }

    pub fn toll(&self, cell: usize) -> u8 {
        self.tolls[cell]
    }

    /// The most charges that a move spends, without a barrier.
    pub fn most_spent(&self) -> u8 {
        self.spends.last().copied().unwrap_or(0)
    }

    /// Where each move from `cell` lands on ground, and what it spends.
    pub fn moves_from(&self, cell: usize) -> impl Iterator<Item = (usize, u8)> {
        let targets = self.offsets.iter().map(move |&by| (cell as u32).wrapping_add(by) as usize);
        let is_ground = |to| self.tolls.get(to).is_some_and(|&toll| toll != WALL_TOLL);
        targets.zip(self.spends.iter().copied()).filter(move |&(to, _)| is_ground(to))
    }

    /// A move from one cell to another that spends at most `charges`.
    #[inline(always)]
    pub fn move_between(&self, from: u32, to: u32, charges: u32) -> Option<Move> {
        let index = self.offsets.iter().position(|&offset| offset == to.wrapping_sub(from))?;
        (u32::from(self.spends[index]) <= charges).then(|| self.moves[index])
    }

    /// What the move `first` spends, and the moves from it on that spend the same.
    #[inline(always)]
    pub fn moves_alike(&self, first: usize) -> Option<(u8, Range<usize>)> {
        let spends = *self.spends.get(first)?;
        let alike = self.spends[first..].iter().take_while(|&&other| other == spends).count();
        Some((spends, first..first + alike))
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn index(&self, cell: Position) -> usize {
        cell.row * self.stride + cell.column
    }

    /// The index of `cell` in a map of `width` without the walls after each row.
    pub fn in_reading_order(&self, cell: u32, width: usize) -> usize {
        cell as usize - (cell / self.stride as u32) as usize * (self.stride - width)
    }

    /// `cell` must be ground, and no barrier.
    pub fn was_entered(&self, cell: usize) -> bool {
        self.bytes[cell] < self.allowance.unwrap_or(1)
    }

    /// Makes every move from `entries`, and shows `keep` the cells entered, some at a time.
    #[inline(always)]
    pub fn spread(
        &mut self,
        entries: &mut [Entry],
        found: &mut Found,
        mut keep: impl FnMut(&[Entry]),
    ) {
        for batch in entries.chunks_mut(BATCH) {
            if self.has_barriers {
                batch.iter_mut().for_each(|entry| entry.byte += self.tolls[entry.cell as usize]);
            }
            let mut next = 0;
            while let Some((_, moves)) = self.moves_alike(next) {
                next = moves.end;
                self.make(moves, batch, found, &mut keep);
            }
        }
    }

    /// The same for some `moves` that all spend alike, from at most [`BATCH`] cells.
    #[inline(always)]
    pub fn make(
        &mut self,
        mut moves: Range<usize>,
        batch: &[Entry],
        found: &mut Found,
        mut keep: impl FnMut(&[Entry]),
    ) {
        while !moves.is_empty() {
            let (made, count) = match (moves.len(), self.allowance.is_some()) {
                (8.., true) => (8, self.pass::<8, true>(moves.start, batch, found)),
                (4.., true) => (4, self.pass::<4, true>(moves.start, batch, found)),
                (_, true) => (1, self.pass::<1, true>(moves.start, batch, found)),
                (8.., false) => (8, self.pass::<8, false>(moves.start, batch, found)),
                (4.., false) => (4, self.pass::<4, false>(moves.start, batch, found)),
                (_, false) => (1, self.pass::<1, false>(moves.start, batch, found)),
            };
            keep(&found.0[..count]);
            moves.start += made;
        }
    }

    /// Makes `N` moves that spend alike from each of `batch`, and returns how many entered a cell.
    ///
    /// The entries are written afterwards. Where each goes depends on all the loads before it, and
    /// a processor may hold later loads back until it knows.
    #[inline(never)]
    fn pass<const N: usize, const SPENDS: bool>(
        &mut self,
        first: usize,
        batch: &[Entry],
        found: &mut Found,
    ) -> usize {
        let offsets: [u32; N] = *self.offsets[first..].first_chunk().expect("there are so many");
        let (spends, mask) = (self.spends[first], self.bytes.len() as u32 - 1);
        let bytes = &mut self.bytes[..=mask as usize];
        let spent = |entry: &Entry| if SPENDS { entry.byte + spends } else { 0 };
        let target = |entry: &Entry, offset| entry.cell.wrapping_add(offset) & mask;

        let (mut hits, mut olds) = ([0_u64; BATCH.div_ceil(64 / MOVES)], [[0; N]; BATCH]);
        let groups = batch.chunks(64 / N).zip(olds.chunks_mut(64 / N));
        for ((group, olds), hits) in groups.zip(&mut hits) {
            let mut word = 0;
            for (entry, olds) in group.iter().zip(olds).rev() {
                for way in (0..N).rev() {
                    let byte = &mut bytes[target(entry, offsets[way]) as usize];
                    word = 2 * word + u64::from(spent(entry) < *byte);
                    olds[way] = *byte;
                    *byte = spent(entry).min(*byte);
                }
            }
            *hits = word;
        }
        let mut count = 0;
        let groups = batch.chunks(64 / N).zip(olds.as_flattened().chunks(64 / N * N));
        for ((group, olds), hits) in groups.zip(hits) {
            for bit in set_bits(hits) {
                let entry = &group[bit / N];
                let byte = if SPENDS { spent(entry) } else { olds[bit] };
                found.0[count % (MOVES * BATCH)] =
                    Entry { cell: target(entry, offsets[bit % N]), byte };
                count += 1;
            }
        }
        count
    }

    fn fill(&mut self, byte: u8) {
        for (cell, &toll) in self.bytes.iter_mut().zip(&self.tolls) {
            *cell = byte.saturating_sub(toll);
        }
    }

    /// Makes a board of walls.
    fn resize(&mut self, level: &Level) {
        self.stride = level.width() + jumps::sideways_reach(level);
        self.list_moves(level);
        let farthest = self.offsets.iter().map(|&offset| (offset as i32).unsigned_abs()).max();
        let old_len = std::mem::replace(&mut self.len, self.stride * level.height());
        let room = (self.len + farthest.unwrap_or(0) as usize).next_power_of_two();
        if self.bytes.len() < room {
            self.bytes = vec![0; room];
        } else {
            self.bytes[..old_len].fill(0);
        }
    }

    fn list_moves(&mut self, level: &Level) {
        let offset = |down: isize, right: isize| (down * self.stride as isize + right) as u32;
        let walks = Direction::ALL.into_iter().filter(|_| level.rules().walk.is_some());
        self.offsets.clear();
        self.moves.clear();
        self.moves.extend(walks.clone().map(Move::Walk));
        self.offsets.extend(walks.map(Direction::delta).map(|(down, right)| offset(down, right)));
        self.spends.clear();
        self.spends.resize(self.offsets.len(), 0);
        for jump in jumps::possible(level) {
            let at = self.spends.partition_point(|&spends| u32::from(spends) <= jump.charges);
            self.spends.insert(at, jump.charges as u8);
            self.moves.insert(at, Move::Jump(jump.to));
            self.offsets.insert(at, offset(jump.to.down as isize, jump.to.right as isize));
        }
    }
}

//! The cells of a map as one flat run of palette codes inside a frame.
//!
//! Each row is followed by one `OUTSIDE` cell, which also lies left of the next row. A row of
//! `OUTSIDE` and a margin lie above and below. So every cell has four neighbours, and a vector can
//! be loaded on either side of it, with no bounds logic.

use super::codes::{OUTSIDE, SPECIAL};
use crate::{Direction, Position};

pub(super) const MAX_CELLS: usize = 1 << 28;
pub(super) const MAX_SIDE: usize = 1 << 20;
/// The widest vector that may be loaded from, or up to, any cell.
pub const MARGIN: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    width: usize,
    height: usize,
    codes: Vec<u8>,
}

impl Grid {
    /// A closed grid with `code` in every cell.
    pub fn filled(width: usize, height: usize, code: u8) -> Self {
        let mut grid = Self::default();
        grid.restart(width);
        (0..height).for_each(|_| grid.add_row().fill(code));
        grid.close();
        grid
    }

    /// Empties the grid for rows of `width` cells. Its old codes lie past the last row until it is
    /// closed, which saves clearing the room for new ones.
    pub fn restart(&mut self, width: usize) {
        (self.width, self.height) = (width, 0);
        let origin = self.origin();
        self.room(0, origin).fill(OUTSIDE);
    }

    /// Adds a row for the caller to fill. Call [`Grid::close`] after the last.
    #[inline]
    pub fn add_row(&mut self) -> &mut [u8] {
        let (start, width) = (self.end(), self.width);
        self.height += 1;
        let row = self.room(start, width + 1);
        row[width] = OUTSIDE;
        &mut row[..width]
    }

    /// The room for `rows` more rows, and a margin. [`Grid::keep_rows`] adds those that are filled.
    #[inline]
    pub fn spare_rows(&mut self, rows: usize) -> &mut [u8] {
        self.room(self.end(), rows * self.stride() + MARGIN)
    }

    /// Adds `rows` spare rows, each of which the caller has ended with `OUTSIDE`.
    pub fn keep_rows(&mut self, rows: usize) {
        self.height += rows;
    }

    /// Adds the frame below the last row.
    pub fn close(&mut self) {
        let (end, frame) = (self.end(), self.stride() + MARGIN);
        self.codes.truncate(end);
        self.codes.resize(end + frame, OUTSIDE);
    }

    /// The index after the last row.
    #[inline]
    fn end(&self) -> usize {
        self.origin() + self.height * self.stride()
    }

    #[inline]
    fn room(&mut self, start: usize, len: usize) -> &mut [u8] {
        if self.codes.len() < start + len {
            self.codes.resize(start + len, OUTSIDE);
        }
        &mut self.codes[start..start + len]
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn stride(&self) -> usize {
        self.width + 1
    }

    /// The index of the top left cell.
    pub fn origin(&self) -> usize {
        MARGIN + self.stride()
    }

    /// Every code, the frame included.
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    /// The codes of each row, without the frame.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let rows = self.codes[self.origin()..].chunks(self.stride()).take(self.height);
        rows.map(|row| &row[..self.width])
    }

    /// The codes without the frame, each less `offset`, in the grid's own memory.
    pub fn into_cells(mut self, offset: u8) -> Vec<u8> {
        for row in 0..self.height {
            let (from, to) = (self.index(Position::new(row, 0)), row * self.width);
            self.codes.copy_within(from..from + self.width, to);
            self.codes[to..][..self.width].iter_mut().for_each(|code| *code -= offset);
        }
        self.codes.truncate(self.width * self.height);
        self.codes
    }

    pub fn set(&mut self, position: Position, code: u8) {
        let index = self.index(position);
        self.codes[index] = code;
    }

    /// A copy in which each code is replaced by its entry in `table`.
    pub fn recoded(&self, table: &[u8; 256]) -> Self {
        Self { codes: self.codes.iter().map(|&code| table[usize::from(code)]).collect(), ..*self }
    }

    pub fn contains(&self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    pub fn index(&self, position: Position) -> usize {
        self.origin() + position.row * self.stride() + position.column
    }

    pub fn position(&self, index: usize) -> Position {
        let offset = index - self.origin();
        Position::new(offset / self.stride(), offset % self.stride())
    }

    /// What a step adds to an index, with wrapping, for each direction.
    pub fn offsets(&self) -> [usize; 4] {
        Direction::ALL.map(|direction| {
            let (down, right) = direction.delta();
            (down * self.stride() as isize + right) as usize
        })
    }

    /// The index and code of each cell that is not bare, in reading order.
    pub fn specials(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        const BLOCK: usize = 256;
        // A fold has no early exit, so it is vectorised.
        let has_special =
            |block: &[u8]| block.iter().fold(0, |high, &code| code.max(high)) >= SPECIAL;
        let blocks =
            self.codes.chunks(BLOCK).enumerate().filter(move |(_, block)| has_special(block));
        blocks.flat_map(|(number, block)| {
            (number * BLOCK..).zip(block.iter().copied()).filter(|&(_, code)| code >= SPECIAL)
        })
    }
}

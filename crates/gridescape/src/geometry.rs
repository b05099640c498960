//! Places and directions on a map.

use std::fmt;

use crate::{Message, message};

/// A cell of a map. Both numbers count from 0, from the top left corner.
///
/// It displays as people count, from 1: `row 1, column 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Position {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The steps up, down, left and right to `other`, with nothing in the way.
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// What it displays as.
    pub fn message(self) -> Message {
        let (row, column) = (self.row.saturating_add(1), self.column.saturating_add(1));
        message!("cell", "row {row}, column {column}", row, column)
    }
}

impl From<Position> for Message {
    fn from(position: Position) -> Self {
        position.message()
    }
}

message::display_as_message!(Position);

/// The direction of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0: `U`.
    Up,
    /// Away from row 0: `D`.
    Down,
    /// Towards column 0: `L`.
    Left,
    /// Away from column 0: `R`.
    Right,
}

impl Direction {
    /// The four directions, in the order `U`, `D`, `L`, `R`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for this direction in a move string.
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The direction that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// The direction that leads back.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// How one step changes the row and the column.
    pub const fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    #[inline]
    pub(crate) fn offset(self) -> Offset {
        let (down, right) = self.delta();
        Offset::new(down as i32, right as i32)
    }
}

/// How far a jump goes. It displays as in a route: `(2,-1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// The rows down, or up if it is negative.
    pub down: i32,
    /// The columns to the right, or to the left if it is negative.
    pub right: i32,
}

impl Offset {
    /// The jumps of a knight in chess.
    pub const KNIGHT: [Self; 8] =
        Self::each([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);
    /// The four cells that touch at a corner.
    pub const DIAGONAL: [Self; 4] = Self::each([(-1, -1), (-1, 1), (1, -1), (1, 1)]);

    /// `down` rows and `right` columns.
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right }
    }

    const fn each<const N: usize>(pairs: [(i32, i32); N]) -> [Self; N] {
        let (mut offsets, mut index) = ([Self::new(0, 0); N], 0);
        while index < N {
            offsets[index] = Self::new(pairs[index].0, pairs[index].1);
            index += 1;
        }
        offsets
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.down, self.right)
    }
}

//! Cells in rows, columns and floors, with no rule about them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut, Range};

use crate::Position;

/// One value for each cell: a kind of ground, a height, a distance.
///
/// The row of a [`Position`] counts through all floors. A cell also has an index, in reading order.
///
/// ```
/// use gridescape::{Board, Position};
///
/// let mut heights = Board::new(3, 1, 2, 0_i64);
/// heights[Position::new(1, 0)] = 1_000_000;
/// assert_eq!(Vec::from_iter(heights.neighbors(0).map(|it| heights.cells[it])), [0, 1_000_000]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<T> {
    /// The number of columns.
    pub width: usize,
    /// The number of rows on one floor.
    pub height: usize,
    /// The number of floors.
    pub floors: usize,
    /// Row after row, and floor after floor.
    pub cells: Vec<T>,
}

impl<T> Board<T> {
    /// A board with `fill` in every cell.
    pub fn new(width: usize, height: usize, floors: usize, fill: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, floors, cells: vec![fill; width * height * floors] }
    }

    /// The number of cells on all floors.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The index of every cell.
    pub fn indices(&self) -> Range<usize> {
        0..self.cells.len()
    }

    /// The index of every cell that holds `value`.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = usize>
    where
        T: PartialEq,
    {
        self.indices().filter(move |&cell| self.cells[cell] == value)
    }

    /// The rows of all floors.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Whether `position` is one of its cells.
    pub fn contains(&self, position: Position) -> bool {
        position.row < self.height * self.floors && position.column < self.width
    }

    /// The index of the cell at `position`.
    pub fn index_of(&self, position: Position) -> usize {
        position.row * self.width + position.column
    }

    /// The position of the cell with this index.
    pub fn position(&self, cell: usize) -> Position {
        Position::new(cell / self.width, cell % self.width)
    }

    /// The cells beside `cell`, and those on the floors above and below.
    pub fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> + use<T> {
        let (width, floor) = (self.width, self.width * self.height);
        let (row, column) = (cell % floor / width, cell % width);
        let ways = [
            (row > 0, cell.wrapping_sub(width)),
            (row + 1 < self.height, cell + width),
            (column > 0, cell.wrapping_sub(1)),
            (column + 1 < width, cell + 1),
            (cell >= floor, cell.wrapping_sub(floor)),
            (cell + floor < self.cells.len(), cell + floor),
        ];
        ways.into_iter().filter_map(|(exists, next)| exists.then_some(next))
    }

    /// Whether `cell` is on the border of its floor.
    pub fn is_border(&self, cell: usize) -> bool {
        let (row, column) = (cell / self.width % self.height, cell % self.width);
        row == 0 || column == 0 || row + 1 == self.height || column + 1 == self.width
    }

    /// The cells on the border of each floor, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Position> + use<T> {
        let (width, height) = (self.width, self.height);
        (0..height * self.floors).flat_map(move |row| {
            let is_whole = [0, height - 1].contains(&(row % height));
            let columns = (0..width).step_by(if is_whole { 1 } else { width.max(2) - 1 });
            columns.map(move |column| Position::new(row, column))
        })
    }

    /// The fewest steps from `origin` to each cell, through [neighbors](Self::neighbors) that are open.
    pub fn flood(&self, origin: usize, is_open: impl Fn(&T) -> bool) -> Vec<Option<u64>> {
        let mut steps = vec![None; self.area()];
        steps[origin] = Some(0);
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in self.neighbors(cell) {
                if steps[next].is_none() && is_open(&self[next]) {
                    steps[next] = steps[cell].map(|steps| steps + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

impl<T> Index<Position> for Board<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Board<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let cell = self.index_of(position);
        &mut self.cells[cell]
    }
}

impl<T> Index<usize> for Board<T> {
    type Output = T;

    fn index(&self, cell: usize) -> &T {
        &self.cells[cell]
    }
}

impl<T> IndexMut<usize> for Board<T> {
    fn index_mut(&mut self, cell: usize) -> &mut T {
        &mut self.cells[cell]
    }
}

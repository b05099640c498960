//! The geometry of a case. A cell is named by its index in reading order, and rows are counted
//! through all floors.

use std::collections::VecDeque;

use gridescape::Position;
use gridescape_problems::Case;

/// The extent of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: usize,
    /// The rows of one floor.
    pub height: usize,
    pub floors: usize,
}

impl Size {
    pub fn of(case: &Case) -> Self {
        Self { width: case.board.width, height: case.board.height, floors: case.board.floors }
    }

    /// The cells of all floors.
    pub fn area(self) -> usize {
        self.width * self.height * self.floors
    }

    /// Without the border of each floor.
    pub fn inside(self) -> Self {
        Self { width: self.width.saturating_sub(2), height: self.height.saturating_sub(2), ..self }
    }

    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }
}

pub(super) trait Grid {
    fn set(&mut self, row: usize, column: usize, symbol: u8);
    /// Every cell that holds `symbol`.
    fn all(&self, symbol: u8) -> impl Iterator<Item = usize>;
    /// The steps from `origin` to each cell, through the symbols that are open.
    fn flood(&self, origin: usize, is_open: impl Fn(u8) -> bool) -> Vec<Option<u64>>;
}

impl Grid for Case {
    fn set(&mut self, row: usize, column: usize, symbol: u8) {
        self.board.cells[row * self.board.width + column] = symbol;
    }

    fn all(&self, symbol: u8) -> impl Iterator<Item = usize> {
        (0..self.board.cells.len()).filter(move |&cell| self.board.cells[cell] == symbol)
    }

    fn flood(&self, origin: usize, is_open: impl Fn(u8) -> bool) -> Vec<Option<u64>> {
        let mut steps = vec![None; self.board.cells.len()];
        steps[origin] = Some(0);
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            for next in self.board.neighbors(cell) {
                if steps[next].is_none() && is_open(self.board.cells[next]) {
                    steps[next] = steps[cell].map(|steps| steps + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

/// A case of `size` in which each cell is a copy of the one that `source` gives for its floor, row
/// and column. A given place goes with its cell, or else to the nearest in reading order.
pub(super) fn resample(case: &Case, size: Size, source: impl Fn([usize; 3]) -> [usize; 3]) -> Case {
    let Size { width, height, floors } = size;
    let origin = |cell| {
        let [floor, row, column] =
            source([cell / width / height, cell / width % height, cell % width]);
        Position::new(floor * case.board.height + row, column)
    };
    let follow = |place: Position| {
        let nearest = (0..size.area()).min_by_key(|&cell| apart(origin(cell), place))?;
        Some(Position::new(nearest / width, nearest % width))
    };
    let mut copy = case.clone();
    (copy.board.width, copy.board.height, copy.board.floors) = (width, height, floors);
    copy.board.cells =
        (0..size.area()).map(|cell| case.board.cells[case.board.index_of(origin(cell))]).collect();
    (copy.start, copy.goal) = (case.start.and_then(follow), case.goal.and_then(follow));
    copy
}

/// With its rows for columns.
pub fn transposed(case: &Case) -> Case {
    resample(case, Size::of(case).transposed(), |[floor, row, column]| [floor, column, row])
}

/// With its left for its right.
pub fn mirrored(case: &Case) -> Case {
    resample(case, Size::of(case), |[floor, row, column]| {
        [floor, row, case.board.width - 1 - column]
    })
}

/// With each floor upside down.
pub fn flipped(case: &Case) -> Case {
    resample(case, Size::of(case), |[floor, row, column]| {
        [floor, case.board.height - 1 - row, column]
    })
}

/// The steps between two cells where nothing is in the way.
pub(super) fn apart(one: Position, other: Position) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

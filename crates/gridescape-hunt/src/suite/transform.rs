//! A case cut, grown or reflected.

use gridescape::Position;
use gridescape_design::cases::Size;
use gridescape_problems::Case;

/// A case of `size` in which each cell is a copy of the one that `source` gives for its floor, row
/// and column, and where each came from. A given place goes with its cell, or else to the nearest.
pub fn resample(
    case: &Case,
    Size { width, height, floors }: Size,
    source: impl Fn([usize; 3]) -> [usize; 3],
) -> (Case, impl Fn(usize) -> Position) {
    let origin = move |at| {
        let [floor, row, column] = source([at / width / height, at / width % height, at % width]);
        Position::new(floor * case.board.height + row, column)
    };
    let (mut copy, cells) = (case.clone(), 0..width * height * floors);
    (copy.board.width, copy.board.height, copy.board.floors) = (width, height, floors);
    copy.board.cells = cells.clone().map(|cell| case.board[origin(cell)]).collect();
    for place in [&mut copy.start, &mut copy.goal].into_iter().flatten() {
        let nearest = cells.clone().min_by_key(|&cell| origin(cell).distance(*place));
        *place = copy.board.position(nearest.unwrap_or(0));
    }
    (copy, origin)
}

/// With its rows for columns.
pub fn transposed(case: &Case) -> Case {
    resample(case, Size::of(case).transposed(), |[floor, row, column]| [floor, column, row]).0
}

/// With its left for its right.
pub fn mirrored(case: &Case) -> Case {
    let last = case.board.width - 1;
    resample(case, Size::of(case), |[floor, row, column]| [floor, row, last - column]).0
}

/// With each floor upside down.
pub fn flipped(case: &Case) -> Case {
    let last = case.board.height - 1;
    resample(case, Size::of(case), |[floor, row, column]| [floor, last - row, column]).0
}

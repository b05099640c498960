//! Maps that differ from a given one in a chosen way. They may be invalid.

use gridescape::{Feature, Message, Position, message};
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::Case;

use crate::suite::transform::{flipped, mirrored, resample, transposed};

/// The map's two mirror images and then its transpose, each with how it was made.
pub fn images(case: &Case) -> [(Case, Message); 3] {
    [
        (mirrored(case), message!("image-mirrored", "mirrored left to right")),
        (flipped(case), message!("image-flipped", "upside down")),
        (transposed(case), message!("image-transposed", "with rows and columns exchanged")),
    ]
}

pub fn with_start(spec: &Spec, mut case: Case, to: Position) -> Case {
    if let Some(from) = spec.start(&case).filter(|_| case.board.contains(to)) {
        let cell = case.board.index_of(to);
        case.board.cells.swap(from, cell);
        case.start = case.start.and(Some(to));
    }
    spec.mended(case)
}

/// With only every `step`th cell of `symbol`.
pub fn thinned(mut case: Case, symbol: u8, step: usize) -> Case {
    let cells = case.board.cells.iter_mut().filter(|cell| **cell == symbol).enumerate();
    cells.filter(|(number, _)| number % step > 0).for_each(|(_, cell)| *cell = 0);
    case
}

/// Its top left square, reflected in the diagonal. The pieces go on the diagonal.
pub fn symmetric(spec: &Spec, case: &Case) -> Case {
    let side = case.board.width.min(case.board.height);
    let fold = |[floor, row, column]: [usize; 3]| [floor, row.min(column), row.max(column)];
    let (mut square, _) = resample(case, Size::new(side, side, case.board.floors), fold);
    square.board.cells.iter_mut().filter(|it| spec.is_piece(**it)).for_each(|it| *it = 0);
    let pieces = case.board.cells.iter().filter(|&&it| spec.is_piece(it));
    for (&piece, at) in pieces.zip((0..side).step_by(2).chain((1..side).step_by(2)).rev()) {
        square.board[Position::new(at, at)] = piece;
    }
    square.start = square.start.map(|it| Position::new(it.row % side, it.row % side));
    square.goal = square.goal.map(|it| Position::new(it.column, it.column));
    spec.mended(square)
}

/// The cell from which a search of `case` is likely to begin.
pub fn origin(spec: &Spec, case: &Case) -> usize {
    let origin = spec.start(case).or_else(|| spec.cells_with(case, &Feature::Fire).next());
    origin.or_else(|| case.board.cells.iter().position(|&it| spec.is_open(it))).unwrap_or(0)
}

/// With walls on the plain cells that close a loop, but not on a shortest way to the goal.
pub fn without_loops(spec: &Spec, case: &Case) -> Option<Case> {
    let (board, mut tree) = (&case.board, case.clone());
    let origin = origin(spec, case);
    let steps = spec.steps(case, origin);
    let nearer = |&cell: &usize| {
        board.neighbors(cell).find(|&it| steps[it].is_some() && steps[it] < steps[cell])
    };
    let mut is_kept = Vec::from_iter(board.indices().map(|cell| cell == origin));
    let goals = board.indices().filter(|&cell| spec.is_piece(board[cell])).chain(spec.goal(case));
    for goal in goals {
        for cell in std::iter::successors(Some(goal), nearer) {
            if std::mem::replace(&mut is_kept[cell], true) {
                break;
            }
        }
    }
    let mut rest =
        Vec::from_iter(board.indices().filter(|&it| steps[it].is_some() && !is_kept[it]));
    rest.sort_by_key(|&cell| steps[cell]);
    for cell in rest {
        let ways_in = board.neighbors(cell).filter(|&it| is_kept[it]).count();
        is_kept[cell] = ways_in == 1 || !spec.is_plain(board[cell]);
        if !is_kept[cell] {
            tree.board[cell] = spec.blocker;
        }
    }
    Some(spec.mended(tree)).filter(|tree| tree != case)
}

/// With a wall on every plain cell, and the start among walls if it may be moved there.
pub fn walled_up(spec: &Spec, mut case: Case) -> Case {
    case.board.cells.iter_mut().filter(|it| spec.is_plain(**it)).for_each(|it| *it = spec.blocker);
    let board = &case.board;
    let is_wall = |cell: usize| board[cell] == spec.blocker;
    let is_shut_in = |cell: usize| board.neighbors(cell).all(is_wall);
    let has_room = spec.chooses_start() && spec.start(&case).is_some_and(|it| !is_shut_in(it));
    match board.indices().find(|&it| has_room && is_wall(it) && is_shut_in(it)) {
        Some(cell) => with_start(spec, case.clone(), board.position(cell)),
        None => spec.mended(case),
    }
}

//! Maps that differ a little from a given one. They may be invalid.

use gridescape::{Feature, Message, Position, message};
use gridescape_design::Random;
use gridescape_problems::{Case, Problem};

use crate::suite::{Kit, Mix, edit};

/// The map's mirror images, each with how it was made.
pub fn images(case: &Case) -> [(Case, Message); 3] {
    [
        (edit::mirrored(case), message!("image-mirrored", "mirrored left to right")),
        (edit::flipped(case), message!("image-flipped", "upside down")),
        (edit::transposed(case), message!("image-transposed", "with rows and columns exchanged")),
    ]
}

/// A few random changes, one of which may put the start at `start`.
pub fn any(kit: &Kit, case: &Case, start: Option<Position>, random: &mut Random) -> Case {
    let (mut case, mix) = (case.clone(), Mix::any(kit, random));
    for _ in 0..=random.below(3) {
        match (random.below(8), start) {
            (image @ 0..3, _) => {
                case = images(&case).into_iter().nth(image).expect("one of three").0
            }
            (3, Some(start)) => move_start(&kit.problem, &mut case, start),
            (4 | 5, _) => {
                let mut neighbors = edit::neighbors(kit, &case);
                if !neighbors.is_empty() {
                    case = neighbors.swap_remove(random.below(neighbors.len()));
                }
            }
            _ => mix.mutate(kit, random, &mut case),
        }
    }
    case
}

pub fn move_start(problem: &Problem, case: &mut Case, to: Position) {
    if to.row >= case.board.height || to.column >= case.board.width {
        return;
    }
    let is_start =
        |&entry: &u8| problem.legend[usize::from(entry)].tile.feature() == Some(&Feature::Start);
    if let Some(from) = case.board.cells.iter().position(is_start) {
        case.board.cells.swap(from, to.row * case.board.width + to.column);
    }
    case.start = case.start.and(Some(to));
}

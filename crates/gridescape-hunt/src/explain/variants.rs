//! Maps that differ a little from a given one. They may be invalid.

use gridescape::{Feature, Message, Position, message};
use gridescape_design::cases::{Mix, Random, Spec};
use gridescape_problems::Case;

use crate::suite::edit;
use crate::suite::transform::{flipped, mirrored, transposed};

/// The map's mirror images, each with how it was made.
pub fn images(case: &Case) -> [(Case, Message); 3] {
    [
        (mirrored(case), message!("image-mirrored", "mirrored left to right")),
        (flipped(case), message!("image-flipped", "upside down")),
        (transposed(case), message!("image-transposed", "with rows and columns exchanged")),
    ]
}

/// A few random changes, one of which may put the start at `start`.
pub fn any(spec: &Spec, case: &Case, start: Option<Position>, random: &mut Random) -> Case {
    let (mut case, mix) = (case.clone(), Mix::any(spec, random));
    for _ in 0..=random.below(3) {
        match (random.below(8), start) {
            (image @ 0..3, _) => case = [mirrored, flipped, transposed][image](&case),
            (3, Some(start)) => case = with_start(spec, case, start),
            (4 | 5, _) => {
                let mut neighbors = edit::neighbors(spec, &case);
                if !neighbors.is_empty() {
                    case = neighbors.swap_remove(random.below(neighbors.len()));
                }
            }
            _ => mix.mutate(spec, random, &mut case),
        }
    }
    case
}

pub fn with_start(spec: &Spec, mut case: Case, to: Position) -> Case {
    if to.row < case.board.height && to.column < case.board.width {
        let (from, cell) =
            (spec.cells_with(&case, &Feature::Start).next(), case.board.index_of(to));
        case.board.cells.swap(from.unwrap_or(cell), cell);
        case.start = case.start.and(Some(to));
    }
    case
}

//! Stepping stones: a chain of single cells that cannot be followed without one particular jump.
//!
//! Chance seldom makes a map on which a jump straight away from the goal is needed.

use std::collections::VecDeque;

use gridescape::{Direction, Offset};
use gridescape_design::Random;
use gridescape_problems::{Case, Purpose};

use crate::suite::grid::Size;
use crate::suite::kit::Kit;
use crate::suite::mix::Mix;

/// One chain leads from the start to where `jump` begins, and another from where it lands to the goal.
pub fn stepping_stones(kit: &Kit, random: &mut Random, size: Size, jump: Offset) -> Option<Case> {
    let mut case = Mix::any(kit, random).scatter(kit, random, size)?;
    let (start, goal) = (kit.start(&case)?, kit.goal(&case)?);
    let takeoff = random.below(size.area());
    let landing = moved(&case, takeoff, jump)?;
    let steps = Direction::ALL.map(Direction::delta).into_iter().filter(|_| kit.walks());
    let mut moves = Vec::from_iter(kit.rules().jumps.iter().map(|jump| jump.to));
    moves.extend(steps.map(|(down, right)| Offset::new(down as i32, right as i32)));

    let leads_to = |from, to| moves.iter().any(|&it| moved(&case, from, it) == Some(to));
    let before = chain(&case, &moves, [start, takeoff], |cell| {
        !leads_to(cell, goal) && (cell == takeoff || !leads_to(cell, landing))
    })?;
    let after = chain(&case, &moves, [landing, goal], |cell| {
        !before.iter().any(|&stone| leads_to(stone, cell))
    })?;
    for (cell, symbol) in
        case.board.cells.iter_mut().enumerate().filter(|(_, it)| !kit.is_piece(**it))
    {
        let is_stone = before.contains(&cell) || after.contains(&cell);
        *symbol = if is_stone { kit.cheapest_ground() } else { kit.blocker };
    }
    kit.mend(&mut case);
    Some(kit.with_number(&case, Purpose::Charges, u64::MAX))
}

fn moved(case: &Case, cell: usize, by: Offset) -> Option<usize> {
    let row = (cell / case.board.width).checked_add_signed(by.down as isize)?;
    let column = (cell % case.board.width).checked_add_signed(by.right as isize)?;
    Some(row * case.board.width + column)
        .filter(|&to| column < case.board.width && to < case.board.cells.len())
}

/// The cells of a shortest way between two, with all but the first among those that are free.
fn chain(
    case: &Case,
    moves: &[Offset],
    [from, to]: [usize; 2],
    is_free: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let mut previous = vec![None; case.board.cells.len()];
    let mut queue = VecDeque::from([from]);
    while queue.front() != Some(&to) {
        let cell = queue.pop_front()?;
        for next in moves.iter().filter_map(|&by| moved(case, cell, by)) {
            if next != from && previous[next].is_none() && is_free(next) {
                previous[next] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Some(std::iter::successors(Some(to), |&cell| previous[cell]).collect())
}

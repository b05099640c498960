//! Stepping stones: a chain of single cells that cannot be followed without one particular jump.
//!
//! Chance seldom makes a map on which a jump straight away from the goal is needed.

use gridescape::{Direction, Offset, Position};
use gridescape_design::cases::{Mix, Random, Size, Spec};
use gridescape_problems::{Case, Purpose};

use super::pattern::path;

/// One chain leads from the start to where `jump` begins, and another from where it lands to the goal.
pub fn stepping_stones(spec: &Spec, random: &mut Random, size: Size, jump: Offset) -> Option<Case> {
    let mut case = Mix::any(spec, random).scatter(spec, random, size)?;
    let (start, goal) = (spec.start(&case)?, spec.goal(&case)?);
    let takeoff = random.below(size.area());
    let landing = moved(&case, takeoff, jump)?;
    let steps = Direction::ALL.map(Direction::delta).into_iter().filter(|_| spec.walks());
    let mut moves = Vec::from_iter(spec.rules().jumps.iter().map(|jump| jump.to));
    moves.extend(steps.map(|(down, right)| Offset::new(down as i32, right as i32)));

    let leads_to = |from, to| moves.iter().any(|&it| moved(&case, from, it) == Some(to));
    let chain = |ends, suits: &dyn Fn(usize) -> bool| {
        let (case, moves) = (&case, &moves);
        let onward = |cell| moves.iter().filter_map(move |&by| moved(case, cell, by));
        path(case, ends, |cell| onward(cell).filter(|&next| suits(next)), |_| false)
    };
    let is_aloof = |it| !leads_to(it, goal) && (it == takeoff || !leads_to(it, landing));
    let before = chain([start, takeoff], &is_aloof)?;
    let after = chain([landing, goal], &|cell| !before.iter().any(|&it| leads_to(it, cell)))?;
    for (cell, symbol) in (0..).zip(&mut case.board.cells).filter(|(_, it)| !spec.is_piece(**it)) {
        let is_stone = before.contains(&cell) || after.contains(&cell);
        *symbol = if is_stone { spec.cheapest_ground() } else { spec.blocker };
    }
    Some(spec.with_number(case, Purpose::Charges, u64::MAX))
}

fn moved(case: &Case, cell: usize, by: Offset) -> Option<usize> {
    let row = (cell / case.board.width).checked_add_signed(by.down as isize)?;
    let column = (cell % case.board.width).checked_add_signed(by.right as isize)?;
    let to = Position::new(row, column);
    case.board.contains(to).then(|| case.board.index_of(to))
}

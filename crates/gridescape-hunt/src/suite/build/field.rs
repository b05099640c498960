//! Open fields, rubble and mazes.

use gridescape::{Feature, Position};
use gridescape_design::cases::{Mix, Random, Size, Spec, mix};
use gridescape_problems::{Case, Place, Promise, Purpose};

use super::furnish::{furnish, furnish_from, is_free, times_from};
use super::{pattern, race};
use crate::suite::transform::transposed;

/// Nothing in the way, so the search has the most states and the most equal routes.
pub fn open(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::fill(spec, random, size, |_| 0);
    let has_doors = spec.locks.len() > 1 && spec.chooses_start();
    if !has_doors || behind_every_door(spec, random, &mut case).is_none() {
        let goal = furnish(spec, random, &mut case)?;
        goal.and_then(|goal| race::light(spec, random, &mut case, goal, 1));
    }
    Some(case)
}

/// Every cell is as dear as it can be, or must be broken through.
pub fn solid(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let symbol = if spec.is_weighted() { spec.dearest_ground() } else { spec.blocker };
    spec.with_ends(mix::filled(spec, random, size, symbol), 0, size.area() - 1)
}

/// No escape, which is known only once nearly every state has been searched.
pub fn sealed(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mut case =
        if spec.slides() { rubble(spec, random, size)? } else { open(spec, random, size)? };
    let item = case.board.indices().find(|&cell| spec.is_item(case.board[cell]));
    // A key that opens the walls must be shut in along with the goal.
    let is_lever = item.is_some_and(|cell| spec.carries(case.board[cell], &Feature::Lever));
    let goal = spec.goal(&case).filter(|_| !is_lever);
    let key = item.filter(|_| goal.is_none() || spec.tile(spec.blocker).is_ground());
    let centers = [goal, key].map(|cell| cell.map(|cell| case.board.position(cell)));
    let breaks = spec.level(&case).ok()?.rules().charges as usize;
    let thickness = spec.stride() + if spec.has(&Feature::Barrier) { breaks } else { 0 };
    let mut approaches = Vec::from_iter(goal.iter().flat_map(|&cell| case.board.neighbors(cell)));
    approaches.extend(case.board.indices().filter(|&cell| {
        let Position { row, column } = case.board.position(cell);
        let is_near =
            |it: &Position| row.abs_diff(it.row).max(column.abs_diff(it.column)) <= thickness;
        centers.iter().flatten().any(is_near) || spec.ends_at_edge() && case.board.is_border(cell)
    }));
    approaches.retain(|&cell| spec.has_room(&case, cell, spec.blocker));
    approaches.into_iter().for_each(|cell| case.board[cell] = spec.blocker);
    let is_spare_fire = |it: u8| spec.carries(it, &Feature::Fire) && spec.count(it).0 == 0;
    case.board.cells.iter_mut().filter(|it| is_spare_fire(**it)).for_each(|it| *it = 0);
    Some(case)
}

/// One slide over the dearest ice, from one end of the longer side to the other.
pub fn crossing(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    if size.height > size.width {
        return crossing(spec, random, size.transposed()).map(|case| transposed(&case));
    }
    let case = mix::filled(spec, random, size, spec.dearest_ground());
    let first = random.below(size.height) * size.width;
    let last = first + size.width - 1;
    let (from, to) = random.one_of([(first, last), (last, first)]);
    spec.with_ends(case, from, to)
}

/// Scattered walls, with the goal as far from the start as they allow.
pub fn rubble(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let blockers = random.within(match spec.stride() {
        _ if spec.slides() => 12..=30,
        _ if spec.has(&Feature::Barrier) || spec.is_plain(spec.blocker) => 30..=55,
        1 => 15..=33,
        _ => 35..=60,
    });
    let extras = match spec.turns_matter() && spec.slides() {
        true => 20,
        false => random.one_of([0, 1, 3, 12]) * usize::from(!spec.burns()),
    };
    let mix = Mix::new(spec, random, blockers, extras);
    let case = pattern::fill(spec, random, size, |random| mix.draw(random));
    furnish_anywhere(spec, random, case)
}

/// Scattered walls, and as many charges as the judge allows.
pub fn lavish(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    Some(spec.with_number(rubble(spec, random, size)?, Purpose::Charges, u64::MAX))
}

/// Winding passages, with a few walls knocked through so that there are longer ways round.
pub fn maze(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mix = Mix::new(spec, random, 0, if spec.locks.is_empty() { 0 } else { 6 });
    let case = pattern::lay(spec, random, size, |random, it| pattern::maze(spec, random, &mix, it));
    furnish_anywhere(spec, random, case)
}

/// Passages that fork again and again, so that a great many cells are equally far from the start.
pub fn wide_front(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::lay(spec, random, size, |_, plane| pattern::h_tree(spec, plane));
    furnish(spec, random, &mut case)?;
    Some(case)
}

/// The dearest ice, crossed along every row and again along every column, with a rock for each
/// turn. The laps change from flat to upright, so that none runs into the rocks of another.
pub fn laps(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = mix::filled(spec, random, size, spec.dearest_ground());
    let (mut top, mut bottom) = (1, size.height.checked_sub(2)?);
    let (mut left, mut right) = ((size.width - 1) / 2, size.width / 2 + 1);
    let start = top * size.width + left;
    while top < bottom && left > 1 && right + 1 < size.width {
        let rocks = [(top, right + 1), (bottom + 1, right), (bottom, left - 2), (top, left - 1)];
        rocks.iter().for_each(|(row, column)| case.board[row * size.width + column] = spec.blocker);
        (top, bottom, left, right) = (top + 1, bottom - 1, left - 1, right + 1);
    }
    furnish_from(spec, random, &mut case, start)?;
    Some(case)
}

/// Scatters one key of each colour, and lines up their doors before the last corner.
fn behind_every_door(spec: &Spec, random: &mut Random, case: &mut Case) -> Option<()> {
    let Size { width, height, .. } = Size::of(case);
    let doors = spec.locks.iter().take(width.checked_sub(2)?.min(mix::MOST_COLORS));
    let locks: Vec<_> = doors.map(|&(key, door)| Some((key, door?))).collect::<Option<_>>()?;
    let is_walled = spec.ends_at_edge() || spec.keeps(Promise::WalledBorder);
    (height > 1 && !is_walled && spec.goal != Place::Fixed).then_some(())?;
    let corner = height * width - 1;
    spec.put_start(case, 0)?;
    spec.put_goal(case, corner);
    case.board[corner - width] = spec.blocker;
    for (&(_, door), cell) in locks.iter().zip((0..corner).rev()) {
        (case.board[cell - width], case.board[cell]) = (spec.blocker, door);
    }
    for (key, _) in locks {
        let rooms =
            case.board.find_all(0).filter(|&it| it < corner && spec.has_room(case, it, key));
        let cell = random.among(rooms)?;
        case.board[cell] = key;
    }
    Some(())
}

/// Adds a start that is not shut in, distant goals, and often a fire that makes it a close race.
fn furnish_anywhere(spec: &Spec, random: &mut Random, mut case: Case) -> Option<Case> {
    let free = Vec::from_iter(case.board.indices().filter(|&cell| is_free(spec, &case, cell)));
    let mut best = (0, *free.first()?);
    for _ in 0..8 * usize::from(spec.chooses_start()) {
        let start = random.pick(&free)?;
        best = best.max((times_from(spec, &case, start)?.iter().flatten().count(), start));
        if best.0 > free.len() / 8 {
            break;
        }
    }
    let goal = furnish_from(spec, random, &mut case, best.1)?;
    if random.chance(80) {
        let lead = random.one_of([0, 1, 1, 1, 2]);
        goal.and_then(|goal| race::light(spec, random, &mut case, goal, lead));
    }
    Some(case)
}

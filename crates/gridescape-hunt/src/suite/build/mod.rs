//! Maps made by construction, which works at any size: lay a pattern, then place the goals far off.

mod corridor;
mod furnish;
mod pattern;
mod race;
mod stones;

pub use corridor::{chase, longest};
use furnish::{furnish, furnish_anywhere};
use gridescape::Feature;
use gridescape_design::Random;
use gridescape_problems::{Case, Place, Promise, Purpose};
pub use race::{fuse, inferno, needle, pincer};
pub use stones::stepping_stones;

use super::grid::{self, Grid, Size};
use super::kit::Kit;
use super::mix::{self, Mix};

/// Nothing in the way, so the search has the most states and the most equal routes.
pub fn open(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::fill(kit, random, size, |_| 0);
    if kit.locks.len() > 1
        && kit.chooses_start()
        && behind_every_door(kit, random, &mut case).is_some()
    {
        return Some(case);
    }
    let goal = furnish(kit, random, &mut case)?;
    race::maybe(kit, random, &mut case, goal, 1);
    Some(case)
}

/// Every cell is as dear as it can be, or must be broken through.
pub fn solid(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let symbol = if kit.is_weighted() { kit.dearest_ground() } else { kit.blocker };
    let mut case = mix::blank(kit, random, size);
    case.board.cells.fill(symbol);
    kit.put_start(&mut case, 0)?;
    furnish::put_goal(kit, &mut case, size.area() - 1);
    kit.mend(&mut case);
    Some(case)
}

/// No escape, which is known only once nearly every state has been searched.
pub fn sealed(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = if kit.slides() { rubble(kit, random, size)? } else { open(kit, random, size)? };
    let is_item = |&cell: &usize| {
        matches!(kit.feature(case.board.cells[cell]), Some(Feature::Lever | Feature::Key(_)))
    };
    let item = (0..size.area()).find(is_item);
    // A key that opens the walls must be shut in along with the goal.
    let is_lever =
        item.is_some_and(|cell| kit.feature(case.board.cells[cell]) == Some(&Feature::Lever));
    let goal = kit.goal(&case).filter(|_| !is_lever);
    let key = item.filter(|_| goal.is_none() || kit.tile(kit.blocker).is_ground());
    let centers = [goal, key].map(|cell| cell.map(|cell| case.board.position(cell)));
    let breaks = kit.problem.level(&case).ok()?.rules().charges as usize;
    let thickness = kit.stride() + if kit.has(&Feature::Barrier) { breaks } else { 0 };
    let mut approaches: Vec<usize> =
        goal.iter().flat_map(|&cell| case.board.neighbors(cell)).collect();
    approaches.extend((0..size.area()).filter(|&cell| {
        let at = case.board.position(cell);
        let is_near = |center: &gridescape::Position| {
            at.row.abs_diff(center.row).max(at.column.abs_diff(center.column)) <= thickness
        };
        centers.iter().flatten().any(is_near) || kit.ends_at_edge() && case.board.is_border(cell)
    }));
    approaches.retain(|&cell| kit.has_room(&case, cell, kit.blocker));
    approaches.into_iter().for_each(|cell| case.board.cells[cell] = kit.blocker);
    let fires: Vec<usize> = kit
        .cells_with(&case, &Feature::Fire)
        .filter(|&it| kit.count(case.board.cells[it]).0 == 0)
        .collect();
    fires.into_iter().for_each(|cell| case.board.cells[cell] = 0);
    Some(case)
}

/// One slide over the dearest ice, from one end of the longer side to the other.
pub fn crossing(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    if size.height > size.width {
        return crossing(kit, random, size.transposed()).map(|case| grid::transposed(&case));
    }
    let mut case = mix::blank(kit, random, size);
    case.board.cells.fill(kit.dearest_ground());
    let first = random.below(size.height) * size.width;
    let (from, to) =
        random.one_of([(first, first + size.width - 1), (first + size.width - 1, first)]);
    kit.put_start(&mut case, from)?;
    furnish::put_goal(kit, &mut case, to);
    kit.mend(&mut case);
    Some(case)
}

/// Scattered walls, with the goal as far from the start as they allow.
pub fn rubble(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let blockers = random.within(match kit.stride() {
        _ if kit.slides() => 12..=30,
        _ if kit.has(&Feature::Barrier) || kit.is_plain(kit.blocker) => 30..=55,
        1 => 15..=33,
        _ => 35..=60,
    });
    let extras = match kit.turns_matter() && kit.slides() {
        true => 20,
        false => random.one_of([0, 1, 3, 12]) * usize::from(!kit.burns()),
    };
    let mix = Mix::new(kit, random, blockers, extras);
    let case = pattern::fill(kit, random, size, |random| mix.draw(random));
    furnish_anywhere(kit, random, case)
}

/// Scattered walls, and as many charges as the judge allows.
pub fn lavish(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    Some(kit.with_number(&rubble(kit, random, size)?, Purpose::Charges, u64::MAX))
}

/// Winding passages, with a few walls knocked through so that there are longer ways round.
pub fn maze(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mix = Mix::new(kit, random, 0, if kit.locks.is_empty() { 0 } else { 6 });
    let case =
        pattern::lay(kit, random, size, |random, plane| pattern::maze(kit, random, &mix, plane));
    furnish_anywhere(kit, random, case)
}

/// Passages that fork again and again, so that a great many cells are equally far from the start.
pub fn wide_front(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::lay(kit, random, size, |_, plane| pattern::h_tree(kit, plane));
    furnish(kit, random, &mut case)?;
    Some(case)
}

/// The dearest ice, crossed along every row and again along every column, with a rock for each
/// turn. The laps change from flat to upright, so that none runs into the rocks of another.
pub fn laps(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = mix::blank(kit, random, size);
    case.board.cells.fill(kit.dearest_ground());
    let (mut top, mut bottom) = (1, size.height.checked_sub(2)?);
    let (mut left, mut right) = ((size.width - 1) / 2, size.width / 2 + 1);
    let start = top * size.width + left;
    while top < bottom && left > 1 && right + 1 < size.width {
        for (row, column) in
            [(top, right + 1), (bottom + 1, right), (bottom, left - 2), (top, left - 1)]
        {
            case.set(row, column, kit.blocker);
        }
        (top, bottom, left, right) = (top + 1, bottom - 1, left - 1, right + 1);
    }
    furnish::furnish_from(kit, random, &mut case, start)?;
    Some(case)
}

/// Scatters one key of each colour, and lines up their doors before the last corner.
fn behind_every_door(kit: &Kit, random: &mut Random, case: &mut Case) -> Option<()> {
    let doors = kit.locks.iter().take(case.board.width.checked_sub(2)?.min(mix::MOST_COLORS));
    let locks: Vec<(u8, u8)> =
        doors.map(|&(key, door)| Some((key, door?))).collect::<Option<_>>()?;
    let (above, last) = (case.board.height.checked_sub(2)?, case.board.height - 1);
    if kit.ends_at_edge() || kit.keeps(Promise::WalledBorder) || kit.problem.goal == Place::Fixed {
        return None;
    }
    let corner = case.board.height * case.board.width - 1;
    kit.put_start(case, 0)?;
    furnish::put_goal(kit, case, corner);
    case.set(above, case.board.width - 1, kit.blocker);
    for (&(_, door), column) in locks.iter().zip((0..case.board.width - 1).rev()) {
        case.set(above, column, kit.blocker);
        case.set(last, column, door);
    }
    for (key, _) in locks {
        let cell = random.pick(&Vec::from_iter(
            case.all(0).filter(|&it| it < corner && kit.has_room(case, it, key)),
        ))?;
        case.board.cells[cell] = key;
    }
    Some(())
}

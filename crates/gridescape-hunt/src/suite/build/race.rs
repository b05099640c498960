//! Maps on which a fire decides.

use gridescape::Feature;
use gridescape_design::Random;
use gridescape_problems::{Case, Place};

use super::furnish::{self, furnish, is_free};
use super::pattern::{self, carve, is_on_snake};
use crate::suite::grid::{Grid, Size};
use crate::suite::kit::Kit;
use crate::suite::mix;

/// Half of the map burns from the start, and the runner is a second ahead of it.
pub fn inferno(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let (mut case, fire) = (pattern::fill(kit, random, size, |_| 0), kit.find(&Feature::Fire)?);
    let goal = furnish(kit, random, &mut case)??;
    let half = size.area() / 2 / size.width * size.width;
    let last_fire = case.board.cells[..half].iter().rposition(|&symbol| symbol != kit.blocker)?;
    case.board.cells[..half].iter_mut().filter(|it| **it != kit.blocker).for_each(|it| *it = fire);
    let steps = case.flood(goal, |symbol| kit.is_open(symbol));
    let start = pick_at(kit, random, &case, &steps, steps[last_fire]?.checked_sub(1)?)?;
    kit.put_start(&mut case, start)?;
    Some(case)
}

/// Nearly all of the map burns behind walls, and one fire in the middle of the reading order ties
/// with the runner. A queue that is too short for all the sources loses that one.
pub fn needle(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let fire = kit.find(&Feature::Fire)?;
    let mut case = pattern::lay(kit, random, size, |_, plane| {
        let middle = plane.board.height / 2;
        carve(plane, 0, |row, _| row.abs_diff(middle) < 2);
        carve(plane, fire, |row, _| row.abs_diff(middle) > 2);
    });
    // Out of the corner, the start has other cells as far from the goal as itself.
    let start = case.all(0).nth(1)?;
    let goal = furnish::furnish_from(kit, random, &mut case, start)??;
    light(kit, random, &mut case, goal, 0)?;
    Some(case)
}

/// The runner's way is along two sides. The fire winds through all the rest to reach the start, so
/// the wait is as long as it can be.
pub fn fuse(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::lay(kit, random, size, |_, plane| {
        let Size { width, height, .. } = Size::of(plane);
        carve(plane, 0, |row, column| match column.checked_sub(2) {
            Some(column) if row + 2 < height => is_on_snake(width - 2, 2, row, column),
            _ => column == 0 || row == 0 || row + 1 == height,
        });
    });
    let first = case.all(0).next()?;
    let mut steps = case.flood(first, |symbol| kit.is_open(symbol));
    let lane = case.all(0).last()? / size.width * size.width;
    steps[lane..].fill(None);
    let source = furnish::farthest(kit, &case, &steps)?;
    case.board.cells[source] = kit.find(&Feature::Fire)?;
    kit.put_start(&mut case, first)?;
    let goal = case.all(0).last()?;
    furnish::put_goal(kit, &mut case, goal);
    Some(case)
}

/// As [`light`], if the problem has a fire and the map has room for it.
pub fn maybe(kit: &Kit, random: &mut Random, case: &mut Case, goal: Option<usize>, lead: u64) {
    _ = goal.and_then(|goal| light(kit, random, case, goal, lead));
}

/// Lights a fire that is `lead` steps farther from `goal` than the start is, moving the start if
/// no cell is that far.
pub fn light(
    kit: &Kit,
    random: &mut Random,
    case: &mut Case,
    goal: usize,
    lead: u64,
) -> Option<()> {
    let (fire, start) = (kit.find(&Feature::Fire)?, kit.start(case)?);
    let steps = case.flood(goal, |symbol| kit.is_open(symbol));
    let source = match pick_at(kit, random, case, &steps, steps[start]? + lead) {
        Some(source) => source,
        None if kit.problem.start == Place::Fixed => furnish::farthest(kit, case, &steps)?,
        None => {
            let nearer =
                pick_at(kit, random, case, &steps, steps[start]?.checked_sub(lead.max(1))?)?;
            kit.put_start(case, nearer)?;
            start
        }
    };
    case.board.cells[source] = fire;
    Some(())
}

/// Any free cell that is so many steps away.
fn pick_at(
    kit: &Kit,
    random: &mut Random,
    case: &Case,
    steps: &[Option<u64>],
    wanted: u64,
) -> Option<usize> {
    let is_there = |&cell: &usize| {
        steps[cell] == Some(wanted) && is_free(kit, case, cell) && kit.has_room(case, cell, 0)
    };
    random.pick(&Vec::from_iter((0..steps.len()).filter(is_there)))
}

/// The runner goes round by the left and the bottom, and the fire winds through the rest. They
/// meet only at the goal, in the same second.
pub fn pincer(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let Size { width, height, .. } = size;
    let (mut case, corner) = (mix::blank(kit, random, size), width * height - 1);
    for row in 0..height - 1 {
        let from_below = height - 2 - row;
        let gap = if from_below % 4 == 0 { width - 1 } else { 2 };
        let is_wall = |&column: &usize| column == 1 || from_below % 2 == 0 && column != gap;
        (1..width).filter(is_wall).for_each(|column| case.set(row, column, kit.blocker));
    }
    let steps = case.flood(corner, |symbol| kit.is_open(symbol));
    let source = (1..corner).find(|&cell| steps[cell] == steps[0])?;
    case.board.cells[source] = kit.find(&Feature::Fire)?;
    kit.put_start(&mut case, 0)?;
    furnish::put_goal(kit, &mut case, corner);
    kit.mend(&mut case);
    Some(case)
}

//! Maps on which a fire decides.

use gridescape::Feature;
use gridescape_design::cases::{Random, Size, Spec, mix};
use gridescape_problems::{Case, Place};

use super::furnish::{farthest, furnish, furnish_from, is_free};
use super::pattern::{self, carve, is_on_snake};

/// Half of the map burns from the start, and the runner is a second ahead of it.
pub fn inferno(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let (mut case, fire) = (pattern::fill(spec, random, size, |_| 0), spec.find(&Feature::Fire)?);
    let goal = furnish(spec, random, &mut case)??;
    let half = size.area() / 2 / size.width * size.width;
    let last_fire = case.board.cells[..half].iter().rposition(|&symbol| symbol != spec.blocker)?;
    let burning = case.board.cells[..half].iter_mut().filter(|it| **it != spec.blocker);
    burning.for_each(|it| *it = fire);
    let steps = spec.steps(&case, goal);
    let start = pick_at(spec, random, &case, &steps, steps[last_fire]?.checked_sub(1)?)?;
    spec.put_start(&mut case, start)?;
    Some(case)
}

/// Nearly all of the map burns behind walls, and one fire in the middle of the reading order ties
/// with the runner. A queue that is too short for all the sources loses that one.
pub fn needle(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let fire = spec.find(&Feature::Fire)?;
    let mut case = pattern::lay(spec, random, size, |_, plane| {
        let middle = plane.height / 2;
        carve(plane, 0, |row, _| row.abs_diff(middle) < 2);
        carve(plane, fire, |row, _| row.abs_diff(middle) > 2);
    });
    // Out of the corner, the start has other cells as far from the goal as itself.
    let start = case.board.find_all(0).nth(1)?;
    let goal = furnish_from(spec, random, &mut case, start)??;
    light(spec, random, &mut case, goal, 0)?;
    Some(case)
}

/// The runner's way is along two sides. The fire winds through all the rest to reach the start, so
/// the wait is as long as it can be.
pub fn fuse(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let mut case = pattern::lay(spec, random, size, |_, plane| {
        let (width, height) = (plane.width, plane.height);
        carve(plane, 0, |row, column| match column.checked_sub(2) {
            Some(column) if row + 2 < height => is_on_snake(width - 2, 2, row, column),
            _ => column == 0 || row == 0 || row + 1 == height,
        });
    });
    let first = case.board.find_all(0).next()?;
    let mut steps = spec.steps(&case, first);
    let lane = case.board.find_all(0).last()? / size.width * size.width;
    steps[lane..].fill(None);
    let source = farthest(spec, &case, &steps)?;
    case.board[source] = spec.find(&Feature::Fire)?;
    spec.put_start(&mut case, first)?;
    let goal = case.board.find_all(0).last()?;
    spec.put_goal(&mut case, goal);
    Some(case)
}

/// Lights a fire that is `lead` steps farther from `goal` than the start is, moving the start if
/// no cell is that far.
pub fn light(
    spec: &Spec,
    random: &mut Random,
    case: &mut Case,
    goal: usize,
    lead: u64,
) -> Option<()> {
    let (fire, start) = (spec.find(&Feature::Fire)?, spec.start(case)?);
    let steps = spec.steps(case, goal);
    let source = match pick_at(spec, random, case, &steps, steps[start]? + lead) {
        Some(source) => source,
        None if spec.start == Place::Fixed => farthest(spec, case, &steps)?,
        None => {
            let nearer = steps[start]?.checked_sub(lead.max(1))?;
            let nearer = pick_at(spec, random, case, &steps, nearer)?;
            spec.put_start(case, nearer)?;
            start
        }
    };
    case.board[source] = fire;
    Some(())
}

/// Any free cell that is so many steps away.
fn pick_at(
    spec: &Spec,
    random: &mut Random,
    case: &Case,
    steps: &[Option<u64>],
    wanted: u64,
) -> Option<usize> {
    let is_vacant = |cell| is_free(spec, case, cell) && spec.has_room(case, cell, 0);
    random.among(case.board.indices().filter(|&it| steps[it] == Some(wanted) && is_vacant(it)))
}

/// The runner goes round by the left and the bottom, and the fire winds through the rest. They
/// meet only at the goal, in the same second.
pub fn pincer(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let Size { width, height, .. } = size;
    let (mut case, corner) = (mix::filled(spec, random, size, 0), width * height - 1);
    for row in 0..height - 1 {
        let from_below = height - 2 - row;
        let gap = if from_below % 4 == 0 { width - 1 } else { 2 };
        let is_wall = |&column: &usize| column == 1 || from_below % 2 == 0 && column != gap;
        (1..width).filter(is_wall).for_each(|it| case.board[row * width + it] = spec.blocker);
    }
    let steps = spec.steps(&case, corner);
    let source = (1..corner).find(|&cell| steps[cell] == steps[0])?;
    case.board[source] = spec.find(&Feature::Fire)?;
    spec.with_ends(case, 0, corner)
}

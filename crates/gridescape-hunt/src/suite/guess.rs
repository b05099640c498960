//! Maps whose answer is exactly a number that a program may take for its "infinity".
//!
//! A long route shows an infinity that is too small, unless the program only tests for it at the end.

use gridescape::Solver;
use gridescape_design::Random;
use gridescape_problems::{Case, Measure, Purpose};

use super::edit::Edit;
use super::grid::{Grid, Size};
use super::kit::Kit;
use super::mix::Mix;
use super::solved::Answer;
use super::{build, mix};
use crate::evidence::MOST_SMALL_CELLS;

/// A map is given up after so many changes in a row that bring its answer no nearer.
const PATIENCE: usize = 150;

/// A guess at more than any answer, given the size of the map.
pub type Guess = fn(&Kit, Size) -> usize;

/// A map within `size` whose answer is `guess` and `plus` more. It takes the first map of a growing
/// series whose answer is no less, and keeps each change that brings the answer nearer.
pub fn hit(kit: &Kit, random: &mut Random, size: Size, guess: Guess, plus: usize) -> Option<Case> {
    let patience =
        Some(PATIENCE / kit.weight()).filter(|&it| it > 0 && size.area() <= MOST_SMALL_CELLS)?;
    let mut solver = Solver::new();
    let mut excess = |case: Case| {
        kit.problem.check(&case).ok()?;
        let level = kit.problem.level(&case).ok()?;
        let Answer::Time(Some(time)) = Answer::of(kit, &mut solver, &level, &level)? else {
            return None;
        };
        let total = u32::try_from(kit.problem.total(&level, time)).ok()?;
        Some(((total as usize).checked_sub(guess(kit, Size::of(&case)) + plus)?, case))
    };
    let make = match () {
        () if kit.measures(Measure::Slack) => build::fuse,
        () if kit.is_weighted() && kit.is_plain(kit.blocker) => build::solid,
        () if kit.has_obstacles() => build::longest,
        () => build::open,
    };
    let (mix, longest) = (Mix::new(kit, random, 0, 0), size.width.max(size.height));
    // Between two corners, the sides decide whether the answer is odd or even.
    for fewer_rows in [0, 1, 0, 1] {
        let sides =
            std::iter::successors(Some(random.within(3..=9)), |side| Some(side + 1 + side / 4));
        let mut series = sides.take_while(|&side| side < longest).chain([longest]);
        let (mut over, mut best) = series.find_map(|side| {
            let (width, height) = (side.min(size.width), side.min(size.height) - fewer_rows);
            let case = make(kit, random, kit.fit(Size { width, height, ..size }))?;
            excess(kit.with_number(&mix::keep_counts(kit, random, case), Purpose::Charges, 0))
        })?;
        while over > 0 {
            let changes = (0..patience).filter_map(|_| change(kit, random, &mix, &best, over));
            let Some(nearer) = changes.filter_map(&mut excess).find(|it| it.0 < over) else {
                break;
            };
            (over, best) = nearer;
        }
        if over == 0 {
            return Some(best);
        }
    }
    None
}

/// With a line less, its start up to `over` steps on, or any small change.
fn change(kit: &Kit, random: &mut Random, mix: &Mix, case: &Case, over: usize) -> Option<Case> {
    let (mut changed, is_square) = (case.clone(), kit.problem.limits.is_square);
    match random.below(8) {
        roll @ 0..2 if case.board.width.min(case.board.height) > 1 => {
            let mut line = |side, is_cut| {
                let at = random.below(side);
                at..at + usize::from(is_cut || is_square)
            };
            let lines =
                [0..0, line(case.board.height, roll == 0), line(case.board.width, roll == 1)];
            return Some(Edit::Cut(lines).apply(kit, case));
        }
        2..5 if kit.chooses_start() => {
            let start = kit.start(case)?;
            let steps = case.flood(start, |symbol| kit.is_open(symbol));
            let wanted = Some(1 + (random.below(over + kit.stride()) >> random.below(4)) as u64);
            let is_there = |&cell: &usize| steps[cell] == wanted && kit.has_room(case, cell, 0);
            let cell = random.pick(&Vec::from_iter((0..steps.len()).filter(is_there)))?;
            changed.board.cells.swap(start, cell);
            changed.start = case.start.and(Some(case.board.position(cell)));
        }
        5 | 6 if kit.is_weighted() => {
            let first = random.below(case.board.cells.len());
            let cell =
                (first..case.board.cells.len()).find(|&it| kit.is_plain(case.board.cells[it]))?;
            changed.board.cells[cell] = random.pick(&kit.grounds)?;
        }
        _ => mix.mutate(kit, random, &mut changed),
    }
    Some(changed)
}

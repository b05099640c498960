//! Maps whose answer is exactly a number that a program may take for its "infinity".
//!
//! A long route shows an infinity that is too small, unless the program only tests for it at the end.

use gridescape::Solver;
use gridescape_design::cases::{Mix, Random, Size, Spec, mix};
use gridescape_problems::{Case, Measure, Purpose};

use super::build;
use super::edit::Edit;
use crate::solved::{MOST_SMALL_CELLS, Measured};

/// A map is given up after so many changes in a row that bring its answer no nearer.
const PATIENCE: usize = 150;

/// A guess at more than any answer, given the size of the map.
pub type Guess = fn(&Spec, Size) -> usize;

pub const WIDTH: Guess = |_, size| size.width;
pub const HEIGHT: Guess = |_, size| size.height;
pub const BOTH_SIDES: Guess = |_, size| size.width + size.height;

/// A map within `size` whose answer is `guess` and `plus` more. It takes the first map of a growing
/// series whose answer is no less, and keeps each change that brings the answer nearer.
pub fn hit(
    spec: &Spec,
    random: &mut Random,
    size: Size,
    guess: Guess,
    plus: usize,
) -> Option<Case> {
    let patience =
        Some(PATIENCE / spec.weight()).filter(|&it| it > 0 && size.area() <= MOST_SMALL_CELLS)?;
    let mut solver = Solver::new();
    let mut excess = |case: Case| {
        spec.check(&case).ok()?;
        let level = spec.level(&case).ok()?;
        let Measured::Time(Some(time)) = Measured::of(spec, &mut solver, &level, &level)? else {
            return None;
        };
        let total = u32::try_from(spec.total(&level, time)).ok()?;
        Some(((total as usize).checked_sub(guess(spec, Size::of(&case)) + plus)?, case))
    };
    let make = match () {
        () if spec.measures(Measure::Slack) => build::fuse,
        () if spec.is_weighted() && spec.is_plain(spec.blocker) => build::solid,
        () if spec.has_obstacles() => build::longest,
        () => build::open,
    };
    let (mix, longest) = (Mix::new(spec, random, 0, 0), size.width.max(size.height));
    // Between two corners, the sides decide whether the answer is odd or even.
    for fewer_rows in [0, 1, 0, 1] {
        let sides =
            std::iter::successors(Some(random.within(3..=9)), |side| Some(side + 1 + side / 4));
        let mut series = sides.take_while(|&side| side < longest).chain([longest]);
        let (mut over, mut best) = series.find_map(|side| {
            let (width, height) = (side.min(size.width), side.min(size.height) - fewer_rows);
            let case = make(spec, random, spec.fit(width, height, size.floors))?;
            excess(spec.with_number(mix::keep_counts(spec, random, case), Purpose::Charges, 0))
        })?;
        while over > 0 {
            let changes = (0..patience).filter_map(|_| change(spec, random, &mix, &best, over));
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
fn change(spec: &Spec, random: &mut Random, mix: &Mix, case: &Case, over: usize) -> Option<Case> {
    let (mut changed, Size { width, height, .. }) = (case.clone(), Size::of(case));
    match random.below(8) {
        roll @ 0..2 if width.min(height) > 1 => {
            let mut line = |side, is_cut| {
                let at = random.below(side);
                at..at + usize::from(is_cut || spec.limits.is_square)
            };
            let lines = [0..0, line(height, roll == 0), line(width, roll == 1)];
            return Some(Edit::Cut(lines).apply(spec, case));
        }
        2..5 if spec.chooses_start() => {
            let start = spec.start(case)?;
            let steps = spec.steps(case, start);
            let wanted = Some(1 + (random.below(over + spec.stride()) >> random.below(4)) as u64);
            let is_there = |&cell: &usize| steps[cell] == wanted && spec.has_room(case, cell, 0);
            let cell = random.among(case.board.indices().filter(is_there))?;
            changed.board.cells.swap(start, cell);
            changed.start = case.start.and(Some(case.board.position(cell)));
        }
        5 | 6 if spec.is_weighted() => {
            let first = random.below(case.board.area());
            let cell = (first..case.board.area()).find(|&it| spec.is_plain(case.board[it]))?;
            changed.board[cell] = random.pick(&spec.grounds)?;
        }
        _ => mix.mutate(spec, random, &mut changed),
    }
    Some(changed)
}

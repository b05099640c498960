//! A case with its right answer, and the numbers that are set by that answer.

use gridescape::{Escape, Level, Position, Solver};
use gridescape_problems::{Case, Measure, Promise, Purpose};

use super::kit::Kit;
use crate::MOST_OUTPUT;

/// The longest right output of a test. The rest of the limit is for white space.
pub(super) const MOST_RIGHT_OUTPUT: usize = MOST_OUTPUT as usize / 16 * 15;

/// What a problem asks of one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The time or the slack, as `Problem::spell` takes it.
    Time(Option<u64>),
    /// The distance to each cell in reading order. That of a wall is 0.
    Table(Vec<Option<u64>>),
}

impl Answer {
    /// The answer by the true rules on `level`, which is `original` or a rewrite of it.
    pub(super) fn of(
        kit: &Kit,
        solver: &mut Solver,
        level: &Level,
        original: &Level,
    ) -> Option<Self> {
        Some(match kit.problem.output.measure {
            Measure::Table => {
                let distances = solver.distances(level).ok()?;
                Self::table(original, |cell| distances.get(cell))
            }
            Measure::Slack => Self::Time(solver.slack(level).ok()?),
            _ => Self::Time(solver.time(level).ok()?),
        })
    }

    pub(super) fn table(level: &Level, distance: impl Fn(Position) -> Option<u64>) -> Self {
        let entry = |cell| if level.tile(cell).is_ground() { distance(cell) } else { Some(0) };
        Self::Table(level.positions().map(entry).collect())
    }
}

/// A case and its right answer.
#[derive(Clone)]
pub struct Solved {
    pub case: Case,
    pub level: Level,
    pub escape: Option<Escape>,
    pub answer: Answer,
}

impl Solved {
    /// `None` if the case is no level, or is past the solver's budget.
    pub fn new(kit: &Kit, solver: &mut Solver, case: Case) -> Option<Self> {
        let level = kit.problem.level(&case).ok()?;
        let escape = solver.solve(&level).ok()?;
        let answer = match kit.measures(Measure::Time) {
            true => Answer::Time(escape.as_ref().map(|escape| escape.time)),
            false => Answer::of(kit, solver, &level, &level)?,
        };
        Some(Self { case, level, escape, answer })
    }

    pub fn time(&self) -> Option<u64> {
        self.escape.as_ref().map(|escape| escape.time)
    }

    /// No less than the length of the right output.
    pub(super) fn output_bytes(&self, kit: &Kit) -> usize {
        const NUMBERS: usize = 30;
        let output = &kit.problem.output;
        let words = output.success.len().max(output.failure.len());
        match (&self.answer, &self.escape) {
            (Answer::Table(table), _) => {
                let around = output.success.len().saturating_sub("{n}".len());
                let entry = |distance: &Option<u64>| match distance {
                    Some(distance @ 1..) => around + distance.ilog10() as usize + 2,
                    _ => 1 + words.max(output.wall.len()),
                };
                NUMBERS + table.iter().map(entry).sum::<usize>()
            }
            (_, Some(escape)) if output.success.contains("{route}") => {
                NUMBERS + words + escape.route.to_string().len()
            }
            _ => NUMBERS + words,
        }
    }

    /// Whether it keeps the problem's promise of an escape, if there is one.
    pub(super) fn is_fair(&self, kit: &Kit) -> bool {
        self.escape.is_some() || !kit.keeps(Promise::Solvable)
    }

    /// One more than the moves of the route, or 0 without one. Of a table, its greatest entry.
    pub(super) fn depth(&self) -> usize {
        match &self.answer {
            Answer::Table(table) => table.iter().flatten().max().map_or(0, |&most| most as usize),
            Answer::Time(_) => self.escape.as_ref().map_or(0, |escape| escape.route.len() + 1),
        }
    }
}

impl Kit {
    /// The least value of the number with this purpose, a cap or the charges, at which `case` has
    /// the same output as at the greatest. `None` if there is no such number, or no escape.
    pub(super) fn least_enough(&self, case: &Case, purpose: Purpose) -> Option<u64> {
        let range = self.problem.numbers[self.number(purpose)?].range(case.board.cells.len());
        let mut solver = Solver::new();
        let mut output = |value| {
            let level = self.problem.level(&self.with_number(case, purpose, value)).ok()?;
            let output = self.problem.spell(&level, 1, solver.time(&level).ok()?);
            Some(Some(output).filter(|it| *it != self.problem.spell(&level, 1, None)))
        };
        let best = output(*range.end())??;
        bisect(range, |value| Some(output(value)?.is_some_and(|it| it == best)))?
    }

    /// `case` with the allowed value that is nearest to this one.
    pub(super) fn with_number(&self, case: &Case, purpose: Purpose, value: u64) -> Case {
        let mut case = case.clone();
        self.number(purpose).into_iter().for_each(|index| case.numbers[index] = value);
        self.mend(&mut case);
        case
    }
}

/// The least number in `range` that passes a test which all greater ones pass too. The outer `None`
/// is the test's own.
pub(super) fn bisect(
    range: std::ops::RangeInclusive<u64>,
    mut passes: impl FnMut(u64) -> Option<bool>,
) -> Option<Option<u64>> {
    let (mut low, mut high) = range.into_inner();
    if !passes(high)? {
        return Some(None);
    }
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle)? { high = middle } else { low = middle + 1 }
    }
    Some(Some(low))
}

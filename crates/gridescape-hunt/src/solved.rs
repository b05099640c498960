//! A case with its right answer, and the numbers that are set by that answer.

use gridescape::{Escape, Level, Position, Solver};
use gridescape_design::cases::Spec;
use gridescape_problems::{Case, Measure, Problem, Promise, Purpose, Reply};

/// A map with more cells than this is large: too dear to play wrong rules on, but for a final check.
pub const MOST_SMALL_CELLS: usize = 20_000;

/// A time for each cell that has one, in reading order.
pub type Times = Vec<Option<u64>>;

/// What a problem asks of one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Measured {
    /// The time or the slack, as `Problem::spell` takes it.
    Time(Option<u64>),
    /// The distance to each cell in reading order. That of a wall is 0.
    Table(Times),
    /// The answer to a question that needs no level, as it is printed for a first case.
    Printed(String),
    /// Only a right program knows it.
    Unknown,
}

impl Measured {
    /// No escape.
    pub const NONE: Self = Self::Time(None);

    /// The answer by the true rules on `level`, which is `original` or a rewrite of it.
    pub fn of(spec: &Spec, solver: &mut Solver, level: &Level, original: &Level) -> Option<Self> {
        Some(match spec.output.measure {
            Measure::Table => {
                let distances = solver.distances(level).ok()?;
                Self::table(original, |cell| distances.get(cell))
            }
            Measure::Slack => Self::Time(solver.slack(level).ok()?),
            _ => Self::Time(solver.time(level).ok()?),
        })
    }

    pub fn table(level: &Level, distance: impl Fn(Position) -> Option<u64>) -> Self {
        let entry = |cell| if level.tile(cell).is_ground() { distance(cell) } else { Some(0) };
        Self::Table(level.positions().map(entry).collect())
    }
}

/// What a right program may have to do for a case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Workload {
    /// The states that it visits, over all its searches.
    pub visits: u64,
    /// Those of one search, which bound its depth.
    pub states: u64,
}

impl Workload {
    /// `level` is that of `case`, if its problem has levels.
    pub fn of(problem: &Problem, case: &Case, level: Option<&Level>) -> Self {
        /// The steps of a bisection, or the heights that are tried.
        const ROUNDS: u64 = 30;
        let states = level.map_or(case.board.area() as u64, Level::state_bound);
        let searches = match problem.output.measure {
            Measure::Slack => ROUNDS,
            _ if level.is_some() => 1,
            // These are often answered with a search from each cell.
            Measure::Bridge | Measure::Farthest | Measure::Reference => states,
            _ if problem.has_ranges() => ROUNDS,
            _ => 1,
        };
        Self { visits: states.saturating_mul(searches), states }
    }
}

/// A case and its right answer.
#[derive(Clone)]
pub struct Solved {
    pub case: Case,
    /// `None` where its problem has no levels.
    pub level: Option<Level>,
    pub escape: Option<Escape>,
    pub answer: Measured,
    /// Whether there is no escape, or no way.
    pub is_failure: bool,
}

impl Solved {
    /// `None` if the case should be a level and is none, or is past the solver's budget.
    pub fn new(spec: &Spec, solver: &mut Solver, case: Case) -> Option<Self> {
        if !spec.has_levels() {
            let reply = spec.output.reply(spec, &case);
            let print = |reply| Measured::Printed(spec.output.print(spec, &case, 1, reply));
            let (answer, is_failure) =
                (reply.as_ref().map_or(Measured::Unknown, print), reply == Some(Reply::Failure));
            return Some(Self { case, level: None, escape: None, answer, is_failure });
        }
        let level = spec.level(&case).ok()?;
        let escape = solver.solve(&level).ok()?;
        let answer = match spec.measures(Measure::Time) {
            true => Measured::Time(escape.as_ref().map(|escape| escape.time)),
            false => Measured::of(spec, solver, &level, &level)?,
        };
        Some(Self { case, level: Some(level), is_failure: escape.is_none(), escape, answer })
    }

    /// `None` too if the judge would not give `case`.
    pub fn valid(spec: &Spec, solver: &mut Solver, case: Case) -> Option<Self> {
        spec.check(&case).ok()?;
        Self::new(spec, solver, case).filter(|it| it.is_fair(spec))
    }

    /// # Panics
    /// If its problem has no levels. Only the mistakes and the families of an escape ask.
    pub fn level(&self) -> &Level {
        self.level.as_ref().expect("an escape has a level")
    }

    /// Whether both are known to have the same answer.
    pub fn is_answered_as(&self, other: &Self) -> bool {
        self.answer == other.answer && self.answer != Measured::Unknown
    }

    pub fn area(&self) -> usize {
        self.case.board.area()
    }

    /// The most states that a right search may visit, over all the searches that it may make.
    pub fn states(&self, spec: &Spec) -> u64 {
        Workload::of(spec, &self.case, self.level.as_ref()).visits
    }

    pub fn is_small(&self) -> bool {
        self.area() <= MOST_SMALL_CELLS
    }

    pub fn time(&self) -> Option<u64> {
        self.escape.as_ref().map(|escape| escape.time)
    }

    /// No less than the length of the right output.
    pub fn output_bytes(&self, spec: &Spec) -> usize {
        const NUMBERS: usize = 30;
        let output = &spec.output;
        let words = output.success.len().max(output.failure.len());
        match (&self.answer, &self.escape) {
            (Measured::Table(table), _) => {
                let around = output.success.len().saturating_sub("{n}".len());
                let entry = |distance: &Option<u64>| match distance {
                    Some(distance @ 1..) => around + distance.ilog10() as usize + 2,
                    _ => 1 + words.max(output.wall.len()),
                };
                NUMBERS + table.iter().map(entry).sum::<usize>()
            }
            (Measured::Printed(text), _) => NUMBERS + text.len(),
            (_, Some(escape)) if output.success.contains("{route}") => {
                NUMBERS + words + escape.route.to_string().len()
            }
            _ => NUMBERS + words,
        }
    }

    /// Whether it keeps the problem's promise of an escape, if there is one.
    pub fn is_fair(&self, spec: &Spec) -> bool {
        !self.is_failure || !spec.keeps(Promise::Solvable)
    }

    /// One more than the moves of the route, or 0 without one. Of a table, its greatest entry.
    pub fn depth(&self) -> usize {
        match &self.answer {
            Measured::Table(table) => table.iter().flatten().max().map_or(0, |&most| most as usize),
            _ => self.escape.as_ref().map_or(0, |escape| escape.route.len() + 1),
        }
    }
}

/// The least value of the number with this purpose, a cap or the charges, at which `case` has the
/// same output as at the greatest. `None` if there is no such number, or no escape.
pub fn least_enough(spec: &Spec, case: &Case, purpose: Purpose) -> Option<u64> {
    let range = spec.numbers[spec.number(purpose)?].range(case.sides(), &case.numbers);
    let mut solver = Solver::new();
    let mut output = |value| {
        let level = spec.level(&spec.with_number(case.clone(), purpose, value)).ok()?;
        let output = spec.spell(&level, 1, solver.time(&level).ok()?);
        Some(Some(output).filter(|it| *it != spec.spell(&level, 1, None)))
    };
    let best = output(*range.end())??;
    bisect(range, |value| Some(output(value)?.is_some_and(|it| it == best)))?
}

/// The least number in `range` that passes a test which all greater ones pass too. The outer `None`
/// is the test's own.
pub fn bisect(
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

//! Finding the fastest escape.
//!
//! The engines are tried from the most special to the most general. Each of the first two looks at
//! the level's cells, and turns it down at the first one that it has no rule for.

mod bits;
pub(crate) mod burn;
mod estimate;
mod general;
pub(crate) mod items;
mod obstacle;
pub(crate) mod rules;
mod slide;
pub(crate) mod slots;
#[cfg(test)]
pub(crate) mod tests;
mod trail;
mod transpose;
mod walk;

use general::General;
pub use obstacle::Obstacle;
use rules::{Rules, Tables};
use slide::Slide;
use walk::Walk;

use crate::{Game, Level, Outcome, Route};

/// A fastest way out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Escape {
    /// The clock at the win.
    pub time: u64,
    /// Moves that win at that time. The same level always gives the same moves.
    pub route: Route,
}

/// The search needs more states than its budget allows, so it has no answer either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too large to search: it has more than {budget} states")]
pub struct TooLarge {
    pub(crate) budget: usize,
}

/// How much of an [`Escape`] an engine must fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    Time,
    Route,
}

impl Wanted {
    fn route(self, trace_back: impl FnOnce() -> Route) -> Route {
        if self == Self::Route { trace_back() } else { Route::new() }
    }
}

/// A level has rules that an engine does not know.
#[derive(Debug)]
struct Unfit;

/// Finds the least time and a route, or `None` if there is no escape.
///
/// ```
/// let level = "!@>".parse()?;
/// let escape = gridescape::solve(&level)?.expect("solvable");
/// assert_eq!((escape.time, escape.route.to_string().as_str()), (3, "LRR"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`TooLarge`] past [`Solver::DEFAULT_STATE_BUDGET`].
pub fn solve(level: &Level) -> Result<Option<Escape>, TooLarge> {
    Solver::new().solve(level)
}

/// Solves levels one after another in the same memory.
///
/// Once it has met a level as demanding, [`time`](Self::time) allocates nothing, and
/// [`solve`](Self::solve) only the route that it returns.
///
/// ```
/// use gridescape::Solver;
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.time(&"@..>".parse()?)?, Some(3));
/// assert_eq!(solver.time(&"@.#>".parse()?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    budget: usize,
    tables: Tables,
    general: General,
    walk: Walk,
    slide: Slide,
    simd: fearless_simd::Level,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The state budget of [`Solver::new`]: a few seconds of search and at most about 1 GiB.
    pub const DEFAULT_STATE_BUDGET: usize = 100_000_000;

    /// A solver with the default state budget.
    pub fn new() -> Self {
        Self::with_state_budget(Self::DEFAULT_STATE_BUDGET)
    }

    /// A solver that gives up past `states` pairs of a cell and a set of items. One pass over the
    /// map is free, so a level without levers or keys is never refused.
    pub fn with_state_budget(states: usize) -> Self {
        Self {
            budget: states,
            tables: Tables::default(),
            general: General::default(),
            walk: Walk::default(),
            slide: Slide::default(),
            simd: fearless_simd::Level::new(),
        }
    }

    /// The least time and a route, or `None` if there is no escape.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn solve(&mut self, level: &Level) -> Result<Option<Escape>, TooLarge> {
        self.search(level, Wanted::Route)
    }

    /// The least time alone, which is cheaper.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn time(&mut self, level: &Level) -> Result<Option<u64>, TooLarge> {
        Ok(self.search(level, Wanted::Time)?.map(|escape| escape.time))
    }

    /// The fastest way to finish `game` from its present cell, items and clock: a hint. The time
    /// includes the seconds already spent.
    ///
    /// ```
    /// use gridescape::{Game, Level, Solver};
    ///
    /// let level: Level = "*...>.@....>".parse()?;
    /// let late = Game::after_wait(&level, 2);
    /// let hint = Solver::new().solve_from(&late)?.expect("the far exit is still open");
    /// assert_eq!((hint.time, hint.route.to_string().as_str()), (7, "RRRRR"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn solve_from(&mut self, game: &Game<'_>) -> Result<Option<Escape>, TooLarge> {
        match game.outcome() {
            Outcome::Escaped => Ok(Some(Escape { time: game.clock(), route: Route::new() })),
            Outcome::Unfinished if (game.moves(), game.clock()) == (0, 0) => {
                self.solve(game.level())
            }
            Outcome::Unfinished => {
                let mut rules = Rules::new(game.level(), &mut self.tables);
                let start = (rules.state_of(game), game.clock());
                self.general.search(&mut rules, start, self.budget, Wanted::Route)
            }
            _ => Ok(None),
        }
    }

    /// Why `level` has no escape, or `None` if it has one.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn obstacle(&mut self, level: &Level) -> Result<Option<Obstacle>, TooLarge> {
        obstacle::find(&mut self.general, &mut Rules::new(level, &mut self.tables), self.budget)
    }

    fn search(&mut self, level: &Level, wanted: Wanted) -> Result<Option<Escape>, TooLarge> {
        let walked = self.walk.search(self.simd, level, wanted);
        let slid = walked.or_else(|Unfit| self.slide.search(self.simd, level, wanted));
        slid.or_else(|Unfit| self.search_generally(level, wanted))
    }

    fn search_generally(
        &mut self,
        level: &Level,
        wanted: Wanted,
    ) -> Result<Option<Escape>, TooLarge> {
        let mut rules = Rules::new(level, &mut self.tables);
        let start = (rules.start(), 0);
        self.general.search(&mut rules, start, self.budget, wanted)
    }
}

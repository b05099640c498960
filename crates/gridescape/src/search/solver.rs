//! The way in.

use super::engines::Engines;
use super::task::{Escape, Task, TooLarge, Wanted};
use crate::{Game, Level, Outcome};

/// Finds the least time and a best route, or `None` if there is no escape.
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
/// [`solve`](Self::solve) only the route that it returns. Moving parts are the exception.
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
    pub(super) budget: usize,
    pub(super) engines: Engines,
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

    /// A solver that gives up once it has reached `states` states: cells, each with a set of items
    /// and a count of charges. One with moving parts counts as 16. One pass over the map is free, so
    /// a level without items, charges or moving parts is never refused.
    pub fn with_state_budget(states: usize) -> Self {
        Self { budget: states, engines: Engines::default(), simd: fearless_simd::Level::new() }
    }

    /// The least time and a best route, or `None` if there is no escape.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn solve(&mut self, level: &Level) -> Result<Option<Escape>, TooLarge> {
        self.engines.escape(self.task(level, Wanted::Route))
    }

    /// The least time alone, which is cheaper.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn time(&mut self, level: &Level) -> Result<Option<u64>, TooLarge> {
        Ok(self.engines.escape(self.task(level, Wanted::Time))?.map(|escape| escape.time))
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
            Outcome::Escaped => Ok(Some(Escape::without_route(game.clock()))),
            Outcome::Unfinished => {
                self.engines.escape(self.task(game.level(), Wanted::Route).resumed(game))
            }
            _ => Ok(None),
        }
    }

    /// The name of the engine that made the last search, or `None` before the first. It is for
    /// finding out why a level is slow, and the names may change in any release.
    ///
    /// ```
    /// let mut solver = gridescape::Solver::new();
    /// solver.solve(&"@~~>".parse()?)?;
    /// assert_eq!(solver.last_engine(), Some("slide"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_engine(&self) -> Option<&'static str> {
        self.engines.last
    }

    pub(super) fn task<'a>(&self, level: &'a Level, wanted: Wanted) -> Task<'a> {
        let (budget, simd) = (self.budget, self.simd);
        Task {
            level,
            start: level.start(),
            other_starts: &[],
            clock: 0,
            state: None,
            wanted,
            budget,
            simd,
        }
    }
}

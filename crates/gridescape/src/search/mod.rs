//! Finding the fastest escape.
//!
//! The engines are tried from the most special to the most general. Each but the last lists the
//! rules that it handles, and turns down a level that needs more.

mod attempt;
mod bits;
#[doc(hidden)]
pub mod buckets;
#[doc(hidden)]
pub mod burn;
mod dial;
mod distances;
mod estimate;
mod exits;
mod fallback;
mod floors;
mod general;
#[doc(hidden)]
pub mod items;
mod jumps;
mod needs;
mod obstacle;
mod regions;
mod slack;
mod slide;
#[doc(hidden)]
pub mod slots;
#[doc(hidden)]
pub mod space;
#[cfg(test)]
pub(crate) mod tests;
mod transpose;
mod visited;
mod walk;

pub use attempt::Attempt;
use dial::Dial;
pub use distances::Distances;
use floors::Floors;
use general::General;
pub use obstacle::Obstacle;
use regions::Regions;
use slide::Slide;
use space::Tables;
use walk::Walk;

use crate::{Game, Level, Message, Outcome, Position, Route, State, message};

/// A best way out: a fastest one that has the fewest moves among the fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    /// The clock at the win.
    pub time: u64,
    /// Moves that win at that time. Within one release, a level always gives the same moves.
    pub route: Route,
}

/// The search needs more states than its budget allows, so it has no answer either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    #[doc(hidden)]
    pub budget: usize,
}

impl From<TooLarge> for Message {
    fn from(TooLarge { budget }: TooLarge) -> Self {
        message!(
            "too-many-states",
            "the level is too large to search: it has more than {budget} states",
            budget
        )
    }
}

message::display_as_message!(TooLarge);
impl std::error::Error for TooLarge {}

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

/// What a fast engine is asked.
#[derive(Clone, Copy)]
struct Task<'a> {
    level: &'a Level,
    /// A state and its clock, or `None` for the start.
    from: Option<(&'a State, u64)>,
    wanted: Wanted,
    budget: usize,
}

impl Task<'_> {
    fn position(self) -> Position {
        self.from.map_or(self.level.start(), |(state, _)| state.position())
    }

    fn clock(self) -> u64 {
        self.from.map_or(0, |(_, clock)| clock)
    }
}

/// A level has rules that an engine does not know.
#[derive(Debug)]
struct Unfit;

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
    regions: Regions,
    floors: Floors,
    dial: Dial,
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
    /// and a count of charges. One pass over the map is free, so a level without levers, keys or
    /// charges is never refused.
    pub fn with_state_budget(states: usize) -> Self {
        Self {
            budget: states,
            tables: Tables::default(),
            general: General::default(),
            walk: Walk::default(),
            slide: Slide::default(),
            regions: Regions::default(),
            floors: Floors::default(),
            dial: Dial::default(),
            simd: fearless_simd::Level::new(),
        }
    }

    /// The least time and a best route, or `None` if there is no escape.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn solve(&mut self, level: &Level) -> Result<Option<Escape>, TooLarge> {
        self.search(level, None, Wanted::Route)
    }

    /// The least time alone, which is cheaper.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn time(&mut self, level: &Level) -> Result<Option<u64>, TooLarge> {
        Ok(self.search(level, None, Wanted::Time)?.map(|escape| escape.time))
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
                self.search(game.level(), Some((game.state(), game.clock())), Wanted::Route)
            }
            _ => Ok(None),
        }
    }

    fn search(
        &mut self,
        level: &Level,
        from: Option<(&State, u64)>,
        wanted: Wanted,
    ) -> Result<Option<Escape>, TooLarge> {
        let task = Task { level, from, wanted, budget: self.budget };
        let fast = (self.walk.search(self.simd, task).map(Ok))
            .or_else(|Unfit| self.dial.escape(task).map(Ok))
            .or_else(|Unfit| self.search_for_time(task))
            .or_else(|Unfit| self.slide.search(self.simd, task).map(Ok));
        fast.unwrap_or_else(|Unfit| self.search_generally(level, from, wanted))
    }

    /// By the engines that give no route.
    fn search_for_time(
        &mut self,
        task: Task<'_>,
    ) -> Result<Result<Option<Escape>, TooLarge>, Unfit> {
        let Task { level, from: None, wanted: Wanted::Time, budget } = task else {
            return Err(Unfit);
        };
        if jumps::is_bare_board(level) {
            return Err(Unfit);
        }
        let time = self.regions.time(self.simd, level);
        let time = time.or_else(|Unfit| self.floors.time(self.simd, level)).map(Ok);
        let time = time.or_else(|Unfit| self.dial.time(level, budget))?;
        Ok(time.map(|time| time.map(|time| Escape { time, route: Route::new() })))
    }
}

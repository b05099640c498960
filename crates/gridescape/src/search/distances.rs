//! How soon the player can be somewhere else than at the win.

use std::borrow::Cow;

use super::engines::GENERAL;
use super::estimate::Estimate;
use super::needs::Needs;
use super::solver::Solver;
use super::task::{Escape, Task, TooLarge, Wanted};
use crate::{Edge, Feature, Level, Position, Rules, Win};

/// For each cell of a level, the least time at which the player can rest there alive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    width: usize,
    times: Vec<u64>,
}

impl Distances {
    /// Stands in [`as_slice`](Self::as_slice) for a cell where the player can never rest.
    pub const NEVER: u64 = u64::MAX;

    /// The time for `position`, or `None` if the player can never rest there.
    pub fn get(&self, position: Position) -> Option<u64> {
        let row = self.times.chunks(self.width).nth(position.row)?;
        row.get(position.column).copied().filter(|&time| time != Self::NEVER)
    }

    /// Every cell's time, in reading order.
    pub fn as_slice(&self) -> &[u64] {
        &self.times
    }
}

impl Solver {
    /// The distance map from the start, under all of the level's rules. Only a win does not end the
    /// game here, so cells beyond an exit are measured too.
    ///
    /// ```
    /// use gridescape::{Position, Solver};
    ///
    /// let distances = Solver::new().distances(&"@~~>.".parse()?)?;
    /// assert_eq!(distances.get(Position::new(0, 4)), Some(4));
    /// assert_eq!(distances.get(Position::new(0, 1)), None); // nothing stops a slide there
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances(&mut self, level: &Level) -> Result<Distances, TooLarge> {
        self.distances_from(level, level.start())
    }

    /// As [`distances`](Self::distances), for a player who begins at `from` instead. From a cell that
    /// is not floor or ice, nothing is reached.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances_from(&mut self, level: &Level, from: Position) -> Result<Distances, TooLarge> {
        let (level, width) = (without_needless_items(level), level.width());
        let mut times = vec![Distances::NEVER; width * level.height()];
        if level.tile(from).is_ground() {
            let task = Task { start: from, ..self.task(&level, Wanted::Time) };
            self.engines.distances(task, &mut times)?;
        }
        Ok(Distances { width, times })
    }

    /// A best route for a player who begins at `from`, at second 0 and with no items, to rest at `to`.
    /// As in [`distances`](Self::distances), a win does not end it.
    ///
    /// ```
    /// use gridescape::{Position, Solver};
    ///
    /// let level = "@.#\n>..".parse()?;
    /// let way = Solver::new().between(&level, Position::new(1, 2), Position::new(0, 1))?;
    /// assert_eq!(way.expect("joined").route.to_string(), "LU");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn between(
        &mut self,
        level: &Level,
        from: Position,
        to: Position,
    ) -> Result<Option<Escape>, TooLarge> {
        if !(level.tile(from).is_ground() && level.tile(to).is_ground()) {
            return Ok(None);
        }
        let (level, goal) = (without_needless_items(level), level.grid.index(to) as u32);
        let task = Task { start: from, ..self.task(&level, Wanted::Route) };
        self.engines.last = Some(GENERAL);
        self.engines.a_star.search(task, Estimate::to_cell(&level, to), |_, spot, _| {
            spot.cell == goal && spot.pose.is_at_rest()
        })
    }
}

/// Levers change no move but over the edge, and keys none but through doors. A search that does not
/// end at the win leaves out the others, so that it does not try every set of them.
fn without_needless_items(level: &Level) -> Cow<'_, Level> {
    if !Needs::of(level).has_any(Needs::LEVERS | Needs::WIN_BY_ITEMS) || level.edge() == Edge::Exit
    {
        return Cow::Borrowed(level);
    }
    let rules = Rules { win: Win::Exit, ..level.rules().clone() };
    Cow::Owned(level.simplified(rules, |feature| *feature != Feature::Lever))
}

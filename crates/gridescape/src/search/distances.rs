//! Distance maps, and routes that end somewhere else than at the win.

use std::borrow::Cow;
use std::collections::HashSet;

use super::backward::{self, can_begin_in};
use super::estimate::Estimate;
use super::moves;
use super::needs::Needs;
use super::solver::Solver;
use super::space::{Space, Spot};
use super::task::{Escape, Task, TooLarge, Wanted};
use crate::{Edge, Feature, Level, Position, Rules, Terrain, Win};

/// For each cell of a level, a least time: to rest there alive, or to get from there to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    width: usize,
    times: Vec<u64>,
}

impl Distances {
    /// Stands in [`as_slice`](Self::as_slice) for a cell that has no time.
    pub const NEVER: u64 = u64::MAX;

    /// The time for `position`, if it has one.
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
    /// is not floor or ice, or has a block, nothing is reached.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances_from(&mut self, level: &Level, from: Position) -> Result<Distances, TooLarge> {
        self.distances_from_any(level, &[from])
    }

    /// The same for a player who begins at whichever of `sources` is best for each cell: how soon
    /// the first of several monsters can be there.
    ///
    /// ```
    /// use gridescape::{Position, Solver};
    ///
    /// let monsters = [Position::new(0, 0), Position::new(0, 4)];
    /// let distances = Solver::new().distances_from_any(&"@..>.".parse()?, &monsters)?;
    /// assert_eq!(distances.as_slice(), [0, 1, 2, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances_from_any(
        &mut self,
        level: &Level,
        sources: &[Position],
    ) -> Result<Distances, TooLarge> {
        let (level, width) = (without_needless_items(level), level.width());
        let mut times = vec![Distances::NEVER; width * level.height()];
        let sources =
            Vec::from_iter(sources.iter().copied().filter(|&it| can_begin_in(&level, it)));
        if let [start, ref other_starts @ ..] = sources[..] {
            let task = Task { start, other_starts, ..self.task(&level, Wanted::Time) };
            self.engines.distances(task, &mut times)?;
        }
        Ok(Distances { width, times })
    }

    /// For each cell, the least time to win for a player who begins there with no items. The fire
    /// is put out, since what it allows depends on when they begin.
    ///
    /// ```
    /// use gridescape::Solver;
    ///
    /// let distances = Solver::new().distances_to_goal(&"@~~>.".parse()?)?;
    /// assert_eq!(distances.as_slice(), [3, 2, 1, 0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances_to_goal(&mut self, level: &Level) -> Result<Distances, TooLarge> {
        if !level.rules().needs_no_exit() && !Needs::of(level).has_any(Needs::LEVERS) {
            return self.distances_to(level, &Vec::from_iter(level.cells_with(&Feature::Exit)));
        }
        self.backward(level, |space, spot| space.is_win(spot))
    }

    /// As [`distances_to_goal`](Self::distances_to_goal), but to rest in any of `targets`. One such
    /// map leads any number of monsters to the player.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn distances_to(
        &mut self,
        level: &Level,
        targets: &[Position],
    ) -> Result<Distances, TooLarge> {
        let level = without_needless_items(level);
        if let Some(distances) = self.by_symmetry(&level, targets) {
            return distances;
        }
        let targets = targets.iter().filter(|&&cell| level.grid.contains(cell));
        let cells: HashSet<u32> = targets.map(|&cell| level.grid.index(cell) as u32).collect();
        self.backward(&level, |_, spot| spot.pose.is_at_rest() && cells.contains(&spot.cell))
    }

    fn backward(
        &mut self,
        level: &Level,
        is_goal: impl Fn(&Space<'_>, Spot) -> bool,
    ) -> Result<Distances, TooLarge> {
        let times =
            backward::times(&mut self.engines.general().space(level), self.budget, is_goal)?;
        Ok(Distances { width: level.width(), times })
    }

    /// On plain floor, a way back is the way there, but that it pays for the other of its two ends.
    fn by_symmetry(
        &mut self,
        level: &Level,
        targets: &[Position],
    ) -> Option<Result<Distances, TooLarge>> {
        let entry = |cell| moves::entry(level, level.tile(cell));
        let mut entries = targets.iter().copied().filter(|&it| can_begin_in(level, it)).map(entry);
        let last = entries.next().filter(|&first| entries.all(|other| other == first))?;
        let is_plain = Needs::of(level).is_within(Needs::WALK_FEE | Needs::HIGH_COSTS)
            && level.palette.used().all(|(_, tile)| tile.terrain() != Terrain::Ice);
        is_plain.then(|| {
            let mut distances = self.distances_from_any(level, targets)?;
            let times = distances.times.iter_mut().zip(level.grid.rows().flatten());
            for (time, &code) in times.filter(|(time, _)| **time != Distances::NEVER) {
                *time = *time + last - moves::entry(level, level.tile_of(code));
            }
            Ok(distances)
        })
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
        if !can_begin_in(level, from) || !level.grid.contains(to) {
            return Ok(None);
        }
        let (level, goal) = (without_needless_items(level), level.grid.index(to) as u32);
        let task = Task { start: from, ..self.task(&level, Wanted::Route) };
        self.engines.general().search(task, Estimate::to_cell(&level, to), |_, spot, _| {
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

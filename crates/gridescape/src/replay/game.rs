//! A game that borrows its level.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::changes::Change;
use super::referee::Referee;
use super::setup::Setup;
use super::{Event, Outcome, State};
use crate::{Color, Direction, Feature, Item, Level, Move, Position, Route, Tile};

/// One cell entered. A move on floor is one step, and a slide is many. An [`Event`] says more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell left.
    pub from: Position,
    /// The cell entered, or `None` for a step off the map.
    pub to: Option<Position>,
    /// The direction of the step. Of a leap, it is the one in which that goes farthest.
    pub direction: Direction,
    /// The move that this step belongs to, counted from 1.
    pub move_number: usize,
    /// The clock after paying for the step.
    pub clock: u64,
    /// What the player gained here and did not have before.
    pub gained: Option<Item>,
}

/// A level being played. Cloning is cheap, so keep a clone to undo. A
/// [`Session`](crate::Session) owns its level, and does that for you.
///
/// ```
/// use gridescape::{Direction, Game, Level, Outcome};
///
/// let level: Level = "@23>".parse()?;
/// let mut game = Game::new(&level);
/// assert_eq!(game.play(Direction::Up), Outcome::Blocked);
/// assert_eq!(game.play(Direction::Right), Outcome::Escaped);
/// assert_eq!(game.clock(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<'level> {
    pub(super) level: &'level Level,
    pub(super) setup: Arc<Setup>,
    pub(super) state: State,
    pub(super) clock: u64,
    pub(super) moves: usize,
}

impl<'level> Game<'level> {
    /// The game at second 0. The fire is played out once, when it is first needed, in time linear
    /// in the cells.
    pub fn new(level: &'level Level) -> Self {
        let setup = Arc::new(Setup::new(level));
        Self { level, state: setup.first_state(level), setup, clock: 0, moves: 0 }
    }

    /// The game after standing on the start for `seconds`, which is lost if the start has ignited
    /// by then.
    pub fn after_wait(level: &'level Level, seconds: u32) -> Self {
        let mut game = Self { clock: seconds.into(), ..Self::new(level) };
        if game.setup.fire.is_burning(level, level.start(), game.clock) {
            game.state.outcome = Outcome::Burned;
        }
        game
    }

    /// The same level in another situation, with no moves counted. With [`make`](Self::make) it is
    /// all that a search of your own needs.
    ///
    /// # Panics
    /// If `state` is of another level, and lies off this one.
    #[must_use]
    pub fn at(&self, state: State, clock: u64) -> Self {
        assert!(self.level.grid.contains(state.position), "the state is of another level");
        Self { level: self.level, setup: self.setup.clone(), state, clock, moves: 0 }
    }

    /// Where the player is and what they have.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Whether it stands just as it began, which one made by [`at`](Self::at) need not.
    pub(crate) fn is_at_start(&self) -> bool {
        self.clock == 0 && self.state == self.setup.first_state(self.level)
    }

    /// The level being played.
    pub fn level(&self) -> &'level Level {
        self.level
    }

    /// The cell that the player is in, or the last one before stepping off the map.
    pub fn position(&self) -> Position {
        self.state.position
    }

    /// The seconds spent.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// The number of moves made. One that is blocked does not count.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The levers pulled and the keys held.
    pub fn items(&self) -> &BTreeSet<Item> {
        &self.state.items
    }

    /// How many keys of `color` the player holds. It is at most 1 unless keys are spent.
    pub fn keys(&self, color: &Color) -> usize {
        self.state.keys(self.level, color)
    }

    /// The tile at `position` as the player has left it. A block is on the cell that it has been
    /// pushed to, broken ground is a hole and a filled hole is floor. Where keys are spent, one that
    /// is taken and a door that is open are gone.
    ///
    /// ```
    /// use gridescape::{Direction, Game, Level, Position, Tile};
    ///
    /// let level: Level = "@$O>".parse()?;
    /// let mut game = Game::new(&level);
    /// game.play(Direction::Right);
    /// assert_eq!((game.tile(Position::new(0, 2)), game.blocks()), (Tile::FLOOR, vec![]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tile(&self, position: Position) -> Tile {
        let changes = &self.state.changes;
        let tile = changes.tile(self.level, position).clone();
        if changes.has_block(self.level, position) {
            tile.with(Feature::Block)
        } else if tile.feature() == Some(&Feature::Block) || changes.has(position, Change::Used) {
            tile.without_feature()
        } else {
            tile
        }
    }

    /// Where the blocks are now, in reading order.
    pub fn blocks(&self) -> Vec<Position> {
        let first = BTreeSet::from_iter(self.level.cells_with(&Feature::Block));
        let changed = self.state.changes.cells(Change::Block).collect();
        first.symmetric_difference(&changed).copied().collect()
    }

    /// How the game stands: unfinished, escaped, burned, fell or endless.
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// The second at which the cell at `position` ignites, if it ever does.
    pub fn ignition(&self, position: Position) -> Option<u64> {
        self.level
            .grid
            .contains(position)
            .then(|| self.setup.fire.ignition(self.level, position))?
    }

    /// Makes one walk. After a death, nothing changes and the death is reported again.
    pub fn play(&mut self, direction: Direction) -> Outcome {
        self.make(Move::Walk(direction), |_| {})
    }

    /// Makes any move, and shows `watch` what happens in it. A jump that the level does not offer
    /// is blocked.
    ///
    /// ```
    /// use gridescape::{Direction, Event, Game, Level, Outcome};
    ///
    /// let level: Level = "+++\ncharges = 1\n+++\n@%>".parse()?;
    /// let mut events = Vec::new();
    /// Game::new(&level).make(Direction::Right.into(), |event| events.push(event));
    /// assert_eq!(events[1..], [Event::Spent(1), Event::Ended(Outcome::Unfinished)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn make(&mut self, action: Move, mut watch: impl FnMut(Event)) -> Outcome {
        let Self { level, setup, state, clock, moves } = self;
        match state.outcome {
            Outcome::Unfinished => {
                let made = Referee { level, setup, state, clock, report: &mut watch }.play(action);
                *moves += usize::from(made.is_some());
                made.unwrap_or(Outcome::Blocked)
            }
            Outcome::Escaped => Outcome::Overrun,
            death => death,
        }
    }

    /// Plays `route` up to its end or the first move that goes wrong, and shows `watch` each event.
    pub fn follow(&mut self, route: &Route, mut watch: impl FnMut(Event)) -> Outcome {
        for action in route.iter() {
            let outcome = self.make(action, &mut watch);
            if !matches!(outcome, Outcome::Unfinished | Outcome::Escaped) {
                return outcome;
            }
        }
        self.state.outcome
    }

    /// As [`follow`](Self::follow), but shows `watch` only the steps.
    ///
    /// ```
    /// use gridescape::{Game, Level, Outcome};
    ///
    /// let level: Level = "@.000>\n##*###".parse()?;
    /// let mut clocks = Vec::new();
    /// let outcome = Game::new(&level).replay(&"RR".parse()?, |step| clocks.push(step.clock));
    /// assert_eq!((outcome, clocks), (Outcome::Burned, vec![1, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&mut self, route: &Route, mut watch: impl FnMut(Step)) -> Outcome {
        let (mut move_number, mut pending) = (self.moves + 1, None::<Step>);
        self.follow(route, |event| match event {
            Event::Moved { from, to, direction, clock } => {
                let direction = direction.unwrap_or_else(|| main_way(from, to.unwrap_or(from)));
                let step = Step { from, to, direction, move_number, clock, gained: None };
                pending.replace(step).into_iter().for_each(&mut watch);
            }
            Event::Gained(item) => pending.iter_mut().for_each(|it| it.gained = Some(item.clone())),
            Event::Spent(_) | Event::Opened(_) => {}
            Event::Pushed { .. } | Event::Filled(_) | Event::Broke(_) => {}
            Event::Ended(_) => {
                pending.take().into_iter().for_each(&mut watch);
                move_number += 1;
            }
        })
    }
}

fn main_way(from: Position, to: Position) -> Direction {
    let is_vertical = from.row.abs_diff(to.row) >= from.column.abs_diff(to.column);
    match (is_vertical, to.row < from.row, to.column < from.column) {
        (true, true, _) => Direction::Up,
        (true, false, _) => Direction::Down,
        (false, _, true) => Direction::Left,
        (false, _, false) => Direction::Right,
    }
}

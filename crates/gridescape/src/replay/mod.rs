//! The rules as a plain simulation.
//!
//! This shares no stepping code with `search`, on purpose: each is the other's check. Everything
//! that shows or judges a move goes through here.

mod fire;

use std::collections::BTreeSet;
use std::sync::Arc;

use fire::Fire;

use crate::{Clock, Color, Direction, Edge, Feature, Level, Position, Route, Terrain};

/// How a move, or a route, turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The player is alive and at rest, and has not won.
    Unfinished,
    /// The player won.
    Escaped,
    /// The player entered a burning cell.
    Burned,
    /// The player fell into a hole or the void.
    Fell,
    /// The move was a push against a block, so nothing changed.
    Blocked,
    /// The move came after the win, so nothing changed.
    Overrun,
}

/// Something that the player has collected.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Item {
    /// The lever in this cell, pulled.
    Lever(Position),
    /// The key of this colour.
    Key(Color),
}

/// One cell entered. A move on floor is one step, and a slide is many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell left.
    pub from: Position,
    /// The cell entered, or `None` for a step off the map.
    pub to: Option<Position>,
    /// The direction of the move.
    pub direction: Direction,
    /// The move that this step belongs to, counted from 1.
    pub move_number: usize,
    /// The clock after paying for the step.
    pub clock: u64,
    /// What the player gained here and did not have before.
    pub gained: Option<Item>,
}

/// A level being played. Cloning is cheap, so keep a clone to undo.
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
    level: &'level Level,
    fire: Arc<Fire>,
    position: Position,
    clock: u64,
    moves: usize,
    items: BTreeSet<Item>,
    levers_left: usize,
    outcome: Outcome,
}

impl<'level> Game<'level> {
    /// The game at second 0. This plays the whole fire out, in time linear in the cells.
    pub fn new(level: &'level Level) -> Self {
        let mut game = Self {
            level,
            fire: Arc::new(Fire::play_out(level)),
            position: level.start(),
            clock: 0,
            moves: 0,
            items: BTreeSet::new(),
            levers_left: level
                .features()
                .filter(|(_, feature)| **feature == Feature::Lever)
                .count(),
            outcome: Outcome::Unfinished,
        };
        game.come_to_rest();
        game
    }

    /// The game after standing on the start for `seconds`, which is lost if the start has ignited
    /// by then.
    pub fn after_wait(level: &'level Level, seconds: u32) -> Self {
        let mut game = Self { clock: seconds.into(), ..Self::new(level) };
        if game.is_burning(game.position) {
            game.outcome = Outcome::Burned;
        }
        game
    }

    /// The level being played.
    pub fn level(&self) -> &'level Level {
        self.level
    }

    /// The cell that the player is in, or the last one before stepping off the map.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The seconds spent.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// The number of moves made. A push against a block is not a move.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The levers pulled and the keys held.
    pub fn items(&self) -> &BTreeSet<Item> {
        &self.items
    }

    /// How the game stands: unfinished, escaped, burned or fell.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The second at which the cell at `position` ignites, if it ever does.
    pub fn ignition(&self, position: Position) -> Option<u64> {
        self.level.grid.contains(position).then(|| self.fire.ignition(position))?
    }

    /// Makes one move. After a death, nothing changes and the death is reported again.
    pub fn play(&mut self, direction: Direction) -> Outcome {
        self.play_move(direction, &mut |_| {})
    }

    /// Plays `route` up to its end or the first move that goes wrong, and shows `watch` each step.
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
        for direction in route.moves() {
            let outcome = self.play_move(direction, &mut watch);
            if !matches!(outcome, Outcome::Unfinished | Outcome::Escaped) {
                return outcome;
            }
        }
        self.outcome
    }

    fn play_move(&mut self, direction: Direction, watch: &mut impl FnMut(Step)) -> Outcome {
        match self.outcome {
            Outcome::Unfinished if self.is_blocked(direction) => return Outcome::Blocked,
            Outcome::Unfinished => self.moves += 1,
            Outcome::Escaped => return Outcome::Overrun,
            death => return death,
        }
        let mut is_first_step = true;
        loop {
            watch(self.step(direction, is_first_step));
            is_first_step = false;
            if self.outcome != Outcome::Unfinished {
                return self.outcome;
            }
            if self.level.tile(self.position).terrain() != Terrain::Ice
                || self.is_blocked(direction)
            {
                self.come_to_rest();
                return self.outcome;
            }
        }
    }

    fn step(&mut self, direction: Direction, is_first_step: bool) -> Step {
        let from = self.position;
        let to = self.level.neighbor(from, direction);
        let cost = match to {
            Some(cell) => self.level.tile(cell).cost(),
            None => u8::from(self.level.edge() == Edge::Exit),
        };
        self.clock += match self.level.clock() {
            Clock::Cells => u64::from(cost),
            Clock::Moves => u64::from(is_first_step),
        };
        self.position = to.unwrap_or(from);
        let mut gained = None;
        match to {
            None if self.level.edge() == Edge::Exit => self.outcome = Outcome::Escaped,
            None => self.outcome = Outcome::Fell,
            Some(cell) if self.level.tile(cell).terrain() == Terrain::Hole => {
                self.outcome = Outcome::Fell
            }
            Some(cell) if self.is_burning(cell) => self.outcome = Outcome::Burned,
            Some(cell) => gained = self.collect(cell),
        }
        Step { from, to, direction, move_number: self.moves, clock: self.clock, gained }
    }

    fn collect(&mut self, cell: Position) -> Option<Item> {
        let item = match self.level.tile(cell).feature()? {
            Feature::Lever => Item::Lever(cell),
            Feature::Key(color) => Item::Key(color.clone()),
            _ => return None,
        };
        let is_new = self.items.insert(item.clone());
        self.levers_left -= usize::from(is_new && item == Item::Lever(cell));
        is_new.then_some(item)
    }

    fn is_burning(&self, cell: Position) -> bool {
        self.fire.ignition(cell).is_some_and(|second| second <= self.clock)
    }

    fn is_blocked(&self, direction: Direction) -> bool {
        let Some(next) = self.level.neighbor(self.position, direction) else {
            return match self.level.edge() {
                Edge::Wall | Edge::Border => true,
                Edge::Void => false,
                Edge::Exit => self.levers_left > 0,
            };
        };
        let tile = self.level.tile(next);
        match tile.feature() {
            Some(Feature::Door(color)) => !self.items.contains(&Item::Key(color.clone())),
            _ => tile.terrain() == Terrain::Wall,
        }
    }

    fn come_to_rest(&mut self) {
        let is_on_border = || {
            Direction::ALL.into_iter().any(|way| self.level.neighbor(self.position, way).is_none())
        };
        let is_exit = self.level.tile(self.position).feature() == Some(&Feature::Exit)
            || self.level.edge() == Edge::Border && is_on_border();
        if is_exit && self.levers_left == 0 {
            self.outcome = Outcome::Escaped;
        }
    }
}

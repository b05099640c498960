//! How a game stands, and what is reported as it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::{Direction, Item, Position};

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
    /// The move was a push against a block, or is not allowed, so nothing changed.
    Blocked,
    /// The move came after the win, so nothing changed.
    Overrun,
    /// The walk goes round for ever, which loses.
    Endless,
}

/// Everything about a game that decides what can follow, but for the clock. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) position: Position,
    pub(super) items: Arc<BTreeSet<Item>>,
    /// How many items the win still needs.
    pub(super) missing: usize,
    pub(super) charges: u32,
    pub(super) heading: Option<Direction>,
    pub(super) outcome: Outcome,
}

impl State {
    /// The cell that the player is in, or the last one before stepping off the map.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The levers pulled and the keys held.
    pub fn items(&self) -> &BTreeSet<Item> {
        &self.items
    }

    /// The charges left.
    pub fn charges(&self) -> u32 {
        self.charges
    }

    /// The way that the player faces. There is none after a jump, nor in a level where turning is
    /// free, so that states which play alike are equal.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// Unfinished, escaped, burned, fell or endless.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

/// One thing that happened in a move. A move that is blocked has none; any other begins with
/// `Moved` and finishes with `Ended`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player went from one cell to another.
    #[non_exhaustive]
    Moved {
        /// The cell left.
        from: Position,
        /// The cell entered, or `None` for a step off the map.
        to: Option<Position>,
        /// The way of a step to a neighbour. It is `None` for a leap, which touches nothing between.
        direction: Option<Direction>,
        /// The clock after paying for it.
        clock: u64,
    },
    /// The player got an item that they lacked, in the cell just entered.
    Gained(Item),
    /// The player spent this many charges, on the leap just made or in the cell just entered.
    Spent(u32),
    /// The move is over, and this is how the game stands.
    Ended(Outcome),
}

//! How a game stands, and what is reported as it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::changes::{Change, Changes};
use crate::{Color, Direction, Feature, Item, Keys, Level, Position};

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
    /// The move ran into something that does not give way, or is not allowed, so nothing changed.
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
    pub(super) changes: Changes,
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

    /// About the bytes of its items and of the cells that have changed, which its clones share.
    #[doc(hidden)]
    pub fn shared_bytes(&self) -> usize {
        // A B-tree's nodes hold 11 items and are at least half full, and a list may be half empty.
        self.items.len().div_ceil(5) * 12 * size_of::<Item>() + 16 * self.changes.len()
    }

    /// How many keys of `color` the player holds.
    pub(super) fn keys(&self, level: &Level, color: &Color) -> usize {
        if level.rules().keys == Keys::Kept {
            return self.items.contains(&Item::Key(color.clone())).into();
        }
        let used = self.changes.cells(Change::Used).filter_map(|cell| level.tile(cell).feature());
        let used = used.filter(|feature| feature.color() == Some(color));
        used.map(|it| if matches!(it, Feature::Key(_)) { 1 } else { -1 }).sum::<isize>() as usize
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
    /// The step just made pushed a block in a straight line.
    #[non_exhaustive]
    Pushed {
        /// The cell that it left, which the player entered.
        from: Position,
        /// The cell where it stopped.
        to: Position,
    },
    /// The block just pushed fell into this hole. It is gone, and the cell is floor.
    Filled(Position),
    /// This fragile cell, which the player has just left, became a hole.
    Broke(Position),
    /// The player spent a key on this door, which they have just entered. It stays open.
    Opened(Position),
    /// The player got an item that they lacked, or one more key to spend, in the cell just entered.
    Gained(Item),
    /// The player spent this many charges, on the leap just made or in the cell just entered.
    Spent(u32),
    /// The move is over, and this is how the game stands.
    Ended(Outcome),
}

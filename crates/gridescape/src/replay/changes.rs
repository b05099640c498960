//! How the map differs from the one that was written.

use std::sync::Arc;

use crate::level::palette::{FLOOR, HOLE};
use crate::{Feature, Level, Position, Tile};

/// One way in which a cell differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Change {
    /// It has a block where none began, or none where one did.
    Block,
    Broken,
    Filled,
    /// Where keys are spent: its key is taken, or its door opened.
    Used,
}

/// A sorted list, so that maps which are alike are equal. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Changes(Arc<Vec<u64>>);

const COLUMN_BITS: u32 = 30;

impl Changes {
    pub fn has(&self, cell: Position, change: Change) -> bool {
        self.0.binary_search(&pack(cell, change)).is_ok()
    }

    /// Makes the change, or takes it back.
    pub fn flip(&mut self, cell: Position, change: Change) {
        let (list, packed) = (Arc::make_mut(&mut self.0), pack(cell, change));
        match list.binary_search(&packed) {
            Ok(index) => _ = list.remove(index),
            Err(index) => list.insert(index, packed),
        }
    }

    /// The cells that have `change`, in reading order.
    pub fn cells(&self, change: Change) -> impl Iterator<Item = Position> + '_ {
        let cells = self.0.iter().filter(move |&&it| it & 3 == change as u64).map(|it| it >> 2);
        cells.map(|it| {
            Position::new((it >> COLUMN_BITS) as usize, (it % (1 << COLUMN_BITS)) as usize)
        })
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether one is a clone of the other, which is quicker to see than that they are equal.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The palette code of what `cell` has become, if it has broken or been filled.
    pub fn ground(&self, cell: Position) -> Option<u8> {
        let mut grounds = [(Change::Broken, HOLE), (Change::Filled, FLOOR + 1)].into_iter();
        grounds.find(|&(change, _)| self.has(cell, change)).map(|(_, code)| code)
    }

    /// The tile at `cell`, with its ground as it now is.
    pub fn tile<'a>(&self, level: &'a Level, cell: Position) -> &'a Tile {
        let tile = level.tile(cell);
        let can_change = tile.is_fragile() || !tile.is_ground();
        can_change.then(|| self.ground(cell)).flatten().map_or(tile, |code| level.tile_of(code))
    }

    pub fn has_block(&self, level: &Level, cell: Position) -> bool {
        matches!(level.tile(cell).feature(), Some(Feature::Block)) != self.has(cell, Change::Block)
    }
}

fn pack(Position { row, column }: Position, change: Change) -> u64 {
    ((row as u64) << COLUMN_BITS | column as u64) << 2 | change as u64
}

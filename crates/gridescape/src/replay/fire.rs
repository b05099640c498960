//! The fire, played out second by second.

use crate::{Direction, Feature, Level, Position};

const NEVER: u32 = u32::MAX;

/// The second at which each cell ignites.
#[derive(Debug)]
pub(super) struct Fire {
    width: usize,
    /// Empty in a level without fire.
    ignition: Vec<u32>,
}

impl Fire {
    pub fn play_out(level: &Level) -> Self {
        let sources = level.features().filter(|(_, feature)| **feature == Feature::Fire);
        let mut fire = Self { width: level.width(), ignition: Vec::new() };
        let mut flames = Vec::new();
        for (source, _) in sources {
            fire.ignition.resize(level.width() * level.height(), NEVER);
            fire.ignition[source.row * fire.width + source.column] = 0;
            flames.push((source.row as u32, source.column as u32));
        }
        let mut second = 0;
        while !flames.is_empty() {
            second += 1;
            for (row, column) in std::mem::take(&mut flames) {
                let flame = Position::new(row as usize, column as usize);
                for next in Direction::ALL.into_iter().filter_map(|way| level.neighbor(flame, way))
                {
                    let tile = level.tile(next);
                    let ignition = &mut fire.ignition[next.row * fire.width + next.column];
                    if *ignition == NEVER && tile.is_ground() && !tile.is_fireproof() {
                        *ignition = second;
                        flames.push((next.row as u32, next.column as u32));
                    }
                }
            }
        }
        fire
    }

    /// `position` must be on the map.
    pub fn ignition(&self, position: Position) -> Option<u64> {
        let second = *self.ignition.get(position.row * self.width + position.column)?;
        (second != NEVER).then_some(second.into())
    }
}

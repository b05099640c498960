//! What one search aims for, where its order leaves room.

use super::mechanic::Mechanic;
use super::order::Order;
use crate::random::Random;

/// In more open floor than this, blocks have too many places to go.
const LARGEST_YARD: usize = 200;

/// The kind of map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Corridors of floor.
    Maze,
    /// Open ice, with at most a little floor.
    Rink,
    /// Ice in parts, so that a door can close the way and a fire must go round.
    Rooms,
    /// Open floor, with room to walk round a block.
    Yard,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub style: Style,
    /// Whether the exit is fireproof. That, or a second exit, lets a fire change the route.
    pub has_refuge: bool,
    /// The moves ordered, or else a number that suits the size, the time and the difficulty.
    pub moves: u64,
}

impl Plan {
    pub fn new(order: &Order, random: &mut Random) -> Self {
        let needs_rooms = [Mechanic::Keys, Mechanic::SpentKeys, Mechanic::Fire]
            .into_iter()
            .any(|rule| order.has(rule));
        let style = match (order.has(Mechanic::Ice), needs_rooms) {
            (false, _) if order.has(Mechanic::Blocks) && order.cells() <= LARGEST_YARD => {
                Style::Yard
            }
            (false, _) => Style::Maze,
            (true, false) => Style::Rink,
            (true, true) => Style::Rooms,
        };
        // Each piece is a place to stop at, or to go round.
        let pieces = order.active_rules().map(|rule| order.group(rule).len() as u64).sum::<u64>();
        let suited = order.suited_moves().max(2 * pieces);
        let wished = match (&order.difficulty, order.time, order.move_range()) {
            (Some(range), ..) => {
                let (easy, hard) = order.suited_difficulty().into_inner();
                let along = (range.start().max(easy).midpoint(range.end().min(hard + 2.0)) - easy)
                    / (hard - easy);
                (suited as f64 * (0.45 + 0.9 * along.clamp(-0.3, 1.3))) as u64
            }
            (None, Some(time), _) => suited.min(time / 3),
            (None, None, Some(range)) => {
                let least = (*range.start()).max(suited / 2).min(*range.end());
                least
                    + random.below(
                        (*range.end()).min(suited * 3 / 2).saturating_sub(least) as usize + 1,
                    ) as u64
            }
            (None, None, None) => order.decoys.as_ref().map_or(suited, |decoys| {
                // Few decoys ask for an easy level, and a move on foot offers fewer than a slide.
                let (decoys, pace) =
                    (*decoys.start().min(&(1 << 20)), if order.has(Mechanic::Ice) { 2 } else { 4 });
                suited.min(pace * (1 + decoys)).max(pace * decoys * 5 / 8).max(2 * pieces)
            }),
        };
        let moves = order.implied_moves().map_or(wished, |it| wished.clamp(*it.start(), *it.end()));
        let has_refuge = order.has_cutting_fire() && !order.is_large() && random.chance(50);
        Self { style, has_refuge, moves: moves.min(u32::MAX.into()) }
    }
}

impl Style {
    pub fn is_icy(self) -> bool {
        matches!(self, Self::Rink | Self::Rooms)
    }
}

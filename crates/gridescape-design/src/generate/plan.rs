//! What one search aims for, where its order leaves room.

use super::mechanic::Mechanic;
use super::order::Order;
use crate::random::Random;

/// The kind of map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Corridors of floor.
    Maze,
    /// Open ice, with at most a little floor.
    Rink,
    /// Ice in parts, so that a door can close the way and a fire must go round.
    Rooms,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub style: Style,
    /// The moves ordered, or else a number that suits the size, the time and the difficulty.
    pub moves: u64,
}

impl Plan {
    pub fn new(order: &Order, random: &mut Random) -> Self {
        let needs_rooms = [Mechanic::Keys, Mechanic::Fire].into_iter().any(|rule| order.has(rule));
        let style = match (order.has(Mechanic::Ice), needs_rooms) {
            (false, _) => Style::Maze,
            (true, false) => Style::Rink,
            (true, true) => Style::Rooms,
        };
        // Each piece is a place to stop at, or to go round.
        let pieces = order.active_rules().map(|rule| rule.group().count() as u64).sum::<u64>();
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
            (None, None, None) => suited,
        };
        let moves = order.implied_moves().map_or(wished, |it| wished.clamp(*it.start(), *it.end()));
        Self { style, moves: moves.min(u32::MAX.into()) }
    }
}

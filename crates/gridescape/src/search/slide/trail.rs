//! The tree of moves that a search has made, from which any route can be read back.

use crate::{Direction, Route};

/// A route: the number in the trail of the route before its last move, above two bits for that move.
pub(super) type Link = u32;

pub(super) const NO_MOVES: Link = u32::MAX;

/// Routes, each with its number of moves.
#[derive(Debug, Default)]
pub(super) struct Trail(pub Vec<(Link, u32)>);

impl Trail {
    /// Keeps a route. Adding a direction to the result makes the link of a longer one.
    #[inline(always)]
    pub fn keep(&mut self, link: Link, moves: u32) -> Link {
        self.0.push((link, moves));
        (self.0.len() as u32 - 1) << 2
    }

    #[inline(always)]
    pub fn moves(&self, link: Link) -> u32 {
        if link == NO_MOVES { 0 } else { self.0[link as usize >> 2].1 + 1 }
    }

    pub fn route(&self, mut link: Link) -> Route {
        let mut backwards = Route::new();
        while link != NO_MOVES {
            backwards.push(Direction::ALL[link as usize & 3]);
            link = self.0[link as usize >> 2].0;
        }
        backwards.reversed()
    }
}

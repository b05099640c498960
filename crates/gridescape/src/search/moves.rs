//! What the moves of a level have in common.

use super::needs::Needs;
use crate::{Clock, Direction, Jump, Level, Move, Offset, Terrain, Tile};

/// The jumps that the player can pay for, and that are short enough to land on the map.
pub(super) fn jumps(level: &Level) -> impl Iterator<Item = &Jump> {
    level.rules().jumps.iter().filter(|Jump { to, charges, .. }| {
        *charges <= level.rules().charges
            && (to.down.unsigned_abs() as usize) < level.height()
            && (to.right.unsigned_abs() as usize) < level.width()
    })
}

/// The walks that are allowed, and then those jumps. Each has the offset and the charges of its step.
pub(super) fn all(level: &Level) -> impl Iterator<Item = (Move, Offset, u32)> {
    let walks = Direction::ALL.into_iter().filter(|_| level.rules().walk.is_some());
    let walks = walks.map(|way| (Move::Walk(way), way.offset(), 0));
    walks.chain(jumps(level).map(|jump| (Move::Jump(jump.to), jump.to, jump.charges)))
}

/// The most columns that any move crosses.
pub(super) fn sideways_reach(level: &Level) -> usize {
    jumps(level).map(|jump| jump.to.right.unsigned_abs() as usize).fold(1, usize::max)
}

/// What every walk and every jump adds, if they all add the same.
pub(super) fn only_fee(level: &Level) -> Option<u64> {
    let mut fees = level.rules().walk.into_iter().chain(jumps(level).map(|jump| jump.cost));
    fees.next().filter(|&first| fees.all(|fee| fee == first)).map(u64::from)
}

/// What entering `tile` adds, where a move is one step.
#[inline(always)]
pub(super) fn entry(level: &Level, tile: &Tile) -> u64 {
    if level.clock() == Clock::Cells { tile.cost().into() } else { 1 }
}

/// What entering a cell adds, if all the ground is floor that adds the same.
pub(super) fn even_floor(level: &Level) -> Option<u64> {
    let cost = |tile| entry(level, tile);
    let mut ground = level.palette.used().map(|(_, tile)| tile).filter(|tile| tile.is_ground());
    let own = cost(level.tile(level.start()));
    ground.all(|tile| tile.terrain() == Terrain::Floor && cost(tile) == own).then_some(own)
}

/// What every move takes, if they all take the same.
pub(super) fn seconds(level: &Level) -> Option<u64> {
    Some(only_fee(level)? + even_floor(level)?)
}

pub(super) fn are_charges_spent(level: &Level) -> bool {
    Needs::of(level).has_any(Needs::BARRIERS) || jumps(level).any(|jump| jump.charges > 0)
}

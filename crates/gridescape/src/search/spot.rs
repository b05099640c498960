//! The nodes and the edges of a level's graph.

use super::items::ItemSet;
use crate::Direction;

/// A [`State`](crate::State) made small, which may also be in the middle of a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    /// An index into the level's grid. It is in the frame after an escape over the edge.
    pub cell: u32,
    /// In a level with moving parts, it stands for the changed cells as well.
    pub items: ItemSet,
    pub charges: u16,
    pub pose: Pose,
}

/// At rest, with or without a heading, or sliding. It is a number below [`Pose::COUNT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pose(pub u8);

impl Pose {
    pub const COUNT: usize = 9;
    pub(super) const STILL: Self = Self(0);
    pub(super) const FIRST_SLIDING: u8 = 1;
    pub(super) const FIRST_FACING: u8 = 5;

    #[inline(always)]
    pub(super) fn sliding_to(way: Direction) -> Self {
        Self(Self::FIRST_SLIDING + way as u8)
    }

    pub(super) fn resting(heading: Option<Direction>) -> Self {
        heading.map_or(Self::STILL, |way| Self(Self::FIRST_FACING + way as u8))
    }

    pub(super) fn heading(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0.wrapping_sub(Self::FIRST_FACING))).copied()
    }

    #[inline(always)]
    pub fn sliding(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0.wrapping_sub(Self::FIRST_SLIDING))).copied()
    }

    #[inline(always)]
    pub fn is_at_rest(self) -> bool {
        self.sliding().is_none()
    }
}

/// A direction as a number, or four more than the index of a jump.
pub type Action = u16;
pub(super) const FIRST_JUMP: Action = 4;

/// An edge of the graph.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub to: Spot,
    pub action: Action,
    pub cost: u32,
    /// The cell that was entered. Neither it nor the cell of `to` may be burning.
    pub entered: u32,
}

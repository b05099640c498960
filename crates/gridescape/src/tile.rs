//! What a cell is made of.

use crate::{Feature, Message, message};

/// The ground of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// Blocks the player and the fire.
    Wall,
    /// Kills the player and blocks the fire.
    Hole,
    /// Stops the player.
    Floor,
    /// Carries the player on until the next cell blocks.
    Ice,
}

impl Terrain {
    /// Every kind of ground.
    pub const ALL: &[Self] = &[Self::Floor, Self::Ice, Self::Wall, Self::Hole];

    /// Its name in a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Hole => "hole",
            Self::Floor => "floor",
            Self::Ice => "ice",
        }
    }

    /// What people call it.
    pub fn noun(self) -> Message {
        match self {
            Self::Wall => message!("terrain-wall", "wall"),
            Self::Hole => message!("terrain-hole", "hole"),
            Self::Floor => message!("terrain-floor", "floor"),
            Self::Ice => message!("terrain-ice", "ice"),
        }
    }
}

/// The contents of one cell.
///
/// ```
/// use gridescape::{Feature, Terrain, Tile};
///
/// let slippery_exit = Tile::ice(0).with(Feature::Exit);
/// assert_eq!(slippery_exit.terrain(), Terrain::Ice);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    terrain: Terrain,
    cost: u32,
    feature: Option<Feature>,
    fireproof: bool,
    fragile: bool,
    /// An experiment has taken its feature away, but blocks must move as they did.
    was_featured: bool,
}

impl Tile {
    /// The highest cost that a level accepts.
    pub const MAX_COST: u32 = 1_000_000;
    /// A wall.
    pub const WALL: Self = Self::new(Terrain::Wall, 0);
    /// A hole.
    pub const HOLE: Self = Self::new(Terrain::Hole, 0);
    /// Floor of cost 1.
    pub const FLOOR: Self = Self::floor(1);

    const fn new(terrain: Terrain, cost: u32) -> Self {
        Self { terrain, cost, feature: None, fireproof: false, fragile: false, was_featured: false }
    }

    /// Floor that takes `cost` seconds to enter.
    pub const fn floor(cost: u32) -> Self {
        Self::new(Terrain::Floor, cost)
    }

    /// Ice that takes `cost` seconds to enter.
    pub const fn ice(cost: u32) -> Self {
        Self::new(Terrain::Ice, cost)
    }

    /// This tile carrying `feature`. A door or a barrier makes it fireproof.
    #[must_use]
    pub fn with(self, feature: Feature) -> Self {
        let fireproof = self.fireproof || feature.kind().is_fireproof;
        Self { feature: Some(feature), fireproof, ..self }
    }

    /// This tile, closed or open to spreading fire.
    #[must_use]
    pub fn fireproof(self, fireproof: bool) -> Self {
        Self { fireproof, ..self }
    }

    /// This tile, which does or does not become a hole as the player leaves it. A level accepts
    /// that with no feature but the start, a lever or a key.
    #[must_use]
    pub fn fragile(self, fragile: bool) -> Self {
        Self { fragile, ..self }
    }

    /// This tile, taking `cost` seconds to enter.
    #[must_use]
    pub fn with_cost(self, cost: u32) -> Self {
        Self { cost, ..self }
    }

    /// This tile with no feature. Whether it is fireproof stays as it was.
    #[must_use]
    pub fn without_feature(self) -> Self {
        Self { feature: None, ..self }
    }

    /// This tile with a feature that does nothing but stop blocks. It is not fit to be written.
    #[doc(hidden)]
    #[must_use]
    pub fn disarmed(self) -> Self {
        Self { was_featured: self.stops_blocks(), ..self.without_feature() }
    }

    /// Its ground.
    pub fn terrain(&self) -> Terrain {
        self.terrain
    }

    /// The seconds that entering it takes under [`Clock::Cells`](crate::Clock::Cells).
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// What it carries.
    pub fn feature(&self) -> Option<&Feature> {
        self.feature.as_ref()
    }

    /// Whether it is floor or ice that the fire cannot spread to.
    pub fn is_fireproof(&self) -> bool {
        self.fireproof
    }

    /// Whether it becomes a hole as the player leaves it.
    pub fn is_fragile(&self) -> bool {
        self.fragile
    }

    /// Whether no block can ever enter it.
    pub fn stops_blocks(&self) -> bool {
        self.terrain == Terrain::Wall
            || self.was_featured
            || !matches!(self.feature, None | Some(Feature::Start | Feature::Block))
    }

    pub(crate) fn may_be_fragile(&self) -> bool {
        matches!(self.feature, None | Some(Feature::Start | Feature::Lever | Feature::Key(_)))
    }

    /// Whether it is floor or ice.
    pub fn is_ground(&self) -> bool {
        matches!(self.terrain, Terrain::Floor | Terrain::Ice)
    }
}

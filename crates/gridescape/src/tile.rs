//! What a cell is made of.

use std::borrow::Cow;
use std::fmt;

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

/// The name that pairs keys with doors, such as `a` or `gold`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub(crate) Cow<'static, str>);

impl Color {
    /// The colour called `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self(Cow::Owned(name.into()))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The one thing that a floor or ice cell may carry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Where the player begins.
    Start,
    /// Coming to rest here wins, once every lever is pulled.
    Exit,
    /// Pulled by entering the cell.
    Lever,
    /// Taken by entering the cell, and never used up.
    Key(Color),
    /// Blocks a player who lacks the key of its colour.
    Door(Color),
    /// Burns at second 0.
    Fire,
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
    cost: u8,
    feature: Option<Feature>,
    fireproof: bool,
}

impl Tile {
    /// The highest cost that a level accepts.
    pub const MAX_COST: u8 = 9;
    /// A wall.
    pub const WALL: Self = Self::new(Terrain::Wall, 0, None, false);
    /// A hole.
    pub const HOLE: Self = Self::new(Terrain::Hole, 0, None, false);
    /// Floor of cost 1.
    pub const FLOOR: Self = Self::floor(1);

    pub(crate) const fn new(
        terrain: Terrain,
        cost: u8,
        feature: Option<Feature>,
        fireproof: bool,
    ) -> Self {
        Self { terrain, cost, feature, fireproof }
    }

    /// Floor that takes `cost` seconds to enter.
    pub const fn floor(cost: u8) -> Self {
        Self::new(Terrain::Floor, cost, None, false)
    }

    /// Ice that takes `cost` seconds to enter.
    pub const fn ice(cost: u8) -> Self {
        Self::new(Terrain::Ice, cost, None, false)
    }

    /// This tile carrying `feature`. A door makes it fireproof.
    #[must_use]
    pub fn with(self, feature: Feature) -> Self {
        let fireproof = self.fireproof || matches!(feature, Feature::Door(_));
        Self { feature: Some(feature), fireproof, ..self }
    }

    /// This tile, closed or open to spreading fire.
    #[must_use]
    pub fn fireproof(self, fireproof: bool) -> Self {
        Self { fireproof, ..self }
    }

    /// Its ground.
    pub fn terrain(&self) -> Terrain {
        self.terrain
    }

    /// The seconds that entering it takes under [`Clock::Cells`](crate::Clock::Cells).
    pub fn cost(&self) -> u8 {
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

    /// Whether it is floor or ice.
    pub fn is_ground(&self) -> bool {
        matches!(self.terrain, Terrain::Floor | Terrain::Ice)
    }
}

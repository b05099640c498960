//! The rules that can be ordered, and one row of data for each.

use std::fmt;

use gridescape::{Message, Terrain, Tile, message};

/// A part of the game that a level can be ordered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// With floor in place of the ice, the best time or number of moves is another.
    Ice,
    /// Every best route without the fire burns, and the slack is at most 2 seconds, or as ordered.
    Fire,
    /// Without any one of the levers, the best time is less.
    Levers,
    /// A best route uses every key and door, and without any one door the best time is another.
    Keys,
    /// A best route breaks one, and without any one, or with no charges, the best time is another.
    Barriers,
    /// A best route goes through a pair, and without any one pair the best time is another.
    Portals,
    /// A best route rides one, and without any one the best time is another.
    Arrows,
    /// A best route passes one, and without any one the best time is another.
    OneWays,
    /// With ground in place of any one, the best time is another. On ice, so it is with walls in
    /// place of them all.
    Holes,
    /// With ground or a wall in place of any one, the best time is another. Without ice, each
    /// comes with a hole that a best route fills.
    Blocks,
    /// A best route crosses some, and if any one cell did not break the best time would be less.
    /// Without ice, keys or blocks it brings levers, so that there is a reason to come back.
    Fragile,
    /// There are more doors than keys, and if keys were kept the best time would be another.
    SpentKeys,
}

/// The kinds of piece that are no feature.
pub(super) const HOLE: &str = "hole";
pub(super) const FRAGILE: &str = "fragile";

/// Whether `tile` is the kind of piece called `name`.
pub(super) fn is_piece(name: &str, tile: &Tile) -> bool {
    match name {
        HOLE => tile.terrain() == Terrain::Hole,
        FRAGILE => tile.is_fragile(),
        _ => tile.feature().is_some_and(|feature| feature.kind().name == name),
    }
}

/// In the order of [`Mechanic`]: its name, the kinds of piece that are put on the map together, and
/// how many such groups a level needs.
const ROWS: [(&str, &[&str], usize); 12] = [
    ("ice", &[], 1),
    ("fire", &["fire"], 1),
    ("levers", &["lever"], 1),
    ("keys", &["key", "door"], 1),
    // There is one more than there are charges, so that the player must choose.
    ("barriers", &["barrier"], 2),
    ("portals", &["portal", "portal"], 1),
    ("arrows", &["arrow"], 2),
    ("one-ways", &["one-way"], 1),
    ("holes", &[HOLE], 2),
    ("blocks", &["block"], 1),
    ("fragile", &[FRAGILE], 1),
    ("spent-keys", &["key", "door", "door"], 1),
];

impl Mechanic {
    /// Every rule.
    pub fn all() -> &'static [Self] {
        use Mechanic::*;
        &[
            Ice, Fire, Levers, Keys, Barriers, Portals, Arrows, OneWays, Holes, Blocks, Fragile,
            SpentKeys,
        ]
    }

    /// The rule that has this [`name`](Self::name).
    pub fn find(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|rule| rule.name() == name)
    }

    /// Its name in an order, such as `ice` or `one-ways`.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].0
    }

    pub(super) fn group(self) -> &'static [&'static str] {
        ROWS[self as usize].1
    }

    pub(super) fn fewest_groups(self) -> usize {
        ROWS[self as usize].2
    }

    pub(super) fn is_shown_by(self, tile: &Tile) -> bool {
        match ROWS[self as usize].1.first() {
            Some(name) => is_piece(name, tile),
            None => tile.terrain() == Terrain::Ice,
        }
    }
}

/// What people call it.
impl From<Mechanic> for Message {
    fn from(rule: Mechanic) -> Self {
        match rule {
            Mechanic::Ice => message!("order-ice", "ice"),
            Mechanic::Fire => message!("order-fire", "fire"),
            Mechanic::Levers => message!("order-levers", "levers"),
            Mechanic::Keys => message!("order-keys", "keys"),
            Mechanic::Barriers => message!("order-barriers", "barriers"),
            Mechanic::Portals => message!("order-portals", "portals"),
            Mechanic::Arrows => message!("order-arrows", "arrows"),
            Mechanic::OneWays => message!("order-one-ways", "one-way tiles"),
            Mechanic::Holes => message!("order-holes", "holes"),
            Mechanic::Blocks => message!("order-blocks", "blocks"),
            Mechanic::Fragile => message!("order-fragile", "fragile ground"),
            Mechanic::SpentKeys => message!("order-spent-keys", "spent keys"),
        }
    }
}

impl fmt::Display for Mechanic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

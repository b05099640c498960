//! The rules that can be ordered, and one row of data for each.

use std::fmt;

use gridescape::{FeatureKind, Message, Terrain, Tile, message};

/// A part of the game that a level can be ordered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// With floor in place of the ice, the best time or number of moves is another.
    Ice,
    /// The slack is at most 2 seconds.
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
}

struct Row {
    name: &'static str,
    label: fn() -> Message,
    /// The features that are put on the map together, by the names of their kinds.
    group: &'static [&'static str],
    /// The one of them that a best route must enter, and that must be more than a wall.
    crossed: Option<&'static str>,
    fewest_groups: usize,
}

const ICE: Row = Row {
    name: "ice",
    label: || message!("order-ice", "ice"),
    group: &[],
    crossed: None,
    fewest_groups: 1,
};

/// In the order of [`Mechanic`].
static ROWS: [Row; 8] = [
    ICE,
    Row { name: "fire", label: || message!("order-fire", "fire"), group: &["fire"], ..ICE },
    Row { name: "levers", label: || message!("order-levers", "levers"), group: &["lever"], ..ICE },
    Row {
        name: "keys",
        label: || message!("order-keys", "keys"),
        group: &["key", "door"],
        crossed: Some("door"),
        fewest_groups: 1,
    },
    // There is one more than there are charges, so that the player must choose.
    Row {
        name: "barriers",
        label: || message!("order-barriers", "barriers"),
        group: &["barrier"],
        crossed: Some("barrier"),
        fewest_groups: 2,
    },
    Row {
        name: "portals",
        label: || message!("order-portals", "portals"),
        group: &["portal", "portal"],
        crossed: Some("portal"),
        fewest_groups: 1,
    },
    Row {
        name: "arrows",
        label: || message!("order-arrows", "arrows"),
        group: &["arrow"],
        crossed: Some("arrow"),
        fewest_groups: 2,
    },
    Row {
        name: "one-ways",
        label: || message!("order-one-ways", "one-way tiles"),
        group: &["one-way"],
        crossed: Some("one-way"),
        fewest_groups: 1,
    },
];

impl Mechanic {
    /// Ice, fire, levers and keys. [`all`](Self::all) has the others too.
    pub const ALL: &'static [Self] = &[Self::Ice, Self::Fire, Self::Levers, Self::Keys];

    /// Every rule.
    pub fn all() -> &'static [Self] {
        use Mechanic::*;
        &[Ice, Fire, Levers, Keys, Barriers, Portals, Arrows, OneWays]
    }

    /// The rule that has this [`name`](Self::name).
    pub fn find(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|rule| rule.name() == name)
    }

    /// Its name in an order, such as `ice` or `one-ways`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub(super) fn group(self) -> impl Iterator<Item = &'static FeatureKind> + Clone {
        self.row().group.iter().map(|name| FeatureKind::find(name).expect("a kind of feature"))
    }

    pub(super) fn must_cross(self, kind: &FeatureKind) -> bool {
        self.row().crossed == Some(kind.name)
    }

    pub(super) fn fewest_groups(self) -> usize {
        self.row().fewest_groups
    }

    pub(super) fn is_shown_by(self, tile: &Tile) -> bool {
        match self.row().group.first() {
            Some(&name) => tile.feature().is_some_and(|feature| feature.kind().name == name),
            None => tile.terrain() == Terrain::Ice,
        }
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

/// What people call it.
impl From<Mechanic> for Message {
    fn from(rule: Mechanic) -> Self {
        (rule.row().label)()
    }
}

impl fmt::Display for Mechanic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

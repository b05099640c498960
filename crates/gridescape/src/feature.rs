//! The things that a cell may carry, and one row of data for each kind.
//!
//! Readers, writers, legends, brushes and the random test levels all work from the rows.

use crate::{Color, Direction, Item, Message, Position, message};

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
    /// Taken by entering the cell. [`Keys`](crate::Keys) says whether a door uses it up.
    Key(Color),
    /// Blocks a player who lacks the key of its colour.
    Door(Color),
    /// Burns at second 0.
    Fire,
    /// Blocks a player who has no charge. Entering spends one, every time.
    Barrier,
    /// Blocks, unless it is entered by a step this way. It may be left any way.
    OneWay(Direction),
    /// Turns a walking player this way, and carries them on as ice does.
    Arrow(Direction),
    /// Puts a walking player in the other cell of its colour at once, going the same way.
    Portal(Color),
    /// Where a block starts. The first step of a walk pushes it, and to all else it is a wall.
    Block,
}

/// What tells two features of one kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// `color` in a legend.
    Color,
    /// `toward` in a legend.
    Toward,
}

/// How many cells of a level may carry one and the same feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quota {
    /// Any number.
    Any,
    /// Exactly one.
    One,
    /// Two, or none.
    Pair,
}

/// All that is known of a kind of [`Feature`], but for how it plays and looks.
///
/// ```
/// use gridescape::{Color, Direction, Feature, FeatureKind};
///
/// let arrow = FeatureKind::find("arrow").expect("a known name");
/// assert_eq!(arrow.make(Color::new(""), Direction::Up), Feature::Arrow(Direction::Up));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct FeatureKind {
    /// Its name in a legend.
    pub name: &'static str,
    /// Whether its tile is fireproof unless the legend says otherwise.
    pub is_fireproof: bool,
    /// How many cells may carry it.
    pub quota: Quota,
    /// The characters that stand for it with no legend. Of a colour, each is its name in lower case.
    pub symbols: &'static str,
    /// The characters that a writer tries first otherwise. Of a direction, in the order U, D, L, R.
    pub(crate) suggestions: &'static str,
    maker: Maker,
    noun: fn() -> Message,
    effect: fn() -> Message,
}

#[derive(Debug)]
enum Maker {
    Plain(fn() -> Feature),
    Colored(fn(Color) -> Feature),
    Directed(fn(Direction) -> Feature),
}

const START: FeatureKind = FeatureKind {
    name: "start",
    is_fireproof: false,
    quota: Quota::One,
    symbols: "@",
    suggestions: "",
    maker: Maker::Plain(|| Feature::Start),
    noun: || message!("feature-start", "start"),
    effect: || message!("effect-start", "where the player begins"),
};
const EXIT: FeatureKind = FeatureKind {
    name: "exit",
    quota: Quota::Any,
    symbols: ">",
    maker: Maker::Plain(|| Feature::Exit),
    noun: || message!("feature-exit", "exit"),
    effect: || message!("effect-exit", "stop here to win"),
    ..START
};
const LEVER: FeatureKind = FeatureKind {
    name: "lever",
    symbols: "!",
    maker: Maker::Plain(|| Feature::Lever),
    noun: || message!("feature-lever", "lever"),
    effect: || message!("effect-lever", "must be pulled before the win"),
    ..EXIT
};
const KEY: FeatureKind = FeatureKind {
    name: "key",
    symbols: "abcdef",
    maker: Maker::Colored(Feature::Key),
    noun: || message!("feature-key", "key"),
    effect: || message!("effect-key", "opens the doors of its colour"),
    ..EXIT
};
const DOOR: FeatureKind = FeatureKind {
    name: "door",
    is_fireproof: true,
    symbols: "ABCDEF",
    maker: Maker::Colored(Feature::Door),
    noun: || message!("feature-door", "door"),
    effect: || message!("effect-door", "needs the key of its colour"),
    ..EXIT
};
const FIRE: FeatureKind = FeatureKind {
    name: "fire",
    symbols: "*",
    maker: Maker::Plain(|| Feature::Fire),
    noun: || message!("feature-fire", "fire"),
    effect: || message!("effect-fire", "spreads one cell a second"),
    ..EXIT
};
const BARRIER: FeatureKind = FeatureKind {
    name: "barrier",
    is_fireproof: true,
    symbols: "%",
    maker: Maker::Plain(|| Feature::Barrier),
    noun: || message!("feature-barrier", "barrier"),
    effect: || message!("effect-barrier", "takes a charge to enter"),
    ..EXIT
};
const ONE_WAY: FeatureKind = FeatureKind {
    name: "one-way",
    symbols: "",
    suggestions: "UVLR",
    maker: Maker::Directed(Feature::OneWay),
    noun: || message!("feature-one-way", "one-way tile"),
    effect: || message!("effect-one-way", "can be entered only the way that it points"),
    ..EXIT
};
const ARROW: FeatureKind = FeatureKind {
    name: "arrow",
    symbols: "",
    suggestions: "^vlr",
    maker: Maker::Directed(Feature::Arrow),
    noun: || message!("feature-arrow", "arrow"),
    effect: || message!("effect-arrow", "sends the player on the way that it points"),
    ..EXIT
};
const PORTAL: FeatureKind = FeatureKind {
    name: "portal",
    quota: Quota::Pair,
    symbols: "",
    suggestions: "pqstwxyz",
    maker: Maker::Colored(Feature::Portal),
    noun: || message!("feature-portal", "portal"),
    effect: || message!("effect-portal", "leads at once to the other of its colour"),
    ..EXIT
};
const BLOCK: FeatureKind = FeatureKind {
    name: "block",
    symbols: "$",
    suggestions: "&",
    maker: Maker::Plain(|| Feature::Block),
    noun: || message!("feature-block", "block"),
    effect: || message!("effect-block", "can be pushed from beside it, and fills a hole"),
    ..EXIT
};

impl FeatureKind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[START, EXIT, LEVER, KEY, DOOR, FIRE, BARRIER, ONE_WAY, ARROW, PORTAL, BLOCK];

    /// The kind that a legend calls `name`.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|kind| kind.name == name)
    }

    /// What a feature of this kind must be given, if anything.
    pub fn parameter(&self) -> Option<Parameter> {
        match self.maker {
            Maker::Plain(_) => None,
            Maker::Colored(_) => Some(Parameter::Color),
            Maker::Directed(_) => Some(Parameter::Toward),
        }
    }

    /// A feature of this kind. It takes whichever argument is its [parameter](Self::parameter).
    pub fn make(&self, color: Color, toward: Direction) -> Feature {
        match self.maker {
            Maker::Plain(make) => make(),
            Maker::Colored(make) => make(color),
            Maker::Directed(make) => make(toward),
        }
    }

    /// What people call it: `one-way tile`.
    pub fn noun(&self) -> Message {
        (self.noun)()
    }

    /// What it does, in a few words: `takes a charge to enter`.
    pub fn effect(&self) -> Message {
        (self.effect)()
    }
}

impl PartialEq for FeatureKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for FeatureKind {}

impl Feature {
    /// Its row of data.
    pub fn kind(&self) -> &'static FeatureKind {
        self.parts().0
    }

    /// Its colour, if its kind has one.
    pub fn color(&self) -> Option<&Color> {
        self.parts().1
    }

    /// The way that it points, if its kind does.
    pub fn toward(&self) -> Option<Direction> {
        self.parts().2
    }

    /// The item that it gives or asks for when it lies at `position`.
    pub fn item(&self, position: Position) -> Option<Item> {
        match self {
            Self::Lever => Some(Item::Lever(position)),
            Self::Key(color) | Self::Door(color) => Some(Item::Key(color.clone())),
            Self::Start | Self::Exit | Self::Fire | Self::Barrier => None,
            Self::OneWay(_) | Self::Arrow(_) | Self::Portal(_) | Self::Block => None,
        }
    }

    fn parts(&self) -> (&'static FeatureKind, Option<&Color>, Option<Direction>) {
        match self {
            Self::Start => (&START, None, None),
            Self::Exit => (&EXIT, None, None),
            Self::Lever => (&LEVER, None, None),
            Self::Key(color) => (&KEY, Some(color), None),
            Self::Door(color) => (&DOOR, Some(color), None),
            Self::Fire => (&FIRE, None, None),
            Self::Barrier => (&BARRIER, None, None),
            Self::OneWay(way) => (&ONE_WAY, None, Some(*way)),
            Self::Arrow(way) => (&ARROW, None, Some(*way)),
            Self::Portal(color) => (&PORTAL, Some(color), None),
            Self::Block => (&BLOCK, None, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_makes_features_of_its_own_kind_with_its_own_parameter() {
        for kind in FeatureKind::ALL {
            let feature = kind.make(Color::new("red"), Direction::Left);
            assert_eq!(feature.kind(), kind);
            assert_eq!(feature.color().is_some(), kind.parameter() == Some(Parameter::Color));
            assert_eq!(feature.toward().is_some(), kind.parameter() == Some(Parameter::Toward));
        }
    }
}

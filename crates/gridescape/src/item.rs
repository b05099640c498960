//! What a player collects.

use std::fmt;

use crate::{Message, Position};

/// Something that the player has collected.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Item {
    /// The lever in this cell, pulled.
    Lever(Position),
    /// The key of this colour.
    Key(Color),
}

/// The name that pairs keys with doors, such as `a` or `gold`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(String);

impl Color {
    /// The colour called `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self(name.into())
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

impl From<Color> for Message {
    fn from(color: Color) -> Self {
        color.0.into()
    }
}

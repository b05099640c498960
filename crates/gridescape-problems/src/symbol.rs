//! The entries of a problem's legend.

use std::ops::RangeInclusive;

use gridescape::{Feature, Tile};

/// One kind of cell in a problem's maps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// The character, or a stand-in where `text` is several.
    pub character: char,
    /// How the input spells it: one character, or among spaced cells a word such as `-1`.
    pub text: String,
    /// What it stands for. A cost that is one of the input's numbers is at its highest.
    pub tile: Tile,
    /// How often a valid map has it. With no highest count, it ends at `usize::MAX`.
    pub counts: RangeInclusive<usize>,
}

impl Symbol {
    pub(crate) fn new(text: &str, tile: Tile) -> Self {
        let character = text.parse().unwrap_or('?');
        Self { character, text: text.into(), tile, counts: 0..=usize::MAX }
    }

    /// Whether it is floor or ice that carries nothing.
    pub fn is_open(&self) -> bool {
        self.tile.is_ground() && self.tile.feature().is_none()
    }

    /// Whether it carries `feature`.
    pub fn has(&self, feature: &Feature) -> bool {
        self.tile.feature() == Some(feature)
    }

    /// The counts that a reader takes. A highest count is a limit, as a size is, unless it is the
    /// only count.
    pub(crate) fn readable_counts(&self) -> RangeInclusive<usize> {
        match self.counts.clone().into_inner() {
            _ if self.tile.feature().is_none() => 0..=usize::MAX,
            (least, most) if least == most => least..=most,
            (least, _) => least.min(1)..=usize::MAX,
        }
    }
}

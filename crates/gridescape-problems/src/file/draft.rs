//! `[input]` while the other sections are still giving its numbers their meanings.

use std::ops::Range;

use super::section::Section;
use crate::function::{Function, Type};
use crate::layout::{Field, Layout, Slot};
use crate::limits::{Number, Place};
use crate::tileset::Underlay;

/// The input, while some of its numbers have no meaning yet.
pub(super) struct Draft<'a> {
    pub section: Section<'a>,
    /// Its slots all wait for `File::settle`.
    pub layout: Layout,
    pub function: Option<Function>,
    /// The type of the argument that is the map.
    pub grid: Option<Type>,
    pub has_floors: bool,
    pub is_square: bool,
    pub ends: [EndDraft; 2],
    pub numbers: Vec<Pending>,
}

pub(super) struct Pending {
    pub name: String,
    pub field: Option<Field>,
    pub part: usize,
    pub span: Range<usize>,
}

/// The input's numbers, once each has its meaning.
pub(super) struct Names {
    pub slots: Vec<Slot>,
    pub numbers: Vec<Number>,
    /// The highest value of each slot, once the limits are known.
    pub highest: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct EndDraft {
    pub place: Place,
    pub fixed: [isize; 3],
    /// `None` where the legend marks it.
    pub underlay: Option<Underlay>,
}

impl Default for EndDraft {
    fn default() -> Self {
        Self { place: Place::Marked, fixed: [0; 3], underlay: None }
    }
}

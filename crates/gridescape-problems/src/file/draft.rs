//! `[input]` while the other sections are still giving its numbers their meanings.

use std::ops::Range;

use gridescape::Feature;
use gridescape::text::settings::Setting;

use super::section::Section;
use crate::formula::Bounds;
use crate::function::{Function, Type};
use crate::layout::{End, Field, Layout, Slot};
use crate::limits::{Number, Place};
use crate::output::Measure;
use crate::symbol::Symbol;
use crate::tileset::Underlay;

/// The input, while some of its numbers have no meaning yet.
pub(super) struct Draft<'a> {
    pub section: Section<'a>,
    /// Its slots all wait for `File::settle`.
    pub layout: Layout,
    pub measure: Measure,
    pub function: Option<Function>,
    /// Whether the function's result has a stated type.
    pub is_typed: bool,
    /// By list: the key of the legend whose cells it gives.
    pub listed: Vec<Setting<'a>>,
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
    /// `None` on the line that all cases share.
    pub part: Option<usize>,
    pub span: Range<usize>,
}

/// The input's numbers, once each has its meaning.
#[derive(Default)]
pub(super) struct Names {
    pub slots: Vec<Slot>,
    pub numbers: Vec<Number>,
    /// The highest value of each slot, once the limits are known.
    pub highest: Vec<u64>,
    /// The counts whose limits depend on the case.
    pub formulas: Vec<(Field, Bounds)>,
}

#[derive(Clone, Copy)]
pub(super) struct EndDraft {
    pub place: Place,
    pub fixed: [isize; 3],
    /// `None` where the legend marks it.
    pub underlay: Option<Underlay>,
}

impl Draft<'_> {
    /// A question that needs no start or goal has one only where the file says so.
    pub fn place(&self, end: End, legend: &[Symbol]) -> Place {
        let mark = [Feature::Start, Feature::Exit][end as usize].clone();
        let is_absent = match self.measure {
            Measure::Time | Measure::Slack => false,
            Measure::Table => end == End::Goal,
            _ => !legend.iter().any(|symbol| symbol.has(&mark)),
        };
        match self.ends[end as usize].place {
            Place::Marked if is_absent => Place::Nowhere,
            stated => stated,
        }
    }
}

impl Default for EndDraft {
    fn default() -> Self {
        Self { place: Place::Marked, fixed: [0; 3], underlay: None }
    }
}

//! The layout of a problem's input: which numbers and rows come in which order.

use gridescape::{Message, message};

use crate::list::{List, Patch};

#[derive(Debug, Default)]
pub(crate) struct Layout {
    pub cases: Cases,
    /// The numbers of a line that comes once, before the cases.
    pub shared: Vec<Slot>,
    /// The lines of one case, or the arguments of the function.
    pub parts: Vec<Part>,
    pub lists: Vec<List>,
    /// The entry of the cells that no list gives.
    pub background: u8,
    /// Whether the parts are written as JSON, one a line.
    pub is_json: bool,
    pub is_spaced: bool,
    /// Whether a blank line follows each floor.
    pub has_blank_lines: bool,
    /// The number of the first row, column and floor.
    pub base: u64,
    /// What is known of a case before it is read.
    pub blank: Head,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum Cases {
    #[default]
    One,
    /// Their number comes first.
    Counted,
    /// This line follows the last.
    Until(String),
    UntilEnd,
}

#[derive(Debug)]
pub(crate) enum Part {
    Numbers(Vec<Slot>),
    Rows,
    /// By its index in the lists.
    List(usize),
}

/// One number of the input.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub name: String,
    pub field: Field,
}

/// What a number of the input says about its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Width,
    Height,
    /// Both.
    Side,
    Floors,
    Coordinate(End, Axis),
    /// By its index in the problem's numbers.
    Number(usize),
    /// How many cells have this entry of the legend.
    Count(usize),
    /// Where the one cell with this entry lies.
    Mark(usize, Axis),
    /// How many lines the list with this index has.
    Length(usize),
    /// How many cases the input has.
    Cases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Floor,
    Row,
    Column,
}

/// The numbers of a case, as far as they have been read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Head {
    /// `None` where only the rows tell.
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub floors: usize,
    pub numbers: Vec<u64>,
    /// By end and axis, as the input counts them.
    pub coordinates: [[u64; 3]; 2],
    /// The same for the marked cells, each with its entry.
    pub marks: Vec<(usize, [u64; 3])>,
    /// By list.
    pub lengths: Vec<u64>,
    pub patches: Vec<Patch>,
    pub cases: u64,
}

impl Layout {
    pub fn has_rows(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Rows))
    }

    pub fn begins_with_numbers(&self) -> bool {
        !self.is_json
            && (self.has_count_line()
                || !self.shared.is_empty()
                || !self.parts[0].slots().is_empty())
    }

    /// Whether the number of cases has a line of its own.
    pub fn has_count_line(&self) -> bool {
        self.cases == Cases::Counted && self.shared.iter().all(|slot| slot.field != Field::Cases)
    }

    /// Whether the rows of one floor are the whole input.
    pub fn is_rows_alone(&self) -> bool {
        matches!(self.parts[..], [Part::Rows]) && self.cases == Cases::One && self.blank.floors == 1
    }
}

impl Part {
    pub fn slots(&self) -> &[Slot] {
        match self {
            Self::Numbers(slots) => slots,
            Self::Rows | Self::List(_) => &[],
        }
    }
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn noun(self) -> Message {
        match self {
            Self::Start => message!("input-start", "the start"),
            Self::Goal => message!("input-goal", "the goal"),
        }
    }
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::Floor, Self::Row, Self::Column];
}

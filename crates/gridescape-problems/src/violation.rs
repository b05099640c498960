//! Why a case is not one of its problem.

use std::ops::RangeInclusive;

use gridescape::{Message, Position, message};

use crate::layout::{End, Field};
use crate::problem::Problem;

/// What is wrong with a case, and where.
#[derive(Debug)]
pub(crate) struct Violation {
    pub culprit: Culprit,
    pub cause: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Culprit {
    Field(Field),
    End(End),
    Cell(Position),
    Whole,
}

impl Culprit {
    /// Whether the input's number for `field` is to blame.
    pub fn blames(self, field: Field) -> bool {
        match (self, field) {
            (Self::Field(Field::Width | Field::Height), Field::Side) => true,
            (Self::Field(culprit), _) => culprit == field,
            (Self::End(culprit), Field::Coordinate(end, _)) => culprit == end,
            _ => false,
        }
    }
}

impl Violation {
    pub fn whole(cause: impl Into<Message>) -> Self {
        Self { culprit: Culprit::Whole, cause: cause.into() }
    }

    pub fn off_map(end: End) -> Self {
        let cause = message!("case-off-map", "{end} is off the map", end = end.noun());
        Self { culprit: Culprit::End(end), cause }
    }

    /// Refuses a map that is not square, where `problem` has only squares.
    #[inline]
    pub fn unless_shaped(problem: &Problem, width: usize, height: usize) -> Result<(), Self> {
        if !problem.limits.is_square || width == height {
            return Ok(());
        }
        Err(Self::whole(message!(
            "case-not-square",
            "the map must be square, but it is {width} wide and {height} high",
            width,
            height
        )))
    }

    /// The input says `size`, and its map says `found`.
    pub fn unless_equal(
        problem: &Problem,
        field: Field,
        size: u64,
        found: u64,
    ) -> Result<(), Self> {
        if size == found {
            return Ok(());
        }
        let what = field.noun(problem);
        let cause = message!(
            "case-other-size",
            "{what} is given as {size}, but the map's is {found}",
            what,
            size,
            found
        );
        Err(Self { culprit: Culprit::Field(field), cause })
    }

    pub fn unless_within(
        problem: &Problem,
        field: Field,
        value: u64,
        range: RangeInclusive<u64>,
    ) -> Result<(), Self> {
        match range.contains(&value) {
            true => Ok(()),
            false => Err(Self {
                culprit: Culprit::Field(field),
                cause: must_be_within(field.noun(problem), &range),
            }),
        }
    }
}

/// A range that ends at `u64::MAX` has no highest value.
pub(crate) fn must_be_within<N>(what: Message, range: &RangeInclusive<N>) -> Message
where
    N: Copy + Ord + Into<i128> + Into<Message>,
{
    let (least, most) = (*range.start(), *range.end());
    if least > most {
        message!("case-no-value", "the limits leave {what} no value in such a case", what)
    } else if least == most {
        message!("case-exactly", "{what} must be {least}", what, least)
    } else if Into::<i128>::into(most) == i128::from(u64::MAX) {
        message!("case-at-least", "{what} must be at least {least}", what, least)
    } else {
        message!("case-between", "{what} must be from {least} to {most}", what, least, most)
    }
}

/// A range with no highest value keeps none, also where `usize` has 32 bits.
pub(crate) fn widen(range: &RangeInclusive<usize>) -> RangeInclusive<u64> {
    *range.start() as u64..=if *range.end() == usize::MAX { u64::MAX } else { *range.end() as u64 }
}

pub(crate) fn narrow(range: &RangeInclusive<u64>) -> RangeInclusive<usize> {
    let [least, most] = [range.start(), range.end()].map(|&it| it.try_into().unwrap_or(usize::MAX));
    least..=most
}

/// Why some levels or cases cannot be written as a problem's input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// No level was given.
    NoMap,
    /// The problem takes one map, and this many were given.
    NotOneMap(usize),
    /// The level's rules are not the problem's.
    OtherSwitches,
    /// The problem has no character for the tile in this cell, or cannot have that tile there.
    NoSymbol(Position),
    /// The level has this character more or less often than the problem allows.
    WrongCount(char),
    /// The problem's input has no way to say it, for this reason.
    Unfit(Message),
}

impl From<WriteError> for Message {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::NoMap => message!("write-no-map", "an input holds at least one map"),
            WriteError::NotOneMap(maps) => {
                message!("write-one-map", "the problem takes one map, not {maps}", maps)
            }
            WriteError::OtherSwitches => {
                message!("write-rules", "the level's rules are not the problem's")
            }
            WriteError::NoSymbol(cell) => {
                message!(
                    "write-symbol",
                    "the problem has no character for the tile at {cell}",
                    cell
                )
            }
            WriteError::WrongCount(cell) => {
                message!("write-count", "the problem does not allow this many of `{cell}`", cell)
            }
            WriteError::Unfit(cause) => cause,
        }
    }
}

gridescape::display_as_message!(WriteError);
impl std::error::Error for WriteError {}

//! What kind of slip an edit mends, and the sentence for it.
//!
//! A sentence says only what holds of any edit of its kind, since nothing else is known.

use gridescape::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    Tie,
    Operator,
    Word,
    Constant,
    Offset,
    Name,
    Order,
    Formula,
    Grouping,
    Overwritten,
    Unfound,
    AsText,
    Unsorted,
    TooStrict,
    TooLax,
    Size,
    Type,
    Stack,
    Priority,
    SlowList,
    Shared,
    SharedRows,
    Layer,
    Surplus,
    Print,
    Status,
    Misplaced,
    LateMark,
    Mark,
    Reset,
    Guard,
    Missing,
    Depth,
}

use Reason::*;

impl Reason {
    pub fn is_of_scale(self) -> bool {
        matches!(self, Size | Type | SlowList | Depth)
    }

    /// `old` is the code that was changed or removed, and `new` what replaced it or was added.
    pub fn describe(self, old: String, new: String) -> Message {
        let why = match self {
            Tie => message!("edit-tie", "it goes the wrong way when both sides are equal"),
            Operator => message!("edit-operator", "it has the wrong operator"),
            Word => message!("edit-wrong-word", "it has the wrong word"),
            Constant => message!("edit-constant", "it has the wrong value"),
            Offset => message!("edit-offset", "it is off by one"),
            Name => message!("edit-name", "it uses the wrong name or place"),
            Order => message!("edit-order", "it has them in the wrong order"),
            TooStrict => message!("edit-strict", "the condition holds too seldom"),
            TooLax => message!("edit-lax", "the condition holds too often"),
            AsText => message!("edit-as-text", "it sorts numbers as text, with 10 before 9"),
            Formula => message!("edit-formula", "a part of it is missing"),
            Grouping => message!("edit-grouping", "its operators are applied in the wrong order"),
            Overwritten => message!("edit-overwritten", "it keeps the last value, not the best"),
            Unfound => message!("edit-unfound", "it does not allow for finding nothing"),
            Unsorted => {
                return message!(
                    "edit-unsorted",
                    "`{new}` is missing, so the list is out of order.",
                    new
                );
            }
            Size => message!("edit-size", "the number is too small for some inputs"),
            Type => message!("edit-type", "the type cannot hold every value"),
            Stack => message!(
                "edit-stack",
                "a breadth-first search must take cells in the order in which they came"
            ),
            Priority => message!("edit-priority", "the cheapest entry must be taken first"),
            SlowList => message!("edit-list", "that takes longer the more the list holds"),
            Shared => message!(
                "edit-shared",
                "the rows are not copied, so a change to one table shows in both"
            ),
            SharedRows => message!("edit-rows", "all its rows are one and the same list"),
            Layer => message!(
                "edit-layer",
                "one entry a cell is not enough, since it matters in what state the cell is reached"
            ),
            Status => message!("edit-status", "a judge takes any exit status but 0 for a crash"),
            Surplus => return message!("edit-surplus", "`{old}` must go.", old),
            Print => {
                return message!(
                    "edit-print",
                    "`{old}` must go: a judge takes all that is printed for the answer.",
                    old
                );
            }
            Misplaced => return message!("edit-misplaced", "`{old}` is in the wrong place.", old),
            LateMark => {
                return message!(
                    "edit-late-mark",
                    "`{old}` marks a cell too late. Unless it is marked as it enters the queue, it can enter many times.",
                    old
                );
            }
            Mark => {
                return message!(
                    "edit-mark",
                    "`{new}` is missing, so the cell is not marked there.",
                    new
                );
            }
            Reset => {
                return message!(
                    "edit-reset",
                    "`{new}` is missing, so what was there before is used again.",
                    new
                );
            }
            Guard => return message!("edit-guard", "A check is missing: `{new}`", new),
            Missing | Depth => return message!("edit-missing", "`{new}` is missing.", new),
        };
        message!("edit-replace", "`{old}` should be `{new}`: {why}.", old, new, why)
    }
}

//! One line of an input as the numbers of a case, or as a line of a list.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::lines::Line;
use gridescape::{Message, message};

use super::numbers;
use crate::layout::{Head, Slot};
use crate::list::{List, Patch, Stray};
use crate::problem::Problem;
use crate::violation::must_be_within;

/// Says whether `line` has just one number for each of `slots`.
pub(super) fn take_numbers(head: &mut Head, slots: &[Slot], line: &Line) -> bool {
    let mut values = numbers::words(&line.text).map(|(_, word)| numbers::parse(word));
    let mut take = |slot: &Slot| values.next().flatten().map(|it| head.set(slot.field, it));
    slots.iter().all(|slot| take(slot).is_some()) && values.next().is_none()
}

pub(super) fn expected_numbers(problem: &Problem, slots: &[Slot], line: &Line) -> Diagnostic {
    let (count, s, what) = (slots.len(), Message::plural(slots.len()), problem.nouns(slots));
    line.whole(message!("read-numbers", "expected {count} number{s}: {what}", count, s, what))
}

/// The line with this `number` of `length`, on a board of this height and width.
pub(super) fn take_patch(
    list: &List,
    line: &Line,
    base: u64,
    sides: [usize; 2],
    (number, length): (u64, u64),
) -> Result<Patch, Diagnostic> {
    let (spans, words): (Vec<_>, Vec<_>) = numbers::words(&line.text).unzip();
    let values = Option::<Vec<u64>>::from_iter(words.into_iter().map(numbers::parse));
    let values = values.filter(|values| values.len() == list.order.len()).ok_or_else(|| {
        let what = list.line();
        line.whole(message!(
            "read-list-line",
            "expected `{what}`, as line {number} of a list of {length}",
            what,
            number,
            length
        ))
    })?;
    list.read(&values, base, sides).map_err(|Stray { at, word, range }| {
        line.at(spans[at].clone(), must_be_within(quoted(word), &range))
    })
}

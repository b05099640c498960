//! What is said of a cell that a problem's legend lacks.

use gridescape::text::diagnostic::{Diagnostic, quoted, spell_word};
use gridescape::text::legend::Legend;
use gridescape::text::lines::Line;
use gridescape::{Message, message};

use super::numbers;
use crate::format::Format;
use crate::problem::Problem;

/// How many other problems a hint may name.
const MOST_SUGGESTIONS: usize = 3;

/// The fault, at `place`, of the unknown cell `stranger` on `line`.
#[cold]
pub(super) fn refusal(
    format: &Format,
    legend: &Legend,
    place: Diagnostic,
    stranger: &str,
    line: &Line,
) -> Diagnostic {
    let Some(problem) = format.problem() else { return place };
    let (name, row) = (&problem.name, &line.text);
    let cells = problem.legend.iter().map(|it| if it.text == " " { "␣" } else { &it.text });
    let cells = Vec::from_iter(cells).join(" ");
    let uses = message!("read-uses", "`{name}` uses {cells}", name, cells);
    let others = problems_with(row);
    let is_size =
        matches!(numbers::count(row), Some(1 | 2)) && row.len() < 16 && !legend.knows('1');
    let advice = match stranger.parse().ok().and_then(|it| legend.lookalike(it)) {
        Some(advice) => advice,
        None if problem.layout.is_rows_alone() && is_size => message!(
            "read-only-rows",
            "`{name}` takes only the rows; remove a size or an answer",
            name
        ),
        None if !(1..=MOST_SUGGESTIONS).contains(&others.len()) || problem.layout.is_spaced => uses,
        None => message!(
            "read-row-of",
            "this could be a row of {others}; {uses}",
            others = Message::any_of(others),
            uses
        ),
    };
    let cell = spell_word(stranger);
    let cause = message!("read-stranger", "{cell} is not a cell of `{name}`", cell, name);
    Diagnostic { cause, ..place }.hinting(advice)
}

/// The names of the problems that have every character of `row`.
fn problems_with(row: &str) -> Vec<Message> {
    let has_row = |problem: &Problem| {
        let is_known = |character| problem.legend.iter().any(|it| it.character == character);
        row.chars().all(|character| character.is_whitespace() || is_known(character))
    };
    Problem::catalogue().filter(|it| has_row(it)).map(|problem| quoted(&problem.name)).collect()
}

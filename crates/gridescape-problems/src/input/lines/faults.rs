//! What is said of an input whose lines do not fit its layout.

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::lines::Line;
use gridescape::text::wrapping::is_words;
use gridescape::{Message, message};

use super::progress::LineParser;
use crate::input::cells::Cells;
use crate::input::numbers;
use crate::layout::{Cases, Field};
use crate::violation::Violation;

impl LineParser {
    /// At the number that is to blame, or else at the case's size.
    pub fn blame(&self, Violation { culprit, cause }: Violation) -> Diagnostic {
        let parts = self.problem.layout.parts.iter().zip(&self.kept);
        let mut numbers = parts.flat_map(|(part, line)| {
            part.slots().iter().zip(numbers::words(&line.text)).map(move |it| (line, it))
        });
        match numbers.find(|(_, (slot, _))| culprit.blames(slot.field)) {
            Some((line, (_, (span, _)))) => line.at(span, cause),
            None => self.kept[self.size_part].whole(cause),
        }
    }

    /// Looks for the cause of `fault` beyond the row on `line`.
    pub(super) fn explain(
        &self,
        fault: Diagnostic,
        line: &Line,
        cells: &Cells,
        floor: usize,
    ) -> Diagnostic {
        let count = cells.count_in(&line.text);
        let (name, number) = (&self.problem.name, self.kept[self.size_part].number);
        let slots = self.problem.layout.parts[self.size_part].slots().iter();
        let sizes: Vec<Field> = slots
            .map(|it| it.field)
            .filter(|it| matches!(it, Field::Width | Field::Height))
            .collect();
        if cells.map.height() == 0
            && sizes.len() == 2
            && count == self.head.height
            && count != self.head.width
        {
            let [first, second] = [0, 1].map(|index| sizes[index].noun(&self.problem));
            fault.hinting(message!(
                "read-swapped",
                "are the numbers on line {number} swapped? `{name}` gives {first}, then {second}",
                number,
                name,
                first,
                second
            ))
        } else if count.is_none() && self.is_first_line(&line.text)
            || is_words(line.content(), &cells.map.legend)
        {
            let advice =
                message!("read-not-a-row", "line {number} is not a row", number = line.number);
            self.too_few_rows(cells, floor).hinting(advice)
        } else {
            fault
        }
    }

    pub(super) fn too_few_rows(&self, cells: &Cells, floor: usize) -> Diagnostic {
        let height = self.head.height.unwrap_or(0);
        let (announced, found) =
            (rows(height * self.head.floors), (floor + 1) * height - cells.map.rows_left());
        self.kept[self.size_part].whole(match self.problem.layout.blank.height {
            Some(_) => message!(
                "read-few-fixed-rows",
                "a map has {announced}, but this one has {found}",
                announced,
                found
            ),
            None => message!(
                "read-few-rows",
                "this line announces {announced}, but the map has {found}",
                announced,
                found
            ),
        })
    }

    /// The input has ended at `line`, before all its `total` cases.
    pub(super) fn too_few_cases(&self, total: usize, line: &Line) -> Diagnostic {
        let (total, done) = (cases(total), self.done);
        let cause = message!(
            "read-few-cases",
            "this line announces {total}, but the input has {done}",
            total,
            done
        );
        let advice = message!("read-few-cases-hint", "add the missing cases, or lower this number");
        self.count_line.as_ref().unwrap_or(line).whole(cause).hinting(advice)
    }

    pub(super) fn extra_row(&self, line: &Line) -> Diagnostic {
        let rows = rows(self.head.height.unwrap_or(0) * self.head.floors);
        let cause =
            message!("read-extra-row", "a row after the map's last: the map has {rows}", rows);
        line.whole(cause).hinting(match self.problem.layout.blank.height {
            Some(_) => message!("read-remove", "remove it"),
            None => message!("read-extra-row-hint", "remove it, or raise the height"),
        })
    }

    pub(super) fn text_after(&self, line: &Line, cells: &Cells) -> Diagnostic {
        let advice = match (&self.count_line, &self.problem.layout.cases) {
            (_, Cases::Until(last)) => {
                message!("read-after-sentinel", "the line `{last}` ends the input", last)
            }
            _ if self.problem.layout.has_rows() && cells.is_row(&line.text) => {
                return self.extra_row(line);
            }
            _ if !self.is_first_line(&line.text) => {
                message!("read-output-pasted", "remove it; was the expected output pasted too?")
            }
            (Some(count), _) => {
                message!(
                    "read-more-cases",
                    "line {number} announces only {cases}",
                    number = count.number,
                    cases = cases(self.done)
                )
            }
            (None, Cases::Counted) => {
                message!(
                    "read-needs-count",
                    "several maps need the number of cases on a line above them"
                )
            }
            (None, _) => message!(
                "read-one-map",
                "an input of `{name}` holds one map",
                name = &self.problem.name
            ),
        };
        line.whole(message!("read-text-after", "text after the last case")).hinting(advice)
    }
}

fn rows(count: usize) -> Message {
    message!("read-rows", "{count} row{s}", count, s = Message::plural(count))
}

fn cases(count: usize) -> Message {
    message!("read-cases", "{count} case{s}", count, s = Message::plural(count))
}

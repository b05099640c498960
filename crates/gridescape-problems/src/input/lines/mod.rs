//! The problems whose input is lines of numbers and rows, for one case or several.

mod faults;
mod progress;

use std::collections::HashSet;

use gridescape::text::diagnostic::{Diagnostic, ReadError};
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::text::map::RowSink;
use gridescape::text::wrapping::Wrapping;
use gridescape::{Message, message};
pub(super) use progress::LineParser;

use super::cells::Cells;
use super::fields::{expected_numbers, take_numbers, take_patch};
use super::numbers;
use crate::layout::{Cases, Field, Head, Part, Slot};
use crate::list::List;
use crate::violation::{Culprit, Violation, widen};

impl LineParser {
    /// Moves to the next case, if there is one.
    pub fn has_next(
        &mut self,
        lines: &mut Lines,
        cells: &Cells,
        wrapping: &mut Wrapping,
    ) -> Result<bool, ReadError> {
        if self.done == 0 {
            wrapping.open(lines, &cells.map.legend, |_| false)?;
            self.read_count(lines)?;
            self.read_shared(lines)?;
        }
        self.is_begun = self.take_clean_first_line(lines);
        if self.is_begun || self.begin_case(lines, cells, wrapping)? {
            return Ok(true);
        }
        match wrapping.close(lines, &cells.map.legend)? {
            true => Err(self.text_after(lines.line(), cells).into()),
            false => Ok(false),
        }
    }

    /// Reads a case. Returns its numbers, and the line that gives its size.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        cells: &mut Cells,
        wrapping: &mut Wrapping,
    ) -> Result<(&Head, &Line), ReadError> {
        self.head.patches.clear();
        for part in usize::from(self.is_begun)..self.kept.len() {
            match self.problem.layout.parts[part] {
                Part::Numbers(_) => self.read_numbers(part, lines, cells, wrapping)?,
                Part::Rows => self.read_floors(lines, cells, wrapping)?,
                Part::List(list) => self.read_list(list, lines, cells, wrapping)?,
            }
        }
        let layout = &self.problem.layout;
        if self.done == 0 && !layout.begins_with_numbers() {
            wrapping.check(cells.map.width(), &cells.map.legend)?;
        }
        self.done += 1;
        if matches!(layout.parts.last(), Some(Part::Rows)) {
            self.look_for_extra_row(lines, cells)?;
        }
        Ok((&self.head, &self.kept[self.size_part]))
    }

    /// Takes the current line if it is the count of cases. One map may come without, where its
    /// first line cannot be taken for a count.
    fn read_count(&mut self, lines: &mut Lines) -> Result<(), Diagnostic> {
        let (line, counts) = (lines.line(), &self.problem.limits.cases);
        self.total = match self.problem.layout.cases {
            Cases::Counted if !self.problem.layout.has_count_line() => None,
            Cases::Counted => match numbers::parse(line.content()) {
                Some(0) => return Err(line.whole(no_cases())),
                Some(count) if self.keeps_limits && !widen(counts).contains(&count) => {
                    return Err(line.whole(self.problem.wrong_count()));
                }
                Some(count) => {
                    self.total = Some(usize::try_from(count).unwrap_or(usize::MAX));
                    self.count_line = Some(line.clone());
                    return Ok(());
                }
                None if numbers::count(&line.text).is_some()
                    && !self.keeps_limits
                    && self.problem.layout.shared.is_empty() =>
                {
                    Some(1)
                }
                None => {
                    return Err(line.whole(message!("read-count", "expected the number of cases")));
                }
            },
            Cases::One => Some(1),
            Cases::Until(_) | Cases::UntilEnd => None,
        };
        lines.unread();
        Ok(())
    }

    /// Reads the line that all cases share, which may give their number too.
    fn read_shared(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let (problem, slots) = (&self.problem, &self.problem.layout.shared);
        if slots.is_empty() {
            return Ok(());
        }
        if !lines.advance_past(is_filler)? || !take_numbers(&mut self.head, slots, lines.line()) {
            return Err(expected_numbers(problem, slots, lines.line()).into());
        }
        self.check_limits(slots, lines.line())?;
        if self.total.is_none() && problem.layout.cases == Cases::Counted {
            self.total = Some(usize::try_from(self.head.cases).unwrap_or(usize::MAX));
            self.count_line = Some(lines.line().clone());
        }
        match self.total {
            Some(0) => Err(lines.line().whole(no_cases()).into()),
            _ => Ok(()),
        }
    }

    /// Takes the numbers that begin one more of a count of cases, if they are plainly written. The
    /// checks of any other line take as long as the search of a small map.
    fn take_clean_first_line(&mut self, lines: &mut Lines) -> bool {
        let (slots, is_due) = (self.problem.layout.parts[0].slots(), self.left() > Some(0));
        let take = |slot: &Slot, number| self.head.set(slot.field, number);
        let is_clean = is_due
            && !self.keeps_limits
            && lines.advance_if(|text| numbers::read_clean(text, slots, take));
        if is_clean {
            self.kept[0].copy(lines.line());
        }
        is_clean
    }

    /// Returns whether there is another case. If it begins with numbers, theirs is the current line.
    fn begin_case(
        &mut self,
        lines: &mut Lines,
        cells: &Cells,
        wrapping: &mut Wrapping,
    ) -> Result<bool, ReadError> {
        if self.left() == Some(0) {
            return Ok(false);
        }
        let has_line = lines.advance_past(is_filler)?;
        let line = lines.line();
        let has_ended = !has_line || wrapping.closes(line.content(), &cells.map.legend);
        if !has_ended && !self.is_sentinel(&line.text) {
            self.kept[0].copy(line);
            if matches!(self.problem.layout.parts[0], Part::Rows) {
                lines.unread();
            }
            return Ok(true);
        }
        if let Some(total) = self.total {
            return Err(self.too_few_cases(total, line).into());
        } else if self.done == 0 {
            let cause = message!("read-ends-at-once", "the input ends before its first case");
            return Err(line.whole(cause).into());
        }
        if has_ended && has_line {
            lines.unread();
        }
        self.total = Some(self.done);
        Ok(false)
    }

    fn is_sentinel(&self, text: &str) -> bool {
        let Cases::Until(sentinel) = &self.problem.layout.cases else { return false };
        numbers::words(text).map(|(_, word)| word).eq(sentinel.split(' '))
    }

    fn read_numbers(
        &mut self,
        part: usize,
        lines: &mut Lines,
        cells: &Cells,
        wrapping: &Wrapping,
    ) -> Result<(), ReadError> {
        let (problem, slots) = (&self.problem, self.problem.layout.parts[part].slots());
        if part > 0 {
            if !advance_within(lines, cells, wrapping)? {
                let cause = message!(
                    "read-ends-before",
                    "the input ends before {what}",
                    what = problem.nouns(slots)
                );
                return Err(self.kept[0].whole(cause).into());
            }
            self.kept[part].copy(lines.line());
        }
        let line = lines.line();
        if take_numbers(&mut self.head, slots, line) {
            return Ok(self.check_limits(slots, line)?);
        }
        let parts = &problem.layout.parts;
        let before =
            if part == 0 { parts.last().filter(|_| self.done > 0) } else { parts.get(part - 1) };
        if matches!(before, Some(Part::Rows)) && cells.is_row(&line.text) {
            return Err(self.extra_row(line).into());
        }
        Err(expected_numbers(problem, slots, line).into())
    }

    fn check_limits(&self, slots: &[Slot], line: &Line) -> Result<(), Diagnostic> {
        let (problem, words) = (&self.problem, numbers::words(&line.text));
        for (&Slot { field, .. }, (span, word)) in slots.iter().zip(words) {
            if let Some(value) = numbers::parse(word).filter(|_| self.keeps_limits) {
                let range = problem.range(field);
                let held = Violation::unless_within(problem, field, value, range);
                held.map_err(|violation| line.at(span, violation.cause))?;
            }
        }
        Ok(())
    }

    fn read_list(
        &mut self,
        list: usize,
        lines: &mut Lines,
        cells: &Cells,
        wrapping: &Wrapping,
    ) -> Result<(), ReadError> {
        let (width, height) = self.head.size(&self.problem).map_err(|it| self.blame(it))?;
        let (field, length) = (Field::Length(list), self.head.lengths[list]);
        let held =
            Violation::unless_within(&self.problem, field, length, 0..=List::MOST_LINES as u64);
        held.map_err(|violation| self.blame(violation))?;
        let (list, mut seen) = (&self.problem.layout.lists[list], HashSet::new());
        for found in 0..length {
            if !advance_within(lines, cells, wrapping)? {
                let cause = message!(
                    "read-few-lines",
                    "this announces a list of {length}, but the input ends after {found}",
                    length,
                    found
                );
                return Err(self.blame(Violation { culprit: Culprit::Field(field), cause }).into());
            }
            let (line, base) = (lines.line(), self.problem.layout.base);
            let patch = take_patch(list, line, base, [height, width], (found + 1, length))?;
            if self.keeps_limits && !list.has_rectangles() && !seen.insert(patch.clone()) {
                let cause = message!("read-listed-twice", "this cell is listed already");
                return Err(line.whole(cause).into());
            }
            self.head.patches.push(patch);
        }
        Ok(())
    }

    fn read_floors(
        &self,
        lines: &mut Lines,
        cells: &mut Cells,
        wrapping: &Wrapping,
    ) -> Result<(), ReadError> {
        self.head.size(&self.problem).map_err(|violation| self.blame(violation))?;
        cells.map.begin(self.head.width);
        let Some(height) = self.head.height else {
            return super::rows::read_to_end(lines, cells, wrapping);
        };
        for floor in 0..self.head.floors {
            cells.map.expect_rows(height);
            loop {
                cells.take_clean_rows(lines)?;
                if cells.map.rows_left() == 0 {
                    break;
                }
                // Where a space is a cell, an editor may have emptied a row.
                let has_line = match cells.map.legend.knows(' ') {
                    true => lines.advance()?,
                    false => lines.advance_past(is_filler)?,
                };
                let line = lines.line();
                if !has_line || wrapping.closes(line.content(), &cells.map.legend) {
                    return Err(self.too_few_rows(cells, floor).into());
                }
                let pushed = cells.push_row(line, 0..line.text.len());
                pushed.map_err(|fault| self.explain(fault, line, cells, floor))?;
            }
        }
        Ok(())
    }

    /// A height that is too small spoils this map's answer, so look ahead if that is free.
    fn look_for_extra_row(&self, lines: &mut Lines, cells: &Cells) -> Result<(), ReadError> {
        let is_extra = |text: &str| cells.is_row(text) && !self.may_begin_case(text);
        let next = lines.buffered().trim_ascii_start().split(|&byte| byte == b'\n').next();
        // Most often a size line follows, which is too short.
        let next = next.filter(|line| line.len() >= cells.map.width());
        if next.and_then(|line| str::from_utf8(line).ok()).is_some_and(is_extra) {
            lines.advance_past(is_filler)?;
            if is_extra(&lines.line().text) {
                return Err(self.extra_row(lines.line()).into());
            }
            lines.unread();
        }
        Ok(())
    }

    fn may_begin_case(&self, text: &str) -> bool {
        self.left() != Some(0)
            && (self.is_sentinel(text)
                || self.is_first_line(text)
                || self.problem.layout.parts[0].slots().is_empty())
    }
}

/// Moves to the next line that is not blank, and says whether there is one before any closing fence.
fn advance_within(
    lines: &mut Lines,
    cells: &Cells,
    wrapping: &Wrapping,
) -> Result<bool, ReadError> {
    let has_line = lines.advance_past(is_filler)?;
    Ok(has_line && !wrapping.closes(lines.line().content(), &cells.map.legend))
}

fn no_cases() -> Message {
    message!("read-no-cases", "the number of cases must be at least 1")
}

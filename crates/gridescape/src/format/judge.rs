//! The problems whose maps follow a size line, and perhaps a count of cases.

use std::io::Read;

use super::error::plural;
use super::lines::{Line, Lines, is_filler, is_invisible};
use super::map::{Map, Size, too_large};
use super::wrapping::{Wrapping, is_words};
use super::{Diagnostic, ReadError};
use crate::problem::{Layout, Problem, SizeOrder};
use crate::{Level, LevelError};

/// A line of nothing but one or two numbers.
#[derive(Clone, Copy)]
pub(super) enum Numbers {
    One(usize),
    Two(usize, usize),
}

impl Numbers {
    /// A number too large for `usize` becomes its greatest value.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |word: &str| {
            word.chars().filter(|&c| !is_invisible(c)).try_fold(0, |number: usize, digit| {
                Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
            })
        };
        let words = text.split_whitespace().filter(|word| !word.chars().all(is_invisible));
        let mut numbers = words.map(number);
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (first, None, _) => Some(Self::One(first)),
            (first, Some(second), None) => Some(Self::Two(first, second?)),
            _ => None,
        }
    }
}

/// How far the reading of a problem's input has come.
pub(super) struct Cases {
    problem: &'static Problem,
    order: SizeOrder,
    /// `None` before the first line.
    total: Option<usize>,
    done: usize,
    /// The line that gave the total, if one did.
    count_line: Option<Line>,
    size_line: Line,
    size: Size,
}

impl Cases {
    pub fn new(problem: &'static Problem, order: SizeOrder) -> Self {
        let (size_line, size) = (Line::default(), Size { width: 0, height: 0 });
        Self { problem, order, total: None, done: 0, count_line: None, size_line, size }
    }

    pub fn left(&self) -> Option<usize> {
        self.total.map(|total| total - self.done)
    }

    /// Whether `buffered` seems to hold the whole of the next case.
    pub fn has_case(&self, buffered: &[u8]) -> bool {
        let mut words = buffered.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let mut number = || str::from_utf8(words.next()?).ok()?.parse::<usize>().ok();
        let Some((first, second)) = number().zip(number()) else { return false };
        let (width, height) = self.order.width_and_height(first, second);
        // Twice its size leaves room for any spaces and line ends, and saves counting lines.
        if buffered.len() / 2 / width.saturating_add(8) > height {
            return true;
        }
        let lines = buffered.trim_ascii_start().split_inclusive(|&byte| byte == b'\n');
        let mut filled = lines.filter(|line| !line.trim_ascii().is_empty());
        filled.nth(height).is_some_and(|last_row| last_row.ends_with(b"\n"))
    }

    pub fn next(
        &mut self,
        lines: &mut Lines<impl Read>,
        map: &mut Map,
        wrapping: &mut Wrapping,
    ) -> Result<Option<Level>, ReadError> {
        if self.total.is_none() {
            wrapping.open(lines, &map.legend, |_| false)?;
            self.total = Some(self.read_count(lines)?);
        }
        if !self.read_size(lines, map, wrapping)? {
            return Ok(None);
        }
        map.begin(Some(self.size));
        self.read_rows(lines, map, wrapping)?;
        self.done += 1;
        // A size line that is too small spoils this map's answer, so look ahead if that is free.
        let next_line = lines.buffered().trim_ascii_start().split(u8::is_ascii_whitespace).next();
        if next_line.is_some_and(|text| self.is_row(text.iter().copied().map(char::from), map)) {
            lines.advance_past(is_filler)?;
            if self.is_row(lines.line().text.chars(), map) {
                return Err(self.extra_row(lines.line()).into());
            }
            lines.unread();
        }
        Ok(Some(map.finish(self.problem.header(), &self.size_line)?))
    }

    /// Takes the current line if it is the count of cases. One map may come without.
    fn read_count(&mut self, lines: &mut Lines<impl Read>) -> Result<usize, Diagnostic> {
        let line = lines.line();
        match (self.problem.layout, Numbers::parse(&line.text)) {
            (Layout::Cases { .. }, Some(Numbers::One(0))) => {
                Err(line.whole("the number of cases must be at least 1"))
            }
            (Layout::Cases { .. }, Some(Numbers::One(count))) => {
                self.count_line = Some(line.clone());
                Ok(count)
            }
            (Layout::Cases { .. }, None) => Err(line.whole("expected the number of cases")),
            _ => {
                lines.unread();
                Ok(1)
            }
        }
    }

    /// Reads the next size line. Returns `false` at the end of the input.
    fn read_size(
        &mut self,
        lines: &mut Lines<impl Read>,
        map: &Map,
        wrapping: &mut Wrapping,
    ) -> Result<bool, ReadError> {
        if self.left() == Some(0) {
            return match wrapping.close(lines, &map.legend)? {
                true => Err(self.text_after(lines.line(), map).into()),
                false => Ok(false),
            };
        }
        if !lines.advance_past(is_filler)? || wrapping.closes(lines.line().content(), &map.legend) {
            let (total, done) = (plural(self.total.unwrap_or(1), "case"), self.done);
            let message = format!("this line announces {total}, but the input has {done}");
            let fault = self.count_line.as_ref().unwrap_or(lines.line()).whole(message);
            return Err(fault.hinting("add the missing cases, or lower this number").into());
        }
        let line = lines.line();
        let Some(Numbers::Two(first, second)) = Numbers::parse(&line.text) else {
            return Err(match self.is_row(line.text.chars(), map) {
                true => self.extra_row(line).into(),
                false => line.whole(format!("expected two numbers: {}", self.order.words())).into(),
            });
        };
        let (width, height) = self.order.width_and_height(first, second);
        Level::check_size(width, height).map_err(|error| match error {
            LevelError::Empty => line.whole("the width and the height must be at least 1"),
            _ => line.whole(too_large()),
        })?;
        self.size = Size { width, height };
        self.size_line.copy(line);
        Ok(true)
    }

    fn read_rows(
        &self,
        lines: &mut Lines<impl Read>,
        map: &mut Map,
        wrapping: &Wrapping,
    ) -> Result<(), ReadError> {
        loop {
            map.take_clean_rows(lines)?;
            if map.rows_left() == 0 {
                return Ok(());
            }
            let has_line = lines.advance_past(is_filler)?;
            let line = lines.line();
            if !has_line || wrapping.closes(line.content(), &map.legend) {
                return Err(self.too_few_rows(map).into());
            }
            let pushed = map.push_row(line, 0..line.text.len());
            pushed.map_err(|fault| self.explain(fault, line, map))?;
        }
    }

    /// Looks for the cause of `fault` beyond the row on `line`.
    fn explain(&self, fault: Diagnostic, line: &Line, map: &Map) -> Diagnostic {
        let Size { width, height } = self.size;
        let cells = line.text.chars().filter(|&character| !is_filler(character));
        let is_all_cells = cells.clone().all(|character| map.legend.knows(character));
        let is_size_line = matches!(Numbers::parse(&line.text), Some(Numbers::Two(..)));
        if map.size().height == 0 && is_all_cells && width != height && cells.count() == height {
            let (name, order) = (self.problem.name, self.order.words());
            let number = self.size_line.number;
            fault.hinting(format!(
                "are the numbers on line {number} swapped? `{name}` gives {order}"
            ))
        } else if is_size_line && !is_all_cells || is_words(line.content(), &map.legend) {
            self.too_few_rows(map).hinting(format!("line {} is not a row", line.number))
        } else {
            fault
        }
    }

    fn too_few_rows(&self, map: &Map) -> Diagnostic {
        let (announced, rows) = (plural(self.size.height, "row"), map.size().height);
        self.size_line.whole(format!("this line announces {announced}, but the map has {rows}"))
    }

    /// Whether `text` would pass for one more row of the last map.
    fn is_row(&self, text: impl Iterator<Item = char>, map: &Map) -> bool {
        let mut cells = text.filter(|&character| !is_filler(character));
        let count = cells.try_fold(0, |count, cell| map.legend.knows(cell).then_some(count + 1));
        self.done > 0 && count == Some(self.size.width)
    }

    fn extra_row(&self, line: &Line) -> Diagnostic {
        let (rows, number) = (plural(self.size.height, "row"), self.size_line.number);
        let message = format!("a row after the map's last: line {number} announces {rows}");
        line.whole(message).hinting("remove it, or raise the height")
    }

    fn text_after(&self, line: &Line, map: &Map) -> Diagnostic {
        let (name, cases) = (self.problem.name, plural(self.done, "case"));
        let hint = match (Numbers::parse(&line.text), &self.count_line, self.problem.layout) {
            _ if self.is_row(line.text.chars(), map) => return self.extra_row(line),
            (Some(Numbers::Two(..)), Some(count), _) => {
                format!("line {} announces only {cases}", count.number)
            }
            (Some(Numbers::Two(..)), None, Layout::Cases { .. }) => {
                "several maps need the number of cases on a line above them".into()
            }
            (Some(Numbers::Two(..)), None, _) => format!("an input of `{name}` holds one map"),
            _ => "remove it; was the expected output pasted too?".into(),
        };
        line.whole("text after the last case").hinting(hint)
    }
}

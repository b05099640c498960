//! Building one map from its rows.
//!
//! Runs of clean rows go from the read buffer to the grid a vector at a time. Any other row is
//! taken a character at a time, and only that path knows of margins, separators and errors. Starts,
//! exits and levers are counted while their text is at hand, so there is no second pass.

use std::ops::Range;

use memchr::memchr_iter;

use super::diagnostic::{Diagnostic, ReadError, cells, spell};
use super::legend::{Legend, Meaning, Need};
use super::lines::{Line, Lines};
use crate::level::grid::Grid;
use crate::{Feature, Level, Message, Position, message};

/// The most grids that are kept for reuse.
const MOST_SPARES: usize = 256;

/// What takes rows: a [`Map`], or a wrapper that knows other ways to spell its cells.
pub trait RowSink {
    fn map(&self) -> &Map;
    /// Takes clean rows until the map is whole or the next line is anything else.
    fn take_clean_rows(&mut self, lines: &mut Lines) -> Result<(), ReadError>;
    /// Adds the bytes `span` of `line` as a row, with or without spaces between its cells.
    fn push_row(&mut self, line: &Line, span: Range<usize>) -> Result<(), Diagnostic>;
}

#[derive(Default)]
pub struct Map {
    pub legend: Legend,
    /// The width that the input announced.
    pub announced: Option<usize>,
    /// The height at which the floor being read is whole.
    due_height: usize,
    /// `None` until the first row arrives.
    grid: Option<Grid>,
    spares: Vec<Grid>,
    /// The codes of the row being read on the slow path.
    row: Vec<u8>,
    /// Whether the first row has spaces between its cells.
    is_spaced: bool,
    /// How many cells have met each of the legend's needs, and the first of them.
    found: Vec<(usize, Position)>,
    /// The offset and the need of the marks in a run of clean rows.
    marks: Vec<(usize, u8)>,
    /// The unknown character that ended the reading.
    pub stranger: Option<char>,
    /// Whether any row has had spaces between its cells.
    pub has_had_spaces: bool,
}

impl Map {
    #[inline]
    pub fn recycle(&mut self, grid: Grid) {
        if self.spares.len() < MOST_SPARES {
            self.spares.push(grid);
        }
    }

    /// Begins a map of any height, and of this width if the input gives one.
    #[inline]
    pub fn begin(&mut self, width: Option<usize>) {
        (self.announced, self.due_height, self.is_spaced) = (width, usize::MAX, false);
        self.found.clear();
        self.found.resize(self.legend.needs.len(), Default::default());
    }

    pub fn expect_rows(&mut self, rows: usize) {
        self.due_height = self.height() + rows;
    }

    /// The width of what has been read.
    pub fn width(&self) -> usize {
        self.grid.as_ref().map_or(0, Grid::width)
    }

    pub fn height(&self) -> usize {
        self.grid.as_ref().map_or(0, Grid::height)
    }

    /// Adds a row of `width` codes for the caller to fill.
    pub fn add_row(&mut self, width: usize) -> &mut [u8] {
        self.grid.get_or_insert_with(|| fresh_grid(&mut self.spares, width)).add_row()
    }

    pub fn has_start(&self) -> bool {
        let mut needs = self.legend.needs.iter().zip(&self.found);
        needs.any(|(need, found)| need.feature == Feature::Start && found.0 > 0)
    }

    /// Drops the rows, where no level is to be made of them.
    pub fn abandon(&mut self) {
        self.spares.extend(self.grid.take());
    }

    pub fn rows_left(&self) -> usize {
        self.due_height - self.height()
    }

    /// Counts what the legend needs in the clean rows `text`.
    fn count_marks(&mut self, text: &[u8], row: usize, line: usize) -> Result<(), Diagnostic> {
        self.marks.clear();
        for &(character, need) in &self.legend.marks {
            // One more than it needs is enough to tell that there are too many.
            let enough = self.legend.needs[usize::from(need)].counts.start() + 1;
            self.marks
                .extend(memchr_iter(character, text).take(enough).map(|offset| (offset, need)));
        }
        self.marks.sort_unstable();
        let stride = self.width() + 1;
        let has_only_line_feeds = text.len() == (self.height() - row) * stride;
        for index in 0..self.marks.len() {
            let (offset, need) = self.marks[index];
            let (above, row_start) = match has_only_line_feeds {
                true => (offset / stride, offset - offset % stride),
                false => memchr_iter(b'\n', &text[..offset])
                    .fold((0, 0), |(rows, _), end| (rows + 1, end + 1)),
            };
            let column = offset - row_start;
            self.count(need, Position::new(row + above, column)).map_err(|message| {
                let text = String::from_utf8_lossy(&text[row_start..][..self.width()]);
                Diagnostic::new(line + above, &text, column..column + 1, message)
            })?;
        }
        Ok(())
    }

    fn count(&mut self, need: u8, position: Position) -> Result<(), Message> {
        let (times, first) = &mut self.found[usize::from(need)];
        *times += 1;
        if *times == 1 {
            *first = position;
        }
        let need = &self.legend.needs[usize::from(need)];
        match *need.counts.end() {
            most if *times <= most => Ok(()),
            1 => Err(message!(
                "read-second",
                "a second {what}; the first is at {first}",
                what = need.feature.kind().noun(),
                first = *first
            )),
            most => Err(message!(
                "read-too-many",
                "a map has no more than {most} of {cell}",
                most,
                cell = name(need)
            )),
        }
    }

    /// Adds the cells at the front of `text` that need no checks, and returns how many. This keeps
    /// a large map with margins quick.
    fn push_plain_cells(&mut self, text: &str) -> usize {
        let before = self.row.len();
        let bytes = text.bytes().take(Level::MAX_SIDE - before);
        self.row.extend(bytes.map_while(|byte| self.legend.plain_code(byte)));
        self.row.len() - before
    }

    /// Adds `character`, which begins at `at` in `line`, to the row being read.
    #[inline]
    pub fn push_cell(&mut self, line: &Line, at: usize, character: char) -> Result<(), Diagnostic> {
        let meaning = match self.legend.meaning(character) {
            Some(meaning) => meaning.map_err(|error| line.character(at, error))?,
            None => return Err(self.refuse(line, at, character)),
        };
        self.push(line, at, meaning)
    }

    #[inline]
    pub fn push(&mut self, line: &Line, at: usize, meaning: Meaning) -> Result<(), Diagnostic> {
        if self.row.len() == Level::MAX_SIDE {
            return Err(line.character(at, too_large()));
        }
        if let Some(need) = meaning.need {
            let position = Position::new(self.height(), self.row.len());
            self.count(need, position).map_err(|message| line.character(at, message))?;
        }
        self.row.push(meaning.code);
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, line: &Line, at: usize, stranger: char) -> Diagnostic {
        self.stranger = Some(stranger);
        let cause =
            message!("read-not-in-legend", "{cell} is not in the legend", cell = spell(stranger));
        let usual = || message!("read-legend-hint", "a header's `[legend]` can give it a meaning");
        line.character(at, cause).hinting(self.legend.lookalike(stranger).unwrap_or_else(usual))
    }

    /// Ends the row being read, whose last cell ends at `end` in `line`.
    pub fn end_row(&mut self, line: &Line, end: usize) -> Result<(), Diagnostic> {
        let (length, width, height) = (self.row.len(), self.width(), self.height());
        let fault = |cause| Err(line.at(end..end, cause));
        match self.announced {
            Some(width) if length != width => {
                return fault(message!(
                    "read-row-width",
                    "this row has {has}, but the map is {width} wide",
                    has = cells(length),
                    width
                ));
            }
            None if height > 0 && length != width => {
                return fault(message!(
                    "read-ragged",
                    "this row has {has}, but the first row has {width}",
                    has = cells(length),
                    width
                ));
            }
            _ if length == 0 => {
                let advice = message!(
                    "read-empty-row-hint",
                    "put each row in its own quotes, or give the rows without any"
                );
                return Err(line
                    .at(end..end, message!("read-empty-row", "this row has no cells"))
                    .hinting(advice));
            }
            _ => Level::check_size(length, height + 1).map_err(|_| line.whole(too_large()))?,
        }
        let grid = self.grid.get_or_insert_with(|| fresh_grid(&mut self.spares, length));
        grid.add_row().copy_from_slice(&self.row);
        self.row.clear();
        Ok(())
    }

    /// The cells, and the first that carries `mark`. What the map lacks is reported at `opening`.
    #[inline]
    pub fn finish(
        &mut self,
        mark: &Feature,
        opening: &Line,
    ) -> Result<(Grid, Option<Position>), Diagnostic> {
        let mut start = None;
        for (need, &(times, first)) in self.legend.needs.iter().zip(&self.found) {
            let least = *need.counts.start();
            if times == 0 && least == 1 {
                let fault = opening.whole(message!(
                    "read-lacks",
                    "this map has no {what}",
                    what = need.feature.kind().noun()
                ));
                let advice =
                    |cell| message!("read-lacks-hint", "mark one with {cell}", cell = spell(cell));
                return Err(need.symbol.map(advice).into_iter().fold(fault, Diagnostic::hinting));
            } else if times < least {
                let cell = name(need);
                return Err(opening.whole(message!(
                    "read-too-few",
                    "this map has {times} of {cell}, and needs {least}",
                    times,
                    cell,
                    least
                )));
            }
            start = start.or((need.feature == *mark).then_some(first));
        }
        let mut grid = self.grid.take().expect("a map is closed once it has a row");
        grid.close();
        Ok((grid, start))
    }
}

impl RowSink for Map {
    fn map(&self) -> &Map {
        self
    }

    fn take_clean_rows(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        while self.rows_left() > 0 && !self.is_spaced {
            let (length, width, height) = (lines.wait_for_line()?, self.width(), self.height());
            if length == 0 || length != self.announced.unwrap_or(width) {
                break;
            }
            let (most, text) = (self.rows_left(), lines.buffered());
            let grid = self.grid.get_or_insert_with(|| fresh_grid(&mut self.spares, length));
            let run = self.legend.alphabet.push_clean_rows(grid, text, most);
            let rows = grid.height() - height;
            if rows == 0 {
                break;
            }
            if run.has_special {
                self.count_marks(&text[..run.bytes], height, lines.next_number())?;
            }
            lines.consume(run.bytes, rows);
        }
        Ok(())
    }

    fn push_row(&mut self, line: &Line, span: Range<usize>) -> Result<(), Diagnostic> {
        // The white space since the last cell, and the end of that cell.
        let (mut gap, mut end) = (0, span.start);
        let (mut first_gap, mut wide_gap, mut has_neighbors) = (None, None, false);
        let mut rest = &line.text[span.clone()];
        while let Some(character) = rest.chars().next() {
            let offset = span.end - rest.len();
            rest = &rest[character.len_utf8()..];
            if self.legend.ignores(character) {
                gap += usize::from(character.is_whitespace());
                continue;
            }
            match gap {
                _ if self.row.is_empty() => {}
                0 => has_neighbors = true,
                1 => _ = first_gap.get_or_insert(end..offset),
                _ => _ = wide_gap.get_or_insert(end..offset),
            }
            self.push_cell(line, offset, character)?;
            let run = self.push_plain_cells(rest);
            has_neighbors |= run > 0;
            rest = &rest[run..];
            (gap, end) = (0, span.end - rest.len());
        }
        let is_spaced = first_gap.is_some();
        if let Some(gap) = wide_gap.or(first_gap.filter(|_| has_neighbors)) {
            let hint = message!(
                "read-gap-hint",
                "write the cells side by side, or with one space between every two"
            );
            return Err(line
                .at(gap, message!("read-gap", "white space inside a row"))
                .hinting(hint));
        }
        self.has_had_spaces |= is_spaced;
        if let Some((width, space)) = self.announced.zip(self.legend.plain_code(b' ')) {
            let cells = self.row.iter().rposition(|&code| code != space).map_or(0, |last| last + 1);
            self.row.resize(width.max(cells), space);
        }
        // Without a size line to vouch for it, `2 1` above `@>` is no row.
        if self.announced.is_none() && self.height() == 0 {
            self.is_spaced = is_spaced;
        } else if self.announced.is_none() && self.is_spaced != is_spaced && self.row.len() > 1 {
            let cause = message!("read-mixed", "only some rows have spaces between their cells");
            return Err(line
                .at(span, cause)
                .hinting(message!("read-mixed-hint", "write every row the same way")));
        }
        self.end_row(line, end)
    }
}

pub fn too_large() -> Message {
    let (cells, side) = (Level::MAX_CELLS, Level::MAX_SIDE);
    message!(
        "input-too-large",
        "the map is too large: the limits are {cells} cells and {side} a side",
        cells,
        side
    )
}

fn name(need: &Need) -> Message {
    need.symbol.map_or_else(|| need.feature.kind().noun(), spell)
}

fn fresh_grid(spares: &mut Vec<Grid>, width: usize) -> Grid {
    let mut grid = spares.pop().unwrap_or_default();
    grid.restart(width);
    grid
}

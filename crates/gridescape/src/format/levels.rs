//! Reading the levels of a level file, one after another.
//!
//! A level ends at the next header. It ends at a blank line too, where every part between blank
//! lines has a start of its own. Any other blank line is passed over.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;

use super::{header, size_line};
use crate::level::Header;
use crate::level::palette::default_tile;
use crate::text::diagnostic::{Diagnostic, ReadError};
use crate::text::keywords::{FENCE, is_setting};
use crate::text::legend::Legend;
use crate::text::lines::{Buffer, Line, Lines, is_filler};
use crate::text::map::Map;
use crate::text::rows;
use crate::text::wrapping::{Wrapping, is_words};
use crate::{Feature, Level, Position, Quota, Tile, Win, message};

#[derive(Default)]
pub struct LevelParser {
    /// Takes the whole input for one level.
    pub is_single: bool,
    /// Lets a level have several starts, as an unfinished one may.
    pub is_lenient: bool,
    /// Set as soon as it is known, since it settles the format.
    pub has_header: bool,
    /// Whether another level follows the one last read. `None` before the first.
    pub has_more: Option<bool>,
    /// Whether blank lines end levels. The first one below a header decides it until the next.
    splits_at_blanks: Option<bool>,
}

/// A level's text, but for the cells, which are in the [`Map`].
pub struct LevelText {
    pub header: Header,
    pub legend: BTreeMap<char, Tile>,
    /// The numbers of the lines between the fences, if there are fences.
    pub header_lines: Option<Range<usize>>,
    pub first_row: Line,
    /// Where a feature may be misplaced: each row that is not simply the next line, spelled plainly.
    odd_rows: BTreeMap<usize, Line>,
}

impl LevelParser {
    pub fn read(
        &mut self,
        lines: &mut Lines,
        map: &mut Map,
        wrapping: &mut Wrapping,
    ) -> Result<Option<Level>, ReadError> {
        let Some(mut part) = self.next_part(lines, map, wrapping)? else { return Ok(None) };
        let (grid, start) = map.finish(&Feature::Start, &part.first_row)?;
        let (start, header) =
            (start.expect("its legend needs one"), std::mem::take(&mut part.header));
        let level = Level::from_parts(grid, map.legend.palette.clone(), start, header);
        match level.misplaced() {
            Some((cell, error)) => Err(part.fault_at(cell, &level, &map.legend, error).into()),
            None => Ok(Some(level)),
        }
    }

    fn read_all(mut self, file: impl Read) -> Result<Vec<Level>, ReadError> {
        let (mut buffer, (mut map, mut wrapping)) = (Buffer::new(file), Default::default());
        std::iter::from_fn(|| self.read(buffer.lines(), &mut map, &mut wrapping).transpose())
            .collect()
    }

    /// Reads the next level's header and rows, and asks nothing of its contents.
    pub fn next_part(
        &mut self,
        lines: &mut Lines,
        map: &mut Map,
        wrapping: &mut Wrapping,
    ) -> Result<Option<LevelText>, ReadError> {
        match self.has_more {
            Some(false) => return Ok(None),
            Some(true) => {
                let notes = std::mem::take(&mut wrapping.notes);
                (map.legend, *wrapping) = (Legend::default(), Wrapping::default());
                wrapping.notes = notes;
            }
            None => {}
        }
        let mut part = self.open(lines, map, wrapping)?;
        if !self.has_header {
            size_line::refuse(lines, &map.legend)?;
        }
        if self.is_lenient {
            map.legend.needs.iter_mut().for_each(|need| need.counts = 1..=usize::MAX);
        }
        map.begin(None);
        let keeps_rows = part.may_misplace();
        let has_more = rows::read_rows(lines, map, wrapping, |lines, map, follows_blank| {
            if keeps_rows {
                part.odd_rows.insert(map.height(), lines.line().clone());
            }
            self.is_at_next_level(lines, map, &part, follows_blank)
        })?;
        self.has_more = Some(has_more);
        if !has_more {
            rows::close(lines, map, wrapping)?;
        }
        if !self.has_header {
            wrapping.check(map.width(), &map.legend)?;
        }
        Ok(Some(part))
    }

    /// Advances to a level's first row.
    fn open(
        &mut self,
        lines: &mut Lines,
        map: &mut Map,
        wrapping: &mut Wrapping,
    ) -> Result<LevelText, ReadError> {
        wrapping.open(lines, &map.legend, is_setting)?;
        let (mut header, mut legend, mut header_lines) = Default::default();
        self.has_header = lines.line().content() == FENCE;
        if self.has_header {
            self.splits_at_blanks = None;
            let first = lines.line().number + 1;
            (header, legend) = header::read(lines)?;
            header_lines = Some(first..lines.line().number);
            map.legend = Legend::of_level(legend.clone(), &header.rules);
            let no_rows = lines.line().whole(message!("file-no-rows", "no map follows the header"));
            if !lines.advance_past(|character| map.legend.ignores(character))? {
                return Err(no_rows.into());
            }
        }
        let first_row = lines.line().clone();
        Ok(LevelText { header, legend, header_lines, first_row, odd_rows: BTreeMap::new() })
    }

    fn is_at_next_level(
        &mut self,
        lines: &mut Lines,
        map: &Map,
        part: &LevelText,
        follows_blank: bool,
    ) -> Result<bool, ReadError> {
        if self.is_single {
            return Ok(false);
        }
        if is_fence(lines.line(), map) {
            return lines.look_ahead(has_header_and_rows);
        }
        if !follows_blank {
            return Ok(false);
        }
        if is_words(lines.line().content(), &map.legend)
            && lines.look_ahead(|lines| has_titled_header(lines, map))?
        {
            return Ok(true);
        }
        let splits = match self.splits_at_blanks {
            Some(splits) => splits,
            None => map.has_start() && lines.look_ahead(|lines| has_start(lines, map, part))?,
        };
        Ok(*self.splits_at_blanks.insert(splits))
    }
}

impl Level {
    /// Every level of a file, of which there is at least one.
    ///
    /// ```
    /// let levels = gridescape::Level::read_all("@.>\n\n>@".as_bytes())?;
    /// assert_eq!(levels.len(), 2);
    /// # Ok::<(), gridescape::format::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// The first fault in it, or the source's failure.
    pub fn read_all(file: impl Read) -> Result<Vec<Self>, ReadError> {
        LevelParser::default().read_all(file)
    }
}

impl FromStr for Level {
    type Err = ReadError;

    /// Takes the whole text for one level.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let parser = LevelParser { is_single: true, ..LevelParser::default() };
        Ok(parser.read_all(text.as_bytes())?.remove(0))
    }
}

/// Whether `line` is `+++` and could not be a row of `map`.
fn is_fence(line: &Line, map: &Map) -> bool {
    line.content() == FENCE && !(map.legend.knows('+') && map.width() == FENCE.len())
}

/// A header with no rows below it was meant for the rows above, which must not be read without it.
fn has_header_and_rows(lines: &mut Lines) -> Result<bool, ReadError> {
    while lines.advance()? {
        if lines.line().content() == FENCE {
            return lines.advance_past(is_filler);
        }
    }
    Ok(false)
}

fn has_titled_header(lines: &mut Lines, map: &Map) -> Result<bool, ReadError> {
    Ok(skip_titles(lines, map)? && is_fence(lines.line(), map) && has_header_and_rows(lines)?)
}

/// Returns whether any other text follows.
fn skip_titles(lines: &mut Lines, map: &Map) -> Result<bool, ReadError> {
    while is_words(lines.line().content(), &map.legend) {
        if !lines.advance_past(is_filler)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether there is a start in the rows from here to the next blank line or header.
fn has_start(lines: &mut Lines, map: &Map, part: &LevelText) -> Result<bool, ReadError> {
    let is_start = |symbol: &char| {
        let tile = part.legend.get(symbol).cloned().or_else(|| default_tile(*symbol));
        tile.is_some_and(|tile| tile.feature() == Some(&Feature::Start))
    };
    let starts = Vec::from_iter(part.legend.keys().copied().chain(['@']).filter(is_start));
    let mut has_line = skip_titles(lines, map)?;
    while has_line && !lines.line().content().is_empty() && !is_fence(lines.line(), map) {
        if lines.line().text.contains(&starts[..]) {
            return Ok(true);
        }
        has_line = lines.advance()?;
    }
    Ok(false)
}

impl LevelText {
    fn may_misplace(&self) -> bool {
        let mut features = self.legend.values().filter_map(Tile::feature);
        self.header.rules.win == Win::Items || features.any(|it| it.kind().quota == Quota::Pair)
    }

    fn fault_at(
        &self,
        cell: Position,
        level: &Level,
        legend: &Legend,
        cause: impl Into<crate::Message>,
    ) -> Diagnostic {
        let above = self.odd_rows.range(..=cell.row).next_back();
        let (row, line) = above.map_or((0, &self.first_row), |(&row, line)| (row, line));
        let spelled = || level.spelled_rows().nth(cell.row).expect("the cell is on the map");
        let line = match cell.row - row {
            0 => line.clone(),
            below => Line { number: line.number + below, text: spelled() },
        };
        let mut cells = line.text.char_indices().filter(|&(_, symbol)| !legend.ignores(symbol));
        line.character(cells.nth(cell.column).expect("the cell is in its row").0, cause)
    }
}

//! The text that a level was read from, and where its header and rows lie in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gridescape::Tile;
use gridescape::format::levels::{LevelParser, LevelText};
use gridescape::format::write;
use gridescape::internal::Header;
use gridescape::text::diagnostic::ReadError;
use gridescape::text::keywords::FENCE;
use gridescape::text::lines::{Buffer, LINE_ENDS, split_lines};
use gridescape::text::map::Map;
use gridescape::text::wrapping::Wrapping;

use super::patch;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A level's header and legend, and its text.
type Read = (Header, BTreeMap<char, Tile>, Original);

/// Ranges are bytes of `text`. The default is an empty file.
#[derive(Clone, Debug, Default)]
pub(super) struct Original {
    text: String,
    /// The TOML between the fences, or else the empty place for a header.
    toml: Range<usize>,
    has_fences: bool,
    /// What that TOML means, as a writer would put it.
    header: String,
    entries: BTreeSet<char>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    /// From the first cell to the last.
    span: Range<usize>,
    cells: String,
}

pub(super) fn read(input: &[u8], is_single: bool) -> Result<Vec<Read>, ReadError> {
    let mark = if input.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let mut buffer = Buffer::new(input);
    buffer.lines().keep_everything();
    while buffer.lines().advance()? {}
    let text =
        mark.to_owned() + &String::from_utf8_lossy(buffer.peek().everything().unwrap_or(b""));
    let mut end = 0;
    let spans = Vec::from_iter(split_lines(&text).map(|line| {
        end += line.len();
        end - line.len()..end
    }));
    let (mut buffer, mut wrapping) = (Buffer::new(text.as_bytes()), Wrapping::default());
    let lines = buffer.lines();
    let (mut levels, mut map) = (LevelParser::default(), Map::default());
    (levels.is_single, levels.is_lenient) = (is_single, true);
    let (mut files, mut start) = (Vec::new(), 0);
    while let Some(part) = levels.next_part(lines, &mut map, &mut wrapping)? {
        let end = match levels.has_more {
            Some(true) => spans[lines.line().number - 1].start,
            _ => text.len(),
        };
        let line = |number: usize| spans[number - 1].start - start..spans[number - 1].end - start;
        files.push(locate(part, &map, &text[start..end], line));
        start = end;
        map.abandon();
    }
    Ok(files)
}

/// The level that `part` and `map` found in `text`, where `line` gives a numbered line's bytes.
fn locate(part: LevelText, map: &Map, text: &str, line: impl Fn(usize) -> Range<usize>) -> Read {
    let mark = text.len() - text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).len();
    let is_cell = |symbol: char| !map.legend.ignores(symbol);
    let rows = (part.first_row.number..).map(&line).filter_map(|Range { start, end }| {
        let start = start + text[start..end].find(is_cell)?;
        let written = text[start..end].trim_end_matches(|symbol| !is_cell(symbol));
        Some(Row { span: start..start + written.len(), cells: written.matches(is_cell).collect() })
    });
    let above_rows = line(part.first_row.number).start.max(mark);
    let original = Original {
        text: text.into(),
        has_fences: part.header_lines.is_some(),
        toml: (part.header_lines)
            .map_or(above_rows..above_rows, |lines| line(lines.start).start..line(lines.end).start),
        header: write::header(&part.header, &part.legend),
        entries: part.legend.keys().copied().collect(),
        rows: rows.take(map.height()).collect(),
    };
    (part.header, part.legend, original)
}

impl Original {
    pub fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.cells.clone()).collect()
    }

    pub fn has_entry(&self, symbol: char) -> bool {
        self.entries.contains(&symbol)
    }

    /// The text with `header` and `rows` in place of its own.
    pub fn rewritten(&self, header: &str, rows: &[String], needs_fences: bool) -> String {
        let line_end = self.line_end();
        let mut text = self.text[..self.toml.start].to_owned();
        let toml = &self.text[self.toml.clone()];
        if header == self.header && (self.has_fences || !needs_fences) {
            text += toml;
        } else if self.has_fences {
            text += &patch::patched(toml, &self.header, header, line_end);
        } else {
            text += &format!("{FENCE}\n{header}{FENCE}\n").replace('\n', line_end);
        }

        let gap = self.gap();
        let (mut copied, mut margin) = (self.toml.end, "");
        for (index, cells) in rows.iter().enumerate() {
            let old = self.rows.get(index);
            if let Some(Row { span, .. }) = old {
                let above = &self.text[copied..span.start];
                let indent = above.rsplit(LINE_ENDS).next().unwrap_or_default();
                (copied, margin) = (span.end, indent);
                text += above;
            } else if index > 0 {
                text.extend([line_end, margin]);
            }
            match old.filter(|old| old.cells == *cells) {
                Some(old) => text += &self.text[old.span.clone()],
                None => {
                    for (column, cell) in cells.chars().enumerate() {
                        text.extend(gap.filter(|_| column > 0).into_iter().chain([cell]));
                    }
                }
            }
        }
        text + self.rows.last().map_or(line_end, |row| &self.text[row.span.end..])
    }

    /// That of the first line.
    fn line_end(&self) -> &str {
        let first = split_lines(&self.text).next().unwrap_or_default();
        first.find(LINE_ENDS).map_or("\n", |at| &first[at..])
    }

    /// The white space between two cells, if the rows have any.
    fn gap(&self) -> Option<char> {
        self.text[self.rows.first()?.span.clone()].chars().find(|it| it.is_whitespace())
    }
}

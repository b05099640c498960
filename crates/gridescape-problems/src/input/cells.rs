//! The cells of a problem's maps: characters, as in a level, or words with spaces between.

use std::ops::{Range, RangeInclusive};

use gridescape::internal::palette::SPECIAL;
use gridescape::internal::spaced::SpacedRows;
use gridescape::text::diagnostic::{Diagnostic, ReadError};
use gridescape::text::legend::{Legend, Meaning, Need};
use gridescape::text::lines::{Line, Lines, is_filler, is_invisible};
use gridescape::text::map::{Map, RowSink};
use gridescape::{Feature, Level, message};

use super::{numbers, stranger};
use crate::format::Format;
use crate::problem::Problem;
use crate::symbol::Symbol;

/// No number of so many digits is past [`Symbol::MAX_NUMBER`].
const MOST_DIGITS: usize = 18;

/// What the bytes of a grid that is being read stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coding {
    /// The tiles of a level, which saves a pass over the map.
    Tiles,
    /// The entries of the legend. They count from `SPECIAL`, where the reader looks for marks.
    Entries,
}

pub(super) struct Cells {
    pub map: Map,
    pub format: Format,
    /// The code of the ordinary ground.
    ground: u8,
    /// Where the cells are words: each word, and the reader of clean rows.
    words: Vec<(String, Meaning)>,
    spaced: Option<Box<SpacedRows>>,
    /// The entries that are ranges of numbers, and then the number in each cell that has been read.
    ranges: Vec<(RangeInclusive<i64>, Meaning)>,
    pub values: Vec<i64>,
    /// Whether a row of words came without its spaces.
    has_joined_words: bool,
    /// Whether the map was written as an array.
    pub is_array: bool,
    /// Whether its first cell stood in quotes there.
    pub is_quoted: bool,
    /// Whether the rows so far have had commas between their cells.
    is_csv: bool,
}

impl Cells {
    pub fn new(format: Format, coding: Coding) -> Self {
        let mut cells = Self {
            map: Map::default(),
            format: format.clone(),
            ground: 0,
            words: Vec::new(),
            spaced: None,
            ranges: Vec::new(),
            values: Vec::new(),
            has_joined_words: false,
            is_array: false,
            is_quoted: false,
            is_csv: false,
        };
        format.problem().into_iter().for_each(|problem| cells.learn(problem, coding));
        cells
    }

    fn learn(&mut self, problem: &Problem, coding: Coding) {
        let mut legend = Legend::new(problem.tileset.palette.clone(), Vec::new());
        legend.follows_numbers = problem.layout.begins_with_numbers();
        self.spaced = problem.layout.is_spaced.then(Box::default);
        let code = |entry: usize| match coding {
            Coding::Tiles => problem.tileset.codes[entry],
            Coding::Entries => SPECIAL + entry as u8,
        };
        self.ground = code(problem.background().into());
        for (entry, symbol) in problem.legend.iter().enumerate() {
            let (character, needs) = (symbol.text.parse().ok(), &mut legend.needs);
            // Several kinds of start share one need.
            let is_start = symbol.has(&Feature::Start);
            let counts = if is_start { 1..=1 } else { symbol.readable_counts() };
            let is_needed =
                problem.layout.has_rows() && (problem.has_levels() || !symbol.has(&Feature::Fire));
            let feature = symbol.tile.feature().filter(|_| is_needed && counts != (0..=usize::MAX));
            let need = feature.map(|feature| {
                let shared = needs.iter().position(|need| is_start && need.feature == *feature);
                shared.unwrap_or_else(|| {
                    needs.push(Need { feature: feature.clone(), counts, symbol: character });
                    needs.len() - 1
                })
            });
            let meaning = Meaning { code: code(entry), need: need.map(|index| index as u8) };
            character.into_iter().for_each(|character| legend.insert(character, meaning));
            if let Some(range) = symbol.numbers.clone().filter(|_| symbol.is_range()) {
                self.ranges.push((range, meaning));
            } else if let Some(spaced) = &mut self.spaced {
                self.words.push((symbol.text.clone(), meaning));
                // A row with something to count takes the slow path.
                if need.is_none() {
                    spaced.insert(&symbol.text, meaning.code);
                }
            }
        }
        if !problem.legend.iter().any(|symbol| symbol.character.is_ascii_lowercase()) {
            legend.ignore_case();
        }
        self.map.legend = legend;
    }

    pub fn are_words(&self) -> bool {
        self.spaced.is_some()
    }

    /// Whether a row had spaces where the judge's have none, or the other way round.
    pub fn is_respaced(&self) -> bool {
        self.has_joined_words || self.map.has_had_spaces
    }

    /// Whether some cell is spelled with `character`.
    pub fn spells(&self, character: char) -> bool {
        let is_numeral = !self.ranges.is_empty() && matches!(character, '0'..='9' | '-');
        is_numeral
            || self.map.legend.knows(character)
            || self.words.iter().any(|it| it.0.contains(character))
    }

    /// How many cells `text` has, if it has nothing else.
    pub fn count_in(&self, text: &str) -> Option<usize> {
        let legend = &self.map.legend;
        let mut words = numbers::words(text).map(|(_, word)| self.word(word));
        let mut characters = text.chars().filter(|&character| !legend.ignores(character));
        let as_words = words.try_fold(0, |count, word| word.map(|_| count + 1));
        (as_words.filter(|_| self.are_words()))
            .or_else(|| characters.try_fold(0, |count, it| legend.knows(it).then_some(count + 1)))
    }

    /// Whether a cell of `text` is the start.
    pub fn has_start(&self, text: &str) -> bool {
        let legend = self.format.problem().into_iter().flat_map(|problem| &problem.legend);
        legend.filter(|symbol| symbol.has(&Feature::Start)).any(|symbol| match self.are_words() {
            true => text.split([' ', '\t', ',', ';']).any(|word| word == symbol.text),
            false => text.contains(&symbol.text),
        })
    }

    /// Whether `text` would pass for one more row.
    pub fn is_row(&self, text: &str) -> bool {
        self.map.announced.is_some() && self.count_in(text) == self.map.announced
    }

    /// Makes the map of a problem that has no rows.
    pub fn fill(&mut self, width: usize, rows: usize) {
        self.map.begin(Some(width));
        (0..rows).for_each(|_| self.map.add_row(width).fill(self.ground));
    }

    /// Adds `character`, which begins at `at` in `line`, to the row being read.
    pub fn push_cell(&mut self, line: &Line, at: usize, character: char) -> Result<(), Diagnostic> {
        if !self.ranges.is_empty() {
            return self.push_word(line, at..at + character.len_utf8());
        }
        self.map.push_cell(line, at, character).map_err(|fault| self.reworded(fault, line))
    }

    /// Adds the word that is the bytes `span` of `line`.
    pub fn push_word(&mut self, line: &Line, span: Range<usize>) -> Result<(), Diagnostic> {
        let word = &line.text[span.clone()];
        let Some((meaning, value)) = self.word(word) else {
            self.map.stranger = word.parse().ok();
            return Err(stranger::refusal(
                &self.format,
                &self.map.legend,
                line.at(span, ""),
                word,
                line,
            ));
        };
        if !self.ranges.is_empty() {
            self.values.push(value);
        }
        self.map.push(line, span.start, meaning)
    }

    /// The spans of the fields of `text`, if it is cells with commas or semicolons between them,
    /// as a spreadsheet or a map editor saves a row. No cell of a map has either sign or a quote
    /// in it, so that is all there is to CSV here.
    pub fn csv_fields(&self, text: &str) -> Option<Vec<Range<usize>>> {
        let separator = [',', ';'].into_iter().find(|&it| !self.spells(it) && text.contains(it))?;
        // Where nothing may be empty, a last separator ends the row, as Tiled writes it.
        let has_spaces = self.map.legend.knows(' ');
        let text = text.trim_end_matches(is_filler);
        let text = text.strip_suffix(separator).filter(|_| !has_spaces).unwrap_or(text);
        let mut start = 0;
        let span = |field: &str| {
            let content = field.trim_matches(is_filler);
            let cell =
                content.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(content);
            let at = start + field.find(cell).unwrap_or(0);
            start += field.len() + 1;
            let is_cell =
                cell.chars().nth(1).is_none() || self.are_words() && !cell.contains(is_filler);
            is_cell.then_some(at..at + cell.len())
        };
        text.split(separator).map(span).collect()
    }

    /// An empty field is a space, where that is a cell.
    fn push_fields(&mut self, line: &Line, fields: Vec<Range<usize>>) -> Result<(), Diagnostic> {
        for span in fields {
            match line.text[span.clone()].chars().next() {
                Some(_) if self.are_words() => self.push_word(line, span)?,
                Some(character) => self.push_cell(line, span.start, character)?,
                None if self.map.legend.knows(' ') => self.push_cell(line, span.start, ' ')?,
                None => {
                    return Err(line.at(span, message!("read-empty-cell", "this cell is empty")));
                }
            }
        }
        self.map.end_row(line, line.text.len())
    }

    /// Adds the plain numbers that follow `at` in `line`, each between a comma and another or a
    /// bracket, and returns where the last ends. This keeps a large array quick.
    pub fn push_clean_numbers(&mut self, line: &Line, mut at: usize) -> Result<usize, Diagnostic> {
        let text = line.text.as_bytes();
        while let [b',', b' ', rest @ ..] | [b',', rest @ ..] = &text[at..] {
            let (length, value) = numbers::leading(rest, MOST_DIGITS);
            let (word, value) = (&rest[..length], value as i64);
            let known = self.words.iter().find(|it| it.0.as_bytes() == word).map(|it| (it.1, 0));
            let ranged = || Some((self.ranges.iter().find(|it| it.0.contains(&value))?.1, value));
            let is_whole = length > 0 && matches!(rest.get(length), Some(b',' | b']'));
            let Some((meaning, value)) = known.or_else(ranged).filter(|_| is_whole) else { break };
            if !self.ranges.is_empty() {
                self.values.push(value);
            }
            self.map.push(line, text.len() - rest.len(), meaning)?;
            at = text.len() - rest.len() + length;
        }
        Ok(at)
    }

    /// A number past every range is taken for one of the first, as a map past the limits is read.
    fn word(&self, word: &str) -> Option<(Meaning, i64)> {
        let visible = || word.chars().filter(|&character| !is_invisible(character));
        if let Some(&(_, meaning)) =
            self.words.iter().find(|(known, _)| visible().eq(known.chars()))
        {
            return Some((meaning, 0));
        }
        let first = self.ranges.first()?;
        let value = Symbol::number(word.trim_matches(is_invisible))?;
        Some((
            self.ranges.iter().find(|(range, _)| range.contains(&value)).unwrap_or(first).1,
            value,
        ))
    }

    /// The map words an unknown character as a level's.
    fn reworded(&self, fault: Diagnostic, line: &Line) -> Diagnostic {
        match self.map.stranger {
            Some(cell) => {
                stranger::refusal(&self.format, &self.map.legend, fault, &cell.to_string(), line)
            }
            None => fault,
        }
    }
}

impl RowSink for Cells {
    fn map(&self) -> &Map {
        &self.map
    }

    fn take_clean_rows(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let (Some(spaced), map) = (&mut self.spaced, &mut self.map) else {
            return self.map.take_clean_rows(lines);
        };
        while map.rows_left() > 0 && self.ranges.is_empty() {
            let (length, width) = (lines.wait_for_line()?, map.announced.unwrap_or(map.width()));
            let (text, line_end) = match lines.buffered().split_at(length) {
                (text, [b'\n', ..]) => (text, 1),
                (text, [b'\r', b'\n', ..]) => (text, 2),
                _ => break,
            };
            let has_room = Level::check_size(width, map.height() + 1).is_ok();
            let row = spaced.translate(text).filter(|row| row.len() == width && has_room);
            let Some(row) = row else { break };
            map.add_row(width).copy_from_slice(row);
            lines.consume(length + line_end, 1);
        }
        Ok(())
    }

    fn push_row(&mut self, line: &Line, span: Range<usize>) -> Result<(), Diagnostic> {
        // A stray comma in a later row must not pass for a separator.
        if self.map.height() == 0 || self.is_csv {
            let fields = (!self.is_array).then(|| self.csv_fields(&line.text)).flatten();
            self.is_csv = fields.is_some();
            if let Some(fields) = fields {
                return self.push_fields(line, fields);
            }
        }
        let words = || numbers::words(&line.text[span.clone()]);
        let is_joined = |word| {
            self.ranges.is_empty() && self.word(word).is_none() && self.count_in(word).is_some()
        };
        let has_words = self.are_words() && words().next().is_some();
        let is_joined = has_words && words().enumerate().all(|(at, it)| at == 0 && is_joined(it.1));
        self.has_joined_words |= is_joined;
        if is_joined || !has_words {
            return self.map.push_row(line, span).map_err(|fault| self.reworded(fault, line));
        }
        let mut end = span.start;
        for (word, _) in words() {
            end = span.start + word.end;
            self.push_word(line, span.start + word.start..end)?;
        }
        self.map.end_row(line, end)
    }
}

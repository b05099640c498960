//! A level file as a document: read, edited and written back.

mod original;
mod patch;

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use gridescape::format::legend::blank_symbol;
use gridescape::format::write;
use gridescape::internal::Header;
use gridescape::internal::grid::Grid;
use gridescape::internal::palette::{Palette, default_tile};
use gridescape::text::diagnostic::{Diagnostic, ReadError, spell};
use gridescape::text::settings::Toml;
use gridescape::{Level, LevelError, Message, Rules, Tile, message};
use original::Original;

/// One level of a level file, for an editor.
///
/// Unlike a [`Level`] it may be unfinished, and it keeps the characters that it was written in and
/// the legend entries that no cell uses. Change its fields freely. The text that it writes is the
/// text that it read, with comments, order and line ends, but for what has changed.
///
/// ```
/// use gridescape_design::LevelFile;
///
/// let mut file: LevelFile = "+++\npar = 1  # a guess\n+++\n@..\n".parse()?;
/// assert!(file.to_level().is_err());
///
/// (file.par, file.rows[0]) = (Some(2), "@.>".into());
/// assert_eq!(file.to_text()?, "+++\npar = 2  # a guess\n+++\n@.>\n");
/// assert_eq!(file.to_level()?.width(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LevelFile {
    /// The designer's name for the level.
    pub title: Option<String>,
    /// The best time that the designer expects.
    pub par: Option<u64>,
    /// How it is played.
    pub rules: Rules,
    /// The file's own characters. An entry that says what the default does is written only if the
    /// text had one.
    pub legend: BTreeMap<char, Tile>,
    /// One character a cell.
    pub rows: Vec<String>,
    original: Original,
}

/// Why a [`LevelFile`] cannot be written, or is no level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFileError {
    /// A row is longer or shorter than the first.
    Ragged {
        /// Counted from 0.
        row: usize,
    },
    /// A row has this character, which means nothing.
    UnknownSymbol(char),
    /// The legend gives white space a meaning.
    BlankSymbol,
    /// The tiles or the rules are not those of a level.
    Level(LevelError),
}

impl From<LevelError> for LevelFileError {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<LevelFileError> for Message {
    fn from(error: LevelFileError) -> Self {
        match error {
            LevelFileError::Ragged { row } => {
                message!("file-ragged", "row {row} is not as wide as the first", row = row + 1)
            }
            LevelFileError::UnknownSymbol(symbol) => {
                message!("file-symbol", "{symbol} is not in the legend", symbol = spell(symbol))
            }
            LevelFileError::BlankSymbol => blank_symbol(),
            LevelFileError::Level(error) => error.into(),
        }
    }
}

gridescape::display_as_message!(LevelFileError);
impl std::error::Error for LevelFileError {}

impl LevelFile {
    /// Every level of `input`, finished or not. Their texts, joined, are the input in UTF-8.
    ///
    /// # Errors
    /// The first fault in a header or a row.
    pub fn read_all(input: &[u8]) -> Result<Vec<Self>, ReadError> {
        Self::read(input, false)
    }

    /// What each character means where no legend mentions it.
    pub fn default_legend() -> BTreeMap<char, Tile> {
        ('!'..='~').filter_map(|symbol| Some((symbol, default_tile(symbol)?))).collect()
    }

    /// What `symbol` means in this file.
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        self.legend.get(&symbol).cloned().or_else(|| default_tile(symbol))
    }

    /// The title, par, rules and legend as TOML, without comments or defaults.
    pub fn header(&self) -> String {
        let is_own = |&(symbol, tile): &(&char, &Tile)| {
            default_tile(*symbol).as_ref() != Some(tile) || self.original.has_entry(*symbol)
        };
        write::header(&self.settings(), self.legend.iter().filter(is_own))
    }

    /// Replaces the title, par, rules and legend with those of `toml`.
    ///
    /// # Errors
    /// The first fault in `toml`.
    pub fn set_header(&mut self, toml: &str) -> Result<(), Diagnostic> {
        let (header, legend) = Toml { text: toml, first_line: 1 }.parse()?;
        (self.title, self.par, self.rules) = (header.title, header.par, header.rules);
        self.legend = legend;
        Ok(())
    }

    /// The file, which reads back as these fields even if the level is unfinished.
    ///
    /// # Errors
    /// If the rows are no rectangle of known characters, or a tile or a rule is out of range.
    pub fn to_text(&self) -> Result<String, LevelFileError> {
        self.encode()?;
        Ok(self.original.rewritten(&self.header(), &self.rows, false))
    }

    /// The level, in the file's characters.
    ///
    /// # Errors
    /// As [`to_text`](Self::to_text), or what the level still lacks.
    pub fn to_level(&self) -> Result<Level, LevelFileError> {
        self.assemble(true)
    }

    /// As [`to_level`](Self::to_level), for a judge's map, which need have no exit.
    ///
    /// # Errors
    /// The same, but for that.
    pub fn to_level_with_any_exits(&self) -> Result<Level, LevelFileError> {
        self.assemble(false)
    }

    /// One file of all `levels`. A blank line parts only those that have a start, so where it
    /// would not, each gets a header.
    ///
    /// # Errors
    /// As [`to_text`](Self::to_text).
    pub fn join(levels: &[Self]) -> Result<String, LevelFileError> {
        let text: String = levels.iter().map(Self::to_text).collect::<Result<_, _>>()?;
        if levels.len() < 2
            || Self::read_all(text.as_bytes()).is_ok_and(|it| it.len() == levels.len())
        {
            return Ok(text);
        }
        Ok(levels.iter().map(|it| it.original.rewritten(&it.header(), &it.rows, true)).collect())
    }

    fn assemble(&self, needs_exit: bool) -> Result<Level, LevelFileError> {
        let (grid, palette) = self.encode()?;
        Ok(Level::assemble(grid, Arc::new(palette), self.settings(), needs_exit)?)
    }

    fn read(input: &[u8], is_single: bool) -> Result<Vec<Self>, ReadError> {
        let file = |(Header { title, par, rules, .. }, legend, original): (_, _, Original)| Self {
            title,
            par,
            rules,
            legend,
            rows: original.rows(),
            original,
        };
        Ok(original::read(input, is_single)?.into_iter().map(file).collect())
    }

    fn settings(&self) -> Header {
        let mut header = Header::default();
        (header.title, header.par) = (self.title.clone(), self.par);
        header.rules.clone_from(&self.rules);
        header
    }

    /// The cells as codes, once all is known to be fit for a file.
    fn encode(&self) -> Result<(Grid, Palette), LevelFileError> {
        self.rules.check()?;
        for (symbol, tile) in &self.legend {
            if symbol.is_whitespace() {
                return Err(LevelFileError::BlankSymbol);
            }
            Palette::default().code(tile, None)?;
        }
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        Level::check_size(width, self.rows.len())?;

        let (mut grid, mut palette) = (Grid::default(), Palette::default());
        let mut codes = hashbrown::HashMap::new();
        grid.restart(width);
        for (row, symbols) in self.rows.iter().enumerate() {
            if symbols.chars().count() != width {
                return Err(LevelFileError::Ragged { row });
            }
            for (cell, symbol) in grid.add_row().iter_mut().zip(symbols.chars()) {
                *cell = match codes.get(&symbol) {
                    Some(&code) => code,
                    None => {
                        let tile =
                            self.tile(symbol).ok_or(LevelFileError::UnknownSymbol(symbol))?;
                        *codes.entry(symbol).or_insert(palette.code(&tile, Some(symbol))?)
                    }
                };
            }
        }
        grid.close();
        Ok((grid, palette))
    }
}

impl FromStr for LevelFile {
    type Err = ReadError;

    /// Takes the whole text for one level.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes(), true)?.remove(0))
    }
}

impl From<&Level> for LevelFile {
    fn from(level: &Level) -> Self {
        Self {
            title: level.title().map(str::to_owned),
            par: level.par(),
            rules: level.rules().clone(),
            legend: write::own_legend(level),
            rows: level.spelled_rows().collect(),
            original: Original::default(),
        }
    }
}

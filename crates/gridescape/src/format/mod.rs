//! Reading and writing maps as text.

mod error;
mod judge;
mod level_file;

use std::io::{BufReader, Read};

pub use error::{Diagnostic, ReadError};
use judge::JudgeReader;

use crate::Level;
use crate::problem::Problem;

/// A way to write maps down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A level file.
    Level,
    /// The input of a judge problem.
    Problem(&'static Problem),
}

impl Format {
    /// The format called `name`: `level`, or a problem's name or number.
    pub fn find(name: &str) -> Option<Self> {
        let level = name.eq_ignore_ascii_case("level").then_some(Self::Level);
        level.or_else(|| Problem::find(name).map(Self::Problem))
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Problem(problem) => problem.name,
        }
    }

    /// The format of `input`.
    ///
    /// # Errors
    /// If no format fits.
    pub fn detect(input: &[u8]) -> Result<Self, ReadError> {
        let fits = |format: &Self| Reader::new(input, *format).all(|level| level.is_ok());
        match Problem::all().iter().map(Self::Problem).find(fits) {
            Some(format) => Ok(format),
            None => Self::Level.parse(input).map(|_| Self::Level),
        }
    }

    /// Every map of `input`.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn parse(self, input: impl AsRef<[u8]>) -> Result<Vec<Level>, ReadError> {
        Reader::new(input.as_ref(), self).collect()
    }
}

/// Reads the maps of an input one at a time. It ends after its first error.
pub struct Reader<R> {
    input: BufReader<R>,
    judge: Option<JudgeReader>,
    is_done: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input` in `format`.
    pub fn new(input: R, format: Format) -> Self {
        let judge = match format {
            Format::Level => None,
            Format::Problem(problem) => Some(JudgeReader::new(problem)),
        };
        Self { input: BufReader::with_capacity(1 << 17, input), judge, is_done: false }
    }

    /// Hands back a level that is no longer needed, so that the next one can use its memory.
    pub fn recycle(&mut self, level: Level) {
        self.judge.iter_mut().zip([level]).for_each(|(judge, level)| judge.spare = level.grid);
    }

    /// Notes on the text skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Diagnostic> {
        Vec::new()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Level, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let next = match &mut self.judge {
            Some(judge) => judge.next(&mut self.input).transpose(),
            None => Some(
                std::io::read_to_string(&mut self.input)
                    .map_err(ReadError::from)
                    .and_then(|text| text.parse()),
            ),
        };
        self.is_done = self.judge.is_none() || !matches!(next, Some(Ok(_)));
        next
    }
}

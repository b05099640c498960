//! Reading an input map by map.

use std::io::Read;
use std::iter::FusedIterator;
use std::sync::Arc;

use gridescape::text::diagnostic::{Diagnostic, ReadError};
use gridescape::text::lines::{Buffer, Lines};
use gridescape::{Level, message};

use super::cells::Coding;
use super::detect::{self, DetectError};
use super::parser::{Parser, Puzzle};
use crate::case::Case;
use crate::format::Format;
use crate::problem::Problem;

/// Reads the maps of an input one at a time, each as soon as its last row has arrived.
///
/// It yields at least one map or an error, and ends after its first error. It has its own buffer.
///
/// ```
/// use gridescape_problems::Reader;
///
/// let pasted = "Sample Input\r\n2\r\n2 1\r\n@*\r\n3 1\r\n# @ #\r\n";
/// let mut reader = Reader::detect(pasted.as_bytes())?;
/// assert_eq!(reader.format().name(), "fire");
/// assert_eq!(reader.take_notes()[0].cause.to_string(), "skipped a title");
/// while let Some(level) = reader.next().transpose()? {
///     assert_eq!(level.height(), 1);
///     reader.recycle(level);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    buffer: Buffer<R>,
    parser: Parser,
    format: Format,
    /// The map that detection read.
    first: Option<Puzzle>,
    has_begun: bool,
    is_done: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input` in `format`.
    pub fn new(input: R, format: Format) -> Self {
        let (buffer, parser) = (Buffer::new(input), Parser::new(format.clone()));
        Self { buffer, parser, format, first: None, has_begun: false, is_done: false }
    }

    /// A reader of `input` in the format that its first map fits. It reads that map at once.
    ///
    /// # Errors
    /// If no format fits, or several with different rules do.
    pub fn detect(input: R) -> Result<Self, DetectError> {
        let mut buffer = Buffer::new(input);
        let (parser, first) = detect::read_first(buffer.lines())?;
        let format = parser.cells.format.clone();
        Ok(Self { buffer, parser, format, first: Some(first), has_begun: true, is_done: false })
    }

    /// The format that it reads.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// How many more maps the input has announced, once that is known. At 0, the next call only
    /// checks that no text follows, for which it waits until the input ends.
    pub fn maps_left(&self) -> Option<usize> {
        let unread = match &self.parser.lines {
            Some(cases) => cases.left(),
            None if self.parser.has_more || self.parser.levels.has_more == Some(true) => None,
            None => Some(usize::from(!self.has_begun)),
        };
        unread.map(|maps| maps + usize::from(self.first.is_some()))
    }

    /// Whether the next map has arrived already. If not, reading it may wait for the source, so a
    /// program that collects maps should first finish those that it has.
    pub fn is_ready(&self) -> bool {
        let problem = self.format().problem().filter(|_| self.parser.lines.is_some());
        self.first.is_some() || problem.is_some_and(|it| it.has_case(self.buffer.peek().buffered()))
    }

    /// The next map, whether or not it is a level. As an iterator, the reader gives only levels.
    pub fn next_puzzle(&mut self) -> Option<Result<Puzzle, ReadError>> {
        self.first.take().map(Ok).or_else(|| self.advance(Parser::next_puzzle))
    }

    #[inline]
    fn advance<T>(
        &mut self,
        read: impl Fn(&mut Parser, &Format, &mut Lines) -> Result<Option<T>, ReadError>,
    ) -> Option<Result<T, ReadError>> {
        if self.is_done {
            return None;
        }
        let mut next = read(&mut self.parser, &self.format, self.buffer.lines()).transpose();
        if let (Some(Err(ReadError::Invalid(fault))), false) = (&mut next, self.has_begun) {
            self.suggest_format(fault);
        }
        (self.has_begun, self.is_done) = (true, !matches!(next, Some(Ok(_))));
        next
    }

    /// Hands back a level that is no longer needed, so that a later one can use its memory.
    pub fn recycle(&mut self, level: Level) {
        self.parser.cells.map.recycle(level.into_grid());
    }

    /// Notes on the text skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.parser.wrapping.notes)
    }

    /// Points out an input that is sound in another format.
    fn suggest_format(&self, fault: &mut Diagnostic) {
        let other = self.buffer.peek().everything().and_then(|text| Format::detect(text).ok());
        if let Some(other) = other.filter(|other| other != self.format()) {
            let advice = message!(
                "read-other-format",
                "this input fits the format `{name}`",
                name = other.name()
            );
            *fault = fault.clone().hinting(advice);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Level, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.first.is_none() {
            return self.advance(Parser::next_level);
        }
        Some(match (self.first.take()?, self.format.problem()) {
            (Puzzle::Level(level), _) => Ok(level),
            (Puzzle::Case(case), problem) => {
                self.is_done = true;
                problem?.build(&case, 0).map_err(|violation| self.parser.blame(violation).into())
            }
        })
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl Format {
    /// The format that the first map of `input` fits.
    ///
    /// # Errors
    /// As [`Reader::detect`], which also keeps the map.
    pub fn detect(input: &[u8]) -> Result<Self, DetectError> {
        Reader::detect(input).map(|reader| reader.format().clone())
    }

    /// Every map of `input`, of which there is at least one.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn parse(&self, input: impl AsRef<[u8]>) -> Result<Vec<Level>, ReadError> {
        Reader::new(input.as_ref(), self.clone()).collect()
    }
}

impl Problem {
    /// The level of every case of `input`, of which there is at least one.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn parse(self: &Arc<Self>, input: impl AsRef<[u8]>) -> Result<Vec<Level>, ReadError> {
        Format::Problem(self.clone()).parse(input)
    }

    /// Every case of `input` as its board and numbers, whether or not it is a level.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn parse_cases(self: &Arc<Self>, input: impl AsRef<[u8]>) -> Result<Vec<Case>, ReadError> {
        let mut buffer = Buffer::new(input.as_ref());
        let mut parser = Parser::with_coding(Format::Problem(self.clone()), Coding::Entries);
        std::iter::from_fn(|| parser.next_case(self, buffer.lines()).transpose()).collect()
    }
}

//! The read buffer, seen two ways: as raw bytes for runs of clean rows, and as decoded lines for
//! everything else. It never waits for more input than the next line.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use memchr::memchr2;

use super::decode::Decoder;
use super::diagnostic::{Diagnostic, ReadError};
use crate::{Message, message};

/// Large enough to make reads rare, and small enough to stay in the second-level cache.
const BUFFER: usize = 1 << 17;
/// Several times the widest row. What needs it is an array on one line.
const LONGEST_LINE: usize = 32 << 20;
const MOST_BLANK_LINES: usize = 1 << 20;
/// The most text that is kept for [`Lines::seek`]: the largest map, with room for separators.
const MOST_KEPT: usize = 1 << 30;

/// One line, without its line end.
#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn at(&self, span: Range<usize>, message: impl Into<Message>) -> Diagnostic {
        Diagnostic::new(self.number.max(1), &self.text, span, message)
    }

    /// About everything on the line but its margins.
    pub fn whole(&self, message: impl Into<Message>) -> Diagnostic {
        let end = self.text.trim_end_matches(is_filler).len();
        self.at(end - self.content().len()..end, message)
    }

    /// About the character that begins at `offset`.
    pub fn character(&self, offset: usize, message: impl Into<Message>) -> Diagnostic {
        let length = self.text[offset..].chars().next().map_or(0, char::len_utf8);
        self.at(offset..offset + length, message)
    }

    pub fn content(&self) -> &str {
        self.text.trim_matches(is_filler)
    }

    /// Becomes a copy of `other` without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.number = other.number;
        self.text.clone_from(&other.text);
    }
}

/// Characters without width that web pages, chat programs and editors leave in text.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}'
    )
}

pub fn is_filler(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// The text of a file in UTF-8, UTF-16 or CP949, with LF after each line.
///
/// # Errors
/// At the first bytes that are no text, or if the source fails.
pub fn decode(file: impl Read) -> Result<String, ReadError> {
    let (mut buffer, mut text) = (Buffer::new(file), String::new());
    let lines = buffer.lines();
    while lines.advance()? {
        text.extend([&lines.line().text, "\n"]);
    }
    Ok(text)
}

pub const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// Each line with its end. Any CRs and then an LF are one end.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').flat_map(|piece| {
        let body = if piece.ends_with('\n') { piece.trim_end_matches(LINE_ENDS) } else { piece };
        let (above, last) = piece.split_at(body.rfind('\r').map_or(0, |at| at + 1));
        above.split_inclusive('\r').chain((!last.is_empty()).then_some(last))
    })
}

/// A place in the input. The default is its beginning.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    lines_before: usize,
    /// The CRs since the last line's text. If an LF follows, they are all one line end.
    returns: usize,
}

/// A place in the input, with the current line.
pub struct Mark(Cursor, Cursor, Line);

/// The parsers take any source as this one type, so they are compiled once.
pub type Lines<'a> = Buffer<dyn Read + 'a>;

pub struct Buffer<S: ?Sized> {
    buffer: Vec<u8>,
    filled: usize,
    cursor: Cursor,
    /// Where the current line begins.
    line_start: Cursor,
    line: Line,
    keeps_everything: bool,
    has_dropped_text: bool,
    /// `None` while the input has been ASCII, which is the same in UTF-8 and CP949.
    decoder: Option<Decoder>,
    /// An input that has ended is not asked again, since a terminal would wait.
    has_ended: bool,
    source: S,
}

impl<R: Read> Buffer<R> {
    pub fn new(input: R) -> Self {
        Self {
            source: input,
            decoder: None,
            has_ended: false,
            buffer: vec![0; BUFFER],
            filled: 0,
            cursor: Cursor::default(),
            line_start: Cursor::default(),
            line: Line::default(),
            keeps_everything: false,
            has_dropped_text: false,
        }
    }

    pub fn peek<'a>(&self) -> &Lines<'a>
    where
        R: 'a,
    {
        self
    }

    pub fn lines<'a>(&mut self) -> &mut Lines<'a>
    where
        R: 'a,
    {
        self
    }
}

impl Lines<'_> {
    /// The line that was last advanced to.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Moves to the next line that has a character which is not `is_ignored`, if there is one.
    pub fn advance_past(&mut self, is_ignored: impl Fn(char) -> bool) -> Result<bool, ReadError> {
        for _ in 0..=MOST_BLANK_LINES {
            if !self.advance()? {
                return Ok(false);
            }
            if !self.line.text.chars().all(&is_ignored) {
                return Ok(true);
            }
        }
        Err(self.too_many_blank_lines())
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let mut length = self.wait_for_line()?;
        if self.decoder.is_none() && self.is_encoded(length) {
            let bytes = self.buffered().to_vec();
            self.filled = self.cursor.offset;
            self.decoder = Some(Decoder::new(&bytes, self.cursor.lines_before == 0));
            self.append(&bytes);
            length = self.wait_for_line()?;
        }
        let unread = &self.buffer[self.cursor.offset..self.filled];
        if unread.is_empty() {
            return Ok(false);
        }
        self.line_start = self.cursor;
        let (bytes, line_end) = unread.split_at(length);
        self.cursor.returns = usize::from(line_end.first() == Some(&b'\r'));
        self.cursor.offset += length + line_end.len().min(1);
        self.cursor.lines_before += 1;
        self.line.number = self.cursor.lines_before;
        self.line.text.clear();
        self.line.text.push_str(str::from_utf8(bytes).expect("it is ASCII, or has been decoded"));
        self.decoder.iter().try_for_each(|it| it.check(self.line.number, &self.line.text))?;
        Ok(true)
    }

    /// Moves to the next line if `measure` finds it buffered: so many bytes of ASCII, with its end.
    pub fn advance_if(&mut self, measure: impl FnOnce(&[u8]) -> Option<usize>) -> bool {
        let unread = &self.buffer[self.cursor.offset..self.filled];
        let Some(length) = (self.cursor.returns == 0).then(|| measure(unread)).flatten() else {
            return false;
        };
        (self.line_start, self.line.number) = (self.cursor, self.cursor.lines_before + 1);
        self.line.text.clear();
        self.line
            .text
            .extend(unread[..length].trim_ascii_end().iter().map(|&byte| char::from(byte & 0x7f)));
        self.consume(length, 1);
        true
    }

    /// Puts back the line that was just advanced to.
    pub fn unread(&mut self) {
        self.cursor = self.line_start;
    }

    /// Waits until [`Lines::buffered`] begins with a whole line, and returns that line's length.
    pub fn wait_for_line(&mut self) -> Result<usize, ReadError> {
        self.finish_line_end()?;
        // It takes two bytes to tell UTF-16.
        while !self.has_dropped_text
            && self.decoder.is_none()
            && self.filled < 2
            && self.refill()?
        {}
        let mut searched = 0;
        loop {
            let unread = self.buffered();
            let end = memchr2(b'\n', b'\r', &unread[searched..]).map(|at| searched + at);
            searched = end.unwrap_or(unread.len());
            if searched > LONGEST_LINE {
                let message = message!(
                    "read-long-line",
                    "this line is longer than {most} MiB",
                    most = LONGEST_LINE >> 20
                );
                return Err(self.fault_ahead(message));
            }
            if end.is_some() || !self.refill()? {
                return Ok(searched);
            }
        }
    }

    /// The bytes that have arrived and are not yet consumed.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor.offset..self.filled]
    }

    /// The number of the line that [`Lines::buffered`] begins with.
    pub fn next_number(&self) -> usize {
        self.cursor.lines_before + 1
    }

    /// Passes `bytes` that hold `lines` whole lines.
    pub fn consume(&mut self, bytes: usize, lines: usize) {
        self.cursor.offset += bytes;
        self.cursor.lines_before += lines;
    }

    /// Everything that has arrived, unless some was dropped to make room.
    pub fn everything(&self) -> Option<&[u8]> {
        (!self.has_dropped_text).then(|| &self.buffer[..self.filled])
    }

    /// Drops nothing until [`Lines::release`], so that any cursor stays good.
    pub fn keep_everything(&mut self) {
        self.keeps_everything = true;
    }

    pub fn seek(&mut self, cursor: Cursor) {
        self.cursor = cursor;
    }

    /// Lets `look` read on from the current line, and then returns to that line.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, kept) = (self.mark(), std::mem::replace(&mut self.keeps_everything, true));
        let found = look(self);
        self.return_to(mark);
        self.keeps_everything = kept;
        found
    }

    /// It is good for as long as everything is kept.
    pub fn mark(&self) -> Mark {
        Mark(self.cursor, self.line_start, self.line.clone())
    }

    pub fn return_to(&mut self, mark: Mark) {
        Mark(self.cursor, self.line_start, self.line) = mark;
    }

    /// Frees what [`Lines::keep_everything`] kept.
    pub fn release(&mut self) {
        self.keeps_everything = false;
        self.drop_consumed();
        self.buffer.truncate(self.filled.max(BUFFER));
        self.buffer.shrink_to_fit();
    }

    /// A line is handed out at its first CR, so the rest of its line end is passed here.
    fn finish_line_end(&mut self) -> Result<(), ReadError> {
        while self.cursor.returns > 0 {
            if self.cursor.returns > MOST_BLANK_LINES {
                return Err(self.too_many_blank_lines());
            }
            while self.buffered().is_empty() && self.refill()? {}
            let (bytes, lines, returns) = match self.buffered().first() {
                Some(b'\r') => (1, 0, self.cursor.returns + 1),
                Some(b'\n') => (1, 0, 0),
                _ => (0, self.cursor.returns - 1, 0),
            };
            self.consume(bytes, lines);
            self.cursor.returns = returns;
        }
        Ok(())
    }

    /// Reads once. Returns whether there may be more text than before.
    fn refill(&mut self) -> Result<bool, ReadError> {
        if self.has_ended {
            return Ok(false);
        }
        let lacks_room = |lines: &Self| lines.buffer.len() - lines.filled < BUFFER / 2;
        if lacks_room(self) && !self.keeps_everything {
            self.drop_consumed();
        }
        if lacks_room(self) {
            if self.filled > MOST_KEPT {
                return Err(self
                    .fault_ahead(message!("read-too-much", "too much text to detect its format")));
            }
            self.buffer.resize(self.filled + BUFFER, 0);
        }
        let length = loop {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.has_ended = length == 0;
        match self.decoder {
            Some(_) => self.append(&Vec::from(&self.buffer[self.filled..][..length])),
            None => self.filled += length,
        }
        Ok(true)
    }

    /// Whether the next line, of this length, is more than ASCII. In UTF-16 it may be cut short.
    fn is_encoded(&self, length: usize) -> bool {
        let line = self.buffered().iter().take(length.max(2));
        line.fold(false, |found, &byte| found | (byte as i8 <= 0))
    }

    /// Adds the text of `bytes` to the buffer.
    fn append(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.decoder else { return };
        let text = decoder.decode(bytes, self.has_ended);
        let end = self.filled + text.len();
        self.buffer.resize(self.buffer.len().max(end), 0);
        self.buffer[self.filled..end].copy_from_slice(text.as_bytes());
        self.filled = end;
    }

    fn drop_consumed(&mut self) {
        self.has_dropped_text |= self.cursor.offset > 0;
        self.buffer.copy_within(self.cursor.offset..self.filled, 0);
        self.filled -= std::mem::take(&mut self.cursor.offset);
    }

    fn too_many_blank_lines(&self) -> ReadError {
        let message = message!(
            "read-blank-lines",
            "more than {most} blank lines in a row",
            most = MOST_BLANK_LINES
        );
        Diagnostic::new(self.next_number(), "", 0..0, message).into()
    }

    /// About the line that has not been advanced to yet.
    fn fault_ahead(&self, message: Message) -> ReadError {
        let beginning = self.buffered().split(|byte| b"\r\n".contains(byte)).next();
        let beginning = beginning.unwrap_or_default();
        let text = String::from_utf8_lossy(&beginning[..beginning.len().min(1024)]);
        Diagnostic::new(self.next_number(), &text, 0..0, message).into()
    }
}

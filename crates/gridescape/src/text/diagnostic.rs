//! What a reader reports.

use std::ops::Range;
use std::{fmt, io};

use crate::{Message, message};

/// A long line is cut to this many characters on either side of a fault.
const CONTEXT: usize = 40;
/// A line of up to this many characters is kept whole.
const WHOLE_LINE: usize = 120;

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not valid in its format.
    #[error(transparent)]
    Invalid(#[from] Diagnostic),
}

impl From<&ReadError> for Message {
    fn from(error: &ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::verbatim(error),
            ReadError::Invalid(fault) => fault.into(),
        }
    }
}

impl From<Diagnostic> for Message {
    fn from(Diagnostic { line, column, cause, advice, .. }: Diagnostic) -> Self {
        let fault =
            message!("read-at", "line {line}, column {column}: {cause}", line, column, cause);
        advice.iter().fold(fault, |fault, advice| {
            message!("read-hinted", "{fault} ({advice})", fault, advice)
        })
    }
}

/// A place in the input, and what is wrong or worth noting there.
///
/// ```
/// use gridescape::Level;
/// use gridescape::format::ReadError;
///
/// let Err(ReadError::Invalid(fault)) = "@.>\n.?.".parse::<Level>() else { panic!() };
/// assert_eq!((fault.line, fault.column), (2, 2));
/// assert_eq!(&fault.text[fault.span], "?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// The text of that line, control characters included. Of a long line it is the part around
    /// the column, with `…` for the rest.
    pub text: String,
    /// The bytes of `text` that are meant. It is empty where something is missing.
    pub span: Range<usize>,
    /// The cause.
    pub cause: Message,
    /// A likely fix.
    pub advice: Option<Message>,
}

impl Diagnostic {
    /// About the bytes `span` of `text`, which is line number `line`.
    pub fn new(line: usize, text: &str, span: Range<usize>, cause: impl Into<Message>) -> Self {
        let (before, after) = text.split_at(span.start);
        let (mut from, mut to) = (0, text.len());
        if text.chars().nth(WHOLE_LINE).is_some() {
            from = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
            to = after.char_indices().nth(CONTEXT).map_or(to, |(at, _)| span.start + at);
        }
        let ellipsis = |is_cut| if is_cut { "…" } else { "" };
        let (head, tail) = (ellipsis(from > 0), ellipsis(to < text.len()));
        let moved = |at: usize| at.min(to) - from + head.len();
        Self {
            line,
            column: before.chars().count() + 1,
            text: format!("{head}{}{tail}", &text[from..to]),
            span: moved(span.start)..moved(span.end),
            cause: cause.into(),
            advice: None,
        }
    }

    /// The same fault, with a likely fix.
    #[must_use]
    pub fn hinting(self, advice: impl Into<Message>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }
}

message::display_as_message!(Diagnostic);
impl std::error::Error for Diagnostic {}

/// A character for a message. One that is hard to see or easy to mistake gets its code point.
pub fn spell(character: char) -> Message {
    let code_point = format!("U+{:04X}", u32::from(character));
    match character {
        '`' => message!("spell-backtick", "a backtick"),
        ' ' => message!("spell-space", "a space"),
        '\t' => message!("spell-tab", "a tab"),
        '!'..='~' => quoted(character),
        _ if character.escape_debug().len() == 1 => format!("`{character}` ({code_point})").into(),
        _ => code_point.into(),
    }
}

/// A cell for a message, whether it is one character or several.
pub fn spell_word(word: &str) -> Message {
    let shown = || quoted(word.escape_debug().take(CONTEXT).collect::<String>());
    word.parse().map_or_else(|_| shown(), spell)
}

pub fn quoted(text: impl fmt::Display) -> Message {
    Message::verbatim(format_args!("`{text}`"))
}

pub fn cells(count: usize) -> Message {
    message!("read-cells", "{count} cell{s}", count, s = Message::plural(count))
}

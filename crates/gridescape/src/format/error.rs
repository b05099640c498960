//! What a reader reports.

use std::{fmt, io};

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

/// A place in the input, and what is wrong or worth noting there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// The text of that line.
    pub text: String,
    /// The cause.
    pub message: String,
    /// A likely fix.
    pub hint: Option<String>,
}

impl Diagnostic {
    pub(crate) fn new(line: usize, column: usize, text: &str, message: impl ToString) -> Self {
        Self { line, column, text: text.to_owned(), message: message.to_string(), hint: None }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for Diagnostic {}

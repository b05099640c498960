//! Why a request gets no answer: a code that the page can put in its own language, and a sentence.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use gridescape::format::{Diagnostic, ReadError};
use gridescape::{LevelError, TooLarge};
use serde::Serialize;

use crate::input::NoSuchCase;

#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    error: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Box<Place>>,
}

/// Where in a pasted text the fault is.
#[derive(Debug, Serialize)]
struct Place {
    line: usize,
    column: usize,
    /// The line, or the part of it near the fault, cut into before, at and after the fault.
    text: [String; 3],
    hint: Option<String>,
}

impl Refusal {
    pub fn new(status: StatusCode, error: &'static str, message: impl Display) -> Self {
        Self { status, error, message: message.to_string(), place: None }
    }

    /// The request is not one that the page would make.
    pub fn malformed(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "malformed", message)
    }

    pub fn unknown(name: &str, what: &str) -> Self {
        Self::malformed(format!("{name:?} is not {what}"))
    }

    /// The fault is the studio's own.
    pub fn failed(message: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", message)
    }

    /// The request is understood, but its level or text has no answer.
    pub fn unanswerable(error: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error, message)
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<LevelError> for Refusal {
    fn from(error: LevelError) -> Self {
        let code = match error {
            LevelError::NoStart => "no_start",
            LevelError::TwoStarts(..) => "two_starts",
            LevelError::NoExit => "no_exit",
            _ => "bad_level",
        };
        Self::unanswerable(code, error)
    }
}

impl From<TooLarge> for Refusal {
    fn from(error: TooLarge) -> Self {
        Self::unanswerable("too_many_states", error)
    }
}

impl From<NoSuchCase> for Refusal {
    fn from(error: NoSuchCase) -> Self {
        Self::unanswerable("no_such_case", error)
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Invalid(Diagnostic { line, column, text, span, message, hint, .. }) => {
                let text =
                    [&text[..span.start], &text[span.clone()], &text[span.end..]].map(String::from);
                let place = Some(Box::new(Place { line, column, text, hint }));
                Self { place, ..Self::unanswerable("unreadable", message) }
            }
            ReadError::Ambiguous(..) => Self::unanswerable("ambiguous", error),
            other => Self::unanswerable("unreadable", other),
        }
    }
}

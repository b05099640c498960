//! Why a request gets no answer: a code for programs, and a sentence for people.

use std::fmt::Display;

use gridescape::format::Diagnostic;
use gridescape::{LevelError, Message, TooLarge, message};
use gridescape_design::LevelFileError;
use gridescape_problems::{DetectError, WriteError};
use gridescape_words::Language;
use serde_json::{Value, json};

use crate::reply::{Reply, language};

/// Why a request gets no answer.
#[derive(Debug)]
pub struct Refusal {
    status: u16,
    code: &'static str,
    /// The reason, for people.
    pub message: Message,
    /// The fault in a text that could not be read.
    pub fault: Option<Box<DetectError>>,
}

impl Refusal {
    /// A refusal with this HTTP status and this code.
    pub fn new(status: u16, code: &'static str, message: impl Into<Message>) -> Self {
        Self { status, code, message: message.into(), fault: None }
    }

    /// The request is not one that the page would make.
    pub fn malformed(cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self::new(400, "malformed", message!("studio-malformed", "bad request: {cause}", cause))
    }

    /// The fault is the studio's own.
    pub fn failed(cause: impl Display) -> Self {
        let cause = format!("{cause:#}");
        Self::new(500, "failed", message!("studio-failed", "the studio failed: {cause}", cause))
    }

    /// The request names something that does not exist.
    pub fn unknown(name: &str, what: &str) -> Self {
        Self::malformed(format!("{name:?} is not {what}"))
    }

    /// The request is understood, but its level or text has no answer.
    pub fn unanswerable(code: &'static str, message: impl Into<Message>) -> Self {
        Self::new(422, code, message)
    }

    /// As JSON, in the language that the request's `query` asks for.
    pub fn reply(&self, query: &str) -> Reply {
        Reply { status: self.status, ..Reply::json(self.json(query)) }
    }

    /// The body of its [`reply`](Self::reply).
    pub fn json(&self, query: &str) -> Value {
        let language = language(query);
        let mut body = json!({ "error": self.code, "message": language.say(&self.message) });
        if let Some(fault) = self.fault.as_deref().and_then(DetectError::fault) {
            body["place"] = place(fault, language);
        }
        body
    }
}

/// Its text is the line, or the part of it near the fault, cut into before, at and after the fault.
fn place(fault: &Diagnostic, language: Language) -> Value {
    let Diagnostic { line, column, text, span, advice, .. } = fault;
    json!({
        "line": line,
        "column": column,
        "text": [&text[..span.start], &text[span.clone()], &text[span.end..]],
        "hint": advice.as_ref().map(|advice| language.say(advice)),
    })
}

impl From<anyhow::Error> for Refusal {
    /// What a hunt has to say to its user is a [`Message`].
    fn from(error: anyhow::Error) -> Self {
        error
            .downcast::<Message>()
            .map_or_else(Self::failed, |it| Self::unanswerable("no_hunt", it))
    }
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Self {
        Self::unanswerable("not_an_input", error)
    }
}

impl From<LevelFileError> for Refusal {
    fn from(error: LevelFileError) -> Self {
        let LevelFileError::Level(error) = error else { return Self::malformed(error) };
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

impl From<DetectError> for Refusal {
    fn from(error: DetectError) -> Self {
        let refusal = match (&error, error.fault()) {
            (_, Some(fault)) => Self::unanswerable("unreadable", &fault.cause),
            (DetectError::Ambiguous(_), _) => Self::unanswerable("ambiguous", &error),
            _ => Self::unanswerable("unreadable", &error),
        };
        Self { fault: Some(Box::new(error)), ..refusal }
    }
}

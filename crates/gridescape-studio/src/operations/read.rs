//! Taking one map out of a file or a pasted text.

use std::num::NonZeroUsize;

use gridescape::format::Diagnostic;
use gridescape::{Message, message};
use serde::Deserialize;
use serde_json::json;

use super::find_format;
use crate::document::Document;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;

/// The body is the input itself, since its encoding is the reader's to find.
pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    struct Options {
        format: Option<String>,
        case: Option<NonZeroUsize>,
        #[serde(default)]
        draft: bool,
    }

    let Options { format, case, draft } = request.options()?;
    let format = format.as_deref().map(find_format).transpose()?;
    let input = match draft {
        true => Document::read_drafts(request.body, format)?,
        false => Document::read(request.body, format)?,
    };
    let case = case.unwrap_or(NonZeroUsize::MIN);
    let mut reply = json!({
        "level": input.level(case)?,
        "format": input.format.name(),
        "cases": input.cases(),
        "notes": Vec::from_iter(input.notes.iter().map(|note| request.say(&describe(note)))),
    });
    if draft {
        reply["origin"] = json!(input.origin(case)?);
    }
    Ok(Reply::json(reply))
}

fn describe(note: &Diagnostic) -> Message {
    let Diagnostic { line, column, cause, .. } = note;
    message!("studio-note", "line {line}, column {column}: {cause}", line, column, cause)
}

//! How a command ends: its exit status, and its errors and notes on standard error.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridescape::format::{Diagnostic, ReadError};
use gridescape::{LevelError, Message, RouteError, TooLarge, message};
use gridescape_problems::{DetectError, Format, OpenError, WriteError};
use gridescape_run::CompileError;
use gridescape_words::Language;
use gridescape_words::spelling::{printable, steers};

use crate::language::{self, say, tell};

type Cause = dyn Error + 'static;

/// The exit status of a command that did its job.
pub enum Status {
    /// An unsolvable map is an answer like any other.
    Done = 0,
    /// A checking command found a fault.
    Negative = 1,
}

/// A fault at a place in a named input.
#[derive(Debug, thiserror::Error)]
struct FileFault {
    name: String,
    fault: Diagnostic,
    /// Where no format fits: the one whose fault this is.
    nearest: Option<Format>,
}

impl fmt::Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, Diagnostic { line, column, cause, advice, .. }) = (&self.name, &self.fault);
        let place = say!("error-place", "line {line}, column {column}", line, column);
        write!(f, "{name}: {place}: {}", tell(cause))?;
        advice.iter().try_for_each(|advice| write!(f, " ({})", tell(advice)))
    }
}

/// `error` as one of the input called `name`, which [`print_error`] shows with its row.
pub fn in_file(name: &str, error: impl Into<DetectError>) -> anyhow::Error {
    let at_place = |fault, nearest| FileFault { name: name.into(), fault, nearest }.into();
    let cannot_read = say!("error-read", "cannot read {name}", name);
    match error.into() {
        DetectError::Read(ReadError::Invalid(fault)) => at_place(fault, None),
        DetectError::Nearest(format, fault) => at_place(fault, Some(format)),
        DetectError::Read(other) => anyhow::Error::new(other).context(cannot_read),
        other => anyhow::Error::new(other).context(cannot_read),
    }
}

/// Why `name` gives no problem.
pub fn no_problem(name: &str, error: OpenError) -> anyhow::Error {
    match error {
        OpenError::File(error) => in_file(name, error),
        OpenError::Unknown(lines) => {
            anyhow::anyhow!(Vec::from_iter(lines.iter().map(tell)).join("\n"))
        }
    }
}

/// Prints the error, if any. Bad input gives exit status 2; a closed pipe is no error.
pub fn exit_status(result: anyhow::Result<Status>) -> u8 {
    match result {
        Ok(status) => status as u8,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            print_error(&error);
            2
        }
    }
}

pub fn print_error(error: &anyhow::Error) {
    let with_row = error.downcast_ref().filter(|file: &&FileFault| !file.fault.text.is_empty());
    if let Some(file) = with_row {
        let contexts = error.chain().take_while(|cause| !cause.is::<FileFault>());
        let title: String = contexts.map(|context| format!("{context}: ")).collect();
        return print_fault(&(title + &tell(&file.fault.cause)), file);
    }
    print_labelled(error_level(), &describe(error));
    error.chain().find_map(hint).into_iter().for_each(|hint| print_labelled(hint_level(), &hint));
}

/// The error and its causes in one line, in this run's language.
pub fn describe(error: &anyhow::Error) -> String {
    describe_in(language::current(), error)
}

pub fn describe_in(language: Language, error: &anyhow::Error) -> String {
    // The chain hides the type of a context, so a message among them is known by its English.
    let context = error.downcast_ref::<Message>();
    let message = |cause: &Cause| {
        let same = context.filter(|it| it.to_string() == cause.to_string());
        same.cloned().unwrap_or_else(|| message_of(cause))
    };
    Vec::from_iter(error.chain().map(|cause| language.say(&message(cause)))).join(": ")
}

fn message_of(cause: &Cause) -> Message {
    fn converted<E: Error + 'static>(cause: &Cause) -> Option<Message>
    where
        for<'a> &'a E: Into<Message>,
    {
        cause.downcast_ref::<E>().map(Into::into)
    }
    let system = |cause: &Cause| match cause.downcast_ref() {
        Some(ReadError::Io(error)) => system_message(error),
        _ => system_message(cause.downcast_ref()?),
    };
    let kinds = [
        system,
        converted::<Message>,
        converted::<CompileError>,
        converted::<LevelError>,
        converted::<DetectError>,
        converted::<ReadError>,
        converted::<RouteError>,
        converted::<TooLarge>,
        converted::<WriteError>,
    ];
    kinds.iter().find_map(|kind| kind(cause)).unwrap_or_else(|| Message::verbatim(cause))
}

/// The system says these in English, whatever the user's language.
fn system_message(error: &io::Error) -> Option<Message> {
    let text = error.raw_os_error().map(|_| error.to_string())?;
    Some(match error.kind() {
        ErrorKind::NotFound => message!("system-not-found", "{text}", text),
        ErrorKind::PermissionDenied => message!("system-denied", "{text}", text),
        ErrorKind::IsADirectory => message!("system-is-folder", "{text}", text),
        ErrorKind::NotADirectory => message!("system-not-folder", "{text}", text),
        ErrorKind::StorageFull => message!("system-full", "{text}", text),
        ErrorKind::AddrInUse => message!("system-address-in-use", "{text}", text),
        _ => return None,
    })
}

fn hint(cause: &Cause) -> Option<String> {
    match cause.downcast_ref() {
        Some(DetectError::Ambiguous(_)) => Some(say!("hint-format", "choose one with --format")),
        _ if cause.is::<TooLarge>() => {
            Some(say!("hint-max-states", "raise the limit with --max-states"))
        }
        _ => None,
    }
}

pub fn print_note(text: &str) {
    print_labelled(note_level(), text);
}

/// Prints a reader's note on the input called `name`, in one line.
pub fn print_skipped(name: &str, note: &Diagnostic) {
    let Diagnostic { line, cause, text, span, .. } = note;
    print_note(&format!("{name}:{line}: {}: {}", tell(cause), &text[span.clone()]));
}

fn error_level() -> Level<'static> {
    Level::ERROR.with_name(say!("label-error", "error"))
}

fn note_level() -> Level<'static> {
    Level::NOTE.with_name(say!("label-note", "note"))
}

fn hint_level() -> Level<'static> {
    Level::HELP.with_name(say!("label-hint", "hint"))
}

fn print_labelled(level: Level, text: &str) {
    let lines: Vec<String> = text.lines().map(printable).collect();
    print(&render(Group::with_title(level.secondary_title(lines.join("\n")))));
}

fn print_fault(title: &str, FileFault { name, fault, nearest }: &FileFault) {
    let Diagnostic { line, column, text, span, advice, .. } = fault;
    let pieces = [&text[..span.start], &text[span.clone()], &text[span.end..]];
    let [before, marked, after] = pieces.map(visible);
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    // The renderer counts columns in the text that it is given, which may be part of a line.
    let (name, column_in_text) = (printable(name), before.chars().count() + 1);
    let place = |column| format!("{name}:{line}:{column}");
    let row = Snippet::source(before + &marked + &after).path(&name).line_start(*line);
    let nearest = nearest.as_ref().map(|format| {
        say!(
            "error-nearest-format",
            "no format fits; `{name}` comes nearest, and --format names another",
            name = format.name()
        )
    });
    let group = (error_level().primary_title(printable(title)))
        .element(row.annotation(mark))
        .elements(advice.as_ref().map(|advice| hint_level().message(printable(&tell(advice)))))
        .elements(nearest.map(|nearest| note_level().message(printable(&nearest))));
    print(&render(group).replacen(&place(column_in_text), &place(*column), 1));
}

/// A row with a stand-in for each control character, so that it cannot steer the terminal.
fn visible(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |character: char| match character {
        '\t' => None,
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(character)),
        _ => steers(character).then_some(char::REPLACEMENT_CHARACTER),
    };
    text.chars().map(|character| stand_in(character).unwrap_or(character)).collect()
}

fn render(group: Group) -> String {
    // The reader has cut a long row already.
    Renderer::styled().term_width(1000).render(&[group])
}

/// Prints styled lines on standard error. Users' text in them must be [`printable`] already.
pub fn print(text: &str) {
    // There is nowhere left to report a failure to report.
    _ = anstream::stderr().write_all(format!("{}\n", text.trim_end()).as_bytes());
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == ErrorKind::BrokenPipe)
}

//! Standard output, progress and users' text on a terminal.

use std::io::{self, BufWriter, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use gridescape::Message;
pub use gridescape_words::spelling::printable;
use gridescape_words::spelling::steers;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::tell;

/// The screen that is assumed when the output is not a terminal.
const PIPED_SCREEN: (usize, usize) = (200, 100);

pub const BOLD: Style = Style::new().bold();
pub const ROUTE: Style = AnsiColor::Green.on_default().bold();
pub const DANGER: Style = AnsiColor::Red.on_default().bold();

/// Standard output, which drops styles when piped or under `NO_COLOR`. Flush it before returning.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// As [`stdout`], but a closed pipe is no error: the rest of the output is dropped. It is for a
/// command whose verdict or files must not depend on how much of its report was read.
pub fn optional_stdout() -> impl Write {
    BufWriter::new(UntilClosed(anstream::stdout()))
}

struct UntilClosed<W>(W);

impl<W: Write> Write for UntilClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Prints `text` as one line in this run's language, whatever users' words are in it.
pub fn write_line(out: &mut impl Write, text: impl Into<Message>) -> io::Result<()> {
    write_styled(out, Style::new(), text)
}

pub fn write_styled(
    out: &mut impl Write,
    style: Style,
    text: impl Into<Message>,
) -> io::Result<()> {
    writeln!(out, "{style}{}{style:#}", printable(&tell(text)))
}

/// As [`write_line`], after a blank line.
pub fn write_paragraph(out: &mut impl Write, text: impl Into<Message>) -> io::Result<()> {
    writeln!(out).and_then(|()| write_line(out, text))
}

/// A value that serialises as these fields, in this order. Those after a semicolon are options, and
/// are left out when they are `None`.
macro_rules! record {
    ($($name:ident $(: $value:expr)?),* $(,)? $(; $($optional:ident $(: $option:expr)?,)*)?) => {{
        #[allow(non_camel_case_types)]
        let record = {
            #[derive(serde::Serialize)]
            struct Record<$($name,)* $($($optional,)*)?> {
                $($name: $name,)*
                $($(#[serde(skip_serializing_if = "Option::is_none")] $optional: Option<$optional>,)*)?
            }
            Record { $($name $(: $value)?,)* $($($optional $(: $option)?,)*)? }
        };
        record
    }};
}
pub(crate) use record;

/// Prints `value` as one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, NoControls))?;
    writeln!(out)
}

/// JSON lets DEL, the C1 controls and the marks of text direction stand bare, but a terminal obeys
/// them and [`stdout`] may drop some.
struct NoControls;

impl serde_json::ser::Formatter for NoControls {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: Write + ?Sized,
    {
        while let Some((at, control)) = text.char_indices().find(|(_, it)| steers(*it)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// A bar on standard error, hidden when that is not a terminal. Dropping it clears it.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// The columns and rows that a map may fill.
pub fn screen() -> (usize, usize) {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map_or(PIPED_SCREEN, |(width, _)| (width.0.into(), PIPED_SCREEN.1))
}

//! How a command ends: its exit status, and its error on standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use gridescape::TooLarge;

/// What a command that did its job found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exit status 0. An unsolvable map is an answer like any other.
    Positive,
    /// Exit status 1: a checking command found a fault.
    Negative,
}

/// Prints the error, if any. Bad input gives exit status 2; a closed pipe is no error.
pub fn exit_code(result: anyhow::Result<Verdict>) -> ExitCode {
    match result {
        Ok(Verdict::Positive) => ExitCode::SUCCESS,
        Ok(Verdict::Negative) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(&error);
            ExitCode::from(2)
        }
    }
}

pub fn print_error(error: &anyhow::Error) {
    let mut text = format!("error: {error:#}\n");
    if error.chain().any(|cause| cause.is::<TooLarge>()) {
        text.push_str("hint: raise the limit with --max-states\n");
    }
    // There is nowhere left to report a failure to report.
    _ = anstream::stderr().write_all(text.as_bytes());
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

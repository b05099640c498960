//! The `gridescape` command, for its binary and the Python package. Nothing here is a stable API.

#![doc(hidden)]

mod against;
mod answers;
mod commands;
mod delivery;
mod files;
mod flags;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod judge;
mod language;
mod report;
mod signals;
mod studio;
mod terminal;

use std::ffi::OsString;

/// Runs a command line, the program's name first, and gives its exit status. Call it once in a
/// process: it may end the process itself, and takes over signals.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    report::exit_status(commands::parse_and_run(arguments))
}

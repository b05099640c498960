//! The `gridescape` command.

mod answers;
mod check;
mod commands;
mod compare;
mod draw;
mod flags;
mod generate;
#[cfg(target_os = "linux")]
mod huge_pages;
mod hunt;
mod input;
mod locking;
mod notation;
mod report;
mod spelling;
mod studio;
mod suite;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    report::exit_code(commands::Command::parse().run())
}

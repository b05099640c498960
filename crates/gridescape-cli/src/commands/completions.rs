//! `gridescape completions`

use std::io::Write;

use anyhow::Result;

use crate::report::Status;

/// Print a script that makes a shell complete commands, flags and problem names
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridescape completions bash > ~/.local/share/bash-completion/completions/gridescape")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<Status> {
    // The generator panics when a write fails, so it does not get the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gridescape", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

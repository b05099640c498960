//! `gridescape answer`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gridescape_problems::Problem;

use crate::answers;
use crate::flags::{self, MaxStatesFlag, ThreadsFlag, VerboseFlag};
use crate::report::Status;

/// Print exactly what a problem's judge expects
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape answer fire input.txt
  gridescape answer 2206 < input.txt
  gridescape answer my-problem.toml input.txt")]
pub struct Args {
    /// The problem, by name or number, or a problem file
    #[arg(value_parser = flags::problem(), hide_possible_values = true)]
    problem: Arc<Problem>,
    /// The input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    states: MaxStatesFlag,
    #[command(flatten)]
    verbose: VerboseFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let Args { problem, file, threads, states, verbose } = args;
    answers::print(&problem, file.as_deref(), verbose, || threads.count(), || states.solver())?;
    Ok(Status::Done)
}

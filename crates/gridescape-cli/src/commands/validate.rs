//! `gridescape validate`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gridescape::format::ReadError;
use gridescape::message;
use gridescape_problems::Problem;

use crate::flags;
use crate::input::RawInput;
use crate::report::{self, Status};
use crate::terminal;

/// Check that a test has the judge's exact layout and keeps to its limits
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridescape validate fire test-01.txt

Exit status: 0 if the test is valid, 1 with its first violation, 2 if it cannot be read.")]
pub struct Args {
    /// The problem, by name or number, or a problem file
    #[arg(value_parser = flags::problem(), hide_possible_values = true)]
    problem: Arc<Problem>,
    /// The test; standard input if it is missing or `-`
    file: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let RawInput { name, bytes, .. } = RawInput::open(args.file.as_deref())?;
    match args.problem.validate(bytes) {
        Ok(()) => {
            let mut out = terminal::stdout();
            let problem = &args.problem.name;
            let verdict =
                message!("input-valid", "{name}: valid input of `{problem}`", name, problem);
            terminal::write_line(&mut out, verdict)?;
            out.flush()?;
            Ok(Status::Done)
        }
        Err(violation @ ReadError::Invalid(_)) => {
            report::print_error(&report::in_file(&name, violation));
            Ok(Status::Negative)
        }
        Err(error) => Err(report::in_file(&name, error)),
    }
}

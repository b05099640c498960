//! `gridescape answer`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use gridescape::format::Format;
use gridescape::problem::Problem;

use crate::flags::{BudgetFlag, ProblemParser};
use crate::input::Input;
use crate::report::Verdict;

/// Print exactly what a problem's judge expects
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape answer fire input.txt
  gridescape answer 20926 < input.txt")]
pub struct Args {
    /// The problem, by name or number
    #[arg(value_parser = ProblemParser)]
    problem: &'static Problem,
    /// The input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(args: Args) -> Result<Verdict> {
    let mut solver = args.budget.solver();
    let mut out = std::io::stdout().lock();
    for level in Input::open(args.file.as_deref(), Some(Format::Problem(args.problem)))? {
        writeln!(out, "{}", args.problem.answer(&mut solver, &level?)?)?;
    }
    Ok(Verdict::Positive)
}

//! `gridescape answer`

use std::path::PathBuf;

use anyhow::Result;
use gridescape::format::Format;
use gridescape::problem::{Layout, Problem};

use crate::flags::{BudgetFlag, ProblemParser, ThreadsFlag};
use crate::in_order::print_answers;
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
    threads: ThreadsFlag,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(args: Args) -> Result<Verdict> {
    let Args { problem, file, threads, budget } = args;
    let input = Input::open(file.as_deref(), Some(Format::Problem(problem)))?;
    let threads = if matches!(problem.layout, Layout::Cases { .. }) { threads.count() } else { 1 };
    print_answers(problem, input, threads, || budget.solver())?;
    Ok(Verdict::Positive)
}

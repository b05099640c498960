//! One file for each command.

mod answer;
mod check;
mod compare;
mod completions;
mod draw;
mod generate;
mod hunt;
mod problems;
mod solve;
mod studio;
mod validate;
mod verify;

use anyhow::Result;

use crate::report::Verdict;

/// Solve, check, generate, draw and play grid-escape puzzles: fire, ice, levers, keys and doors.
#[derive(clap::Parser)]
#[command(
    name = "gridescape",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gridescape solve vault.level
  gridescape answer fire input.txt
  gridescape hunt lever Solution.java

Exit status: 0 done, 1 a negative verdict, 2 bad input or usage."
)]
pub enum Command {
    Solve(solve::Args),
    Answer(answer::Args),
    Problems(problems::Args),
    Validate(validate::Args),
    Hunt(hunt::Args),
    Check(check::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Draw(draw::Args),
    Compare(compare::Args),
    Studio(studio::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<Verdict> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Answer(args) => answer::run(args),
            Self::Problems(args) => problems::run(args),
            Self::Validate(args) => validate::run(args),
            Self::Hunt(args) => hunt::run(args),
            Self::Check(args) => check::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Draw(args) => draw::run(args),
            Self::Compare(args) => compare::run(args),
            Self::Studio(args) => studio::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}

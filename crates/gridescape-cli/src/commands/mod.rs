//! One file for each command.

mod answer;
mod check;
mod compare;
mod completions;
mod draw;
mod generate;
mod hunt;
mod judge;
mod problems;
mod solve;
mod studio;
mod validate;
mod verify;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use gridescape_words::Language;

use crate::language;
use crate::report::Status;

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

--json prints one object a line, and nothing else on standard output. Later releases may add fields.

Exit status: 0 done, 1 a negative verdict, 2 bad input or usage."
)]
struct Invocation {
    #[command(subcommand)]
    command: Command,
    /// en or ko, for messages and pictures, but never for help or a judge's output [default:
    /// $GRIDESCAPE_LANG, or else the system's; en in JSON]
    #[arg(long, global = true, value_name = "LANGUAGE", display_order = 1000)]
    lang: Option<Language>,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Answer(answer::Args),
    Problems(problems::Args),
    Validate(validate::Args),
    Hunt(hunt::Args),
    Judge(judge::Args),
    Check(check::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Draw(draw::Args),
    Compare(compare::Args),
    Studio(studio::Args),
    Completions(completions::Args),
}

pub fn parse_and_run(arguments: impl IntoIterator<Item = OsString>) -> Result<Status> {
    let matches = Invocation::command().get_matches_from(arguments);
    let Invocation { command, lang } = Invocation::from_arg_matches(&matches)?;
    let flags = matches.subcommand().map(|(_, flags)| flags);
    let is_json = flags.is_some_and(|flags| matches!(flags.try_get_one("json"), Ok(Some(true))));
    // Programs read JSON, so only `--lang` changes its language.
    language::choose(lang.or(is_json.then_some(Language::English)));
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Answer(args) => answer::run(args),
        Command::Problems(args) => problems::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Check(args) => check::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Studio(args) => studio::run(args),
        Command::Completions(args) => completions::run(args, Invocation::command()),
    }
}

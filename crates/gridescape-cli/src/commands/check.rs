//! `gridescape check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridescape::{Message, message};
use gridescape_design::Checker;

use crate::check::{Demands, json, text};
use crate::flags::FormatFlag;
use crate::input::{self, Input};
use crate::language::{say, tell};
use crate::report::{self, Verdict};
use crate::terminal;

/// Report each level's best routes, traps, slack, difficulty and unused parts, and hold it to its par
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape check vault.level
  gridescape check levels/ --unique --no-traps

Exit status: 0 if every level passes, 1 if one has no escape, a wrong par or a finding that a flag \
forbids, 2 if a file cannot be checked.")]
pub struct Args {
    /// Levels, problems' inputs, or folders to search for .level files; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Fail a level that has several best routes
    #[arg(long)]
    unique: bool,
    /// Fail a level in which the player can get stuck alive
    #[arg(long)]
    no_traps: bool,
    #[command(flatten)]
    format: FormatFlag,
    /// Print one JSON object a map
    #[arg(long)]
    json: bool,
    /// Refuse a level with more states than this; each lever or key can double them
    #[arg(long, value_name = "N", default_value_t = Checker::DEFAULT_STATE_BUDGET)]
    max_states: usize,
}

pub fn run(args: Args) -> Result<Verdict> {
    let checker = Checker::with_state_budget(args.max_states);
    let out = terminal::optional_stdout();
    let mut run = Run { args: &args, checker, out, tally: Tally::default() };
    for path in &args.files {
        match input::map_files(path, args.format.format.clone()) {
            Ok(files) => files.iter().try_for_each(|file| run.check_file(file))?,
            Err(error) => run.skip(&error),
        }
    }
    let Tally { checked, failed, skipped } = run.tally;
    if checked + skipped > 1 && !args.json {
        let (levels, failed) = (checked + skipped, failed + skipped);
        let tally =
            message!("check-tally", "{levels} levels checked, {failed} failed", levels, failed);
        let line = match skipped {
            0 => format!("{}.", tell(tally)),
            _ => say!(
                "check-tally-skipped",
                "{tally} ({skipped} unreadable or too large).",
                tally,
                skipped
            ),
        };
        writeln!(run.out, "\n{line}")?;
        run.out.flush()?;
    }
    let s = Message::plural(skipped);
    ensure!(
        skipped == 0,
        message!("check-skipped", "{skipped} input{s} could not be checked", skipped, s)
    );
    Ok(if failed == 0 { Verdict::Positive } else { Verdict::Negative })
}

#[derive(Clone, Copy, Default)]
struct Tally {
    checked: usize,
    failed: usize,
    skipped: usize,
}

struct Run<'a, W> {
    args: &'a Args,
    checker: Checker,
    out: W,
    tally: Tally,
}

impl<W: Write> Run<'_, W> {
    /// Only a failure to print is an error here: bad input is reported and passed over.
    fn check_file(&mut self, path: &Path) -> io::Result<()> {
        let input = match Input::open(Some(path), self.args.format.format.clone()) {
            Ok(input) => input,
            Err(error) => {
                self.skip(&error);
                return Ok(());
            }
        };
        let (file, has_cases) = (input.name.clone(), input::has_cases(&input.format));
        let demands = Demands { unique: self.args.unique, no_traps: self.args.no_traps };
        for (case, level) in (1..).zip(input) {
            let place = if has_cases || case > 1 {
                say!("check-case", "{file}, case {case}", file, case)
            } else {
                file.clone()
            };
            let checked = level.and_then(|level| {
                Ok((self.checker.check(&level).with_context(|| place.clone())?, level))
            });
            let (report, level) = match checked {
                Ok(checked) => checked,
                Err(error) => {
                    self.skip(&error);
                    continue;
                }
            };
            let failures = demands.failures(&level, &report);
            if self.args.json {
                let findings = json::findings((&file, case), &level, &report, &failures);
                terminal::write_json(&mut self.out, &findings)?;
            } else {
                write!(self.out, "{}", if self.tally.checked == 0 { "" } else { "\n" })?;
                text::write(&mut self.out, &place, &level, &report, &failures)?;
            }
            self.out.flush()?;
            self.tally.checked += 1;
            self.tally.failed += usize::from(!failures.is_empty());
        }
        Ok(())
    }

    fn skip(&mut self, error: &anyhow::Error) {
        report::print_error(error);
        self.tally.skipped += 1;
    }
}

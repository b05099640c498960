//! `gridescape check`

mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridescape::design::{Checker, Report};
use gridescape::{Level, Position, Route};
use serde::{Serialize, Serializer};

use crate::flags::FormatFlag;
use crate::input::Input;
use crate::report::{self, Verdict};
use crate::terminal::{self, plural};

/// Report each level's best routes, traps, slack and unused parts, and hold it to its par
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

/// Why a level gives exit status 1.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Failure {
    Unsolvable,
    WrongPar,
    NotUnique,
    Trap,
}

/// A cell in JSON, counted from 1.
#[derive(Serialize)]
pub struct Cell {
    row: usize,
    column: usize,
}

impl From<Position> for Cell {
    fn from(Position { row, column }: Position) -> Self {
        Self { row: row + 1, column: column + 1 }
    }
}

#[derive(Serialize)]
struct Findings<'a> {
    solvable: bool,
    time: Option<u64>,
    moves: Option<String>,
    routes: u64,
    routes_capped: bool,
    second_route: Option<String>,
    trap: Option<String>,
    slack: Option<u64>,
    par: Option<u64>,
    failures: &'a [Failure],
    file: &'a str,
    case: usize,
    #[serde(serialize_with = "cells")]
    trap_cells: &'a [Position],
    #[serde(serialize_with = "cells")]
    unused: &'a [Position],
    #[serde(serialize_with = "cells")]
    unreachable: &'a [Position],
    #[serde(serialize_with = "cells")]
    cut_off: &'a [Position],
}

fn cells<S: Serializer>(positions: &[Position], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(positions.iter().copied().map(Cell::from))
}

pub fn run(args: Args) -> Result<Verdict> {
    let checker = Checker::with_state_budget(args.max_states);
    let mut run = Run { args: &args, checker, out: terminal::stdout(), tally: Tally::default() };
    for path in &args.files {
        match level_files(path) {
            Ok(files) => files.iter().try_for_each(|file| run.check_file(file))?,
            Err(error) => run.skip(&error),
        }
    }
    let Tally { checked, failed, skipped } = run.tally;
    if checked > 1 && !args.json {
        writeln!(run.out, "\n{} checked, {failed} failed.", plural(checked, "level"))?;
        run.out.flush()?;
    }
    ensure!(skipped == 0, "{} could not be checked", plural(skipped, "input"));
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
        let input = match Input::open(Some(path), self.args.format.format) {
            Ok(input) => input,
            Err(error) => {
                self.skip(&error);
                return Ok(());
            }
        };
        let (file, format) = (input.name.clone(), input.format);
        for (case, level) in (1..).zip(input) {
            let place = text::place(&file, format, case);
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
            let failures = self.failures(&level, &report);
            if self.args.json {
                let findings = findings((&file, case), &level, &report, &failures);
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

    fn failures(&self, level: &Level, report: &Report) -> Vec<Failure> {
        let time = report.best.as_ref().map(|best| best.time);
        let tests = [
            (time.is_none(), Failure::Unsolvable),
            (level.par().zip(time).is_some_and(|(par, time)| par != time), Failure::WrongPar),
            (self.args.unique && report.routes > 1, Failure::NotUnique),
            (self.args.no_traps && report.trap.is_some(), Failure::Trap),
        ];
        tests.into_iter().filter_map(|(fails, failure)| fails.then_some(failure)).collect()
    }
}

fn findings<'a>(
    (file, case): (&'a str, usize),
    level: &Level,
    report: &'a Report,
    failures: &'a [Failure],
) -> Findings<'a> {
    Findings {
        solvable: report.best.is_some(),
        time: report.best.as_ref().map(|best| best.time),
        moves: report.best.as_ref().map(|best| best.route.to_string()),
        routes: report.routes,
        routes_capped: report.routes_capped,
        second_route: report.second_route.as_ref().map(Route::to_string),
        trap: report.trap.as_ref().map(Route::to_string),
        slack: report.slack,
        par: level.par(),
        failures,
        file,
        case,
        trap_cells: &report.trap_cells,
        unused: &report.unused,
        unreachable: &report.unreachable,
        cut_off: &report.cut_off,
    }
}

/// `path` itself, or the .level files at any depth in that folder, by name.
fn level_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (mut files, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        let cannot_list = || format!("cannot list {}", folder.display());
        for entry in folder.read_dir().with_context(cannot_list)? {
            let entry = entry.with_context(cannot_list)?;
            let found = entry.path();
            // Hidden names are editors' and version control's. A link to a folder could loop.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if entry.file_type().with_context(cannot_list)?.is_dir() {
                folders.push(found);
            } else if found.extension().is_some_and(|it| it.eq_ignore_ascii_case("level")) {
                files.push(found);
            }
        }
    }
    ensure!(!files.is_empty(), "{} has no .level file in it", path.display());
    files.sort();
    Ok(files)
}

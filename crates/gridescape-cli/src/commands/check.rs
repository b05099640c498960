//! `gridescape check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gridescape::{Level, Message, Position, Route, message};
use gridescape_design::{Analysis, Checker};
use gridescape_words::spelling::Cell;
use serde::Serialize;

use crate::flags::FormatFlag;
use crate::input::{self, Input};
use crate::language::{say, tell};
use crate::report::{self, Status};
use crate::terminal::{self, analysis, record};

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

pub fn run(args: Args) -> Result<Status> {
    let (mut checker, format) = (Checker::with_state_budget(args.max_states), &args.format.format);
    let mut out = terminal::optional_stdout();
    let (mut checked, mut failed, skipped) = (0, 0, std::cell::Cell::new(0_usize));
    // Bad input is reported and passed over.
    let skip = |error| {
        report::print_error(&error);
        skipped.update(|count| count + 1);
    };
    let files =
        args.files.iter().flat_map(|path| input::map_files(path, format.as_ref()).map_err(skip));
    let open = |file: PathBuf| Input::open(Some(&file), format.clone())?.of_levels();
    for input in files.flatten().flat_map(|file| open(file).map_err(skip)) {
        let (file, has_cases) = (input.name.clone(), input::has_cases(&input.format));
        for (case, level) in (1..).zip(input) {
            let place = match has_cases || case > 1 {
                true => say!("check-case", "{file}, case {case}", file, case),
                false => file.clone(),
            };
            let Ok(level) = level.map_err(skip) else { continue };
            let Ok(report) = checker.check(&level).context(place.clone()).map_err(skip) else {
                continue;
            };
            let (codes, reasons): (Vec<_>, Vec<_>) =
                report.failures(&level, args.unique, args.no_traps).into_iter().unzip();
            if args.json {
                terminal::write_json(&mut out, &json(&file, case, &level, &report, &codes))?;
            } else {
                write!(out, "{}", if checked == 0 { "" } else { "\n" })?;
                analysis::write(&mut out, &place, &level, &report, &reasons)?;
            }
            out.flush()?;
            checked += 1;
            failed += usize::from(!codes.is_empty());
        }
    }
    let (skipped, s) = (skipped.get(), Message::plural(skipped.get()));
    if checked + skipped > 1 && !args.json {
        writeln!(out, "\n{}", tally(checked + skipped, failed + skipped, skipped))?;
        out.flush()?;
    }
    ensure!(
        skipped == 0,
        message!("check-skipped", "{skipped} input{s} could not be checked", skipped, s)
    );
    Ok(if failed == 0 { Status::Done } else { Status::Negative })
}

fn tally(levels: usize, failed: usize, skipped: usize) -> String {
    let tally = message!("check-tally", "{levels} levels checked, {failed} failed", levels, failed);
    if skipped == 0 {
        return format!("{}.", tell(tally));
    }
    say!("check-tally-skipped", "{tally} ({skipped} unreadable or too large).", tally, skipped)
}

fn json(
    file: &str,
    case: usize,
    level: &Level,
    report: &Analysis,
    failures: &[&str],
) -> impl Serialize {
    let cells = |cells: &[Position]| Vec::from_iter(cells.iter().copied().map(Cell::from));
    record! {
        solvable: report.best.is_some(),
        time: report.best.as_ref().map(|best| best.time),
        moves: report.best.as_ref().map(|best| best.route.to_string()),
        routes: report.routes,
        routes_capped: report.routes_capped,
        second_route: report.second_route.as_ref().map(Route::to_string),
        trap: report.trap.as_ref().map(Route::to_string),
        slack: report.slack,
        forced: report.forced,
        difficulty: report.difficulty,
        decoys: report.decoys,
        par: level.par(),
        failures,
        file,
        case,
        trap_cells: cells(&report.trap_cells),
        unused: cells(&report.unused),
        unreachable: cells(&report.unreachable),
        cut_off: cells(&report.cut_off),
    }
}

//! The flags that several commands share, so that each means the same everywhere.

use std::ffi::{OsStr, OsString};
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use gridescape::{Level, Route, Solver, message};
use gridescape_hunt::Settings;
use gridescape_problems::{Format, Measure, OpenError, Problem};
use gridescape_run::RunOptions;
use gridescape_words::notation;

use crate::input::{self, Input};
use crate::language::{self, say};
use crate::report;

/// A letter for each cell of the largest map, four times over.
const MOST_MOVE_BYTES: u64 = 1 << 30;

#[derive(Clone, clap::Args)]
pub struct FormatFlag {
    /// `level`, or a problem's id, number or .toml file; detected if missing
    #[arg(long, value_name = "NAME", value_parser = format(), hide_possible_values = true)]
    pub format: Option<Format>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct MaxStatesFlag {
    /// Refuse a level with more states than this; each lever or key can double them
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_STATE_BUDGET)]
    pub max_states: usize,
}

impl MaxStatesFlag {
    pub fn solver(self) -> Solver {
        Solver::with_state_budget(self.max_states)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct VerboseFlag {
    /// Name the engine that solved each map, on standard error
    #[arg(long)]
    verbose: bool,
}

impl VerboseFlag {
    /// The line for the map with this `number`, which `solver` has just solved.
    pub fn line(self, number: usize, solver: &Solver) -> Option<String> {
        let engine = solver.last_engine().filter(|_| self.verbose)?;
        Some(say!("solve-engine", "map {number}: the {engine} engine", number, engine) + "\n")
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads work, or programs run, at once: 1 to 1024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct RepairFlag {
    /// How long to look for a repair of each source that fails; 0 looks for none, and ends much sooner [default: 45]
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_none)]
    repair_budget: Option<Duration>,
}

impl RepairFlag {
    pub fn budget(self) -> Duration {
        self.repair_budget.unwrap_or(Settings::REPAIR_BUDGET)
    }
}

#[derive(clap::Args)]
pub struct ProgramFlags {
    /// Give a command in an unknown language just the limits that the problem states
    #[arg(long)]
    judge_limits: bool,
    /// The time for one run in any language, with no allowance or leeway [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for one run in any language: 256, 256M, 2G [default: the judge's]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory_limit: Option<u64>,
    /// The interpreter or compiler for the sources of its language, such as pypy3 or clang++
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<PathBuf>,
}

impl ProgramFlags {
    pub fn options(&self, may_run_unconfined: bool) -> RunOptions {
        let Self { judge_limits, time_limit, memory_limit, ref tools } = *self;
        RunOptions {
            judge_limits,
            time_limit,
            memory_limit,
            tools: tools.clone(),
            may_run_unconfined,
        }
    }
}

/// The flags of a command that works on one map of a file.
#[derive(clap::Args)]
pub struct OneMap {
    /// A level or a problem's input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    pub format: FormatFlag,
    /// Which map of the file, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
}

impl OneMap {
    pub fn read(&self) -> Result<Level> {
        self.open()?.of_levels()?.take_case(self.case(), Input::next)
    }

    pub fn case(&self) -> NonZeroUsize {
        self.case.unwrap_or(NonZeroUsize::MIN)
    }

    pub fn open(&self) -> Result<Input> {
        Input::open(self.file.as_deref(), self.format.format.clone())
    }

    /// They come from standard input if they are `-`.
    pub fn read_moves(&self, moves: &str) -> Result<Route> {
        Ok(if moves == "-" {
            ensure!(
                self.path().is_some(),
                say!("input-both", "standard input can hold the map or the moves, not both")
            );
            notation::parse(&input::read_moves(io::stdin(), MOST_MOVE_BYTES)?)?
        } else {
            notation::parse(moves)?
        })
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        input::named_file(self.file.as_deref())
    }
}

/// What a flag needs of a problem.
#[derive(Clone, Copy)]
pub enum Need {
    Escape,
    /// A spread or a way.
    Moments,
    Spread,
}

/// Refuses the first of `flags` that is given, and needs what `problem` lacks. It has no levels.
pub fn check_needs(problem: &Problem, flags: &[(&str, bool, Need)]) -> Result<()> {
    let measure = problem.output.measure;
    for &(flag, _, need) in flags.iter().filter(|&&(_, is_given, _)| is_given) {
        let reason = match need {
            Need::Escape => message!("chart-flag-escape", "it asks for no escape"),
            Need::Moments if matches!(measure, Measure::Regions | Measure::Reference) => {
                message!("chart-flag-moments", "it has no spread or way to follow")
            }
            Need::Spread if measure != Measure::Spread => {
                message!("chart-flag-times", "it asks for no spread")
            }
            _ => continue,
        };
        let name = &problem.name;
        bail!(message!("chart-flag", "{flag} is not for `{name}`: {reason}", flag, name, reason));
    }
    Ok(())
}

/// Reads the time of `--budget` or `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-9..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to 1000000")
}

fn seconds_or_none(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let number = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    let unit = match text[number.len()..].to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(1.0),
        "g" | "gb" | "gib" => Some(1024.0),
        _ => None,
    };
    let mebibytes = number.trim().parse::<f64>().ok().zip(unit).map(|(number, unit)| number * unit);
    let mebibytes = mebibytes.filter(|size| (1.0..=1_048_576.0).contains(size));
    mebibytes.map(|size| (size as u64) << 20).ok_or("expected 1M to 1024G, such as 256, 256M or 2G")
}

/// Reads a problem's name, id or number, or the path of its file.
pub fn problem() -> NameParser<Arc<Problem>> {
    NameParser { find: Problem::open, names: Problem::names().collect() }
}

fn format() -> NameParser<Format> {
    let find = |name: &str| {
        Format::find(name).map_or_else(|| Problem::open(name).map(Format::Problem), Ok)
    };
    NameParser { find, names: [Format::Level.name()].into_iter().chain(Problem::names()).collect() }
}

/// Reads whatever `find` knows, and offers `names` to help and completions.
#[derive(Clone)]
pub struct NameParser<T> {
    find: fn(&str) -> Result<T, OpenError>,
    names: Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for NameParser<T> {
    type Value = T;

    /// A bad name ends the run as clap would, but with the fault's row and in the user's language.
    fn parse_ref(&self, _: &Command, _: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        let name = value.to_string_lossy();
        (self.find)(&name).map_err(|error| {
            // Clap has not come to the end of the command line, so `--lang` is not known yet.
            let arguments = Vec::from_iter(std::env::args_os().flat_map(OsString::into_string));
            let words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
            let language = words.skip_while(|&word| word != "--lang").nth(1);
            language::choose(language.and_then(|name| name.parse().ok()));
            report::print_error(&report::no_problem(&name, error));
            std::process::exit(2)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

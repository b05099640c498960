//! The flags that several commands share, so that each means the same everywhere.

use std::ffi::{OsStr, OsString};
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridescape::{Level, Route, Solver};
use gridescape_problems::{Format, Problem};
use gridescape_words::rules;

use crate::input::{self, Input};
use crate::language::{self, say};
use crate::problems::{self, Unusable};
use crate::{notation, report};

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
pub struct ThreadsFlag {
    /// The number of threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// The flags of a command that works on one map of a file.
#[derive(clap::Args)]
pub struct OneMap {
    /// A level or a problem's input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    /// Which map of the file, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
}

impl OneMap {
    pub fn read(&self) -> Result<Level> {
        Ok(self.read_with_format()?.0)
    }

    pub fn read_with_format(&self) -> Result<(Level, Format)> {
        let mut input = Input::open(self.file.as_deref(), self.format.format.clone())?;
        Ok((input.take_case(self.case)?, input.format))
    }

    /// The map and the moves to play on it, which come from standard input if they are `-`.
    pub fn read_with_moves(&self, moves: &str) -> Result<(Level, Route)> {
        let route = if moves == "-" {
            ensure!(
                self.path().is_some(),
                say!("input-both", "standard input can hold the map or the moves, not both")
            );
            notation::read(io::stdin())?
        } else {
            notation::parse(moves)?
        };
        let level = self.read()?;
        rules::check_jumps(&route, &level)?;
        Ok((level, route))
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        input::named_file(self.file.as_deref())
    }
}

/// Reads the time of `--budget` or `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-9..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to 1000000")
}

/// Reads a problem's name, id or number, or the path of its file.
pub fn problem() -> NameParser<Arc<Problem>> {
    NameParser {
        find: |name| Some(or_exit(problems::find(name))),
        names: Problem::names().collect(),
    }
}

fn format() -> NameParser<Format> {
    let find = |name: &str| {
        Format::find(name).or_else(|| Some(Format::Problem(or_exit(problems::find(name)))))
    };
    NameParser { find, names: [Format::Level.name()].into_iter().chain(Problem::names()).collect() }
}

/// Ends the run as clap would, but with the fault's row and in the user's language.
fn or_exit<T>(found: Result<T, Unusable>) -> T {
    found.unwrap_or_else(|unusable| {
        // Clap has not come to the end of the command line, so `--lang` is not known yet.
        let arguments = Vec::from_iter(std::env::args_os().flat_map(OsString::into_string));
        let words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
        let language = words.skip_while(|&word| word != "--lang").nth(1);
        language::choose(language.and_then(|name| name.parse().ok()));
        report::print_error(&unusable.into_error());
        std::process::exit(2)
    })
}

/// Reads whatever `find` knows, and offers `names` to help and completions.
#[derive(Clone)]
pub struct NameParser<T> {
    find: fn(&str) -> Option<T>,
    names: Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        value.to_str().and_then(self.find).ok_or_else(|| {
            // Clap's own error for a value that is not in a list suggests the nearest name.
            let listed = PossibleValuesParser::new(&self.names).parse_ref(command, arg, value);
            listed.err().unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

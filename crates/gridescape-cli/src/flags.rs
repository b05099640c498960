//! The flags that several commands share, so that each means the same everywhere.

use std::ffi::OsStr;
use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridescape::Solver;
use gridescape::format::Format;
use gridescape::problem::Problem;

#[derive(Clone, Copy, clap::Args)]
pub struct FormatFlag {
    /// `level`, or a problem's name or number; detected if missing
    #[arg(long, value_name = "NAME", value_parser = FormatParser)]
    pub format: Option<Format>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct BudgetFlag {
    /// Refuse a level with more states than this; each lever or key can double them
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_STATE_BUDGET)]
    pub max_states: usize,
}

impl BudgetFlag {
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

/// Reads a problem's name or number, and offers the names to help and completions.
#[derive(Clone)]
pub struct ProblemParser;

/// As [`ProblemParser`], and `level` too.
#[derive(Clone)]
struct FormatParser;

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        value.to_str().and_then(Problem::find).ok_or_else(|| unknown(self, command, arg, value))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().iter().map(|problem| PossibleValue::new(problem.name))))
    }
}

impl TypedValueParser for FormatParser {
    type Value = Format;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        value.to_str().and_then(Format::find).ok_or_else(|| unknown(self, command, arg, value))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let level = PossibleValue::new(Format::Level.name());
        Some(Box::new([level].into_iter().chain(ProblemParser.possible_values()?)))
    }
}

/// Clap's own error for a value that is not in a list, which suggests the nearest name.
fn unknown(
    parser: &impl TypedValueParser,
    command: &clap::Command,
    arg: Option<&clap::Arg>,
    value: &OsStr,
) -> clap::Error {
    let names = PossibleValuesParser::new(parser.possible_values().into_iter().flatten());
    let error = names.parse_ref(command, arg, value).err();
    error.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
}

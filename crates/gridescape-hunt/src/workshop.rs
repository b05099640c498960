//! What a host must offer for a program's source to be repaired and traced.

use std::time::Duration;

use anyhow::Result;
use gridescape_source::Dialect;

use crate::program::{Cancel, Program};

/// Runs other versions of a program's source, as confined as the program itself.
pub trait Workshop: Sync {
    /// The file's name, as the user knows it.
    fn name(&self) -> String;

    fn dialect(&self) -> Dialect;

    /// As the user wrote it.
    fn original(&self) -> &str;

    /// `text` as the judge would run it, or `None` if it does not compile.
    ///
    /// # Errors
    /// Only for a fault of the host's, or an interrupt.
    fn build(&self, text: &str) -> Result<Option<Box<dyn Program + '_>>>;

    /// Makes woven sources ready for many quick runs: any number of scripts, or one source that is
    /// compiled.
    ///
    /// # Errors
    /// As [`build`](Self::build).
    fn bench(&self, woven: Vec<String>) -> Result<Built<'_>>;
}

/// A bench, or the lines that the compiler refused.
pub type Built<'a> = Result<Box<dyn Bench + 'a>, Vec<usize>>;

/// Runs woven sources many times in few processes. It is quick, but gives no verdict: the judge's
/// limits do not hold, and one run may leave traces in the next.
pub trait Bench: Sync {
    /// A recording for each of `tasks`.
    ///
    /// # Errors
    /// As [`Workshop::build`], or if it is cancelled.
    fn run(&self, tasks: &[Task<'_>], cancel: Cancel<'_>) -> Result<Vec<Recording>>;
}

/// One run on a bench.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// Which of the scripts, or the value of `choice` in what was compiled. From 0.
    pub choice: usize,
    /// As for [`Program::run_expecting`].
    pub inputs: &'a [String],
    pub answers: &'a [String],
    /// The run ends after so many statements.
    pub steps: u64,
    /// Or after about this long, where the time goes into few statements.
    pub time: Duration,
}

/// What came of a [`Task`].
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct Recording {
    /// Whether it came to its end, with no error.
    pub has_finished: bool,
    /// As that of a [`Run`](crate::Run).
    pub output: String,
    /// How many statements it began. One more than it was allowed, if that ended it.
    pub steps: u64,
    /// The lines of those statements, each once.
    pub lines: Vec<usize>,
    /// In order: each note's site, and its values. One that is no whole number or truth is `None`.
    pub notes: Vec<(usize, Vec<Option<i64>>)>,
}

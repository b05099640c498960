//! The program under test, as the host presents it: a process, a Python callable or a worker.

use std::time::Duration;

use anyhow::{Result, ensure};
use gridescape::{Message, message};
use gridescape_design::cases::MOST_RIGHT_OUTPUT;

use crate::limits::RunLimits;

/// More output than this is a flood. It leaves room for white space in the longest right answer.
pub const MOST_OUTPUT: u64 = MOST_RIGHT_OUTPUT as u64 / 15 * 16;

/// Says whether to give up.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) fn unless_cancelled(cancel: Cancel<'_>) -> Result<()> {
    ensure!(!cancel(), message!("hunt-cancelled", "the hunt was cancelled"));
    Ok(())
}

/// Something that answers a problem's inputs.
pub trait Program: Sync {
    fn entry(&self) -> EntryPoint;

    /// Starts it afresh on `inputs`, each in the problem's layout. [`EntryPoint::Main`] gets exactly
    /// one, and [`EntryPoint::Function`] is called once for each.
    ///
    /// # Errors
    /// Only for a fault of the host's, or an interrupt. Either ends the hunt.
    fn run(&self, inputs: &[String], limits: RunLimits, cancel: Cancel<'_>) -> Result<Run>;

    /// As [`run`](Self::run), where the right `answers` are known. A judge may take from them the
    /// length of a list that C returns.
    fn run_expecting(
        &self,
        inputs: &[String],
        _answers: &[String],
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Run> {
        self.run(inputs, limits, cancel)
    }

    /// Where `run`, on `inputs`, crashed. It is asked once in a hunt, so it may rebuild the program.
    fn locate_crash(&self, _inputs: &[String], _: &Run, _: RunLimits) -> Result<Option<CrashSite>> {
        Ok(None)
    }

    /// Whole sentences on why the judge would not take it as it is, however right its answers.
    fn refusals(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Whole sentences on how the judge would treat it differently. It is asked after the last run.
    fn warnings(&self) -> Vec<Message> {
        Vec::new()
    }
}

/// How a program takes its input and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryPoint {
    /// It reads standard input and prints.
    Main,
    /// The problem's function is called, and only what it returns counts.
    Function,
}

/// What came of starting a program once.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// What it printed, or else what each finished call returned, as a line of JSON.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// What it would have taken on an idle machine.
    pub time: Duration,
    /// The most bytes that it held, where the host can tell.
    pub memory: Option<u64>,
}

impl Run {
    /// Its output without the last line break, and of a flood only the start.
    pub(crate) fn kept_output(&self) -> String {
        const MOST_KEPT: usize = 2 << 20;
        self.output.trim_end().chars().take(MOST_KEPT).collect()
    }

    /// Whether it finished only in the leeway after its time.
    pub(crate) fn is_too_close(&self, limits: RunLimits) -> bool {
        self.ending == Ending::Finished && limits.is_close_call(self.time)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With a clause that says how, such as "it ends with exit status 1".
    Crashed(Message),
    TimedOut,
    /// It passed the limit.
    OutOfMemory,
    /// Its runtime refused it memory.
    AllocationFailed,
    /// It printed more than [`MOST_OUTPUT`].
    Flooded,
    Cancelled,
    /// It met a limit of its host's that the judge does not have. The run shows nothing.
    Excused,
}

/// The place in the user's own source at which a program crashed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct CrashSite {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// That line's text.
    pub code: String,
    /// The runtime's or the sanitizer's own words, such as `IndexError: list index out of range`.
    pub error: Option<String>,
}

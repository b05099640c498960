//! Running a program within limits, and ending it whole.
//!
//! Its input and output are files, so a program that never reads or never stops writing blocks
//! nothing. The limits are kept by looking at it many times a second.

mod census;
mod tree;

use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tree::Tree;

/// More output than this is a flood. The longest right answer is under a megabyte.
pub const MOST_OUTPUT: u64 = 16 << 20;
const CENSUS_PERIOD: Duration = Duration::from_millis(20);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static HAS_TO_TIDY: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes, of the program and its children together.
    pub memory: u64,
}

impl Limits {
    /// These limits, with no more time than `most`.
    pub fn within(self, most: Duration) -> Self {
        Self { time: self.time.min(most), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
    /// The caller lost interest.
    Cancelled,
}

/// Says whether to give up a run.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// Runs `work`, in which Ctrl-C makes [`run`] fail. So the programs are ended and the files removed
/// on the way out, and only then does the process exit.
pub fn supervise<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    const INTERRUPTED_STATUS: i32 = 130;
    HAS_TO_TIDY.store(true, Relaxed);
    ctrlc::set_handler(|| match HAS_TO_TIDY.load(Relaxed) {
        true => IS_INTERRUPTED.store(true, Relaxed),
        false => std::process::exit(INTERRUPTED_STATUS),
    })
    .context("cannot watch for Ctrl-C")?;
    census::begin();
    tree::prepare();
    let result = work();
    HAS_TO_TIDY.store(false, Relaxed);
    if IS_INTERRUPTED.load(Relaxed) {
        std::process::exit(INTERRUPTED_STATUS);
    }
    result
}

/// Runs `command` to its end or a limit. `output` and `errors` are the files that it writes to;
/// `errors` must be open for appending, and is emptied whenever it grows too long.
pub fn run(
    command: &mut Command,
    (output, errors): (&File, &File),
    limits: Limits,
    cancel: Cancel<'_>,
) -> Result<Ending> {
    let name = command.get_program().to_string_lossy().into_owned();
    let mut tree = Tree::spawn(command).with_context(|| format!("cannot run `{name}`"))?;
    let mut stopwatch = Stopwatch::new();
    loop {
        if IS_INTERRUPTED.load(Relaxed) {
            bail!("interrupted");
        }
        let is_over = tree.has_exited()?;
        if output.metadata()?.len() > MOST_OUTPUT {
            return Ok(Ending::Flooded);
        }
        if is_over {
            return Ok(Ending::Exited(tree.end()?));
        }
        if cancel() {
            return Ok(Ending::Cancelled);
        }
        if stopwatch.last_look.elapsed() >= CENSUS_PERIOD {
            let usage = tree.usage();
            if usage.memory > limits.memory {
                return Ok(Ending::OutOfMemory);
            }
            if stopwatch.charge(usage.cpu, usage.is_busy) > limits.time {
                return Ok(Ending::TimedOut);
            }
            keep_short(errors)?;
        }
        let pause = stopwatch.start.elapsed() / 16;
        sleep(pause.clamp(Duration::from_micros(150), CENSUS_PERIOD / 2));
    }
}

fn keep_short(errors: &File) -> io::Result<()> {
    if errors.metadata()?.len() > MOST_OUTPUT {
        // Not every system can empty a file in use, and the run is sound either way.
        _ = errors.set_len(0);
    }
    Ok(())
}

/// Counts the time that a program would have taken on an idle machine: what it computed and what
/// it slept, but not what it spent waiting for a core.
struct Stopwatch {
    start: Instant,
    last_look: Instant,
    cpu: Duration,
    charged: Duration,
}

impl Stopwatch {
    fn new() -> Self {
        let (start, zero) = (Instant::now(), Duration::ZERO);
        Self { start, last_look: start, cpu: zero, charged: zero }
    }

    /// `cpu` is the program's total so far, which drops when a child of it is orphaned and ends.
    fn charge(&mut self, cpu: Duration, is_busy: bool) -> Duration {
        let computed = cpu.saturating_sub(self.cpu);
        let interval = self.last_look.elapsed().min(2 * CENSUS_PERIOD);
        self.charged += if is_busy { computed } else { computed.max(interval) };
        (self.last_look, self.cpu) = (Instant::now(), cpu);
        // Threads that compute side by side are charged once.
        self.charged.min(self.start.elapsed())
    }
}

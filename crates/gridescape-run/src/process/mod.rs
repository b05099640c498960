//! Running a program within limits, and ending it whole.
//!
//! Its input and output are files, so a program that never reads or never stops writing blocks
//! nothing. The limits are kept by looking at it many times a second.

mod interrupt;
mod list;
mod tree;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::{self, File};
use std::process::{Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, io, path};

use anyhow::{Context, Result};
use gridescape::message;
use gridescape_hunt::{Cancel, Ending, MOST_OUTPUT, RunLimits};
pub use interrupt::*;
use tempfile::TempDir;
use tree::Tree;

/// Judges set no small limit on the stack.
pub const STACK_BYTES: u64 = 512 << 20;
const POLL_PERIOD: Duration = Duration::from_millis(20);

pub struct Measurement {
    /// How it exited, or why it was ended.
    pub exit: Result<ExitStatus, Ending>,
    pub time: Duration,
    /// The most resident bytes, unless it was over before the first look.
    pub memory: Option<u64>,
}

/// Makes this process the keeper of the programs that it starts: from now on, any new child of it
/// is taken for a program's, and inherits a large stack.
pub fn adopt_programs() {
    list::begin();
    tree::prepare(STACK_BYTES);
}

/// A temporary folder that no other user can enter.
pub fn private_folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Programs print its real name. Windows' form of that would confuse compilers.
    let real = if cfg!(windows) { path::absolute } else { fs::canonicalize };
    real(env::temp_dir())
        .and_then(|parent| builder.prefix("gridescape-").tempdir_in(parent))
        .with_context(|| message!("program-no-folder", "cannot make a temporary folder"))
}

/// Runs `command` to its end or a limit. `outputs` and `errors` are the files that it writes to;
/// `errors` must be open for appending, and is emptied whenever it grows too long.
pub fn run(
    command: &mut Command,
    (outputs, errors): (&[File], &File),
    limits: RunLimits,
    cancel: Cancel<'_>,
) -> Result<Measurement> {
    let name = command.get_program().to_string_lossy().into_owned();
    let mut tree = Tree::spawn(command)
        .with_context(|| message!("program-cannot-run", "cannot run `{name}`", name))?;
    let mut stopwatch = Stopwatch::new();
    let is_flood = |output: &File| output.metadata().is_ok_and(|it| it.len() > MOST_OUTPUT);
    let exit = loop {
        check_interrupt()?;
        tree.note_peak();
        let is_over = tree.has_exited()?;
        if is_over {
            stopwatch.stop(tree.final_cpu());
        } else if stopwatch.last_look.elapsed() >= POLL_PERIOD {
            let (cpu, is_busy) = tree.measure();
            stopwatch.charge(cpu, is_busy);
            keep_short(errors)?;
        }
        if outputs.iter().any(is_flood) {
            break Err(Ending::Flooded);
        } else if tree.peak_memory > limits.memory {
            break Err(Ending::OutOfMemory);
        } else if stopwatch.time() > limits.cutoff() {
            break Err(Ending::TimedOut);
        } else if is_over {
            break Ok(tree.end()?);
        } else if cancel() {
            break Err(Ending::Cancelled);
        }
        let pause = stopwatch.start.elapsed() / 16;
        sleep(pause.clamp(Duration::from_micros(150), POLL_PERIOD / 2));
    };
    let memory = Some(tree.peak_memory).filter(|&bytes| bytes > 0);
    Ok(Measurement { exit, time: stopwatch.time(), memory })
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
    fn charge(&mut self, cpu: Duration, is_busy: bool) {
        let computed = cpu.saturating_sub(self.cpu);
        let interval = self.last_look.elapsed().min(2 * POLL_PERIOD);
        self.charged += if is_busy { computed } else { computed.max(interval) };
        (self.last_look, self.cpu) = (Instant::now(), cpu);
    }

    /// Charges the stretch since the last look: by the clock, if the system does not tell `cpu`.
    fn stop(&mut self, cpu: Option<Duration>) {
        self.charge(cpu.unwrap_or(self.cpu), cpu.is_some());
    }

    fn time(&self) -> Duration {
        // Threads that compute side by side are charged once.
        self.charged.min(self.start.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_free_and_sleeping_is_not() {
        let millis = Duration::from_millis;
        let mut stopwatch = Stopwatch::new();
        sleep(millis(50));
        stopwatch.charge(millis(5), true);
        assert_eq!(stopwatch.time(), millis(5));
        sleep(millis(50));
        stopwatch.charge(millis(5), false);
        stopwatch.stop(Some(millis(7)));
        assert_eq!(stopwatch.time(), millis(7) + 2 * POLL_PERIOD);
    }
}

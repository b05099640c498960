//! Solving the maps of one input on several threads, in order and in bounded memory.
//!
//! Each thread reads a batch and solves it while it is still in that thread's cache. Answers that
//! are ready early wait for their turn, and the thread goes on to the next batch.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use gridescape::problem::Problem;
use gridescape::{Level, Solver};

use crate::input::Input;

/// Small maps are batched up to this many cells, so that threads seldom meet at a lock.
const BATCH_CELLS: usize = 1 << 16;
/// What a map costs besides its cells, in cells.
const MAP_OVERHEAD: usize = 1 << 8;
/// The most batches of answers that may wait behind a slow one.
const MOST_WAITING: usize = 1024;

struct Source {
    input: Input,
    maps_read: usize,
    is_done: bool,
}

/// The answers to a batch, and the error that comes after them.
struct Answers {
    text: String,
    maps: usize,
    end: Result<()>,
}

struct Sink {
    maps_printed: usize,
    /// By the number of maps before them.
    waiting: BTreeMap<usize, Answers>,
    result: Result<()>,
}

struct Job {
    problem: &'static Problem,
    name: String,
    source: Mutex<Source>,
    sink: Mutex<Sink>,
    printed: Condvar,
}

/// Prints the answer to each map. Those before a bad map are printed before its error returns.
pub fn print_answers(
    problem: &'static Problem,
    input: Input,
    threads: usize,
    solver: impl Fn() -> Solver + Sync,
) -> Result<()> {
    let job = Job {
        problem,
        name: input.name.clone(),
        source: Mutex::new(Source { input, maps_read: 0, is_done: false }),
        sink: Mutex::new(Sink { maps_printed: 0, waiting: BTreeMap::new(), result: Ok(()) }),
        printed: Condvar::new(),
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, || job.work(solver()));
        }
        job.work(solver());
    });
    job.sink.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

impl Job {
    fn work(&self, mut solver: Solver) {
        let mut batch = Vec::new();
        while let Some((before, read)) = self.refill(&mut batch) {
            let mut text = String::new();
            let solved = (before + 1..).zip(&batch).try_for_each(|(number, level)| {
                let answer = self.problem.answer(&mut solver, level);
                text.push_str(&answer.with_context(|| format!("{}, map {number}", self.name))?);
                text.push('\n');
                Ok(())
            });
            if !self.hand_in(before, Answers { text, maps: batch.len(), end: solved.and(read) }) {
                return;
            }
        }
    }

    /// Swaps `batch` for the next maps. Returns how many came before them, and how reading went.
    fn refill(&self, batch: &mut Vec<Level>) -> Option<(usize, Result<()>)> {
        let mut source = lock(&self.source);
        if source.is_done {
            return None;
        }
        batch.drain(..).for_each(|level| source.input.recycle(level));
        let (mut cells, mut read) = (0, Ok(()));
        // Maps in hand are answered before waiting for more, which may be typed one by one.
        while !source.is_done
            && (batch.is_empty() || cells < BATCH_CELLS && source.input.is_ready())
        {
            match source.input.next() {
                Some(Ok(level)) => {
                    cells += level.width() * level.height() + MAP_OVERHEAD;
                    batch.push(level);
                }
                Some(Err(error)) => (source.is_done, read) = (true, Err(error)),
                None => source.is_done = true,
            }
        }
        let before = source.maps_read;
        source.maps_read += batch.len();
        Some((before, read))
    }

    /// Prints all that is next in order. Returns whether there is any point in going on.
    fn hand_in(&self, before: usize, answers: Answers) -> bool {
        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        sink.waiting.insert(before, answers);
        while sink.result.is_ok()
            && let Some(Answers { text, maps, end }) = sink.waiting.remove(&sink.maps_printed)
        {
            sink.result = io::stdout().write_all(text.as_bytes()).map_err(Into::into).and(end);
            sink.maps_printed += maps;
        }
        self.printed.notify_all();
        let is_backed_up =
            |sink: &mut Sink| sink.waiting.len() >= MOST_WAITING && sink.result.is_ok();
        self.printed
            .wait_while(guard, is_backed_up)
            .unwrap_or_else(PoisonError::into_inner)
            .result
            .is_ok()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Solving the maps of one input on several threads, in order and in bounded memory.
//!
//! Each thread reads a batch, solves it, and waits for its turn to print. So a thread holds one
//! batch, and solves the map that is still in its own cache.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use gridescape::{Level, Solver, TooLarge};

use crate::input::Input;

/// Small maps are batched up to this many cells, so that threads seldom meet at a lock.
const BATCH_CELLS: usize = 1 << 16;
/// What a map costs besides its cells, in cells.
const MAP_OVERHEAD: usize = 1 << 10;

struct Source {
    input: Input,
    maps_read: usize,
    is_done: bool,
}

struct Sink {
    maps_printed: usize,
    result: Result<()>,
}

struct Shared<F> {
    name: String,
    source: Mutex<Source>,
    sink: Mutex<Sink>,
    printed: Condvar,
    answer: F,
}

/// Prints a line for each map. The answers before a bad map are printed before its error returns.
pub fn print_answers<F>(
    input: Input,
    threads: usize,
    solver: impl Fn() -> Solver + Sync,
    answer: F,
) -> Result<()>
where
    F: Fn(&mut Solver, &Level) -> Result<String, TooLarge> + Sync,
{
    let shared = Shared {
        name: input.name.clone(),
        source: Mutex::new(Source { input, maps_read: 0, is_done: false }),
        sink: Mutex::new(Sink { maps_printed: 0, result: Ok(()) }),
        printed: Condvar::new(),
        answer,
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, || shared.work(solver()));
        }
        shared.work(solver());
    });
    shared.sink.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

impl<F: Fn(&mut Solver, &Level) -> Result<String, TooLarge>> Shared<F> {
    fn work(&self, mut solver: Solver) {
        let (mut batch, mut text) = (Vec::new(), String::new());
        while let Some((first, read)) = self.refill(&mut batch) {
            text.clear();
            let solved = (first + 1..).zip(&batch).try_for_each(|(number, level)| {
                let answer = (self.answer)(&mut solver, level);
                text.push_str(&answer.with_context(|| format!("{}, map {number}", self.name))?);
                text.push('\n');
                Ok(())
            });
            let is_early = |sink: &mut Sink| sink.maps_printed < first && sink.result.is_ok();
            let mut sink = self
                .printed
                .wait_while(lock(&self.sink), is_early)
                .unwrap_or_else(PoisonError::into_inner);
            if sink.result.is_ok() {
                sink.result = io::stdout()
                    .write_all(text.as_bytes())
                    .map_err(Into::into)
                    .and(solved)
                    .and(read);
                sink.maps_printed += batch.len();
            }
            self.printed.notify_all();
            if sink.result.is_err() {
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
        let first = source.maps_read;
        source.maps_read += batch.len();
        Some((first, read))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

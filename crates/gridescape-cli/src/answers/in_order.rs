//! Solving the maps of one input on several threads, in order and in bounded memory.
//!
//! Each thread reads a batch and solves it while it is still in that thread's cache. Answers that
//! are ready early wait for their turn, and the thread goes on to the next batch.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};
use gridescape::{Level, Solver};
use gridescape_hunt::locking::lock;
use gridescape_problems::Problem;

use crate::flags::VerboseFlag;
use crate::input::map_place;

/// The most batches of answers that may wait behind a slow one.
const MOST_WAITING: usize = 1024;

/// Where the threads get their maps.
pub trait Feed: Sync {
    /// Swaps `batch` for the next maps. Returns how many came before them, and how reading went.
    fn refill(&self, batch: &mut Vec<Level>) -> Option<(usize, Result<()>)>;
}

/// The answers to a batch, and the error that comes after them.
struct Answers {
    text: String,
    /// For standard error.
    engines: String,
    maps: usize,
    end: Result<()>,
}

struct Sink {
    maps_printed: usize,
    /// By the number of maps before them.
    waiting: BTreeMap<usize, Answers>,
    result: Result<()>,
}

pub struct Printer<'a> {
    problem: &'a Problem,
    /// What to call the input in messages.
    name: &'a str,
    verbose: VerboseFlag,
    sink: Mutex<Sink>,
    printed: Condvar,
}

impl<'a> Printer<'a> {
    pub fn new(problem: &'a Problem, name: &'a str, verbose: VerboseFlag) -> Self {
        let sink = Mutex::new(Sink { maps_printed: 0, waiting: BTreeMap::new(), result: Ok(()) });
        Self { problem, name, verbose, sink, printed: Condvar::new() }
    }

    pub fn maps_printed(&self) -> usize {
        lock(&self.sink).maps_printed
    }

    /// Prints the answer to each map. Those before a bad map are printed before its error returns.
    pub fn print(
        &self,
        feed: &dyn Feed,
        threads: usize,
        solver: impl Fn() -> Solver + Sync,
    ) -> Result<()> {
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, || self.work(feed, solver()));
            }
            self.work(feed, solver());
        });
        let mut sink = lock(&self.sink);
        sink.waiting.clear();
        std::mem::replace(&mut sink.result, Ok(()))
    }

    fn work(&self, feed: &dyn Feed, mut solver: Solver) {
        let mut batch = Vec::new();
        while let Some((before, read)) = feed.refill(&mut batch) {
            let (mut text, mut engines) = (String::new(), String::new());
            let solved = (before + 1..).zip(&batch).try_for_each(|(number, level)| {
                let answer = self.problem.answer_case(&mut solver, level, number);
                let answer = answer.with_context(|| map_place(self.name, number))?;
                // A table can be large, so the first answer is not copied.
                match text.is_empty() {
                    true => text = answer,
                    false => text.push_str(&answer),
                }
                text.push('\n');
                if let Some(line) = self.verbose.line(number, &solver) {
                    engines.push_str(&line);
                }
                Ok(())
            });
            let answers = Answers { text, engines, maps: batch.len(), end: solved.and(read) };
            if !self.hand_in(before, answers) {
                return;
            }
        }
    }

    /// Prints all that is next in order. Returns whether there is any point in going on.
    fn hand_in(&self, before: usize, answers: Answers) -> bool {
        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        sink.waiting.insert(before, answers);
        while sink.result.is_ok()
            && let Some(Answers { text, engines, maps, end }) =
                sink.waiting.remove(&sink.maps_printed)
        {
            _ = io::stderr().write_all(engines.as_bytes());
            sink.result = io::stdout().write_all(text.as_bytes()).map_err(Into::into).and(end);
            sink.maps_printed += maps;
        }
        self.printed.notify_all();
        let is_backed_up =
            |sink: &mut Sink| sink.waiting.len() >= MOST_WAITING && sink.result.is_ok();
        let sink = self.printed.wait_while(guard, is_backed_up);
        sink.unwrap_or_else(PoisonError::into_inner).result.is_ok()
    }
}

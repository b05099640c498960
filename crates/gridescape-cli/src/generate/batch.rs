//! Several distinct levels, made in parallel.
//!
//! A level depends only on its order, the seed, its number and the levels before it, and they are
//! taken in turn. So threads and timing decide only how soon they come, and when to give up.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridescape::{Level, Message, message};
use gridescape_design::{GenerateError, NearestMiss, Order, Progress};
use indicatif::ProgressBar;

use super::shape::shape;
use crate::language::say;

/// The levels to begin ahead for each thread, so that a slow one leaves no thread idle.
const AHEAD: usize = 4;
const TRIES_PER_REDRAW: u64 = 512;

pub struct LevelBatch<'a> {
    /// One for each level, or one for all.
    pub orders: &'a [Order],
    pub seed: u64,
    pub count: usize,
    pub threads: usize,
    /// How long to look for each level.
    pub budget: Duration,
    pub bar: &'a ProgressBar,
}

/// Why a batch has fewer levels than were ordered.
pub struct Shortfall {
    pub reason: Message,
    pub nearest: Option<Box<NearestMiss>>,
}

impl LevelBatch<'_> {
    /// Hands `deliver` each level in turn. None has a shape that is `taken`.
    pub fn run(
        &self,
        taken: HashSet<u64>,
        deliver: impl FnMut(Level) -> Result<()>,
    ) -> Result<Option<Shortfall>> {
        let (is_over, tried) = (AtomicBool::new(false), AtomicU64::new(0));
        let make = |number: usize, retry: u64| {
            let (order, began) = (&self.orders[number % self.orders.len()], Instant::now());
            gridescape_design::generate(
                order,
                self.seed,
                retry << 32 | number as u64,
                |Progress { is_met, .. }| {
                    let maps = tried.fetch_add(1, Relaxed);
                    if maps.is_multiple_of(TRIES_PER_REDRAW) {
                        self.bar.set_message(say!("generate-tried", "{maps} maps tried", maps));
                    }
                    // A met order needs little more work, and cutting that short would change the level.
                    match is_over.load(Relaxed) || !is_met && began.elapsed() > self.budget {
                        true => ControlFlow::Break(()),
                        false => ControlFlow::Continue(()),
                    }
                },
            )
        };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.min(self.count)).build()?;
        pool.in_place_scope_fifo(|scope| {
            let start = |number, retry| {
                let (sender, receiver) = mpsc::channel();
                scope.spawn_fifo(move |_| _ = sender.send(make(number, retry)));
                receiver
            };
            let shortfall = self.collect(start, taken, deliver);
            is_over.store(true, Relaxed);
            shortfall
        })
    }

    fn collect(
        &self,
        start: impl Fn(usize, u64) -> Receiver<Result<Level, GenerateError>>,
        mut taken: HashSet<u64>,
        mut deliver: impl FnMut(Level) -> Result<()>,
    ) -> Result<Option<Shortfall>> {
        let mut unstarted = (0..self.count).map(|number| start(number, 0));
        let mut pending = VecDeque::from_iter(unstarted.by_ref().take(AHEAD * self.threads));
        let seconds = self.budget.as_secs_f64().to_string();
        for number in 0..self.count {
            let mut result = pending.pop_front().expect("it was begun ahead").recv()?;
            let (mut retry, mut first_repeat) = (0, None);
            while result.as_ref().is_ok_and(|level| !taken.insert(shape(level))) {
                retry += 1;
                result = start(number, retry).recv()?;
                if first_repeat.get_or_insert_with(Instant::now).elapsed() > self.budget {
                    let reason = message!(
                        "generate-repeats",
                        "{seconds} s of search found only levels that are made already or excluded",
                        seconds
                    );
                    return Ok(Some(Shortfall { reason, nearest: None }));
                }
            }
            pending.extend(unstarted.next());
            match result {
                Ok(level) => deliver(level)?,
                Err(GenerateError::Stopped { nearest, .. }) => {
                    let reason = message!(
                        "generate-out-of-time",
                        "{seconds} s of search did not meet it; --budget allows more",
                        seconds
                    );
                    return Ok(Some(Shortfall { reason, nearest }));
                }
                Err(GenerateError::Impossible { cause, nearest, .. }) => {
                    return Ok(Some(Shortfall { reason: cause, nearest }));
                }
                Err(error) => return Err(error.into()),
            }
            self.bar.inc(1);
        }
        Ok(None)
    }
}

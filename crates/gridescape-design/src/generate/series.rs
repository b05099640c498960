//! Several distinct levels, made in parallel.
//!
//! A level depends only on its order, the seed, its number and the levels before it, and they are
//! taken in turn. So threads and timing decide only how soon they come, and when to give up.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use gridescape::{Level, Message, message};

use super::order::Order;
use super::outcome::{GenerateError, NearestMiss, Progress};
use super::shape::shape;

/// The levels to begin ahead for each thread, so that a slow one leaves no thread idle.
const AHEAD: usize = 4;

type Made = Result<Level, GenerateError>;

/// Levels of which none is a rotation or a mirror image of another.
#[derive(Clone, Debug)]
pub struct Series<'a> {
    /// One for each level, as from [`Order::campaign`], or one for all.
    pub orders: &'a [Order],
    /// Which levels.
    pub seed: u64,
    /// How many.
    pub count: usize,
    /// How many to look for at once.
    pub threads: usize,
    /// How long to look for each.
    pub budget: Duration,
}

/// Why a series has fewer levels than were ordered.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shortfall {
    /// A clause.
    pub reason: Message,
    /// What came nearest to the next level.
    pub nearest: Option<Box<NearestMiss>>,
}

impl Series<'_> {
    /// Hands `deliver` each level in turn. None has a [`shape`] that is `taken`. `goes_on` is told how
    /// many maps have been tried, before each.
    ///
    /// # Errors
    /// The first of `deliver`.
    pub fn run<E>(
        &self,
        taken: HashSet<u64>,
        goes_on: impl Fn(u64) -> bool + Sync,
        deliver: impl FnMut(Level) -> Result<(), E>,
    ) -> Result<Option<Shortfall>, E> {
        let (is_over, tried) = (AtomicBool::new(false), AtomicU64::new(0));
        let make = |number: usize, retry: u64| {
            let (order, began) = (&self.orders[number % self.orders.len()], Instant::now());
            super::generate(
                order,
                self.seed,
                retry << 32 | number as u64,
                |Progress { is_met, .. }| {
                    // A met order needs little more work, and cutting that short would change the level.
                    let is_late = !is_met && began.elapsed() > self.budget;
                    let is_wanted = goes_on(tried.fetch_add(1, Relaxed)) && !is_over.load(Relaxed);
                    if is_wanted && !is_late { Continue(()) } else { Break(()) }
                },
            )
        };
        let (queue, jobs) = mpsc::channel::<(usize, u64, Sender<Made>)>();
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            for _ in 0..self.threads.min(self.count).max(1) {
                scope.spawn(|| {
                    while let Some((number, retry, reply)) = next_job() {
                        _ = reply.send(make(number, retry));
                    }
                });
            }
            let start = move |number, retry| {
                let (reply, receiver) = mpsc::channel();
                _ = queue.send((number, retry, reply));
                receiver
            };
            let shortfall = self.collect(start, taken, deliver);
            is_over.store(true, Relaxed);
            shortfall
        })
    }

    fn collect<E>(
        &self,
        start: impl Fn(usize, u64) -> Receiver<Made>,
        mut taken: HashSet<u64>,
        mut deliver: impl FnMut(Level) -> Result<(), E>,
    ) -> Result<Option<Shortfall>, E> {
        let wait = |made: Receiver<Made>| made.recv().expect("a search does not panic");
        let mut unstarted = (0..self.count).map(|number| start(number, 0));
        let mut pending = VecDeque::from_iter(unstarted.by_ref().take(AHEAD * self.threads.max(1)));
        let seconds = self.budget.as_secs_f64().to_string();
        for number in 0..self.count {
            let mut result = wait(pending.pop_front().expect("it was begun ahead"));
            let (mut retry, mut first_repeat) = (0, None);
            while result.as_ref().is_ok_and(|level| !taken.insert(shape(level))) {
                retry += 1;
                result = wait(start(number, retry));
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
            let (reason, nearest) = match result {
                Ok(level) => {
                    deliver(level)?;
                    continue;
                }
                Err(GenerateError::Stopped { nearest }) => {
                    let reason = message!(
                        "generate-out-of-time",
                        "{seconds} s of search did not meet it; --budget allows more",
                        seconds
                    );
                    (reason, nearest)
                }
                Err(GenerateError::Impossible { cause, nearest }) => (cause, nearest),
                Err(GenerateError::Invalid(mistake)) => (mistake, None),
            };
            return Ok(Some(Shortfall { reason, nearest }));
        }
        Ok(None)
    }
}

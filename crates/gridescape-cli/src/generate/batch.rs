//! Several distinct levels of one order, made in parallel.
//!
//! Level number `i` depends only on the order, the seed and `i`, and levels are taken in that
//! order. So threads and timing decide only how soon they come, and when to give up.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridescape::design::{self, GenerateError, Miss, Order, Progress};
use gridescape::{Level, Position};
use indicatif::ProgressBar;

use crate::terminal::plural;

const REDRAW: Duration = Duration::from_millis(100);

pub struct Batch<'a> {
    pub order: &'a Order,
    pub seed: u64,
    pub count: usize,
    pub threads: usize,
    /// How long to look for each level.
    pub budget: Duration,
    pub bar: &'a ProgressBar,
}

/// Why a batch has fewer levels than were ordered.
pub struct Shortfall {
    pub reason: String,
    pub nearest: Option<Box<Miss>>,
}

impl Batch<'_> {
    /// Hands `deliver` each level in turn.
    pub fn run(&self, deliver: impl FnMut(Level) -> Result<()>) -> Result<Option<Shortfall>> {
        let (is_over, tried) = (AtomicBool::new(false), AtomicU64::new(0));
        let make = |index: u64| {
            let began = Instant::now();
            design::generate(self.order, self.seed, index, |Progress { is_met, .. }| {
                tried.fetch_add(1, Relaxed);
                // A met order needs little more work, and cutting that short would change the level.
                match is_over.load(Relaxed) || !is_met && began.elapsed() > self.budget {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })
        };
        std::thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let start = |index: u64| {
                let sender = sender.clone();
                scope.spawn(move || sender.send((index, make(index))).ok());
            };
            let wait = || {
                self.bar.set_message(format!("{} maps tried", tried.load(Relaxed)));
                results.recv_timeout(REDRAW).ok()
            };
            let shortfall = self.collect(start, wait, deliver);
            is_over.store(true, Relaxed);
            shortfall
        })
    }

    fn collect(
        &self,
        start: impl Fn(u64),
        wait: impl Fn() -> Option<(u64, Result<Level, GenerateError>)>,
        mut deliver: impl FnMut(Level) -> Result<()>,
    ) -> Result<Option<Shortfall>> {
        let (mut shapes, mut finished) = (HashSet::new(), BTreeMap::new());
        let (mut started, mut taken, mut last_new) = (0, 0, Instant::now());
        let seconds = format!("{} s", self.budget.as_secs_f64());
        while shapes.len() < self.count {
            let pending = (started - taken) as usize;
            if pending - finished.len() < self.threads && shapes.len() + pending < self.count {
                start(started);
                started += 1;
                continue;
            }
            let Some(result) = finished.remove(&taken) else {
                finished.extend(wait());
                continue;
            };
            taken += 1;
            let (reason, nearest) = match result {
                Ok(level) if shapes.insert(shape(&level)) => {
                    deliver(level)?;
                    self.bar.inc(1);
                    last_new = Instant::now();
                    continue;
                }
                Ok(_) if last_new.elapsed() <= self.budget => continue,
                Ok(_) => {
                    let found = plural(shapes.len(), "distinct level");
                    (format!("after {found}, {seconds} of search found only repeats"), None)
                }
                Err(GenerateError::Stopped { nearest, .. }) => {
                    (format!("{seconds} of search did not meet it; --budget allows more"), nearest)
                }
                Err(GenerateError::Impossible { reason, nearest, .. }) => (reason, nearest),
                Err(error) => return Err(error.into()),
            };
            return Ok(Some(Shortfall { reason, nearest }));
        }
        Ok(None)
    }
}

/// The same text for a map and for all its rotations and mirror images.
fn shape(level: &Level) -> String {
    let (width, height) = (level.width(), level.height());
    let image = |symmetry: u8| {
        let [is_turned, flips_rows, flips_columns] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        let (lines, length) = if is_turned { (width, height) } else { (height, width) };
        let symbol = move |line: usize, place: usize| {
            let (row, column) = if is_turned { (place, line) } else { (line, place) };
            let row = if flips_rows { height - 1 - row } else { row };
            let column = if flips_columns { width - 1 - column } else { column };
            level.symbol(Position::new(row, column))
        };
        let line = |line| (0..length).map(move |place| symbol(line, place)).chain(['\n']);
        (0..lines).flat_map(line).collect::<String>()
    };
    (0..8).map(image).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_rotations_and_mirror_images_share_a_shape() {
        let shape = |rows: &str| super::shape(&rows.replace('/', "\n").parse().unwrap());
        for image in
            ["#.>/@..", "..@/>.#", ">.#/..@", "@#/../.>", "#@/../>.", ".>/../@#", ">./../#@"]
        {
            assert_eq!(shape(image), shape("@../#.>"), "{image}");
        }
        assert_ne!(shape("@../.#>"), shape("@../#.>"));
        assert_ne!(shape("@..#.>"), shape("@../#.>"));
    }
}

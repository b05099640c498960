//! A browser is slower than a judge and has less stack and memory. So running out of any of them
//! counts against a program only where no right one could, and elsewhere it prevents a pass.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use gridescape_hunt::hosted::{Done, Halt, Job};
use gridescape_hunt::{RunLimits, Workload};
use gridescape_problems::Problem;
use gridescape_source::Dialect;

use super::size::{MOST_MODERATE_VISITS, MOST_SMALL_VISITS, Map};

/// On a moderate map, a program gets so many times what its judge gives.
const SLOWNESS: f64 = 3.0;
/// On larger maps it gets the judge's time, within these bounds. A timeout there is excused, so
/// there is no use in waiting long for one.
const LARGE_SECONDS: (f64, f64) = (1.0, 3.0);
/// A browser's stack holds about 5,000 calls, which is 100 for each of so many states.
const MOST_SHALLOW_STATES: u64 = 50;
/// A run is slow if it takes this, three times the quickest, and its language's time for each visit.
const HICCUP_SECONDS: f64 = 0.3;

/// What the browser's limits have cost the hunt. The default is the most lenient.
#[derive(Default)]
pub struct Excuses {
    /// Nothing is excused on so small a map.
    least: Workload,
    patience: Option<Patience>,
    /// The fewest visits that were too slow. Nothing as large is tried again.
    too_slow: Option<u64>,
    quickest: Option<f64>,
    /// The smallest map that could not be tried.
    pub untried: Option<(Map, Halt)>,
    /// The longest of the slow runs.
    pub slow: Option<(Map, f64)>,
    /// Whether the stack ran out on a map that was too small to excuse it.
    pub has_overflowed: bool,
    pub named_files: BTreeSet<String>,
}

#[derive(Clone, Copy)]
struct Patience {
    /// What the judge gives.
    seconds: f64,
    /// Some twenty times what a plain search takes.
    seconds_a_visit: f64,
}

impl Excuses {
    /// For the program that is to get a verdict, which has these limits at its judge.
    pub fn strict(dialect: Dialect, judges: RunLimits) -> Self {
        let seconds_a_visit = if dialect == Dialect::Python { 150e-6 } else { 20e-6 };
        let patience = Patience { seconds: judges.time.as_secs_f64(), seconds_a_visit };
        Self { patience: Some(patience), ..Self::default() }
    }

    /// For a repair of a program that fails on `input`. Giving up on that would mend nothing.
    pub fn beyond(problem: &Arc<Problem>, input: &str) -> Self {
        let least = Map::all(problem, input).into_iter().max().unwrap_or_default().load;
        Self { least, ..Self::default() }
    }

    pub fn run_fairly(
        &mut self,
        problem: &Arc<Problem>,
        mut job: Job<'_>,
        run: impl Fn(Job<'_>) -> Result<Done>,
    ) -> Result<Done> {
        let maps = Vec::from_iter(job.inputs.iter().flat_map(|input| Map::all(problem, input)));
        // The maps of a batch that is excused are then tried one by one.
        let is_alone = maps.len() <= *problem.limits.cases.start().max(&1);
        let map @ Map { load, .. } = maps.into_iter().max().unwrap_or_default();
        let is_small = load.visits <= MOST_SMALL_VISITS.max(self.least.visits);
        let patience = self.patience.filter(|_| is_alone && !is_small);
        let is_skipped = !is_small && self.too_slow.is_some_and(|least| load.visits >= least);
        let wait = patience.filter(|_| load.visits <= MOST_MODERATE_VISITS && !is_skipped);
        let is_large = !is_small && wait.is_none();
        // A shorter limit is only a probe.
        let is_in_earnest = !is_large && job.seconds >= RunLimits::GENEROUS.time.as_secs_f64();
        let (least, most) = LARGE_SECONDS;
        let too_long =
            self.patience.filter(|_| is_large).map_or(most, |it| it.seconds.clamp(least, most));
        if is_large {
            job.seconds = job.seconds.min(too_long);
        } else if let Some(wait) = wait.filter(|_| is_in_earnest) {
            job.seconds = job.seconds.max(SLOWNESS * wait.seconds);
        }

        let mut done = match is_skipped {
            true => Done { stop: Halt::Time, ..Done::default() },
            false => run(job.clone())?,
        };
        self.named_files.extend(done.named_file.take());
        let is_excused = match done.stop {
            Halt::Time | Halt::Memory => is_large,
            Halt::Stack => load.states > MOST_SHALLOW_STATES.max(self.least.states),
            _ => false,
        };
        let has_finished = done.stop == Halt::Finished;
        if has_finished {
            self.quickest = Some(self.quickest.map_or(done.seconds, |it| it.min(done.seconds)));
        }
        if is_alone && (has_finished || is_excused) && done.seconds >= too_long {
            self.too_slow = Some(self.too_slow.map_or(load.visits, |it| it.min(load.visits)));
        }
        let was_cut_short = done.stop == Halt::Time && !is_in_earnest;
        if let Some(patience) = patience.filter(|_| has_finished || was_cut_short) {
            self.note_if_slow(map, done.seconds, patience, || run(job))?;
        }
        if is_excused {
            let smaller = self.untried.filter(|(known, _)| !is_alone || *known <= map);
            self.untried = smaller.or(is_alone.then_some((map, done.stop)));
            done.stop = Halt::Excused;
        }
        self.has_overflowed |= done.stop == Halt::Stack;
        Ok(done)
    }

    /// Whether some map took too long, though none has shown the program to be slow.
    pub fn lacked_time(&self) -> bool {
        self.too_slow.is_some() && self.slow.is_none()
    }

    /// The first run that seems slow is made `again`, since a browser has other work too.
    fn note_if_slow(
        &mut self,
        map: Map,
        mut seconds: f64,
        patience: Patience,
        again: impl FnOnce() -> Result<Done>,
    ) -> Result<()> {
        let usual =
            3.0 * self.quickest.unwrap_or(0.0) + patience.seconds_a_visit * map.load.visits as f64;
        let mut bound = HICCUP_SECONDS + usual;
        if map.load.visits <= MOST_MODERATE_VISITS {
            bound = bound.min(patience.seconds.max(LARGE_SECONDS.0));
        }
        let is_slow = |seconds| seconds > bound;
        if is_slow(seconds) && self.slow.is_none() {
            seconds = seconds.min(again()?.seconds);
        }
        if is_slow(seconds) && self.slow.is_none_or(|(_, longest)| seconds > longest) {
            self.slow = Some((map, seconds));
        }
        Ok(())
    }
}

//! Tries maps on the program, and keeps the evidence and the account of effort.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use gridescape::Solver;
use gridescape_design::cases::Spec;
use gridescape_problems::Case;

use crate::checker::{Checked, CheckedCase, Claim, Fault};
use crate::evidence::Evidence;
use crate::limits::RunLimits;
use crate::locking::lock;
use crate::peak::Peak;
use crate::pool::Pool;
use crate::program::{Cancel, Ending, EntryPoint, Program, Run, unless_cancelled};
use crate::settings::Settings;
use crate::solved::Solved;
use crate::suite::Recipe;
use crate::test::{Test, cells};

/// The most calls of a function in one run.
const MOST_CALLS: usize = 100;
/// What the hunt itself is reckoned to spend on a map, and on each of its cells.
const MAP_EFFORT: Duration = Duration::from_millis(1);
const CELL_EFFORT: Duration = Duration::from_nanos(60);
/// A sound search is done with a small input well within its start-up time taken three times, this
/// much more, and this much a cell.
const PROBE_TIME: Duration = Duration::from_millis(60);
const PROBE_TIME_A_CELL: Duration = Duration::from_micros(30);

pub struct Tester<'a> {
    pub spec: &'a Spec,
    pub program: &'a dyn Program,
    pub settings: &'a Settings<'a>,
    pub pool: Pool,
    pub evidence: Evidence,
    /// The most that one run took, of those that gave the right answers.
    pub peak: Mutex<Peak>,
    maps: AtomicUsize,
    runs: AtomicUsize,
    /// In microseconds: all the runs together, and the quickest that finished.
    spent: AtomicU64,
    quickest: AtomicU64,
    /// Set once a batch has failed on a map that passes alone.
    keeps_state: AtomicBool,
}

/// One input of the judge's on which the program fails.
#[derive(Clone)]
pub struct Failure {
    pub test: Test,
    pub fault: Fault,
    pub run: Run,
    /// It only passed a time limit shorter than the real one, which is no fault as yet.
    pub is_cut_short: bool,
    /// How each of its maps was first made, where that is known.
    pub recipes: Vec<Option<Recipe>>,
    /// The serial numbers of the observations that were made while it was shrunk.
    pub shrinking: Range<usize>,
}

impl Failure {
    pub fn new(test: Test, fault: Fault, run: Run) -> Self {
        let recipes = vec![None; test.maps.len()];
        Self { recipes, test, fault, run, is_cut_short: false, shrinking: 0..0 }
    }
}

/// What came of trying one input.
pub enum Outcome {
    Passed,
    /// It was cancelled, the host had no room for it, or the right program has no answer for it.
    Unjudged,
    Failed(Box<Failure>),
}

/// A moment on the clock of effort, which shows what the runs would have taken on an idle machine.
/// So a busy machine shrinks and explains as far as an idle one.
#[derive(Clone, Copy)]
pub struct Deadline {
    effort: Duration,
    /// Until there have been so many runs, it is put off to `latest`.
    runs: usize,
    latest: Duration,
}

impl Deadline {
    /// Put off by up to `delay`, for as long as fewer than `runs` more have been made.
    pub fn granting(self, runs: usize, delay: Duration) -> Self {
        Self { runs: self.runs + runs, latest: self.latest + delay, ..self }
    }
}

impl<'a> Tester<'a> {
    pub fn new(
        spec: &'a Spec,
        program: &'a dyn Program,
        settings: &'a Settings<'a>,
    ) -> Result<Self> {
        Ok(Self {
            spec,
            program,
            settings,
            pool: Pool::new(settings.threads)?,
            evidence: Evidence::default(),
            peak: Mutex::default(),
            maps: AtomicUsize::new(0),
            runs: AtomicUsize::new(0),
            spent: AtomicU64::new(0),
            quickest: AtomicU64::new(u64::MAX),
            keeps_state: AtomicBool::new(false),
        })
    }

    /// How many maps have been tried.
    pub fn maps(&self) -> usize {
        self.maps.load(Relaxed)
    }

    /// The effort so far, for each thread. The right program's counts, so that it ends too.
    fn effort(&self) -> Duration {
        let rights = self.settings.right.map(|it| lock(&it.history).spent).unwrap_or_default();
        (Duration::from_micros(self.spent.load(Relaxed)) + rights) / self.pool.count() as u32
    }

    pub fn deadline(&self, allowance: Duration) -> Deadline {
        let effort = self.effort() + allowance;
        Deadline { effort, runs: self.runs.load(Relaxed), latest: effort }
    }

    pub fn is_past(&self, deadline: Deadline) -> bool {
        let lacks_runs = self.runs.load(Relaxed) < deadline.runs;
        self.effort() > if lacks_runs { deadline.latest } else { deadline.effort }
    }

    /// What the program takes to do next to nothing, once a run has finished.
    pub fn start_up(&self) -> Option<Duration> {
        Some(self.quickest.load(Relaxed)).filter(|&it| it < u64::MAX).map(Duration::from_micros)
    }

    /// Limits that a program only passes on so many cells if it is stuck, or very slow.
    pub fn probe_limits(&self, cells: usize) -> RunLimits {
        let start_up = self.start_up().unwrap_or(2 * PROBE_TIME);
        self.settings.limits.within(3 * start_up + PROBE_TIME + PROBE_TIME_A_CELL * cells as u32)
    }

    /// How many maps one run can take.
    pub fn capacity(&self) -> usize {
        match self.program.entry() {
            _ if self.keeps_state.load(Relaxed) => 1,
            EntryPoint::Function => MOST_CALLS,
            EntryPoint::Main => self.spec.most_cases(),
        }
    }

    fn can_share_a_run(&self, maps: &[Solved]) -> bool {
        let agree = maps.iter().all(|map| self.spec.sharing(&map.case, &maps[0].case).is_none());
        maps.len() > 1 && self.capacity() > 1 && agree
    }

    /// `None` if the judge would not give this map, or it is too large to solve.
    pub fn solve(&self, case: Case) -> Option<Solved> {
        Solved::valid(self.spec, &mut Solver::new(), case)
    }

    /// `maps` as the program takes them.
    pub fn test(&self, maps: Vec<Solved>) -> Result<Test> {
        Test::new(&self.spec.problem, maps, self.program.entry())
    }

    /// Tries `maps` as one input of the judge's. A run that is cancelled does not fail.
    pub fn try_input(
        &self,
        maps: Vec<Solved>,
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Option<Failure>> {
        Ok(match self.outcome(maps, limits, cancel)? {
            Outcome::Failed(failure) => Some(*failure),
            Outcome::Passed | Outcome::Unjudged => None,
        })
    }

    /// As [`try_input`](Self::try_input), but tells a pass from a run that shows nothing.
    pub fn outcome(
        &self,
        maps: Vec<Solved>,
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Outcome> {
        let (test, run, fault) = self.observe(maps, limits, cancel)?;
        let is_cut_short = self.is_cut_short(&run, limits);
        Ok(match fault {
            None if run.ending == Ending::Finished => Outcome::Passed,
            None => Outcome::Unjudged,
            Some(it) => {
                Outcome::Failed(Failure { is_cut_short, ..Failure::new(test, it, run) }.into())
            }
        })
    }

    /// As [`try_input`](Self::try_input), but gives the run that passes too.
    pub fn observe(
        &self,
        maps: Vec<Solved>,
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<(Test, Run, Option<Fault>)> {
        let (test, run, checked) = self.run(maps, limits, cancel)?;
        if !matches!(run.ending, Ending::Cancelled | Ending::Excused) {
            self.maps.fetch_add(test.maps.len(), Relaxed);
            // What goes wrong with one case of several may be another's doing.
            if test.maps.len() == 1 || checked.fault.is_none() {
                self.evidence.record(&test, &checked, self.is_cut_short(&run, limits));
            }
        }
        Ok((test, run, checked.fault))
    }

    /// As [`observe`](Self::observe), of one map under short limits.
    pub fn probe(&self, map: Solved) -> Result<(Test, Run, Option<Fault>)> {
        let limits = self.probe_limits(map.area());
        self.observe(vec![map], limits, &|| false)
    }

    /// Looks for a map that fails alone, in one run if it can. What goes wrong in a batch counts
    /// only if it does so alone too.
    ///
    /// `done` is told the index of each map that does not fail and whether it passed, and says
    /// whether to start another run.
    pub fn try_each(
        &self,
        maps: Vec<Solved>,
        limits: RunLimits,
        cancel: Cancel<'_>,
        mut done: impl FnMut(usize, bool) -> bool,
    ) -> Result<Option<(usize, Failure)>> {
        let (mut next, mut suspect) = (0, None);
        if self.can_share_a_run(&maps) {
            let limits = limits.within(self.batch_limits(&maps).cutoff());
            let (test, run, fault) = self.observe(maps.clone(), limits, cancel)?;
            if run.ending == Ending::Cancelled {
                return Ok(None);
            }
            // Only a function's answers are written at once, so that a crash shows its map.
            let is_placed = |fault: &&Fault| {
                self.program.entry() == EntryPoint::Function || fault.is_of_one_case()
            };
            suspect = fault.as_ref().filter(is_placed).map(|fault| fault.case);
            let is_clear = fault.is_none() && run.ending != Ending::Excused;
            next = suspect.unwrap_or(if is_clear { maps.len() } else { 0 });
            (0..next).for_each(|index| _ = done(index, true));
            suspect =
                suspect.filter(|_| run.ending != Ending::TimedOut && !test.is_divided_by_guess);
        }
        for (index, map) in maps.into_iter().enumerate().skip(next) {
            let has_passed = match self.outcome(vec![map], limits, cancel)? {
                Outcome::Failed(failure) => return Ok(Some((index, *failure))),
                _ if cancel() => break,
                outcome => matches!(outcome, Outcome::Passed),
            };
            self.keeps_state.fetch_or(has_passed && suspect == Some(index), Relaxed);
            if !done(index, has_passed) {
                break;
            }
        }
        Ok(None)
    }

    /// Adds what the program makes of each map, right or wrong, to the evidence. It stops early
    /// at the deadline, and says whether it got through.
    pub fn survey(
        &self,
        cases: impl IntoIterator<Item = Case>,
        deadline: Deadline,
    ) -> Result<bool> {
        let cases = cases.into_iter().take_while(|_| !(self.settings.cancel)());
        let maps = Vec::from_iter(cases.filter_map(|case| self.solve(case)));
        let share = maps.len().div_ceil(self.pool.count());
        let batches = maps.chunks(self.capacity().min(share).max(1));
        let late = self.pool.first(batches, |maps, _| {
            if self.can_share_a_run(maps)
                && !self.is_past(deadline)
                && self.observe_together(maps)?
            {
                return Ok(None);
            }
            for map in maps {
                if self.is_past(deadline) {
                    return Ok(Some(()));
                }
                self.probe(map.clone())?;
            }
            Ok(None)
        })?;
        Ok(late.is_none())
    }

    /// Says no if the answers depend on the order of the maps, and so are not what each gets alone.
    fn observe_together(&self, maps: &[Solved]) -> Result<bool> {
        let limits = self.batch_limits(maps);
        let (test, run, checked) = self.run(maps.to_vec(), limits, &|| false)?;
        if run.ending == Ending::Excused {
            return Ok(false);
        }
        let is_plain =
            |case: &CheckedCase| matches!(case.claim, Claim::Number(_) | Claim::Yes | Claim::No);
        let mut is_sound = checked.fault.is_none();
        if !is_sound && !test.is_divided_by_guess && checked.cases.iter().all(is_plain) {
            let (_, _, again) =
                self.run(maps.iter().rev().cloned().collect(), limits, &|| false)?;
            is_sound = again.cases.iter().rev().eq(&checked.cases);
        }
        if is_sound {
            self.maps.fetch_add(maps.len(), Relaxed);
            self.evidence.record(&test, &checked, false);
        }
        Ok(is_sound)
    }

    fn batch_limits(&self, maps: &[Solved]) -> RunLimits {
        let probe = self.probe_limits(cells(maps));
        self.settings.limits.within(2 * probe.time)
    }

    fn is_cut_short(&self, run: &Run, limits: RunLimits) -> bool {
        run.ending == Ending::TimedOut && limits.cutoff() < self.settings.limits.cutoff()
    }

    fn run(
        &self,
        maps: Vec<Solved>,
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<(Test, Run, Checked)> {
        self.runs.fetch_add(1, Relaxed);
        let mut test = self.test(maps)?;
        let (real, is_stopped) = (self.settings.limits, self.settings.cancel);
        let cancel = &|| cancel() || is_stopped();
        if let Some(right) = self.settings.right
            && !right.answer(&mut test, cancel)?
        {
            unless_cancelled(is_stopped)?;
            let ending = if cancel() { Ending::Cancelled } else { Ending::Excused };
            let (output, errors, time, memory) = Default::default();
            let checked = Checked { cases: Vec::new(), fault: None };
            return Ok((test, Run { ending, output, errors, time, memory }, checked));
        }
        let ask = |limits| test.check(self.program, limits, real, cancel);
        let (mut run, mut checked) = ask(limits)?;
        // Only the real limits tell whether a run that is late is too close.
        if limits != real && checked.fault.is_none() && run.is_too_close(real) {
            (run, checked) = ask(real)?;
        }
        unless_cancelled(is_stopped)?;
        let own = MAP_EFFORT * test.maps.len() as u32 + CELL_EFFORT * test.cells() as u32;
        self.spent.fetch_add((run.time + own).as_micros() as u64, Relaxed);
        if run.ending == Ending::Finished {
            self.quickest.fetch_min(run.time.as_micros() as u64, Relaxed);
            if checked.fault.is_none() {
                lock(&self.peak).add(&test, &run);
            }
        }
        Ok((test, run, checked))
    }
}

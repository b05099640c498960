//! A best-first search over versions of a source, and the proof of one that passes every check.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use gridescape::message;
use gridescape_source::Hints;

use super::checks::{Check, Outcome, PASS};
use super::frontier::{Branch, Frontier};
use super::leads::Leads;
use super::patch::Patch;
use super::plan::{self, Batch};
use super::screen::{Balance, Candidate, Screen, Screened};
use super::version::Version;
use crate::checker::Verdict;
use crate::find;
use crate::locking::lock;
use crate::program::{Cancel, Program};
use crate::settings::{Phase, Settings};
use crate::test::Test;
use crate::tester::{Failure, Tester};
use crate::workshop::Workshop;

/// Of one batch, so many edits that help are built upon.
const MOST_CHILDREN: usize = 3;
/// What the least input may take, so that the program's overhead shows.
const MOST_OVERHEAD: u64 = 3_000_000;

pub struct Search<'a> {
    tester: &'a Tester<'a>,
    workshop: &'a dyn Workshop,
    hints: Hints,
    crash_line: Option<usize>,
    is_exhaustion: bool,
    deadline: Duration,
    checks: Vec<Check>,
    overhead: u64,
    /// The inputs on which some version has really failed. The first is the counterexample.
    failures: Vec<Test>,
    /// The outcomes of the user's own source.
    original: Vec<Outcome>,
    frontier: Mutex<Frontier>,
}

impl<'a> Search<'a> {
    pub fn new(
        tester: &'a Tester<'a>,
        workshop: &'a dyn Workshop,
        failure: &Failure,
        crash_line: Option<usize>,
    ) -> Self {
        let (checks, overhead, original, frontier) = Default::default();
        Self {
            tester,
            workshop,
            hints: plan::hints(tester.spec),
            crash_line,
            is_exhaustion: failure.fault.verdict.is_exhaustion(),
            deadline: (tester.settings.clock)().saturating_add(tester.settings.repair_budget),
            checks,
            overhead,
            failures: vec![failure.test.clone()],
            original,
            frontier,
        }
    }

    /// Whether the budget has ended, or the user has.
    pub fn is_over(&self) -> bool {
        (self.tester.settings.cancel)() || (self.tester.settings.clock)() > self.deadline
    }

    pub fn tried(&self) -> usize {
        lock(&self.frontier).tried
    }

    /// The repair, if there is one. The end of the budget may show as an error.
    pub fn run(&mut self) -> Result<Option<Patch>> {
        self.show_progress(0);
        self.begin()?;
        loop {
            let cure = lock(&self.frontier).take_cure();
            if let Some(cure) = cure {
                match self.prove(cure.clone()) {
                    Ok(None) => {}
                    Ok(patch) => return Ok(patch),
                    Err(error) => {
                        // If it was interrupted, it is still the best help.
                        lock(&self.frontier).cures.push(cure);
                        return Err(error);
                    }
                }
            } else if !self.explore()? {
                return Ok(None);
            }
            // A cure that was found in time is still proved, but no second one.
            if self.is_over() && (self.failures.len() > 1 || lock(&self.frontier).cures.is_empty())
            {
                return Ok(None);
            }
        }
    }

    fn show_progress(&self, edits: usize) {
        let Settings { clock, repair_budget, progress, .. } = *self.tester.settings;
        let left = self.deadline.saturating_sub(clock()).div_duration_f64(repair_budget);
        progress(Phase::Repairing { edits, done: 1.0 - left });
    }

    fn screen<'s>(&'s self, cancel: Cancel<'s>) -> Screen<'s> {
        Screen {
            workshop: self.workshop,
            checks: &self.checks,
            overhead: self.overhead,
            may_be_slow: !self.is_exhaustion,
            cancel,
        }
    }

    /// Gathers the checks, and makes the user's source the first branch.
    fn begin(&mut self) -> Result<()> {
        let Some(mut version) = Version::new(self.workshop, Vec::new()) else { return Ok(()) };
        let mut checks = Vec::from_iter(Check::new(self.tester, self.failures[0].clone()));
        checks.extend(Check::gather(self.tester, &|| self.is_over())?);

        let cancel = &|| self.is_over();
        let screen = Screen { checks: &checks, ..self.screen(cancel) };
        let Some(bench) = screen.open(&version.source)? else { return Ok(()) };
        let least = checks.iter().min_by_key(|it| it.steps).map(|it| it.task(0, MOST_OVERHEAD));
        let steps = bench.run(least.as_slice(), cancel)?.first().map_or(0, |it| it.steps);
        let overhead = if steps > MOST_OVERHEAD { 0 } else { 2 * steps };
        let outcomes = Screen { overhead, ..screen }.assess(&*bench, 0)?;
        drop(bench);

        // A search that is slow by design may be right all the same.
        let is_fair = |(check, outcome): &(Check, Outcome)| {
            !outcome.is_stuck || self.is_exhaustion || check.is_tiny()
        };
        let fair: (Vec<_>, Vec<_>) = checks.into_iter().zip(outcomes).filter(is_fair).unzip();
        ((self.checks, self.original), self.overhead) = (fair, overhead);
        version.outcomes.clone_from(&self.original);
        lock(&self.frontier).add(version, 0.0);
        Ok(())
    }

    /// Screens batches until one has a cure. Says whether there was any batch left.
    fn explore(&self) -> Result<bool> {
        if lock(&self.frontier).next_branch().is_none() {
            return Ok(false);
        }
        let jobs =
            std::iter::from_fn(|| lock(&self.frontier).next_job().filter(|_| !self.is_over()));
        self.tester.pool.first(jobs, |(at, version, batch), cancel| {
            let is_beaten = || {
                let Frontier { branches, cures, .. } = &*lock(&self.frontier);
                // An earlier batch of the same version may yet have a plainer cure.
                branches[at].is_closed
                    || cures.iter().any(|it| it.steps.len() != version.steps.len() + 1)
            };
            let cancel = &|| cancel() || self.is_over() || is_beaten();
            let result = match &batch {
                Some(batch) => self.try_batch(at, &version, batch, cancel),
                None => self.list_batches(at, &version, &|| self.is_over()),
            };
            let is_cancelled = result.is_err() && cancel();
            let mut frontier = lock(&self.frontier);
            if is_cancelled {
                batch.into_iter().for_each(|it| frontier.give_back(at, it));
                return Ok(None);
            }
            self.show_progress(frontier.tried);
            result.map(|()| (!frontier.cures.is_empty()).then_some(()))
        })?;
        Ok(true)
    }

    /// `None` if it does not compile.
    fn assess(&self, version: &Version, cancel: Cancel<'_>) -> Result<Option<Vec<Outcome>>> {
        let (screen, mut outcomes) = (self.screen(cancel), version.outcomes.clone());
        if outcomes.len() < self.checks.len() {
            let Some(bench) = screen.open(&version.source)? else { return Ok(None) };
            outcomes.extend(screen.assess(&*bench, outcomes.len())?);
        }
        Ok(Some(outcomes))
    }

    fn list_batches(&self, at: usize, version: &Version, cancel: Cancel<'_>) -> Result<()> {
        let Some(outcomes) = self.assess(version, cancel)? else { return Ok(()) };
        let crash_line = self.crash_line.filter(|_| version.steps.is_empty());
        let batches = plan::batches(&version.source, &self.hints, &outcomes, crash_line);
        let branch = &mut lock(&self.frontier).branches[at];
        (branch.version, branch.batches) =
            (Arc::new(Version { outcomes, ..version.clone() }), Some(batches));
        Ok(())
    }

    fn try_batch(
        &self,
        at: usize,
        version: &Version,
        batch: &Batch,
        cancel: Cancel<'_>,
    ) -> Result<()> {
        let (mut before, source) = (version.outcomes.clone(), &*version.source);
        let Screened { finalists, left } =
            self.screen(cancel).run(source, &mut before, &batch.edits)?;
        let deficit: u32 = before.iter().map(|it| u32::from(PASS - it.score)).sum();
        let steps = |outcomes: &[Outcome]| outcomes.iter().map(|it| it.steps).sum::<u64>();

        let (mut frontier, mut children) = (lock(&self.frontier), 0);
        frontier.tried += batch.edits.len() - left.len();
        if !left.is_empty() {
            frontier.give_back(at, Batch { edits: left, work: 0.0 });
        }
        for candidate in finalists {
            let Balance { gain, loss } = candidate.balance(&before);
            let Candidate { edit, outcomes, .. } = candidate;
            let Some(mut child) = version.with(self.workshop, edit) else { continue };
            child.outcomes = outcomes.into_values().collect();
            let share = f64::from(gain - loss) / f64::from(deficit.max(1));
            let harm = f64::from(loss) / f64::from(gain.max(1));
            let cost = f64::from(edit.cost) / 10.0;
            if let [step] = &child.steps[..] {
                let line = step.lines(self.workshop.original())[0];
                let known = frontier.suspects.entry(line).or_default();
                *known = known.max(share * (1.0 - harm) - cost / 10.0);
            }
            if child.failures() == 0 {
                let saves_steps = 20 * steps(&child.outcomes) < 19 * steps(&before);
                let lines = edit.statement_lines(source);
                let may_matter = gain > 0
                    || edit.is_of_scale()
                    || self.is_exhaustion && saves_steps
                    || self.crash_line.is_some_and(|it| lines.contains(&it));
                frontier.cures.extend(may_matter.then_some(child));
            } else if children < MOST_CHILDREN {
                // The mending of a real slip gains much and seldom harms, and the slip is a common one.
                let doubt = 1.5 * (1.0 - share) + 5.0 * harm + cost + children as f64 / 2.0;
                let doubt = frontier.branches[at].doubt + doubt;
                children += usize::from(frontier.add(child, doubt));
            }
        }
        Ok(())
    }

    /// Hunts `cure`. If that finds a failure, the search goes on from there.
    fn prove(&mut self, cure: Version) -> Result<Option<Patch>> {
        let cure = self.without_needless_steps(cure)?;
        let Some(program) = self.workshop.build(&cure.source.text)? else { return Ok(None) };
        let has_mended = cure
            .outcomes
            .iter()
            .zip(&self.original)
            .any(|(now, was)| now.passes() && !was.passes());
        let is_cure = |it: &&Branch| it.version.failures() == 0;
        let doubt = 0.5 * lock(&self.frontier).branches.iter().filter(is_cure).count() as f64;
        if !self.passes_failures(&*program)? {
            lock(&self.frontier).push(cure, if has_mended { 1.0 + doubt } else { f64::INFINITY });
            return Ok(None);
        }

        let usual = self.tester.settings;
        let seed = usual.seed.wrapping_add(1000 + self.failures.len() as u64);
        let progress = &|phase| {
            if let Phase::Searching { maps, done } = phase {
                (usual.progress)(Phase::Proving { maps, done });
            }
        };
        let settings = Settings { seed, budget: None, progress, ..*usual };
        let tester = Tester::new(self.tester.spec, &*program, &settings)?;
        if let Some(Failure { test, fault, .. }) = find::find(&tester)?.failure {
            self.is_exhaustion |= fault.verdict.is_exhaustion();
            self.checks.extend(Check::new(self.tester, test.clone()));
            self.failures.push(test);
        } else if lock(&tester.peak).close_call(usual.limits).is_none() {
            let headline = message!(
                "repair-found",
                "With this repair it passes a whole hunt, of {maps} maps with seed {seed}:",
                maps = tester.maps(),
                seed
            );
            return Ok(Some(Patch::new(self.workshop, &cure, headline)));
        }
        lock(&self.frontier).push(cure, doubt);
        Ok(None)
    }

    /// A first edit may only have made up for the slip that a later one mends.
    fn without_needless_steps(&self, mut cure: Version) -> Result<Version> {
        // An edit for a large input shows on no check.
        let is_seen = self
            .failures
            .iter()
            .all(|test| self.checks.iter().any(|it| it.test.inputs == test.inputs));
        for at in (0..cure.steps.len() - 1).rev().filter(|_| is_seen) {
            let mut steps = cure.steps.clone();
            steps.remove(at);
            let Some(fewer) = Version::new(self.workshop, steps) else { continue };
            let outcomes = self.assess(&fewer, self.tester.settings.cancel)?;
            if let Some(outcomes) = outcomes.filter(|it| it.iter().all(|it| it.passes())) {
                cure = Version { outcomes, ..fewer };
            }
        }
        Ok(cure)
    }

    fn passes_failures(&self, program: &dyn Program) -> Result<bool> {
        let Settings { limits, cancel, .. } = *self.tester.settings;
        for test in self.failures.iter().rev() {
            if test.run(program, limits, cancel)?.verdict != Verdict::Passed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What is known short of a repair.
    pub fn into_leads(self) -> Leads {
        Leads { frontier: std::mem::take(&mut lock(&self.frontier)), original: self.original }
    }
}

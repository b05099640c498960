//! Running a batch of edits on the checks, and dropping each as soon as it shows no promise.

use std::collections::BTreeMap;

use anyhow::Result;
use gridescape_source::{Edit, Source, Weave};

use super::checks::{Check, Outcome, PASS};
use crate::evidence::spread;
use crate::program::Cancel;
use crate::workshop::{Bench, Workshop};

/// An edit must gain on one of so many failing checks, which together take no more than so many steps.
const SCREENS: usize = 5;
const SCREEN_STEPS: u64 = 30_000;
/// The best of those that do are run on so many more, and the best of those on all.
const SAMPLE: usize = 20;
const SEMIFINALISTS: usize = 24;
const FINALISTS: usize = 4;
/// So many edits are sifted together. The later ones of a build wait, as they may not be needed.
const HEAT: usize = 200;
/// The unedited version may take so many times what a sound search does.
const PATIENCE: u64 = 4;
/// A compiler that blames no edit is tried on fewer, down to so many.
const FEWEST_TO_SPLIT: usize = 20;

pub struct Screen<'a> {
    pub workshop: &'a dyn Workshop,
    pub checks: &'a [Check],
    /// The statements that the program takes on any input, as to clear its arrays.
    pub overhead: u64,
    /// Whether a version that only runs out of steps on larger maps is worth a hunt.
    pub may_be_slow: bool,
    pub cancel: Cancel<'a>,
}

/// An edit, and its outcome on each check that it has been run on.
pub struct Candidate<'a> {
    pub edit: &'a Edit,
    choice: usize,
    pub outcomes: BTreeMap<usize, Outcome>,
}

/// The points that an edit wins on some checks, and loses on others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Balance {
    pub gain: u32,
    pub loss: u32,
}

/// What came of a batch.
#[derive(Default)]
pub struct Screened<'a> {
    /// Those that did best, each run on every check.
    pub finalists: Vec<Candidate<'a>>,
    /// Those that were not run, since another passes every check.
    pub left: Vec<Edit>,
}

impl Candidate<'_> {
    pub fn balance(&self, before: &[Outcome]) -> Balance {
        let mut balance = Balance::default();
        for (&at, outcome) in &self.outcomes {
            balance.gain += u32::from(outcome.score.saturating_sub(before[at].score));
            balance.loss += u32::from(before[at].score.saturating_sub(outcome.score));
        }
        balance
    }

    fn is_cure(&self) -> bool {
        self.outcomes.values().all(Outcome::passes)
    }
}

impl Screen<'_> {
    /// A bench whose choice 0 is `source` as it is. `None` if that does not compile.
    pub fn open(&self, source: &Source) -> Result<Option<Box<dyn Bench + '_>>> {
        Ok(self.workshop.bench(vec![Weave::new(source).finish().text])?.ok())
    }

    /// Choice 0's outcome on each check from `first` on.
    pub fn assess(&self, bench: &dyn Bench, first: usize) -> Result<Vec<Outcome>> {
        let checks = &self.checks[first..];
        let tasks =
            Vec::from_iter(checks.iter().map(|it| it.task(0, self.overhead + PATIENCE * it.steps)));
        let recordings = bench.run(&tasks, self.cancel)?.into_iter().zip(&tasks);
        Ok(checks.iter().zip(recordings).map(|(check, (it, task))| check.judge(task, it)).collect())
    }

    /// `before` holds the outcomes of `source`, and gets those that it lacks.
    pub fn run<'e>(
        &self,
        source: &Source,
        before: &mut Vec<Outcome>,
        edits: &'e [Edit],
    ) -> Result<Screened<'e>> {
        let candidate = |(edit, choice)| Candidate { edit, choice, outcomes: BTreeMap::new() };
        let mut candidates = Vec::from_iter(edits.iter().zip(1..).map(candidate));
        let mut screened = Screened::default();
        let Some(bench) = self.build(source, &mut candidates)? else {
            let halves = edits.chunks(edits.len().div_ceil(2));
            for half in halves.filter(|_| edits.len() >= FEWEST_TO_SPLIT) {
                let Screened { finalists, left } = self.run(source, before, half)?;
                screened.finalists.extend(finalists);
                screened.left.extend(left);
            }
            return Ok(screened);
        };
        if candidates.iter().all(|it| it.choice > 0) {
            before.extend(self.assess(&*bench, before.len())?);
        }
        let has_failure = !before.iter().all(Outcome::passes);
        while !(candidates.is_empty()
            || has_failure && screened.finalists.iter().any(Candidate::is_cure))
        {
            let heat = Vec::from_iter(candidates.drain(..HEAT.min(candidates.len())));
            screened.finalists.extend(self.sift(&*bench, source, before, heat)?);
        }
        screened.left.extend(candidates.iter().map(|it| it.edit.clone()));
        rank(&mut screened.finalists, before);
        Ok(screened)
    }

    /// Runs `candidates` on ever more checks, and keeps ever fewer.
    fn sift<'e>(
        &self,
        bench: &dyn Bench,
        source: &Source,
        before: &[Outcome],
        mut candidates: Vec<Candidate<'e>>,
    ) -> Result<Vec<Candidate<'e>>> {
        let mut order = Vec::from_iter(0..before.len());
        order.sort_by_key(|&at| self.checks[at].steps.max(before[at].steps));
        let (passing, failing): (Vec<_>, Vec<_>) =
            order.iter().partition(|&&at| before[at].passes());
        let (screens, steps) = screens(&failing, before);

        // Most edits break any map that has an answer. Dear screens are worth a longer filter.
        let has_answer = |&at: &usize| !self.checks[at].test.maps[0].is_failure;
        let telling = Vec::from_iter(passing.iter().copied().filter(has_answer));
        let is_dear = steps > SCREEN_STEPS + self.overhead || failing.is_empty();
        // Where few pass, they may owe it to the slip.
        let one = telling.get(telling.len() / 4).filter(|_| telling.len() >= SCREENS);
        let several = spread(&passing, SAMPLE / 2).filter(|_| is_dear);
        for checks in [Vec::from_iter(one.copied()), several.copied().collect()] {
            self.try_on(bench, source, before, &mut candidates, &checks)?;
            candidates.retain(|it| it.balance(before).loss == 0);
        }

        let sample =
            [&failing, &passing].into_iter().flat_map(|it| spread(it, SAMPLE / 2).copied());
        let sample =
            sample.filter(|&at| before[at].steps <= SCREEN_STEPS + self.overhead).collect();
        for (checks, most) in [(screens, SEMIFINALISTS), (sample, FINALISTS), (order, FINALISTS)] {
            self.try_on(bench, source, before, &mut candidates, &checks)?;
            candidates.retain(|it| {
                let Balance { gain, loss } = it.balance(before);
                gain > loss || failing.is_empty() && loss == 0
            });
            rank(&mut candidates, before);
            candidates.truncate(if checks.is_empty() { HEAT } else { most });
        }
        for Candidate { outcomes, .. } in candidates.iter_mut().filter(|_| self.may_be_slow) {
            if outcomes
                .iter()
                .all(|(&at, it)| it.passes() || it.is_stuck && !self.checks[at].is_tiny())
            {
                outcomes.values_mut().for_each(|it| it.score = PASS);
            }
        }
        Ok(candidates)
    }

    /// Drops the candidates that do not compile. `None` if it cannot be told which they are.
    fn build(
        &self,
        source: &Source,
        candidates: &mut Vec<Candidate<'_>>,
    ) -> Result<Option<Box<dyn Bench + '_>>> {
        let edited = |it: &Candidate<'_>| Source::parse(&it.edit.apply(source), source.dialect);
        if source.dialect.is_script() {
            let woven = |it: &Source| Weave::new(it).finish().text;
            let scripts =
                candidates.iter().map(|it| edited(it).as_ref().map(woven).unwrap_or_default());
            let scripts = [woven(source)].into_iter().chain(scripts).collect();
            return Ok(self.workshop.bench(scripts)?.ok());
        }
        if let [alone] = &mut candidates[..]
            && !alone.edit.is_switchable(source)
        {
            alone.choice = 0;
            return edited(alone).map_or(Ok(None), |it| self.open(&it));
        }
        loop {
            let mut weave = Weave::new(source);
            candidates.iter().for_each(|it| it.edit.offer(source, &mut weave, it.choice));
            let woven = weave.finish();
            let refused = match self.workshop.bench(vec![woven.text.clone()])? {
                Ok(bench) => return Ok(Some(bench)),
                Err(lines) => woven.blame(&lines),
            };
            if refused.is_empty() || (self.cancel)() {
                return Ok(None);
            }
            candidates.retain(|it| !refused.contains(&it.choice));
        }
    }

    fn try_on(
        &self,
        bench: &dyn Bench,
        source: &Source,
        before: &[Outcome],
        candidates: &mut [Candidate<'_>],
        checks: &[usize],
    ) -> Result<()> {
        let (mut tasks, mut places) = (Vec::new(), Vec::new());
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let lines = candidate.edit.statement_lines(source);
            for &at in checks {
                let (check, was) = (&self.checks[at], &before[at]);
                if !was.lines.is_empty()
                    && !lines.is_empty()
                    && !lines.iter().any(|it| was.lines.contains(it))
                    && candidate.choice > 0
                {
                    candidate.outcomes.insert(at, was.clone());
                } else if !candidate.outcomes.contains_key(&at) {
                    let usual = if was.is_stuck { 0 } else { 2 * was.steps };
                    tasks
                        .push(check.task(candidate.choice, check.steps + usual.max(self.overhead)));
                    places.push((index, at));
                }
            }
        }
        for ((recording, task), (index, at)) in
            bench.run(&tasks, self.cancel)?.into_iter().zip(&tasks).zip(places)
        {
            candidates[index].outcomes.insert(at, self.checks[at].judge(task, recording));
        }
        Ok(())
    }
}

/// A few of `failing`, which is in order of size, and the steps that they take.
fn screens(failing: &[usize], before: &[Outcome]) -> (Vec<usize>, u64) {
    let (mut screens, mut steps) = (Vec::<usize>::new(), 0);
    // The first check is the counterexample.
    let counterexample = failing.iter().filter(|&&at| at == 0);
    for &at in spread(&failing[..failing.len().div_ceil(2)], SCREENS - 1).chain(counterexample) {
        if screens.is_empty()
            || steps + before[at].steps
                <= SCREEN_STEPS.max(2 * SCREENS as u64 * before[screens[0]].steps)
                && !before[at].is_stuck
        {
            steps += before[at].steps;
            screens.push(at);
        }
    }
    screens.sort_unstable();
    screens.dedup();
    (screens, steps)
}

/// The best first. With nothing to gain, that is an edit of a size, and then the quickest.
fn rank(candidates: &mut [Candidate<'_>], before: &[Outcome]) {
    candidates.sort_by_cached_key(|it| {
        let Balance { gain, loss } = it.balance(before);
        let steps = it.outcomes.values().map(|it| it.steps).sum::<u64>();
        let steps = (gain == 0 && !it.edit.is_of_scale()).then_some(steps);
        (2 * i64::from(loss) - i64::from(gain), steps)
    });
}

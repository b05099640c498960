//! Running a program on a test, and holding it to the limits as fairly as its judge would.

use std::time::Duration;

use anyhow::Result;
use gridescape::Message;

use crate::checker::{self, Checked, Fault, Verdict};
use crate::limits::RunLimits;
use crate::program::{Cancel, Ending, Program, Run};
use crate::test::Test;

/// A run that is late under a shorter limit than this must be so twice, since a busy machine can
/// slow a program in ways that no stopwatch sees.
const TIGHT_LIMIT: Duration = Duration::from_secs(6);
/// Cases that take so many times longer together than apart are stuck, not slow.
const MOST_SLOWDOWN: u32 = 3;

/// One run on a [`Test`], judged.
#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    /// Where the limits held for each case apart, its figures are the most that one case took.
    pub run: Run,
    pub(crate) fault: Option<Fault>,
}

impl Trial {
    /// What more there is to say of a failure than the two answers, as a clause.
    pub fn detail(&self) -> Option<&Message> {
        self.fault.as_ref()?.detail.as_ref()
    }
}

impl Test {
    /// Whether the judge would take `output`.
    pub fn accepts(&self, output: &str) -> bool {
        checker::check_output(self, output).fault.is_none()
    }

    /// Runs `program` and judges it. A run that is cancelled does not fail.
    ///
    /// # Errors
    /// Those of the program's host.
    pub fn run(
        &self,
        program: &dyn Program,
        limits: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<Trial> {
        let (run, Checked { fault, .. }) = self.check(program, limits, limits, cancel)?;
        let verdict = match &fault {
            Some(fault) => fault.verdict,
            None if run.is_too_close(limits) => Verdict::TooClose,
            None => Verdict::Passed,
        };
        Ok(Trial { verdict, run, fault })
    }

    /// Runs under `limits`. Only where they are no shorter than the `real` ones is a timeout held
    /// against the program.
    pub(crate) fn check(
        &self,
        program: &dyn Program,
        limits: RunLimits,
        real: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<(Run, Checked)> {
        let mut run = program.run_expecting(&self.inputs, &self.answers, limits, cancel)?;
        let is_late = run.ending == Ending::TimedOut || run.is_too_close(limits);
        let is_bulky = matches!(run.ending, Ending::OutOfMemory | Ending::AllocationFailed);
        let is_piled_up =
            is_late && self.is_beyond_the_time_limit() && limits.cutoff() >= real.cutoff()
                || is_bulky && self.has_more_cases_than_promised();
        if is_piled_up && self.maps.len() > *self.problem.limits.cases.start() {
            return self.check_apart(program, limits, real, cancel);
        }
        if is_late && limits == real && limits.time < TIGHT_LIMIT {
            let again = program.run_expecting(&self.inputs, &self.answers, limits, cancel)?;
            if again.time < run.time || run.ending == Ending::TimedOut {
                run = again;
            }
        }
        let checked = self.judge(&run);
        Ok((run, checked))
    }

    /// Until it has its answers, any will do.
    pub(crate) fn judge(&self, run: &Run) -> Checked {
        if !self.answers.is_empty() {
            return checker::check(self, run);
        }
        let mut own = self.clone();
        if self.could_be_answered_by(&run.output) {
            own.adopt(&run.output);
            return checker::check(&own, &Run { output: own.expected() + "\n", ..run.clone() });
        }
        own.answers = vec!["?".into(); self.maps.len()];
        checker::check(&own, &Run { output: String::new(), ..run.clone() })
    }

    /// Holds each case alone to the limits, and then gives all together the time that they need.
    fn check_apart(
        &self,
        program: &dyn Program,
        limits: RunLimits,
        real: RunLimits,
        cancel: Cancel<'_>,
    ) -> Result<(Run, Checked)> {
        // A judge may want more than one case in every input.
        let smallest = self.maps.iter().min_by_key(|it| it.area());
        let company =
            smallest.into_iter().cycle().take(self.problem.limits.cases.start().saturating_sub(1));
        let (mut total, mut time, mut memory) = (Duration::ZERO, Duration::ZERO, None);
        for (case, map) in self.maps.iter().enumerate() {
            let maps = [map].into_iter().chain(company.clone()).cloned().collect();
            let alone = Self::new(&self.problem, maps, program.entry())?;
            let (run, Checked { fault, .. }) = alone.check(program, limits, real, cancel)?;
            if fault.is_some_and(|it| it.verdict.is_exhaustion()) || cancel() {
                let run = Run { output: String::new(), ..run };
                let mut checked = self.judge(&run);
                checked.fault.iter_mut().for_each(|fault| fault.case = case);
                return Ok((run, checked));
            }
            total += run.time;
            (time, memory) = (time.max(run.time), memory.max(run.memory));
        }
        let mut enough = limits.lasting(limits.cutoff() + MOST_SLOWDOWN * total);
        if self.has_more_cases_than_promised() {
            enough.memory = enough.memory.max(RunLimits::GENEROUS.memory);
        }
        let run = program.run_expecting(&self.inputs, &self.answers, enough, cancel)?;
        let checked = self.judge(&run);
        Ok((if checked.fault.is_none() { Run { time, memory, ..run } } else { run }, checked))
    }

    /// A limit is set for the judge's own tests, which do not pile up large maps.
    fn is_beyond_the_time_limit(&self) -> bool {
        let large = self.maps.iter().filter(|it| !it.is_small());
        self.has_more_cases_than_promised() || large.count() > 1
    }

    /// Whether it has several cases, or calls, where the statement gives no count of them.
    fn has_more_cases_than_promised(&self) -> bool {
        let is_uncounted = *self.problem.limits.cases.end() == usize::MAX;
        self.inputs.len() > 1 || self.maps.len() > 1 && is_uncounted
    }
}

//! Running one source on the tests, and what came of it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_hunt::{
    Ending, Program, Report, RightProgram, RunLimits, Settings, Test, Trial, Verdict,
};
use gridescape_run::{CompileError, Executable, Runner, SourceFile, hunt_settings};
use rayon::prelude::*;

use super::inputs::NamedTest;
use super::roster::{Lack, Submission};

/// After so many runs that had to be ended, the rest of a source's tests are not worth their time.
const MOST_OVERRUNS: usize = 3;

pub struct Grader<'a> {
    pub runner: &'a Runner<'a>,
    pub right: Option<&'a RightProgram<'a>>,
    pub tests: &'a [NamedTest],
    pub seed: u64,
    pub threads: usize,
    pub repair_budget: Duration,
}

pub struct Score<'a> {
    pub submission: &'a Submission,
    pub tests: usize,
    /// `None` if there was no source to build.
    outcome: Option<Result<Runs>>,
}

/// What the runs of one source came to.
pub struct Runs {
    pub verdict: Verdict,
    pub limits: RunLimits,
    /// How many tests it has, which may be one more than the others have.
    tests: usize,
    pub tried: usize,
    pub passed: usize,
    /// The most that one run took.
    pub time: Duration,
    pub memory: Option<u64>,
    pub refusals: Vec<Message>,
    pub warnings: Vec<Message>,
    /// The first test that it fails, or else the one that came closest.
    pub failed_test: Option<String>,
    /// The smallest input that fails likewise, unless the failure did not happen again.
    pub report: Option<Report>,
}

impl Score<'_> {
    pub fn has_passed(&self) -> bool {
        self.runs().is_some_and(|runs| runs.verdict == Verdict::Passed)
    }

    pub fn runs(&self) -> Option<&Runs> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// Whether the judge would not take it as it is.
    pub fn is_refused(&self) -> bool {
        self.runs().is_some_and(|runs| !runs.refusals.is_empty())
    }

    /// The refusals, and then the warnings.
    pub fn remarks(&self) -> impl Iterator<Item = &Message> {
        self.runs().into_iter().flat_map(|runs| runs.refusals.iter().chain(&runs.warnings))
    }

    /// Why it could not be run.
    pub fn error(&self) -> Option<&anyhow::Error> {
        self.submission.source.as_ref().err().or_else(|| self.outcome.as_ref()?.as_ref().err())
    }

    pub fn does_not_compile(&self) -> bool {
        self.error().is_some_and(|error| error.is::<CompileError>())
    }

    pub fn language(&self) -> Option<&'static str> {
        Some(self.submission.source.as_ref().ok()?.language.name)
    }

    pub fn mistake(&self) -> Option<&Message> {
        self.runs()?.report.as_ref()?.counterexample.as_ref()?.mistake()
    }

    /// Its name for programs, and its words.
    pub fn verdict(&self) -> (&'static str, Message) {
        if let Some(runs) = self.runs() {
            return (runs.verdict.name(), runs.verdict.into());
        }
        if self.does_not_compile() {
            return ("compile-error", message!("judge-compile-error", "Compile error"));
        }
        let words = match self.error().and_then(anyhow::Error::downcast_ref) {
            Some(Lack::Source(_)) => message!("judge-no-source", "No source"),
            Some(Lack::Language(_)) => message!("judge-no-language", "Unknown language"),
            None => message!("judge-not-run", "Not run"),
        };
        ("not-run", words)
    }
}

impl Grader<'_> {
    /// Only an interrupt is an error: whatever is wrong with a source is its own score.
    pub fn score<'a>(&self, submission: &'a Submission) -> Result<Score<'a>> {
        let outcome = submission.source.as_ref().ok().map(|source| self.run(source, submission));
        gridescape_run::check_interrupt()?;
        let tests = outcome.iter().flatten().next().map_or(self.tests.len(), |runs| runs.tests);
        Ok(Score { submission, tests, outcome })
    }

    fn run(&self, source: &SourceFile, submission: &Submission) -> Result<Runs> {
        let executable = self.runner.build(source, &submission.companions)?;
        let together = Test::together(self.tests.iter().map(|it| &it.test), &executable);
        let together = together.map(NamedTest::from);
        let tests = Vec::from_iter(self.tests.iter().chain(&together));

        let trials = self.try_tests(&tests, &executable)?;
        let runs = || trials.iter().map(|(_, trial)| &trial.run);
        let with = |verdict| trials.iter().filter(move |(_, trial)| trial.verdict == verdict);
        let failure = trials.iter().find(|(_, trial)| trial.verdict.is_failure());
        let worst = failure.or_else(|| with(Verdict::TooClose).max_by_key(|(_, it)| it.run.time));
        let workshop = executable.workshop();
        let settings = Settings {
            seed: self.seed,
            right: self.right,
            workshop: workshop.as_deref(),
            repair_budget: self.repair_budget,
            ..hunt_settings(executable.limits, self.threads)
        };
        let explain = |(named, trial): &(&NamedTest, Trial)| {
            named.test.explain(&executable, trial.clone(), &settings)
        };
        Ok(Runs {
            verdict: worst.map_or(Verdict::Passed, |(_, trial)| trial.verdict),
            limits: executable.limits,
            tests: tests.len(),
            tried: trials.len(),
            passed: with(Verdict::Passed).count(),
            time: runs().map(|run| run.time).max().unwrap_or_default(),
            memory: runs().filter_map(|run| run.memory).max(),
            failed_test: worst.map(|(named, _)| named.name.clone()),
            report: failure.map(explain).transpose()?.filter(|it| it.counterexample.is_some()),
            refusals: executable.refusals(),
            warnings: executable.warnings(),
        })
    }

    /// Each test that was run, in order, with its trial.
    fn try_tests<'a>(
        &self,
        tests: &[&'a NamedTest],
        executable: &Executable,
    ) -> Result<Vec<(&'a NamedTest, Trial)>> {
        let overruns = AtomicUsize::new(0);
        let attempt = |index: usize| {
            let trial = tests[index].test.run(executable, executable.limits, &|| false)?;
            let has_overrun = !matches!(trial.run.ending, Ending::Finished | Ending::Crashed(_));
            overruns.fetch_add(has_overrun.into(), Relaxed);
            Ok((index, trial))
        };
        let indices = (0..tests.len()).take_while(|_| overruns.load(Relaxed) < MOST_OVERRUNS);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        let mut trials =
            pool.install(|| indices.par_bridge().map(attempt).collect::<Result<Vec<_>>>())?;
        trials.sort_by_key(|&(index, _)| index);
        Ok(trials.into_iter().map(|(index, trial)| (tests[index], trial)).collect())
    }
}

//! Finds the smallest input that breaks a solution of a grid problem, and says why it does.
//!
//! ```text
//! suite ── search ── shrink ── explain ── diagnosis: trace, repair
//!            │         │         │         ├── Workshop
//!            └─────────┴─────────┴─────────┴── tester ── Program, RightProgram, checker, evidence
//! ```
//!
//! The host supplies the [`Program`] and the clock, so this runs in a browser too.

pub mod calls;
mod checker;
mod counterexample;
mod diagnosis;
mod doubts;
mod evidence;
mod explain;
mod find;
pub mod hosted;
mod levels;
mod limits;
pub mod locking;
mod mistake;
mod peak;
mod pool;
mod program;
mod repair;
mod report;
mod right;
mod search;
mod settings;
mod shrink;
mod size_class;
mod solved;
pub mod suite;
mod test;
mod tester;
pub mod trace;
mod trial;
pub mod workshop;

use std::sync::Arc;

use anyhow::Result;
pub use checker::Verdict;
pub use counterexample::Counterexample;
pub use diagnosis::Diagnosis;
pub use doubts::{Doubt, Doubts};
use find::Find;
use gridescape::message;
use gridescape_design::cases::Spec;
use gridescape_problems::Problem;
pub use limits::{Allowance, RunLimits};
use program::unless_cancelled;
pub use program::{Cancel, CrashSite, Ending, EntryPoint, MOST_OUTPUT, Program, Run};
pub use repair::Patch;
pub use report::Report;
pub use right::RightProgram;
use search::KindCount;
pub use settings::{Phase, Settings};
pub use solved::Workload;
pub use test::Test;
use tester::{Failure, Tester};
pub use trial::Trial;

/// Searches for an input on which `program` fails, shrinks it and explains it.
///
/// # Errors
/// Those of the program's host, and a `Message` if no input of the problem can be made, the
/// right program answers too few, or the hunt is cancelled.
pub fn hunt(
    problem: &Arc<Problem>,
    program: &dyn Program,
    settings: &Settings<'_>,
) -> Result<Report> {
    hunt_and_tell(problem, program, settings, &|_| {})
}

/// As [`hunt`], and tells `found` of a counterexample at once, and again when its cause has been
/// looked for, before the long search for a repair.
///
/// # Errors
/// As [`hunt`].
pub fn hunt_and_tell(
    problem: &Arc<Problem>,
    program: &dyn Program,
    settings: &Settings<'_>,
    found: &dyn Fn(&Report),
) -> Result<Report> {
    if settings.right.is_none() {
        RightProgram::check_needless(problem)?;
    }
    let spec = Spec::new(problem);
    let tester = Tester::new(&spec, program, settings)?;
    let Find { failure, kinds, caveats } = find::find(&tester)?;
    let mut report = Report::new(&tester, kinds).with_caveats(caveats);
    if let Some(failure) = failure {
        report.counterexample = Some(Counterexample::new(failure.clone()));
        found(&report);
        report = explained(&tester, &failure, report.kinds, found)?;
    }
    if let Some(right) = settings.right.filter(|_| !(settings.cancel)()) {
        report.doubts = right.doubts(settings)?;
    }
    Ok(report)
}

impl Test {
    /// Shrinks and explains what went wrong in `trial`.
    ///
    /// # Errors
    /// As [`hunt`](crate::hunt).
    pub fn explain(
        &self,
        program: &dyn Program,
        trial: Trial,
        settings: &Settings<'_>,
    ) -> Result<Report> {
        let spec = Spec::new(&self.problem);
        let tester = Tester::new(&spec, program, settings)?;
        let Some(fault) = trial.fault else { return Ok(Report::new(&tester, Vec::new())) };
        let mut recipes = suite::first_round(&spec, settings.seed);
        recipes.extend(suite::large(&spec, settings.seed).take(1).flatten().flatten());
        let recipes =
            vec![recipes.into_iter().find(|it| it.family == self.kind()); self.maps.len()];
        let failure = Failure { recipes, ..Failure::new(self.clone(), fault, trial.run) };
        match find::reduce(&tester, failure)? {
            Some(failure) => explained(&tester, &failure, Vec::new(), &|_| {}),
            None => Ok(Report::new(&tester, Vec::new())),
        }
    }
}

fn explained(
    tester: &Tester<'_>,
    failure: &Failure,
    kinds: Vec<KindCount>,
    tell: &dyn Fn(&Report),
) -> Result<Report> {
    let mut found = Counterexample::new(failure.clone());

    if let fewest @ 2.. = tester.spec.fewest_cases() {
        found.explanation.pattern.push(message!(
            "range-unshrunk",
            "The input is not shrunk or explained, since each must have {fewest} cases. It would be if `cases` began at 1.",
            fewest
        ));
    } else {
        found.explanation = explain::explain(tester, failure)?;
        unless_cancelled(tester.settings.cancel)?;
        found.diagnosis = Diagnosis::trace(tester, failure, found.explanation.line)?;
        let mut so_far = Report::new(tester, Vec::new());
        so_far.counterexample = Some(found);
        tell(&so_far);
        found = so_far.counterexample.expect("it was just put there");
        found.diagnosis.seek_repair(tester, failure, found.explanation.line)?;
        if found.diagnosis.repair.is_some() {
            found.explanation.drop_hints();
        }
    }
    let mut report = Report::new(tester, kinds);
    report.counterexample = Some(found);
    Ok(report)
}

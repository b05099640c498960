//! Finds the smallest input that breaks a solution of a grid problem, and says why it does.
//!
//! ```text
//! suite ── search ── shrink ── explain ── report
//!            └─────────┴─────────┴── tester ── Program, checker, evidence
//! ```
//!
//! The host supplies the [`Program`] and the clock, so this runs in a browser too.

pub mod calls;
mod checker;
mod counterexample;
mod evidence;
mod explain;
pub mod hosted;
mod levels;
mod limits;
pub mod locking;
mod mistake;
mod peak;
mod pool;
mod program;
mod report;
mod search;
mod settings;
mod shrink;
mod size_class;
mod solved;
pub mod suite;
mod test;
mod tester;
mod trial;

use std::sync::Arc;

use anyhow::Result;
pub use checker::Verdict;
pub use counterexample::Counterexample;
use gridescape::{Message, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Problem;
pub use limits::{Allowance, RunLimits};
use program::unless_cancelled;
pub use program::{Cancel, CrashSite, Ending, EntryPoint, MOST_OUTPUT, Program, Run};
pub use report::Report;
use search::{KindCount, Patience};
pub use settings::{Phase, Settings};
use suite::Coverage;
pub use test::Test;
use tester::{Failure, Tester};
pub use trial::Trial;

/// Searches for an input on which `program` fails, shrinks it and explains it.
///
/// # Errors
/// Those of the program's host, and a [`Message`] if no input of the problem can be made or
/// the hunt is cancelled.
pub fn hunt(
    problem: &Arc<Problem>,
    program: &dyn Program,
    settings: &Settings<'_>,
) -> Result<Report> {
    let spec = Spec::new(problem);
    let tester = Tester::new(&spec, program, settings)?;
    let mut start = (settings.clock)();
    let is_late =
        || settings.budget.is_some_and(|it| (settings.clock)().saturating_sub(start) >= it);
    let coverage = Coverage::of(&spec, settings.cancel, &is_late)?;
    // Only shrinking can tell a hang from a slow run under a short limit.
    let mut patience = if spec.fewest_cases() == 1 { Patience::Short } else { Patience::Full };
    loop {
        let (find, kinds) = search::search(&tester, &coverage, patience, start)?;
        let Some(find) = find else {
            let caveats = coverage.caveats.into_iter().chain(unmade(&kinds)).collect();
            return Ok(Report::new(&tester, kinds, None).with_caveats(caveats));
        };
        match pursue(&tester, find)? {
            Some(counterexample) => return Ok(Report::new(&tester, kinds, Some(counterexample))),
            None => (patience, start) = (Patience::Full, (settings.clock)()),
        }
    }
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
        let Some(fault) = trial.fault else { return Ok(Report::new(&tester, Vec::new(), None)) };
        let mut recipes = suite::first_round(&spec, settings.seed);
        recipes.extend(suite::large(&spec, settings.seed).take(1).flatten().flatten());
        let recipes =
            vec![recipes.into_iter().find(|it| it.family == self.kind()); self.maps.len()];
        let failure =
            Failure { test: self.clone(), fault, run: trial.run, is_cut_short: false, recipes };
        let counterexample = pursue(&tester, failure)?;
        Ok(Report::new(&tester, Vec::new(), counterexample))
    }
}

/// A sentence on the kinds that the problem's rules call for, but of which no map could be made.
fn unmade(kinds: &[KindCount]) -> Option<Message> {
    let unmade = kinds.iter().filter(|it| it.maps == 0 && it.untried == 0);
    let names = Vec::from_iter(unmade.map(|it| it.name));
    (!names.is_empty()).then(|| {
        let kinds = Message::series(names);
        message!("range-unmade", "No map of these kinds could be made: {kinds}.", kinds)
    })
}

/// `None` if the program was only slower than a short limit, and keeps the real one.
fn pursue(tester: &Tester<'_>, find: Failure) -> Result<Option<Counterexample>> {
    if let fewest @ 2.. = tester.spec.fewest_cases() {
        let pattern = vec![message!(
            "range-unshrunk",
            "The input is not shrunk or explained, since each must have {fewest} cases. It would be if `cases` began at 1.",
            fewest
        )];
        let explanation = explain::Explanation { pattern, ..Default::default() };
        return Ok(Some(Counterexample::new(find, explanation)));
    }
    let before = tester.evidence.len();
    let Some(find) = shrink::shrink(tester, find)? else { return Ok(None) };
    let explanation = explain::explain(tester, &find, before..tester.evidence.len())?;
    unless_cancelled(tester.settings.cancel)?;
    Ok(Some(Counterexample::new(find, explanation)))
}

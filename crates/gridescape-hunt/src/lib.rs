//! Finds the smallest input that breaks a solution of a grid problem, and says why it does.
//!
//! ```text
//! suite ── search ── shrink ── explain ── report
//!            └─────────┴─────────┴── tester ── Program, RightProgram, checker, evidence
//! ```
//!
//! The host supplies the [`Program`] and the clock, so this runs in a browser too.

pub mod calls;
mod checker;
mod counterexample;
mod doubts;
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
mod right;
mod search;
mod settings;
mod shrink;
mod size_class;
mod solved;
pub mod suite;
mod test;
mod tester;
mod trial;
pub mod workshop;

use std::sync::Arc;

use anyhow::Result;
use checker::Symptom;
pub use checker::Verdict;
pub use counterexample::Counterexample;
pub use doubts::{Doubt, Doubts};
use gridescape::{Message, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Problem;
pub use limits::{Allowance, RunLimits};
use program::unless_cancelled;
pub use program::{Cancel, CrashSite, Ending, EntryPoint, MOST_OUTPUT, Program, Run};
pub use report::Report;
pub use right::RightProgram;
use search::{KindCount, Patience};
pub use settings::{Phase, Settings};
use suite::Coverage;
pub use test::Test;
use tester::{Failure, Tester};
pub use trial::Trial;

/// Searches for an input on which `program` fails, shrinks it and explains it.
///
/// # Errors
/// Those of the program's host, and a [`Message`] if no input of the problem can be made, the
/// right program answers too few, or the hunt is cancelled.
pub fn hunt(
    problem: &Arc<Problem>,
    program: &dyn Program,
    settings: &Settings<'_>,
) -> Result<Report> {
    if settings.right.is_none() {
        RightProgram::check_needless(problem)?;
    }
    let spec = Spec::new(problem);
    let tester = Tester::new(&spec, program, settings)?;
    let mut start = (settings.clock)();
    let is_late =
        || settings.budget.is_some_and(|it| (settings.clock)().saturating_sub(start) >= it);
    let coverage = Coverage::of(&spec, settings.cancel, &is_late)?;
    // Only shrinking can tell a hang from a slow run under a short limit.
    let mut patience = if spec.fewest_cases() == 1 { Patience::Short } else { Patience::Full };
    let mut report = loop {
        let (find, kinds) = search::search(&tester, &coverage, patience, start)?;
        let Some(find) = find else {
            settings.right.map_or(Ok(()), |it| it.check_enough(tester.maps() > 0))?;
            let caveats = coverage.caveats.into_iter().chain(untested(&kinds)).collect();
            break Report::new(&tester, kinds, None).with_caveats(caveats);
        };
        match pursue(&tester, find)? {
            Some(counterexample) => break Report::new(&tester, kinds, Some(counterexample)),
            None => (patience, start) = (Patience::Full, (settings.clock)()),
        }
    };
    if let Some(right) = settings.right {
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
        let Some(fault) = trial.fault else { return Ok(Report::new(&tester, Vec::new(), None)) };
        let mut recipes = suite::first_round(&spec, settings.seed);
        recipes.extend(suite::large(&spec, settings.seed).take(1).flatten().flatten());
        let recipes =
            vec![recipes.into_iter().find(|it| it.family == self.kind()); self.maps.len()];
        let failure = Failure { recipes, ..Failure::new(self.clone(), fault, trial.run) };
        let counterexample = pursue(&tester, failure)?;
        Ok(Report::new(&tester, Vec::new(), counterexample))
    }
}

/// Sentences on the kinds that the problem's rules call for, but of which no map was passed.
fn untested(kinds: &[KindCount]) -> impl Iterator<Item = Message> {
    [false, true].into_iter().filter_map(move |was_made| {
        let lacking = kinds.iter().filter(|it| it.maps == 0 && it.untried == 0);
        let names = Vec::from_iter(lacking.filter(|it| it.was_made == was_made).map(|it| it.name));
        let kinds = (!names.is_empty()).then(|| Message::series(names))?;
        Some(match was_made {
            false => {
                message!("range-unmade", "No map of these kinds could be made: {kinds}.", kinds)
            }
            true => {
                message!("range-unrun", "No map of these kinds could be judged: {kinds}.", kinds)
            }
        })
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
        return Ok(Some(Counterexample::new(placed(tester, find)?, explanation)));
    }
    let before = tester.evidence.len();
    let Some(find) = shrink::shrink(tester, find)? else { return Ok(None) };
    let find = placed(tester, find)?;
    let explanation = explain::explain(tester, &find, before..tester.evidence.len())?;
    unless_cancelled(tester.settings.cancel)?;
    Ok(Some(Counterexample::new(find, explanation)))
}

/// Makes sure of the case at fault, where it was only guessed which lines answer which.
fn placed(tester: &Tester<'_>, mut find: Failure) -> Result<Failure> {
    let is_guess = find.test.is_divided_by_guess && find.fault.is_of_one_case();
    if let Some(right) = tester.settings.right.filter(|_| is_guess) {
        match right.case_of(&find.test, &find.run.output)? {
            Some(case) => find.fault.case = case,
            None => find.fault.symptom = Symptom::Unplaced,
        }
    }
    Ok(find)
}

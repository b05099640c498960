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
mod evidence;
mod explain;
pub mod hosted;
mod limits;
pub mod locking;
mod program;
mod report;
mod search;
mod shrink;
pub mod suite;
mod test;
mod tester;
mod trial;
mod workers;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
pub use checker::Verdict;
use gridescape::{Message, message};
use gridescape_problems::Problem;
pub use limits::{Allowance, RunLimits};
pub use program::{Cancel, CrashSite, Ending, EntryPoint, MOST_OUTPUT, Program, Run};
pub use report::{Counterexample, Kind, Report};
use search::{Find, Patience};
use suite::{Kit, Range};
pub use test::Test;
use tester::Tester;
pub use trial::Trial;

/// How to hunt.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// Fixes the maps.
    pub seed: u64,
    pub limits: RunLimits,
    /// How many runs at once. With 1, everything happens on the caller's thread.
    pub threads: usize,
    /// How long to search. With none, the search goes on until every kind of map has run.
    pub budget: Option<Duration>,
    /// The time since any fixed moment.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    /// Once it says yes, the hunt ends with an error.
    pub cancel: Cancel<'a>,
    pub progress: &'a (dyn Fn(Phase) + Sync),
}

impl<'a> Settings<'a> {
    /// A silent hunt on one thread, with seed 0 and no budget.
    pub fn new(limits: RunLimits, clock: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        let (cancel, progress) = (&|| false, &|_| {});
        Self { seed: 0, limits, threads: 1, budget: None, clock, cancel, progress }
    }
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// `done` is the share of the search, from 0 to 1.
    Searching {
        maps: usize,
        done: f64,
    },
    Shrinking {
        cells: usize,
    },
    Explaining,
}

impl From<Phase> for Message {
    fn from(progress: Phase) -> Self {
        match progress {
            Phase::Searching { maps, .. } => {
                message!("hunt-searching", "{maps} map{s} tried", maps, s = Self::plural(maps))
            }
            Phase::Shrinking { cells } => {
                let s = Self::plural(cells);
                message!("hunt-shrinking", "shrinking: {cells} cell{s}", cells, s)
            }
            Phase::Explaining => message!("hunt-explaining", "looking for the cause"),
        }
    }
}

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
    let kit = Kit::new(problem);
    let tester = Tester::new(&kit, program, settings)?;
    let mut start = (settings.clock)();
    let is_late =
        || settings.budget.is_some_and(|it| (settings.clock)().saturating_sub(start) >= it);
    let range = Range::of(&kit, settings.cancel, &is_late)?;
    // Only shrinking can tell a hang from a slow run under a short limit.
    let mut patience = if kit.fewest_cases() == 1 { Patience::Short } else { Patience::Full };
    loop {
        let (find, kinds) = search::search(&tester, &range, patience, start)?;
        let Some(find) = find else {
            let caveats = range.caveats.into_iter().chain(unmade(&kinds)).collect();
            return Ok(Report::new(&tester, kinds, None).with_caveats(caveats));
        };
        match pursue(&tester, find)? {
            Some(counterexample) => return Ok(Report::new(&tester, kinds, Some(counterexample))),
            None => (patience, start) = (Patience::Full, (settings.clock)()),
        }
    }
}

/// A sentence on the kinds that the problem's rules call for, but of which no map could be made.
fn unmade(kinds: &[Kind]) -> Option<Message> {
    let unmade = kinds.iter().filter(|it| it.maps == 0 && it.untried == 0);
    let names = Vec::from_iter(unmade.map(|it| it.name));
    (!names.is_empty()).then(|| {
        let kinds = Message::series(names);
        message!("range-unmade", "No map of these kinds could be made: {kinds}.", kinds)
    })
}

/// An error, once the hunt is cancelled.
fn go_on(cancel: Cancel<'_>) -> Result<()> {
    ensure!(!cancel(), message!("hunt-cancelled", "the hunt was cancelled"));
    Ok(())
}

/// `None` if the program was only slower than a short limit, and keeps the real one.
fn pursue(tester: &Tester<'_>, find: Find) -> Result<Option<Counterexample>> {
    if let fewest @ 2.. = tester.kit.fewest_cases() {
        let pattern = vec![message!(
            "range-unshrunk",
            "The input is not shrunk or explained, since each must have {fewest} cases. It would be if `cases` began at 1.",
            fewest
        )];
        let explanation = explain::Explanation { pattern, ..Default::default() };
        return Ok(Some(Counterexample::new(find.failure, explanation)));
    }
    let before = tester.evidence.len();
    let Some(find) = shrink::shrink(tester, find)? else { return Ok(None) };
    let explanation = explain::explain(tester, &find, before..tester.evidence.len())?;
    go_on(tester.settings.cancel)?;
    Ok(Some(Counterexample::new(find.failure, explanation)))
}

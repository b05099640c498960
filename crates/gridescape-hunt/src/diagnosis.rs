//! Following a failure into the source: to a repair, or else to the step that goes wrong.

use anyhow::Result;
use gridescape::{Message, message};

use crate::repair::{self, Patch};
use crate::tester::{Failure, Tester};
use crate::trace::{self, Trace};

const MOST_LINES: usize = 5;
/// So many of them are named in a sentence.
const MOST_LINES_TOLD: usize = 3;

#[derive(Default)]
pub struct Diagnosis {
    /// With it, the source has passed a whole hunt.
    pub repair: Option<Patch>,
    /// With no repair: it makes more maps pass, and none fail.
    pub help: Option<Patch>,
    /// With no repair: the program's own search.
    pub trace: Option<Trace>,
    /// From 1, the likeliest first.
    pub lines: Vec<usize>,
    /// With no repair: how the search for one ended, and where to look.
    pub notes: Vec<Message>,
}

/// `crash_line` is where the program crashed. An interrupt ends the search, and is no error.
pub fn diagnose(
    tester: &Tester<'_>,
    failure: &Failure,
    crash_line: Option<usize>,
) -> Result<Diagnosis> {
    let settings = tester.settings;
    let Some(workshop) = settings.workshop else {
        return Ok(Diagnosis { lines: Vec::from_iter(crash_line), ..Diagnosis::default() });
    };
    // It is quick and comes first, so that whoever ends the long search still gets it.
    let trace = match trace::follow(tester, failure, workshop) {
        Err(_) if (settings.cancel)() => None,
        result => result?,
    };
    let parting = trace.as_ref().and_then(|it| it.line);
    let repair::Outcome { repair, help, suspects, ending } = match settings.repair_budget.is_zero()
    {
        true => repair::Outcome::default(),
        false => repair::search(tester, failure, workshop, crash_line)?,
    };
    let patched = repair.iter().chain(&help).flat_map(|it| it.lines.clone());
    let seen = crash_line.into_iter().chain(parting.filter(|_| repair.is_none()));
    let mut lines = Vec::new();
    for line in patched.chain(seen).chain(suspects) {
        lines.extend((!lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
    }
    let advice = (repair.is_none() && lines.len() > 1).then(|| {
        let lines = Message::series(lines.iter().copied().take(MOST_LINES_TOLD));
        message!("repair-suspects", "Lines to look at first: {lines}.", lines)
    });
    let (trace, notes) =
        (trace.filter(|_| repair.is_none()), ending.into_iter().chain(advice).collect());
    Ok(Diagnosis { repair, help, trace, lines, notes })
}

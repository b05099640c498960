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

impl Diagnosis {
    /// It is quick and comes first, so that whoever ends the long search still gets it.
    pub(crate) fn trace(
        tester: &Tester<'_>,
        failure: &Failure,
        crash_line: Option<usize>,
    ) -> Result<Self> {
        let trace = match tester.settings.workshop.map(|it| trace::follow(tester, failure, it)) {
            Some(Err(_)) if (tester.settings.cancel)() => None,
            result => result.transpose()?.flatten(),
        };
        let mut lines =
            Vec::from_iter(crash_line.into_iter().chain(trace.as_ref().and_then(|it| it.line)));
        lines.dedup();
        Ok(Self { trace, lines, ..Self::default() })
    }

    /// An interrupt ends the search, and is no error.
    pub(crate) fn seek_repair(
        &mut self,
        tester: &Tester<'_>,
        failure: &Failure,
        crash_line: Option<usize>,
    ) -> Result<()> {
        let repair::Findings { repair, help, suspects, ending } = match tester.settings.workshop {
            Some(workshop) if !tester.settings.repair_budget.is_zero() => {
                repair::search(tester, failure, workshop, crash_line)?
            }
            _ => repair::Findings::default(),
        };
        if repair.is_some() {
            (self.trace, self.lines) = (None, Vec::from_iter(crash_line));
        }
        let patched = repair.iter().chain(&help).flat_map(|it| it.lines.clone());
        let mut lines = Vec::new();
        for line in patched.chain(self.lines.drain(..)).chain(suspects) {
            lines.extend((!lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
        }
        let advice = (repair.is_none() && lines.len() > 1).then(|| {
            let lines = Message::series(lines.iter().copied().take(MOST_LINES_TOLD));
            message!("repair-suspects", "Lines to look at first: {lines}.", lines)
        });
        self.notes.extend(ending.into_iter().chain(advice));
        (self.repair, self.help, self.lines) = (repair, help, lines);
        Ok(())
    }
}

//! A hunt's report as the page shows it. It comes in every language, since the page keeps it.

use gridescape::{Message, message};
use gridescape_draw::Encoding;
use gridescape_hunt::{Counterexample, Report};
use gridescape_words::Language;
use serde_json::{Value, json};

use super::HuntOrder;
use crate::posed;
use crate::reply::by_language;

impl HuntOrder<'_> {
    /// The last report. With a `doubt`, which is its headline, it is no pass.
    pub fn conclude(&self, mut report: Report, doubt: Option<Message>) -> Value {
        report.counterexample.iter_mut().flat_map(|it| &mut it.diagnosis.notes).for_each(reword);
        by_language(|language| {
            let mut all = self.describe(&report, language);
            if let Some(doubt) = &doubt {
                (all["complete"], all["headline"]) = (false.into(), language.say(doubt).into());
            }
            all
        })
    }

    pub(super) fn describe(&self, report: &Report, language: Language) -> Value {
        let mut all = report.json_with_sentences(language);
        all["refusals"] = report.refusals.iter().map(|it| language.say(it)).collect();
        if let Some(found) = &report.counterexample {
            let case = (found.failing_case(), found.case() + 1);
            let svg = gridescape_draw::render_answer(&self.problem, case, language, Encoding::Svg);
            all["picture"] = json!(svg.ok().and_then(|it| String::from_utf8(it).ok()));
            all["counting"] = json!(self.counting(found).map(|it| language.say(&it)));
            // The page can read no input of the user's own problem, but it can read a level file.
            all["level"] =
                json!(found.level().filter(|_| !self.is_listed).map(ToString::to_string));
        }
        all
    }

    /// A sentence on why the picture's number is not the judge's, where it is not.
    fn counting(&self, found: &Counterexample) -> Option<Message> {
        let addend = Some(posed::addend(&self.problem, found.level()?)).filter(|&it| it != 0)?;
        Some(message!(
            "studio-addend",
            "The picture counts from 0 at the start, and the judge from {addend}.",
            addend = addend.to_string()
        ))
    }
}

/// The page has no `--repair-budget` to point to.
fn reword(note: &mut Message) {
    if let ("repair-stopped", [(_, count), ..]) = (note.code(), note.arguments()) {
        *note = message!(
            "studio-repair-stopped",
            "The search for a repair ran out of time after {count} edits. `gridescape hunt` can search for longer.",
            count = count.clone()
        );
    }
}

//! Edits as they are shown.

use gridescape::{Message, message};
use gridescape_words::Language;
use serde_json::{Value, json};
use similar::TextDiff;

use super::version::Version;
use crate::workshop::Workshop;

/// Up to three edits of a source.
pub struct Patch {
    /// A sentence on what they achieve.
    pub headline: Message,
    /// A sentence for each, with its line.
    pub reasons: Vec<Message>,
    /// Those of the user's source that they change or stand beside, from 1.
    pub lines: Vec<usize>,
    /// In the unified format.
    pub diff: String,
    /// The whole source, with the edits.
    pub source: String,
}

impl Patch {
    pub(super) fn new(workshop: &dyn Workshop, version: &Version, headline: Message) -> Self {
        let (name, original, text) = (workshop.name(), workshop.original(), &version.source.text);
        let mut steps =
            Vec::from_iter(version.steps.iter().map(|it| (it.lines(original), &it.why)));
        let mut lines = Vec::from_iter(steps.iter().flat_map(|it| it.0.clone()));
        lines.sort_by_key(|line| (steps.iter().all(|it| it.0[0] != *line), *line));
        lines.dedup();
        steps.sort_by_key(|it| it.0[0]);
        let reason = |(lines, why): (Vec<usize>, &Message)| {
            message!("repair-line", "Line {line}: {why}", line = lines[0], why)
        };
        let diff = TextDiff::from_lines(original, text);
        let diff = diff.unified_diff().context_radius(2).header(&name, &name).to_string();
        let reasons = steps.into_iter().map(reason).collect();
        Self { headline, reasons, lines, diff, source: text.clone() }
    }

    pub(crate) fn json(&self, language: Language) -> Value {
        json!({
            "headline": language.say(&self.headline),
            "reasons": Vec::from_iter(self.reasons.iter().map(|it| language.say(it))),
            "lines": self.lines,
            "diff": self.diff,
            "source": self.source,
        })
    }
}

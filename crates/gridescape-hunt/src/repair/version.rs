//! The user's source after some edits, each of which is kept apart from the others.

use std::sync::Arc;

use gridescape::Message;
use gridescape_source::{Edit, Source, Splice};

use super::checks::Outcome;
use crate::workshop::Workshop;

#[derive(Clone)]
pub struct Version {
    pub source: Arc<Source>,
    pub steps: Vec<Step>,
    /// For as many of the checks as it has been run on.
    pub outcomes: Vec<Outcome>,
}

/// An edit, by its places in the user's own source.
#[derive(Clone)]
pub struct Step {
    splices: Vec<Splice>,
    pub why: Message,
    pub cost: u8,
}

impl Step {
    /// From 1, the chief one first. An import that it needs is no place of a slip.
    pub fn lines(&self, original: &str) -> Vec<usize> {
        let is_import = |it: &Splice| it.range == (0..0) && self.splices.len() > 1;
        let line = |it: &Splice| {
            // A line may be removed with the break before it.
            let start =
                it.range.end - original[it.range.clone()].trim_start_matches(['\r', '\n']).len();
            original[..start].matches('\n').count() + 1
        };
        self.splices.iter().filter(|it| !is_import(it)).map(line).collect()
    }
}

impl Version {
    /// `None` if it cannot be parsed.
    pub fn new(workshop: &dyn Workshop, steps: Vec<Step>) -> Option<Self> {
        let (original, splices) = (workshop.original(), steps.iter().flat_map(|it| &it.splices));
        let text = Splice::apply(splices, original, 0..original.len());
        let source = Source::parse(&text, workshop.dialect())?.into();
        Some(Self { source, steps, outcomes: Vec::new() })
    }

    /// `None` if `edit` changes what an earlier one wrote.
    pub fn with(&self, workshop: &dyn Workshop, edit: &Edit) -> Option<Self> {
        let source = &*self.source;
        let mut earlier = Vec::from_iter(self.steps.iter().flat_map(|it| &it.splices));
        earlier.sort_by_key(|it| (it.range.start, it.range.end));
        let rebase = |splice: Splice| {
            let Splice { mut range, text } = splice.trimmed(&source.text);
            for past in &earlier {
                if range.start >= past.range.start + past.text.len() {
                    let back = |at: usize| at + past.range.len() - past.text.len();
                    range = back(range.start)..back(range.end);
                } else {
                    return (range.end <= past.range.start).then_some(Splice { range, text });
                }
            }
            Some(Splice { range, text })
        };
        let splices = edit.splices(source).into_iter().map(rebase).collect::<Option<_>>()?;
        let step = Step { splices, why: edit.describe(source), cost: edit.cost };
        let version = Self::new(workshop, [&self.steps[..], &[step]].concat())?;
        (version.source.text == edit.apply(source)).then_some(version)
    }

    pub fn cost(&self) -> usize {
        self.steps.iter().map(|it| usize::from(it.cost)).sum()
    }

    pub fn failures(&self) -> usize {
        self.outcomes.iter().filter(|it| !it.passes()).count()
    }
}

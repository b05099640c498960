//! The edits that may mend a source, a family to a file.
//!
//! Costs run from 1, for the commonest slips, to about 9.

mod conditions;
mod draft;
mod formulas;
mod layers;
mod marks;
mod names;
mod omissions;
mod questions;
mod resets;
mod rewrites;
mod statements;
mod tokens;
mod values;

use std::collections::HashSet;

use draft::Draft;
pub use draft::Hints;

use crate::edit::{Edit, Splice};
use crate::tree::Source;

const FAMILIES: [fn(&Draft<'_>); 11] = [
    rewrites::propose,
    tokens::propose,
    values::propose,
    names::propose,
    marks::propose,
    conditions::propose,
    resets::propose,
    statements::propose,
    layers::propose,
    formulas::propose,
    omissions::propose,
];

impl Source {
    /// The cheapest first, and no two with the same result. Not all of them compile.
    pub fn edits(&self, hints: &Hints) -> Vec<Edit> {
        let draft = Draft::new(self, hints);
        FAMILIES.iter().for_each(|propose| propose(&draft));
        let (mut edits, mut seen) = (draft.finish(), HashSet::new());
        edits.sort_by_key(|it| it.cost);
        seen.insert(self.text.clone());
        edits.retain(|edit| {
            let mut splices = edit.splices(self);
            splices.sort_by_key(|it| (it.range.start, it.range.end));
            let are_apart = splices.is_sorted_by(|one, next| one.range.end <= next.range.start);
            are_apart && seen.insert(Splice::apply(&splices, &self.text, 0..self.text.len()))
        });
        edits
    }
}

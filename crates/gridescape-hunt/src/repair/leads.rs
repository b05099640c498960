//! What a search has learnt, short of a repair: edits that help, and lines to look at.

use gridescape::message;

use super::checks::Outcome;
use super::frontier::Frontier;
use super::patch::Patch;
use super::plan;
use super::version::Version;
use crate::workshop::Workshop;

/// Help on fewer maps, or on a lesser share of the failing ones, may be luck.
const FEWEST_MENDED: usize = 3;
const LEAST_SHARE: f64 = 0.25;
/// A line at which edits mend less is no suspect.
const LEAST_SUSPECT_SHARE: f64 = 0.05;

pub struct Leads {
    pub frontier: Frontier,
    /// The outcomes of the user's own source.
    pub original: Vec<Outcome>,
}

impl Leads {
    /// The version that mends most and breaks nothing.
    pub fn help(&self, workshop: &dyn Workshop) -> Option<Patch> {
        let is_right = |it: &Outcome| it.passes() && !it.is_stuck;
        let failures = self.original.iter().filter(|it| !is_right(it)).count();
        let mended = |version: &Version| {
            let pairs = || version.outcomes.iter().zip(&self.original);
            let is_safe = pairs().all(|(now, was)| is_right(now) || !is_right(was));
            pairs().filter(|(now, was)| is_safe && is_right(now) && !is_right(was)).count()
        };
        let Frontier { branches, cures, .. } = &self.frontier;
        // An edit more must be worth a few maps.
        let best = branches.iter().map(|it| &*it.version).chain(cures).max_by_key(|it| {
            (mended(it) as isize - (FEWEST_MENDED * it.steps.len()) as isize, -(it.cost() as isize))
        })?;
        let mended = mended(best);
        (mended >= FEWEST_MENDED && mended as f64 >= LEAST_SHARE * failures as f64).then(|| {
            let headline = message!(
                "repair-help",
                "This helps, but is no proven repair. Of {maps} small inputs, {failures} get no right \
                 answer, or take far too many steps. With this, that holds for {left} of those and no other:",
                maps = self.original.len(),
                failures,
                left = failures - mended
            );
            Patch::new(workshop, best, headline)
        })
    }

    /// The lines on which an edit mends most, and then those that only failing runs reach.
    pub fn suspects(&self) -> Vec<usize> {
        let mended = self.frontier.suspects.iter().filter(|it| *it.1 > LEAST_SUSPECT_SHARE);
        let mut lines = Vec::from_iter(mended);
        lines.sort_by(|one, other| other.1.total_cmp(one.1));
        let (has_passes, suspicion) =
            (self.original.iter().any(Outcome::passes), plan::suspicion(&self.original));
        lines.extend(suspicion.iter().filter(|it| has_passes && *it.1 >= 1.0));
        lines.iter().map(|it| *it.0).collect()
    }
}

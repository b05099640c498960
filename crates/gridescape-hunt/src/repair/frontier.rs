//! The versions of a source that are still to be edited or proved, and which comes next.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use super::plan::Batch;
use super::version::Version;

const MOST_EDITS: usize = 3;

#[derive(Default)]
pub struct Frontier {
    pub branches: Vec<Branch>,
    /// Those that pass every check, and wait to be proved.
    pub cures: Vec<Version>,
    /// For each line, the greatest share of the failures that one edit there has mended.
    pub suspects: BTreeMap<usize, f64>,
    pub tried: usize,
    /// The branch for each list of scores. Versions that fare alike need only one.
    known: HashMap<Vec<u8>, usize>,
}

/// A version, and the edits of it that are left.
pub struct Branch {
    pub version: Arc<Version>,
    /// `None` until they are listed.
    pub batches: Option<VecDeque<Batch>>,
    /// How unlikely it is to lead to a repair, as the work that is better spent elsewhere.
    pub doubt: f64,
    /// Whether no edit more is to be tried on it.
    pub is_closed: bool,
    /// The work that has been spent on it.
    work: f64,
}

impl Frontier {
    /// Says no if a version that fares alike is known, and is as plain.
    pub fn add(&mut self, version: Version, doubt: f64) -> bool {
        let scores = Vec::from_iter(version.outcomes.iter().map(|it| it.score));
        if let Some(rival) = self.known.get(&scores).map(|&at| &mut self.branches[at]) {
            if rival.version.cost() <= version.cost() {
                return false;
            }
            rival.is_closed = true;
        }
        self.known.insert(scores, self.branches.len());
        self.push(version, doubt);
        true
    }

    pub fn push(&mut self, version: Version, doubt: f64) {
        let is_closed = version.steps.len() == MOST_EDITS || doubt.is_infinite();
        let version = Arc::new(version);
        self.branches.push(Branch { version, batches: None, is_closed, doubt, work: 0.0 });
    }

    pub fn next_branch(&self) -> Option<usize> {
        let is_open =
            |it: &Branch| !it.is_closed && it.batches.as_ref().is_none_or(|it| !it.is_empty());
        let open = self.branches.iter().enumerate().filter(|(_, it)| is_open(it));
        let ranks = open.map(|(at, it)| (at, it.doubt + it.work));
        ranks.min_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
    }

    /// A branch with its next batch, or with none if its batches are to be listed.
    pub fn next_job(&mut self) -> Option<(usize, Arc<Version>, Option<Batch>)> {
        let at = self.next_branch()?;
        let branch = &mut self.branches[at];
        let batch = branch.batches.get_or_insert_default().pop_front();
        branch.work += batch.as_ref().map_or(0.0, |it| it.work);
        Some((at, branch.version.clone(), batch))
    }

    /// For a batch that was not got through.
    pub fn give_back(&mut self, at: usize, batch: Batch) {
        let branch = &mut self.branches[at];
        branch.work -= batch.work;
        branch.batches.get_or_insert_default().push_front(batch);
    }

    /// The plainest.
    pub fn take_cure(&mut self) -> Option<Version> {
        let cures = self.cures.iter().enumerate();
        let best = cures.min_by_key(|(_, it)| (it.steps.len(), it.cost())).map(|it| it.0);
        best.map(|at| self.cures.remove(at))
    }
}

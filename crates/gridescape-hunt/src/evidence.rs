//! What the program made of each map that it was tried on.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::checker::{Checked, Claim, Symptom};
use crate::locking::lock;
use crate::solved::Solved;
use crate::test::Test;

/// Of each sort, the latest observations are kept, up to these limits.
const MOST_KEPT: usize = 1000;
const MOST_CELLS_KEPT: usize = 16_000_000;

pub struct Observation {
    /// How many came before it.
    pub serial: usize,
    pub solved: Solved,
    pub right: Claim,
    pub claim: Claim,
    /// `None` for a pass.
    pub symptom: Option<Symptom>,
    /// It passed a shortened time limit, which says nothing of its answer.
    pub is_cut_short: bool,
}

impl Observation {
    pub fn cells(&self) -> usize {
        self.solved.area()
    }

    pub fn fails(&self) -> bool {
        self.symptom.is_some()
    }
}

#[derive(Default)]
pub struct Evidence(Mutex<Record>);

#[derive(Default)]
struct Record {
    count: usize,
    /// By whether they fail and whether they are large, so that no sort crowds out another. Each
    /// has its count of cells.
    shelves: [[(VecDeque<Arc<Observation>>, usize); 2]; 2],
}

impl Evidence {
    pub fn record(&self, test: &Test, checked: &Checked, is_cut_short: bool) {
        let mut record = lock(&self.0);
        for (solved, case) in test.maps.iter().zip(&checked.cases) {
            let (right, claim, symptom) = (case.right.clone(), case.claim.clone(), case.symptom);
            let (serial, solved) = (record.count, solved.clone());
            let seen = Observation { serial, solved, right, claim, symptom, is_cut_short };
            record.count += 1;
            let shelves = &mut record.shelves[usize::from(seen.fails())];
            let (shelf, cells) = &mut shelves[usize::from(!seen.solved.is_small())];
            *cells += seen.cells();
            shelf.push_back(Arc::new(seen));
            while shelf.len() > MOST_KEPT || *cells > MOST_CELLS_KEPT {
                *cells -= shelf.pop_front().map_or(0, |oldest| oldest.cells());
            }
        }
    }

    /// How many observations there have been.
    pub fn len(&self) -> usize {
        lock(&self.0).count
    }

    /// The [observations](Self::observations) of the runs that ended as they should.
    pub fn answers(&self) -> Vec<Arc<Observation>> {
        let mut seen = self.observations();
        seen.retain(|it| !matches!(it.symptom, Some(Symptom::Crash | Symptom::Exhaustion)));
        seen
    }

    /// One for each different map: the failures and then the passes, the smallest first.
    pub fn observations(&self) -> Vec<Arc<Observation>> {
        let record = lock(&self.0);
        let shelves = record.shelves.iter().flatten();
        let mut all = Vec::from_iter(shelves.flat_map(|(shelf, _)| shelf));
        // A map that was cut short and then tried in full counts as the latter.
        all.sort_by_key(|seen| (seen.is_cut_short, seen.serial));
        let mut maps = std::collections::HashSet::new();
        all.retain(|seen| maps.insert(&seen.solved.case));
        all.sort_by_key(|seen| (!seen.fails(), seen.cells()));
        all.into_iter().cloned().collect()
    }
}

/// Of some [observations](Evidence::observations) in their order, those that fail.
pub fn failures(seen: &[Arc<Observation>]) -> &[Arc<Observation>] {
    &seen[..seen.partition_point(|it| it.fails())]
}

/// At most `count` of `items`, evenly apart.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(count).max(1))
}

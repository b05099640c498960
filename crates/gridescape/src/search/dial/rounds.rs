//! The visits of a search, round by round, and a route back through them.

use super::byte_map::{ByteMap, Visit};
use crate::Route;

#[derive(Debug, Default)]
pub(super) struct Rounds {
    visits: Vec<Visit>,
    /// Where each round ends.
    ends: Vec<usize>,
}

impl Rounds {
    pub fn clear(&mut self) {
        self.visits.clear();
        self.ends.clear();
    }

    pub fn add_round(&mut self, visits: &[Visit]) {
        self.visits.extend_from_slice(visits);
        self.ends.push(self.visits.len());
    }

    pub fn round(&self, number: usize) -> &[Visit] {
        &self.visits[number.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[number]]
    }

    /// A route to a visit that the last round made. It looks through each round once, which costs
    /// less than a link for every visit would.
    pub fn route(&self, map: &ByteMap, mut to: Visit) -> Route {
        let mut backwards = Route::new();
        for round in (0..self.ends.len()).rev() {
            let before = self.round(round).iter().find_map(|&from| {
                let step = map.steps.iter().find(|step| {
                    step.offset == to.cell.wrapping_sub(from.cell)
                        && from.spent + step.spends + map.toll(to.cell) <= to.spent
                });
                Some((from, step?.action))
            });
            let (from, action) = before.expect("every cell was entered from the round before");
            backwards.push(action);
            to = from;
        }
        backwards.reversed()
    }
}

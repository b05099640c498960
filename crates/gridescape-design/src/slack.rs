//! How long the player can wait at the start and still win.
//!
//! The latest clock from which a state wins is the best that a successor allows, less the step,
//! capped by the state's own fire. That only falls on the way back from a win, so Dijkstra's
//! search finds it, latest first. A late player may win by another route than the fastest.
//!
//! `Solver::slack` needs no graph, but it solves once for each halving of the wait. On a burning map
//! of 1000×1000 that takes 20 times the instructions of this search, and 3.6 times a whole check.

use std::collections::BinaryHeap;

use super::graph::{NodeId, START};
use super::survey::Survey;

const NO_LIMIT: u64 = u64::MAX;

impl Survey<'_> {
    /// `None` if no wait is too long, or there is no escape.
    pub fn slack(&self) -> Option<u64> {
        if !self.space.burn.is_lit() {
            return None;
        }
        // For each node, the first clock from which it is not yet known to win.
        let mut limits = vec![0; self.graph.len()];
        let mut offer = |node: NodeId, limit: u64, open: &mut BinaryHeap<(u64, u32)>| {
            let limit = limit.min(self.deadline(node));
            if limit > limits[node] && self.arrival(node).is_some_and(|(time, _)| time < limit) {
                limits[node] = limit;
                open.push((limit, node as u32));
            }
        };
        let mut open = BinaryHeap::new();
        self.graph.wins().iter().for_each(|&win| offer(win, NO_LIMIT, &mut open));
        let mut is_done = vec![false; self.graph.len()];
        while let Some((limit, node)) = open.pop() {
            if node as NodeId == START {
                return (limit != NO_LIMIT).then(|| limit - 1);
            }
            if std::mem::replace(&mut is_done[node as NodeId], true) {
                continue;
            }
            for arc in self.graph.arcs_into(node as NodeId) {
                let limit = limit.min(self.deadline_after(arc));
                let before = if limit == NO_LIMIT { limit } else { limit.saturating_sub(arc.cost) };
                offer(arc.from, before, &mut open);
            }
        }
        None
    }
}

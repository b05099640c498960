//! How long the player can wait at the start and still win.
//!
//! The latest clock from which a state wins is the best that a successor allows, less the step,
//! capped by the state's own fire. Its lead over the first arrival there only falls on the way back
//! from a win, so Dijkstra's search finds it, longest lead first. A late player may win by another
//! route than the fastest.
//!
//! `Solver::slack` needs no graph, but it solves once for each halving of the wait, which takes
//! longer than a whole check on a large map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Graph, NodeId};
use super::survey::Survey;

const NO_LIMIT: u64 = u64::MAX;

impl<G: Graph> Survey<'_, G> {
    /// `None` if no wait is too long, or there is no escape.
    pub fn slack(&self) -> Option<u64> {
        let start = self.graph.start();
        let spare = self.space.burn.is_lit().then(|| self.spares(Some(start))[start])?;
        spare.checked_sub(1).filter(|_| spare != NO_LIMIT)
    }

    /// For each node, how long after its arrival the player is first too late to win from it. With
    /// an `only` node, the others may be too low.
    pub fn spares(&self, only: Option<NodeId>) -> Vec<u64> {
        let (mut spares, mut open) = (vec![0; self.graph.len()], BinaryHeap::new());
        let offer = |node: NodeId, limit: u64, spares: &mut [u64], open: &mut BinaryHeap<_>| {
            let Some((time, _)) = self.arrival(node) else { return };
            let spare = less(limit.min(self.deadline(node)), time);
            if spare > spares[node] {
                spares[node] = spare;
                // Among equals, the node nearest the start goes first.
                open.push((spare, Reverse(time), node));
            }
        };
        self.graph.wins().iter().for_each(|&win| offer(win, NO_LIMIT, &mut spares, &mut open));
        while let Some((spare, Reverse(time), node)) = open.pop() {
            if Some(node) == only {
                break;
            } else if spare < spares[node] {
                continue;
            }
            for arc in self.graph.arcs_into(node) {
                let (cost, deadline) = self.cost_and_deadline(arc);
                let limit = less(spare.saturating_add(time).min(deadline), cost);
                offer(arc.from, limit, &mut spares, &mut open);
            }
        }
        spares
    }
}

fn less(limit: u64, seconds: u64) -> u64 {
    if limit == NO_LIMIT { limit } else { limit.saturating_sub(seconds) }
}

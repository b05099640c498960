//! Dijkstra's algorithm: always expand the state with the earliest clock.
//!
//! A state's time is final when it leaves the queue, not when it enters. Fire changes nothing,
//! since arriving sooner never does harm.

use std::collections::BinaryHeap;

use super::space::{Ranked, SearchNode, SearchResult, StateSpace, StateTable};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    by_rank(space, |node| node.clock)
}

/// Always expands the state of the lowest `rank`.
pub fn by_rank(space: &mut StateSpace<'_>, rank: impl Fn(&SearchNode) -> u64) -> SearchResult {
    let mut best = StateTable::filled_with(u64::MAX);
    let start = space.start();
    best[&start] = 0;
    let mut queue = BinaryHeap::from([Ranked(0, start)]);
    while let Some(Ranked(_, node)) = queue.pop() {
        if node.is_won() {
            return Ok(Some(space.found(&node)));
        }
        if node.clock > best[&node] {
            continue;
        }
        for next in space.expand(&node, queue.len())? {
            if next.clock < best[&next] {
                best[&next] = next.clock;
                queue.push(Ranked(rank(&next), next));
            }
        }
    }
    Ok(None)
}

//! A*: Dijkstra's algorithm, ranking each state by its clock plus an estimate of the time to come.
//!
//! It is right as long as the estimate is never too high. Where there is none, or one free cell
//! brings it down to 0, A* does just what Dijkstra's algorithm does.

use std::collections::BinaryHeap;

use super::heuristic::Heuristic;
use super::space::{Ranked, SearchResult, StateSpace, StateTable};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    let mut best = StateTable::filled_with(u64::MAX);
    let start = space.start();
    let estimate = Heuristic::new(space.game.level());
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
                let to_come = estimate.as_ref().map_or(0, |it| it.seconds(&next.state));
                queue.push(Ranked(next.clock + to_come, next));
            }
        }
    }
    Ok(None)
}

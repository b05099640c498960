//! A*: Dijkstra's algorithm, ranking each state by its clock plus an estimate of the time to come.
//!
//! It is right as long as the estimate is never too high. Where there is none, or one free cell
//! brings it down to 0, A* does just what Dijkstra's algorithm does.

use super::dijkstra;
use super::heuristic::Heuristic;
use super::space::{SearchResult, StateSpace};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    match Heuristic::new(space.game.level()) {
        Some(estimate) => {
            dijkstra::by_rank(space, |node| node.clock + estimate.seconds(&node.state))
        }
        None => dijkstra::search(space),
    }
}

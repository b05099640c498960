//! Breadth-first search: all states one move away, then all two moves away, and so on.
//!
//! It is right when every move takes the same time. On weighted ice it is not.

use std::collections::VecDeque;

use super::space::{SearchResult, StateSpace, StateTable};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    let mut seen = StateTable::filled_with(false);
    let start = space.start();
    seen[&start] = true;
    let mut queue = VecDeque::from([start]);
    while let Some(node) = queue.pop_front() {
        if node.is_won() {
            return Ok(Some(space.found(&node)));
        }
        for next in space.expand(&node, queue.len())? {
            if !seen[&next] {
                seen[&next] = true;
                queue.push_back(next);
            }
        }
    }
    Ok(None)
}

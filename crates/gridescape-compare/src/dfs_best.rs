//! Depth-first search that enters a state again whenever it gets there sooner.
//!
//! It is always right, but each improvement repeats all the work that lies beyond it.

use super::space::{SearchNode, SearchResult, StateSpace, StateTable};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    let mut best = StateTable::filled_with(u64::MAX);
    let mut fastest: Option<SearchNode> = None;
    let mut stack = vec![space.start()];
    while let Some(node) = stack.pop() {
        let is_too_late = fastest.as_ref().is_some_and(|win| node.clock >= win.clock);
        if is_too_late || node.clock >= best[&node] {
            continue;
        }
        best[&node] = node.clock;
        if node.is_won() {
            fastest = Some(node);
        } else {
            let moves = space.expand(&node, stack.len())?;
            stack.extend(moves.into_iter().rev().filter(|next| next.clock < best[next]));
        }
    }
    Ok(fastest.map(|win| space.found(&win)))
}

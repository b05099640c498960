//! Depth-first search that marks each state and never enters it again.
//!
//! It tells whether a map without fire has an escape, but seldom finds the fastest. With fire it
//! can miss them all. Its own stack stands in for recursion, which a large map would overflow.

use super::space::{SearchResult, StateSpace, StateTable};

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    let mut visited = StateTable::filled_with(false);
    let mut stack = vec![space.start()];
    while let Some(node) = stack.pop() {
        if node.is_won() {
            return Ok(Some(space.found(&node)));
        }
        if !visited[&node] {
            visited[&node] = true;
            let moves = space.expand(&node, stack.len())?;
            stack.extend(moves.into_iter().rev().filter(|next| !visited[next]));
        }
    }
    Ok(None)
}

//! Floyd–Warshall: the least time between every two states, of which one row is needed.
//!
//! It needs a fixed graph, but whether a move survives the fire depends on when it is made. So here
//! the clock is part of the state, up to the second when the fire stops spreading.

use std::collections::HashMap;

use super::space::{Cutoff, FoundEscape, SearchNode, SearchResult, StateSpace};

/// What the estimate of its cost assumes.
pub const STEPS_A_SECOND: f64 = 1e9;
/// A table for this many takes 128 MiB.
const MOST_STATES: usize = 4096;
const MOST_STATES_COUNTED: usize = 100_000;
/// Twice this still fits.
const NO_WAY: u64 = u64::MAX / 2;

/// From, to and seconds.
type WeightedEdge = (usize, usize, u64);

pub fn search(space: &mut StateSpace<'_>) -> SearchResult {
    let (states, edges) = graph(space)?;
    let count = states.len();
    if count > MOST_STATES || steps(count) > space.time_left()?.as_secs_f64() * STEPS_A_SECOND {
        return Err(Cutoff::Skipped { states: count, is_at_least: false });
    }

    let mut time = vec![vec![NO_WAY; count]; count];
    (0..count).for_each(|state| time[state][state] = 0);
    for (from, to, seconds) in edges {
        time[from][to] = time[from][to].min(seconds);
    }
    for via in 0..count {
        space.time_left()?;
        let onward = time[via].clone();
        for from in &mut time {
            let to_via = from[via];
            for to in 0..count {
                from[to] = from[to].min(to_via + onward[to]);
            }
        }
    }
    let wins = (0..count).filter(|&state| states[state].is_won());
    Ok(wins.map(|win| time[0][win]).min().map(|time| FoundEscape { time, route: None }))
}

/// The turns of the innermost loop for `states`.
pub fn steps(states: usize) -> f64 {
    (states as f64).powi(3)
}

/// The states that can be reached, the start first, and the moves between them.
fn graph(space: &mut StateSpace<'_>) -> Result<(Vec<SearchNode>, Vec<WeightedEdge>), Cutoff> {
    let start = space.start();
    let ignitions = space.game.level().positions().filter_map(|cell| space.game.ignition(cell));
    let last_ignition = ignitions.max().unwrap_or(0);
    let mut numbers = HashMap::from([((start.id, 0), 0)]);
    let (mut states, mut edges) = (vec![start], Vec::new());
    let mut from = 0;
    while from < states.len() {
        let too_many = Cutoff::Skipped { states: states.len(), is_at_least: true };
        if states.len() > MOST_STATES_COUNTED {
            return Err(too_many);
        }
        if !states[from].is_won() {
            let moves = space.expand(&states[from], states.len());
            for next in
                moves.map_err(|stop| if states.len() > MOST_STATES { too_many } else { stop })?
            {
                let seconds = next.clock - states[from].clock;
                let to =
                    numbers.entry((next.id, next.clock.min(last_ignition))).or_insert_with(|| {
                        states.push(next);
                        states.len() - 1
                    });
                edges.push((from, *to, seconds));
            }
        }
        from += 1;
    }
    Ok((states, edges))
}

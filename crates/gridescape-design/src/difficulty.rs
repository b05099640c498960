//! How many moves a random player is expected to need, with the fire put out.
//!
//! The game is a Markov chain over the states at rest, and a life ends in a win, a fall or a trap.
//! The expected moves in all are those of one life, divided by its chance of a win. Both come from
//! Gaussian elimination that takes the states out farthest first, and so leaves only the start.
//! Nothing is subtracted, so even a tiny chance keeps its precision.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::graph::{Graph, NodeId};
use super::survey::Survey;

pub(super) const MOST_STATES: usize = 1 << 18;
/// Multiplications: about a tenth of a second.
const MOST_WORK: usize = 1 << 26;

/// What becomes of a player from one state, until they are in a state that is still in the chain.
#[derive(Clone, Default)]
struct Equation {
    /// Where the chances of those states are listed.
    onward: Range<usize>,
    win: f64,
    loss: f64,
    moves: f64,
}

impl Survey<'_> {
    /// The base-2 logarithm of the expected moves, to two decimals, and the work that it took.
    /// `None` if there is no win, if the work would be too much, or if the number overflows.
    pub fn difficulty(&self) -> (Option<f64>, usize) {
        let (expected, work) = self.expected_moves();
        let rounded = |moves: f64| (moves.max(1.0).log2() * 100.0).round() / 100.0;
        (expected.filter(|moves| moves.is_finite()).map(rounded), work)
    }

    fn expected_moves(&self) -> (Option<f64>, usize) {
        let (graph, states) = (self.graph, self.graph.len());
        if states > MOST_STATES {
            return (None, 0);
        }
        let can_win = graph.can_win();
        let mut rows = vec![Equation::default(); states];
        let mut listed: Vec<(NodeId, f64)> = Vec::new();
        let (mut weights, mut pending) = (vec![0.0; states], BinaryHeap::new());
        let mut work = 0;
        for node in (0..states).rev().filter(|&node| can_win[node] && graph.is_at_rest(node)) {
            // A map that will take too long shows it early, by running ahead of its share.
            if work > MOST_WORK.min(MOST_WORK / 64 + 2 * MOST_WORK / states * (states - node)) {
                return (None, work);
            }
            let mut add = |weights: &mut [f64], pending: &mut BinaryHeap<NodeId>, to, weight| {
                if weights[to] == 0.0 {
                    pending.push(to);
                }
                weights[to] += weight;
                work += 1;
            };
            if self.space.is_win(graph.spot(node)) {
                rows[node].win = 1.0;
                continue;
            }
            let falls = self.space.falls(graph.spot(node)) as f64;
            let mut row = Equation { loss: falls, moves: falls, ..Equation::default() };
            let mut steps = 0;
            for first in graph.arcs_from(node) {
                row.moves += 1.0;
                let count_step = |_| {
                    steps += 1;
                    true
                };
                match graph.landing(first, count_step).filter(|&to| can_win[to]) {
                    Some(to) => add(&mut weights, &mut pending, to, 1.0),
                    None => row.loss += 1.0,
                }
            }

            let first_listed = listed.len();
            while let Some(next) = pending.pop() {
                let weight = std::mem::take(&mut weights[next]);
                if next > node {
                    let taken_out = &rows[next];
                    row.win += weight * taken_out.win;
                    row.loss += weight * taken_out.loss;
                    row.moves += weight * taken_out.moves;
                    for &(to, chance) in &listed[taken_out.onward.clone()] {
                        add(&mut weights, &mut pending, to, weight * chance);
                    }
                } else if next < node {
                    listed.push((next, weight));
                }
            }
            // Coming back to `node` only repeats all this, so its weight is left out of the total.
            let onward = &mut listed[first_listed..];
            let total = onward.iter().fold(row.win + row.loss, |sum, (_, weight)| sum + weight);
            onward.iter_mut().for_each(|(_, weight)| *weight /= total);
            let [win, loss, moves] = [row.win, row.loss, row.moves].map(|sum| sum / total);
            rows[node] = Equation { onward: first_listed..listed.len(), win, loss, moves };
            work += steps;
        }
        let Equation { moves, win, .. } = rows[graph.start()];
        (can_win[graph.start()].then(|| moves / win), work)
    }
}

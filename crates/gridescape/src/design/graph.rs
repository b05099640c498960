//! Every state that the player can reach with the fire put out, as a graph that runs both ways.
//!
//! Solving needs only the steps out of a state. Counting, traps and slack work back from the wins,
//! so each step is also threaded onto a list of the steps into its target.

use std::collections::VecDeque;
use std::iter::successors;

use crate::search::rules::{Rules, State};
use crate::search::slots::Slots;
use crate::{Direction, TooLarge};

/// The number of a state.
pub(super) type Node = usize;

pub(super) const START: Node = 0;
const NONE: u32 = u32::MAX;
/// Four ways to slide, and rest.
const HEADINGS: usize = 5;
/// The most nodes whose arcs a `u32` can number.
const CAPACITY: usize = (u32::MAX >> 2) as usize;

/// One step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arc {
    pub from: Node,
    pub to: Node,
    pub direction: Direction,
    pub cost: u64,
}

/// The steps out of a node, by direction.
#[derive(Clone, Copy, Debug)]
struct Fan {
    to: [u32; 4],
    cost: [u8; 4],
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    states: Vec<State>,
    fans: Vec<Fan>,
    /// For each node, the last arc into it. An arc's number is its `from` times 4 plus its direction.
    last_in: Vec<u32>,
    /// For each arc, the one before it into the same node.
    earlier_in: Vec<u32>,
    wins: Vec<Node>,
    slots: Slots,
    /// The node of each heading of each slot.
    nodes: Vec<[u32; HEADINGS]>,
}

impl Graph {
    /// Replaces the graph with that of `rules`.
    pub fn explore(&mut self, rules: &mut Rules<'_>, budget: usize) -> Result<(), TooLarge> {
        self.states.clear();
        self.fans.clear();
        self.last_in.clear();
        self.earlier_in.clear();
        self.wins.clear();
        self.nodes.clear();
        self.slots.reset(rules.level(), budget);

        self.node_of(rules.start(), rules)?;
        while let Some(&state) = self.states.get(self.fans.len()) {
            if self.len() > budget.min(CAPACITY) {
                return Err(TooLarge { budget: budget.min(CAPACITY) });
            }
            let from = self.fans.len();
            let directions = match state.sliding {
                Some(direction) => &Direction::ALL[direction as usize..][..1],
                None if rules.is_win(state) => {
                    self.wins.push(from);
                    &[]
                }
                None => &Direction::ALL[..],
            };
            let (mut fan, mut earlier) = (Fan { to: [NONE; 4], cost: [0; 4] }, [NONE; 4]);
            for &direction in directions {
                let Some((next, cost)) = rules.step(state, direction) else { continue };
                let (to, way) = (self.node_of(next, rules)?, direction as usize);
                (fan.to[way], fan.cost[way]) = (to, cost);
                earlier[way] =
                    std::mem::replace(&mut self.last_in[to as usize], (from * 4 + way) as u32);
            }
            self.fans.push(fan);
            self.earlier_in.extend(earlier);
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, node: Node) -> State {
        self.states[node]
    }

    pub fn cell(&self, node: Node) -> usize {
        self.states[node].cell as usize
    }

    pub fn is_at_rest(&self, node: Node) -> bool {
        self.states[node].sliding.is_none()
    }

    /// The nodes that end the game. No arc leaves them.
    pub fn wins(&self) -> &[Node] {
        &self.wins
    }

    /// In the order `U`, `D`, `L`, `R`.
    #[inline]
    pub fn arcs_from(&self, node: Node) -> impl Iterator<Item = Arc> + '_ {
        let is_open = move |&way: &usize| self.fans[node].to[way] != NONE;
        (0..4).filter(is_open).map(move |way| self.arc(node, way))
    }

    #[inline]
    pub fn arcs_into(&self, node: Node) -> impl Iterator<Item = Arc> + '_ {
        let listed = |number: u32| (number != NONE).then_some(number as usize);
        successors(listed(self.last_in[node]), move |&number| listed(self.earlier_in[number]))
            .map(|number| self.arc(number / 4, number % 4))
    }

    /// For each node, whether arcs that `follow` accepts lead from it to one of `ends`. `follow`
    /// sees every arc into such a node once.
    pub fn leading_to(&self, ends: &[Node], mut follow: impl FnMut(Arc) -> bool) -> Vec<bool> {
        let mut leads = vec![false; self.len()];
        ends.iter().for_each(|&end| leads[end] = true);
        let mut open = VecDeque::from(ends.to_vec());
        while let Some(node) = open.pop_front() {
            for arc in self.arcs_into(node) {
                if follow(arc) && !std::mem::replace(&mut leads[arc.from], true) {
                    open.push_back(arc.from);
                }
            }
        }
        leads
    }

    #[inline(always)]
    fn arc(&self, from: Node, way: usize) -> Arc {
        let Fan { to, cost } = &self.fans[from];
        Arc { from, to: to[way] as Node, direction: Direction::ALL[way], cost: cost[way].into() }
    }

    #[inline(always)]
    fn node_of(&mut self, state: State, rules: &Rules<'_>) -> Result<u32, TooLarge> {
        let slot = self.slots.assign(state, rules.items)?;
        if slot >= self.nodes.len() {
            self.nodes.resize(self.slots.len(), [NONE; HEADINGS]);
        }
        let node = &mut self.nodes[slot][state.sliding.map_or(4, |direction| direction as usize)];
        if *node == NONE {
            *node = self.states.len() as u32;
            self.states.push(state);
            self.last_in.push(NONE);
        }
        Ok(*node)
    }
}

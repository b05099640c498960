//! How soon the player can be in each state alive, and in how few moves at that time.
//!
//! What can follow a state depends on the clock only through the fire, which favours the earlier
//! arrival. So if a route reached some state late, or on time in too many moves, swapping its
//! beginning would better it: every best route is made of the best arrivals found here, under
//! either clock.

use std::collections::VecDeque;

use gridescape::internal::buckets::Buckets;
use gridescape::internal::space::{Space, Tables};
use gridescape::{Level, Route, TooLarge};

use super::graph::{Graph, NodeId, START, Transition};

const NEVER: u64 = u64::MAX;
const UNCOUNTED: u32 = u32::MAX;

/// The memory that one survey leaves to the next.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    tables: Tables,
    graph: Graph,
    queue: Buckets<u32>,
}

pub(super) struct Survey<'a> {
    pub space: Space<'a>,
    pub graph: &'a Graph,
    times: Vec<u64>,
    moves: Vec<u32>,
}

impl<'a> Survey<'a> {
    /// Takes time linear in the states.
    pub fn new(
        level: &'a Level,
        scratch: &'a mut Scratch,
        budget: usize,
    ) -> Result<Self, TooLarge> {
        let Scratch { tables, graph, queue } = scratch;
        let mut space = Space::new(level, tables);
        graph.explore(&mut space, budget)?;
        let (times, moves) = (vec![NEVER; graph.len()], vec![UNCOUNTED; graph.len()]);
        let mut survey = Self { space, graph, times, moves };
        survey.find_times(queue);
        survey.count_moves();
        Ok(survey)
    }

    pub fn level(&self) -> &'a Level {
        self.space.level()
    }

    /// The least time and the fewest moves in it, or `None` if the fire always comes first.
    #[inline]
    pub fn arrival(&self, node: NodeId) -> Option<(u64, usize)> {
        (self.times[node] != NEVER).then(|| (self.times[node], self.moves[node] as usize))
    }

    /// The arrival of the best routes.
    pub fn best_arrival(&self) -> Option<(u64, usize)> {
        self.graph.wins().iter().filter_map(|&win| self.arrival(win)).min()
    }

    /// The clock must be below this in `node`.
    #[inline]
    pub fn deadline(&self, node: NodeId) -> u64 {
        self.space.burn.deadline(self.graph.spot(node).cell)
    }

    /// The clock must be below this after `arc`.
    #[inline]
    pub fn deadline_after(&self, arc: Transition) -> u64 {
        self.deadline(arc.to).min(self.space.burn.deadline(arc.entered as u32))
    }

    /// Whether a best arrival at the target of `arc` comes by way of it. Such arcs form no cycle,
    /// even where steps are free, since a cycle that can be left holds a move.
    #[inline]
    pub fn is_tight(&self, arc: Transition) -> bool {
        self.is_on_time(arc)
            && self.moves[arc.from] + u32::from(self.graph.is_at_rest(arc.from))
                == self.moves[arc.to]
    }

    /// The states at rest that can be reached alive and lead to no win, even without the fire.
    pub fn traps(&self) -> Vec<NodeId> {
        let can_win = self.graph.leading_to(self.graph.wins(), |_| true);
        let is_trap = |&node: &NodeId| {
            !can_win[node] && self.graph.is_at_rest(node) && self.arrival(node).is_some()
        };
        (0..self.graph.len()).filter(is_trap).collect()
    }

    /// By grid index: whether any moves enter the cell, and if so, whether any do so alive.
    pub fn entered(&self) -> Vec<Option<bool>> {
        let graph = self.graph;
        let mut entered = vec![None; self.level().grid().codes().len()];
        let mut enter = |cell: usize, is_alive| entered[cell] = entered[cell].max(Some(is_alive));
        (0..graph.len()).for_each(|node| enter(graph.cell(node), self.arrival(node).is_some()));
        for arc in graph.arcs().filter(|arc| arc.entered != graph.cell(arc.to)) {
            let deadline = self.space.burn.deadline(arc.entered as u32);
            let is_in_time = |(time, _)| time + arc.cost < deadline;
            enter(arc.entered, self.arrival(arc.from).is_some_and(is_in_time));
        }
        entered
    }

    /// The moves of a best arrival at `node`, which must have one.
    pub fn route_to(&self, node: NodeId) -> Route {
        let before = |node| self.graph.arcs_into(node).find(|&arc| self.is_tight(arc));
        self.route_of(std::iter::successors(before(node), |arc| before(arc.from))).reversed()
    }

    /// The moves among `arcs`: the steps that begin at rest.
    pub fn route_of(&self, arcs: impl Iterator<Item = Transition>) -> Route {
        arcs.filter(|arc| self.graph.is_at_rest(arc.from))
            .map(|arc| self.space.move_of(arc.action))
            .collect()
    }

    #[inline]
    fn is_on_time(&self, arc: Transition) -> bool {
        self.times[arc.from] != NEVER
            && self.times[arc.from] + arc.cost == self.times[arc.to]
            && self.times[arc.to] < self.deadline_after(arc)
    }

    /// Dijkstra's search with a bucket queue.
    fn find_times(&mut self, queue: &mut Buckets<u32>) {
        self.times[START] = 0;
        queue.reset(0);
        queue.push(0, START as u32);
        let mut batch = Vec::new();
        while let Some(clock) = queue.take_next(&mut batch) {
            while let Some(node) = batch.pop() {
                if self.times[node as NodeId] != clock {
                    continue;
                }
                for arc in self.graph.arcs_from(node as NodeId) {
                    let arrival = clock + arc.cost;
                    if arrival < self.times[arc.to] && arrival < self.deadline_after(arc) {
                        self.times[arc.to] = arrival;
                        queue.push(arrival, arc.to as u32);
                    }
                }
            }
        }
    }

    /// Breadth-first search over the arcs that are on time, a whole slide at once.
    fn count_moves(&mut self) {
        self.moves[START] = 0;
        let mut open = VecDeque::from([START]);
        while let Some(node) = open.pop_front() {
            for first in self.graph.arcs_from(node) {
                let mut next = Some(first);
                while let Some(arc) = next.take()
                    && self.moves[arc.to] == UNCOUNTED
                    && self.is_on_time(arc)
                {
                    self.moves[arc.to] = self.moves[node] + 1;
                    match self.graph.is_at_rest(arc.to) {
                        true => open.push_back(arc.to),
                        false => next = self.graph.arcs_from(arc.to).next(),
                    }
                }
            }
        }
    }
}

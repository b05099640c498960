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

use super::graph::{Graph, Linked, NodeId, Transition};

const NEVER: u64 = u64::MAX;
const UNCOUNTED: u32 = u32::MAX;
/// The nodes for which room is made at once.
const SPARE_NODES: usize = 64;

/// The memory that one survey leaves to the next.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub tables: Tables,
    pub graph: Linked,
    pub queue: Buckets<u32>,
}

pub(super) struct Survey<'a, G = Linked> {
    pub space: Space<'a>,
    pub graph: &'a G,
    /// Empty if each is its moves times `seconds`.
    times: Vec<u64>,
    seconds: u64,
    moves: Vec<u32>,
}

impl<'a> Survey<'a> {
    pub fn new(
        level: &'a Level,
        scratch: &'a mut Scratch,
        budget: usize,
    ) -> Result<Self, TooLarge> {
        let Scratch { tables, graph, queue } = scratch;
        Self::over(Space::new(level, tables), graph, queue, budget)
    }
}

impl<'a, G: Graph> Survey<'a, G> {
    /// Takes time linear in the states.
    pub fn over(
        mut space: Space<'a>,
        graph: &'a mut G,
        queue: &mut Buckets<u32>,
        budget: usize,
    ) -> Result<Self, TooLarge> {
        space.burn.spread(space.level(), u64::MAX);
        // Where every arc is a move of one cost, the order of the search is most often that of the
        // arrivals too. It is, if no arrival is bettered after its node's arcs have been followed.
        let (mut moves, mut seconds, mut is_in_order) =
            (vec![UNCOUNTED; graph.start()], None, true);
        moves.push(0);
        graph.explore(
            &mut space,
            budget,
            #[inline(always)]
            |space, Transition { from, to, .. }, hop, is_followed| {
                if to >= moves.len() {
                    moves.resize(to + SPARE_NODES, UNCOUNTED);
                }
                is_in_order &=
                    (*seconds.get_or_insert(hop.cost) == hop.cost) & hop.to.pose.is_at_rest();
                let count = moves[from].saturating_add(1);
                let deadline =
                    || space.burn.deadline(hop.entered).min(space.burn.deadline(hop.to.cell));
                if count < moves[to] && u64::from(count) * u64::from(hop.cost) < deadline() {
                    moves[to] = count;
                    is_in_order &= !is_followed;
                }
            },
        )?;
        moves.resize(graph.len(), UNCOUNTED);
        let seconds = seconds.map_or(0, u64::from);
        let mut survey = Self { space, graph, times: Vec::new(), seconds, moves };
        if !is_in_order {
            survey.find_times(queue);
            survey.count_moves();
        }
        Ok(survey)
    }

    pub fn level(&self) -> &'a Level {
        self.space.level()
    }

    /// The least time and the fewest moves in it, or `None` if the fire always comes first.
    #[inline]
    pub fn arrival(&self, node: NodeId) -> Option<(u64, usize)> {
        let moves = Some(self.moves[node]).filter(|&moves| moves != UNCOUNTED)?;
        let time = self.times.get(node).copied().unwrap_or(u64::from(moves) * self.seconds);
        Some((time, moves as usize))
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

    /// It need not be the cell of the arc's target.
    pub fn cell_entered(&self, arc: Transition) -> usize {
        self.space.entry(self.graph.spot(arc.from), arc.action).0 as usize
    }

    /// What `arc` costs, and what the clock must be below after it.
    #[inline(always)]
    pub fn cost_and_deadline(&self, arc: Transition) -> (u64, u64) {
        let (entered, cost) = self.space.entry(self.graph.spot(arc.from), arc.action);
        let burn = &self.space.burn;
        let deadline = || self.deadline(arc.to).min(burn.deadline(entered));
        (cost.into(), if burn.is_lit() { deadline() } else { NEVER })
    }

    /// Where and when the move that begins with `first` ends, if one who came to it in the best time
    /// survives it.
    pub fn landing(&self, first: Transition) -> Option<(NodeId, u64)> {
        let (mut clock, _) = self.arrival(first.from)?;
        let survives = |step| {
            let (cost, deadline) = self.cost_and_deadline(step);
            clock += cost;
            clock < deadline
        };
        Some((self.graph.landing(first, survives)?, clock))
    }

    /// Whether a best arrival at the target of `arc` comes by way of it. Such arcs form no cycle,
    /// even where steps are free, since a cycle that can be left holds a move.
    #[inline]
    pub fn is_tight(&self, arc: Transition) -> bool {
        let moves = u64::from(self.moves[arc.from]) + u64::from(self.graph.is_at_rest(arc.from));
        let times = || Some((self.arrival(arc.from)?.0, self.arrival(arc.to)?.0));
        moves == self.moves[arc.to].into() && times().is_some_and(|it| self.is_on_time(arc, it))
    }

    /// The states at rest that can be reached alive and lead to no win, even without the fire.
    pub fn traps(&self) -> Vec<NodeId> {
        let can_win = self.graph.can_win();
        let is_trap = |&node: &NodeId| {
            !can_win[node] && self.graph.is_at_rest(node) && self.arrival(node).is_some()
        };
        self.graph.nodes().filter(is_trap).collect()
    }

    /// By grid index: whether any moves enter the cell, and if so, whether any do so alive.
    pub fn entered(&self) -> Vec<Option<bool>> {
        let graph = self.graph;
        let mut entered = vec![None; self.level().grid().codes().len()];
        let mut enter = |cell: usize, is_alive| entered[cell] = entered[cell].max(Some(is_alive));
        graph.nodes().for_each(|node| enter(graph.cell(node), self.arrival(node).is_some()));
        for arc in graph.warps() {
            let (cell, cost) = self.space.entry(graph.spot(arc.from), arc.action);
            let is_in_time = |(time, _)| time + u64::from(cost) < self.space.burn.deadline(cell);
            enter(cell as usize, self.arrival(arc.from).is_some_and(is_in_time));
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
    fn is_on_time(&self, arc: Transition, (before, after): (u64, u64)) -> bool {
        let (cost, deadline) = self.cost_and_deadline(arc);
        before + cost == after && after < deadline
    }

    /// Dijkstra's search with a bucket queue.
    fn find_times(&mut self, queue: &mut Buckets<u32>) {
        self.times = vec![NEVER; self.graph.len()];
        self.times[self.graph.start()] = 0;
        queue.reset(0);
        queue.push(0, self.graph.start() as u32);
        let mut batch = Vec::new();
        while let Some(clock) = queue.take_next(&mut batch) {
            while let Some(node) = batch.pop() {
                if self.times[node as NodeId] != clock {
                    continue;
                }
                for arc in self.graph.arcs_from(node as NodeId) {
                    let (cost, deadline) = self.cost_and_deadline(arc);
                    let arrival = clock + cost;
                    if arrival < self.times[arc.to].min(deadline) {
                        self.times[arc.to] = arrival;
                        queue.push(arrival, arc.to as u32);
                    }
                }
            }
        }
    }

    /// Breadth-first search over the arcs that are on time, a whole slide at once.
    fn count_moves(&mut self) {
        self.moves.fill(UNCOUNTED);
        self.moves[self.graph.start()] = 0;
        let mut open = VecDeque::from([self.graph.start()]);
        while let Some(node) = open.pop_front() {
            for first in self.graph.arcs_from(node) {
                let mut next = Some(first);
                while let Some(arc) = next.take()
                    && self.moves[arc.to] == UNCOUNTED
                    && self.is_on_time(arc, (self.times[arc.from], self.times[arc.to]))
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

//! The best routes: the fastest, and of those the ones with the fewest moves.
//!
//! They are the paths of tight arcs from the start to a best win. Those arcs form no cycle, so one
//! pass back from the wins counts the paths, however many there are.

use std::collections::BTreeMap;
use std::iter::successors;

use gridescape::{Feature, Keys, Move, Position, Route, Win};

use super::graph::{Graph, Linked, NodeId, Transition};
use super::survey::Survey;

/// The highest count of routes that is exact, which a JSON number still holds.
pub(super) const MOST_ROUTES: u64 = 1_000_000_000_000_000;

pub(super) struct Best<'a, G = Linked> {
    pub survey: &'a Survey<'a, G>,
    pub time: u64,
    pub moves: usize,
    /// How many there are, up to one more than [`MOST_ROUTES`].
    pub count: u64,
    /// The nodes on best routes, each before any that leads to it.
    pub nodes: Vec<NodeId>,
    /// For each node, a number from 1 if it is one of those, or else 0.
    places: Vec<u32>,
}

impl<'a, G: Graph> Best<'a, G> {
    /// `None` if there is no escape.
    pub fn find(survey: &'a Survey<'a, G>) -> Option<Self> {
        let (graph, (time, moves)) = (survey.graph, survey.best_arrival()?);
        let is_best = |&win: &NodeId| survey.arrival(win) == Some((time, moves));
        let mut nodes: Vec<NodeId> = graph.wins().iter().copied().filter(is_best).collect();
        let (wins, mut places) = (nodes.len(), vec![0; graph.len()]);
        nodes.iter().zip(1..).for_each(|(&win, place)| places[win] = place);
        // By place: the places that tight arcs come from, and how many such arcs leave it.
        let (mut sources, mut first_source, mut uncounted) =
            (Vec::new(), vec![0], vec![0_u16; wins]);
        while let Some(&node) = nodes.get(first_source.len() - 1) {
            for Transition { from, .. } in graph.arcs_into(node).filter(|&arc| survey.is_tight(arc))
            {
                if places[from] == 0 {
                    nodes.push(from);
                    uncounted.push(0);
                    places[from] = nodes.len() as u32;
                }
                sources.push(places[from] - 1);
                uncounted[places[from] as usize - 1] += 1;
            }
            first_source.push(sources.len() as u32);
        }

        let (mut ways, mut order) = (vec![0; nodes.len()], Vec::from_iter(0..wins));
        ways[..wins].fill(1);
        for done in 0..nodes.len() {
            let place = order[done];
            for &source in &sources[first_source[place] as usize..first_source[place + 1] as usize]
            {
                let source = source as usize;
                ways[source] = (ways[source] + ways[place]).min(MOST_ROUTES + 1);
                uncounted[source] -= 1;
                order.extend((uncounted[source] == 0).then_some(source));
            }
        }
        let count = ways[places[graph.start()] as usize - 1];
        order.iter_mut().for_each(|place| *place = nodes[*place]);
        Some(Self { survey, time, moves, count, nodes: order, places })
    }

    /// The steps of the first best route, in the order `U`, `D`, `L`, `R`.
    pub fn first(&self) -> impl Iterator<Item = Transition> + '_ {
        self.onward(self.choices(self.survey.graph.start()).next())
    }

    /// A best route that parts from the first as early as any does.
    pub fn second(&self) -> Option<Route> {
        let mut forks = self.first().map(|arc| self.choices(arc.from).nth(1)).enumerate();
        let (shared, fork) = forks.find(|(_, fork)| fork.is_some())?;
        Some(self.survey.route_of(self.first().take(shared).chain(self.onward(fork))))
    }

    /// How many moves of the first best route have no alternative but death or going back.
    pub fn forced_moves(&self) -> usize {
        let (survey, graph) = (self.survey, self.survey.graph);
        let mut behind = None;
        let is_forced = |taken: &Transition| {
            let just_left = behind.replace(graph.cell(taken.from));
            let is_choice = |other| {
                survey.landing(other).is_some_and(|(to, _)| Some(graph.cell(to)) != just_left)
            };
            !graph.arcs_from(taken.from).filter(|other| other.action != taken.action).any(is_choice)
        };
        self.first().filter(|arc| graph.is_at_rest(arc.from)).filter(is_forced).count()
    }

    /// The keys, doors and exits that no best route uses, in reading order.
    pub fn unused(&self) -> Vec<Position> {
        let (graph, level) = (self.survey.graph, self.survey.level());
        let tile = |cell: usize| level.tile_of(level.grid().codes()[cell]);
        let mut is_used = vec![false; level.grid().codes().len()];
        let mut doorways: BTreeMap<_, Vec<NodeId>> = BTreeMap::new();
        let has_doors = level.palette().features().any(|it| matches!(it, Feature::Door(_)));
        for &node in &self.nodes {
            let cell = graph.cell(node);
            match tile(cell).feature() {
                Some(Feature::Exit) => is_used[cell] |= self.choices(node).next().is_none(),
                Some(Feature::Door(color)) => {
                    is_used[cell] = true;
                    doorways.entry(color).or_default().push(node);
                }
                Some(Feature::Key(color)) if level.rules().win == Win::Items => {
                    doorways.entry(color).or_default().push(node);
                }
                _ => {}
            }
            // A slide that ends on ice was stopped by the next cell, which may be a door.
            let may_be_stopped = has_doors && graph.is_at_rest(node);
            let last_steps = graph.arcs_into(node).take_while(|_| may_be_stopped);
            for arc in last_steps.filter(|&arc| self.survey.is_tight(arc)) {
                if let Move::Walk(way) = self.survey.space.move_of(arc.action)
                    && let Some(stopper) = self.survey.space.stopper(graph.spot(node), way)
                {
                    is_used[stopper] |= matches!(tile(stopper).feature(), Some(Feature::Door(_)));
                }
            }
        }
        // A key is used if a route takes it and goes on through a door of its colour, or needs it to win.
        for (color, nodes) in doorways {
            let items = &self.survey.space.items;
            let key = items.key(level, color).expect("a key that matters is an item");
            graph.follow_back(&nodes, |arc| {
                let is_tight = self.survey.is_tight(arc);
                // One more key to spend is never in vain, as one more to keep is.
                let is_spent = level.rules().keys == Keys::Spent;
                let was_held = items.holds(graph.spot(arc.from).items, key.into());
                let is_key = matches!(tile(graph.cell(arc.to)).feature(), Some(Feature::Key(it)) if it == color);
                is_used[graph.cell(arc.to)] |= is_tight && is_key && (is_spent || !was_held);
                is_tight && (is_spent || was_held)
            });
        }
        let is_unused = |(position, feature): &(Position, &Feature)| {
            matches!(feature, Feature::Key(_) | Feature::Door(_) | Feature::Exit)
                && !is_used[level.grid().index(*position)]
        };
        level.features().filter(is_unused).map(|(position, _)| position).collect()
    }

    /// The steps that best routes take from `node`.
    pub fn choices(&self, node: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let arcs = self.survey.graph.arcs_from(node);
        arcs.filter(|&arc| self.places[arc.to] > 0 && self.survey.is_tight(arc))
    }

    fn onward(&self, first: Option<Transition>) -> impl Iterator<Item = Transition> + '_ {
        successors(first, |arc| self.choices(arc.to).next())
    }
}

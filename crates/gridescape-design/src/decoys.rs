//! How many wrong moves along the first best route look as good as the right one.
//!
//! A *decoy* ends alive, and no farther from the goal than the route's own move. Yet the win is no
//! fewer moves away after it than before, or the fire then allows none. A move that goes back or
//! into a dead end fools nobody, and one that stays on offer from move to move counts once.

use std::collections::{HashSet, VecDeque};

use gridescape::{Feature, Position};

use super::best::Best;
use super::difficulty::MOST_STATES;
use super::graph::{Graph, Linked, NodeId, Transition};

/// Moves times goals.
const MOST_WORK: usize = 1 << 24;

impl Best<'_> {
    /// `None` if it would cost too much.
    pub fn decoys(&self) -> Option<u64> {
        let (survey, graph, level) = (self.survey, self.survey.graph, self.survey.level());
        let steps = (graph.len() <= MOST_STATES).then(|| Vec::from_iter(self.first()))?;
        let exits = level.features().filter(|(_, it)| **it == Feature::Exit).map(|(cell, _)| cell);
        let (exits, items) = (Vec::from_iter(exits), self.items_taken(&steps));
        (self.moves * exits.len().max(items.len()) <= MOST_WORK).then_some(())?;
        let moves_left = moves_to_win(graph);
        let spares = survey.space.burn.is_lit().then(|| survey.spares(None));

        let (mut count, mut behind, mut last_decoys) = (0, None, Vec::new());
        for (index, &right) in steps.iter().enumerate().filter(|(_, it)| graph.is_at_rest(it.from))
        {
            let (from, just_left) = (right.from, behind.replace(graph.cell(right.from)));
            let last = (index..).find(|&step| graph.is_at_rest(steps[step].to))?;
            let wanted = &items[items.partition_point(|&(step, _)| step < index)..];
            let gap = |node: NodeId| {
                let cell = level.grid().position(graph.cell(node));
                let to = |&goal: &Position| cell.distance(goal);
                let to_edge = level.rules().edge_is_exit().then(|| level.steps_to_border(cell));
                let to_item = wanted.iter().map(|(_, item)| to(item)).min();
                to_item.or_else(|| exits.iter().map(to).chain(to_edge).min())
            };
            let scores = last + 1 == steps.len() || wanted.first().is_some_and(|it| it.0 <= last);
            let right_gap = if scores { Some(0) } else { gap(steps[last].to) };
            let is_decoy = |other: &Transition| {
                let Some((to, clock)) = survey.landing(*other) else { return false };
                let is_late = |spares: &Vec<u64>| {
                    survey.arrival(to).is_none_or(|(first, _)| clock - first >= spares[to])
                };
                let leads_on = |next| {
                    graph
                        .landing(next, |_| true)
                        .is_some_and(|it| moves_left[it] == 0 || graph.cell(it) != graph.cell(from))
                };
                (moves_left[to] >= moves_left[from] || spares.as_ref().is_some_and(is_late))
                    && Some(graph.cell(to)) != just_left
                    && graph.arcs_from(to).any(leads_on)
                    && gap(to) <= right_gap
                    && self.choices(from).all(|best| best.action != other.action)
            };
            let decoys = Vec::from_iter(graph.arcs_from(from).filter(is_decoy).map(|it| it.action));
            count += decoys.iter().filter(|action| !last_decoys.contains(*action)).count() as u64;
            last_decoys = decoys;
        }
        Some(count)
    }

    /// The levers and keys that `steps` enter, each with the first step that does.
    fn items_taken(&self, steps: &[Transition]) -> Vec<(usize, Position)> {
        let (level, mut met) = (self.survey.level(), HashSet::new());
        let is_item = |cell: usize| {
            let feature = level.tile_of(level.grid().codes()[cell]).feature();
            matches!(feature, Some(Feature::Lever | Feature::Key(_)))
        };
        let cells = steps.iter().map(|&step| self.survey.cell_entered(step)).enumerate();
        let items = cells.filter(|&(_, cell)| is_item(cell) && met.insert(cell));
        items.map(|(step, cell)| (step, level.grid().position(cell))).collect()
    }
}

/// For each node, the fewest moves from it to a win with the fire put out, or `u32::MAX`.
fn moves_to_win(graph: &Linked) -> Vec<u32> {
    let mut moves = vec![u32::MAX; graph.len()];
    graph.wins().iter().for_each(|&win| moves[win] = 0);
    let mut open = VecDeque::from_iter(graph.wins().iter().copied());
    while let Some(node) = open.pop_front() {
        for Transition { from, .. } in graph.arcs_into(node) {
            let is_move = graph.is_at_rest(from);
            if moves[from] == u32::MAX {
                moves[from] = moves[node] + u32::from(is_move);
                if is_move { open.push_back(from) } else { open.push_front(from) }
            }
        }
    }
    moves
}

//! Where an edit is likely to mend what is wrong with a draft.

use gridescape::{Edge, Terrain};

use super::defect::Defect;
use super::draft::LevelDraft;
use super::mechanic::Mechanic;
use super::order::Order;
use super::plan::Plan;
use super::tile_codes::TileCodes;
use crate::best::Best;
use crate::graph::{Graph, NodeId};
use crate::survey::Survey;

/// The cells of a draft that are worth an edit.
#[derive(Clone)]
pub(super) struct Leads {
    /// Every cell that the first best route enters.
    pub route: Vec<usize>,
    /// The cells that only other best routes enter, if that is a defect.
    pub rival: Vec<usize>,
    pub traps: Vec<usize>,
    /// Where an exit would give about the length ordered, if the length is wrong.
    pub exits: Vec<usize>,
    /// The moves that the best route has to spare.
    pub excess: usize,
    /// Where a fire would just spare the route, if there is none yet or it is too slow.
    pub fuse: Vec<usize>,
    /// Where a second exit would be nearer, but burn first, if the fire does not change the route.
    pub lures: Vec<usize>,
    /// The numbers of the pieces that make no difference.
    pub idle: Vec<usize>,
}

impl Leads {
    pub fn find(
        order: &Order,
        plan: Plan,
        tiles: &TileCodes,
        draft: &LevelDraft,
        best: &Best<'_>,
        traps: &[NodeId],
        defects: &[Defect],
    ) -> Self {
        let (survey, graph) = (best.survey, best.survey.graph);
        let on_map = |&cell: &usize| draft.is_on_map(cell);
        let route: Vec<usize> =
            best.first().map(|arc| survey.cell_entered(arc)).filter(on_map).collect();
        let mut rival = Vec::new();
        if order.unique && best.count > 1 {
            let mut is_taken = vec![false; draft.level.grid().codes().len()];
            route.iter().for_each(|&cell| is_taken[cell] = true);
            let cells = best.nodes.iter().map(|&node| graph.cell(node));
            rival.extend(cells.filter(|&cell| !is_taken[cell]).filter(on_map));
        }
        let miss = |(time, moves): (u64, usize)| match (order.move_range(), order.time) {
            (None, Some(ordered)) => time.abs_diff(ordered),
            (_, ordered) => time
                .abs_diff(ordered.unwrap_or(time))
                .saturating_add(plan.moves.abs_diff(moves as u64)),
        };
        let is_off = miss((best.time, best.moves)) > 0;
        // On a large map the fire comes last, since the other pieces are hard to fit round one.
        let needs_fire = defects == [Defect::Lacks(Mechanic::Fire)]
            || defects.iter().any(|defect| matches!(defect, Defect::Slack(_)));
        Self {
            route,
            rival,
            traps: traps.iter().map(|&node| graph.cell(node)).collect(),
            exits: if is_off { fitting_exits(tiles, draft, survey, miss) } else { Vec::new() },
            excess: (best.moves as u64).saturating_sub(plan.moves) as usize,
            fuse: if needs_fire { fuse(order, draft, best) } else { Vec::new() },
            lures: if defects.contains(&Defect::SameRoute) { lures(best) } else { Vec::new() },
            idle: Vec::new(),
        }
    }
}

/// The cells that only the fire keeps a player with every item from, in fewer steps than the win.
fn lures(best: &Best<'_>) -> Vec<usize> {
    let survey = best.survey;
    let is_lost = |&node: &NodeId| {
        survey.arrival(node).is_none() && survey.space.items.has_all(survey.graph.spot(node).items)
    };
    (0..best.nodes[0]).filter(is_lost).map(|node| survey.graph.cell(node)).collect()
}

/// The cells from which a fire would reach the route as long after the player has left as the order
/// allows. This is the fire run backwards, from each cell at the time that it is entered.
fn fuse(order: &Order, draft: &LevelDraft, best: &Best<'_>) -> Vec<usize> {
    let survey = best.survey;
    let burns = |cell: usize| draft.tile(cell).is_ground() && !draft.tile(cell).is_fireproof();
    let time = |node: NodeId| survey.arrival(node).map_or(0, |(time, _)| time as i64);
    let mut visits = vec![(0, draft.level.grid().index(draft.level.start()))];
    visits.extend(best.first().map(|arc| (time(arc.to), survey.cell_entered(arc))));
    visits.retain(|&(_, cell)| burns(cell));

    let mut is_reached = vec![false; draft.level.grid().codes().len()];
    let (mut front, mut fuse) = (Vec::new(), Vec::new());
    let [least, most] = <[u64; 2]>::from(order.slack_range().into_inner())
        .map(|it| it.min(order.cells() as u64) as i64);
    for clock in (-1 - most..=best.time as i64).rev() {
        let mut next = Vec::from_iter(front.iter().flat_map(|&cell| draft.neighbors(cell)));
        while let Some((_, cell)) = visits.pop_if(|(time, _)| *time == clock) {
            next.push(cell);
        }
        next.retain(|&cell| {
            draft.is_on_map(cell) && !std::mem::replace(&mut is_reached[cell], true)
        });
        fuse.extend(next.iter().filter(|_| clock < -least));
        next.retain(|&cell| burns(cell));
        front = next;
    }
    fuse
}

/// The cells whose first arrival, with the levers pulled, misses by least. Dead ends come first,
/// since an exit in a corridor shuts off what lies behind it.
fn fitting_exits(
    tiles: &TileCodes,
    draft: &LevelDraft,
    survey: &Survey<'_>,
    miss: impl Fn((u64, usize)) -> u64,
) -> Vec<usize> {
    const KEPT: usize = 8;
    let graph = survey.graph;
    let is_slippery =
        tiles.exit.is_some_and(|exit| draft.level.tile_of(exit).terrain() == Terrain::Ice);
    let mut firsts = vec![None; draft.level.grid().codes().len()];
    for node in (0..graph.len()).filter(|&node| graph.is_at_rest(node) || !is_slippery) {
        if let Some(arrival) = survey.arrival(node)
            && survey.space.items.has_all(graph.spot(node).items)
        {
            let first = &mut firsts[graph.cell(node)];
            *first = Some(arrival.min(first.unwrap_or(arrival)));
        }
    }
    let fit = |cell: usize| {
        let (time, moves) = firsts[cell]?;
        let around = draft.neighbors(cell);
        if tiles.exit.is_some() {
            let ways = around.iter().filter(|&&next| draft.tile(next).is_ground()).count();
            return Some((miss((time, moves)), ways, cell));
        }
        let is_gap = |&next: &usize| draft.is_on_map(next) && draft.is_on_border(next);
        let steps = 1 + usize::from(draft.level.edge() == Edge::Exit);
        Some((miss((time + steps as u64, moves + steps)), 0, around.into_iter().find(is_gap)?))
    };
    let mut fits: Vec<_> = draft.cells().filter_map(fit).collect();
    if fits.len() > KEPT {
        fits.select_nth_unstable(KEPT);
        fits.truncate(KEPT);
    }
    fits.sort_unstable();
    fits.into_iter().map(|(_, _, cell)| cell).collect()
}

//! What a climb may be asked to find, besides a map that exposes a mistake.

use gridescape::{Event, Feature, Game, Obstacle, Solver};

use super::grid::Grid;
use super::kit::Kit;
use super::solved::Solved;

/// On a map with fewer cells, no front is wide enough to fill a queue.
const FEWEST_CELLS_FOR_A_FRONT: usize = 10_000;

pub fn may_lack_fire(kit: &Kit) -> bool {
    kit.find(&Feature::Fire).is_some_and(|fire| kit.count(fire).0 == 0)
}

pub fn may_lack_levers(kit: &Kit) -> bool {
    kit.find(&Feature::Lever).is_some_and(|lever| kit.count(lever).0 == 0)
}

pub fn has_room_for_a_wide_front(kit: &Kit) -> bool {
    let size = kit.largest();
    let walks_on = kit.walks() && kit.rules().turn.straight.is_some() && !kit.slides();
    kit.has_obstacles() && walks_on && size.width * size.height >= FEWEST_CELLS_FOR_A_FRONT
}

pub fn lacks_fire(kit: &Kit, solved: &Solved) -> bool {
    solved.escape.is_some() && !holds(kit, solved, &Feature::Fire)
}

pub fn lacks_levers(kit: &Kit, solved: &Solved) -> bool {
    solved.escape.is_some() && !holds(kit, solved, &Feature::Lever)
}

pub fn is_fire_shut_in(kit: &Kit, solved: &Solved) -> bool {
    solved.escape.is_some()
        && holds(kit, solved, &Feature::Fire)
        && is_walled_off(kit, solved, &Feature::Fire)
}

pub fn escapes_from_border(kit: &Kit, solved: &Solved) -> bool {
    solved.depth() > 0 && starts_on_border(kit, solved)
}

pub fn starts_on_border_beside_fire(kit: &Kit, solved: &Solved) -> bool {
    starts_on_border(kit, solved)
        && around_start(kit, solved).any(|it| kit.feature(it) == Some(&Feature::Fire))
}

/// No escape, though the runner has some way to go.
pub fn is_hopeless_in_the_open(kit: &Kit, solved: &Solved) -> bool {
    solved.escape.is_none() && reach(kit, solved).iter().flatten().count() > 2
}

pub fn is_start_shut_in(kit: &Kit, solved: &Solved) -> bool {
    let stops = |it| !kit.is_open(it) || kit.feature(it) == Some(&Feature::Fire);
    solved.escape.is_none() && around_start(kit, solved).all(stops)
}

pub fn is_cut_off(kit: &Kit, solved: &Solved, cut_off: &Feature, reached: &Feature) -> bool {
    holds(kit, solved, cut_off)
        && is_walled_off(kit, solved, cut_off)
        && !is_walled_off(kit, solved, reached)
}

/// No escape, with some items in reach and one alone out of it.
pub fn lacks_one_item(kit: &Kit, solved: &Solved) -> bool {
    let is_item = |it: u8| matches!(kit.feature(it), Some(Feature::Lever | Feature::Key(_)));
    let items = solved
        .case
        .board
        .cells
        .iter()
        .zip(reach(kit, solved))
        .filter(|&(&symbol, _)| is_item(symbol));
    let (near, far): (Vec<_>, Vec<_>) = items.partition(|(_, steps)| steps.is_some());
    solved.escape.is_none() && far.len() == 1 && !near.is_empty()
}

pub fn is_lost_to_fire(_: &Kit, solved: &Solved) -> bool {
    obstacle(solved) == Some(Obstacle::Fire)
}

pub fn cannot_stop(_: &Kit, solved: &Solved) -> bool {
    obstacle(solved) == Some(Obstacle::NoStopOnExit)
}

/// Whether the route has one move for each lever and one for the goal.
pub fn is_over_at_once(kit: &Kit, solved: &Solved) -> bool {
    let goals = 1 + kit.cells_with(&solved.case, &Feature::Lever).count();
    solved.escape.as_ref().is_some_and(|escape| escape.route.len() == goals)
}

/// Whether the route gains an item, and no walk along the passages is as quick.
pub fn needs_an_item(kit: &Kit, solved: &Solved) -> bool {
    let (Some(escape), mut gains) = (&solved.escape, false) else { return false };
    Game::new(&solved.level)
        .follow(&escape.route, |event| gains |= matches!(event, Event::Gained(_)));
    let walk = kit.goal(&solved.case).and_then(|goal| reach(kit, solved)[goal]);
    gains && walk != Some(escape.route.len() as u64)
}

fn holds(kit: &Kit, solved: &Solved, feature: &Feature) -> bool {
    kit.cells_with(&solved.case, feature).next().is_some()
}

fn obstacle(solved: &Solved) -> Option<Obstacle> {
    solved.escape.is_none().then(|| Solver::new().obstacle(&solved.level).ok())??
}

/// The steps from the start along the passages.
fn reach(kit: &Kit, Solved { case, .. }: &Solved) -> Vec<Option<u64>> {
    case.flood(kit.start(case).unwrap_or(0), |symbol| kit.is_open(symbol))
}

fn is_walled_off(kit: &Kit, solved: &Solved, feature: &Feature) -> bool {
    let steps = reach(kit, solved);
    kit.cells_with(&solved.case, feature).all(|cell| steps[cell].is_none())
}

fn starts_on_border(kit: &Kit, Solved { case, .. }: &Solved) -> bool {
    kit.start(case).is_some_and(|start| case.board.is_border(start))
}

fn around_start(kit: &Kit, Solved { case, .. }: &Solved) -> impl Iterator<Item = u8> {
    kit.start(case)
        .into_iter()
        .flat_map(|start| case.board.neighbors(start))
        .map(|next| case.board.cells[next])
}

//! Giving a pattern its start, its items and its goal.

use std::collections::VecDeque;

use gridescape::{Edge, Feature, LevelBuilder, Solver, Tile, Win};
use gridescape_design::Random;
use gridescape_problems::{Case, Place, Promise};

use super::{pattern, race};
use crate::suite::grid::Grid;
use crate::suite::kit::Kit;
use crate::suite::mix;

/// To put an item far from the others takes a pass over the map, so only this many are.
const MOST_FAR_ITEMS: usize = 24;

/// The time from some cell to each other, where there is a way.
pub type Times = Vec<Option<u64>>;

/// As [`furnish_from`], from the first open cell.
pub fn furnish(kit: &Kit, random: &mut Random, case: &mut Case) -> Option<Option<usize>> {
    let start = case.board.cells.iter().position(|&symbol| kit.is_open(symbol))?;
    furnish_from(kit, random, case, start)
}

/// Adds a start that is not shut in, distant goals, and often a fire that makes it a close race.
pub fn furnish_anywhere(kit: &Kit, random: &mut Random, mut case: Case) -> Option<Case> {
    let free: Vec<usize> =
        (0..case.board.cells.len()).filter(|&cell| is_free(kit, &case, cell)).collect();
    let mut best = (0, *free.first()?);
    for _ in 0..8 * usize::from(kit.chooses_start()) {
        let start = random.pick(&free)?;
        best = best.max((times_from(kit, &case, start)?.iter().flatten().count(), start));
        if best.0 > free.len() / 8 {
            break;
        }
    }
    let goal = furnish_from(kit, random, &mut case, best.1)?;
    if random.chance(80) {
        let lead = random.one_of([0, 1, 1, 1, 2]);
        race::maybe(kit, random, &mut case, goal, lead);
    }
    Some(case)
}

/// Puts the start at `start` if it may be there, as many items as may be far from it and from each
/// other, and the way out as far again. Returns the cell of the way out, if the problem has one.
pub fn furnish_from(
    kit: &Kit,
    random: &mut Random,
    case: &mut Case,
    start: usize,
) -> Option<Option<usize>> {
    let start = kit.put_start(case, start)?;
    let fixed_goal = kit.places(case)[1].filter(|_| kit.problem.goal == Place::Fixed);
    for cell in fixed_goal.into_iter().chain(kit.places(case)[0]) {
        open_up(kit, case, cell);
    }
    fixed_goal.into_iter().for_each(|goal| connect(kit, case, start, goal));
    if kit.problem.goal == Place::Given {
        case.goal = case.start;
    }

    let mut times = times_from(kit, case, start)?;
    // How far each cell is from all that has been placed, and from the first item alone.
    let (mut clearance, mut is_first) = (times.clone(), true);
    for (number, symbol) in mix::pieces(kit, random, true).into_iter().enumerate() {
        let is_item = matches!(kit.feature(symbol), Some(Feature::Lever | Feature::Key(_)));
        let is_far = is_item && number < MOST_FAR_ITEMS;
        let cell = match kit.feature(symbol) {
            Some(Feature::Exit) => continue,
            _ if is_far => farthest(kit, case, &clearance)?,
            _ if kit.is_piece(symbol) => mix::room_for(kit, random, case, symbol)?,
            _ => continue,
        };
        if is_far {
            let steps = case.flood(cell, |symbol| kit.is_open(symbol));
            clearance.iter_mut().zip(&steps).for_each(|(near, &steps)| *near = (*near).min(steps));
            if std::mem::take(&mut is_first) {
                times.iter_mut().zip(steps).for_each(|(time, steps)| *time = time.and(steps));
            }
        }
        case.board.cells[cell] = symbol;
    }
    let goal = match kit.problem.goal {
        Place::Fixed => fixed_goal,
        _ if kit.ends_at_edge() || kit.keeps(Promise::ExitOnBorder) => {
            Some(gap(kit, case, &times)?)
        }
        Place::Given => Some(farthest(kit, case, &times)?),
        _ if kit.marks_exit() => Some(farthest(kit, case, &times)?),
        _ => None,
    };
    if let Some(cell) = goal {
        open_up(kit, case, cell);
        put_goal(kit, case, cell);
    }
    kit.mend(case);
    Some(goal)
}

/// Gives a case its goal at `cell`, if the problem lets it be anywhere.
pub fn put_goal(kit: &Kit, case: &mut Case, cell: usize) {
    if kit.problem.goal == Place::Given {
        case.goal = Some(case.board.position(cell));
    } else if let Some(exit) = kit.find(&Feature::Exit).filter(|_| kit.marks_exit()) {
        case.board.cells[cell] = exit;
    }
}

/// The free cell with the greatest time.
pub fn farthest(kit: &Kit, case: &Case, times: &[Option<u64>]) -> Option<usize> {
    let places = kit.places(case);
    let reached =
        (0..times.len()).filter(|&cell| times[cell].is_some() && !places.contains(&Some(cell)));
    reached.filter(|&cell| is_free(kit, case, cell)).max_by_key(|&cell| times[cell])
}

pub fn is_free(kit: &Kit, case: &Case, cell: usize) -> bool {
    kit.is_plain(case.board.cells[cell]) && kit.is_open(case.board.cells[cell])
}

/// Keeps to the passages: it breaks no wall, and jumps none unless it cannot walk.
pub fn times_from(kit: &Kit, case: &Case, start: usize) -> Option<Times> {
    let rules = kit.rules();
    let is_simple = |symbol| {
        let hinders = |it: &Feature| matches!(it, Feature::Door(_)) || it.toward().is_some();
        symbol == kit.blocker || !kit.is_ice(symbol) && !kit.feature(symbol).is_some_and(hinders)
    };
    let walks_freely = kit.walks() && rules.turn.straight.and(rules.turn.quarter).is_some();
    if case.board.floors > 1 || walks_freely && kit.symbols().all(is_simple) {
        return Some(case.flood(start, |symbol| kit.is_open(symbol)));
    }
    let mut rules = rules.clone();
    (rules.win, rules.charges) = (Win::Items, 0);
    if kit.ends_at_edge() {
        rules.edge = Edge::Wall;
    }
    let mut builder = LevelBuilder::new(case.board.width, case.board.height, kit.tile(0).clone());
    for cell in (0..case.board.cells.len()).filter(|&cell| case.board.cells[cell] != 0) {
        let is_end =
            matches!(kit.feature(case.board.cells[cell]), Some(Feature::Start | Feature::Exit));
        builder.set(
            case.board.position(cell),
            kit.tile(if is_end { 0 } else { case.board.cells[cell] }).clone(),
        );
    }
    let ground = if kit.slides() && !kit.turns_matter() { Tile::ice(0) } else { Tile::floor(0) };
    let level = builder
        .rules(rules)
        .set(case.board.position(start), ground.with(Feature::Start))
        .build()
        .ok()?;
    let distances = Solver::new().distances(&level).ok()?;
    Some(level.positions().map(|cell| distances.get(cell)).collect())
}

/// The cell of the border that is reached last.
fn gap(kit: &Kit, case: &Case, times: &[Option<u64>]) -> Option<usize> {
    let wait = |cell| case.board.neighbors(cell).filter_map(|next| times[next]).min();
    let is_vacant =
        |cell: usize| !kit.is_piece(case.board.cells[cell]) && kit.places(case)[0] != Some(cell);
    let gaps = (0..times.len())
        .filter(|&cell| case.board.is_border(cell) && wait(cell).is_some() && is_vacant(cell));
    // Of equals, the one at the highest index tests an array's bounds.
    gaps.max_by_key(|&cell| {
        (wait(cell), case.board.position(cell).row.max(case.board.position(cell).column))
    })
}

fn open_up(kit: &Kit, case: &mut Case, cell: usize) {
    if !is_free(kit, case, cell) && !kit.is_piece(case.board.cells[cell]) {
        case.board.cells[cell] = pattern::pavement(kit);
    }
}

/// Opens as few cells as join `from` to `to`.
fn connect(kit: &Kit, case: &mut Case, from: usize, to: usize) {
    let mut before = vec![usize::MAX; case.board.cells.len()];
    before[from] = from;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != to) {
        for next in case.board.neighbors(cell) {
            if before[next] == usize::MAX {
                before[next] = cell;
                if kit.is_open(case.board.cells[next]) {
                    queue.push_front(next)
                } else {
                    queue.push_back(next)
                }
            }
        }
    }
    for cell in std::iter::successors(Some(to), |&cell| (cell != from).then_some(before[cell])) {
        if !kit.is_open(case.board.cells[cell]) {
            open_up(kit, case, cell);
        }
    }
}

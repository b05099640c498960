//! Giving a pattern its start, its items and its goal.

use gridescape::{Edge, Feature, LevelBuilder, Solver, Tile, Win};
use gridescape_design::cases::{Random, Spec, mix};
use gridescape_problems::{Case, Place, Promise};

use super::pattern;
use crate::solved::Times;

/// To put an item far from the others takes a pass over the map, so only this many are.
const MOST_FAR_ITEMS: usize = 24;

/// As [`furnish_from`], from the first open cell.
pub fn furnish(spec: &Spec, random: &mut Random, case: &mut Case) -> Option<Option<usize>> {
    let start = case.board.cells.iter().position(|&symbol| spec.is_open(symbol))?;
    furnish_from(spec, random, case, start)
}

/// Puts the start at `start` if it may be there, as many items as may be far from it and from each
/// other, and the way out as far again. Returns the cell of the way out, if the problem has one.
pub fn furnish_from(
    spec: &Spec,
    random: &mut Random,
    case: &mut Case,
    start: usize,
) -> Option<Option<usize>> {
    let start = spec.put_start(case, start)?;
    let fixed_goal = spec.ends(case)[1].filter(|_| spec.goal == Place::Fixed);
    for cell in fixed_goal.into_iter().chain(spec.ends(case)[0]) {
        open_up(spec, case, cell);
    }
    // As few cells are opened as join the two.
    let is_open = |cell: usize| spec.is_open(case.board[cell]);
    let link = |goal| pattern::path(case, [start, goal], |it| case.board.neighbors(it), is_open);
    for cell in fixed_goal.and_then(link).into_iter().flatten() {
        if !spec.is_open(case.board[cell]) {
            open_up(spec, case, cell);
        }
    }
    if spec.goal == Place::Given {
        case.goal = case.start;
    }

    let mut times = times_from(spec, case, start)?;
    // How far each cell is from all that has been placed, and from the first item alone.
    let (mut clearance, mut is_first) = (times.clone(), true);
    for (number, symbol) in mix::pieces(spec, random, true).into_iter().enumerate() {
        let is_far = spec.is_item(symbol) && number < MOST_FAR_ITEMS;
        let cell = match spec.feature(symbol) {
            Some(Feature::Exit) => continue,
            _ if is_far => farthest(spec, case, &clearance)?,
            _ if spec.is_piece(symbol) => mix::room_for(spec, random, case, symbol)?,
            _ => continue,
        };
        if is_far {
            let steps = spec.steps(case, cell);
            clearance.iter_mut().zip(&steps).for_each(|(near, &steps)| *near = (*near).min(steps));
            if std::mem::take(&mut is_first) {
                times.iter_mut().zip(steps).for_each(|(time, steps)| *time = time.and(steps));
            }
        }
        case.board[cell] = symbol;
    }
    let is_gated = spec.ends_at_edge() || spec.keeps(Promise::ExitOnBorder);
    let goal = match spec.goal {
        Place::Fixed => fixed_goal,
        _ if is_gated => Some(gap(spec, case, &times)?),
        goal if goal == Place::Given || spec.marks_exit() => Some(farthest(spec, case, &times)?),
        _ => None,
    };
    if let Some(cell) = goal {
        open_up(spec, case, cell);
        spec.put_goal(case, cell);
    }
    spec.mend(case);
    Some(goal)
}

/// The free cell with the greatest time.
pub fn farthest(spec: &Spec, case: &Case, times: &[Option<u64>]) -> Option<usize> {
    let places = spec.ends(case);
    let is_vacant = |&cell: &usize| is_free(spec, case, cell) && !places.contains(&Some(cell));
    let reached = case.board.indices().filter(|&cell| times[cell].is_some());
    reached.filter(is_vacant).max_by_key(|&cell| times[cell])
}

pub fn is_free(spec: &Spec, case: &Case, cell: usize) -> bool {
    spec.is_plain(case.board[cell]) && spec.is_open(case.board[cell])
}

/// Keeps to the passages: it breaks no wall, and jumps none unless it cannot walk.
pub fn times_from(spec: &Spec, case: &Case, start: usize) -> Option<Times> {
    let rules = spec.rules();
    let is_simple = |symbol| {
        let hinders = |it: &Feature| matches!(it, Feature::Door(_)) || it.toward().is_some();
        symbol == spec.blocker || !spec.is_ice(symbol) && !spec.feature(symbol).is_some_and(hinders)
    };
    let walks_freely = spec.walks() && rules.turn.straight.and(rules.turn.quarter).is_some();
    if case.board.floors > 1 || walks_freely && spec.symbols().all(is_simple) {
        return Some(spec.steps(case, start));
    }
    let mut rules = rules.clone();
    (rules.win, rules.charges) = (Win::Items, 0);
    if spec.ends_at_edge() {
        rules.edge = Edge::Wall;
    }
    let board = &case.board;
    let mut builder = LevelBuilder::new(board.width, board.height, spec.tile(0).clone());
    let is_end = |it| matches!(spec.feature(it), Some(Feature::Start | Feature::Exit));
    for cell in board.indices().filter(|&cell| board[cell] != 0 && !is_end(board[cell])) {
        builder.set(board.position(cell), spec.tile(board[cell]).clone());
    }
    let ground = if spec.slides() && !spec.turns_matter() { Tile::ice(0) } else { Tile::floor(0) };
    builder.rules(rules).set(board.position(start), ground.with(Feature::Start));
    let level = builder.build().ok()?;
    let distances = Solver::new().distances(&level).ok()?;
    Some(level.positions().map(|cell| distances.get(cell)).collect())
}

/// The cell of the border that is reached last.
fn gap(spec: &Spec, case: &Case, times: &[Option<u64>]) -> Option<usize> {
    let (board, [start, _]) = (&case.board, spec.ends(case));
    let wait = |cell| board.neighbors(cell).filter_map(|next| times[next]).min();
    let is_vacant = |cell: usize| !spec.is_piece(board[cell]) && start != Some(cell);
    let gaps =
        board.indices().filter(|&it| board.is_border(it) && wait(it).is_some() && is_vacant(it));
    // Of equals, the one at the highest index tests an array's bounds.
    gaps.max_by_key(|&cell| (wait(cell), (cell / board.width).max(cell % board.width)))
}

fn open_up(spec: &Spec, case: &mut Case, cell: usize) {
    if !is_free(spec, case, cell) && !spec.is_piece(case.board[cell]) {
        case.board[cell] = pattern::pavement(spec);
    }
}

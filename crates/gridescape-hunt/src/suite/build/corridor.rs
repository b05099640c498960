//! One corridor that fills the map, for the largest answers that the limits allow.

use gridescape::Board;
use gridescape_design::cases::mix::MOST_COLORS;
use gridescape_design::cases::{Random, Size, Spec};
use gridescape_problems::{Case, Place, Promise};

use super::furnish::{farthest, furnish};
use super::pattern::{self, carve, is_on_snake};
use super::race;

/// With every item at the far end from the last.
pub fn longest(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    corridor(spec, random, size).map(|(case, _)| case)
}

/// With a fire one step behind the runner all the way.
pub fn chase(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let (mut case, goal) = corridor(spec, random, size)?;
    race::light(spec, random, &mut case, goal?, 1)?;
    Some(case)
}

fn corridor(spec: &Spec, random: &mut Random, size: Size) -> Option<(Case, Option<usize>)> {
    let mut case = pattern::lay(spec, random, size, |_, plane| *plane = best_pattern(spec, plane));
    let is_movable = spec.chooses_start() && spec.goal != Place::Fixed && !spec.ends_at_edge();
    let goal = match spec.locks.len() > 1 && is_movable {
        true => Some(shuttle(spec, random, &mut case)?),
        false => furnish(spec, random, &mut case)?,
    };
    // Where only the jumps cost anything, the corridor is stepping stones.
    let is_free = spec.rules().walk == Some(0) && spec.tile(spec.dearest_ground()).cost() == 0;
    if is_free && spec.stride() > 1 {
        let steps = spec.steps(&case, spec.start(&case)?);
        for (cell, steps) in steps.into_iter().enumerate() {
            if steps.is_some_and(|it| it % 2 == 1) && spec.has_room(&case, cell, spec.blocker) {
                case.board[cell] = spec.blocker;
            }
        }
    }
    Some((case, goal))
}

/// Straight corridors fill half of a map. Stairs fill two thirds, but lose more at the edges. They
/// make each step a slide and a turn, and a jump crosses their walls.
fn best_pattern(spec: &Spec, solid: &Board<u8>) -> Board<u8> {
    let (width, height) = (solid.width, solid.height);
    let (pavement, pitch) = (pattern::pavement(spec), spec.stride() + 1);
    let carved = |is_open: &dyn Fn(usize, usize) -> bool| {
        let mut plane = solid.clone();
        carve(&mut plane, pavement, is_open);
        plane
    };
    // A runner who cannot go straight on needs a line beyond each gap to come round in.
    let inset = usize::from(spec.rules().turn.straight.is_none());
    let is_on_stairs = |row: usize, column: usize| {
        let is_gap = match (row + column) % 6 {
            2 => row == inset || column + 1 + inset == width,
            _ => column == inset || row + 1 + inset == height,
        };
        // A slide through a gap would otherwise overshoot the next flight.
        let is_stopper = row == 0 && column % 6 == 4 || column == 0 && row % 6 == 1;
        ((row + column) % 3 != 2 || is_gap) && !(is_stopper && spec.is_ice(pavement))
    };
    let has_jumps = !spec.rules().jumps.is_empty();
    if !has_jumps && width.min(height) > if spec.slides() || spec.turns_matter() { 1 } else { 20 } {
        return carved(&is_on_stairs);
    }
    let mut planes = vec![
        carved(&|row, column| is_on_snake(width, pitch, row, column)),
        carved(&|row, column| is_on_snake(height, pitch, column, row)),
    ];
    planes.extend((!has_jumps).then(|| carved(&is_on_stairs)));
    let length = |plane: &Board<u8>| plane.flood(0, |&symbol| symbol == pavement).into_iter().max();
    planes.into_iter().max_by_key(length).unwrap_or_else(|| solid.clone())
}

/// Hides each key behind the door of the one before, at alternate ends of a corridor. Returns the
/// cell behind the last door.
fn shuttle(spec: &Spec, random: &mut Random, case: &mut Case) -> Option<usize> {
    let first = case.board.cells.iter().position(|&symbol| spec.is_open(symbol))?;
    let steps = spec.steps(case, first);
    let is_nearer = |next: usize, cell: usize| steps[next].is_some() && steps[next] < steps[cell];
    let nearer = |&cell: &usize| case.board.neighbors(cell).find(|&next| is_nearer(next, cell));
    let path = Vec::from_iter(std::iter::successors(farthest(spec, case, &steps), nearer));
    let mut locks = spec.locks.clone();
    if !spec.keeps(Promise::PairedKeys) {
        locks.rotate_left(random.below(spec.locks.len()));
    }
    locks.truncate(MOST_COLORS.min(path.len().checked_sub(2)? / 2));

    // What lies at each end, from the middle outwards. The start and the goal are plain for now.
    let mut ends = [Vec::new(), vec![0]];
    for (number, &(key, door)) in locks.iter().enumerate() {
        ends[number % 2].push(key);
        ends[(number + 1) % 2].extend(door);
    }
    ends[locks.len() % 2].push(0);
    let far = path.iter().zip(ends[0].iter().rev());
    for (&cell, &symbol) in far.chain(path.iter().rev().zip(ends[1].iter().rev())) {
        case.board[cell] = symbol;
    }
    let goal = [path[0], first][locks.len() % 2];
    spec.put_start(case, path[path.len() - ends[1].len()])?;
    spec.put_goal(case, goal);
    Some(goal)
}

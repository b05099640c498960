//! Walls and passages, with no start or goal yet.

use gridescape::Edge;
use gridescape_design::Random;
use gridescape_problems::{Case, Place, Promise};

use crate::suite::grid::{Grid, Size};
use crate::suite::kit::Kit;
use crate::suite::mix::{self, Mix};

/// Where the edge is a way out or a cliff, a pattern needs walls around it, if there is room.
fn frame(kit: &Kit, size: Size) -> usize {
    let is_walled =
        kit.rules().edge != Edge::Wall || kit.ends_at_edge() || kit.keeps(Promise::WalledBorder);
    usize::from(is_walled && size.width.min(size.height) >= 3)
}

/// Each cell of each floor, inside the frame, as `symbol` gives it.
pub fn fill(
    kit: &Kit,
    random: &mut Random,
    size: Size,
    mut symbol: impl FnMut(&mut Random) -> u8,
) -> Case {
    let (mut case, is_framed) = (mix::blank(kit, random, size), frame(kit, size) > 0);
    for cell in 0..size.area() {
        case.board.cells[cell] =
            if is_framed && case.board.is_border(cell) { kit.blocker } else { symbol(random) };
    }
    case
}

/// Lets `carve` open a solid floor, and lays that inside the frame on every other floor. Those
/// between have one gap, at the far end of the passages and at the near end by turns.
pub fn lay(
    kit: &Kit,
    random: &mut Random,
    size: Size,
    carve: impl FnOnce(&mut Random, &mut Case),
) -> Case {
    let margin = frame(kit, size);
    let mut plane = kit.problem.blank(size.width - 2 * margin, size.height - 2 * margin, 1);
    plane.board.cells.fill(kit.blocker);
    carve(random, &mut plane);
    let far_end = || {
        let steps = plane.flood(0, |symbol| kit.is_open(symbol));
        (0..steps.len()).max_by_key(|&cell| steps[cell])
    };
    let gaps = [Some(size.floors).filter(|&floors| floors > 1).and_then(|_| far_end()), Some(0)];
    let mut case = mix::blank(kit, random, size);
    case.board.cells.fill(kit.blocker);
    for floor in 0..size.floors {
        for cell in (0..plane.board.cells.len())
            .filter(|&it| floor % 2 == 0 || gaps[floor / 2 % 2] == Some(it))
        {
            let at = plane.board.position(cell);
            case.set(
                floor * size.height + at.row + margin,
                at.column + margin,
                plane.board.cells[cell],
            );
        }
    }
    case
}

/// Sets each cell for whose row and column `is_open` holds.
pub fn carve(plane: &mut Case, symbol: u8, is_open: impl Fn(usize, usize) -> bool) {
    for (row, cells) in plane.board.cells.chunks_mut(plane.board.width).enumerate() {
        let open = cells.iter_mut().enumerate().filter(|&(column, _)| is_open(row, column));
        open.for_each(|(_, cell)| *cell = symbol);
    }
}

/// Whether a cell is on a passage that runs to and fro along every `pitch`th row.
pub fn is_on_snake(width: usize, pitch: usize, row: usize, column: usize) -> bool {
    row.is_multiple_of(pitch)
        || column == if (row / pitch).is_multiple_of(2) { width - 1 } else { 0 }
}

/// The ground of a passage: the dearest, unless cost is all that makes its walls.
pub fn pavement(kit: &Kit) -> u8 {
    if kit.is_plain(kit.blocker) { kit.cheapest_ground() } else { kit.dearest_ground() }
}

/// A depth-first maze.
pub fn maze(kit: &Kit, random: &mut Random, mix: &Mix, plane: &mut Case) {
    let (width, cells) = (plane.board.width, plane.board.cells.len());
    let draw = |random: &mut Random| {
        Some(mix.draw(random)).filter(|&it| it != kit.blocker).unwrap_or(pavement(kit))
    };
    plane.board.cells[0] = pavement(kit);
    let mut path = vec![0_usize];
    while let Some(&room) = path.last() {
        let (left, right) = (room % width >= 2, room % width + 2 < width);
        let rooms = [
            room.checked_sub(2 * width),
            Some(room + 2 * width),
            left.then(|| room - 2),
            right.then_some(room + 2),
        ];
        let closed: Vec<usize> = rooms
            .into_iter()
            .flatten()
            .filter(|&it| plane.board.cells.get(it) == Some(&kit.blocker))
            .collect();
        let Some(next) = random.pick(&closed) else {
            path.pop();
            continue;
        };
        (plane.board.cells[next], plane.board.cells[room.midpoint(next)]) =
            (draw(random), draw(random));
        path.push(next);
    }
    for _ in 0..cells * random.one_of([1, 4, 12]) / 100 {
        plane.board.cells[random.below(cells)] = draw(random);
    }
}

/// An H-tree, whose tips are all equally far from its root, and a way there from the first cell.
/// Up to a sixteenth of the map is then in a breadth-first queue at once.
pub fn h_tree(kit: &Kit, plane: &mut Case) {
    let (row, column) =
        ((plane.board.height / 2 + 1).min(plane.board.height - 1), plane.board.width / 2);
    // A goal that cannot be moved to a tip is joined to the nearest branch, so no trunk may be cut.
    let arm = match kit.problem.goal {
        Place::Fixed => (plane.board.width.min(plane.board.height) / 2 + 1).next_power_of_two() / 4,
        _ => plane.board.width.max(plane.board.height).next_power_of_two() / 4,
    };
    fork(plane, pavement(kit), (row as isize, column as isize), (0, arm as isize));
    carve(plane, pavement(kit), |r, c| r == 0 && c <= column || c == column && r <= row);
}

fn fork(
    plane: &mut Case,
    symbol: u8,
    (row, column): (isize, isize),
    (down, right): (isize, isize),
) {
    // The top two rows are kept for the way in.
    let is_inside = |plane: &Case, row, column| {
        (2..plane.board.height as isize).contains(&row)
            && (0..plane.board.width as isize).contains(&column)
    };
    if down + right < 2 || !is_inside(plane, row, column) {
        return;
    }
    for r in row - down..=row + down {
        for c in column - right..=column + right {
            if is_inside(plane, r, c) {
                plane.set(r as usize, c as usize, symbol);
            }
        }
    }
    for sign in [-1, 1] {
        fork(plane, symbol, (row + sign * down, column + sign * right), (right, down / 2));
    }
}

//! Walls and passages, with no start or goal yet.

use std::collections::VecDeque;

use gridescape::{Board, Edge, Position};
use gridescape_design::cases::{Mix, Random, Size, Spec, mix};
use gridescape_problems::{Case, Place, Promise};

/// Where the edge is a way out or a cliff, a pattern needs walls around it, if there is room.
fn frame(spec: &Spec, size: Size) -> usize {
    let is_walled =
        spec.edge != Edge::Wall || spec.ends_at_edge() || spec.keeps(Promise::WalledBorder);
    usize::from(is_walled && size.width.min(size.height) >= 3)
}

/// Each cell of each floor, inside the frame, as `symbol` gives it.
pub fn fill(
    spec: &Spec,
    random: &mut Random,
    size: Size,
    mut symbol: impl FnMut(&mut Random) -> u8,
) -> Case {
    let (mut case, is_open) =
        (mix::filled(spec, random, size, spec.blocker), frame(spec, size) == 0);
    for cell in case.board.indices() {
        if is_open || !case.board.is_border(cell) {
            case.board[cell] = symbol(random);
        }
    }
    case
}

/// Lets `carve` open a solid floor, and lays that inside the frame on every other floor. Those
/// between have one gap, at the far end of the passages and at the near end by turns.
pub fn lay(
    spec: &Spec,
    random: &mut Random,
    size: Size,
    carve: impl FnOnce(&mut Random, &mut Board<u8>),
) -> Case {
    let margin = frame(spec, size);
    let mut plane = Board::new(size.width - 2 * margin, size.height - 2 * margin, 1, spec.blocker);
    carve(random, &mut plane);
    let steps = (size.floors > 1).then(|| plane.flood(0, |&symbol| spec.is_open(symbol)));
    let gaps = [steps.and_then(|steps| plane.indices().max_by_key(|&cell| steps[cell])), Some(0)];
    let mut case = mix::filled(spec, random, size, spec.blocker);
    for floor in 0..size.floors {
        for cell in plane.indices().filter(|&it| floor % 2 == 0 || gaps[floor / 2 % 2] == Some(it))
        {
            let Position { row, column } = plane.position(cell);
            let row = floor * size.height + row + margin;
            case.board[Position::new(row, column + margin)] = plane[cell];
        }
    }
    case
}

/// Sets each cell for whose row and column `is_open` holds.
pub fn carve(plane: &mut Board<u8>, symbol: u8, is_open: impl Fn(usize, usize) -> bool) {
    for (row, cells) in plane.cells.chunks_mut(plane.width).enumerate() {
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
pub fn pavement(spec: &Spec) -> u8 {
    if spec.is_plain(spec.blocker) { spec.cheapest_ground() } else { spec.dearest_ground() }
}

/// A depth-first maze.
pub fn maze(spec: &Spec, random: &mut Random, mix: &Mix, plane: &mut Board<u8>) {
    let (width, cells) = (plane.width, plane.area());
    let draw = |random: &mut Random| {
        Some(mix.draw(random)).filter(|&it| it != spec.blocker).unwrap_or(pavement(spec))
    };
    plane[0] = pavement(spec);
    let mut path = vec![0_usize];
    while let Some(&room) = path.last() {
        let (left, right) = (room % width >= 2, room % width + 2 < width);
        let upright = [room.checked_sub(2 * width), Some(room + 2 * width)];
        let rooms = upright.into_iter().chain([left.then(|| room - 2), right.then_some(room + 2)]);
        let closed = rooms.flatten().filter(|&it| plane.cells.get(it) == Some(&spec.blocker));
        let Some(next) = random.among(closed) else {
            path.pop();
            continue;
        };
        (plane[next], plane[room.midpoint(next)]) = (draw(random), draw(random));
        path.push(next);
    }
    for _ in 0..cells * random.one_of([1, 4, 12]) / 100 {
        plane[random.below(cells)] = draw(random);
    }
}

/// An H-tree, whose tips are all equally far from its root, and a way there from the first cell.
/// Up to a sixteenth of the map is then in a breadth-first queue at once.
pub fn h_tree(spec: &Spec, plane: &mut Board<u8>) {
    let (row, column) = ((plane.height / 2 + 1).min(plane.height - 1), plane.width / 2);
    // A goal that cannot be moved to a tip is joined to the nearest branch, so no trunk may be cut.
    let arm = match spec.goal {
        Place::Fixed => (plane.width.min(plane.height) / 2 + 1).next_power_of_two() / 4,
        _ => plane.width.max(plane.height).next_power_of_two() / 4,
    };
    let mut forks = vec![((row as isize, column as isize), (0, arm as isize))];
    // The top two rows are kept for the way in.
    let (rows, columns) = (2..plane.height as isize, 0..plane.width as isize);
    while let Some(((row, column), (down, right))) = forks.pop() {
        if down + right >= 2 && rows.contains(&row) && columns.contains(&column) {
            for r in (row - down..=row + down).filter(|it| rows.contains(it)) {
                for c in (column - right..=column + right).filter(|it| columns.contains(it)) {
                    plane[Position::new(r as usize, c as usize)] = pavement(spec);
                }
            }
            let tips = [(row - down, column - right), (row + down, column + right)];
            forks.extend(tips.map(|tip| (tip, (right, down / 2))));
        }
    }
    carve(plane, pavement(spec), |r, c| r == 0 && c <= column || c == column && r <= row);
}

/// The cells of a way between two, last first, that enters the fewest cells which are not free.
pub fn path<Onward: Iterator<Item = usize>>(
    case: &Case,
    [from, to]: [usize; 2],
    onward: impl Fn(usize) -> Onward,
    is_free: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let (mut before, mut queue) = (vec![usize::MAX; case.board.area()], VecDeque::from([from]));
    before[from] = from;
    while queue.front() != Some(&to) {
        let cell = queue.pop_front()?;
        for next in onward(cell) {
            if before[next] == usize::MAX {
                before[next] = cell;
                if is_free(next) { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    Some(std::iter::successors(Some(to), |&cell| (cell != from).then_some(before[cell])).collect())
}

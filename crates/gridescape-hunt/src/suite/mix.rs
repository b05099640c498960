//! Random maps, and random changes to one.

use std::iter::repeat_n;

use gridescape::Feature;
use gridescape_design::Random;
use gridescape_problems::{Case, Place, Promise, Purpose};

use super::grid::{Grid, Size};
use super::kit::Kit;

/// The most levers that a map gets, since each doubles the states.
const MOST_LEVERS: usize = 10;
/// The most colours of key that a map gets, for the same reason.
pub(super) const MOST_COLORS: usize = 8;
/// A change adds no piece to a map that has this many like it.
const FEW_PIECES: usize = 4;

/// The symbols that one map is drawn from, each listed as often as it is likely.
pub struct Mix(Vec<u8>);

impl Mix {
    /// About `blockers` cells in a hundred are in the way, and `extras` are hazards, keys and the
    /// like.
    pub(super) fn new(kit: &Kit, random: &mut Random, blockers: usize, extras: usize) -> Self {
        let mut grounds = kit.grounds.clone();
        match random.below(6) {
            0 => grounds.truncate(2),
            1 | 2 => {
                grounds.retain(|&it| it == kit.cheapest_ground() || it == kit.dearest_ground())
            }
            _ => {}
        }
        if grounds.iter().any(|&symbol| symbol != kit.blocker) && random.chance(70) {
            grounds.retain(|&symbol| symbol != kit.blocker);
        }
        let is_lock = |it| kit.locks.iter().any(|&(key, door)| it == key || Some(it) == door);
        let mut specials: Vec<u8> =
            kit.symbols().filter(|&it| !kit.is_plain(it) && !is_lock(it)).collect();
        let colors = kit.locks.len().min(MOST_COLORS);
        let first = random.below(kit.locks.len() - colors + 1);
        for _ in 0..random.one_of([1, 2, 2, 3, colors, 2 * colors]).min(2 * colors) {
            let (key, door) = kit.locks[first + random.below(colors)];
            specials.extend([Some(key), door, door].into_iter().flatten());
        }
        specials.retain(|&symbol| symbol != kit.blocker && !kit.is_piece(symbol));
        let mut symbols = vec![kit.blocker; blockers];
        symbols.extend(specials.iter().cycle().take(extras));
        symbols.extend(grounds.iter().cycle().take(100_usize.saturating_sub(symbols.len())));
        symbols
            .retain(|&symbol| symbol == 0 || !kit.is_piece(symbol) && kit.problem.limits.has_rows);
        symbols.extend(symbols.is_empty().then_some(0));
        Self(symbols)
    }

    /// Any mix that suits a small map.
    pub fn any(kit: &Kit, random: &mut Random) -> Self {
        let rules = kit.rules();
        // It takes more to stop a runner who can jump or break through.
        let blockers = random.within(match rules.jumps.len() {
            9.. => 40..=85,
            1.. => 20..=60,
            0 if rules.charges > 0 || kit.is_plain(kit.blocker) => 25..=65,
            0 => 10..=40,
        });
        let extras = random.within(if kit.locks.is_empty() { 2..=10 } else { 10..=35 });
        Self::new(kit, random, blockers, extras)
    }

    pub(super) fn draw(&self, random: &mut Random) -> u8 {
        self.0[random.below(self.0.len())]
    }

    /// A map that most often keeps all promises but that of an escape. `None` if it has no room.
    pub(super) fn scatter(&self, kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
        let mut case = blank(kit, random, size);
        case.board.cells.fill_with(|| self.draw(random));
        for index in 0..case.numbers.len() {
            renumber(kit, random, &mut case, index);
        }
        for place in 0..2 {
            move_place(kit, random, &mut case, place);
        }
        let is_crowded = random.chance(if size.area() < 20 { 0 } else { 25 });
        let start = kit.find(&Feature::Start).filter(|_| kit.problem.start == Place::Marked);
        for symbol in start.into_iter().chain(pieces(kit, random, is_crowded)) {
            let cell = room_for(kit, random, &case, symbol)?;
            case.board.cells[cell] = symbol;
        }
        kit.mend(&mut case);
        Some(keep_counts(kit, random, case))
    }

    /// Changes a cell, a piece, a place or a number. The judge may not allow the result.
    pub fn mutate(&self, kit: &Kit, random: &mut Random, case: &mut Case) {
        let has_places = case.start.is_some() || case.goal.is_some();
        let cell = random.below(case.board.cells.len());
        match random.below(20) {
            0 if !case.numbers.is_empty() => {
                let index = random.below(case.numbers.len());
                renumber(kit, random, case, index);
            }
            roll if has_places && (roll < 3 || !kit.problem.limits.has_rows) => {
                move_place(kit, random, case, roll % 2);
            }
            3 => add_or_remove_piece(kit, random, case),
            4..=7 => {
                let is_special = |&cell: &usize| kit.feature(case.board.cells[cell]).is_some();
                let specials: Vec<usize> = (0..case.board.cells.len()).filter(is_special).collect();
                let special = random.pick(&specials).unwrap_or(cell);
                move_piece(kit, random, case, special);
            }
            _ if kit.is_piece(case.board.cells[cell]) => move_piece(kit, random, case, cell),
            _ => case.board.cells[cell] = self.draw(random),
        }
        kit.mend(case);
    }
}

/// A case of ordinary ground, with a cap that is no hindrance and as many charges as still leave
/// something in the way.
pub(super) fn blank(kit: &Kit, random: &mut Random, size: Size) -> Case {
    let mut case = kit.problem.blank(size.width, size.height, size.floors);
    for (value, number) in case.numbers.iter_mut().zip(kit.problem.numbers.clone()) {
        let (least, most) = number.range(size.area()).into_inner();
        let is_boundless = number.purpose == Purpose::Charges && most > 100;
        *value = if is_boundless { least.max(random.within(1..=12) as u64) } else { most };
    }
    case
}

/// The symbols that a map is to hold besides its start: few, or as many items as it may.
pub(super) fn pieces(kit: &Kit, random: &mut Random, is_crowded: bool) -> Vec<u8> {
    let mut pieces = Vec::new();
    let is_paired = kit.keeps(Promise::PairedKeys);
    for symbol in kit.symbols().filter(|&symbol| symbol > 0 || kit.count(0).0 > 0) {
        let (least, most) = kit.count(symbol);
        let spare = match kit.feature(symbol) {
            Some(Feature::Start) => continue,
            Some(Feature::Key(_) | Feature::Door(_)) if is_paired => continue,
            Some(Feature::Exit) => random.one_of([0, 0, 1, 2]) * usize::from(!is_crowded),
            Some(Feature::Portal(_)) if least > 0 || random.chance(70) => 2 - least.min(2),
            Some(Feature::Portal(_)) => 0,
            _ if !kit.is_piece(symbol) => 0,
            _ if is_crowded => MOST_LEVERS.saturating_sub(least),
            _ => random.one_of([0, 1, 2, 2, 3, 3]),
        };
        pieces.extend(repeat_n(symbol, most.min(least + spare)));
    }
    if kit.marks_exit() && !pieces.iter().any(|&it| kit.feature(it) == Some(&Feature::Exit)) {
        pieces.extend(kit.find(&Feature::Exit));
    }
    if is_paired {
        let colors = if is_crowded { MOST_COLORS } else { random.one_of([1, 2, 2, 3, 3]) };
        pieces.extend(
            kit.locks.iter().take(colors).flat_map(|&(key, door)| door.into_iter().chain([key])),
        );
    }
    pieces
}

/// `case` with each symbol as often as the legend asks, as far as there is room. A pattern knows
/// nothing of a second kind of exit, or of a limit on its walls.
pub(super) fn keep_counts(kit: &Kit, random: &mut Random, mut case: Case) -> Case {
    for symbol in kit.symbols().filter(|&it| kit.count(it) != (0, usize::MAX)) {
        let ((least, most), held) = (kit.count(symbol), case.all(symbol).count());
        if (least..=most).contains(&held) {
            continue;
        }
        let is_free = |it: u8| kit.count(it).0 == 0 && !kit.is_piece(it);
        let stand_in = kit.symbols().find(|&it| is_free(it) && kit.count(it).1 == usize::MAX);
        let may_change = |&cell: &usize| match held > most {
            true if kit.is_piece(symbol) => case.board.cells[cell] == symbol,
            true => case.board.cells[cell] == symbol && kit.has_room(&case, cell, symbol),
            false => is_free(case.board.cells[cell]) && kit.has_room(&case, cell, symbol),
        };
        let mut cells = Vec::from_iter((0..case.board.cells.len()).filter(may_change));
        for _ in 0..held.abs_diff(held.clamp(least, most)).min(cells.len()) {
            let cell = cells.swap_remove(random.below(cells.len()));
            case.board.cells[cell] = if held > most { stand_in.unwrap_or(0) } else { symbol };
        }
    }
    case
}

pub(super) fn room_for(kit: &Kit, random: &mut Random, case: &Case, symbol: u8) -> Option<usize> {
    let (cells, first) = (case.board.cells.len(), random.below(case.board.cells.len()));
    let guesses: [usize; 4] = std::array::from_fn(|_| random.below(cells));
    let mut choices = guesses.into_iter().chain((first..cells).chain(0..first));
    choices.find(|&cell| kit.has_room(case, cell, symbol))
}

fn move_piece(kit: &Kit, random: &mut Random, case: &mut Case, cell: usize) {
    if let Some(other) = room_for(kit, random, case, case.board.cells[cell]) {
        case.board.cells.swap(cell, other);
    }
}

fn add_or_remove_piece(kit: &Kit, random: &mut Random, case: &mut Case) {
    let varies = |&symbol: &u8| kit.is_piece(symbol) && kit.count(symbol).0 < kit.count(symbol).1;
    let Some(symbol) = random.pick(&Vec::from_iter(kit.symbols().filter(varies))) else { return };
    let held: Vec<usize> = case.all(symbol).collect();
    if held.len() >= FEW_PIECES || random.chance(40) {
        random.pick(&held).into_iter().for_each(|cell| case.board.cells[cell] = 0);
    } else if let Some(cell) = room_for(kit, random, case, symbol) {
        case.board.cells[cell] = symbol;
    }
}

/// Moves the start (0) or the goal (1), if the input gives it. Now and then it joins the other.
fn move_place(kit: &Kit, random: &mut Random, case: &mut Case, place: usize) {
    let other =
        kit.places(case)[1 - place].filter(|_| !kit.keeps(Promise::Apart) && random.chance(5));
    let Some(cell) = other.or_else(|| room_for(kit, random, case, 0)) else { return };
    let position = case.board.position(cell);
    let given = if place == 0 { &mut case.start } else { &mut case.goal };
    *given = given.and(Some(position));
}

/// Small maps are decided by small numbers. A cap is set last, when the answer is known.
fn renumber(kit: &Kit, random: &mut Random, case: &mut Case, index: usize) {
    let number = &kit.problem.numbers[index];
    if number.purpose != Purpose::Cap {
        let least = *number.range(case.board.cells.len()).start();
        case.numbers[index] = least + random.one_of([0, 0, 1, 1, 2, 2, 3, 5]);
    }
}

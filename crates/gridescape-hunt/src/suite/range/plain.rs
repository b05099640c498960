//! A plain map at the end of a range. It has no pattern to keep, so it fits wherever a map can.

use std::iter::repeat_n;

use gridescape::{Feature, Message, Solver, message};
use gridescape_design::Random;
use gridescape_problems::{Case, Promise};

use super::extreme::{Extreme, Quantity};
use super::stock::Stock;
use crate::suite::grid::Size;
use crate::suite::kit::{Kit, MOST_SOLVED_LEVERS};
use crate::suite::solved::{MOST_RIGHT_OUTPUT, Solved};
use crate::suite::{build, climb};

/// The scattered maps of one size have about this many states in all.
const WORK: usize = 100_000;
const MOST_SCATTERS: usize = 200;
/// No legend is this long.
const UNSET: u8 = u8::MAX;

/// Why no map was made.
#[derive(Clone)]
pub enum Obstacle {
    Rule(Message),
    States,
    Output,
    Input,
}

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Rule(broken) => broken,
            Obstacle::States => {
                message!("range-states", "a map would have more states than gridescape searches")
            }
            Obstacle::Output => {
                message!("range-output", "the answer would be longer than gridescape reads")
            }
            Obstacle::Input => {
                message!("range-input", "the input would be longer than gridescape makes")
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// The pieces together in the last corner, and walls elsewhere: the least to search.
    Walled,
    /// The same, on open ground.
    Open,
    Scattered,
}

/// A map of `size` that is as near to `extreme` as that size allows. It is the same every time.
pub fn plain(kit: &Kit, extreme: Extreme, size: Size) -> Result<Solved, Obstacle> {
    if kit.fewest_levers() > MOST_SOLVED_LEVERS {
        return Err(Obstacle::States);
    }
    let no_room = || Obstacle::Rule(message!("range-no-room", "the pieces have no room"));
    let value = extreme.within_reach(kit, extreme.allowed(kit, size).ok_or_else(no_room)?);
    let (stock, random) = (extreme.stock(kit, value), &mut Random::new(0, 0));
    let scatters = (WORK / size.area()) >> stock.of(&Feature::Lever);
    let layouts = repeat_n(Layout::Scattered, scatters.min(MOST_SCATTERS));
    let (mut solver, mut obstacle) = (Solver::new(), no_room());
    let mut attempt = |mut case: Case| {
        if let Quantity::Number(index) = extreme.quantity {
            case.numbers[index] = value;
        }
        kit.problem.check(&case).map_err(Obstacle::Rule)?;
        if extreme.distance(extreme.quantity.of(&case)) > extreme.distance(value) {
            return Err(no_room());
        }
        match Solved::new(kit, &mut solver, case).ok_or(Obstacle::States)? {
            it if !it.is_fair(kit) => Err(Obstacle::Rule(Promise::Solvable.demand())),
            it if it.output_bytes(kit) > MOST_RIGHT_OUTPUT => Err(Obstacle::Output),
            solved => Ok(solved),
        }
    };
    for layout in layouts.chain([Layout::Walled, Layout::Open]) {
        match attempt(lay(kit, random, size, &stock, layout)) {
            Err(Obstacle::Rule(broken)) => obstacle = Obstacle::Rule(broken),
            outcome => return outcome,
        }
    }
    // An escape may take rocks to stop at, which only a search puts in the right places.
    let makers = [climb::deepest, build::rubble].into_iter();
    let makers = makers.filter(|_| kit.keeps(Promise::Solvable) && scatters > 0);
    makers
        .filter_map(|make| make(kit, random, size))
        .find_map(|it| attempt(it).ok())
        .ok_or(obstacle)
}

fn lay(kit: &Kit, random: &mut Random, size: Size, stock: &Stock<'_>, layout: Layout) -> Case {
    let mut case = kit.problem.blank(size.width, size.height, size.floors);
    case.board.cells.fill(UNSET);
    frame(kit, random, &mut case, stock, layout);

    let mut held = [0; 256];
    case.board.cells.iter().for_each(|&symbol| held[usize::from(symbol)] += 1);
    let mut counts: Vec<usize> =
        (stock.least.iter().zip(held)).map(|(&it, held)| it.max(held)).collect();
    let mut spare = size.area().saturating_sub(counts.iter().sum());
    let walls = Some(kit.blocker).filter(|_| layout == Layout::Walled);
    let others = kit.symbols().filter(|&it| match kit.feature(it) {
        Some(Feature::Start | Feature::Lever | Feature::Portal(_)) => false,
        Some(Feature::Key(_) | Feature::Door(_)) => !kit.keeps(Promise::PairedKeys),
        Some(Feature::Exit) => !kit.keeps(Promise::ExitOnBorder),
        _ => true,
    });
    for symbol in walls.into_iter().chain(kit.grounds.iter().copied()).chain(others) {
        let count = &mut counts[usize::from(symbol)];
        let more = spare.min(stock.most[usize::from(symbol)].saturating_sub(*count));
        (*count, spare) = (*count + more, spare - more);
    }

    let mut symbols = Vec::from_iter(kit.symbols());
    symbols.sort_by_key(|&symbol| match kit.feature(symbol) {
        Some(Feature::Exit) => 0,
        Some(Feature::Lever | Feature::Key(_)) => 1,
        Some(Feature::Start) => 2,
        _ if kit.is_plain(symbol) => 3,
        Some(Feature::Fire) => 5,
        _ => 4,
    });
    let mut bag = Vec::new();
    for symbol in symbols {
        bag.extend(repeat_n(symbol, counts[usize::from(symbol)] - held[usize::from(symbol)]));
    }
    if layout == Layout::Scattered {
        (1..bag.len()).for_each(|last| bag.swap(last, random.below(last + 1)));
    }
    let unset = case.board.cells.iter_mut().rev().filter(|symbol| **symbol == UNSET);
    unset.zip(bag.into_iter().chain(std::iter::repeat(0))).for_each(|(cell, it)| *cell = it);
    case
}

/// Sets the places and their ground, and what the promises put on the border.
fn frame(kit: &Kit, random: &mut Random, case: &mut Case, stock: &Stock<'_>, layout: Layout) {
    let (size, is_walled) = (Size::of(case), kit.keeps(Promise::WalledBorder));
    let (room, margin) = (kit.room(size), usize::from(is_walled));
    let Size { width, height, .. } = if is_walled { size.inside() } else { size };
    let is_roomy = stock.need(size) + 2 <= room && stock.most[0] > 1;
    let on_ground = stock.needs_ground().map(|needs| needs || is_roomy);
    let [start, mut goal] = [0, 1].map(|place| {
        let nth = match layout {
            _ if !on_ground[place] || room == 0 => return random.below(size.area()),
            Layout::Scattered => random.below(room),
            _ => room.saturating_sub(2 - place),
        };
        let row = nth / width / height * size.height + nth / width % height + margin;
        row * size.width + nth % width + margin
    });
    let is_gated = kit.keeps(Promise::ExitOnBorder);
    let cells = (0..size.area()).rev().filter(|_| is_gated || is_walled);
    let mut border: Vec<usize> = cells.filter(|&cell| case.board.is_border(cell)).collect();
    // No step leads to a corner of a walled map.
    border.sort_by_key(|&cell| case.board.neighbors(cell).all(|next| case.board.is_border(next)));
    if is_walled {
        border.iter().for_each(|&cell| case.board.cells[cell] = kit.blocker);
    }
    if is_gated {
        goal = border[0];
    }
    case.start = case.start.and(Some(case.board.position(start)));
    case.goal = case.goal.and(Some(case.board.position(goal)));

    let (places, mut laid) = (kit.places(case), None);
    // Where ground is scarce, it goes to the place that is promised some.
    for place in if kit.keeps(Promise::OpenStart) { [0, 1] } else { [1, 0] } {
        let left =
            |counts: &[usize], it: u8| counts[usize::from(it)] > usize::from(laid == Some(it));
        let suits = |&it: &u8| {
            left(&stock.most, it) && (kit.tile(it).cost() == 0 || !kit.keeps(Promise::FreePlaces))
        };
        let grounds = kit.grounds.iter().copied().filter(suits);
        match places[place] {
            Some(cell) if on_ground[place] => {
                laid = grounds.min_by_key(|&it| !left(&stock.least, it));
                case.board.cells[cell] = laid.unwrap_or(case.board.cells[cell]);
            }
            Some(cell) if is_gated && place == 1 => case.board.cells[cell] = UNSET,
            _ => {}
        }
    }
    let exits = kit.symbols().filter(|&it| is_gated && kit.feature(it) == Some(&Feature::Exit));
    let exits = exits.flat_map(|it| repeat_n(it, stock.least[usize::from(it)]));
    border.sort_by_key(|&cell| places.contains(&Some(cell)));
    border.into_iter().zip(exits).for_each(|(cell, exit)| case.board.cells[cell] = exit);
}

//! Random cases of any problem, and random changes to one. Either may break the problem's limits,
//! and is then thrown away.

use std::iter::repeat_n;
use std::sync::Arc;

use super::Order;
use crate::Random;
use gridescape::{Feature, Quota, Terrain};
use gridescape_problems::{Case, Place, Problem, Promise, Purpose, Symbol};

pub(super) struct Scatter {
    problem: Arc<Problem>,
    blank: Case,
    /// The entries that any number of cells may have: open ground, and what is in the way.
    grounds: Vec<u8>,
    blockers: Vec<u8>,
}

impl Scatter {
    pub fn new(order: &Order, problem: &Arc<Problem>) -> Self {
        let blank = problem.blank(order.width, order.height, order.floors());
        let fillers = |is_wanted: fn(&Symbol) -> bool| {
            let is_filler =
                |it: &Symbol| is_wanted(it) && *it.counts.end() >= blank.board.cells.len();
            Vec::from_iter(entries(problem).filter(|(_, it)| is_filler(it)).map(|(entry, _)| entry))
        };
        let grounds = fillers(Symbol::is_open);
        let blockers = fillers(|it| !it.tile.is_ground() || it.has(&Feature::Barrier));
        Self { problem: problem.clone(), blank, grounds, blockers }
    }

    pub fn blockers(&self) -> &[u8] {
        &self.blockers
    }

    /// Some are bare, for the problems that allow little.
    pub fn case(&self, random: &mut Random) -> Case {
        let (problem, mut case) = (&self.problem, self.blank.clone());
        let is_bare = random.chance(10);
        let blocked = if is_bare { 0 } else { random.within(15..=40) };
        case.board.cells.fill_with(|| self.filler(random, blocked));
        (0..case.numbers.len()).for_each(|index| self.renumber(&mut case, index, random));

        let mut cells = Vec::from_iter(0..case.board.cells.len());
        (1..cells.len()).for_each(|last| cells.swap(last, random.below(last + 1)));
        let wall = entries(&problem).find(|(_, it)| it.tile.terrain() == Terrain::Wall);
        let is_walled = problem.keeps(Promise::WalledBorder);
        let mut border =
            Vec::from_iter(cells.iter().copied().filter(|&it| case.board.is_border(it)));
        if let Some((wall, _)) = wall.filter(|_| is_walled) {
            border.iter().for_each(|&cell| case.board.cells[cell] = wall);
            cells.retain(|&cell| !case.board.is_border(cell));
        }
        let doorway = border.pop().filter(|_| problem.keeps(Promise::ExitOnBorder));
        cells.retain(|&cell| Some(cell) != doorway);

        let (start, goal) = (random.pick(&cells), doorway.or_else(|| random.pick(&cells)));
        case.start = case.start.map(|first| start.map_or(first, |it| case.board.position(it)));
        case.goal = case.goal.map(|last| goal.map_or(last, |it| case.board.position(it)));
        let open = entries(&problem).filter(|(_, it)| it.is_open() && *it.counts.end() > 0);
        let cheapest = open.min_by_key(|(_, it)| it.tile.cost()).map_or(0, |(entry, _)| entry);
        for place in problem.places(&case).into_iter().flatten() {
            let cell = place.row * case.board.width + place.column;
            cells.retain(|&other| other != cell);
            case.board.cells.get_mut(cell).into_iter().for_each(|entry| *entry = cheapest);
        }

        let mut doorways =
            doorway.into_iter().chain(border.into_iter().filter(|_| doorway.is_some()));
        for entry in self.pieces(&case, is_bare, random) {
            let is_exit = problem.legend[usize::from(entry)].has(&Feature::Exit);
            let cell = is_exit.then(|| doorways.next()).flatten().or_else(|| cells.pop());
            cell.into_iter().for_each(|cell| case.board.cells[cell] = entry);
        }
        case
    }

    /// Changes a cell, swaps two, moves a place or changes a number.
    pub fn changed(&self, case: &Case, random: &mut Random) -> Case {
        let mut case = case.clone();
        let [cell, other] = [(); 2].map(|()| random.below(case.board.cells.len()));
        let position = case.board.position(cell);
        let is_piece = |&cell: &usize| self.symbol(case.board.cells[cell]).tile.feature().is_some();
        match random.below(10) {
            0 if case.start.is_some() => case.start = Some(position),
            1 if case.goal.is_some() => case.goal = Some(position),
            2 if !case.numbers.is_empty() => {
                let index = random.below(case.numbers.len());
                self.renumber(&mut case, index, random);
            }
            3 | 4 => {
                let piece =
                    random.pick(&Vec::from_iter((0..case.board.cells.len()).filter(is_piece)));
                case.board.cells.swap(piece.unwrap_or(other), cell);
            }
            _ if self.is_filler(case.board.cells[cell]) => {
                case.board.cells[cell] = self.filler(random, 45)
            }
            _ => case.board.cells.swap(cell, other),
        }
        case
    }

    /// The entries that are put down one by one, each as often as it is to appear.
    fn pieces(&self, case: &Case, is_bare: bool, random: &mut Random) -> Vec<u8> {
        let (problem, counts) = (&self.problem, case.counts());
        let colors = problem.legend.iter().filter_map(|it| match it.tile.feature() {
            Some(Feature::Key(color)) => Some(color),
            _ => None,
        });
        let colors = Vec::from_iter(colors.take(random.within(1..=3)));
        let mut pieces = Vec::new();
        for (entry, symbol) in entries(problem) {
            let (least, most) = symbol.counts.clone().into_inner();
            let wished = match symbol.tile.feature() {
                _ if self.is_filler(entry) => 0,
                Some(Feature::Exit) if problem.start == Place::FirstExit => 2,
                Some(Feature::Start | Feature::Exit) => 1,
                Some(Feature::Key(color) | Feature::Door(color)) => colors.contains(&color).into(),
                _ if is_bare => 0,
                Some(feature) if feature.kind().quota == Quota::Pair => 2,
                Some(_) => random.within(1..=3),
                None => random.below(case.board.cells.len() / 3),
            };
            let lacking = wished.clamp(least, most).saturating_sub(counts[usize::from(entry)]);
            pieces.extend(repeat_n(entry, lacking.min(case.board.cells.len())));
        }
        pieces
    }

    /// Small numbers decide a small map, but a cap should hide no answer.
    fn renumber(&self, case: &mut Case, index: usize, random: &mut Random) {
        let number = &self.problem.numbers[index];
        let (least, most) = number.range(case.board.cells.len()).into_inner();
        let small = least.saturating_add(random.below(4) as u64).min(most);
        case.numbers[index] = if number.purpose == Purpose::Cap { most } else { small };
    }

    fn filler(&self, random: &mut Random, percent_blocked: usize) -> u8 {
        let is_blocked = random.chance(percent_blocked) || self.grounds.is_empty();
        let blocker = random.pick(&self.blockers).filter(|_| is_blocked);
        blocker.or_else(|| random.pick(&self.grounds)).unwrap_or(0)
    }

    fn is_filler(&self, entry: u8) -> bool {
        self.grounds.contains(&entry) || self.blockers.contains(&entry)
    }

    fn symbol(&self, entry: u8) -> &Symbol {
        &self.problem.legend[usize::from(entry)]
    }
}

fn entries(problem: &Problem) -> impl Iterator<Item = (u8, &Symbol)> {
    (0..=u8::MAX).zip(&problem.legend)
}

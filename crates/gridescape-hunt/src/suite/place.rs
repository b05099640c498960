//! The start, the goal and the other pieces of a case, however its problem gives them.

use gridescape::Feature;
use gridescape_problems::{Case, Place, Promise};

use super::kit::Kit;

/// A symbol that no map may hold more often than this is placed by count, not by chance.
const MOST_PIECES: usize = 16;

impl Kit {
    /// Whether maps get `symbol` in a chosen number, rather than at some density.
    pub(super) fn is_piece(&self, symbol: u8) -> bool {
        let is_counted = match self.feature(symbol) {
            Some(Feature::Start | Feature::Exit | Feature::Lever | Feature::Portal(_)) => true,
            Some(Feature::Key(_) | Feature::Door(_)) => self.keeps(Promise::PairedKeys),
            _ => false,
        };
        is_counted || self.count(symbol).1 <= MOST_PIECES
    }

    /// About as many cells as a map needs for its pieces and places.
    pub(super) fn fewest_cells(&self) -> usize {
        let pieces: usize = self.symbols().map(|symbol| self.count(symbol).0).sum();
        let promised =
            [Promise::PairedKeys, Promise::Apart].map(|it| 2 * usize::from(self.keeps(it)));
        pieces + promised.iter().sum::<usize>()
    }

    /// The cells of the start and the goal, where no symbol marks them.
    pub(super) fn places(&self, case: &Case) -> [Option<usize>; 2] {
        self.problem.places(case).map(|place| place.map(|position| case.board.index_of(position)))
    }

    /// Every cell whose symbol carries `feature`.
    pub(super) fn cells_with<'a>(
        &'a self,
        case: &'a Case,
        feature: &'a Feature,
    ) -> impl Iterator<Item = usize> + 'a {
        (0..case.board.cells.len())
            .filter(move |&cell| self.feature(case.board.cells[cell]) == Some(feature))
    }

    pub(super) fn start(&self, case: &Case) -> Option<usize> {
        self.places(case)[0].or_else(|| self.cells_with(case, self.start_marker()).next())
    }

    /// The goal's cell, or the last if there are several.
    pub(super) fn goal(&self, case: &Case) -> Option<usize> {
        self.places(case)[1].or_else(|| self.cells_with(case, &Feature::Exit).last())
    }

    pub(super) fn chooses_start(&self) -> bool {
        self.problem.start != Place::Fixed
    }

    /// Gives a case its start, at `cell` unless the problem fixes it. Returns where it is.
    pub(super) fn put_start(&self, case: &mut Case, cell: usize) -> Option<usize> {
        match self.problem.start {
            Place::Fixed => return self.start(case),
            Place::Given => case.start = Some(case.board.position(cell)),
            _ => case.board.cells[cell] = self.find(self.start_marker())?,
        }
        Some(cell)
    }

    /// Moves the goal to `cell`, if the problem lets it be anywhere.
    pub(super) fn move_goal(&self, case: &mut Case, cell: usize) -> bool {
        match (self.problem.goal, self.goal(case)) {
            (Place::Given, _) => case.goal = Some(case.board.position(cell)),
            (Place::Marked, Some(goal)) => case.board.cells.swap(goal, cell),
            _ => return false,
        }
        true
    }

    /// Whether a piece with `symbol` may be put in `cell`.
    pub(super) fn has_room(&self, case: &Case, cell: usize, symbol: u8) -> bool {
        let suits_border = match self.feature(symbol) {
            Some(Feature::Exit) if self.keeps(Promise::ExitOnBorder) => case.board.is_border(cell),
            _ => !(self.keeps(Promise::WalledBorder) && case.board.is_border(cell)),
        };
        suits_border
            && !self.is_piece(case.board.cells[cell])
            && !self.places(case).contains(&Some(cell))
    }

    /// Makes `case` keep the promises about its border, its places and its numbers.
    pub(super) fn mend(&self, case: &mut Case) {
        if self.keeps(Promise::WalledBorder) {
            let has_gate = self.keeps(Promise::ExitOnBorder);
            for cell in 0..case.board.cells.len() {
                let is_gate =
                    has_gate && self.feature(case.board.cells[cell]) == Some(&Feature::Exit);
                if case.board.is_border(cell) && !is_gate {
                    case.board.cells[cell] = self.blocker;
                }
            }
        }
        let is_free = self.keeps(Promise::FreePlaces);
        for (place, promise) in
            self.places(case).into_iter().zip([Promise::OpenStart, Promise::OpenGoal])
        {
            let Some(symbol) = place.map(|cell| &mut case.board.cells[cell]) else { continue };
            let is_open = self.is_plain(*symbol);
            if is_free && !(is_open && self.tile(*symbol).cost() == 0)
                || self.keeps(promise) && !is_open
            {
                *symbol = self.cheapest_ground();
            }
        }
        let cells = case.board.cells.len();
        for (value, number) in case.numbers.iter_mut().zip(self.problem.numbers.clone()) {
            let (least, most) = number.range(cells).into_inner();
            *value = (*value).min(most).max(least);
        }
    }

    fn start_marker(&self) -> &'static Feature {
        if self.problem.start == Place::FirstExit { &Feature::Exit } else { &Feature::Start }
    }
}

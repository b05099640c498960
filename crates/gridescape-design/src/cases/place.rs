//! The start, the goal and the other pieces of a case, however its problem gives them.

use gridescape::{Edge, Feature, Solver, Win};
use gridescape_problems::{Case, Place, Promise, Purpose, Reply, Symbol};

use super::spec::Spec;

impl Spec {
    /// Whether the judge might give `case`. If it promises an escape, this solves the case.
    pub fn allows(&self, case: &Case) -> bool {
        let escape = || Solver::new().time(&self.level(case).ok()?).ok()?;
        let has_way = || match self.output.reply(self, case) {
            Some(reply) => reply != Reply::Failure,
            None => escape().is_some(),
        };
        self.check(case).is_ok() && (!self.keeps(Promise::Solvable) || has_way())
    }

    pub fn chooses_start(&self) -> bool {
        self.start != Place::Fixed
    }

    /// Whether the way out is the map's edge or border, rather than a cell of its own.
    pub fn ends_at_edge(&self) -> bool {
        matches!(self.edge, Edge::Exit | Edge::Border) || self.goal == Place::Border
    }

    /// Whether a map must have a cell with an exit's symbol.
    pub fn marks_exit(&self) -> bool {
        self.goal == Place::Marked && self.rules().win == Win::Exit && self.has(&Feature::Exit)
    }

    /// About as many cells as a map needs for its pieces and places.
    pub fn fewest_cells(&self) -> usize {
        let promised = [Promise::PairedKeys, Promise::Apart].map(|it| usize::from(self.keeps(it)));
        let pieces = self.symbols().map(|symbol| self.count(symbol).0);
        pieces.fold(2 * (promised[0] + promised[1]), usize::saturating_add)
    }

    /// The cells of the start and the goal, where no symbol marks them.
    pub fn ends(&self, case: &Case) -> [Option<usize>; 2] {
        self.places(case).map(|place| place.map(|position| case.board.index_of(position)))
    }

    pub fn start(&self, case: &Case) -> Option<usize> {
        self.ends(case)[0].or_else(|| self.cells_with(case, self.start_marker()).next())
    }

    /// The goal's cell, or the last if there are several.
    pub fn goal(&self, case: &Case) -> Option<usize> {
        self.ends(case)[1].or_else(|| self.cells_with(case, &Feature::Exit).last())
    }

    /// Gives a case its start, at `cell` unless the problem fixes it. Returns where it is.
    pub fn put_start(&self, case: &mut Case, cell: usize) -> Option<usize> {
        match self.start {
            Place::Fixed => return self.start(case),
            Place::Given => case.start = Some(case.board.position(cell)),
            _ => case.board[cell] = self.find(self.start_marker())?,
        }
        Some(cell)
    }

    /// Gives a case its goal at `cell`, if the problem lets it be anywhere.
    pub fn put_goal(&self, case: &mut Case, cell: usize) {
        if self.goal == Place::Given {
            case.goal = Some(case.board.position(cell));
        } else if let Some(exit) = self.find(&Feature::Exit).filter(|_| self.marks_exit()) {
            case.board[cell] = exit;
        }
    }

    /// `case` with a start and a goal, and mended.
    pub fn with_ends(&self, mut case: Case, start: usize, goal: usize) -> Option<Case> {
        self.put_start(&mut case, start)?;
        self.put_goal(&mut case, goal);
        Some(self.mended(case))
    }

    /// Moves the goal to `cell`, if the problem lets it be anywhere.
    pub fn move_goal(&self, case: &mut Case, cell: usize) -> bool {
        match (self.goal, self.goal(case)) {
            (Place::Given, _) => self.put_goal(case, cell),
            (Place::Marked, Some(goal)) => case.board.cells.swap(goal, cell),
            _ => return false,
        }
        true
    }

    /// Whether a piece with `symbol` may be put in `cell`.
    pub fn has_room(&self, case: &Case, cell: usize, symbol: u8) -> bool {
        let suits_border = match self.feature(symbol) {
            Some(Feature::Exit) if self.keeps(Promise::ExitOnBorder) => case.board.is_border(cell),
            _ => !(self.keeps(Promise::WalledBorder) && case.board.is_border(cell)),
        };
        suits_border && !self.is_piece(case.board[cell]) && !self.ends(case).contains(&Some(cell))
    }

    /// `case` with the allowed value that is nearest to this one.
    pub fn with_number(&self, mut case: Case, purpose: Purpose, value: u64) -> Case {
        self.number(purpose).into_iter().for_each(|index| case.numbers[index] = value);
        self.mended(case)
    }

    pub fn mended(&self, mut case: Case) -> Case {
        self.mend(&mut case);
        case
    }

    /// Makes `case` keep the promises about its border, its places and its numbers, and
    /// gives its lists just the lines that are written.
    pub fn mend(&self, case: &mut Case) {
        if self.keeps(Promise::WalledBorder) {
            let has_gate = self.keeps(Promise::ExitOnBorder);
            for cell in case.board.indices() {
                let is_gate = has_gate && self.carries(case.board[cell], &Feature::Exit);
                if case.board.is_border(cell) && !is_gate {
                    case.board[cell] = self.blocker;
                }
            }
        }
        let (ends, is_free) = (self.ends(case), self.keeps(Promise::FreePlaces));
        for (place, promise) in ends.into_iter().zip([Promise::OpenStart, Promise::OpenGoal]) {
            let Some(symbol) = place.map(|cell| &mut case.board[cell]) else { continue };
            let is_blocked = !self.is_plain(*symbol) && (is_free || self.keeps(promise));
            if is_blocked || is_free && self.tile(*symbol).cost() > 0 {
                *symbol = self.cheapest_ground();
            }
        }
        for (index, number) in self.numbers.iter().enumerate() {
            let (least, most) = number.range(case.sides(), &case.numbers).into_inner();
            case.numbers[index] = case.numbers[index].clamp(least, most);
        }
        self.mend_values(case);
        case.patches = (0..self.lists().len()).flat_map(|list| self.patches(case, list)).collect();
    }

    /// Brings the number in each cell within its range. For a permutation, only their order is kept.
    pub fn mend_values(&self, case: &mut Case) {
        if self.keeps(Promise::Permutation) {
            let mut cells = Vec::from_iter(case.board.indices());
            cells.sort_by_key(|&cell| self.number_at(case, cell));
            let least = self.symbols().map(|symbol| self.least_number(symbol)).min().unwrap_or(0);
            for (cell, number) in cells.into_iter().zip(least..) {
                let holds =
                    |it: &Symbol| it.numbers.as_ref().is_some_and(|it| it.contains(&number));
                case.board[cell] = self.legend.iter().position(holds).unwrap_or(0) as u8;
                case.values.get_mut(cell).into_iter().for_each(|value| *value = number);
            }
        }
        for (value, &symbol) in case.values.iter_mut().zip(&case.board.cells) {
            let numbers = self.legend[usize::from(symbol)].numbers.as_ref();
            *value = numbers.map_or(0, |numbers| (*value).clamp(*numbers.start(), *numbers.end()));
        }
    }

    /// `case` with the shared numbers of `first`, unless it has them already.
    pub fn sharing(&self, case: &Case, first: &Case) -> Option<Case> {
        let differs =
            |&at: &usize| self.numbers[at].is_shared && case.numbers[at] != first.numbers[at];
        let mut copy = (0..self.numbers.len()).find(differs).map(|_| case.clone())?;
        (0..self.numbers.len()).filter(differs).for_each(|at| copy.numbers[at] = first.numbers[at]);
        Some(self.mended(copy))
    }

    fn start_marker(&self) -> &'static Feature {
        if self.start == Place::FirstExit { &Feature::Exit } else { &Feature::Start }
    }
}

//! One case of a problem as plain data.

use std::borrow::Cow;

use gridescape::{Board, Level, Position, message};

use crate::layout::End;
use crate::limits::Place;
use crate::list::Patch;
use crate::problem::Problem;
use crate::symbol::Symbol;
use crate::violation::Violation;

/// One case of a [`Problem`], as its input has it. Any field may be changed.
///
/// ```
/// use gridescape::Solver;
/// use gridescape_problems::Problem;
///
/// let problem = Problem::find("boj-14442").expect("a known id");
/// let mut case = problem.blank(4, 1, 1);
/// case.board.cells[1..3].fill(1);
/// case.numbers[0] = 2;
/// problem.check(&case)?;
/// assert_eq!(problem.answer(&mut Solver::new(), &problem.level(&case)?)?, "4");
/// assert_eq!(problem.write_cases(&[case])?, "1 4 2\n0110\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// Its cells, as indices into [`Problem::legend`].
    pub board: Board<u8>,
    /// The number in each cell whose entry [is a range](crate::Symbol::is_range). It is empty where
    /// no entry is.
    pub values: Vec<i64>,
    /// The lines of the problem's [lists](Problem::lists), as they were given. The board decides:
    /// see [`Problem::patches`].
    pub patches: Vec<Patch>,
    /// The value of each of [`Problem::numbers`].
    pub numbers: Vec<u64>,
    /// The start, where it is [`Place::Given`]. Its row counts through all floors.
    pub start: Option<Position>,
    /// The goal, likewise.
    pub goal: Option<Position>,
}

impl Case {
    /// The width, the height of a floor, and the floors.
    pub fn sides(&self) -> [usize; 3] {
        [self.board.width, self.board.height, self.board.floors]
    }

    /// How many cells have each entry.
    pub fn counts(&self) -> [usize; 256] {
        let mut counts = [0; 256];
        self.board.cells.iter().for_each(|&entry| counts[usize::from(entry)] += 1);
        counts
    }
}

impl Problem {
    /// A case of nothing but ordinary ground. Each number is at its least, and the places that the
    /// input gives are the first cell and the last.
    pub fn blank(&self, width: usize, height: usize, floors: usize) -> Case {
        let last = Position::new((height * floors).saturating_sub(1), width.saturating_sub(1));
        let (mut numbers, mut values) = (Vec::new(), Vec::new());
        for number in &self.numbers {
            numbers.push(*number.range([width, height, floors], &numbers).start());
        }
        if self.has_ranges() {
            let least = self.legend[0].numbers.as_ref().map_or(0, |numbers| *numbers.start());
            values.resize(width * height * floors, least);
        }
        Case {
            board: Board::new(width, height, floors, 0),
            values,
            patches: Vec::new(),
            numbers,
            start: (self.start == Place::Given).then(Position::default),
            goal: (self.goal == Place::Given).then_some(last),
        }
    }

    /// The whole number in the cell of `case` with this index, if it holds one.
    #[inline]
    pub fn number_at(&self, case: &Case, cell: usize) -> Option<i64> {
        let symbol = &self.legend[usize::from(case.board[cell])];
        if symbol.is_range() {
            Some(case.values[cell])
        } else {
            Some(*symbol.numbers.as_ref()?.start())
        }
    }

    /// How the input spells the cell of `case` with this index.
    pub fn text_at(&self, case: &Case, cell: usize) -> Cow<'_, str> {
        let symbol = &self.legend[usize::from(case.board[cell])];
        if symbol.is_range() { case.values[cell].to_string().into() } else { (&symbol.text).into() }
    }

    /// The lines that the list with this index has in the input of `case`: those of its own
    /// [patches](Case::patches) that still fit its board, and as many more as that needs.
    pub fn patches(&self, case: &Case, list: usize) -> Vec<Patch> {
        self.lists()[list].cover(&case.patches, &case.board, &self.lists()[list + 1..])
    }

    /// The start and the goal of `case`, where they are [`Place::Fixed`] or [`Place::Given`].
    #[inline]
    pub fn places(&self, case: &Case) -> [Option<Position>; 2] {
        End::BOTH.map(|end| match self.place(end) {
            Place::Given => [case.start, case.goal][end as usize],
            Place::Fixed => {
                let [floor, row, column] = self.fixed[end as usize];
                let along = |at, length: usize| usize::try_from(at).unwrap_or(length.max(1) - 1);
                let row = along(floor, case.board.floors) * case.board.height
                    + along(row, case.board.height);
                Some(Position::new(row, along(column, case.board.width)))
            }
            Place::Marked | Place::FirstExit | Place::Border | Place::Nowhere => None,
        })
    }

    /// Refuses a case whose fields disagree with each other or with the problem.
    pub(crate) fn check_shape(&self, case: &Case) -> Result<(), Violation> {
        let rows = self.rows(case.board.height, case.board.floors);
        Level::check_size(case.board.width, rows).map_err(Violation::whole)?;
        let highest = case.board.cells.iter().fold(0, |highest, &entry| entry.max(highest));
        let entries = if self.limits.has_rows { self.legend.len() } else { 1 };
        let is_given = |end, cell: Option<_>| cell.is_some() == (self.place(end) == Place::Given);
        let is_sound = case.board.cells.len()
            == case.board.width * case.board.height * case.board.floors
            && usize::from(highest) < entries
            && case.numbers.len() == self.numbers.len()
            && case.values.len() == if self.has_ranges() { case.board.area() } else { 0 }
            && case.values.iter().all(|value| value.unsigned_abs() <= Symbol::MAX_NUMBER as u64)
            && (case.board.floors == 1 || *self.limits.floors.end() > 1)
            && is_given(End::Start, case.start)
            && is_given(End::Goal, case.goal);
        if !is_sound {
            let cause = message!("case-shape", "the case's fields do not fit its problem");
            return Err(Violation::whole(cause));
        }
        Violation::unless_shaped(self, case.board.width, case.board.height)?;
        let mut ends = End::BOTH.into_iter().zip(self.places(case));
        match ends.find(|(_, cell)| cell.is_some_and(|cell| !case.board.contains(cell))) {
            Some((end, _)) => Err(Violation::off_map(end)),
            None => Ok(()),
        }
    }
}

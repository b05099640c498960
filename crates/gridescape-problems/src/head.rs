//! The numbers of a case: what each is called, and how they give its size and places.

use gridescape::text::diagnostic::quoted;
use gridescape::text::map::too_large;
use gridescape::{Board, Level, LevelError, Message, Position, message};

use crate::case::Case;
use crate::layout::{Axis, End, Field, Head, Slot};
use crate::limits::{Limits, Place};
use crate::problem::Problem;
use crate::violation::Violation;

impl Field {
    /// `the width`, `the start's row`, `` `K` ``.
    pub fn noun(self, problem: &Problem) -> Message {
        match self {
            Self::Width => message!("input-width", "the width"),
            Self::Height => message!("input-height", "the height"),
            Self::Side => message!("input-side", "the side"),
            Self::Floors => message!("input-floors", "the number of floors"),
            Self::Coordinate(end, axis) => axis.of(end.noun()),
            Self::Mark(entry, axis) => axis.of(quoted(&problem.legend[entry].text)),
            Self::Length(_) => message!("input-length", "the number of lines in the list"),
            Self::Cases => message!("valid-cases", "the number of cases"),
            Self::Number(index) => quoted(&problem.numbers[index].name),
            Self::Count(entry) => {
                message!(
                    "input-count",
                    "the number of `{cell}`",
                    cell = &problem.legend[entry].text
                )
            }
        }
    }
}

impl Axis {
    fn of(self, end: Message) -> Message {
        match self {
            Self::Floor => message!("input-floor", "{end}'s floor", end),
            Self::Row => message!("input-row", "{end}'s row", end),
            Self::Column => message!("input-column", "{end}'s column", end),
        }
    }
}

impl Head {
    pub fn set(&mut self, field: Field, value: u64) {
        let size = usize::try_from(value).unwrap_or(usize::MAX);
        match field {
            Field::Width => self.width = Some(size),
            Field::Height => self.height = Some(size),
            Field::Side => (self.width, self.height) = (Some(size), Some(size)),
            Field::Floors => self.floors = size,
            Field::Coordinate(end, axis) => self.coordinates[end as usize][axis as usize] = value,
            Field::Number(index) => self.numbers[index] = value,
            Field::Mark(entry, axis) => {
                let marks = self.marks.iter_mut().filter(|(own, _)| *own == entry);
                marks.for_each(|(_, coordinates)| coordinates[axis as usize] = value);
            }
            Field::Length(list) => self.lengths[list] = value,
            Field::Cases => self.cases = value,
            // The cells themselves say it.
            Field::Count(_) => {}
        }
    }

    /// The width and the height, if the numbers have given a size that a level may have. One that
    /// only the rows tell counts as 1.
    pub fn size(&self, problem: &Problem) -> Result<(usize, usize), Violation> {
        let (width, height) = (self.width.unwrap_or(1), self.height.unwrap_or(1));
        let (rows, most) = (problem.rows(height, self.floors), Limits::MAX_EMPTY_CELLS);
        Err(Violation::whole(match Level::check_size(width, rows) {
            Err(LevelError::Empty) => message!("input-no-size", "every size must be at least 1"),
            _ if !problem.layout.has_rows() && width.saturating_mul(rows) > most => {
                message!(
                    "input-large-board",
                    "a board with no rows may have at most {most} cells",
                    most
                )
            }
            Err(_) => too_large(),
            Ok(()) => return Ok((width, height)),
        }))
    }

    /// Refuses a case whose floors are not as large as this says.
    pub fn agree(&self, problem: &Problem, case: &Case) -> Result<(), Violation> {
        for (field, size) in [(Field::Width, self.width), (Field::Height, self.height)] {
            if let Some(size) = size {
                Violation::unless_equal(problem, field, size as u64, problem.value(case, field))?;
            }
        }
        Ok(())
    }

    /// Refuses a case whose marked cells are not where this says.
    pub fn agree_on_marks(&self, problem: &Problem, case: &Case) -> Result<(), Violation> {
        for &(entry, coordinates) in &self.marks {
            let count = Field::Count(entry);
            Violation::unless_within(problem, count, problem.value(case, count), 1..=1)?;
            for (axis, stated) in Axis::ALL.into_iter().zip(coordinates) {
                let field = Field::Mark(entry, axis);
                Violation::unless_equal(problem, field, stated, problem.value(case, field))?;
            }
        }
        Ok(())
    }

    /// The case, without its cells, once the size of a floor is known.
    #[inline(always)]
    pub fn case(&self, problem: &Problem, width: usize, height: usize) -> Result<Case, Violation> {
        let (base, floors) = (problem.layout.base, self.floors);
        let place = |end: End| {
            if problem.place(end) != Place::Given {
                return Ok(None);
            }
            let mut cell = [0; 3];
            for (axis, length) in Axis::ALL.into_iter().zip([floors, height, width]) {
                let value = self.coordinates[end as usize][axis as usize];
                let range = base..=base + length as u64 - 1;
                Violation::unless_within(problem, Field::Coordinate(end, axis), value, range)?;
                cell[axis as usize] = (value - base) as usize;
            }
            Ok(Some(Position::new(cell[0] * height + cell[1], cell[2])))
        };
        let (start, goal, numbers) = (place(End::Start)?, place(End::Goal)?, self.numbers.clone());
        let case = Case {
            board: Board { width, height, floors, cells: Vec::new() },
            values: Vec::new(),
            patches: self.patches.clone(),
            numbers,
            start,
            goal,
        };
        self.agree(problem, &case)?;
        Violation::unless_shaped(problem, width, height)?;
        Ok(case)
    }
}

impl Problem {
    /// `the width and the height`.
    pub(crate) fn nouns(&self, slots: &[Slot]) -> Message {
        Message::all_of(slots.iter().map(|slot| slot.field.noun(self)))
    }

    pub(crate) fn place(&self, end: End) -> Place {
        [self.start, self.goal][end as usize]
    }

    /// The number that the input of `case` has for `field`.
    pub(crate) fn value(&self, case: &Case, field: Field) -> u64 {
        let along = |axis: Axis, cell: Option<Position>| {
            let Position { row, column } = cell.unwrap_or_default();
            let cell = [row / case.board.height, row % case.board.height, column];
            self.layout.base + cell[axis as usize] as u64
        };
        let value = match field {
            Field::Width | Field::Side => case.board.width,
            Field::Height => case.board.height,
            Field::Floors => case.board.floors,
            Field::Number(index) => return case.numbers[index],
            Field::Count(entry) => {
                case.board.cells.iter().filter(|&&it| usize::from(it) == entry).count()
            }
            Field::Length(list) => self.patches(case, list).len(),
            Field::Cases => 1,
            Field::Coordinate(end, axis) => return along(axis, self.places(case)[end as usize]),
            Field::Mark(entry, axis) => {
                let cell = case.board.find_all(entry as u8).next();
                return along(axis, cell.map(|cell| case.board.position(cell)));
            }
        };
        value as u64
    }
}

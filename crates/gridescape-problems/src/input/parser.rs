//! One attempt to read an input in one format.

use std::sync::Arc;

use gridescape::format::levels::LevelParser;
use gridescape::internal::grid::Grid;
use gridescape::internal::palette::SPECIAL;
use gridescape::text::diagnostic::{Diagnostic, ReadError};
use gridescape::text::lines::{Line, Lines};
use gridescape::text::wrapping::Wrapping;
use gridescape::{Level, Position};

use super::cells::{Cells, Coding};
use super::lines::LineParser;
use super::{arguments, rows};
use crate::case::Case;
use crate::format::Format;
use crate::layout::{Field, Head};
use crate::problem::Problem;
use crate::violation::Violation;

/// One map of an input, as its question needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// That of a level file, or of a problem that [has levels](Problem::has_levels).
    Level(Level),
    /// That of any other problem.
    Case(Case),
}

pub(super) struct Parser {
    pub cells: Cells,
    pub wrapping: Wrapping,
    pub levels: LevelParser,
    /// `None` for a level file, a function's arguments, or rows alone.
    pub lines: Option<LineParser>,
    coding: Coding,
    /// How many cases have been read.
    done: usize,
    /// Of arguments or rows alone: the first line, and where each number stands.
    opening: Line,
    /// Whether another map has been seen to follow.
    pub has_more: bool,
    arguments: Option<Head>,
    places: Vec<(Field, Diagnostic)>,
}

/// A case whose cells are still in a grid, and the cell that they mark as the start.
type Parsed = (Case, Grid, Option<Position>);

impl Parser {
    /// For [`Parser::next_puzzle`].
    pub fn new(format: Format) -> Self {
        // Where a cost is a number of the input, the tiles are not known until that is.
        let needs_entries = |problem: &Arc<Problem>| {
            let Problem { prices, layout, .. } = &**problem;
            !(problem.has_levels()
                && prices.is_empty()
                && layout.lists.is_empty()
                && layout.blank.marks.is_empty())
        };
        let coding = if format.problem().is_some_and(needs_entries) {
            Coding::Entries
        } else {
            Coding::Tiles
        };
        Self::with_coding(format, coding)
    }

    pub fn with_coding(format: Format, coding: Coding) -> Self {
        let lined = format.problem().filter(|it| !it.layout.is_json && !it.layout.is_rows_alone());
        Self {
            lines: lined.cloned().map(LineParser::new),
            cells: Cells::new(format, coding),
            wrapping: Wrapping::default(),
            levels: LevelParser::default(),
            coding,
            done: 0,
            opening: Line::default(),
            has_more: false,
            arguments: None,
            places: Vec::new(),
        }
    }

    pub fn next_puzzle(
        &mut self,
        format: &Format,
        lines: &mut Lines,
    ) -> Result<Option<Puzzle>, ReadError> {
        Ok(match format.problem().filter(|problem| !problem.has_levels()) {
            Some(problem) => self.next_case(problem, lines)?.map(Puzzle::Case),
            None => self.next_level(format, lines)?.map(Puzzle::Level),
        })
    }

    /// `format` is the parser's own, which the caller lends so that no count of it changes.
    #[inline]
    pub fn next_level(
        &mut self,
        format: &Format,
        lines: &mut Lines,
    ) -> Result<Option<Level>, ReadError> {
        let (Some(problem), index) = (format.problem(), self.done) else {
            return self.levels.read(lines, &mut self.cells.map, &mut self.wrapping);
        };
        let level = match self.coding {
            Coding::Entries => {
                self.next_case(problem, lines)?.map(|case| problem.build(&case, index))
            }
            Coding::Tiles => self.next(problem, lines)?.map(|(case, grid, marked)| {
                problem.assemble(&problem.tileset, grid, &case, marked, index)
            }),
        };
        Ok(level.transpose().map_err(|violation| self.blame(violation))?)
    }

    /// It needs [`Coding::Entries`].
    pub fn next_case(
        &mut self,
        problem: &Problem,
        lines: &mut Lines,
    ) -> Result<Option<Case>, ReadError> {
        let Some((mut case, grid, _)) = self.next(problem, lines)? else { return Ok(None) };
        case.board.cells = grid.into_cells(SPECIAL);
        case.values = std::mem::take(&mut self.cells.values);
        problem.lists().iter().for_each(|list| list.paint(&case.patches, &mut case.board));
        if let Some(head) = self.lines.as_ref().map(|it| &it.head).or(self.arguments.as_ref()) {
            head.agree_on_marks(problem, &case).map_err(|violation| self.blame(violation))?;
        }
        Ok(Some(case))
    }

    #[inline(always)]
    fn next(&mut self, problem: &Problem, lines: &mut Lines) -> Result<Option<Parsed>, ReadError> {
        let Self { cells, wrapping, opening, places, has_more, arguments: own_head, .. } = self;
        let (head, opening) = match &mut self.lines {
            Some(parser) => match parser.has_next(lines, cells, wrapping)? {
                true => parser.read(lines, cells, wrapping)?,
                false => return Ok(None),
            },
            None if self.done > 0 && !*has_more => return Ok(None),
            None if problem.layout.is_rows_alone() => {
                (*opening, *has_more) = rows::read_alone(lines, cells, wrapping)?;
                (&problem.layout.blank, &*opening)
            }
            None => {
                let own_head = own_head.insert(problem.layout.blank.clone());
                (*opening, *has_more) =
                    arguments::read(problem, lines, cells, wrapping, own_head, places)?;
                (&*own_head, &*opening)
            }
        };
        self.done += 1;
        if !problem.limits.has_rows || !problem.layout.lists.is_empty() {
            match head.size(problem) {
                Ok((width, height)) => cells.fill(width, height * head.floors),
                Err(violation) => return Err(self.blame(violation).into()),
            }
        }
        let (grid, marked) = cells.map.finish(&problem.start_mark(), opening)?;
        let case = head.case(problem, grid.width(), grid.height() / head.floors);
        Ok(Some((case.map_err(|violation| self.blame(violation))?, grid, marked)))
    }

    /// At the number that is to blame, or else at the case's beginning.
    pub fn blame(&self, violation: Violation) -> Diagnostic {
        let place = self.places.iter().find(|(field, _)| violation.culprit.blames(*field));
        match (&self.lines, place) {
            (Some(parser), _) => parser.blame(violation),
            (None, Some((_, place))) => Diagnostic { cause: violation.cause, ..place.clone() },
            (None, None) => self.opening.whole(violation.cause),
        }
    }
}

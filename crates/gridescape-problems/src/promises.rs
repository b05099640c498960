//! Holding a case to its problem's limits and promises.

use std::ops::RangeInclusive;

use gridescape::{Color, Feature, Level, Message, Terrain, message};

use crate::case::Case;
use crate::layout::{End, Field};
use crate::limits::{Place, Promise};
use crate::problem::Problem;
use crate::symbol::Symbol;
use crate::violation::{Culprit, Violation, must_be_within, widen};

impl Problem {
    /// Checks that a test may hold `case`: its sizes, numbers and counts are within the limits, and
    /// it has a level and keeps every promise that the problem [`keeps`](Self::keeps), but for
    /// [`Promise::Solvable`], which takes a search.
    ///
    /// # Errors
    /// The first thing that is wrong.
    pub fn check(&self, case: &Case) -> Result<(), Message> {
        let promises = self.promises.iter().chain(&self.assumptions).copied();
        self.hold(case, promises).map(drop).map_err(|violation| violation.cause)
    }

    /// Checks that a test may hold a board of this size.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_size(&self, width: usize, height: usize, floors: usize) -> Result<(), Message> {
        self.hold_size(width, height, floors).map_err(|violation| violation.cause)
    }

    fn hold_size(&self, width: usize, height: usize, floors: usize) -> Result<(), Violation> {
        let sizes = [(Field::Width, width), (Field::Height, height), (Field::Floors, floors)];
        for (field, size) in sizes {
            Violation::unless_within(self, field, size as u64, self.range(field, 0))?;
        }
        if !self.limits.cells.contains(&(width * height * floors)) {
            let what = message!("case-cells", "the number of cells");
            return Err(Violation::whole(must_be_within(what, &widen(&self.limits.cells))));
        }
        match self.limits.is_square && width != height {
            true => Err(Violation::not_square(width, height)),
            false => Ok(()),
        }
    }

    /// The level of `case`, if it keeps the limits and `promises`.
    pub(crate) fn hold(
        &self,
        case: &Case,
        mut promises: impl Iterator<Item = Promise>,
    ) -> Result<Level, Violation> {
        self.check_shape(case)?;
        self.hold_size(case.board.width, case.board.height, case.board.floors)?;
        for field in (0..self.numbers.len()).map(Field::Number) {
            let range = self.range(field, case.board.cells.len());
            Violation::unless_within(self, field, self.value(case, field), range)?;
        }
        let counts = case.counts();
        for (entry, symbol) in self.legend.iter().enumerate() {
            let range = widen(&symbol.counts);
            let held =
                Violation::unless_within(self, Field::Count(entry), counts[entry] as u64, range);
            held.map_err(|violation| {
                let mut cells =
                    (0..).zip(&case.board.cells).filter(|it| usize::from(*it.1) == entry);
                let extra = cells.nth(*symbol.counts.end()).map(|it| case.board.position(it.0));
                Violation { culprit: extra.map_or(violation.culprit, Culprit::Cell), ..violation }
            })?;
        }
        promises.try_for_each(|promise| self.keep(promise, case, &counts))?;
        self.build(case, 0)
    }

    /// The values that the judge gives `field` in a case of `cells` cells. A coordinate is held to
    /// the map instead.
    pub(crate) fn range(&self, field: Field, cells: usize) -> RangeInclusive<u64> {
        match field {
            Field::Width | Field::Side => widen(&self.limits.width),
            Field::Height => widen(&self.limits.height),
            Field::Floors => widen(&self.limits.floors),
            Field::Number(index) => self.numbers[index].range(cells),
            Field::Count(entry) => widen(&self.legend[entry].counts),
            Field::Coordinate(..) => 0..=u64::MAX,
        }
    }

    fn keep(&self, promise: Promise, case: &Case, counts: &[usize]) -> Result<(), Violation> {
        let broken = |culprit| Err(Violation { culprit, cause: promise.demand() });
        let symbol = |cell| &self.legend[usize::from(case.board[cell])];
        let (places, board) = (self.places(case), &case.board);
        let stands_on = |end: End, is_right: fn(&Symbol) -> bool| match places[end as usize] {
            Some(cell) if !is_right(symbol(cell)) => broken(Culprit::Cell(cell)),
            _ => Ok(()),
        };
        let is_goal = |cell| symbol(cell).has(&Feature::Exit) || places[1] == Some(cell);
        let count = |feature: Feature| {
            let counted = self.legend.iter().zip(counts);
            counted
                .filter(|(symbol, _)| symbol.has(&feature))
                .map(|(_, count)| count)
                .sum::<usize>()
        };
        let culprit = match promise {
            Promise::OpenStart => return stands_on(End::Start, Symbol::is_open),
            Promise::OpenGoal => return stands_on(End::Goal, Symbol::is_open),
            Promise::FreePlaces => {
                let is_free = |symbol: &Symbol| symbol.is_open() && symbol.tile.cost() == 0;
                return End::BOTH.into_iter().try_for_each(|end| stands_on(end, is_free));
            }
            Promise::Apart => {
                let start = places[0].filter(|&start| is_goal(start));
                let goal = places[1].filter(|&goal| symbol(goal).has(&Feature::Start));
                start.or(goal).map(|_| Culprit::End(End::Goal))
            }
            Promise::WalledBorder => {
                let has_doors = self.keeps(Promise::ExitOnBorder);
                let is_wall = |cell| symbol(cell).tile.terrain() == Terrain::Wall;
                board
                    .border()
                    .find(|&cell| !(is_wall(cell) || has_doors && is_goal(cell)))
                    .map(Culprit::Cell)
            }
            Promise::ExitOnBorder => {
                let inside = (0..board.cells.len()).filter(|&cell| !board.is_border(cell));
                inside.map(|cell| board.position(cell)).find(|&it| is_goal(it)).map(Culprit::Cell)
            }
            Promise::HasExit if self.goal == Place::Border => {
                let mut cells = board.border();
                let has_exit = cells.any(|cell| symbol(cell).is_open() && places[0] != Some(cell));
                (!has_exit).then_some(Culprit::Whole)
            }
            Promise::HasExit => (count(Feature::Exit) == 0).then_some(Culprit::Whole),
            Promise::PairedKeys => {
                let keys = self.legend.iter().filter_map(|symbol| match symbol.tile.feature() {
                    Some(Feature::Key(color)) => Some(color),
                    _ => None,
                });
                let pair = |color: &Color| {
                    [Feature::Key(color.clone()), Feature::Door(color.clone())].map(count)
                };
                let pairs: Vec<[usize; 2]> = keys.map(pair).collect();
                let (used, unused) =
                    pairs.split_at(pairs.iter().take_while(|&&it| it == [1, 1]).count());
                (used.is_empty() || unused.iter().any(|&it| it != [0, 0])).then_some(Culprit::Whole)
            }
            Promise::Solvable => None,
        };
        culprit.map_or(Ok(()), broken)
    }
}

impl Promise {
    /// What it asks of a case: `the start must lie on open ground`.
    pub fn demand(self) -> Message {
        match self {
            Self::OpenStart => message!("promise-open-start", "the start must lie on open ground"),
            Self::OpenGoal => message!("promise-open-goal", "the goal must lie on open ground"),
            Self::FreePlaces => {
                message!(
                    "promise-free",
                    "the start and the goal must lie on cells that cost nothing"
                )
            }
            Self::Apart => message!("promise-apart", "the start and the goal must differ"),
            Self::WalledBorder => message!("promise-walled", "the border must be walls"),
            Self::ExitOnBorder => message!("promise-exit-border", "an exit must lie on the border"),
            Self::HasExit => message!("promise-has-exit", "the map must have an exit"),
            Self::PairedKeys => message!(
                "promise-paired",
                "the map must have the first one or more colours, with one key and one door of each"
            ),
            Self::Solvable => message!("promise-solvable", "the map must have an escape"),
        }
    }
}

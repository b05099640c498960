//! Holding a case to its problem's limits and promises.

use std::ops::RangeInclusive;

use gridescape::{Color, Feature, Message, Terrain, message};

use crate::case::Case;
use crate::layout::{End, Field};
use crate::limits::{Place, Promise};
use crate::problem::Problem;
use crate::symbol::Symbol;
use crate::violation::{Culprit, Violation, must_be_within, narrow, widen};

impl Problem {
    /// Checks that a test may hold `case`: its sizes, numbers and counts are within the limits, and
    /// it has a level if it should, and keeps every promise that the problem [`keeps`](Self::keeps), but for
    /// [`Promise::Solvable`], which takes a search.
    ///
    /// # Errors
    /// The first thing that is wrong.
    pub fn check(&self, case: &Case) -> Result<(), Message> {
        let promises = self.promises.iter().chain(&self.assumptions).copied();
        self.hold(case, promises).map_err(|violation| violation.cause)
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
            Violation::unless_within(self, field, size as u64, self.range(field))?;
        }
        if !self.limits.cells.contains(&(width * height * floors)) {
            let what = message!("case-cells", "the number of cells");
            return Err(Violation::whole(must_be_within(what, &widen(&self.limits.cells))));
        }
        Violation::unless_shaped(self, width, height)
    }

    /// Holds `case` to the limits and to `promises`.
    pub(crate) fn hold(
        &self,
        case: &Case,
        mut promises: impl Iterator<Item = Promise>,
    ) -> Result<(), Violation> {
        self.check_shape(case)?;
        self.hold_size(case.board.width, case.board.height, case.board.floors)?;
        let numbers =
            self.numbers.iter().enumerate().map(|(at, it)| (Field::Number(at), &it.bounds));
        for (field, bounds) in numbers.chain(self.formulas.iter().map(|(field, it)| (*field, it))) {
            let range = bounds.at(case.sides(), &case.numbers);
            Violation::unless_within(self, field, self.value(case, field), range)?;
        }
        for field in (0..self.lists().len()).map(Field::Length) {
            Violation::unless_within(self, field, self.value(case, field), self.range(field))?;
        }
        self.hold_values(case)?;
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
        if let Some(allowed) = self.limits.regions.as_ref()
            && !allowed.contains(&self.regions(case).1)
        {
            let what = message!("case-regions", "the number of regions");
            return Err(Violation::whole(must_be_within(what, &widen(allowed))));
        }
        if self.has_levels() { self.build(case, 0).map(drop) } else { Ok(()) }
    }

    /// Holds the number in each cell to the range of its entry.
    pub(crate) fn hold_values(&self, case: &Case) -> Result<(), Violation> {
        for (cell, value) in case.values.iter().enumerate() {
            let symbol = &self.legend[usize::from(case.board[cell])];
            if let Some(range) =
                symbol.numbers.as_ref().filter(|it| symbol.is_range() && !it.contains(value))
            {
                let cause = must_be_within(message!("case-cell", "this cell"), range);
                return Err(Violation { culprit: Culprit::Cell(case.board.position(cell)), cause });
            }
        }
        Ok(())
    }

    /// How many cells of `case` may have this entry of the legend, for its size and numbers.
    pub fn allowed_count(&self, case: &Case, entry: u8) -> RangeInclusive<usize> {
        let list = self.lists().iter().position(|it| it.entry == entry && !it.has_rectangles());
        let fields = [Some(Field::Count(entry.into())), list.map(Field::Length)];
        let formulas = self.formulas.iter().filter(|(field, _)| fields.contains(&Some(*field)));
        formulas.fold(self.legend[usize::from(entry)].counts.clone(), |range, (_, bounds)| {
            let own = narrow(&bounds.at(case.sides(), &case.numbers));
            *range.start().max(own.start())..=*range.end().min(own.end())
        })
    }

    /// The values that the judge gives `field` in any case. A coordinate is held to the map instead.
    pub(crate) fn range(&self, field: Field) -> RangeInclusive<u64> {
        match field {
            Field::Width | Field::Side => widen(&self.limits.width),
            Field::Height => widen(&self.limits.height),
            Field::Floors => widen(&self.limits.floors),
            Field::Number(index) => self.numbers[index].widest(),
            Field::Count(entry) => widen(&self.legend[entry].counts),
            Field::Length(list) => widen(&self.lists()[list].lines),
            Field::Cases => widen(&self.limits.cases),
            Field::Coordinate(..) | Field::Mark(..) => 0..=u64::MAX,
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
            Promise::OpenPair => {
                let is_open = |cell| self.legend[usize::from(board[cell])].tile.is_ground();
                let is_paired = |cell| is_open(cell) && board.neighbors(cell).any(is_open);
                (!board.indices().any(is_paired)).then_some(Culprit::Whole)
            }
            Promise::Permutation => {
                let numbers = self.legend.iter().filter_map(|symbol| symbol.numbers.as_ref());
                let least = numbers.map(|range| *range.start()).min().unwrap_or(0);
                let mut is_free = vec![true; board.area()];
                let mut take = |cell| {
                    let rank = usize::try_from(self.number_at(case, cell)? - least).ok()?;
                    std::mem::take(is_free.get_mut(rank)?).then_some(())
                };
                board
                    .indices()
                    .find(|&cell| take(cell).is_none())
                    .map(|it| Culprit::Cell(board.position(it)))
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
            Self::OpenPair => message!("promise-open-pair", "two open cells must lie side by side"),
            Self::Permutation => message!(
                "promise-permutation",
                "the cells must hold the numbers from the least on, each once"
            ),
            Self::Solvable => message!("promise-solvable", "the map must have an escape"),
        }
    }
}

//! The conditions on a map that point to a cause, if a program fails only where they hold.

use gridescape::{Event, Feature, Game, Message, Position, message};
use gridescape_design::cases::Spec;
use gridescape_problems::{Case, Measure};

use super::variants;
use crate::solved::Solved;
use crate::suite::transform::transposed;
use crate::test::Test;

/// The share of the maps with a condition that must fail. A condition that most maps meet, or that
/// is fitted to the failure, goes with many faults by chance.
const SOME: f64 = 0.25;
const MOST: f64 = 0.5;
const NEARLY_ALL: f64 = 0.9;
/// For an amount that shrinking has left at the judge's limit, which is hardly chance.
pub const ANY: f64 = 0.0;

type Remedy<'a> = dyn Fn(&Case) -> Case + 'a;

pub struct Cause<'a> {
    /// It follows "where".
    pub condition: Message,
    pub question: Message,
    pub share: f64,
    pub holds: Box<dyn Fn(&Solved) -> bool + 'a>,
    /// Changes a map so that the condition no longer holds, where no small edit does.
    pub remedy: Option<Box<Remedy<'a>>>,
}

struct Causes<'a> {
    spec: &'a Spec,
    list: Vec<Cause<'a>>,
}

/// Those that hold of `failing`. Of two that tell the same maps apart, the plainer comes first.
pub fn all<'a>(spec: &'a Spec, failing: &Solved) -> Vec<Cause<'a>> {
    let mut causes = Causes { spec, list: Vec::new() };
    causes.of_answer();
    causes.of_shape();
    if spec.has_levels() && spec.chooses_start() {
        causes.of_start();
    }
    causes.of_symbols();
    causes.of_amounts(failing);
    causes.list.retain(|cause| (cause.holds)(failing));
    causes.list
}

impl<'a> Causes<'a> {
    fn add(
        &mut self,
        share: f64,
        condition: Message,
        question: &Message,
        holds: impl Fn(&Solved) -> bool + 'a,
    ) -> &mut Option<Box<Remedy<'a>>> {
        let (question, holds, index) = (question.clone(), Box::new(holds), self.list.len());
        self.list.push(Cause { condition, question, share, holds, remedy: None });
        &mut self.list[index].remedy
    }

    /// That the start is not at `place`.
    fn add_start(
        &mut self,
        words: Message,
        ask: &Message,
        place: impl Fn(&Case) -> Position + Copy + 'a,
    ) {
        let spec = self.spec;
        *self.add(SOME, words, ask, move |it| start(spec, &it.case) != Some(place(&it.case))) =
            Some(Box::new(move |case| variants::with_start(spec, case.clone(), place(case))));
    }

    fn of_answer(&mut self) {
        let spec = self.spec;
        let special = special_case();
        if !spec.measures(Measure::Table) {
            let words = match spec.has_levels() {
                true => message!("when-no-escape", "there is no escape"),
                false => message!("when-no-way", "something cannot be reached"),
            };
            let ask = message!("ask-runs-out", "What does it do when a search finds nothing?");
            self.add(SOME, words, &ask, |it| it.is_failure);
        }
        let moves = |it: &Solved| it.escape.as_ref().map(|escape| escape.route.len());
        let words = message!("when-start-is-goal", "the start is already a way out");
        self.add(SOME, words, &special, move |it| moves(it) == Some(0));
        let words = message!("when-one-move", "the best route is a single move");
        self.add(MOST, words, &special, move |it| moves(it) == Some(1));
        let words = message!("when-overlap", "two lines of the list overlap");
        self.add(SOME, words, &special, |it| has_overlap(spec, &it.case));
        let words = message!("when-returns", "the best route passes the start again");
        let ask = message!("ask-start-blocks", "Is the start's cell open once it has been left?");
        self.add(MOST, words, &ask, returns);
        let words = message!(
            "when-past-sides",
            "the best route has more moves than the width and the height together"
        );
        let ask = message!("ask-gives-up", "Does it give up after too few steps?");
        self.add(NEARLY_ALL, words, &ask, move |it| {
            moves(it) > Some(it.case.board.width + it.case.board.height)
        });
    }

    fn of_shape(&mut self) {
        let spec = self.spec;
        let ask = message!("ask-sides", "Are the width and the height swapped somewhere?");
        let mut add = |words, holds: fn(usize, usize) -> bool| {
            let holds = move |it: &Solved| holds(it.case.board.width, it.case.board.height);
            self.add(SOME, words, &ask, holds);
        };
        add(message!("when-wide", "the map is wider than tall"), |width, height| width > height);
        add(message!("when-tall", "the map is taller than wide"), |width, height| width < height);
        add(message!("when-oblong", "the map is not square"), |width, height| width != height);
        let words = message!("when-thin", "the map has one row or one column");
        self.add(SOME, words, &special_case(), |it| {
            it.case.board.width.min(it.case.board.height) == 1
        });
        let words = message!("when-asymmetric", "exchanging rows and columns changes the map");
        *self.add(MOST, words, &swapped(), |it| {
            let image = transposed(&it.case);
            (image.board, image.values, image.start, image.goal)
                != (it.case.board.clone(), it.case.values.clone(), it.case.start, it.case.goal)
        }) = Some(Box::new(|case| variants::symmetric(spec, case)));
    }

    fn of_start(&mut self) {
        let spec = self.spec;
        let words =
            message!("when-start-off-diagonal", "the start's row and column numbers differ");
        self.add_start(words, &swapped(), move |case| {
            let Position { row, column } = start(spec, case).unwrap_or_default();
            Position::new(row.min(column), row.min(column))
        });

        let example = Test::example(&spec.problem);
        let example = example.as_ref().and_then(|it| it.maps.first()).map(|it| &it.case);
        let elsewhere = |cell| message!("when-start-elsewhere", "the start is not at {cell}", cell);
        let as_sample = message!(
            "ask-start",
            "Does it take the start from where the sample has it, and not from the input?"
        );
        let assumed = message!("ask-start-assumed", "Does it assume that the start is there?");
        let corners = [
            (0, 0, message!("corner-top-left", "the top left")),
            (0, 1, message!("corner-top-right", "the top right")),
            (1, 0, message!("corner-bottom-left", "the bottom left")),
            (1, 1, message!("corner-bottom-right", "the bottom right")),
        ];
        // Where the edge is the way out, most faults have no time to show from a corner.
        for (down, right, corner) in corners.into_iter().filter(|_| !spec.ends_at_edge()) {
            let place = move |Case { board, .. }: &Case| {
                Position::new(down * (board.height * board.floors - 1), right * (board.width - 1))
            };
            let is_samples = example.is_some_and(|it| start(spec, it) == Some(place(it)));
            let ask = if is_samples { &as_sample } else { &assumed };
            self.add_start(elsewhere(corner), ask, place);
        }
        let (samples, inner_corner) = (example.and_then(|it| start(spec, it)), Position::new(1, 1));
        if let Some(cell) = samples {
            self.add_start(elsewhere(cell.message()), &as_sample, move |_| cell);
        }
        if samples != Some(inner_corner) {
            self.add_start(elsewhere(inner_corner.message()), &assumed, move |_| inner_corner);
        }
    }

    fn of_symbols(&mut self) {
        let spec = self.spec;
        for symbol in spec.symbols().filter(|&it| spec.feature(it).is_some()) {
            let it = spec.text(symbol);
            let count = move |map: &Solved| map.case.board.find_all(symbol).count();
            let words = message!("when-none", "the map has no `{it}`", it);
            let ask = message!("ask-some", "Does it count on finding one?");
            self.add(SOME, words, &ask, move |map| count(map) == 0);
            if spec.carries(symbol, &Feature::Barrier) {
                continue;
            }
            let ask = message!("ask-one", "Does it keep only one of them?");
            let one = move |case: &Case| variants::thinned(case.clone(), symbol, usize::MAX);
            let words = message!("when-several", "the map has more than one `{it}`", it);
            *self.add(SOME, words, &ask, move |map| count(map) > 1) = Some(Box::new(one));
            let words = message!("when-not-one", "the map has no `{it}`, or more than one", it);
            *self.add(MOST, words, &ask, move |map| count(map) != 1) = Some(Box::new(one));
            if spec.locks.len() > 1 {
                let words = message!("when-some", "the map has at least one `{it}`", it);
                let ask = message!("ask-letter", "Does it know that letter?");
                self.add(SOME, words, &ask, move |map| count(map) > 0);
            }
        }
    }

    /// An amount that is as high as on the failing map.
    fn of_amounts(&mut self, failing: &Solved) {
        let spec = self.spec;
        let mut add = |what: Message, most: u64, amount: Box<dyn Fn(&Solved) -> u64 + 'a>| {
            let least = amount(failing);
            let words = message!("when-at-least", "{what} is {least} or more", what, least);
            let ask = message!("ask-room", "Is an array, a type or a bound too small for that?");
            // On a small map, any amount may be as low as shrinking can make it.
            if least > 8 {
                let share = if least == most { ANY } else { NEARLY_ALL };
                self.add(share, words, &ask, move |it| amount(it) >= least);
            }
        };
        let (widest, tallest) = (*spec.limits.width.end(), *spec.limits.height.end());
        let what = message!("amount-height", "the height");
        add(what, tallest as u64, Box::new(|it| it.case.board.height as u64));
        let what = message!("amount-width", "the width");
        add(what, widest as u64, Box::new(|it| it.case.board.width as u64));
        let what = message!("amount-side", "the longer side");
        let side = |it: &Solved| it.case.board.width.max(it.case.board.height) as u64;
        add(what, widest.max(tallest) as u64, Box::new(side));
        for (index, number) in spec.numbers.iter().enumerate() {
            let most = *number.widest().end();
            add(number.name.clone().into(), most, Box::new(move |it| it.case.numbers[index]));
        }
        for symbol in spec.symbols().filter(|&it| spec.is_item(it)) {
            let count = move |it: &Solved| it.case.board.find_all(symbol).count() as u64;
            add(count_of(spec, symbol), spec.count(symbol).1 as u64, Box::new(count));
        }
    }
}

pub fn count_of(spec: &Spec, symbol: u8) -> Message {
    message!("amount-symbols", "the number of `{symbol}`", symbol = spec.text(symbol))
}

fn start(spec: &Spec, case: &Case) -> Option<Position> {
    spec.start(case).map(|cell| case.board.position(cell))
}

fn special_case() -> Message {
    message!("ask-special", "Does it allow for that case?")
}

fn swapped() -> Message {
    message!("ask-swapped", "Is a (row, column) read back as (x, y) somewhere?")
}

fn has_overlap(spec: &Spec, case: &Case) -> bool {
    let patches = (0..spec.lists().len()).flat_map(|list| spec.patches(case, list));
    let mut covered = std::collections::HashSet::new();
    !patches.flat_map(|patch| patch.cells(case.board.width)).all(|cell| covered.insert(cell))
}

fn returns(solved: &Solved) -> bool {
    let mut returns = false;
    if let Some((level, escape)) = solved.level.as_ref().zip(solved.escape.as_ref()) {
        Game::new(level).follow(&escape.route, |event| {
            returns |= matches!(event, Event::Moved { to, .. } if to == Some(level.start()));
        });
    }
    returns
}

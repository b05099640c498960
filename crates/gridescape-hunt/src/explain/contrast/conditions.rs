//! The conditions on a map by which failures may differ from passes. Each is worded to follow "when".

use gridescape::{Direction, Feature, Message, Position, message};
use gridescape_problems::Problem;
use gridescape_words::Terms;

use super::facts::{Facts, SymbolFacts};

/// How readily a condition is believed. A threshold is fitted to the failures, so it fits best by
/// chance; and what holds of one best route need not hold of another.
const PLAIN: f64 = 1.0;
const INDIRECT: f64 = 0.85;
const FITTED: f64 = 0.75;

pub struct Condition {
    pub words: Message,
    pub weight: f64,
    pub holds: Box<dyn Fn(&Facts) -> bool>,
}

struct Conditions<'a> {
    list: Vec<Condition>,
    failures: &'a [&'a Facts],
}

/// Of two that tell the same maps apart, the plainer comes first. `haven` is a start that no
/// failure has.
pub fn all(
    problem: &Problem,
    terms: Terms,
    failures: &[&Facts],
    haven: Option<Position>,
) -> Vec<Condition> {
    let mut conditions = Conditions { list: Vec::new(), failures };
    conditions.of_shape();
    conditions.of_start(haven);
    conditions.of_symbols(problem);
    conditions.of_route(problem, terms);
    conditions.of_amounts(problem, terms);
    conditions.list
}

impl Conditions<'_> {
    fn add(&mut self, weight: f64, words: Message, holds: impl Fn(&Facts) -> bool + 'static) {
        self.list.push(Condition { words, weight, holds: Box::new(holds) });
    }

    /// That `measure` is as high as it is on every failure, if that is more than 2.
    fn add_threshold(&mut self, what: Message, measure: impl Fn(&Facts) -> u64 + 'static) {
        let least = self.failures.iter().map(|facts| measure(facts)).min();
        if let Some(least) = least.filter(|&least| least > 2) {
            let words = message!("when-at-least", "{what} is {least} or more", what, least);
            self.add(FITTED, words, move |facts| measure(facts) >= least);
        }
    }

    fn of_shape(&mut self) {
        type Test = fn(usize, usize) -> bool;
        let shapes: [(Message, Test); 7] = [
            (message!("when-wide", "the map is wider than tall"), |width, height| width > height),
            (message!("when-tall", "the map is taller than wide"), |width, height| width < height),
            (message!("when-oblong", "the map is not square"), |width, height| width != height),
            (message!("when-one-cell", "the map is a single cell"), |width, height| {
                width * height == 1
            }),
            (message!("when-one-row", "the map has one row"), |_, height| height == 1),
            (message!("when-one-column", "the map has one column"), |width, _| width == 1),
            (message!("when-thin", "the map has one row or one column"), |width, height| {
                width.min(height) == 1
            }),
        ];
        self.add(PLAIN, message!("when-no-escape", "there is no escape"), |it| it.time.is_none());
        self.add(INDIRECT, message!("when-escape", "there is an escape"), |it| it.time.is_some());
        for (words, holds) in shapes {
            self.add(PLAIN, words, move |it| holds(it.size.width, it.size.height));
        }
        self.add(PLAIN, message!("when-floors", "there are several floors"), |it| {
            it.size.floors > 1
        });
    }

    fn of_start(&mut self, haven: Option<Position>) {
        let words = message!("when-start-is-goal", "the start is already a way out");
        self.add(PLAIN, words, |it| it.time.is_some() && it.route.moves == 0);
        self.add(PLAIN, message!("when-stuck", "no move can be made from the start"), |it| {
            !it.can_move
        });
        if let Some(cell) = haven {
            let words = message!("when-start-elsewhere", "the start is not at {cell}", cell);
            self.add(PLAIN, words, move |it| it.start != cell);
        }
        let sides = |it: &Facts| {
            let Position { row, column } = it.start;
            [row == 0, row + 1 == it.size.height, column == 0, column + 1 == it.size.width]
        };
        let lines = [
            message!("when-start-top", "the start is in the top row"),
            message!("when-start-bottom", "the start is in the bottom row"),
            message!("when-start-left", "the start is in the leftmost column"),
            message!("when-start-right", "the start is in the rightmost column"),
        ];
        if self.failures.iter().any(|it| it.size.floors > 1) {
            return;
        }
        for (side, words) in lines.into_iter().enumerate() {
            self.add(PLAIN, words, move |it| sides(it)[side]);
        }
        let words = message!("when-start-on-border", "the start is on the border");
        self.add(PLAIN, words, move |it| sides(it).contains(&true));
        let words = message!("when-start-inside", "the start is not on the border");
        self.add(INDIRECT, words, move |it| !sides(it).contains(&true));
        let words =
            message!("when-start-off-diagonal", "the start's row and column numbers differ");
        self.add(INDIRECT, words, |it| it.start.row != it.start.column);
    }

    fn of_symbols(&mut self, problem: &Problem) {
        type Test = fn(&SymbolFacts) -> bool;
        let spell = |entry: usize| format!("`{}`", problem.legend[entry].text);
        for entry in 0..problem.legend.len() {
            let it = spell(entry);
            let tests: [(f64, Message, Test); 8] = [
                (PLAIN, message!("when-none", "the map has no {it}", it), |it| it.count == 0),
                (INDIRECT, message!("when-some", "the map has at least one {it}", it), |it| {
                    it.count > 0
                }),
                (INDIRECT, message!("when-several", "the map has more than one {it}", it), |it| {
                    it.count > 1
                }),
                (PLAIN, message!("when-under-start", "the start's cell holds {it}", it), |it| {
                    it.is_under[0]
                }),
                (PLAIN, message!("when-under-goal", "the goal's cell holds {it}", it), |it| {
                    it.is_under[1]
                }),
                (PLAIN, message!("when-out-of-reach", "some {it} cannot be reached", it), |it| {
                    it.is_out_of_reach
                }),
                (FITTED, message!("when-beside-start", "the start is next to {it}", it), |it| {
                    it.is_beside_start
                }),
                (FITTED, message!("when-on-border", "some {it} is on the border", it), |it| {
                    it.is_on_border
                }),
            ];
            for (weight, words, holds) in tests {
                self.add(weight, words, move |facts| holds(&facts.symbols[entry]));
            }
        }

        // A scan of the map that stops short, or stops early, misses the cells with a feature.
        let entries = |wanted: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..problem.legend.len()).filter(|&it| wanted(it)))
        };
        let marked = entries(&|entry| problem.legend[entry].tile.feature().is_some());
        let all_marked = Some(marked.clone()).filter(|marked| (2..=4).contains(&marked.len()));
        for group in marked.iter().map(|&entry| vec![entry]).chain(all_marked) {
            let (it, other) =
                (Message::any_of(group.iter().map(|&entry| spell(entry))), group.clone());
            let words = message!(
                "when-far-right",
                "some {it} lies in a column whose number is above the map's height",
                it
            );
            self.add(PLAIN, words, move |it| {
                group.iter().any(|&entry| it.symbols[entry].columns > it.size.height)
            });
            let words = message!(
                "when-far-down",
                "some {it} lies in a row whose number is above the map's width",
                it
            );
            self.add(PLAIN, words, move |it| {
                other.iter().any(|&entry| it.symbols[entry].rows > it.size.width)
            });
        }
        let is_start = |entry: usize| problem.legend[entry].tile.feature() == Some(&Feature::Start);
        for single in entries(&|entry| problem.legend[entry].counts == (1..=1)) {
            for &other in marked.iter().filter(|&&other| {
                other != single && (is_start(single) || problem.legend[other].counts == (1..=1))
            }) {
                for (early, late) in [(single, other), (other, single)] {
                    let words = message!(
                        "when-before",
                        "{early} comes before the first {late} in reading order",
                        early = spell(early),
                        late = spell(late)
                    );
                    self.add(FITTED, words, move |it| {
                        it.symbols[early]
                            .first
                            .zip(it.symbols[late].first)
                            .is_some_and(|(early, late)| early < late)
                    });
                }
            }
        }
    }

    fn of_route(&mut self, problem: &Problem, terms: Terms) {
        type Test = fn(&Facts) -> bool;
        let tests: [(Message, Test); 9] = [
            (
                message!("when-crosses-exit", "the best route crosses an exit before it ends"),
                |it| it.route.crosses_exit,
            ),
            (message!("when-returns", "the best route passes the start again"), |it| {
                it.route.returns_to_start
            }),
            (message!("when-revisits", "the best route enters some cell twice"), |it| {
                it.route.revisits
            }),
            (message!("when-spends-all", "the best route spends its last charge"), |it| {
                it.route.spends_all
            }),
            (message!("when-spends", "the best route spends a charge"), |it| it.route.spent > 0),
            (
                message!(
                    "when-leaps",
                    "the best route makes a move other than up, down, left or right"
                ),
                |it| it.route.leaps,
            ),
            (
                message!("when-leads-away", "the best route has to lead away from where it ends"),
                |it| it.route.leads_away,
            ),
            (message!("when-turns", "the best route turns"), |it| it.route.turns > 0),
            (message!("when-one-move", "the best route is a single move"), |it| {
                it.route.moves == 1
            }),
        ];
        for (words, holds) in tests {
            self.add(INDIRECT, words, holds);
        }
        for (direction, words) in [
            (Direction::Up, message!("when-goes-up", "the best route goes up")),
            (Direction::Down, message!("when-goes-down", "the best route goes down")),
            (Direction::Left, message!("when-goes-left", "the best route goes left")),
            (Direction::Right, message!("when-goes-right", "the best route goes right")),
        ] {
            self.add(FITTED, words, move |it| it.route.goes[direction as usize]);
        }
        if problem.legend.iter().any(|symbol| symbol.tile.feature() == Some(&Feature::Fire)) {
            let hazard = terms.hazard();
            let words = message!(
                "when-refuge",
                "the runner can get to a cell that is never reached by {hazard}",
                hazard
            );
            self.add(INDIRECT, words, |it| it.has_refuge);
        }
    }

    fn of_amounts(&mut self, problem: &Problem, terms: Terms) {
        let time = terms.time(0);
        self.add(PLAIN, message!("when-free", "the best route takes {time}", time), |it| {
            it.time == Some(0)
        });
        let words = message!(
            "when-past-sides",
            "the best route has more moves than the width and the height together"
        );
        self.add(INDIRECT, words, |it| it.route.moves > it.size.width + it.size.height);
        let words =
            message!("when-past-area", "the best route has more moves than the map has cells");
        self.add(INDIRECT, words, |it| it.route.moves > it.size.area());

        type Measure = fn(&Facts) -> usize;
        let measures: [(Message, Measure); 7] = [
            (message!("amount-height", "the map's height"), |it| it.size.height),
            (message!("amount-width", "the map's width"), |it| it.size.width),
            (message!("amount-longer-side", "the map's longer side"), |it| {
                it.size.width.max(it.size.height)
            }),
            (message!("amount-shorter-side", "the map's shorter side"), |it| {
                it.size.width.min(it.size.height)
            }),
            (message!("amount-cells", "the number of cells"), |it| it.size.area()),
            (message!("amount-moves", "the number of moves in the best route"), |it| {
                it.route.moves
            }),
            (message!("amount-slide", "the length of the best route's longest slide"), |it| {
                it.route.longest_slide
            }),
        ];
        for (what, measure) in measures {
            self.add_threshold(what, move |it| measure(it) as u64);
        }
        if let Some(least) = self.failures.iter().map(|it| it.time).min().flatten() {
            let words = message!(
                "when-long",
                "the best route takes at least {time}",
                time = terms.time(least)
            );
            self.add(FITTED, words, move |it| it.time >= Some(least));
        }
        for (index, number) in problem.numbers.iter().enumerate() {
            self.add_threshold(number.name.clone().into(), move |it| it.numbers[index]);
            let Some(value) = self.failures.first().map(|it| it.numbers[index]) else { continue };
            let words =
                message!("when-number-is", "{name} is {value}", name = number.name.clone(), value);
            self.add(INDIRECT, words, move |it| it.numbers[index] == value);
        }
        for (entry, symbol) in
            problem.legend.iter().enumerate().filter(|(_, it)| it.tile.feature().is_some())
        {
            let what = message!(
                "amount-symbols",
                "the number of `{symbol}`",
                symbol = symbol.text.clone()
            );
            self.add_threshold(what, move |it| it.symbols[entry].count as u64);
        }
    }
}

//! A problem's input, cells, limits and output, in words.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gridescape::{Feature, Hazard, Message, message};

use crate::formula::Bounds;
use crate::layout::{Cases, Field, Part};
use crate::limits::Limits;
use crate::output::{Keep, Measure, Output};
use crate::problem::Problem;
use crate::symbol::Symbol;

impl Problem {
    /// The layout of its input, in words.
    pub fn describe_input(&self) -> Message {
        let layout = &self.layout;
        let parts = layout.parts.iter().map(|part| match part {
            Part::Numbers(slots) => self.nouns(slots),
            Part::Rows if layout.is_spaced => {
                message!("layout-spaced-rows", "the rows, with spaces between cells")
            }
            Part::Rows => message!("layout-rows", "the rows"),
            &Part::List(list) => message!(
                "layout-list",
                "a list of lines `{line}`",
                line = layout.lists[list].line()
            ),
        });
        let then = |first, next| message!("layout-then", "{first}, then {next}", first, next);
        let case = parts.reduce(then).unwrap_or(Message::verbatim(""));
        let input = match (&self.function, &layout.cases) {
            (Some(call), _) if layout.is_json => {
                message!(
                    "layout-call",
                    "the arguments of `{call}` as JSON, one a line",
                    call = call.to_string()
                )
            }
            (Some(_), _) => message!("layout-array", "the rows alone, or an array of strings"),
            (None, Cases::One) => case,
            (None, Cases::Counted) => {
                message!("layout-counted", "the number of cases; for each, {case}", case)
            }
            (None, Cases::Until(last)) => message!(
                "layout-until",
                "cases until the line `{last}`; for each, {case}",
                last,
                case
            ),
            (None, Cases::UntilEnd) => {
                message!("layout-until-end", "cases until the input ends; for each, {case}", case)
            }
        };
        let shared = layout.shared.iter().filter(|slot| slot.field != Field::Cases);
        match Vec::from_iter(shared.map(|slot| slot.field.noun(self))) {
            numbers if numbers.is_empty() => input,
            numbers => message!(
                "layout-shared",
                "{input}; {numbers} once, before the first case",
                input,
                numbers = Message::all_of(numbers)
            ),
        }
    }
}

/// Such as `0-9 ice that costs its digit, R wall, T start (one)`.
pub fn cells(problem: &Problem) -> Message {
    let is_next =
        |one: &Symbol, next: &Symbol| u32::from(one.character) + 1 == u32::from(next.character);
    let meaning = |symbol: &Symbol| meaning(symbol, problem);
    let runs =
        problem.legend.chunk_by(|one, next| is_next(one, next) && meaning(one) == meaning(next));
    Message::series(runs.map(|run| {
        let cell = match run {
            [first, .., last] => format!("{}-{}", first.text, last.text),
            _ => run[0].text.replace(' ', "␣"),
        };
        message!("about-value", "{what} {value}", what = cell, value = meaning(&run[0]))
    }))
}

fn meaning(symbol: &Symbol, problem: &Problem) -> Message {
    let (tile, cost) = (&symbol.tile, symbol.tile.cost());
    let is_digit =
        |symbol: &&Symbol| symbol.tile.is_ground() && symbol.text.parse() == Ok(symbol.tile.cost());
    let what = match tile.feature() {
        Some(Feature::Fire) if problem.output.measure == Measure::Spread => {
            message!("about-source", "source")
        }
        Some(Feature::Fire) => match problem.words.hazard {
            Hazard::Water => message!("about-water", "water"),
            Hazard::Monsters => message!("about-monster", "monster"),
            _ => Feature::Fire.kind().noun(),
        },
        Some(feature) => feature.kind().noun(),
        None if is_digit(&symbol) && problem.legend.iter().filter(is_digit).count() > 1 => {
            message!("about-own-cost", "{what} that costs its digit", what = tile.terrain().noun())
        }
        None if problem.legend.iter().any(|it| it.tile.is_ground() && it.tile.cost() != 1)
            && tile.is_ground() =>
        {
            message!("about-cost", "{what} of cost {cost}", what = tile.terrain().noun(), cost)
        }
        None => tile.terrain().noun(),
    };
    let what = match tile.is_fragile() {
        true => message!("about-fragile", "fragile {what}", what),
        false => what,
    };
    match symbol.counts.clone().into_inner() {
        (0, usize::MAX) => what,
        (1, 1) => message!("about-one", "{what} (one)", what),
        (1, usize::MAX) => message!("about-some", "{what} (one or more)", what),
        (times, most) if times == most => {
            message!("about-times", "{what} ({times})", what, times)
        }
        (least, most) => {
            message!("about-between", "{what} ({least} to {most})", what, least, most = bound(most))
        }
    }
}

fn bound(most: usize) -> String {
    if most == usize::MAX { "∞".into() } else { most.to_string() }
}

fn range<N: Display>(what: Message, range: &RangeInclusive<N>) -> Message {
    from_to(what, range.start().to_string().into(), range.end().to_string().into())
}

fn from_to(what: Message, least: Message, most: Message) -> Message {
    match least == most {
        true => message!("about-value", "{what} {value}", what, value = least),
        false => message!("about-range", "{what} {least} to {most}", what, least, most),
    }
}

/// The sizes and numbers of an input.
pub fn limits(problem: &Problem) -> Message {
    let Limits { width, height, floors, cells, cases, is_square, .. } = &problem.limits;
    let mut limits = match width == height {
        true => vec![range(message!("about-side", "sides"), width)],
        false => vec![
            range(message!("about-width", "width"), width),
            range(message!("about-height", "height"), height),
        ],
    };
    let least = width.start() * height.start() * floors.start();
    let most = width.end().saturating_mul(*height.end()).saturating_mul(*floors.end());
    limits.extend(is_square.then(|| message!("about-square", "square")));
    limits.extend((*floors.end() > 1).then(|| range(message!("about-floors", "floors"), floors)));
    limits
        .extend((*cells != (least..=most)).then(|| range(message!("about-cells", "cells"), cells)));
    let between = |what: Message, Bounds { texts: [least, most], .. }: &Bounds| match &**most {
        "cells" => {
            from_to(what, least.into(), message!("about-within-cells", "the number of cells"))
        }
        _ => range(what, &(least..=most)),
    };
    limits.extend(problem.numbers.iter().map(|it| between((&it.name).into(), &it.bounds)));
    let formulas = problem
        .formulas
        .iter()
        .filter(|(field, bounds)| matches!(field, Field::Length(_)) || bounds.texts[1] != "cells");
    limits.extend(formulas.map(|(field, bounds)| between(field.noun(problem), bounds)));
    for (index, list) in
        problem.lists().iter().enumerate().filter(|it| *it.1.lines.end() < usize::MAX)
    {
        limits.push(range(Field::Length(index).noun(problem), &list.lines));
    }
    limits.extend(problem.limits.regions.iter().map(|it| {
        from_to(message!("about-regions", "regions"), it.start().into(), bound(*it.end()).into())
    }));
    let has_most_cases = (2..usize::MAX).contains(cases.end());
    limits.extend(has_most_cases.then(|| range(message!("about-cases", "cases"), cases)));
    Message::series(limits)
}

/// `1 s, 256 MB`, as far as that is known.
pub fn resources(Limits { time, megabytes, .. }: &Limits) -> Vec<Message> {
    let time = time.map(|time| {
        message!("about-seconds", "{seconds} s", seconds = time.as_secs_f64().to_string())
    });
    let memory =
        megabytes.map(|megabytes| message!("about-megabytes", "{megabytes} MB", megabytes));
    time.into_iter().chain(memory).collect()
}

/// Who sets it, and what a program may use there.
pub fn judge(problem: &Problem) -> Message {
    let mut facts = resources(&problem.limits);
    facts.extend(match problem.limits.allowances {
        _ if facts.is_empty() => {
            Some(message!("about-unknown", "no known limit of time or memory"))
        }
        Some(true) => Some(message!("about-allowances", "more for slower languages")),
        Some(false) => Some(message!("about-no-allowances", "no extra time for any language")),
        None => None,
    });
    let judge = (!problem.judge.is_empty()).then(|| Message::from(&problem.judge));
    Message::series(judge.into_iter().chain(facts))
}

/// What a right program prints.
pub fn output(output: &Output) -> Message {
    let usual = usual_output(output);
    match &output.empty {
        Some(empty) => message!(
            "about-empty",
            "{usual}; `{empty}` where there is nothing to measure",
            usual,
            empty
        ),
        None => usual,
    }
}

fn usual_output(output @ Output { measure, success, failure, .. }: &Output) -> Message {
    let success = success.replace('\n', " / ");
    let what = match measure {
        Measure::Reference => {
            return message!("about-reference", "whatever a right program answers");
        }
        Measure::Regions => {
            let what = of_regions(&success);
            return match output.keep {
                Keep::Start => {
                    message!("about-keep-start", "{what}; only the start's region counts", what)
                }
                Keep::Inner => {
                    message!("about-keep-inner", "{what}; no region on the border counts", what)
                }
                Keep::All => what,
            };
        }
        _ if output.is_table() => {
            return message!(
                "about-table",
                "the distance to every cell, or `{failure}` where there is no way",
                failure
            );
        }
        _ if success.contains("{route}") => message!("about-route", "a route"),
        _ if !success.contains("{n}") => {
            return message!("about-yes-or-no", "`{success}` or `{failure}`", success, failure);
        }
        Measure::Slack => message!("about-slack", "the longest wait"),
        Measure::Spread => message!("about-spread", "when the last open cell is reached"),
        Measure::Bridge => message!("about-bridge", "the fewest walls that join two regions"),
        Measure::Farthest => return message!("about-farthest", "the greatest shortest distance"),
        Measure::Bottleneck => message!("about-bottleneck", "the least possible worst of a way"),
        _ => message!("about-time", "the least total"),
    };
    let what = match success.as_str() {
        "{n}" => what,
        _ => message!("about-sentence", "{what}, as `{success}`", what, success),
    };
    message!("about-output", "{what}, or `{failure}`", what, failure)
}

fn of_regions(success: &str) -> Message {
    let mut blanks = [
        ("{n}", message!("about-count", "the number of regions")),
        ("{largest}", message!("about-largest", "the measure of the largest region")),
        ("{smallest}", message!("about-smallest", "the measure of the smallest region")),
        ("{total}", message!("about-total", "the total of the regions' measures")),
        ("{ascending}", message!("about-ascending", "each region's measure, from the least up")),
        (
            "{descending}",
            message!("about-descending", "each region's measure, from the greatest down"),
        ),
        ("{unsorted}", message!("about-unsorted", "each region's measure, in reading order")),
    ];
    blanks.sort_by_key(|(blank, _)| success.find(blank));
    let used = blanks.into_iter().filter(|(blank, _)| success.contains(blank));
    let what = Message::all_of(used.map(|(_, words)| words));
    match success.split(" / ").all(|line| line.starts_with('{') && line.ends_with('}')) {
        true => what,
        false => message!("about-sentence", "{what}, as `{success}`", what, success),
    }
}

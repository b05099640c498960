//! What the sections of a problem file cannot mean together. Whatever passes here works.

use gridescape::text::diagnostic::Diagnostic;
use gridescape::{Feature, Message, Rules, Terrain, Win, message};

use super::section::{File, Section, needless};
use super::words::RULES;
use crate::function::Type;
use crate::layout::{Cases, End, Field, Part};
use crate::limits::{Limits, Place};
use crate::output::{Each, Grouping, Keep, Measure};
use crate::problem::Problem;
use crate::symbol::Symbol;

/// The section and the key to point at, and the cause.
type Conflict = (&'static str, &'static str, Message);

impl File<'_> {
    pub fn check_coherence(&self, top: &Section, problem: &Problem) -> Result<(), Diagnostic> {
        let checks: &[fn(&Problem) -> Option<Conflict>] = match problem.has_levels() {
            true => &[layout, lists, function, floors, start, goal, answer],
            false => &[layout, lists, function, start, board_cells, board_places],
        };
        if let Some((section, key, cause)) = checks.iter().find_map(|check| check(problem)) {
            let span = match section {
                "" => top.span_of(key),
                _ => self.any_section(top, section)?.span_of(key),
            };
            return Err(self.at(span, cause));
        }
        let has_player = problem.has_levels() || problem.output.measure == Measure::Reference;
        if let Some(key) = RULES.into_iter().find(|key| !has_player && top.get(key).is_some()) {
            let advice = message!(
                "problem-rule-hint",
                "it is a rule of an escape; for diagonals, add `neighbors = 8` to `[answer]`"
            );
            return Err(self.at(top.span_of(key), needless(key)).hinting(advice));
        }
        Ok(())
    }
}

pub(super) fn kinds(problem: &Problem, feature: &Feature) -> usize {
    problem.legend.iter().filter(|symbol| symbol.has(feature)).count()
}

pub(super) fn has_keys(problem: &Problem) -> bool {
    problem.legend.iter().any(|symbol| matches!(symbol.tile.feature(), Some(Feature::Key(_))))
}

/// Whether the input, before its rows, or the file gives `size`.
fn knows_early(problem: &Problem, size: Field) -> bool {
    let layout = &problem.layout;
    let early = layout.parts.iter().take_while(|part| matches!(part, Part::Numbers(_)));
    let fixed = if size == Field::Width { layout.blank.width } else { layout.blank.height };
    fixed.is_some()
        || early.flat_map(Part::slots).any(|it| it.field == size || it.field == Field::Side)
}

fn layout(problem: &Problem) -> Option<Conflict> {
    let layout = &problem.layout;
    let late = layout.parts.iter().skip_while(|part| !matches!(part, Part::Rows)).skip(1);
    let is_size =
        |field| matches!(field, Field::Width | Field::Height | Field::Side | Field::Floors);
    let (has_width, has_height) =
        (knows_early(problem, Field::Width), knows_early(problem, Field::Height));
    let has_more =
        problem.has_cases() || late.clone().next().is_some() || *problem.limits.floors.end() > 1;
    let may_be_case = |sentinel: &str| {
        let (words, slots) = (Vec::from_iter(sentinel.split(' ')), layout.parts[0].slots());
        let fits = |(word, field): (&&str, Field)| {
            word.parse().is_ok_and(|value| problem.range(field).contains(&value))
        };
        words.len() == slots.len() && words.iter().zip(slots.iter().map(|it| it.field)).all(fits)
    };
    let cause = if !(layout.has_rows() || has_width && has_height) {
        message!(
            "problem-no-board-size",
            "an input with no `rows` needs a `width` and a `height`, or a `side`"
        )
    } else if layout.parts.is_empty() {
        message!("problem-no-lines", "the input has no lines")
    } else if !problem.limits.has_rows && (problem.legend.len() > 1 || problem.has_ranges()) {
        let cause = message!(
            "problem-no-rows",
            "an input with no `rows` or list has only one kind of cell"
        );
        return Some(("", "legend", cause));
    } else if layout.is_json {
        return None;
    } else if late.flat_map(Part::slots).any(|slot| is_size(slot.field)) {
        message!("problem-late-size", "a size must come before the `rows`")
    } else if has_more && !has_height {
        message!(
            "problem-no-height",
            "nothing says where the `rows` end: name the `height`, or give it a number"
        )
    } else if matches!(&layout.cases, Cases::Until(sentinel) if may_be_case(sentinel)) {
        let cause =
            message!("problem-sentinel", "within `[limits]`, this last line could begin a case");
        return Some(("input", "cases", cause));
    } else {
        return None;
    };
    Some(("input", "lines", cause))
}

fn lists(problem: &Problem) -> Option<Conflict> {
    let layout = &problem.layout;
    let cause = if !layout.blank.marks.is_empty() && !layout.has_rows() {
        message!(
            "problem-mark-rows",
            "`at` ties numbers to a cell of the `rows`, and there are none"
        )
    } else if layout.lists.is_empty() {
        return None;
    } else if layout.has_rows() || *problem.limits.floors.end() > 1 {
        message!("problem-list-rows", "a list gives the cells of one floor, in place of `rows`")
    } else if matches!(layout.parts[0], Part::List(_)) {
        message!("problem-list-first", "a line of numbers must come before a list")
    } else {
        return None;
    };
    Some(("input", "lines", cause))
}

/// For the measures that ask no level.
fn board_cells(problem: &Problem) -> Option<Conflict> {
    let output = &problem.output;
    let is_idle = |symbol: &&Symbol| {
        let is_read = match symbol.tile.feature() {
            None | Some(Feature::Start | Feature::Exit) => true,
            Some(feature) => *feature == Feature::Fire && output.measure == Measure::Spread,
        };
        let is_plain = symbol.tile.terrain() == Terrain::Floor
            && symbol.tile.cost() == 1
            && !symbol.tile.is_fireproof()
            && !symbol.tile.is_fragile();
        symbol.tile.is_ground() && !(is_read && is_plain) && output.measure != Measure::Reference
    };
    let is_above = |grouping: &Grouping| matches!(grouping, Grouping::Above(_));
    let reads_numbers = matches!(output.each, Each::Sum | Each::Step | Each::Height)
        || output.groupings.iter().any(is_above);
    let is_wordy =
        |symbol: &&Symbol| reads_numbers && symbol.tile.is_ground() && symbol.numbers.is_none();
    let cause = if let Some(Symbol { text: cell, .. }) = problem.legend.iter().find(is_idle) {
        message!(
            "problem-idle-cell",
            "this `measure` would ignore what `{cell}` is: write `floor` or `wall`, or in a spread `source`",
            cell
        )
    } else if let Some(Symbol { text: cell, .. }) = problem.legend.iter().find(is_wordy) {
        message!(
            "problem-no-height-cell",
            "this question reads the number in every open cell, and `{cell}` is none",
            cell
        )
    } else if output.measure == Measure::Spread && kinds(problem, &Feature::Fire) == 0 {
        message!(
            "problem-no-source",
            "a spread needs a cell such as `1 = \"source\"` in `[legend]`"
        )
    } else {
        return None;
    };
    Some(("", "legend", cause))
}

fn board_places(problem: &Problem) -> Option<Conflict> {
    let is_way = problem.output.measure == Measure::Bottleneck;
    let cause = if problem.start == Place::FirstExit || problem.goal == Place::Border {
        message!("problem-escape-place", "only an escape has `first-exit` or `border` as a place")
    } else if (is_way || problem.output.keep == Keep::Start) && problem.start == Place::Nowhere {
        return Some(("", "legend", no_start()));
    } else if is_way && problem.goal == Place::Nowhere {
        message!(
            "problem-no-end",
            "nothing is the goal: add one such as `goal = \"bottom-right\"` to `[input]`"
        )
    } else {
        return None;
    };
    Some(("", "input", cause))
}

fn no_start() -> Message {
    message!(
        "problem-no-start",
        "nothing is the start: mark it in `[legend]`, or add `start` to `[input]`"
    )
}

fn function(problem: &Problem) -> Option<Conflict> {
    let (function, layout) = (problem.function.as_ref()?, &problem.layout);
    let has_numbers = function.arguments.iter().any(|it| it.kind == Type::IntGrid);
    let is_number = |text: &str| text.parse::<i32>().is_ok();
    let takes_only_rows =
        matches!(&function.arguments[..], [only] if only.kind == Type::StringList);
    let cause = if problem.has_cases() || *problem.limits.floors.end() > 1 || layout.has_blank_lines
    {
        message!("problem-call-cases", "a function takes one case on one floor")
    } else if !(layout.is_json || layout.is_rows_alone() && takes_only_rows) {
        message!(
            "problem-call-lines",
            "beside a `call`, `lines` can only be `[\"rows\"]`, for one `string[]`"
        )
    } else if layout.is_spaced != has_numbers {
        message!("problem-call-spaced", "a function's map is spelled by its type, not by `spaced`")
    } else if problem.output.is_table()
        && !(is_number(&problem.output.failure) && is_number(&problem.output.wall))
    {
        message!("problem-call-table", "a function's table needs numbers for `failure` and `wall`")
    } else {
        return None;
    };
    Some(("input", "call", cause))
}

fn floors(problem: &Problem) -> Option<Conflict> {
    let what = if *problem.limits.floors.end() == 1 {
        return None;
    } else if kinds(problem, &Feature::Fire) > 0 {
        Feature::Fire.kind().noun()
    } else if problem.rules.edge_is_exit() {
        message!("problem-open-edge", "an edge that is an exit")
    } else if problem.output.has_route() {
        message!("problem-route", "a route as the answer")
    } else if problem.rules().jumps.len() + 2 > Rules::MAX_JUMPS {
        message!("problem-many-jumps", "so many jumps")
    } else {
        return None;
    };
    Some((
        "input",
        "floors",
        message!("problem-floors", "floors cannot be combined with {what}", what),
    ))
}

fn start(problem: &Problem) -> Option<Conflict> {
    let starts = problem.legend.iter().filter(|symbol| symbol.has(&Feature::Start));
    let exits = problem.legend.iter().filter(|symbol| symbol.has(&Feature::Exit));
    let counts = Vec::from_iter(starts.map(|symbol| &symbol.counts));
    let Limits { floors, height, width, .. } = &problem.limits;
    let is_off = |end: &End| {
        let mut axes = problem.fixed[*end as usize].into_iter().zip([floors, height, width]);
        axes.any(|(at, lengths)| at >= *lengths.start() as isize)
    };
    if let Some(end) = End::BOTH.into_iter().find(is_off) {
        let cause = message!(
            "problem-off-map",
            "{end} is off the smallest map that `[limits]` allows",
            end = end.noun()
        );
        return Some(("input", ["start", "goal"][end as usize], cause));
    }
    match (problem.start, &counts[..]) {
        (Place::Marked, []) => Some(("", "legend", no_start())),
        (Place::Marked, [counts]) if **counts == (1..=1) => None,
        (Place::Marked, [_, _, ..])
            if counts.iter().all(|it| it.contains(&0) && it.contains(&1)) =>
        {
            None
        }
        (Place::Marked, _) => {
            Some(("", "legend", message!("problem-start-count", "a map has exactly one start")))
        }
        (Place::FirstExit, []) if !exits.map(|symbol| &symbol.counts).eq([&(2..=2)]) => Some((
            "input",
            "start",
            message!(
                "problem-first-exit",
                "`first-exit` needs one exit in `[legend]`, which a map has twice"
            ),
        )),
        (_, []) => None,
        (_, _) => Some((
            "input",
            "start",
            message!(
                "problem-two-starts",
                "`[legend]` marks the start already; its `at` can tie coordinates to that cell"
            ),
        )),
    }
}

fn goal(problem: &Problem) -> Option<Conflict> {
    let (rules, has_levers) = (problem.rules(), kinds(problem, &Feature::Lever) > 0);
    let has_exits = kinds(problem, &Feature::Exit) > 0;
    let is_stated = !matches!(problem.goal, Place::Marked | Place::Nowhere);
    let ways = [is_stated, has_exits || rules.edge_is_exit(), rules.win == Win::Items];
    let ways = ways.into_iter().filter(|&way| way).count();
    let [start, goal] = problem.fixed;
    let is_round_trip = [problem.start, problem.goal] == [Place::Fixed; 2] && start == goal;
    Some(match problem.output.measure {
        Measure::Table if ways > 0 => (
            "answer",
            "measure",
            message!("problem-table-goal", "a table has no goal, exit or `win`"),
        ),
        Measure::Table => return None,
        _ if ways == 0 => (
            "",
            "legend",
            message!(
                "problem-no-goal",
                "nothing is the goal: mark an exit in `[legend]`, add `goal` to `[input]`, or set `edge` or `win`"
            ),
        ),
        _ if ways > 1 => (
            if is_stated { "input" } else { "" },
            if is_stated { "goal" } else { "win" },
            message!(
                "problem-two-goals",
                "give the goal in one way: as `goal`, as exits, or as `win = \"items\"`"
            ),
        ),
        _ if rules.win == Win::Items && !has_levers && !has_keys(problem) => {
            ("", "win", message!("problem-no-items", "`[legend]` has no lever or key to collect"))
        }
        _ if is_round_trip => {
            ("input", "goal", message!("problem-round-trip", "the goal cannot always be the start"))
        }
        _ => return None,
    })
}

fn answer(problem: &Problem) -> Option<Conflict> {
    let is_calm = problem.output.measure == Measure::Slack && kinds(problem, &Feature::Fire) == 0;
    is_calm.then(|| {
        ("answer", "measure", message!("problem-calm", "a slack needs a fire in `[legend]`"))
    })
}

//! A check's report for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridescape::{Escape, Feature, Level, Message, Position, Route, message};
use gridescape_design::Analysis;
use gridescape_words::{Terms, rules, spelling};

use super::map_view::MapView;
use super::output::{BOLD, DANGER, printable};
use super::{layout, phrases};
use crate::language::{say, tell};

const MOST_THINGS_SHOWN: usize = 10;
const LABEL_WIDTH: usize = 13;
const TRAP: char = '×';
const UNREACHABLE: char = '░';
const UNUSED: Style = AnsiColor::Magenta.on_default().underline();

/// A label, and the lines that stand beside it. With no lines it is left out.
type Finding = (Message, Vec<Message>);

/// `place` names the map.
pub fn write(
    out: &mut impl Write,
    place: &str,
    level: &Level,
    report: &Analysis,
    failures: &[Message],
) -> io::Result<()> {
    let title = level.title().map(|title| format!(": {title}")).unwrap_or_default();
    let heading = printable(&format!("{place}{title}"));
    writeln!(out, "{BOLD}{heading}{BOLD:#} ({}×{})", level.width(), level.height())?;
    let view = MapView::new(level);
    let play = report.best.as_ref().map_or_else(|| no_escape(level), |it| play(level, report, it));
    let rules = rules::describe(level).into_iter().map(|(_, rule)| rule);
    let header = [(message!("check-rules", "Rules"), rules.collect())];
    for (label, lines) in header.into_iter().chain(play).chain(flaws(level, report, view.is_some()))
    {
        let lines = Vec::from_iter(lines.iter().map(tell));
        layout::write_labelled(out, &tell(label), LABEL_WIDTH, &lines)?;
    }
    if let Some(view) = view {
        writeln!(out)?;
        marked(view, level, report).rows().iter().try_for_each(|row| writeln!(out, "  {row}"))?;
    }
    if !failures.is_empty() {
        writeln!(out)?;
    }
    for reason in failures.iter().map(tell) {
        writeln!(out, "  {DANGER}{}{DANGER:#}: {reason}.", say!("check-failed", "Failed"))?;
    }
    Ok(())
}

fn no_escape(level: &Level) -> Vec<Finding> {
    let obstacle = gridescape::Solver::new().obstacle(level).ok().flatten();
    let reason = obstacle.map(|obstacle| Terms::of(level).obstacle(obstacle));
    let finding =
        reason.map_or_else(none, |reason| message!("check-none-because", "none: {reason}", reason));
    vec![(message!("check-best", "Best"), vec![finding])]
}

/// What the level is like to play.
fn play(level: &Level, report: &Analysis, Escape { time, route, .. }: &Escape) -> Vec<Finding> {
    let terms = Terms::of(level);
    let mut best = terms.totals(*time, route.len());
    if !route.is_empty() {
        best = message!("check-route", "{best}: {route}", best, route = cut(route));
    }
    let mut routes = Message::from(report.routes);
    if report.routes_capped {
        routes = message!("check-over", "over {routes}", routes);
    }
    if let Some(second) = &report.second_route {
        routes =
            message!("check-second", "{routes}; another is {second}", routes, second = cut(second));
    }
    let has_fire = level.features().any(|(_, feature)| *feature == Feature::Fire);
    let slack = has_fire.then(|| match report.slack {
        Some(slack) => terms.time(slack),
        None => message!("check-any-wait", "no wait is too long"),
    });
    let forced = report.forced.map(|share| {
        let percent = format!("{:.0}", 100.0 * share);
        message!("check-forced-share", "{percent}% of the moves", percent)
    });
    let difficulty = match report.difficulty {
        Some(difficulty) => {
            let moves = roughly(difficulty.exp2());
            message!(
                "check-random-player",
                "{difficulty}: a random player needs about {moves} move{s}",
                difficulty = format!("{difficulty:.2}"),
                s = if moves == "1" { "" } else { "s" },
                moves
            )
        }
        None => message!("check-unrated", "too costly to work out"),
    };
    let decoys = report.decoys.map(|count| match count {
        0 => none(),
        1 => message!("check-one-decoy", "1 wrong move that looks right"),
        _ => message!("check-decoy-count", "{count} wrong moves that look right", count),
    });
    vec![
        (message!("check-best", "Best"), vec![best]),
        (message!("check-routes", "Routes"), vec![routes]),
        (message!("check-slack", "Slack"), Vec::from_iter(slack)),
        (message!("check-forced", "Forced"), Vec::from_iter(forced)),
        (message!("check-difficulty", "Difficulty"), vec![difficulty]),
        (message!("check-decoys", "Decoys"), Vec::from_iter(decoys)),
    ]
}

fn flaws(level: &Level, report: &Analysis, has_map: bool) -> [Finding; 5] {
    let cells = |cells: &[Position], mark: char| match (has_map, cells.len()) {
        (true, _) => message!("check-marked", "{cells}, marked {mark}", cells = count(cells), mark),
        (false, 1) => cells[0].message(),
        (false, _) => {
            message!(
                "check-first",
                "{cells}, the first at {first}",
                cells = count(cells),
                first = cells[0]
            )
        }
    };
    let trap = match &report.trap {
        None => none(),
        Some(route) if route.is_empty() => message!("check-start-trap", "the start itself"),
        Some(route) => message!(
            "check-trap-after",
            "after {route}; {cells}",
            route = cut(route),
            cells = cells(&report.trap_cells, TRAP)
        ),
    };
    let shown = report.unused.iter().take(MOST_THINGS_SHOWN);
    let unused = (shown.map(|&cell| phrases::name_at(level.tile(cell), cell)))
        .chain(phrases::more(report.unused.len(), MOST_THINGS_SHOWN));
    let unreachable =
        (!report.unreachable.is_empty()).then(|| cells(&report.unreachable, UNREACHABLE));
    let cut_off = (!report.cut_off.is_empty()).then(|| {
        let (cells, hazard) = (count(&report.cut_off), Terms::of(level).hazard());
        message!("check-kept-from", "{cells} that {hazard} keeps the player from", cells, hazard)
    });
    [
        (message!("check-trap", "Trap"), vec![trap]),
        (message!("check-unused", "Unused"), unused.collect()),
        (message!("check-unreachable", "Unreachable"), Vec::from_iter(unreachable)),
        (message!("check-cut-off", "Cut off"), Vec::from_iter(cut_off)),
        (message!("check-hint", "Hint"), Vec::from_iter(phrases::misspelled_color(level))),
    ]
}

/// A trap's mark hides a feature, since nothing else says where the trap is.
fn marked<'a>(mut view: MapView<'a>, level: &Level, report: &Analysis) -> MapView<'a> {
    if let Some(best) = &report.best {
        view.route(&best.route);
    }
    for &cell in report.unreachable.iter().filter(|&&cell| level.tile(cell).feature().is_none()) {
        view.mark(cell, UNREACHABLE, Style::new().dimmed());
    }
    for &cell in &report.unused {
        view.mark(cell, level.symbol(cell), UNUSED);
    }
    if report.trap.as_ref().is_some_and(|route| !route.is_empty()) {
        report.trap_cells.iter().for_each(|&cell| view.mark(cell, TRAP, DANGER));
    }
    view
}

fn none() -> Message {
    message!("check-none", "none")
}

fn count(cells: &[Position]) -> Message {
    let count = cells.len();
    message!("check-cells", "{count} cell{s}", count, s = Message::plural(count))
}

fn cut(route: &Route) -> Message {
    spelling::route(route, phrases::MOST_MOVES_SHOWN)
}

/// Two figures, which are all that a rounded logarithm holds.
fn roughly(number: f64) -> String {
    let short = format!("{number:.1e}");
    match short.parse::<f64>() {
        Ok(rounded) if rounded < 1e9 => format!("{rounded:.0}"),
        _ => short,
    }
}

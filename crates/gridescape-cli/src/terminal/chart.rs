//! A board and what its question finds on it, on a terminal and as JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridescape::{Message, message};
use gridescape_draw::chart::{Chart, Panel, Regions, Shown};
use gridescape_problems::{Finding, Measure};
use unicode_width::UnicodeWidthStr;

use super::layout::{self, Styled, write_panels};
use super::output::{BOLD, DANGER, ROUTE, printable, record, screen, write_json, write_line};
use super::phrases;
use crate::language::{self, say, tell};

/// The measures of any more regions are left to `--json`.
const MOST_LISTED: usize = 100;
/// One for each of a picture's colours.
const COLORS: [AnsiColor; 8] = {
    use AnsiColor::*;
    [BrightCyan, BrightYellow, BrightMagenta, Green, BrightBlue, Yellow, BrightGreen, White]
};

/// What was found in a sentence, and each region's measure under its letters.
pub fn write_finding(out: &mut impl Write, chart: &Chart<'_>) -> io::Result<()> {
    writeln!(out, "{ROUTE}{}{ROUTE:#}.", printable(&tell(chart.headline())))?;
    let groupings = chart.regions.iter().enumerate().filter(|(_, it)| !it.measures.is_empty());
    for (grouping, Regions { measures, .. }) in groupings {
        let listed = measures.iter().zip(0..).take(MOST_LISTED);
        let listed =
            listed.map(|(measure, region)| format!("{} {measure}", letters(region)).into());
        let more = phrases::more(measures.len(), MOST_LISTED);
        let (what, list) = (chart.measured(), Message::series(listed.chain(more)));
        let line = match chart.regions.len() {
            1 => message!("chart-each", "Each region's {what}: {list}", what, list),
            _ => message!(
                "chart-each-of",
                "The {what} of the {regions}: {list}",
                what,
                regions = chart.count(grouping),
                list
            ),
        };
        write_line(out, line)?;
    }
    Ok(())
}

/// The maps at `moments` and their legend. Returns whether it wrote them: it does not if they are too
/// large for the screen.
pub fn write_maps(
    out: &mut impl Write,
    chart: &Chart<'_>,
    moments: &[Option<u64>],
) -> io::Result<bool> {
    let ([width, height, floors], (columns, rows)) = (chart.case.sides(), screen());
    if width > columns || height * floors > rows {
        return Ok(false);
    }
    let panels = Vec::from_iter(chart.panels(moments));
    let caption = |panel| chart.caption(panel, language::current());
    let mut maps = Vec::new();
    // Letters take the place of the cells' own values, which therefore get a map of their own.
    let has_own_map = chart.has_values() && !chart.regions.is_empty();
    for &panel in panels.iter().take(if has_own_map { floors } else { 0 }) {
        let own = |cell| (spelling(chart, cell), symbol(chart, panel, chart.shown(panel, cell)).1);
        let caption = caption(panel).filter(|_| floors > 1).unwrap_or(say!("chart-map", "Map"));
        maps.push((Some(caption), Vec::from_iter(chart.cells(panel).map(own))));
    }
    for &panel in &panels {
        let cells = chart.cells(panel).map(|cell| styled(chart, panel, cell));
        maps.push((
            caption(panel).or(has_own_map.then(|| say!("chart-letters", "Regions"))),
            cells.collect(),
        ));
    }
    let grids = maps.into_iter().map(|(caption, cells)| grid(caption, &cells, width));
    let Some(grids) = grids.collect::<Option<Vec<_>>>() else { return Ok(false) };
    write_panels(out, &grids)?;

    // A cell that is spelled as in the input needs no explaining.
    let is_explained = |shown: &Shown| {
        !chart.has_values() || has_own_map || matches!(shown, Shown::Way(_) | Shown::Worst)
    };
    let entries = chart.legend(&panels).into_iter().filter(|(shown, _)| is_explained(shown));
    let entries = Vec::from_iter(entries.map(|(shown, meaning)| {
        let (sign, style) = match shown {
            Shown::Region(_) => ("A B …".into(), BOLD),
            Shown::Reached(_) => ("1 2 …".into(), BOLD),
            _ => symbol(chart, panels[0], shown),
        };
        format!("{style}{sign}{style:#} {}", tell(meaning))
    }));
    if !entries.is_empty() {
        writeln!(out, "\n{}", entries.join("   "))?;
    }
    Ok(true)
}

pub fn write_as_json(out: &mut impl Write, chart: &Chart<'_>) -> io::Result<()> {
    let [width, height, floors] = chart.case.sides();
    let rows = |cells: &[u32], first: u32| {
        let mark = |&mark: &u32| (mark != Finding::NONE).then(|| mark + first);
        Vec::from_iter(cells.chunks(width).map(|row| Vec::from_iter(row.iter().map(mark))))
    };
    let places = |cells: &[usize]| {
        let place = |&cell: &usize| {
            let (row, column) = (cell / width, cell % width + 1);
            record! { floor: row / height + 1, row: row % height + 1, column }
        };
        Vec::from_iter(cells.iter().map(place))
    };
    let regions =
        Vec::from_iter(chart.regions.iter().map(|Regions { cells, measures, water, .. }| {
            record! { cells: rows(cells, 1), measures, water }
        }));
    let times = (chart.measure == Measure::Spread).then(|| rows(&chart.times, 0));
    let (answer, path, worst) = (&chart.answer, places(&chart.path), places(&chart.worst));
    write_json(out, &record! { answer, width, height, floors, regions, times, path, worst })
}

/// The lines of a map, unless they are too long even with its narrow cells set close.
fn grid(caption: Option<String>, cells: &[Styled], columns: usize) -> Option<Vec<String>> {
    let are_narrow = cells.iter().all(|(text, _)| text.width() <= 1);
    let close = || layout::grid(cells, columns, "").filter(|_| are_narrow);
    let rows = layout::grid(cells, columns, " ").or_else(close)?;
    let caption = caption.map(|caption| format!("{BOLD}{}{BOLD:#}", printable(&caption)));
    Some(caption.into_iter().chain(rows).collect())
}

fn styled(chart: &Chart<'_>, panel: Panel, cell: usize) -> Styled {
    let shown = chart.shown(panel, cell);
    let (sign, style) = symbol(chart, panel, shown);
    let next = chart.step(panel, cell).and_then(|step| chart.path.get(step as usize + 1));
    let arrow = next.map(|&next| arrow(chart, cell, next));
    let text = match (chart.measure, shown) {
        (Measure::Reference, _) => spelling(chart, cell),
        (Measure::Bottleneck, _) => {
            let star = if shown == Shown::Worst { &sign } else { "" };
            format!("{star}{}{}", spelling(chart, cell), arrow.unwrap_or(' '))
        }
        (_, Shown::Way(_)) => arrow.map_or(sign, String::from),
        _ => sign,
    };
    (text, style)
}

/// A wall is `#` in any problem, since its own character may be a digit, but `.` among letters.
fn symbol(chart: &Chart<'_>, panel: Panel, shown: Shown) -> Styled {
    let (plain, dim) = (Style::new(), Style::new().dimmed());
    let (sign, style) = match shown {
        Shown::Region(region) => {
            return (letters(region), AnsiColor::Black.on(COLORS[chart.color(panel, region)]));
        }
        Shown::Reached(time) => return (time.to_string(), AnsiColor::Yellow.on_default()),
        Shown::Source => ("0", DANGER),
        Shown::Unreached => ("×", AnsiColor::Blue.on_default().bold().invert()),
        Shown::End => ("@", BOLD.invert()),
        Shown::Way(_) => ("→", ROUTE),
        Shown::Worst => ("*", DANGER.invert()),
        Shown::Water => ("~", AnsiColor::Blue.on_default()),
        Shown::Open if chart.regions.is_empty() => (".", dim),
        Shown::Open => ("-", plain),
        Shown::Wall if chart.regions.is_empty() => ("#", plain),
        Shown::Wall => (".", dim),
        Shown::Hole => ("o", AnsiColor::Magenta.on_default()),
    };
    (sign.into(), style)
}

fn spelling(chart: &Chart<'_>, cell: usize) -> String {
    printable(&chart.problem.text_at(chart.case, cell))
}

/// `A` to `Z`, and then `AA`.
fn letters(region: u32) -> String {
    let before = (region / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (region % 26) as u8))
}

/// Doubled where it leads to the floor before or the next.
fn arrow(chart: &Chart<'_>, from: usize, to: usize) -> char {
    let board = &chart.case.board;
    let (from, to) = (board.position(from), board.position(to));
    let index = |from: usize, to: usize| (to.cmp(&from) as i8 + 1) as usize;
    let arrows = match from.row / board.height == to.row / board.height {
        true => [['↖', '↑', '↗'], ['←', '+', '→'], ['↙', '↓', '↘']],
        false => [['⇑'; 3], ['+'; 3], ['⇓'; 3]],
    };
    arrows[index(from.row, to.row)][index(from.column, to.column)]
}

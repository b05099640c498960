//! A program's own table beside the true one.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use gridescape::message;
use gridescape_draw::{Encoding, Replay};
use gridescape_hunt::trace::{Sheet, Trace};
use gridescape_problems::Problem;
use gridescape_words::Floors;

use super::layout::write_panels;
use super::output::{BOLD, DANGER, ROUTE, printable, screen, write_paragraph, write_styled};
use crate::language::{self, tell};

/// The tables are left out if they are too large for the screen.
pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let sheet = &trace.sheet;
    writeln!(out)?;
    trace.sentences.iter().try_for_each(|it| write_styled(out, BOLD, it))?;
    if let Some(input) = &trace.input {
        write_paragraph(out, message!("trace-map", "The small map that was recorded:"))?;
        write!(out, "\n{input}")?;
    }
    let tables = [&sheet.own(), &sheet.truth];
    let width = tables.into_iter().flatten().flatten().map(String::len).max().unwrap_or(1);
    let (columns, rows) = screen();
    if (width + 1) * sheet.width >= columns || sheet.walls.len() / sheet.width > rows {
        return Ok(());
    }
    let panel = |side: usize| {
        let caption = format!("{BOLD}{}{BOLD:#}", printable(&tell(sheet.captions[side].clone())));
        [vec![caption], lines(sheet, tables[side], width)].concat()
    };
    write_panels(out, &[panel(0), panel(1)])
}

pub fn draw(problem: &Problem, trace: &Trace, encoding: Encoding) -> Result<Vec<u8>> {
    let Sheet { captions, width, height, walls, truth, steps, parting } = &trace.sheet;
    let replay = Replay {
        title: &problem.name,
        sentences: &trace.sentences,
        captions,
        width: *width,
        height: *height,
        walls,
        truth,
        steps: steps.iter().map(|it| (it.line, it.cell, it.text.as_str())).collect(),
        parting: *parting,
    };
    replay.render(language::current(), encoding)
}

/// With each floor under its name. Brackets show the parting where there is no colour.
fn lines(sheet: &Sheet, texts: &[Option<String>], width: usize) -> Vec<String> {
    let (mut lines, area, dim) = (Vec::new(), sheet.width * sheet.height, Style::new().dimmed());
    for first in (0..texts.len()).step_by(sheet.width) {
        if texts.len() > area && first % area == 0 {
            lines.push(format!("{dim}{}{dim:#}", tell(Floors::name(first / area))));
        }
        let (mut line, mut gap) = (String::new(), ' ');
        for (cell, text) in texts.iter().enumerate().skip(first).take(sheet.width) {
            let is_parting = sheet.parting.is_some_and(|it| it.0 == cell);
            let (text, style) = match text {
                Some(text) => (&text[..], ROUTE),
                None if sheet.walls[cell] => ("#", Style::new()),
                None => ("-", dim),
            };
            let (before, style) = if is_parting { ('[', DANGER) } else { (gap, style) };
            line += &format!("{before}{style}{text:>width$}{style:#}");
            gap = if is_parting { ']' } else { ' ' };
        }
        lines.push(format!("{line}{gap}"));
    }
    lines
}

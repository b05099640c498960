//! Text in columns: tables, labelled lines, and blocks side by side.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::output::{printable, screen};

/// A row of panels is no wider than this, so that it can be pasted into a post.
const WIDEST: usize = 100;
const GAP: usize = 3;

pub type Styled = (String, Style);

/// The spaces that make `text` as wide as `width`.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// So many characters of `text`, and an ellipsis if it has more.
pub fn clipped(text: &str, most: usize) -> String {
    text.chars().take(most).chain(text.chars().nth(most).map(|_| '…')).collect()
}

/// A line for each row. The columns of `figures` are set to the right.
pub fn table<const N: usize>(rows: &[[Styled; N]], figures: &[usize]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].0.width()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let cell = |(column, (text, style)): (usize, &Styled)| match figures.contains(&column) {
        true => format!("{}{style}{text}{style:#}  ", padding(text, widths[column])),
        false => format!("{style}{text}{style:#}{}  ", padding(text, widths[column])),
    };
    let lines = rows.iter().map(|row| String::from_iter(row.iter().enumerate().map(cell)));
    lines.map(|line| line.trim_end().to_owned()).collect()
}

/// Rows of `columns` cells, each set to the right, unless they are too long for the screen.
pub fn grid(cells: &[Styled], columns: usize, gap: &str) -> Option<Vec<String>> {
    let width = cells.iter().map(|(text, _)| text.width()).max()?;
    let aligned =
        |(text, style): &Styled| format!("{}{style}{text}{style:#}", padding(text, width));
    let rows = cells.chunks(columns).map(|row| Vec::from_iter(row.iter().map(aligned)).join(gap));
    ((width + gap.len()) * columns <= screen().0 + gap.len()).then(|| rows.collect())
}

/// Indented lines, the first with `label` beside it in a column of `width`.
pub fn write_labelled(
    out: &mut impl Write,
    mut label: &str,
    width: usize,
    lines: &[String],
) -> io::Result<()> {
    for line in lines {
        let line = format!("  {label}{}{}", padding(label, width), printable(line));
        writeln!(out, "{}", line.trim_end())?;
        label = "";
    }
    Ok(())
}

/// Each panel is its styled lines, and all have as many. A blank line goes above each row.
pub fn write_panels(out: &mut impl Write, panels: &[Vec<String>]) -> io::Result<()> {
    let width = |line: &str| anstream::adapter::strip_str(line).to_string().width();
    // The last panel has nothing to its right, so its caption may be longer.
    let spaced = panels.iter().rev().skip(1).flatten();
    let pitch = spaced.map(|line| width(line)).max().unwrap_or(0) + GAP;
    let columns = ((screen().0.min(WIDEST) + GAP) / pitch).max(1);
    for row in panels.chunks(columns) {
        writeln!(out)?;
        for index in 0..row[0].len() {
            let lines = row.iter().map(|panel| &panel[index]);
            let padded =
                |line: &String| line.clone() + &" ".repeat(pitch.saturating_sub(width(line)));
            writeln!(out, "{}", lines.map(padded).collect::<String>().trim_end())?;
        }
    }
    Ok(())
}

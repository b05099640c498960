//! A row as a spreadsheet or a map editor saves it.

use std::ops::Range;

use gridescape::message;
use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::lines::{Line, is_filler};

use super::cells::Cells;

/// The spans of the fields of `text`, if it is cells with commas or semicolons between them. No cell
/// of a map has either sign or a quote in it, so that is all there is to CSV here.
pub(super) fn fields(text: &str, cells: &Cells) -> Option<Vec<Range<usize>>> {
    let separator = [',', ';'].into_iter().find(|&it| !cells.spells(it) && text.contains(it))?;
    // Where nothing may be empty, a last separator ends the row, as Tiled writes it.
    let has_spaces = cells.map.legend.knows(' ');
    let text = text.trim_end_matches(is_filler);
    let text = text.strip_suffix(separator).filter(|_| !has_spaces).unwrap_or(text);
    let mut start = 0;
    let span = |field: &str| {
        let content = field.trim_matches(is_filler);
        let cell = content.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(content);
        let at = start + field.find(cell).unwrap_or(0);
        start += field.len() + 1;
        let is_cell =
            cell.chars().nth(1).is_none() || cells.are_words() && !cell.contains(is_filler);
        is_cell.then_some(at..at + cell.len())
    };
    text.split(separator).map(span).collect()
}

/// An empty field is a space, where that is a cell.
pub(super) fn push_row(
    line: &Line,
    fields: Vec<Range<usize>>,
    cells: &mut Cells,
) -> Result<(), Diagnostic> {
    for span in fields {
        match line.text[span.clone()].chars().next() {
            Some(_) if cells.are_words() => cells.push_word(line, span)?,
            Some(character) => cells.push_cell(line, span.start, character)?,
            None if cells.map.legend.knows(' ') => cells.push_cell(line, span.start, ' ')?,
            None => return Err(line.at(span, message!("read-empty-cell", "this cell is empty"))),
        }
    }
    cells.map.end_row(line, line.text.len())
}

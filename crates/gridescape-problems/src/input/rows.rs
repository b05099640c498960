//! Rows with no size line above them.

use gridescape::Level;
use gridescape::text::diagnostic::ReadError;
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::text::map::too_large;
use gridescape::text::rows::{close, need_row, push_row, read_rows};
use gridescape::text::wrapping::Wrapping;

use super::array;
use super::cells::Cells;

/// Reads an input that is nothing but rows, or an array of them. Returns its first line.
pub(super) fn read_alone(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &mut Wrapping,
) -> Result<Line, ReadError> {
    cells.map.begin(None);
    if cells.map.legend.knows(' ') {
        let opening = read_padded(lines, cells, wrapping)?;
        return close(lines, &cells.map, wrapping).map(|()| opening);
    }
    wrapping.open(lines, &cells.map.legend, |text| array::find_start(text, cells).is_some())?;
    let opening = lines.line().clone();
    match array::find_start(&opening.text, cells) {
        Some(start) => array::read(lines, start, cells, &mut wrapping.notes)?,
        None => _ = read_rows(lines, cells, wrapping, |_, _, _| Ok(false))?,
    }
    close(lines, &cells.map, wrapping)?;
    wrapping.check(cells.map.width(), &cells.map.legend)?;
    Ok(opening)
}

/// Reads the rows after the current line, up to a closing fence or the end of the input.
pub(super) fn read_to_end(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &Wrapping,
) -> Result<(), ReadError> {
    if cells.map.legend.knows(' ') {
        read_padded(lines, cells, wrapping)?;
    } else if lines.advance_past(is_filler)? {
        read_rows(lines, cells, wrapping, |_, _, _| Ok(false))?;
    }
    need_row(lines, &cells.map)
}

/// The same where a space is a cell. Editors drop those at a line's end, so the longest row gives
/// the width, and an empty line between two rows is a row. Returns the first row's line.
fn read_padded(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &Wrapping,
) -> Result<Line, ReadError> {
    let (mut rows, mut width, mut height) = (Vec::new(), 0, 0);
    let mut has_line = lines.advance_past(|_| false)?;
    while has_line && !wrapping.closes(lines.line().content(), &cells.map.legend) {
        let line = lines.line();
        width =
            line.text.chars().filter(|&cell| !cells.map.legend.ignores(cell)).count().max(width);
        Level::check_size(width.max(1), rows.len() + 1).map_err(|_| line.whole(too_large()))?;
        rows.push(line.clone());
        height = if line.text.is_empty() { height } else { rows.len() };
        has_line = lines.advance()?;
    }
    if has_line {
        lines.unread();
    }
    cells.map.announced.get_or_insert(width);
    rows[..height].iter().try_for_each(|line| push_row(line, cells))?;
    Ok(rows.into_iter().next().unwrap_or_default())
}

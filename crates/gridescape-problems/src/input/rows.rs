//! Rows with no size line above them.

use gridescape::Level;
use gridescape::text::diagnostic::ReadError;
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::text::map::too_large;
use gridescape::text::rows::{close, need_row, push_row, read_rows};
use gridescape::text::wrapping::{Wrapping, is_words};

use super::array;
use super::cells::Cells;

/// Reads a map that is nothing but rows, or an array of them. Returns its first line, and whether
/// another map follows. As in a level file, a blank line parts two maps that each have a start.
pub(super) fn read_alone(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &mut Wrapping,
) -> Result<(Line, bool), ReadError> {
    cells.map.begin(None);
    cells.is_array = false;
    let (opening, has_more) = if cells.map.legend.knows(' ') {
        read_padded(lines, cells, wrapping, true)?
    } else {
        wrapping.open(lines, &cells.map.legend, |text| array::find_start(text, cells).is_some())?;
        let opening = lines.line().clone();
        let is_next_map = |lines: &mut Lines, cells: &Cells, follows_blank| {
            Ok(follows_blank && cells.map.has_start() && has_start_ahead(lines, cells)?)
        };
        match array::find_start(&opening.text, cells) {
            Some(start) => (opening, array::read(lines, start, cells, &mut wrapping.notes)?),
            None => (opening, read_rows(lines, cells, wrapping, is_next_map)?),
        }
    };
    if cells.is_array {
        wrapping.forget_titles();
    }
    if has_more {
        wrapping.check_and_go_on(cells.map.width(), &cells.map.legend)?;
    } else {
        close(lines, &cells.map, wrapping)?;
        wrapping.check(cells.map.width(), &cells.map.legend)?;
    }
    Ok((opening, has_more))
}

/// Whether a start lies in the rows from the current line, past any titles, to an empty line.
fn has_start_ahead(lines: &mut Lines, cells: &Cells) -> Result<bool, ReadError> {
    lines.look_ahead(|lines| {
        let mut has_line = true;
        while has_line && is_words(lines.line().content(), &cells.map.legend) {
            has_line = lines.advance_past(is_filler)?;
        }
        while has_line && !lines.line().text.chars().all(|it| cells.map.legend.ignores(it)) {
            if cells.has_start(&lines.line().text) {
                return Ok(true);
            }
            has_line = lines.advance()?;
        }
        Ok(false)
    })
}

/// Reads the rows after the current line, up to a closing fence or the end of the input.
pub(super) fn read_to_end(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &Wrapping,
) -> Result<(), ReadError> {
    if cells.map.legend.knows(' ') {
        read_padded(lines, cells, wrapping, false)?;
    } else if lines.advance_past(is_filler)? {
        read_rows(lines, cells, wrapping, |_, _, _| Ok(false))?;
    }
    need_row(lines, &cells.map)
}

/// The same where a space is a cell. Editors drop those at a line's end, so the longest row gives
/// the width, and an empty line between two rows is a row, unless it `may_part` two maps. Returns
/// the first row's line, and whether it did.
fn read_padded(
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &Wrapping,
    may_part: bool,
) -> Result<(Line, bool), ReadError> {
    let (mut has_start, mut has_more) = (false, false);
    let (mut rows, mut width, mut height) = (Vec::new(), 0, 0);
    let mut has_line = lines.advance_past(|_| false)?;
    while has_line && !wrapping.closes(lines.line().content(), &cells.map.legend) {
        let follows_blank = height < rows.len() && !lines.line().text.is_empty();
        has_more = may_part && follows_blank && has_start && has_start_ahead(lines, cells)?;
        if has_more {
            break;
        }
        let line = lines.line();
        let characters =
            || line.text.chars().filter(|&cell| !cells.map.legend.ignores(cell)).count();
        width = cells.csv_fields(&line.text).map_or_else(characters, |it| it.len()).max(width);
        has_start |= cells.has_start(&line.text);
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
    Ok((rows.into_iter().next().unwrap_or_default(), has_more))
}

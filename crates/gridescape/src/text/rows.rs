//! Rows with no size line above them, as in level files and some problems.

use super::diagnostic::{Diagnostic, ReadError};
use super::keywords::is_setting;
use super::lines::{Line, Lines};
use super::map::{Map, RowSink};
use super::wrapping::{Wrapping, is_words};
use crate::message;

pub fn need_row(lines: &Lines, map: &Map) -> Result<(), ReadError> {
    match map.height() {
        0 => Err(lines.line().whole(message!("rows-none", "expected the map's first row")).into()),
        _ => Ok(()),
    }
}

/// Reads the current line and those after it, up to a closing fence or the end of the input.
///
/// `is_next_map` sees each later line that is not a clean row, and whether a blank line is above
/// it. If it claims one, that line is left unread and the result is true.
pub fn read_rows<S: RowSink>(
    lines: &mut Lines,
    sink: &mut S,
    wrapping: &Wrapping,
    mut is_next_map: impl FnMut(&mut Lines, &S, bool) -> Result<bool, ReadError>,
) -> Result<bool, ReadError> {
    // Then a line of backticks is the closing fence if it is the last, and otherwise a row.
    let fence_may_be_row = wrapping.is_fenced() && sink.map().legend.knows('`');
    loop {
        if !wrapping.closes(lines.line().content(), &sink.map().legend) {
            push_row(lines.line(), sink)?;
        } else if fence_may_be_row {
            let line = lines.line().clone();
            if !lines.advance_past(|character| sink.map().legend.ignores(character))? {
                return Ok(false);
            }
            push_row(&line, sink)?;
            continue;
        } else {
            lines.unread();
            return Ok(false);
        }
        // Passing a line's end may pass blank lines too, where lines end in a lone CR.
        lines.wait_for_line()?;
        let (mut next_number, height) = (lines.line().number + 1, sink.map().height());
        if !fence_may_be_row && lines.next_number() == next_number {
            sink.take_clean_rows(lines)?;
            next_number += sink.map().height() - height;
        }
        if !lines.advance_past(|character| sink.map().legend.ignores(character))? {
            return Ok(false);
        }
        let follows_blank = lines.line().number > next_number;
        if !wrapping.closes(lines.line().content(), &sink.map().legend)
            && is_next_map(lines, sink, follows_blank)?
        {
            lines.unread();
            return Ok(true);
        }
    }
}

pub fn push_row(line: &Line, sink: &mut impl RowSink) -> Result<(), Diagnostic> {
    sink.push_row(line, 0..line.text.len()).map_err(|fault| {
        let (text, is_level) = (line.content(), sink.map().legend.is_level);
        if is_level && (text.starts_with("++") || is_setting(text)) {
            let fault =
                line.whole(message!("rows-setting", "this is not a row, and no header is open"));
            fault.hinting(message!(
                "rows-setting-hint",
                "a header comes before the rows, between two lines of `+++`"
            ))
        } else if is_words(text, &sink.map().legend) {
            let hint = message!("rows-words-hint", "only a title above the input is skipped");
            line.whole(message!("rows-words", "this text is not a row")).hinting(hint)
        } else {
            fault
        }
    })
}

pub fn close(lines: &mut Lines, map: &Map, wrapping: &mut Wrapping) -> Result<(), ReadError> {
    need_row(lines, map)?;
    match wrapping.close(lines, &map.legend)? {
        true => Err(lines
            .line()
            .whole(message!("rows-after", "text after the map"))
            .hinting(message!("rows-after-hint", "remove it"))
            .into()),
        false => Ok(()),
    }
}

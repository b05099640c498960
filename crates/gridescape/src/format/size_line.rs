//! A line of two numbers above a level's rows, as a judge's input would have.

use crate::message;
use crate::text::diagnostic::ReadError;
use crate::text::legend::Legend;
use crate::text::lines::Lines;

/// Refuses the current line if it is one. It would else be taken for a row of two cells of ice.
pub(super) fn refuse(lines: &mut Lines, legend: &Legend) -> Result<(), ReadError> {
    let numbers =
        Vec::from_iter(lines.line().content().split_whitespace().take(3).map(str::parse::<usize>));
    let [Ok(first), Ok(second)] = numbers[..] else { return Ok(()) };
    // A judge's input has no exit sign, and is not worth a look at every row.
    if !lines.buffered().contains(&b'>') {
        return Ok(());
    }
    let size = lines.look_ahead(|lines| {
        let (mut width, mut height) = (None, 0);
        while lines.advance()? && !lines.line().content().is_empty() {
            let row = lines.line().content();
            if !row.chars().all(|cell| legend.knows(cell)) {
                return Ok(None);
            }
            (width, height) = (width.or(Some(row.chars().count())), height + 1);
        }
        Ok::<_, ReadError>(width.map(|width| (width, height)))
    })?;
    let Some((width, height)) = size else { return Ok(()) };
    let cause = match [(first, second), (second, first)].contains(&(width, height)) {
        true => message!("file-size-line", "this looks like a size line"),
        false => message!(
            "file-wrong-size",
            "this size line disagrees with the rows, which are {width} wide and {height} high",
            width,
            height
        ),
    };
    let hint = message!("file-size-hint", "a level needs no size line, so remove it");
    Err(lines.line().whole(cause).hinting(hint).into())
}

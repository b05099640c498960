//! A map written as an array literal in JSON, in a program or as NumPy prints it: a list of strings,
//! each a row, or a list of lists of characters or numbers.
//! Every bracket must close, so that a paste cut short shows.

use gridescape::text::diagnostic::{Diagnostic, ReadError};
use gridescape::text::lines::{Lines, is_filler};
use gridescape::text::map::RowSink;
use gridescape::{Message, message};

use super::cells::Cells;
use super::lexer::{CLOSING, Lexeme, Lexer, OPENING, is_comment, is_quote};
use super::{constructors, numbers};

/// Where an array begins in `text`, after any declaration such as `String[] maps = `.
pub(super) fn find_start(text: &str, cells: &Cells) -> Option<usize> {
    let content = text.trim_matches(is_filler);
    if content.starts_with(is_quote) {
        // Cells in quotes are CSV, and rows in quotes a list.
        return cells.csv_fields(text).is_none_or(|cells| cells.len() < 2).then_some(0);
    }
    let is_lead_in = |character| OPENING.contains(&character) || is_filler(character);
    let mut searched = 0;
    while let Some(start) = text[searched..].find(OPENING).map(|at| searched + at) {
        let mut inside = text[start..].trim_start_matches(is_lead_in);
        while let Some((length, _)) = constructors::leading(inside) {
            inside = inside[length..].trim_start_matches(is_lead_in);
        }
        let start = constructors::start(text, start);
        // Java prints its arrays without quotes, and NumPy without commas.
        let is_number = |character| {
            cells.are_words() && text[start..].starts_with("[[") && " .".contains(character)
        };
        let after_row = inside.trim_start_matches(|it| cells.spells(it) || is_number(it));
        let is_bare_row = after_row.len() < inside.len()
            && (after_row.starts_with([',', ']', '}'])
                || after_row.starts_with(')') && constructors::occurs_in(text));
        if inside.is_empty() || inside.starts_with(is_quote) || is_comment(inside) || is_bare_row {
            return Some(start);
        }
        searched = text.len() - inside.len();
    }
    let name = content.strip_suffix('=').map(str::trim_end);
    let is_declaration = name
        .is_some_and(|name| name.chars().any(|c| c.is_alphabetic() && !cells.map.legend.knows(c)));
    is_declaration.then_some(text.len())
}

/// Reads the array that begins at `start` in the current line, up to a fence, the input's end or
/// another array. Returns whether it was that.
pub(super) fn read(
    lines: &mut Lines,
    start: usize,
    cells: &mut Cells,
    notes: &mut Vec<Diagnostic>,
) -> Result<bool, ReadError> {
    let declaration = lines.line().text[..start].trim_end_matches(is_filler);
    let margin = declaration.len() - declaration.trim_start_matches(is_filler).len();
    if !declaration.is_empty() {
        notes.push(lines.line().at(
            margin..declaration.len(),
            message!("array-skipped", "skipped the text before the array"),
        ));
    }
    let depth = declaration.matches(OPENING).count();
    let depth = depth.saturating_sub(declaration.matches(CLOSING).count());
    let unclosed = lines.line().character(start, unclosed());
    let mut tokens = Lexer::new(lines, notes, start);
    tokens.depth = depth;
    let mut token = tokens.read_items(cells)?;
    while matches!(token, Lexeme::Close | Lexeme::Comma | Lexeme::Semicolon) || tokens.is_dtype() {
        // After a comma, another array would be a row that has lost its outer brackets.
        if token != Lexeme::Comma
            && tokens.depth == 0
            && let Some(has_more) = tokens.has_next_test(false)?
        {
            return Ok(has_more);
        }
        token = tokens.next()?;
    }
    match token {
        Lexeme::End if tokens.depth > 0 => Err(unclosed.into()),
        Lexeme::End => Ok(false),
        _ => {
            let hint = message!(
                "array-after-hint",
                "another map needs a line of its own; was the expected output pasted too?"
            );
            Err(tokens.fault(message!("array-after", "text after the array")).hinting(hint).into())
        }
    }
}

fn unclosed() -> Message {
    message!("array-unclosed", "the input ends before this array does")
}

impl Lexer<'_, '_> {
    /// Reads the array that comes next, and nothing after its last bracket.
    pub fn read_map(&mut self, cells: &mut Cells) -> Result<(), ReadError> {
        let unclosed = self.line().character(self.offset, unclosed());
        let mut token = self.read_items(cells)?;
        while self.depth > 0 {
            match token {
                Lexeme::Close | Lexeme::Comma => token = self.next()?,
                Lexeme::Item if self.is_dtype() => token = self.next()?,
                Lexeme::End => return Err(unclosed.into()),
                _ => {
                    return self.refuse(message!(
                        "array-row-or-end",
                        "expected a row or a closing bracket"
                    ));
                }
            }
        }
        Ok(())
    }

    /// Reads the rows, and returns the token after them.
    fn read_items(&mut self, cells: &mut Cells) -> Result<Lexeme, ReadError> {
        cells.is_array = true;
        let is_bare_list = self.rest().trim_start_matches(is_filler).starts_with(is_quote);
        let (mut outer, mut inner) = (None, None);
        loop {
            match self.next()? {
                Lexeme::Open(bracket) => outer = inner.replace(bracket),
                Lexeme::Key => (outer, inner) = (None, None),
                // With no bracket after it, what passed for a declaration may be a row.
                Lexeme::Item if inner.is_some() || is_bare_list => break,
                Lexeme::End if self.depth > 0 => return Ok(Lexeme::End),
                _ if inner.is_none() => {
                    return self.refuse(message!("array-expected", "expected an array"));
                }
                _ => {
                    return self.refuse(message!("rows-none", "expected the map's first row"));
                }
            }
        }
        let is_quoted = self.line().text[..self.span.start].ends_with(is_quote);
        cells.is_quoted = is_quoted;
        // NumPy's quotes are single. In a program, two strings with no comma between are one.
        self.has_commas = self.line().text[..self.span.start].ends_with('"').then_some(true);
        let has_numbers = cells.are_words() && !is_quoted;
        if has_numbers && outer.is_none() {
            return self.refuse(message!("array-flat", "expected a row in brackets of its own"));
        }
        if !has_numbers && (!matches!(outer, Some('[' | '{')) || self.character().is_none()) {
            return self.read_list(|tokens| cells.push_row(tokens.line(), tokens.span.clone()));
        }
        loop {
            let after = self.read_list(|tokens| match tokens.character() {
                _ if has_numbers => {
                    // NumPy prints a whole float with a point.
                    let whole =
                        tokens.item().strip_suffix(".0").or(tokens.item().strip_suffix('.'));
                    let length = whole
                        .filter(|it| numbers::parse(it.trim_start_matches('-')).is_some())
                        .map_or(tokens.span.len(), str::len);
                    cells
                        .push_word(tokens.line(), tokens.span.start..tokens.span.start + length)?;
                    cells.push_clean_numbers(tokens.line(), tokens.offset).map(|end| {
                        tokens.has_commas =
                            tokens.has_commas.or((end > tokens.offset).then_some(true));
                        tokens.offset = end;
                    })
                }
                Some((offset, character)) => cells.push_cell(tokens.line(), offset, character),
                None => Err(tokens.fault(message!(
                    "array-character",
                    "expected one character, as in the other cells"
                ))),
            })?;
            if after != Lexeme::Close {
                return Ok(after);
            }
            cells.map.end_row(self.line(), self.span.start)?;
            match self.pass_comma(|token| matches!(token, Lexeme::Open(_)))? {
                Lexeme::Open(_) => {}
                other => return Ok(other),
            }
            if self.next()? != Lexeme::Item {
                return self.refuse(message!("array-cell", "expected a row's first cell"));
            }
        }
    }

    /// Hands the current item and those after it to `take`, and returns the token after them.
    fn read_list(
        &mut self,
        mut take: impl FnMut(&mut Self) -> Result<(), Diagnostic>,
    ) -> Result<Lexeme, ReadError> {
        loop {
            take(self)?;
            match self.pass_comma(|token| token == Lexeme::Item)? {
                Lexeme::Item => {}
                end @ (Lexeme::Close | Lexeme::End) => return Ok(end),
                _ => {
                    return self
                        .refuse(message!("array-item", "expected a value or a closing bracket"));
                }
            }
        }
    }

    /// The next token but a comma. An array has one before each token that `is_element`, or none.
    fn pass_comma(&mut self, is_element: fn(Lexeme) -> bool) -> Result<Lexeme, ReadError> {
        let token = self.next()?;
        let is_comma = token == Lexeme::Comma;
        if (is_comma || is_element(token)) && *self.has_commas.get_or_insert(is_comma) != is_comma {
            return self.refuse(match is_comma {
                true => {
                    message!("array-lone-comma", "a comma is missing earlier in this array")
                }
                false => message!("array-comma", "expected a comma before this"),
            });
        }
        if is_comma { self.next() } else { Ok(token) }
    }

    /// Whether the last token is the end of NumPy's `array([[0]], dtype=uint8)`.
    fn is_dtype(&self) -> bool {
        self.depth > 0 && self.item().starts_with("dtype=")
    }
}

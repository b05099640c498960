//! A map written as an array literal in JSON, Python, Java or C++: a list of strings, each a row,
//! or a list of lists of characters or numbers. Every bracket must close, so that a paste cut short shows.

use std::ops::Range;

use gridescape::text::diagnostic::{Diagnostic, ReadError, spell};
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::text::map::RowSink;
use gridescape::{Message, message};

use super::cells::Cells;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const DOUBLE_QUOTES: [char; 3] = ['"', '“', '”'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

pub(super) fn is_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(&character) || SINGLE_QUOTES.contains(&character)
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with('#')
}

/// Where an array begins in `text`, after any declaration such as `String[] maps = `.
pub(super) fn find_start(text: &str, cells: &Cells) -> Option<usize> {
    let content = text.trim_matches(is_filler);
    if content.starts_with(is_quote) {
        return Some(0);
    }
    let is_lead_in = |character| OPENING.contains(&character) || is_filler(character);
    let mut searched = 0;
    while let Some(start) = text[searched..].find(OPENING).map(|at| searched + at) {
        let inside = text[start..].trim_start_matches(is_lead_in);
        // Java prints its arrays without quotes.
        let after_row = inside.trim_start_matches(|character| cells.spells(character));
        let is_bare_row = after_row.len() < inside.len() && after_row.starts_with([',', ']', '}']);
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lexeme {
    Open(char),
    Close,
    Comma,
    /// A string or a bare word.
    Item,
    /// A string and a colon.
    Key,
    Semicolon,
    End,
}

pub(super) struct Lexer<'a, 'source> {
    lines: &'a mut Lines<'source>,
    notes: &'a mut Vec<Diagnostic>,
    /// Where in the current line the next token is looked for.
    offset: usize,
    /// The last token, without its quotes.
    span: Range<usize>,
    /// How many brackets are open.
    depth: usize,
    has_noted_comment: bool,
}

/// Reads the array that begins at `start` in the current line, up to a fence or the input's end.
pub(super) fn read(
    lines: &mut Lines,
    start: usize,
    cells: &mut Cells,
    notes: &mut Vec<Diagnostic>,
) -> Result<(), ReadError> {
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
    let mut tokens = Lexer { depth, ..Lexer::new(lines, notes, start) };
    let mut token = tokens.read_items(cells)?;
    while matches!(token, Lexeme::Close | Lexeme::Comma | Lexeme::Semicolon) {
        token = tokens.next()?;
    }
    match token {
        Lexeme::End if tokens.depth > 0 => Err(unclosed.into()),
        Lexeme::End => Ok(()),
        _ => {
            let hint = message!(
                "array-after-hint",
                "an input holds one map; was the expected output pasted too?"
            );
            Err(tokens.fault(message!("array-after", "text after the array")).hinting(hint).into())
        }
    }
}

fn unclosed() -> Message {
    message!("array-unclosed", "the input ends before this array does")
}

impl<'a, 'source> Lexer<'a, 'source> {
    /// The tokens from `offset` in the current line on.
    pub fn new(
        lines: &'a mut Lines<'source>,
        notes: &'a mut Vec<Diagnostic>,
        offset: usize,
    ) -> Self {
        Self { lines, notes, offset, span: 0..0, depth: 0, has_noted_comment: false }
    }

    /// Reads the array that comes next, and nothing after its last bracket.
    pub fn read_map(&mut self, cells: &mut Cells) -> Result<(), ReadError> {
        let unclosed = self.line().character(self.offset, unclosed());
        let mut token = self.read_items(cells)?;
        while self.depth > 0 {
            match token {
                Lexeme::Close | Lexeme::Comma => token = self.next()?,
                Lexeme::End => return Err(unclosed.into()),
                _ => {
                    return Err(self
                        .fault(message!("array-row-or-end", "expected a row or a closing bracket"))
                        .into());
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
                    return Err(self.fault(message!("array-expected", "expected an array")).into());
                }
                _ => {
                    return Err(self
                        .fault(message!("rows-none", "expected the map's first row"))
                        .into());
                }
            }
        }
        let is_quoted = self.line().text[..self.span.start].ends_with(is_quote);
        cells.is_quoted = is_quoted;
        let has_numbers = cells.are_words() && !is_quoted;
        if has_numbers && outer.is_none() {
            return Err(self
                .fault(message!("array-flat", "expected a row in brackets of its own"))
                .into());
        }
        if !has_numbers && (!matches!(outer, Some('[' | '{')) || self.character().is_none()) {
            return self.read_list(|tokens| cells.push_row(tokens.line(), tokens.span.clone()));
        }
        loop {
            let after = self.read_list(|tokens| match tokens.character() {
                _ if has_numbers => {
                    cells.push_word(tokens.line(), tokens.span.clone())?;
                    cells
                        .push_clean_numbers(tokens.line(), tokens.offset)
                        .map(|end| tokens.offset = end)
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
            match self.next()? {
                Lexeme::Comma => {}
                Lexeme::Open(_) => {
                    return Err(self
                        .fault(message!("array-comma", "expected a comma before this"))
                        .into());
                }
                other => return Ok(other),
            }
            match self.next()? {
                Lexeme::Open(_) => {}
                other => return Ok(other),
            }
            if self.next()? != Lexeme::Item {
                return Err(self
                    .fault(message!("array-cell", "expected a row's first cell"))
                    .into());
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
            match self.next()? {
                Lexeme::Comma => {}
                Lexeme::Item => {
                    return Err(self
                        .fault(message!("array-comma", "expected a comma before this"))
                        .into());
                }
                other => return self.end_list(other),
            }
            match self.next()? {
                Lexeme::Item => {}
                other => return self.end_list(other),
            }
        }
    }

    fn end_list(&self, token: Lexeme) -> Result<Lexeme, ReadError> {
        match token {
            Lexeme::Close | Lexeme::End => Ok(token),
            _ => Err(self
                .fault(message!("array-item", "expected a value or a closing bracket"))
                .into()),
        }
    }

    pub fn next(&mut self) -> Result<Lexeme, ReadError> {
        let Some(first) = self.pass_filler()? else { return Ok(Lexeme::End) };
        let (start, text) = (self.offset, &self.lines.line().text);
        self.offset += first.len_utf8();
        self.span = start..self.offset;
        Ok(match first {
            ',' => Lexeme::Comma,
            ';' => Lexeme::Semicolon,
            _ if OPENING.contains(&first) => {
                self.depth += 1;
                Lexeme::Open(first)
            }
            _ if CLOSING.contains(&first) => {
                let unopened = || {
                    self.fault(message!(
                        "array-unopened",
                        "{bracket} closes nothing",
                        bracket = spell(first)
                    ))
                };
                self.depth = self.depth.checked_sub(1).ok_or_else(unopened)?;
                Lexeme::Close
            }
            _ if is_quote(first) => {
                let quotes =
                    if DOUBLE_QUOTES.contains(&first) { DOUBLE_QUOTES } else { SINGLE_QUOTES };
                let inside = text[self.offset..].split_once(quotes);
                let (inside, after) = inside.ok_or_else(|| {
                    self.fault(message!("array-quote", "this quote never closes"))
                })?;
                self.span = self.offset..self.offset + inside.len();
                let after_key = after.strip_prefix(':');
                self.offset = text.len() - after_key.unwrap_or(after).len();
                if after_key.is_some() { Lexeme::Key } else { Lexeme::Item }
            }
            _ => {
                let ends_word =
                    |c: char| c.is_whitespace() || ",;".contains(c) || CLOSING.contains(&c);
                self.offset = text[start..].find(ends_word).map_or(text.len(), |at| start + at);
                self.span = start..self.offset;
                Lexeme::Item
            }
        })
    }

    /// Passes white space and comments, and returns the character that it stops at.
    pub fn pass_filler(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            let line = self.lines.line();
            let rest = line.text[self.offset..].trim_start_matches(|c| is_filler(c) || c == '`');
            self.offset = line.text.len() - rest.len();
            let block = rest.strip_prefix("/*").and_then(|rest| rest.split_once("*/"));
            if let Some(after) = block.map(|(_, after)| after).or(is_comment(rest).then_some("")) {
                let end = line.text.len() - after.len();
                if !std::mem::replace(&mut self.has_noted_comment, true) {
                    self.notes.push(line.at(
                        self.offset..end,
                        message!("array-comments", "skipped the array's comments"),
                    ));
                }
                self.offset = end;
            } else if let Some(character) = rest.chars().next() {
                return Ok(Some(character));
            } else {
                let has_line = self.lines.advance_past(is_filler)?;
                let is_fence = |text: &str| text.starts_with("```") || text.starts_with("~~~");
                (self.offset, self.span) = (0, 0..0);
                if has_line && is_fence(self.line().content()) {
                    self.lines.unread();
                } else if has_line {
                    continue;
                }
                return Ok(None);
            }
        }
    }

    /// The offset and the character of an item that has only one.
    fn character(&self) -> Option<(usize, char)> {
        let item = self.item().char_indices();
        let mut characters = item.filter(|&(_, character)| !is_filler(character));
        let (offset, character) = characters.next()?;
        characters.next().is_none().then_some((self.span.start + offset, character))
    }

    /// The text of the last token.
    pub fn item(&self) -> &str {
        &self.line().text[self.span.clone()]
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.line().text[self.offset..]
    }

    /// Takes this many bytes for a token.
    pub fn pass(&mut self, bytes: usize) {
        self.span = self.offset..self.offset + bytes;
        self.offset += bytes;
    }

    pub fn line(&self) -> &Line {
        self.lines.line()
    }

    pub fn fault(&self, message: impl Into<Message>) -> Diagnostic {
        self.line().at(self.span.clone(), message)
    }
}

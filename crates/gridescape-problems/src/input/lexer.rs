//! The tokens of an array literal, and of the arguments around it.

use std::ops::Range;

use gridescape::text::diagnostic::{Diagnostic, ReadError, spell};
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::{Message, message};

use super::constructors;

/// What a judge's page puts after the input of an example: its answer, and then any other text.
const ANSWER_LABELS: [&str; 4] = ["Output", "Expected", "输出", "출력"];
const TEXT_LABELS: [&str; 6] = ["Explanation", "Constraints", "Stdout", "解释", "提示", "설명"];
/// What it puts before the next.
const INPUT_LABELS: [&str; 7] = ["Input", "Example", "Case", "输入", "示例", "입력", "예제"];
const MOST_SKIPPED_LINES: usize = 1000;
const FENCES: [&str; 2] = ["```", "~~~"];
/// Another test shows its first bracket within so many lines.
const MOST_LEADING_LINES: usize = 16;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const CLOSING: [char; 3] = [']', '}', ')'];
const DOUBLE_QUOTES: [char; 3] = ['"', '“', '”'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

pub(super) fn is_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(&character) || SINGLE_QUOTES.contains(&character)
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with('#')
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
    pub offset: usize,
    /// The last token, without its quotes.
    pub span: Range<usize>,
    /// How many brackets are open.
    pub depth: usize,
    has_noted_comment: bool,
    /// Whether the array has commas, once that is known. NumPy prints none.
    pub has_commas: Option<bool>,
}

impl<'a, 'source> Lexer<'a, 'source> {
    /// The tokens from `offset` in the current line on.
    pub fn new(
        lines: &'a mut Lines<'source>,
        notes: &'a mut Vec<Diagnostic>,
        offset: usize,
    ) -> Self {
        Self {
            lines,
            notes,
            offset,
            span: 0..0,
            depth: 0,
            has_noted_comment: false,
            has_commas: None,
        }
    }

    pub fn next(&mut self) -> Result<Lexeme, ReadError> {
        let Some(first) = self.pass_filler()? else { return Ok(Lexeme::End) };
        let (start, text) = (self.offset, &self.lines.line().text);
        let (length, first) =
            constructors::leading(&text[start..]).unwrap_or((first.len_utf8(), first));
        self.offset += length;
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

    /// At the end of a test: passes the answer that an example gives, and tells whether another test
    /// follows. That may begin with a number only if it `takes_number`. `None` if some other text is
    /// next.
    pub fn has_next_test(&mut self, takes_number: bool) -> Result<Option<bool>, ReadError> {
        while let Some(first) = self.pass_filler()? {
            let (line, rest) = (self.lines.line(), self.rest());
            let after = |label| {
                let after: &str = rest.strip_prefix(label)?;
                after.strip_prefix([':', '：']).or(after.chars().all(is_filler).then_some(""))
            };
            let answer = ANSWER_LABELS.into_iter().find_map(after);
            let runs_on = answer.map_or(TEXT_LABELS.into_iter().find_map(after).is_some(), |it| {
                it.chars().all(is_filler)
            });
            let is_stray = CLOSING.contains(&first)
                || ",;".contains(first)
                || first.is_ascii_digit() && !takes_number;
            if self.depth > 0 || is_stray || !line.text[..self.offset].chars().all(is_filler) {
                return Ok(None);
            } else if answer.is_some() || runs_on {
                self.notes.push(line.whole(match runs_on {
                    true => message!("array-to-next", "skipped all from here to the next example"),
                    false => message!("array-answer", "skipped an example's answer"),
                }));
                self.offset = line.text.len();
                if runs_on {
                    self.pass_to_next_example()?;
                }
                continue;
            }
            let has_array = self.lines.look_ahead(|lines| {
                let mut left = MOST_LEADING_LINES;
                while left > 0 && !lines.line().text.contains(OPENING) {
                    left = if lines.advance_past(is_filler)? { left - 1 } else { 0 };
                }
                Ok::<_, ReadError>(left > 0)
            })?;
            return Ok(has_array.then(|| self.lines.unread()).map(|()| true));
        }
        Ok(Some(false))
    }

    /// Stops before a fence too.
    fn pass_to_next_example(&mut self) -> Result<(), ReadError> {
        for _ in 0..MOST_SKIPPED_LINES {
            if !self.lines.advance_past(is_filler)? {
                break;
            }
            let text = self.line().content().trim_start_matches(['#', '*', ' ']);
            if INPUT_LABELS.into_iter().chain(FENCES).any(|label| text.starts_with(label)) {
                self.lines.unread();
                break;
            }
        }
        (self.offset, self.span) = (self.line().text.len(), 0..0);
        Ok(())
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
                let is_fence = |text: &str| FENCES.iter().any(|fence| text.starts_with(fence));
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
    pub fn character(&self) -> Option<(usize, char)> {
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

    /// Fails at the last token.
    pub fn refuse<T>(&self, cause: Message) -> Result<T, ReadError> {
        Err(self.fault(cause).into())
    }
}

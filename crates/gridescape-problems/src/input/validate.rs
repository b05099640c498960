//! Holding an input to a judge's exact layout and limits.
//!
//! Each case is read as any input is, and its text is then held to the way that the case is written.

use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::Arc;

use gridescape::text::diagnostic::{Diagnostic, ReadError, spell, spell_word};
use gridescape::text::lines::Buffer;
use gridescape::{Message, Solver, message};

use super::cells::Coding;
use super::parser::Parser;
use super::write::Token;
use crate::case::Case;
use crate::format::Format;
use crate::layout::{Cases, Field};
use crate::limits::Promise;
use crate::problem::Problem;
use crate::question::Reply;
use crate::violation::{Culprit, Violation, must_be_within, widen};

impl Problem {
    /// Checks that `input` is exactly what the judge could give: LF after every line, single spaces,
    /// no stray blank line, everything within its limits, and every promise kept.
    ///
    /// ```
    /// use gridescape_problems::Problem;
    ///
    /// let fire = Problem::find("fire").expect("a known name");
    /// assert!(fire.validate("1\n2 1\n@*\n".as_bytes()).is_ok());
    /// assert!(fire.validate("1\n2 1\n@* \n".as_bytes()).is_err());
    /// ```
    ///
    /// # Errors
    /// A violation in the first case that has one, or the source's failure.
    pub fn validate(self: &Arc<Self>, input: impl Read) -> Result<(), ReadError> {
        let exact = RefCell::new(Exact::default());
        let (mut buffer, mut solver) = (Buffer::new(Tee(input, &exact)), Solver::new());
        let mut parser = Parser::with_coding(Format::Problem(self.clone()), Coding::Entries);
        parser.lines.iter_mut().for_each(|lines| lines.keeps_limits = true);
        let mut done = 0;
        while let Some(case) = parser.next_case(self, buffer.lines())? {
            let (mut exact, left) = (exact.borrow_mut(), parser.lines.as_ref().map(|it| it.left()));
            let mut opening = Ok(());
            if done == 0 {
                self.spell_opening(&case, left.flatten().unwrap_or(0) + 1, &mut |token| {
                    opening = opening.clone().and_then(|()| exact.expect(self, token));
                });
            }
            opening?;
            done += 1;
            if done > *self.limits.cases.end() {
                return Err(exact.fault(exact.at, self.wrong_count()).into());
            }
            exact.hold(self, &case, &mut solver)?;
        }
        let mut exact = exact.borrow_mut();
        if let Cases::Until(sentinel) = &self.layout.cases {
            exact.expect(self, Token::Sign(sentinel))?;
            exact.expect(self, Token::Sign("\n"))?;
        }
        let cause = match exact.rest() {
            [] if self.limits.cases.contains(&done) => return Ok(()),
            [] => self.wrong_count(),
            _ => exact.oddity().unwrap_or(message!("read-text-after", "text after the last case")),
        };
        Err(exact.fault(exact.at, cause).into())
    }

    pub(super) fn wrong_count(&self) -> Message {
        must_be_within(Field::Cases.noun(self), &widen(&self.limits.cases))
    }

    fn keep_promises(&self, case: &Case, solver: &mut Solver) -> Result<(), Violation> {
        self.hold(case, self.promises.iter().copied())?;
        let mut fails = || match self.output.reply(self, case) {
            Some(reply) => Ok(reply == Reply::Failure),
            None => Ok(solver.time(&self.build(case, 0)?).map_err(Violation::whole)?.is_none()),
        };
        match self.promises.contains(&Promise::Solvable) && fails()? {
            true => Err(Violation::whole(Promise::Solvable.demand())),
            false => Ok(()),
        }
    }
}

/// Keeps a copy of what the parser reads.
struct Tee<'a, R>(R, &'a RefCell<Exact>);

impl<R: Read> Read for Tee<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.borrow_mut().keep(&buffer[..length]);
        Ok(length)
    }
}

/// The input's own bytes.
#[derive(Default)]
struct Exact {
    bytes: Vec<u8>,
    /// How many of them have been found right.
    at: usize,
    lines_dropped: usize,
}

impl Exact {
    /// Between two cases, `at` is at the beginning of a line.
    fn keep(&mut self, bytes: &[u8]) {
        let right = self.bytes.drain(..std::mem::take(&mut self.at));
        self.lines_dropped += right.filter(|&byte| byte == b'\n').count();
        self.bytes.extend_from_slice(bytes);
    }

    fn rest(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    fn hold(
        &mut self,
        problem: &Problem,
        case: &Case,
        solver: &mut Solver,
    ) -> Result<(), Diagnostic> {
        let (verdict, mut place) = (problem.keep_promises(case, solver), None);
        let culprit = verdict.as_ref().err().map(|violation| violation.culprit);
        let (start, mut spelled) = (self.at, Ok(()));
        problem.spell_case(case, &mut |token| {
            let is_culprit = culprit.is_some_and(|culprit| match token {
                Token::Number(field, _) => culprit.blames(field),
                Token::Cell(cell, _) => culprit == Culprit::Cell(case.board.position(cell)),
                Token::Listed(_) | Token::Sign(_) => false,
            });
            place = place.or(is_culprit.then_some(self.at));
            if spelled.is_ok() {
                spelled = self.expect(problem, token);
            }
        });
        spelled?;
        verdict.map_err(|violation| self.fault(place.unwrap_or(start), violation.cause))
    }

    #[inline]
    fn expect(&mut self, problem: &Problem, token: Token) -> Result<(), Diagnostic> {
        let digits;
        let text = match token {
            Token::Cell(_, text) | Token::Sign(text) => text,
            Token::Number(_, value) | Token::Listed(value) => {
                digits = value.to_string();
                &digits
            }
        };
        let is_cut = |rest: &[u8]| {
            matches!(token, Token::Number(..) | Token::Listed(_))
                && rest.first().is_some_and(u8::is_ascii_digit)
        };
        match self.rest().strip_prefix(text.as_bytes()) {
            // Judges differ on whether a space follows a comma.
            Some([b' ', ..]) if matches!(token, Token::Sign(",")) => self.at += 2,
            Some(rest) if !is_cut(rest) => self.at += text.len(),
            _ => return Err(self.fault(self.at, self.unexpected(problem, token))),
        }
        Ok(())
    }

    #[cold]
    fn unexpected(&self, problem: &Problem, token: Token) -> Message {
        let is_at_margin = self.bytes[..self.at].last().is_none_or(|&byte| byte == b'\n');
        let expected = match (token, self.rest()) {
            (_, [b'0', b'0'..=b'9', ..]) => {
                return message!("valid-zero", "a number with a leading zero");
            }
            (Token::Number(field @ Field::Count(_), value), [b'0'..=b'9', ..]) => {
                return must_be_within(field.noun(problem), &(value..=value));
            }
            (Token::Sign("\n"), _) if is_at_margin => {
                message!("valid-blank-due", "a blank line after the map")
            }
            (Token::Sign("\n"), []) => {
                return message!("valid-no-end", "the last line has no line end");
            }
            (Token::Sign("\n"), _) => message!("valid-line-end", "the line's end"),
            (Token::Number(field, _), _) => field.noun(problem),
            (Token::Listed(value), _) => spell_word(&value.to_string()),
            (Token::Cell(_, text) | Token::Sign(text), _) => spell_word(text),
        };
        self.oddity().unwrap_or_else(|| match self.rest().first() {
            None | Some(b'\n') => message!("valid-expected", "expected {expected}", expected),
            Some(&byte) => {
                let found = spell(byte.into());
                message!("valid-not", "expected {expected}, not {found}", expected, found)
            }
        })
    }

    /// What an editor has left at the next byte, if anything.
    fn oddity(&self) -> Option<Message> {
        Some(match (self.bytes[..self.at].last(), self.rest()) {
            (_, [b'\r', ..]) => {
                message!("valid-return", "a carriage return; lines end in LF alone")
            }
            (_, [0xef, 0xbb, 0xbf, ..]) => message!("valid-mark", "a byte-order mark"),
            (_, [0x80..=0xff, ..]) => message!("valid-ascii", "text that is not ASCII"),
            (None | Some(b'\n'), [b'\n', ..]) => message!("valid-blank", "a blank line"),
            _ => return None,
        })
    }

    /// About the character that begins at the byte `at`.
    fn fault(&self, at: usize, cause: Message) -> Diagnostic {
        let above = Vec::from_iter(self.bytes[..at].split(|&byte| byte == b'\n'));
        let after = self.bytes[at..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let [before, after] = [above[above.len() - 1], after].map(String::from_utf8_lossy);
        let span = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
        Diagnostic::new(self.lines_dropped + above.len(), &(before + after), span, cause)
    }
}

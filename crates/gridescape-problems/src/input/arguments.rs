//! A function's arguments as people paste them: JSON one a line, `grid = [[0]], k = 1`, a call, or
//! declarations in Java, C++ or Python.

use gridescape::text::diagnostic::{Diagnostic, ReadError, quoted};
use gridescape::text::lines::{Line, Lines, is_filler};
use gridescape::text::wrapping::Wrapping;
use gridescape::{Message, message};

use super::cells::Cells;
use super::lexer::{Lexeme, Lexer, OPENING, is_quote};
use super::{constructors, numbers};
use crate::function::{Argument, Type};
use crate::layout::{Field, Head, Part, Slot};
use crate::problem::Problem;

/// Far more words and signs than any declaration has, so that endless text is refused.
const MOST_DECLARATION_TOKENS: usize = 256;

struct Call<'a, 'source> {
    problem: &'a Problem,
    arguments: &'a [Argument],
    tokens: Lexer<'a, 'source>,
    head: &'a mut Head,
    places: &'a mut Vec<(Field, Diagnostic)>,
}

/// Returns the first line, and whether another call follows. `places` gets where each number stands,
/// as a fault with no cause yet.
pub(super) fn read(
    problem: &Problem,
    lines: &mut Lines,
    cells: &mut Cells,
    wrapping: &mut Wrapping,
    head: &mut Head,
    places: &mut Vec<(Field, Diagnostic)>,
) -> Result<(Line, bool), ReadError> {
    places.clear();
    wrapping.open(lines, &cells.map.legend, |text| {
        text.contains(['=', '[', '{']) || constructors::occurs_in(text)
    })?;
    let opening = lines.line().clone();
    let tokens = Lexer::new(lines, &mut wrapping.notes, 0);
    if (Call { problem, arguments: problem.parameters(), tokens, head, places })
        .read_values(cells)?
    {
        wrapping.forget_titles();
        return Ok((opening, true));
    }
    match wrapping.close(lines, &cells.map.legend)? {
        true => Err(lines.line().whole(text_after()).into()),
        false => Ok((opening, false)),
    }
}

fn text_after() -> Message {
    message!("read-after-arguments", "text after the last argument")
}

impl Call<'_, '_> {
    /// Returns whether another call follows.
    fn read_values(&mut self, cells: &mut Cells) -> Result<bool, ReadError> {
        let mut is_read = vec![false; self.arguments.len()];
        while let Some(next) = is_read.iter().position(|&is_read| !is_read) {
            let is_first = !is_read.contains(&true);
            let index =
                self.pass_declaration(&self.arguments[next].name, is_first)?.unwrap_or(next);
            let Argument { name, kind } = &self.arguments[index];
            if std::mem::replace(&mut is_read[index], true) {
                self.tokens.next()?;
                let cause =
                    message!("read-argument-twice", "`{name}` has been given already", name);
                return self.tokens.refuse(cause);
            }
            match &self.problem.layout.parts[index] {
                Part::Rows | Part::List(_) => {
                    cells.map.begin(None);
                    self.tokens.read_map(cells)?;
                }
                Part::Numbers(slots) if *kind == Type::Int => self.read_number(&slots[0])?,
                Part::Numbers(slots) => self.read_list(name, slots)?,
            }
        }
        loop {
            if let Some(has_more) =
                self.tokens.has_next_test(self.arguments[0].kind == Type::Int)?
            {
                return Ok(has_more);
            }
            let character = self.tokens.rest().chars().next().expect("some other text is next");
            self.tokens.pass(character.len_utf8());
            if !",;)}".contains(character) {
                let advice = message!(
                    "read-output-pasted",
                    "remove it; was the expected output pasted too?"
                );
                return Err(self.tokens.fault(text_after()).hinting(advice).into());
            }
        }
    }

    /// Stops at the next value, which is `due` unless the text names another. Returns that one.
    fn pass_declaration(&mut self, due: &str, is_first: bool) -> Result<Option<usize>, ReadError> {
        // The fault of a word that nothing has shown to be part of a declaration.
        let (mut named, mut stray, mut is_at_beginning) = (None, None, is_first);
        let lacking = |fault: &dyn Fn(Message) -> Diagnostic| {
            let names =
                Message::all_of(self.arguments.iter().map(|argument| quoted(&argument.name)));
            let advice = message!(
                "read-arguments",
                "`{name}` takes {names}",
                name = &self.problem.name,
                names
            );
            fault(message!("read-argument", "expected the argument `{due}`", due)).hinting(advice)
        };
        let end = self.tokens.line().text.len();
        let at_end = lacking(&|cause| self.tokens.line().at(end..end, cause));
        for _ in 0..MOST_DECLARATION_TOKENS {
            let Some(first) = self.tokens.pass_filler()? else { break };
            let rest = self.tokens.rest();
            let key = rest.trim_start_matches(is_quote);
            let word =
                key.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap_or_default();
            let after = key[word.len()..].trim_start_matches(is_quote);
            let inside = rest[first.len_utf8()..].trim_start_matches(is_filler);
            let opens_object =
                first == '{' && is_at_beginning && (inside.is_empty() || self.is_key(inside));
            is_at_beginning = false;
            let is_constructor = constructors::leading(rest).is_some();
            if !is_constructor
                && word.starts_with(|it: char| !it.is_ascii_digit())
                && (!is_quote(first) || after.starts_with(':'))
            {
                let argument = self.arguments.iter().position(|argument| argument.name == word);
                let is_label = after.starts_with(':');
                let mut after = after;
                // As in `int[][]` and `grid[2][3]`.
                while let Some((_, more)) =
                    after.strip_prefix('[').and_then(|it| it.split_once(']'))
                {
                    after = more;
                }
                let is_code =
                    argument.is_some() || after.len() < key.len() - word.len() && !is_label;
                let after =
                    ["()", "("].iter().find_map(|it| after.strip_prefix(it)).unwrap_or(after);
                self.tokens.pass(rest.len() - after.len());
                named = argument.or(named);
                stray = (!is_code && !is_first).then(|| lacking(&|cause| self.tokens.fault(cause)));
            } else if first.is_ascii_digit()
                || first == '-'
                || is_constructor
                || is_quote(first) && named.is_some_and(|it| self.arguments[it].kind == Type::Int)
                || OPENING.contains(&first) && !opens_object
            {
                return stray.map_or(Ok(named), |fault| Err(fault.into()));
            } else {
                self.tokens.pass(first.len_utf8());
                stray = stray.filter(|_| first != '=');
                if !"=,;:.<>&*{".contains(first) {
                    return Err(lacking(&|cause| self.tokens.fault(cause)).into());
                }
            }
        }
        Err(at_end.into())
    }

    fn is_key(&self, text: &str) -> bool {
        let text = text.trim_start_matches(is_quote);
        let mut afters =
            self.arguments.iter().filter_map(|argument| text.strip_prefix(&argument.name));
        afters.any(|after| after.trim_start_matches(is_quote).starts_with(':'))
    }

    fn read_number(&mut self, slot: &Slot) -> Result<(), ReadError> {
        let token = self.tokens.next()?;
        let what = slot.field.noun(self.problem);
        let fault = self.tokens.fault(message!(
            "read-number",
            "{what} must be a whole number, 0 or more",
            what
        ));
        match numbers::parse(self.tokens.item()).filter(|_| token == Lexeme::Item) {
            Some(value) => self.head.set(slot.field, value),
            None => return Err(fault.into()),
        }
        self.places.push((slot.field, fault));
        Ok(())
    }

    fn read_list(&mut self, name: &str, slots: &[Slot]) -> Result<(), ReadError> {
        let expect = |call: &mut Self, is_due: fn(Lexeme) -> bool| match is_due(call.tokens.next()?)
        {
            true => Ok(()),
            false => {
                let what = call.problem.nouns(slots);
                let cause = message!("read-list", "`{name}` must be a list of {what}", name, what);
                call.tokens.refuse(cause)
            }
        };
        expect(self, |token| matches!(token, Lexeme::Open(_)))?;
        for (index, slot) in slots.iter().enumerate() {
            if index > 0 {
                expect(self, |token| token == Lexeme::Comma)?;
            }
            self.read_number(slot)?;
        }
        expect(self, |token| token == Lexeme::Close)
    }
}

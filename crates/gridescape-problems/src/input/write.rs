//! Writing cases as the judge gives them.

use std::fmt::Write;

use gridescape::Level;

use crate::case::Case;
use crate::function::Type;
use crate::layout::{Cases, Field, Part, Slot};
use crate::problem::Problem;
use crate::violation::WriteError;

/// One piece of an input's text.
#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Number(Field, u64),
    /// With its index on the board.
    Cell(usize, &'a str),
    /// What stands between the others.
    Sign(&'a str),
}

impl Token<'_> {
    #[inline]
    fn write(self, text: &mut String) {
        match self {
            Self::Number(_, value) => _ = write!(text, "{value}"),
            Self::Cell(_, word) | Self::Sign(word) => text.push_str(word),
        }
    }
}

/// How the rows of a map are punctuated.
struct Punctuation {
    before_row: &'static str,
    between_cells: &'static str,
    around_cell: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
}

const ROWS: Punctuation = Punctuation {
    before_row: "",
    between_cells: "",
    around_cell: "",
    after_row: "\n",
    between_rows: "",
};
const SPACED_ROWS: Punctuation = Punctuation { between_cells: " ", ..ROWS };
const STRINGS: Punctuation =
    Punctuation { before_row: "\"", after_row: "\"", between_rows: ",", ..ROWS };
const NUMBERS: Punctuation =
    Punctuation { before_row: "[", between_cells: ",", after_row: "]", ..STRINGS };
const CHARACTERS: Punctuation = Punctuation { around_cell: "\"", ..NUMBERS };

impl Problem {
    /// Writes `levels` as one input, in the judge's layout. Sizes are not held to the judge's limits.
    ///
    /// # Errors
    /// [`WriteError`] if the problem cannot express them.
    pub fn write(&self, levels: &[Level]) -> Result<String, WriteError> {
        self.write_each(levels, |level, text| self.write_case(&self.case(level)?, text))
    }

    /// Writes `cases` as one input, in the judge's layout. A function's arguments are JSON, one a
    /// line, unless its problem has a layout of plain rows.
    ///
    /// # Errors
    /// [`WriteError`] if the input would not read back.
    pub fn write_cases(&self, cases: &[Case]) -> Result<String, WriteError> {
        self.write_each(cases, |case, text| self.write_case(case, text))
    }

    /// Each argument of the problem's function as JSON, which is how a judge's test box takes it.
    ///
    /// # Panics
    /// If `case` has an entry or lacks a number that it would not as a case of this problem.
    pub fn arguments(&self, case: &Case) -> Vec<String> {
        let json = self.parameters().iter().zip(&self.layout.parts).map(|(argument, part)| {
            let mut text = String::new();
            self.spell_argument(case, argument.kind, part, &mut |token| token.write(&mut text));
            text
        });
        json.collect()
    }

    fn write_each<T>(
        &self,
        cases: &[T],
        write: impl Fn(&T, &mut String) -> Result<(), WriteError>,
    ) -> Result<String, WriteError> {
        let mut text = match self.layout.cases {
            _ if cases.is_empty() => return Err(WriteError::NoMap),
            Cases::One if cases.len() > 1 => return Err(WriteError::NotOneMap(cases.len())),
            Cases::Counted => format!("{}\n", cases.len()),
            Cases::One | Cases::Until(_) | Cases::UntilEnd => String::new(),
        };
        cases.iter().try_for_each(|case| write(case, &mut text))?;
        if let Cases::Until(sentinel) = &self.layout.cases {
            text.extend([sentinel, "\n"]);
        }
        Ok(text)
    }

    fn write_case(&self, case: &Case, text: &mut String) -> Result<(), WriteError> {
        let shape = self.check_shape(case).and_then(|()| self.layout.blank.agree(self, case));
        shape.map_err(|violation| WriteError::Unfit(violation.cause))?;
        let mut counted = self.legend.iter().zip(case.counts());
        if let Some((symbol, _)) = counted.find(|(it, times)| !it.readable_counts().contains(times))
        {
            return Err(WriteError::WrongCount(symbol.character));
        }
        self.spell_case(case, &mut |token| token.write(text));
        Ok(())
    }

    /// Shows `emit` the text of `case`, piece by piece.
    pub(super) fn spell_case(&self, case: &Case, emit: &mut impl FnMut(Token)) {
        for (index, part) in self.layout.parts.iter().enumerate() {
            match part {
                _ if self.layout.is_json => {
                    self.spell_argument(case, self.parameters()[index].kind, part, emit);
                }
                Part::Numbers(slots) => self.spell_numbers(case, slots, " ", emit),
                Part::Rows => {
                    let punctuation = if self.layout.is_spaced { &SPACED_ROWS } else { &ROWS };
                    self.spell_rows(case, punctuation, emit);
                    continue;
                }
            }
            emit(Token::Sign("\n"));
        }
    }

    fn spell_argument(&self, case: &Case, kind: Type, part: &Part, emit: &mut impl FnMut(Token)) {
        let brackets = if kind == Type::Int { ["", ""] } else { ["[", "]"] };
        emit(Token::Sign(brackets[0]));
        match kind {
            Type::IntGrid => self.spell_rows(case, &NUMBERS, emit),
            Type::CharGrid => self.spell_rows(case, &CHARACTERS, emit),
            Type::StringList => self.spell_rows(case, &STRINGS, emit),
            _ => self.spell_numbers(case, part.slots(), ",", emit),
        }
        emit(Token::Sign(brackets[1]));
    }

    fn spell_numbers(&self, case: &Case, slots: &[Slot], gap: &str, emit: &mut impl FnMut(Token)) {
        for (index, slot) in slots.iter().enumerate() {
            emit(Token::Sign(if index > 0 { gap } else { "" }));
            emit(Token::Number(slot.field, self.value(case, slot.field)));
        }
    }

    fn spell_rows(&self, case: &Case, signs: &Punctuation, emit: &mut impl FnMut(Token)) {
        let is_bare = signs.between_cells.is_empty();
        for (row, entries) in case.board.rows().enumerate() {
            emit(Token::Sign(if row > 0 { signs.between_rows } else { "" }));
            emit(Token::Sign(signs.before_row));
            for (column, &entry) in entries.iter().enumerate() {
                let cell = row * entries.len() + column;
                let cell = Token::Cell(cell, &self.legend[usize::from(entry)].text);
                if is_bare {
                    emit(cell);
                    continue;
                }
                let gap = Token::Sign(if column > 0 { signs.between_cells } else { "" });
                let quote = Token::Sign(signs.around_cell);
                [gap, quote, cell, quote].into_iter().for_each(&mut *emit);
            }
            emit(Token::Sign(signs.after_row));
            if self.layout.has_blank_lines && (row + 1) % case.board.height == 0 {
                emit(Token::Sign("\n"));
            }
        }
    }
}

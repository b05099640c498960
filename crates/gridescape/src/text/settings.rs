//! Taking typed values from TOML, with errors that know their place.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::diagnostic::Diagnostic;
use super::keywords::{DIRECTION_WORDS, DIRECTIONS};
use crate::{Direction, Message, message};

const LONGEST_KEY_SHOWN: usize = 40;

/// `` `a`, `b` or `c` ``.
pub fn any_name<'a>(names: impl IntoIterator<Item = &'a str>) -> Message {
    Message::any_of(names.into_iter().map(|name| format!("`{name}`")))
}

/// A hint that shows the right shape.
pub fn write_as(example: &str) -> Message {
    message!("toml-write", "write `{example}`", example)
}

/// A key and its value, which know their places in the header.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub key: &'a Spanned<DeString<'a>>,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Setting<'a> {
    /// In the file's order, so that the first fault is the one reported.
    pub fn all(table: &'a DeTable<'a>) -> Vec<Self> {
        let mut entries: Vec<Self> = table.iter().map(|(key, value)| Self { key, value }).collect();
        entries.sort_by_key(|entry| entry.key.span().start);
        entries
    }

    pub fn name(self) -> &'a str {
        self.key.get_ref()
    }

    /// The key for a message.
    pub fn shown(self) -> String {
        format!("`{}`", self.name().escape_debug().take(LONGEST_KEY_SHOWN).collect::<String>())
    }
}

/// The text of a header, which every span points into.
pub struct Toml<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl Toml<'_> {
    /// The items of a list, each under the list's key.
    pub fn list<'a>(
        &self,
        entry: Setting<'a>,
    ) -> Result<impl Iterator<Item = Setting<'a>> + use<'a>, Diagnostic> {
        let items = entry
            .value
            .get_ref()
            .as_array()
            .ok_or_else(|| self.must_be(entry, message!("toml-list", "a list")))?;
        Ok(items.iter().map(move |value| Setting { key: entry.key, value }))
    }

    /// The entries of a table that may have only the keys `known`.
    pub fn fields<'a>(
        &self,
        entry: Setting<'a>,
        known: &[&str],
        example: &str,
    ) -> Result<Vec<Setting<'a>>, Diagnostic> {
        let fields = self.table(entry).map_err(|fault| fault.hinting(write_as(example)))?;
        match fields.iter().find(|field| !known.contains(&field.name())) {
            Some(&unknown) => Err(self.unknown(unknown, known)),
            None => Ok(fields),
        }
    }

    pub fn choice<T: Copy>(&self, entry: Setting, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let chosen = choices.iter().find(|(name, _)| entry.value.get_ref().as_str() == Some(name));
        let names = || any_name(choices.iter().map(|(name, _)| *name));
        chosen.map(|(_, choice)| *choice).ok_or_else(|| self.must_be(entry, names()))
    }

    /// A letter or a word, in either case.
    pub fn direction(&self, entry: Setting) -> Result<Direction, Diagnostic> {
        let text = entry.value.get_ref().as_str().unwrap_or_default();
        let mut names = DIRECTION_WORDS.into_iter().zip(Direction::ALL);
        let named = names
            .find(|(word, _)| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(text)));
        named.map_or_else(|| self.choice(entry, &DIRECTIONS), |(_, direction)| Ok(direction))
    }

    pub fn string<'a>(&self, entry: Setting<'a>) -> Result<&'a str, Diagnostic> {
        entry
            .value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.must_be(entry, message!("toml-text", "text in quotes")))
    }

    pub fn number(&self, entry: Setting, most: u64) -> Result<u64, Diagnostic> {
        let digits = entry.value.get_ref().as_integer();
        let number = digits.and_then(|n| u64::from_str_radix(n.as_str(), n.radix()).ok());
        number.filter(|&number| number <= most).ok_or_else(|| match most {
            u64::MAX => self.must_be(entry, message!("toml-number", "a whole number, 0 or more")),
            _ => self.must_be(
                entry,
                message!("toml-number-to", "a whole number from 0 to {most}", most),
            ),
        })
    }

    pub fn table<'a>(&self, entry: Setting<'a>) -> Result<Vec<Setting<'a>>, Diagnostic> {
        let example = r#""G" = { tile = "ice", cost = 0 }"#;
        let hint =
            || message!("toml-table-hint", "a legend's entry looks like `{example}`", example);
        let entries = entry.value.get_ref().as_table().map(Setting::all);
        entries
            .ok_or_else(|| self.must_be(entry, message!("toml-table", "a table")).hinting(hint()))
    }

    pub fn unknown(&self, entry: Setting, known: &[&str]) -> Diagnostic {
        let hint =
            message!("toml-expected", "expected {keys}", keys = any_name(known.iter().copied()));
        self.at(
            entry.key.span(),
            message!("toml-unknown", "unknown key {key}", key = entry.shown()),
        )
        .hinting(hint)
    }

    pub fn must_be(&self, entry: Setting, what: impl Into<Message>) -> Diagnostic {
        self.at(
            entry.value.span(),
            message!(
                "toml-must-be",
                "{key} must be {what}",
                key = entry.shown(),
                what = what.into()
            ),
        )
    }

    pub fn at(&self, span: Range<usize>, message: impl Into<Message>) -> Diagnostic {
        let text = self.text.strip_suffix('\n').unwrap_or(self.text);
        let boundary = |at: usize| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (start, end) = (boundary(span.start), boundary(span.end));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].split('\n').next().unwrap_or_default();
        let number = self.first_line + text[..start].matches('\n').count();
        let span = start - line_start..(end.max(start) - line_start).min(line.len());
        Diagnostic::new(number, line, span, message)
    }
}

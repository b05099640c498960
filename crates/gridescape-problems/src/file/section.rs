//! Reading the tables of a problem file.

use std::ops::Range;

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::{Setting, Toml};
use gridescape::{Message, message};
use toml::Spanned;
use toml::de::DeValue;

use super::words::KEYS;

pub(super) struct File<'a> {
    pub source: Toml<'a>,
}

/// A table, which may be missing from the file.
pub(super) struct Section<'a> {
    pub entries: Vec<Setting<'a>>,
    /// Where to point at something that it lacks.
    pub span: Range<usize>,
}

pub(super) fn comes_twice(word: &str) -> Message {
    message!("problem-name-twice", "`{word}` comes twice", word)
}

pub(super) fn needless(key: &str) -> Message {
    message!("problem-needless-key", "this `measure` takes no `{key}`", key)
}

/// A whole number that seems to stand at `span`.
pub(super) fn integer(digits: &str, span: Range<usize>) -> Spanned<DeValue<'_>> {
    Spanned::new(span, DeValue::parse(digits).expect("digits are a value").into_inner())
}

impl<'a> Section<'a> {
    pub fn get(&self, key: &str) -> Option<Setting<'a>> {
        self.entries.iter().copied().find(|entry| entry.name() == key)
    }

    /// Where `key` is, or else the section.
    pub fn span_of(&self, key: &str) -> Range<usize> {
        self.get(key).map_or(self.span.clone(), |entry| entry.key.span())
    }
}

impl File<'_> {
    /// The table `key` of `parent`, whatever its keys.
    pub fn any_section<'a>(
        &self,
        parent: &Section<'a>,
        key: &str,
    ) -> Result<Section<'a>, Diagnostic> {
        let entries = match parent.get(key) {
            Some(entry) => (entry.value.get_ref().as_table().map(Setting::all))
                .ok_or_else(|| self.must_be(entry, message!("problem-a-table", "a table")))?,
            None => Vec::new(),
        };
        Ok(Section { entries, span: parent.span_of(key) })
    }

    /// The table `key` of `parent`, which may have only the keys `known`.
    pub fn section<'a>(
        &self,
        parent: &Section<'a>,
        key: &str,
        known: &[&str],
    ) -> Result<Section<'a>, Diagnostic> {
        let Section { entries, span } = self.any_section(parent, key)?;
        self.checked(entries, span, known)
    }

    pub fn checked<'a>(
        &self,
        entries: Vec<Setting<'a>>,
        span: Range<usize>,
        known: &[&str],
    ) -> Result<Section<'a>, Diagnostic> {
        match entries.iter().find(|entry| !known.contains(&entry.name())) {
            Some(&entry) => Err(self.stray(entry).unwrap_or(self.source.unknown(entry, known))),
            None => Ok(Section { entries, span }),
        }
    }

    /// The fault of a key that belongs at the top, where TOML has put it into the table above it.
    pub fn stray(&self, entry: Setting) -> Option<Diagnostic> {
        let key = KEYS.into_iter().find(|&key| key == entry.name())?;
        let cause = message!("problem-stray", "`{key}` does not belong in this table", key);
        let advice =
            message!("problem-stray-hint", "move it above the first line in square brackets");
        Some(self.at(entry.key.span(), cause).hinting(advice))
    }

    pub fn string(&self, section: &Section, key: &str) -> Result<Option<String>, Diagnostic> {
        section.get(key).map(|entry| self.source.string(entry).map(String::from)).transpose()
    }

    /// A list of strings, or one alone.
    pub fn strings(&self, section: &Section, key: &str) -> Result<Vec<String>, Diagnostic> {
        match section.get(key) {
            Some(list) if list.value.get_ref().is_array() => {
                self.source.list(list)?.map(|it| self.source.string(it).map(String::from)).collect()
            }
            _ => Ok(Vec::from_iter(self.string(section, key)?)),
        }
    }

    /// A string, or a number or a truth value as it is written.
    pub fn printed(&self, entry: Setting) -> Result<String, Diagnostic> {
        match entry.value.get_ref() {
            DeValue::Integer(_) | DeValue::Boolean(_) => {
                Ok(self.source.text[entry.value.span()].into())
            }
            _ => self.source.string(entry).map(String::from),
        }
    }

    /// A whole number from 1 to `most`.
    pub fn size(&self, entry: Setting, most: usize) -> Result<usize, Diagnostic> {
        let size = self.source.number(entry, most as u64).ok().filter(|&size| size > 0);
        let expected = || message!("problem-a-size", "a whole number from 1 to {most}", most);
        size.map(|size| size as usize).ok_or_else(|| self.must_be(entry, expected()))
    }

    pub fn flag(&self, section: &Section, key: &str) -> Result<Option<bool>, Diagnostic> {
        let flag = |entry: Setting| {
            let expected = || self.must_be(entry, message!("problem-a-flag", "`true` or `false`"));
            entry.value.get_ref().as_bool().ok_or_else(expected)
        };
        section.get(key).map(flag).transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        section: &Section,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Diagnostic> {
        section.get(key).map(|entry| self.source.choice(entry, choices)).transpose()
    }

    pub fn must_be(&self, entry: Setting, what: Message) -> Diagnostic {
        self.source.must_be(entry, what)
    }

    /// About the value of `entry`.
    pub fn of(&self, entry: Setting, cause: impl Into<Message>) -> Diagnostic {
        self.at(entry.value.span(), cause)
    }

    pub fn at(&self, span: Range<usize>, cause: impl Into<Message>) -> Diagnostic {
        self.source.at(span, cause.into())
    }
}

//! What the characters of a map mean, in a level file or a problem's input.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::diagnostic::spell;
use super::lines::is_invisible;
use crate::level::alphabet::Alphabet;
use crate::level::palette::{Palette, UNKNOWN, default_tile};
use crate::{Feature, LevelError, Message, Rules, Tile, message};

/// Characters that are typed for one another: what was typed, and what was meant.
const LOOKALIKES: [(char, char); 6] =
    [('0', 'O'), ('O', '0'), ('o', '0'), ('l', '1'), ('I', '1'), ('…', '.')];

/// A feature that a map must have, and how often.
pub struct Need {
    pub feature: Feature,
    pub counts: RangeInclusive<usize>,
    /// The character for it, where there is a usual one.
    pub symbol: Option<char>,
}

/// A character's palette code, and the index of the need that it meets.
#[derive(Clone, Copy)]
pub struct Meaning {
    pub code: u8,
    pub need: Option<u8>,
}

pub struct Legend {
    /// A level's characters have default meanings. A problem has only those that it lists.
    pub is_level: bool,
    /// Whether a line of numbers comes before the rows.
    pub follows_numbers: bool,
    pub needs: Vec<Need>,
    pub palette: Arc<Palette>,
    /// The characters that clean rows may have.
    pub alphabet: Alphabet,
    /// Those of the alphabet that meet a need, each with its index.
    pub marks: Vec<(u8, u8)>,
    /// A level's own entries.
    entries: BTreeMap<char, Tile>,
    ascii: [Meaning; 128],
    beyond_ascii: BTreeMap<char, Meaning>,
}

/// That of a level without a header.
impl Default for Legend {
    fn default() -> Self {
        Self::of_level(BTreeMap::new(), &Rules::default())
    }
}

impl Legend {
    /// A legend that knows no character yet.
    pub fn new(palette: Arc<Palette>, needs: Vec<Need>) -> Self {
        Self {
            is_level: false,
            follows_numbers: false,
            needs,
            palette,
            alphabet: Alphabet::new(),
            marks: Vec::new(),
            entries: BTreeMap::new(),
            ascii: [Meaning { code: UNKNOWN, need: None }; 128],
            beyond_ascii: BTreeMap::new(),
        }
    }

    /// A character gets its code when it is first met, so unused entries take none.
    pub fn of_level(entries: BTreeMap<char, Tile>, rules: &Rules) -> Self {
        let need = |feature: Feature, counts, usual: char| {
            let own = entries.iter().find(|(_, tile)| tile.feature() == Some(&feature));
            let usual = (!entries.contains_key(&usual)).then_some(usual);
            Need { symbol: own.map(|(&symbol, _)| symbol).or(usual), feature, counts }
        };
        let mut needs = vec![need(Feature::Start, 1..=1, '@')];
        if !rules.needs_no_exit() {
            needs.push(need(Feature::Exit, 1..=usize::MAX, '>'));
        }
        Self { is_level: true, entries, ..Self::new(Arc::new(Palette::default()), needs) }
    }

    /// Takes each small letter for its capital. They stay out of the alphabet, where they would
    /// slow clean rows down.
    pub fn ignore_case(&mut self) {
        self.ascii.copy_within(usize::from(b'A')..=usize::from(b'Z'), usize::from(b'a'));
    }

    pub fn knows(&self, character: char) -> bool {
        self.learned(character).is_some() || self.level_tile(character).is_some()
    }

    /// Whether `character` is white space or invisible, and given no meaning.
    pub fn ignores(&self, character: char) -> bool {
        (character.is_whitespace() || is_invisible(character)) && !self.knows(character)
    }

    /// `None` for a character that is not in the legend.
    #[inline]
    pub fn meaning(&mut self, character: char) -> Option<Result<Meaning, LevelError>> {
        match self.learned(character) {
            Some(meaning) => Some(Ok(meaning)),
            None => self.level_tile(character).map(|tile| self.learn(character, &tile)),
        }
    }

    /// The code of an ASCII character that has been met before and is not counted.
    #[inline]
    pub fn plain_code(&self, byte: u8) -> Option<u8> {
        let Meaning { code, need } = *self.ascii.get(usize::from(byte))?;
        (code != UNKNOWN && need.is_none()).then_some(code)
    }

    #[inline]
    fn learned(&self, character: char) -> Option<Meaning> {
        let meaning = self.ascii.get(character as usize);
        let meaning = meaning.or_else(|| self.beyond_ascii.get(&character));
        meaning.copied().filter(|meaning| meaning.code != UNKNOWN)
    }

    fn level_tile(&self, character: char) -> Option<Tile> {
        self.is_level.then(|| self.entries.get(&character).cloned().or(default_tile(character)))?
    }

    fn learn(&mut self, character: char, tile: &Tile) -> Result<Meaning, LevelError> {
        let code = Arc::make_mut(&mut self.palette).code(tile, Some(character))?;
        let need = self.needs.iter().position(|need| Some(&need.feature) == tile.feature());
        let meaning = Meaning { code, need: need.map(|index| index as u8) };
        self.insert(character, meaning);
        Ok(meaning)
    }

    pub fn insert(&mut self, character: char, meaning: Meaning) {
        if character.is_ascii() {
            self.ascii[character as usize] = meaning;
            self.alphabet.insert(character as u8, meaning.code);
            self.marks.extend(meaning.need.map(|need| (character as u8, need)));
        } else {
            self.beyond_ascii.insert(character, meaning);
        }
    }

    /// What may have been meant by a character that it does not know.
    pub fn lookalike(&self, stranger: char) -> Option<Message> {
        /// The full-width forms of East Asian keyboards lie this far above ASCII.
        const FULL_WIDTH: u32 = 0xfee0;
        if stranger == '\0' {
            return Some(message!(
                "read-not-text",
                "the input is not plain text; save it as UTF-8"
            ));
        }
        let narrow = u32::from(stranger).checked_sub(FULL_WIDTH).and_then(char::from_u32);
        if let Some(narrow) = narrow.filter(|&c| c.is_ascii_graphic() && self.knows(c)) {
            return Some(message!(
                "read-full-width",
                "this is the full-width form of {cell}",
                cell = spell(narrow)
            ));
        }
        let mut lookalikes = LOOKALIKES.into_iter();
        let (typed, meant) =
            lookalikes.find(|&(typed, meant)| typed == stranger && self.knows(meant))?;
        Some(match typed {
            '…' => message!("read-ellipsis", "an editor may have put it in place of three dots"),
            '0'..='9' => message!(
                "read-digit",
                "this is the digit `{typed}`; did you mean the letter `{meant}`?",
                typed,
                meant
            ),
            _ => message!(
                "read-letter",
                "this is the letter `{typed}`; did you mean the digit `{meant}`?",
                typed,
                meant
            ),
        })
    }
}

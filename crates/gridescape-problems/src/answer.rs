//! What the judge expects for a case.

use std::fmt::Write;
use std::hint::select_unpredictable;

use gridescape::{Distances, Level, Route, Solver, TooLarge};

use crate::output::{Addend, Cap, Output};
use crate::problem::Problem;
use crate::question::{self, Answer};

/// So many of the words of a table are each spelled only once.
const SPELLINGS: u64 = 1 << 14;

impl Problem {
    /// What the judge expects for one map, without the last line break.
    ///
    /// # Errors
    /// [`TooLarge`] past the solver's state budget.
    pub fn answer(&self, solver: &mut Solver, level: &Level) -> Result<String, TooLarge> {
        self.answer_case(solver, level, level.header().origin.index + 1)
    }

    /// The same for the case with this `number` in its input, from 1.
    ///
    /// # Errors
    /// [`TooLarge`] past the solver's state budget.
    pub fn answer_case(
        &self,
        solver: &mut Solver,
        level: &Level,
        number: usize,
    ) -> Result<String, TooLarge> {
        Ok(match question::ask(&self.output, solver, level)? {
            Answer::Number(value) => self.spell(level, number, value),
            Answer::Route(time, route) => self.sentence(level, number, Some(time), &route),
            Answer::Table(distances) => self.spell_table(level, distances.as_slice()),
        })
    }

    /// The judge's text for a time or a slack of `value` on `level`, whether or not that is right.
    /// `None` is no escape, and `u64::MAX` a slack without end. A route is left out.
    pub fn spell(&self, level: &Level, number: usize, value: Option<u64>) -> String {
        self.sentence(level, number, value, &Route::new())
    }

    /// The judge's text for a table of `distances`, as [`Distances::as_slice`] has them.
    pub fn spell_table(&self, level: &Level, distances: &[u64]) -> String {
        let is_json = self.layout.is_json;
        let (between, row_end) = if is_json { (b',', "],[") } else { (b' ', "\n") };
        let word = |text: &str| Word::new(text, between);
        let tiles = level.palette().tiles().iter();
        let unreached = tiles
            .map(|tile| if tile.is_ground() { &*self.output.failure } else { &self.output.wall });
        // The words for cells that are not reached come first, by code, and then those by distance.
        let mut words: Vec<Word> = unreached.map(word).collect();
        let (first, spell) =
            (words.len() as u64, |distance| word(&self.spell(level, 1, Some(distance))));

        let mut text = Vec::from(if is_json { "[[" } else { "" });
        let mut line = vec![0; level.width() * Word::LONGEST];
        let rows = distances.chunks(level.width()).zip(level.grid().rows()).enumerate();
        let height = self.floor_height(level.height(), level.floors());
        for (_, (distances, codes)) in rows.filter(|(row, _)| row % (height + self.gap()) < height)
        {
            let mut length = 0;
            for (&distance, &code) in distances.iter().zip(codes) {
                let is_reached = distance != Distances::NEVER;
                let index =
                    select_unpredictable(is_reached, distance.saturating_add(first), code.into());
                if (words.len() as u64..SPELLINGS).contains(&index) {
                    words.extend((words.len() as u64..=index).map(|index| spell(index - first)));
                }
                let known = usize::try_from(index).ok().and_then(|index| words.get(index));
                let word = match known {
                    Some(word) => word,
                    None => &spell(distance),
                };
                line[length..][..Word::LONGEST].copy_from_slice(&word.bytes);
                length += usize::from(word.length);
            }
            text.extend_from_slice(&line[..length - 1]);
            text.extend_from_slice(row_end.as_bytes());
        }
        text.truncate(text.len().saturating_sub(if is_json { 2 } else { 1 }));
        text.extend(is_json.then_some(b']'));
        String::from_utf8(text).expect("it is made of whole strings")
    }

    /// The number that the judge prints for a time or a slack of `value` on `level`.
    pub fn total(&self, level: &Level, value: u64) -> i128 {
        i128::from(value)
            + match self.output.addend {
                Addend::Constant(constant) => i128::from(constant),
                Addend::StartCost => i128::from(level.tile(level.start()).cost()),
            }
    }

    fn sentence(&self, level: &Level, number: usize, value: Option<u64>, route: &Route) -> String {
        let Output { success, failure, caps, endless, .. } = &self.output;
        let total = value.map(|value| self.total(level, value));
        let total = total.filter(|&total| caps.iter().all(|cap| cap.admits(total, level)));
        let mut rest: &str = if total.is_some() { success } else { failure };
        let mut text = String::with_capacity(rest.len() + Word::LONGEST);
        while let Some((before, after)) = rest.split_once(['{']) {
            let name;
            (name, rest) = after.split_once(['}']).unwrap_or((after, ""));
            text.push_str(before);
            _ = match (name, total) {
                ("n", _) if value == Some(u64::MAX) => write!(text, "{endless}"),
                ("n", Some(total)) => write!(text, "{}", total as i64),
                ("case", _) => write!(text, "{number}"),
                _ => write!(text, "{route}"),
            };
        }
        text + rest
    }
}

impl Cap {
    fn admits(self, total: i128, level: &Level) -> bool {
        let given = self.number.and_then(|index| level.header().origin.numbers.get(index));
        total + i128::from(self.is_strict) <= i128::from(*given.unwrap_or(&self.bound))
    }
}

/// A table's entry and the separator after it, in an array that one instruction or two can copy.
#[derive(Clone, Copy)]
struct Word {
    bytes: [u8; Self::LONGEST],
    length: u8,
}

impl Word {
    const LONGEST: usize = Output::LONGEST_WORD + 1;

    fn new(text: &str, separator: u8) -> Self {
        let text = &text[..text.floor_char_boundary(Output::LONGEST_WORD)];
        let mut bytes = [separator; Self::LONGEST];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 + 1 }
    }
}

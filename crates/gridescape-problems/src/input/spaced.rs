//! Turning a clean row of spaced numbers into palette codes, with no branch for a cell.
//!
//! One vectorised pass leaves a key at the last byte of each word and 0 elsewhere. A word is
//! followed by a space, so each pair of bytes has at most one key, and a second pass packs those.

use gridescape::internal::palette::UNKNOWN;

/// Added to the key of a character that has a minus sign before it.
const NEGATIVE: u8 = 0x80;
/// The key of any word but one character, or a minus sign and one.
const OTHER: u8 = u8::MAX;

pub(super) struct SpacedRows {
    codes: [u8; 256],
    padded: Vec<u8>,
    keys: Vec<u8>,
    row: Vec<u8>,
}

impl SpacedRows {
    pub fn new() -> Self {
        Self { codes: [UNKNOWN; 256], padded: Vec::new(), keys: Vec::new(), row: Vec::new() }
    }

    /// Longer words are left to the slow path.
    pub fn insert(&mut self, word: &str, code: u8) {
        match *word.as_bytes() {
            [character @ b'!'..=b'~'] => self.codes[usize::from(character)] = code,
            [b'-', character @ b'!'..=b'~'] => self.codes[usize::from(character | NEGATIVE)] = code,
            _ => {}
        }
    }

    /// The codes of the words of `line`, unless one of them has none.
    pub fn translate(&mut self, line: &[u8]) -> Option<&[u8]> {
        let length = line.len().next_multiple_of(2);
        self.padded.clear();
        for piece in [b"  ", line, b"  "] {
            self.padded.extend_from_slice(piece);
        }
        let shifted = |by: usize| &self.padded[by..by + length];
        let windows = shifted(0).iter().zip(shifted(1)).zip(shifted(2)).zip(shifted(3));
        self.keys.clear();
        self.keys.extend(windows.map(|(((&far, &near), &byte), &next)| {
            let only = |is_so: bool, key: u8| u8::from(is_so).wrapping_neg() & key;
            let is_negative = (near == b'-') & (far == b' ');
            let is_short = ((near == b' ') | is_negative) & (byte as i8 > 0);
            let key = byte | only(is_negative, NEGATIVE) | only(!is_short, OTHER);
            only((byte != b' ') & (next == b' '), key)
        }));

        self.row.resize(length / 2, 0);
        let mut cells = 0;
        for [first, second] in self.keys.as_chunks().0 {
            let key = first | second;
            self.row[cells] = self.codes[usize::from(key)];
            cells += usize::from(key != 0);
        }
        let row = &self.row[..cells];
        memchr::memchr(UNKNOWN, row).is_none().then_some(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_line_is_read_as_splitting_it_would() {
        const WORDS: [&str; 5] = ["0", "1", "-1", "-", "--"];
        const BYTES: [u8; 7] = [b' ', b'0', b'1', b'-', b'x', 0, 0xb1];
        let mut rows = SpacedRows::new();
        WORDS.iter().zip(0..).for_each(|(word, code)| rows.insert(word, code));
        for length in 0..=6 {
            for number in 0..BYTES.len().pow(length) {
                let byte = |place| BYTES[number / BYTES.len().pow(place) % BYTES.len()];
                let line: Vec<u8> = (0..length).map(byte).collect();
                let words = line.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
                let code =
                    |word| WORDS.iter().position(|it| it.as_bytes() == word).map(|it| it as u8);
                let plain: Option<Vec<u8>> = words.map(code).collect();
                assert_eq!(rows.translate(&line), plain.as_deref(), "{line:?}");
            }
        }
    }
}

//! Turning a clean row of spaced numbers into palette codes, a vector at a time.
//!
//! Each word is known by its last byte and the two before it. Its code is made in the lane of that
//! byte, and the lanes in which words end are then packed together.

use fearless_simd::{dispatch, prelude::*, u8x32};

use super::palette::UNKNOWN;

const LANES: usize = 32;
/// Added to the key of a character that has a minus sign before it.
const NEGATIVE: u8 = 0x80;

pub struct SpacedRows {
    /// The key and the code of each word.
    words: Vec<(u8, u8)>,
    padded: Vec<u8>,
    row: Vec<u8>,
    simd: fearless_simd::Level,
}

impl Default for SpacedRows {
    fn default() -> Self {
        let simd = fearless_simd::Level::new();
        Self { words: Vec::new(), padded: Vec::new(), row: Vec::new(), simd }
    }
}

impl SpacedRows {
    /// Longer words are left to the slow path.
    pub fn insert(&mut self, word: &str, code: u8) {
        match *word.as_bytes() {
            [character @ b'!'..=b'~'] => self.words.push((character, code)),
            [b'-', character @ b'!'..=b'~'] => self.words.push((character | NEGATIVE, code)),
            _ => {}
        }
    }

    /// The codes of the words of `line`, unless one of them has none.
    pub fn translate(&mut self, line: &[u8]) -> Option<&[u8]> {
        self.padded.clear();
        for piece in [b"  ", line, &[b' '; LANES + 1]] {
            self.padded.extend_from_slice(piece);
        }
        self.row.resize(line.len() / 2 + 1 + LANES, 0);
        let cells = dispatch!(self.simd, simd => self.pack(simd));
        let row = &self.row[..cells];
        memchr::memchr(UNKNOWN, row).is_none().then_some(row)
    }

    /// Returns how many words there are.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S) -> usize {
        let (mut cells, unknown) = (0, u8x32::splat(simd, UNKNOWN));
        for text in self.padded.windows(LANES + 3).step_by(LANES) {
            let load = |by: usize| u8x32::from_slice(simd, &text[by..][..LANES]);
            let (far, near, byte, next) = (load(0), load(1), load(2), load(3));
            let is_negative = near.simd_eq(b'-') & far.simd_eq(b' ');
            let (keys, mut codes) = (is_negative.select(byte | NEGATIVE, byte), unknown);
            for &(key, code) in &self.words {
                codes = keys.simd_eq(key).select(u8x32::splat(simd, code), codes);
            }
            let is_short = (near.simd_eq(b' ') | is_negative) & byte.simd_lt(NEGATIVE);
            let is_end = next.simd_eq(b' ') & !byte.simd_eq(b' ');
            let packed = is_short.select(codes, unknown).compress(is_end);
            packed.store_slice(&mut self.row[cells..][..LANES]);
            cells += is_end.to_bitmask().count_ones() as usize;
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tests::instruction_sets;

    #[test]
    fn every_short_line_is_read_as_splitting_it_would_at_any_offset() {
        const WORDS: [&str; 5] = ["0", "1", "-1", "-", "--"];
        const BYTES: [u8; 7] = [b' ', b'0', b'1', b'-', b'x', 0, 0xb1];
        let mut rows = SpacedRows::default();
        WORDS.iter().zip(0..).for_each(|(word, code)| rows.insert(word, code));
        for length in 0..=6 {
            for number in 0..BYTES.len().pow(length) {
                let byte = |place| BYTES[number / BYTES.len().pow(place) % BYTES.len()];
                let before = b"1 -1 0  ".iter().copied().cycle().take(number % 70);
                let line: Vec<u8> = before.chain((0..length).map(byte)).collect();
                let words = line.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
                let code =
                    |word| WORDS.iter().position(|it| it.as_bytes() == word).map(|it| it as u8);
                let plain: Option<Vec<u8>> = words.map(code).collect();
                for simd in instruction_sets() {
                    rows.simd = simd;
                    assert_eq!(rows.translate(&line), plain.as_deref(), "{line:?}");
                }
            }
        }
    }
}

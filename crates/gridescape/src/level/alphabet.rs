//! Turning clean rows of ASCII into palette codes, a vector at a time.
//!
//! A byte shuffle is a lookup in a table of 16. So the characters are grouped by their high four
//! bits, each group is looked up by the low four, and the results are blended.

use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};

use super::grid::Grid;
use super::palette::{SPECIAL, UNKNOWN};
use crate::Level;

const LANES: usize = 64;

/// A run of clean rows.
pub(crate) struct Run {
    pub bytes: usize,
    /// Whether any cell has a feature or is fireproof.
    pub has_special: bool,
}

/// The palette code of each ASCII character that has one.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    codes: [u8; 256],
    /// The first character of each run of 16 that holds a known one.
    groups: Vec<u8>,
    simd: fearless_simd::Level,
}

impl Alphabet {
    pub fn new() -> Self {
        Self { codes: [UNKNOWN; 256], groups: Vec::new(), simd: fearless_simd::Level::new() }
    }

    pub fn insert(&mut self, character: u8, code: u8) {
        self.codes[usize::from(character)] = code;
        if !self.groups.contains(&(character & 0xf0)) {
            self.groups.push(character & 0xf0);
        }
    }

    /// Adds up to `most` rows from the front of `text` to `grid`. It stops before the first row
    /// that is not exactly the grid's width in known characters followed by LF or CRLF, or that
    /// would take the grid past the size limit.
    pub fn push_clean_rows(&self, grid: &mut Grid, text: &[u8], most: usize) -> Run {
        let room = Level::MAX_SIDE.min(Level::MAX_CELLS / grid.width().max(1));
        let most = most.min(room.saturating_sub(grid.height()));
        dispatch!(self.simd, simd => self.push_rows(simd, grid, text, most))
    }

    #[inline(always)]
    fn push_rows<S: Simd>(&self, simd: S, grid: &mut Grid, text: &[u8], most: usize) -> Run {
        let (mut rest, mut has_special) = (text, false);
        for _ in 0..most {
            let Some((row, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_at_checked(grid.width())
            else {
                break;
            };
            let highest = self.translate(simd, row, grid.add_row());
            if highest == UNKNOWN {
                grid.remove_row();
                break;
            }
            has_special |= highest >= SPECIAL;
            rest = after;
        }
        Run { bytes: text.len() - rest.len(), has_special }
    }

    /// Returns the highest code written.
    #[inline(always)]
    fn translate<S: Simd>(&self, simd: S, row: &[u8], codes: &mut [u8]) -> u8 {
        let Some(last) = row.len().checked_sub(LANES) else {
            return row.iter().zip(codes).fold(0, |highest, (&character, code)| {
                *code = self.codes[usize::from(character)];
                highest.max(*code)
            });
        };
        let mut highest = u8x64::splat(simd, 0);
        for block in 0..row.len().div_ceil(LANES) {
            // The last vector overlaps the one before it.
            let at = last.min(block * LANES);
            let characters = u8x64::from_slice(simd, &row[at..at + LANES]);
            let (high, low) = (characters & 0xf0, characters & 0x0f);
            let mut found = u8x64::splat(simd, UNKNOWN);
            for &group in &self.groups {
                let table = u8x16::from_slice(simd, &self.codes[usize::from(group & 0xf0)..][..16]);
                let looked_up = u8x64::block_splat(table).swizzle_dyn_within_blocks(low);
                found = high.simd_eq(group).select(looked_up, found);
            }
            found.store_slice(&mut codes[at..at + LANES]);
            highest = highest.max(found);
        }
        highest.reduce_max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tests::instruction_sets;

    const KNOWN: &[u8] = b"#.09@Oa~";

    /// The codes of the rows that `text` begins with, and the bytes that they took.
    fn push(simd: fearless_simd::Level, text: &[u8], width: usize) -> (Vec<u8>, usize) {
        let mut alphabet = Alphabet { simd, ..Alphabet::new() };
        KNOWN.iter().zip(0..).for_each(|(&character, code)| alphabet.insert(character, code));
        let mut grid = Grid::default();
        grid.restart(width);
        let taken = alphabet.push_clean_rows(&mut grid, text, usize::MAX).bytes;
        let rows = grid.codes()[grid.origin()..].chunks(grid.stride());
        (rows.flat_map(|row| &row[..width]).copied().collect(), taken)
    }

    #[test]
    fn rows_are_taken_up_to_the_first_with_an_unknown_byte_at_any_offset() {
        for (simd, width) in instruction_sets()
            .into_iter()
            .flat_map(|simd| [1, 8, 63, 64, 65, 128, 129, 300].map(|width| (simd, width)))
        {
            let codes: Vec<u8> =
                (0..width).map(|i| ((i * i + i / 7) % KNOWN.len()) as u8).collect();
            let row: Vec<u8> = codes.iter().map(|&code| KNOWN[usize::from(code)]).collect();
            let clean = [&row[..], b"\r\n", &row, b"\n"].concat();
            assert_eq!(push(simd, &clean, width), (codes.repeat(2), clean.len()));
            assert_eq!(push(simd, &clean[..clean.len() - 1], width), (codes.clone(), width + 2));
            let strangers = (0..=u8::MAX).filter(|byte| !KNOWN.contains(byte));
            for (offset, stranger) in (0..width).cycle().zip(strangers.cycle()).take(300) {
                let mut text = clean.clone();
                text[width + 2 + offset] = stranger;
                assert_eq!(
                    push(simd, &text, width),
                    (codes.clone(), width + 2),
                    "{stranger} at {offset}"
                );
            }
        }
    }
}

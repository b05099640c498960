//! Turning clean rows of ASCII into palette codes, a vector at a time.
//!
//! A byte shuffle is a lookup in a table of 16. So a character's low four bits look up the known
//! character that ends so, and its code. Known characters that end alike go in further tables.

use fearless_simd::{dispatch, prelude::*, u8x16, u8x32};

use super::grid::Grid;
use super::palette::{OUTSIDE, SPECIAL, UNKNOWN};
use crate::Level;

const LANES: usize = 32;

/// A run of clean rows.
pub struct CleanRows {
    pub bytes: usize,
    /// Whether any cell has a feature or is fireproof.
    pub has_special: bool,
}

/// Characters and their codes, by the characters' low four bits.
#[derive(Clone, Copy, Debug)]
struct Table {
    characters: [u8; 16],
    codes: [u8; 16],
}

impl Table {
    /// Each place holds a character that does not belong there, and so is never matched.
    const EMPTY: Self =
        Self { characters: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], codes: [UNKNOWN; 16] };

    /// `found`, but with the codes of the characters that are in this table.
    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, text: u8x32<S>, found: u8x32<S>) -> u8x32<S> {
        let characters = u8x32::block_splat(u8x16::load_array(simd, self.characters));
        let codes = u8x32::block_splat(u8x16::load_array(simd, self.codes));
        let is_known = characters.swizzle_dyn_within_blocks(text & 0x0f).simd_eq(text);
        is_known.select(codes.swizzle_dyn_within_blocks(text & 0x0f), found)
    }
}

/// The palette code of each ASCII character that has one.
#[derive(Clone, Debug)]
pub struct Alphabet {
    tables: Vec<Table>,
    simd: fearless_simd::Level,
}

impl Alphabet {
    pub fn new() -> Self {
        Self { tables: vec![Table::EMPTY], simd: fearless_simd::Level::new() }
    }

    pub fn insert(&mut self, character: u8, code: u8) {
        let place = usize::from(character & 0x0f);
        let has_room = |table: &Table| {
            [character, Table::EMPTY.characters[place]].contains(&table.characters[place])
        };
        let index = self.tables.iter().position(has_room).unwrap_or(self.tables.len());
        self.tables.resize(self.tables.len().max(index + 1), Table::EMPTY);
        (self.tables[index].characters[place], self.tables[index].codes[place]) = (character, code);
    }

    /// Adds up to `most` rows from the front of `text` to `grid`. It stops before the first row
    /// that is not exactly the grid's width in known characters followed by LF or CRLF, or that
    /// would take the grid past the size limit.
    pub fn push_clean_rows(&self, grid: &mut Grid, text: &[u8], most: usize) -> CleanRows {
        let room = Level::MAX_SIDE.min(Level::MAX_CELLS / grid.width().max(1));
        let most = most.min(room.saturating_sub(grid.height())).min(text.len() / grid.stride());
        // Most legends need one table, which can then stay in registers.
        match self.tables[..] {
            [only] => dispatch!(self.simd, simd => push_rows(simd, &[only], grid, text, most)),
            _ => dispatch!(self.simd, simd => push_rows(simd, &self.tables, grid, text, most)),
        }
    }
}

#[inline(always)]
fn push_rows<S: Simd>(
    simd: S,
    tables: &[Table],
    grid: &mut Grid,
    text: &[u8],
    most: usize,
) -> CleanRows {
    let (width, mut rest, mut highest) = (grid.width(), text, u8x32::splat(simd, 0));
    let whole = width - width % LANES;
    let is_in_row = u8x32::from_fn(simd, |lane| lane as u8).simd_lt((width % LANES) as u8);
    let (mut spare, mut rows) = (grid.spare_rows(most), 0);
    while rows < most {
        let Some([b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = rest.get(width..) else {
            break;
        };
        let (codes, end) = spare.split_at_mut(whole);
        let mut highest_now = highest;
        for (text, codes) in rest[..whole].as_chunks().0.iter().zip(codes.as_chunks_mut().0) {
            let found = translate(simd, tables, text);
            found.store_array(codes);
            highest_now = highest_now.max(found);
        }
        // The last vector runs on into the next line, or else into padding.
        let found = match rest[whole..].first_chunk() {
            Some(text) => translate(simd, tables, text),
            None => translate(simd, tables, &padded(&rest[whole..])),
        };
        let found = is_in_row.select(found, u8x32::splat(simd, OUTSIDE));
        found.store_slice(&mut end[..LANES]);
        highest_now = highest_now.max(found);
        if highest_now.simd_eq(UNKNOWN).any_true() {
            break;
        }
        (rest, highest) = (after, highest_now);
        (spare, rows) = (&mut end[width % LANES + 1..], rows + 1);
    }
    grid.keep_rows(rows);
    CleanRows { bytes: text.len() - rest.len(), has_special: highest.simd_ge(SPECIAL).any_true() }
}

#[inline(always)]
fn translate<S: Simd>(simd: S, tables: &[Table], text: &[u8; LANES]) -> u8x32<S> {
    let (text, mut found) = (u8x32::load_array_ref(simd, text), u8x32::splat(simd, UNKNOWN));
    for table in tables {
        found = table.look_up(simd, text, found);
    }
    found
}

/// The last few bytes of something, as a whole vector.
#[cold]
pub(crate) fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| text.get(index).copied().unwrap_or(0))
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
        (grid.rows().flatten().copied().collect(), taken)
    }

    #[test]
    fn rows_are_taken_up_to_the_first_with_an_unknown_byte_at_any_offset() {
        for (simd, width) in instruction_sets()
            .into_iter()
            .flat_map(|simd| [1, 8, 31, 32, 63, 64, 65, 128, 129, 300].map(|width| (simd, width)))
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

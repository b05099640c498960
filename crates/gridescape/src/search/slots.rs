//! A dense number for each cell that a search reaches with each set of items and count of charges.
//!
//! Each such *layer* has a page table, as a processor has for memory. So a layer that is reached in
//! one corner of a large map costs little, and a lookup is three loads.

use super::items::Items;
use super::spot::Spot;
use super::task::TooLarge;
use crate::Level;

/// The slots in a page, and the pages in a table.
pub const PAGE: usize = 64;
/// Where nothing has been assigned.
const NONE: u32 = u32::MAX;
/// The memory that a search may take for each state of its budget, for each cell, and on top.
const BYTES_PER_STATE: usize = 10;
const BYTES_PER_CELL: usize = 128;
const SPARE_BYTES: usize = 32 << 20;
/// A state with moving parts takes so much longer that it counts as this many.
pub const MOVING_WEIGHT: usize = 16;

/// The most states of `level` that `budget` allows, besides any that are free.
pub fn allowance(level: &Level, budget: usize) -> usize {
    if level.has_moving_parts() { budget / MOVING_WEIGHT } else { budget }
}

#[derive(Debug, Default)]
pub struct Slots {
    /// The directories, which point to tables, and the tables, which hold page numbers.
    words: Vec<u32>,
    /// For each count of charges and each item set, where its directory is.
    directories: Vec<Vec<u32>>,
    listed: usize,
    /// All ones if charges make layers, or else 0.
    charge_mask: u16,
    directory_len: usize,
    table_len: usize,
    len: usize,
    budget: usize,
    /// Those that were really reached, and the most that may be.
    pub(super) states: usize,
    most_states: usize,
    /// Sets of items can be so many that each is held in only a few cells.
    most_bytes: usize,
}

impl Slots {
    /// Forgets everything. One pass over the map is free; `budget` is for the rest.
    pub fn reset(&mut self, level: &Level, budget: usize, charges_make_layers: bool) {
        let cells = level.grid.codes().len();
        self.words.clear();
        self.directories.iter_mut().for_each(Vec::clear);
        (self.listed, self.charge_mask) = (0, if charges_make_layers { u16::MAX } else { 0 });
        self.directory_len = cells.div_ceil(PAGE * PAGE);
        self.table_len = cells.div_ceil(PAGE).min(PAGE);
        (self.len, self.states, self.budget) = (0, 0, budget);
        self.most_states =
            allowance(level, budget).saturating_add((level.width() + 2) * (level.height() + 2));
        let free = cells.saturating_mul(BYTES_PER_CELL).saturating_add(SPARE_BYTES);
        self.most_bytes = budget.saturating_mul(BYTES_PER_STATE).saturating_add(free);
    }

    /// One more than the highest slot so far.
    #[expect(clippy::len_without_is_empty, reason = "it is a bound, not a count")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Counts one state that was really reached.
    #[inline(always)]
    pub fn count_state(&mut self) -> Result<(), TooLarge> {
        self.states += 1;
        (self.states <= self.most_states).then_some(()).ok_or(self.too_large())
    }

    pub fn too_large(&self) -> TooLarge {
        TooLarge { budget: self.budget }
    }

    /// The slot of `spot`, whatever its pose, if its page has been reached.
    #[inline(always)]
    pub fn get(&self, spot: Spot) -> Option<usize> {
        let directories = self.directories.get(usize::from(spot.charges & self.charge_mask))?;
        let directory = *directories.get(spot.items.0 as usize)?;
        // `NONE` is past the end of `words`.
        let (page, within) = (spot.cell as usize / PAGE, spot.cell as usize % PAGE);
        let table = *self.words.get((directory as usize).saturating_add(page / PAGE))?;
        let first = *self.words.get((table as usize).saturating_add(page % PAGE))?;
        (first != NONE).then(|| first as usize + within)
    }

    /// The slot of `spot`, from a new page if need be. The caller has taken `bytes` of its own.
    #[inline(always)]
    pub fn assign(&mut self, spot: Spot, items: &Items, bytes: usize) -> Result<usize, TooLarge> {
        self.get(spot).map_or_else(|| self.add_page(spot, items, bytes), Ok)
    }

    #[cold]
    fn add_page(&mut self, spot: Spot, items: &Items, bytes: usize) -> Result<usize, TooLarge> {
        if bytes + size_of::<u32>() * (self.words.len() + self.listed) + items.bytes()
            > self.most_bytes
            || self.len.max(self.words.len()) > NONE as usize / 2
        {
            return Err(self.too_large());
        }
        let words = &mut self.words;
        let (count, set) = (usize::from(spot.charges & self.charge_mask), spot.items.0 as usize);
        self.directories.resize_with(self.directories.len().max(count + 1), Vec::new);
        let directories = &mut self.directories[count];
        let unlisted = (set + 1).saturating_sub(directories.len());
        extend(directories, unlisted);
        self.listed += unlisted;
        if directories[set] == NONE {
            directories[set] = extend(words, self.directory_len);
        }
        let page = spot.cell as usize / PAGE;
        let entry = directories[set] as usize + page / PAGE;
        if words[entry] == NONE {
            words[entry] = extend(words, self.table_len);
        }
        let table = words[entry] as usize;
        words[table + page % PAGE] = self.len as u32;
        self.len += PAGE;
        Ok(self.len - PAGE + spot.cell as usize % PAGE)
    }
}

/// Adds `count` unassigned words, and returns where they begin.
fn extend(words: &mut Vec<u32>, count: usize) -> u32 {
    words.resize(words.len() + count, NONE);
    (words.len() - count) as u32
}

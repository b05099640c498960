//! A dense number for each cell that a search reaches with each set of items and count of charges.
//!
//! Each such *layer* has a page table, as a processor has for memory. So a layer that is reached in
//! one corner of a large map costs little, and a lookup is three loads.

use hashbrown::HashMap;

use super::items::Items;
use super::space::Spot;
use super::task::TooLarge;
use crate::Level;

/// The slots in a page, and the pages in a table.
const PAGE: usize = 64;
/// Where nothing has been assigned.
const NONE: u32 = u32::MAX;
/// The memory that a search may take for each state of its budget, for each cell, and on top.
const BYTES_PER_STATE: usize = 10;
const BYTES_PER_CELL: usize = 128;
const SPARE_BYTES: usize = 32 << 20;

#[derive(Debug, Default)]
pub struct Slots {
    /// The directories, which point to tables, and the tables, which hold page numbers.
    words: Vec<u32>,
    /// For each item set, where its directory is, if charges make no layers.
    directories: Vec<u32>,
    /// The same for each item set and count of charges, if they do.
    charged: Option<HashMap<(u32, u16), u32>>,
    directory_len: usize,
    table_len: usize,
    len: usize,
    budget: usize,
    states_left: usize,
    /// Sets of items can be so many that each is held in only a few cells.
    most_bytes: usize,
}

impl Slots {
    /// Forgets everything. One pass over the map is free; `budget` is for the rest.
    pub fn reset(&mut self, level: &Level, budget: usize, charges_make_layers: bool) {
        let cells = level.grid.codes().len();
        self.words.clear();
        self.directories.clear();
        let mut charged = self.charged.take().unwrap_or_default();
        charged.clear();
        self.charged = charges_make_layers.then_some(charged);
        self.directory_len = cells.div_ceil(PAGE * PAGE);
        self.table_len = cells.div_ceil(PAGE).min(PAGE);
        (self.len, self.budget) = (0, budget);
        self.states_left = budget.saturating_add((level.width() + 2) * (level.height() + 2));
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
        self.states_left = self.states_left.checked_sub(1).ok_or(self.too_large())?;
        Ok(())
    }

    pub fn too_large(&self) -> TooLarge {
        TooLarge { budget: self.budget }
    }

    /// The slot of `spot`, whatever its pose, if its page has been reached.
    #[inline(always)]
    pub fn get(&self, spot: Spot) -> Option<usize> {
        let directory = match &self.charged {
            None => *self.directories.get(spot.items.0 as usize)?,
            Some(charged) => *charged.get(&(spot.items.0, spot.charges))?,
        };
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
        if bytes + size_of_val(&self.words[..]) + items.bytes() > self.most_bytes
            || self.len.max(self.words.len()) > NONE as usize / 2
        {
            return Err(self.too_large());
        }
        let words = &mut self.words;
        let directory = match &mut self.charged {
            Some(charged) => charged.entry((spot.items.0, spot.charges)).or_insert(NONE),
            None => {
                self.directories.resize(items.sets(), NONE);
                &mut self.directories[spot.items.0 as usize]
            }
        };
        if *directory == NONE {
            *directory = extend(words, self.directory_len);
        }
        let page = spot.cell as usize / PAGE;
        let entry = *directory as usize + page / PAGE;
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

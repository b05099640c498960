//! A dense number for each (items, cell) that a search reaches, within a budget.
//!
//! Numbers are handed out a page of neighbouring cells at a time, so an item set that is held in
//! one corner of a large map costs little, and a lookup is two loads and no hashing.

use super::TooLarge;
use super::items::Items;
use super::rules::State;
use crate::Level;

const PAGE: usize = 256;
const UNASSIGNED: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(crate) struct Slots {
    /// For each item set, the page number of each run of `PAGE` cells.
    directory: Vec<u32>,
    pages_per_set: usize,
    len: usize,
    budget: usize,
    limit: usize,
}

impl Slots {
    /// Forgets everything. One item set over the whole map is free; `budget` is for the rest.
    pub fn reset(&mut self, level: &Level, budget: usize) {
        self.directory.clear();
        self.pages_per_set = level.grid.codes().len().div_ceil(PAGE);
        self.len = 0;
        self.budget = budget;
        self.limit = budget.saturating_add(self.pages_per_set * (PAGE + size_of::<u32>()));
    }

    /// One more than the highest slot so far.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The slot of the items and cell of `state`, if its page has been reached.
    #[inline(always)]
    pub fn get(&self, state: State) -> Option<usize> {
        let page = *self.directory.get(self.entry(state)).filter(|&&page| page != UNASSIGNED)?;
        Some(page as usize * PAGE + state.cell as usize % PAGE)
    }

    /// The slot of the items and cell of `state`, from a new page if need be.
    #[inline(always)]
    pub fn assign(&mut self, state: State, items: &Items) -> Result<usize, TooLarge> {
        self.get(state).map_or_else(|| self.add_page(state, items), Ok)
    }

    /// The cell and slot of everything assigned, reached or not.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let pages = self.directory.iter().enumerate().filter(|&(_, &page)| page != UNASSIGNED);
        pages.flat_map(move |(entry, &page)| {
            (0..PAGE)
                .map(move |i| (entry % self.pages_per_set * PAGE + i, page as usize * PAGE + i))
        })
    }

    #[inline(always)]
    fn entry(&self, state: State) -> usize {
        state.items.0 as usize * self.pages_per_set + state.cell as usize / PAGE
    }

    #[cold]
    fn add_page(&mut self, state: State, items: &Items) -> Result<usize, TooLarge> {
        let entry = self.entry(state);
        let entries = self.directory.len().max(entry + 1);
        // Bookkeeping counts against the budget as one state a byte.
        if self.len + PAGE + entries * size_of::<u32>() + items.bytes() > self.limit {
            return Err(TooLarge { budget: self.budget });
        }
        self.directory.resize(entries, UNASSIGNED);
        self.directory[entry] = (self.len / PAGE) as u32;
        self.len += PAGE;
        Ok(self.len - PAGE + state.cell as usize % PAGE)
    }
}

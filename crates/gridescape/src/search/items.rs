//! Numbers for the items that matter, and for each set of them that a search meets.
//!
//! Sets are interned, so a state stays small however many levers a level has. A key counts as an
//! item only if its colour has a door.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::{Color, Feature, Item, Level};

/// A set of items. Sets are numbered from 0 in the order in which they are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemSet(pub u32);

impl ItemSet {
    pub const EMPTY: Self = Self(0);
}

#[derive(Debug, Default)]
pub(crate) struct Items {
    /// The palette code of one key of each colour. These are the first items.
    keys: Vec<u8>,
    /// The cells of the levers, ascending. These are the other items.
    levers: Vec<u32>,
    /// One bit for each item, `words` words for each set.
    bits: Vec<u64>,
    words: usize,
    levers_left: Vec<u32>,
    sets: HashTable<ItemSet>,
    hasher: DefaultHashBuilder,
}

impl Items {
    /// Numbers the items of `level`, and forgets every set but the empty one.
    pub fn number(&mut self, level: &Level) {
        self.keys.clear();
        self.levers.clear();
        let mut is_used = [false; 256];
        for (cell, code) in level.grid.specials() {
            is_used[usize::from(code)] = true;
            if level.tile_of(code).feature() == Some(&Feature::Lever) {
                self.levers.push(cell as u32);
            }
        }
        let tiles = level.palette.tiles().iter().enumerate();
        let used = tiles
            .filter_map(|(code, tile)| Some((code, tile.feature().filter(|_| is_used[code])?)));
        for (code, feature) in used.clone() {
            if let Feature::Key(color) = feature
                && self.key(level, color).is_none()
                && used
                    .clone()
                    .any(|(_, other)| matches!(other, Feature::Door(door) if door == color))
            {
                self.keys.push(code as u8);
            }
        }
        self.words = (self.keys.len() + self.levers.len()).div_ceil(64);
        self.bits.clear();
        self.bits.resize(self.words, 0);
        self.levers_left.clear();
        self.levers_left.push(self.levers.len() as u32);
        self.sets.clear();
    }

    /// The item that opens doors of `color`, if the level has both the key and a door.
    pub fn key(&self, level: &Level, color: &Color) -> Option<u32> {
        let is_match = |&code: &u8| matches!(level.tile_of(code).feature(), Some(Feature::Key(key)) if key == color);
        self.keys.iter().position(is_match).map(|item| item as u32)
    }

    /// The cells of the levers, ascending.
    pub fn levers(&self) -> &[u32] {
        &self.levers
    }

    /// The cells of the levers that are not in `set`.
    pub fn unpulled(&self, set: ItemSet) -> impl Iterator<Item = u32> + '_ {
        let numbered = self.levers.iter().zip(self.keys.len() as u32..);
        numbered.filter(move |&(_, item)| !self.holds(set, item)).map(|(&cell, _)| cell)
    }

    /// The bytes that the sets met so far take.
    pub fn bytes(&self) -> usize {
        self.bits.len() * size_of::<u64>()
    }

    pub fn set_of(&mut self, level: &Level, held: &BTreeSet<Item>) -> ItemSet {
        held.iter().fold(ItemSet::EMPTY, |set, item| match item {
            Item::Lever(position) => self.with_lever(set, level.grid.index(*position)),
            Item::Key(color) => self.key(level, color).map_or(set, |item| self.with(set, item)),
        })
    }

    #[inline]
    pub fn holds(&self, set: ItemSet, item: u32) -> bool {
        self.bits[set.0 as usize * self.words + item as usize / 64] >> (item % 64) & 1 != 0
    }

    #[inline]
    pub fn all_pulled(&self, set: ItemSet) -> bool {
        self.levers_left[set.0 as usize] == 0
    }

    pub fn with_lever(&mut self, set: ItemSet, cell: usize) -> ItemSet {
        let lever = self.levers.partition_point(|&other| (other as usize) < cell);
        self.with(set, (self.keys.len() + lever) as u32)
    }

    pub fn with(&mut self, set: ItemSet, item: u32) -> ItemSet {
        if self.holds(set, item) {
            return set;
        }
        let (words, fresh) = (self.words, ItemSet(self.levers_left.len() as u32));
        let span = |set: ItemSet| set.0 as usize * words..(set.0 as usize + 1) * words;
        self.bits.extend_from_within(span(set));
        self.bits[span(fresh).start + item as usize / 64] |= 1 << (item % 64);

        let hash = |&set: &ItemSet| self.hasher.hash_one(&self.bits[span(set)]);
        let is_same = |&known: &ItemSet| self.bits[span(known)] == self.bits[span(fresh)];
        let found = *self.sets.entry(hash(&fresh), is_same, hash).or_insert(fresh).get();
        if found == fresh {
            let is_lever = item as usize >= self.keys.len();
            self.levers_left.push(self.levers_left[set.0 as usize] - u32::from(is_lever));
        } else {
            self.bits.truncate(span(fresh).start);
        }
        found
    }
}

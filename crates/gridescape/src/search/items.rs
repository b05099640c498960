//! Numbers for the items that matter, and for each set of them that a search meets.
//!
//! A set is a binary tree over words of 64 items, and equal subtrees are one node. So a set is one
//! number, and adding to it takes time and memory that grow only with the logarithm of the items.
//! A key counts as an item only if its colour has a door, or the level is won by its items.

use std::collections::BTreeSet;

use hashbrown::HashMap;

use super::bits::set_bits;
use crate::{Color, Feature, Item, Level, Position, Win};

/// A set of items. Sets are numbered from 0 as they are met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemSet(pub u32);

impl ItemSet {
    pub const EMPTY: Self = Self(0);
}

/// The lowest and the highest of some rows, or of some columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span(pub u32, pub u32);

impl Span {
    pub const EMPTY: Self = Self(u32::MAX, 0);

    pub fn of(position: Position) -> [Self; 2] {
        [position.row, position.column].map(|line| Self(line as u32, line as u32))
    }

    /// The steps from `line` into the span.
    #[inline(always)]
    pub fn gap(self, line: u32) -> u32 {
        self.0.saturating_sub(line) + line.saturating_sub(self.1)
    }

    pub fn union(one: [Self; 2], two: [Self; 2]) -> [Self; 2] {
        [0, 1].map(|axis| Self(one[axis].0.min(two[axis].0), one[axis].1.max(two[axis].1)))
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    /// In a leaf, a bit for each item held. Otherwise the numbers of the two children.
    contents: u64,
    /// Whether the win needs an item that is not held.
    lacks: bool,
    /// The rows and the columns of the levers that are not held.
    unpulled: [Span; 2],
}

#[derive(Debug, Default)]
pub struct Items {
    /// The palette code of one key of each colour. These are the first items.
    keys: Vec<u8>,
    wants_keys: bool,
    /// The cells of the levers, ascending. These are the other items.
    levers: Vec<u32>,
    lever_lines: Vec<[Span; 2]>,
    /// The levels of the tree above its leaves.
    depth: u32,
    nodes: Vec<Node>,
    /// By its place in the tree, numbered as in a heap, and its contents.
    known: HashMap<(u32, u64), u32>,
    /// What the callers of `renumbered` keep.
    other_bytes: usize,
}

impl Items {
    /// Numbers the items of `level`, and forgets every set but the empty one.
    pub fn number(&mut self, level: &Level) {
        self.keys.clear();
        self.levers.clear();
        self.lever_lines.clear();
        self.wants_keys = level.rules().win == Win::Items;
        let mut is_used = [false; 256];
        for (cell, code) in level.grid.specials() {
            is_used[usize::from(code)] = true;
            if level.tile_of(code).feature() == Some(&Feature::Lever) {
                self.levers.push(cell as u32);
                self.lever_lines.push(Span::of(level.grid.position(cell)));
            }
        }
        let tiles = level.palette.tiles().iter().enumerate();
        let used = tiles
            .filter_map(|(code, tile)| Some((code, tile.feature().filter(|_| is_used[code])?)));
        let has_door =
            |color| used.clone().any(|(_, it)| matches!(it, Feature::Door(c) if c == color));
        for (code, feature) in used.clone() {
            if let Feature::Key(color) = feature
                && self.key(level, color).is_none()
                && (self.wants_keys || has_door(color))
            {
                self.keys.push(code as u8);
            }
        }
        let words = (self.keys.len() + self.levers.len()).div_ceil(64);
        self.depth = words.next_power_of_two().ilog2();
        self.known.clear();
        self.other_bytes = 0;
        self.nodes.clear();
        // The root is made last, but must be the first node.
        self.nodes.push(Node { contents: 0, lacks: false, unpulled: [Span::EMPTY; 2] });
        let root = self.empty(1);
        self.nodes.swap_remove(0);
        debug_assert_eq!(root as usize, self.nodes.len());
    }

    /// The item that the key of `color` is, if it counts as one.
    pub fn key(&self, level: &Level, color: &Color) -> Option<u8> {
        let is_match =
            |&code: &u8| level.tile_of(code).feature().and_then(Feature::color) == Some(color);
        self.keys.iter().position(is_match).map(|item| item as u8)
    }

    /// About the bytes that the sets met so far take.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * 2 * size_of::<Node>() + self.other_bytes
    }

    /// A new number for `set`, which the caller ties to `bytes` of its own.
    pub(super) fn renumbered(&mut self, set: ItemSet, has_all: bool, bytes: usize) -> ItemSet {
        self.other_bytes += bytes;
        self.nodes.push(Node { lacks: !has_all, ..self.nodes[set.0 as usize] });
        ItemSet(self.nodes.len() as u32 - 1)
    }

    pub fn set_of(&mut self, level: &Level, held: &BTreeSet<Item>) -> ItemSet {
        held.iter().fold(ItemSet::EMPTY, |set, item| match item {
            Item::Lever(position) => self.with_lever(set, level.grid.index(*position) as u32),
            Item::Key(color) => self.key(level, color).map_or(set, |it| self.with(set, it.into())),
        })
    }

    #[inline]
    pub fn holds(&self, set: ItemSet, item: u32) -> bool {
        let mut contents = self.nodes[set.0 as usize].contents;
        for height in (0..self.depth).rev() {
            contents = self.nodes[(contents >> side(item, height)) as u32 as usize].contents;
        }
        contents >> (item % 64) & 1 != 0
    }

    /// Whether `set` has every item that the win needs.
    #[inline]
    pub fn has_all(&self, set: ItemSet) -> bool {
        !self.nodes[set.0 as usize].lacks
    }

    /// The rows and the columns of the levers that are not in `set`.
    pub(super) fn unpulled(&self, set: ItemSet) -> [Span; 2] {
        self.nodes[set.0 as usize].unpulled
    }

    pub fn with_lever(&mut self, set: ItemSet, cell: u32) -> ItemSet {
        let lever = self.levers.partition_point(|&other| other < cell);
        self.with(set, (self.keys.len() + lever) as u32)
    }

    pub fn with(&mut self, set: ItemSet, item: u32) -> ItemSet {
        if self.holds(set, item) { set } else { ItemSet(self.add(set.0, 1, item)) }
    }

    /// The node at `place` with `item` added.
    fn add(&mut self, node: u32, place: u32, item: u32) -> u32 {
        let contents = self.nodes[node as usize].contents;
        let Some(height) = (self.depth - place.ilog2()).checked_sub(1) else {
            return self.intern(place, contents | 1 << (item % 64));
        };
        let side = side(item, height);
        let child = self.add((contents >> side) as u32, 2 * place + side / 32, item);
        self.intern(place, contents & !(u64::from(u32::MAX) << side) | u64::from(child) << side)
    }

    fn empty(&mut self, place: u32) -> u32 {
        if place.ilog2() == self.depth {
            return self.intern(place, 0);
        }
        let [low, high] = [0, 1].map(|side| u64::from(self.empty(2 * place + side)));
        self.intern(place, low | high << 32)
    }

    fn intern(&mut self, place: u32, contents: u64) -> u32 {
        let fresh = self.nodes.len() as u32;
        let number = *self.known.entry((place, contents)).or_insert(fresh);
        if number == fresh {
            self.nodes.push(self.summarize(place, contents));
        }
        number
    }

    fn summarize(&self, place: u32, contents: u64) -> Node {
        if place.ilog2() < self.depth {
            let [low, high] = [0, 32].map(|side| &self.nodes[(contents >> side) as u32 as usize]);
            let unpulled = Span::union(low.unpulled, high.unpulled);
            return Node { contents, lacks: low.lacks || high.lacks, unpulled };
        }
        let first = (place as usize - (1 << self.depth)) * 64;
        let absent = set_bits(!contents).map(|bit| first + bit);
        let mut node = Node { contents, lacks: false, unpulled: [Span::EMPTY; 2] };
        for item in absent.take_while(|&item| item < self.keys.len() + self.levers.len()) {
            let lines = item.checked_sub(self.keys.len()).map(|lever| self.lever_lines[lever]);
            node.lacks |= self.wants_keys || lines.is_some();
            node.unpulled = Span::union(node.unpulled, lines.unwrap_or([Span::EMPTY; 2]));
        }
        node
    }
}

/// Where a node's contents hold the child that leads to `item`, `height` levels above the leaves.
#[inline]
fn side(item: u32, height: u32) -> u32 {
    (item >> (6 + height) & 1) * 32
}

//! Working out what a table or a queue means, from what it holds on many maps.
//!
//! A small map that the program gets wrong fits many meanings. Over a few dozen, one stands out.

use std::collections::BTreeMap;
use std::rc::Rc;

use gridescape_source::Act;

use super::layout::Layout;
use super::record::{Note, Record, Round, Track};
use super::truth::{Origin, Truth};

/// Only so many values of a note, notes of a search and searches of a run are fitted.
const MOST_SLOTS: usize = 6;
const MOST_NOTES: usize = 400;
const MOST_ROUNDS: usize = 4;
/// The share of cells that must agree, with numbers and without.
const LEAST_SHARE: f64 = 0.5;
const LEAST_SHARE_OF_MARKS: f64 = 0.75;
const FEWEST_CELLS: usize = 12;

/// What a program's count has at its origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum First {
    Zero,
    One,
    OwnCost,
}

/// One meaning of a track.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub track: Track<'a>,
    pub layout: Layout,
    pub origin: Origin,
    /// Which value of a note is the distance. With none, it only marks its cell.
    pub count: Option<(usize, First)>,
    /// That of its search's queue, by which the seeds are read.
    pub queue: Option<Layout>,
    /// Where its first note was made.
    pub line: usize,
}

/// A note, on the map.
#[derive(Clone)]
pub struct Entry<'a> {
    pub cell: usize,
    pub value: Option<i64>,
    pub note: &'a Note,
    /// It stands until another comes with the same search and indices.
    pub round: usize,
}

/// What a track held in one search, or in all those from the sources, beside the truth.
pub struct Table<'a> {
    pub entries: Vec<Entry<'a>>,
    pub seeds: Vec<usize>,
    pub truth: Rc<Truth>,
    /// What the program's count adds to the true one.
    pub offset: i64,
    act: Act,
}

impl<'a> Reading<'a> {
    /// The meaning that fits `track` best, if one fits well and no other layout does as well.
    pub fn fit(
        track: Track<'a>,
        queue: Option<Layout>,
        records: &[&Record<'a>],
        numbers: &[i64],
    ) -> Option<Self> {
        let notes = || records.iter().flat_map(|it| it.notes_of(track));
        let slots = notes().map(|it| it.values.len()).max()?.min(MOST_SLOTS);
        let indices = slots.checked_sub(usize::from(track.act == Act::Write))?;
        let has_floors = records[0].atlas.spec.largest().floors > 1;
        let (line, mut fits) = (notes().next()?.line, Vec::new());
        for layout in Layout::all(indices, has_floors, numbers) {
            let queue = if track.act == Act::Push { Some(layout) } else { queue };
            let counted =
                (0..slots).filter(|&it| !layout.uses(it) && (it == indices || indices == slots));
            let counts = counted.flat_map(|it| {
                [First::Zero, First::One, First::OwnCost].map(|first| Some((it, first)))
            });
            let counts = Vec::from_iter(counts.chain(track.search.map(|_| None)));
            for origin in Origin::ALL.into_iter().filter(|_| lands(track, layout, records)) {
                let readings =
                    counts.iter().map(|&count| Self { track, layout, origin, count, queue, line });
                fits.extend(readings.filter_map(|it| Some((it.score(records)?, it))));
            }
        }
        fits.sort_by_key(|(score, it)| (it.count.is_none(), -score));
        let (score, best) = *fits.first()?;
        let names_the_same_cells = |layout: Layout| {
            records.iter().all(|record| {
                let cell =
                    |layout: Layout, note: &Note| layout.cell(&note.values, record.atlas.board());
                record.notes_of(track).all(|it| cell(layout, it) == cell(best.layout, it))
            })
        };
        let mut ties = fits
            .iter()
            .take_while(|(own, it)| *own == score && it.count.is_some() == best.count.is_some());
        ties.all(|(_, it)| it.layout == best.layout || names_the_same_cells(it.layout))
            .then_some(best)
    }

    /// How many more cells agree than do not, if enough do.
    fn score(&self, records: &[&Record<'a>]) -> Option<i64> {
        let (mut right, mut wrong, mut seen) = (0, 0, Vec::new());
        for record in records {
            for table in self.tables_within(record, MOST_ROUNDS, MOST_NOTES) {
                let standing = table.standing(table.entries.len());
                for (&cell, entry) in
                    standing.iter().filter(|it| !table.truth.origins.contains(it.0))
                {
                    let expected = table.expected(cell);
                    let agrees =
                        expected.is_some() && (self.count.is_none() || entry.value == expected);
                    *if agrees { &mut right } else { &mut wrong } += 1;
                    seen.extend(
                        entry.value.filter(|it| agrees && seen.len() < 3 && !seen.contains(it)),
                    );
                }
                let is_whole =
                    self.count.is_none() && record.has_finished && table.entries.len() < MOST_NOTES;
                wrong += table
                    .missed(&standing)
                    .filter(|it| is_whole && it.0 < table.truth.near)
                    .count();
            }
        }
        // A truth or a direction agrees with the first distances by chance.
        let least = self.count.map_or(LEAST_SHARE_OF_MARKS, |_| LEAST_SHARE);
        let is_varied = self.count.is_none() || seen.len() >= 3 && self.origin != Origin::Region;
        let fits =
            is_varied && right >= FEWEST_CELLS && right as f64 >= least * (right + wrong) as f64;
        fits.then_some(right as i64 - wrong as i64)
    }

    /// The cells that `round` began with. There are none unless all are known.
    pub fn seeds(&self, record: &Record<'_>, round: &Round<'_>) -> Vec<usize> {
        let cell = |it: &Note| self.queue?.cell(&it.values, record.atlas.board());
        let mut cells: Vec<_> =
            round.seeds.iter().map(cell).collect::<Option<_>>().unwrap_or_default();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Of the first `rounds` searches.
    pub fn tables<'r>(&self, record: &'r Record<'a>, rounds: usize) -> Vec<Table<'r>> {
        self.tables_within(record, rounds, usize::MAX)
    }

    /// The same, of the first `notes` of each.
    fn tables_within<'r>(
        &self,
        record: &'r Record<'a>,
        rounds: usize,
        notes: usize,
    ) -> Vec<Table<'r>> {
        let (atlas, mut tables) = (&record.atlas, Vec::<Table<'r>>::new());
        let rounds = if self.origin == Origin::Sources { usize::MAX } else { rounds };
        for (index, round) in record.rounds_of(self.track.search).take(rounds).enumerate() {
            let entry = |note: &'r Note| {
                let cell = self.layout.cell(&note.values, atlas.board())?;
                let value = self.count.and_then(|(slot, _)| *note.values.get(slot)?);
                Some(Entry { cell, value, note, round: index })
            };
            let entries = round.notes.get(&self.track).into_iter().flatten().take(notes);
            let entries = Vec::from_iter(
                entries.filter_map(entry).filter(|it| self.count.is_none() || it.value >= Some(0)),
            );
            let mut seeds = self.seeds(record, round);
            if self.origin == Origin::Region && seeds.is_empty() {
                seeds.extend(entries.first().map(|it| it.cell));
            }
            // Marks alone cannot tell the runner from the fire, who may even share a queue.
            let is_source = |it: &usize| atlas.sources.contains(it);
            let is_mixed = seeds.iter().any(is_source) && !seeds.iter().all(is_source);
            let is_unsure = seeds.is_empty()
                && self.count.is_none()
                && atlas.spec.has_levels()
                && atlas.spec.burns();
            let applies = match self.origin {
                _ if is_mixed || is_unsure => false,
                Origin::Sources => seeds.iter().all(is_source),
                Origin::Seeds | Origin::Region => true,
                _ => tables.is_empty() && !seeds.iter().any(is_source),
            };
            let Some(truth) = applies.then(|| atlas.truth(self.origin, &seeds)).flatten() else {
                continue;
            };
            let offset = match self.count {
                Some((_, First::One)) => 1,
                Some((_, First::OwnCost)) => atlas.cost(truth.origins[0]),
                _ => 0,
            };
            match tables.first_mut().filter(|_| self.origin == Origin::Sources) {
                Some(all) => _ = (all.entries.extend(entries), all.seeds.extend(seeds)),
                None => tables.push(Table { entries, seeds, truth, offset, act: self.track.act }),
            }
        }
        tables
    }
}

/// Whether most notes of `track` name a cell of the map. It is quick, and rules out most layouts.
fn lands<'a>(track: Track<'a>, layout: Layout, records: &[&Record<'a>]) -> bool {
    let balance = |record: &&Record<'a>| {
        let board = record.atlas.board();
        let cells =
            record.notes_of(track).take(MOST_NOTES).map(|it| layout.cell(&it.values, board));
        cells.map(|it| if it.is_some_and(|it| it < board.area()) { 1 } else { -3 }).sum::<i64>()
    };
    records.iter().map(balance).sum::<i64>() > 0
}

impl<'a> Table<'a> {
    /// What the program should have at `cell`, as it counts.
    pub fn expected(&self, cell: usize) -> Option<i64> {
        Some((*self.truth.values.get(cell)?)? + self.offset)
    }

    /// For each cell, the entry of least value among the first `count` that no later one has
    /// overwritten. So a provisional value does not count, nor a dearer state of the cell.
    pub fn standing(&self, count: usize) -> BTreeMap<usize, &Entry<'a>> {
        let mut states = BTreeMap::new();
        for entry in &self.entries[..count] {
            let values = &entry.note.values[..];
            let is_overwritten = self.act == Act::Write && entry.value.is_some();
            let state =
                states.entry((entry.round, &values[..values.len() - usize::from(is_overwritten)]));
            let state = state.or_insert(entry);
            *state = if state.value == entry.value { state } else { entry };
        }
        let mut entries = Vec::from_iter(states.into_values());
        entries.sort_by_key(|it| std::cmp::Reverse((it.value, it.note.time)));
        entries.into_iter().map(|it| (it.cell, it)).collect()
    }

    /// The true value and the cell, of each that has one and no entry.
    pub fn missed(
        &self,
        standing: &BTreeMap<usize, &Entry<'_>>,
    ) -> impl Iterator<Item = (i64, usize)> {
        let cells =
            self.truth.values.iter().enumerate().filter_map(|(cell, it)| Some(((*it)?, cell)));
        cells.filter(|(_, it)| {
            !standing.contains_key(it)
                && !self.truth.origins.contains(it)
                && !self.seeds.contains(it)
        })
    }
}

//! Something that a record shows, with the table that shows it.

use gridescape::{Message, message};
use gridescape_source::Act;

use super::reading::{Entry, Reading, Table};
use super::record::Record;
use super::sheet::{Sheet, Step};
use super::truth::Origin;

/// What a cell shows that has no number.
const MARK: &str = "*";
/// More steps than this are not replayed one by one.
const MOST_STEPS: usize = 2000;

/// What the program's table is shown to hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Values,
    /// How often each cell has had an entry.
    Counts,
    /// In which order the cells had their first.
    Order,
}

pub struct Finding<'r> {
    pub sentence: Message,
    pub line: Option<usize>,
    /// The cell at fault, and the time of its note.
    pub place: Option<(usize, usize)>,
    pub content: Content,
    pub reading: Reading<'r>,
    pub table: Table<'r>,
}

impl<'r> Finding<'r> {
    pub fn new(sentence: Message, line: usize, reading: Reading<'r>, table: Table<'r>) -> Self {
        Self { sentence, line: Some(line), place: None, content: Content::Values, reading, table }
    }

    pub fn sheet(&self, record: &Record<'_>) -> Sheet {
        let Self { reading, table, content, .. } = self;
        let (atlas, name) = (&record.atlas, reading.track.name);
        let board = atlas.board();
        let (mut steps, mut counts) = (self.first_steps(record), vec![0; board.area() + 1]);
        if *content == Content::Counts {
            steps.iter().for_each(|it| counts[it.cell] = self.times_seeded(record, it.cell));
        }
        let (mut reached, mut made) = (0, steps.len());
        for (index, entry) in table.entries.iter().enumerate() {
            counts[entry.cell] += 1;
            reached += usize::from(counts[entry.cell] == 1);
            let text = match (content, entry.value) {
                _ if entry.cell == board.area() => continue,
                (Content::Counts, _) => counts[entry.cell].to_string(),
                (_, None) | (Content::Order, _) if counts[entry.cell] > 1 => continue,
                (Content::Order, _) => reached.to_string(),
                (_, None) => MARK.into(),
                (_, Some(value)) => {
                    let count = if index < MOST_STEPS { index + 1 } else { continue };
                    table.standing(count)[&entry.cell].value.unwrap_or(value).to_string()
                }
            };
            // Later steps are folded into the last one at their cell.
            let step = Step { line: entry.note.line, cell: entry.cell, text };
            match steps.iter().rposition(|it| steps.len() >= MOST_STEPS && it.cell == step.cell) {
                Some(at) => steps[at] = step,
                None => steps.push(step),
            }
            if self.place.is_some_and(|it| entry.note.time <= it.1) {
                made = steps.len();
            }
        }
        // The values that came too late to be replayed are still shown at the end.
        if *content == Content::Values && table.entries.len() > MOST_STEPS {
            let last =
                table.standing(table.entries.len()).into_iter().filter(|it| it.0 < board.area());
            let step = |(cell, it): (usize, &Entry<'_>)| {
                Some(Step { line: it.note.line, cell, text: it.value?.to_string() })
            };
            steps.extend(last.filter_map(step));
            if self.place.is_some_and(|it| it.1 > table.entries[MOST_STEPS - 1].note.time) {
                made = steps.len();
            }
        }
        let own = match (content, reading.count) {
            (Content::Counts, _) => message!("trace-own-counts", "Entries in `{name}`", name),
            (Content::Order, _) => {
                message!("trace-own-order", "Order of arrival in `{name}`", name)
            }
            (_, Some(_)) => message!("trace-own", "Your `{name}`", name),
            (_, None) => message!("trace-own-marks", "Cells in your `{name}`, shown as *", name),
        };
        let (measure, offset) = (atlas.measure(reading.origin, &table.truth), table.offset);
        let truth = match offset {
            0 => message!("trace-true", "True: {measure}", measure),
            _ => message!(
                "trace-true-from",
                "True: {measure}, counted from {offset}",
                measure,
                offset
            ),
        };
        let spell =
            |it: i64| if reading.origin == Origin::Region { MARK.into() } else { it.to_string() };
        Sheet {
            captions: [own, truth],
            width: board.width,
            height: board.height,
            walls: board
                .indices()
                .map(|it| atlas.tile(it).is_some_and(|it| !it.is_ground()))
                .collect(),
            truth: board.indices().map(|it| table.expected(it).map(spell)).collect(),
            steps,
            parting: self.place.filter(|it| it.0 < board.area()).map(|(cell, _)| (cell, made)),
        }
    }

    /// How often `cell` is in the queue as the table's searches begin.
    fn times_seeded(&self, record: &Record<'_>, cell: usize) -> usize {
        let Self { reading, table, .. } = self;
        let rounds = table.entries.last().map_or(1, |it| it.round + 1);
        let seeds = record.rounds_of(reading.track.search).take(rounds).flat_map(|it| &it.seeds);
        let cells = seeds.map(|it| reading.layout.cell(&it.values, record.atlas.board()));
        cells.filter(|&it| it == Some(cell)).count().max(1)
    }

    /// What was put where the search begins, just before it began.
    fn first_steps(&self, record: &Record<'_>) -> Vec<Step> {
        let Self { reading, table, .. } = self;
        let begun = table.entries.first().map_or(usize::MAX, |it| it.note.time);
        let loose = record.rounds[0]
            .notes
            .iter()
            .filter(|it| it.0.name == reading.track.name)
            .flat_map(|it| it.1);
        let seeds = record.rounds_of(reading.track.search).flat_map(|it| &it.seeds);
        let notes = Vec::from_iter(loose.chain(seeds.filter(|_| reading.track.act == Act::Push)));
        let cells = if table.seeds.is_empty() { &table.truth.origins } else { &table.seeds };
        let step = |&cell: &usize| {
            let board = record.atlas.board();
            let own =
                notes.iter().filter(|it| reading.layout.cell(&it.values, board) == Some(cell));
            let note = own.min_by_key(|it| (it.time > begun, it.time.abs_diff(begun)))?;
            let text = match (self.content, reading.count) {
                (Content::Counts, _) => self.times_seeded(record, cell).to_string(),
                (Content::Order, _) => 0.to_string(),
                (_, Some((slot, _))) => (*note.values.get(slot)?)?.to_string(),
                (_, None) => MARK.into(),
            };
            (cell < board.area()).then_some(Step { line: note.line, cell, text })
        };
        cells.iter().filter_map(step).collect()
    }
}

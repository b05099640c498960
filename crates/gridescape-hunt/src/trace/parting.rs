//! Where a program's table parts from the true one.

use gridescape::{Message, message};
use gridescape_problems::Measure;

use super::finding::Finding;
use super::reading::{Reading, Table};
use super::record::Record;
use super::truth::{Atlas, Origin};

/// A program that searches from every cell is followed through so many searches.
const MOST_ROUNDS: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Low,
    High,
    /// The cell has an entry, and no true value.
    Stray,
    Missed,
}

#[derive(Clone, Copy)]
struct Parting {
    kind: Kind,
    /// Whether a right search may have ended before it got there.
    is_far: bool,
    cell: usize,
    value: Option<i64>,
    line: usize,
    time: usize,
}

/// The first parting on `subject` that is no habit of the program's. A right one may queue walls
/// and drop them later, say, or stop early: then it does so on the `passes` too.
pub fn first<'r>(
    reading: Reading<'r>,
    subject: &'r Record<'r>,
    passes: &[&Record<'r>],
) -> Option<Finding<'r>> {
    let all = |record: &Record<'r>| {
        let tables = reading.tables(record, MOST_ROUNDS);
        Vec::from_iter(tables.iter().flat_map(|it| partings(&reading, record, it)))
    };
    let habits = Vec::from_iter(passes.iter().map(|it| all(it)));
    let is_telling = |it: &Parting| {
        let is_alike = |other: &Parting| other.kind == it.kind && other.is_far == it.is_far;
        let count = habits.iter().filter(|own| own.iter().any(is_alike)).count();
        if it.is_far { count == 0 && passes.len() >= 3 } else { 2 * count <= passes.len() }
    };
    reading.tables(subject, MOST_ROUNDS).into_iter().find_map(|table| {
        let all = partings(&reading, subject, &table).into_iter().filter(is_telling);
        let (missed, written): (Vec<_>, Vec<_>) = all.partition(|it| it.kind == Kind::Missed);
        let missed = missed.into_iter().min_by_key(|it| table.expected(it.cell));
        let written = written.into_iter().min_by_key(|it| it.time);
        // A value that is too high may come of a cell that was missed on the way.
        let is_cause = |it: &Parting| {
            written.is_none_or(|own| {
                own.kind == Kind::High && table.expected(it.cell) < table.expected(own.cell)
            })
        };
        let parting = missed.filter(is_cause).or(written)?;
        let sentence = parting.describe(&reading, &subject.atlas, &table);
        Some(Finding {
            place: Some((parting.cell, parting.time)),
            ..Finding::new(sentence, parting.line, reading, table)
        })
    })
}

fn partings(reading: &Reading<'_>, record: &Record<'_>, table: &Table<'_>) -> Vec<Parting> {
    let (truth, standing, spec) =
        (&table.truth, table.standing(table.entries.len()), record.atlas.spec);
    // Whatever else it holds, it has served its turn.
    let is_right = |cell| {
        standing.get(&cell).is_some_and(|it| it.value.is_some() && it.value == table.expected(cell))
    };
    if truth.goal.is_some_and(is_right) {
        return Vec::new();
    }
    let mut all = Vec::new();
    for (&cell, entry) in &standing {
        let (time, is_goal) = (truth.values.get(cell).copied().flatten(), truth.goal == Some(cell));
        let (kind, is_far) = match (entry.value, table.expected(cell)) {
            // Where 0 stands for an unseen cell, the origin is entered again, and no harm done.
            _ if truth.origins.contains(&cell) && !spec.output.is_table() => continue,
            (_, None) if reading.track.search.is_none() => continue,
            (_, None) if cell == truth.values.len() && spec.rules().edge_is_exit() => continue,
            (_, None) => (Kind::Stray, false),
            (Some(own), Some(right)) if own < right => (Kind::Low, false),
            (Some(own), Some(right))
                if own > right && record.has_finished && time <= Some(truth.far) =>
            {
                (Kind::High, time >= Some(truth.near) && !is_goal)
            }
            _ => continue,
        };
        all.push(Parting {
            kind,
            is_far,
            cell,
            value: entry.value,
            line: entry.note.line,
            time: entry.note.time,
        });
    }
    let line = table.entries.first().map_or(reading.line, |it| it.note.line);
    let is_whole = record.has_finished && reading.track.search.is_some();
    for (time, cell) in table
        .missed(&standing)
        .filter(|it| is_whole && (it.0 < truth.far || truth.goal == Some(it.1)))
    {
        let (kind, is_far) = (Kind::Missed, time >= truth.near);
        all.push(Parting { kind, is_far, cell, value: None, line, time: usize::MAX });
    }
    all
}

impl Parting {
    fn describe(self, reading: &Reading<'_>, atlas: &Atlas<'_>, table: &Table<'_>) -> Message {
        let (line, name, tile) = (self.line, reading.track.name, atlas.tile(self.cell));
        let (cell, measure) = (atlas.name(self.cell), atlas.measure(reading.origin, &table.truth));
        let is_region = reading.origin == Origin::Region;
        let measure = match table.offset {
            0 => measure,
            offset => {
                message!("trace-counted", "{measure}, counted from {offset},", measure, offset)
            }
        };
        match (self.kind, self.value, table.expected(self.cell), tile) {
            (.., None) => message!(
                "trace-outside",
                "Line {line} puts a cell outside the map in `{name}`.",
                line,
                name
            ),
            (Kind::Missed, ..) if is_region => message!(
                "trace-missed-region",
                "Line {line} never puts {cell} in `{name}`, though it lies in {measure}.",
                line,
                cell,
                name,
                measure
            ),
            (Kind::Missed, _, Some(right), _) => message!(
                "trace-missed",
                "Line {line} never puts {cell} in `{name}`, though {measure} is only {right} there.",
                line,
                cell,
                name,
                measure,
                right
            ),
            (_, Some(value), Some(right), _) => message!(
                "trace-value",
                "Line {line} gives {cell} the value {value} in `{name}`, but {measure} is {right} there.",
                line,
                cell,
                value,
                name,
                measure,
                right
            ),
            (.., Some(tile)) if !tile.is_ground() => message!(
                "trace-blocked",
                "Line {line} puts {cell} in `{name}`, but that cell cannot be entered.",
                line,
                cell,
                name
            ),
            _ if is_region => message!(
                "trace-stray-region",
                "Line {line} puts {cell} in `{name}`, but it lies outside {measure}.",
                line,
                cell,
                name,
                measure
            ),
            _ => message!(
                "trace-stray",
                "Line {line} puts {cell} in `{name}`, but by the rules this search cannot get there.",
                line,
                cell,
                name
            ),
        }
    }
}

/// Whether the search begins elsewhere than the start, or leaves out a source.
pub fn beginning<'r>(
    reading: Reading<'r>,
    subject: &'r Record<'r>,
    samples: &[&Record<'r>],
) -> Option<Finding<'r>> {
    let (atlas, search) = (&subject.atlas, reading.track.search);
    let seeds = |record: &Record<'_>| {
        let all = Vec::from_iter(record.rounds_of(search).map(|it| reading.seeds(record, it)));
        (!all.is_empty() && !all.contains(&Vec::new())).then(|| all.concat())
    };
    let is_usual = |test: &dyn Fn(&Atlas<'_>, &[usize]) -> bool| {
        let known =
            Vec::from_iter(samples.iter().filter_map(|it| Some(test(&it.atlas, &seeds(it)?))));
        4 * known.iter().filter(|&&it| it).count() > 3 * known.len()
    };
    let (own, note) = (seeds(subject)?, subject.rounds_of(search).next()?.seeds.first()?);
    let (line, cell) = (note.line, atlas.name(*own.first().filter(|&&it| it < atlas.map.area())?));
    let spreads_from_sources =
        is_usual(&|atlas, own| own.iter().all(|it| atlas.sources.contains(it)));
    let (origin, wanted, sentence) = if spreads_from_sources {
        // One that has only walls and sources around it need not be queued.
        let spreads = |&cell: &usize| {
            let is_open = |it| {
                atlas.tile(it).is_some_and(|it| it.is_ground()) && !atlas.sources.contains(&it)
            };
            atlas.board().neighbors(cell).any(is_open)
        };
        let left = *atlas
            .sources
            .iter()
            .find(|it| !own.contains(it) && spreads(it) && subject.has_finished)?;
        let (count, all, other) = (own.len(), atlas.sources.len(), atlas.name(left));
        let sentence = message!(
            "trace-few-sources",
            "Line {line} begins the search at only {count} of the {all} sources: the one at {other} is left out.",
            line,
            count,
            all,
            other
        );
        (Origin::Sources, left, sentence)
    } else {
        let is_landmark = |atlas: &Atlas<'_>, cell: usize| {
            let is_marked = atlas.tile(cell).is_some_and(|it| it.feature().is_some());
            Some(cell) != atlas.start && (is_marked || atlas.goals.contains(&cell))
        };
        let has_start = atlas.spec.has_levels() || atlas.spec.measures(Measure::Bottleneck);
        let start = atlas.start.filter(|it| has_start && own.len() == 1 && *it != own[0])?;
        (!is_usual(&|atlas, own| is_landmark(atlas, own[0]))).then_some(())?;
        let place = atlas.name(start);
        let sentence = message!(
            "trace-start",
            "Line {line} begins the search at {cell}, but the start is at {place}.",
            line,
            cell,
            place
        );
        (Origin::Start, start, sentence)
    };
    let reading = Reading { origin, ..reading };
    let table = reading.tables(subject, MOST_ROUNDS).into_iter().next()?;
    Some(Finding {
        place: Some((wanted, note.time)),
        ..Finding::new(sentence, line, reading, table)
    })
}

//! How a search goes about its work: cells queued again and again, a search for each source, and
//! depth before breadth.

use std::collections::BTreeMap;

use gridescape::message;
use gridescape_problems::Measure;
use gridescape_source::{Act, Search};

use super::finding::{Content, Finding};
use super::reading::{Entry, Reading};
use super::record::Record;
use super::truth::Origin;

/// `queue` has one state more often than a search could that leaves each state once. The `marks`
/// are the tables and sets of its search.
pub fn repeats<'r>(
    queue: Reading<'r>,
    marks: &[Reading<'r>],
    record: &'r Record<'r>,
) -> Option<Finding<'r>> {
    let most = 2 * record.atlas.spec.rules().moves().count().max(4);
    let table = queue.tables(record, 1).pop().filter(|_| queue.track.act == Act::Push)?;
    // An entry that is cheaper than all before it is no repeat.
    let mut states = BTreeMap::<_, Vec<&Entry<'_>>>::new();
    for entry in table.entries.iter().filter(|it| it.cell < record.atlas.map.area()) {
        let mut state = entry.note.values.clone();
        queue.count.into_iter().for_each(|(slot, _)| state[slot] = None);
        let same = states.entry((entry.round, state)).or_default();
        if same.first().is_some_and(|it| entry.value < it.value) {
            same.clear();
        }
        same.push(entry);
    }
    let same = states.values().filter(|it| it.len() > most).min_by_key(|it| it[2].note.time)?;
    let (third, count) = (same[2], same.len());

    let tables = Vec::from_iter(marks.iter().flat_map(|it| it.tables(record, 1)));
    let own =
        Vec::from_iter(tables.iter().flat_map(|it| &it.entries).filter(|it| it.cell == third.cell));
    let first = own.iter().min_by_key(|it| it.note.time);
    let is_tie = |it: &&&Entry<'_>| {
        let is_beside = it.note.time.abs_diff(third.note.time) == 1;
        is_beside
            && it.value.is_some()
            && own
                .iter()
                .any(|old| old.note.time + 1 < it.note.time && old.note.values == it.note.values)
    };
    let round = record.rounds_of(queue.track.search).next()?;
    let has_unread = round
        .notes
        .keys()
        .any(|it| it.act != Act::Push && marks.iter().all(|own| own.track != *it));
    let (line, name, cell) = (third.note.line, queue.track.name, record.atlas.name(third.cell));
    let repeat = message!(
        "trace-repeat",
        "Line {line} puts {cell} in `{name}` for the third time, and at least {count} times in all",
        line,
        cell,
        name,
        count
    );
    let tie = own.iter().find(is_tie).map(|it| it.note);
    let late = first.map(|it| it.note).filter(|it| it.time > same[1].note.time);
    let line = tie.or(late).map_or(line, |it| it.line);
    let sentence = match (tie, late) {
        (Some(_), _) => message!(
            "trace-tie",
            "{repeat}: ties are queued again, as line {line} writes the value that the cell already has.",
            repeat,
            line
        ),
        (_, Some(_)) => message!(
            "trace-late",
            "{repeat}: it is marked only on leaving the queue, by line {line}, and not on entering it.",
            repeat,
            line
        ),
        _ if first.is_none() && !has_unread => message!(
            "trace-unmarked",
            "{repeat}: the search never marks it in any table or set.",
            repeat
        ),
        _ => message!("trace-repeats", "{repeat}.", repeat),
    };
    let place = Some((third.cell, third.note.time));
    Some(Finding { place, content: Content::Counts, ..Finding::new(sentence, line, queue, table) })
}

/// A search for each source, or for each cell, where one from all the sources would do.
pub fn restarts<'r>(queue: Reading<'r>, record: &'r Record<'r>) -> Option<Finding<'r>> {
    let (atlas, search) = (&record.atlas, queue.track.search);
    let rounds = Vec::from_iter(record.rounds_of(search));
    let is_lone = |seeds: &Vec<usize>| {
        seeds.len() == 1
            && (atlas.sources.contains(&seeds[0]) || atlas.spec.measures(Measure::Spread))
    };
    let mut seeds = Vec::from_iter(rounds.iter().map(|it| queue.seeds(record, it)).filter(is_lone));
    seeds.dedup();
    let count = Some(seeds.len()).filter(|&it| it > 2 && queue.track.act == Act::Push)?;
    let line = rounds.iter().find(|it| is_lone(&queue.seeds(record, it)))?.seeds[0].line;
    let sentence = message!(
        "trace-restarts",
        "Line {line} begins {count} separate searches, each from one cell. One search from all the sources at once would do.",
        line,
        count
    );
    let each = Reading { origin: Origin::Seeds, count: None, ..queue }.tables(record, usize::MAX);
    let mut table = each.into_iter().reduce(|mut all, mut it| {
        all.entries.append(&mut it.entries);
        all
    })?;
    (table.truth, table.seeds) = (atlas.truth(Origin::Sources, &[])?, seeds.concat());
    let reading = Reading { origin: Origin::Sources, ..queue };
    Some(Finding { content: Content::Counts, ..Finding::new(sentence, line, reading, table) })
}

/// A search that takes the newest cell first, and is seen to come to a far cell before a near one.
pub fn depth_first<'r>(
    reading: Reading<'r>,
    search: &Search<'_>,
    record: &'r Record<'r>,
) -> Option<Finding<'r>> {
    let (spec, line, name) = (record.atlas.spec, search.depth_first?, search.queue);
    let wants_shortest =
        !spec.measures(Measure::Bottleneck) && (spec.shows_time() || spec.output.is_table());
    let table = reading
        .tables(record, 1)
        .pop()
        .filter(|_| wants_shortest && reading.origin != Origin::Goal)?;
    let mut firsts = Vec::<&Entry<'_>>::new();
    for entry in table
        .entries
        .iter()
        .filter(|it| table.expected(it.cell).is_some() && !table.truth.origins.contains(&it.cell))
    {
        firsts.extend(firsts.iter().all(|it| it.cell != entry.cell).then_some(entry));
    }
    let pair =
        firsts.windows(2).find(|it| table.expected(it[0].cell) > table.expected(it[1].cell))?;
    let [far, near] = [0, 1].map(|it| record.atlas.name(pair[it].cell));
    let how = match search.is_recursive() {
        true => message!("trace-recursion", "`{name}` calls itself at line {line}", name, line),
        false => {
            message!("trace-stack", "Line {line} takes the newest entry of `{name}`", line, name)
        }
    };
    let sentence = message!(
        "trace-depth-first",
        "{how}, so the search goes depth first, not nearest first: it comes to {far} before {near}, which is nearer.",
        how,
        far,
        near
    );
    let place = Some((pair[0].cell, pair[0].note.time));
    Some(Finding { place, content: Content::Order, ..Finding::new(sentence, line, reading, table) })
}

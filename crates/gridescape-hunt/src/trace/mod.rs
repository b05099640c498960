//! The program's own search on the map, beside a right one.
//!
//! ```text
//! probes ── record ── reading ──┬── parting ──┬── finding ── sheet
//!           layout, truth ──┘   └── manner ───┘
//! ```

mod finding;
mod layout;
mod manner;
mod parting;
mod reading;
mod record;
mod sheet;
mod truth;

use std::collections::BTreeSet;

use anyhow::Result;
use finding::Finding;
use gridescape::message;
use gridescape_problems::Measure;
use gridescape_source::{Act, Probes, Source};
use reading::Reading;
use record::{Record, Recorder};
pub use sheet::{Sheet, Step, Trace};

use crate::checker::Verdict;
use crate::suite;
use crate::test::Test;
use crate::tester::{Failure, Tester};
use crate::workshop::Workshop;

/// A larger map is not recorded.
const MOST_CELLS: usize = 2500;
/// How many other maps show what the program's tables mean, and how large they are.
const SAMPLES: usize = 32;
const SAMPLE_CELLS: usize = 150;
/// A smaller number in a source is not the stride of a table that must hold any map.
const LEAST_STRIDE: i64 = 16;

/// `None` where no table of the program's can be matched to the map, or there is nothing to tell.
pub fn follow(
    tester: &Tester<'_>,
    failure: &Failure,
    workshop: &dyn Workshop,
) -> Result<Option<Trace>> {
    let source = Source::parse(workshop.original(), workshop.dialect());
    let Some(source) = source.filter(|_| !tester.spec.measures(Measure::Reference)) else {
        return Ok(None);
    };
    let probes = Probes::new(&source);
    let Some(recorder) = Recorder::new(tester, workshop, &probes)? else { return Ok(None) };
    let (mut tests, case) = (samples(tester)?, failure.fault.case);
    let (count, maps) = (tests.len(), &failure.test.maps);
    if failure.test.cells() <= MOST_CELLS && (maps.len() == 1 || failure.fault.is_of_one_case()) {
        for end in case.max(1)..=case + 1 {
            tests.push(tester.test(maps[..end].to_vec())?);
        }
    }
    let mut records = recorder.record(&tests)?;
    let subject = records.drain(count.min(records.len())..).next_back().flatten();
    let samples = Vec::from_iter(records.iter().flatten());
    let study = Study::new(&probes, &samples, subject.as_ref(), failure.fault.verdict);

    let tell = |findings: Vec<Finding<'_>>, record, input| {
        let (line, sheet) = (findings.first()?.line, findings.last()?.sheet(record));
        let sentences = findings.into_iter().map(|it| it.sentence).collect();
        Some(Trace { line, sentences, input, sheet })
    };
    let own = subject.as_ref().and_then(|it| tell(study.findings(it), it, None));
    // Waste shows on a small map too, long before it costs any time.
    let others = tests.iter().zip(&records).filter(|_| failure.fault.verdict.is_exhaustion());
    Ok(own.or_else(|| {
        others.clone().find_map(|(test, record)| {
            let record = record.as_ref()?;
            tell(Vec::from_iter(study.waste(record)), record, Some(test.input()))
        })
    }))
}

/// Small maps of every kind, the smallest first.
fn samples(tester: &Tester<'_>) -> Result<Vec<Test>> {
    let (spec, settings) = (tester.spec, tester.settings);
    let most = (2 * spec.smallest().area()).clamp(SAMPLE_CELLS, MOST_CELLS);
    let recipes =
        suite::small(spec, settings.seed).take(4).flatten().filter(|it| it.size.area() <= most);
    let maps =
        recipes.filter_map(|it| it.solve(spec, settings.cancel)).filter(|it| it.area() <= most);
    let mut maps = Vec::from_iter(maps.take(SAMPLES));
    maps.sort_by_key(|it| it.area());
    maps.into_iter().map(|it| tester.test(vec![it])).collect()
}

/// What a program's tables mean.
struct Study<'r> {
    probes: &'r Probes<'r>,
    samples: &'r [&'r Record<'r>],
    /// Those with numbers first, and a table before a queue.
    readings: Vec<Reading<'r>>,
    verdict: Verdict,
}

impl<'r> Study<'r> {
    fn new(
        probes: &'r Probes<'r>,
        samples: &'r [&'r Record<'r>],
        subject: Option<&'r Record<'r>>,
        verdict: Verdict,
    ) -> Self {
        let numbers = probes.source.integers().filter(|&it| it >= LEAST_STRIDE);
        let numbers = Vec::from_iter(BTreeSet::from_iter(numbers));
        let records = Vec::from_iter(samples.iter().copied().chain(subject));
        let tracks = BTreeSet::from_iter(
            records.iter().flat_map(|it| &it.rounds).flat_map(|it| it.notes.keys()),
        );
        let mut readings = Vec::<Reading<'_>>::new();
        // Queues come last in order, and are needed first.
        for &track in tracks.iter().rev().copied() {
            let queue = readings
                .iter()
                .find(|it| it.track.act == Act::Push && it.track.search == track.search);
            // What is written before a search, or after it, is not the search's table.
            let is_part = track.search.is_none()
                && tracks.iter().any(|it| it.search.is_some() && it.name == track.name);
            if !is_part {
                readings.extend(Reading::fit(track, queue.map(|it| it.layout), &records, &numbers));
            }
        }
        readings
            .sort_by_key(|it| (it.count.is_none(), it.origin != truth::Origin::Sources, it.track));
        Self { probes, samples, readings, verdict }
    }

    /// The last has the table to show.
    fn findings(&self, subject: &'r Record<'r>) -> Vec<Finding<'r>> {
        let waste =
            (self.verdict.is_exhaustion() || !subject.has_finished).then(|| self.waste(subject));
        if subject.has_passed || waste.as_ref().is_some_and(Option::is_some) {
            return Vec::from_iter(waste.flatten());
        }
        let readings = || self.readings.iter().copied();
        if let Some(finding) =
            readings().find_map(|it| parting::beginning(it, subject, self.samples))
        {
            return vec![finding];
        }
        let passes = Vec::from_iter(self.samples.iter().copied().filter(|it| it.has_passed));
        // Marks say less than the numbers of the same search.
        let has_numbers =
            |search| readings().any(|it| it.track.search == search && it.count.is_some());
        let mut telling =
            readings().filter(|it| it.count.is_some() || !has_numbers(it.track.search));
        let parting = telling.find_map(|it| parting::first(it, subject, &passes));
        let agreement = parting.is_none().then(|| self.agreement(subject)).flatten();
        let depth_first = self.depth_first(subject).filter(|_| agreement.is_none());
        depth_first.into_iter().chain(parting).chain(agreement).collect()
    }

    fn waste(&self, record: &'r Record<'r>) -> Option<Finding<'r>> {
        let readings = || self.readings.iter().copied();
        let repeats = |queue: Reading<'r>| {
            let marks = readings()
                .filter(|it| it.track.search == queue.track.search && it.track != queue.track);
            let is_loop = !self.probes.searches[queue.track.search?].is_recursive();
            is_loop.then(|| manner::repeats(queue, &Vec::from_iter(marks), record))?
        };
        let restarts = || readings().find_map(|it| manner::restarts(it, record));
        readings().find_map(repeats).or_else(restarts).or_else(|| self.depth_first(record))
    }

    /// Only if every search goes so, since one may rightly mark out a region for another.
    fn depth_first(&self, record: &'r Record<'r>) -> Option<Finding<'r>> {
        let searches = self
            .readings
            .iter()
            .filter_map(|&it| Some((it, &self.probes.searches[it.track.search?])));
        let is_alone = searches.clone().all(|(it, search)| {
            search.depth_first.is_some() || it.origin == truth::Origin::Sources
        });
        searches
            .filter(|_| is_alone)
            .find_map(|(it, search)| manner::depth_first(it, search, record))
    }

    /// That a table has the right answer in it, so that the slip is in what is made of it.
    fn agreement(&self, subject: &'r Record<'r>) -> Option<Finding<'r>> {
        (self.verdict == Verdict::WrongAnswer && subject.has_finished).then_some(())?;
        let mut counted = self.readings.iter().filter(|it| it.count.is_some());
        let reading = *counted.clone().rfind(|it| it.track.act == Act::Write).or(counted.next())?;
        let [table] = reading.tables(subject, 2).try_into().ok()?;
        let standing = table.standing(table.entries.len());
        let mut own = standing.iter().filter(|it| !table.truth.origins.contains(it.0)).peekable();
        let is_right =
            own.peek().is_some() && own.all(|(&cell, it)| it.value == table.expected(cell));
        is_right.then_some(())?;
        let (name, offset) = (reading.track.name, table.offset);
        let measure = subject.atlas.measure(reading.origin, &table.truth);
        let sentence = message!(
            "trace-agrees",
            "Every cell that the search puts in `{name}` gets {measure}, counted from {offset}.",
            name,
            measure = &measure,
            offset
        );
        let mut finding = Finding { line: None, ..Finding::new(sentence, 0, reading, table) };
        // A search may come back to where it began, with a higher count.
        let sheet = finding.sheet(subject);
        if sheet.own().iter().zip(&sheet.truth).any(|(own, truth)| own.is_some() && own != truth) {
            finding.sentence = message!(
                "trace-agrees-elsewhere",
                "Apart from where it begins, every cell that the search puts in `{name}` gets {measure}, \
                 counted from {offset}.",
                name,
                measure,
                offset
            );
        }
        Some(finding)
    }
}

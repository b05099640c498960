//! Running a source with its probes, and sorting its notes by search.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use gridescape_source::{Act, Probe, Probes};

use super::truth::Atlas;
use crate::test::Test;
use crate::tester::Tester;
use crate::workshop::{Bench, Recording, Task, Workshop};

/// What a run may take, for each cell and in all. A sound search needs some tens a state.
const STEPS_A_CELL: u64 = 3000;
const MOST_STEPS: u64 = 400_000;
const TIME: Duration = Duration::from_secs(2);
/// A compiler may stop before it has named every probe that it refuses.
const MOST_BUILDS: usize = 4;

/// One table, set or queue, as one search of the source uses it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Track<'a> {
    pub act: Act,
    pub search: Option<usize>,
    pub name: &'a str,
}

#[derive(Clone)]
pub struct Note {
    /// How many notes came before it.
    pub time: usize,
    pub line: usize,
    pub values: Vec<Option<i64>>,
}

/// One search, from its beginning to its end. What belongs to no search makes one more.
#[derive(Default)]
pub struct Round<'a> {
    pub search: Option<usize>,
    /// What its queue began with.
    pub seeds: Vec<Note>,
    pub notes: BTreeMap<Track<'a>, Vec<Note>>,
}

/// What the program did on one map.
pub struct Record<'a> {
    pub atlas: Atlas<'a>,
    pub rounds: Vec<Round<'a>>,
    pub has_finished: bool,
    pub has_passed: bool,
}

impl<'a> Record<'a> {
    pub fn rounds_of(&self, search: Option<usize>) -> impl Iterator<Item = &Round<'a>> {
        self.rounds.iter().filter(move |it| it.search == search)
    }

    pub fn notes_of(&self, track: Track<'a>) -> impl Iterator<Item = &Note> {
        self.rounds.iter().flat_map(move |it| it.notes.get(&track)).flatten()
    }
}

pub struct Recorder<'a> {
    tester: &'a Tester<'a>,
    probes: &'a Probes<'a>,
    bench: Box<dyn Bench + 'a>,
}

impl<'a> Recorder<'a> {
    /// `None` if the source cannot be built with probes.
    pub fn new(
        tester: &'a Tester<'a>,
        workshop: &'a dyn Workshop,
        probes: &'a Probes<'a>,
    ) -> Result<Option<Self>> {
        let mut refused = Vec::new();
        for _ in 0..MOST_BUILDS {
            let woven = probes.weave(&refused);
            match workshop.bench(vec![woven.text.clone()])?.map_err(|lines| woven.blame(&lines)) {
                Ok(bench) => return Ok(Some(Self { tester, probes, bench })),
                Err(sites) if sites.is_empty() => break,
                Err(sites) => refused.extend(sites),
            }
        }
        Ok(None)
    }

    /// A record of the last map of each test. One of several maps must follow the test of all the
    /// others, whose notes are left out of it.
    pub fn record(&self, tests: &[Test]) -> Result<Vec<Option<Record<'a>>>> {
        let tasks = tests.iter().map(|test| {
            let steps = (STEPS_A_CELL * test.cells() as u64).clamp(MOST_STEPS / 8, MOST_STEPS);
            Task { choice: 0, inputs: &test.inputs, answers: &test.answers, steps, time: TIME }
        });
        let recordings = self.bench.run(&Vec::from_iter(tasks), self.tester.settings.cancel)?;
        let record = |(at, (test, recording)): (usize, (&Test, &Recording))| {
            let earlier =
                if test.maps.len() > 1 { &recordings[at.checked_sub(1)?].notes[..] } else { &[] };
            Some(Record {
                atlas: Atlas::new(self.tester.spec, test.maps.last()?.clone()),
                rounds: self.sort(recording.notes.strip_prefix(earlier)?),
                has_finished: recording.has_finished,
                has_passed: recording.has_finished && test.accepts(&recording.output),
            })
        };
        Ok(tests.iter().zip(&recordings).enumerate().map(record).collect())
    }

    fn sort(&self, notes: &[(usize, Vec<Option<i64>>)]) -> Vec<Round<'a>> {
        let mut rounds = vec![Round::default()];
        let mut waiting = BTreeMap::<&str, Vec<Note>>::new();
        for (time, (site, values)) in notes.iter().enumerate() {
            let Some(&Probe { act, name, line, search, .. }) = self.probes.sites.get(*site) else {
                continue;
            };
            let note = Note { time, line, values: values.clone() };
            let current = rounds.iter().rposition(|it| it.search == search);
            match (act, search.map(|it| &self.probes.searches[it]), current) {
                (Act::Push, None, _) => waiting.entry(name).or_default().push(note),
                (Act::Enter, Some(entered), _) => {
                    let seeds = waiting.remove(name).unwrap_or_default();
                    if entered.is_whole || current.is_none() || !seeds.is_empty() {
                        rounds.push(Round { search, seeds, ..Round::default() });
                    }
                }
                // A function's first call is its seed.
                (Act::Push, Some(it), Some(at))
                    if it.is_recursive() && rounds[at].seeds.is_empty() =>
                {
                    rounds[at].seeds.push(note);
                }
                (_, _, Some(at)) => {
                    rounds[at].notes.entry(Track { act, search, name }).or_default().push(note)
                }
                _ => {}
            }
        }
        rounds
    }
}

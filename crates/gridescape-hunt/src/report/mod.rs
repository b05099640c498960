//! What a hunt came to, as data and as sentences.

mod json;
mod usage;

use std::sync::Arc;

use gridescape::{Level, Message, message};
use gridescape_problems::{Problem, WriteError};
use serde::Serialize;
pub use usage::Usage;

use crate::checker::Fault;
use crate::explain::Explanation;
use crate::locking::lock;
use crate::suite::Size;
use crate::tester::{Failure, Tester};
use crate::{EntryPoint, Run, RunLimits, Test, Verdict};

pub struct Report {
    pub problem: Arc<Problem>,
    pub entry: EntryPoint,
    pub seed: u64,
    /// All the maps tried, shrinking and explaining included.
    pub maps: usize,
    pub kinds: Vec<Kind>,
    pub counterexample: Option<Counterexample>,
    /// Whole sentences on why the judge would not take the program as it is. They come first.
    pub refusals: Vec<Message>,
    limits: RunLimits,
    usage: Usage,
    warnings: Vec<Message>,
    caveats: Vec<Message>,
}

/// One kind of map in the search.
#[derive(Serialize)]
pub struct Kind {
    #[serde(rename = "kind")]
    pub name: &'static str,
    /// How many passed.
    pub maps: usize,
    /// How many more a complete search must try.
    #[serde(skip)]
    pub(crate) untried: usize,
}

/// The smallest input that was found to break the program.
pub struct Counterexample {
    pub run: Run,
    test: Test,
    fault: Fault,
    explanation: Explanation,
}

impl Report {
    pub(crate) fn new(
        tester: &Tester<'_>,
        kinds: Vec<Kind>,
        counterexample: Option<Counterexample>,
    ) -> Self {
        Self {
            problem: tester.kit.problem.clone(),
            entry: tester.program.entry(),
            seed: tester.settings.seed,
            maps: tester.maps(),
            kinds,
            counterexample,
            refusals: tester.program.refusals(),
            limits: tester.settings.limits,
            usage: *lock(&tester.usage),
            warnings: tester.program.warnings(),
            caveats: Vec::new(),
        }
    }

    /// With sentences on what a complete pass assumed or did not reach.
    pub(crate) fn with_caveats(self, caveats: Vec<Message>) -> Self {
        if self.is_complete() { Self { caveats, ..self } } else { self }
    }

    /// Adds a whole sentence on how the judge would treat the program differently.
    pub fn warn(&mut self, warning: Message) {
        self.warnings.push(warning);
    }

    pub fn verdict(&self) -> Verdict {
        match &self.counterexample {
            Some(found) => found.fault.verdict,
            None if self.close_call().is_some() => Verdict::TooClose,
            None => Verdict::Passed,
        }
    }

    /// False if the budget ended before the program had either failed or met every kind of map.
    pub fn is_complete(&self) -> bool {
        self.counterexample.is_some() || self.missed().next().is_none()
    }

    /// The failing input, if there is one.
    pub fn input(&self) -> Option<String> {
        self.counterexample.as_ref().map(Counterexample::input)
    }

    /// The outcome, in one sentence.
    pub fn headline(&self) -> Message {
        if let Some(counterexample) = &self.counterexample {
            return counterexample.headline(self.limits);
        }
        if let Some(detail) = self.close_call() {
            return message!(
                "hunt-too-close",
                "Too close to call: every answer was right, but {detail}. This machine is not the \
                 judge's, so it may go either way there.",
                detail
            );
        }
        let (maps, s, seed) = (self.maps, Message::plural(self.maps), self.seed);
        let kinds = self.kinds.iter().filter(|kind| kind.maps > 0).count();
        match self.is_complete() {
            true => message!(
                "hunt-passed",
                "Passed {maps} maps of {kinds} kinds, with seed {seed}.",
                maps,
                kinds,
                seed
            ),
            false => message!(
                "hunt-inconclusive",
                "Inconclusive: the budget ended after {maps} map{s} with seed {seed}, before every kind had run.",
                maps,
                s,
                seed
            ),
        }
    }

    /// Sentences on why the program fails: its mistake, or else the pattern of its failures.
    pub fn reasons(&self) -> Vec<Message> {
        let Some(Counterexample { explanation, .. }) = &self.counterexample else {
            return Vec::new();
        };
        let mistake = explanation.mistake.iter().map(|(mistake, maps)| {
            message!(
                "hunt-mistake",
                "Likely mistake: on all {maps} maps compared, your answers match {mistake}.",
                maps,
                mistake
            )
        });
        mistake.chain(explanation.pattern.iter().cloned()).collect()
    }

    /// Sentences to end the report with.
    pub fn notes(&self) -> Vec<Message> {
        let is_silent = |it: &Counterexample| it.run.output.trim().is_empty();
        let note = match &self.counterexample {
            Some(it)
                if is_silent(it)
                    && self.entry == EntryPoint::Main
                    && self.problem.function.is_some() =>
            {
                Some(message!(
                    "hunt-no-function",
                    "No function was called: the input went to standard input."
                ))
            }
            Some(_) => None,
            None if self.is_complete() => Some(message!(
                "hunt-no-proof",
                "This is no proof that the program is right. Another seed or a longer budget tries other maps."
            )),
            None => Some(message!(
                "hunt-missed",
                "These kinds were not finished: {kinds}. With no budget, the hunt goes on until they are.",
                kinds = Message::series(self.missed())
            )),
        };
        let mut notes = Vec::from_iter(note);
        if self.counterexample.is_none() {
            notes.extend(self.usage.describe(self.limits));
        }
        notes.into_iter().chain(self.caveats()).chain(self.warnings.iter().cloned()).collect()
    }

    /// What was assumed, not reached or not known, where it bears on the verdict.
    fn caveats(&self) -> impl Iterator<Item = Message> {
        let rests_on_limits = self.counterexample.is_none() || self.verdict().is_exhaustion();
        let unknown = self.limits.caveat(&self.problem).filter(|_| rests_on_limits);
        self.caveats.iter().cloned().chain(unknown)
    }

    fn close_call(&self) -> Option<Message> {
        self.usage.close_call(self.limits).filter(|_| self.counterexample.is_none())
    }

    fn missed(&self) -> impl Iterator<Item = &'static str> {
        self.kinds.iter().filter(|kind| kind.untried > 0).map(|kind| kind.name)
    }
}

impl Counterexample {
    pub(crate) fn new(Failure { test, fault, run, .. }: Failure, explanation: Explanation) -> Self {
        Self { run, test, fault, explanation }
    }

    pub fn input(&self) -> String {
        self.test.input()
    }

    /// An input of the first map that was not answered rightly, and no other.
    ///
    /// # Errors
    /// None in practice: the map has been written once already.
    pub fn map_input(&self) -> Result<String, WriteError> {
        self.test.problem.write_cases(std::slice::from_ref(&self.test.maps[self.case()].case))
    }

    /// The wrong rule that gives every answer of the program's.
    pub fn mistake(&self) -> Option<&Message> {
        self.explanation.mistake.as_ref().map(|(mistake, _)| mistake)
    }

    /// The arguments of the problem's function as its judge's test box takes them, one a line,
    /// unless the input is just that.
    pub fn arguments(&self) -> Option<String> {
        let calls = self.test.maps.iter().flat_map(|it| self.test.problem.arguments(&it.case));
        let arguments = Vec::from_iter(calls).join("\n");
        Some(arguments).filter(|it| !it.is_empty() && it != self.input().trim_end())
    }

    /// The right output, without its last line break.
    pub fn expected(&self) -> String {
        self.test.expected()
    }

    /// The first map that was not answered rightly.
    pub fn level(&self) -> &Level {
        &self.test.maps[self.fault.case].level
    }

    /// That map's place in the input, from 0.
    pub fn case(&self) -> usize {
        self.fault.case
    }

    /// An input one change away, on which the program is right.
    pub fn nearest(&self) -> Option<&str> {
        self.explanation.nearest.as_deref()
    }

    fn headline(&self, limits: RunLimits) -> Message {
        let (verdict, count) = (self.fault.verdict, self.test.maps.len());
        // Some problems give the height first, so the words say which is which.
        let place = match Size::of(&self.test.maps[0].case) {
            _ if count > 1 && self.fault.is_of_one_case() => {
                message!(
                    "hunt-on-case",
                    "case {case} of these {count}",
                    case = self.case() + 1,
                    count
                )
            }
            _ if count > 1 => message!("hunt-on-cases", "these {count} cases", count),
            Size { width, height, floors: floors @ 2.. } => {
                message!(
                    "hunt-on-floors",
                    "this map, {floors} floors of {width}×{height}",
                    floors,
                    width,
                    height
                )
            }
            Size { width, height, .. } if width == height => {
                message!("hunt-on-square", "this {width}×{height} map", width, height)
            }
            Size { width, height, .. } => {
                message!("hunt-on-map", "this map, {width} wide and {height} high", width, height)
            }
        };
        let limit = match verdict {
            Verdict::Timeout => {
                let [limit, seconds] =
                    [limits.time, limits.cutoff()].map(|it| it.as_secs_f64().to_string());
                Some(match limits.leeway.is_zero() {
                    true => {
                        message!("hunt-over-time", "it runs for more than {seconds} s", seconds)
                    }
                    false => message!(
                        "hunt-far-over-time",
                        "it runs for more than {seconds} s, and the limit is {limit} s",
                        seconds,
                        limit
                    ),
                })
            }
            Verdict::OutOfMemory => {
                let most = limits.memory >> 20;
                Some(message!("hunt-over-memory", "it uses more than {most} MiB", most))
            }
            Verdict::Passed | Verdict::TooClose | Verdict::WrongAnswer | Verdict::Crash => None,
        };
        match self.fault.detail.clone().or(limit) {
            Some(detail) => message!(
                "hunt-failed-how",
                "{verdict} on {place}: {detail}.",
                verdict,
                place,
                detail
            ),
            None => message!("hunt-failed", "{verdict} on {place}.", verdict, place),
        }
    }
}

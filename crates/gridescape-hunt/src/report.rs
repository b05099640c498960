//! What a hunt came to, as data and as sentences.

use std::sync::Arc;

use gridescape::{Message, message};
use gridescape_problems::Problem;
use gridescape_words::Language;
use serde::Serialize;
use serde_json::{Value, json};

use crate::checker::Verdict;
use crate::counterexample::Counterexample;
use crate::doubts::{DoubtJson, Doubts};
use crate::limits::RunLimits;
use crate::locking::lock;
use crate::peak::Peak;
use crate::program::EntryPoint;
use crate::search::KindCount;
use crate::tester::Tester;

pub struct Report {
    pub problem: Arc<Problem>,
    pub entry: EntryPoint,
    pub seed: u64,
    /// All the maps tried, shrinking and explaining included.
    pub maps: usize,
    pub kinds: Vec<KindCount>,
    pub counterexample: Option<Counterexample>,
    /// Whole sentences on why the judge would not take the program as it is. They come first.
    pub refusals: Vec<Message>,
    pub doubts: Doubts,
    limits: RunLimits,
    peak: Peak,
    warnings: Vec<Message>,
    caveats: Vec<Message>,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    verdict: &'static str,
    complete: bool,
    input: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    case: Option<usize>,
    detail: Option<String>,
    stderr: Option<&'a str>,
    mistake: Option<String>,
    pattern: Option<String>,
    nearest: Option<&'a str>,
    lines: &'a [usize],
    repair: Option<Value>,
    partial_repair: Option<Value>,
    trace: Option<Value>,
    warnings: Vec<String>,
    caveats: Vec<String>,
    unanswered: Option<DoubtJson<'a>>,
    disagreement: Option<DoubtJson<'a>>,
    seconds: f64,
    memory: Option<u64>,
    time_limit: f64,
    memory_limit: u64,
    maps: usize,
    kinds: &'a [KindCount],
    seed: u64,
}

impl Report {
    pub(crate) fn new(tester: &Tester<'_>, kinds: Vec<KindCount>) -> Self {
        Self {
            problem: tester.spec.problem.clone(),
            entry: tester.program.entry(),
            seed: tester.settings.seed,
            maps: tester.maps(),
            kinds,
            counterexample: None,
            refusals: tester.program.refusals(),
            doubts: Doubts::default(),
            limits: tester.settings.limits,
            peak: *lock(&tester.peak),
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
        let is_uncalled = self.entry == EntryPoint::Main && self.problem.function.is_some();
        let note = match &self.counterexample {
            Some(it) if is_uncalled && it.run.output.trim().is_empty() => Some(message!(
                "hunt-no-function",
                "No function was called: the input went to standard input."
            )),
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
        let peak = self.peak.describe(self.limits).filter(|_| self.counterexample.is_none());
        let ending = self.counterexample.iter().flat_map(|it| it.diagnosis.notes.clone());
        let notes = ending.chain(note).chain(peak).chain(self.caveats());
        notes.chain(self.warnings.iter().cloned()).collect()
    }

    /// [`json`](Self::json), and the sentences of the report, for a host that lays them out itself.
    pub fn json_with_sentences(&self, language: Language) -> Value {
        let say =
            |messages: Vec<Message>| Value::from_iter(messages.iter().map(|it| language.say(it)));
        let mut all = json!(self.json(language));
        all["headline"] = language.say(&self.headline()).into();
        all["reasons"] = say(self.reasons());
        all["notes"] = say(self.notes());
        for (field, doubt) in
            [("unanswered", &self.doubts.unanswered), ("disagreement", &self.doubts.disagreement)]
        {
            doubt.iter().for_each(|it| all[field]["headline"] = language.say(&it.headline).into());
        }
        all["arguments"] = json!(self.counterexample.as_ref().and_then(|it| it.arguments()));
        all["map"] = json!(self.counterexample.as_ref().and_then(|it| it.map_input().ok()));
        all
    }

    pub fn json(&self, language: Language) -> impl Serialize {
        let found = self.counterexample.as_ref();
        let say = |message: &Message| language.say(message);
        let pattern = found.map(|it| &it.explanation.pattern).filter(|it| !it.is_empty());
        let detail = found.and_then(|it| it.fault.detail.clone()).or_else(|| self.close_call());
        let (time, memory) =
            found.map_or((self.peak.time, self.peak.memory), |it| (it.run.time, it.run.memory));
        let [unanswered, disagreement] = self.doubts.json(language);
        ReportJson {
            verdict: self.verdict().name(),
            complete: self.is_complete(),
            input: self.input(),
            expected: found.map(|it| it.expected()),
            got: found.map(|it| it.run.kept_output()),
            case: found.map(|it| it.case() + 1),
            detail: detail.as_ref().map(say),
            stderr: found.map(|it| it.run.errors.as_str()),
            mistake: found.and_then(|it| it.mistake()).map(say),
            pattern: pattern.map(|sentences| Vec::from_iter(sentences.iter().map(say)).join(" ")),
            nearest: found.and_then(|it| it.nearest()),
            lines: found.map_or(&[], |it| &it.diagnosis.lines),
            repair: found.and_then(|it| Some(it.diagnosis.repair.as_ref()?.json(language))),
            partial_repair: found.and_then(|it| Some(it.diagnosis.help.as_ref()?.json(language))),
            trace: found.and_then(|it| Some(it.diagnosis.trace.as_ref()?.json(language))),
            warnings: self.refusals.iter().chain(&self.warnings).map(say).collect(),
            caveats: self.caveats().map(|it| say(&it)).collect(),
            unanswered,
            disagreement,
            seconds: time.as_millis() as f64 / 1000.0,
            memory,
            time_limit: self.limits.time.as_secs_f64(),
            memory_limit: self.limits.memory,
            maps: self.maps,
            kinds: &self.kinds,
            seed: self.seed,
        }
    }

    /// What was assumed, not reached or not known, where it bears on the verdict.
    fn caveats(&self) -> impl Iterator<Item = Message> {
        let rests_on_limits = self.counterexample.is_none() || self.verdict().is_exhaustion();
        let unknown = self.limits.caveat(&self.problem).filter(|_| rests_on_limits);
        self.caveats.iter().cloned().chain(unknown)
    }

    fn close_call(&self) -> Option<Message> {
        self.peak.close_call(self.limits).filter(|_| self.counterexample.is_none())
    }

    fn missed(&self) -> impl Iterator<Item = &'static str> {
        self.kinds.iter().filter(|kind| kind.untried > 0).map(|kind| kind.name)
    }
}

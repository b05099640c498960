//! Running other versions of a pasted source, in the page's sandbox.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use gridescape::Message;
use gridescape_hunt::hosted::{Hosted, Job};
use gridescape_hunt::locking::lock;
use gridescape_hunt::workshop::{Bench, Built, Recording, Task, Workshop};
use gridescape_hunt::{Cancel, Program};
use gridescape_problems::Problem;
use gridescape_source::Dialect;
use serde::Deserialize;
use serde_json::json;

use super::excuses::Excuses;
use super::page::Page;

/// Tasks in one question.
const BATCH: usize = 128;
/// A task may take so many times as long as outside a browser.
const SLOWNESS: f64 = 4.0;

pub struct Sandbox<'a> {
    pub page: Page<'a>,
    pub problem: &'a Arc<Problem>,
    pub program: &'a Hosted<'a>,
    pub dialect: Dialect,
    pub source: &'a str,
    /// The map of the counterexample, as an input.
    pub failing: &'a Mutex<String>,
    /// By source. Each has its own, so that a slow one costs the next no maps.
    pub excuses: Mutex<HashMap<String, Excuses>>,
}

impl Sandbox<'_> {
    pub fn warning_on(&self, repair: &str) -> Option<Message> {
        lock(&self.excuses).get(repair)?.repair_warning()
    }
}

impl Workshop for Sandbox<'_> {
    fn name(&self) -> String {
        if self.dialect == Dialect::Python { "solution.py" } else { "solution.js" }.into()
    }

    fn dialect(&self) -> Dialect {
        self.dialect
    }

    fn original(&self) -> &str {
        self.source
    }

    fn build(&self, text: &str) -> Result<Option<Box<dyn Program + '_>>> {
        if !self.page.ask::<bool>("check", json!(text))? {
            return Ok(None);
        }
        let source = text.to_owned();
        let interpreter = move |job: Job<'_>| {
            let run = |job: Job<'_>| self.page.run("source", Some(&source), job);
            let fresh = || Excuses::beyond(self.problem, &lock(self.failing));
            let mut all = lock(&self.excuses);
            all.entry(source.clone()).or_insert_with(fresh).run_fairly(self.problem, job, run)
        };
        Ok(Some(Box::new(Hosted::new(self.problem, self.program.entry(), interpreter))))
    }

    fn bench(&self, woven: Vec<String>) -> Result<Built<'_>> {
        Ok(Ok(Box::new(Scripts { sandbox: self, woven })))
    }
}

struct Scripts<'a> {
    sandbox: &'a Sandbox<'a>,
    woven: Vec<String>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(flatten)]
    recording: Recording,
    /// Whether the clock ended it, and not its count of steps.
    #[serde(default)]
    is_late: bool,
}

impl Scripts<'_> {
    /// The page answers the first few.
    fn ask<'t>(&self, tasks: impl Iterator<Item = &'t Task<'t>>) -> Result<Vec<Answer>> {
        let Sandbox { page, program, .. } = self.sandbox;
        let (mut batch, mut last) = (Vec::new(), None);
        for task in tasks.take(BATCH) {
            let mut request = json!(program.job(task.inputs, task.time.mul_f64(SLOWNESS))?);
            let is_new = last.replace(task.choice) != Some(task.choice);
            request["source"] = json!(is_new.then(|| &self.woven[task.choice]));
            request["steps"] = task.steps.into();
            batch.push(request);
        }
        page.ask("record", batch.into())
    }
}

impl Bench for Scripts<'_> {
    fn run(&self, tasks: &[Task<'_>], cancel: Cancel<'_>) -> Result<Vec<Recording>> {
        let size = |task: &Task<'_>| task.inputs.iter().map(String::len).sum::<usize>();
        let mut recordings = vec![Recording::default(); tasks.len()];
        let mut waiting = VecDeque::from_iter(tasks.iter().enumerate());
        while !waiting.is_empty() {
            ensure!(!cancel(), "cancelled");
            for Answer { recording, is_late } in self.ask(waiting.iter().map(|it| it.1))? {
                let Some((at, task)) = waiting.pop_front() else { break };
                let output = self.sandbox.program.read_output(recording.output);
                recordings[at] = Recording { output, ..recording };
                if is_late {
                    // Each hang costs seconds, so that script gets no input as long again.
                    waiting.retain(|(_, it)| it.choice != task.choice || size(it) < size(task));
                    break;
                }
            }
        }
        Ok(recordings)
    }
}

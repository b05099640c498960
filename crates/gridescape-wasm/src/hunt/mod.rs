//! A hunt on a program that the browser runs.

mod excuses;
mod page;
mod workshop;

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use gridescape::{Message, message};
use gridescape_hunt::hosted::{Hosted, Job};
use gridescape_hunt::locking::lock;
use gridescape_hunt::{Counterexample, EntryPoint, Phase, Report, RunLimits, Settings};
use gridescape_problems::Problem;
use gridescape_source::Dialect;
use gridescape_words::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use excuses::Excuses;
use page::{Exchange, Page};
use workshop::Sandbox;

const PROBE_TIME: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct HuntBody {
    problem: String,
    /// Of the sentences.
    lang: String,
    /// Of the source.
    language: String,
    source: String,
    /// Whether the source has the name of the problem's function in it.
    may_be_function: bool,
}

pub fn hunt(
    request: &[u8],
    exchange: Exchange<'_>,
    clock: &(dyn Fn() -> Duration + Sync),
) -> Result<Value> {
    let HuntBody { problem, lang, language, source, may_be_function } =
        serde_json::from_slice(request)?;
    let dialect = if language == "python" { Dialect::Python } else { Dialect::JavaScript };
    let problem = Problem::find(&problem).context("no such problem")?;
    let language: Language = lang.parse()?;

    let page = &Page::new(exchange);
    let excuses = Mutex::new(Excuses::default());
    let run = |job: Job<'_>| page.ask("run", json!({ "job": job }));
    let interpreter = |job: Job<'_>| lock(&excuses).run_fairly(&problem, job, run);
    let [function, main] = [EntryPoint::Function, EntryPoint::Main]
        .map(|entry| Hosted::new(&problem, entry, interpreter));
    // A source may have only a helper of the function's name, and read standard input itself.
    let probe = RunLimits::GENEROUS.within(PROBE_TIME);
    let is_function =
        may_be_function && (function.passes_example(probe)? || !main.passes_example(probe)?);

    let program = if is_function { function } else { main };
    let (failing, repairs) = Default::default();
    let sandbox = Sandbox {
        page,
        problem: &problem,
        program: &program,
        dialect,
        source: &source,
        failing,
        excuses: repairs,
    };

    let progress = &|phase| {
        let done = match phase {
            Phase::Searching { done, .. }
            | Phase::Repairing { done, .. }
            | Phase::Proving { done, .. } => Some(done),
            _ => None,
        };
        let is_repair = matches!(phase, Phase::Repairing { .. } | Phase::Proving { .. });
        let text = language.say(&phase.into());
        page.tell("progress", json!({ "text": text, "done": done, "is_repair": is_repair }));
    };
    let found = &|report: &Report| {
        let map = report.counterexample.as_ref().map(Counterexample::map_input);
        *lock(&sandbox.failing) = map.and_then(Result::ok).unwrap_or_default();
        page.tell("found", report.json_with_sentences(language));
    };
    let settings = Settings {
        workshop: Some(&sandbox),
        cancel: &|| page.is_stopped(),
        progress,
        ..Settings::new(RunLimits::GENEROUS, clock)
    };
    let mut report = gridescape_hunt::hunt_and_tell(&problem, &program, &settings, found)?;
    let repair = report.counterexample.as_ref().and_then(|it| it.diagnosis.repair.as_ref());
    let untried = repair.and_then(|it| sandbox.warning_on(&it.source));
    lock(&excuses).warnings().chain(untried).for_each(|warning| report.warn(warning));
    let notes = report.counterexample.iter_mut().flat_map(|it| &mut it.diagnosis.notes);
    notes.for_each(reword);
    Ok(report.json_with_sentences(language))
}

/// The page has no `--repair-budget` to point to.
fn reword(note: &mut Message) {
    if let ("repair-stopped", [(_, count), ..]) = (note.code(), note.arguments()) {
        *note = message!(
            "browser-repair-stopped",
            "The search for a repair was stopped after {count} edits. `gridescape hunt` is faster, \
             and can search for longer.",
            count = count.clone()
        );
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use gridescape::Solver;

    use super::*;

    /// Hunts a right program for `flood` that ends in `stop` on maps of over `most` cells.
    fn hunt_with(stop: &str, most: usize) -> Value {
        let (problem, seconds) = (Problem::find("flood").unwrap(), AtomicU64::new(0));
        let page = |question: Value| {
            let Some(input) = question[1]["job"]["input"].as_str() else {
                // With nothing to record on, the search for a repair is stopped.
                return if question[0] == "record" { "null" } else { "[null]" }.into();
            };
            let level = problem.parse(input).unwrap().remove(0);
            let output = problem.answer(&mut Solver::new(), &level).unwrap();
            let stop = if level.width() * level.height() > most { stop } else { "finished" };
            seconds.fetch_add(1, Relaxed);
            json!([{ "stop": stop, "output": output, "seconds": 0.2 }]).to_string().into()
        };
        let request = json!({ "problem": "flood", "lang": "en", "language": "python", "source": "", "may_be_function": false });
        let clock = || Duration::from_secs(seconds.load(Relaxed));
        hunt(request.to_string().as_bytes(), &page, &clock).unwrap()
    }

    #[test]
    fn the_browsers_limits_count_only_on_small_maps() {
        for (stop, verdict) in
            [("time", "timeout"), ("stack", "crash"), ("memory", "out-of-memory")]
        {
            let report = hunt_with(stop, 1500);
            assert_eq!((&report["verdict"], &report["complete"]), (&json!("passed"), &json!(true)));
            assert!(report["warnings"][0].as_str().unwrap().starts_with("Larger maps"), "{stop}");
            assert_eq!(hunt_with(stop, 20)["verdict"], verdict);
        }
        assert_eq!(hunt_with("error", 1500)["verdict"], "crash");
    }

    #[test]
    fn a_stopped_search_for_a_repair_still_reports() {
        let report = hunt_with("error", 20);
        assert_eq!((&report["verdict"], &report["repair"]), (&json!("crash"), &Value::Null));
        let notes = report["notes"].to_string();
        assert!(notes.contains("was stopped") && !notes.contains("--"), "{notes}");
    }

    #[test]
    fn the_stack_counts_only_on_tiny_maps() {
        assert_eq!(hunt_with("stack", 50)["verdict"], "passed");
        assert_eq!(hunt_with("time", 50)["verdict"], "timeout");
        assert!(hunt_with("stack", 0)["warnings"].to_string().contains("a few thousand calls"));
    }
}

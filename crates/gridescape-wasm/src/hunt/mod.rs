//! A hunt on a program that the browser runs.

mod caveats;
mod excuses;
mod page;
mod size;
mod workshop;

use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use gridescape_hunt::calls::Signature;
use gridescape_hunt::hosted::{Done, Hosted, Job};
use gridescape_hunt::locking::lock;
use gridescape_hunt::{Allowance, EntryPoint, Program, RightProgram, RunLimits, Settings};
use gridescape_problems::Problem;
use gridescape_source::Dialect;
use gridescape_studio::Refusal;
use gridescape_studio::hunt::{HuntOrder, PastedSource};
use serde_json::Value;

use excuses::Excuses;
use page::{Exchange, Page};
use workshop::Sandbox;

const PROBE_TIME: Duration = Duration::from_secs(1);
/// Well past what counts as slow on any moderate map.
const MODERATE_TIME: Duration = Duration::from_secs(6);

pub fn hunt(
    query: &str,
    body: &[u8],
    exchange: Exchange<'_>,
    clock: &(dyn Fn() -> Duration + Sync),
) -> Result<Value, Refusal> {
    let (page, failing) = (Page(exchange), &Mutex::default());
    let tell = |name: &str, news: Value| {
        news["en"]["map"].as_str().into_iter().for_each(|map| *lock(failing) = map.to_owned());
        _ = page.ask::<()>(name, news);
    };
    let order = HuntOrder::read(query, body, &tell)?;
    let HuntOrder { problem, source, .. } = &order;
    let dialect =
        if source.language == "javascript" { Dialect::JavaScript } else { Dialect::Python };

    let judges = RunLimits::of_judge(problem, Allowance::PYTHON);
    let (own, rights) = (Mutex::new(Excuses::strict(dialect, judges)), Mutex::default());
    let fairly = |role, excuses: &Mutex<Excuses>, job: Job<'_>| {
        lock(excuses).run_fairly(problem, job, |job| page.run(role, None, job))
    };
    let warnings = || lock(&own).warnings().collect();
    let mut program = host(problem, source, |job| fairly("source", &own, job))?;
    program.warnings = &warnings;
    let right = order
        .right
        .as_ref()
        .map(|it| host(problem, it, |job| fairly("right", &rights, job)))
        .transpose()?;
    let right = right.as_ref().map(|it| RightProgram::new(problem, it)).transpose()?;
    let others = |other: &Arc<Problem>| {
        let entry = match other.function {
            Some(_) => names_function(other, source).then_some(EntryPoint::Function)?,
            None => EntryPoint::Main,
        };
        Some(Rc::new(Hosted::new(other, entry, move |job| page.run("source", None, job)))
            as Rc<dyn Program>)
    };

    let (text, excuses) = (&source.text, Mutex::default());
    let sandbox =
        Sandbox { page, problem, program: &program, dialect, source: text, failing, excuses };
    let usual = Settings::new(RunLimits::GENEROUS, clock);
    let settings = Settings { workshop: Some(&sandbox), right: right.as_ref(), ..usual };
    let mut report = order.hunt(&program, &others, settings)?;

    if let Some(function) = Signature::of(problem).filter(|_| program.entry() == EntryPoint::Main) {
        report.refusals.push(function.uncalled());
    }
    // Whether the largest maps were too much for the browser or for the program shows on smaller ones.
    if report.counterexample.is_none() && lock(&own).lacked_time() {
        for test in size::moderate_tests(problem).iter().take_while(|_| lock(&own).lacked_time()) {
            test.run(&program, RunLimits::GENEROUS.lasting(MODERATE_TIME), &|| false)?;
        }
    }
    let (own, maps) = (lock(&own), report.maps);
    let doubt = match &report.counterexample {
        Some(found) => {
            let untried =
                found.diagnosis.repair.as_ref().and_then(|it| sandbox.warning_on(&it.source));
            untried.into_iter().for_each(|warning| report.warn(warning));
            None
        }
        None => {
            own.caveats().for_each(|caveat| report.warn(caveat));
            own.doubt(maps).or_else(|| lock(&rights).doubt_of_right(maps))
        }
    };

    Ok(order.conclude(report, doubt))
}

fn names_function(problem: &Problem, source: &PastedSource) -> bool {
    let mut words = source.text.split(|it: char| !it.is_alphanumeric() && it != '_');
    problem.function.as_ref().is_some_and(|function| words.any(|word| word == function.name))
}

/// A source may have only a helper of the function's name, and read standard input itself.
fn host<'a>(
    problem: &Arc<Problem>,
    source: &PastedSource,
    interpreter: impl Fn(Job<'_>) -> Result<Done> + Copy + Sync + 'a,
) -> Result<Hosted<'a>> {
    let [function, main] = [EntryPoint::Function, EntryPoint::Main]
        .map(|entry| Hosted::new(problem, entry, interpreter));
    let probe = RunLimits::GENEROUS.within(PROBE_TIME);
    let is_function = names_function(problem, source)
        && (function.passes_example(probe)? || !main.passes_example(probe)?);
    Ok(if is_function { function } else { main })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use gridescape::Solver;
    use serde_json::json;

    use super::*;

    /// Hunts a Python program that is right, and whose end and seconds follow from the cells.
    fn hunt_with(name: &str, behave: impl Fn(usize) -> (&'static str, f64) + Sync) -> Value {
        let (problem, readings) = (Problem::find(name).unwrap(), AtomicU64::new(0));
        let page = |question: Value| {
            let Some(input) = question[1]["job"]["input"].as_str() else {
                return if question[0] == "record" { "[{}]" } else { "null" }.into();
            };
            let levels = problem.parse(input).unwrap_or_default();
            let answers =
                levels.iter().map(|it| problem.answer(&mut Solver::new(), it).unwrap() + "\n");
            let (mut stop, mut seconds) =
                behave(levels.iter().map(|it| it.width() * it.height()).sum());
            let limit = question[1]["job"]["seconds"].as_f64().unwrap();
            if stop == "time" || seconds > limit {
                (stop, seconds) = ("time", limit);
            }

            json!({ "stop": stop, "output": String::from_iter(answers), "seconds": seconds })
                .to_string()
                .into()
        };
        let request =
            json!({ "problem": { "name": name }, "source": { "language": "python", "text": "" } });
        let clock = || Duration::from_millis(10 * readings.fetch_add(1, Relaxed));
        hunt("", request.to_string().as_bytes(), &page, &clock).unwrap()["en"].take()
    }

    fn ending_in(name: &str, stop: &'static str, most: usize) -> Value {
        hunt_with(name, |cells| (if cells > most { stop } else { "finished" }, 0.01))
    }

    #[track_caller]
    fn assert_doubted(report: &Value, words: &str) {
        assert_eq!((&report["verdict"], &report["complete"]), (&json!("passed"), &json!(false)));
        assert!(report["headline"].as_str().unwrap().contains(words), "{}", report["headline"]);
    }

    #[test]
    fn the_browsers_limits_count_where_no_right_program_meets_them() {
        for (stop, most, verdict) in
            [("time", 1500, "timeout"), ("stack", 20, "crash"), ("memory", 1500, "out-of-memory")]
        {
            assert_eq!(ending_in("flood", stop, most)["verdict"], verdict);
        }
        assert!(
            ending_in("flood", "stack", 0)["warnings"].to_string().contains("a few thousand calls")
        );
    }

    #[test]
    fn elsewhere_they_are_neither_a_fault_nor_a_pass() {
        assert_doubted(&ending_in("flood", "stack", 50), "stack");

        assert_doubted(&ending_in("fire-single", "time", 50_000), "A browser is too slow");
    }

    #[test]
    fn a_run_past_the_judges_time_is_no_pass() {
        // That judge gives one second to every language.
        let late_on = |size: fn(usize) -> bool| {
            hunt_with("labyrinth", |cells| ("finished", if size(cells) { 1.5 } else { 0.01 }))
        };
        assert_doubted(&late_on(|cells| cells > 100_000), "A browser is too slow");
        assert_doubted(&late_on(|cells| cells > 9_000), "Right, but slow");
    }

    #[test]
    fn a_quadratic_search_does_not_pass_and_a_linear_one_does() {
        let taking = |seconds: fn(f64) -> f64| {
            hunt_with("boj-2178", |cells| ("finished", seconds(cells as f64)))
        };
        assert_doubted(&taking(|cells| cells * cells * 5e-8), "Right, but slow");
        // No map of its first round lies between a few thousand cells and a million.
        let large = hunt_with("boj-2206", |cells| ("finished", (cells as f64).powi(2) * 1e-7));
        assert_doubted(&large, "Right, but slow");
        let linear = taking(|cells| 0.5 + cells * 5e-5);
        assert_eq!((&linear["verdict"], &linear["complete"]), (&json!("passed"), &json!(true)));
    }
}

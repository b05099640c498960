//! Every wrong solution gets its verdict and its reason on a small valid input, and no right one is
//! accused.

use std::sync::Mutex;
use std::time::Instant;
use std::{env, fs, thread};

use gridescape_problems::Problem;
use serde_json::Value;

use crate::wrong::{OF_BOARDS, PLAIN, Reason, SUBTLE, WRONG, Wrong};
use crate::{Desk, can_run, problem_of, solution, solutions};

fn desk_with(wrong: &Wrong) -> Desk {
    let source = wrong.edits.iter().fold(solution(wrong.source), |source, (right, slip)| {
        assert!(source.contains(right), "{}: no {right:?}", wrong.slip);
        source.replace(right, slip)
    });
    Desk::with(wrong.source, source)
}

fn hunt(wrong: &Wrong, flags: &[&str]) -> Value {
    desk_with(wrong).json(&[&[problem_of(wrong.source), wrong.source], flags].concat())
}

/// A hunt on each core wastes fewer runs than one hunt on all of them.
fn on_each_core<J, T: Send>(jobs: impl Iterator<Item = J> + Send, work: fn(J) -> T) -> Vec<T> {
    let queue = Mutex::new(jobs);
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        let lane = |_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(next).map(work)));
        let lanes = Vec::from_iter((0..thread::available_parallelism().unwrap().get()).map(lane));
        lanes.into_iter().flat_map(|lane| lane.join().unwrap()).collect()
    })
}

fn runnable(all: &[Wrong], is_slow: bool) -> impl Iterator<Item = &Wrong> {
    all.iter().filter(move |wrong| wrong.is_slow == is_slow && can_run(wrong.source))
}

/// Checks that the input is one that the judge would take, and counts its cells.
fn cells(wrong: &Wrong, report: &Value) -> usize {
    let problem = Problem::find(problem_of(wrong.source)).unwrap();
    let input = report["input"].as_str().unwrap_or_else(|| panic!("{} passed", wrong.slip));
    let cases = problem.parse_cases(input).unwrap();
    assert_eq!(problem.write_cases(&cases).unwrap(), input);
    cases.iter().for_each(|case| problem.check(case).unwrap());
    cases.iter().map(|case| case.board.area()).sum()
}

fn reason_of(report: &Value) -> &str {
    report["mistake"].as_str().or(report["pattern"].as_str()).unwrap_or_default()
}

fn median(mut sizes: Vec<usize>) -> usize {
    sizes.sort_unstable();
    sizes[sizes.len() / 2]
}

/// Hunts one wrong solution. It gives the cells of the counterexample, or what was amiss.
fn catch(wrong: &Wrong) -> Result<usize, String> {
    let seed = env::var("GRIDESCAPE_SEED").unwrap_or("0".into());
    let report = hunt(wrong, &[&["--threads", "1", "--seed", &seed], wrong.flags].concat());
    let says = |field: &str, words| report[field].as_str().is_some_and(|it| it.contains(words));
    let is_true = match wrong.reason {
        Reason::Mistake(words) => says("mistake", words),
        Reason::Pattern(words) => says("pattern", words),
        Reason::Either(words) => reason_of(&report).contains(words),
        Reason::Not(words) => report["mistake"].is_null() && !says("pattern", words),
    };
    if report["verdict"] == wrong.verdict && is_true {
        return Ok(cells(wrong, &report));
    }
    Err(format!("{}, {}: {} {}", wrong.source, wrong.slip, report["verdict"], reason_of(&report)))
}

fn catch_subtle(wrong: &Wrong) -> Result<usize, String> {
    let (desk, problem) = (desk_with(wrong), problem_of(wrong.source));
    desk.add("example.in", &Problem::find(problem).unwrap().example);
    let mut judge = desk.gridescape(&["judge", problem, wrong.source, "--tests", "example.in"]);
    assert!(judge.output().unwrap().status.success(), "{}: {}", wrong.source, wrong.slip);
    catch(wrong)
}

/// The sizes, if nothing was amiss with any.
fn all_caught(results: Vec<Result<usize, String>>) -> Vec<usize> {
    let faults = Vec::from_iter(results.iter().filter_map(|it| it.as_ref().err()));
    assert!(faults.is_empty(), "{faults:#?}");
    results.into_iter().flatten().collect()
}

#[test]
fn wrong_solutions_are_caught_on_small_maps_and_explained() {
    let sizes = all_caught(on_each_core(runnable(WRONG, false), catch));
    assert!(median(sizes.clone()) <= 25, "{sizes:?}");
}

#[test]
fn subtle_slips_pass_the_example_but_are_caught_and_explained() {
    all_caught(on_each_core(runnable(SUBTLE, false), catch_subtle));
}

#[test]
fn the_usual_slips_of_regions_spreads_and_heights_are_caught_on_small_maps() {
    let sizes = all_caught(on_each_core(runnable(OF_BOARDS, false), catch));
    assert!(sizes.iter().all(|&cells| cells <= 25), "{sizes:?}");
}

#[test]
fn plain_faults_get_their_plain_cause() {
    all_caught(on_each_core(runnable(PLAIN, false), catch));
}

#[test]
#[ignore = "several minutes"]
fn the_slow_ones_are_caught_too() {
    let tables = [WRONG, OF_BOARDS, PLAIN].into_iter();
    let plain = on_each_core(tables.flat_map(|table| runnable(table, true)), catch);
    all_caught([plain, on_each_core(runnable(SUBTLE, true), catch_subtle)].concat());
}

#[test]
fn no_right_solution_is_accused() {
    let entries = fs::read_dir(solutions()).unwrap();
    let sources = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    on_each_core(sources.filter(|source| can_run(source)), |source| {
        let desk = Desk::with(&source, solution(&source));
        let report = desk.json(&[problem_of(&source), &source, "--budget", "1", "--threads", "1"]);
        assert_eq!(report["verdict"], "passed", "{source}: {report}");
        assert!(report["input"].is_null() && report["maps"].as_u64() > Some(0));
    });
}

#[test]
#[ignore = "a measurement, for a release build on an idle machine"]
fn measure_at_the_default_settings() {
    let mut sizes = Vec::new();
    for wrong in WRONG.iter().chain(SUBTLE).chain(OF_BOARDS).filter(|wrong| can_run(wrong.source)) {
        let start = Instant::now();
        let report = hunt(wrong, &[]);
        let (seconds, size) = (start.elapsed().as_secs_f64(), cells(wrong, &report));
        let verdict = &report["verdict"];
        let what = format!("{} {}", wrong.source, wrong.slip);
        println!("{what:42} {seconds:5.1} s {size:8} cells  {verdict} {}", reason_of(&report));
        sizes.push(size);
    }
    println!("{} caught, median {} cells", sizes.len(), median(sizes.clone()));
}

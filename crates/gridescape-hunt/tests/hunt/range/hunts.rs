//! Hunts of a program that is simulated together with its clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use gridescape::Solver;
use gridescape_hunt::{
    Cancel, Ending, EntryPoint, Program, Report, Run, RunLimits, Settings, Verdict,
};
use gridescape_problems::{Case, Problem};

use super::maze;
use crate::problem;

const RUN_TIME: Duration = Duration::from_millis(500);
const LEVERS: &str = r#"L = { feature = "lever", count = 15 }"#;

struct Faulty {
    problem: Arc<Problem>,
    /// Whether it finds no escape, given the case, its number and the right answer.
    gives_up: fn(&Case, usize, &str) -> bool,
    runs: AtomicU32,
}

impl Program for Faulty {
    fn entry(&self) -> EntryPoint {
        EntryPoint::Main
    }

    fn run(&self, inputs: &[String], _: RunLimits, _: Cancel<'_>) -> Result<Run> {
        self.problem.validate(inputs[0].as_bytes())?;
        self.runs.fetch_add(1, Relaxed);
        let (mut output, mut solver) = (String::new(), Solver::new());
        for (level, number) in self.problem.parse(&inputs[0])?.iter().zip(1..) {
            let right = self.problem.answer(&mut solver, level)?;
            let gives_up = (self.gives_up)(&self.problem.case(level)?, number, &right);
            output.extend([if gives_up { "-1" } else { &right }, "\n"]);
        }
        let (ending, errors) = (Ending::Finished, String::new());
        Ok(Run { ending, output, errors, time: RUN_TIME, memory: None })
    }
}

fn faulty(problem: &Arc<Problem>, gives_up: fn(&Case, usize, &str) -> bool) -> Faulty {
    Faulty { problem: problem.clone(), gives_up, runs: AtomicU32::new(0) }
}

impl Faulty {
    fn hunt(&self) -> Result<Report> {
        let clock = &|| RUN_TIME * self.runs.load(Relaxed);
        gridescape_hunt::hunt(&self.problem, self, &Settings::new(RunLimits::GENEROUS, clock))
    }
}

#[test]
fn nothing_passes_on_no_maps() {
    let error = faulty(&maze("", "", "side = [1, 1]"), |_, _, _| true).hunt().err().unwrap();
    assert!(error.to_string().starts_with("no test of this problem can be made"), "{error}");
}

#[test]
fn arrays_that_are_too_small_are_caught_whatever_the_legend() {
    let exits = "F = { feature = \"exit\", count = 1 }\nG = { feature = \"exit\", count = 1 }";
    let program = faulty(&maze("", exits, "side = [2, 300]"), |it, _, _| {
        it.board.width.min(it.board.height) > 100
    });
    assert_eq!(program.hunt().unwrap().verdict(), Verdict::WrongAnswer);
}

#[test]
fn an_infinity_that_is_only_tested_for_is_caught() {
    let report = faulty(&problem("boj-1600"), |_, _, right| right == "201").hunt().unwrap();
    assert_eq!(report.counterexample.unwrap().expected(), "201");
}

#[test]
fn a_goal_in_a_wall_is_tried_and_a_start_in_one_is_not() {
    let program = faulty(&problem("boj-14923"), |case, _, _| {
        let is_wall =
            |at: gridescape::Position| case.board[at.row * case.board.width + at.column] == 1;
        assert!(!is_wall(case.start.unwrap()));
        is_wall(case.goal.unwrap())
    });
    let reasons = program.hunt().unwrap().reasons();
    assert!(reasons[0].to_string().contains("cannot break into a goal in a wall"), "{reasons:?}");
}

#[test]
fn a_pass_tells_what_was_assumed() {
    let report = faulty(&problem("boj-17244"), |_, _, _| false).hunt().unwrap();
    let is_told =
        |it: &gridescape::Message| it.to_string().contains("an exit must lie on the border");
    assert!(report.notes().iter().any(is_told), "{:?}", report.notes());
}

#[test]
fn every_input_has_a_valid_count_of_cases_and_one_has_the_most() {
    for (cases, verdict) in [
        ("[3, 199]", Verdict::Passed),
        ("[3, 200]", Verdict::WrongAnswer),
        ("[1, 200]", Verdict::WrongAnswer),
    ] {
        let problem = maze("", "", &format!("side = [2, 9]\ncases = {cases}"));
        let report = faulty(&problem, |_, number, _| number == 200).hunt().unwrap();
        assert_eq!(report.verdict(), verdict, "{cases}");
    }
}

#[test]
fn a_file_whose_maps_are_dear_to_solve_is_hunted_to_the_end() {
    let report = faulty(&maze("", LEVERS, "side = [5, 20]"), |_, _, _| false).hunt().unwrap();
    assert!(report.is_complete() && report.maps > 15, "{}", report.headline());
    assert!(report.notes().iter().any(|it| it.to_string().contains("No map of these kinds")));
}

/// No run moves this clock or answers this question: only the making of maps does.
#[test]
fn making_maps_keeps_to_the_budget_and_to_a_cancel() {
    let problem = maze("", LEVERS, "side = [5, 20]\ncases = [1, 100]");
    let (program, looks) = (faulty(&problem, |_, _, _| false), AtomicU32::new(0));
    let clock = &|| Duration::from_secs(looks.fetch_add(1, Relaxed).into());
    let budget = Some(Duration::from_secs(40));
    let settings = Settings { budget, ..Settings::new(RunLimits::GENEROUS, clock) };
    let report = gridescape_hunt::hunt(&problem, &program, &settings).unwrap();
    assert!(!report.is_complete() && (1..9).contains(&report.maps), "{}", report.headline());

    let program = faulty(&problem, |_, _, _| false);
    let settings = Settings { cancel: &|| true, ..settings };
    let error = gridescape_hunt::hunt(&problem, &program, &settings).err().unwrap();
    assert_eq!((&*error.to_string(), program.runs.into_inner()), ("the hunt was cancelled", 0));
}

//! A verdict on time is the judge's, and only on inputs that the judge might give.

use std::time::Duration;

use gridescape_hunt::{Allowance, Program, Report, RunLimits, Settings, Test, Verdict};

use crate::{area, json, problem, simulate};

fn judges(name: &str) -> RunLimits {
    RunLimits::of_judge(&problem(name), Allowance::NONE)
}

/// A hunt on a right program that takes so long over each of the largest maps.
fn hunt_taking(seconds: f64) -> Report {
    let program = simulate("flood", |level, _, reply| {
        reply.seconds = if area(level) == 50 * 50 { seconds } else { 0.0 };
    });
    let clock = &|| program.elapsed();
    gridescape_hunt::hunt(&program.problem, &program, &Settings::new(judges("flood"), clock))
        .unwrap()
}

fn verdict(name: &str, input: &str, program: &dyn Program) -> Verdict {
    Test::read(&problem(name), input)
        .unwrap()
        .run(program, judges(name), &|| false)
        .unwrap()
        .verdict
}

#[test]
fn up_to_twice_the_time_is_too_close_to_call() {
    assert_eq!(hunt_taking(0.9).verdict(), Verdict::Passed);
    let close = json(&hunt_taking(1.48));
    assert_eq!((&close["verdict"], close["input"].is_null()), (&"too-close".into(), true));
    assert_eq!((&close["seconds"], &close["time_limit"]), (&1.5.into(), &1.0.into()));
    assert_eq!(close["detail"], "it took 1.50 s on a 50×50 map, and the limit is 1 s");
    let late = hunt_taking(2.1);
    assert_eq!(late.verdict(), Verdict::Timeout);
    assert!(late.headline().to_string().ends_with("more than 2 s, and the limit is 1 s."));
}

#[test]
fn a_late_answer_that_is_wrong_is_wrong() {
    let program = simulate("flood", |_, _, reply| (reply.text, reply.seconds) = ("7".into(), 1.5));
    assert_eq!(verdict("flood", "1 2\nSD\n", &program), Verdict::WrongAnswer);
}

#[test]
fn an_allowance_is_given_withheld_or_left_open_as_the_judge_does() {
    let python = |name| {
        let limits = RunLimits::of_judge(&problem(name), Allowance::PYTHON);
        (limits.time.as_secs(), limits.cutoff().as_secs(), limits.memory >> 20)
    };
    assert_eq!(python("fire"), (5, 10, 544));
    assert_eq!(python("ice"), (1, 2, 2080));
    assert_eq!(python("labyrinth"), (1, 5, 512));
    assert_eq!(python("leetcode-1091"), (10, 10, 2048));
}

#[test]
fn cases_that_the_statement_does_not_count_get_the_time_one_by_one() {
    let input = "2 1\no*\n".repeat(30) + "0 0\n";
    let taking = |seconds: fn(usize) -> f64| {
        verdict("4991", &input, &simulate("4991", |_, case, reply| reply.seconds = seconds(case)))
    };
    assert_eq!(taking(|_| 0.9), Verdict::Passed);
    assert_eq!(taking(|_| 1.5), Verdict::TooClose);
    assert_eq!(taking(|_| 2.5), Verdict::Timeout);
    assert_eq!(taking(|case| if case == 2 { f64::INFINITY } else { 0.0 }), Verdict::Timeout);
}

#[test]
fn counted_cases_share_the_time_unless_they_are_large() {
    let program = simulate("fire", |_, _, reply| reply.seconds = 0.9);
    let input = |side: usize| {
        let row = ".".repeat(side) + "\n";
        format!("3\n{}", format!("{side} {side}\n@{}", &row.repeat(side)[1..]).repeat(3))
    };
    assert_eq!(verdict("fire", &input(5), &program), Verdict::Timeout);
    assert_eq!(verdict("fire", &input(150), &program), Verdict::Passed);
}

#[test]
fn a_limit_that_is_given_has_no_leeway() {
    let program = simulate("flood", |_, _, reply| reply.seconds = 1.2);
    let exact = judges("flood").lasting(Duration::from_secs(1));
    let test = Test::read(&program.problem, "1 2\nSD\n").unwrap();
    assert_eq!(test.run(&program, exact, &|| false).unwrap().verdict, Verdict::Timeout);
}

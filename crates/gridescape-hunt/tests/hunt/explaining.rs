//! Where no known mistake fits, experiments find what does break a program.

use gridescape::{Feature, Level, Position};
use gridescape_problems::Problem;
use gridescape_words::Language;
use serde_json::Value;

use crate::{Simulated, area, simulate};

fn assert_pattern(report: &Value, parts: &[&str]) {
    let pattern = report["pattern"].as_str().unwrap_or_default();
    assert!(parts.iter().all(|part| pattern.contains(part)), "{parts:?}: {pattern}");
    assert!(report["mistake"].is_null());
}

/// The report on a program that answers 777 where `fails`.
fn wrong_when(name: &str, fails: fn(&Level) -> bool) -> Value {
    let program = simulate(name, |level, _, reply| {
        if fails(level) {
            reply.text = "777\n".into();
        }
    });
    program.json()
}

fn fires(level: &Level) -> usize {
    level.features().filter(|(_, feature)| **feature == Feature::Fire).count()
}

#[test]
fn a_shape_is_found_with_the_nearest_map_that_passes() {
    let report = wrong_when("flood", |level| level.width() > level.height());
    assert_pattern(
        &report,
        &["exactly when the map is wider than tall", "it says `777`", "one row more"],
    );
    assert!(report["nearest"].as_str().unwrap().starts_with("2 2\n"));
}

#[test]
fn a_start_that_is_taken_for_granted_is_found() {
    let report = wrong_when("lever", |level| level.start() != Position::new(0, 0));
    assert_pattern(&report, &["when the start is not at row 1, column 1"]);
}

#[test]
fn a_threshold_is_found() {
    assert_pattern(
        &wrong_when("keys", |level| level.height() >= 47),
        &["the map's height is 47 or more"],
    );
}

#[test]
fn two_conditions_are_found_together() {
    let report = wrong_when("flood", |level| level.height() > level.width() && fires(level) == 0);
    assert_pattern(&report, &["exactly when", "taller than wide", "has no `*`"]);
}

#[test]
fn a_fault_of_the_second_case_is_told_from_one_of_the_map() {
    let program = simulate("fire", |_, case, reply| {
        if case > 1 {
            reply.text = "IMPOSSIBLE\n".into();
        }
    });
    let report = program.hunt(None);
    assert_pattern(&crate::json(&report), &["only from the second case on"]);
    assert!(Language::Korean.say(&report.reasons()[0]).contains("두 번째 테스트 케이스부터"));
}

#[test]
fn a_time_that_doubles_with_the_side_is_measured() {
    let program = simulate("flood", |level, _, reply| {
        reply.seconds = 2f64.powi(level.width().min(level.height()) as i32 - 20);
    });
    assert_pattern(&program.json(), &["Its time grows with the map", "each time the side grows"]);
}

#[test]
fn a_time_that_grows_with_the_fires_is_measured() {
    let program = simulate("flood", |level, _, reply| {
        reply.seconds = (fires(level) * area(level)) as f64 * 5e-5;
    });
    assert_pattern(&program.json(), &["to the power", "grows with the number of `*`"]);
}

#[test]
fn a_count_that_is_off_is_named() {
    let program = simulate("boj-2178", |_, _, reply| {
        reply.text = (reply.text.trim().parse::<i64>().unwrap() - 1).to_string();
    });
    assert_eq!(program.json()["mistake"], "a count that is always 1 too low");
}

#[test]
fn costs_of_a_million_show_an_overflow_of_32_bits() {
    let wraps = simulate("flood", |_, _, reply| {
        reply.text = (reply.text.trim().parse::<i64>().unwrap() as i32).to_string();
    });
    let problem = Problem::read(&include_bytes!("../problems/toll-road.toml")[..], "toll").unwrap();
    let report = Simulated { problem, ..wraps }.json();
    assert_eq!(report["mistake"], "a number kept in 32 bits, which overflows past 2147483647");
}

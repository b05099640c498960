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
fn a_shape_is_found() {
    let report = wrong_when("flood", |level| level.width() > level.height());
    assert_pattern(&report, &["where the map is wider than tall", "the height swapped"]);
}

#[test]
fn a_start_that_is_taken_for_granted_is_found() {
    let report = wrong_when("lever", |level| level.start() != Position::new(0, 0));
    assert_pattern(&report, &["the start is not at the top left", "where the sample has it"]);
    let report = wrong_when("fire-single", |level| level.start() != Position::new(1, 2));
    assert_pattern(&report, &["the start is not at row 2, column 3", "where the sample has it"]);
}

#[test]
fn a_slow_starter_gets_the_same_reason() {
    let wrong = simulate("fire-single", |level, _, reply| {
        if level.start() != Position::new(1, 2) {
            reply.text = "777\n".into();
        }
    });
    let report = Simulated { start_up: 0.08, ..wrong }.json();
    assert_pattern(&report, &["the start is not at row 2, column 3", "where the sample has it"]);
}

#[test]
fn a_threshold_is_found() {
    let report = wrong_when("keys", |level| level.height() >= 47);
    assert_pattern(&report, &["the height is 47 or more"]);
}

#[test]
fn a_failure_with_and_without_fire_is_not_laid_to_the_fire() {
    let report =
        wrong_when("fire-single", |level| fires(level) > 0 || area(level).is_multiple_of(3));
    assert!(!report["pattern"].as_str().unwrap_or_default().contains("`F`"), "{report}");
}

#[test]
fn a_constant_answer_is_told_and_no_mistake_is_named() {
    for name in ["keys", "boj-2206", "leetcode-1091"] {
        let program = simulate(name, |_, _, reply| reply.text = "-1".into());
        assert_pattern(&program.json(), &["It answers `-1` on"]);
    }
}

#[test]
fn what_is_printed_beside_the_answer_is_quoted() {
    let program = simulate("boj-2206", |_, _, reply| reply.text.insert_str(0, "at 0 0\n"));
    assert_pattern(&program.json(), &["the right answer, but also `at 0 0`"]);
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
    assert_pattern(
        &program.json(),
        &["Its time grows with the map", "far faster than the number of cells"],
    );
}

#[test]
fn a_quadratic_time_is_named_and_its_least_timeout_is_forecast() {
    let program = simulate("boj-14940", |level, _, reply| {
        reply.seconds = (area(level) as f64).powi(2) * 1e-8;
    });
    let report = program.json();
    assert_pattern(&report, &["faster than the number of cells", "looked up in a list"]);
    let map = &program.problem.parse(report["input"].as_str().unwrap()).unwrap()[0];
    assert!(area(map) < 50_000, "{}", area(map));
    let runs = program.runs.lock().unwrap();
    assert!(runs.iter().filter(|(_, time)| time.as_secs() > 2).count() <= 2);
}

#[test]
fn a_time_that_grows_with_the_fires_is_measured() {
    let program = simulate("flood", |level, _, reply| {
        reply.seconds = (fires(level) * area(level)) as f64 * 5e-5;
    });
    assert_pattern(&program.json(), &["grows with the number of `*`", "once for each"]);
}

#[test]
fn a_count_that_is_off_is_named() {
    let program = simulate("boj-2178", |_, _, reply| {
        reply.text = (reply.text.trim().parse::<i64>().unwrap() - 1).to_string();
    });
    assert_eq!(program.json()["mistake"], "a count that is always 1 too low");
}

#[test]
fn an_answer_that_is_taken_for_none_is_named_as_an_infinity() {
    let mistake = |name, is_infinite: fn(usize, &Level) -> bool| {
        let program = simulate(name, |level, _, reply| {
            if reply.text.trim().parse().is_ok_and(|answer| is_infinite(answer, level)) {
                reply.text = "-1".into();
            }
        });
        program.json()["mistake"].to_string()
    };
    for (mistake, words) in [
        (mistake("boj-2206", |answer, _| answer == 1001), "is exactly 1001, as if"),
        (
            mistake("boj-2206", |answer, it| answer == it.width() + it.height() + 1),
            "is exactly the width plus the height plus 1, as if",
        ),
        (
            mistake("boj-2206", |answer, it| answer >= it.width() + it.height()),
            "to the right, or a search that gives up on any answer of at least the width plus the height,",
        ),
    ] {
        assert!(mistake.contains(words), "{words}: {mistake}");
    }
}

#[test]
fn a_long_side_is_told_though_few_long_maps_fail() {
    let report = wrong_when("boj-2206", |level| level.width() > 100 && level.width() % 4 == 0);
    assert_pattern(&report, &["It takes a long map", "an array"]);
}

#[test]
fn a_late_answer_with_no_curve_gets_a_reason() {
    let program = simulate("boj-2178", |level, _, reply| {
        reply.seconds = if area(level) > 9000 { 1000.0 } else { 0.0 };
    });
    assert_pattern(&program.json(), &["but does not end in time", "right and in time on all"]);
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

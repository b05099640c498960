//! The program's own search, beside a right one.

use std::fs;

use serde_json::Value;

use crate::{Desk, UNTIL_FOUND, can_run, edited, problem_of, solution, text};

/// A solution, its slip, the line at which the search goes wrong, and words on how.
type Slip = (&'static str, (&'static str, &'static str), Option<u64>, &'static str);

const SLIPS: [Slip; 6] = [
    (
        "boj-2178.c",
        ("queue[head++]", "queue[--tail]"),
        Some(13),
        "takes the newest entry of `queue`",
    ),
    ("boj-2178.c", ("{1, 0, -1, 0}", "{1, 0, 1, 0}"), Some(18), "never puts row"),
    (
        "boj-2178.c",
        ("[width - 1])", "[width - 1] - 1)"),
        None,
        "Every cell that the search puts in `cells`",
    ),
    (
        "boj-7576.cpp",
        ("== 1) front", "== 1 && front.empty()) front"),
        Some(26),
        "at only 1 of the 2 sources",
    ),
    ("leetcode-1293.js", ("left <= spare[nr][nc]", "left < 0"), Some(12), "for the third time"),
    ("lever.py", ("popleft", "pop"), Some(10), "depth first"),
];

fn hunt(name: &str, source: &str) -> Value {
    Desk::with(name, source)
        .json(&[&[problem_of(name), name, "--time-limit", "1"][..], &UNTIL_FOUND].concat())
}

#[test]
fn the_step_that_goes_wrong_is_told_with_its_line() {
    for (name, slip, line, words) in SLIPS.into_iter().filter(|it| can_run(it.0)) {
        let report = hunt(name, &edited(&solution(name), slip));
        let trace = &report["trace"];
        assert!(trace["sentences"].to_string().contains(words), "{slip:?}: {report:#}");
        assert_eq!((trace["line"].as_u64(), report["lines"][0].as_u64()), (line, line), "{slip:?}");
        let has_marks = trace["own"].to_string().contains('*');
        assert!(!has_marks || trace["captions"].to_string().contains('*'), "{slip:?}: {trace}");
        match trace["parting"]["cell"].as_u64().map(|it| it as usize) {
            Some(cell) if trace["captions"][0].to_string().contains("Your") => {
                assert_ne!(trace["own"][cell], trace["truth"][cell], "{slip:?}");
            }
            Some(_) => {}
            None => assert_eq!(trace["own"], trace["truth"], "{slip:?}"),
        }
    }
}

#[test]
fn a_start_that_is_entered_again_is_not_said_to_agree() {
    let (name, slip, ..) = SLIPS[2];
    if can_run(name) {
        let again = ("|| cells[nr][nc])", "|| cells[nr][nc] > 1)");
        let trace = &hunt(name, &edited(&edited(&solution(name), slip), again))["trace"];
        assert_ne!(trace["own"][0], trace["truth"][0]);
        assert!(trace["sentences"].to_string().contains("Apart from where it begins"), "{trace}");
    }
}

#[test]
fn each_floor_of_a_table_is_named() {
    let name = "boj-6593.c";
    if can_run(name) {
        let desk = Desk::with(name, edited(&solution(name), ("way < 6", "way < 5")));
        let shown = text(&desk.hunt(&[&["6593", name][..], &UNTIL_FOUND].concat()).stdout);
        assert!(shown.lines().any(|it| it.matches("floor 2").count() == 2), "{shown}");
    }
}

#[test]
fn nothing_is_said_of_a_table_that_is_not_the_maps() {
    let source = "table = [[0] * 9 for _ in range(9)]\nfor at in range(81):\n    table[at // 9][at % 9] = at * 7 % 5\nprint(3)\n";
    if can_run("a.py") {
        assert_eq!(hunt("boj-2178.py", source)["trace"], Value::Null);
    }
}

#[test]
fn the_tables_are_shown_side_by_side_and_drawn() {
    let (name, slip, ..) = SLIPS[1];
    if can_run(name) {
        let desk = Desk::with(name, edited(&solution(name), slip));
        let draw = |file| {
            text(&desk.hunt(&[&["2178", name, "--draw", file][..], &UNTIL_FOUND].concat()).stdout)
        };
        let shown = draw("a.svg");
        assert!(
            shown.contains("Your `cells`   True: the distance from the start")
                && shown.contains("[-]"),
            "{shown}"
        );
        assert!(fs::read_to_string(desk.path("a.svg")).unwrap().contains("where they part"));
        draw("a.gif");
        let frames = fs::read(desk.path("a.gif"))
            .unwrap()
            .windows(3)
            .filter(|it| it == b"!\xf9\x04")
            .count();
        assert!(frames > 2, "{frames}");
    }
}

//! From a failure to its line, and to a repair that has passed a hunt.

use std::fs;

use serde_json::{Value, json};

use crate::{Desk, UNTIL_FOUND, can_run, edited, problem_of, solution, text};

/// The first repair ends the search, so a long budget only makes a busy machine harmless.
const UNTIL_REPAIRED: [&str; 2] = ["--repair-budget", "900"];

fn with_slips(name: &str, slips: &[(&str, &str)]) -> String {
    slips.iter().fold(solution(name), |source, &slip| edited(&source, slip))
}

fn hunt(name: &str, source: &str) -> Value {
    let desk = Desk::with(name, source);
    let report =
        desk.json(&[&[problem_of(name), name][..], &UNTIL_FOUND, &UNTIL_REPAIRED].concat());
    assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), source);
    report
}

fn assert_restored(name: &str, slips: &[(&str, &str)], lines: &[usize]) {
    if can_run(name) {
        let report = hunt(name, &with_slips(name, slips));
        assert_eq!(report["repair"]["source"], solution(name), "{report:#}");
        assert_eq!(report["repair"]["lines"], json!(lines));
        assert_eq!((&report["lines"][0], &report["trace"]), (&json!(lines[0]), &Value::Null));
    }
}

#[test]
fn two_slips_in_c_that_each_spoil_most_maps() {
    let slips = [("{1, 0, -1, 0}", "{0, 0, -1, 0}"), ("cells[0][0] = 1", "cells[0][0] = 2")];
    assert_restored("boj-2178.c", &slips, &[5, 11]);
}

#[test]
fn sides_that_are_swapped_in_cpp() {
    assert_restored("boj-7576.cpp", &[("&width, &height", "&height, &width")], &[21]);
}

#[test]
fn a_bound_that_is_off_by_one_in_java() {
    assert_restored("boj-7569.java", &[("at < 0", "at <= 0")], &[26]);
}

#[test]
fn a_wrong_name_in_a_javascript_function() {
    assert_restored("leetcode-1293.js", &[("nc >= width", "nc >= height")], &[8]);
}

#[test]
fn a_report_shows_the_diff_and_why_and_a_students_does_too() {
    if !can_run("a.py") {
        return;
    }
    let desk =
        Desk::with("a.py", "import sys\r\ninput()\r\nprint('here')\r\nprint(2)\r\nsys.exit(1)\r\n");
    let expected = [
        "--- a.py\n+++ a.py\n@@ -1,5 +1,4 @@\n import sys\n input()\n-print('here')\n",
        "Line 3: `print('here')` must go: a judge takes all that is printed for the answer.",
        "Line 5: `sys.exit(1)` should be `sys.exit(0)`: a judge takes any exit status but 0 for a crash.",
    ];
    let shown = text(&desk.hunt(&[&["two.toml", "a.py"][..], &UNTIL_REPAIRED].concat()).stdout);
    let judge = ["judge", "two.toml", "a.py", "--tests", "two.in", "--out", "out"];
    desk.gridescape(&[&judge[..], &UNTIL_REPAIRED].concat()).output().unwrap();
    for report in [shown, fs::read_to_string(desk.path("out/a.py.txt")).unwrap()] {
        assert!(expected.iter().all(|it| report.contains(it)), "{report}");
    }
}

#[test]
fn what_mends_only_some_maps_is_no_repair() {
    let source = "height = int(input().split()[0])\nprint(height)\n";
    if can_run("a.py") {
        let report = hunt("boj-2178.py", source);
        assert_eq!((&report["verdict"], &report["repair"]), (&json!("wrong-answer"), &Value::Null));
    }
}

#[test]
fn another_language_gets_no_repair() {
    let report = hunt("boj-2178.rs", "fn main() { println!(\"3\") }");
    assert_eq!((&report["lines"], &report["repair"]), (&json!([]), &Value::Null));
}

#[cfg(target_os = "linux")]
#[test]
fn the_counterexample_comes_at_once_and_an_interrupt_keeps_it() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    if !can_run("a.py") {
        return;
    }
    // Every version but the user's own waits for ever.
    let source = "import time\nif 'gridescape_step' in dir(__builtins__) + dir(): time.sleep(600)\nprint(3)\n";
    let desk = Desk::with("a.py", source);
    let mut command =
        desk.command(&[&["two.toml", "a.py", "--save", "saved"][..], &UNTIL_REPAIRED].concat());
    let mut hunt = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut shown) = (BufReader::new(hunt.stdout.take().unwrap()), String::new());
    while !shown.contains("Printed:  3") {
        assert_ne!(output.read_line(&mut shown).unwrap(), 0, "{shown}");
    }
    kill_process(Pid::from_child(&hunt), Signal::INT).unwrap();
    output.read_to_string(&mut shown).unwrap();
    assert_eq!(hunt.wait().unwrap().code(), Some(130), "{shown}");
    assert_eq!(fs::read_to_string(desk.path("saved")).unwrap(), "2 2\n..\n..\n");
    desk.assert_tidy();
}

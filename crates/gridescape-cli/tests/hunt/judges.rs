//! A program is built, run and held to limits as its own judge does it.

use serde_json::Value;

use crate::judge::{CORRIDOR, assert_all_pass};
use crate::{Desk, can_run, solution, text};

/// The answer is 2.
const FIRE: (&str, &str) = ("fire-single", CORRIDOR);
/// With 128 MB.
const TWO_STEPS: (&str, &str) = ("two.toml", "2 2\n..\n..\n");
const OBSTACLES: (&str, &str) = ("leetcode-1293", "[[0,1,0]]\n2\n");

fn score((problem, input): (&str, &str), name: &str, source: &str, flags: &[&str]) -> Value {
    let desk = Desk::with(name, source);
    desk.add("test.in", input);
    desk.judge(&[&[problem, name, "--tests", "test.in"], flags].concat()).remove(0)
}

/// The right solution of `boj-2178`, which first does this.
fn maze_after(prelude: &str) -> Desk {
    let early = format!("__attribute__((constructor)) void early(void) {{ {prelude} }}");
    let headers = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nchar *kept;";
    Desk::with("a.c", format!("{headers}\n{early}\n{}", solution("boj-2178.c")))
}

#[test]
fn a_hunt_applies_the_judges_limits_with_no_flag() {
    if !can_run("a.c") {
        return;
    }
    let hog = maze_after("kept = memset(malloc(400 << 20), 1, 400 << 20); usleep(100000);");
    let report = hog.json(&["2178", "a.c"]);
    assert_eq!(
        (&report["verdict"], &report["memory_limit"]),
        (&"out-of-memory".into(), &(192 << 20).into())
    );
}

#[test]
fn too_close_is_no_failure_in_hunt_and_no_pass_in_judge() {
    if !can_run("a.c") {
        return;
    }
    // It sleeps, so that how long it takes does not depend on the machine.
    let desk = maze_after("usleep(1400000);");
    let output = desk.hunt(&["2178", "a.c", "--budget", "0.1"]);
    assert_eq!(output.status.code(), Some(0));
    assert!(text(&output.stdout).starts_with("Too close to call"), "{}", text(&output.stdout));
    desk.add("test.in", "2 2\n11\n11\n");
    assert_eq!(desk.judge(&["2178", "a.c", "--tests", "test.in"])[0]["verdict"], "too-close");
}

#[test]
fn a_command_gets_its_languages_allowance_or_else_the_greatest() {
    let answer = [env!("CARGO_BIN_EXE_gridescape"), "answer", "flood"];
    let limit = |flags: &[&str]| {
        let arguments = [&["flood", "--budget", "0.01"], flags, &["--"], &answer].concat();
        Desk::new().json(&arguments)["time_limit"].clone()
    };
    assert_eq!((limit(&[]), limit(&["--judge-limits"])), (6.0.into(), 1.0.into()));
    if can_run("a.py") {
        assert_eq!(Desk::new().json(&["two.toml", "--", "python3", "-c", ""])["time_limit"], 5.0);
    }
}

#[test]
fn a_global_carries_over_between_leetcodes_calls_and_not_programmers() {
    if !can_run("a.py") {
        return;
    }
    let counting = |source: &str, name: &str| {
        format!(
            "{source}\ncalls, real = [], {name}\n{name} = lambda *given: calls.append(1) or real(*given) + (len(calls) > 1)"
        )
    };
    let desk = Desk::with(
        "a.py",
        counting(&solution("leetcode-1091.py"), "Solution.shortestPathBinaryMatrix"),
    );
    for _ in 0..2 {
        let report = desk.json(&["1091", "a.py", "--save", "found.txt"]);
        assert_eq!((&report["verdict"], &report["case"]), (&"wrong-answer".into(), &2.into()));
        assert_eq!(report["input"].as_str().unwrap().lines().count(), 2);
        assert!(report["pattern"].as_str().unwrap().contains("reset between cases"), "{report}");
    }
    let score = desk.judge(&["1091", "a.py", "--tests", "found.txt"]).remove(0);
    assert_eq!(
        (&score["verdict"], &score["failed_test"]),
        (&"wrong-answer".into(), &"one-process".into())
    );

    let desk = Desk::with("a.py", counting(&solution("programmers-67259.py"), "solution"));
    assert_eq!(desk.json(&["67259", "a.py", "--budget", "1"])["verdict"], "passed");
}

#[test]
fn leetcodes_sanitizer_finds_a_bad_read_and_costs_nothing() {
    if !can_run("a.cpp") {
        return;
    }
    let solution = |body: &str| {
        format!(
            "class Solution {{ public: int shortestPath(vector<vector<int>>& g, int k) {{\n{body}\nreturn 2; }} }};"
        )
    };
    let past_a_row = solution("volatile int next = g[0][g[0].size()];");
    let crashed = score(OBSTACLES, "a.cpp", &past_a_row, &[]);
    assert_eq!(crashed["verdict"], "crash");
    assert!(crashed["failure"]["pattern"].as_str().unwrap().contains("line 2"), "{crashed}");

    // The sanitizer keeps what is freed, to see whether it is used again.
    let churns = solution(
        "for (int i = 0; i < 200; i++) { vector<char> a(1 << 20, i); char* volatile kept = a.data(); }",
    );
    assert_eq!(score(OBSTACLES, "a.cpp", &churns, &["--memory-limit", "32"])["verdict"], "passed");
}

#[test]
fn leetcodes_libraries_are_supplied() {
    let python = |value: &str| {
        format!("class Solution:\n    def shortestPath(self, g, k):\n        return {value}")
    };
    let sources = [
        ("a.py", python("statistics.median(json.loads('[2]')) * datetime.date(1, 1, 1).day * mean([1])")),
        ("b.py", python("SortedList([3, 2])[0]")),
        ("a.js", "var shortestPath = (g, k) => _.max(g[0]) * require('lodash').sum([k]);".into()),
        ("b.js", "const _ = 2; var shortestPath = (g, k) => _;".into()),
        (
            "a.c",
            "struct cell { int key; UT_hash_handle hh; } one, *all;\n\
             int shortestPath(int** g, int n, int* w, int k) { HASH_ADD_INT(all, key, &one); return HASH_COUNT(all) * k; }"
                .into(),
        ),
    ];
    assert_all_pass(OBSTACLES, &sources, &[]);
}

#[test]
fn each_judge_defines_its_own_macros() {
    let source = "int main() {\n#ifdef ONLINE_JUDGE\nputs(\"2\");\n#else\nputs(\"NO\");\n#endif\n}";
    assert_all_pass(FIRE, &[("a.c", source)], &[]);
    assert_all_pass(("labyrinth", "1 3\nA#B\n"), &[("a.c", source)], &[]);
}

#[test]
fn baekjoons_java_needs_its_class_and_has_its_heap() {
    if !can_run("a.java") {
        return;
    }
    let class = |name: &str, body: &str| {
        format!(
            "class {name} {{ static byte[] kept; public static void main(String[] a) {{ {body} System.out.println(2); }} }}"
        )
    };
    let desk =
        Desk::with("a.java", format!("package week3; {}", class("Maze", "System.out.print(1);")));
    let shown = text(&desk.hunt(&["two.toml", "a.java"]).stdout);
    let first = shown.lines().next().unwrap();
    assert!(
        first.starts_with("The judge would refuse") && first.contains("`week3.Maze`"),
        "{shown}"
    );
    assert!(shown.contains("\nWrong answer"), "{shown}");

    // Within the 528 MiB of the limit, and more than a heap of that size can hold in one piece.
    let large = score(FIRE, "a.java", &class("Main", "kept = new byte[400 << 20];"), &[]);
    assert_eq!((&large["verdict"], &large["warnings"]), (&"passed".into(), &Value::Array(vec![])));
    let litter = class("Main", "for (int i = 0; i < 900; i++) kept = new byte[1 << 20];");
    assert_eq!(score(TWO_STEPS, "a.java", &litter, &[])["verdict"], "passed");
    let hoard = score(TWO_STEPS, "a.java", &class("Main", "kept = new byte[400 << 20];"), &[]);
    assert_eq!(hoard["verdict"], "out-of-memory");
}

#[test]
fn a_wrong_program_is_told_of_the_file_that_it_opens() {
    if !can_run("a.c") {
        return;
    }
    let opening = |body: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n = 0; freopen(\"input.txt\", \"r\", stdin); {body} }}"
        )
    };
    for body in ["puts(\"0\");", "scanf(\"%d\", &n); puts(n == 1 ? \"0\" : \"IMPOSSIBLE\");"] {
        let shown = text(&Desk::with("a.c", opening(body)).hunt(&["fire-single", "a.c"]).stdout);
        assert!(shown.lines().next().unwrap().contains("`input.txt`"), "{shown}");
        assert!(shown.contains("\nWrong answer"), "{shown}");
    }
}

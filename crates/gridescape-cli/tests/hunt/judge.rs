//! `gridescape judge`, and the limits that it shares with `hunt`.

use std::fs;

use serde_json::Value;

use crate::{Desk, can_run, solution, text};

/// The runner is out in 2 seconds.
pub const CORRIDOR: &str = "3 3\n#.#\n#J#\n###\n";

impl Desk {
    pub fn add(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// The line of JSON for each source.
    pub fn judge(&self, arguments: &[&str]) -> Vec<Value> {
        let output = self.gridescape(&[&["judge", "--json"], arguments].concat()).output().unwrap();
        self.assert_tidy();
        let lines = text(&output.stdout);
        let scores =
            Vec::from_iter(lines.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()));
        let has_failed = scores.iter().any(|score| score["verdict"] != "passed");
        assert_eq!(output.status.code(), Some(has_failed.into()), "{}", text(&output.stderr));
        scores
    }
}

/// Each source's score on one input, where its tool is installed. Each must pass.
pub fn assert_all_pass<T: AsRef<[u8]>>(
    (problem, input): (&str, &str),
    sources: &[(&str, T)],
    flags: &[&str],
) -> Vec<Value> {
    let desk = Desk::with("test.in", input);
    let sources = Vec::from_iter(sources.iter().filter(|(name, _)| can_run(name)));
    sources.iter().for_each(|(name, source)| desk.add(name, source));
    let names = Vec::from_iter(sources.iter().map(|(name, _)| *name));
    if names.is_empty() {
        return Vec::new();
    }
    let options = [problem, "--tests", "test.in", "--time-limit", "60"];
    let scores = desk.judge(&[&options, flags, &names].concat());
    assert_eq!(scores.len(), names.len());
    scores.iter().for_each(|score| assert_eq!(score["verdict"], "passed", "{score:#}"));
    scores
}

pub const FIRE_IN_C: &str = r#"#include <stdio.h>
char grid[1002][1002];
int queue[1000005][3], head, tail, height, width;
void push(int r, int c, int time) { queue[tail][0] = r, queue[tail][1] = c, queue[tail++][2] = time; }
int main(void) {
    scanf("%d %d", &height, &width);
    for (int r = 1; r <= height; r++) scanf("%s", grid[r] + 1);
    for (const char *who = "FJ"; *who; who++)
        for (int r = 1; r <= height; r++)
            for (int c = 1; c <= width; c++)
                if (grid[r][c] == *who) push(r, c, 0);
    for (; head < tail; head++) {
        for (int way = 0; way < 4; way++) {
            int *at = queue[head], r = at[0] + (way == 0) - (way == 1), c = at[1] + (way == 2) - (way == 3);
            if (!grid[r][c] && grid[at[0]][at[1]] == 'J') return printf("%d\n", at[2] + 1), 0;
            if (grid[r][c] == '.') grid[r][c] = grid[at[0]][at[1]], push(r, c, at[2] + 1);
        }
    }
    puts("IMPOSSIBLE");
}"#;

#[test]
fn five_sources_in_three_languages_are_judged_by_one_command() {
    if !["a.c", "a.cpp", "a.py"].into_iter().all(can_run) {
        return;
    }
    let desk = Desk::new();
    desk.add("class/ada.c", FIRE_IN_C);
    desk.add("class/bo/main.cpp", FIRE_IN_C.replace("\"FJ\"", "\"JF\""));
    desk.add("class/cy.py", "def broken(:\n");
    desk.add(
        "class/di.py",
        solution("fire-single.py").replace("height, width =", "width, height ="),
    );
    desk.add("class/notes.md", "Not a source.");
    desk.add("class/.hidden/old.c", "");
    desk.add("eve.cpp", FIRE_IN_C);
    let scores =
        desk.judge(&["fire-single", "class", "eve.cpp", "missing.c", "--time-limit", "30"]);
    let column =
        |field: &str| Vec::from_iter(scores.iter().map(|it| it[field].as_str().unwrap_or("")));
    assert_eq!(column("language"), ["C", "C++", "Python", "Python", "C++", ""]);
    let verdicts = column("verdict");
    assert_eq!(
        [verdicts[0], verdicts[1], verdicts[2]],
        ["passed", "wrong-answer", "compile-error"]
    );
    assert!(matches!(verdicts[3..], ["crash" | "wrong-answer", "passed", "not-run"]));

    let (right, wrong) = (&scores[0], &scores[1]);
    assert!(right["tests"].as_u64() > Some(20) && right["passed"] == right["tests"]);
    assert!(right["seconds"].as_f64() > Some(0.0) && right["failure"].is_null());
    assert!((1..wrong["tests"].as_u64().unwrap()).contains(&wrong["passed"].as_u64().unwrap()));
    assert!(wrong["failure"]["input"].as_str().unwrap().len() < 40, "{wrong}");
    assert!(column("error")[2].contains("line 1") && column("error")[5].contains("cannot read"));
}

#[test]
fn the_table_is_shown_in_either_language() {
    let desk = Desk::with("two.rs", "fn main() { println!(\"2\") }");
    desk.add("tests/1.in", CORRIDOR.replace('\n', "\r\n"));
    desk.add("tests/1.ans", "2\n");
    desk.add("tests/2.in", "1 1\nJ\n");
    desk.add("a.swift", "");
    let shown = |language| {
        let arguments = ["judge", "fire-single", "two.rs", "a.swift", "--tests", "tests", "--lang"];
        let output = desk.gridescape(&arguments).arg(language).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        Vec::from_iter(text(&output.stdout).split_whitespace()).join(" ")
    };
    let (english, korean) = (shown("en"), shown("ko"));
    for part in ["2.in", "two.rs Rust Wrong answer 1/2 ", "1 s, 272 MiB a.swift Unknown language"] {
        assert!(english.contains(part), "{part}: {english}");
    }
    assert!(korean.contains("소스 언어 결과") && korean.contains("반 전체의 실수"), "{korean}");
}

#[test]
fn bad_tests_and_flags_are_refused() {
    let desk = Desk::with("a.py", "");
    desk.add("ragged.in", "2 3\n#.#\n#J\n");
    desk.add("wide.in", format!("1 1001\nJ{}\n", ".".repeat(1000)));
    desk.add("empty/notes.md", "");
    desk.add("b.c", "");
    let refusals: [(&[&str], &str); 6] = [
        (&["--tests", "ragged.in"], "ragged.in:3"),
        (&["--tests", "wide.in"], "the judge would not give wide.in"),
        (&["--tests", "nowhere"], "cannot read nowhere"),
        (&["--tests", "empty"], "holds no input"),
        (&["--tool", "clang++"], "no source is in the language of `clang++`"),
        (&["b.c", "--tool", "./mine"], "cannot tell which language"),
    ];
    for (arguments, cause) in refusals {
        let output =
            desk.gridescape(&["judge", "fire-single", "a.py"]).args(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}");
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
    let empty = desk.gridescape(&["judge", "fire-single", "empty"]).output().unwrap();
    assert!(empty.status.code() == Some(2) && text(&empty.stderr).contains("holds no source"));
}

#[test]
fn each_language_gets_its_allowance_where_the_judge_gives_one() {
    if !can_run("a.py") || !crate::has_tool("pypy3", "--version") {
        return;
    }
    let limits = |problem, input, answer: &str, flags: &[&str]| {
        let desk = Desk::with("a.py", format!("print({answer})"));
        desk.add("test.in", input);
        let score =
            desk.judge(&[&[problem, "a.py", "--tests", "test.in"], flags].concat()).remove(0);
        (score["time_limit"].as_f64().unwrap(), score["memory_limit"].as_u64().unwrap() >> 20)
    };
    assert_eq!(limits("fire-single", CORRIDOR, "2", &[]), (5.0, 544));
    assert_eq!(limits("fire-single", CORRIDOR, "2", &["--time-limit", "3"]), (3.0, 544));
    let only_pypy = "__import__('__pypy__') and 2";
    assert_eq!(limits("fire-single", CORRIDOR, only_pypy, &["--tool", "pypy3"]), (5.0, 640));
    assert_eq!(limits("ice", "3 2\nT4E\n000\n", "4", &[]), (1.0, 2080));
}

#[test]
fn a_source_that_keeps_timing_out_is_not_run_on_every_test() {
    let desk = Desk::with("slow.rs", "fn main() { loop { std::thread::park() } }");
    (1..=6).for_each(|number| desk.add(&format!("tests/{number}.txt"), "1 1\nJ\n"));
    let flags = ["--tests", "tests", "--time-limit", "0.05", "--threads", "1"];
    let score = desk.judge(&[&["fire-single", "slow.rs"], &flags[..]].concat()).remove(0);
    assert_eq!((&score["verdict"], &score["tried"]), (&"timeout".into(), &3.into()));
}

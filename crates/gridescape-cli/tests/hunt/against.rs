//! `--against`, in `hunt`, `judge` and `generate --suite`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Desk, ON_TWO_STEPS, can_confine, can_run, edited, solution, text};

/// Several small maps an input, and no answers.
const DOTS: &str = r##"
title = "Dots"
input = { cases = "counted", lines = ["height width", "rows"] }
legend = { "." = "floor", "#" = "wall" }
limits = { side = [1, 6], cases = [1, 20] }
answer = { measure = "reference" }
example = { input = "1\n1 2\n.#\n", answer = "#1 1\n0 0" }
"##;
/// A heading with the case's number, and then a line for each dot.
const DOTS_IN_C: &str = r##"#include <stdio.h>
int main(void) {
    int cases, height, width, dots = 0, places[36];
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d %d", &height, &width);
        dots = 0;
        for (int at = 0; at < height * width; at++) {
            char cell;
            scanf(" %c", &cell);
            if (cell == '.') places[dots++ % 36] = at;
        }
        printf("#%d %d\n", number, dots);
        for (int i = 0; i < dots; i++) printf("%d %d\n", places[i % 36] / width, places[i % 36] % width);
    }
}"##;
const CRASHES_ON_A_COLUMN: (&str, &str) = ("  dots = 0;", "dots = 0; if (width == 1) return 3;");
const ON_DOTS: [&str; 4] = ["dots.toml", "a.c", "--against", "right.c"];
const SOUND: (&str, &str) = ("", "");

/// `None` without a compiler.
fn dots(own: (&str, &str), rights: (&str, &str)) -> Option<Desk> {
    let desk = Desk::with("dots.toml", DOTS);
    desk.add("a.c", edited(DOTS_IN_C, own));
    desk.add("right.c", edited(DOTS_IN_C, rights));
    can_run("a.c").then_some(desk)
}

/// The exit status, standard output and standard error.
fn run(desk: &Desk, line: &str) -> (i32, String, String) {
    let output = desk.gridescape(&Vec::from_iter(line.split(' '))).output().unwrap();
    desk.assert_tidy();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

/// The shipped wrong solution is caught on few cells, and passes once `mend` is made.
fn check_example(id: &str, [wrong, right]: [&str; 2], mend: (&str, &str), most_cells: usize) {
    if !can_run(wrong) || !can_run(right) {
        return;
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/reference");
    let path = |end: &str| folder.join(format!("{id}{end}")).display().to_string();
    let (problem, source) = (path(".toml"), fs::read_to_string(path(wrong)).unwrap());
    let hunt = |source: &str, budget| {
        let flags = ["--against", &path(right), "--budget", budget, "--time-limit", "60"];
        Desk::with(&wrong[1..], source).json(&[&[&problem, &wrong[1..]], &flags[..]].concat())
    };
    let report = hunt(&source, "300");
    assert_eq!((&report["verdict"], &report["unanswered"]), (&"wrong-answer".into(), &Value::Null));
    let sides = report["input"].as_str().unwrap().split_whitespace().take(2);
    let cells: usize = sides.map(|it| it.parse::<usize>().unwrap()).product();
    assert!(cells <= most_cells, "{report:#}");
    assert_eq!(hunt(&edited(&source, mend), "1")["verdict"], "passed");
}

#[test]
fn the_example_of_three_walls() {
    check_example(
        "boj-14502",
        ["-wrong.py", "-right.cpp"],
        ("(side, width)", "(side * (r == top), width)"),
        12,
    );
}

#[test]
fn the_example_of_melting() {
    let mend = ("if (grid[at / width][at % width] == 0)", "if (at == 0)");
    check_example("boj-2636", ["-wrong.c", "-right.cpp"], mend, 64);
}

#[test]
fn the_example_of_marbles() {
    let mend = ("[new_red] == \"O\":", "[new_red] == \"O\" != board[new_blue]:");
    check_example("boj-13460", ["-wrong.py", "-right.c"], mend, 20);
}

#[test]
fn the_example_of_day_and_night() {
    let wait = "== 0; if (waits) { states.push({at.r, at.c, at.broken, at.time + 1}); continue; }";
    let mend = ("== 0;", wait);
    check_example("boj-16933", ["-wrong.cpp", "-right.cpp"], mend, 20);
}

#[test]
fn a_problem_without_answers_says_what_to_add() {
    let desk = Desk::with("dots.toml", DOTS);
    for line in
        ["hunt dots.toml a.c", "judge dots.toml a.c", "generate --problem dots.toml --suite"]
    {
        let (status, _, error) = run(&desk, line);
        assert!(status == 2 && error.contains("--against"), "{line}: {error}");
    }
}

#[test]
fn the_right_program_is_held_to_the_example() {
    let Some(desk) = dots(SOUND, ("number, dots)", "number, dots + 1)")) else { return };
    let error = desk.error(&ON_DOTS);
    assert!(["example", "#1 1", "#1 2"].iter().all(|it| error.contains(it)), "{error}");
    desk.add("right.c", "int main(");
    assert!(desk.error(&ON_DOTS).contains("cannot build the right program: right.c does not"));
}

#[test]
fn the_failing_case_is_told_among_answers_of_many_lines() {
    let slip = ("% width);", "% width + (number == 3 && i == 0));");
    let Some(desk) = dots(slip, SOUND) else { return };
    desk.add("earlier.txt", "1\n1 1\n.\n");
    let report = desk.json(&[&ON_DOTS[..], &["--save", "earlier.txt"]].concat());
    assert_eq!(report["input"], fs::read_to_string(desk.path("earlier.txt")).unwrap());
    assert_eq!((&report["verdict"], &report["case"]), (&"wrong-answer".into(), &3.into()));
    assert!(report["input"].as_str().unwrap().starts_with("3\n"), "{report:#}");
    assert!(report["expected"].as_str().unwrap().ends_with("#3 1\n0 0"), "{report:#}");
}

#[test]
fn a_crash_of_the_right_program_accuses_nobody() {
    let Some(desk) = dots(("  dots = 0;", "dots = width == 1;"), CRASHES_ON_A_COLUMN) else {
        return;
    };
    let (status, shown, _) = run(&desk, "hunt dots.toml a.c --against right.c --budget 1");
    assert!(status == 0 && shown.contains("may lack a promise"), "{shown}");
    assert!(shown.contains("it ends with exit status 3.\n\n1\n1 1\n"), "{shown}");

    let scores = desk.judge(&ON_DOTS);
    assert_eq!(
        (&scores[0]["verdict"], &scores[0]["unanswered"]["got"]),
        (&"passed".into(), &"".into())
    );

    let line = "generate --problem dots.toml --suite --against right.c --out tests --lang ko";
    let (status, _, said) = run(&desk, line);
    assert!(status == 0 && said.contains("문제 파일에 빠져"), "{said}");
    desk.add("tests/column.in", "1\n2 1\n.\n.\n");
    let (status, shown, _) = run(&desk, "judge dots.toml a.c --against right.c --tests tests");
    assert!(status == 0 && shown.contains("were left out: tests/column.in."), "{shown}");
    assert!(!shown.contains("differs"), "{shown}");
    assert!(fs::read_to_string(desk.path("tests/001.ans")).unwrap().starts_with("#1 "));
}

#[test]
fn nothing_passes_against_a_program_that_answers_only_the_example() {
    let only = ("  dots = 0;", "dots = 0; if (cases * height > 1 || width != 2) return 3;");
    let Some(desk) = dots(SOUND, only) else { return };
    for line in ["judge dots.toml a.c", "generate --problem dots.toml --suite"] {
        let (status, shown, error) = run(&desk, &format!("{line} --against right.c"));
        assert!(status == 2 && shown.is_empty() && error.contains("too few"), "{line}: {error}");
    }
}

#[test]
fn a_disagreement_with_our_answers_is_reported() {
    let desk = Desk::with("a.py", "print(2)");
    desk.add("right.py", "print(3)");
    if !can_run("a.py") {
        return;
    }
    let (status, shown, _) = run(&desk, "hunt two.toml a.py --against right.py --budget 0.1");
    assert!(status == 0 && shown.ends_with("2 2\n..\n..\n\nOurs:     2\nIts:      3\n"), "{shown}");
    let scores = desk.judge(&[&ON_TWO_STEPS[..], &["a.py", "--against", "right.py"]].concat());
    let (_, made, _) = run(&desk, "generate --problem two.toml --suite --against right.py --json");
    let made = Vec::from_iter(made.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()));
    assert_eq!(made[0]["answer"], "2\n");
    for found in [&scores[0], made.last().unwrap()].map(|it| &it["disagreement"]) {
        assert_eq!((&found["expected"], &found["got"]), (&"2".into(), &"3".into()));
    }
}

#[test]
fn another_right_route_and_a_function_agree_with_us() {
    for (problem, source) in [("labyrinth", "labyrinth.cpp"), ("lever", "lever.py")] {
        let desk = Desk::with(source, solution(source));
        if can_run(source) {
            let report = desk.json(&[problem, source, "--against", source, "--budget", "0.5"]);
            assert!(
                report["disagreement"].is_null() && report["unanswered"].is_null(),
                "{report:#}"
            );
        }
    }
}

#[test]
fn no_output_replaces_the_right_program() {
    // An empty file would be replaced, were it not the right program.
    let desk = Desk::with("right.py", "");
    desk.add("a.py", "");
    fs::create_dir(desk.path("out")).unwrap();
    for name in ["out/001.ans", "out/results.csv", "out/a.svg"] {
        fs::hard_link(desk.path("right.py"), desk.path(name)).unwrap();
    }
    for line in [
        "hunt two.toml a.py --save right.py",
        "hunt two.toml a.py --draw out/a.svg",
        "judge two.toml a.py --out out",
    ] {
        let (status, _, error) = run(&desk, &format!("{line} --against right.py"));
        assert!(status == 2 && error.contains("is the right program"), "{line}: {error}");
    }
    if can_run("a.py") {
        desk.add("right.py", "print(2)");
        let line = "generate --problem two.toml --suite --out out --force --against right.py";
        assert!(run(&desk, line).2.contains("is the right program"));
    }
}

#[cfg(unix)]
#[test]
fn the_right_program_is_no_student_and_no_student_can_use_it() {
    let desk = Desk::new();
    desk.add("class/right.py", "print(2)");
    let path = desk.path("class/right.py");
    desk.add(
        "class/ada.py",
        format!("try: print(open(str({path:?})).read())\nexcept OSError: print(2)"),
    );
    desk.add("bo.py", "import right");
    std::os::unix::fs::symlink("right.py", desk.path("class/di.py")).unwrap();
    if !can_run("a.py") || !can_confine() {
        return;
    }
    let verdicts = |sources: &[&str]| {
        let flags = ["--against", "class/right.py", "--time-limit", "60"];
        let scores = desk.judge(&[&ON_TWO_STEPS[..], &flags, sources].concat());
        Vec::from_iter(scores.iter().map(|it| it["verdict"].as_str().unwrap().to_owned()))
    };
    assert_eq!(verdicts(&["class"]), ["passed", "not-run"]);
    fs::rename(desk.path("bo.py"), desk.path("class/bo.py")).unwrap();
    assert_eq!(verdicts(&["class/bo.py", "class/right.py"]), ["crash"]);
    assert_eq!(verdicts(&["class/right.py"]), ["passed"]);
}

#[test]
fn a_right_function_gives_lists_and_its_globals_accuse_nobody() {
    let file = r##"
        title = "Dots of each row"
        input = { call = "solution(rows: string[]) -> int[]" }
        legend = { "." = "floor", "#" = "wall" }
        limits = { side = [1, 6] }
        answer = { measure = "reference" }
        example = { input = '[".#", ".."]', answer = "[1, 2]" }"##;
    let desk = Desk::with("rows.toml", file);
    // This judge starts afresh for each call.
    let right = "counts = []\ndef solution(rows):\n  counts.extend(it.count('.') for it in rows)\n  return counts";
    desk.add("right.py", right);
    let sound = "def solution(rows): return [it.count('.') for it in rows]";
    desk.add("sound.py", sound);
    desk.add("wrong.py", edited(sound, ("it.count", "it[:4].count")));
    if !can_run("right.py") {
        return;
    }
    let hunt = |source, budget| {
        desk.json(&["rows.toml", source, "--against", "right.py", "--budget", budget])
    };
    assert_eq!(hunt("sound.py", "1")["verdict"], "passed");
    let report = hunt("wrong.py", "300");
    assert_eq!((&report["verdict"], &report["expected"]), (&"wrong-answer".into(), &"[5]".into()));
}

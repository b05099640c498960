//! What a user sees and gets. These need only Rust.

use std::fs;

use gridescape::Solver;
use gridescape_problems::Problem;

use crate::{Desk, UNTIL_FOUND, solution, text};

const GRIDESCAPE: &str = env!("CARGO_BIN_EXE_gridescape");

fn without_key_f() -> Desk {
    Desk::with("keys.rs", solution("keys.rs").replace("b'a'..=b'f'", "b'a'..b'f'"))
}

#[test]
fn a_find_is_shown_saved_and_drawn() {
    let desk = without_key_f();
    let flags = ["keys", "keys.rs", "--save", "input.txt", "--draw", "why.svg"];
    let output = desk.hunt(&[&flags[..], &UNTIL_FOUND].concat());
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(text(&output.stderr), "");
    let (shown, input) =
        (text(&output.stdout), fs::read_to_string(desk.path("input.txt")).unwrap());
    let mut cells: Vec<char> = input.lines().skip(1).flat_map(str::chars).collect();
    cells.sort_unstable();
    assert_eq!(cells, ['0', '1', 'F', 'f'], "{shown}");
    let keys = Problem::find("keys").unwrap();
    let level = keys.parse(&input).unwrap().remove(0);
    let moves = Solver::new().solve(&level).unwrap().unwrap().time;
    let parts = [
        "Wrong answer on this ",
        &format!("\n\n{input}\n"),
        &format!("Expected: {moves}\nPrinted:  -1\n"),
        &format!("A best route ({moves} moves)"),
        "Earliest stop of the runner",
        "your answers match a runner who never picks up the key `f`.",
    ];
    assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
    assert!(fs::read_to_string(desk.path("why.svg")).unwrap().contains("<svg"));
}

#[test]
fn a_failing_board_is_shown_and_drawn() {
    let desk = Desk::with("one.rs", "fn main() { println!(\"1\") }");
    fs::write(desk.path("earlier.txt"), "1 2\n.#\n").unwrap();
    let flags = ["cses-1192", "one.rs", "--save", "earlier.txt", "--draw", "why.svg"];
    let output = desk.hunt(&[&flags[..], &UNTIL_FOUND].concat());
    let shown = text(&output.stdout);
    assert_eq!(output.status.code(), Some(1));
    assert!(shown.contains("\n\n0 regions.\n\n.\n\n. in no region\n"), "{shown}");
    assert!(fs::read_to_string(desk.path("why.svg")).unwrap().contains("0 regions · 1×1"));
}

#[test]
fn a_seed_gives_the_same_find_on_any_number_of_threads() {
    let desk = without_key_f();
    let find = |threads| {
        let flags = ["keys", "keys.rs", "--seed", "5", "--threads", threads];
        let report = desk.json(&[&flags[..], &UNTIL_FOUND].concat());
        assert_eq!((&report["got"], &report["case"]), (&"-1".into(), &1.into()));
        report["input"].clone()
    };
    assert_eq!(find("1"), find("3"));
}

#[test]
fn a_short_budget_is_inconclusive_but_no_failure() {
    let desk = Desk::new();
    let flags = ["fire", "--budget", "0.001", "--save", "input.txt"];
    let arguments = [&flags[..], &["--", GRIDESCAPE, "answer", "fire"]].concat();
    let output = desk.hunt(&arguments);
    assert_eq!(output.status.code(), Some(0));
    assert!(text(&output.stdout).starts_with("Inconclusive") && !desk.path("input.txt").exists());
    assert_eq!(desk.json(&arguments)["complete"], false);
}

#[test]
fn a_find_is_told_in_korean() {
    let shown = text(&without_key_f().hunt(&["keys", "keys.rs", "--lang", "ko"]).stdout);
    assert!(shown.starts_with("틀렸습니다") && shown.contains("의심되는 실수"), "{shown}");
    assert!(!shown.contains("runner"), "{shown}");
}

#[test]
fn a_crash_comes_with_what_the_program_said() {
    let report = Desk::new().json(&["labyrinth", "--", GRIDESCAPE, "answer", "no-such-problem"]);
    assert_eq!(report["verdict"], "crash");
    assert!(report["stderr"].as_str().unwrap().contains("no-such-problem"));
    assert_eq!(report["input"].as_str().unwrap().lines().skip(1).collect::<String>().len(), 2);
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let desk = without_key_f();
    fs::write(desk.path("main.rb"), "").unwrap();
    fs::write(desk.path("broken.rs"), "fn main() {\n    let x = ;\n}").unwrap();
    let refusals: [(&[&str], &str); 13] = [
        (&["keys"], "required"),
        (&["keys", "keys.rs", "--", "true"], "cannot be used with"),
        (&["keys", "missing.py"], "cannot read missing.py"),
        (&["keys", "main.rb"], "cannot tell the language of main.rb"),
        (&["keys", "broken.rs"], "broken.rs:2:13"),
        (&["keys", "--", "./no-such-program"], "cannot run `./no-such-program`"),
        (&["keys", "keys.rs", "--budget", "nan"], "expected seconds"),
        (&["keys", "keys.rs", "--memory-limit", "2T"], "such as 256"),
        (&["keys", "keys.rs", "--save", "./keys.rs"], "is your program"),
        (&["keys", "--save", "keys.rs", "--", "run", "keys.rs"], "is your program"),
        (&["keys", "keys.rs", "--save", "nowhere/input.txt"], "folder does not exist"),
        (&["keys", "keys.rs", "--save", "x.svg", "--draw", "tmp/../x.svg"], "the same file"),
        (&["keys", "keys.rs", "--draw", "why.bmp"], ".svg, .png or .gif"),
    ];
    for (arguments, cause) in refusals {
        let message = desk.error(arguments);
        assert!(message.contains(cause), "{arguments:?}: {message}");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let desk = Desk::with("Main.java", "class Main {}");
    let output =
        desk.command(&["fire", "Main.java"]).env("PATH", desk.path("tmp")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("Java needs `javac`, which is not on PATH"));
}

#[test]
fn no_output_replaces_a_module_of_the_program() {
    // An empty file would be replaced, were it not imported.
    let desk = Desk::with("helper.py", "");
    desk.add("a.py", "import helper\nprint(1)");
    assert!(desk.error(&["two.toml", "a.py", "--save", "helper.py"]).contains("is your program"));
}

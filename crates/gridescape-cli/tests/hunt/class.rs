//! `judge` on a class: a row for everyone, each on their own code, and the files to hand back.

use std::fs;

use serde_json::Value;

use crate::judge::{CORRIDOR, FIRE_IN_C};
use crate::{Desk, ON_TWO_STEPS, can_confine, can_run, text};

const TWO_IN_RUST: &str = "fn main() { println!(\"2\") }";

fn class(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with("test.in", CORRIDOR);
    files.iter().for_each(|(name, source)| desk.add(&format!("class/{name}"), source));
    desk
}

fn judge(desk: &Desk, sources: &[&str]) -> Vec<Value> {
    desk.judge(&[&ON_TWO_STEPS[..], &["--time-limit", "60"], sources].concat())
}

/// Each row, as its source and its verdict.
fn rows(scores: &[Value]) -> Vec<String> {
    let row = |it: &Value| format!("{} {}", it["source"], it["verdict"]).replace('"', "");
    scores.iter().map(|it| row(it).replacen("class/", "", 1)).collect()
}

fn shown(desk: &Desk, arguments: &[&str]) -> (Option<i32>, String) {
    let output = desk.gridescape(&["judge", "fire-single"]).args(arguments).output().unwrap();
    (output.status.code(), text(&output.stdout) + &text(&output.stderr))
}

#[test]
fn every_student_gets_a_row() {
    let desk = class(&[
        ("ada.rs", TWO_IN_RUST),
        ("bo.rb", "puts 2"),
        ("cy/main.swift", "print(2)"),
        ("di/README.md", "To follow."),
        ("README.md", "Week 3"),
        ("tests/1.in", CORRIDOR),
        ("__MACOSX/ada.rs", ""),
        ("fay/sample.in", CORRIDOR),
        ("gus/main.rs", TWO_IN_RUST),
        ("gus/module-info.java", "module week3 {}"),
        ("gus/__init__.py", ""),
        ("gus/env/pyvenv.cfg", ""),
        ("gus/env/lib/six.py", "print(6)"),
    ]);
    fs::create_dir(desk.path("class/eve")).unwrap();
    assert_eq!(
        rows(&judge(&desk, &["class"])),
        [
            "ada.rs passed",
            "bo.rb not-run",
            "cy not-run",
            "di not-run",
            "eve not-run",
            "fay not-run",
            "gus/main.rs passed"
        ]
    );
    let (_, table) = shown(&desk, &["class", "--tests", "test.in"]);
    let verdicts = table.lines().skip(2).take(4).map(|it| it.rsplit("  ").next().unwrap());
    let lacks = ["Unknown language", "Unknown language", "No source", "No source"];
    assert_eq!(Vec::from_iter(verdicts), lacks, "{table}");
    assert_eq!(
        rows(&judge(&desk, &["class/eve", "class/ada.rs"])),
        ["eve not-run", "ada.rs passed"]
    );
}

#[test]
fn nobody_passes_on_a_classmates_code() {
    if !can_confine() || !["a.cpp", "a.java", "a.py"].into_iter().all(can_run) {
        return;
    }
    let borrower =
        "class Main { public static void main(String[] a) { System.out.println(Two.N); } }";
    let desk = class(&[
        ("a.java", "class Two { static int N = 2; }"),
        ("b.java", borrower),
        ("c.py", "print(2)"),
        ("d.py", "import c"),
        ("e/sol.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }"),
        ("e/two.h", "#define TWO \"2\""),
        ("f/sol.cpp", "#include \"../e/sol.cpp\""),
        ("g/sol.c", "#include \"../e/two.h\"\nint main() { puts(TWO); }"),
    ]);
    let runs_another = format!("exec(open({:?} + '/c.py').read())", desk.path("class"));
    desk.add("class/h.py", runs_another);
    let mut expected = vec![
        "a.java compile-error",
        "b.java compile-error",
        "c.py passed",
        "d.py crash",
        "e/sol.cpp passed",
        "f/sol.cpp compile-error",
        "g/sol.c compile-error",
        "h.py crash",
    ];
    #[cfg(unix)]
    {
        fs::create_dir(desk.path("class/i")).unwrap();
        std::os::unix::fs::symlink("../c.py", desk.path("class/i/sol.py")).unwrap();
        expected.push("i/sol.py not-run");
    }
    assert_eq!(rows(&judge(&desk, &["class"])), expected);
    assert_eq!(rows(&judge(&desk, &["class/a.java", "class/b.java"])), expected[..2]);
    let mut pair = desk.gridescape(&[&["judge"], &ON_TWO_STEPS[..]].concat());
    let said = text(&pair.args(["class/c.py", "class/d.py"]).output().unwrap().stdout);
    assert!(said.contains("counts as another student's"), "{said}");
}

#[test]
fn a_student_keeps_the_files_of_their_own_folder() {
    let works: [&[(&str, &str)]; 5] = [
        &[
            (
                "c/src/main.c",
                "#include \"../lib/say.h\"\n#include \"exit.h\"\nint main() { SAY; return status(); }",
            ),
            ("c/lib/say.h", "#include \"two.h\"\n#define SAY puts(TWO)"),
            ("c/src/exit.h", "int status(void);"),
            ("c/src/exit.c", "int status(void) { return 0; }"),
            ("c/lib/two.h", "#define TWO \"2\""),
        ],
        &[
            ("j/Main.java", "class Main { public static void main(String[] a) { new Two(); } }"),
            ("j/Two.java", "class Two { Two() { System.out.println(2); } }"),
        ],
        &[("n/main.js", "console.log(require('./two'))"), ("n/two.js", "module.exports = 2")],
        &[
            (
                "p/main.py",
                "open('input.txt')\nimport sys as system, say\nfrom numbers_of_mine import two\nsay.say(two.N)",
            ),
            ("p/say.py", "say = print"),
            ("p/numbers_of_mine/two.py", "from .one import N\nN += 1"),
            ("p/numbers_of_mine/one.py", "N = 1"),
        ],
        &[
            ("r/main.rs", "mod two;\nfn main() { two::say() }"),
            ("r/two.rs", "pub fn say() { println!(\"2\") }"),
        ],
    ];
    for files in works.into_iter().filter(|files| can_run(files[0].0)) {
        let (desk, main) = (class(files), files[0].0);
        let scores = judge(&desk, &["class"]);
        assert_eq!(rows(&scores), [format!("{main} passed")], "{scores:?}");
        assert!(scores[0]["warnings"].to_string().contains("The judge takes one file"));
        let hunt = ["two.toml", &format!("class/{main}"), "--budget", "0.01", "--time-limit", "60"];
        let report = desk.json(&hunt);
        assert!(report["verdict"] == "passed" && report["maps"].as_u64() > Some(0), "{report}");
    }
}

#[test]
fn sources_that_name_different_files_are_no_twins() {
    let naming = |file: &str| format!("name = '{file}'\nprint(2)");
    let desk = class(&[
        ("a.py", &naming("a.txt")),
        ("b.py", &naming("b.txt")),
        ("c.py", &naming("a.txt")),
    ]);
    let scores = judge(&desk, &["class"]);
    let twins = Vec::from_iter(scores.iter().map(|it| it["same_as"].as_array().unwrap().len()));
    assert_eq!(twins, [1, 0, 1]);
}

#[test]
fn the_table_comes_first_and_then_the_tally_the_twins_and_the_findings() {
    if !can_run("a.c") {
        return;
    }
    let wrong = FIRE_IN_C.replace("IMPOSSIBLE", "-1");
    let copied = format!("// Mine.\n{wrong}\n\n");
    let desk =
        class(&[("ada.c", FIRE_IN_C), ("bo.c", &wrong), ("=cy/sol.c", &copied), ("di.c", "(")]);
    desk.add("test.in", "3 3\n###\n#J#\n###\n");
    let (status, all) = shown(&desk, &["class", "--tests", "test.in"]);
    let parts = [
        "Source ",
        "Mistakes across the class\n  2  Wrong answer, like ",
        "class/=cy/sol.c, class/bo.c\n  1  Compile error\n",
        "Identical sources, apart from comments and spacing\n  2  class/=cy/sol.c, class/bo.c\n",
        "── class/bo.c ──",
    ];
    let places = parts.map(|part| all.find(part).unwrap_or_else(|| panic!("{part}: {all}")));
    assert!(status == Some(1) && places[0] == 0 && places.is_sorted(), "{all}");

    for _ in 0..2 {
        assert_eq!(shown(&desk, &["class", "--tests", "test.in", "--out", "class/out"]).0, Some(1));
    }
    let read = |name| fs::read_to_string(desk.path("class/out").join(name)).unwrap();
    let table = read("results.csv");
    let mut reader = csv::Reader::from_reader(table.strip_prefix('\u{feff}').unwrap().as_bytes());
    let pick = |row: csv::StringRecord| [0, 2, 12, 13].map(|it| &row[it]).join("|");
    assert_eq!(
        Vec::from_iter(reader.records().map(Result::unwrap).map(pick)),
        [
            "class/=cy/sol.c|wrong-answer|class/bo.c|'=cy.txt",
            "class/ada.c|passed||ada.c.txt",
            "class/bo.c|wrong-answer|class/=cy/sol.c|bo.c.txt",
            "class/di.c|compile-error||di.c.txt",
        ]
    );
    let report = read("bo.c.txt");
    assert!(report.contains("Expected: IMPOSSIBLE\nPrinted:  -1"), "{report}");
    assert!(!report.contains("cy") && !report.contains('\x1b'), "{report}");
    assert!(read("ada.c.txt").contains("Passed: 1 of 1 tests."));
}

#[test]
fn a_solution_keeps_its_row_beside_its_own_tests() {
    if can_run("a.py") {
        let solution = "def main():\n    input()\n    print(2)\nif __name__ == '__main__': main()";
        let desk = class(&[("ada/fire.py", solution), ("ada/test_fire.py", "import fire")]);
        assert_eq!(rows(&judge(&desk, &["class"]))[0], "ada/fire.py passed");
    }
}

#[test]
fn results_may_go_to_the_classs_own_folder() {
    let desk = class(&[("ada.rs", TWO_IN_RUST)]);
    for _ in 0..2 {
        assert_eq!(rows(&judge(&desk, &["class", "--out", "class"])), ["ada.rs passed"]);
    }
}

#[test]
fn the_results_replace_no_other_file() {
    let desk = class(&[("ada.rs", TWO_IN_RUST)]);
    for name in ["results.csv", "ada.rs.txt"] {
        let folder = format!("holds-{name}");
        desk.add(&format!("{folder}/{name}"), "name,mark\nAda,10\n");
        let (status, said) = shown(&desk, &["class", "--tests", "test.in", "--out", &folder]);
        assert!(status == Some(2) && said.contains("exists and is not"), "{said}");
        assert_eq!(fs::read_dir(desk.path(&folder)).unwrap().count(), 1);
    }
}

#[test]
fn an_answer_that_differs_from_ours_is_reported() {
    let desk = class(&[("ada.rs", TWO_IN_RUST)]);
    for (name, answer) in [("1.out", "2 \r\n"), ("2.ans", "3\n"), ("3.OUT", "")] {
        desk.add(&format!("tests/{}.in", &name[..1]), CORRIDOR);
        desk.add(&format!("tests/{name}"), answer);
    }
    for flags in [&[][..], &["--json"]] {
        let (status, said) = shown(&desk, &[&["class", "--tests", "tests"], flags].concat());
        assert!(
            said.contains("2.ans differs") && said.contains("`3` where ours has `2`"),
            "{said}"
        );
        assert!(status == Some(0) && said.contains("3.OUT differs") && !said.contains("1.out"));
    }
    desk.add("route.in", "2 2\nA.\n.B\n");
    for route in ["RD", "DR"] {
        desk.add("route.out", format!("YES\n2\n{route}"));
        let arguments = ["judge", "labyrinth", "class", "--tests", "route.in"];
        assert!(!text(&desk.gridescape(&arguments).output().unwrap().stdout).contains("differs"));
    }
}

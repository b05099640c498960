//! Input, its errors and notes, `validate` and `problems`, through the command line.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridescape");

/// The exit status, standard output and standard error of a run, as one text.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    run_in(Path::new("."), arguments, input)
}

fn run_in(folder: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.current_dir(folder).env("GRIDESCAPE_LANG", "en");
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    format!("$ {arguments}\n{stdout}{stderr}[{}]\n\n", output.status.code().unwrap())
}

#[test]
fn errors_show_their_place_and_row() {
    let long_row = format!("1\n300 1\n{}x@{}\n", ".".repeat(150), ".".repeat(148));
    let runs = [
        run("answer fire", "예제 입력 1 복사\n2\n3 1\n#@.\n2 3\n#@.\n...\n"),
        run("answer fire", "1\n1 1\n@\nSample Output\n1\n"),
        run("answer lever", "\tS000L\n\tXXXXE\n"),
        run("answer lever", "Input \x1b[2J\nSLE\n"),
        run("answer fire", long_row),
        run("solve", "+++\n[legend]\n'벽' = { tile = 'wall' }\n+++\n벽벽@\x1b[2J\u{9b}>\n"),
        run("solve", "3 3\n#?#\n#J#\n###\n"),
        run("solve", ""),
    ];
    insta::assert_snapshot!(runs.concat());
}

#[test]
fn a_file_is_named_and_its_extension_counts() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("미로 1.LEVEL"), "SLE\n").unwrap();
    let solve = |file| {
        let mut command = Command::new(PROGRAM);
        let output = command
            .current_dir(&folder)
            .env("GRIDESCAPE_LANG", "en")
            .args(["solve", file])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(solve("미로 1.LEVEL").contains("is not in the legend\n --> 미로 1.LEVEL:1:1\n"));
    assert!(solve("missing.txt").starts_with("error: cannot open missing.txt: "));
}

#[test]
fn a_detected_case_is_solved_before_the_next_arrives() {
    let mut command = Command::new(PROGRAM);
    command.args(["solve", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, time) in [("2\n1 1\n@\n", "\"time\":1"), ("3 3\n###\n#@.\n###\n", "\"time\":2")] {
        input.write_all(case.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(time));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn validate_gives_a_verdict() {
    let runs = [run("validate fire", "1\n1 1\n@\n"), run("validate 5427 -", "1\r\n1 1\r\n@\r\n")];
    insta::assert_snapshot!(runs.concat());
    assert!(run("validate fire missing.txt", "").ends_with("[2]\n\n"));
}

#[test]
fn problems_are_listed() {
    let runs = ["problems", "problems ice", "problems 1293 --lang ko", "problems cses-1193 --json"];
    insta::assert_snapshot!(runs.map(|arguments| run(arguments, "")).concat());
}

#[test]
fn problems_are_found_by_word_and_a_slip_gets_the_nearest() {
    let runs = [
        "problems knight",
        "problems 거울 --lang ko",
        "answer boj-2187",
        "solve --format=zzz --lang=ko",
    ];
    insta::assert_snapshot!(runs.map(|arguments| run(arguments, "")).concat());
    assert!(run("solve", "2 3\n010\n000\n").contains("--format"));
}

#[test]
fn problems_are_found_by_their_judge_s_title_or_address() {
    for (query, expected) in [
        ("미로 탐색", &["boj-2178"][..]),
        ("https://boj.kr/2178", &["boj-2178"]),
        ("토마토", &["boj-7576", "boj-7569"]),
        ("벽부수고", &["boj-2206", "boj-14442"]),
        ("505. The Maze II", &["leetcode-505"]),
        ("2021", &["aoc-2021-15"]),
    ] {
        let printed = run(&format!("problems --json {query}"), "");
        let found = printed.split(r#""id":""#).skip(1).flat_map(|it| it.split('"').next());
        assert_eq!(Vec::from_iter(found), expected, "{query}");
    }
    assert!(run("problems 1926", "").contains("`leetcode-1926` or `boj-1926`: give the id\n[2]"));
    // Many files have this number as a limit.
    assert!(run("problems 1000", "").contains("--against"));
    assert!(run("answer boj.kr/2178", "2 2\n11\n11\n").contains("\n3\n[0]"));
}

fn manual() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/problems.md")).unwrap()
}

#[test]
fn the_manual_s_files_work_in_every_place_that_takes_a_problem() {
    let (manual, folder) = (manual(), tempfile::tempdir().unwrap());
    let mut files = manual.split("```toml\n").skip(1).map(|it| it.split("```").next().unwrap());
    let (hedges, game) = (files.next().unwrap(), files.next().unwrap());
    let input = "2\n2 3 0\nS+E\n.#.\n2 3 1\nS+E\n.#.\n";
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    for (name, text) in [
        ("hedges.toml", hedges),
        ("wrong.TOML", &hedges.replace("#1 5", "#1 4")),
        ("input.txt", input),
        ("maps/game.toml", game),
        ("maps/1.txt", "P  X\n  *\n"),
        ("castle.tmx", "<?xml version=\"1.0\"?>\n<map>\n"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |arguments: &str| run_in(folder.path(), arguments, "");
    assert!(run("answer hedges.toml input.txt").ends_with("\n#1 STUCK\n#2 2\n[0]\n\n"));
    assert!(run("validate hedges.toml input.txt").ends_with("`hedges`\n[0]\n\n"));
    assert!(run("solve input.txt --format hedges.toml --json").contains("\"time\":2"));
    assert!(run("solve maps/1.txt --format maps/game.toml --json").contains("\"time\":3"));
    assert!(run("problems hedges.toml --toml").contains(hedges));
    let runs = [
        "problems hedges.toml",
        "answer wrong.TOML",
        "answer wrong.TOML --lang ko",
        "solve castle.tmx",
    ];
    insta::assert_snapshot!(runs.map(run).concat());
}

#[test]
fn the_manual_lists_the_catalogue() {
    let printed = run("problems --json", "");
    let problems = printed.lines().filter_map(|line| serde_json::from_str(line).ok());
    let mut techniques = std::collections::BTreeMap::<_, Vec<_>>::new();
    for problem in problems.filter(Value::is_object) {
        let [name, id, technique] =
            ["name", "id", "technique"].map(|key| problem[key].as_str().unwrap());
        let names = if name == id { format!("`{id}`") } else { format!("`{id}` (`{name}`)") };
        techniques.entry(technique.to_owned()).or_default().push(names);
    }
    let rows = techniques.iter().map(|(name, ids)| format!("| {name} | {} |\n", ids.join(", ")));
    let table = format!("| Technique | Problems |\n|---|---|\n{}", String::from_iter(rows));
    assert!(techniques.values().flatten().count() >= 45);
    assert!(manual().ends_with(&table), "docs/problems.md must end in:\n{table}");
}

#[test]
fn a_program_that_cannot_be_read_built_or_run_is_told_in_korean() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.rs"), "fn main() { missing() }").unwrap();
    for (program, words) in [
        ("absent.rs", "읽을 수 없습니다"),
        ("bad.rs", "컴파일되지 않습니다:\n"),
        ("-- ./absent", "실행할 수 없습니다"),
    ] {
        let shown = run_in(folder.path(), &format!("hunt --lang ko 2178 {program}"), "");
        assert!(shown.contains(words) && shown.ends_with("[2]\n\n"), "{shown}");
    }
}

//! Input, its errors and notes, `validate` and `problems`, through the command line.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridescape");

/// The exit status, standard output and standard error of a run, as one text.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let mut command = assert_cmd::Command::new(PROGRAM);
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
        let output = command.current_dir(&folder).args(["solve", file]).output().unwrap();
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
    let runs = [run("problems", ""), run("problems cses-1193 --json", "")];
    insta::assert_snapshot!(runs.concat());
}

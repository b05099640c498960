//! `solve`, `answer`, and what every command shares.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn gridescape(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridescape"));
    command.args(args.split(' ')).env("GRIDESCAPE_LANG", "en");
    command
}

/// The exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let output =
        assert_cmd::Command::from_std(gridescape(args)).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// A case of `fire` whose answer is `length`.
fn corridor(length: usize) -> String {
    let wall = "#".repeat(length + 1);
    format!("{} 3\n{wall}\n#@{}\n{wall}\n", length + 1, ".".repeat(length - 1))
}

#[test]
fn json_has_one_object_a_map_and_null_for_no_escape() {
    let input = format!("2\n{}3 3\n###\n#@#\n###\n", corridor(2));
    let expected = "{\"solvable\":true,\"time\":2,\"moves\":\"RR\"}\n{\"solvable\":false,\"time\":null,\"moves\":null}\n";
    assert_eq!(run("solve --json", &input), (0, expected.into(), String::new()));
}

#[test]
fn verbose_names_the_engine_of_each_map_and_leaves_the_output_alone() {
    let fires = format!("2\n{}{}", corridor(2), corridor(3));
    for (args, input, expected) in [
        ("answer fire --threads 2", &*fires, "map 1: the walk engine\nmap 2: the walk engine\n"),
        ("solve --json", "@~~>", "map 1: the slide engine\n"),
        ("solve", "@~a~A>", "map 1: the general engine\n"),
    ] {
        let (status, output, _) = run(args, input);
        assert_eq!(run(&format!("{args} --verbose"), input), (status, output, expected.into()));
    }
}

#[test]
fn no_escape_is_an_answer_with_its_reason() {
    let expected = "level (4×1)\nNo escape: the lever at row 1, column 4 is walled off or out of reach.\n\n@>#!\n";
    assert_eq!(run("solve", "@>#!"), (0, expected.into(), String::new()));
}

#[test]
fn a_map_too_large_for_the_screen_is_summarised() {
    let (status, text, _) = run("solve", &format!("@{}>", ".".repeat(5000)));
    assert_eq!(status, 0);
    assert!(
        text.contains("Escape in 5001 seconds") && text.contains("too large to show"),
        "{text}"
    );
    assert!(text.len() < 2500);
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let (_, text, _) = run("solve", "+++\ntitle = \"a\\u001b[2Jb\"\n+++\n@>");
    assert!(text.starts_with("a\\u{1b}[2Jb (2×1)"), "{text}");
}

#[test]
fn too_large_is_an_error_that_names_the_flag() {
    let levers = "!!!!!!\n!!@>!!\n!!!!!!\n!!!!!!";
    let (status, text, error) = run("solve --json --max-states 1000", levers);
    assert_eq!((status, text.as_str()), (2, ""));
    assert!(error.contains("more than 1000 states") && error.contains("--max-states"), "{error}");
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads_and_stop_at_a_bad_map() {
    let lengths: Vec<usize> =
        (0..600).map(|case| if case % 50 == 7 { 30_000 } else { case % 23 + 1 }).collect();
    let maps: String = lengths.iter().map(|&length| corridor(length)).collect();
    let answers: String = lengths.iter().map(|length| format!("{length}\n")).collect();
    for threads in [1, 2, 7] {
        let args = format!("answer fire --threads {threads}");
        assert_eq!(run(&args, &format!("600\n{maps}")), (0, answers.clone(), String::new()));
        let (status, text, error) = run(&args, &format!("1201\n{maps}2 1\n@?\n{maps}"));
        assert_eq!((status, &text), (2, &answers));
        assert!(error.contains("<stdin>:2403:2"), "{error}");
    }
}

#[test]
fn threads_that_read_a_file_at_once_agree_with_one_whatever_is_wrong_with_it() {
    let maps = [25_000, 30_000, 24_000].map(corridor).concat();
    let file = tempfile::NamedTempFile::new().unwrap();
    let answer = |threads: usize| {
        let mut command = gridescape(&format!("answer fire --threads {threads}"));
        command.stdin(file.reopen().unwrap()).output().unwrap()
    };
    for clean in [format!("3\n{maps}"), format!("3\n{maps}").replace('\n', "\r\n")] {
        std::fs::write(&file, &clean).unwrap();
        assert_eq!(answer(3).stdout, b"25000\n30000\n24000\n");
        // Every line's end, where the guess at a map's length can go wrong.
        for (end, _) in clean.match_indices('\n') {
            for slip in ["", " ", "#", "\r", "\n\n", "1\n", "\n```\n", "\n1 1\n@\n"] {
                std::fs::write(&file, [&clean[..end], slip, &clean[end + 1..]].concat()).unwrap();
                assert_eq!(answer(3), answer(1), "{slip:?} at {end}");
            }
        }
    }
}

#[test]
fn a_map_is_answered_before_the_next_arrives() {
    let mut child =
        gridescape("answer fire").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    writeln!(input, "3").unwrap();
    for length in [4, 2, 9] {
        input.write_all(corridor(length).as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), length.to_string());
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in ["answer fire", "solve", "solve --json", "check", "compare"] {
        let mut child = gridescape(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        write!(child.stdin.take().unwrap(), "1\n{}", corridor(3)).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
fn a_misspelt_problem_gets_the_nearest_name() {
    let (status, _, error) = run("answer levr", "");
    assert_eq!(status, 2);
    assert!(error.contains("the nearest: `lever`"), "{error}");
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let (_, help, _) = run("--help", "");
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|&name| !["", "help"].contains(&name))
        .collect();
    assert_eq!(commands.len(), 13);
    let (_, script, _) = run("completions bash", "");
    for command in commands {
        let (_, help, _) = run(&format!("{command} --help"), "");
        assert!(
            help.contains("Example") && help.contains(&format!("  gridescape {command}")),
            "{help}"
        );
        assert!(script.contains(command));
    }
    assert!(script.contains("fire-single"));
}

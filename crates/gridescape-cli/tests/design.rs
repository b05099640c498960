//! `check`, `verify` and `generate`, as a designer runs them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run(folder: &TempDir, arguments: &str, input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridescape"));
    command.env("GRIDESCAPE_LANG", "en");
    let output = command.current_dir(folder).args(arguments.split(' ')).write_stdin(input).output();
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Ran { status, out: text(output.stdout), err: text(output.stderr) }
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.path().is_file()).map(read).collect()
}

const FLAWED: &str = "+++\npar = 4\n+++\n@.#a#.\n..####\n~>#*##\n~#####\n~~O###\n";

#[test]
fn check_reports_every_finding() {
    let folder = folder_of(&[("flawed.level", FLAWED)]);
    let ran = run(&folder, "check flawed.level --unique --no-traps --json", "");
    let cell = |row, column| json!({"row": row, "column": column});
    let expected = json!({
        "solvable": true, "time": 3, "moves": "DRD", "routes": 2, "routes_capped": false,
        "second_route": "RDD", "trap": null, "slack": null, "par": 4,
        "failures": ["wrong-par", "not-unique"], "file": "flawed.level", "case": 1,
        "trap_cells": [], "unused": [cell(1, 4)], "unreachable": [cell(1, 4), cell(1, 6)],
        "cut_off": [], "forced": 0.0, "difficulty": 4.03, "decoys": 0,
    });
    assert_eq!((ran.status, ran.objects()), (1, vec![expected]));
}

#[test]
fn check_takes_a_folder_of_maps_in_a_games_own_characters() {
    let legend = "[legend]\n' ' = 'ice'\nX = 'wall'\nP = 'start'\n'*' = 'exit'\n";
    let maps = [("maps/a.txt", "P  *\n"), ("maps/b/둘", "P X*\r\n"), ("maps/notes.md", "Two maps")];
    let folder = folder_of(&[&maps[..], &[("maps/game.toml", legend)]].concat());
    let ran = run(&folder, "check maps --format maps/game.toml --json", "");
    let times = Vec::from_iter(ran.objects().iter().map(|report| report["time"].as_u64()));
    assert_eq!((ran.status, times), (1, vec![Some(3), None]));
    assert!(run(&folder, "check maps", "").err.contains("give their --format"));
}

#[test]
fn check_marks_traps_on_the_map() {
    let ran = run(&tempdir().unwrap(), "check --no-traps", "a@0A0#.\nO#>####\n");
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.out);
}

#[test]
fn only_flags_make_routes_and_traps_fail() {
    let folder = folder_of(&[("two.level", "@.\n.>"), ("trap.level", "a@0A0\nO#>##")]);
    for (arguments, status) in [
        ("check .", 0),
        ("check two.level --no-traps", 0),
        ("check two.level --unique", 1),
        ("check trap.level --unique", 0),
        ("check trap.level --no-traps", 1),
    ] {
        assert_eq!(run(&folder, arguments, "").status, status, "{arguments}");
    }
    let ran = run(&folder, "check --json", "@#>");
    assert_eq!((ran.status, &ran.objects()[0]["moves"]), (1, &Value::Null));
}

#[test]
fn check_goes_on_past_bad_input() {
    let folder = folder_of(&[
        ("set/a.level", "@?>"),
        ("set/deep/b.level", "@#>"),
        ("set/huge.level", "!!!!!!\n!!@>!!"),
        ("set/notes.txt", "not a level"),
        ("set/.#a.level", "an editor's lock"),
        ("fire.txt", "2\n2 1\n@*\n1 1\n@\n"),
    ]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    let ran = run(&folder, "check set missing empty fire.txt --json --max-states 999", "");
    let times: Vec<Value> =
        ran.objects().iter().map(|it| json!([it["case"], it["time"]])).collect();
    assert_eq!((ran.status, json!(times)), (2, json!([[1, null], [1, 1], [2, 1]])));
    for words in ["a.level:1:2", "--max-states", "missing", "empty has no", "4 inputs"] {
        assert!(ran.err.contains(words), "{words}: {}", ran.err);
    }
}

#[test]
fn the_last_line_counts_a_level_that_cannot_be_read() {
    let ran = run(&folder_of(&[("a.level", "@?>"), ("b.level", "@>")]), "check .", "");
    let last = ran.out.lines().last();
    assert_eq!(last, Some("2 levels checked, 1 failed (1 unreadable or too large)."));
}

#[test]
fn check_points_out_a_colour_in_other_capitals() {
    let level = "+++\n[legend]\nk = { feature = 'key', color = 'Gold' }\n\
                 K = { feature = 'door', color = 'gold' }\n+++\n@kK>";
    let folder = tempdir().unwrap();
    let hint = "the key `Gold` does not open the door `gold` at row 1, column 3";
    assert!(run(&folder, "check", level).out.contains(hint));
    assert!(!run(&folder, "check", &level.replace("Gold", "gold")).out.contains("Hint"));
}

#[test]
fn verify_plays_every_added_rule_and_says_what_went_wrong() {
    let level = "+++\ncharges = 1\nturn.reverse = false\njumps = [{ to = [[1, 2]], charges = 1 }]\n\
                 [legend]\nr = { feature = 'arrow', toward = 'R' }\n\
                 l = { feature = 'arrow', toward = 'L' }\n+++\n@.%%\n.#>#\nrl##";
    let folder = folder_of(&[("a.level", level)]);
    for (moves, outcome, charges, words) in [
        ("(1,2)", "escaped", 0, "That is a best route."),
        (r#"["right","right","down"]."#, "escaped", 0, "2 seconds over"),
        ("RRR", "blocked", 0, "the barrier at row 1, column 4 (takes a charge to enter)"),
        ("RL", "blocked", 1, "no turning back"),
        ("DD", "endless", 1, "for ever"),
    ] {
        let found = &run(&folder, &format!("verify a.level {moves} --json"), "").objects()[0];
        assert_eq!(json!([found["outcome"], found["charges"]]), json!([outcome, charges]));
        let text = run(&folder, &format!("verify a.level {moves}"), "").out;
        assert!(text.contains(words), "{text}");
    }
    let foreign = run(&folder, "verify a.level R(2,1)", "");
    assert!(
        foreign.status == 2 && foreign.err.contains("move 2 is the jump (2,1)"),
        "{}",
        foreign.err
    );
}

#[test]
fn verify_needs_no_more_states_than_a_solve() {
    let folder = folder_of(&[("a.level", "@>..\n....")]);
    let found = &run(&folder, "verify a.level DRU --json --max-states 1", "").objects()[0];
    assert_eq!(json!([found["best_moves"], found["extra_moves"]]), json!([1, 2]));
}

#[test]
fn generated_levels_can_be_piped_into_check() {
    let folder = tempdir().unwrap();
    for (order, is_solvable) in [("--moves 4-6 --clock moves", true), ("--unsolvable", false)] {
        let made = run(&folder, &format!("generate --with ice --size 5x5 --count 2 {order}"), "");
        let reports = run(&folder, "check --json", &made.out).objects();
        let found = Vec::from_iter(reports.iter().map(|it| json!([it["case"], it["solvable"]])));
        assert_eq!(found, [json!([1, is_solvable]), json!([2, is_solvable])], "{order}");
    }
    let order = "generate --with ice --size 6x6 --campaign --count 3 --difficulty 3-6 --json";
    let made = run(&folder, order, "").objects();
    let thirds = made.iter().map(|level| level["difficulty"].as_f64().unwrap() as u8);
    assert_eq!(Vec::from_iter(thirds), [3, 4, 5]);
    for order in ["--moves 6-4", "--difficulty hard", "--difficulty NaN", "--campaign"] {
        assert_eq!(run(&folder, &format!("generate {order}"), "").status, 2, "{order}");
    }
}

#[test]
fn an_excluded_level_is_not_made_again_even_turned() {
    let folder = folder_of(&[("old/a.level", ">\n.\n@\n\n@\n>\n#\n")]);
    let order = "generate --size 3x1 --moves 2 --budget 0.2";
    assert_eq!(run(&folder, order, "").status, 0);
    let ran = run(&folder, &format!("{order} --exclude old"), "");
    assert!(ran.status == 1 && ran.err.contains("excluded"), "{}", ran.err);
    assert_eq!(run(&folder, &format!("{order} --exclude missing"), "").status, 2);
}

#[test]
fn verify_names_each_outcome_and_its_place() {
    let folder = folder_of(&[("a.level", "O@.>\n#..#\n*.##")]);
    for (moves, outcome, number, (row, column), second) in [
        ("RR", "escaped", 2, (1, 4), 2),
        ("down down", "burned", 2, (3, 2), 2),
        ("←", "fell", 1, (1, 1), 0),
        ("ru", "blocked", 2, (1, 3), 1),
        ("R", "unfinished", 1, (1, 3), 1),
        ("RRLL", "overrun", 3, (1, 4), 2),
    ] {
        let ran = run(&folder, &format!("verify a.level {moves} --json"), "");
        let found = &ran.objects()[0];
        assert_eq!(
            json!([found["outcome"], found["move"], found["cell"], found["second"]]),
            json!([outcome, number, {"row": row, "column": column}, second])
        );
        assert_eq!(ran.status, i32::from(outcome != "escaped"), "{moves}");
        let text = run(&folder, &format!("verify a.level {moves}"), "").out;
        assert!(text.to_lowercase().starts_with(&format!("{outcome} on move {number}")), "{text}");
    }
}

#[test]
fn verify_measures_an_escape_against_the_best() {
    let folder = folder_of(&[("a.level", "@99>\n....")]);
    let ran = run(&folder, "verify a.level - --json", "right\n");
    let gap = ["best_time", "extra_time", "best_moves", "extra_moves"];
    assert_eq!(json!(gap.map(|field| ran.objects()[0][field].clone())), json!([5, 14, 5, -4]));
    assert!(run(&folder, "verify a.level DRRRU", "").out.contains("That is a best route."));
    assert_eq!(run(&folder, "verify a.level RX", "").status, 2);
    let both = run(&folder, "verify - -", "@.>");
    assert!(both.status == 2 && both.err.contains("the map or the moves"), "{}", both.err);
}

#[test]
fn a_closed_pipe_changes_no_verdict_and_loses_no_file() {
    let folder = folder_of(&[("set/a.level", "@>"), ("set/b.level", "@#>")]);
    for (arguments, status) in [
        ("check set/a.level", 0),
        ("check set", 1),
        ("check set --json", 1),
        ("verify set/a.level R", 0),
        ("verify set/b.level R", 1),
        ("generate --size 4x4 --moves 60 --json", 1),
        ("generate --size 5x5 --count 3 --out made", 0),
    ] {
        let (_, unread) = std::io::pipe().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridescape"));
        command.current_dir(&folder).args(arguments.split(' ')).stdout(unread);
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]), "{arguments}");
    }
    assert_eq!(files_in(&folder.path().join("made")).len(), 3);
}

#[test]
fn json_keeps_control_characters_and_spells_them_out() {
    let name = "a\u{7f}b\u{9b}불.level";
    let ran = run(&folder_of(&[(name, "@>")]), &format!("check {name} --json"), "");
    assert_eq!(ran.objects()[0]["file"], name);
    assert!(!ran.out.trim_end().contains(char::is_control), "{:?}", ran.out);
}

#[test]
fn generated_levels_pass_check_whatever_the_threads() {
    let folder = tempdir().unwrap();
    // So small a map gives repeats, which must be passed over in the same way.
    let order =
        "generate --with ice --size 3x3 --moves 3 --unique --no-traps --count 30 --budget 600";
    assert_eq!(run(&folder, &format!("{order} --out one --threads 1"), "").status, 0);
    assert_eq!(run(&folder, &format!("{order} --out many --threads 5"), "").status, 0);
    let files = files_in(&folder.path().join("one"));
    assert_eq!(files, files_in(&folder.path().join("many")));
    assert_eq!(run(&folder, order, "").out, Vec::from_iter(files.into_values()).join("\n"));

    let checked = run(&folder, "check one --unique --no-traps --json", "");
    let lengths = checked.objects().into_iter().map(|it| it["moves"].as_str().unwrap().len());
    assert_eq!((checked.status, lengths.collect()), (0, vec![3; 30]));
}

#[test]
fn generate_overwrites_only_by_force() {
    let folder = folder_of(&[("out/002.level", "@>")]);
    let ran = run(&folder, "generate --size 5x5 --count 2 --out out", "");
    assert_eq!((ran.status, ran.err.contains("--force")), (2, true));
    assert_eq!(files_in(&folder.path().join("out")), [("002.level".into(), "@>".into())].into());
    assert_eq!(run(&folder, "generate --size 5x5 --count 2 --out out --force", "").status, 0);
    assert_eq!(run(&folder, "check out", "").status, 0);
}

#[test]
fn an_unmet_order_ends_with_its_nearest_miss() {
    let folder = tempdir().unwrap();
    let ran = run(&folder, "generate --with ice --size 4x4 --moves 60 --out out", "");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("over 15 moves") && ran.err.contains("nearest miss"), "{}", ran.err);
    assert!(!folder.path().join("out").exists());

    for order in ["--with ice --size 4x4 --moves 15", "--size 2x1 --count 2"] {
        let ran = run(&folder, &format!("generate {order} --budget 0.2 --json"), "");
        assert_eq!((ran.status, &ran.objects().pop().unwrap()["met"]), (1, &json!(false)));
    }
}

#[test]
fn judge_tests_are_valid_and_carry_their_answers() {
    let folder = tempdir().unwrap();
    for (problem, order, least) in [("fire", "--size 7x6 --count 2", 2), ("flood", "--suite", 10)] {
        let ran =
            run(&folder, &format!("generate --problem {problem} {order} --out {problem}"), "");
        let files = files_in(&folder.path().join(problem));
        assert!(ran.status == 0 && files.len() >= 2 * least, "{}", ran.err);
        for (name, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
            assert_eq!(run(&folder, &format!("validate {problem}"), input).status, 0, "{name}");
            let answer = run(&folder, &format!("answer {problem}"), input).out;
            assert_eq!(answer, files[&name.replace(".in", ".ans")]);
        }
    }
    assert_eq!(run(&folder, "generate --problem fire --with ice", "").status, 2);
    let suite = run(&folder, "generate --problem flood --suite --json", "").objects();
    assert!(suite.len() >= 10 && suite.iter().all(|test| test["kind"].is_string()));
}

#[test]
fn every_example_has_a_title_its_par_and_no_flaw() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let mut examples = files_in(&examples);
    examples.retain(|name, _| name.ends_with(".level"));
    assert!(examples.len() >= 8);
    for (name, text) in examples {
        // To get stuck is the point of moving parts, and a block may go where the player cannot.
        let moves = text.parse::<gridescape::Level>().unwrap().has_moving_parts();
        let flags = if moves { "" } else { " --no-traps" };
        let ran = run(&tempdir().unwrap(), &format!("check --unique --json{flags}"), &text);
        let report = &ran.objects()[0];
        assert_eq!((ran.status, &report["par"]), (0, &report["time"]), "{name}");
        assert!(moves || report["unreachable"] == json!([]), "{name}");
        assert!(text.contains("title = "), "{name}");
    }
}

#[test]
fn a_games_own_maps_go_from_generate_to_check() {
    let legend =
        "[legend]\n_ = 'floor'\nW = 'wall'\nP = 'start'\nX = 'exit'\n[limits]\nside = [2, 20]";
    let folder = folder_of(&[("game.toml", legend)]);
    let maps = run(&folder, "generate --problem game.toml --count 2 --size 6x6", "").out;
    let checked = run(&folder, "check --format game.toml --json", &maps);
    assert_eq!((checked.status, checked.objects().len()), (0, 2), "{}", checked.err);
}

#[test]
fn a_suite_has_the_seed_that_judge_has() {
    let suite =
        |seed| run(&folder_of(&[]), &format!("generate --problem 7562 --suite{seed}"), "").out;
    assert!(suite("") == suite(" --seed 0") && suite("") != suite(" --seed 1"));
}

#[test]
fn a_blocked_move_has_one_number_and_names_what_is_now_in_its_way() {
    let ran = run(&folder_of(&[]), "verify - RR", "+++\nclock = 'moves'\n+++\n@$.>");
    let told = "Blocked on move 2 (R), at row 1, column 2.\nThe move cannot be made. It leads to the block";
    assert!(ran.out.starts_with(told) && ran.out.contains("no room"), "{}", ran.out);
    for (rows, moves, cause) in
        [("t@>", "LRL", "broke as the player left"), ("@aAA>", "RRR", "none left")]
    {
        let level = format!("+++\nkeys = 'spent'\nlegend.t = {{ fragile = true }}\n+++\n{rows}");
        assert!(
            run(&folder_of(&[]), &format!("verify - {moves}"), &level).out.contains(cause),
            "{rows}"
        );
    }
}

#[test]
fn a_problem_with_no_levels_gets_distinct_tests_of_the_size_ordered() {
    let folder = folder_of(&[]);
    for problem in gridescape_problems::Problem::catalogue().filter(|it| !it.has_levels()) {
        let order = format!("generate --problem {} --size 7x7 --count 3 --json", problem.name);
        let made = run(&folder, &order, "").objects();
        assert!(made.len() == 3 && made[0]["input"] != made[1]["input"], "{order}");
        for test in made {
            let input = test["input"].as_str().unwrap();
            assert!(problem.validate(input.as_bytes()).is_ok(), "{order}: {input}");
            let board = &problem.parse_cases(input).unwrap()[0].board;
            assert_eq!((board.width, board.height), (7, 7), "{order}");
            assert_eq!(
                test["answer"],
                run(&folder, &format!("answer {}", problem.name), input).out
            );
        }
    }
    for (order, status) in
        [("--moves 5", 2), ("--size 0x5", 2), ("--size 1x1 --count 3 --budget 0.2", 1)]
    {
        let ran = run(&folder, &format!("generate --problem cses-1192 {order}"), "");
        assert_eq!(ran.status, status, "{order}: {}", ran.err);
    }
}

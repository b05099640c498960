//! `draw`, `solve --steps` and `compare`, run as a user runs them.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::tempdir;

const TWO_FIRES: &str = "2\n3 1\n#@#\n3 3\n###\n#@.\n##*\n";

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("gridescape");
    command.current_dir(folder).args(arguments.split(' ')).write_stdin(input);
    let output = command.env("GRIDESCAPE_LANG", "en").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn stdout(arguments: &str, input: &str) -> String {
    let (status, out, error) = run(Path::new("."), arguments, input);
    assert_eq!(status, 0, "{error}");
    out
}

#[test]
fn draw_writes_the_kind_of_file_that_its_name_says() {
    let folder = tempdir().unwrap();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        assert_eq!(run(folder.path(), &format!("draw --format level --out {name}"), "@.>").0, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(magic), "{name}");
    }
}

#[test]
fn draw_shows_the_case_the_route_and_the_moment_asked_for() {
    let folder = tempdir().unwrap();
    let wishes = [
        ("--case 1", "Escape in 1 second"),
        ("--case 2", "No escape"),
        ("--case 2 --route rr", "Burned at second 1, on move 1"),
        ("--case 2 --route right,오른쪽", "Burned at second 1, on move 1"),
        ("--case 2 --at 1", "Second 1<"),
        ("--steps", "Second 1: escaped"),
    ];
    for (flags, words) in wishes {
        run(folder.path(), &format!("draw --format fire --out a.svg {flags}"), TWO_FIRES);
        let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
        assert!(svg.contains(words), "{flags}");
    }
}

#[test]
fn draw_takes_its_route_from_standard_input() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.level"), "@..>").unwrap();
    assert_eq!(run(folder.path(), "draw a.level --route - --out a.svg", "→ →\n").0, 0);
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.contains("Not out after 2 seconds, 2 moves"));
}

#[test]
fn solve_shows_what_each_question_finds() {
    let inputs = [
        ("boj-10026", "3\nRGB\nRBB\nGBR\n"),
        ("boj-21736", "1 4\nIOXP\n"),
        ("boj-2468", "2\n9 1\n1 70\n"),
        ("boj-7569", "3 1 2\n1 -1 0\n0 0 -1\n"),
        ("boj-7576", "2 2\n0 0\n0 -1\n"),
        ("leetcode-994 --steps", "[[2,1,1]]"),
        ("leetcode-934", "[[1,0,0],[0,0,0],[0,0,1]]"),
        ("boj-2589 --lang ko", "2 3\nLWL\nLLL\n"),
        ("leetcode-1631", "[[1,1000000],[2,7]]"),
        ("leetcode-1631", "[[5]]"),
        ("leetcode-778", "[[0,2],[3,1]]"),
        ("../../examples/reference/boj-14502.toml", "3 3\n2 0 0\n1 1 0\n2 0 0\n"),
        ("cses-1192", &format!("1 301\n{}.\n", ".#".repeat(150))),
    ];
    let shown = inputs.map(|(flags, input)| stdout(&format!("solve --format {flags}"), input));
    insta::assert_snapshot!(shown.join("\n=====\n"));
}

#[test]
fn solve_gives_a_finding_as_data() {
    let found = |format: &str, input| -> Value {
        serde_json::from_str(&stdout(&format!("solve --json --format {format}"), input)).unwrap()
    };
    let regions = json!([{ "cells": [[1, null], [null, 2]], "measures": [1, 1], "water": 8 }]);
    assert_eq!(
        found("boj-2468", "2\n9 1\n1 70\n"),
        json!({
            "answer": "2", "width": 2, "height": 2, "floors": 1,
            "regions": regions, "times": null, "path": [], "worst": [],
        })
    );
    assert_eq!(found("leetcode-994", "[[2,1,0,1]]")["times"], json!([[0, 1, null, null]]));
    let way = found("leetcode-778", "[[0,2],[3,1]]");
    assert_eq!(way["worst"], json!([{ "floor": 1, "row": 1, "column": 2 }]));
    assert_eq!((&way["path"][1], &way["path"][3]), (&way["worst"][0], &Value::Null));
}

#[test]
fn draw_shows_the_board_and_the_moment_asked_for() {
    let folder = tempdir().unwrap();
    let (fields, tomatoes) = ("2\n1 1 1\n0 0\n3 1 2\n0 0\n2 0\n", "3 1\n1 0 0\n");
    let wishes = [
        ("boj-1012 --case 2", fields, "2 regions · 3×1"),
        ("boj-1012 --puzzle", fields, "boj-1012: 1×1<"),
        ("boj-7576 --at 1", tomatoes, "Day 1<"),
        ("boj-7576 --steps", tomatoes, "Day 0<"),
        ("boj-7576 --times --lang ko", tomatoes, "2일째에 확산이 끝납니다"),
    ];
    for (flags, input, words) in wishes {
        assert_eq!(run(folder.path(), &format!("draw --out a.svg --format {flags}"), input).0, 0);
        assert!(
            fs::read_to_string(folder.path().join("a.svg")).unwrap().contains(words),
            "{flags}"
        );
    }
}

#[test]
fn what_needs_an_escape_refuses_another_question() {
    let folder = tempdir().unwrap();
    let pointer = "`gridescape solve` shows it, and `gridescape answer boj-10026` answers it";
    let mistakes = [
        ("check -", pointer),
        ("verify - RD", pointer),
        ("compare", pointer),
        ("studio -", "cannot be edited or played"),
        ("solve --steps", "--steps is not for `boj-10026`: it has no spread or way"),
        ("solve --times", "--times is not for `boj-10026`"),
        ("draw --out a.svg --route R", "--route is not for `boj-10026`: it asks for no escape"),
        ("draw --out a.svg --attempt", "--attempt is not for"),
        ("draw --out a.svg --at 1", "--at is not for"),
    ];
    for (command, words) in mistakes {
        let (status, _, error) = run(folder.path(), command, "2\nRG\nGB\n");
        assert!(status == 2 && error.contains(words), "{command}: {error}");
    }
    assert!(!folder.path().join("a.svg").exists());
}

#[test]
fn draw_explains_a_mistake_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let mistakes = [
        ("--out a.jpg", "end it in .svg, .png or .gif"),
        ("--out a.svg --case 3", "has 2 maps, so there is no case 3"),
        ("--out a.svg --route RX", "character 2 of the moves is 'X'"),
        ("--out a.svg --route -", "the map or the moves"),
        ("--out a.svg --at 1 --steps", "cannot be used with"),
        ("--out missing/a.svg", "cannot write missing/a.svg"),
    ];
    for (flags, words) in mistakes {
        let (status, _, error) =
            run(folder.path(), &format!("draw --format fire {flags}"), TWO_FIRES);
        assert!(status == 2 && error.contains(words), "{flags}: {error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn draw_never_replaces_its_input() {
    let folder = tempdir().unwrap();
    let input = folder.path().join("map.svg");
    fs::write(&input, "@.>").unwrap();
    fs::hard_link(&input, folder.path().join("link.svg")).unwrap();
    for out in ["map.svg", "./map.svg", "link.svg"] {
        let (status, _, error) = run(folder.path(), &format!("draw map.svg --out {out}"), "");
        assert!(status == 2 && error.contains("is the input"), "{error}");
    }
    let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_gridescape"));
    redirected.args(["draw", "--out"]).arg(&input).stdin(fs::File::open(&input).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(input).unwrap(), "@.>");
}

#[test]
fn solve_prints_the_moments_side_by_side() {
    let out = stdout("solve --format level --steps", "*..@!~~>");
    let moments = "\
Second 0   Second 1   Second 4: escaped
*..@!~~>   **.·@~~>   *****→→@
";
    assert!(out.ends_with(moments), "{out}");
}

#[test]
fn solve_lists_the_moments_of_a_map_too_large_to_show() {
    let out = stdout("solve --format level --steps", &format!("@{}>", ".".repeat(999)));
    assert!(out.ends_with("  Second 1000: escaped at row 1, column 1001\n"), "{out}");
}

fn compare(arguments: &str, input: &str, fields: [&str; 3]) -> Vec<Value> {
    let pick = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        json!(fields.map(|field| &row[field]))
    };
    stdout(&format!("compare --json {arguments}"), input).lines().map(pick).collect()
}

#[test]
fn compare_judges_each_answer() {
    let rows = compare("--format level --budget 999", "@9>\n...", ["algorithm", "time", "optimal"]);
    let expected = [
        json!(["bfs", 10, false]),
        json!(["dfs-visited", 12, false]),
        json!(["dfs-best", 4, true]),
        json!(["dijkstra", 4, true]),
        json!(["a-star", 4, true]),
        json!(["floyd-warshall", 4, true]),
        json!(["gridescape", 4, true]),
    ];
    assert_eq!(rows, expected);
    let table = stdout("compare --format level --budget 999", "@9>\n...");
    assert!(
        table
            .contains("BFS\n  Its route R is worse than the best by 6 seconds.\n  It counts moves"),
        "{table}"
    );
}

#[test]
fn compare_tells_no_escape_from_no_answer() {
    let fields = ["status", "solvable", "optimal"];
    let finished = compare("--format fire --case 2 --budget 999", TWO_FIRES, fields);
    assert_eq!(finished, vec![json!(["finished", false, true]); 7]);
    let corridor = format!("@{}>", ".".repeat(9999));
    let stopped = compare("--format level --budget 0.000000001", &corridor, fields);
    assert_eq!(stopped[..6], vec![json!(["stopped", null, null]); 6]);
}

#[test]
fn a_folder_or_a_file_of_several_levels_is_a_contact_sheet() {
    let folder = tempdir().unwrap();
    let draw = |arguments: &str| {
        let (status, _, error) = run(folder.path(), &format!("draw {arguments} --out a.svg"), "");
        if status == 0 { fs::read_to_string(folder.path().join("a.svg")).unwrap() } else { error }
    };
    fs::create_dir(folder.path().join("pack")).unwrap();
    let two = "+++\ntitle = '<One>'\npar = 2\n+++\n@.>\n+++\n+++\n@#>";
    fs::write(folder.path().join("pack/a.level"), two).unwrap();
    fs::write(folder.path().join("pack/b.level"), "@$O>").unwrap();
    for (arguments, texts) in [
        (
            "pack",
            &["3 levels", "1. &lt;One", "par 2", "a · No escape", "b · best 3", "block: "][..],
        ),
        ("pack/a.level", &["2 levels", ">2 · No escape"]),
        ("pack/a.level --case 1", &["Escape in 2 seconds"]),
        ("pack --steps", &["name one file"]),
    ] {
        let drawn = draw(arguments);
        assert!(texts.iter().all(|text| drawn.contains(text)), "{arguments}: {drawn}");
    }
    fs::write(folder.path().join("many.level"), "@>\n\n".repeat(301)).unwrap();
    assert!(draw("many.level").contains("1 to 300 levels"));
}

#[test]
fn the_steps_show_what_the_player_has_changed() {
    let level = "+++\nkeys = 'spent'\nlegend.t = { fragile = true }\n+++\n@at$.OAa>";
    let (status, out, _) = run(Path::new("."), "solve --steps --format level", level);
    let words = Vec::from_iter(out.split_whitespace());
    for row in ["··O@$OAa>", "··O·@·Aa>", "··O·→·@a>"] {
        assert!(status == 0 && words.contains(&row), "{row} in {out}");
    }
}

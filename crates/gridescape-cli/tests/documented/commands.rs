use std::collections::BTreeSet;
use std::fs;

use crate::{fields, page, pages, parse, quoted, table};

const BINARY: &str = env!("CARGO_BIN_EXE_gridescape");

/// The status and standard output of a command line, in which `SELF` is the binary. It runs in a
/// folder that holds a source and a test.
fn run(line: &str, input: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.rs"), "fn main() { println!(\"1\") }").unwrap();
    fs::write(folder.path().join("test.in"), "1 1\nJ\n").unwrap();
    let words = line.split(' ').map(|word| if word == "SELF" { BINARY } else { word });
    let mut command = assert_cmd::Command::new(BINARY);
    let output = command.current_dir(&folder).args(words).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn flags(text: &str) -> BTreeSet<&str> {
    let words = text.split(|it: char| !it.is_ascii_lowercase() && it != '-');
    words.filter(|word| word.starts_with("--") && !word.ends_with('-')).collect()
}

#[test]
fn every_flag_in_the_manual_is_one_of_its_command() {
    let overview = run("--help", "").1;
    let listed = overview.lines().filter_map(|it| it.strip_prefix("  ")?.split(' ').next());
    let commands = listed.filter(|it| it.starts_with(char::is_alphabetic) && *it != "gridescape");
    let helps = Vec::from_iter(commands.map(|it| (it, run(&format!("help {it}"), "").1)));
    let mut known = BTreeSet::from_iter(helps.iter().flat_map(|(_, help)| flags(help)));
    known.insert("--stack-size"); // Node.js's
    for (path, text) in pages() {
        for span in text.split(['`', '\n']) {
            let line = span.trim_start_matches("$ ").trim_start_matches("gridescape ");
            let allowed = match helps.iter().find(|(it, _)| line.starts_with(&format!("{it} "))) {
                Some((_, help)) => &flags(help),
                None if line.starts_with("--") => &known,
                None => continue,
            };
            assert!(flags(line).is_subset(allowed), "{}: {line}", path.display());
        }
    }
}

#[test]
fn json_has_the_fields_of_its_table() {
    for (line, name, heading) in [
        ("solve", "commands.md", "| JSON field |"),
        ("check -", "designing.md", "| JSON field |"),
        ("compare", "compare.md", "| Field |"),
        ("problems", "formats.md", "| Field | Value |\n"),
        ("hunt fire-single one.rs", "hunt.md", "| JSON field |"),
        ("judge fire-single one.rs --tests test.in --trust", "judge.md", "| JSON field |"),
    ] {
        let (text, (_, printed)) = (page(name), run(&format!("{line} --json"), "@.>"));
        let listed = BTreeSet::from_iter(table(&text, heading).iter().flat_map(|it| quoted(it[0])));
        assert!(!printed.is_empty(), "{line}");
        printed.lines().for_each(|object| assert_eq!(fields(&parse(object)), listed, "{line}"));
    }
}

#[test]
fn verify_gives_each_outcome_of_its_table() {
    let arrows = "+++\n[legend]\nr = { feature = \"arrow\", toward = \"R\" }\n\
                  l = { feature = \"arrow\", toward = \"L\" }\n+++\n>@rl";
    let games = [
        (">@", "L"),
        (">@*", "R"),
        (">@O", "R"),
        (arrows, "R"),
        (">@", "U"),
        (">@.", "R"),
        (">@", "LR"),
    ];
    let text = page("designing.md");
    let rows = table(&text, "| `outcome` |");
    assert_eq!(rows.len(), games.len());
    for (row, (level, moves)) in rows.iter().zip(games) {
        let outcome = row[0].trim_matches('`');
        let (status, printed) = run(&format!("verify - {moves} --format level --json"), level);
        assert_eq!(parse(&printed)["outcome"], outcome);
        assert_eq!(status, i32::from(outcome != "escaped"));
    }
}

#[test]
fn the_status_tells_an_answer_from_a_verdict_and_from_bad_input() {
    for (line, input, status) in [
        ("--version", "", 0),
        ("solve", "@#>", 0),
        ("validate fire", "1\n1 1\n@\n", 0),
        ("generate --size 7x7 --time 8 --budget 999", "", 0),
        ("hunt keys --budget 0.1 --time-limit 60 -- SELF answer keys", "", 0),
        ("validate fire", "1\n1 1\n@ \n", 1),
        ("check -", "@#>", 1),
        ("check --unique -", "@.\n.>", 1),
        ("generate --size 5x5 --moves 5000", "", 1),
        ("hunt keys -- SELF nothing", "", 1),
        ("nothing", "", 2),
        ("solve", "@?>", 2),
        ("solve missing.level", "", 2),
        ("solve --json --steps", "@>", 2),
        ("solve --max-states 1000", "!!!!!!\n!!@>!!\n!!!!!!\n!!!!!!", 2),
        ("problems xylophone", "", 2),
        ("verify - X", "@>", 2),
        ("generate --size big", "", 2),
        ("draw --out a.jpg", "@>", 2),
        ("studio missing.level --port 0", "", 2),
    ] {
        assert_eq!(run(line, input).0, status, "{line}");
    }
}

#[test]
fn every_shell_that_is_named_gets_its_completions() {
    let text = page("commands.md");
    let (_, shells) = text.split_once("`gridescape completions SHELL` takes").unwrap();
    for shell in quoted(shells.lines().next().unwrap()) {
        let (status, script) = run(&format!("completions {shell}"), "");
        assert!(status == 0 && script.contains("max-states"), "{shell}");
    }
}

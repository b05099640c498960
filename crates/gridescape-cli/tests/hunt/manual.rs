//! The manual's pages, followed as a reader would follow them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Desk, can_confine, can_run, edited, text};

/// A command that prints one of these ends with status 1, and any other with 0.
const NEGATIVE: [&str; 4] = ["Wrong answer", "틀렸습니다", "Failed:", "was not met"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `…` in `shown` stands for any text.
fn fits(shown: &str, printed: &str) -> bool {
    match shown.split_once('…') {
        None => shown == printed,
        Some((before, after)) => printed.strip_prefix(before).is_some_and(|rest| {
            rest.char_indices().any(|(skipped, _)| fits(after, &rest[skipped..]))
        }),
    }
}

/// What a line of shell prints, on both streams.
fn run(line: &str, desk: &Desk) -> String {
    // The first repair ends the search, so its budget only makes a busy machine harmless.
    let patience = match line.split(' ').nth(1) {
        Some("judge") if !can_confine() => "--repair-budget=900 --trust",
        Some("hunt" | "judge") => "--repair-budget=900",
        _ => "",
    };
    let script = format!("gridescape() {{ \"$0\" \"$@\" {patience} 2>&1; }}; {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridescape")]).env("GRIDESCAPE_LANG", "en");
    let output = shell.current_dir(desk.path("")).output().unwrap();
    let printed = text(&output.stdout);
    let is_negative = !line.starts_with("cat ") && NEGATIVE.iter().any(|it| printed.contains(it));
    assert_eq!(output.status.code(), Some(is_negative.into()), "{line}: {printed}");
    printed
}

/// Applies a diff of one line, from the file that it names first to the second.
fn apply(diff: &str, desk: &Desk) {
    let mut lines = diff.lines();
    let [from, to, old, new] =
        ["--- ", "+++ ", "-", "+"].map(|sign| lines.next().unwrap().strip_prefix(sign).unwrap());
    desk.add(to, edited(&fs::read_to_string(desk.path(from)).unwrap(), (old, new)));
}

fn desk_with_examples() -> Desk {
    let desk = Desk::new();
    std::os::unix::fs::symlink(root().join("examples"), desk.path("examples")).unwrap();
    desk
}

/// Follows a page in a new folder. The guides must do without the repository's examples.
fn follow(page: &str) {
    let markdown = fs::read_to_string(root().join(page)).unwrap();
    let desk = if page.contains("guides") { Desk::new() } else { desk_with_examples() };
    let mut has_run = false;
    for block in markdown.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("python", source) => desk.add(&source.lines().next().unwrap()["# ".len()..], source),
            ("diff", diff) => apply(diff, &desk),
            ("console", transcript) => {
                for step in transcript.split("$ ").skip(1) {
                    let (line, shown) = step.split_once('\n').unwrap();
                    let printed = run(line, &desk);
                    assert!(fits(shown, &printed), "{page} shows\n{shown}\n`{line}`:\n{printed}");
                    has_run = true;
                }
            }
            _ => {}
        }
    }
    assert!(has_run, "{page} has lost its examples");
}

#[test]
fn the_readme_repairs_a_solution_in_both_languages() {
    if can_run("fire.c") {
        follow("README.md");
        follow("README.ko.md");
    }
}

#[test]
fn the_readmes_first_command_solves_its_level() {
    let markdown = fs::read_to_string(root().join("README.md")).unwrap();
    let (_, rest) = markdown.split_once("cargo run --release -- ").unwrap();
    let (line, desk) = (rest.split('#').next().unwrap(), desk_with_examples());
    assert!(run(&format!("gridescape {line}"), &desk).contains("Escape in"));
}

#[test]
fn the_guide_to_a_wrong_solution_ends_in_a_pass() {
    if can_run("maze.py") {
        follow("docs/guides/wrong-solution.md");
        follow("docs/guides/wrong-solution.ko.md");
    }
}

#[test]
fn the_guide_to_a_class_ends_in_a_report() {
    if can_run("first.py") {
        follow("docs/guides/class.md");
        follow("docs/guides/class.ko.md");
    }
}

#[test]
fn the_guide_to_a_level_pack_ends_in_a_sound_pack() {
    follow("docs/guides/level-pack.md");
}

#[test]
fn the_reference_shows_real_output() {
    for page in ["commands", "compare", "designing", "generate"] {
        follow(&format!("docs/{page}.md"));
    }
    if can_run("Main.java") {
        follow("docs/repair.md");
    }
}

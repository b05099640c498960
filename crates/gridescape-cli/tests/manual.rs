//! The READMEs show what the program really prints, and the manual's links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn blocks<'a>(markdown: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    markdown.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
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

fn has_java() -> bool {
    let is_there =
        Command::new("javac").arg("-version").output().is_ok_and(|run| run.status.success());
    assert!(is_there || std::env::var_os("GRIDESCAPE_REQUIRE_TOOLS").is_none(), "Java is required");
    is_there
}

/// Runs a command line in `folder`, with `examples/` taken from the repository.
fn run(line: &str, folder: &Path) -> String {
    let words = line.split(' ').map(|word| match word.starts_with("examples/") {
        true => root().join(word),
        false => word.into(),
    });
    let output = Command::new(env!("CARGO_BIN_EXE_gridescape"))
        .args(words)
        // The first repair ends the search, so this only makes a busy machine harmless.
        .args(line.starts_with("hunt").then_some("--repair-budget=900"))
        .current_dir(folder)
        .output()
        .unwrap();
    let status = i32::from(line.starts_with("hunt"));
    assert_eq!(
        output.status.code(),
        Some(status),
        "{line}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.replace(root().join("").to_str().unwrap(), "").replace('\\', "/")
}

#[test]
fn the_manual_shows_real_commands_and_their_output() {
    for (name, examples) in [("README.md", 2), ("README.ko.md", 2), ("docs/designing.md", 1)] {
        let (markdown, folder) =
            (fs::read_to_string(root().join(name)).unwrap(), tempfile::tempdir().unwrap());
        let sessions =
            blocks(&markdown, "console\n").flat_map(|block| block.split("$ gridescape ").skip(1));
        let mut checked = 0;
        for (line, shown) in sessions.map(|session| session.split_once('\n').unwrap()) {
            if !line.ends_with(".java") || has_java() {
                let printed = run(line, folder.path());
                assert!(
                    fits(shown, &printed),
                    "{name} shows\n{shown}\nbut `{line}` prints\n{printed}"
                );
                checked += 1;
            }
        }
        assert!(checked >= examples, "{name} has lost its examples");
    }
}

#[test]
fn the_readmes_first_command_solves_its_level() {
    let markdown = fs::read_to_string(root().join("README.md")).unwrap();
    let first = blocks(&markdown, "sh\n").next().unwrap().split('#').next().unwrap();
    let line = first.trim().strip_prefix("cargo run --release -- ").unwrap();
    assert!(run(line, &root()).contains("Escape in"));
}

#[test]
fn the_readmes_problem_file_agrees_with_its_example() {
    let markdown = fs::read_to_string(root().join("README.md")).unwrap();
    let file = blocks(&markdown, "toml\n").next().unwrap();
    let problem = gridescape_problems::Problem::read(file.as_bytes(), "hedges").unwrap();
    assert!(!problem.example.is_empty());
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|path| path.is_file())
        .chain(["README.md", "README.ko.md"].map(|name| root().join(name)));
    for page in pages {
        let markdown = fs::read_to_string(&page).unwrap();
        let links = markdown.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            assert!(
                target.exists() && (anchor.is_empty() || has_heading(&target, anchor)),
                "{}: {link}",
                page.display()
            );
        }
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let slug = |heading: &str| {
        heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-")
            .replace(['`', ',', ':', '?', '\''], "")
    };
    fs::read_to_string(page)
        .unwrap()
        .lines()
        .any(|line| line.starts_with('#') && slug(line) == anchor)
}

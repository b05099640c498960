//! `gridescape hunt` and `judge`, on right and wrong solutions in every language that is installed.

mod against;
mod catching;
mod class;
mod command_line;
#[cfg(target_os = "linux")]
mod confinement;
mod functions;
mod judge;
mod judges;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod processes;
mod repairing;
mod showing;
mod sources;
mod tracing;
mod wrong;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, Mutex};

use serde_json::Value;
use tempfile::TempDir;

/// The first find ends a hunt, so a long budget costs nothing and makes a busy machine harmless.
const UNTIL_FOUND: [&str; 2] = ["--budget", "300"];

/// A problem with one input, whose answer is 2. With no other map to try, a failure is shrunk and
/// explained at once, so this is for the tests that are not about the search.
const TWO_STEPS: &str = r#"
title = "Two steps"
judge = "Baekjoon"
input = { lines = ["height width", "rows"], start = "top-left", goal = "bottom-right" }
legend = { "." = "floor" }
limits = { side = [2, 2], seconds = 1, megabytes = 128, allowances = true }
example = { input = "2 2\n..\n..\n", answer = 2 }
"#;
const ON_TWO_STEPS: [&str; 3] = ["two.toml", "--tests", "two.in"];

/// A folder to work in, with [`TWO_STEPS`], its input, and its own folder for temporary files.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk.add("two.toml", TWO_STEPS);
        desk.add("two.in", "2 2\n..\n..\n");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(name: &str, text: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        fs::write(desk.path(name), text).unwrap();
        desk
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.gridescape(&[&["hunt"], arguments].concat())
    }

    fn gridescape(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridescape"));
        // A repair takes a hunt of its own, so a test that wants one asks.
        let repairs =
            ["hunt", "judge"].contains(&arguments[0]) && !arguments.contains(&"--repair-budget");
        command.arg(arguments[0]).args(repairs.then_some("--repair-budget=0"));
        command.args(&arguments[1..]).current_dir(self.path(""));
        command.args((arguments[0] == "judge" && !can_confine()).then_some("--trust"));
        command.env("TMPDIR", self.path("tmp"));
        command
    }

    fn hunt(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        self.assert_tidy();
        output
    }

    fn json(&self, arguments: &[&str]) -> Value {
        let output = self.hunt(&[&["--json"], arguments].concat());
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{arguments:?}: {}", text(&output.stderr)));
        assert_eq!(output.status.code(), Some(report["input"].is_string().into()));
        report
    }

    /// The message of a hunt that must be refused.
    fn error(&self, arguments: &[&str]) -> String {
        let output = self.hunt(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments:?}");
        text(&output.stderr)
    }

    fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0, "files were left");
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/hunt/solutions")
}

/// A right solution, named after its problem.
fn solution(name: &str) -> String {
    fs::read_to_string(solutions().join(name)).unwrap()
}

fn edited(source: &str, (old, new): (&str, &str)) -> String {
    assert!(source.contains(old), "{old}");
    source.replace(old, new)
}

fn problem_of(source: &str) -> &str {
    source.split_once('.').unwrap().0
}

/// Whether the tool for a source file is installed. Under `GRIDESCAPE_REQUIRE_TOOLS` it must be.
fn can_run(source: &str) -> bool {
    let (tool, flag) = match source.rsplit_once('.').unwrap().1 {
        "c" => ("gcc", "--version"),
        "cpp" => ("g++", "--version"),
        "java" => ("javac", "-version"),
        "py" => ("python3", "--version"),
        "js" => ("node", "--version"),
        "kt" => ("kotlinc", "-version"),
        "cs" => ("dotnet", "--version"),
        "go" => ("go", "version"),
        _ => ("rustc", "--version"),
    };
    has_tool(tool, flag)
}

/// Whether this system confines programs. Under `GRIDESCAPE_REQUIRE_TOOLS` it must.
fn can_confine() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_gridescape"));
        judge.args(["judge", "flood", "nothing.c", "--tests", "nowhere"]);
        !text(&judge.output().unwrap().stderr).contains("--trust")
    });
    assert!(*CAN || std::env::var_os("GRIDESCAPE_REQUIRE_TOOLS").is_none(), "Landlock is required");
    *CAN
}

fn has_tool(tool: &'static str, flag: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    let starts = || Command::new(tool).arg(flag).output().is_ok_and(|run| run.status.success());
    let is_there = *KNOWN.lock().unwrap().entry(tool).or_insert_with(starts);
    let is_required = std::env::var_os("GRIDESCAPE_REQUIRE_TOOLS").is_some();
    assert!(is_there || !is_required, "{tool} is required");
    if !is_there {
        eprintln!("skipped: no {tool}");
    }
    is_there
}

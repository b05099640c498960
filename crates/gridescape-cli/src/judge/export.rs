//! The results as files: a table for a spreadsheet, and a report for each student.

use std::fs;
use std::io::Write;
use std::path::{Component, Path};

use anstream::StripStream;
use anyhow::{Context, Result};
use gridescape::message;

use super::findings;
use super::folders::{RULE, TABLE_FILE};
use super::roster::Submission;
use super::score::{Runs, Score};
use crate::files::{self, Claims, FileType};
use crate::language::{say, tell};
use crate::report;

const COLUMNS: [&str; 14] = [
    "source",
    "language",
    "verdict",
    "passed",
    "tests",
    "seconds",
    "mebibytes",
    "time_limit",
    "mebibytes_limit",
    "failed_test",
    "mistake",
    "note",
    "same_as",
    "report",
];
/// Without it, Excel reads Korean names as another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Export<'a> {
    folder: &'a Path,
    /// Each student, with the name of their report.
    reports: Vec<(&'a Path, String)>,
}

impl<'a> Export<'a> {
    /// Makes `folder`, once it is known that no file of the user's would be replaced there.
    pub fn claim(folder: &'a Path, rows: &'a [Submission], claims: &mut Claims) -> Result<Self> {
        let mut students = Vec::from_iter(rows.iter().map(|row| &*row.student));
        students.dedup();
        let export =
            Self { folder, reports: students.iter().copied().zip(names(&students)).collect() };

        let heading = format!("{BYTE_ORDER_MARK}{}\r\n", COLUMNS.join(","));
        let table = FileType::new(message!("kind-results", "a table from `judge`"), move |text| {
            text.starts_with(heading.as_bytes())
        });
        let report = FileType::new(message!("kind-report", "a report from `judge`"), |text| {
            text.starts_with(RULE.as_bytes())
        });
        claims.output_in_any_folder(&folder.join(TABLE_FILE), &table)?;
        for (_, name) in &export.reports {
            claims.output_in_any_folder(&folder.join(name), &report)?;
        }
        fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
        Ok(export)
    }

    /// Gives a sentence on where the files are.
    pub fn write(&self, scores: &[Score<'_>]) -> Result<String> {
        let mut table = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        table.write_record(COLUMNS)?;
        for (student, name) in &self.reports {
            let mut text = StripStream::new(Vec::new());
            for score in scores.iter().filter(|it| it.submission.student == *student) {
                table.write_record(cells(score, name).map(as_text))?;
                findings::write(&mut text, score)?;
                writeln!(text)?;
            }
            files::replace(&self.folder.join(name), &text.into_inner())?;
        }
        files::replace(&self.folder.join(TABLE_FILE), &table.into_inner()?)?;
        Ok(say!(
            "judge-exported",
            "The table is in {table}, and a report for each student is beside it.",
            table = self.folder.join(TABLE_FILE)
        ))
    }
}

/// Each is named after the student's file or folder, with as much of its path as tells it apart.
fn names(students: &[&Path]) -> Vec<String> {
    let tail = |path: &Path, count: usize| {
        let parts = path.components().filter(|it| matches!(it, Component::Normal(_)));
        let parts = Vec::from_iter(parts.map(|it| it.as_os_str().to_string_lossy()));
        parts[parts.len().saturating_sub(count)..].join("-")
    };
    // Some systems take `Kim` and `kim` for one file.
    let count_among = |name: &String, names: &[String]| {
        names.iter().filter(|it| it.to_lowercase() == name.to_lowercase()).count()
    };
    let tails = |count| Vec::from_iter(students.iter().map(|it| tail(it, count)));
    let mut choices = (1..=3).map(tails);
    let distinct = choices.find(|names| names.iter().all(|name| count_among(name, names) == 1));
    let numbered = || tails(1).iter().zip(1..).map(|(name, at)| format!("{at}-{name}")).collect();
    distinct.unwrap_or_else(numbered).into_iter().map(|name| name + ".txt").collect()
}

fn cells(score: &Score<'_>, report: &str) -> [String; COLUMNS.len()] {
    let runs = score.runs();
    let of_runs = |cell: fn(&Runs) -> Option<String>| runs.and_then(cell).unwrap_or_default();
    let error = score.error().map(report::describe);
    let error = error.iter().flat_map(|it| it.lines().next()).map(str::to_owned);
    let warnings = score.remarks().map(tell);
    [
        score.submission.name(),
        score.language().unwrap_or_default().into(),
        score.verdict().0.into(),
        runs.map_or(0, |it| it.passed).to_string(),
        score.tests.to_string(),
        of_runs(|it| Some(format!("{:.3}", it.time.as_secs_f64()))),
        of_runs(|it| Some(it.memory?.div_ceil(1 << 20).to_string())),
        of_runs(|it| Some(it.limits.time.as_secs_f64().to_string())),
        of_runs(|it| Some((it.limits.memory >> 20).to_string())),
        of_runs(|it| it.failed_test.clone()),
        score.mistake().map(tell).unwrap_or_default(),
        Vec::from_iter(error.chain(warnings)).join(" "),
        score.submission.twins.join("; "),
        report.into(),
    ]
}

/// A spreadsheet would take a cell that begins with one of these for a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

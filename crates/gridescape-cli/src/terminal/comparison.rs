//! The results as a table for people, or as rows for programs.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;
use gridescape::{Escape, Level};
use gridescape_compare::{Algorithm, AlgorithmRun, Cutoff, FoundEscape, SearchResult};
use indicatif::HumanCount;
use serde::Serialize;

use super::layout;
use super::output::{BOLD, DANGER, ROUTE};
use crate::language::{say, tell};

/// One algorithm's result, judged against the engine's.
#[derive(Serialize)]
pub struct AlgorithmRow {
    algorithm: &'static str,
    #[serde(skip)]
    title: String,
    status: &'static str,
    solvable: Option<bool>,
    time: Option<u64>,
    moves: Option<String>,
    optimal: Option<bool>,
    expanded: Option<u64>,
    elapsed_ms: f64,
    complexity: &'static str,
    note: Option<String>,
}

impl AlgorithmRow {
    pub fn of_engine(escape: Option<Escape>, elapsed: Duration) -> Self {
        let found =
            escape.map(|escape| FoundEscape { time: escape.time, route: Some(escape.route) });
        let row = Self::new("gridescape", "gridescape".into(), "O(V + E)", &Ok(found), elapsed);
        Self { optimal: Some(true), ..row }
    }

    /// `best` is the engine's escape, if there is one.
    pub fn of(
        algorithm: &Algorithm,
        run: &AlgorithmRun,
        level: &Level,
        best: Option<&Escape>,
    ) -> Self {
        let Algorithm { name, complexity, .. } = *algorithm;
        let row = Self::new(name, tell(algorithm.title()), complexity, &run.answer, run.elapsed);
        let optimal = run.answer.is_ok().then_some(row.time == best.map(|best| best.time));
        let note = run.note(level, best).map(|note| match run.answer {
            Err(Cutoff::Limit) => say!("compare-budget", "{note} --budget gives more.", note),
            _ => tell(note),
        });
        Self { optimal, expanded: Some(run.expanded), note, ..row }
    }

    fn new(
        algorithm: &'static str,
        title: String,
        complexity: &'static str,
        answer: &SearchResult,
        elapsed: Duration,
    ) -> Self {
        let found = answer.as_ref().ok().and_then(Option::as_ref);
        Self {
            algorithm,
            title,
            status: match answer {
                Ok(_) => "finished",
                Err(Cutoff::Skipped { .. }) => "skipped",
                Err(_) => "stopped",
            },
            solvable: answer.is_ok().then_some(found.is_some()),
            time: found.map(|found| found.time),
            moves: found.and_then(|found| Some(found.route.as_ref()?.to_string())),
            optimal: None,
            expanded: None,
            elapsed_ms: elapsed.as_nanos() as f64 / 1e6,
            complexity,
            note: None,
        }
    }

    fn cells(&self) -> [(String, Style); 6] {
        let plain = |text: &str| (text.to_owned(), Style::new());
        let answer = match (self.solvable, self.time) {
            (_, Some(time)) => time.to_string(),
            (Some(_), None) => say!("compare-no-escape", "no escape"),
            (None, None) if self.status == "skipped" => say!("compare-skipped", "skipped"),
            (None, None) => say!("compare-stopped", "stopped"),
        };
        let optimal = match self.optimal {
            Some(true) => (say!("compare-yes", "yes"), ROUTE),
            Some(false) => (say!("compare-no", "NO"), DANGER),
            None => plain("-"),
        };
        let expanded = self.expanded.map_or("-".into(), |count| HumanCount(count).to_string());
        let elapsed = format!("{:.3} ms", self.elapsed_ms);
        let (title, complexity) = (plain(&self.title), plain(self.complexity));
        [title, plain(&answer), optimal, plain(&expanded), plain(&elapsed), complexity]
    }
}

pub fn write(out: &mut impl Write, rows: &[AlgorithmRow]) -> io::Result<()> {
    let headings = [
        say!("compare-algorithm", "Algorithm"),
        say!("compare-answer", "Answer"),
        say!("compare-optimal", "Optimal"),
        say!("compare-expanded", "Expanded"),
        say!("compare-elapsed", "Time taken"),
        say!("compare-complexity", "Complexity"),
    ];
    let headings = headings.map(|heading| (heading, BOLD));
    let lines = Vec::from_iter([headings].into_iter().chain(rows.iter().map(AlgorithmRow::cells)));
    writeln!(out, "{}", layout::table(&lines, &[1, 3, 4]).join("\n"))?;
    let key = say!(
        "compare-key",
        "V is the states, E the moves between them, T the latest clock reached."
    );
    writeln!(out, "\n{key}")?;
    for alike in rows.chunk_by(|one, next| one.note == next.note) {
        let Some(note) = &alike[0].note else { continue };
        let titles = Vec::from_iter(alike.iter().map(|row| row.title.as_str()));
        writeln!(out, "\n{BOLD}{}{BOLD:#}", titles.join("; "))?;
        note.split_inclusive(". ")
            .try_for_each(|sentence| writeln!(out, "  {}", sentence.trim_end()))?;
    }
    Ok(())
}

//! The class at a glance: the table, the mistakes that recur, and the sources that are the same.

use std::cmp::Reverse;
use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use gridescape::{Message, message};
use gridescape_problems::Problem;
use unicode_width::UnicodeWidthStr;

use super::findings::write_lines;
use super::{Runs, Score};
use crate::language::{say, tell};
use crate::terminal::{BOLD, DANGER, ROUTE, printable};

const COLUMNS: usize = 7;
/// The columns from this one on hold figures, and are set to the right.
const FIRST_FIGURE: usize = 3;
const VERDICT_COLUMN: usize = 2;

pub fn write(
    out: &mut impl Write,
    problem: &Problem,
    scores: &[Score<'_>],
    notes: &[Message],
) -> Result<()> {
    write_table(out, scores)?;
    if scores.len() > 1 || scores.iter().any(Score::is_refused) {
        write_section(out, &say!("judge-tally", "Mistakes across the class"), &tally(scores))?;
    }
    let heading = say!("judge-twins", "Identical sources, apart from comments and spacing");
    write_section(out, &heading, &twins(scores))?;

    let mut sentences = Vec::from_iter(notes.iter().map(tell));
    for caveat in scores.iter().filter_map(|it| it.runs()?.limits.caveat(problem)).map(tell) {
        sentences.extend(Some(caveat).filter(|it| !sentences.contains(it)));
    }
    sentences.iter().try_for_each(|sentence| write_lines(out, &format!("\n{sentence}")))
}

fn write_section(out: &mut impl Write, heading: &str, lines: &[String]) -> Result<()> {
    if !lines.is_empty() {
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
    }
    lines.iter().try_for_each(|line| write_lines(out, line))
}

/// For each fault, a line with its count and a line with its sources. The commonest comes first.
fn tally(scores: &[Score<'_>]) -> Vec<String> {
    let mut faults: Vec<(String, Vec<String>)> = Vec::new();
    for score in scores {
        let verdict = score.verdict().1;
        let fault = match score.mistake() {
            Some(mistake) => {
                message!("judge-tally-mistake", "{verdict}, like {mistake}", verdict, mistake)
            }
            None => verdict,
        };
        let refusal = score
            .is_refused()
            .then(|| message!("judge-tally-refused", "Not as the judge takes it"));
        for fault in (!score.has_passed()).then_some(fault).into_iter().chain(refusal).map(tell) {
            match faults.iter_mut().find(|(known, _)| *known == fault) {
                Some((_, sources)) => sources.push(score.submission.name()),
                None => faults.push((fault, vec![score.submission.name()])),
            }
        }
    }
    faults.sort_by_key(|(_, sources)| Reverse(sources.len()));
    let lines = |(fault, sources): (String, Vec<String>)| {
        [format!("{:>3}  {fault}", sources.len()), format!("     {}", sources.join(", "))]
    };
    faults.into_iter().flat_map(lines).collect()
}

/// A line for each group.
fn twins(scores: &[Score<'_>]) -> Vec<String> {
    let (mut lines, mut listed) = (Vec::new(), Vec::new());
    for row in scores.iter().map(|it| it.submission).filter(|it| !it.twins.is_empty()) {
        if !listed.contains(&&row.path) {
            let group = [&row.path].into_iter().chain(&row.twins);
            listed.extend(group.clone());
            let names = Vec::from_iter(group.map(|it| it.display().to_string()));
            lines.push(format!("{:>3}  {}", names.len(), names.join(", ")));
        }
    }
    lines
}

fn write_table(out: &mut impl Write, scores: &[Score<'_>]) -> Result<()> {
    let heading = [
        say!("judge-source", "Source"),
        say!("judge-language", "Language"),
        say!("judge-verdict", "Verdict"),
        say!("judge-tests", "Tests"),
        say!("judge-time", "Time"),
        say!("judge-memory", "Memory"),
        say!("judge-limits", "Limits"),
    ];
    let mut rows = vec![(heading, None)];
    for score in scores {
        rows.push((cells(score), Some(if score.has_passed() { ROUTE } else { DANGER })));
    }
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        rows.iter().map(|(cells, _)| cells[column].width()).max().unwrap_or(0)
    });
    for (cells, verdict_style) in &rows {
        let pad = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - cell.width());
            let style = match *verdict_style {
                None => BOLD,
                Some(style) if column == VERDICT_COLUMN => style,
                Some(_) => Style::new(),
            };
            match column < FIRST_FIGURE {
                true => format!("{style}{cell}{style:#}{padding}"),
                false => format!("{padding}{style}{cell}{style:#}"),
            }
        };
        writeln!(
            out,
            "{}",
            Vec::from_iter(cells.iter().enumerate().map(pad)).join("  ").trim_end()
        )?;
    }
    Ok(())
}

fn cells(score: &Score<'_>) -> [String; COLUMNS] {
    let [tests, time, memory, limits] = score.runs().map_or_else(
        Default::default,
        |Runs { passed, time, memory, limits, .. }| {
            [
                format!("{passed}/{}", score.tests),
                format!("{:.2} s", time.as_secs_f64()),
                memory.map_or_else(String::new, |bytes| format!("{} MiB", bytes.div_ceil(1 << 20))),
                format!("{} s, {} MiB", limits.time.as_secs_f64(), limits.memory >> 20),
            ]
        },
    );
    let source = printable(&score.submission.name());
    let language = score.language().unwrap_or_default().to_owned();
    [source, language, tell(score.verdict().1), tests, time, memory, limits]
}

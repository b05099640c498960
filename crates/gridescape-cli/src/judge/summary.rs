//! The class at a glance: the table, the mistakes that recur, and the sources that are the same.

use std::cmp::Reverse;
use std::io::{Result, Write};

use anstyle::Style;
use gridescape::{Message, message};
use gridescape_problems::Problem;

use super::score::{Runs, Score};
use crate::language::{say, tell};
use crate::terminal::{BOLD, DANGER, ROUTE, layout, printable, write_line, write_paragraph};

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
    sentences.iter().try_for_each(|sentence| write_paragraph(out, sentence))
}

fn write_section(out: &mut impl Write, heading: &str, lines: &[String]) -> Result<()> {
    if !lines.is_empty() {
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
    }
    lines.iter().try_for_each(|line| write_line(out, line))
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
    let mut groups: Vec<Vec<String>> = Vec::new();
    for row in scores.iter().map(|it| it.submission).filter(|it| !it.twins.is_empty()) {
        if groups.iter().all(|group| !group.contains(&row.name())) {
            groups.push([&[row.name()], &row.twins[..]].concat());
        }
    }
    groups.iter().map(|names| format!("{:>3}  {}", names.len(), names.join(", "))).collect()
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
    let rows =
        Vec::from_iter([heading.map(|it| (it, BOLD))].into_iter().chain(scores.iter().map(cells)));
    writeln!(out, "{}", layout::table(&rows, &[3, 4, 5, 6]).join("\n"))
}

fn cells(score: &Score<'_>) -> [(String, Style); 7] {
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
    let verdict = (tell(score.verdict().1), if score.has_passed() { ROUTE } else { DANGER });
    let plain = |text| (text, Style::new());
    [
        plain(source),
        plain(language),
        verdict,
        plain(tests),
        plain(time),
        plain(memory),
        plain(limits),
    ]
}

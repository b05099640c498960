//! A hunt's report on a terminal.

use std::io::Write;

use anyhow::Result;
use gridescape::message;
use gridescape_hunt::{Counterexample, Doubt, Doubts, EntryPoint, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::output::{BOLD, DANGER, ROUTE, printable, write_paragraph, write_styled};
use super::{layout, repair, right_answer};
use crate::language::say;

/// A longer input is no use on a screen.
const MOST_INPUT_SHOWN: usize = 20_000;
const MOST_INPUT_LINES: usize = 150;
/// Of an output, so many lines are shown, and so much of each.
const MOST_LINES: usize = 12;
const MOST_COLUMNS: usize = 200;
const LABEL_WIDTH: usize = 9;

/// All that is known before the cause is looked for.
pub fn write_verdict(out: &mut impl Write, report: &Report) -> Result<()> {
    for refusal in &report.refusals {
        write_styled(out, DANGER, refusal)?;
        writeln!(out)?;
    }
    write_headline(out, report)?;
    Ok(out.flush()?)
}

/// Where the right program disagreed, or gave no answer.
pub fn write_doubts(out: &mut impl Write, doubts: &Doubts) -> Result<()> {
    for Doubt { headline, input, expected, got, errors, .. } in doubts.iter() {
        writeln!(out)?;
        write_styled(out, BOLD, headline)?;
        let too_large =
            message!("right-too-large", "The input is too large to show; --json has it.");
        match fits_screen(input) {
            true => write!(out, "\n{input}")?,
            false => write_paragraph(out, too_large)?,
        }
        if let Some(expected) = expected {
            writeln!(out)?;
            write_output(out, &say!("right-ours", "Ours:"), expected)?;
            write_output(out, &say!("right-its", "Its:"), got)?;
        } else if !errors.trim().is_empty() {
            writeln!(out)?;
            write_output(out, &say!("hunt-errors", "Errors:"), errors)?;
        }
    }
    Ok(())
}

/// All but the judge's refusals.
pub fn write_outcome(out: &mut impl Write, report: &Report) -> Result<()> {
    write_headline(out, report)?;
    write_findings(out, report)
}

fn write_headline(out: &mut impl Write, report: &Report) -> Result<()> {
    let style = match report.verdict() {
        Verdict::Passed if report.is_complete() => ROUTE,
        Verdict::Passed | Verdict::TooClose => BOLD,
        _ => DANGER,
    };
    write_styled(out, style, report.headline())?;
    match &report.counterexample {
        Some(found) => write_counterexample(out, report, found),
        None => write_kinds(out, report),
    }
}

/// The cause, the repair and the notes.
pub fn write_findings(out: &mut impl Write, report: &Report) -> Result<()> {
    if let Some(found) = &report.counterexample {
        let reasons = report.reasons();
        if !reasons.is_empty() {
            writeln!(out)?;
        }
        reasons.into_iter().try_for_each(|reason| write_styled(out, BOLD, reason))?;
        if let Some(nearest) = found.nearest().filter(|input| fits_screen(input)) {
            write!(out, "\n{nearest}")?;
        }
        repair::write(out, &found.diagnosis)?;
    }
    Ok(report.notes().into_iter().try_for_each(|note| write_paragraph(out, note))?)
}

fn write_kinds(out: &mut impl Write, report: &Report) -> Result<()> {
    writeln!(out)?;
    for row in Vec::from_iter(report.kinds.iter().filter(|kind| kind.maps > 0)).chunks(3) {
        let cells = row.iter().map(|kind| format!("{:>7} {:<23}", kind.maps, kind.name));
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn write_counterexample(
    out: &mut impl Write,
    report: &Report,
    found: &Counterexample,
) -> Result<()> {
    let input = found.input();
    if !fits_screen(&input) {
        let note =
            message!("hunt-too-large", "The input is too large to show; --save FILE keeps it.");
        write_paragraph(out, note)?;
    } else {
        write!(out, "\n{input}")?;
        if let Some(argument) = found.arguments() {
            write_paragraph(
                out,
                message!("hunt-argument", "As an argument: {argument}", argument),
            )?;
        }
    }
    write_outputs(out, report, found)?;
    let is_stopped = matches!(report.verdict(), Verdict::Timeout | Verdict::OutOfMemory);
    if !is_stopped && right_answer::is_readable(found) {
        right_answer::write(out, report, found)?;
    }
    Ok(())
}

/// The right output, the program's and its errors.
fn write_outputs(out: &mut impl Write, report: &Report, found: &Counterexample) -> Result<()> {
    let (verdict, expected, run) = (report.verdict(), found.expected(), &found.run);
    let has_errors = verdict != Verdict::WrongAnswer && !run.errors.trim().is_empty();
    let (mut expected, mut output) = (expected.as_str(), run.output.as_str());
    let is_long = expected.lines().count() > MOST_LINES + 1;
    if is_long && verdict == Verdict::WrongAnswer && !right_answer::is_readable(found) {
        let (right, got) = (expected.lines(), output.lines().chain([""]));
        let differs = |(_, (right, got)): &(usize, (&str, &str))| {
            !right.split_whitespace().eq(got.split_whitespace())
        };
        if let Some((line, pair)) = (1..).zip(right.zip(got)).find(differs) {
            let note =
                message!("hunt-first-difference", "The outputs first differ on line {line}.", line);
            write_paragraph(out, note)?;
            (expected, output) = pair;
        }
    }
    // A program that gave no answer is not helped by a long one.
    let has_answers = verdict == Verdict::WrongAnswer || !is_long;
    if has_answers || has_errors {
        writeln!(out)?;
    }
    if has_answers {
        write_output(out, &say!("hunt-expected", "Expected:"), expected)?;
        let verb = match report.entry {
            EntryPoint::Main => say!("hunt-printed", "Printed:"),
            EntryPoint::Function => say!("hunt-returned", "Returned:"),
        };
        write_output(out, &verb, output)?;
    }
    if has_errors {
        write_output(out, &say!("hunt-errors", "Errors:"), &run.errors)?;
    }
    Ok(())
}

/// The first and last lines of `text`, beside a label.
pub fn write_output(out: &mut impl Write, label: &str, text: &str) -> Result<()> {
    let mut label = format!("{label}{}", layout::padding(label, LABEL_WIDTH));
    let count = text.trim_end().lines().count();
    for (number, line) in text.trim_end().lines().enumerate() {
        let line = match number.min(count - 1 - number) {
            _ if count > MOST_LINES + 1 && number == MOST_LINES / 2 => "…".to_owned(),
            depth if count > MOST_LINES + 1 && depth >= MOST_LINES / 2 => continue,
            _ => printable(&layout::clipped(line, MOST_COLUMNS).replace('\t', "    ")),
        };
        writeln!(out, "{BOLD}{label}{BOLD:#} {line}")?;
        label = " ".repeat(label.width());
    }
    if count == 0 {
        writeln!(out, "{BOLD}{label}{BOLD:#} {}", say!("hunt-nothing", "(nothing)"))?;
    }
    Ok(())
}

fn fits_screen(input: &str) -> bool {
    input.len() <= MOST_INPUT_SHOWN && input.lines().count() <= MOST_INPUT_LINES
}

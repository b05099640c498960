//! Failures that lie in what is printed around the answers, or in how the program ends.

use gridescape::{Message, message};
use gridescape_problems::Measure;

use crate::checker::{Symptom, Verdict};
use crate::program::EntryPoint;
use crate::test::Test;
use crate::tester::{Failure, Tester};

/// Of what should not be there, so many characters are quoted.
const MOST_QUOTED: usize = 40;

pub fn describe(
    tester: &Tester<'_>,
    Failure { test, fault, run, .. }: &Failure,
) -> Option<Message> {
    if fault.symptom == Symptom::Layout {
        return Some(message!(
            "pattern-layout",
            "Every answer here is right: only the white space between or after them is wrong."
        ));
    }
    if tester.program.entry() == EntryPoint::Function {
        return None;
    }
    match fault.verdict {
        Verdict::Crash => test.accepts(&run.output).then(|| {
            message!(
                "pattern-exit-status",
                "It prints the right answer, and fails only afterwards. A judge wants exit status 0."
            )
        }),
        Verdict::WrongAnswer if fault.symptom != Symptom::Exhaustion => {
            describe_extra(tester, test, &run.output)
        }
        _ => None,
    }
}

/// Or else the report would show the right output under a timeout, with no word on it.
pub fn late_answer(Failure { test, fault, run, .. }: &Failure) -> Option<Message> {
    (fault.verdict == Verdict::Timeout && test.accepts(&run.output)).then(|| {
        message!("pattern-late-answer", "It gives the right answer, but does not end in time.")
    })
}

fn describe_extra(tester: &Tester<'_>, test: &Test, output: &str) -> Option<Message> {
    let (expected, spec) = (test.expected(), tester.spec);
    let (lines, wanted) = (lines_of(output), lines_of(&expected));
    let words = Vec::from_iter(output.split_whitespace());
    let extra = beside(test, &lines, wanted.len(), "\n")
        .or_else(|| among(&lines, &wanted))
        .or_else(|| beside(test, &words, expected.split_whitespace().count(), " "));
    // A wrong list of numbers may well hold the right one.
    let is_list = spec.output.success.contains("scending}") || spec.measures(Measure::Reference);
    let is_foreign = |extra: &String| !is_list || extra.contains(char::is_alphabetic);
    if let Some(extra) = extra.filter(is_foreign) {
        let extra = String::from_iter(extra.lines().next()?.chars().take(MOST_QUOTED));
        return Some(message!(
            "pattern-extra",
            "It prints the right answer, but also `{extra}`, and a judge reads all of the output. Is a \
             debugging print or a prompt left in, or does it go on once it has answered?",
            extra
        ));
    }
    let (printed, wanted) = (lines.len(), wanted.len());
    (printed > wanted && !is_list && !spec.output.has_route()).then(|| {
        message!(
            "pattern-extra-lines",
            "It prints {printed} lines, and the judge wants {wanted}. Is a debugging print left in, or \
             does it go on once it has answered?",
            printed,
            wanted
        )
    })
}

fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// The rest of `parts`, if the last or the first `count` of them are a right output.
fn beside(test: &Test, parts: &[&str], count: usize, joint: &str) -> Option<String> {
    let spare = parts.len().checked_sub(count).filter(|&spare| spare > 0)?;
    let splits = [(&parts[spare..], &parts[..spare]), parts.split_at(count)];
    let (_, rest) =
        splits.into_iter().find(|(kept, _)| test.accepts(&(kept.join(joint) + "\n")))?;
    Some(rest.join(joint))
}

/// The first other line, if the `wanted` ones all come in their order.
fn among(lines: &[&str], wanted: &[&str]) -> Option<String> {
    let mut wanted = wanted.iter().peekable();
    let others = Vec::from_iter(lines.iter().filter(|line| wanted.next_if_eq(line).is_none()));
    others.first().filter(|_| wanted.peek().is_none()).map(ToString::to_string)
}

//! The readers, the writers and the validator.

mod answers;
mod catalogue;
mod faults;
mod grammar;
mod layouts;
mod levels;
mod limits;
mod lookup;
mod pasted;
mod problem_files;
mod questions;
mod round_trip;
mod several;
mod streaming;
mod validate;

use std::io::{self, Read};
use std::sync::Arc;

use gridescape::Solver;
use gridescape::format::Diagnostic;
use gridescape_problems::{DetectError, Format, Problem};

fn format(name: &str) -> Format {
    Format::find(name).expect("a known format")
}

/// Gives at most `step` bytes a read, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.step.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn fault<T>(result: Result<T, impl Into<DetectError>>) -> Diagnostic {
    let error = result.err().expect("a fault").into();
    error.fault().unwrap_or_else(|| panic!("expected a fault, got {error:?}")).clone()
}

/// The problems whose input fits no other.
fn distinctive() -> impl Iterator<Item = Arc<Problem>> {
    Problem::catalogue().take(10)
}

/// The fault of an input that fits no format, for a snapshot.
fn show_undetected(name: &str, input: &[u8]) -> String {
    let detected = Format::detect(input);
    let nearest = match &detected {
        Err(DetectError::Nearest(format, _)) => format!("  nearest: {}\n", format.name()),
        _ => String::new(),
    };
    format!("{}\n{nearest}\n", show(name, input, &fault(detected)).trim_end())
}

/// An input and its fault for a snapshot, with `⟦⟧` around the span.
fn show(name: &str, input: &[u8], fault: &Diagnostic) -> String {
    let Diagnostic { line, column, text, span, cause: message, advice: hint } = fault;
    let marked = format!("{}⟦{}⟧{}", &text[..span.start], &text[span.clone()], &text[span.end..]);
    let mut shown = format!("{name} {:?}\n", String::from_utf8_lossy(input));
    shown += &format!("  {line}:{column} {marked:?}\n  {message}\n");
    shown.extend(hint.iter().map(|hint| format!("  hint: {hint}\n")));
    shown + "\n"
}

/// The answers to `input`, a line each.
fn answers(problem: &Arc<Problem>, input: &str) -> String {
    if !problem.has_levels() {
        let cases = problem.parse_cases(input).unwrap_or_else(|error| panic!("{input:?}: {error}"));
        let answer = |(case, number)| problem.expected(&mut Solver::new(), case, number).unwrap();
        return Vec::from_iter(cases.iter().zip(1..).map(answer)).join("\n");
    }
    let levels = problem.parse(input);
    let levels = levels.unwrap_or_else(|error| panic!("{problem:?} on {input:?}: {error}"));
    let answer = |level| problem.answer(&mut Solver::new(), level).unwrap();
    Vec::from_iter(levels.iter().map(answer)).join("\n")
}

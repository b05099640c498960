//! `[example]`: an input and its answer, and where in the file each of them is.

use std::ops::Range;

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Toml;
use gridescape::{Message, message};

use super::section::{File, Section};

pub(crate) struct Example {
    pub input: String,
    pub answer: String,
    input_span: Range<usize>,
    answer_span: Range<usize>,
}

impl File<'_> {
    /// Its lines lose their margins, unless a space is a cell.
    pub fn example(&self, top: &Section, has_space: bool) -> Result<Option<Example>, Diagnostic> {
        let section = self.section(top, "example", &["input", "answer"])?;
        let (input, answer) = match (section.get("input"), section.get("answer")) {
            (Some(input), Some(answer)) => (input, answer),
            (None, None) => return Ok(None),
            _ => {
                let cause =
                    message!("problem-half-example", "an example needs both `input` and `answer`");
                return Err(self.at(section.span, cause));
            }
        };
        let text = self.source.string(input)?;
        let text = if has_space { text } else { text.trim_end_matches([' ', '\t']) };
        let lines = text.lines().map(|line| if has_space { line } else { line.trim() });
        Ok(Some(Example {
            input: String::from_iter(lines.flat_map(|line| [line, "\n"])),
            answer: self.printed(answer)?,
            input_span: input.value.span(),
            answer_span: answer.value.span(),
        }))
    }
}

impl Example {
    /// A fault in the example's input, as one of `file`: at its own place if that is written there.
    pub fn input_fault(&self, file: &str, fault: &Diagnostic) -> Diagnostic {
        let written = &file[self.input_span.clone()];
        let mut lines = written.split_inclusive('\n');
        let above: usize = lines.by_ref().take(fault.line).map(str::len).sum();
        let line = lines.next().filter(|_| !fault.text.is_empty());
        let span = match line.and_then(|line| line.find(&fault.text)) {
            Some(margin) => {
                let start = self.input_span.start + above + margin;
                start + fault.span.start..start + fault.span.end
            }
            None => self.input_span.clone(),
        };
        let cause = message!("problem-in-example", "in the example, {cause}", cause = &fault.cause);
        let moved = Toml { text: file, first_line: 1 }.at(span, cause);
        fault.advice.iter().fold(moved, Diagnostic::hinting)
    }

    pub fn answer_fault(&self, file: &str, cause: Message) -> Diagnostic {
        Toml { text: file, first_line: 1 }.at(self.answer_span.clone(), cause)
    }
}

//! What a trace gives its host to show.

use gridescape::Message;
use gridescape_words::Language;
use serde::Serialize;
use serde_json::{Value, json};

/// What was seen of a program's own search.
pub struct Trace {
    /// The line at which it parts from a right one, if it does.
    pub line: Option<usize>,
    pub sentences: Vec<Message>,
    /// The input that was recorded, if it is not the failing one.
    pub input: Option<String>,
    pub sheet: Sheet,
}

/// The program's table as it grew, and the true one. Cells are in reading order, floor by floor.
pub struct Sheet {
    /// Of the program's table, and of the true one.
    pub captions: [Message; 2],
    pub width: usize,
    pub height: usize,
    pub walls: Vec<bool>,
    /// As the program counts.
    pub truth: Vec<Option<String>>,
    pub steps: Vec<Step>,
    /// The cell at which they part, and how many steps have been made when they do.
    pub parting: Option<(usize, usize)>,
}

/// What a cell shows once a line has run.
#[derive(Serialize)]
pub struct Step {
    pub line: usize,
    pub cell: usize,
    pub text: String,
}

impl Sheet {
    /// The program's table after its last step.
    pub fn own(&self) -> Vec<Option<String>> {
        let mut cells = vec![None; self.walls.len()];
        self.steps.iter().for_each(|step| cells[step.cell] = Some(step.text.clone()));
        cells
    }
}

impl Trace {
    pub(crate) fn json(&self, language: Language) -> Value {
        let Self { line, sentences, input, sheet } = self;
        let say = |messages: &[Message]| Vec::from_iter(messages.iter().map(|it| language.say(it)));
        json!({
            "line": line, "sentences": say(sentences), "input": input,
            "captions": say(&sheet.captions), "width": sheet.width, "height": sheet.height,
            "walls": sheet.walls, "own": sheet.own(), "truth": sheet.truth, "steps": sheet.steps,
            "parting": sheet.parting.map(|(cell, step)| json!({ "cell": cell, "step": step })),
        })
    }
}

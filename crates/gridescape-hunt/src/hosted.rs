//! A program that an interpreter runs on request: a Python callable, or a source in a browser.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_problems::Problem;
use serde::{Deserialize, Serialize};

use crate::calls::{Signature, Wire};
use crate::checker::Verdict;
use crate::limits::RunLimits;
use crate::program::{Cancel, CrashSite, Ending, EntryPoint, Program, Run};
use crate::test::Test;

/// One run, as the interpreter is asked for it.
#[derive(Clone, Serialize)]
pub struct Job<'a> {
    /// Standard input, or else a line of JSON with the arguments of each call.
    pub input: String,
    pub function: Option<Callee>,
    pub seconds: f64,
    /// The same inputs, in the problem's layout.
    #[serde(skip)]
    pub inputs: &'a [String],
}

#[derive(Clone, Serialize)]
pub struct Callee {
    name: String,
    /// Its class, or nothing.
    owner: String,
    count: usize,
    /// The argument that holds the result after the call, or -1.
    changes: isize,
}

impl Callee {
    pub fn of(function: &Signature) -> Self {
        Self {
            name: function.name.clone(),
            owner: function.class.clone().unwrap_or_default(),
            count: function.arguments.len(),
            changes: function.changed_index(),
        }
    }
}

/// What came of a [`Job`].
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Done {
    pub stop: Halt,
    /// What was printed, or else the file [`ANSWERS`](crate::calls::ANSWERS).
    pub output: String,
    pub errors: String,
    pub seconds: f64,
    pub site: Option<CrashSite>,
    /// A file that it opened, and was given the input as.
    pub named_file: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Halt {
    #[default]
    Finished,
    Error,
    Time,
    Stack,
    Memory,
    Flood,
    Excused,
}

type Interpreter<'a> = dyn Fn(Job<'_>) -> Result<Done> + Sync + 'a;

pub struct Hosted<'a> {
    problem: Arc<Problem>,
    function: Option<Signature>,
    interpreter: Box<Interpreter<'a>>,
    /// What its host has to say of the runs so far.
    pub warnings: &'a (dyn Fn() -> Vec<Message> + Sync),
}

impl<'a> Hosted<'a> {
    /// It is entered by [`EntryPoint::Function`] only if the problem has one.
    pub fn new(
        problem: &Arc<Problem>,
        entry: EntryPoint,
        interpreter: impl Fn(Job<'_>) -> Result<Done> + Sync + 'a,
    ) -> Self {
        let function = Signature::of(problem).filter(|_| entry == EntryPoint::Function);
        Self {
            problem: problem.clone(),
            function,
            interpreter: Box::new(interpreter),
            warnings: &Vec::new,
        }
    }

    /// Whether it is right on the problem's example. With no example, it is not.
    pub fn passes_example(&self, limits: RunLimits) -> Result<bool> {
        let example = Test::example(&self.problem);
        example
            .map_or(Ok(false), |it| Ok(it.run(self, limits, &|| false)?.verdict == Verdict::Passed))
    }

    pub fn job<'j>(&self, inputs: &'j [String], time: Duration) -> Result<Job<'j>> {
        let input = match &self.function {
            Some(function) => function.write_calls(inputs, Wire::Json)?,
            None => inputs.concat(),
        };
        let function = self.function.as_ref().map(Callee::of);
        Ok(Job { input, function, seconds: time.as_secs_f64(), inputs })
    }

    /// What a job wrote, as the problem's output.
    pub fn read_output(&self, output: String) -> String {
        match &self.function {
            Some(function) => function.read_answers(&output).unwrap_or_default(),
            None => output,
        }
    }

    fn ask(&self, inputs: &[String], limits: RunLimits) -> Result<Done> {
        (self.interpreter)(self.job(inputs, limits.cutoff())?)
    }
}

impl Program for Hosted<'_> {
    fn entry(&self) -> EntryPoint {
        if self.function.is_some() { EntryPoint::Function } else { EntryPoint::Main }
    }

    fn run(&self, inputs: &[String], limits: RunLimits, _: Cancel<'_>) -> Result<Run> {
        let Done { stop, output, errors, seconds, .. } = self.ask(inputs, limits)?;
        let output = self.read_output(output);
        let time = Duration::try_from_secs_f64(seconds)?;
        Ok(Run { ending: stop.into(), output, errors, time, memory: None })
    }

    fn locate_crash(
        &self,
        inputs: &[String],
        _: &Run,
        limits: RunLimits,
    ) -> Result<Option<CrashSite>> {
        Ok(self.ask(inputs, limits)?.site)
    }

    fn warnings(&self) -> Vec<Message> {
        (self.warnings)()
    }
}

impl From<Halt> for Ending {
    fn from(stop: Halt) -> Self {
        match stop {
            Halt::Finished => Self::Finished,
            Halt::Error => Self::Crashed(message!("hosted-error", "it ends with an error")),
            Halt::Stack => Self::Crashed(message!("hosted-stack", "it overflows the stack")),
            Halt::Time => Self::TimedOut,
            Halt::Memory => Self::AllocationFailed,
            Halt::Flood => Self::Flooded,
            Halt::Excused => Self::Excused,
        }
    }
}

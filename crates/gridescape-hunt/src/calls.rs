//! What passes between a host and a harness that calls the problem's function.
//!
//! A harness reads the file `calls`, a line a call. To the file `answers` it adds the line `ready`
//! once it has a function to call, and then each result, as a line of JSON. Where the judge reads
//! the answer from an argument, the result is that argument after the call, whatever is returned.

use std::sync::Arc;

use anyhow::Result;
use gridescape_problems::{Function, Problem, Type};
use serde_json::Value;

pub const CALLS: &str = "calls";
pub const ANSWERS: &str = "answers";
pub const SIZES: &str = "sizes";

/// How a harness wants a call's arguments.
#[derive(Clone, Copy)]
pub enum Wire {
    /// As one array.
    Json,
    /// As spaced integers: a character is its code, and a list or a string is its length and then
    /// its items.
    Integers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Int,
    Bool,
    Char,
    String,
}

/// A type, as so many lists around an element.
#[derive(Clone, Copy)]
pub struct ValueType {
    pub element: Element,
    pub depth: usize,
}

#[derive(Clone)]
pub struct Signature {
    pub name: String,
    /// The class that holds it on LeetCode, which also supplies imports.
    pub class: Option<String>,
    pub arguments: Vec<ValueType>,
    pub result: ValueType,
    /// The argument that holds the result after the call.
    pub changes: Option<usize>,
    /// Whether an input is the rows of the one argument, rather than a line of JSON for each.
    takes_rows: bool,
}

impl ValueType {
    fn of(kind: Type) -> Option<Self> {
        let (element, depth) = match kind {
            Type::Int | Type::Long => (Element::Int, 0),
            Type::IntList => (Element::Int, 1),
            Type::IntGrid => (Element::Int, 2),
            Type::CharGrid => (Element::Char, 2),
            Type::StringList => (Element::String, 1),
            Type::Bool => (Element::Bool, 0),
            Type::String => (Element::String, 0),
            _ => return None,
        };
        Some(Self { element, depth })
    }

    /// Such as `char[][]`, for the harnesses that choose among methods by reflection.
    pub fn name(self) -> String {
        self.element.name().to_owned() + &"[]".repeat(self.depth)
    }
}

impl Element {
    pub fn name(self) -> &'static str {
        match self {
            Self::Int => "int",
            Self::Bool => "bool",
            Self::Char => "char",
            Self::String => "string",
        }
    }
}

impl Signature {
    pub fn of(problem: &Problem) -> Option<Self> {
        let Function { name, class, arguments, returns, changes, .. } =
            problem.function.as_ref()?;
        Some(Self {
            name: name.clone(),
            class: class.clone(),
            arguments: arguments.iter().map(|it| ValueType::of(it.kind)).collect::<Option<_>>()?,
            result: ValueType::of(*returns)?,
            changes: *changes,
            takes_rows: problem.takes_rows_alone(),
        })
    }

    /// [`changes`](Self::changes) as a harness takes it: -1 for none.
    pub fn changed_index(&self) -> isize {
        self.changes.map_or(-1, |index| index as isize)
    }

    /// Why the judge would refuse a source that has no such function, however it answers its input.
    pub fn uncalled(&self) -> gridescape::Message {
        gridescape::message!(
            "program-no-function",
            "The judge calls a function `{name}` and gives no standard input, so it would not \
         run this source as it is run here.",
            name = &self.name
        )
    }

    /// Whether `word` is its name in some language's style: `hasPath`, `HasPath`, `has_path`.
    pub fn is_called(&self, word: &str) -> bool {
        word.replace('_', "").eq_ignore_ascii_case(&self.name.replace('_', ""))
    }

    /// The file `calls`, for inputs in the problem's layout.
    pub fn write_calls(&self, inputs: &[String], wire: Wire) -> Result<String> {
        let mut calls = String::new();
        for input in inputs {
            let arguments: Vec<Value> = match self.takes_rows {
                true => vec![input.lines().collect()],
                false => input.lines().map(serde_json::from_str).collect::<Result<_, _>>()?,
            };
            match wire {
                Wire::Json => calls += &Value::from(arguments).to_string(),
                Wire::Integers => {
                    for (argument, shape) in arguments.iter().zip(&self.arguments) {
                        write_integers(argument, shape.element, &mut calls);
                    }
                }
            }
            calls.push('\n');
        }
        Ok(calls)
    }

    /// The results in the file `answers`, or `None` if the harness never had a function to call.
    pub fn read_answers(&self, answers: &str) -> Option<String> {
        let (_ready, results) = answers.split_once('\n')?;
        let tidy = |line: &str| match serde_json::from_str(line) {
            Ok(value) => self.coerce(value).to_string(),
            Err(_) => line.split_whitespace().collect(),
        };
        Some(results.lines().map(|line| tidy(line) + "\n").collect())
    }

    /// A judge converts what is returned to the declared type.
    fn coerce(&self, value: Value) -> Value {
        let wants_bool = self.result.element == Element::Bool;
        let whole = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
        match (value, whole.map(|number| number as i64)) {
            (Value::Array(items), _) => items.into_iter().map(|item| self.coerce(item)).collect(),
            (Value::Null, _) if wants_bool => false.into(),
            (_, Some(number @ (0 | 1))) if wants_bool => (number == 1).into(),
            (_, Some(number)) => number.into(),
            (other, None) => other,
        }
    }
}

/// The file `sizes`, for a harness that cannot tell how long a returned list is: for each of the
/// right `answers`, its length and then that of each of its items.
pub fn write_sizes(answers: &[String]) -> String {
    let sizes = |answer: &String| {
        let items: Vec<usize> = match serde_json::from_str::<Vec<Value>>(answer) {
            Ok(items) => items.iter().map(|item| item.as_array().map_or(0, Vec::len)).collect(),
            Err(_) => answer.lines().map(|row| row.split_whitespace().count()).collect(),
        };
        Vec::from_iter([items.len()].into_iter().chain(items))
    };
    answers.iter().flat_map(sizes).map(|size| format!("{size} ")).collect()
}

/// Whether the judge's calls share a process, so that globals carry over from one to the next.
pub fn are_made_in_one_process(problem: &Problem) -> bool {
    gridescape_problems::Judge::of(problem).calls_in_one_process
}

/// The input of each call, if `text` holds several that such a judge would make; else just `text`.
pub fn split(problem: &Arc<Problem>, text: &str) -> Vec<String> {
    if !are_made_in_one_process(problem) {
        return vec![text.into()];
    }
    let count = problem.function.as_ref().map_or(1, |function| function.arguments.len());
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let calls = Vec::from_iter(lines.chunks(count).map(|call| call.join("\n") + "\n"));
    let is_input = |text: &str| problem.parse_cases(text).is_ok_and(|cases| cases.len() == 1);
    let are_several = calls.len() > 1 && !is_input(text);
    if are_several && calls.iter().all(|call| is_input(call)) { calls } else { vec![text.into()] }
}

fn write_integers(value: &Value, element: Element, out: &mut String) {
    let mut write = |number: usize| out.extend([&number.to_string(), " "]);
    match value {
        Value::Array(items) => {
            write(items.len());
            items.iter().for_each(|item| write_integers(item, element, out));
        }
        Value::String(text) => {
            if element == Element::String {
                write(text.len());
            }
            text.bytes().map(usize::from).for_each(write);
        }
        Value::Bool(truth) => write(usize::from(*truth)),
        number => out.extend([&number.to_string(), " "]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signature(problem: &str) -> Signature {
        Signature::of(&Problem::find(problem).unwrap()).unwrap()
    }

    #[test]
    fn arguments_become_json_or_integers() {
        let write = |problem, input: &str, wire| {
            signature(problem).write_calls(&[input.to_owned()], wire).unwrap()
        };
        assert_eq!(write("lever", "SL\nXE\n", Wire::Json), "[[\"SL\",\"XE\"]]\n");
        assert_eq!(write("lever", "SL\nXE\n", Wire::Integers), "2 2 83 76 2 88 69 \n");
        let maze = "[[\".\",\"+\"]]\n[0,0]\n";
        assert_eq!(write("leetcode-1926", maze, Wire::Integers), "1 2 46 43 2 0 0 \n");
    }

    #[test]
    fn the_sizes_of_lists_and_tables_are_told() {
        let answers = ["[]", "[7,-1]", "[[1,2],[]]", "0 1 2\n1 2 3"].map(String::from);
        assert_eq!(write_sizes(&answers), "0 2 0 0 2 2 0 2 3 3 ");
    }

    #[test]
    fn results_take_the_declared_type() {
        let read = |problem, answers| signature(problem).read_answers(answers);
        assert_eq!(read("lever", ""), None);
        assert_eq!(
            read("lever", "ready\n3.0\n\"3\"\n[1, 2]\nno json\n").unwrap(),
            "3\n\"3\"\n[1,2]\nnojson\n"
        );
        assert_eq!(
            read("leetcode-490", "ready\n1\n0\nnull\n2\n").unwrap(),
            "true\nfalse\nfalse\n2\n"
        );
    }
}

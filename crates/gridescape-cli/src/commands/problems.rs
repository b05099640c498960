//! `gridescape problems`

use std::io::Write;

use anyhow::Result;
use gridescape::format::Format;
use gridescape::problem::{AnswerStyle, Count, Layout, Problem, SizeOrder, Symbol};
use gridescape::{Feature, Solver, Terrain};
use serde::Serialize;

use crate::flags;
use crate::report::Verdict;
use crate::terminal::{self, BOLD};

const TEXT_WIDTH: usize = 70;

/// List the judge problems, with their rules, limits and an example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape problems
  gridescape problems 5427 --json")]
pub struct Args {
    /// Only this problem, by name or number
    #[arg(value_parser = flags::problem())]
    problem: Option<&'static Problem>,
    /// Print one JSON object a problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Description {
    name: &'static str,
    number: &'static str,
    rules: &'static str,
    input: String,
    characters: String,
    output: String,
    min_side: usize,
    max_side: usize,
    max_cases: Option<usize>,
    example: &'static str,
    answer: String,
}

pub fn run(args: Args) -> Result<Verdict> {
    let mut out = terminal::stdout();
    let problems = args.problem.map_or(Problem::all(), std::slice::from_ref);
    for (index, problem) in problems.iter().enumerate() {
        let description = describe(problem)?;
        if args.json {
            terminal::write_json(&mut out, &description)?;
        } else {
            write!(out, "{}", if index == 0 { "" } else { "\n" })?;
            write_text(&mut out, &description)?;
        }
    }
    out.flush()?;
    Ok(Verdict::Positive)
}

fn describe(problem: &'static Problem) -> Result<Description> {
    let size = match problem.layout.order() {
        Some(SizeOrder::WidthFirst) => "width and height, then the rows",
        Some(SizeOrder::HeightFirst) => "height and width, then the rows",
        None => "the rows alone, or an array of strings",
    };
    let (input, max_cases) = match problem.layout {
        Layout::Cases { most, .. } => (format!("the number of cases; for each, {size}"), most),
        _ => (size.into(), Some(1)),
    };
    let output = match problem.style {
        AnswerStyle::TimeOr(never) => format!("the least time, or {never}"),
        _ => "NO, or three lines: YES, the number of moves, and the moves".into(),
    };
    let mut answer = String::new();
    for level in Format::Problem(problem).parse(problem.example)? {
        answer += &(problem.answer(&mut Solver::new(), &level)? + "\n");
    }
    Ok(Description {
        name: problem.name,
        number: problem.number,
        rules: problem.summary,
        input,
        characters: characters(problem.legend),
        output,
        min_side: *problem.sides.start(),
        max_side: *problem.sides.end(),
        max_cases,
        example: problem.example,
        answer,
    })
}

/// Such as `0-9 ice, R wall, T start (one)`.
fn characters(legend: &[Symbol]) -> String {
    let runs = legend.chunk_by(|one, next| meaning(one) == meaning(next)).map(|run| match run {
        [first, .., last] => format!("{}-{} {}", first.character, last.character, meaning(first)),
        _ => format!("{} {}", run[0].character, meaning(&run[0])),
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn meaning(symbol: &Symbol) -> String {
    let noun = match (symbol.tile.feature(), symbol.tile.terrain()) {
        (Some(Feature::Start), _) => "start",
        (Some(Feature::Exit), _) => "exit",
        (Some(Feature::Lever), _) => "lever",
        (Some(Feature::Key(_)), _) => "key",
        (Some(Feature::Door(_)), _) => "door",
        (Some(_), _) => "spreading danger",
        (None, Terrain::Wall) => "wall",
        (None, Terrain::Hole) => "hole",
        (None, Terrain::Ice) => "ice",
        (None, _) => "floor",
    };
    match symbol.count {
        Count::One => format!("{noun} (one)"),
        Count::AtLeastOne => format!("{noun} (one or more)"),
        _ => noun.into(),
    }
}

fn write_text(out: &mut impl Write, problem: &Description) -> Result<()> {
    let mut limits = format!("{} to {} cells a side", problem.min_side, problem.max_side);
    limits.extend(problem.max_cases.filter(|&most| most > 1).map(|n| format!(", up to {n} cases")));
    let lines = |text: &str| text.lines().map(str::to_owned).collect();
    writeln!(out, "{BOLD}{}{BOLD:#} ({})", problem.name, problem.number)?;
    for (label, lines) in [
        ("Rules", wrap(problem.rules, " ")),
        ("Input", wrap(&problem.input, " ")),
        ("Cells", wrap(&problem.characters, ", ")),
        ("Limits", vec![limits]),
        ("Output", wrap(&problem.output, " ")),
        ("Example", lines(problem.example)),
        ("Answer", lines(&problem.answer)),
    ] {
        for (index, line) in lines.iter().enumerate() {
            writeln!(out, "  {:9}{}", if index == 0 { label } else { "" }, line.trim_end())?;
        }
    }
    Ok(())
}

/// Breaks `text` into lines after `separator`.
fn wrap(text: &str, separator: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split_inclusive(separator) {
        match lines.last_mut().filter(|line| line.len() + piece.len() <= TEXT_WIDTH) {
            Some(line) => line.push_str(piece),
            None => lines.push(piece.into()),
        }
    }
    lines
}

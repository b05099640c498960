//! `gridescape problems`

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, bail};
use gridescape::{Message, Solver, message};
use gridescape_problems::{Problem, Text};
use gridescape_words::Language;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::language::{self, say, tell};
use crate::problems::{self, Technique, Unusable, about};
use crate::report::Verdict;
use crate::terminal::{self, BOLD, printable};

const TEXT_WIDTH: usize = 70;
const LABEL_WIDTH: usize = 10;

/// List or search the judge problems, or show one with its rules, limits and an example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape problems
  gridescape problems knight
  gridescape problems 5427 --json
  gridescape problems boj-2178 --toml > my-problem.toml")]
pub struct Args {
    /// A problem's id, number or .toml file, or else words to search for
    problem: Vec<String>,
    /// Print one JSON object a problem
    #[arg(long)]
    json: bool,
    /// Print the problem's file, to start one's own from
    #[arg(long, conflicts_with = "json")]
    toml: bool,
}

#[derive(Serialize)]
struct Description {
    name: String,
    number: String,
    rules: String,
    input: String,
    characters: String,
    output: String,
    min_side: usize,
    max_side: usize,
    max_cases: Option<usize>,
    example: String,
    answer: String,
    id: String,
    judge: String,
    title: String,
    technique: String,
    limits: String,
    promises: Vec<String>,
    assumes: Vec<String>,
    seconds: Option<f64>,
    megabytes: Option<u64>,
}

pub fn run(args: Args) -> Result<Verdict> {
    let query = args.problem.join(" ");
    let found = match problems::find(&query) {
        Ok(problem) => vec![problem],
        Err(unusable @ Unusable::File(..)) => return Err(unusable.into_error()),
        Err(unusable) => {
            match Vec::from_iter(Problem::catalogue().filter(|it| matches(it, &query))) {
                found if found.is_empty() => return Err(unusable.into_error()),
                found => found,
            }
        }
    };
    let mut out = terminal::stdout();
    match &found[..] {
        [problem] if args.toml => write!(out, "{}", problem.source)?,
        _ if args.toml => bail!(say!("problems-one-file", "--toml needs one problem")),
        _ if args.json => {
            for problem in found {
                terminal::write_json(&mut out, &describe(&problem)?)?;
            }
        }
        [problem] => write_details(&mut out, &problem)?,
        _ => write_table(&mut out, &found)?,
    }
    out.flush()?;
    Ok(Verdict::Positive)
}

/// Whether each word of `query` begins a word of the problem's file or of its technique.
fn matches(problem: &Problem, query: &str) -> bool {
    let (rules, _) = problem.source.split_once("[example]").unwrap_or((&problem.source, ""));
    let technique = Technique::of(problem).title();
    let text = format!("{rules} {technique} {}", Language::Korean.say(&technique)).to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| {
        let begins_word =
            |(at, _): (usize, &str)| !text[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
        text.match_indices(word).any(begins_word)
    })
}

fn in_language(text: &Text) -> &str {
    language::current().pick(text.both())
}

fn describe(problem: &Arc<Problem>) -> Result<Description> {
    let (mut answer, limits) = (String::new(), &problem.limits);
    if !problem.example.is_empty() {
        for level in problem.parse(problem.example.clone())? {
            answer += &(problem.answer(&mut Solver::new(), &level)? + "\n");
        }
    }
    Ok(Description {
        name: problem.name.clone(),
        number: problem.number.clone(),
        rules: in_language(&problem.description).into(),
        input: tell(problem.describe_input()),
        characters: tell(about::cells(problem)),
        output: tell(about::output(&problem.output)),
        min_side: *problem.limits.width.start().min(problem.limits.height.start()),
        max_side: *problem.limits.width.end().max(problem.limits.height.end()),
        max_cases: Some(*limits.cases.end()).filter(|&most| most < usize::MAX),
        example: problem.example.clone(),
        answer,
        id: problem.id.clone(),
        judge: problem.judge.clone(),
        title: in_language(&problem.title).into(),
        technique: tell(Technique::of(problem).title()),
        limits: tell(about::limits(problem)),
        promises: problem.promises.iter().map(|promise| tell(promise.demand())).collect(),
        assumes: problem.assumptions.iter().map(|promise| tell(promise.demand())).collect(),
        seconds: limits.time.map(|time| time.as_secs_f64()),
        megabytes: limits.megabytes,
    })
}

/// `fire (boj-5427)`, or the id alone.
fn heading(problem: &Problem) -> String {
    if problem.name == problem.id {
        problem.id.clone().into()
    } else {
        format!("{} ({})", problem.name, problem.id)
    }
}

fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn write_table(out: &mut impl Write, problems: &[Arc<Problem>]) -> Result<()> {
    let mut groups: BTreeMap<Technique, Vec<[String; 3]>> = BTreeMap::new();
    for problem in problems {
        let resources = tell(Message::series(about::resources(&problem.limits)));
        let row = [heading(problem), in_language(&problem.title.clone()).into(), resources];
        groups.entry(Technique::of(problem)).or_default().push(row);
    }
    let width = |column: usize| groups.values().flatten().map(|row| row[column].width()).max();
    let [ids, titles] = [0, 1].map(|column| width(column).unwrap_or(0));
    for (technique, rows) in &groups {
        writeln!(out, "{BOLD}{}{BOLD:#}", tell(technique.title()))?;
        for [id, title, resources] in rows {
            let row = format!("  {}  {}  {resources}", pad(id, ids), pad(title, titles));
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out)?;
    }
    let footer = say!(
        "problems-footer",
        "`gridescape problems ID` shows one, and `gridescape problems WORD` searches. For any other \
         problem, edit the file that `gridescape problems ID --toml` prints."
    );
    Ok(wrap(&footer, " ").iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?)
}

fn write_details(out: &mut impl Write, problem: &Arc<Problem>) -> Result<()> {
    let told = describe(problem)?;
    let lines = |text: &str| text.lines().map(str::to_owned).collect();
    writeln!(out, "{BOLD}{}{BOLD:#}: {}", printable(&heading(problem)), printable(&told.title))?;
    for (label, lines) in [
        (message!("problems-rules", "Rules"), wrap(&told.rules.replace('\n', " "), " ")),
        (message!("problems-input", "Input"), wrap(&told.input, " ")),
        (message!("problems-cells", "Cells"), wrap(&told.characters, ", ")),
        (message!("problems-limits", "Limits"), wrap(&told.limits, ", ")),
        (message!("problems-promises", "Promises"), told.promises),
        (message!("problems-assumes", "Assumed"), told.assumes),
        (message!("problems-judge", "Judge"), wrap(&tell(about::judge(problem)), ", ")),
        (message!("problems-output", "Output"), wrap(&told.output, " ")),
        (message!("problems-example", "Example"), lines(&told.example)),
        (message!("problems-answer", "Answer"), lines(&told.answer)),
    ] {
        let mut label = tell(label);
        for line in lines {
            let line =
                format!("  {}{}", pad(&std::mem::take(&mut label), LABEL_WIDTH), printable(&line));
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

/// Breaks `text` into lines after `separator`.
fn wrap(text: &str, separator: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split_inclusive(separator) {
        match lines.last_mut().filter(|line| line.width() + piece.width() <= TEXT_WIDTH) {
            Some(line) => line.push_str(piece),
            None => lines.push(piece.into()),
        }
    }
    lines
}

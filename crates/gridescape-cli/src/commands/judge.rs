//! `gridescape judge`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gridescape::message;
use gridescape_hunt::RightProgram;
use gridescape_problems::Problem;
use gridescape_run::Runner;

use crate::against::AgainstFlag;
use crate::files::Claims;
use crate::flags::{self, ProgramFlags, RepairFlag, ThreadsFlag};
use crate::judge::{Export, Grader, Roster, Score, Tests, findings, summary};
use crate::language::tell;
use crate::report::{self, Status};
use crate::{signals, terminal};

/// Run solutions on a problem's tests under its judge's limits, and print a table of verdicts
#[derive(clap::Args)]
#[command(
    mut_arg("judge_limits", |flag| flag.hide(true)),
    after_help = "\
Examples:
  gridescape judge fire main.cpp
  gridescape judge fire-single class/ --tool pypy3 --out results/
  gridescape judge lever Solution.java --tests input.txt
  gridescape judge cheese.toml class/ --against right.cpp

Exit status: 0 if every source passes, 1 if any fails, 2 for bad usage or a bad test."
)]
pub struct Args {
    /// The problem, by name or number, or a problem file
    #[arg(value_parser = flags::problem(), hide_possible_values = true)]
    problem: Arc<Problem>,
    /// Solutions, or a class's folder with a file or a folder for each student
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Use the inputs in this folder, or this one file, in place of the problem's suite
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    against: AgainstFlag,
    /// Which maps the suite has
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    program: ProgramFlags,
    #[command(flatten)]
    repair: RepairFlag,
    /// Write the table as CSV to this folder, and a report for each student
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the sources cannot be confined, run them with your own rights
    #[arg(long)]
    trust: bool,
    /// Print one JSON object a source
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let options = args.program.options(args.trust);
    options.check_confinement()?;
    let problem = &args.problem;
    let others = args.tests.iter().chain(&args.out).map(PathBuf::as_path).collect();
    let against = args.against.read(problem, &options.tools)?;
    let right = against.files().collect();
    let rows = Roster { problem, tools: &options.tools, others, right }.gather(&args.sources)?;
    let sources = rows.iter().flat_map(|row| &row.source).map(|source| &*source.path);
    options.check_tools(&Vec::from_iter(sources.chain(against.path())))?;
    let mut tests = match &args.tests {
        Some(path) => Tests::read(problem, path)?,
        None => Tests::suite(problem, args.seed)?,
    };
    let sources = rows.iter().map(|row| &row.path);
    let claims = Claims::of_inputs(&tests.files).and(sources, &message!("role-source", "a source"));
    let mut claims = against.protect(claims);
    let claim = |folder| Export::claim(folder, &rows, &mut claims);
    let export = args.out.as_deref().map(claim).transpose()?;

    let mut out = terminal::optional_stdout();
    let (runner, threads) = (Runner::new(problem, &options), args.threads.count());
    let grade = |right: Option<&RightProgram<'_>>| {
        tests.settle(right, threads)?;
        if args.json {
            tests.notes.iter().for_each(|note| report::print_note(&tell(note)));
        }
        let grader = Grader {
            runner: &runner,
            right,
            tests: &tests.all,
            seed: args.seed,
            threads,
            repair_budget: args.repair.budget(),
        };
        let bar = terminal::progress_bar(rows.len() as u64);
        let mut scores = Vec::new();
        for row in &rows {
            bar.set_message(terminal::printable(&row.name()));
            let score = grader.score(row)?;
            if args.json {
                let json = findings::json(&score, &tests.doubts);
                bar.suspend(|| terminal::write_json(&mut out, &json).and_then(|()| out.flush()))?;
            }
            bar.inc(1);
            scores.push(score);
        }
        Ok(scores)
    };
    let scores = signals::supervise(|| against.with(&runner, grade))?;
    // A failure to print must not lose the files, nor a failed file the table.
    let exported = export.map(|export| export.write(&scores)).transpose();
    if !args.json {
        summary::write(&mut out, problem, &scores, &tests.notes)?;
        terminal::hunt::write_doubts(&mut out, &tests.doubts)?;
        match &exported {
            Ok(Some(sentence)) => terminal::write_paragraph(&mut out, sentence)?,
            _ => scores.iter().filter(|it| findings::are_any(it)).try_for_each(|score| {
                writeln!(out)?;
                findings::write(&mut out, score)
            })?,
        }
        out.flush()?;
    }
    exported?;
    Ok(if scores.iter().all(Score::has_passed) { Status::Done } else { Status::Negative })
}

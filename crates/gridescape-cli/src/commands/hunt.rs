//! `gridescape hunt`

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridescape::message;
use gridescape_draw::{Encoding, render_answer};
use gridescape_hunt::{Phase, Report, Settings};
use gridescape_problems::Problem;
use gridescape_run::{Companion, Executable, Runner, SourceFile, hunt_settings};
use indicatif::ProgressBar;

use crate::against::{Against, AgainstFlag};
use crate::files::{self, Claims, FileType};
use crate::flags::{self, ProgramFlags, RepairFlag, ThreadsFlag};
use crate::language::{self, say};
use crate::report::Status;
use crate::signals;
use crate::terminal::{self, hunt, trace};

const BAR_STEPS: u64 = 1000;

/// Find the smallest input that breaks your solution, show why, and repair it
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("target").required(true).args(["source", "command"]),
    override_usage = "gridescape hunt [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      gridescape hunt [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "\
Examples:
  gridescape hunt lever Solution.java
  gridescape hunt fire main.cpp --save input.txt --draw why.png
  gridescape hunt flood main.py --tool pypy3
  gridescape hunt cheese.toml main.py --against right.cpp
  gridescape hunt ice -- ruby ice.rb

A source runs under the judge's limits, and on Linux it is confined.
A command runs with your own rights."
)]
pub struct Args {
    /// The problem, by name or number, or a problem file
    #[arg(value_parser = flags::problem(), hide_possible_values = true)]
    problem: Arc<Problem>,
    /// A solution in C, C++, Java, Kotlin, Python, JavaScript, Rust, Go or C#
    source: Option<PathBuf>,
    /// Or a command that reads the input and prints the answer
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    against: AgainstFlag,
    /// Which maps to try; how many depends on the machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long to search after the build: above 0, up to 1000000. Runs that have begun may finish.
    /// Shrinking and explaining come on top, counted as on an idle machine [default: 10, and then
    /// until every kind of map has run]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    budget: Option<Duration>,
    #[command(flatten)]
    repair: RepairFlag,
    #[command(flatten)]
    program: ProgramFlags,
    /// Write the failing input to this file; it replaces only an earlier input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draw the failing map as .svg, .png or .gif, with the program's own search if the report has
    /// it, or else the right answer
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let encoding = args.draw.as_deref().map(Encoding::of).transpose()?;
    let options = args.program.options(true);
    let against = args.against.read(&args.problem, &options.tools)?;
    options
        .check_tools(&Vec::from_iter(args.source.as_deref().into_iter().chain(against.path())))?;
    let source = args.source.as_ref().map(|it| SourceFile::read(it, &options.tools)).transpose()?;
    let companions = source.as_ref().map(|it| it.companions(&|_| true)).unwrap_or_default();
    claim_files(&args, &companions, &against, encoding)?;
    let bar = terminal::progress_bar(BAR_STEPS);
    bar.set_message(say!("hunt-building", "building"));
    // What was found is still shown and kept if Ctrl-C ends the search for a repair.
    signals::supervise(|| {
        let (is_begun, saved) = (Cell::new(false), OnceCell::new());
        let found = |report: &Report| {
            if saved.get().is_some() {
                return;
            }
            // A failure to print shows again at the end.
            let begin = || hunt::write_verdict(&mut terminal::optional_stdout(), report).is_ok();
            is_begun.set(!args.json && bar.suspend(begin));
            let save = args.save.as_ref().zip(report.input());
            _ = saved.set(save.map_or(Ok(()), |(path, it)| files::replace(path, it.as_bytes())));
        };
        let runner = Runner::new(&args.problem, &options);
        let executable = match &source {
            Some(source) => runner.build(source, &companions)?,
            None => runner.command(&args.command)?,
        };
        let report = search(&args, &runner, &executable, &against, &bar, &found)?;
        bar.finish_and_clear();

        // A failure to print must not lose the files, nor a failed file the report.
        let shown = show(&report, args.json, is_begun.into_inner());
        let Some(found) = &report.counterexample else { return shown.map(|()| Status::Done) };
        saved.into_inner().transpose()?;
        if let Some((path, encoding)) = args.draw.as_ref().zip(encoding) {
            let (problem, case) = (&report.problem, (found.failing_case(), found.case() + 1));
            let picture = match &found.diagnosis.trace {
                Some(it) => trace::draw(problem, it, encoding),
                None => render_answer(problem, case, language::current(), encoding),
            };
            files::replace(path, &picture?)?;
        }
        shown.map(|()| Status::Negative)
    })
}

fn search(
    args: &Args,
    runner: &Runner<'_>,
    executable: &Executable,
    against: &Against<'_>,
    bar: &ProgressBar,
    found: &dyn Fn(&Report),
) -> Result<Report> {
    let workshop = executable.workshop();
    let settings = Settings {
        seed: args.seed,
        budget: args.budget,
        repair_budget: args.repair.budget(),
        workshop: workshop.as_deref(),
        progress: &|progress| show_progress(bar, progress),
        ..hunt_settings(executable.limits, args.threads.count())
    };
    against.with(runner, |right| {
        let settings = Settings { right, ..settings };
        gridescape_hunt::hunt_and_tell(&args.problem, executable, &settings, found)
    })
}

/// `is_begun` says that the verdict has been printed.
fn show(report: &Report, is_json: bool, is_begun: bool) -> Result<()> {
    let mut out = terminal::optional_stdout();
    if is_json {
        terminal::write_json(&mut out, &report.json(language::current()))?;
    } else {
        if !is_begun {
            hunt::write_verdict(&mut out, report)?;
        }
        hunt::write_findings(&mut out, report)?;
        hunt::write_doubts(&mut out, &report.doubts)?;
    }
    Ok(out.flush()?)
}

fn show_progress(bar: &ProgressBar, progress: Phase) {
    if let Some(done) = progress.done() {
        bar.set_position((done * BAR_STEPS as f64) as u64);
    }
    bar.set_message(language::tell(progress));
}

fn claim_files(
    args: &Args,
    companions: &[Companion],
    against: &Against<'_>,
    encoding: Option<Encoding>,
) -> Result<()> {
    let program = args.source.as_deref().into_iter().chain(args.command.iter().map(Path::new));
    let program = program.chain(companions.iter().map(|it| &*it.source.path));
    let claims = Claims::default().and(program, &message!("role-program", "your program"));
    let mut claims = against.protect(claims);
    if let Some(path) = &args.save {
        claims.output(path, &FileType::input(&args.problem))?;
    }
    if let Some((path, encoding)) = args.draw.as_ref().zip(encoding) {
        claims.output(path, &FileType::picture(encoding))?;
    }
    Ok(())
}

//! `gridescape generate`

mod batch;
mod output;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use batch::{Batch, Shortfall};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridescape::design::{Order, Rule};
use gridescape::problem::Problem;
use indicatif::ProgressBar;
use output::Output;
use serde::Serialize;

use crate::flags::{ProblemParser, ThreadsFlag};
use crate::report::Verdict;
use crate::suite;
use crate::terminal::{self, DANGER, MapView};

/// Make levels, or a judge problem's tests, to order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape generate --with ice --size 12x12 --moves 16 --unique --no-traps
  gridescape generate --with fire,levers --size 11x9 --count 10 --out levels
  gridescape generate --problem fire --suite --out tests

Exit status: 0 done, 1 if the order was not met, 2 for bad usage or a file in the way.")]
pub struct Args {
    /// The rules that must appear and matter, with commas between; none makes a plain maze
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule_parser())]
    with: Vec<Rule>,
    /// Columns and rows, outer walls included
    #[arg(long, value_name = "WxH", default_value = "12x12", value_parser = parse_size)]
    size: (usize, usize),
    /// The exact number of moves of the best route
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// The exact best time
    #[arg(long, value_name = "SECONDS")]
    time: Option<u64>,
    /// Allow only one best route
    #[arg(long)]
    unique: bool,
    /// Allow no spot in which the player is stuck alive
    #[arg(long)]
    no_traps: bool,
    /// How many to make; none is a rotation or a mirror image of another
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The same seed and order give the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Make this problem's tests, as .in and .ans files
    #[arg(long, value_name = "NAME", value_parser = ProblemParser)]
    problem: Option<&'static Problem>,
    /// Make a full set of tests from the families that `hunt` uses
    #[arg(long, requires = "problem", conflicts_with_all = ["with", "size", "moves", "time", "unique", "no_traps", "count", "budget"])]
    suite: bool,
    /// Write numbered files into this folder instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
    /// Give up when one level has taken this long
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    budget: Duration,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

/// The last line of JSON for an order that was not met.
#[derive(Serialize)]
struct Unmet<'a> {
    met: bool,
    reason: &'a str,
    nearest: Option<String>,
    faults: &'a [String],
}

pub fn run(args: Args) -> Result<Verdict> {
    let (folder, force, json, problem) = (args.out.as_deref(), args.force, args.json, args.problem);
    let output = |count| Output { folder, force, json, problem, count };
    if let Some(problem) = problem.filter(|_| args.suite) {
        let spinner = ProgressBar::new_spinner();
        let making = suite::full(problem, args.seed);
        let tests: Vec<_> = making.inspect(|test| spinner.set_message(test.family)).collect();
        spinner.finish_and_clear();
        let output = output(tests.len());
        output.check_free()?;
        for (number, test) in (1..).zip(tests) {
            output.write(number, &test.levels, Some(test.family))?;
        }
        return Ok(Verdict::Positive);
    }

    let mut order = Order::new(args.size.0, args.size.1);
    (order.rules, order.problem) = (args.with, problem);
    (order.moves, order.time) = (args.moves, args.time);
    (order.unique, order.no_traps) = (args.unique, args.no_traps);
    let (count, threads) = (args.count as usize, args.threads.count());
    let output = output(count);
    output.check_free()?;

    let bar = terminal::progress_bar(args.count.into());
    let batch =
        Batch { order: &order, seed: args.seed, count, threads, budget: args.budget, bar: &bar };
    let mut made = 0;
    let shortfall = batch.run(|level| {
        made += 1;
        bar.suspend(|| output.write(made, &[level], None))
    });
    bar.finish_and_clear();
    let Some(shortfall) = shortfall? else { return Ok(Verdict::Positive) };
    write_shortfall(&shortfall, (made, count), json)?;
    Ok(Verdict::Negative)
}

/// The text goes to standard error, so that whatever is printed as a level meets the order.
fn write_shortfall(shortfall: &Shortfall, (made, count): (usize, usize), json: bool) -> Result<()> {
    let Shortfall { reason, nearest } = shortfall;
    if json {
        let faults = nearest.as_ref().map_or(&[][..], |miss| &miss.faults);
        let nearest = nearest.as_ref().map(|miss| miss.level.to_string());
        let mut out = terminal::stdout();
        terminal::write_json(&mut out, &Unmet { met: false, reason, nearest, faults })?;
        return Ok(out.flush()?);
    }
    let mut out = anstream::stderr().lock();
    writeln!(out, "{DANGER}The order was not met{DANGER:#} ({made} of {count} made): {reason}.")?;
    if let Some(miss) = nearest {
        writeln!(out, "The nearest miss: {}.", miss.faults.join("; "))?;
        if let Some(view) = MapView::new(&miss.level) {
            writeln!(out)?;
            view.write(&mut out)?;
        }
    }
    Ok(())
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| {
        Rule::ALL.iter().copied().find(|rule| rule.name() == name).ok_or("no such rule")
    })
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or("write the width and the height, as in 12x9")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.filter(|it| !it.is_zero()).ok_or("write a number of seconds above 0")
}

//! `gridescape compare`

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridescape_compare::{ALGORITHMS, Limit};

use crate::flags::{self, MaxStatesFlag, OneMap};
use crate::language::tell;
use crate::report::Status;
use crate::terminal::comparison::AlgorithmRow;
use crate::terminal::{self, comparison};

/// Run the textbook algorithms on a map, beside gridescape's own engine
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape compare vault.level
  gridescape compare input.txt --format ice --budget 10 --json")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// The time that each textbook algorithm may take: above 0, up to 1000000
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = flags::seconds)]
    budget: Duration,
    /// Print one JSON object an algorithm
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    states: MaxStatesFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let level = args.map.read()?;
    let began = Instant::now();
    let escape = args.states.solver().solve(&level)?;
    let elapsed = began.elapsed();

    let limit = Limit { expansions: u64::MAX, time: args.budget };
    let progress = terminal::progress_bar(ALGORITHMS.len() as u64);
    let mut rows = Vec::new();
    for algorithm in progress.wrap_iter(ALGORITHMS.iter()) {
        progress.set_message(tell(algorithm.title()));
        let run = algorithm.run(&level, limit, &|| began.elapsed(), |_| {});
        rows.push(AlgorithmRow::of(algorithm, &run, &level, escape.as_ref()));
    }
    progress.finish_and_clear();
    rows.push(AlgorithmRow::of_engine(escape, elapsed));

    let mut out = terminal::stdout();
    match args.json {
        true => rows.iter().try_for_each(|row| terminal::write_json(&mut out, row))?,
        false => comparison::write(&mut out, &rows)?,
    }
    out.flush()?;
    Ok(Status::Done)
}

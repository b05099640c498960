//! `gridescape generate`

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridescape::{Clock, message};
use gridescape_design::{Mechanic, Order, Series, shape};
use gridescape_hunt::{Doubts, RightProgram, Test};
use gridescape_problems::{Format, Measure, Problem};
use gridescape_run::{RunOptions, Runner};

use crate::against::{self, AgainstFlag};
use crate::delivery::Delivery;
use crate::files::Claims;
use crate::flags::{self, ThreadsFlag};
use crate::input::{self, Input};
use crate::language::say;
use crate::report::Status;
use crate::{signals, terminal};

const USUAL_SIDE: usize = 12;
const TRIES_PER_REDRAW: u64 = 512;

/// Make levels, or a judge problem's tests, to order
#[derive(clap::Args)]
#[command(mut_arg("against", |flag| flag.requires("suite")), after_help = "\
Examples:
  gridescape generate --with ice --size 12x12 --moves 16 --unique --no-traps
  gridescape generate --with fire,levers --size 11x9 --count 10 --out levels
  gridescape generate --with ice,blocks --campaign --count 12 --out game
  gridescape generate --problem fire --suite --out tests
  gridescape generate --problem cheese.toml --suite --against right.cpp --out tests

Exit status: 0 done, 1 if the order was not met, 2 for bad usage or a file in the way.")]
pub struct Args {
    /// The rules that must appear and matter, with commas between; none makes a plain maze
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule())]
    with: Vec<Mechanic>,
    /// Columns and rows, outer walls included; at most 1048576 cells [default: 12x12, or the nearest that the problem allows]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The number of moves of the best route, or a range such as 10-14 [default: one that suits the size]
    #[arg(long, value_name = "N", value_parser = range::<usize>)]
    moves: Option<(usize, usize)>,
    /// The difficulty that `check` reports, to within 0.25, or a range such as 8-10
    #[arg(long, value_name = "D", value_parser = difficulty)]
    difficulty: Option<RangeInclusive<f64>>,
    /// The decoys that `check` reports: wrong moves that look right. A number or a range
    #[arg(long, value_name = "N", value_parser = range::<u64>)]
    decoys: Option<(u64, u64)>,
    /// The longest wait at the start that the fire allows, or a range; it brings a fire [default: 0-2]
    #[arg(long, value_name = "SECONDS", value_parser = range::<u64>)]
    slack: Option<(u64, u64)>,
    /// What the time and the par count: the cells entered, or the moves [default: cells]
    #[arg(long, value_parser = clock(), conflicts_with = "problem")]
    clock: Option<Clock>,
    /// The exact best time
    #[arg(long, value_name = "SECONDS")]
    time: Option<u64>,
    /// Allow only one best route, as `check --unique` does
    #[arg(long)]
    unique: bool,
    /// Allow no spot in which the player is stuck alive, as `check --no-traps` does
    #[arg(long)]
    no_traps: bool,
    /// How many to make, up to 1000000; none is a rotation or a mirror image of another
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Teach the rules of --with in turn: each alone, then harder, then mixed with earlier ones
    #[arg(long, requires = "count")]
    campaign: bool,
    /// Make near misses: levels that meet the order, with one cell changed so that there is no escape and no par
    #[arg(long)]
    unsolvable: bool,
    /// Make no level that is in this file or folder, even turned, mirrored or recoloured; it may be repeated
    #[arg(long, value_name = "PATH")]
    exclude: Vec<PathBuf>,
    /// The same seed and order give the same files; with --suite the default is 0, as in `judge`
    #[arg(long, value_name = "N", default_value = "1", default_value_if("suite", "true", "0"))]
    seed: u64,
    /// Make a problem's tests in place of levels: its name or number, or a problem file
    #[arg(long, value_name = "NAME", value_parser = flags::problem(), hide_possible_values = true)]
    problem: Option<Arc<Problem>>,
    /// Make a full set of tests from the kinds of map that `hunt` uses, with no other order. Maps
    /// that --against does not answer are left out, which standard error tells
    #[arg(long, requires = "problem", conflicts_with_all = ["with", "size", "moves", "time", "unique", "no_traps", "count", "budget", "difficulty", "decoys", "slack", "campaign", "unsolvable", "exclude"])]
    suite: bool,
    #[command(flatten)]
    against: AgainstFlag,
    /// The interpreter or compiler for the right solution, such as pypy3 or clang++
    #[arg(long, value_name = "TOOL", requires = "against")]
    tool: Option<PathBuf>,
    /// Write 001.level and so on into this folder, or 001.in and 001.ans. Without it, levels or
    /// inputs are printed with an empty line between
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace earlier levels or tests. Any other file in the way, and without this flag any at
    /// all, stops the command before it writes anything
    #[arg(long)]
    force: bool,
    /// Give up when one level has taken this long: above 0, up to 1000000. A campaign's default is 120
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = flags::seconds)]
    #[arg(default_value_if("campaign", "true", "120"))]
    budget: Duration,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let (folder, force, json, problem) =
        (args.out.as_deref(), args.force, args.json, args.problem.as_ref());
    let output = |count| Delivery { folder, force, json, problem, count };
    if let Some(problem) = problem.filter(|_| args.suite) {
        let (tests, doubts, claims) = make_suite(&args, problem)?;
        let output = output(tests.len());
        output.claim(claims)?;
        for (number, test) in (1..).zip(tests) {
            output.write_test(number, &test)?;
        }
        output.write_doubts(&doubts)?;
        return Ok(Status::Done);
    }

    let (order, count, threads) = (args.order(), args.count as usize, args.threads.count());
    let output = output(count);
    let has_boards =
        |it: &&Arc<Problem>| !it.has_levels() && it.output.measure != Measure::Reference;
    if let Some(problem) = problem.filter(has_boards)
        && !args.campaign
        && args.exclude.is_empty()
    {
        let tries = Test::random(problem, order.board_size()?, args.seed);
        return deliver_boards(tries, &output, args.budget);
    }

    order.validate()?;
    let (files, excluded) = args.excluded()?;
    output.claim(Claims::of_inputs(&files))?;
    let orders = if args.campaign { order.campaign(count) } else { vec![order] };

    let bar = terminal::progress_bar(args.count.into());
    let series = Series { orders: &orders, seed: args.seed, count, threads, budget: args.budget };
    let show = |maps: u64| {
        if maps.is_multiple_of(TRIES_PER_REDRAW) {
            bar.set_message(say!("generate-tried", "{maps} maps tried", maps));
        }
        true
    };
    let mut made = 0;
    let shortfall = series.run(excluded, show, |level| {
        made += 1;
        bar.inc(1);
        bar.suspend(|| output.write_level(made, &level))
    });
    bar.finish_and_clear();
    let Some(shortfall) = shortfall? else { return Ok(Status::Done) };
    output.write_shortfall(&shortfall.reason, shortfall.nearest.as_deref(), made)?;
    Ok(Status::Negative)
}

/// Writes distinct tests, until there are enough or one has taken the whole `budget`.
fn deliver_boards(
    mut tries: impl Iterator<Item = Option<Test>>,
    output: &Delivery<'_>,
    budget: Duration,
) -> Result<Status> {
    output.claim(Claims::default())?;
    let (mut made, hasher) = (HashSet::new(), RandomState::new());
    for number in 1..=output.count {
        let start = Instant::now();
        let in_time = tries.by_ref().take_while(|_| start.elapsed() < budget);
        let Some(test) = in_time.flatten().find(|it| made.insert(hasher.hash_one(it.input())))
        else {
            let seconds = budget.as_secs_f64().to_string();
            let reason = message!(
                "generate-no-new-map",
                "{seconds} s of search found no new map of that size",
                seconds
            );
            output.write_shortfall(&reason, None, number - 1)?;
            return Ok(Status::Negative);
        };
        output.write_test(number, &test)?;
    }
    Ok(Status::Done)
}

/// The tests with their answers, what is to be said of the right program, and the files that it read.
fn make_suite(args: &Args, problem: &Arc<Problem>) -> Result<(Vec<Test>, Doubts, Claims)> {
    let tools = Vec::from_iter(args.tool.clone());
    let options = RunOptions { tools, may_run_unconfined: true, ..RunOptions::default() };
    let against = args.against.read(problem, &options.tools)?;
    options.check_tools(against.path().as_slice())?;
    let spinner = indicatif::ProgressBar::new_spinner();
    let (making, _) = Test::suite(problem, args.seed)?;
    let tests = Vec::from_iter(making.inspect(|test| spinner.set_message(test.kind())));
    spinner.finish_and_clear();
    let answer = |right: Option<&RightProgram<'_>>| {
        let Some(right) = right else { return Ok((tests, Doubts::default())) };
        let (tests, doubts) = against::answer(right, tests, args.threads.count())?;
        Ok((tests.into_iter().flatten().collect(), doubts))
    };
    let (tests, doubts) =
        signals::supervise(|| against.with(&Runner::new(problem, &options), answer))?;
    Ok((tests, doubts, against.protect(Claims::default())))
}

impl Args {
    fn order(&self) -> Order {
        let mut order = Order::new(USUAL_SIDE, USUAL_SIDE);
        if let Some(problem) = &self.problem {
            order = order.fitted_to(problem);
        }
        (order.width, order.height) = self.size.unwrap_or((order.width, order.height));
        order.rules = self.with.clone();
        (order.moves, order.most_moves) = self.moves.unzip();
        (order.time, order.clock) = (self.time, self.clock.unwrap_or_default());
        order.difficulty = self.difficulty.clone();
        [order.decoys, order.slack] =
            [self.decoys, self.slack].map(|it| it.map(|(least, most)| least..=most));
        (order.unique, order.no_traps) = (self.unique, self.no_traps);
        order.unsolvable = self.unsolvable;
        order
    }

    /// The files of `--exclude`, and the shapes of their maps.
    fn excluded(&self) -> Result<(Vec<PathBuf>, HashSet<u64>)> {
        let is_empty = |path: &PathBuf| path.read_dir().is_ok_and(|mut it| it.next().is_none());
        let format = self.problem.clone().map(Format::Problem);
        let (mut files, mut shapes) = (Vec::new(), HashSet::new());
        for path in self.exclude.iter().filter(|path| !is_empty(path)) {
            files.extend(input::map_files(path, format.as_ref())?);
        }
        for file in &files {
            for level in Input::open(Some(file), format.clone())? {
                shapes.insert(shape(&level?));
            }
        }
        Ok((files, shapes))
    }
}

fn rule() -> impl TypedValueParser<Value = Mechanic> {
    let names = PossibleValuesParser::new(Mechanic::all().iter().map(|rule| rule.name()));
    names.map(|name| Mechanic::find(&name).expect("a listed name"))
}

fn clock() -> impl TypedValueParser<Value = Clock> {
    let names = PossibleValuesParser::new(["cells", "moves"]);
    names.map(|name| if name == "moves" { Clock::Moves } else { Clock::Cells })
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or_else(|| say!("generate-size", "expected a width and a height, such as 12x9"))
}

/// The least and the most of `12` or `10-14`.
fn range<T: FromStr + PartialOrd>(text: &str) -> Result<(T, T), String> {
    let (least, most) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(most.trim().parse().ok());
    ends.filter(|(least, most)| least <= most).ok_or_else(|| {
        say!("generate-range", "expected a number, or a range from least to most such as 10-14")
    })
}

fn difficulty(text: &str) -> Result<RangeInclusive<f64>, String> {
    let (least, most) = range::<f64>(text)?;
    Ok(Order::difficulty_range(least, most))
}

//! `gridescape solve`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gridescape::{Escape, Event, Game, Level, Message, Obstacle, Route, Solver, message};
use gridescape_draw::chart::Chart;
use gridescape_problems::{Format, Problem};
use gridescape_words::{Terms, spelling};

use crate::flags::{self, FormatFlag, MaxStatesFlag, Need, VerboseFlag};
use crate::input::{self, Input};
use crate::language::{say, tell};
use crate::report::Status;
use crate::terminal::{self, BOLD, DANGER, MapView, ROUTE, printable, record, write_line};
use crate::terminal::{attempt, chart, hunt, phrases, steps, times};

/// More moves than this are cut short in the text output.
const MOST_MOVES_SHOWN: usize = 2000;
/// More items and charges than this are only counted.
const MOST_EVENTS_SHOWN: usize = 100;

/// Show the fastest escape from each map, or whatever else its problem asks
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape solve vault.level
  gridescape solve vault.level --steps
  gridescape solve input.txt --format fire --json
  gridescape solve islands.txt --format boj-2667")]
pub struct Args {
    /// A level or a problem's input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    /// Print one JSON object a map
    #[arg(long)]
    json: bool,
    /// Show the escape, or the fire, moment by moment
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    /// Also show when the runner and the fire can be in each cell
    #[arg(long, conflicts_with = "json")]
    times: bool,
    #[command(flatten)]
    states: MaxStatesFlag,
    #[command(flatten)]
    verbose: VerboseFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let input = Input::open(args.file.as_deref(), args.format.format.clone())?;
    if let Some(problem) = input.board_problem() {
        return show_boards(&args, &problem, input);
    }
    let (name, format) = (input.name.clone(), input.format.clone());
    let mut solver = args.states.solver();
    let mut out = terminal::stdout();
    for (index, level) in input.enumerate() {
        let level = level?;
        let escape = solver.solve(&level).with_context(|| input::map_place(&name, index + 1))?;
        if let Some(line) = args.verbose.line(index + 1, &solver) {
            _ = std::io::stderr().write_all(line.as_bytes());
        }
        if args.json {
            let (time, moves) =
                escape.map(|escape| (escape.time, escape.route.to_string())).unzip();
            terminal::write_json(&mut out, &record! { solvable: time.is_some(), time, moves })?;
        } else {
            let size = format!("{}×{}", level.width(), level.height());
            write_heading(&mut out, level.title(), &size, &format, index)?;
            phrases::rules(&level).into_iter().try_for_each(|rules| write_line(&mut out, rules))?;
            let is_table = input::is_table(&format);
            if !is_table {
                let obstacle = write_verdict(&mut out, &level, escape.as_ref(), &mut solver)?;
                write_answer(&mut out, &level, &format, escape.as_ref(), &mut solver)?;
                let route = escape.as_ref().map(|escape| &escape.route);
                match args.steps {
                    true => steps::write(&mut out, &level, route)?,
                    false => write_map(&mut out, &level, route, obstacle, &mut solver)?,
                }
            }
            if (args.times || is_table) && !times::write(&mut out, &level, &mut solver)? {
                let note = say!(
                    "solve-times-too-large",
                    "The times are too many to show here; `gridescape draw --times` makes a picture."
                );
                writeln!(out, "{note}")?;
            }
        }
        out.flush()?;
    }
    Ok(Status::Done)
}

/// For a problem that asks for no escape.
fn show_boards(args: &Args, problem: &Problem, mut input: Input) -> Result<Status> {
    let needs = [("--steps", args.steps, Need::Moments), ("--times", args.times, Need::Spread)];
    flags::check_needs(problem, &needs)?;
    let mut out = terminal::stdout();
    for index in 0.. {
        let Some(case) = input.next_case().transpose()? else { break };
        let found = Chart::new(problem, &case, index + 1);
        if args.json {
            chart::write_as_json(&mut out, &found)?;
        } else {
            write_heading(&mut out, None, &found.size(), &input.format, index)?;
            chart::write_finding(&mut out, &found)?;
            if let Some(answer) = &found.answer {
                hunt::write_output(&mut out, &say!("chart-expects", "The judge expects:"), answer)?;
            }
            let moments = if args.steps { found.moments(steps::MOST_MOMENTS) } else { vec![None] };
            if !chart::write_maps(&mut out, &found, &moments)? {
                let note = say!(
                    "chart-too-large",
                    "The map is too large to show here; `gridescape draw` makes a picture."
                );
                writeln!(out, "{note}")?;
            }
        }
        out.flush()?;
    }
    Ok(Status::Done)
}

fn write_heading(
    out: &mut impl Write,
    title: Option<&str>,
    size: &str,
    format: &Format,
    index: usize,
) -> Result<()> {
    let name = title.unwrap_or(format.name());
    let heading = printable(&match input::has_cases(format) {
        true => say!("solve-case", "{name}, case {number}", name, number = index + 1),
        false => name.into(),
    });
    let gap = if index == 0 { "" } else { "\n" };
    Ok(writeln!(out, "{gap}{BOLD}{heading}{BOLD:#} ({size})")?)
}

/// Returns the obstacle, if it has named one.
fn write_verdict(
    out: &mut impl Write,
    level: &Level,
    escape: Option<&Escape>,
    solver: &mut Solver,
) -> Result<Option<Obstacle>> {
    if let Some(escape) = escape {
        return write_escape(out, level, escape).map(|()| None);
    }
    // Without its fire a level may be past the budget, which does not change the answer.
    let obstacle = solver.obstacle(level).ok().flatten();
    let reason = obstacle.map(|it| format!(": {}", tell(Terms::of(level).obstacle(it))));
    writeln!(out, "{DANGER}{}{DANGER:#}{}.", tell(Terms::no_escape()), reason.unwrap_or_default())?;
    Ok(obstacle)
}

/// What the judge expects for an escape, where that is neither its time nor its route.
fn write_answer(
    out: &mut impl Write,
    level: &Level,
    format: &Format,
    escape: Option<&Escape>,
    solver: &mut Solver,
) -> Result<()> {
    let (Format::Problem(problem), Some(escape)) = (format, escape) else { return Ok(()) };
    let answer = problem.answer(solver, level)?;
    if answer != escape.time.to_string() && !problem.output.has_route() {
        write_line(out, message!("solve-answer", "The judge expects: {answer}", answer))?;
    }
    Ok(())
}

/// With the route, or with the best attempt at a race that is lost.
fn write_map(
    out: &mut impl Write,
    level: &Level,
    route: Option<&Route>,
    obstacle: Option<Obstacle>,
    solver: &mut Solver,
) -> Result<()> {
    let is_race =
        matches!(obstacle, Some(Obstacle::Fire | Obstacle::LeverBurns(_) | Obstacle::ItemsBurn));
    let Some(mut view) = MapView::new(level) else {
        let note = say!(
            "solve-too-large",
            "The start is at {start}. The map is too large to show here; `gridescape draw` makes a \
             picture.",
            start = level.start()
        );
        return Ok(writeln!(out, "{note}")?);
    };
    if !(is_race && attempt::write(out, level, solver)?) {
        route.inspect(|route| view.route(route));
        view.write(out)?;
    }
    Ok(())
}

fn write_escape(
    out: &mut impl Write,
    level: &Level,
    Escape { time, route, .. }: &Escape,
) -> Result<()> {
    let terms = Terms::of(level);
    write!(out, "{ROUTE}{}{ROUTE:#}", tell(terms.escape(*time)))?;
    if let Some(moves) = terms.moves_beside(*time, route.len()) {
        write!(out, ", {}", tell(moves))?;
    }
    let colon = if route.is_empty() { "" } else { ": " };
    writeln!(out, "{colon}{}", tell(spelling::route(route, MOST_MOVES_SHOWN)))?;
    let (events, more) = events(level, route);
    events.into_iter().try_for_each(|event| writeln!(out, "  {}", printable(&tell(event))))?;
    if more > 0 {
        writeln!(out, "  {}", say!("solve-more", "and {more} more", more))?;
    }
    Ok(())
}

/// When and where the route gains its first items and spends charges, and how many times more.
fn events(level: &Level, route: &Route) -> (Vec<Message>, usize) {
    let (mut events, mut more) = (Vec::new(), 0);
    let mut charges = level.rules().charges;
    // Replaying the fire on a large map takes far longer than solving it.
    if charges == 0 && level.features().all(|(cell, feature)| feature.item(cell).is_none()) {
        return (events, more);
    }
    let (terms, mut cell, mut time) = (Terms::of(level), level.start(), 0);
    Game::new(level).follow(route, |event| {
        let what = match event {
            Event::Moved { from, to, clock, .. } => {
                return (cell, time) = (to.unwrap_or(from), clock);
            }
            Event::Gained(_) | Event::Spent(_) if events.len() == MOST_EVENTS_SHOWN => {
                return more += 1;
            }
            Event::Gained(_) => Some(phrases::name(level.tile(cell))),
            Event::Spent(count) => {
                charges -= count;
                let (spent, left) = (Terms::charges(count), charges);
                Some(message!("solve-spent", "{spent} spent ({left} left)", spent, left))
            }
            _ => None,
        };
        events.extend(what.map(|what| {
            let instant = terms.instant(time);
            message!("solve-event", "{instant}: {what} at {cell}", instant, what, cell)
        }));
    });
    (events, more)
}

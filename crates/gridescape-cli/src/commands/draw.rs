//! `gridescape draw`

use std::path::PathBuf;

use anyhow::Result;
use gridescape_draw::{Encoding, Picture, Plot, View};

use crate::files::{self, Claims, FileType};
use crate::flags::{MaxStatesFlag, OneMap};
use crate::input;
use crate::language::{self, say};
use crate::report::{self, Status};

/// Make a picture or an animation of a map and its escape
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape draw vault.level --out vault.svg
  gridescape draw vault.level --out vault.gif
  gridescape draw input.txt --case 2 --steps --out steps.png
  gridescape draw vault.level --route RRDD --at 3 --out mine.png
  gridescape draw input.txt --times --attempt --out why.png
  gridescape draw vault.level --puzzle --out handout.svg")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// The picture to write or replace: .svg or .png for a still, .gif for an animation
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Show how things stand at this second
    #[arg(long, value_name = "SECOND")]
    at: Option<u64>,
    /// Show moments side by side
    #[arg(long, conflicts_with = "at")]
    steps: bool,
    /// Draw these moves instead of the fastest escape: UDLR, words or arrows; `-` is standard input
    #[arg(long, value_name = "MOVES")]
    route: Option<String>,
    /// Write the runner's earliest time in each cell, beside the fire's
    #[arg(long, conflicts_with_all = ["at", "steps"])]
    times: bool,
    /// With no escape, draw the best attempt and where it is cut off
    #[arg(long, conflicts_with = "route")]
    attempt: bool,
    /// Draw the bare puzzle, with no answer in it
    #[arg(long, conflicts_with_all = ["at", "steps", "route", "times", "attempt"])]
    puzzle: bool,
    #[command(flatten)]
    states: MaxStatesFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let encoding = Encoding::of(&args.out)?;
    Claims::of_inputs(args.map.path()).output(&args.out, &FileType::picture(encoding))?;
    let mut solver = args.states.solver();
    let (level, route, is_table) = if let Some(moves) = &args.route {
        let (level, route) = args.map.read_with_moves(moves)?;
        (level, Some(route), false)
    } else {
        let (level, format) = args.map.read()?;
        let is_table = input::is_table(&format);
        let escape = if args.puzzle || is_table { None } else { solver.solve(&level)? };
        (level, escape.map(|escape| escape.route), is_table)
    };
    let attempt = if args.attempt { solver.best_attempt(&level)? } else { None };
    let has_times = args.times || is_table && !args.puzzle;
    let arrivals = has_times.then(|| solver.distances(&level)).transpose()?;
    let picture = Picture {
        level: &level,
        plot: match &route {
            Some(route) => Plot::Route(route),
            None if args.puzzle || is_table => Plot::Puzzle,
            None => Plot::NoEscape(attempt.as_ref()),
        },
        view: args.at.map_or(if args.steps { View::Strip } else { View::Whole }, View::Moment),
        arrivals: arrivals.as_ref(),
        language: language::current(),
    };
    files::replace(&args.out, &picture.render(encoding)?)?;
    if !gridescape_draw::can_show(picture.language, encoding) {
        report::print_note(&say!(
            "draw-no-font",
            "no installed font has this language's letters, so the picture is in English"
        ));
    }
    Ok(Status::Done)
}

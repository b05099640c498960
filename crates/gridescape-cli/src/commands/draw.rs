//! `gridescape draw`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridescape::{Level, Route, message};
use gridescape_draw::chart::Chart;
use gridescape_draw::{Encoding, Picture, Plot, Sheet, View};
use gridescape_problems::{Format, Problem};
use gridescape_words::rules;

use crate::files::{self, Claims, FileType};
use crate::flags::{self, MaxStatesFlag, Need, OneMap};
use crate::input::{self, Input};
use crate::language::{self, say};
use crate::report::{self, Status};

/// Make a picture or an animation of a map and its escape, or its regions or spread; or a sheet of many levels
#[derive(clap::Args)]
#[command(
    mut_arg("file", |file| file.help("A level, a problem's input or a folder of levels; standard input if it is missing or `-`")),
    mut_arg("case", |case| case.help("Which map of the file, from 1 [default: the first, or a sheet of several levels]")),
    after_help = "\
Examples:
  gridescape draw vault.level --out vault.svg
  gridescape draw vault.level --out vault.gif
  gridescape draw input.txt --case 2 --steps --out steps.png
  gridescape draw vault.level --route RRDD --at 3 --out mine.png
  gridescape draw input.txt --times --attempt --out why.png
  gridescape draw vault.level --puzzle --out handout.svg
  gridescape draw levels/ --out sheet.png
  gridescape draw tomatoes.txt --format boj-7576 --out spread.gif"
)]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// The picture to write: .svg or .png for a still, .gif for an animation. It replaces only a
    /// picture of the same kind
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Show how things stand when this second is over
    #[arg(long, value_name = "SECOND")]
    at: Option<u64>,
    /// Show moments side by side
    #[arg(long, conflicts_with = "at")]
    steps: bool,
    /// Draw these moves instead of the fastest escape, written as for `verify`; `-` is standard input
    #[arg(long, value_name = "MOVES")]
    route: Option<String>,
    /// Write the runner's earliest time at rest in each cell, beside the fire's; a cell that is only
    /// slid over has none
    #[arg(long, conflicts_with_all = ["at", "steps"])]
    times: bool,
    /// With no escape, draw the best attempt and where it is cut off
    #[arg(long, conflicts_with = "route")]
    attempt: bool,
    /// Draw the bare puzzle, for a handout: no route, verdict or times
    #[arg(long, conflicts_with_all = ["at", "steps", "route", "times", "attempt"])]
    puzzle: bool,
    #[command(flatten)]
    states: MaxStatesFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let encoding = Encoding::of(&args.out)?;
    let folder = args.map.path().filter(|path| path.is_dir());
    let files = args.map.path().map(|path| input::map_files(path, args.map.format.format.as_ref()));
    let files = files.transpose()?.unwrap_or_default();
    Claims::of_inputs(&files).output(&args.out, &FileType::picture(encoding))?;
    let bytes = match folder {
        Some(folder) => draw_folder(&args, folder, &files, encoding)?,
        None => draw_input(&args, encoding)?,
    };
    files::replace(&args.out, &bytes)?;
    if !gridescape_draw::can_show(language::current(), encoding) {
        report::print_note(&say!(
            "draw-no-font",
            "no installed font has this language's letters, so the picture is in English"
        ));
    }
    Ok(Status::Done)
}

impl Args {
    /// Whether a flag asks for something that only one map has.
    fn is_of_one_map(&self) -> bool {
        let has_value = self.map.case.is_some() || self.at.is_some() || self.route.is_some();
        has_value || self.steps || self.times || self.attempt
    }
}

fn draw_folder(
    args: &Args,
    folder: &Path,
    files: &[PathBuf],
    encoding: Encoding,
) -> Result<Vec<u8>> {
    ensure!(
        !args.is_of_one_map(),
        message!(
            "draw-folder",
            "{folder} is a folder, which makes a sheet of bare levels. For those flags, name one file",
            folder
        )
    );
    let mut levels = Vec::new();
    for file in files {
        let input = Input::open(Some(file), args.map.format.format.clone())?.of_levels()?;
        for level in input.take(Sheet::MOST_LEVELS + 1 - levels.len()) {
            levels.push((stem(file), level?));
        }
    }
    Sheet { title: Some(&stem(folder)), levels: &levels }.render(language::current(), encoding)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn draw_input(args: &Args, encoding: Encoding) -> Result<Vec<u8>> {
    let route = args.route.as_deref().map(|moves| args.map.read_moves(moves)).transpose()?;
    let mut input = args.map.open()?;
    let view = args.at.map_or(if args.steps { View::Strip } else { View::Whole }, View::Moment);
    if let Some(problem) = input.board_problem() {
        return draw_board(args, &problem, &mut input, view, encoding);
    }
    let mut levels = vec![(String::new(), input.take_case(args.map.case(), Input::next)?)];
    // The cases of a judge's input are no set of levels, and an animation shows one escape.
    if !args.is_of_one_map() && !input::has_cases(&input.format) && encoding != Encoding::Gif {
        for level in input.by_ref().take(Sheet::MOST_LEVELS) {
            levels.push((String::new(), level?));
        }
    }
    match &levels[..] {
        [(_, level)] => draw_level(args, route, (level, &input.format), view, encoding),
        levels => Sheet { title: args.map.path().map(stem).as_deref(), levels }
            .render(language::current(), encoding),
    }
}

fn draw_board(
    args: &Args,
    problem: &Problem,
    input: &mut Input,
    view: View,
    encoding: Encoding,
) -> Result<Vec<u8>> {
    let needs = [
        ("--route", args.route.is_some(), Need::Escape),
        ("--attempt", args.attempt, Need::Escape),
        ("--at", args.at.is_some(), Need::Moments),
        ("--steps", args.steps, Need::Moments),
        ("--times", args.times, Need::Spread),
    ];
    flags::check_needs(problem, &needs)?;
    let case = input.take_case(args.map.case(), Input::next_case)?;
    let chart = match args.puzzle {
        true => Chart::bare(problem, &case),
        false => Chart::new(problem, &case, args.map.case().get()),
    };
    // The last moment has every time, and is a still in any encoding.
    let view = if args.times { View::Moment(u64::MAX) } else { view };
    chart.render(view, language::current(), encoding)
}

fn draw_level(
    args: &Args,
    route: Option<Route>,
    (level, format): (&Level, &Format),
    view: View,
    encoding: Encoding,
) -> Result<Vec<u8>> {
    let mut solver = args.states.solver();
    let is_table = route.is_none() && input::is_table(format);
    let route = match route {
        Some(route) => rules::check_jumps(&route, level).map(|()| Some(route))?,
        None if args.puzzle || is_table => None,
        None => solver.solve(level)?.map(|escape| escape.route),
    };
    let attempt = if args.attempt { solver.best_attempt(level)? } else { None };
    let has_times = args.times || is_table && !args.puzzle;
    let arrivals = has_times.then(|| solver.distances(level)).transpose()?;
    let picture = Picture {
        level,
        plot: match &route {
            Some(route) => Plot::Route(route),
            None if args.puzzle || is_table => Plot::Puzzle,
            None => Plot::NoEscape(attempt.as_ref()),
        },
        view,
        arrivals: arrivals.as_ref(),
        language: language::current(),
    };
    picture.render(encoding)
}

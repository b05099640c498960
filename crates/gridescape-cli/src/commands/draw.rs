//! `gridescape draw`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridescape::{Level, Route};
use same_file::Handle;

use crate::draw::{self, Encoding, View};
use crate::flags::{BudgetFlag, FormatFlag};
use crate::input::Input;
use crate::report::Verdict;
use crate::terminal::plural;

/// Make a picture or an animation of a map and its escape
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape draw vault.level --out vault.svg
  gridescape draw vault.level --out vault.gif
  gridescape draw input.txt --case 2 --steps --out steps.png
  gridescape draw vault.level --route RRDD --at 3 --out mine.png")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// The file to write or replace: .svg or .png for a still, .gif for an animation
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Show how things stand at this second
    #[arg(long, value_name = "SECOND")]
    at: Option<u64>,
    /// Show moments side by side
    #[arg(long, conflicts_with = "at")]
    steps: bool,
    /// Draw these moves (U, D, L, R) as far as they get, instead of the fastest escape
    #[arg(long, value_name = "MOVES")]
    route: Option<Route>,
    #[command(flatten)]
    budget: BudgetFlag,
}

/// The flags of a command that works on one map of a file.
#[derive(clap::Args)]
pub struct OneMap {
    /// A level or a problem's input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    /// Which map of the file, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
}

impl OneMap {
    pub fn read(&self) -> Result<Level> {
        let mut input = Input::open(self.file.as_deref(), self.format.format)?;
        let mut count = 0;
        for level in &mut input {
            count += 1;
            let level = level?;
            if count == self.case.get() {
                return Ok(level);
            }
        }
        bail!("{} has {}, so there is no case {}", input.name, plural(count, "map"), self.case)
    }

    /// Whether `path` is the input, under any of its names.
    fn comes_from(&self, path: &Path) -> bool {
        // Opening a pipe could wait for ever.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let file = self.file.as_deref().filter(|&file| file != Path::new("-"));
        let input = file.map_or_else(|| Handle::stdin().ok(), open);
        input.is_some() && input == open(path)
    }
}

pub fn run(args: Args) -> Result<Verdict> {
    ensure!(
        !args.map.comes_from(&args.out),
        "{} is the input: give --out another name",
        args.out.display()
    );
    Encoding::of(&args.out)?;
    let level = args.map.read()?;
    let route = match args.route {
        Some(route) => Some(route),
        None => args.budget.solver().solve(&level)?.map(|escape| escape.route),
    };
    let view = args.at.map_or(if args.steps { View::Strip } else { View::Whole }, View::Moment);
    draw::save(&level, route.as_ref(), view, &args.out)?;
    Ok(Verdict::Positive)
}

//! `gridescape studio`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridescape_problems::Problem;

use crate::flags::{FormatFlag, ThreadsFlag};
use crate::language::say;
use crate::report::{self, Status, print_note};
use crate::studio::{self, Hunter, OpenFile, Secret};
use crate::{signals, terminal};

/// Edit, play and watch levels, and hunt solutions, in the browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape studio
  gridescape studio --hunt 2178
  gridescape studio vault.level --write
  gridescape studio input.txt --format fire --case 3 --port 0")]
pub struct Args {
    /// A level or a problem's input to open, which may be unfinished; `-` is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    /// Which map of the file, from 1
    #[arg(long, value_name = "N", default_value = "1", requires = "file")]
    case: NonZeroUsize,
    /// Let Save in the page replace FILE, whole or not at all, unless it has changed on disk. Otherwise nothing is written
    #[arg(long, requires = "file")]
    write: bool,
    /// Open on Hunt, with this problem of the catalogue
    #[arg(long, value_name = "PROBLEM", value_parser = listed_problem, conflicts_with = "file")]
    hunt: Option<String>,
    /// Let Hunt run pasted code with your own rights where it cannot be confined, as on macOS and
    /// Windows. Without it, Hunt refuses there
    #[arg(long)]
    trust: bool,
    /// The port on 127.0.0.1, or 0 for any free one [default: 4743, or a free one if that is taken]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let file =
        args.file.map(|path| OpenFile::read(&path, args.format.format, args.case, args.write));
    let file = file.transpose()?;
    let listener = studio::listen(args.port)?;
    let mut out = terminal::stdout();
    let secret = Secret::new()?;
    let fragment = args.hunt.map(|name| format!("#hunt={name}")).unwrap_or_default();
    writeln!(out, "http://{}{}{fragment}", listener.local_addr()?, secret.path())?;
    out.flush()?;
    print_note(&say!("studio-serving", "open this address in a browser; Ctrl-C stops the studio"));
    let hunter = Hunter::new(args.trust, args.threads.count());
    signals::supervise(|| studio::serve(listener, file, hunter, secret))?;
    Ok(Status::Done)
}

fn listed_problem(name: &str) -> Result<String> {
    let problem = Problem::open(name).map_err(|error| report::no_problem(name, error))?;
    ensure!(
        Problem::find(name).is_some(),
        say!("studio-paste-problem", "paste a problem file into the page instead")
    );
    Ok(problem.name.clone())
}

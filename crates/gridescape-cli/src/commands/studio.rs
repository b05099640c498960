//! `gridescape studio`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use crate::flags::FormatFlag;
use crate::language::say;
use crate::report::{Status, print_note};
use crate::studio::{self, OpenFile, Secret};
use crate::terminal;

/// Edit, play and watch levels in the browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape studio
  gridescape studio vault.level --write
  gridescape studio input.txt --format fire --case 3 --port 0")]
pub struct Args {
    /// A level or a problem's input to open, or `-` for standard input.
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
    /// Which map of the file, from 1
    #[arg(long, value_name = "N", default_value = "1", requires = "file")]
    case: NonZeroUsize,
    /// Let Save in the page replace FILE, unless it has changed on disk. Otherwise nothing is written
    #[arg(long, requires = "file")]
    write: bool,
    /// The port on 127.0.0.1, or 0 for any free one [default: 4743, or a free one if that is taken]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<Status> {
    let file =
        args.file.map(|path| OpenFile::read(&path, args.format.format, args.case, args.write));
    let file = file.transpose()?;
    let listener = studio::listen(args.port)?;
    let mut out = terminal::stdout();
    let secret = Secret::new()?;
    let path = if file.is_some() { secret.path() } else { "/".into() };
    writeln!(out, "http://{}{path}", listener.local_addr()?)?;
    out.flush()?;
    print_note(&say!("studio-serving", "open this address in a browser; Ctrl-C stops the studio"));
    studio::serve(listener, file, secret)?;
    Ok(Status::Done)
}

//! `gridescape verify`

use anyhow::{Result, bail};

use crate::report::Verdict;

/// Not built yet.
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Verdict> {
    bail!("`verify` is not built yet")
}

//! What in the folders of a class and of its tests is the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridescape_run::is_source;

use crate::files;

/// The table that `--out` writes.
pub const TABLE_FILE: &str = "results.csv";
/// What stands on each side of a source's name above its findings, and so begins a report.
pub const RULE: &str = "──";
/// What archivers, package managers and build tools leave behind.
const LITTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "site-packages", "node_modules", "obj", "target", "CMakeFiles"];

pub fn is_litter(path: &Path) -> bool {
    LITTER.iter().any(|it| path.ends_with(it)) || is_python_environment(path)
}

/// One that was made in a student's own folder has their sources beside its settings.
fn is_python_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
        && !fs::read_dir(folder).into_iter().flatten().flatten().any(|it| is_source(&it.path()))
}

pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(files::below(folder, is_litter)?.into_iter().filter(|path| path.is_file()).collect())
}

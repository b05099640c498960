//! Listing the folders of a class and of its tests.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridescape::format::ReadError;
use gridescape_run::is_source;

use crate::report;

/// What archivers, package managers and build tools leave behind.
const LITTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "site-packages", "node_modules", "obj", "target", "CMakeFiles"];

/// In the order of their names. Hidden entries and litter are passed over.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let listed =
        listed.map_err(|error| report::in_file(&folder.to_string_lossy(), ReadError::Io(error)))?;
    let is_wanted = |entry: &&fs::DirEntry| {
        let (name, path) = (entry.file_name(), entry.path());
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        !(is_hidden || LITTER.iter().any(|it| name == *it) || is_python_environment(&path))
    };
    let mut paths = Vec::from_iter(listed.iter().filter(is_wanted).map(fs::DirEntry::path));
    paths.sort();
    Ok(paths)
}

/// One that was made in a student's own folder has their sources beside its settings.
fn is_python_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
        && !fs::read_dir(folder).into_iter().flatten().flatten().any(|it| is_source(&it.path()))
}

/// Links to folders are not followed.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in entries(folder)? {
        match entry.is_dir() && !entry.is_symlink() {
            true => files.extend(files_below(&entry)?),
            false => files.extend(Some(entry).filter(|path| path.is_file())),
        }
    }
    Ok(files)
}

//! Finding files, and telling them by their names and first bytes.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::language::say;

/// In the order of their names, but for the hidden ones and those that `is_litter` knows.
pub fn entries(folder: &Path, is_litter: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut entries = (fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>))
        .with_context(|| say!("input-cannot-list", "cannot list {name}", name = folder))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).filter(|path| !is_litter(path)).collect())
}

/// The [`entries`] at any depth. A link to a folder could loop, so it is not followed.
pub fn below(folder: &Path, is_litter: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in entries(folder, is_litter)? {
        match entry.is_dir() && !entry.is_symlink() {
            true => files.extend(below(&entry, is_litter)?),
            false => files.push(entry),
        }
    }
    Ok(files)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// A named pipe is not looked into, since opening one could wait for ever.
pub fn begins_with(path: &Path, text: &str) -> bool {
    let mut start = vec![0; text.len()];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok();
    is_read && start == text.as_bytes()
}

/// `path` with the real name of its folder. If it is a link itself, that is not followed.
pub fn in_real_folder(path: &Path) -> Option<PathBuf> {
    Some(fs::canonicalize(path.with_file_name(".")).ok()?.join(path.file_name()?))
}

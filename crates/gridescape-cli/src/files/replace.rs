//! Replacing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::language::say;
use crate::signals;

/// Replaces the file at `path`, or makes it.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    replace_together(&[(path, contents)])
}

/// Replaces files that belong together, such as a test and its answer. None is touched until all
/// are written out beside their places, so a full disk leaves all as they were.
pub fn replace_together(files: &[(&Path, &[u8])]) -> Result<()> {
    // A pipe may keep a write waiting for ever, so an interrupt must get through to that one.
    let (streams, files): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| path.exists() && !path.is_file());
    for &(path, contents) in streams {
        fs::write(path, contents).with_context(|| cannot_write(path))?;
    }
    signals::held_back(|| {
        let mut staged = Vec::new();
        for &(path, contents) in files {
            staged.push(stage(path, contents).with_context(|| cannot_write(path))?);
        }
        for (file, path) in staged {
            file.persist(&path).map_err(io::Error::from).with_context(|| cannot_write(&path))?;
        }
        Ok(())
    })
}

pub fn cannot_write(path: &Path) -> String {
    say!("cannot-write", "cannot write {path}", path)
}

/// A finished copy and the place to rename it to.
fn stage(path: &Path, contents: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    let old = fs::metadata(path).ok();
    // A link stays a link: the file behind it is the one replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(contents)?;
    if let Some(old) = old {
        // Renaming would get past a read-only mark.
        fs::File::options().append(true).open(&path)?;
        file.as_file().set_permissions(old.permissions())?;
        file.as_file().sync_all()?;
    }
    Ok((file, path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_file_changes_unless_all_can_be_written() {
        let folder = tempfile::tempdir().unwrap();
        let [input, answer] = ["1.in", "missing/1.ans"].map(|name| folder.path().join(name));
        replace(&input, b"old").unwrap();
        assert!(replace_together(&[(&input, b"new"), (&answer, b"new")]).is_err());
        assert_eq!(fs::read(&input).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

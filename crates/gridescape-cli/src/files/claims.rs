//! Deciding, before the work starts, whether a command may write a file.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridescape::{Message, message};
use same_file::Handle;

use super::file_type::FileType;
use super::listing::in_real_folder;
use super::replace::cannot_write;
use crate::language::say;

/// No output is larger, so a file is judged by this much of it.
const MOST_BYTES: u64 = 1 << 28;

/// The files that one run reads and those that it will write.
#[derive(Default)]
pub struct Claims {
    inputs: Vec<(PathBuf, Message)>,
    outputs: HashSet<PathBuf>,
}

impl Claims {
    /// Keeps outputs off these files of maps. Standard input is always kept.
    pub fn of_inputs(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self::default().and(paths, &the_input())
    }

    /// Keeps outputs off more files that the run reads. `role` follows "it is".
    pub fn and(
        mut self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        role: &Message,
    ) -> Self {
        self.inputs.extend(paths.into_iter().map(|path| (path.as_ref().into(), role.clone())));
        self
    }

    /// Fails if `path` is an input, another output, a folder, or a file that is neither empty nor
    /// of `kind`. Its folder need not exist yet.
    pub fn output_in_any_folder(&mut self, path: &Path, kind: &FileType) -> Result<()> {
        ensure!(
            !path.is_dir(),
            say!("write-is-folder", "cannot write {name}: it is a folder", name = path)
        );
        // A device or a pipe holds nothing to lose, and opening one could wait for ever.
        if path.exists() && !path.is_file() {
            return Ok(());
        }
        ensure!(
            self.outputs.insert(place(path).with_context(|| cannot_write(path))?),
            say!(
                "write-twice",
                "two outputs name the same file, {name}: give each its own",
                name = path
            )
        );
        if path.symlink_metadata().is_err() {
            return Ok(());
        }
        if let Some(role) = self.role(path) {
            bail!(say!(
                "write-is-input",
                "{name} is {role}: choose another file",
                name = path,
                role
            ));
        }
        let contents = read_to_replace(path).with_context(|| cannot_write(path))?;
        ensure!(
            contents.trim_ascii().is_empty() || (kind.fits)(&contents),
            say!(
                "write-other-kind",
                "{name} exists and is not {noun}: choose another name, or remove it first",
                name = path,
                noun = &kind.noun
            )
        );
        Ok(())
    }

    /// The same, and its folder must exist.
    pub fn output(&mut self, path: &Path, kind: &FileType) -> Result<()> {
        ensure!(
            std::path::absolute(path)?.parent().is_none_or(Path::is_dir),
            say!("write-no-folder", "cannot write {name}: its folder does not exist", name = path)
        );
        self.output_in_any_folder(path, kind)
    }

    /// What the run reads `path` as, under any of its names.
    fn role(&self, path: &Path) -> Option<Message> {
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let file = Some(open(path)?);
        let named = self.inputs.iter().find(|(input, _)| open(input) == file);
        let piped = || (Handle::stdin().ok() == file).then(the_input);
        named.map(|(_, role)| role.clone()).or_else(piped)
    }
}

fn the_input() -> Message {
    message!("role-input", "the input")
}

/// One name for a file that need not exist yet.
fn place(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    Ok(path.canonicalize().ok().or_else(|| in_real_folder(&path)).unwrap_or(path))
}

/// Fails on a file that is marked read-only, too.
fn read_to_replace(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::options()
        .read(true)
        .append(true)
        .open(path)?
        .take(MOST_BYTES)
        .read_to_end(&mut contents)?;
    Ok(contents)
}

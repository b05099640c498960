//! Finding the problem that a user means, and telling of it in words.

pub mod about;
mod technique;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use gridescape::Message;
use gridescape::format::ReadError;
use gridescape_problems::Problem;
pub use technique::Technique;

use crate::language::say;
use crate::{files, report};

const MOST_SUGGESTIONS: usize = 3;

/// Why a name gives no problem. It is put into words only once the language is known.
pub enum Unusable {
    Unknown(String),
    File(String, ReadError),
}

/// The problem with this name, id or number, or in this .toml file.
pub fn find(name: &str) -> Result<Arc<Problem>, Unusable> {
    if !files::has_extension(Path::new(name), &["toml"]) {
        return Problem::find(name).ok_or_else(|| Unusable::Unknown(name.into()));
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let read = File::open(name).map_err(ReadError::Io).and_then(|file| Problem::read(file, &stem));
    read.map_err(|error| Unusable::File(name.into(), error))
}

impl Unusable {
    pub fn into_error(self) -> anyhow::Error {
        let name = match self {
            Self::File(name, error) => return report::in_file(&name, error),
            Self::Unknown(name) => name,
        };
        let mut lines = vec![say!("flag-no-problem", "there is no problem `{name}`", name)];
        if let names @ [_, ..] = &nearest(&name)[..] {
            let names = Message::series(names.iter().map(|name| format!("`{name}`")));
            lines.push(say!("flag-nearest", "the nearest: {names}", names));
        }
        lines.push(say!(
            "flag-problem-files",
            "`gridescape problems` lists them. Describe any other in a .toml file and give its \
             path; `gridescape problems boj-2178 --toml` prints one to start from"
        ));
        anyhow!(lines.join("\n"))
    }
}

/// The problems whose name, id or number is a few slips from `name`, the nearest first.
fn nearest(name: &str) -> Vec<String> {
    let name: String = name.to_lowercase().chars().take(64).collect();
    let distance = |problem: &Problem| {
        let spellings = [&problem.name, &problem.id, &problem.number].into_iter();
        spellings.map(|spelling| strsim::osa_distance(&name, spelling)).min().unwrap_or(usize::MAX)
    };
    let near = Problem::catalogue().map(|problem| (distance(&problem), problem.name.clone()));
    let mut near = Vec::from_iter(near.filter(|&(distance, _)| 2 * distance <= name.len()));
    near.sort_by_key(|&(distance, _)| distance);
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, name)| name).collect()
}

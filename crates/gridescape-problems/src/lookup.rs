//! Finding the problem that a user means.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use gridescape::format::ReadError;
use gridescape::{Message, message};

use crate::problem::Problem;

const MOST_SUGGESTIONS: usize = 3;

/// Why a name gives no problem.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// None has the name. These lines say so, and what to try.
    #[error("{}", Vec::from_iter(.0.iter().map(Message::to_string)).join("\n"))]
    Unknown(Vec<Message>),
    /// The file of that name is no problem file.
    #[error(transparent)]
    File(ReadError),
}

impl Problem {
    /// The problem with this name, id or number, or in this `.toml` file.
    ///
    /// # Errors
    /// If there is none, or its file cannot be read.
    pub fn open(name: &str) -> Result<Arc<Self>, OpenError> {
        let path = Path::new(name);
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
            return Self::find(name).ok_or_else(|| OpenError::Unknown(advice(name)));
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let file = File::open(path).map_err(ReadError::Io);
        file.and_then(|file| Self::read(file, &stem)).map_err(OpenError::File)
    }
}

fn advice(name: &str) -> Vec<Message> {
    let mut lines = vec![message!("flag-no-problem", "there is no problem `{name}`", name)];
    if let names @ [_, ..] = &nearest(name)[..] {
        let names = Message::series(names.iter().map(|name| format!("`{name}`")));
        lines.push(message!("flag-nearest", "the nearest: {names}", names));
    }
    lines.push(message!(
        "flag-problem-files",
        "`gridescape problems` lists them. Describe any other in a .toml file and give its path; \
         `gridescape problems boj-2178 --toml` prints one to start from"
    ));
    lines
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

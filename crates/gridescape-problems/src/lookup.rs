//! Finding the problem that a user means.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use gridescape::format::ReadError;
use gridescape::text::diagnostic::quoted;
use gridescape::{Message, message};
use unicode_normalization::UnicodeNormalization;

use crate::judge;
use crate::problem::Problem;

const MOST_SUGGESTIONS: usize = 3;

/// Why a name gives no problem.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// None has the name, or several have. These lines say so, and what to try.
    #[error("{}", Vec::from_iter(.0.iter().map(Message::to_string)).join("\n"))]
    Unknown(Vec<Message>),
    /// The file of that name is no problem file.
    #[error(transparent)]
    File(ReadError),
}

impl Problem {
    /// The problem of the catalogue with this name, id, number, judge's title or address, if only
    /// one has it.
    ///
    /// ```
    /// use gridescape_problems::Problem;
    ///
    /// assert_eq!(Problem::find("boj-5427"), Problem::find("fire"));
    /// for name in ["2178", "미로 탐색", "https://www.acmicpc.net/problem/2178"] {
    ///     assert_eq!(Problem::find(name).expect("a known problem").name, "boj-2178");
    /// }
    /// ```
    pub fn find(name: &str) -> Option<Arc<Self>> {
        <[_; 1]>::try_from(Self::find_all(name)).ok().map(|[only]| only)
    }

    /// As [`find`](Self::find), but all that share the number or title.
    pub fn find_all(name: &str) -> Vec<Arc<Self>> {
        let name = name.trim();
        if let Some((judge, name)) = judge::read_address(name) {
            let is_it = |it: &Self| {
                let number = it.id.split_once('-').map(|(_, number)| number);
                let names = it.known_as.iter().map(String::as_str).chain(number);
                it.judge == judge && is_among(&name, names, char::is_alphanumeric)
            };
            return Self::catalogue().filter(|it| is_it(it)).collect();
        }
        let mut found = Self::listed_as(name);
        // Punctuation counts at first, since two titles may differ only in it.
        for counts in [|it: char| !it.is_whitespace(), char::is_alphanumeric] {
            if found.is_empty() {
                let is_it = |it: &Arc<Self>| {
                    is_among(name, it.known_as.iter().chain([&it.id]).map(String::as_str), counts)
                };
                found.extend(Self::catalogue().filter(is_it));
            }
        }
        found
    }

    /// The problem that [`find`](Self::find) gives, or the one in this `.toml` file.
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

/// Whether one of `names` has the characters of `name` that count, in either case and however they
/// are composed.
fn is_among<'a>(
    name: &str,
    mut names: impl Iterator<Item = &'a str>,
    counts: fn(char) -> bool,
) -> bool {
    let fold = |text: &str| String::from_iter(text.nfkc().filter(|&it| counts(it))).to_lowercase();
    let name = fold(name);
    names.any(|other| fold(other) == name)
}

fn advice(name: &str) -> Vec<Message> {
    if let sharing @ [_, ..] = &Problem::find_all(name)[..] {
        let ids = Message::any_of(sharing.iter().map(|problem| quoted(&problem.id)));
        return vec![message!("flag-shared-name", "`{name}` may be {ids}: give the id", name, ids)];
    }
    let mut lines = vec![message!("flag-no-problem", "there is no problem `{name}`", name)];
    if let names @ [_, ..] = &nearest(name)[..] {
        let names = Message::series(names.iter().map(quoted));
        lines.push(message!("flag-nearest", "the nearest: {names}", names));
    }
    lines.push(message!(
        "flag-problem-files",
        "`gridescape problems` lists them. Describe any other in a .toml file and give its path; \
         `gridescape problems boj-2178 --toml` prints one to start from"
    ));
    lines.push(message!(
        "flag-problem-against",
        "whatever it asks, a file with `measure = \"reference\"` need only describe its input: \
         `gridescape hunt FILE.toml SOURCE --against RIGHT` takes the answers from a right program"
    ));
    lines
}

/// The problems whose name, id, number or judge's title is a few slips from `name`, the nearest first.
fn nearest(name: &str) -> Vec<String> {
    let name: String = name.to_lowercase().chars().take(64).collect();
    let distance = |problem: &Problem| {
        let spellings = [&problem.name, &problem.id, &problem.number].into_iter();
        let spellings = spellings.chain(&problem.known_as).map(|it| it.to_lowercase());
        spellings.map(|spelling| strsim::osa_distance(&name, &spelling)).min().unwrap_or(usize::MAX)
    };
    let near = Problem::catalogue().map(|problem| (distance(&problem), problem.name.clone()));
    let most = name.chars().count() / 2;
    let mut near = Vec::from_iter(near.filter(|&(distance, _)| distance <= most));
    near.sort_by_key(|&(distance, _)| distance);
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, name)| name).collect()
}

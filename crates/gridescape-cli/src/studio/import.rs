//! Turning a file or a pasted text into a draft.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result};
use gridescape::Level;
use gridescape::format::{Format, Reader};
use serde::{Deserialize, Serialize};

use super::draft::{DEFAULT_LEGEND, Draft, Legend};
use super::refusal::Refusal;
use crate::input::{self, Input, NoSuchCase};

/// The one map that the command line names. It is read once, before the server starts.
#[derive(Serialize)]
pub struct NamedFile {
    name: String,
    level: Draft,
}

/// One map of a pasted text.
#[derive(Serialize)]
pub struct Pasted {
    pub level: Draft,
    format: &'static str,
    cases: usize,
    notes: Vec<String>,
}

impl NamedFile {
    pub fn read(path: &Path, format: Option<Format>, case: NonZeroUsize) -> Result<Self> {
        let mut input = Input::open(Some(path), format)?;
        let name = input.name.clone();
        let (level, cases) = pick(&mut input, &name, case)?;
        let mut level = Draft::of(&level).context(name)?;
        if input.format == Format::Level && path.is_file() {
            respell(&mut level, &std::fs::read(path)?);
        }
        let name = Path::new(&input.name).file_name().unwrap_or_default().to_string_lossy();
        let name = if cases > 1 { format!("{name} ({case}/{cases})") } else { name.into_owned() };
        Ok(Self { name, level })
    }
}

impl Pasted {
    pub fn read(
        text: &[u8],
        format: Option<Format>,
        case: Option<NonZeroUsize>,
    ) -> Result<Self, Refusal> {
        let case = case.unwrap_or(NonZeroUsize::MIN);
        let mut reader = match format {
            Some(format) => Reader::new(text, format),
            None => Reader::detect(text)?,
        };
        let format = reader.format();
        let levels = reader.by_ref().map(|level| level.map_err(Refusal::from));
        let (level, cases) = pick(levels, "the input", case)?;
        let mut level = Draft::of(&level)?;
        if format == Format::Level {
            respell(&mut level, text);
        }
        let notes = reader.take_notes().iter().map(ToString::to_string).collect();
        Ok(Self { level, format: format.name(), cases, notes })
    }
}

/// The map numbered `case`, and how many there are.
fn pick<E: From<NoSuchCase>>(
    mut levels: impl Iterator<Item = Result<Level, E>>,
    name: &str,
    case: NonZeroUsize,
) -> Result<(Level, usize), E> {
    let level = input::take_case(&mut levels, name, case)?;
    Ok((level, levels.try_fold(case.get(), |count, later| later.map(|_| count + 1))?))
}

/// Takes from a level file what a [`Level`] forgets: legend entries that no cell uses, and which of
/// two characters for one tile each cell has. No tile changes.
fn respell(draft: &mut Draft, text: &[u8]) {
    #[derive(Deserialize)]
    struct Header {
        legend: Legend,
    }

    let text = String::from_utf8_lossy(text);
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    let mut parts = lines.splitn(3, |&line| line == "+++").skip(1);
    let (header, rows) = parts.next().zip(parts.next()).unwrap_or((&[], &lines));
    if let Ok(Header { legend }) = toml::from_str(&header.join("\n")) {
        legend
            .into_iter()
            .for_each(|(symbol, entry)| _ = draft.legend.entry(symbol).or_insert(entry));
    }
    let written = rows.iter().filter(|row| !row.is_empty());
    for (row, written) in draft.rows.iter_mut().zip(written) {
        let entry = |symbol| draft.legend.get(&symbol).or_else(|| DEFAULT_LEGEND.get(&symbol));
        if row != written && row.chars().map(entry).eq(written.chars().map(entry)) {
            for (symbol, entry) in
                written.chars().filter_map(|symbol| DEFAULT_LEGEND.get_key_value(&symbol))
            {
                draft.legend.entry(*symbol).or_insert_with(|| entry.clone());
            }
            *row = (*written).to_owned();
        }
    }
}

//! Pictures.

use std::path::PathBuf;

use gridescape::Level;
use gridescape_draw::{Encoding, Picture, Plot, Sheet, View};
use gridescape_words::Language;
use pyo3::prelude::*;

use crate::errors::refused;
use crate::level::{PyLevel, parse_route};
use crate::patience::patiently;

/// The name of a file, of which only the ending counts, and a language.
fn output((name, lang): (PathBuf, String)) -> PyResult<(Encoding, Language)> {
    Ok((Encoding::of(&name).map_err(refused)?, lang.parse().map_err(refused)?))
}

/// `plot` is moves, or else whether it is the bare puzzle rather than a level with no escape.
#[pyfunction]
pub fn draw(
    py: Python<'_>,
    level: &PyLevel,
    plot: (Option<String>, bool),
    view: (Option<u64>, bool),
    to: (PathBuf, String),
) -> PyResult<Vec<u8>> {
    let ((encoding, language), level) = (output(to)?, level.0.clone());
    let ((moves, is_puzzle), (at, is_strip)) = (plot, view);
    let route = moves.map(|moves| parse_route(&level, &moves)).transpose()?;
    let view = at.map_or(if is_strip { View::Strip } else { View::Whole }, View::Moment);
    let size =
        if encoding == Encoding::Svg { (level.width() * level.height()) as u64 } else { u64::MAX };
    patiently(py, size, move || {
        let routeless = if is_puzzle { Plot::Puzzle } else { Plot::NoEscape(None) };
        let plot = route.as_ref().map_or(routeless, Plot::Route);
        Picture { view, language, ..Picture::new(&level, plot) }.render(encoding).map_err(refused)
    })
}

#[pyfunction]
pub fn draw_sheet(
    py: Python<'_>,
    levels: Vec<PyRef<'_, PyLevel>>,
    to: (PathBuf, String),
) -> PyResult<Vec<u8>> {
    let (encoding, language) = output(to)?;
    let levels = Vec::from_iter(levels.iter().map(|it| (String::new(), Level::clone(&it.0))));
    patiently(py, u64::MAX, move || {
        Sheet { title: None, levels: &levels }.render(language, encoding).map_err(refused)
    })
}

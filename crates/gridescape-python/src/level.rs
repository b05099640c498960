//! Reading levels, and every question about one.

use std::sync::Arc;

use gridescape::{Escape, Game, Level, Position, Route, Solver, TooLarge, message};
use gridescape_problems::{Format, Reader};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::errors::{self, refused, too_large, unreadable};
use crate::kinds;
use crate::patience::patiently;

/// A row and a column, from 0.
pub type RowAndColumn = (usize, usize);
/// A time, and the moves.
pub type TimedRoute = (u64, String);

pub fn cell(Position { row, column }: Position) -> RowAndColumn {
    (row, column)
}

pub fn timed_route(escape: Escape) -> TimedRoute {
    (escape.time, escape.route.to_string())
}

/// Native 64-bit integers, among which `u64::MAX` reads as -1.
pub fn integers<'py>(py: Python<'py>, numbers: &[u64]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(numbers), |bytes| {
        for (bytes, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
            *bytes = number.to_ne_bytes();
        }
        Ok(())
    })
}

#[pyclass(frozen, eq, name = "Level", module = "gridescape._native")]
#[derive(PartialEq)]
pub struct PyLevel(pub Arc<Level>);

#[pyfunction]
pub fn read(py: Python<'_>, text: &[u8], format: Option<&str>) -> PyResult<Vec<PyLevel>> {
    let (text, format) = (text.to_vec(), format.map(errors::format).transpose()?);
    patiently(py, text.len() as u64, move || {
        let reader = match format {
            Some(format) => Reader::new(&text[..], format),
            None => Reader::detect(&text[..]).map_err(unreadable)?,
        };
        if let Some(problem) = reader.format().problem().filter(|it| !it.has_levels()) {
            return Err(refused(message!(
                "python-no-level",
                "`{name}` asks for no escape, so its maps are no levels: `answer` takes its input",
                name = &problem.name
            )));
        }
        reader.map(|level| Ok(PyLevel(level.map_err(unreadable)?.into()))).collect()
    })
}

#[pyfunction]
pub fn read_one(py: Python<'_>, text: &[u8], format: Option<&str>) -> PyResult<PyLevel> {
    let [level] = read(py, text, format)?.try_into().map_err(|levels: Vec<_>| {
        let maps = levels.len();
        refused(message!(
            "python-several-maps",
            "the input has {maps} maps: `read` gives them all",
            maps
        ))
    })?;
    Ok(level)
}

#[pyfunction]
pub fn answer(py: Python<'_>, problem: &str, text: &[u8]) -> PyResult<String> {
    let (problem, text) = (errors::problem(problem)?, text.to_vec());
    // A few bytes may stand for a large board, or for many states.
    patiently(py, u64::MAX, move || {
        let mut solver = Solver::new();
        if !problem.has_levels() {
            let cases = problem.parse_cases(&text).map_err(unreadable)?;
            let answer = |(case, number)| {
                Ok(problem.expected(&mut solver, case, number).map_err(refused)? + "\n")
            };
            return cases.iter().zip(1..).map(answer).collect();
        }
        let answer = |level: Result<_, _>| {
            Ok(problem.answer(&mut solver, &level.map_err(unreadable)?).map_err(too_large)? + "\n")
        };
        Reader::new(&text[..], Format::Problem(problem.clone())).map(answer).collect()
    })
}

pub fn parse_route(level: &Level, moves: &str) -> PyResult<Route> {
    let route = gridescape_words::notation::parse(moves).map_err(refused)?;
    gridescape_words::rules::check_jumps(&route, level).map_err(refused)?;
    Ok(route)
}

impl PyLevel {
    fn search<T: Send + 'static>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&Level) -> Result<T, TooLarge> + Send + 'static,
    ) -> PyResult<T> {
        let level = self.0.clone();
        patiently(py, level.state_bound(), move || search(&level).map_err(too_large))
    }
}

#[pymethods]
impl PyLevel {
    fn size(&self) -> (usize, usize) {
        (self.0.width(), self.0.height())
    }

    fn start(&self) -> RowAndColumn {
        cell(self.0.start())
    }

    fn title(&self) -> Option<&str> {
        self.0.title()
    }

    fn par(&self) -> Option<u64> {
        self.0.par()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn rows(&self) -> Vec<String> {
        self.0.spelled_rows().collect()
    }

    fn solve(&self, py: Python<'_>) -> PyResult<Option<TimedRoute>> {
        self.search(py, |level| Ok(gridescape::solve(level)?.map(timed_route)))
    }

    fn kinds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let kinds = Vec::from_iter(self.0.palette().tiles().iter().map(kinds::of_tile));
        integers(
            py,
            &Vec::from_iter(self.0.grid().rows().flatten().map(|&code| kinds[usize::from(code)])),
        )
    }

    /// The row and the column of where `before` ends, and of each cell that `moves` then enter.
    fn cells<'py>(
        &self,
        py: Python<'py>,
        before: &str,
        moves: &str,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let mut game = Game::new(&self.0);
        game.follow(&parse_route(&self.0, before)?, |_| {});
        let mut cells = vec![game.position()];
        game.replay(&parse_route(&self.0, moves)?, |step| cells.extend(step.to));
        integers(py, &Vec::from_iter(cells.iter().flat_map(|it| [it.row as u64, it.column as u64])))
    }

    /// From `cells`, or else to them, or with none to the goal.
    fn distances<'py>(
        &self,
        py: Python<'py>,
        cells: Option<Vec<RowAndColumn>>,
        is_from: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let cells = cells
            .map(|cells| Vec::from_iter(cells.into_iter().map(|it| Position::new(it.0, it.1))));
        let times = self.search(py, move |level| match cells {
            Some(cells) if is_from => Solver::new().distances_from_any(level, &cells),
            Some(cells) => Solver::new().distances_to(level, &cells),
            None => Solver::new().distances_to_goal(level),
        })?;
        integers(py, times.as_slice())
    }

    fn check<'py>(
        &self,
        py: Python<'py>,
        unique: bool,
        no_traps: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (report, fields) = (self.search(py, gridescape_design::check)?, PyDict::new(py));
        let failures = report.failures(&self.0, unique, no_traps);
        fields.set_item("failures", Vec::from_iter(failures.into_iter().map(|(name, _)| name)))?;
        fields.set_item("par", self.0.par())?;
        fields.set_item("decoys", report.decoys)?;
        let (time, moves) = report.best.map(timed_route).unzip();
        fields.set_item("solvable", time.is_some())?;
        fields.set_item("time", time)?;
        fields.set_item("moves", moves)?;
        fields.set_item("routes", report.routes)?;
        fields.set_item("routes_capped", report.routes_capped)?;
        fields.set_item("second_route", report.second_route.map(|it| it.to_string()))?;
        fields.set_item("trap", report.trap.map(|it| it.to_string()))?;
        fields.set_item("slack", report.slack)?;
        fields.set_item("forced", report.forced)?;
        fields.set_item("difficulty", report.difficulty)?;
        for (name, cells) in [
            ("trap_cells", report.trap_cells),
            ("unused", report.unused),
            ("unreachable", report.unreachable),
            ("cut_off", report.cut_off),
        ] {
            fields.set_item(name, Vec::from_iter(cells.into_iter().map(cell)))?;
        }
        Ok(fields)
    }
}

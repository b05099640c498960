//! A game to step through.

use gridescape::{Outcome, Session, Solver};
use gridescape_words::spelling::outcome_name;
use pyo3::prelude::*;

use crate::errors::too_large;
use crate::level::{PyLevel, RowAndColumn, TimedRoute, cell, parse_route, timed_route};
use crate::patience::patiently;

#[pyclass(name = "Game", module = "gridescape._native")]
pub struct PyGame {
    session: Session,
}

#[pymethods]
impl PyGame {
    #[new]
    fn new(level: &PyLevel) -> Self {
        Self { session: Session::new(level.0.clone()) }
    }

    fn copy(&self) -> Self {
        Self { session: self.session.clone() }
    }

    /// Plays up to the first move that goes wrong. Gives the outcome and that move's number.
    fn play(&mut self, py: Python<'_>, moves: &str) -> PyResult<(&'static str, usize)> {
        let (route, session) = (parse_route(self.session.level(), moves)?, &mut self.session);
        let (mut outcome, mut number) = (session.state().outcome(), 0);
        py.detach(|| {
            for action in route.iter() {
                (outcome, number) = (session.play(action), number + 1);
                if !matches!(outcome, Outcome::Unfinished | Outcome::Escaped) {
                    break;
                }
            }
        });
        Ok((outcome_name(outcome), number))
    }

    fn undo(&mut self) -> Option<String> {
        self.session.undo().map(|action| action.to_string())
    }

    fn hint(&self, py: Python<'_>) -> PyResult<Option<TimedRoute>> {
        let session = self.session.clone();
        patiently(py, session.level().state_bound(), move || {
            Ok(Solver::new().solve_from(&session.game()).map_err(too_large)?.map(timed_route))
        })
    }

    fn position(&self) -> RowAndColumn {
        cell(self.session.state().position())
    }

    fn time(&self) -> u64 {
        self.session.clock()
    }

    fn moves(&self) -> String {
        self.session.route().to_string()
    }

    fn charges(&self) -> u32 {
        self.session.state().charges()
    }

    fn outcome(&self) -> &'static str {
        outcome_name(self.session.state().outcome())
    }
}

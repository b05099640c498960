//! A game to step through.

use gridescape::{Direction, Feature, Game, Item, Keys, Outcome, Position, Session, Solver};
use gridescape_words::spelling::outcome_name;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::errors::too_large;
use crate::kinds;
use crate::level::{PyLevel, RowAndColumn, TimedRoute, cell, integers, parse_route, timed_route};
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

    /// The levers pulled, and the colour of each key held.
    fn items(&self) -> (Vec<RowAndColumn>, Vec<String>) {
        let (game, (mut levers, mut keys)) = (self.session.game(), <(Vec<_>, Vec<_>)>::default());
        for item in game.items() {
            match item {
                Item::Lever(lever) => levers.push(cell(*lever)),
                Item::Key(color) => keys.extend(vec![color.to_string(); game.keys(color)]),
                _ => {}
            }
        }
        (levers, keys)
    }

    fn heading(&self) -> Option<char> {
        self.session.state().heading().map(Direction::letter)
    }

    fn burning(&self) -> Vec<RowAndColumn> {
        let game = self.session.game();
        game.level().positions().filter(|&at| is_burning(&game, at)).map(cell).collect()
    }

    fn blocks(&self) -> Vec<RowAndColumn> {
        self.session.game().blocks().into_iter().map(cell).collect()
    }

    fn legal_moves(&self) -> Vec<String> {
        let is_made = |&action: &_| {
            let mut game = self.session.game();
            game.make(action, |_| {});
            game.moves() > self.session.route().len()
        };
        self.session.level().rules().moves().filter(is_made).map(|it| it.to_string()).collect()
    }

    /// The player shows as the start, and an item that is taken as its ground.
    fn kinds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let game = self.session.game();
        let is_gone = |feature: &Feature, at| match feature {
            Feature::Start => true,
            Feature::Key(_) if game.level().rules().keys == Keys::Spent => false,
            Feature::Key(_) | Feature::Lever => {
                feature.item(at).is_some_and(|it| game.items().contains(&it))
            }
            _ => false,
        };
        let kind = |at| match game.tile(at) {
            _ if at == game.position() => kinds::of_feature(&Feature::Start),
            tile if tile.is_ground() && is_burning(&game, at) => kinds::of_feature(&Feature::Fire),
            tile if tile.feature().is_some_and(|it| is_gone(it, at)) => {
                kinds::of_tile(&tile.without_feature())
            }
            tile => kinds::of_tile(&tile),
        };
        integers(py, &Vec::from_iter(game.level().positions().map(kind)))
    }

    fn outcome(&self) -> &'static str {
        outcome_name(self.session.state().outcome())
    }
}

fn is_burning(game: &Game<'_>, cell: Position) -> bool {
    game.ignition(cell).is_some_and(|second| second <= game.clock())
}

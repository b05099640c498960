//! A game that owns its level.

use std::sync::Arc;

use super::setup::Setup;
use super::{Event, Game, Outcome, State};
use crate::{Level, Move, Route};

/// A game that owns its level, remembers its route and can undo. It is `'static`, `Clone` and
/// `Send`, and with the `serde` feature it can be saved.
///
/// ```
/// use gridescape::{Direction, Level, Outcome, Session, Solver};
///
/// let mut session = Session::new("O@.>".parse::<Level>()?);
/// assert_eq!(session.play(Direction::Left), Outcome::Fell);
/// session.undo();
/// let hint = Solver::new().solve_from(&session.game())?.expect("there is still a way out");
/// assert_eq!(hint.route.to_string(), "RR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    level: Arc<Level>,
    setup: Arc<Setup>,
    route: Route,
    /// The state and the clock at the start, and after each move.
    history: Vec<(State, u64)>,
}

impl Session {
    /// The game at second 0, of a `Level` or of an `Arc<Level>` that is shared.
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        let Game { setup, state, clock, .. } = Game::new(&level);
        Self { level, setup, route: Route::new(), history: vec![(state, clock)] }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The moves made. One that was blocked is not among them.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Where the player is, what they have, and whether the game is over.
    pub fn state(&self) -> &State {
        &self.history[self.route.len()].0
    }

    /// The seconds spent.
    pub fn clock(&self) -> u64 {
        self.history[self.route.len()].1
    }

    /// A copy of the game as it stands, to ask for a hint or about the fire, or to try moves on.
    pub fn game(&self) -> Game<'_> {
        let (setup, state) = (self.setup.clone(), self.state().clone());
        Game { level: &self.level, setup, state, clock: self.clock(), moves: self.route.len() }
    }

    /// Makes a move, which may be given as a [`Direction`](crate::Direction).
    pub fn play(&mut self, action: impl Into<Move>) -> Outcome {
        self.make(action.into(), |_| {})
    }

    /// Makes a move, and shows `watch` what happens in it.
    pub fn make(&mut self, action: Move, watch: impl FnMut(Event)) -> Outcome {
        let mut game = self.game();
        let outcome = game.make(action, watch);
        let Game { state, clock, moves, .. } = game;
        if moves > self.route.len() {
            self.history.push((state, clock));
            self.route.push(action);
        }
        outcome
    }

    /// Takes back the last move, a fatal one too, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.route.pop().inspect(|_| _ = self.history.pop())
    }
}

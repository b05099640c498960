//! The referee one step at a time and with the fire put out, which is how a search needs it.

use std::sync::Arc;

use super::fire::Fire;
use super::referee::Referee;
use super::setup::Setup;
use super::{Outcome, State};
use crate::{Direction, Level, Move, Position};

/// It holds one state, and changes it.
#[derive(Debug)]
pub(crate) struct Stepper {
    setup: Setup,
    pub state: State,
}

impl Stepper {
    /// At the start of `level`.
    pub fn new(level: &Level) -> Self {
        let mut setup = Setup::new(level);
        setup.fire = Fire::default();
        Self { state: setup.first_state(level), setup }
    }

    /// Takes the items and the changed cells of `world`, and puts the player in it.
    pub fn enter(
        &mut self,
        world: &State,
        position: Position,
        charges: u32,
        heading: Option<Direction>,
    ) {
        if !self.is_still_in(world) {
            self.state = world.clone();
        }
        let state = &mut self.state;
        (state.position, state.charges, state.heading) = (position, charges, heading);
        state.outcome = Outcome::Unfinished;
    }

    /// Whether no item and no cell has changed since it entered `world`.
    pub fn is_still_in(&self, world: &State) -> bool {
        Arc::ptr_eq(&self.state.items, &world.items)
            && self.state.changes.is_clone_of(&world.changes)
    }

    /// Makes a jump, the first step of a walk or, if the player `is_sliding`, its next. Gives what
    /// that cost, and the way in which they slide on. `None` if it is blocked or fatal.
    pub fn step(
        &mut self,
        level: &Level,
        action: Move,
        is_sliding: bool,
    ) -> Option<(u32, Option<Direction>)> {
        let (Self { setup, state }, clock) = (self, &mut 0);
        let mut referee = Referee { level, setup, state, clock, report: &mut |_| {} };
        let sliding = match action {
            Move::Walk(direction) if is_sliding => referee.step(direction, None, None),
            _ => referee.begin(action)?,
        };
        (state.outcome != Outcome::Fell).then_some((*clock as u32, sliding))
    }
}

impl State {
    /// Its items and its changed cells alone, with all else the same for any player.
    pub(crate) fn world(&self) -> Self {
        let (position, outcome) = (Position::default(), Outcome::Unfinished);
        Self { position, charges: 0, heading: None, outcome, ..self.clone() }
    }

    pub(crate) fn has_all_items(&self) -> bool {
        self.missing == 0
    }

    /// The palette code of what `cell` has become, if it has broken or been filled.
    pub(crate) fn changed_ground(&self, cell: Position) -> Option<u8> {
        self.changes.ground(cell)
    }
}

//! How long the player can wait at the start and still win.

use super::solver::Solver;
use super::task::TooLarge;
use crate::{Game, Level};

impl Solver {
    /// The longest wait at the start that still allows an escape, or `u64::MAX` if no wait is too
    /// long. It is `None` if there is no escape.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn slack(&mut self, level: &Level) -> Result<Option<u64>, TooLarge> {
        let mut escapes = |wait| Ok(self.solve_from(&Game::after_wait(level, wait))?.is_some());
        // A shorter wait is never worse, and by `fatal` the fire has spread as far as it can.
        let (mut safe, mut fatal) = (0, (level.width() * level.height()) as u32);
        if !escapes(safe)? {
            return Ok(None);
        }
        if escapes(fatal)? {
            return Ok(Some(u64::MAX));
        }
        while fatal - safe > 1 {
            let wait = safe.midpoint(fatal);
            *if escapes(wait)? { &mut safe } else { &mut fatal } = wait;
        }
        Ok(Some(safe.into()))
    }
}

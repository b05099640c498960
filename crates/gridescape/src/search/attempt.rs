//! The best that can be done in a level with no escape.

use super::needs::Needs;
use super::obstacle::Obstacle;
use super::solver::Solver;
use super::task::TooLarge;
use crate::{Feature, Game, Level, Outcome, Position, Route};

/// How far the player gets in a level with no escape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The moves. If the fire ends the attempt, it does so in the last.
    pub route: Route,
    /// Where it ends.
    pub cell: Position,
    /// The clock there.
    pub time: u64,
    /// [`Outcome::Burned`], or [`Outcome::Unfinished`] if the player can only get no nearer.
    pub outcome: Outcome,
}

impl Solver {
    /// The best attempt at a level with no escape, or `None` if it has one. It is the best route
    /// without the fire, as far as the fire lets it go. If there is none even so, it is the best
    /// route to the resting place that is nearest to an exit, or to an item that is out of reach.
    ///
    /// ```
    /// use gridescape::{Position, Solver};
    ///
    /// let attempt = Solver::new().best_attempt(&"@...>\n###*#".parse()?)?.expect("no escape");
    /// assert_eq!((attempt.cell, attempt.time), (Position::new(0, 2), 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn best_attempt(&mut self, level: &Level) -> Result<Option<Attempt>, TooLarge> {
        let Some(obstacle) = self.obstacle(level)? else { return Ok(None) };
        let mut planned = self.solve(&level.relaxed(Needs::FIRE))?;
        if planned.is_none() {
            let (distances, gaps) = (self.distances(level)?, gaps_to_goal(level, obstacle));
            let rests = level.positions().zip(gaps);
            let rests = rests.filter_map(|(cell, gap)| Some((gap, distances.get(cell)?, cell)));
            let nearest = rests.min().map_or(level.start(), |(.., cell)| cell);
            planned = self.between(level, level.start(), nearest)?;
        }
        let (mut game, planned) =
            (Game::new(level), planned.map(|it| it.route).unwrap_or_default());
        let outcome = game.follow(&planned, |_| {});
        let route = planned.iter().take(game.moves()).collect();
        Ok(Some(Attempt { route, cell: game.position(), time: game.clock(), outcome }))
    }
}

/// For each cell in reading order, how many steps it would be from the goal on an empty map.
fn gaps_to_goal(level: &Level, obstacle: Obstacle) -> Vec<u32> {
    let (width, height) = (level.width(), level.height());
    let is_goal = |cell: Position| match obstacle {
        Obstacle::LeverOutOfReach(item) | Obstacle::KeyOutOfReach(item) => cell == item,
        _ => {
            level.tile(cell).feature() == Some(&Feature::Exit)
                || level.rules().edge_is_exit() && level.steps_to_border(cell) == 0
        }
    };
    let far = (width + height) as u32;
    let mut gaps: Vec<u32> =
        level.positions().map(|it| if is_goal(it) { 0 } else { far }).collect();
    // One pass from the top left, and the same with the map turned round.
    for _ in 0..2 {
        for index in 0..gaps.len() {
            let above = index.checked_sub(width).map_or(far, |above| gaps[above]);
            let left = if index % width == 0 { far } else { gaps[index - 1] };
            gaps[index] = gaps[index].min(above.min(left) + 1);
        }
        gaps.reverse();
    }
    gaps
}

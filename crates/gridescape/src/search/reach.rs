//! What some moves can reach: one search with the levers left out.

use super::a_star::AStar;
use super::estimate::Estimate;
use super::task::{Task, TooLarge, Wanted};
use crate::{Edge, Feature, Keys, Level, Position, Rules, Win};

pub(super) struct Reach {
    /// By grid index.
    is_entered: Vec<bool>,
    /// Whether an exit can be entered, and if so, whether rested on.
    pub rests_on_exit: Option<bool>,
}

impl Reach {
    pub fn of(a_star: &mut AStar, task @ Task { level, .. }: Task<'_>) -> Result<Self, TooLarge> {
        // Levers change no move, but that they open the edge. Touching it then counts as an exit.
        let is_locked =
            level.edge() == Edge::Exit && level.features().any(|(_, it)| *it == Feature::Lever);
        let edge = if is_locked { Edge::Wall } else { level.edge() };
        let rules = Rules { edge, win: Win::Exit, ..level.rules().clone() };
        let simple = level.simplified(rules, |feature| *feature != Feature::Lever);
        let task = Task { level: &simple, wanted: Wanted::Time, ..task };
        let mut is_entered = vec![false; level.grid.codes().len()];
        let mut rests_on_exit = (level.rules().win == Win::Items).then_some(true);
        a_star.search(task, Estimate::default(), |space, spot, _| {
            let cell = spot.cell as usize;
            is_entered[cell] = true;
            if space.is_goal(cell) || is_locked && space.is_on_border(cell) {
                rests_on_exit = rests_on_exit.max(Some(spot.pose.is_at_rest()));
            }
            false
        })?;
        Ok(Self { is_entered, rests_on_exit })
    }

    /// Whether a lever or every exit is out of reach, which saves trying every set of the levers.
    pub fn is_hopeless(&self, level: &Level) -> bool {
        self.missed_lever(level).is_some() || self.rests_on_exit != Some(true)
    }

    pub fn missed_lever(&self, level: &Level) -> Option<Position> {
        let mut levers = level.features().filter(|(_, feature)| **feature == Feature::Lever);
        levers.find(|&(at, _)| !self.is_entered[level.grid.index(at)]).map(|(at, _)| at)
    }

    /// A key that the win needs, and that cannot be had. If keys are kept, any of its colour would do.
    pub fn missed_key(&self, level: &Level) -> Option<Position> {
        let is_wanted =
            |it: &Feature| matches!(it, Feature::Key(_)) && level.rules().win == Win::Items;
        let keys = || level.features().filter(move |(_, feature)| is_wanted(feature));
        let taken = keys().filter(|&(at, _)| self.is_entered[level.grid.index(at)]);
        let taken: std::collections::HashSet<&Feature> = taken.map(|(_, key)| key).collect();
        let is_missed = |&(at, key): &_| match level.rules().keys {
            Keys::Kept => !taken.contains(key),
            Keys::Spent => !self.is_entered[level.grid.index(at)],
        };
        keys().find(is_missed).map(|(at, _)| at)
    }
}

//! Why a level has no escape.

use std::fmt;

use super::general::General;
use super::rules::Rules;
use super::{TooLarge, Wanted};
use crate::{Edge, Position};

/// What stands between the player and a win. It displays as a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The level can be won without its fire, but this lever cannot be reached alive.
    LeverBurns(Position),
    /// The level can be won without its fire, but no open exit can be reached alive.
    Fire,
    /// No moves lead to this lever.
    LeverOutOfReach(Position),
    /// No moves lead to an exit.
    ExitOutOfReach,
    /// The player can slide over an exit, but never stop on one.
    NoStopOnExit,
    /// Each lever can be reached, but no one route pulls them all and then ends on an exit.
    NoWayBack,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeverBurns(at) => write!(f, "the fire cuts off the lever at {at}"),
            Self::Fire => {
                f.write_str("the fire reaches every exit first, or cuts off the way to it")
            }
            Self::LeverOutOfReach(at) => {
                write!(f, "the lever at {at} is walled off or out of reach")
            }
            Self::ExitOutOfReach => f.write_str("every exit is walled off or out of reach"),
            Self::NoStopOnExit => f.write_str("you can slide over an exit, but never stop on one"),
            Self::NoWayBack => f.write_str("no route pulls every lever and then stops on an exit"),
        }
    }
}

/// Searches with the fire and without it, and looks at where each search got to.
pub(super) fn find(
    general: &mut General,
    rules: &mut Rules<'_>,
    budget: usize,
) -> Result<Option<Obstacle>, TooLarge> {
    let start = (rules.start(), 0);
    if general.search(rules, start, budget, Wanted::Time)?.is_some() {
        return Ok(None);
    }
    if rules.burn.is_lit() {
        let lever = missed_lever(general, rules);
        rules.burn.put_out();
        if general.search(rules, start, budget, Wanted::Time)?.is_some() {
            return Ok(Some(lever.map_or(Obstacle::Fire, Obstacle::LeverBurns)));
        }
    }
    if let Some(lever) = missed_lever(general, rules) {
        return Ok(Some(Obstacle::LeverOutOfReach(lever)));
    }
    let was_at_closed_edge = || {
        rules.level().edge() == Edge::Exit
            && general.entered().any(|(cell, rested)| rested && rules.is_on_border(cell))
    };
    let exits = general.entered().filter(|&(cell, _)| rules.is_exit(cell));
    Ok(Some(match exits.map(|(_, rested)| rested).max() {
        None if was_at_closed_edge() => Obstacle::NoWayBack,
        None => Obstacle::ExitOutOfReach,
        Some(false) => Obstacle::NoStopOnExit,
        Some(true) => Obstacle::NoWayBack,
    }))
}

fn missed_lever(general: &General, rules: &Rules<'_>) -> Option<Position> {
    let grid = &rules.level().grid;
    let mut is_entered = vec![false; grid.codes().len()];
    general.entered().for_each(|(cell, _)| is_entered[cell] = true);
    let missed = rules.items.levers().iter().find(|&&cell| !is_entered[cell as usize])?;
    Some(grid.position(*missed as usize))
}

//! Why a level has no escape.
//!
//! Each reason is found by experiment: a rule is to blame if the level can be won without it.
//! Failing that, one sweep with the levers left out shows what can be reached at all.

use super::needs::Needs;
use super::reach::Reach;
use super::solver::Solver;
use super::task::{Task, TooLarge, Wanted};
use crate::message::display_as_message;
use crate::{Feature, Level, Message, Position, Win, message};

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
    /// The level is won by its items, and could be without its fire.
    ItemsBurn,
    /// The level is won by its items, and no moves lead to this key, or to another that would do.
    KeyOutOfReach(Position),
    /// The level is won by its items. Each can be reached, but no one route takes all and rests.
    NoFullRound,
    /// The level could be won if charges never ran out.
    TooFewCharges,
    /// The level could be won if no turn were forbidden.
    ForbiddenTurn,
    /// The level could be won if its one-way tiles let the player in from any side.
    OneWay,
    /// The level could be won if its keys were kept.
    TooFewKeys,
    /// The level could be won if its ground did not break.
    Fragile,
    /// The level could be won without its blocks.
    Blocks,
    /// The player has no move at all.
    NoMove,
    /// The map of a judge problem has no exit, or its goal is a wall.
    NoExit,
}

impl Obstacle {
    /// What it displays as, with `hazard` in place of `the fire`.
    pub fn describe(self, hazard: Message) -> Message {
        match self {
            Self::LeverBurns(cell) => message!(
                "obstacle-lever-burns",
                "{hazard} cuts off the lever at {cell}",
                hazard,
                cell
            ),
            Self::Fire => message!(
                "obstacle-fire",
                "{hazard} reaches every exit first, or cuts off the way to it",
                hazard
            ),
            Self::LeverOutOfReach(cell) => message!(
                "obstacle-lever",
                "the lever at {cell} is walled off or out of reach",
                cell
            ),
            Self::ExitOutOfReach => {
                message!("obstacle-exit", "every exit is walled off or out of reach")
            }
            Self::NoStopOnExit => {
                message!("obstacle-no-stop", "you can slide over an exit, but never stop on one")
            }
            Self::NoWayBack => message!(
                "obstacle-no-way-back",
                "no route pulls every lever and then stops on an exit"
            ),
            Self::ItemsBurn => message!(
                "obstacle-items-burn",
                "{hazard} leaves no time to collect every item",
                hazard
            ),
            Self::KeyOutOfReach(cell) => {
                message!("obstacle-key", "the key at {cell} is walled off or out of reach", cell)
            }
            Self::NoFullRound => {
                message!("obstacle-no-round", "no route collects every item and then comes to rest")
            }
            Self::TooFewCharges => {
                message!("obstacle-charges", "the charges run out: with more there would be a way")
            }
            Self::ForbiddenTurn => {
                message!("obstacle-turn", "every way needs a turn that is forbidden")
            }
            Self::OneWay => message!(
                "obstacle-one-way",
                "one-way tiles shut the way: without them there would be one"
            ),
            Self::TooFewKeys => message!(
                "obstacle-keys",
                "the keys run out: if they were kept there would be a way"
            ),
            Self::Fragile => {
                message!("obstacle-fragile", "every way needs ground that has already broken")
            }
            Self::Blocks => message!(
                "obstacle-blocks",
                "no pushes clear the way: without the blocks there would be one"
            ),
            Self::NoMove => message!("obstacle-no-move", "no move can be made from the start"),
            Self::NoExit => message!("obstacle-no-exit", "the map has no exit that can be entered"),
        }
    }
}

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        obstacle.describe(message!("obstacle-the-fire", "the fire"))
    }
}

display_as_message!(Obstacle);

impl Solver {
    /// Why `level` has no escape, or `None` if it has one.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn obstacle(&mut self, level: &Level) -> Result<Option<Obstacle>, TooLarge> {
        if self.time(level)?.is_some() {
            return Ok(None);
        }
        let (needs, rules, task) =
            (Needs::of(level), level.rules(), self.task(level, Wanted::Time));
        let unlit = level.relaxed(Needs::FIRE);
        if needs.has_any(Needs::FIRE) && self.time(&unlit)?.is_some() {
            let fire = if rules.win == Win::Items { Obstacle::ItemsBurn } else { Obstacle::Fire };
            let lever = Reach::of(&mut self.engines.a_star, task)?.missed_lever(level);
            return Ok(Some(lever.map_or(fire, Obstacle::LeverBurns)));
        }
        for (rule, obstacle) in [
            (Needs::BARRIERS | Needs::JUMPS, Obstacle::TooFewCharges),
            (Needs::TURNS, Obstacle::ForbiddenTurn),
            (Needs::ONE_WAYS, Obstacle::OneWay),
            (Needs::SPENT_KEYS, Obstacle::TooFewKeys),
            (Needs::FRAGILE, Obstacle::Fragile),
            (Needs::BLOCKS, Obstacle::Blocks),
        ] {
            // An experiment that is too large shows nothing, and a plainer reason is still true.
            if needs.has_any(rule) && matches!(self.time(&level.relaxed(rule)), Ok(Some(_))) {
                return Ok(Some(obstacle));
            }
        }
        let has_exit =
            rules.needs_no_exit() || level.features().any(|(_, it)| *it == Feature::Exit);
        if !has_exit {
            return Ok(Some(Obstacle::NoExit));
        } else if rules.moves().next().is_none() {
            return Ok(Some(Obstacle::NoMove));
        }
        let reach = Reach::of(&mut self.engines.a_star, Task { level: &unlit, ..task })?;
        let missed_item = (reach.missed_lever(level).map(Obstacle::LeverOutOfReach))
            .or(reach.missed_key(level).map(Obstacle::KeyOutOfReach));
        Ok(Some(missed_item.unwrap_or(match (rules.win, reach.rests_on_exit) {
            (Win::Items, _) => Obstacle::NoFullRound,
            (Win::Exit, None) => Obstacle::ExitOutOfReach,
            (Win::Exit, Some(false)) => Obstacle::NoStopOnExit,
            (Win::Exit, Some(true)) => Obstacle::NoWayBack,
        })))
    }
}

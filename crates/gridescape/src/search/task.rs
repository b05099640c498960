//! What an engine is asked, and what it answers.

use super::moves;
use crate::{Feature, Game, Level, Message, Position, Route, State, Turn, message};

/// The most exits for an engine that looks at each of them after each round.
const FEW_EXITS: usize = 16;

/// A best way out: a fastest one that has the fewest moves among the fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    /// The clock at the win.
    pub time: u64,
    /// Moves that win at that time. Within one release, a level always gives the same moves.
    pub route: Route,
}

/// The search needs more states than its budget allows, so it has no answer either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    #[doc(hidden)]
    pub budget: usize,
}

impl From<TooLarge> for Message {
    fn from(TooLarge { budget }: TooLarge) -> Self {
        message!(
            "too-many-states",
            "the level is too large to search: it has more than {budget} states",
            budget
        )
    }
}

message::display_as_message!(TooLarge);
impl std::error::Error for TooLarge {}

impl Escape {
    pub(super) fn without_route(time: u64) -> Self {
        Self { time, route: Route::new() }
    }
}

/// An engine cannot solve a level, or has given up on it.
#[derive(Debug)]
pub(super) struct Unfit;

pub(super) type Answer = Result<Option<Escape>, Unfit>;

/// How much of an [`Escape`] an engine must fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Time,
    Route,
}

impl Wanted {
    pub fn route(self, trace_back: impl FnOnce() -> Route) -> Route {
        if self == Self::Route { trace_back() } else { Route::new() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub level: &'a Level,
    pub start: Position,
    /// Where the player may begin instead. Only a search for distances has any.
    pub other_starts: &'a [Position],
    pub clock: u64,
    /// `None` for a player who has yet to move or wait.
    pub state: Option<&'a State>,
    pub wanted: Wanted,
    pub budget: usize,
    pub simd: fearless_simd::Level,
}

impl<'a> Task<'a> {
    /// The same for the rest of `game`.
    pub fn resumed(self, game: &'a Game<'_>) -> Self {
        let state = (!game.is_at_start()).then(|| game.state());
        Self { start: game.position(), clock: game.clock(), state, ..self }
    }

    /// The charges that the player holds, or 0 if nothing spends them.
    pub fn charges(self) -> u32 {
        let held = self.state.map_or(self.level.rules().charges, State::charges);
        if moves::are_charges_spent(self.level) { held } else { 0 }
    }

    /// What a change of axis adds, if that is all that a heading does. For a player who walks on
    /// floor and has no heading yet, going back gains nothing, whatever it costs.
    pub fn turn_fee(self) -> Result<u64, Unfit> {
        let rules = self.level.rules();
        let heading = self.state.map_or(rules.facing, State::heading);
        match rules.turn {
            Turn::FREE => Ok(0),
            Turn { straight: Some(0), quarter: Some(fee), .. }
                if heading.is_none() && rules.jumps.is_empty() && self.charges() == 0 =>
            {
                Ok(fee.into())
            }
            _ => Err(Unfit),
        }
    }

    /// Replaces `exits` with those of the level, if they are few.
    pub fn list_exits(self, exits: &mut Vec<Position>) -> Result<(), Unfit> {
        exits.clear();
        exits.extend(self.level.cells_with(&Feature::Exit).take(FEW_EXITS + 1));
        (exits.len() <= FEW_EXITS && !self.level.rules().edge_is_exit()).then_some(()).ok_or(Unfit)
    }
}

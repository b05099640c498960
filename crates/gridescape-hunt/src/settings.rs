//! How to hunt, and what a hunt tells of itself.

use std::time::Duration;

use gridescape::{Message, message};

use crate::limits::RunLimits;
use crate::program::Cancel;
use crate::right::RightProgram;
use crate::workshop::Workshop;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// Fixes the maps.
    pub seed: u64,
    pub limits: RunLimits,
    /// Every input goes to it first.
    pub right: Option<&'a RightProgram<'a>>,
    /// With it, a failure is followed to its line.
    pub workshop: Option<&'a dyn Workshop>,
    /// How long to look for a repair. The hunt that proves one comes on top.
    pub repair_budget: Duration,
    /// How many runs at once. With 1, everything happens on the caller's thread.
    pub threads: usize,
    /// How long to search. With none, the search goes on until every kind of map has run.
    pub budget: Option<Duration>,
    /// The time since any fixed moment.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    /// Once it says yes, the hunt ends with an error.
    pub cancel: Cancel<'a>,
    pub progress: &'a (dyn Fn(Phase) + Sync),
}

impl<'a> Settings<'a> {
    pub const REPAIR_BUDGET: Duration = Duration::from_secs(45);

    /// A silent hunt on one thread, with seed 0 and no budget.
    pub fn new(limits: RunLimits, clock: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        Self {
            seed: 0,
            limits,
            right: None,
            workshop: None,
            repair_budget: Self::REPAIR_BUDGET,
            threads: 1,
            budget: None,
            clock,
            cancel: &|| false,
            progress: &|_| {},
        }
    }
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// `done` is the share of the search, from 0 to 1.
    Searching {
        maps: usize,
        done: f64,
    },
    Shrinking {
        cells: usize,
    },
    Explaining,
    /// `done` is the share of the budget.
    Repairing {
        edits: usize,
        done: f64,
    },
    /// A repair is being hunted.
    Proving {
        maps: usize,
        done: f64,
    },
}

impl Phase {
    /// The share of it that is done, where that is known.
    pub fn done(self) -> Option<f64> {
        match self {
            Self::Searching { done, .. }
            | Self::Repairing { done, .. }
            | Self::Proving { done, .. } => Some(done),
            Self::Shrinking { .. } | Self::Explaining => None,
        }
    }
}

impl From<Phase> for Message {
    fn from(progress: Phase) -> Self {
        match progress {
            Phase::Searching { maps, .. } => {
                message!("hunt-searching", "{maps} map{s} tried", maps, s = Self::plural(maps))
            }
            Phase::Shrinking { cells } => {
                let s = Self::plural(cells);
                message!("hunt-shrinking", "shrinking: {cells} cell{s}", cells, s)
            }
            Phase::Explaining => message!("hunt-explaining", "looking for the cause"),
            Phase::Repairing { edits, .. } => {
                message!("hunt-repairing", "looking for a repair: {edits} edits tried", edits)
            }
            Phase::Proving { maps, .. } => {
                message!("hunt-proving", "testing a repair: {maps} maps passed", maps)
            }
        }
    }
}

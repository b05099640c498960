//! How a search stands, and how it ends without a level.

use std::ops::ControlFlow;

use gridescape::{Level, Message, message};

use super::defect::Defect;
use super::order::Order;

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The maps tried so far.
    pub tried: u64,
    /// Whether the order has been met, so that only looks are still being improved.
    pub is_met: bool,
}

/// Counts the tries, and asks the caller before each.
pub(super) struct Watch<'a> {
    caller: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub tried: u64,
    pub is_stopped: bool,
}

impl<'a> Watch<'a> {
    pub fn new(caller: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { caller, tried: 0, is_stopped: false }
    }

    /// `None` if the search is to stop.
    pub fn next_try(&mut self, is_met: bool) -> Option<()> {
        self.is_stopped = (self.caller)(Progress { tried: self.tried, is_met }).is_break();
        self.tried += 1;
        (!self.is_stopped).then_some(())
    }
}

/// The level that came nearest to an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearestMiss {
    /// It has an escape, and its par.
    pub level: Level,
    /// How it falls short, in clauses such as `it has a trap`.
    pub causes: Vec<Message>,
}

impl NearestMiss {
    pub(super) fn new(order: &Order, level: Level, mut defects: Vec<Defect>) -> Box<Self> {
        if order.unsolvable && defects.is_empty() {
            defects.push(Defect::Robust);
        }
        let mut causes = Vec::new();
        for cause in defects.iter().map(|defect| defect.describe(order)) {
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        Box::new(Self { level, causes })
    }
}

/// Why [`generate`](crate::generate()) has no level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// What [`Order::validate`] refuses.
    Invalid(Message),
    /// No level can meet the order.
    #[non_exhaustive]
    Impossible {
        /// Why not.
        cause: Message,
        /// The best of a brief search.
        nearest: Option<Box<NearestMiss>>,
    },
    /// The caller stopped the search.
    #[non_exhaustive]
    Stopped {
        /// The best so far. It has no defects if the search was stopped while improving looks.
        nearest: Option<Box<NearestMiss>>,
    },
}

impl From<GenerateError> for Message {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Invalid(mistake) => mistake,
            GenerateError::Impossible { cause, .. } => {
                message!("order-impossible", "the order cannot be met: {cause}", cause)
            }
            GenerateError::Stopped { .. } => {
                message!("order-stopped", "the search was stopped before it met the order")
            }
        }
    }
}

gridescape::display_as_message!(GenerateError);
impl std::error::Error for GenerateError {}

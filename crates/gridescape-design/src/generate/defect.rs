//! The ways in which a draft can break its order.

use std::ops::RangeInclusive;

use gridescape::{Message, message};

use super::mechanic::Mechanic;
use super::order::{Order, spell};

/// The attempts that hold to all the decoys that a campaign wished for.
const FULL_DECOY_ATTEMPTS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Defect {
    Lacks(Mechanic),
    Moves(u64),
    Time(u64),
    /// `None` if it is past working out.
    Difficulty(Option<f64>),
    Decoys {
        found: Option<u64>,
        /// How many fewer than ordered will do.
        excused: u64,
    },
    Routes(u64),
    Traps(usize),
    Slack(Option<u64>),
    Idle(Mechanic),
    /// The fire only sets a deadline.
    SameRoute,
    /// No one cell was found that takes the escape away.
    Robust,
    /// By this many moves, where no length was ordered.
    Short(u64),
    /// By this many moves.
    Forced(u64),
    /// By this many cells.
    Waste(u64),
}

impl Defect {
    /// Each late `attempt`, counted from 0, makes do with one fewer than a campaign wished for.
    pub fn decoys(order: &Order, found: Option<u64>, attempt: u32) -> Self {
        let late_attempts = (attempt + 1).saturating_sub(FULL_DECOY_ATTEMPTS);
        Self::Decoys {
            found,
            excused: if order.decoys_may_fall { late_attempts.into() } else { 0 },
        }
    }

    /// In blemishes. It is 0 where the figure is what was ordered.
    pub fn weight(self, order: &Order) -> u64 {
        let capped = |miss: u64| miss.min(u32::MAX.into());
        let outside = |found: u64, ordered: RangeInclusive<u64>| {
            capped(found.abs_diff(found.clamp(*ordered.start(), *ordered.end())))
        };
        match self {
            Self::Lacks(_) => 1 << 40,
            Self::Moves(found) => {
                order.move_range().map_or(0, |ordered| 10 * outside(found, ordered))
            }
            Self::Time(found) => order.time.map_or(0, |ordered| {
                let has_other_means = order.implied_moves().is_some() && order.has(Mechanic::Ice);
                capped(found.abs_diff(ordered)) * if has_other_means { 4 } else { 10 }
            }),
            Self::Difficulty(None) | Self::Decoys { found: None, .. } => 1 << 20,
            Self::Decoys { found: Some(found), excused } => order.decoys.as_ref().map_or(0, |it| {
                12 * outside(found, it.start().saturating_sub(excused)..=*it.end())
            }),
            Self::Difficulty(Some(found)) => order.difficulty.as_ref().map_or(0, |ordered| {
                let miss = (ordered.start() - found).max(found - ordered.end());
                if miss > 0.0 { 6 + capped((miss * 25.0) as u64) } else { 0 }
            }),
            Self::Routes(0 | 1) | Self::Traps(0) => 0,
            Self::Routes(count) => 6 + 3 * u64::from((count * count.min(1 << 12)).ilog2()),
            Self::Traps(count) => (8 + 3 * u64::from(count.ilog2()) + count as u64 / 8) * 3,
            Self::Slack(Some(slack)) => match outside(slack, order.slack_range()) {
                0 => 0,
                miss => 7 + miss.min(20) + u64::from(miss.ilog2()),
            },
            Self::Slack(None) => 60,
            Self::Idle(_) | Self::SameRoute | Self::Robust => 30,
            Self::Short(moves) => 10 * moves,
            Self::Forced(moves) => 8 * moves,
            Self::Waste(cells) => 2 * cells,
        }
    }

    /// A clause, such as `it has a trap`.
    pub fn describe(self, order: &Order) -> Message {
        match self {
            Self::Lacks(rule) => message!("fault-lacks", "it has no room for its {rule}", rule),
            Self::Moves(found) => message!(
                "fault-moves",
                "its number of moves is {found}, not {ordered}",
                found,
                ordered =
                    order.move_range().map(|it| spell(it.start(), it.end())).unwrap_or_default()
            ),
            Self::Time(found) => message!(
                "fault-time",
                "its time is {found}, not {ordered}",
                found,
                ordered = order.time.unwrap_or_default()
            ),
            Self::Difficulty(Some(found)) => {
                let range = order.difficulty.clone().unwrap_or(found..=found);
                let [least, most] = [range.start(), range.end()].map(|end| format!("{end:.2}"));
                let ordered = match range.end().is_finite() {
                    true => spell(least, most).into(),
                    false => message!("fault-or-more", "{least} or more", least),
                };
                message!(
                    "fault-difficulty",
                    "its difficulty is {found}, not {ordered}",
                    found = format!("{found:.2}"),
                    ordered
                )
            }
            Self::Decoys { found: Some(found), .. } => message!(
                "fault-decoys",
                "its number of decoys is {found}, not {ordered}",
                found,
                ordered =
                    order.decoys.as_ref().map(|it| spell(it.start(), it.end())).unwrap_or_default()
            ),
            Self::Difficulty(None) | Self::Decoys { found: None, .. } => {
                message!("fault-unrated", "it is too large to work out its difficulty")
            }
            Self::Routes(_) => message!("fault-routes", "it has several best routes"),
            Self::Traps(_) => message!("fault-trap", "it has a trap"),
            Self::Slack(Some(slack)) => {
                message!("fault-slack", "its fire allows a wait of {slack} seconds", slack)
            }
            Self::Slack(None) => message!("fault-no-threat", "its fire is no threat"),
            Self::Idle(rule) => {
                message!("fault-idle", "it could do without some of its {rule}", rule)
            }
            Self::SameRoute => {
                message!("fault-same-route", "its fire does not change the best route")
            }
            Self::Robust => message!("fault-robust", "no one cell takes its escape away"),
            Self::Short(_) => message!("fault-short", "its route is short for its size"),
            Self::Forced(_) => message!("fault-forced", "too many of its moves are forced"),
            Self::Waste(_) => message!("fault-waste", "too much of its ground is out of reach"),
        }
    }
}

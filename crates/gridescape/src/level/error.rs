//! What can be wrong with a level.

use super::codes::{SPECIAL, UNKNOWN};
use super::grid::{MAX_CELLS, MAX_SIDE};
use crate::{Message, Offset, Position, Rules, Tile, message};

/// Why some tiles and rules are not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelError {
    /// The width or the height is 0.
    Empty,
    /// It is past [`Level::MAX_CELLS`](crate::Level::MAX_CELLS) or [`Level::MAX_SIDE`](crate::Level::MAX_SIDE).
    TooLarge {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A tile was put off the map.
    OffMap(Position),
    /// A tile costs more than [`Tile::MAX_COST`].
    CostTooHigh(u32),
    /// A wall or a hole was given a feature, or made fireproof or fragile.
    NotGround,
    /// A fragile tile has another feature than the start, a lever or a key.
    NotFragile,
    /// There are more kinds of tile than a cell's byte can tell apart.
    TooManyKinds,
    /// No cell is the start.
    NoStart,
    /// These two cells are both starts.
    TwoStarts(Position, Position),
    /// No cell is an exit, and the edge is none either.
    NoExit,
    /// The level is won by its items, but has an exit, or an edge that is one.
    NeedlessExit,
    /// This cell's feature comes in pairs, and it has no partner or is a third.
    Unpaired(Position),
    /// A walk, a turn or a jump takes more than [`Rules::MAX_SECONDS`].
    TooManySeconds(u32),
    /// The player has, or a jump spends, more than [`Rules::MAX_CHARGES`].
    TooManyCharges(u32),
    /// There are more than [`Rules::MAX_JUMPS`].
    TooManyJumps,
    /// A jump goes nowhere, or farther than [`Level::MAX_SIDE`](crate::Level::MAX_SIDE).
    BadJump(Offset),
    /// Two jumps have this offset.
    JumpTwice(Offset),
}

impl From<LevelError> for Message {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::Empty => message!("level-empty", "the map has no cells"),
            LevelError::TooLarge { width, height } => message!(
                "level-too-large",
                "a {width}×{height} map is too large: the limits are {cells} cells and {side} a side",
                width,
                height,
                cells = MAX_CELLS,
                side = MAX_SIDE
            ),
            LevelError::OffMap(cell) => message!("level-off-map", "{cell} is off the map", cell),
            LevelError::CostTooHigh(cost) => message!(
                "level-cost",
                "a tile costs {cost} seconds, and the most is {most}",
                cost,
                most = Tile::MAX_COST
            ),
            LevelError::NotGround => message!(
                "level-not-ground",
                "only floor and ice can carry a feature, or be fireproof or fragile"
            ),
            LevelError::NotFragile => message!(
                "level-not-fragile",
                "fragile ground can carry only the start, a lever or a key"
            ),
            LevelError::TooManyKinds => message!(
                "level-kinds",
                "more than {most} kinds of tile carry a feature, are fireproof or fragile, or cost more than 9",
                most = UNKNOWN - SPECIAL
            ),
            LevelError::NoStart => message!("level-no-start", "the map has no start"),
            LevelError::TwoStarts(first, second) => message!(
                "level-two-starts",
                "the map has a second start at {second}; the first is at {first}",
                first,
                second
            ),
            LevelError::NoExit => message!("level-no-exit", "the map has no exit"),
            LevelError::NeedlessExit => message!(
                "level-needless-exit",
                "with `win = \"items\"` a level has no exit, and its edge is `wall` or `void`"
            ),
            LevelError::Unpaired(cell) => message!(
                "level-unpaired",
                "exactly two cells must have the feature and the colour of the one at {cell}",
                cell
            ),
            LevelError::TooManySeconds(seconds) => message!(
                "level-seconds",
                "a move takes {seconds} seconds, and the most is {most}",
                seconds,
                most = Rules::MAX_SECONDS
            ),
            LevelError::TooManyCharges(charges) => message!(
                "level-charges",
                "{charges} charges are too many: the most is {most}",
                charges,
                most = Rules::MAX_CHARGES
            ),
            LevelError::TooManyJumps => {
                message!("level-jumps", "there are more than {most} jumps", most = Rules::MAX_JUMPS)
            }
            LevelError::BadJump(Offset { down, right }) => message!(
                "level-bad-jump",
                "[{down}, {right}] is no jump: it must go from 1 to {most} cells",
                down,
                right,
                most = MAX_SIDE
            ),
            LevelError::JumpTwice(Offset { down, right }) => message!(
                "level-jump-twice",
                "the jump [{down}, {right}] is given twice",
                down,
                right
            ),
        }
    }
}

message::display_as_message!(LevelError);
impl std::error::Error for LevelError {}

//! The bytes that mean the same in every level, so that engines can classify cells with vector
//! compares. Any tile but bare ground of a one-digit cost, a wall or a hole has a code from `SPECIAL`
//! up, which its level's palette gives it.

/// The highest cost that has a fixed code.
pub const MAX_DIGIT_COST: u8 = 9;
/// Bare ice of cost `c` has the code `c`, and bare floor `FLOOR + c`.
pub const FLOOR: u8 = 10;
pub const WALL: u8 = 20;
pub const HOLE: u8 = 21;
/// The frame around the map. Its tile is a wall; what it means is up to the level's edge.
pub const OUTSIDE: u8 = 22;
pub const SPECIAL: u8 = 23;
/// Never a cell's code: readers use it for a character that is not in the legend.
pub const UNKNOWN: u8 = u8::MAX;

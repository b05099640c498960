//! The words of a level's header.

use super::lines::is_filler;
use crate::{Clock, Direction, Edge, Keys, Offset, Win};

pub const FENCE: &str = "+++";
pub const KEYS: [&str; 12] = [
    "title", "par", "edge", "clock", "charges", "walk", "turn", "facing", "jumps", "win", "keys",
    "legend",
];
/// The keys that are taken for a header's line even outside one. The others are likely titles.
const TELLING_KEYS: [&str; 5] = ["title", "par", "edge", "clock", "legend"];
pub const TURNS: [&str; 3] = ["straight", "quarter", "reverse"];
pub const EDGES: [(&str, Edge); 4] =
    [("wall", Edge::Wall), ("void", Edge::Void), ("exit", Edge::Exit), ("border", Edge::Border)];
pub const CLOCKS: [(&str, Clock); 2] = [("cells", Clock::Cells), ("moves", Clock::Moves)];
pub const WINS: [(&str, Win); 2] = [("exit", Win::Exit), ("items", Win::Items)];
pub const KEY_RULES: [(&str, Keys); 2] = [("kept", Keys::Kept), ("spent", Keys::Spent)];
pub const DIRECTIONS: [(&str, Direction); 4] =
    [("U", Direction::Up), ("D", Direction::Down), ("L", Direction::Left), ("R", Direction::Right)];
pub const DIRECTION_WORDS: [&str; 4] = ["up", "down", "left", "right"];
pub const JUMP_SETS: [(&str, &[Offset]); 2] =
    [("knight", &Offset::KNIGHT), ("diagonal", &Offset::DIAGONAL)];

/// Whether `text` looks like a line of a header, which must never be skipped as a title.
pub fn is_setting(text: &str) -> bool {
    let key = text.split([':', '=']).next().unwrap_or_default().trim_matches(is_filler);
    let known: &[&str] = if text.contains('=') { &KEYS } else { &TELLING_KEYS };
    known.iter().any(|known| key.eq_ignore_ascii_case(known))
        || text.starts_with("[legend")
        || text.contains('=') && text.contains(['"', '\'', '“', '{'])
}

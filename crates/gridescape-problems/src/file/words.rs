//! The words at the top of a problem file.

use gridescape::{Hazard, Unit};

pub(super) const KEYS: [&str; 25] = [
    "id", "name", "number", "judge", "title", "known-as", "summary", "hazard", "unit", "edge",
    "clock", "charges", "walk", "turn", "facing", "jumps", "win", "keys", "promises", "assumes",
    "input", "legend", "limits", "answer", "example",
];
pub(super) const HAZARDS: [(&str, Hazard); 3] =
    [("fire", Hazard::Fire), ("water", Hazard::Water), ("monsters", Hazard::Monsters)];
pub(super) const UNITS: [(&str, Unit); 7] = [
    ("seconds", Unit::Seconds),
    ("minutes", Unit::Minutes),
    ("days", Unit::Days),
    ("moves", Unit::Moves),
    ("cost", Unit::Cost),
    ("turns", Unit::Turns),
    ("cells", Unit::Cells),
];

/// The keys that are the rules of a level.
pub(super) const RULES: [&str; 9] =
    ["edge", "clock", "charges", "walk", "turn", "facing", "jumps", "win", "keys"];

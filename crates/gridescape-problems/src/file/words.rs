//! The words at the top of a problem file.

use gridescape::{Hazard, Unit};

use crate::limits::Promise;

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
pub(super) const PROMISES: [(&str, Promise); 11] = [
    ("open-start", Promise::OpenStart),
    ("open-goal", Promise::OpenGoal),
    ("free-places", Promise::FreePlaces),
    ("apart", Promise::Apart),
    ("walled-border", Promise::WalledBorder),
    ("exit-on-border", Promise::ExitOnBorder),
    ("has-exit", Promise::HasExit),
    ("paired-keys", Promise::PairedKeys),
    ("open-pair", Promise::OpenPair),
    ("permutation", Promise::Permutation),
    ("solvable", Promise::Solvable),
];

/// The keys that are the rules of a level.
pub(super) const RULES: [&str; 9] =
    ["edge", "clock", "charges", "walk", "turn", "facing", "jumps", "win", "keys"];

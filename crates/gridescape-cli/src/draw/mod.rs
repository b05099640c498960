//! Pictures of a level and an escape.

mod look;

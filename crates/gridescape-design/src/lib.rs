//! Exact answers about a level for the people who make it.
//!
//! [`check`] finds the best routes and how many there are, the spots from which the player can
//! never win, how long the fire lets the player wait, how hard the level is, and the parts of the
//! map that do nothing. [`generate`] makes a level to an [`Order`], and a [`Series`] many. A [`LevelFile`] edits the text of
//! one, and keeps its comments.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod best;
#[doc(hidden)]
pub mod cases;
mod check;
mod decoys;
mod difficulty;
mod generate;
mod graph;
mod level_file;
mod random;
mod slack;
mod survey;

pub use check::{Analysis, Checker, check};
pub use generate::{
    GenerateError, Mechanic, NearestMiss, Order, Progress, Series, Shortfall, generate, shape,
};
pub use level_file::{LevelFile, LevelFileError};

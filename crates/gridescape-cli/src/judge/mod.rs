//! Scoring a class's sources on one set of tests.

mod export;
pub mod findings;
mod folders;
mod inputs;
mod roster;
mod score;
pub mod summary;

pub use export::Export;
pub use inputs::Tests;
pub use roster::Roster;
pub use score::{Grader, Score};

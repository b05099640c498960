//! Random cases of any problem, and random changes to one. `generate` anneals them, and the hunt
//! makes its test maps of them.
//!
//! Where a start and a goal go is decided in `place`.

pub mod mix;
mod place;
mod size;
mod spec;

pub use mix::Mix;
pub use size::{MOST_CELLS, MOST_RIGHT_OUTPUT, MOST_SIDE, Size};
pub use spec::Spec;

pub use crate::random::Random;

//! Finding the fastest escape. `engines` has the table of the ways to do it.

mod a_star;
mod attempt;
mod backward;
#[doc(hidden)]
pub mod bit_rows;
mod bits;
#[doc(hidden)]
pub mod buckets;
#[doc(hidden)]
pub mod burn;
mod dial;
mod distances;
mod engines;
mod estimate;
mod floors;
mod forecast;
mod general;
#[doc(hidden)]
pub mod items;
mod moves;
mod needs;
mod obstacle;
mod reach;
mod regions;
mod retrace;
mod ruler;
#[doc(hidden)]
pub mod runs;
mod slack;
mod slide;
#[doc(hidden)]
pub mod slots;
mod solver;
#[doc(hidden)]
pub mod space;
#[doc(hidden)]
mod spot;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;
mod visited;
mod walk;
mod worlds;

pub use attempt::Attempt;
pub use distances::Distances;
pub use obstacle::Obstacle;
pub use solver::{Solver, solve};
pub use task::{Escape, TooLarge};

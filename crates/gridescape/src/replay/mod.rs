//! The rules as a plain simulation.
//!
//! Everything that shows or judges a move goes through here. `search` has stepping code of its own,
//! on purpose: each is the other's check. Only the moving parts are written here alone.

mod changes;
mod fire;
mod game;
mod referee;
mod session;
mod setup;
mod state;
mod stepper;

pub use game::{Game, Step};
pub use session::Session;
pub use state::{Event, Outcome, State};
pub(crate) use stepper::Stepper;

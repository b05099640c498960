//! The rules as a plain simulation.
//!
//! This shares no stepping code with `search`, on purpose: each is the other's check. Everything
//! that shows or judges a move goes through here.

mod fire;
mod game;
mod referee;
mod session;
mod state;

pub use game::{Game, Step};
pub use session::Session;
pub use state::{Event, Outcome, State};

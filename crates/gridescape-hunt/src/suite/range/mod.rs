//! Plain maps at the ends of a problem's ranges, and the arithmetic of where those ends are.

mod extreme;
mod plain;
pub mod sizes;
mod stock;

pub use extreme::{Extreme, Quantity};
pub use plain::{Hindrance, plain};
pub use stock::{Stock, room};

//! What the commands show on a terminal.

pub mod analysis;
pub mod attempt;
pub mod chart;
pub mod comparison;
pub mod hunt;
pub mod layout;
mod map_view;
mod output;
pub mod phrases;
mod repair;
mod right_answer;
pub mod steps;
pub mod times;
pub mod trace;

pub use map_view::MapView;
pub use output::*;

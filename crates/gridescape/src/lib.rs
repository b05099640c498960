//! An exact, fast solver for grid-escape puzzles: outrun a spreading fire, slide across weighted
//! ice, pull levers, open doors, push blocks, break barriers and jump, alone or mixed on one map.
//!
//! ```
//! use gridescape::{Game, Level, Outcome};
//!
//! let level: Level = "
//!     *.#!~~#
//!     .#@~~.>
//! ".parse()?;
//! let escape = gridescape::solve(&level)?.expect("solvable");
//!
//! let mut game = Game::new(&level);
//! assert_eq!(game.replay(&escape.route, |_| {}), Outcome::Escaped);
//! assert_eq!(game.clock(), escape.time);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a [`Level`] | [`str::parse`], [`Level::read_all`] or [`LevelBuilder`] |
//! | Find the fastest escape | [`solve`], or a [`Solver`] for many levels and for hints |
//! | Play or check moves | [`Game`], or a [`Session`] that owns its level and can undo |
//! | Measure distances | [`Solver::distances`], [`Solver::distances_to_goal`] and [`Solver::between`] |
//!
//! Judge problems are in the crate `gridescape-problems`, and checking, generating and editing levels in
//! `gridescape-design`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The random levels of the tests are written against the public API.
#[cfg(test)]
extern crate self as gridescape;

mod board;
mod feature;
pub mod format;
mod geometry;
mod item;
mod level;
mod message;
mod replay;
mod route;
mod rules;
#[cfg(feature = "serde")]
mod saving;
mod search;
#[doc(hidden)]
pub mod text;
mod tile;

pub use board::Board;
pub use feature::{Feature, FeatureKind, Parameter, Quota};
pub use geometry::{Direction, Offset, Position};
pub use item::{Color, Item};
pub use level::Level;
pub use level::builder::LevelBuilder;
pub use level::error::LevelError;
pub use level::origin::{Hazard, Unit, Words};
pub use message::Message;
pub use replay::{Event, Game, Outcome, Session, State, Step};
pub use route::{Move, Route, RouteError};
pub use rules::{Clock, Edge, Jump, Keys, Rules, Turn, Win};
pub use search::{Attempt, Distances, Escape, Obstacle, Solver, TooLarge, solve};
pub use tile::{Terrain, Tile};

/// What the other gridescape crates build on. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::level::origin::Origin;
    pub use crate::level::{Header, grid, palette, spaced};
    pub use crate::search::{bit_rows, buckets, burn, items, runs, slots, space};
}

/// The guide's program is a test too.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guides/engine.md")]
struct Guide;

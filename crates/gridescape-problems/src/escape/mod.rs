//! The questions about an escape are asked of a level. This is the way from a case to its level,
//! and back from a level that has been edited.
//!
//! A level is flat, so that it can be drawn, edited and saved. The floors of a board lie one below
//! another in it, with walls between them and jumps for stairs.

mod case;
mod level;

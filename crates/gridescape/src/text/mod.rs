//! What every reader of maps shares: lines of text, rows of cells, and faults that know their place.
//!
//! It takes input as people paste it: any line ends and encoding, stray white space, a title or a
//! Markdown fence. What it cannot read for certain is an error.

mod decode;
pub mod diagnostic;
pub mod keywords;
pub mod legend;
pub mod lines;
pub mod map;
pub mod rows;
pub mod settings;
mod stray_rule;
pub mod typography;
pub mod wrapping;

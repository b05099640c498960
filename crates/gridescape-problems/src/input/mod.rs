//! The grammar of a problem's input. One parser reads it, one speller writes it, and an input is
//! valid if it is spelled exactly as what was read of it.

mod arguments;
mod array;
mod cells;
mod census;
mod constructors;
mod detect;
mod extent;
mod fields;
mod lexer;
mod lines;
mod numbers;
mod parser;
mod reader;
mod rows;
mod stranger;
mod validate;
mod write;

pub use detect::DetectError;
pub use parser::Puzzle;
pub use reader::Reader;

//! Level files.
//!
//! A [`Level`](crate::Level) parses from one and displays as one. A [`LevelFile`] is the same text
//! for an editor, and reads a file of several levels.

mod file;
mod header;
#[doc(hidden)]
pub mod levels;
mod write;

pub use file::{LevelFile, LevelFileError};

#[doc(inline)]
pub use crate::text::diagnostic::{Diagnostic, ReadError};
#[doc(inline)]
pub use crate::text::lines::decode;

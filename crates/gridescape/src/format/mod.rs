//! Level files. A [`Level`](crate::Level) parses from one and displays as one, and
//! [`Level::read_all`](crate::Level::read_all) reads a file of several.

#[doc(hidden)]
mod header;
#[doc(hidden)]
pub mod legend;
#[doc(hidden)]
pub mod levels;
mod size_line;
#[doc(hidden)]
pub mod write;

#[doc(inline)]
pub use crate::text::diagnostic::{Diagnostic, ReadError};
#[doc(inline)]
pub use crate::text::lines::decode;

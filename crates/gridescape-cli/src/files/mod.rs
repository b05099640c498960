//! The user's files. Each output is [claimed](Claims) before the work, and then replaced.

mod claims;
mod file_type;
mod listing;
mod replace;

pub use claims::Claims;
pub use file_type::FileType;
pub use listing::*;
pub use replace::*;

//! Parses a solution of a grid problem, proposes small edits, and weaves probes into it.
//!
//! It turns text into text, and runs nothing. One vocabulary of `Role`s serves all five
//! languages, so that an edit or a probe is written once.

mod dialect;
mod edit;
mod edits;
mod probes;
mod reason;
mod role;
mod scope;
mod shapes;
mod switch;
mod tree;
mod weave;

pub use dialect::Dialect;
pub use edit::{Edit, Splice};
pub use edits::Hints;
pub use probes::{Act, Probe, Probes, Search};
pub use tree::Source;
pub use weave::{Weave, Woven};

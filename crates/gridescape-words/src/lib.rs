//! What gridescape says, in English and Korean.
//!
//! A message's English stands where it is made, in `message!`. Its Korean is in the Fluent files of
//! `catalogue/ko`, under the message's code.

mod floors;
mod korean;
mod language;
pub mod notation;
mod page;
pub mod rules;
pub mod spelling;
mod terms;

pub use floors::Floors;
pub use gridescape::{Hazard, Unit};
pub use language::Language;
pub use terms::Terms;

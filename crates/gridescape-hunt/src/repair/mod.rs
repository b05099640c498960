//! Following a failure to its line, by trying small edits of the source.
//!
//! Edits are screened on a bench, which is quick but no judge. One that gets every check right is
//! built as the judge would build it, and is a repair only once it has passed a whole hunt.

mod checks;
mod frontier;
mod leads;
mod patch;
mod plan;
mod screen;
mod search;
mod version;

use anyhow::Result;
use gridescape::{Message, message};
pub use patch::Patch;
use search::Search;

use crate::tester::{Failure, Tester};
use crate::workshop::Workshop;

/// What trying edits came to.
#[derive(Default)]
pub struct Findings {
    pub repair: Option<Patch>,
    pub help: Option<Patch>,
    /// Lines from 1, the likeliest first.
    pub suspects: Vec<usize>,
    /// A sentence on how the search ended, if it found no repair.
    pub ending: Option<Message>,
}

pub fn search(
    tester: &Tester<'_>,
    failure: &Failure,
    workshop: &dyn Workshop,
    crash_line: Option<usize>,
) -> Result<Findings> {
    let mut search = Search::new(tester, workshop, failure, crash_line);
    let repair = match search.run() {
        Err(_) if search.is_over() => None,
        result => result?,
    };
    let count = search.tried();
    let ending = match search.is_over() {
        true => message!(
            "repair-stopped",
            "The search for a repair was stopped after {count} edits. --repair-budget gives it longer.",
            count
        ),
        false if count == 0 => message!("repair-untried", "No edit of this source could be tried."),
        false => message!("repair-none", "None of {count} small edits repairs it.", count),
    };
    let leads = search.into_leads();
    let (help, ending) =
        if repair.is_some() { (None, None) } else { (leads.help(workshop), Some(ending)) };
    Ok(Findings { repair, help, suspects: leads.suspects(), ending })
}

//! The studio without its host: the files of its [`page`], and each [`Operation`] that the page
//! asks for, as bytes in and bytes out.
//!
//! Nothing here opens a socket, reads a file or looks at a clock, so the same code serves behind
//! HTTP and as WebAssembly. No state is kept: each request brings its level.
//!
//! ```
//! use gridescape_studio::Operation;
//!
//! let ask = |name, body| Operation::find(name).unwrap().run("", body, &Default::default);
//! let read = ask("read", b"@..>");
//! let checked: serde_json::Value = serde_json::from_slice(&ask("check", &read.body).body)?;
//! assert_eq!(checked["best"]["time"], 3);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod document;
pub mod hunt;
mod json;
mod limits;
mod look;
mod operations;
mod page;
mod posed;
mod refusal;
mod reply;
mod request;
mod start;
mod track;

use std::time::Duration;

pub use document::NamedFile;
pub use limits::MOST_BODY_BYTES;
pub use page::{page, page_data};
pub use refusal::Refusal;
pub use reply::Reply;
use request::Request;
pub use start::{Startup, start};

/// Something that the page asks of the engine. docs/routes.md describes all but `problem` and
/// `show`, which are only for the page.
#[derive(Clone, Copy)]
pub struct Operation {
    /// The last part of its route.
    pub name: &'static str,
    answer: fn(&Request) -> Result<Reply, Refusal>,
}

impl Operation {
    /// Every operation.
    pub const ALL: [Self; 8] = [
        Self { name: "read", answer: operations::read::answer },
        Self { name: "check", answer: operations::check::answer },
        Self { name: "play", answer: operations::play::answer },
        Self { name: "problem", answer: operations::problem::answer },
        Self { name: "trace", answer: operations::trace::answer },
        Self { name: "generate", answer: operations::generate::answer },
        Self { name: "write", answer: operations::write::answer },
        Self { name: "show", answer: operations::show::answer },
    ];

    /// Those that the page needs to find a problem, and to open, edit and play a level.
    pub const EDITING: [Self; 4] = [Self::ALL[0], Self::ALL[1], Self::ALL[2], Self::ALL[3]];

    /// The one called `name`.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|operation| operation.name == name)
    }

    /// Answers a request, or refuses it. `query` is what follows the `?` of an address. `elapsed`
    /// tells how long this call has run, for the searches that would otherwise go on.
    pub fn run(self, query: &str, body: &[u8], elapsed: &dyn Fn() -> Duration) -> Reply {
        (self.answer)(&Request { query, body, elapsed })
            .unwrap_or_else(|refusal| refusal.reply(query))
    }
}

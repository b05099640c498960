//! How much one request, and all of them together, may ask of the machine.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use tokio::sync::Semaphore;

use super::refusal::Refusal;

pub const MOST_BODY_BYTES: usize = 32 << 20;
pub const MOST_SIDE: usize = 4096;
pub const MOST_CELLS: usize = 2048 * 2048;
/// A fifth of the command line's budget: a search runs after every edit.
pub const MOST_STATES: usize = 20_000_000;
/// A check keeps about a hundred bytes for each state.
pub const MOST_CHECKED_STATES: usize = 4_000_000;
pub const MOST_EXPANSIONS: u64 = 3_000_000;
/// Cells entered in one replay. A few moves can slide a long way.
pub const MOST_STEPS: usize = 2 * MOST_CELLS;
/// For the searches that would otherwise go on: generating, and the textbook algorithms.
pub const SEARCH_TIME: Duration = Duration::from_secs(5);

const WORKERS: usize = 4;
const MOST_ADMITTED: usize = 32;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

/// What a route does with a request's address and body. It may block.
pub type Job = fn(&Uri, &[u8]) -> Result<Response, Refusal>;

/// Runs a few jobs at a time, lets some more wait, and turns the rest away.
pub struct Workers {
    admitted: Semaphore,
    working: Arc<Semaphore>,
}

impl Workers {
    pub fn new() -> Self {
        Self { admitted: Semaphore::new(MOST_ADMITTED), working: Arc::new(Semaphore::new(WORKERS)) }
    }

    pub async fn run(&self, job: Job, request: Request) -> Result<Response, Refusal> {
        let busy = || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", "the studio is busy");
        let _admitted = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = self.working.clone().acquire_owned().await.map_err(|_| busy())?;
        let uri = request.uri().clone();
        let body = receive(request).await?;
        // The job holds the turn, so that one whose caller has hung up still counts.
        let work = tokio::task::spawn_blocking(move || (job(&uri, &body), turn).0);
        work.await.map_err(Refusal::failed)?
    }
}

async fn receive(request: Request) -> Result<Bytes, Refusal> {
    let too_long = || {
        let message = format!("the studio takes at most {} MiB at once", MOST_BODY_BYTES >> 20);
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "body_too_large", message)
    };
    let body = request.into_body();
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_long());
    }
    tokio::time::timeout(UPLOAD_TIME, axum::body::to_bytes(body, MOST_BODY_BYTES))
        .await
        .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the body never came"))?
        .map_err(|_| too_long())
}

pub fn check_size(width: usize, height: usize) -> Result<(), Refusal> {
    if width.max(height) <= MOST_SIDE && width * height <= MOST_CELLS {
        return Ok(());
    }
    let message = format!(
        "a {width}×{height} map is too large for the studio, which takes {MOST_CELLS} cells and \
         {MOST_SIDE} a side; the other commands take it"
    );
    Err(Refusal::unanswerable("map_too_large", message))
}

//! How much all requests together may ask of the machine.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::response::Response;
use gridescape::message;
use gridescape_studio::{MOST_BODY_BYTES, Refusal, Reply};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::sync::Semaphore;

use super::reply::respond;

const WORKERS: usize = 4;
const MOST_ADMITTED: usize = 32;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

/// What a route does with a request's query and body. It may block.
pub trait Handler: FnOnce(&str, &[u8]) -> Result<Reply, Refusal> + Send + 'static {}

impl<F: FnOnce(&str, &[u8]) -> Result<Reply, Refusal> + Send + 'static> Handler for F {}

/// Runs a few jobs at a time, lets some more wait, and turns the rest away.
pub struct RequestQueue {
    admitted: Semaphore,
    working: Arc<Semaphore>,
}

impl RequestQueue {
    pub fn new() -> Self {
        Self { admitted: Semaphore::new(MOST_ADMITTED), working: Arc::new(Semaphore::new(WORKERS)) }
    }

    pub async fn run(&self, job: impl Handler, request: Request) -> Response {
        let query = request.uri().query().unwrap_or_default().to_owned();
        let reply = self.try_run(job, query.clone(), request.into_body()).await;
        respond(reply.unwrap_or_else(|refusal| refusal.reply(&query)))
    }

    async fn try_run(
        &self,
        job: impl Handler,
        query: String,
        body: Body,
    ) -> Result<Reply, Refusal> {
        let busy = || Refusal::new(503, "busy", message!("studio-busy", "the studio is busy"));
        let _admitted = self.admitted.try_acquire().map_err(|_| busy())?;
        // A turn is taken only once the body is in, so that a slow sender holds up nobody.
        let body = receive(body).await?;
        let turn = self.working.clone().acquire_owned().await.map_err(|_| busy())?;
        let work = tokio::task::spawn_blocking(move || {
            // The job holds the turn, so that one whose caller has hung up still counts.
            let _turn = turn;
            job(&query, &body)
        });
        work.await.map_err(Refusal::failed)?
    }
}

pub async fn receive(body: Body) -> Result<Bytes, Refusal> {
    let too_long = || {
        let most = MOST_BODY_BYTES >> 20;
        let message =
            message!("studio-body-too-large", "the studio takes at most {most} MiB at once", most);
        Refusal::new(413, "body_too_large", message)
    };
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_long());
    }
    match tokio::time::timeout(UPLOAD_TIME, Limited::new(body, MOST_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_long()),
        Ok(Err(error)) => Err(Refusal::malformed(error)),
        Err(_) => {
            Err(Refusal::new(408, "timeout", message!("studio-timeout", "the body never came")))
        }
    }
}

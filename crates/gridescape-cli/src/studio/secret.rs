//! Keeping the file and Hunt from the machine's other users, who can all reach 127.0.0.1.
//!
//! The secret is the first part of the page's path, so every request of the page brings it, also
//! after a reload. A cookie would go to every other port of this host as well.

use std::sync::Arc;

use anyhow::Result;
use axum::extract::{Request, State};
use axum::http::Uri;
use constant_time_eq::constant_time_eq;

use super::peer::Stranger;

const PREFIX: &str = "/~";

/// Made anew for each run.
#[derive(Clone)]
pub struct Secret(Arc<str>);

/// Whether a request may see and replace the file, and run code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Granted,
    Denied,
}

impl Secret {
    pub fn new() -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes)).into()))
    }

    /// The path of the page.
    pub fn path(&self) -> String {
        format!("{PREFIX}{}/", self.0)
    }
}

/// Takes the secret out of the path, and adds the request's [`Access`]. Any secret leads to the
/// routes, so that a page from an earlier run goes on working, but for the file and Hunt.
pub async fn authorize(State(secret): State<Secret>, mut request: Request) -> Request {
    let mut access = Access::Denied;
    if let Some((given, rest)) = split(request.uri()) {
        let is_stranger = request.extensions().get::<Stranger>().is_some();
        if constant_time_eq(given.as_bytes(), secret.0.as_bytes()) && !is_stranger {
            access = Access::Granted;
        }
        *request.uri_mut() = rest;
    }
    request.extensions_mut().insert(access);
    request
}

fn split(uri: &Uri) -> Option<(&str, Uri)> {
    let text = uri.path_and_query()?.as_str().strip_prefix(PREFIX)?;
    let (given, rest) = text.split_at(text.find('/')?);
    Some((given, rest.parse().ok()?))
}

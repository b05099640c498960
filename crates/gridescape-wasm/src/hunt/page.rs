//! What the engine asks of the page. `site/hunt/host.js` in gridescape-studio answers.

use anyhow::Result;
use gridescape_hunt::hosted::{Done, Job};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Takes a question, and gives the answer as JSON.
pub type Exchange<'a> = &'a (dyn Fn(Value) -> Vec<u8> + Sync);

#[derive(Clone, Copy)]
pub struct Page<'a>(pub Exchange<'a>);

impl Page<'_> {
    pub fn ask<T: DeserializeOwned>(self, service: &str, body: Value) -> Result<T> {
        Ok(serde_json::from_slice(&self.0(json!([service, body])))?)
    }

    /// Runs the order's `source` or its `right` program, or else an `edited` source.
    pub fn run(self, role: &str, edited: Option<&str>, job: Job<'_>) -> Result<Done> {
        self.ask("run", json!({ "role": role, "edited": edited, "job": job }))
    }
}

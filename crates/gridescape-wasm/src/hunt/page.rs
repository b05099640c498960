//! What the engine asks of the page. `site/hunt/view.js` in gridescape-studio answers.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Takes a question. Gives, as JSON, a list of the one answer, or null once Stop has been pressed.
pub type Exchange<'a> = &'a (dyn Fn(Value) -> Vec<u8> + Sync);

pub struct Page<'a> {
    exchange: Exchange<'a>,
    is_stopped: AtomicBool,
}

impl<'a> Page<'a> {
    pub fn new(exchange: Exchange<'a>) -> Self {
        Self { exchange, is_stopped: AtomicBool::new(false) }
    }

    pub fn ask<T: DeserializeOwned>(&self, service: &str, body: Value) -> Result<T> {
        let answer = (self.exchange)(json!([service, body]));
        let answer: Option<[T; 1]> = serde_json::from_slice(&answer)?;
        self.is_stopped.fetch_or(answer.is_none(), Relaxed);
        answer.map(|[it]| it).context("stopped")
    }

    pub fn tell(&self, service: &str, body: Value) {
        _ = self.ask::<()>(service, body);
    }

    /// Whether Stop had been pressed by the last answer.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }
}

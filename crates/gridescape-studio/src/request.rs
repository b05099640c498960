//! What an operation is given.

use std::time::Duration;

use gridescape::Message;
use gridescape_words::Language;
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;
use crate::reply::language;

pub struct Request<'a> {
    pub query: &'a str,
    pub body: &'a [u8],
    pub elapsed: &'a dyn Fn() -> Duration,
}

impl Request<'_> {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(self.body).map_err(Refusal::malformed)
    }

    pub fn options<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_urlencoded::from_str(self.query).map_err(Refusal::malformed)
    }

    pub fn language(&self) -> Language {
        language(self.query)
    }

    pub fn say(&self, message: &Message) -> String {
        self.language().say(message)
    }
}

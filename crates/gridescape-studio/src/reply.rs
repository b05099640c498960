//! What an operation gives back, and in which language.

use gridescape_words::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A value for each language, under its code.
pub fn by_language<T: Serialize>(value: impl Fn(Language) -> T) -> Value {
    Language::ALL.map(|it| (it.code(), json!(value(it)))).into_iter().collect()
}

/// English, unless `lang` in the query names another language that is known.
pub fn language(query: &str) -> Language {
    #[derive(Deserialize)]
    struct Options {
        lang: String,
    }

    let options = serde_urlencoded::from_str(query).ok();
    options.and_then(|Options { lang }| lang.parse().ok()).unwrap_or_default()
}

/// An answer, a refusal or a file of the page.
#[derive(Clone, Debug)]
pub struct Reply {
    /// As in HTTP: 200, or that of a refusal.
    pub status: u16,
    /// What the body is, as in `Content-Type`.
    pub media_type: &'static str,
    /// The bytes.
    pub body: Vec<u8>,
}

impl Reply {
    pub(crate) fn file(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, media_type, body: body.into() }
    }

    /// `value` as JSON.
    pub fn json(value: impl Serialize) -> Self {
        Self::file("application/json", serde_json::to_vec(&value).expect("every key is text"))
    }
}

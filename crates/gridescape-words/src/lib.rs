//! What gridescape says, in English and Korean.
//!
//! A message's English stands where it is made, in `message!`. Its Korean is in the Fluent files of
//! `catalogue/ko`, under the message's code.

mod korean;
mod page;
pub mod rules;
pub mod spelling;
mod terms;

use std::str::FromStr;

pub use gridescape::{Hazard, Unit};
use gridescape::{Message, message};
pub use terms::Terms;

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// ```
    /// use gridescape::Position;
    /// use gridescape_words::Language;
    ///
    /// assert_eq!(Language::Korean.say(&Position::new(0, 2).message()), "1행 3열");
    /// ```
    pub fn say(self, message: &Message) -> String {
        match self {
            Self::English => message.to_string(),
            Self::Korean => korean::say(message),
        }
    }

    /// Its own of a text in English and in Korean.
    pub fn pick<'a>(self, [english, korean]: [&'a str; 2]) -> &'a str {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

impl FromStr for Language {
    type Err = Message;

    /// Reads a code, or a locale such as `ko-KR` or `ko_KR.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, Message> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        let known = [Self::English, Self::Korean].into_iter();
        let found = known.into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| message!("unknown-language", "the languages are `en` and `ko`"))
    }
}

use std::str::FromStr;

use gridescape::{Message, message};

use crate::korean;

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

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
    pub fn pick(self, [english, korean]: [&str; 2]) -> &str {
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
        let found =
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| message!("unknown-language", "the languages are `en` and `ko`"))
    }
}

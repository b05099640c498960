//! The language in which this run speaks.

use std::sync::{LazyLock, OnceLock};

use gridescape::Message;
use gridescape_words::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();
static SYSTEM: LazyLock<Language> = LazyLock::new(|| {
    std::env::var("GRIDESCAPE_LANG")
        .ok()
        .or_else(sys_locale::get_locale)
        .and_then(|it| it.parse().ok())
        .unwrap_or_default()
});

/// `None` leaves it to `GRIDESCAPE_LANG`, or else to the system.
pub fn choose(language: Option<Language>) {
    language.into_iter().for_each(|language| _ = CHOSEN.set(language));
}

pub fn current() -> Language {
    *CHOSEN.get().unwrap_or_else(|| &SYSTEM)
}

pub fn tell(message: impl Into<Message>) -> String {
    current().say(&message.into())
}

/// As `message!`, but gives the text in this run's language.
macro_rules! say {
    ($($message:tt)*) => { $crate::language::tell(gridescape::message!($($message)*)) };
}
pub(crate) use say;

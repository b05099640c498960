//! Text for people, as a code and its arguments, so that it can be said in another language.

use std::fmt;
use std::path::{Path, PathBuf};

/// A sentence or a phrase for people. It displays in English.
///
/// The code and the arguments are there for translation, and may change between releases as the
/// wording does.
///
/// ```
/// let message = gridescape::Position::new(0, 2).message();
/// assert_eq!((message.code(), message.to_string().as_str()), ("cell", "row 1, column 3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Parts {
    code: &'static str,
    english: String,
    arguments: Vec<(&'static str, Message)>,
}

/// Makes a [`Message`] from its code, its English as a format string, and named arguments. A bare
/// name borrows the variable.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($code:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let ($($name,)*) = ($($crate::message!(@value $name $($value)?),)*);
        // `concat!` keeps the string from capturing a variable that is not an argument.
        let english = format!(concat!($english) $(, $name = $name)*);
        $crate::Message::new($code, english, vec![$((stringify!($name), $name)),*])
    }};
    (@value $name:ident) => { $crate::Message::from(&$name) };
    (@value $name:ident $value:expr) => { $crate::Message::from($value) };
}

impl Message {
    #[doc(hidden)]
    pub fn new(code: &'static str, english: String, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Box::new(Parts { code, english, arguments }))
    }

    /// Text that is the same in every language, such as a number or a user's words.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("", text.to_string(), Vec::new())
    }

    /// Its name in a catalogue of translations. Verbatim text has an empty one.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The values that a translation may use, by name.
    pub fn arguments(&self) -> &[(&'static str, Self)] {
        &self.0.arguments
    }

    /// `a, b or c`.
    #[doc(hidden)]
    pub fn any_of<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list(items, |first, last| message!("list-or", "{first} or {last}", first, last))
    }

    /// `a, b and c`.
    #[doc(hidden)]
    pub fn all_of<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list(items, |first, last| message!("list-and", "{first} and {last}", first, last))
    }

    /// `a, b, c`.
    #[doc(hidden)]
    pub fn series<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let join = |first, next| message!("list-comma", "{first}, {next}", first, next);
        items.into_iter().map(Into::into).reduce(join).unwrap_or_else(|| Self::verbatim(""))
    }

    /// The ending of an English noun that is counted: `""` for 1, and otherwise `"s"`.
    #[doc(hidden)]
    pub fn plural<N: PartialEq + From<u8>>(count: N) -> &'static str {
        if count == N::from(1) { "" } else { "s" }
    }

    fn list<T: Into<Self>>(
        items: impl IntoIterator<Item = T>,
        close: fn(Self, Self) -> Self,
    ) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => close(Self::series(items), last),
            only => Self::series(only),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.english)
    }
}

impl std::error::Error for Message {}

macro_rules! verbatim_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Self {
                Self::verbatim(value)
            }
        }
    )*};
}

verbatim_from!(&str, String, char, u8, u16, u32, u64, usize, i32, i64);

impl From<&Path> for Message {
    fn from(path: &Path) -> Self {
        Self::verbatim(path.display())
    }
}

impl From<PathBuf> for Message {
    fn from(path: PathBuf) -> Self {
        path.as_path().into()
    }
}

impl<T: Clone + Into<Self>> From<&T> for Message {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

/// Implements `Display` for types that convert into a [`Message`].
#[doc(hidden)]
#[macro_export]
macro_rules! display_as_message {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}", $crate::Message::from(self))
            }
        }
    )*};
}
pub(crate) use display_as_message;

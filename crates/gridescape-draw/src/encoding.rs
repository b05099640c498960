//! The kinds of image file.

use std::path::Path;

use gridescape::{Message, message};

/// A kind of image file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Svg,
    Png,
    Gif,
}

impl Encoding {
    /// The one that the extension of `path` names.
    pub fn of(path: &Path) -> Result<Self, Message> {
        let extension = path.extension().unwrap_or_default();
        let known = [("svg", Self::Svg), ("png", Self::Png), ("gif", Self::Gif)];
        let found = known.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
        found.map(|(_, encoding)| encoding).ok_or_else(|| {
            message!(
                "picture-extension",
                "cannot tell what to write to {path}: end it in .svg, .png or .gif",
                path = path.display().to_string()
            )
        })
    }
}

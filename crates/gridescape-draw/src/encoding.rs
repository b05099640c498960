//! The kinds of image file, and the text that each can show.

use std::path::Path;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_words::spelling::printable;
use gridescape_words::{Language, Terms};
use unicode_normalization::UnicodeNormalization;

use super::scene::Scene;
use super::{font, gif_file, raster, svg};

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

    /// One scene as such a file.
    pub(crate) fn still(self, scene: impl Fn() -> Scene) -> Result<Vec<u8>> {
        match self {
            Self::Svg => Ok(svg::write(&scene())?.into()),
            Self::Gif => gif_file::write(&[((), 0)], |()| scene()),
            Self::Png => {
                let scene = scene();
                raster::png(scene.width as usize, &raster::pixels(&scene))
            }
        }
    }

    /// `wanted`, or English where no font can show that.
    pub(crate) fn language(self, wanted: Language) -> Language {
        if can_show(wanted, self) { wanted } else { Language::English }
    }

    /// A user's text as it can be shown, if it can. The viewer of an SVG picks its own fonts.
    pub(crate) fn legible(self, text: &str) -> Option<String> {
        let text = composed(text);
        (!text.trim().is_empty() && (self == Self::Svg || font::covers(&text))).then_some(text)
    }
}

/// Whether this machine can write `language` in such a file.
pub fn can_show(language: Language, encoding: Encoding) -> bool {
    encoding == Encoding::Svg || font::covers(&language.say(&Terms::no_escape()))
}

/// Glyphs are set one by one, so the letters of a syllable must be joined first.
pub fn composed(text: &str) -> String {
    printable(text).nfc().collect()
}

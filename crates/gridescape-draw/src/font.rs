//! The outlines and widths of text.
//!
//! DejaVu Sans is built in, so that a machine needs no fonts. The system's are searched only for a
//! character that it lacks, such as Hangul.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};
use unicode_width::UnicodeWidthChar;

use super::scene::{Anchor, Point, TextStyle};

/// Regular, then bold.
static BUILT_IN: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    let fonts = [dejavu::sans::regular(), dejavu::sans::bold()];
    fonts.map(|font| Face::parse(font, 0).expect("the built-in fonts are valid"))
});

/// Each character and weight met so far, since each frame asks again.
static GLYPHS: Mutex<BTreeMap<(char, bool), Option<Glyph>>> = Mutex::new(BTreeMap::new());

/// Measured in ems, with y growing downwards.
#[derive(Clone)]
struct Glyph {
    /// A space has none.
    outline: Option<Path>,
    advance: f32,
}

/// Whether some font has each character of `text`.
pub fn covers(text: &str) -> bool {
    text.chars().all(|character| glyph(character, false).is_some())
}

pub fn width(text: &str, style: TextStyle) -> f32 {
    ems(text, style.is_bold) * style.size
}

/// The width of `text` at size 1. It is the same on every machine, so a character from a system
/// font counts as a whole square if it is wide, and as most of one if not.
pub fn ems(text: &str, is_bold: bool) -> f32 {
    let face = &BUILT_IN[usize::from(is_bold)];
    let ems = |character: char| {
        let advance = face.glyph_index(character).and_then(|glyph| face.glyph_hor_advance(glyph));
        let guess = || (character.width().unwrap_or(0) as f32 * 0.8).min(1.0);
        advance.map_or_else(guess, |units| f32::from(units) / f32::from(face.units_per_em()))
    };
    text.chars().map(ems).sum()
}

/// `text`, cut short with an ellipsis if it is wider than `room`.
pub fn fit(text: &str, style: TextStyle, room: f32) -> String {
    /// Marks have no width, so the room alone would not bound the length.
    const MOST_CHARACTERS: usize = 300;
    let mut kept: String = text.chars().take(MOST_CHARACTERS).collect();
    if kept.len() == text.len() && width(text, style) <= room {
        return kept;
    }
    while width(&kept, style) + style.size > room && kept.pop().is_some() {}
    format!("{}…", kept.trim_end())
}

/// The shape of `text`, or `None` if it is blank.
pub fn outline(text: &str, (x, y): Point, style: TextStyle) -> Option<Path> {
    let share = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    let (mut path, mut left) = (PathBuilder::new(), x - width(text, style) * share);
    for glyph in text.chars().filter_map(|character| glyph(character, style.is_bold)) {
        let place = Transform::from_scale(style.size, style.size).post_translate(left, y);
        glyph.outline.and_then(|outline| outline.transform(place)).inspect(|it| path.push_path(it));
        left += glyph.advance * style.size;
    }
    path.finish()
}

fn glyph(character: char, is_bold: bool) -> Option<Glyph> {
    let find = || {
        let found = Glyph::read(&BUILT_IN[usize::from(is_bold)], character);
        #[cfg(not(target_family = "wasm"))]
        let found = found
            .or_else(|| super::system_fonts::find(is_bold, |face| Glyph::read(face, character)));
        found
    };
    let mut glyphs = GLYPHS.lock().unwrap_or_else(PoisonError::into_inner);
    glyphs.entry((character, is_bold)).or_insert_with(find).clone()
}

impl Glyph {
    fn read(face: &Face<'_>, character: char) -> Option<Self> {
        let index = face.glyph_index(character).filter(|index| index.0 != 0)?;
        let em = 1.0 / f32::from(face.units_per_em());
        let advance = f32::from(face.glyph_hor_advance(index).unwrap_or(0)) * em;
        let mut tracer = Tracer(PathBuilder::new());
        face.outline_glyph(index, &mut tracer);
        let outline = tracer.0.finish().and_then(|it| it.transform(Transform::from_scale(em, -em)));
        // A font of bitmaps has glyphs without outlines.
        (outline.is_some() || advance == 0.0 || character.is_whitespace())
            .then_some(Self { outline, advance })
    }
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

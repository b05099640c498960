//! Pictures of a level and an escape.
//!
//! ```text
//! level, plot ─── story ── diagram, legend ── page ── scene ──┬── svg
//!                                                             └── raster ── PNG, or animation ── GIF
//! ```

mod animation;
mod captions;
mod cells;
mod diagram;
mod encoding;
mod entries;
mod font;
mod footprints;
pub mod icon;
mod legend;
pub mod look;
mod mosaic;
mod page;
mod raster;
mod scale;
mod scene;
pub mod story;
mod svg;
mod symbol;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;
#[cfg(test)]
mod tests;
mod trail;

use std::slice;

use anyhow::Result;
use diagram::Diagram;
pub use encoding::Encoding;
use gridescape::{Distances, Level};
use gridescape_words::{Language, Terms};
use page::Page;
pub use story::Plot;
use story::Story;

/// The most pixels that a side of a map may take.
const ROOM: usize = 1000;
/// The same, where that makes room for the runner's times.
const ROOM_FOR_TIMES: usize = 2400;
const MOST_IN_STRIP: usize = 12;

/// What to draw, and how.
///
/// ```
/// use gridescape_draw::{Encoding, Picture, Plot};
///
/// let level = "@.~>".parse()?;
/// let svg = Picture::new(&level, Plot::Route(&"RR".parse()?)).render(Encoding::Svg)?;
/// assert!(String::from_utf8(svg)?.contains("Escape in 3 seconds, 2 moves"));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    pub level: &'a Level,
    pub plot: Plot<'a>,
    pub view: View,
    /// The runner's times, to show beside the fire's. They make a still of [`View::Whole`].
    pub arrivals: Option<&'a Distances>,
    /// Pixels fall back on English where no font [can show](can_show) it.
    pub language: Language,
}

/// How much of the plot is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// All of the route and when the fire arrives. As a GIF it is an animation.
    Whole,
    /// How things stand at this second.
    Moment(u64),
    /// Moments side by side.
    Strip,
}

/// Whether this machine can write `language` in such a file. The viewer of an SVG has the fonts.
pub fn can_show(language: Language, encoding: Encoding) -> bool {
    encoding == Encoding::Svg || font::covers(&language.say(&Terms::no_escape()))
}

impl<'a> Picture<'a> {
    /// The whole plot, in English.
    pub fn new(level: &'a Level, plot: Plot<'a>) -> Self {
        Self { level, plot, view: View::Whole, arrivals: None, language: Language::English }
    }

    /// The bytes of an image file.
    pub fn render(&self, to: Encoding) -> Result<Vec<u8>> {
        let language = if can_show(self.language, to) { self.language } else { Language::English };
        let story = Story::new(self.level, self.plot, language).with_arrivals(self.arrivals);
        let moments = match self.view {
            View::Whole => Vec::new(),
            View::Moment(second) => vec![story.at(second)],
            View::Strip => story.highlights(MOST_IN_STRIP),
        };
        let diagram = Diagram::new(&story, self.room(moments.len()));
        let is_still = self.arrivals.is_some() || self.plot == Plot::Puzzle;
        if (self.view, to) == (View::Whole, Encoding::Gif) && !is_still {
            let (width, height) = diagram.scale.size();
            let frames = animation::frames(&story, (width * height) as usize);
            let moments = Vec::from_iter(frames.iter().map(|&(moment, _)| moment));
            let page = Page::new(&diagram, &moments, 1, to);
            return animation::gif(&frames, |moment| page.scene(slice::from_ref(moment)));
        }
        let page = Page::new(&diagram, &moments, moments.len().max(1), to);
        match to {
            Encoding::Svg => Ok(svg::write(&page.scene(&moments))?.into()),
            Encoding::Gif => animation::gif(&[(moments, 0)], |moments| page.scene(moments)),
            Encoding::Png => {
                let scene = page.scene(&moments);
                raster::png(scene.width as usize, &raster::pixels(&scene))
            }
        }
    }

    /// The most pixels that a side of each of `diagrams` maps may take.
    fn room(&self, diagrams: usize) -> usize {
        let cells = self.level.width().max(self.level.height());
        let within = |pixels: usize, most| Some(cells * pixels).filter(|&room| room <= most);
        if diagrams > 1 {
            // Three maps fit in a row, or two if that lets them keep their icons.
            (cells * 32).min(360).max(within(scale::SMALLEST_FOR_ICONS, 580).unwrap_or(0))
        } else {
            let for_times = self.arrivals.and(within(scale::SMALLEST_FOR_NUMBERS, ROOM_FOR_TIMES));
            ROOM.max(for_times.unwrap_or(0))
        }
    }
}

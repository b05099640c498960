//! Pictures of a level and an escape, or of a board and what a question finds on it.
//!
//! ```text
//! level, plot ─── story ── diagram ──┬── page, legend ── scene ──┬── svg
//! problem, case ───────────── chart ──┘                          └── raster ── PNG, or GIF
//! ```

mod animation;
mod answer;
mod blocks;
mod captions;
mod cells;
pub mod chart;
mod diagram;
mod encoding;
mod entries;
mod font;
mod footprints;
mod gif_file;
pub mod icon;
mod legend;
pub mod look;
mod mosaic;
mod page;
mod raster;
mod replay;
mod scale;
mod scene;
mod sheet;
pub mod story;
mod svg;
mod symbol;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;
#[cfg(test)]
mod tests;
mod trail;
mod view;

use std::slice;

pub use answer::render_answer;
use anyhow::Result;
use diagram::Diagram;
pub use encoding::{Encoding, can_show};
use gridescape::{Distances, Level};
use gridescape_words::Language;
use page::{Contents, Page};
pub use replay::Replay;
use scale::{ROOM, ROOM_FOR_TIMES};
use scene::Scene;
pub use sheet::Sheet;
pub use story::Plot;
use story::{Moment, Story};
use view::MOST_IN_STRIP;
pub use view::View;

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

impl<'a> Picture<'a> {
    /// The whole plot, in English.
    pub fn new(level: &'a Level, plot: Plot<'a>) -> Self {
        Self { level, plot, view: View::Whole, arrivals: None, language: Language::English }
    }

    /// The bytes of an image file.
    pub fn render(&self, to: Encoding) -> Result<Vec<u8>> {
        let language = to.language(self.language);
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
            let scene = stage(&diagram, &moments, 1, to);
            return gif_file::write(&frames, |moment| scene(slice::from_ref(moment)));
        }
        let scene = stage(&diagram, &moments, moments.len().max(1), to);
        to.still(|| scene(&moments))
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

/// Lays out a page for `moments`, `panels` at a time, and gives what makes the scene of some of them.
/// With none, it shows the whole story.
fn stage<'a>(
    diagram: &'a Diagram<'a>,
    moments: &[Moment],
    panels: usize,
    to: Encoding,
) -> impl Fn(&[Moment]) -> Scene + use<'a> {
    let story = diagram.story;
    let captions = |moments: &[Moment]| moments.iter().map(|it| story.full_caption(it)).collect();
    let signs = entries::list(diagram, moments, to).into_iter();
    let contents = Contents {
        title: story.level.title(),
        summary: story.summary(),
        signs: signs.map(|(sign, label)| (sign, story.language.say(&label))).collect(),
        scale: diagram.scale,
        panels,
        captions: captions(moments),
    };
    let page = Page::new(contents, to);
    move |moments| {
        let draw = |index, corner, shapes: &mut _| diagram.draw(corner, moments.get(index), shapes);
        page.scene(&captions(moments), draw)
    }
}

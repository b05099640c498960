//! The layout of a picture: a heading, one diagram or a grid of them, and the legend.

use gridescape_words::spelling::printable;
use unicode_normalization::UnicodeNormalization;

use super::diagram::Diagram;
use super::encoding::Encoding;
use super::legend::LegendLayout;
use super::scene::{Anchor, Point, Scene, Shape, TextStyle};
use super::story::{Moment, Story};
use super::{entries, font, look};

const MARGIN: f32 = 20.0;
const GAP: f32 = 14.0;
const NARROWEST: f32 = 440.0;
/// The widest that a row of a strip's diagrams may be.
const WIDEST: f32 = 1260.0;
const TITLE: TextStyle = TextStyle::bold(20.0, look::INK);
const TITLE_HEIGHT: f32 = 28.0;
const SUMMARY: TextStyle = TextStyle::plain(14.0, look::FAINT_INK);
const CAPTION: TextStyle = TextStyle::bold(14.0, look::INK);
const LINE_HEIGHT: f32 = 22.0;

pub struct Page<'a> {
    diagram: &'a Diagram<'a>,
    legend: LegendLayout<'a>,
    title: Option<String>,
    summary: Vec<String>,
    /// The number of diagrams, and how many stand in a row.
    panels: (usize, usize),
    /// The room that a diagram takes, with its caption in a strip.
    panel: Point,
    /// Without the margins.
    width: f32,
}

impl<'a> Page<'a> {
    /// A page that will show `moments`, `panels` at a time, or with none the whole story.
    pub fn new(diagram: &'a Diagram<'a>, moments: &[Moment], panels: usize, to: Encoding) -> Self {
        let story = diagram.story;
        // Glyphs are set one by one, so the letters of a syllable must be joined first.
        let composed = |text: &str| String::from_iter(printable(text).nfc());
        // The viewer of an SVG picks its own fonts.
        let legible = |text: &str| {
            let text = composed(text);
            (!text.trim().is_empty() && (to == Encoding::Svg || font::covers(&text)))
                .then_some(text)
        };
        let captions = moments.iter().map(|moment| font::width(&caption(story, moment), CAPTION));
        let caption_width = captions.fold(0.0, f32::max).ceil();
        let mut panel = diagram.scale.size();
        let summary = story.summary();
        let mut heading_width = font::width(&summary[0], SUMMARY).ceil();
        if panels > 1 {
            panel = (panel.0.max(indent(diagram) + caption_width), panel.1 + LINE_HEIGHT);
        } else {
            heading_width += GAP + caption_width;
        }
        let rows = panels.div_ceil(((WIDEST + GAP) / (panel.0 + GAP)).max(1.0) as usize);
        let columns = panels.div_ceil(rows);
        let width = (columns as f32 * (panel.0 + GAP) - GAP).max(heading_width).max(NARROWEST);
        let width = summary.iter().map(|it| font::width(it, SUMMARY).ceil()).fold(width, f32::max);
        let signs = entries::list(diagram, moments, legible).into_iter();
        let signs = signs.map(|(sign, label)| (sign, story.language.say(&label)));
        let legend = LegendLayout::new(diagram, signs.collect(), width);
        let width = legend.width;
        let title = story.level.title();
        let title = title.and_then(|title| legible(&font::fit(&composed(title), TITLE, width)));
        Self { diagram, legend, title, summary, panels: (panels, columns), panel, width }
    }

    /// The page with a diagram for each of `moments`, or with none for the whole story.
    pub fn scene(&self, moments: &[Moment]) -> Scene {
        let (mut shapes, mut y) = (Vec::new(), MARGIN);
        if let Some(title) = &self.title {
            shapes.push(Shape::Text(title.clone(), (MARGIN, y + 17.0), TITLE));
            y += TITLE_HEIGHT;
        }
        let story = self.diagram.story;
        let (panels, columns) = self.panels;
        if let (1, [moment]) = (panels, moments) {
            let at = (MARGIN + self.width, y + 13.0);
            shapes.push(Shape::Text(caption(story, moment), at, CAPTION.anchored(Anchor::End)));
        }
        for line in &self.summary {
            shapes.push(Shape::Text(line.clone(), (MARGIN, y + 13.0), SUMMARY));
            y += LINE_HEIGHT;
        }
        y += GAP / 2.0;

        let pitch = (self.panel.0 + GAP, self.panel.1 + GAP);
        let left = MARGIN + ((self.width + GAP - columns as f32 * pitch.0) / 2.0).floor();
        for index in 0..panels {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            let mut corner = (left + column * pitch.0, y + row * pitch.1);
            if panels > 1 {
                let at = (corner.0 + indent(self.diagram), corner.1 + 17.0);
                shapes.push(Shape::Text(caption(story, &moments[index]), at, CAPTION));
                corner.1 += LINE_HEIGHT;
            }
            self.diagram.draw(corner, moments.get(index), &mut shapes);
        }
        y += panels.div_ceil(columns) as f32 * pitch.1;

        self.legend.draw((MARGIN, y), &mut shapes);
        let title = self.title.iter().map(|title| format!("{title}: "));
        Scene {
            width: (self.width + 2.0 * MARGIN) as u32,
            height: (y + self.legend.height + MARGIN) as u32,
            description: title.chain([self.summary.join(". ")]).collect(),
            shapes,
        }
    }
}

/// How far in from its gutter a diagram's map begins.
fn indent(diagram: &Diagram<'_>) -> f32 {
    diagram.scale.at((0.0, 0.0)).area.corner.0
}

fn caption(story: &Story<'_>, moment: &Moment) -> String {
    let charges = story.charges_left(moment).map(|left| format!(" · {left}"));
    story.caption(moment) + &charges.unwrap_or_default()
}

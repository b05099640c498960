//! The layout of a picture: a heading, one diagram or a grid of them, and the legend.

use super::encoding::{Encoding, composed};
use super::legend::{LegendLayout, Sign};
use super::scale::Scale;
use super::scene::{Anchor, Point, Scene, Shape, TextStyle};
use super::{font, look};

const MARGIN: f32 = 20.0;
const GAP: f32 = 14.0;
const NARROWEST: f32 = 440.0;
/// The widest that a row of a strip's diagrams may be.
const WIDEST: f32 = 1260.0;
const TITLE: TextStyle = TextStyle::bold(20.0, look::INK);
const TITLE_HEIGHT: f32 = 28.0;
pub const SUMMARY: TextStyle = TextStyle::plain(14.0, look::FAINT_INK);
pub const CAPTION: TextStyle = TextStyle::bold(14.0, look::INK);
const LINE_HEIGHT: f32 = 22.0;

/// What a page must have room for.
pub struct Contents<'a> {
    pub title: Option<&'a str>,
    /// At least one line.
    pub summary: Vec<String>,
    pub signs: Vec<(Sign<'a>, String)>,
    /// That of each diagram.
    pub scale: Scale,
    /// How many diagrams it shows at a time.
    pub panels: usize,
    /// Every caption that any of them will have.
    pub captions: Vec<String>,
}

pub struct Page<'a> {
    legend: LegendLayout<'a>,
    title: Option<String>,
    summary: Vec<String>,
    /// The number of diagrams, and how many stand in a row.
    panels: (usize, usize),
    /// The room that a diagram takes, with its caption in a strip.
    panel: Point,
    /// How far in from its gutter a diagram's map begins.
    indent: f32,
    /// Without the margins.
    width: f32,
}

impl<'a> Page<'a> {
    pub fn new(contents: Contents<'a>, to: Encoding) -> Self {
        let Contents { title, summary, signs, scale, panels, captions } = contents;
        let captions = captions.iter().map(|caption| font::width(caption, CAPTION));
        let caption_width = captions.fold(0.0, f32::max).ceil();
        let (mut panel, indent) = (scale.size(), scale.at((0.0, 0.0)).area.corner.0);
        let mut heading_width = font::width(&summary[0], SUMMARY).ceil();
        if panels > 1 {
            panel = (panel.0.max(indent + caption_width), panel.1 + LINE_HEIGHT);
        } else {
            heading_width += GAP + caption_width;
        }
        let rows = panels.div_ceil(((WIDEST + GAP) / (panel.0 + GAP)).max(1.0) as usize);
        let columns = panels.div_ceil(rows);
        let width = (columns as f32 * (panel.0 + GAP) - GAP).max(heading_width).max(NARROWEST);
        let width = summary.iter().map(|it| font::width(it, SUMMARY).ceil()).fold(width, f32::max);
        let legend = LegendLayout::new(signs, width);
        let width = legend.width;
        let title = title.and_then(|title| to.legible(&font::fit(&composed(title), TITLE, width)));
        Self { legend, title, summary, panels: (panels, columns), panel, indent, width }
    }

    /// `draw` draws the diagram with an index, from a corner. A lone one needs no caption.
    pub fn scene(
        &self,
        captions: &[String],
        draw: impl Fn(usize, Point, &mut Vec<Shape>),
    ) -> Scene {
        let (mut shapes, mut y) = (Vec::new(), MARGIN);
        if let Some(title) = &self.title {
            shapes.push(Shape::Text(title.clone(), (MARGIN, y + 17.0), TITLE));
            y += TITLE_HEIGHT;
        }
        let (panels, columns) = self.panels;
        if let (1, [caption]) = (panels, captions) {
            let at = (MARGIN + self.width, y + 13.0);
            shapes.push(Shape::Text(caption.clone(), at, CAPTION.anchored(Anchor::End)));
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
            if let Some(caption) = captions.get(index).filter(|_| panels > 1) {
                let at = (corner.0 + self.indent, corner.1 + 17.0);
                shapes.push(Shape::Text(caption.clone(), at, CAPTION));
                corner.1 += LINE_HEIGHT;
            }
            draw(index, corner, &mut shapes);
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

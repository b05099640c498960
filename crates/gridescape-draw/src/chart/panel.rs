//! One panel of a chart, layer by layer: ground, borders, icons, way, numbers.

use std::borrow::Cow;
use std::collections::HashSet;

use gridescape::{Feature, Position};
use gridescape_problems::{Finding, Measure};
use gridescape_words::spelling::printable;

use super::model::{Chart, Panel, Shown};
use crate::diagram::MOST_MARKERS;
use crate::icon::Icon;
use crate::legend::Sign;
use crate::look::{self, Pictogram, Rgb, Spread};
use crate::scale::{LARGEST_CELL, ROOM, ROOM_FOR_TIMES, Scale};
use crate::scene::{Area, Pen, Point, Shape, TextStyle};
use crate::symbol::shade;
use crate::{cells, font, trail};

/// Smaller text than this is left out.
const SMALLEST_TEXT: f32 = 8.0;
/// A map grows until its cells have so many pixels, or those that its longest text needs.
const SMALLEST_FOR_TEXT: usize = 20;
/// The share of a cell's width that its text may take.
const TEXT_ROOM: f32 = 0.84;
/// Between smaller cells than this, lines would hide the regions.
const SMALLEST_FOR_BORDERS: f32 = 5.0;
/// The pixels that the panels of a row share, and the fewest that each gets.
const ROW_ROOM: usize = 1100;
const LEAST_ROOM: usize = 100;

pub struct Painter<'a> {
    chart: &'a Chart<'a>,
    pub scale: Scale,
    /// The size of the cells' text, if the longest of them can be read.
    text_size: Option<f32>,
    /// The least and the greatest height of an open cell.
    heights: (i64, i64),
    /// Whether the way is painted into its cells rather than drawn as a line.
    is_inlaid: bool,
}

impl<'a> Painter<'a> {
    /// For so many `panels` on a page.
    pub fn new(chart: &'a Chart<'a>, panels: usize) -> Self {
        let board = &chart.case.board;
        let length = |&cell: &usize| text(chart, cell).map_or(0, |it| it.chars().count());
        let longest = board.indices().max_by_key(length).and_then(|cell| text(chart, cell));
        let ems = longest.map(|it| font::ems(&it, false));
        let side = board.width.max(board.height);
        let wanted = ems.map(|ems| (ems * SMALLEST_TEXT / TEXT_ROOM).ceil() as usize);
        let wanted =
            wanted.filter(|&it| it <= LARGEST_CELL).map(|it| it.max(SMALLEST_FOR_TEXT) * side);
        let room = match panels {
            1 => wanted.filter(|&room| room <= ROOM_FOR_TIMES).unwrap_or(0).max(ROOM),
            _ => (ROW_ROOM / ((panels - 1).isqrt() + 1)).max(LEAST_ROOM),
        };
        let scale = Scale::new((board.width, board.height), room, None);
        let size = ems.map(|ems| (scale.icon * TEXT_ROOM / ems).min(scale.icon * 0.3 + 3.0));
        let is_open = |&cell: &usize| chart.problem.legend[board[cell] as usize].tile.is_ground();
        let heights = || board.indices().filter(is_open).map(|cell| height(chart, cell));
        Self {
            chart,
            scale,
            text_size: size.filter(|&size| scale.has_icons() && size >= SMALLEST_TEXT),
            heights: heights().min().zip(heights().max()).unwrap_or_default(),
            is_inlaid: trail::is_too_long(chart.path.len() as u64, &scale),
        }
    }

    pub fn draw(&self, panel: Panel, corner: Point, shapes: &mut Vec<Shape>) {
        let (scale, cells) = (self.scale.at(corner), self.chart.cells(panel));
        let color_of =
            |at: Position| self.color(panel, cells.start + self.chart.case.board.index_of(at));
        cells::paint_framed(&scale, color_of, shapes);
        if scale.cell_side() >= SMALLEST_FOR_BORDERS {
            shapes.extend(self.borders(panel, &scale));
        }
        self.draw_icons(panel, &scale, shapes);
        if !self.is_inlaid {
            shapes.extend(self.way(panel, &scale));
        }
        if scale.has_icons() {
            self.draw_texts(panel, &scale, shapes);
        }
    }

    /// What stands for such cells in the legend.
    pub fn sign(&self, shown: Shown) -> Sign<'static> {
        let has_arrow = self.scale.has_icons();
        match shown {
            Shown::Region(_) => Sign::Colors(&look::REGIONS[..4]),
            Shown::Reached(_) => Sign::Shades(self.spread().forecast),
            Shown::Way(_) if self.is_inlaid => Sign::Shades(look::INLAY),
            Shown::Way(_) => Sign::Route { has_arrow },
            Shown::Open if self.has_relief() => Sign::Shades(look::HEIGHTS),
            _ => Sign::Ground(self.ground(shown), self.icon(shown)),
        }
    }

    /// The least and the greatest number of the cells that are shaded by theirs.
    pub fn relief(&self) -> Option<(i64, i64)> {
        (self.has_relief() && self.chart.problem.has_ranges()).then_some(self.heights)
    }

    fn has_relief(&self) -> bool {
        self.chart.has_values() && self.chart.regions.is_empty() && self.heights.0 < self.heights.1
    }

    fn color(&self, panel: Panel, cell: usize) -> Rgb {
        let (chart, (low, high)) = (self.chart, self.heights);
        let last = chart.last.unwrap_or(0);
        match chart.shown(panel, cell) {
            Shown::Region(region) => look::REGIONS[chart.color(panel, region)],
            Shown::Reached(time) => shade(self.spread().forecast, time.into(), last),
            Shown::Way(step) if self.is_inlaid => shade(look::INLAY, step.into(), last),
            Shown::Open if self.has_relief() => {
                shade(look::HEIGHTS, height(chart, cell).abs_diff(low), high.abs_diff(low))
            }
            shown => self.ground(shown),
        }
    }

    fn ground(&self, shown: Shown) -> Rgb {
        match shown {
            Shown::Source if self.scale.has_icons() => self.spread().ground,
            Shown::Source => self.spread().ink,
            Shown::Unreached => look::UNREACHED,
            Shown::End | Shown::Way(_) | Shown::Worst => look::WAY,
            Shown::Water => look::WATER,
            Shown::Wall if self.is_inlaid => look::PALE_WALL,
            Shown::Wall => look::WALL,
            Shown::Hole => look::DEPTH,
            _ => look::FLOOR,
        }
    }

    fn icon(&self, shown: Shown) -> Option<Pictogram> {
        match shown {
            Shown::Source if self.chart.measure == Measure::Spread => Some(self.spread().front),
            Shown::Unreached => Some(look::CROSS),
            Shown::End => Some(Icon::of(Feature::Start.kind()).layers),
            Shown::Worst => Some(look::FRAME),
            _ => None,
        }
    }

    fn spread(&self) -> &'static Spread {
        Spread::of(self.chart.problem.words.hazard)
    }

    fn centre(&self, scale: &Scale, cell: usize) -> Point {
        scale.centre(self.chart.case.board.position(cell % (scale.columns * scale.rows)))
    }

    /// Between regions that share a side, so that colour is not all that tells them apart.
    fn borders(&self, panel: Panel, scale: &Scale) -> Option<Shape> {
        let regions = &self.chart.regions.get(panel.grouping)?.cells[self.chart.cells(panel)];
        let (mut lines, (across, down)) = (Vec::new(), scale.cell);
        for (cell, &region) in regions.iter().enumerate().filter(|(_, it)| **it != Finding::NONE) {
            let (x, y) = self.centre(scale, cell);
            let corner = (x + across / 2.0, y + down / 2.0);
            let differs = |next| {
                regions.get(next).is_some_and(|it: &u32| ![region, Finding::NONE].contains(it))
            };
            if (cell + 1) % scale.columns != 0 && differs(cell + 1) {
                lines.push(vec![(corner.0, corner.1 - down), corner]);
            }
            if differs(cell + scale.columns) {
                lines.push(vec![(corner.0 - across, corner.1), corner]);
            }
        }
        Some(Shape::Lines(lines, Pen::solid(look::INK, if scale.has_icons() { 2.0 } else { 1.0 })))
    }

    /// Its parts on this floor, with an arrowhead on every step.
    fn way(&self, panel: Panel, scale: &Scale) -> [Shape; 2] {
        let (chart, width) = (self.chart, trail::pen_width(scale));
        let is_here =
            |&cell: &usize| chart.cells(panel).contains(&cell) && chart.step(panel, cell).is_some();
        let mut lines = Vec::new();
        for part in chart.path.split(|cell| !is_here(cell)).filter(|part| !part.is_empty()) {
            // The first point comes twice, so that a part of one cell is a dot.
            let cells = part[..1].iter().chain(part);
            let line = Vec::from_iter(cells.map(|&cell| self.centre(scale, cell)));
            for step in line[1..].windows(2).filter(|_| scale.has_icons()) {
                let ((x, y), (right, down)) =
                    (step[0], (step[1].0 - step[0].0, step[1].1 - step[0].1));
                let unit = (right / right.hypot(down), down / right.hypot(down));
                lines.push(trail::arrowhead((x + right / 2.0, y + down / 2.0), unit, width));
            }
            lines.push(line);
        }
        trail::stroke(lines, width)
    }

    /// On a map of plain colours, only the rare kinds get markers.
    fn draw_icons(&self, panel: Panel, scale: &Scale, shapes: &mut Vec<Shape>) {
        let cells = self.chart.cells(panel).map(|cell| (self.chart.shown(panel, cell), cell));
        let mut cells = Vec::from_iter(cells.filter(|&(shown, _)| self.icon(shown).is_some()));
        cells.sort_unstable();
        for alike in cells.chunk_by(|one, other| one.0 == other.0) {
            let is_marked = scale.has_icons() || alike.len() <= MOST_MARKERS;
            for &(shown, cell) in alike.iter().filter(|_| is_marked) {
                let centre = self.centre(scale, cell);
                shapes.extend(self.icon(shown).map(|icon| Shape::icon(icon, centre, scale.icon)));
            }
        }
    }

    /// Each cell's own, and the measure of each region in its first cell on the floor.
    fn draw_texts(&self, panel: Panel, scale: &Scale, shapes: &mut Vec<Shape>) {
        let (chart, side, mut labelled) = (self.chart, scale.icon, HashSet::new());
        for cell in chart.cells(panel) {
            let (shown, mut centre) = (chart.shown(panel, cell), self.centre(scale, cell));
            let is_timed = chart.measure != Measure::Spread || matches!(shown, Shown::Reached(_));
            let mut own = self.text_size.zip(text(chart, cell)).filter(|_| is_timed);
            if let Shown::Region(region) = shown
                && labelled.insert(region)
                && let Some(measure) = chart.regions[panel.grouping].measures.get(region as usize)
            {
                let text = measure.to_string();
                let ems = font::ems(&text, true);
                let most = if own.is_some() { side * 0.27 } else { side * 0.4 };
                let size = (side * TEXT_ROOM / ems).min(most.max(SMALLEST_TEXT + 1.0));
                if size >= SMALLEST_TEXT {
                    // It takes the top of the cell, or all of one that has no room for two lines.
                    own = own.filter(|(own, _)| own + size < side * 0.8);
                    let lift = if own.is_some() { (side - size) / 2.0 - 3.0 } else { 0.0 };
                    let (at, style) =
                        ((centre.0, centre.1 - lift), TextStyle::bold(size, look::INK));
                    shapes.extend([
                        plate(&text, at, style, look::PAPER),
                        Shape::centred(text, at, style),
                    ]);
                    centre.1 += size / 2.0;
                }
            }
            let Some((size, text)) = own else { continue };
            let is_dark = matches!(shown, Shown::Wall | Shown::Hole | Shown::Water);
            let style = TextStyle::plain(size, if is_dark { look::PAPER } else { look::INK });
            shapes.extend(chart.step(panel, cell).map(|_| plate(&text, centre, style, look::WAY)));
            shapes.push(Shape::centred(printable(&text), centre, style));
        }
    }
}

/// What a text stands on, to set it off from a line or from other texts.
fn plate(text: &str, (x, y): Point, style: TextStyle, color: Rgb) -> Shape {
    let (width, height) = (font::width(text, style) + 2.0, style.size + 2.0);
    Shape::Rect(Area { corner: (x - width / 2.0, y - height / 2.0), width, height }, color)
}

/// A cell's time, or its own spelling where that tells something.
fn text<'a>(chart: &'a Chart<'_>, cell: usize) -> Option<Cow<'a, str>> {
    match chart.times.get(cell) {
        Some(&time) => (time != Finding::NONE).then(|| time.to_string().into()),
        None => chart.has_values().then(|| chart.problem.text_at(chart.case, cell)),
    }
}

/// A cell's number, or else its place in the legend.
fn height(chart: &Chart<'_>, cell: usize) -> i64 {
    chart.problem.number_at(chart.case, cell).unwrap_or(chart.case.board[cell].into())
}

//! One map, layer by layer: ground, frame, route, features, numbers, runner.

use std::collections::HashMap;
use std::ops::Range;

use gridescape::{Edge, Feature, Outcome, Position, Terrain, Tile};
use gridescape_words::Floors;

use super::look::{self, Pictogram, Rgb};
use super::mosaic::Mosaic;
use super::scale::Scale;
use super::scene::{Anchor, Area, Pen, Point, Shape, TextStyle};
use super::story::{Moment, Remains, Story};
use super::symbol::{IconSet, ground, shade};
use super::{blocks, cells, trail};

/// On a map of plain colours, a kind of feature that is commoner than this gets no markers.
pub const MOST_MARKERS: usize = 30;
const FLOOR_NAME: f32 = 10.0;

pub struct Diagram<'a> {
    pub story: &'a Story<'a>,
    pub scale: Scale,
    pub icons: IconSet<'a>,
    /// The features that get an icon.
    pub marked: Vec<(Position, &'a Feature)>,
    /// Whether the route is painted into the mosaic rather than drawn as a line.
    pub is_inlaid: bool,
    mosaic: Option<Mosaic>,
}

impl<'a> Diagram<'a> {
    /// `room` is the most pixels that a side of the map may take.
    pub fn new(story: &'a Story<'a>, room: usize) -> Self {
        let scale =
            Scale::new((story.level.width(), story.level.height()), room, story.end.way_out());
        let mut counts = HashMap::<_, usize>::new();
        story.level.features().for_each(|(_, it)| *counts.entry(it.kind().name).or_default() += 1);
        let is_marked = |it: &Feature| scale.has_icons() || counts[it.kind().name] <= MOST_MARKERS;
        let mut marked = Vec::from_iter(story.level.features().filter(|&(_, it)| is_marked(it)));
        // Markers may overlap, and fires matter least.
        marked.sort_by_key(|&(_, feature)| *feature != Feature::Fire);
        let steps = story.footprints.stretches.iter().map(|stretch| u64::from(stretch.length));
        let is_inlaid = trail::is_too_long(steps.sum(), &scale);
        let icons = IconSet::new(story.level, story.spread());
        let mut diagram = Self { story, scale, icons, marked, is_inlaid, mosaic: None };
        if !scale.has_icons() {
            diagram.mosaic = Some(Mosaic::new(story, scale.block, |tile| diagram.color(tile)));
        }
        diagram
    }

    /// The one colour of a tile that has no room for an icon.
    pub fn color(&self, tile: &Tile) -> Rgb {
        match (tile.feature(), tile.terrain()) {
            (Some(feature), _) => self.icons.tint(feature),
            (None, Terrain::Hole) => look::DEPTH,
            (None, Terrain::Wall) if self.is_inlaid => look::PALE_WALL,
            (None, _) => ground(tile),
        }
    }

    /// The map at `moment`, or else the whole story: all of the route, and when the fire arrives.
    pub fn draw(&self, corner: Point, moment: Option<&Moment>, shapes: &mut Vec<Shape>) {
        let (story, scale) = (self.story, self.scale.at(corner));
        let (second, latest) = (moment.map(|moment| moment.second), moment.unwrap_or(&story.end));
        match &self.mosaic {
            Some(mosaic) => {
                let stretches =
                    trail::stretches_until(story, latest).take_while(|_| self.is_inlaid);
                let inlay = stretches
                    .map(|stretch| (stretch, shade(look::INLAY, stretch.after, story.end.steps)));
                shapes.push(mosaic.draw(&scale, second, inlay));
            }
            None => cells::draw(story, &scale, moment, shapes),
        }
        let pen = frame(story.level.edge());
        let gap = if pen.dash.is_some() { 3.0 } else { 1.0 };
        match Floors::of(story.level) {
            Some(floors) => self.part_floors(floors, &scale, (gap, pen), shapes),
            None => shapes.push(Shape::Lines(vec![scale.area.outline(gap)], pen)),
        }
        if !self.is_inlaid {
            shapes.extend(trail::draw(story, &scale, latest));
        }
        // The corners of a cell are left to its numbers.
        let size = if scale.has_numbers() { scale.icon * 0.76 } else { scale.icon };
        for &(cell, feature) in self.marked.iter().filter(|it| *it.1 != Feature::Block) {
            let is_used = moment.is_some_and(|moment| story.has_used(cell, feature, moment));
            let Some(lowest) = self.icons.icon(feature, is_used).first() else { continue };
            let centre = scale.centre(cell);
            if moment.is_some_and(|moment| story.remains(cell, moment) == Some(Remains::Hole)) {
                // The hole matters more than what lay on it.
                continue;
            } else if lowest.stroke.is_some() || !scale.has_icons() {
                shapes.push(Shape::icon(look::PIN, centre, size * 1.12));
                shapes.extend(self.icons.shapes(feature, is_used, centre, size * 0.9));
            } else {
                shapes.extend(self.icons.shapes(feature, is_used, centre, size));
            }
        }
        if self.marked.iter().any(|it| *it.1 == Feature::Block) {
            shapes.extend(blocks::draw(story, &scale, moment, size));
        }
        if scale.has_numbers() {
            shapes.extend(cells::draw_numbers(story, &scale, moment));
        }
        if moment.is_some() || self.marks_end() {
            let on_map = if moment.is_some() { scale.icon } else { size };
            let size = if latest.is_outside { scale.outside } else { on_map };
            shapes.push(Shape::icon(runner(latest.outcome), trail::place(&scale, latest), size));
        }
        let faced = moment.copied().unwrap_or_else(|| story.opening());
        if let Some(toward) = faced.facing.filter(|_| faced.outcome == Outcome::Unfinished) {
            shapes.push(Shape::turned(look::FACING, trail::place(&scale, &faced), size, toward));
        }
        let spends = story.footprints.spends.iter().take_while(|_| self.marks_spends());
        for (&cell, _) in spends.filter(|&(_, &left)| left >= latest.charges) {
            let (x, y) = scale.centre(cell);
            let corner = (x + scale.icon * 0.27, y - scale.icon * 0.25);
            shapes.push(Shape::icon(look::CHARGE, corner, (scale.icon * 0.48).max(13.0)));
        }
    }

    /// Blanks the rows between the floors, and frames each. Its name goes in the gap above it, or
    /// below the first, where there is room.
    fn part_floors(
        &self,
        floors: Floors,
        scale: &Scale,
        (gap, pen): (f32, Pen),
        shapes: &mut Vec<Shape>,
    ) {
        let Area { corner: (left, top), width, .. } = scale.area;
        let band = |rows: Range<usize>| Area {
            corner: (left, top + rows.start as f32 * scale.cell.1),
            width,
            height: rows.len() as f32 * scale.cell.1,
        };
        for row in (0..scale.rows).filter(|&row| floors.is_gap(row)) {
            let area = band(row..row + 1);
            shapes.push(Shape::Rect(
                Area { corner: (left - 1.0, area.corner.1), width: width + 2.0, ..area },
                look::PAPER,
            ));
        }
        for (name, rows) in floors.each() {
            let area = band(rows.clone());
            shapes.push(Shape::Lines(vec![area.outline(gap)], pen));
            let (arrow, y) = match rows.start {
                0 => ('↑', area.corner.1 + area.height + FLOOR_NAME + 2.0),
                _ => ('↓', area.corner.1 - 5.0),
            };
            let text = format!("{} {arrow}", self.story.language.say(&name));
            let style = TextStyle::plain(FLOOR_NAME, look::FAINT_INK).anchored(Anchor::End);
            shapes.extend(
                scale
                    .has_numbers()
                    .then(|| Shape::Text(text, (left + (width + 4.0).min(56.0), y), style)),
            );
        }
    }

    /// Whether the cells in which a charge is spent get a marker.
    pub fn marks_spends(&self) -> bool {
        let count = self.story.footprints.spends.len();
        count > 0 && (self.scale.has_icons() || count <= MOST_MARKERS)
    }

    /// Whether the whole story has a marker where the route ends. An exit's flag needs none.
    pub fn marks_end(&self) -> bool {
        let end = &self.story.end;
        let is_flagged = self.marked.contains(&(end.cell, &Feature::Exit)) && !end.is_outside;
        self.story.route.is_some() && !(end.outcome == Outcome::Escaped && is_flagged)
    }
}

pub fn runner(outcome: Outcome) -> Pictogram {
    match outcome {
        Outcome::Unfinished => look::RUNNER,
        Outcome::Escaped => look::ESCAPED,
        Outcome::Endless => look::ENDLESS,
        _ => look::DEAD,
    }
}

pub fn frame(edge: Edge) -> Pen {
    match edge {
        Edge::Exit | Edge::Border => Pen { dash: Some([6.0, 6.0]), ..Pen::solid(look::GOAL, 2.0) },
        Edge::Void => Pen { dash: Some([0.1, 5.0]), ..Pen::solid(look::INK, 2.0) },
        _ => Pen::solid(look::WALL, 2.0),
    }
}

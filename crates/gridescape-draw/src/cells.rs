//! The ground of a map, cell by cell, and the numbers in it.

use gridescape::{Clock, Feature, Level, Position, Terrain, Tile};

use super::font;
use super::look::{self, Rgb};
use super::scale::Scale;
use super::scene::{Anchor, Area, Pen, Point, Shape, TextStyle};
use super::story::{Moment, Remains, Story};
use super::symbol::ground;

const SMALLEST_DIGIT: f32 = 6.0;

/// The ground with the fire as it is at `moment`, or else with each cell's ignition time.
pub fn draw(story: &Story<'_>, scale: &Scale, moment: Option<&Moment>, shapes: &mut Vec<Shape>) {
    let (level, second) = (story.level, moment.map(|moment| moment.second));
    let remains = |cell| story.remains(cell, moment?);
    let spread = story.spread();
    let shade_of = |cell: Position| match second {
        None => story.reach(cell).filter(|_| !scale.has_numbers()).or_else(|| story.heat(cell)),
        Some(_) if remains(cell) == Some(Remains::Hole) => None,
        Some(second) => story.is_burning(cell, second).then_some(spread.ground),
    };
    let own_color = |cell| remains(cell).map_or(ground(level.tile(cell)), |_| look::FLOOR);
    let color_of = |cell: Position| shade_of(cell).unwrap_or_else(|| own_color(cell));
    paint(scale, color_of, shapes);
    for cell in level.positions() {
        let (tile, centre, size) = (level.tile(cell), scale.centre(cell), scale.icon);
        let ignition = story.ignition(cell);
        let tile = match remains(cell) {
            None => tile,
            Some(Remains::Hole) => {
                shapes.push(Shape::icon(look::HOLE, centre, size));
                continue;
            }
            Some(Remains::Filled) => {
                shapes.push(Shape::icon(look::FILLED, centre, size));
                &Tile::FLOOR
            }
        };
        if tile.terrain() == Terrain::Ice {
            if second.is_none() && shade_of(cell).is_some() {
                let inset = (size / 10.0).round();
                shapes.push(Shape::Rect(Area::square(centre, size - 2.0 * inset), look::ICE));
            }
            shapes.push(Shape::icon(look::GLINT, centre, size));
        }
        if tile.terrain() == Terrain::Hole {
            shapes.push(Shape::icon(look::HOLE, centre, size));
        }
        if tile.is_fragile() {
            shapes.push(Shape::icon(look::CRACKS, centre, size));
        }
        if shows_fireproofing(story, tile) {
            shapes.push(Shape::icon(look::FIREPROOF, centre, size));
        }
        match ignition.zip(second).filter(|_| tile.feature().is_none_or(|it| *it == Feature::Block))
        {
            Some((ignition, second)) if ignition == second => {
                shapes.push(Shape::icon(spread.front, centre, size * 0.8));
            }
            Some((ignition, second)) if ignition < second => {
                shapes.push(Shape::icon(spread.behind, centre, size * 0.55));
            }
            _ => {}
        }
    }
}

/// A whole board of any size, each cell in its colour, inside a wall.
pub fn paint_framed(scale: &Scale, color_of: impl Fn(Position) -> Rgb, shapes: &mut Vec<Shape>) {
    if scale.has_icons() {
        paint(scale, color_of, shapes);
    } else {
        let sampled = |cells: usize| (0..cells).step_by(scale.block);
        let row = |row| sampled(scale.columns).map(move |column| Position::new(row, column));
        let pixels = sampled(scale.rows).flat_map(row).map(color_of).collect();
        let columns = sampled(scale.columns).len();
        shapes.push(Shape::Bitmap { area: scale.area, columns, pixels });
    }
    shapes.push(Shape::Lines(vec![scale.area.outline(1.0)], Pen::solid(look::WALL, 2.0)));
}

/// Each cell in its colour, and the lines between them. The cells must be large enough for icons.
fn paint(scale: &Scale, color_of: impl Fn(Position) -> Rgb, shapes: &mut Vec<Shape>) {
    for row in 0..scale.rows {
        let cells = (0..scale.columns).map(|column| Position::new(row, column));
        let cells: Vec<(Position, Rgb)> = cells.map(|cell| (cell, color_of(cell))).collect();
        for run in cells.chunk_by(|one, other| one.1 == other.1) {
            let first = Area::square(scale.centre(run[0].0), scale.icon);
            let area = Area { width: first.width * run.len() as f32, ..first };
            shapes.push(Shape::Rect(area, run[0].1));
        }
    }
    shapes.push(grid(scale));
}

/// Each cell's cost at `moment`, or else with when the fire and the runner get there.
pub fn draw_numbers(story: &Story<'_>, scale: &Scale, moment: Option<&Moment>) -> Vec<Shape> {
    let (mut shapes, shows_cost, with_times) =
        (Vec::new(), shows_cost(story.level), moment.is_none());
    for cell in story.level.positions() {
        let (tile, centre) = (story.level.tile(cell), scale.centre(cell));
        let arrived = story.arrival(cell).filter(|_| with_times);
        if shows_cost(tile) && moment.and_then(|it| story.remains(cell, it)).is_none() {
            // Beside the runner's time there is room for one digit. A longer cost goes to the top,
            // or to the middle if the fire's time is there.
            let lift = match (arrived.is_some() && tile.cost() > 9, story.ignition(cell)) {
                (false, _) => 0.0,
                (true, Some(_)) => number_size(scale.icon),
                (true, None) => (scale.icon * 0.86 - number_size(scale.icon) * 0.75).round(),
            };
            let number = cost(tile.cost(), (centre.0, centre.1 - lift), scale.icon);
            shapes
                .extend(tile.feature().and_then(|_| backing(&number)).into_iter().chain([number]));
        }
        if let Some(second) = story.ignition(cell).filter(|&second| with_times && second > 0) {
            shapes.push(ignition(second, story.spread().ink, centre, scale.icon));
        }
        shapes.extend(arrived.map(|second| arrival(second, centre, scale.icon)));
    }
    shapes
}

pub fn cost(cost: u32, (x, y): Point, cell: f32) -> Shape {
    let (text, size) = fitted(cost.into(), cell, cell * 0.88);
    let style = TextStyle::bold(size, look::COST_INK).anchored(Anchor::End);
    Shape::Text(text, (x + cell * 0.44, y + (cell * 0.42).round()), style)
}

/// A patch of paper under a cost, which an icon would otherwise hide.
fn backing(cost: &Shape) -> Option<Shape> {
    let &Shape::Text(ref text, (right, baseline), style) = cost else { return None };
    let (width, height) = (font::width(text, style).ceil() + 2.0, (style.size * 0.75).ceil() + 2.0);
    let corner = ((right + 1.0 - width).round(), baseline + 1.0 - height);
    Some(Shape::Rect(Area { corner, width, height }, look::PAPER))
}

pub fn ignition(second: u64, ink: Rgb, (x, y): Point, cell: f32) -> Shape {
    let style = TextStyle::plain(number_size(cell), ink);
    let at = (x - cell * 0.44, y - (cell * 0.43 - style.size * 0.75).round());
    Shape::Text(second.to_string(), at, style)
}

/// It leaves room for a cost of one digit.
pub fn arrival(second: u64, (x, y): Point, cell: f32) -> Shape {
    let (text, size) = fitted(second, cell, cell * 0.7);
    Shape::Text(
        text,
        (x - cell * 0.44, y + (cell * 0.42).round()),
        TextStyle::bold(size, look::ROUTE),
    )
}

/// A bold number and its size, to be no wider than `room`. Where its digits would be too small to
/// read, it is rounded to thousands, millions or billions.
fn fitted(number: u64, cell: f32, room: f32) -> (String, f32) {
    let size = |text: &str| number_size(cell).min(room / font::ems(text, true));
    let mut text = number.to_string();
    if number >= 10_000 && size(&text) < SMALLEST_DIGIT {
        let units = [(1_000_000_000, 'G'), (1_000_000, 'M')];
        let (unit, letter) = units
            .into_iter()
            .find(|&(unit, _)| number >= unit - unit / 2000)
            .unwrap_or((1000, 'k'));
        text = format!("{}{letter}", (number + unit / 2) / unit);
    }
    let size = size(&text);
    (text, size)
}

/// A cost of 1 goes without saying, except on ice where other ice has other costs. So does a cost
/// that all cells share.
pub fn shows_cost(level: &Level) -> impl Fn(&Tile) -> bool {
    let is_ice = |tile: &Tile| tile.terrain() == Terrain::Ice;
    let mut tiles = level.positions().map(|cell| level.tile(cell));
    let ice_varies = tiles.any(|tile| is_ice(tile) && tile.cost() != 1);
    let costs_vary = level.clock() == Clock::Cells && shared_cost(level).is_none();
    move |tile| costs_vary && tile.is_ground() && (tile.cost() != 1 || ice_varies && is_ice(tile))
}

/// The cost of every cell, if they all have one and the clock counts it.
pub fn shared_cost(level: &Level) -> Option<u32> {
    let ground = level.positions().map(|cell| level.tile(cell)).filter(|tile| tile.is_ground());
    let mut costs = ground.map(Tile::cost);
    costs.next().filter(|&first| level.clock() == Clock::Cells && costs.all(|cost| cost == first))
}

/// It means nothing without a fire, and goes without saying for a feature that always is so.
pub fn shows_fireproofing(story: &Story<'_>, tile: &Tile) -> bool {
    story.has_fire
        && tile.is_fireproof()
        && !tile.feature().is_some_and(|feature| feature.kind().is_fireproof)
}

fn number_size(cell: f32) -> f32 {
    (cell * 0.25).max(9.0).round()
}

fn grid(scale: &Scale) -> Shape {
    let Area { corner: (left, top), width, height } = scale.area;
    // A line of one pixel is sharp when it runs along the middle of the pixels.
    let offsets = |cells: usize| (1..cells).map(|index| index as f32 * scale.icon - 0.5);
    let down = offsets(scale.columns).map(|x| vec![(left + x, top), (left + x, top + height)]);
    let across = offsets(scale.rows).map(|y| vec![(left, top + y), (left + width, top + y)]);
    Shape::Lines(down.chain(across).collect(), Pen { opacity: 0.13, ..Pen::solid(look::WALL, 1.0) })
}

//! How a legend is laid out and drawn.

use gridescape::{Direction, Feature, Message, message};

use super::look::{self, Pictogram, Rgb, Spread};
use super::scene::{Area, Pen, Point, Shape, TextStyle};
use super::symbol::{BANDS, IconSet, shade};
use super::trail::{self, Curve};
use super::{cells, font};

const SWATCH: f32 = 24.0;
const LINE: f32 = 30.0;
const GAP: f32 = 18.0;
pub const LABEL: TextStyle = TextStyle::plain(13.0, look::INK);

pub enum Sign<'a> {
    Ground(Rgb, Option<Pictogram>),
    Icon(Pictogram),
    Feature(&'a IconSet<'a>, Feature),
    Cost(u32),
    Ignition(&'static Spread),
    Arrival,
    Shades([Rgb; 2]),
    Colors(&'static [Rgb]),
    Route { has_arrow: bool },
    Leap,
    Facing(&'a IconSet<'a>, Direction),
    Line(Pen),
}

/// The label of shades that tell `what`, of which the last stands for `last`.
pub fn up_to(what: Message, last: Message) -> Message {
    message!("legend-up-to", "{what}, up to {last}", what, last)
}

pub struct LegendLayout<'a> {
    /// Each sign and its label, with its place from the legend's top left corner.
    entries: Vec<(Sign<'a>, String, Point)>,
    /// More than was asked for, if one entry needs that.
    pub width: f32,
    pub height: f32,
}

impl<'a> LegendLayout<'a> {
    pub fn new(signs: Vec<(Sign<'a>, String)>, width: f32) -> Self {
        let width_of =
            |sign: &Sign, label: &str| sign.width() + 6.0 + font::width(label, LABEL).ceil();
        let width = signs.iter().map(|(sign, label)| width_of(sign, label)).fold(width, f32::max);
        let (mut entries, mut x, mut y) = (Vec::new(), 0.0, 0.0);
        for (sign, label) in signs {
            let own_width = width_of(&sign, &label);
            if x > 0.0 && x + own_width > width {
                (x, y) = (0.0, y + LINE);
            }
            entries.push((sign, label, (x, y)));
            x += own_width + GAP;
        }
        Self { entries, width, height: y + SWATCH }
    }

    pub fn draw(&self, corner: Point, shapes: &mut Vec<Shape>) {
        for (sign, label, (x, y)) in &self.entries {
            let (x, y) = (corner.0 + x, corner.1 + y);
            shapes.extend(sign.shapes((x + SWATCH / 2.0, y + SWATCH / 2.0)));
            shapes.push(Shape::Text(label.clone(), (x + sign.width() + 6.0, y + 17.0), LABEL));
        }
    }
}

impl Sign<'_> {
    fn width(&self) -> f32 {
        if matches!(self, Self::Shades(_) | Self::Colors(_)) { 2.0 * SWATCH } else { SWATCH }
    }

    fn shapes(&self, centre: Point) -> Vec<Shape> {
        let square = Area::square(centre, SWATCH);
        let across = |reach: f32| vec![(centre.0 - reach, centre.1), (centre.0 + reach, centre.1)];
        let swatch = |color, mark: Option<Shape>| {
            let rim = Pen { opacity: 0.25, ..Pen::solid(look::WALL, 1.0) };
            let rim = Shape::Lines(vec![square.outline(-0.5)], rim);
            [Shape::Rect(square, color), rim].into_iter().chain(mark).collect()
        };
        let bands = |colors: &[Rgb]| {
            let width = self.width() / colors.len() as f32;
            let band = |(band, &color): (usize, &Rgb)| {
                let corner = (square.corner.0 + band as f32 * width, square.corner.1);
                Shape::Rect(Area { corner, width, ..square }, color)
            };
            colors.iter().enumerate().map(band).collect()
        };
        match *self {
            Self::Ground(color, icon) => {
                swatch(color, icon.map(|icon| Shape::icon(icon, centre, SWATCH)))
            }
            Self::Icon(icon) => vec![Shape::icon(icon, centre, SWATCH)],
            Self::Feature(icons, ref feature) => icons.shapes(feature, false, centre, SWATCH),
            Self::Cost(cost) => swatch(look::PAPER, Some(cells::cost(cost, centre, SWATCH))),
            Self::Ignition(spread) => {
                let number = cells::ignition(3, spread.ink, centre, SWATCH);
                swatch(shade(spread.forecast, 1, 2), Some(number))
            }
            Self::Arrival => swatch(look::PAPER, Some(cells::arrival(2, centre, SWATCH))),
            Self::Shades(ends) => {
                bands(&Vec::from_iter((0..BANDS).map(|it| shade(ends, it, BANDS))))
            }
            Self::Colors(colors) => bands(colors),
            Self::Route { has_arrow } => {
                let arrow = trail::arrowhead(centre, (1.0, 0.0), 2.5);
                let arrow = has_arrow.then_some(arrow);
                trail::stroke([across(10.0)].into_iter().chain(arrow).collect(), 2.5).into()
            }
            Self::Leap => {
                let (x, y) = centre;
                let arc = Curve {
                    from: (x - 11.0, y + 7.0),
                    control: (x, y - 15.0),
                    to: (x + 11.0, y + 7.0),
                };
                let arrow = trail::stroke(vec![arc.arrowhead(2.2)], 2.2);
                trail::dotted(vec![arc.points(1.0)], 2.2).into_iter().chain(arrow).collect()
            }
            Self::Facing(icons, toward) => {
                let mut shapes = icons.shapes(&Feature::Start, false, centre, SWATCH);
                shapes.push(Shape::turned(look::FACING, centre, SWATCH, toward));
                shapes
            }
            Self::Line(pen) => vec![Shape::Lines(vec![across(10.5)], pen)],
        }
    }
}

//! The route as a line with arrowheads, and its leaps as dotted arcs.
//!
//! Where the route comes back along its own track, each way keeps to its right, as traffic does.

use std::iter::successors;

use gridescape::{Direction, Position};

use super::footprints::{Passage, Stretch};
use super::look;
use super::scale::Scale;
use super::scene::{Area, Pen, Point, Shape};
use super::story::{Moment, Story};

/// The most cells between arrowheads.
const ARROW_SPACING: f32 = 3.0;
/// A leap of fewer pixels than this is drawn as part of the line.
const SHORTEST_ARC: f32 = 12.0;

/// The stretches that have been run by `moment`, the last cut short.
pub fn stretches_until<'a>(
    story: &'a Story<'_>,
    moment: &Moment,
) -> impl Iterator<Item = Stretch> + use<'a> {
    let steps = moment.steps;
    let begun = story.footprints.stretches.iter().take_while(move |stretch| stretch.after < steps);
    begun.map(move |stretch| Stretch {
        length: (stretch.end().min(steps) - stretch.after) as u32,
        ..*stretch
    })
}

/// Whether a line of so many `steps` would hide the map.
pub fn is_too_long(steps: u64, scale: &Scale) -> bool {
    let length = steps as f32 * scale.cell_side();
    let (width, height) = scale.size();
    scale.cell_side() < 6.0 && length > 8.0 * (width + height)
}

/// Where the runner is at `moment`.
pub fn place(scale: &Scale, moment: &Moment) -> Point {
    let share = 1.0 - moment.lag;
    match moment.last_step {
        None => scale.centre(moment.cell),
        Some((from, Passage::Step(direction))) => scale.ahead(from, direction, share),
        Some((from, Passage::Leap(to))) => Curve::between(scale, from, to).at(share),
    }
}

/// The route as far as `moment`.
pub fn draw(story: &Story<'_>, scale: &Scale, moment: &Moment) -> Vec<Shape> {
    let width = pen_width(scale);
    let (mut lines, mut arcs, mut arrows) = (Vec::<Vec<Point>>::new(), Vec::new(), Vec::new());
    let mut previous: Option<Stretch> = None;
    for (stretch, whole) in stretches_until(story, moment).zip(&story.footprints.stretches) {
        let length =
            stretch.length as f32 - if stretch.end() == moment.steps { moment.lag } else { 0.0 };
        let joined = previous.take().filter(|it| it.end() == stretch.after).map(|it| it.way);
        let (from, to) = match stretch.way {
            Passage::Leap(to) => {
                let arc = Curve::between(scale, stretch.from, to);
                if arc.span() >= SHORTEST_ARC {
                    arcs.push(arc.points(length));
                    lines.extend([0.0, length.floor()].map(|share| dot(arc.at(share), width)));
                    arrows.extend((length > 0.5).then(|| arc.arrowhead(width)));
                    continue;
                }
                (arc.from, arc.at(length))
            }
            Passage::Step(direction) => {
                let is_shared = scale.has_icons() && is_two_way(story, whole, direction);
                let (unit, aside) = (unit(direction), if is_shared { width * 1.5 } else { 0.0 });
                let point =
                    |steps| shift(scale.ahead(stretch.from, direction, steps), unit, 0.0, aside);
                let passed = arrow_places(whole).take_while(|&it| scale.has_icons() && it < length);
                arrows.extend(passed.map(|place| arrowhead(point(place), unit, width)));
                (point(0.0), point(length))
            }
        };
        match (joined.zip(lines.last_mut()), stretch.way) {
            (Some((Passage::Step(before), line)), Passage::Step(after)) => {
                turn(line, before, after, from, to)
            }
            (Some((_, line)), _) => line.push(to),
            (None, _) => lines.push(vec![from, to]),
        }
        previous = Some(stretch);
    }
    if !scale.has_icons() {
        lines.iter_mut().for_each(|line| thin_out(line, scale.cell_side()));
    }
    lines.append(&mut arrows);
    dotted(arcs, width).into_iter().chain(stroke(lines, width)).collect()
}

pub fn pen_width(scale: &Scale) -> f32 {
    if scale.has_icons() { (scale.icon * 0.08).max(2.0) } else { 2.5 }
}

/// Drawn with a pen of `width`, it is a disc.
fn dot(centre: Point, width: f32) -> Vec<Point> {
    Area::square(centre, width * 0.6).outline(0.0)
}

/// They sit on the borders between cells, clear of the icons.
fn arrow_places(stretch: &Stretch) -> impl Iterator<Item = f32> + use<> {
    let length = stretch.length as f32;
    let count = (length / ARROW_SPACING).ceil();
    (0..count as u32).map(move |index| ((index as f32 + 0.5) * length / count - 0.01).floor() + 0.5)
}

/// Lines in the route's colour, on a casing that sets them off from any ground.
pub fn stroke(lines: Vec<Vec<Point>>, width: f32) -> [Shape; 2] {
    cased(lines, Pen::solid(look::ROUTE, width))
}

pub fn dotted(lines: Vec<Vec<Point>>, width: f32) -> [Shape; 2] {
    let dash = Some([0.1, (width * 1.6).round()]);
    cased(lines, Pen { dash, ..Pen::solid(look::ROUTE, width) })
}

fn cased(lines: Vec<Vec<Point>>, pen: Pen) -> [Shape; 2] {
    let casing = Shape::Lines(lines.clone(), Pen::solid(look::PAPER, pen.width * 1.3 + 1.5));
    [casing, Shape::Lines(lines, pen)]
}

/// `unit` is the way that it points, of length 1.
pub fn arrowhead(centre: Point, unit: Point, width: f32) -> Vec<Point> {
    let corners = [(-0.9, -1.1), (0.9, 0.0), (-0.9, 1.1), (-0.9, -1.1)];
    corners.map(|(ahead, aside)| shift(centre, unit, ahead * width, aside * width)).into()
}

/// A quadratic curve.
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Curve {
    /// It bends to its left, so that the way back is apart from it, and never leaves the map.
    fn between(scale: &Scale, from: Position, to: Position) -> Self {
        let (from, to) = (scale.centre(from), scale.centre(to));
        let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let (x, y) = shift(middle, (to.0 - from.0, to.1 - from.1), 0.0, -0.3);
        let (Area { corner: (left, top), width, height }, slack) = (scale.area, scale.cell.0 / 4.0);
        let x = x.clamp(left - slack, left + width + slack);
        Self { from, control: (x, y.clamp(top - slack, top + height + slack)), to }
    }

    /// The first `share` of it, as a line.
    pub fn points(&self, share: f32) -> Vec<Point> {
        let pieces = (self.span() / 8.0).clamp(4.0, 24.0) as u8;
        (0..=pieces).map(|piece| self.at(share * f32::from(piece) / f32::from(pieces))).collect()
    }

    /// Half way, where it runs parallel to its chord.
    pub fn arrowhead(&self, width: f32) -> Vec<Point> {
        let (across, down) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        arrowhead(self.at(0.5), (across / self.span(), down / self.span()), width)
    }

    fn at(&self, share: f32) -> Point {
        let between = |a: Point, b: Point| (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share);
        between(between(self.from, self.control), between(self.control, self.to))
    }

    fn span(&self) -> f32 {
        (self.to.0 - self.from.0).hypot(self.to.1 - self.from.1)
    }
}

/// Carries `line` on to `to`. Lanes that meet at a right angle share one corner.
fn turn(line: &mut Vec<Point>, before: Direction, after: Direction, from: Point, to: Point) {
    let is_vertical = |direction: Direction| direction.delta().1 == 0;
    match line.last_mut().filter(|_| is_vertical(before) != is_vertical(after)) {
        Some(corner) if is_vertical(after) => corner.0 = from.0,
        Some(corner) => corner.1 = from.1,
        None => line.push(from),
    }
    line.push(to);
}

/// Drops the turns that are too small to see.
fn thin_out(line: &mut Vec<Point>, cell: f32) {
    const SMALLEST_TURN: f32 = 2.0;
    if cell < SMALLEST_TURN {
        let end = line.pop();
        line.dedup_by(|next, kept| (next.0 - kept.0).hypot(next.1 - kept.1) < SMALLEST_TURN);
        line.extend(end);
    }
}

fn is_two_way(story: &Story<'_>, stretch: &Stretch, direction: Direction) -> bool {
    let cells = successors(Some(stretch.from), |&cell| story.level.neighbor(cell, direction));
    cells
        .skip(1)
        .take(stretch.length as usize)
        .any(|cell| story.footprints.goes(cell, direction.opposite()))
}

fn unit(direction: Direction) -> Point {
    let (down, right) = direction.delta();
    (right as f32, down as f32)
}

/// The point `ahead` times a vector on, and `aside` times its length to the right of that.
fn shift((x, y): Point, (right, down): Point, ahead: f32, aside: f32) -> Point {
    (x + right * ahead - down * aside, y + down * ahead + right * aside)
}

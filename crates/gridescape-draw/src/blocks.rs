//! The blocks of a map, and where they are pushed.

use gridescape::Feature;

use super::icon::Icon;
use super::look;
use super::scale::Scale;
use super::scene::{Pen, Shape};
use super::story::{Moment, Story};

pub const PUSH: Pen = Pen { dash: Some([0.1, 5.0]), ..Pen::solid(look::PUSH, 2.5) };

/// Where they are at `moment`. The whole story has where they begin, each push, and where they end.
pub fn draw(story: &Story<'_>, scale: &Scale, moment: Option<&Moment>, size: f32) -> Vec<Shape> {
    let (pushes, icon) = (&story.footprints.pushes, Icon::of(Feature::Block.kind()).layers);
    let block = |centre| Shape::icon(icon, centre, size);
    let Some(moment) = moment else {
        // Beside the middle of the cells, which the route takes.
        let aside = |cell| {
            let (x, y) = scale.centre(cell);
            (x + size / 4.0, y + size / 4.0)
        };
        let (first, last) = (story.blocks(&story.opening()), story.blocks(&story.end));
        let ends = last.difference(&first).chain(story.footprints.filled.keys());
        let ghosts =
            ends.map(|&cell| Shape::icon(look::GHOST_BLOCK, scale.centre(cell), size * 1.15));
        let lines =
            Vec::from_iter(pushes.iter().map(|push| vec![aside(push.from), aside(push.to)]));
        let lines = (!lines.is_empty()).then_some(Shape::Lines(lines, PUSH));
        let blocks = first.iter().map(|&cell| block(scale.centre(cell)));
        return lines.into_iter().chain(ghosts).chain(blocks).collect();
    };
    let moving = pushes.iter().find(|push| push.step == moment.steps && moment.lag > 0.0);
    let still =
        story.blocks(moment).into_iter().filter(|&cell| moving.is_none_or(|it| it.to != cell));
    let between = moving.map(|push| {
        let (from, to) = (scale.centre(push.from), scale.centre(push.to));
        (to.0 + (from.0 - to.0) * moment.lag, to.1 + (from.1 - to.1) * moment.lag)
    });
    still.map(|cell| scale.centre(cell)).chain(between).map(block).collect()
}

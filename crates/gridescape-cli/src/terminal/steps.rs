//! A story's moments on a terminal, side by side, in the map's own characters.

use std::io::{self, Write};

use anstyle::Style;
use gridescape::{Feature, Level, Outcome, Route};
use gridescape_draw::Plot;
use gridescape_draw::story::{Moment, Remains, Story};

use super::layout::write_panels;
use super::map_view::MapView;
use super::output::{BOLD, DANGER, ROUTE};
use crate::language::{self, say};

pub const MOST_MOMENTS: usize = 24;
/// What is left of the start, of a block's start, of a filled hole, and of a feature whose item the runner has.
const USED: char = '·';
/// The start's own character will not do, since some problems spell it as they do the ground.
const RUNNER: char = '@';
const BLOCK: char = '$';
const HOLE: char = 'O';

/// Without a route it shows the fire spreading. A map too large for the screen gets a list.
pub fn write(out: &mut impl Write, level: &Level, route: Option<&Route>) -> io::Result<()> {
    let plot = route.map_or(Plot::NoEscape(None), Plot::Route);
    let story = Story::new(level, plot, language::current());
    let moments = story.highlights(MOST_MOMENTS);
    match moments.iter().map(|moment| panel(&story, moment)).collect::<Option<Vec<_>>>() {
        Some(panels) => write_panels(out, &panels),
        None => write_list(out, &story, &moments),
    }
}

/// A caption, the charges left and the rows of the map.
fn panel(story: &Story<'_>, moment: &Moment) -> Option<Vec<String>> {
    let level = story.level;
    let mut view = MapView::new(level)?;
    if let Some(route) = story.route {
        view.route(&route.iter().take(moment.moves).collect());
    }
    let mut flame = None;
    for (cell, feature) in level.features() {
        if matches!(feature, Feature::Start | Feature::Block)
            || story.has_used(cell, feature, moment)
        {
            view.mark(cell, USED, Style::new());
        }
        flame = flame.or((*feature == Feature::Fire).then(|| level.symbol(cell)));
    }
    let burning = level.positions().filter(|&cell| story.is_burning(cell, moment.second));
    burning.zip(flame.into_iter().cycle()).for_each(|(cell, it)| view.mark(cell, it, DANGER));
    for cell in level.positions() {
        match story.remains(cell, moment) {
            Some(Remains::Hole) => view.mark(cell, HOLE, Style::new()),
            Some(Remains::Filled) if !story.is_burning(cell, moment.second) => {
                view.mark(cell, USED, Style::new());
            }
            _ => {}
        }
    }
    story.blocks(moment).into_iter().for_each(|cell| view.mark(cell, BLOCK, BOLD));
    match moment.outcome {
        _ if moment.is_outside => {}
        Outcome::Unfinished | Outcome::Escaped => view.mark(moment.cell, RUNNER, ROUTE.invert()),
        _ => view.death(moment.cell),
    }
    let caption = format!("{BOLD}{}{BOLD:#}", story.caption(moment));
    Some([caption].into_iter().chain(story.charges_left(moment)).chain(view.rows()).collect())
}

fn write_list(out: &mut impl Write, story: &Story<'_>, moments: &[Moment]) -> io::Result<()> {
    let note = say!(
        "steps-too-large",
        "The map is too large to show here; `gridescape draw --steps` makes a picture."
    );
    writeln!(out, "{note}")?;
    for moment in moments {
        let (caption, cell) = (story.caption(moment), moment.cell);
        let line = match moment.is_outside {
            true => say!("steps-from", "{caption} from {cell}", caption, cell),
            false => say!("steps-at", "{caption} at {cell}", caption, cell),
        };
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

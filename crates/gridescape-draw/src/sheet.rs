//! A contact sheet: many levels in one picture, as bare puzzles.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use gridescape::{Level, Message, Solver, message};
use gridescape_words::{Language, Terms};

use super::diagram::Diagram;
use super::encoding::Encoding;
use super::page::{CAPTION, Contents, Page};
use super::scale::SMALLEST_FOR_ICONS;
use super::story::{Plot, Story};
use super::{entries, font};

/// The pixels of a side of a map, of a cell at most, and of a title.
const ROOM: usize = 290;
const LARGEST_CELL: usize = 32;
const LONGEST_TITLE: f32 = 224.0;
/// For the best time of a level that has no par.
const MOST_STATES: usize = 2_000_000;

/// Levels side by side at one scale, each under its number, its title and its par.
pub struct Sheet<'a> {
    pub title: Option<&'a str>,
    /// Each with what to call it if it has no title.
    pub levels: &'a [(String, Level)],
}

impl Sheet<'_> {
    pub const MOST_LEVELS: usize = 300;

    /// The bytes of an image file.
    pub fn render(&self, language: Language, to: Encoding) -> Result<Vec<u8>> {
        let (count, most) = (self.levels.len(), Self::MOST_LEVELS);
        ensure!(
            (1..=most).contains(&count),
            message!("sheet-count", "a sheet holds 1 to {most} levels", most)
        );
        let language = to.language(language);
        let levels = || self.levels.iter().map(|(_, level)| level);
        let side = |level: &Level| level.width().max(level.height());
        let cell =
            (ROOM / levels().map(side).fold(1, usize::max)).clamp(SMALLEST_FOR_ICONS, LARGEST_CELL);
        let stories =
            Vec::from_iter(levels().map(|level| Story::new(level, Plot::Puzzle, language)));
        let diagrams = Vec::from_iter(
            stories.iter().map(|it| Diagram::new(it, ROOM.min(cell * side(it.level)))),
        );

        let mut scale = diagrams[0].scale;
        for (width, height) in diagrams.iter().map(|diagram| diagram.scale.size()) {
            scale.area.width += (width - scale.size().0).max(0.0);
            scale.area.height += (height - scale.size().1).max(0.0);
        }
        let caption = |((name, level), number): (&(String, Level), usize)| {
            // A file's own name stands in for both the number and the title.
            let name = match (level.title(), name.as_str()) {
                (None, "") => None,
                (None, name) => to.legible(name),
                (Some(title), _) => to.legible(&format!("{number}. {title}")),
            };
            let name =
                font::fit(&name.unwrap_or_else(|| number.to_string()), CAPTION, LONGEST_TITLE);
            par(level).map_or(name.clone(), |par| format!("{name} · {}", language.say(&par)))
        };
        let captions = Vec::from_iter(self.levels.iter().zip(1..).map(caption));
        // A header's rules are each level's own, so they stay out of the shared legend.
        let signs = diagrams.iter().flat_map(|it| entries::of_tiles(it, to));
        let mut labels = HashSet::new();
        let signs = signs.map(|(sign, label)| (sign, language.say(&label)));
        let summary =
            message!("sheet-summary", "{count} level{s}", count, s = Message::plural(count));
        let contents = Contents {
            title: self.title,
            summary: vec![language.say(&summary)],
            signs: signs.filter(|(_, label)| labels.insert(label.clone())).collect(),
            scale,
            panels: count,
            captions: captions.clone(),
        };
        let page = Page::new(contents, to);
        let draw =
            |index: usize, corner, shapes: &mut _| diagrams[index].draw(corner, None, shapes);
        to.still(|| page.scene(&captions, draw))
    }
}

fn par(level: &Level) -> Option<Message> {
    if let Some(par) = level.par() {
        return Some(message!("sheet-par", "par {par}", par));
    }
    let best = Solver::with_state_budget(MOST_STATES).time(level).ok()?;
    Some(best.map_or_else(Terms::no_escape, |time| message!("sheet-best", "best {time}", time)))
}

//! A map on a terminal.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use gridescape::{Direction, Event, Feature, Game, Level, Message, Position, Route, Terrain, Tile};
use gridescape_words::Floors;
use gridescape_words::spelling::steers;
use unicode_width::UnicodeWidthChar;

use super::output::{BOLD, DANGER, ROUTE, screen};
use crate::language::tell;

/// A map in its own characters, with marks drawn over some cells.
pub struct MapView<'level> {
    level: &'level Level,
    marks: HashMap<Position, (char, Style)>,
}

impl<'level> MapView<'level> {
    /// `None` if the map is too large for the screen.
    pub fn new(level: &'level Level) -> Option<Self> {
        let (columns, rows) = screen();
        (level.width() <= columns && level.height() <= rows)
            .then(|| Self { level, marks: HashMap::new() })
    }

    pub fn mark(&mut self, position: Position, character: char, style: Style) {
        self.marks.insert(position, (character, style));
    }

    /// Shows the cell's own sign in `style`, over any arrow.
    pub fn highlight(&mut self, position: Position, style: Style) {
        self.mark(position, self.sign(position), style);
    }

    /// A place that no character of the input marks has only a spare letter for a symbol.
    fn sign(&self, position: Position) -> char {
        let is_place =
            || self.level.header().origin.covered.iter().flatten().any(|it| it.0 == position);
        match self.level.tile(position).feature() {
            Some(Feature::Start) if is_place() => '@',
            Some(Feature::Exit) if is_place() => '>',
            _ => self.level.symbol(position),
        }
    }

    /// Marks where the runner is lost.
    pub fn death(&mut self, position: Position) {
        self.mark(position, '×', DANGER.invert());
    }

    /// Draws an arrow where the route leaves a cell that has no feature.
    pub fn route(&mut self, route: &Route) {
        let mut arrows = HashMap::new();
        Game::new(self.level).follow(route, |event| {
            if let Event::Moved { from, to, direction, .. } = event {
                let arrow =
                    direction.map_or_else(|| leap_arrow(from, to.unwrap_or(from)), step_arrow);
                arrows.entry(from).and_modify(|old| *old = merged(*old, arrow)).or_insert(arrow);
            }
        });
        for (position, arrow) in arrows {
            if self.level.tile(position).feature().is_none() {
                self.mark(position, arrow, ROUTE);
            }
        }
    }

    /// The styled rows, each as wide as the others on screen, and the names of any floors.
    pub fn rows(&self) -> Vec<String> {
        let width = |character: char| character.width().unwrap_or(1);
        let widest =
            self.level.positions().map(|position| width(self.level.symbol(position))).max();
        let cell_width = widest.unwrap_or(1);
        let mut rows = vec![String::new(); self.level.height()];
        for position in self.level.positions() {
            let own = || (self.sign(position), style_of(self.level.tile(position)));
            let (character, style) = self.marks.get(&position).copied().unwrap_or_else(own);
            let character = if steers(character) { char::REPLACEMENT_CHARACTER } else { character };
            let padding = cell_width.saturating_sub(width(character));
            _ = write!(rows[position.row], "{style}{character}{style:#}{:padding$}", "");
        }
        by_floor(self.level, rows)
    }

    /// After a blank line.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        self.rows().iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

/// A line for each row of `level`, with each floor under its name and no rows between them.
pub fn by_floor(level: &Level, lines: Vec<String>) -> Vec<String> {
    let Some(floors) = Floors::of(level) else { return lines };
    let dim = Style::new().dimmed();
    let named = |(name, rows): (Message, Range<usize>)| {
        [&[format!("{dim}{}{dim:#}", tell(name))], &lines[rows]].concat()
    };
    floors.each().flat_map(named).collect()
}

fn step_arrow(direction: Direction) -> char {
    ['↑', '↓', '←', '→'][direction as usize]
}

/// Doubled, and pointing roughly at where it lands.
fn leap_arrow(from: Position, to: Position) -> char {
    let index = |from: usize, to: usize| (to.cmp(&from) as i8 + 1) as usize;
    let arrows = [['⇖', '⇑', '⇗'], ['⇐', '+', '⇒'], ['⇙', '⇓', '⇘']];
    arrows[index(from.row, to.row)][index(from.column, to.column)]
}

fn merged(old: char, new: char) -> char {
    match (old, new) {
        _ if old == new => old,
        ('↑' | '↓' | '↕', '↑' | '↓') => '↕',
        ('←' | '→' | '↔', '←' | '→') => '↔',
        _ => '+',
    }
}

fn style_of(tile: &Tile) -> Style {
    match (tile.feature(), tile.terrain()) {
        (Some(Feature::Fire), _) => DANGER,
        (Some(Feature::Start | Feature::Exit), _) => BOLD.invert(),
        (Some(_), _) => AnsiColor::Yellow.on_default().bold(),
        (None, Terrain::Ice) => AnsiColor::Cyan.on_default(),
        (None, Terrain::Hole) => AnsiColor::Magenta.on_default(),
        (None, Terrain::Wall) => Style::new(),
        (None, _) => Style::new().dimmed(),
    }
}

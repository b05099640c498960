//! The colour of each cell's ground and the icon of each feature.

use std::collections::BTreeSet;

use gridescape::{Color, Direction, Feature, Level, Terrain, Tile};

use super::look::{self, Pictogram, Rgb, Spread};
use super::scene::{Anchor, Point, Shape, TextStyle, mix};
use crate::icon::Icon;

/// The number of shades between two colours. Their edges show the shape of the fire's front.
pub const BANDS: u64 = 8;

/// The shade for `value`, on a scale from 0 to `last`.
pub fn shade([first, second]: [Rgb; 2], value: u64, last: u64) -> Rgb {
    let band = (value * BANDS / last.max(1)).min(BANDS - 1);
    mix(first, second, band as f32 / (BANDS - 1) as f32)
}

/// The colour under a tile's icons.
pub fn ground(tile: &Tile) -> Rgb {
    match tile.terrain() {
        Terrain::Wall => look::WALL,
        Terrain::Ice => look::ICE,
        _ => look::FLOOR,
    }
}

/// The icons of one level's features. Each colour in it has its tint and its letter.
pub struct IconSet<'a> {
    colors: Vec<&'a Color>,
    /// Initials if they tell the names apart, and else numbers.
    letters: Vec<String>,
    tints: Vec<Rgb>,
    spread: &'static Spread,
}

impl<'a> IconSet<'a> {
    pub fn new(level: &'a Level, spread: &'static Spread) -> Self {
        let colors = BTreeSet::from_iter(level.features().filter_map(|(_, it)| it.color()));
        let initial = |color: &&Color| color.name().chars().next().filter(char::is_ascii_graphic);
        let initials = BTreeSet::from_iter(colors.iter().filter_map(initial));
        let letters = match initials.len() == colors.len() {
            true => initials.into_iter().map(String::from).collect(),
            false => (1..=colors.len()).map(|number| number.to_string()).collect(),
        };
        let named = |color: &Color| {
            let mut known = look::NAMED_COLORS.into_iter();
            known.find(|(name, _)| name.eq_ignore_ascii_case(color.name())).map(|(_, tint)| tint)
        };
        let is_free = |&tint: &Rgb| colors.iter().all(|color| named(color) != Some(tint));
        let mut in_turn = look::KEY_COLORS.into_iter().filter(is_free).cycle();
        let tint = |color: &&Color| named(color).or_else(|| in_turn.next()).unwrap_or(look::INK);
        let tints = colors.iter().map(tint).collect();
        Self { colors: Vec::from_iter(colors), letters, tints, spread }
    }

    /// The one colour that stands for `feature` where there is no room for its icon.
    pub fn tint(&self, feature: &Feature) -> Rgb {
        match self.number(feature) {
            Some(number) => self.tints[number],
            None if *feature == Feature::Fire => self.spread.ink,
            None => Icon::of(feature.kind()).tint,
        }
    }

    /// The paths of `feature`, before or after its item is collected.
    pub fn icon(&self, feature: &Feature, is_used: bool) -> Pictogram {
        let icon = Icon::of(feature.kind());
        match feature {
            Feature::Fire => self.spread.front,
            _ => icon.used.filter(|_| is_used).unwrap_or(icon.layers),
        }
    }

    /// Its icon, with the letter of its colour.
    pub fn shapes(&self, feature: &Feature, is_used: bool, centre: Point, size: f32) -> Vec<Shape> {
        let (icon, tint) = (self.icon(feature, is_used), self.tint(feature));
        let letter =
            Icon::of(feature.kind()).label.zip(self.number(feature)).map(|(label, number)| {
                let text = self.letters[number].clone();
                let color = if label.is_reversed && !is_used { look::PAPER } else { tint };
                let style = TextStyle::bold(size * 0.46 / (text.len() as f32).sqrt(), color);
                let at = (centre.0 + label.at.0 * size, centre.1 + label.at.1 * size);
                Shape::Text(text, at, style.anchored(Anchor::Middle))
            });
        let toward = feature.toward().unwrap_or(Direction::Right);
        [Shape::Icon { icon, centre, size, tint, toward }].into_iter().chain(letter).collect()
    }

    fn number(&self, feature: &Feature) -> Option<usize> {
        self.colors.binary_search(&feature.color()?).ok()
    }
}

//! A level's parts and rules, in words.

use std::collections::BTreeMap;

use gridescape::{Color, Feature, Level, Message, Position, Tile, message};
use gridescape_words::rules;

use crate::language::tell;

/// So much of a route is spelled out in a report.
pub const MOST_MOVES_SHOWN: usize = 200;

/// What ends a list of `all` things of which at `most` so many are shown.
pub fn more(all: usize, most: usize) -> Option<Message> {
    (all > most).then(|| message!("check-more", "and {more} more", more = all - most))
}

/// `key gold`, or the ground of a tile that carries nothing.
pub fn name(tile: &Tile) -> Message {
    let noun = tile.feature().map_or_else(|| tile.terrain().noun(), |it| it.kind().noun());
    match tile.feature().and_then(Feature::color) {
        Some(color) => message!("check-colored", "{noun} {color}", noun, color),
        None => noun,
    }
}

pub fn name_at(tile: &Tile, cell: Position) -> Message {
    message!("check-thing", "{noun} at {cell}", noun = name(tile), cell)
}

/// A line on the rules, unless they are all the usual ones.
pub fn rules(level: &Level) -> Option<Message> {
    let rules = Vec::from_iter(rules::describe(level).into_iter().map(|(_, rule)| tell(rule)));
    (!rules.is_empty()).then(|| message!("solve-rules", "Rules: {rules}", rules = rules.join("; ")))
}

/// A door that no key opens, where some key's colour differs only in case or spacing.
pub fn misspelled_color(level: &Level) -> Option<Message> {
    let folded = |color: &Color| String::from_iter(color.name().to_lowercase().split_whitespace());
    let (mut keys, mut doors) = (BTreeMap::new(), BTreeMap::new());
    for (cell, feature) in level.features() {
        if let Feature::Key(color) = feature {
            keys.entry(color).or_insert_with(|| folded(color));
        } else if let Feature::Door(color) = feature {
            doors.entry(color).or_insert(cell);
        }
    }
    doors.into_iter().filter(|(door, _)| !keys.contains_key(door)).find_map(|(door, cell)| {
        let (key, _) = keys.iter().find(|(_, key)| **key == folded(door))?;
        Some(message!(
            "check-color",
            "the key `{key}` does not open the door `{door}` at {cell}: colours must match exactly, \
             capitals included",
            key,
            door,
            cell
        ))
    })
}

//! What the page needs in order to start: the library's rows, problems, examples and limits.

use std::num::NonZeroUsize;

use gridescape::{
    Color, Direction, Feature, FeatureKind, LevelBuilder, Message, Position, Quota, Rules, Tile,
    message,
};
use gridescape_compare::ALGORITHMS;
use gridescape_design::{LevelFile, Mechanic};
use gridescape_problems::{Format, Problem};
use serde_json::{Value, json};

use crate::document::{Document, NamedFile};
use crate::json::{JsonTile, grounds, legend};
use crate::limits::{MOST_BODY_BYTES, MOST_CELLS, MOST_SIDE};
use crate::operations::problem;
use crate::reply::{Reply, by_language};

/// What the page is told of the command line's file.
#[derive(Clone, Copy)]
pub enum Startup<'a> {
    /// There is none.
    NoFile,
    /// There is one, but not for this visitor.
    Withheld,
    /// The page opens with it.
    File {
        /// As it is now.
        file: &'a NamedFile,
        /// Whether the page offers to save over it.
        is_writable: bool,
    },
}

/// The page's `start.json`.
pub fn start(startup: Startup<'_>) -> Reply {
    let (file, is_writable) = match startup {
        Startup::File { file, is_writable } => (Some(file), is_writable),
        Startup::NoFile | Startup::Withheld => (None, false),
    };
    let features = FeatureKind::ALL.iter().map(feature_row);
    let terrains = grounds(1).map(|tile| {
        let (name, noun) = (tile.terrain().name(), text(tile.terrain().noun()));
        json!({ "name": name, "noun": noun, "quota": null, "tile": JsonTile::of(&tile), "symbols": {} })
    });
    let order_rule = |rule: &Mechanic| json!({ "name": rule.name(), "title": text(rule.into()) });
    let formats = ["level"].into_iter().chain(Problem::names());
    Reply::json(json!({
        "file": file,
        "writable": is_writable,
        "withheld": matches!(startup, Startup::Withheld),
        "examples": examples(),
        "problems": Value::from_iter(Problem::catalogue().map(|it| problem::row(&it))),
        "formats": Value::from_iter(formats),
        "kinds": Value::from_iter(features.chain(terrains)),
        "legend": legend(LevelFile::default_legend()),
        "algorithms": Value::from_iter(ALGORITHMS.iter().map(|it| it.name)),
        "algorithm_titles": Value::from_iter(ALGORITHMS.iter().map(|it| (it.name, text(it.title())))),
        "order_rules": Value::from_iter(Mechanic::all().iter().map(order_rule)),
        "limits": {
            "side": MOST_SIDE,
            "cells": MOST_CELLS,
            "bytes": MOST_BODY_BYTES,
            "seconds": Rules::MAX_SECONDS,
            "cost": Tile::MAX_COST,
            "charges": Rules::MAX_CHARGES,
        },
    }))
}

fn text(message: Message) -> Value {
    by_language(|language| language.say(&message))
}

fn feature_row(kind: &FeatureKind) -> Value {
    let tile = |toward| Tile::FLOOR.with(kind.make(Color::new("a"), toward));
    let symbols = Direction::ALL.map(tile).into_iter().filter_map(|tile| {
        let toward = tile.feature()?.toward().map(Direction::letter);
        Some((String::from_iter(toward), usual_symbol(tile)?.to_string()))
    });
    let quota = [(Quota::One, 1), (Quota::Pair, 2)].into_iter().find(|(it, _)| *it == kind.quota);
    json!({
        "name": kind.name,
        "noun": text(kind.noun()),
        "effect": text(kind.effect()),
        "quota": quota.map(|(_, cells)| cells),
        "tile": JsonTile::of(&tile(Direction::Right)),
        "symbols": Value::from_iter(symbols),
    })
}

/// The character that the library gives `tile` in a level of its own making.
fn usual_symbol(tile: Tile) -> Option<char> {
    let mut builder = LevelBuilder::new(4, 1, tile);
    builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Start));
    builder.set(Position::new(0, 1), Tile::FLOOR.with(Feature::Exit));
    Some(builder.build().ok()?.symbol(Position::new(0, 2)))
}

/// The examples' titles, in the order in which they are offered. A first visit opens the first.
fn titles() -> Vec<Message> {
    vec![
        message!("example-vault", "The Vault"),
        message!("example-smoke", "Smoke Signal"),
        message!("example-pond", "Frozen Pond"),
        message!("example-thin-ice", "Thin Ice"),
        message!("example-switchboard", "Switchboard"),
        message!("example-locksmith", "The Locksmith"),
        message!("example-meltwater", "Meltwater"),
        message!("example-cold-storage", "Cold Storage"),
        message!("example-citadel", "The Citadel"),
        message!("example-fishing-holes", "Fishing Holes"),
        message!("example-icebreaker", "Icebreaker"),
        message!("example-wormhole", "Wormhole"),
        message!("example-currents", "Currents"),
        message!("example-turnstile", "Turnstile"),
        message!("example-knight", "Knight's Leap"),
        message!("example-snowplough", "Snowplough"),
        message!("example-lights-out", "Lights Out"),
        message!("example-loading-dock", "Loading Dock"),
        message!("example-creaking-floor", "Creaking Floor"),
        message!("example-small-change", "Small Change"),
    ]
}

fn examples() -> Value {
    let example = |&(name, file): &(&str, &str)| {
        let input = Document::read_drafts(file.as_bytes(), Some(Format::Level)).ok()?;
        let (level, origin) =
            (input.level(NonZeroUsize::MIN).ok()?, input.origin(NonZeroUsize::MIN).ok()?);
        let own = level.title.clone().unwrap_or_else(|| name.into());
        let known = titles().into_iter().enumerate().find(|(_, title)| title.to_string() == own);
        let (rank, title) = known.unwrap_or((usize::MAX, own.into()));
        Some((
            rank,
            json!({ "name": name, "title": text(title), "level": level, "origin": origin }),
        ))
    };
    let mut examples = Vec::from_iter(gridescape_examples::LEVELS.iter().filter_map(example));
    examples.sort_by_key(|&(rank, _)| rank);
    examples.into_iter().map(|(_, example)| example).collect()
}

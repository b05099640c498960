//! A number for each kind of cell, for maps as arrays.

use gridescape::internal::palette::{default_tile, symbols_for};
use gridescape::{Color, Direction, Feature, FeatureKind, Tile};
use pyo3::prelude::*;

/// The first two are the 0 and the 1 of `from_array`. Each kind of feature follows.
const GROUNDS: [Tile; FRAGILE] = [Tile::FLOOR, Tile::WALL, Tile::ice(1), Tile::HOLE];
const FRAGILE: usize = 4;

pub fn of_feature(feature: &Feature) -> u64 {
    let kinds = FeatureKind::ALL.iter().take_while(|kind| *kind != feature.kind());
    (FRAGILE + 1 + kinds.count()) as u64
}

pub fn of_tile(tile: &Tile) -> u64 {
    match tile.feature() {
        Some(feature) => of_feature(feature),
        None if tile.is_fragile() => FRAGILE as u64,
        None => GROUNDS.iter().take_while(|it| it.terrain() != tile.terrain()).count() as u64,
    }
}

/// By number: the name of each, and its character where it has one with no legend.
#[pyfunction]
pub fn kinds() -> Vec<(&'static str, Option<char>)> {
    let symbol = |tile: &Tile| {
        symbols_for(tile).next().filter(|&it| default_tile(it).as_ref() == Some(tile))
    };
    let feature = |kind: &FeatureKind| {
        (kind.name, symbol(&Tile::FLOOR.with(kind.make(Color::new("a"), Direction::Right))))
    };
    let grounds = GROUNDS.map(|tile| (tile.terrain().name(), symbol(&tile)));
    grounds
        .into_iter()
        .chain([("fragile", None)])
        .chain(FeatureKind::ALL.iter().map(feature))
        .collect()
}

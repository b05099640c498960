//! Reading a level, and making another of it, such as the one that a mistaken program sees.

use gridescape::{Feature, Level, LevelBuilder, Position, Rules, Terrain, Tile};

/// `level` with each tile for which `change` gives another.
pub fn repaint(level: &Level, change: impl Fn(Position, &Tile) -> Option<Tile>) -> LevelBuilder {
    let mut builder = level.to_builder();
    for cell in level.positions() {
        if let Some(tile) = change(cell, level.tile(cell)) {
            builder.set(cell, tile);
        }
    }
    builder
}

/// `level` with other rules.
pub fn with_rules(level: &Level, change: impl Fn(&mut Rules)) -> LevelBuilder {
    let (mut builder, mut rules) = (level.to_builder(), level.rules().clone());
    change(&mut rules);
    builder.rules(rules);
    builder
}

/// `level` with so many more columns and rows of `fill`.
pub fn extended(level: &Level, columns: usize, rows: usize, fill: Tile) -> LevelBuilder {
    let mut builder = LevelBuilder::new(level.width() + columns, level.height() + rows, fill);
    builder.rules(level.rules().clone());
    level.positions().for_each(|cell| _ = builder.set(cell, level.tile(cell).clone()));
    builder
}

pub fn cells_with(level: &Level, feature: &Feature) -> impl Iterator<Item = Position> {
    level.features().filter(move |(_, held)| *held == feature).map(|(cell, _)| cell)
}

pub fn is_exit(level: &Level, cell: Position) -> bool {
    carries(level.tile(cell), &Feature::Exit)
}

pub fn is_border(level: &Level, Position { row, column }: Position) -> bool {
    row == 0 || column == 0 || row + 1 == level.height() || column + 1 == level.width()
}

/// The place of `cell` in reading order.
pub fn index(level: &Level, cell: Position) -> usize {
    cell.row * level.width() + cell.column
}

pub fn carries(tile: &Tile, feature: &Feature) -> bool {
    tile.feature() == Some(feature)
}

/// The ground of `tile` without its feature.
pub fn bare(tile: &Tile) -> Tile {
    let ground = if tile.terrain() == Terrain::Ice { Tile::ice } else { Tile::floor };
    ground(tile.cost()).fireproof(tile.is_fireproof()).fragile(tile.is_fragile())
}

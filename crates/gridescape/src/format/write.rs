//! Writing a level file. The header holds only what differs from the defaults.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::header::{CLOCKS, EDGES, FENCE, TERRAINS, feature_name};
use super::lines::is_invisible;
use crate::level::palette::default_tile;
use crate::{Clock, Edge, Feature, Level, Position, Terrain, Tile};

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = (0..self.height()).map(|row| {
            &self.grid.codes()[self.grid.index(Position::new(row, 0))..][..self.width()]
        });
        let mut symbols = [None; 256];
        for &code in rows.clone().flatten() {
            symbols[usize::from(code)].get_or_insert_with(|| self.palette.symbol(code));
        }
        let used = symbols.iter().zip(self.palette.tiles());
        let mut legend: BTreeMap<char, &Tile> =
            used.filter_map(|(symbol, tile)| symbol.map(|symbol| (symbol, tile))).collect();
        legend.retain(|&symbol, tile| default_tile(symbol).as_ref() != Some(tile));

        let header = header(self, &legend)?;
        if !header.is_empty() {
            write!(f, "{FENCE}\n{header}{FENCE}\n")?;
        }
        let mut line = String::new();
        for row in rows {
            line.clear();
            line.extend(row.iter().filter_map(|&code| symbols[usize::from(code)]));
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

fn header(level: &Level, legend: &BTreeMap<char, &Tile>) -> Result<String, fmt::Error> {
    let mut text = String::new();
    if let Some(title) = level.title() {
        writeln!(text, "title = {}", quoted(title))?;
    }
    if let Some(par) = level.par() {
        writeln!(text, "par = {par}")?;
    }
    if level.edge() != Edge::default() {
        writeln!(text, "edge = {}", name(&EDGES, level.edge()))?;
    }
    if level.clock() != Clock::default() {
        writeln!(text, "clock = {}", name(&CLOCKS, level.clock()))?;
    }
    if !legend.is_empty() {
        text.push_str(if text.is_empty() { "[legend]\n" } else { "\n[legend]\n" });
    }
    for (symbol, tile) in legend {
        let (symbol, fields) = (quoted(&symbol.to_string()), fields(tile).join(", "));
        let padding = if fields.is_empty() { "" } else { " " };
        writeln!(text, "{symbol} = {{{padding}{fields}{padding}}}")?;
    }
    Ok(text)
}

fn fields(tile: &Tile) -> Vec<String> {
    let mut fields = Vec::new();
    if tile.terrain() != Terrain::Floor {
        fields.push(format!("tile = {}", name(&TERRAINS, tile.terrain())));
    }
    if tile.is_ground() && tile.cost() != 1 {
        fields.push(format!("cost = {}", tile.cost()));
    }
    if let Some(feature) = tile.feature() {
        fields.push(format!("feature = {}", quoted(feature_name(feature))));
    }
    if let Some(Feature::Key(color) | Feature::Door(color)) = tile.feature() {
        fields.push(format!("color = {}", quoted(color.name())));
    }
    if tile.is_fireproof() != matches!(tile.feature(), Some(Feature::Door(_))) {
        fields.push(format!("fireproof = {}", tile.is_fireproof()));
    }
    fields
}

fn name<T: PartialEq>(names: &[(&str, T)], value: T) -> String {
    quoted(names.iter().find(|(_, named)| *named == value).expect("every value has a name").0)
}

/// A TOML string that stays on one line, where nothing in it can pass for the closing fence.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\t' => quoted.extend(character.escape_default()),
            _ if character.is_control() || is_invisible(character) => {
                quoted.push_str(&format!("\\u{:04X}", u32::from(character)));
            }
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

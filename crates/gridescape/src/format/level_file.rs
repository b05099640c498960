//! The `.level` format: an optional TOML header between `+++` lines, then the rows.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use super::{Diagnostic, ReadError};
use crate::level::Header;
use crate::level::grid::Grid;
use crate::level::palette::{Palette, default_tile};
use crate::{Clock, Color, Edge, Feature, Level, Position, Terrain, Tile};

const EDGES: [(&str, Edge); 4] =
    [("wall", Edge::Wall), ("void", Edge::Void), ("exit", Edge::Exit), ("border", Edge::Border)];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Toml {
    title: Option<String>,
    par: Option<u64>,
    edge: Option<String>,
    clock: Option<String>,
    legend: BTreeMap<char, Entry>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Entry {
    tile: Option<String>,
    cost: Option<u8>,
    feature: Option<String>,
    color: Option<String>,
    fireproof: Option<bool>,
}

impl Entry {
    fn tile(&self) -> Option<Tile> {
        let mut tile = match self.tile.as_deref().unwrap_or("floor") {
            "wall" => Tile::WALL,
            "hole" => Tile::HOLE,
            "floor" => Tile::floor(self.cost.unwrap_or(1)),
            "ice" => Tile::ice(self.cost.unwrap_or(1)),
            _ => return None,
        };
        if let Some(feature) = &self.feature {
            tile = tile.with(match feature.as_str() {
                "start" => Feature::Start,
                "exit" => Feature::Exit,
                "lever" => Feature::Lever,
                "fire" => Feature::Fire,
                "key" => Feature::Key(Color::new(self.color.as_ref()?)),
                "door" => Feature::Door(Color::new(self.color.as_ref()?)),
                _ => return None,
            });
        }
        let fireproof = self.fireproof.unwrap_or(tile.is_fireproof());
        Some(tile.fireproof(fireproof))
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let fault = |message: &dyn fmt::Display| Diagnostic::new(1, 1, "", message);
        let (toml, rows) = text
            .strip_prefix("+++")
            .and_then(|rest| rest.split_once("\n+++"))
            .unwrap_or(("", text));
        let toml: Toml = toml::from_str(toml).map_err(|error| fault(&error))?;
        let edge = EDGES.iter().find(|(name, _)| *name == toml.edge.as_deref().unwrap_or("wall"));
        let edge = edge.ok_or_else(|| fault(&"unknown edge"))?.1;
        let clock = match toml.clock.as_deref() {
            None | Some("cells") => Clock::Cells,
            Some("moves") => Clock::Moves,
            Some(_) => return Err(fault(&"unknown clock").into()),
        };
        let (mut grid, mut palette, mut codes) = (Grid::default(), Palette::new(), BTreeMap::new());
        grid.restart(rows.split_whitespace().next().map_or(0, |row| row.chars().count()));
        for row in rows.split_whitespace() {
            let mut code = |symbol: char| {
                if let Some(&code) = codes.get(&symbol) {
                    return Ok(code);
                }
                let tile =
                    toml.legend.get(&symbol).map_or_else(|| default_tile(symbol), Entry::tile);
                let tile = tile.ok_or_else(|| fault(&format!("unknown character {symbol:?}")))?;
                let code = palette.code(&tile, Some(symbol)).map_err(|error| fault(&error))?;
                codes.insert(symbol, code);
                Ok::<u8, Diagnostic>(code)
            };
            let row: Vec<u8> = row.chars().map(&mut code).collect::<Result<_, _>>()?;
            if row.len() != grid.width() {
                return Err(fault(&"rows of different widths").into());
            }
            grid.add_row().copy_from_slice(&row);
        }
        grid.close();
        let header = Header { edge, clock, title: toml.title, par: toml.par };
        Ok(Level::assemble(grid, Arc::new(palette), header).map_err(|error| fault(&error))?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = |text: &str| toml::Value::from(text).to_string();
        let mut header = String::new();
        if let Some(title) = self.title() {
            writeln!(header, "title = {}", quote(title))?;
        }
        if let Some(par) = self.par() {
            writeln!(header, "par = {par}")?;
        }
        if let Some((name, _)) = EDGES[1..].iter().find(|(_, edge)| *edge == self.edge()) {
            writeln!(header, "edge = \"{name}\"")?;
        }
        if self.clock() == Clock::Moves {
            writeln!(header, "clock = \"moves\"")?;
        }
        let mut legend = BTreeMap::new();
        self.positions()
            .for_each(|position| _ = legend.insert(self.symbol(position), self.tile(position)));
        legend.retain(|&symbol, tile| default_tile(symbol).as_ref() != Some(tile));
        if !legend.is_empty() {
            header.push_str("\n[legend]\n");
        }
        for (symbol, tile) in legend {
            let terrain = match tile.terrain() {
                Terrain::Wall => "wall",
                Terrain::Hole => "hole",
                Terrain::Floor => "floor",
                Terrain::Ice => "ice",
            };
            write!(header, "{} = {{ tile = \"{terrain}\"", quote(&symbol.to_string()))?;
            if tile.is_ground() {
                write!(header, ", cost = {}, fireproof = {}", tile.cost(), tile.is_fireproof())?;
            }
            match tile.feature() {
                Some(Feature::Key(color)) => {
                    write!(header, ", feature = \"key\", color = {}", quote(color.name()))?
                }
                Some(Feature::Door(color)) => {
                    write!(header, ", feature = \"door\", color = {}", quote(color.name()))?
                }
                Some(other) => {
                    write!(header, ", feature = \"{}\"", format!("{other:?}").to_lowercase())?
                }
                None => {}
            }
            header.push_str(" }\n");
        }
        if !header.is_empty() {
            write!(f, "+++\n{header}+++\n")?;
        }
        (0..self.height()).try_for_each(|row| {
            let symbols = (0..self.width()).map(|column| self.symbol(Position::new(row, column)));
            writeln!(f, "{}", symbols.collect::<String>())
        })
    }
}

//! A level file as JSON, which is how the page holds one. Its whole legend is spelled out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use gridescape::{Color, Direction, Feature, FeatureKind, Parameter, Terrain, Tile, message};
use gridescape_design::LevelFile;
use serde::{Deserialize, Serialize};
use toml::Table;

use crate::limits;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct JsonLevel {
    pub title: Option<String>,
    par: Option<u64>,
    edge: String,
    clock: String,
    /// The header's other keys, as a level file spells them.
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    rules: Table,
    legend: BTreeMap<char, JsonTile>,
    rows: Vec<String>,
}

/// A request may leave fields out, as a level file may. A reply has all that apply.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct JsonTile {
    tile: Option<String>,
    cost: Option<u32>,
    feature: Option<String>,
    color: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    toward: Option<char>,
    fireproof: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    fragile: bool,
}

impl JsonLevel {
    pub fn of(file: LevelFile) -> Result<Self, Refusal> {
        check_size(&file.rows)?;
        if let Some(par) = file.par.filter(|&par| par >> f64::MANTISSA_DIGITS != 0) {
            let message =
                message!("studio-par-rounded", "a browser would round the par {par}", par);
            return Err(Refusal::unanswerable("bad_level", message));
        }
        let mut symbols = BTreeSet::from_iter(file.legend.keys().copied());
        symbols.extend(file.rows.iter().flat_map(|row| row.chars()));
        let entry = |symbol| Some((symbol, JsonTile::of(&file.tile(symbol)?)));
        let legend = symbols.into_iter().filter_map(entry).collect();

        let mut bare = LevelFile::default();
        bare.rules = file.rules;
        let mut rules: Table = bare.header().parse().map_err(Refusal::failed)?;
        let mut take = |key, default: &str| {
            rules.remove(key).as_ref().and_then(toml::Value::as_str).unwrap_or(default).to_owned()
        };
        let (edge, clock) = (take("edge", "wall"), take("clock", "cells"));
        Ok(Self { title: file.title, par: file.par, edge, clock, rules, legend, rows: file.rows })
    }

    /// `file` with this level in place of its own, and its comments kept.
    pub fn overwrite(self, mut file: LevelFile) -> Result<LevelFile, Refusal> {
        check_size(&self.rows)?;
        let switches = [("edge", self.edge), ("clock", self.clock)];
        let mut header = Table::from_iter(switches.map(|(key, value)| (key.into(), value.into())));
        file.set_header(&header.to_string()).map_err(|fault| Refusal::malformed(fault.cause))?;
        header.extend(self.rules);
        file.set_header(&header.to_string())
            .map_err(|fault| Refusal::unanswerable("bad_level", fault.cause))?;
        let entry = |(symbol, tile): (char, JsonTile)| Ok((symbol, tile.into_tile()?));
        file.legend = self.legend.into_iter().map(entry).collect::<Result<_, Refusal>>()?;
        (file.title, file.par, file.rows) = (self.title, self.par, self.rows);
        Ok(file)
    }
}

fn check_size(rows: &[String]) -> Result<(), Refusal> {
    limits::check_size(rows.first().map_or(0, |row| row.chars().count()), rows.len())
}

impl JsonTile {
    pub fn of(tile: &Tile) -> Self {
        let feature = tile.feature();
        Self {
            tile: Some(tile.terrain().name().into()),
            cost: Some(tile.cost()),
            feature: feature.map(|feature| feature.kind().name.into()),
            color: feature.and_then(Feature::color).map(|color| color.name().into()),
            toward: feature.and_then(Feature::toward).map(Direction::letter),
            fireproof: Some(tile.is_fireproof()),
            fragile: tile.is_fragile(),
        }
    }

    fn into_tile(self) -> Result<Tile, Refusal> {
        let name = self.tile.as_deref().unwrap_or(Terrain::Floor.name());
        let ground = grounds(self.cost.unwrap_or(1)).find(|it| it.terrain().name() == name);
        let mut tile = ground.ok_or_else(|| Refusal::unknown(name, "a tile"))?;
        if let Some(feature) = self.feature()? {
            tile = tile.with(feature);
        }
        let is_fireproof = self.fireproof.unwrap_or(tile.is_fireproof());
        Ok(tile.fireproof(is_fireproof).fragile(self.fragile))
    }

    fn feature(&self) -> Result<Option<Feature>, Refusal> {
        let find =
            |name| FeatureKind::find(name).ok_or_else(|| Refusal::unknown(name, "a feature"));
        let kind = self.feature.as_deref().map(find).transpose()?;
        let toward = self.toward.and_then(Direction::from_letter);
        let takes = |parameter| kind.and_then(FeatureKind::parameter) == Some(parameter);
        if self.color.is_some() != takes(Parameter::Color)
            || toward.is_some() != takes(Parameter::Toward)
        {
            return Err(Refusal::malformed(format!("no tile is {}", serde_json::json!(self))));
        }
        let color = Color::new(self.color.clone().unwrap_or_default());
        Ok(kind.map(|kind| kind.make(color, toward.unwrap_or(Direction::Right))))
    }
}

pub fn legend(tiles: impl IntoIterator<Item = (char, Tile)>) -> BTreeMap<char, JsonTile> {
    tiles.into_iter().map(|(symbol, tile)| (symbol, JsonTile::of(&tile))).collect()
}

/// A bare tile of each terrain. Those that can be entered cost `cost`.
pub fn grounds(cost: u32) -> impl Iterator<Item = Tile> {
    [Tile::floor(cost), Tile::ice(cost), Tile::WALL, Tile::HOLE].into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_terrain_has_a_tile() {
        assert_eq!(Vec::from_iter(grounds(1).map(|tile| tile.terrain())), Terrain::ALL);
    }
}

//! Writing a level file. The header holds only what differs from the defaults.

use std::collections::BTreeMap;
use std::fmt;

use crate::level::Header;
use crate::level::palette::default_tile;
use crate::text::keywords::{CLOCKS, DIRECTIONS, EDGES, FENCE, JUMP_SETS, KEY_RULES, WINS};
use crate::text::lines::is_invisible;
use crate::{Feature, Jump, Level, Rules, Terrain, Tile};

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = header(&self.header, &own_legend(self));
        if !header.is_empty() {
            write!(f, "{FENCE}\n{header}{FENCE}\n")?;
        }
        self.spelled_rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// The characters of the level's cells that do not have their default meaning.
pub fn own_legend(level: &Level) -> BTreeMap<char, Tile> {
    let mut is_used = [false; 256];
    level.grid.rows().flatten().for_each(|&code| is_used[usize::from(code)] = true);
    let used = (0..=u8::MAX).filter(|&code| is_used[usize::from(code)]);
    let entries = used.map(|code| (level.palette.symbol(code), level.tile_of(code).clone()));
    entries.filter(|(symbol, tile)| default_tile(*symbol).as_ref() != Some(tile)).collect()
}

/// The TOML between the fences.
pub fn header<'a>(
    header: &Header,
    legend: impl IntoIterator<Item = (&'a char, &'a Tile)>,
) -> String {
    let title = header.title.as_deref().map(|title| ("title", quoted(title)));
    let par = header.par.map(|par| ("par", par.to_string()));
    let keys = title.into_iter().chain(par).chain(settings(&header.rules));
    let keys = String::from_iter(keys.map(|(key, value)| format!("{key} = {value}\n")));
    let entries = String::from_iter(legend.into_iter().map(|(symbol, tile)| {
        let (symbol, fields) = (quoted(&symbol.to_string()), fields(tile).join(", "));
        let padding = if fields.is_empty() { "" } else { " " };
        format!("{symbol} = {{{padding}{fields}{padding}}}\n")
    }));
    match (keys.is_empty(), entries.is_empty()) {
        (_, true) => keys,
        (true, false) => format!("[legend]\n{entries}"),
        (false, false) => format!("{keys}\n[legend]\n{entries}"),
    }
}

/// The key and the TOML value of each rule that is not the default.
fn settings(rules: &Rules) -> impl Iterator<Item = (&'static str, String)> {
    let spelled = |Rules { edge, clock, charges, walk, turn, facing, jumps, win, keys }: &Rules| {
        let fee = |fee: Option<u32>| fee.map_or("false".into(), |seconds| seconds.to_string());
        let turns =
            [("straight", turn.straight), ("quarter", turn.quarter), ("reverse", turn.reverse)];
        let turns = turns.into_iter().filter(|&(_, seconds)| seconds != Some(0));
        let turns = Vec::from_iter(turns.map(|(key, seconds)| format!("{key} = {}", fee(seconds))));
        let groups = jumps.chunk_by(|one, two| (one.cost, one.charges) == (two.cost, two.charges));
        [
            ("edge", name(&EDGES, *edge)),
            ("clock", name(&CLOCKS, *clock)),
            ("win", name(&WINS, *win)),
            ("keys", name(&KEY_RULES, *keys)),
            ("charges", charges.to_string()),
            ("walk", fee(*walk)),
            ("facing", facing.map(|way| name(&DIRECTIONS, way)).unwrap_or_default()),
            ("turn", format!("{{ {} }}", turns.join(", "))),
            ("jumps", format!("[{}]", Vec::from_iter(groups.map(jump_group)).join(", "))),
        ]
    };
    let both = spelled(rules).into_iter().zip(spelled(&Rules::default()));
    both.filter(|(own, default)| own != default).map(|(own, _)| own)
}

/// Jumps that have the same price.
fn jump_group(jumps: &[Jump]) -> String {
    let offsets = Vec::from_iter(jumps.iter().map(|jump| jump.to));
    let listed = Vec::from_iter(offsets.iter().map(|to| format!("[{}, {}]", to.down, to.right)));
    let named = JUMP_SETS.iter().find(|(_, set)| *set == offsets);
    let to = named.map_or_else(|| format!("[{}]", listed.join(", ")), |(name, _)| quoted(name));
    let prices = [("cost", jumps[0].cost), ("charges", jumps[0].charges)].into_iter();
    let prices =
        prices.filter(|&(_, price)| price > 0).map(|(key, price)| format!(", {key} = {price}"));
    format!("{{ to = {to}{} }}", String::from_iter(prices))
}

fn fields(tile: &Tile) -> Vec<String> {
    let mut fields = Vec::new();
    if tile.terrain() != Terrain::Floor {
        fields.push(format!("tile = {}", quoted(tile.terrain().name())));
    }
    if tile.is_ground() && tile.cost() != 1 {
        fields.push(format!("cost = {}", tile.cost()));
    }
    let feature = tile.feature();
    if let Some(feature) = feature {
        fields.push(format!("feature = {}", quoted(feature.kind().name)));
    }
    if let Some(color) = feature.and_then(Feature::color) {
        fields.push(format!("color = {}", quoted(color.name())));
    }
    if let Some(way) = feature.and_then(Feature::toward) {
        fields.push(format!("toward = {}", name(&DIRECTIONS, way)));
    }
    if tile.is_fireproof() != feature.is_some_and(|feature| feature.kind().is_fireproof) {
        fields.push(format!("fireproof = {}", tile.is_fireproof()));
    }
    fields.extend(tile.is_fragile().then(|| "fragile = true".into()));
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
                quoted.push_str(&format!("\\u{:04x}", u32::from(character)));
            }
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

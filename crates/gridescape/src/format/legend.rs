//! The entries of a header's `[legend]`: a character, and the tile that it stands for.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::diagnostic::Diagnostic;
use crate::text::keywords::KEYS;
use crate::text::settings::{Setting, Toml, any_name, write_as};
use crate::{
    Color, Direction, Feature, FeatureKind, LevelError, Message, Parameter, Terrain, Tile, message,
};

const FIELDS: [&str; 7] = ["tile", "cost", "feature", "color", "toward", "fireproof", "fragile"];
const EXAMPLE: &str = r#"{ tile = "ice", cost = 0 }"#;

pub fn blank_symbol() -> Message {
    message!("header-blank-symbol", "white space cannot be a legend's character")
}

impl Toml<'_> {
    pub fn symbol(&self, entry: Setting) -> Result<char, Diagnostic> {
        let (name, span) = (entry.name(), entry.key.span());
        match name.parse::<char>() {
            Ok(symbol) if !symbol.is_whitespace() => Ok(symbol),
            Ok(_) => Err(self.at(span, blank_symbol())),
            Err(_) => {
                let (shown, count) = (entry.shown(), name.chars().count());
                let cause = message!(
                    "header-long-symbol",
                    "a legend's key must be one character, and {shown} is {count}",
                    shown,
                    count
                );
                let fault = self.at(span, cause);
                Err(if KEYS.contains(&name) {
                    fault.hinting(message!(
                        "header-move-up",
                        "move {shown} above `[legend]`",
                        shown
                    ))
                } else if name.is_ascii() {
                    fault
                } else {
                    fault.hinting(message!(
                        "header-emoji",
                        "some emoji and accented letters are several characters"
                    ))
                })
            }
        }
    }

    /// The table that a terrain's or a feature's name is short for.
    pub fn spelled_out<'a>(&self, entry: Setting<'a>) -> Result<DeTable<'a>, Diagnostic> {
        let terrains = Terrain::ALL.iter().map(|terrain| (terrain.name(), "tile"));
        let names = Vec::from_iter(
            terrains.chain(FeatureKind::ALL.iter().map(|kind| (kind.name, "feature"))),
        );
        let field = self.choice(entry, &names).map_err(|_| {
            self.must_be(entry, any_name(names.iter().map(|&(name, _)| name).chain([EXAMPLE])))
        })?;
        let mut table = DeTable::new();
        table.insert(Spanned::new(entry.value.span(), field.into()), entry.value.clone());
        Ok(table)
    }

    pub fn tile(&self, entry: Setting) -> Result<Tile, Diagnostic> {
        if entry.value.get_ref().as_table().is_none() {
            let table = Spanned::new(entry.value.span(), DeValue::Table(self.spelled_out(entry)?));
            return self.tile(Setting { value: &table, ..entry });
        }
        let fields = self.fields(entry, &FIELDS, EXAMPLE)?;
        let field = |name| fields.iter().copied().find(|field| field.name() == name);
        let terrains = Vec::from_iter(Terrain::ALL.iter().map(|&it| (it.name(), it)));
        let terrain = field("tile").map(|tile| self.choice(tile, &terrains)).transpose()?;
        let cost = field("cost").map_or(Ok(1), |cost| self.number(cost, Tile::MAX_COST.into()));
        let mut tile = match terrain.unwrap_or(Terrain::Floor) {
            Terrain::Floor => Tile::floor(cost? as u32),
            Terrain::Ice => Tile::ice(cost? as u32),
            Terrain::Wall => Tile::WALL,
            Terrain::Hole => Tile::HOLE,
        };
        if let Some(extra) = fields.iter().find(|field| !tile.is_ground() && field.name() != "tile")
        {
            let message =
                message!("header-not-ground", "only floor and ice take {key}", key = extra.shown());
            return Err(self.at(extra.key.span(), message));
        }
        if let Some(feature) = field("feature") {
            tile = tile.with(self.feature(feature, field("color"), field("toward"))?);
        }
        for (name, parameter) in [("color", Parameter::Color), ("toward", Parameter::Toward)] {
            let takes_it = |kind: &&FeatureKind| kind.parameter() == Some(parameter);
            if let Some(extra) = field(name)
                && !tile.feature().is_some_and(|feature| takes_it(&feature.kind()))
            {
                let takers =
                    any_name(FeatureKind::ALL.iter().filter(takes_it).map(|kind| kind.name));
                return Err(self.at(
                    extra.key.span(),
                    message!("header-needless-field", "only {takers} takes `{name}`", takers, name),
                ));
            }
        }
        let switch = |entry: Setting| {
            let expected = || self.must_be(entry, message!("toml-boolean", "true or false"));
            entry.value.get_ref().as_bool().ok_or_else(expected)
        };
        if let Some(entry) = field("fireproof") {
            tile = tile.fireproof(switch(entry)?);
        }
        if let Some(entry) = field("fragile") {
            tile = tile.fragile(switch(entry)?);
            if tile.is_fragile() && !tile.may_be_fragile() {
                return Err(self.at(entry.key.span(), LevelError::NotFragile));
            }
        }
        Ok(tile)
    }

    pub fn feature(
        &self,
        entry: Setting,
        color: Option<Setting>,
        toward: Option<Setting>,
    ) -> Result<Feature, Diagnostic> {
        let kind =
            self.choice(entry, &Vec::from_iter(FeatureKind::ALL.iter().map(|it| (it.name, it))))?;
        let lacking = match kind.parameter() {
            Some(Parameter::Color) => color.is_none().then_some(("color", "gold")),
            Some(Parameter::Toward) => toward.is_none().then_some(("toward", "R")),
            None => None,
        };
        if let Some((field, value)) = lacking {
            let fault = self.at(
                entry.value.span(),
                message!(
                    "header-needs-field",
                    "`{kind}` needs a `{field}`",
                    kind = kind.name,
                    field
                ),
            );
            let example = format!(r#"{{ feature = "{}", {field} = "{value}" }}"#, kind.name);
            return Err(fault.hinting(write_as(&example)));
        }
        let color = color.map_or(Ok(""), |color| self.string(color))?;
        let toward = toward.map_or(Ok(Direction::Right), |way| self.direction(way))?;
        Ok(kind.make(Color::new(color), toward))
    }
}

//! A level file's header: TOML between two lines of `+++`.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::level::Header;
use crate::text::diagnostic::{Diagnostic, ReadError};
use crate::text::keywords::{
    CLOCKS, DIRECTIONS, EDGES, FENCE, JUMP_SETS, KEY_RULES, KEYS, TURNS, WINS,
};
use crate::text::lines::Lines;
use crate::text::settings::{Setting, Toml, any_name, write_as};
use crate::text::typography;
use crate::{Color, Direction, Feature, FeatureKind, Jump, Message, Offset, Parameter, Rules};
use crate::{LevelError, Terrain, Tile, message};

const LONGEST: usize = 1 << 20;

const FIELDS: [&str; 7] = ["tile", "cost", "feature", "color", "toward", "fireproof", "fragile"];
const JUMP_FIELDS: [&str; 3] = ["to", "cost", "charges"];

pub fn blank_symbol() -> Message {
    message!("header-blank-symbol", "white space cannot be a legend's character")
}

/// Reads the header that the current line opens, up to the line that closes it.
pub(super) fn read(lines: &mut Lines) -> Result<(Header, BTreeMap<char, Tile>), ReadError> {
    let opening = lines.line().clone();
    let mut text = String::new();
    loop {
        if text.len() > LONGEST {
            let message = message!(
                "header-long",
                "this header does not close within {most} MiB",
                most = LONGEST >> 20
            );
            return Err(opening.whole(message).into());
        }
        if !lines.advance()? {
            let hint = message!("header-open-hint", "end it with a line of `+++`, above the rows");
            return Err(opening
                .whole(message!("header-open", "this header never closes"))
                .hinting(hint)
                .into());
        }
        let line = lines.line();
        if line.content() == FENCE {
            break;
        }
        text.push_str(&line.text);
        text.push('\n');
    }
    Ok(Toml { text: &text, first_line: opening.number + 1 }.parse()?)
}

impl Toml<'_> {
    pub fn parse(&self) -> Result<(Header, BTreeMap<char, Tile>), Diagnostic> {
        let plain = typography::plain(self.text);
        let table = DeTable::parse(&plain).map_err(|error| {
            let message = message!(
                "header-toml",
                "the header is not valid TOML: {cause}",
                cause = error.message()
            );
            self.at(error.span().unwrap_or_default(), message)
        })?;
        let (mut header, mut legend) = (Header::default(), BTreeMap::new());
        for entry in Setting::all(table.get_ref()) {
            match entry.name() {
                "title" => header.title = Some(self.string(entry)?.into()),
                "par" => header.par = Some(self.number(entry, u64::MAX)?),
                "legend" => {
                    for entry in self.table(entry)? {
                        legend.insert(self.symbol(entry)?, self.tile(entry)?);
                    }
                }
                name if name.chars().count() == 1 => {
                    let hint = message!(
                        "header-stray-entry",
                        "a character's entry belongs under `[legend]`"
                    );
                    return Err(self.unknown(entry, &KEYS).hinting(hint));
                }
                _ if self.rule(entry, &mut header.rules)? => {}
                _ => return Err(self.unknown(entry, &KEYS)),
            }
        }
        Ok((header, legend))
    }

    /// Puts `entry` into `rules`, if its key is one of theirs.
    pub fn rule(&self, entry: Setting, rules: &mut Rules) -> Result<bool, Diagnostic> {
        match entry.name() {
            "edge" => rules.edge = self.choice(entry, &EDGES)?,
            "clock" => rules.clock = self.choice(entry, &CLOCKS)?,
            "charges" => rules.charges = self.number(entry, Rules::MAX_CHARGES.into())? as u32,
            "walk" => rules.walk = self.fee(entry)?,
            "facing" => rules.facing = Some(self.direction(entry)?),
            "win" => rules.win = self.choice(entry, &WINS)?,
            "keys" => rules.keys = self.choice(entry, &KEY_RULES)?,
            "turn" => {
                for field in
                    self.fields(entry, &TURNS, "turn = { quarter = 5, reverse = false }")?
                {
                    *match field.name() {
                        "straight" => &mut rules.turn.straight,
                        "quarter" => &mut rules.turn.quarter,
                        _ => &mut rules.turn.reverse,
                    } = self.fee(field)?;
                }
            }
            "jumps" => self.list(entry)?.try_for_each(|group| self.jumps(group, rules))?,
            _ => return Ok(false),
        }
        rules.check().map_err(|error| self.at(entry.value.span(), error))?;
        Ok(true)
    }

    pub fn jumps(&self, group: Setting, rules: &mut Rules) -> Result<(), Diagnostic> {
        let example = r#"jumps = [{ to = "knight", charges = 1 }, { to = [[0, 2]], cost = 3 }]"#;
        let fields = self.fields(group, &JUMP_FIELDS, example)?;
        let field = |name| fields.iter().copied().find(|field| field.name() == name);
        let number = |name, most: u32| field(name).map_or(Ok(0), |it| self.number(it, most.into()));
        let cost = number("cost", Rules::MAX_SECONDS)? as u32;
        let charges = number("charges", Rules::MAX_CHARGES)? as u32;
        let to = field("to").ok_or_else(|| {
            self.at(group.value.span(), message!("header-jump-to", "a jump needs a `to`"))
                .hinting(write_as(example))
        })?;
        let misshapen = |entry| {
            self.must_be(
                entry,
                message!(
                    "header-offsets",
                    "{names}, or a list of `[down, right]`",
                    names = any_name(JUMP_SETS.map(|(name, _)| name))
                ),
            )
        };
        let mut add = |offset: Offset, place: Setting| {
            rules.jumps.push(Jump::new(offset, cost, charges));
            rules.check().map_err(|error| self.at(place.value.span(), error))
        };
        let Ok(mut pairs) = self.list(to) else {
            let offsets = self.choice(to, &JUMP_SETS).map_err(|_| misshapen(to))?;
            return offsets.iter().try_for_each(|&offset| add(offset, to));
        };
        pairs.try_for_each(|pair| {
            let numbers = pair.value.get_ref().as_array().into_iter().flatten().map(|number| {
                let digits = number.get_ref().as_integer()?;
                i32::from_str_radix(digits.as_str(), digits.radix()).ok()
            });
            match numbers.collect::<Vec<_>>()[..] {
                [Some(down), Some(right)] => add(Offset::new(down, right), pair),
                _ => Err(misshapen(pair)),
            }
        })
    }

    /// A letter or a word, in either case.
    fn direction(&self, entry: Setting) -> Result<Direction, Diagnostic> {
        let text = entry.value.get_ref().as_str().unwrap_or_default();
        let mut names = ["up", "down", "left", "right"].into_iter().zip(Direction::ALL);
        let named = names
            .find(|(word, _)| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(text)));
        named.map_or_else(|| self.choice(entry, &DIRECTIONS), |(_, direction)| Ok(direction))
    }

    /// Seconds, or `false` for what is forbidden.
    pub fn fee(&self, entry: Setting) -> Result<Option<u32>, Diagnostic> {
        if entry.value.get_ref().as_bool() == Some(false) {
            return Ok(None);
        }
        let expected = || {
            message!(
                "header-fee",
                "`false` or a whole number from 0 to {most}",
                most = Rules::MAX_SECONDS
            )
        };
        let seconds = self.number(entry, Rules::MAX_SECONDS.into());
        seconds.map(|seconds| Some(seconds as u32)).map_err(|_| self.must_be(entry, expected()))
    }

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
            let table = r#"{ tile = "ice", cost = 0 }"#;
            self.must_be(entry, any_name(names.iter().map(|&(name, _)| name).chain([table])))
        })?;
        let mut table = DeTable::new();
        table.insert(Spanned::new(entry.value.span(), field.into()), entry.value.clone());
        Ok(table)
    }

    pub fn tile(&self, entry: Setting) -> Result<Tile, Diagnostic> {
        let fields = match entry.value.get_ref().as_table() {
            Some(table) => Setting::all(table),
            None => {
                let table = DeValue::Table(self.spelled_out(entry)?);
                return self
                    .tile(Setting { value: &Spanned::new(entry.value.span(), table), ..entry });
            }
        };
        if let Some(&unknown) = fields.iter().find(|field| !FIELDS.contains(&field.name())) {
            return Err(self.unknown(unknown, &FIELDS));
        }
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

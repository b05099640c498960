//! A level file's header: TOML between two lines of `+++`.

use std::collections::BTreeMap;

use toml::de::DeTable;

use crate::level::Header;
use crate::text::diagnostic::{Diagnostic, ReadError};
use crate::text::keywords::{CLOCKS, EDGES, FENCE, JUMP_SETS, KEY_RULES, KEYS, TURNS, WINS};
use crate::text::lines::Lines;
use crate::text::settings::{Setting, Toml, any_name, write_as};
use crate::text::typography;
use crate::{Jump, Offset, Rules, Tile, message};

const LONGEST: usize = 1 << 20;
const JUMP_FIELDS: [&str; 3] = ["to", "cost", "charges"];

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
}

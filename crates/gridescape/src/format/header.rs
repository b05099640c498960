//! A level file's header: TOML between two lines of `+++`.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::error::one_of;
use super::lines::{Lines, decode_cp949, is_filler};
use super::{Diagnostic, ReadError, typography};
use crate::level::Header;
use crate::{Clock, Color, Edge, Feature, Terrain, Tile};

pub(super) const FENCE: &str = "+++";
const LONGEST: usize = 1 << 20;

const KEYS: [&str; 5] = ["title", "par", "edge", "clock", "legend"];
const FIELDS: [&str; 5] = ["tile", "cost", "feature", "color", "fireproof"];
const FEATURES: [&str; 6] = ["start", "exit", "lever", "key", "door", "fire"];
pub(super) const EDGES: [(&str, Edge); 4] =
    [("wall", Edge::Wall), ("void", Edge::Void), ("exit", Edge::Exit), ("border", Edge::Border)];
pub(super) const CLOCKS: [(&str, Clock); 2] = [("cells", Clock::Cells), ("moves", Clock::Moves)];
pub(super) const TERRAINS: [(&str, Terrain); 4] = [
    ("floor", Terrain::Floor),
    ("ice", Terrain::Ice),
    ("wall", Terrain::Wall),
    ("hole", Terrain::Hole),
];

pub(super) fn feature_name(feature: &Feature) -> &'static str {
    match feature {
        Feature::Start => "start",
        Feature::Exit => "exit",
        Feature::Lever => "lever",
        Feature::Key(_) => "key",
        Feature::Door(_) => "door",
        Feature::Fire => "fire",
    }
}

/// Whether `text` looks like a line of a header, which must never be skipped as a title.
pub(super) fn is_setting(text: &str) -> bool {
    let key = text.split([':', '=']).next().unwrap_or_default().trim_matches(is_filler);
    KEYS.iter().any(|known| key.eq_ignore_ascii_case(known))
        || text.starts_with("[legend")
        || text.contains('=') && text.contains(['"', '\'', '“', '{'])
}

/// Reads the header that the current line opens, up to the line that closes it.
pub(super) fn read(
    lines: &mut Lines<impl Read>,
    notes: &mut Vec<Diagnostic>,
) -> Result<(Header, BTreeMap<char, Tile>), ReadError> {
    let opening = lines.line().clone();
    let mut text = String::new();
    let mut is_cp949 = false;
    loop {
        if text.len() > LONGEST {
            let message = format!("this header does not close within {} MiB", LONGEST >> 20);
            return Err(opening.whole(message).into());
        }
        if !lines.advance()? {
            let hint = "end it with a line of `+++`, above the rows";
            return Err(opening.whole("this header never closes").hinting(hint).into());
        }
        let line = lines.line();
        if line.content() == FENCE {
            break;
        }
        if lines.is_cp949() && !is_cp949 && !line.text.is_ascii() {
            // The lines above were CP949 too, even if they passed for UTF-8.
            let mixed = || line.whole("this line is CP949, but the lines above it are UTF-8");
            text = decode_cp949(text.as_bytes()).ok_or_else(mixed)?.into_owned();
            notes.push(line.whole("read as CP949, since it is not UTF-8"));
            is_cp949 = true;
        }
        text.push_str(&line.text);
        text.push('\n');
    }
    Ok(Source { text: &text, first_line: opening.number + 1 }.parse()?)
}

type Key<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

/// The text of a header, which every span points into.
struct Source<'a> {
    text: &'a str,
    first_line: usize,
}

impl Source<'_> {
    fn parse(&self) -> Result<(Header, BTreeMap<char, Tile>), Diagnostic> {
        let plain = typography::plain(self.text);
        let table = DeTable::parse(&plain).map_err(|error| {
            let message = format!("the header is not valid TOML: {}", error.message());
            self.at(error.span().unwrap_or_default(), message)
        })?;
        let (mut header, mut entries) = (Header::default(), BTreeMap::new());
        for (key, value) in in_order(table.get_ref()) {
            match self.known(key, "key", &KEYS)? {
                "title" => header.title = Some(self.string(value)?.into()),
                "par" => header.par = Some(self.number(value, u64::MAX)?),
                "edge" => header.edge = self.choice(value, &EDGES)?,
                "clock" => header.clock = self.choice(value, &CLOCKS)?,
                _ => {
                    for (key, value) in in_order(self.table(value)?) {
                        entries.insert(self.symbol(key)?, self.tile(value)?);
                    }
                }
            }
        }
        Ok((header, entries))
    }

    fn symbol(&self, key: &Key) -> Result<char, Diagnostic> {
        let name = key.get_ref().as_ref();
        match name.parse::<char>() {
            Ok(symbol) if !symbol.is_whitespace() => Ok(symbol),
            Ok(_) => Err(self.at(key.span(), "white space cannot be a legend's character")),
            Err(_) => {
                let count = name.chars().count();
                let message = format!("a legend's key must be one character, and this is {count}");
                let hint = if KEYS.contains(&name) {
                    Some(format!("move `{name}` above `[legend]`"))
                } else {
                    let hint = "some emoji and accented letters are several characters";
                    (!name.is_ascii()).then(|| hint.into())
                };
                Err(Diagnostic { hint, ..self.at(key.span(), message) })
            }
        }
    }

    fn tile(&self, entry: &Value) -> Result<Tile, Diagnostic> {
        let table = self.table(entry)?;
        let fields = in_order(table);
        for (key, _) in &fields {
            self.known(key, "field", &FIELDS)?;
        }
        let terrain = table.get("tile").map(|value| self.choice(value, &TERRAINS)).transpose()?;
        let cost = table.get("cost").map(|value| self.number(value, Tile::MAX_COST.into()));
        let cost = || cost.unwrap_or(Ok(1)).map(|cost| cost as u8);
        let mut tile = match terrain.unwrap_or(Terrain::Floor) {
            Terrain::Floor => Tile::floor(cost()?),
            Terrain::Ice => Tile::ice(cost()?),
            Terrain::Wall => Tile::WALL,
            Terrain::Hole => Tile::HOLE,
        };
        let extra = fields.iter().find(|(key, _)| !tile.is_ground() && key.get_ref() != "tile");
        if let Some((key, _)) = extra {
            let message = format!("only floor and ice take `{}`", key.get_ref());
            return Err(self.at(key.span(), message));
        }
        if let Some(feature) = table.get("feature") {
            tile = tile.with(self.feature(feature, table.get("color"))?);
        }
        let has_color = matches!(tile.feature(), Some(Feature::Key(_) | Feature::Door(_)));
        if let Some((key, _)) = table.get_key_value("color").filter(|_| !has_color) {
            return Err(self.at(key.span(), "only keys and doors take `color`"));
        }
        if let Some(value) = table.get("fireproof") {
            let fireproof = value.get_ref().as_bool();
            tile = tile.fireproof(fireproof.ok_or_else(|| self.expected(value, "true or false"))?);
        }
        Ok(tile)
    }

    fn feature(&self, value: &Value, color: Option<&Value>) -> Result<Feature, Diagnostic> {
        let name = self.choice(value, &FEATURES.map(|name| (name, name)))?;
        let color = || match color {
            Some(color) => self.string(color).map(Color::new),
            None => Err(self
                .at(value.span(), format!("a {name} needs a `color`"))
                .hinting("a key opens the doors of its colour, such as `color = \"gold\"`")),
        };
        Ok(match name {
            "start" => Feature::Start,
            "exit" => Feature::Exit,
            "lever" => Feature::Lever,
            "key" => Feature::Key(color()?),
            "door" => Feature::Door(color()?),
            _ => Feature::Fire,
        })
    }

    fn known(&self, key: &Key, noun: &str, names: &[&'static str]) -> Result<&str, Diagnostic> {
        let name = key.get_ref().as_ref();
        names.iter().copied().find(|&known| known == name).ok_or_else(|| {
            let hint = match name.parse::<char>() {
                Ok(_) if names == KEYS => "a character's entry belongs under `[legend]`".into(),
                _ => format!("expected {}", one_of(names.iter().copied())),
            };
            self.at(key.span(), format!("unknown {noun}")).hinting(hint)
        })
    }

    fn choice<T: Copy>(&self, value: &Value, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let chosen = choices.iter().find(|(name, _)| value.get_ref().as_str() == Some(name));
        let names = || one_of(choices.iter().map(|(name, _)| *name));
        chosen.map(|(_, choice)| *choice).ok_or_else(|| self.expected(value, &names()))
    }

    fn string<'v>(&self, value: &'v Value) -> Result<&'v str, Diagnostic> {
        value.get_ref().as_str().ok_or_else(|| self.expected(value, "text in quotes"))
    }

    fn number(&self, value: &Value, most: u64) -> Result<u64, Diagnostic> {
        let digits = value.get_ref().as_integer();
        let number = digits.and_then(|n| u64::from_str_radix(n.as_str(), n.radix()).ok());
        number.filter(|&number| number <= most).ok_or_else(|| match most {
            u64::MAX => self.expected(value, "a whole number, 0 or more"),
            _ => self.expected(value, &format!("a whole number from 0 to {most}")),
        })
    }

    fn table<'v>(&self, value: &'v Value) -> Result<&'v DeTable<'v>, Diagnostic> {
        let example = "a legend's entry looks like `\"G\" = { tile = \"ice\", cost = 0 }`";
        value.get_ref().as_table().ok_or_else(|| self.expected(value, "a table").hinting(example))
    }

    fn expected(&self, value: &Value, what: &str) -> Diagnostic {
        self.at(value.span(), format!("expected {what}"))
    }

    fn at(&self, span: Range<usize>, message: impl ToString) -> Diagnostic {
        let text = self.text.strip_suffix('\n').unwrap_or(self.text);
        let boundary = |at: usize| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (start, end) = (boundary(span.start), boundary(span.end));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].split('\n').next().unwrap_or_default();
        let number = self.first_line + text[..start].matches('\n').count();
        let span = start - line_start..(end.max(start) - line_start).min(line.len());
        Diagnostic::new(number, line, span, message)
    }
}

/// The entries as the file has them, so that the first fault is the one reported.
fn in_order<'t, 'a>(table: &'t DeTable<'a>) -> Vec<(&'t Key<'a>, &'t Value<'a>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

//! `[legend]`: a level's entries, with counts, ranges such as `"a-f"`, and names for short.

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Setting;
use gridescape::{Feature, FeatureKind, Message, Parameter, Rules, Tile, message};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::{Draft, Names};
use super::section::{File, Section, comes_twice, integer};
use crate::function::Type;
use crate::layout::Field;
use crate::limits::{Place, Promise, Purpose};
use crate::symbol::Symbol;

const FIELDS: [&str; 9] =
    ["tile", "cost", "feature", "color", "toward", "fireproof", "fragile", "count", "at"];
/// What a spread calls its fire.
const SOURCE: &str = "source";
const MOST_ENTRIES: usize = 128;
const LONGEST_WORD: usize = 8;

pub(super) struct Symbols<'a> {
    pub symbols: Vec<Symbol>,
    /// For each symbol, its `count`, its `at`, and a `cost` that names a number.
    fields: Vec<Fields<'a>>,
}

#[derive(Clone, Copy, Default)]
struct Fields<'a> {
    count: Option<Setting<'a>>,
    at: Option<Setting<'a>>,
    price: Option<Setting<'a>>,
}

impl File<'_> {
    pub fn legend<'a>(
        &self,
        top: &Section<'a>,
        draft: &mut Draft,
    ) -> Result<Symbols<'a>, Diagnostic> {
        let section = self.any_section(top, "legend")?;
        let mut entries: Vec<(Symbol, Fields)> = Vec::new();
        for &entry in &section.entries {
            for text in self.texts(entry, draft)? {
                if entries.iter().any(|(symbol, _)| symbol.text == text) {
                    return Err(self.at(entry.key.span(), comes_twice(&text)));
                } else if entries.len() == MOST_ENTRIES {
                    let most = MOST_ENTRIES;
                    let cause = message!(
                        "problem-many-entries",
                        "a legend has at most {most} entries",
                        most
                    );
                    return Err(self.at(entry.key.span(), cause).hinting(too_many_kinds()));
                }
                entries.push(self.symbol(entry, &text)?);
            }
        }
        if entries.is_empty() && !draft.layout.has_rows() {
            let ground = Symbol::new(".", Tile::FLOOR);
            entries.push((ground, Fields::default()));
        }
        let ground = entries.iter().position(|(symbol, _)| symbol.is_open()).ok_or_else(|| {
            let cause =
                message!("problem-no-ground", "`[legend]` needs an entry for plain floor or ice");
            self.at(section.span, cause)
        })?;
        entries[..=ground].rotate_right(1);
        for (index, (symbol, fields)) in entries.iter_mut().enumerate() {
            if let Some(at) = fields.at {
                self.mark(draft, at, index)?;
                symbol.counts = 1..=1;
            }
            if let Some((count, name)) =
                fields.count.and_then(|it| Some(it).zip(it.value.get_ref().as_str()))
            {
                self.bind(draft, count, name, Field::Count(index))?;
            }
        }
        let (symbols, fields) = entries.into_iter().unzip();
        Ok(Symbols { symbols, fields })
    }

    /// The entries whose cost is a number of the input, each of which gets its highest cost.
    pub fn prices(
        &self,
        legend: &mut Symbols,
        names: &mut Names,
    ) -> Result<Vec<(usize, Field)>, Diagnostic> {
        let mut priced = Vec::new();
        for (index, (symbol, fields)) in legend.symbols.iter_mut().zip(&legend.fields).enumerate() {
            let Some(price) = fields.price else { continue };
            let slot = self.refer(names, price, Purpose::Seconds)?;
            self.hold_highest(price, names.highest[slot], Tile::MAX_COST.into())?;
            symbol.tile = symbol.tile.clone().with_cost(names.highest[slot] as u32);
            priced.push((index, names.slots[slot].field));
        }
        Ok(priced)
    }

    /// The cells that the key of `entry` stands for.
    fn texts(&self, entry: Setting, draft: &Draft) -> Result<Vec<String>, Diagnostic> {
        let (key, is_spaced) = (entry.name(), draft.layout.is_spaced);
        let is_range = |first: u8, last: u8| {
            let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
            first < last && kinds.iter().any(|is| is(&first) && is(&last))
        };
        if let Some(range) = Symbol::range(key).filter(|_| is_spaced && key.len() > 3) {
            let fits = |&end: &i64| draft.grid.is_none() || i32::try_from(end).is_ok();
            // A level needs a tile for each number.
            let each = range.clone().take(MOST_ENTRIES + 1).map(|number| number.to_string());
            if fits(range.start()) && fits(range.end()) {
                return Ok(if draft.measure.is_of_level() {
                    each.collect()
                } else {
                    vec![key.into()]
                });
            }
        }
        let texts: Vec<String> = match *key.as_bytes() {
            [first, b'-', last] if is_range(first, last) => {
                (first..=last).map(|byte| char::from(byte).into()).collect()
            }
            _ => vec![key.into()],
        };
        let is_visible = |character: char| !character.is_whitespace() && !character.is_control();
        let is_character = |text: &str| text.parse().is_ok_and(is_visible);
        let (fits, expected): (&dyn Fn(&str) -> bool, _) = if draft.grid == Some(Type::IntGrid) {
            let expected =
                message!("problem-key-integer", "a whole number, or a range such as `0-9`");
            (&|text| text.parse::<i32>().is_ok_and(|number| number.to_string() == text), expected)
        } else if is_spaced {
            let most = LONGEST_WORD;
            let expected = message!(
                "problem-key-word",
                "a word of up to {most} characters, or a range such as `0-9`",
                most
            );
            (
                &|text| {
                    (1..=LONGEST_WORD).contains(&text.chars().count())
                        && text.chars().all(is_visible)
                },
                expected,
            )
        } else if draft.function.is_some() {
            let expected = message!(
                "problem-key-ascii",
                "one ASCII character that is no space, quote or backslash"
            );
            (&|text| is_character(text) && text.is_ascii() && !"\"'\\".contains(text), expected)
        } else {
            let expected =
                message!("problem-key-character", "one character, or a range such as `a-f`");
            (&|text| is_character(text) || text == " ", expected)
        };
        if texts.iter().all(|text| fits(text)) && (key.len() == 1 || self.stray(entry).is_none()) {
            return Ok(texts);
        }
        Err(self.stray(entry).unwrap_or_else(|| {
            let cause = message!("problem-key", "a legend's key here must be {expected}", expected);
            let fault = self.at(entry.key.span(), cause);
            match (key.parse::<i32>().is_ok() || Symbol::range(key).is_some())
                && !is_spaced
                && draft.function.is_none()
            {
                true => fault
                    .hinting(message!("problem-spaced-hint", "add `spaced = true` to `[input]`")),
                false => fault,
            }
        }))
    }

    /// Spells `entry` out as a level's, and reads that.
    fn symbol<'a>(
        &self,
        entry: Setting<'a>,
        text: &str,
    ) -> Result<(Symbol, Fields<'a>), Diagnostic> {
        let (span, mut fields, mut table) = (entry.value.span(), Fields::default(), DeTable::new());
        let key = |name: &'static str| Spanned::new(span.clone(), name.into());
        let fire = || Spanned::new(span.clone(), DeValue::String("fire".into()));
        if let Some(own) = entry.value.get_ref().as_table() {
            for field in self.checked(Setting::all(own), span.clone(), &FIELDS)?.entries {
                match (field.name(), field.value.get_ref().as_str()) {
                    ("count", _) => fields.count = Some(field),
                    ("at", _) => fields.at = Some(field),
                    ("feature" | "tile", Some(SOURCE)) => _ = table.insert(key("feature"), fire()),
                    ("cost", Some("digit"))
                        if text.parse::<u32>().is_ok_and(|it| it.to_string() == text) =>
                    {
                        table.insert(field.key.clone(), integer(text, field.value.span()));
                    }
                    ("cost", Some(_)) => {
                        table.insert(field.key.clone(), integer("1", field.value.span()));
                        fields.price = Some(field);
                    }
                    _ => _ = table.insert(field.key.clone(), field.value.clone()),
                }
            }
        } else if entry.value.get_ref().as_str() == Some(SOURCE) {
            table.insert(key("feature"), fire());
        } else {
            table = self.source.spelled_out(entry)?;
        }
        let kind =
            table.get("feature").and_then(|name| FeatureKind::find(name.get_ref().as_str()?));
        if kind.is_some_and(|kind| kind.parameter() == Some(Parameter::Color))
            && !table.contains_key("color")
        {
            table.insert(
                key("color"),
                Spanned::new(span.clone(), DeValue::String(text.to_lowercase().into())),
            );
        }
        let value = Spanned::new(span, DeValue::Table(table));
        let tile = self.source.tile(Setting { key: entry.key, value: &value })?;
        Ok((Symbol::new(text, tile), fields))
    }
}

pub(super) fn too_many_kinds() -> Message {
    message!(
        "problem-kinds-hint",
        "an escape needs a tile for each number; with `measure = \"reference\"`, a range may be as wide as it likes"
    )
}

impl<'a> Symbols<'a> {
    /// The counts that are given as a number or a range.
    pub fn counts(&self) -> impl Iterator<Item = (Field, Setting<'a>)> {
        let counts = self
            .fields
            .iter()
            .enumerate()
            .filter_map(|(entry, it)| Some((Field::Count(entry), it.count?)));
        counts.filter(|(_, count)| !count.value.get_ref().is_str())
    }

    /// Gives a lone start and a lone exit their usual counts. Several kinds of exit make a promise.
    pub fn complete(&mut self, top: &Section, draft: &Draft, rules: &Rules) -> Option<Promise> {
        let exits = match () {
            () if draft.ends[0].place == Place::FirstExit => 2..=2,
            () if rules.edge_is_exit() => 0..=usize::MAX,
            // A game's maps are no judge's.
            () if top.get("input").is_none() => 1..=usize::MAX,
            () => 1..=1,
        };
        let mut promise = None;
        for (feature, usual) in [(Feature::Start, 1..=1), (Feature::Exit, exits)] {
            let kinds = self.symbols.iter_mut().zip(&self.fields);
            match &mut Vec::from_iter(kinds.filter(|(symbol, _)| symbol.has(&feature)))[..] {
                [(symbol, Fields { count: None, at: None, .. })] => symbol.counts = usual,
                [_, _, ..] if feature == Feature::Exit && !usual.contains(&0) => {
                    promise = Some(Promise::HasExit);
                }
                _ => {}
            }
        }
        promise
    }
}

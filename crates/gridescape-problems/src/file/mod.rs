//! A problem file: a level's header, with the layout of the input, the limits and the answer.
//!
//! Each section has a file here. `coherence` then refuses what the sections cannot mean together.

mod answer;
mod call;
mod coherence;
mod draft;
mod example;
mod formula;
mod input;
mod legend;
mod limits;
mod lists;
mod names;
mod places;
mod promises;
mod question;
mod rules;
mod section;
mod words;

pub(crate) use example::Example;
use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::{Setting, Toml};
use gridescape::text::typography;
use gridescape::{Words, message};
use section::{File, Section};
use toml::de::DeTable;
use words::{HAZARDS, KEYS, UNITS};

use crate::layout::End;
use crate::problem::{Problem, Text};
use crate::tileset::{Tileset, between_floors};

/// The problem that `text` describes, and its example, which is not checked yet.
pub(crate) fn parse(text: &str, id: &str) -> Result<(Problem, Option<Example>), Diagnostic> {
    let file = File { source: Toml { text, first_line: 1 } };
    let plain = typography::plain(text);
    let table = DeTable::parse(&plain).map_err(|error| {
        let cause =
            message!("problem-not-toml", "this is not valid TOML: {why}", why = error.message());
        file.at(error.span().unwrap_or_default(), cause)
    })?;
    let top = file.checked(Setting::all(table.get_ref()), 0..0, &KEYS)?;

    let mut draft = file.input(&top, file.measure(&top)?)?;
    let mut legend = file.legend(&top, &mut draft)?;
    file.resolve_lists(&top, &mut draft, &legend.symbols)?;
    let mut names = file.settle(&mut draft)?;
    let limits = file.limits(&top, &mut draft, &mut names, &mut legend)?;
    let (rules, bindings) = file.rules(&top, &mut names)?;
    let prices = file.prices(&mut legend, &mut names)?;
    let output = file.output(&top, &mut names, &draft, &legend.symbols)?;
    let mut promises = file.promises(top.get("promises"))?;
    promises.extend(legend.complete(&top, &draft, &rules).filter(|it| !promises.contains(it)));
    let underlays = draft.ends.map(|end| end.underlay);
    let tileset = Tileset::new(&legend.symbols, underlays, &between_floors(&limits, rules.edge).0)
        .map_err(|error| file.at(top.span_of("legend"), error).hinting(legend::too_many_kinds()))?;
    for (symbol, &code) in legend.symbols.iter_mut().zip(&tileset.codes) {
        symbol.character = symbol.text.parse().unwrap_or(tileset.palette.symbol(code));
    }

    let id = file.name(&top, "id")?.unwrap_or(id.into());
    let number = id.split_once('-').map_or(&*id, |(_, number)| number);
    let description = file.text(&top, "summary")?.unwrap_or_default();
    let example = file.example(&top, legend.symbols.iter().any(|symbol| symbol.text == " "))?;
    let mut problem = Problem {
        name: file.name(&top, "name")?.unwrap_or(id.clone()),
        number: file.name(&top, "number")?.unwrap_or(number.into()),
        judge: file.string(&top, "judge")?.unwrap_or_default(),
        title: file
            .text(&top, "title")?
            .unwrap_or(Text { english: id.clone(), korean: id.clone() }),
        known_as: file.strings(&top, "known-as")?,
        id,
        description,
        words: Words {
            hazard: file.choice(&top, "hazard", &HAZARDS)?.unwrap_or_default(),
            unit: file.choice(&top, "unit", &UNITS)?.unwrap_or_default(),
        },
        function: file.returning(&draft, &output)?,
        limits,
        numbers: names.numbers,
        start: draft.place(End::Start, &legend.symbols),
        goal: draft.place(End::Goal, &legend.symbols),
        legend: legend.symbols,
        formulas: names.formulas,
        promises,
        edge: rules.edge,
        clock: rules.clock,
        output,
        example: example.as_ref().map_or(String::new(), |example| example.input.clone()),
        example_answer: example.as_ref().map_or(String::new(), |example| example.answer.clone()),
        source: text.into(),
        assumptions: file.promises(top.get("assumes"))?,
        layout: draft.layout,
        rules,
        bindings,
        prices,
        fixed: draft.ends.map(|end| end.fixed),
        underlays,
        tileset,
    };
    file.check_coherence(&top, &problem)?;
    file.check_promises(&top, &problem)?;
    promises::drop_empty(&mut problem);
    Ok((problem, example))
}

impl File<'_> {
    /// Text that may be typed on a command line, or be part of a file's name.
    fn name(&self, top: &Section, key: &str) -> Result<Option<String>, Diagnostic> {
        let is_plain = |character: char| character.is_alphanumeric() || "-_".contains(character);
        match top.get(key).zip(self.string(top, key)?) {
            Some((entry, name)) if name.is_empty() || !name.chars().all(is_plain) => {
                Err(self.must_be(entry, message!("problem-name", "letters, digits, `-` and `_`")))
            }
            found => Ok(found.map(|(_, name)| name)),
        }
    }

    /// One string for both languages, or a table of `en` and `ko`.
    fn text(&self, top: &Section, key: &str) -> Result<Option<Text>, Diagnostic> {
        let Some(entry) = top.get(key) else { return Ok(None) };
        let (english, korean) = match entry.value.get_ref().as_table() {
            Some(_) => {
                let both = self.section(top, key, &["en", "ko"])?;
                (self.string(&both, "en")?, self.string(&both, "ko")?)
            }
            None => (self.string(top, key)?, None),
        };
        let either = |first: &Option<String>, second: &Option<String>| {
            first.as_deref().or(second.as_deref()).unwrap_or_default().trim().into()
        };
        Ok(Some(Text { english: either(&english, &korean), korean: either(&korean, &english) }))
    }
}

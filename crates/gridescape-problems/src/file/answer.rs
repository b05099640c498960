//! `[answer]`: what is asked, and how it is printed.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::Setting;
use gridescape::{Message, message};
use toml::de::DeValue;

use super::draft::{Draft, Names};
use super::section::{File, Section, needless};
use crate::function::{Function, Type};
use crate::layout::Field;
use crate::limits::Purpose;
use crate::output::Measure::*;
use crate::output::{Addend, Cap, Measure, Output};
use crate::symbol::Symbol;

/// The measures that give one number.
const NUMBERS: &[Measure] = &[Time, Slack, Table, Spread, Bridge, Farthest, Bottleneck];
/// Each key but `measure` and `exact-lines`, with the measures that take it.
const TAKES: [(&str, &[Measure]); 14] = [
    ("add", NUMBERS),
    ("at-most", NUMBERS),
    ("below", NUMBERS),
    ("success", &[Time, Slack, Regions, Spread, Bridge, Farthest, Bottleneck]),
    ("failure", NUMBERS),
    ("empty", &[Regions, Spread, Farthest]),
    ("endless", &[Slack]),
    ("wall", &[Table, Spread]),
    ("any-route", &[Time]),
    ("neighbors", &[Regions, Spread, Bridge, Farthest, Bottleneck]),
    ("regions", &[Regions]),
    ("keep", &[Regions]),
    ("each", &[Regions, Bottleneck]),
    ("separator", &[Regions]),
];
const OF_REGIONS: [&str; 8] = [
    "{case}",
    "{n}",
    "{largest}",
    "{smallest}",
    "{total}",
    "{ascending}",
    "{descending}",
    "{unsorted}",
];

impl File<'_> {
    pub fn output(
        &self,
        top: &Section,
        names: &mut Names,
        draft: &Draft,
        legend: &[Symbol],
    ) -> Result<Output, Diagnostic> {
        let keys = ["measure"].into_iter().chain(TAKES.map(|(key, _)| key)).chain(["exact-lines"]);
        let (section, measure) =
            (self.section(top, "answer", &Vec::from_iter(keys))?, draft.measure);
        let success = section.get("success").and_then(|it| it.value.get_ref().as_str());
        let is_table = measure == Table || measure == Spread && success == Some("{table}");
        let is_needless = |(key, takers): &&(&str, &[Measure])| {
            let is_idle = *key == if is_table { "empty" } else { "wall" };
            section.get(key).is_some() && (is_idle || !takers.contains(&measure))
        };
        if let Some(&(key, _)) = TAKES.iter().find(is_needless) {
            let advice = message!("problem-needless-key-hint", "remove it, or change `measure`");
            return Err(self.at(section.span_of(key), needless(key)).hinting(advice));
        }
        let text = |key, blanks: &[&str], usual: &str| match section.get(key) {
            Some(entry) => self.template(entry, blanks, is_table),
            None => Ok(String::from(usual)),
        };
        let blanks: &[&str] = match measure {
            Time => &["{case}", "{n}", "{route}"],
            Regions => &OF_REGIONS,
            _ if is_table => &[],
            _ => &["{case}", "{n}"],
        };
        let case = &blanks[..blanks.len().min(1)];
        let separator = if draft.function.is_some() { "," } else { " " };
        let failure = text("failure", case, "-1")?;
        let caps = ["at-most", "below"].into_iter().filter_map(|key| section.get(key));
        let output = Output {
            measure,
            success: text("success", if is_table { &["{table}"] } else { blanks }, "{n}")?,
            any_route: self.flag(&section, "any-route")?.unwrap_or(false),
            exact_lines: self.flag(&section, "exact-lines")?.unwrap_or(false),
            addend: section.get("add").map_or(Ok(Addend::Constant(0)), |add| self.addend(add))?,
            caps: caps.map(|entry| self.cap(entry, names)).collect::<Result<_, _>>()?,
            endless: text("endless", &[], "1000000000")?,
            wall: text("wall", &[], &failure)?,
            failure,
            empty: section.get("empty").map(|_| text("empty", case, "")).transpose()?,
            separator: self.string(&section, "separator")?.unwrap_or(separator.into()),
            is_eight_way: self.is_eight_way(&section)?,
            groupings: self.groupings(&section, legend)?,
            keep: self.keep(&section)?,
            each: self.each(&section, measure, legend)?,
        };
        let has_route = output.has_route();
        let is_glued =
            |word: &str| ["{n}", "{route}"].iter().any(|&it| word.contains(it) && word != it);
        let (key, cause) = if has_route && output.success.split_whitespace().any(is_glued) {
            (
                "success",
                message!(
                    "problem-glued",
                    "beside a route, the number and the route must each be a word of their own"
                ),
            )
        } else if output.any_route && (!has_route || !output.caps.is_empty()) {
            (
                "any-route",
                message!("problem-any-route", "`any-route` needs a route in `success`, and no cap"),
            )
        } else if output.addend == Addend::StartCost && !measure.is_of_level() {
            ("add", message!("problem-add-start", "only an escape has a start with a cost"))
        } else if output.success == output.failure {
            ("failure", message!("problem-same-answer", "`success` and `failure` are the same"))
        } else {
            return Ok(output);
        };
        Err(self.at(section.span_of(key), cause))
    }

    /// Text to print, which may have `blanks` to fill in.
    fn template(
        &self,
        entry: Setting,
        blanks: &[&str],
        is_word: bool,
    ) -> Result<String, Diagnostic> {
        let text = self.printed(entry)?;
        let text = text.trim();
        let (most, words) = (Output::LONGEST_WORD, text.split_whitespace().count());
        if words == 0 {
            return Err(self.must_be(entry, message!("problem-some-text", "something to print")));
        } else if is_word && (words > 1 || text.len() > most) {
            return Err(self.must_be(
                entry,
                message!("problem-one-word", "one word of up to {most} bytes", most),
            ));
        } else if !blanks
            .iter()
            .fold(text.to_owned(), |rest, blank| rest.replace(blank, " "))
            .contains(['{', '}'])
        {
            return Ok(text.into());
        }
        let fault = self.of(
            entry,
            message!("problem-blank", "these braces hold nothing that can be filled in here"),
        );
        Err(match Message::any_of(blanks.iter().map(quoted)) {
            _ if blanks.is_empty() => fault,
            blanks => fault.hinting(message!("problem-blank-hint", "it may have {blanks}", blanks)),
        })
    }

    fn addend(&self, entry: Setting) -> Result<Addend, Diagnostic> {
        let addend = match entry.value.get_ref() {
            DeValue::String(name) if name == "start" => Some(Addend::StartCost),
            DeValue::Integer(digits) => i32::from_str_radix(digits.as_str(), digits.radix())
                .ok()
                .map(|it| Addend::Constant(it.into())),
            _ => None,
        };
        addend.ok_or_else(|| {
            self.must_be(
                entry,
                message!("problem-add", "a whole number, or `start` for the start's cost"),
            )
        })
    }

    fn cap(&self, entry: Setting, names: &mut Names) -> Result<Cap, Diagnostic> {
        let is_strict = entry.name() == "below";
        if !entry.value.get_ref().is_str() {
            return Ok(Cap {
                bound: self.source.number(entry, u64::MAX)?,
                number: None,
                is_strict,
            });
        }
        let slot = self.refer(names, entry, Purpose::Cap)?;
        let number =
            if let Field::Number(index) = names.slots[slot].field { Some(index) } else { None };
        Ok(Cap { bound: names.highest[slot], number, is_strict })
    }

    /// The function, returning the type that holds every answer.
    pub fn returning(
        &self,
        draft: &Draft,
        output: &Output,
    ) -> Result<Option<Function>, Diagnostic> {
        let Some(function) = draft.function.clone() else { return Ok(None) };
        let is_number =
            |text: &&str| OF_REGIONS[1..5].contains(text) || text.parse::<i64>().is_ok();
        let mut texts = vec![&*output.success];
        texts.extend(
            (output.measure != Regions)
                .then_some(&*output.failure)
                .into_iter()
                .chain(output.empty.as_deref()),
        );
        let returns = match output.measure {
            Reference => return Ok(Some(function)),
            _ if output.is_table() => Type::IntGrid,
            _ if texts.iter().all(|text| ["true", "false"].contains(text)) => Type::Bool,
            Regions if texts.iter().all(|text| text.starts_with('[')) => Type::IntList,
            _ if texts.iter().chain([&&*output.endless]).all(is_number) => Type::Int,
            _ => Type::String,
        };
        match (function.returns, returns) {
            _ if !draft.is_typed => Ok(Some(Function { returns, ..function })),
            (stated, due) if stated == due || (stated, due) == (Type::Long, Type::Int) => {
                Ok(Some(function))
            }
            _ => {
                let cause = message!(
                    "problem-other-result",
                    "by `[answer]`, the result is of type `{kind}`",
                    kind = returns.name()
                );
                let advice = message!(
                    "problem-other-result-hint",
                    "only `measure = \"reference\"` needs a type after `->`"
                );
                Err(self.at(draft.section.span_of("call"), cause).hinting(advice))
            }
        }
    }
}

//! `[answer]`: what is asked, and how it is printed.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::Setting;
use gridescape::{Message, message};
use toml::de::DeValue;

use super::draft::Names;
use super::section::{File, Section};
use crate::function::{Function, Type};
use crate::layout::Field;
use crate::limits::{Place, Purpose};
use crate::output::{Addend, Cap, Measure, Output};

const KEYS: [&str; 10] = [
    "measure",
    "add",
    "at-most",
    "below",
    "success",
    "failure",
    "endless",
    "wall",
    "any-route",
    "exact-lines",
];
const MEASURES: [(&str, Measure); 3] =
    [("time", Measure::Time), ("slack", Measure::Slack), ("table", Measure::Table)];
/// What one measure takes and another does not.
const TAKES: [(&str, &[Measure]); 4] = [
    ("success", &[Measure::Time, Measure::Slack]),
    ("endless", &[Measure::Slack]),
    ("wall", &[Measure::Table]),
    ("any-route", &[Measure::Time]),
];

impl File<'_> {
    pub fn output(&self, top: &Section, names: &mut Names) -> Result<Output, Diagnostic> {
        let section = self.section(top, "answer", &KEYS)?;
        let measure = self.choice(&section, "measure", &MEASURES)?.unwrap_or(Measure::Time);
        let is_needless = |(key, takers): &&(&str, &[Measure])| {
            section.get(key).is_some() && !takers.contains(&measure)
        };
        if let Some(&(key, _)) = TAKES.iter().find(is_needless) {
            let cause = message!("problem-needless-key", "this `measure` takes no `{key}`", key);
            return Err(self.at(section.span_of(key), cause));
        }
        let text = |key, blanks: &[&str], usual: &str| match section.get(key) {
            Some(entry) => self.template(entry, blanks, measure == Measure::Table),
            None => Ok(String::from(usual)),
        };
        let blanks: &[&str] = match measure {
            Measure::Time => &["{case}", "{n}", "{route}"],
            Measure::Slack => &["{case}", "{n}"],
            Measure::Table => &[],
        };
        let failure = text("failure", &blanks[..blanks.len().min(1)], "-1")?;
        let caps = ["at-most", "below"].into_iter().filter_map(|key| section.get(key));
        let output = Output {
            measure,
            success: text("success", blanks, "{n}")?,
            any_route: self.flag(&section, "any-route")?.unwrap_or(false),
            exact_lines: self.flag(&section, "exact-lines")?.unwrap_or(false),
            addend: section.get("add").map_or(Ok(Addend::Constant(0)), |add| self.addend(add))?,
            caps: caps.map(|entry| self.cap(entry, names)).collect::<Result<_, _>>()?,
            endless: text("endless", &[], "1000000000")?,
            wall: text("wall", &[], &failure)?,
            failure,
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
}

/// `function`, returning the type that holds every answer.
pub(super) fn returning(function: Function, output: &Output) -> Function {
    let is_number = |text: &str| text == "{n}" || text.parse::<i64>().is_ok();
    let texts = [&*output.success, &output.failure];
    let returns = match output.measure {
        Measure::Table => Type::IntGrid,
        _ if texts.iter().all(|text| ["true", "false"].contains(text)) => Type::Bool,
        _ if texts.into_iter().chain([&*output.endless]).all(is_number) => Type::Int,
        _ => Type::String,
    };
    Function { returns, ..function }
}

/// A table has no goal.
pub(super) fn goal(stated: Place, output: &Output) -> Place {
    if output.measure == Measure::Table && stated == Place::Marked {
        Place::Nowhere
    } else {
        stated
    }
}

//! The keys of a level's header, where any number may be one of the input's.
//!
//! The header's own reader takes them with each name replaced by a value. Reading them again with
//! one name at 1 and the rest at 0 then shows which numbers of the rules that name stands for.

use gridescape::Rules;
use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Setting;
use toml::Spanned;
use toml::de::DeValue;

use super::draft::Names;
use super::section::{File, Section, integer};
use crate::layout::Field;
use crate::limits::{Purpose, amounts};

/// The keys whose values are numbers, or hold some, and what the numbers are.
const NUMERIC: [(&str, Purpose); 8] = [
    ("charges", Purpose::Charges),
    ("walk", Purpose::Seconds),
    ("turn", Purpose::Seconds),
    ("straight", Purpose::Seconds),
    ("quarter", Purpose::Seconds),
    ("reverse", Purpose::Seconds),
    ("jumps", Purpose::Seconds),
    ("cost", Purpose::Seconds),
];

type Value<'a> = Spanned<DeValue<'a>>;

impl File<'_> {
    /// The rules with each name at its highest, and which of their amounts are names.
    pub fn rules(
        &self,
        top: &Section,
        names: &mut Names,
    ) -> Result<(Rules, Vec<(usize, Field)>), Diagnostic> {
        let mut used = Vec::new();
        let mut rules = self.read_rules(top, &mut |entry, purpose| {
            let slot = self.refer(names, entry, purpose)?;
            self.hold_highest(entry, names.highest[slot], purpose.ceiling().into())?;
            used.push(slot);
            Ok("0")
        })?;
        used.sort_unstable();
        used.dedup();
        let (mut zeroed, mut bindings) = (rules.clone(), Vec::new());
        for slot in used {
            let name = Some(&*names.slots[slot].name);
            let is_it = |entry: Setting| entry.value.get_ref().as_str() == name;
            let mut marked =
                self.read_rules(top, &mut |entry, _| Ok(if is_it(entry) { "1" } else { "0" }))?;
            let changes =
                amounts(&mut zeroed).zip(amounts(&mut marked)).map(|(one, other)| one != other);
            for (index, ((amount, _), has_changed)) in amounts(&mut rules).zip(changes).enumerate()
            {
                if let Some(amount) = amount.filter(|_| has_changed) {
                    *amount = names.highest[slot] as u32;
                    bindings.push((index, names.slots[slot].field));
                }
            }
        }
        Ok((rules, bindings))
    }

    fn read_rules(&self, top: &Section, digits: &mut Digits) -> Result<Rules, Diagnostic> {
        let mut rules = Rules::default();
        for &entry in &top.entries {
            self.source
                .rule(Setting { key: entry.key, value: &replaced(entry, digits)? }, &mut rules)?;
        }
        Ok(rules)
    }
}

/// Gives the value of a name.
type Digits<'a> = dyn FnMut(Setting, Purpose) -> Result<&'static str, Diagnostic> + 'a;

fn replaced<'a>(entry: Setting<'a>, digits: &mut Digits) -> Result<Value<'a>, Diagnostic> {
    let span = entry.value.span();
    let Some(&(_, purpose)) = NUMERIC.iter().find(|(key, _)| *key == entry.name()) else {
        return Ok(entry.value.clone());
    };
    let value = match entry.value.get_ref() {
        DeValue::String(_) if !["turn", "jumps"].contains(&entry.name()) => {
            return Ok(integer(digits(entry, purpose)?, span));
        }
        DeValue::Array(items) => {
            let items =
                items.iter().map(|value| replaced(Setting { key: entry.key, value }, digits));
            DeValue::Array(items.collect::<Result<_, _>>()?)
        }
        DeValue::Table(table) => {
            let fields = Setting::all(table).into_iter();
            let fields = fields.map(|field| Ok((field.key.clone(), replaced(field, digits)?)));
            DeValue::Table(fields.collect::<Result<_, Diagnostic>>()?)
        }
        other => other.clone(),
    };
    Ok(Spanned::new(span, value))
}

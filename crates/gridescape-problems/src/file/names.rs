//! The names of the input's numbers, and the meaning that the other keys give to each.

use std::ops::Range;

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::Setting;
use gridescape::{Message, message};

use super::call::is_name;
use super::draft::{Draft, Names, Pending};
use super::section::{File, comes_twice};
use crate::formula::Bounds;
use crate::layout::{Field, Part, Slot};
use crate::limits::{Number, Purpose};

/// Words that `[limits]` and `[legend]` use for something else.
const RESERVED: [&str; 7] =
    ["rows", "cases", "cells", "seconds", "megabytes", "allowances", "digit"];
const MOST_NUMBERS: usize = 32;

impl File<'_> {
    /// Each of `words` comes with whether it is a whole place.
    pub fn add_numbers(
        &self,
        draft: &mut Draft,
        span: Range<usize>,
        part: Option<usize>,
        words: &[(&str, bool)],
    ) -> Result<(), Diagnostic> {
        let fault = |cause| Err(self.at(span.clone(), cause));
        for &(word, is_place) in words {
            if !is_name(word) || RESERVED.contains(&word) {
                return fault(message!(
                    "problem-bad-name",
                    "`{word}` cannot be a number's name",
                    word
                ));
            }
            let axes = (0..2 + usize::from(draft.has_floors)).map(|axis| format!("{word}[{axis}]"));
            for name in if is_place { axes.collect() } else { vec![word.to_owned()] } {
                if draft.numbers.iter().any(|number| number.name == name) {
                    return fault(comes_twice(word));
                }
                if draft.numbers.len() == MOST_NUMBERS {
                    let most = MOST_NUMBERS;
                    return fault(message!(
                        "problem-many-numbers",
                        "a case has at most {most} numbers",
                        most
                    ));
                }
                draft.numbers.push(Pending { name, field: None, part, span: span.clone() });
            }
        }
        Ok(())
    }

    /// Makes a named number of each one that has no other meaning.
    pub fn settle(&self, draft: &mut Draft) -> Result<Names, Diagnostic> {
        let mut names = Names::default();
        for Pending { name, field, part, span } in &draft.numbers {
            if let (None, Some((place, _))) = (field, name.split_once('[')) {
                let cause =
                    message!("problem-loose-place", "nothing says what `{place}` is", place);
                let advice = message!(
                    "problem-loose-place-hint",
                    "add `start = \"{place}\"` or `goal = \"{place}\"` to `[input]`",
                    place
                );
                return Err(self.at(span.clone(), cause).hinting(advice));
            }
            let slot = Slot {
                name: name.clone(),
                field: field.unwrap_or(Field::Number(names.numbers.len())),
            };
            if field.is_none() {
                let (name, bounds) = (name.clone(), Bounds::between(0, 0));
                names.numbers.push(Number {
                    name,
                    purpose: Purpose::Other,
                    is_shared: part.is_none(),
                    bounds,
                });
                draft.layout.blank.numbers.push(0);
            }
            names.slots.push(slot.clone());
            match part.map(|part| &mut draft.layout.parts[part]) {
                Some(Part::Numbers(slots)) => slots.push(slot),
                _ if matches!(field, None | Some(Field::Cases)) => draft.layout.shared.push(slot),
                _ => {
                    let cause = message!(
                        "problem-shared-size",
                        "a size, a place or a count cannot be shared by all cases"
                    );
                    return Err(self.at(span.clone(), cause).hinting(message!(
                        "problem-shared-size-hint",
                        "a size that never changes can be a constant, as in `side = 16`"
                    )));
                }
            }
        }
        Ok(names)
    }

    /// Gives the number called `name` its meaning. `entry` is what asks for that.
    pub fn bind(
        &self,
        draft: &mut Draft,
        entry: Setting,
        name: &str,
        field: Field,
    ) -> Result<(), Diagnostic> {
        let Some(index) = draft.numbers.iter().position(|number| number.name == name) else {
            return Err(self.no_number(
                entry,
                name,
                draft.numbers.iter().map(|number| &*number.name),
            ));
        };
        let number = &mut draft.numbers[index];
        number.field = Some(match (number.field, field) {
            (None, _) => field,
            (Some(Field::Width), Field::Height) => Field::Side,
            (Some(_), _) => return Err(self.of(entry, has_meaning(name))),
        });
        Ok(())
    }

    /// The index of the number that `entry` names, which now serves `purpose`.
    pub fn refer(
        &self,
        names: &mut Names,
        entry: Setting,
        purpose: Purpose,
    ) -> Result<usize, Diagnostic> {
        let name = self.source.string(entry)?;
        let Some(index) = names.slots.iter().position(|slot| slot.name == name) else {
            return Err(self.no_number(entry, name, names.slots.iter().map(|slot| &*slot.name)));
        };
        match names.slots[index].field {
            Field::Number(number) => names.numbers[number].purpose = purpose,
            Field::Width | Field::Height | Field::Side | Field::Floors
                if purpose != Purpose::Cap => {}
            _ => return Err(self.of(entry, has_meaning(name))),
        }
        Ok(index)
    }

    fn no_number<'n>(
        &self,
        entry: Setting,
        name: &str,
        known: impl Iterator<Item = &'n str>,
    ) -> Diagnostic {
        let known: Vec<Message> = known.map(quoted).collect();
        let fault =
            self.of(entry, message!("problem-no-number", "the input has no number `{name}`", name));
        fault.hinting(match known.is_empty() {
            true => {
                message!("problem-no-numbers", "`lines` in `[input]` names the input's numbers")
            }
            false => message!("problem-numbers", "it has {known}", known = Message::all_of(known)),
        })
    }
}

fn has_meaning(name: &str) -> Message {
    message!("problem-two-meanings", "`{name}` means something else already", name)
}

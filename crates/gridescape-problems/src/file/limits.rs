//! `[limits]`: the range of every size and number, and a program's time and memory.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Setting;
use gridescape::{Level, message};
use toml::de::DeValue;

use super::draft::{Draft, Names};
use super::formula::Scope;
use super::legend::Symbols;
use super::section::{File, Section};
use crate::formula::{Bounds, Formula, Name};
use crate::layout::{Cases, Field};
use crate::limits::Limits;
use crate::violation::{narrow, widen};

const KEYS: [&str; 10] = [
    "side",
    "width",
    "height",
    "floors",
    "cells",
    "cases",
    "regions",
    "seconds",
    "megabytes",
    "allowances",
];
/// The sides of a game's maps, whose file need not state any.
const USUAL_SIDES: RangeInclusive<usize> = 1..=1000;
const MOST_SECONDS: f64 = 3600.0;
const MOST_MEGABYTES: usize = 1 << 20;

impl File<'_> {
    /// Also gives `names`, the lists and the counted symbols their ranges.
    pub fn limits(
        &self,
        top: &Section,
        draft: &mut Draft,
        names: &mut Names,
        legend: &mut Symbols,
    ) -> Result<Limits, Diagnostic> {
        let slots = names
            .slots
            .iter()
            .filter(|it| !matches!(it.field, Field::Coordinate(..) | Field::Mark(..)));
        let mut known = Vec::from(KEYS);
        known.extend(slots.map(|slot| &*slot.name).filter(|name| !KEYS.contains(name)));
        let section = self.section(top, "limits", &known)?;
        let mut limits = self.sizes_and_time(top, &section, draft, names)?;
        let (mut scope, mut counts) = (sizes(&limits, names), Vec::from_iter(legend.counts()));
        for slot in &names.slots {
            let entry = || section.get(&slot.name).ok_or_else(|| self.lacks(&section, &slot.name));
            names.highest.push(match slot.field {
                Field::Width | Field::Side => *limits.width.end() as u64,
                Field::Height => *limits.height.end() as u64,
                Field::Floors => *limits.floors.end() as u64,
                Field::Coordinate(..) | Field::Mark(..) | Field::Cases => 0,
                Field::Count(_) | Field::Length(_) => {
                    counts.push((slot.field, entry()?));
                    0
                }
                Field::Number(index) => {
                    names.numbers[index].bounds = self.bounds(entry()?, &scope)?;
                    let values = names.numbers[index].widest();
                    scope.push((slot.name.clone(), named(Name::Number(index), &values)));
                    *values.end()
                }
            });
        }
        for (field, entry) in counts {
            let bounds = self.bounds(entry, &scope)?;
            let range = count_range(&bounds);
            match field {
                Field::Length(list) => draft.layout.lists[list].lines = range,
                Field::Count(entry) => legend.symbols[entry].counts = range,
                _ => {}
            }
            names.formulas.extend((!bounds.is_constant()).then_some((field, bounds)));
        }
        // A later list may paint over an earlier one's cells.
        if let Some(list) = draft.layout.lists.last() {
            let counts = &mut legend.symbols[usize::from(list.entry)].counts;
            let (least, most) = match list.has_rectangles() {
                true => (usize::from(*list.lines.start() > 0), usize::MAX),
                false => list.lines.clone().into_inner(),
            };
            *counts = least.max(*counts.start())..=most.min(*counts.end());
        }
        let cells = scope.into_iter().filter(|(name, _)| name == "cells").collect();
        let regions =
            section.get("regions").filter(|_| names.slots.iter().all(|it| it.name != "regions"));
        limits.regions =
            regions.map(|it| self.bounds(it, &cells)).transpose()?.as_ref().map(count_range);
        Ok(limits)
    }

    /// Refuses a number of the input that may be higher than what `entry` takes.
    pub fn hold_highest(&self, entry: Setting, highest: u64, most: u64) -> Result<(), Diagnostic> {
        if highest <= most {
            return Ok(());
        }
        let key = entry.shown();
        let cause = message!(
            "problem-too-high",
            "{key} can be at most {most}, but `[limits]` lets this number reach {highest}",
            key,
            most,
            highest
        );
        Err(self.of(entry, cause))
    }

    fn sizes_and_time(
        &self,
        top: &Section,
        section: &Section,
        draft: &Draft,
        names: &Names,
    ) -> Result<Limits, Diagnostic> {
        let has_rows = draft.layout.has_rows();
        let most_cells = if has_rows { Level::MAX_CELLS } else { Limits::MAX_EMPTY_CELLS };
        let stated =
            |key: &str, most| section.get(key).map(|it| self.sizes_in(it, most)).transpose();
        let (cells, blank) = (stated("cells", most_cells)?, &draft.layout.blank);
        // Every statement about a size holds at once.
        let size = |key, keys: &[&str], fields: &[Field], fixed: Option<usize>| {
            let named = names.slots.iter().filter(|slot| fields.contains(&slot.field));
            let mut range = fixed.map(|size| size..=size);
            for key in named.map(|slot| &*slot.name).chain(keys.iter().copied()) {
                let Some(other) = stated(key, Level::MAX_SIDE)? else { continue };
                range = Some(self.meet(section, key, range.unwrap_or(other.clone()), &other)?);
            }
            let any = cells.as_ref().map(|cells| 1..=Level::MAX_SIDE.min(*cells.end()));
            let usual = top.get("input").is_none().then_some(USUAL_SIDES);
            range.or(any).or(usual).ok_or_else(|| self.lacks(section, key))
        };
        let (width, height) = if draft.is_square {
            let fields = [Field::Side, Field::Width, Field::Height];
            let side =
                size("side", &["side", "width", "height"], &fields, blank.width.or(blank.height))?;
            (side.clone(), side)
        } else {
            let width = size("side", &["side", "width"], &[Field::Width], blank.width)?;
            (width, size("height", &["side", "height"], &[Field::Height], blank.height)?)
        };
        let is_given = names.slots.iter().any(|slot| slot.field == Field::Floors);
        let floors =
            size("floors", &["floors"], &[Field::Floors], (!is_given).then_some(blank.floors))?;

        let product = |end: fn(&RangeInclusive<usize>) -> &usize| {
            [&width, &height, &floors]
                .into_iter()
                .fold(1, |all: usize, it| all.saturating_mul(*end(it)))
        };
        let all = product(RangeInclusive::start)..=product(RangeInclusive::end);
        let cells = self.meet(section, "cells", cells.unwrap_or(all.clone()), &all)?;
        if *cells.end() > most_cells {
            let cause = message!(
                "problem-many-cells",
                "such a map may have at most {most_cells} cells",
                most_cells
            );
            let advice = message!(
                "problem-many-cells-hint",
                "lower the sides, or add `cells = [1, {most_cells}]`",
                most_cells
            );
            return Err(self.at(section.span.clone(), cause).hinting(advice));
        }
        let all = 1..=if draft.layout.cases == Cases::One { 1 } else { usize::MAX };
        let cases = stated("cases", u32::MAX as usize)?.unwrap_or(all.clone());
        if cases.end() > all.end() {
            let cause =
                message!("problem-one-case", "the input has one case unless `[input]` has `cases`");
            return Err(self.at(section.span_of("cases"), cause));
        }
        let megabytes = section.get("megabytes").map(|it| self.size(it, MOST_MEGABYTES));
        Ok(Limits {
            width,
            height,
            floors,
            cells,
            cases,
            is_square: draft.is_square,
            regions: None,
            has_rows: has_rows || !draft.listed.is_empty(),
            time: section.get("seconds").map(|seconds| self.time(seconds)).transpose()?,
            megabytes: megabytes.transpose()?.map(|megabytes| megabytes as u64),
            allowances: self.flag(section, "allowances")?,
        })
    }

    fn sizes_in(&self, entry: Setting, most: usize) -> Result<RangeInclusive<usize>, Diagnostic> {
        for end in self.source.list(entry).map_or(
            Vec::from_iter(entry.value.get_ref().is_integer().then_some(entry)),
            Vec::from_iter,
        ) {
            self.source.number(end, most as u64).map_err(|fault| {
                match end.value.get_ref().is_str() {
                    true => fault.hinting(message!(
                        "problem-size-formula",
                        "only the range of a named number or a count may be a formula"
                    )),
                    false => fault,
                }
            })?;
        }
        match self.bounds(entry, &Scope::new())?.widest() {
            range if *range.start() > 0 => Ok(narrow(&range)),
            _ => Err(self
                .must_be(entry, message!("problem-from-one", "a range that begins at 1 or more"))),
        }
    }

    fn meet(
        &self,
        section: &Section,
        key: &str,
        one: RangeInclusive<usize>,
        other: &RangeInclusive<usize>,
    ) -> Result<RangeInclusive<usize>, Diagnostic> {
        let both = *one.start().max(other.start())..=*one.end().min(other.end());
        let cause =
            || message!("problem-no-size", "no map keeps both this limit and the other sizes");
        Some(both)
            .filter(|both| !both.is_empty())
            .ok_or_else(|| self.at(section.span_of(key), cause()))
    }

    fn time(&self, entry: Setting) -> Result<Duration, Diagnostic> {
        let seconds = match entry.value.get_ref() {
            DeValue::Float(seconds) => seconds.as_str().parse().ok(),
            _ => self.source.number(entry, u64::MAX).ok().map(|seconds| seconds as f64),
        };
        let seconds = seconds.filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
        let expected = || {
            message!("problem-seconds", "a number from 0.001 to {most}", most = MOST_SECONDS as u32)
        };
        seconds.map(Duration::from_secs_f64).ok_or_else(|| self.must_be(entry, expected()))
    }

    fn lacks(&self, section: &Section, key: &str) -> Diagnostic {
        let cause = message!("problem-no-limit", "`[limits]` lacks the range of `{key}`", key);
        let advice =
            message!("problem-no-limit-hint", "add the judge's, such as `{key} = [1, 100]`", key);
        self.at(section.span.clone(), cause).hinting(advice)
    }
}

/// The names of the sizes: the input's own, and the words for them.
fn sizes(limits: &Limits, names: &Names) -> Scope {
    let sides = [&limits.width, &limits.height, &limits.floors];
    let side = |axis| named(Name::Side(axis), &widen(sides[axis]));
    let mut scope = Vec::from_iter(names.slots.iter().filter_map(|slot| {
        let axis = [Field::Width, Field::Height, Field::Floors, Field::Side]
            .iter()
            .position(|&it| it == slot.field)?;
        Some((slot.name.clone(), side(axis % 3)))
    }));
    for (word, axis) in [("width", 0), ("height", 1)] {
        let is_free = names.slots.iter().all(|slot| slot.name != word);
        scope.extend(is_free.then(|| (word.into(), side(axis))));
    }
    scope.push(("cells".into(), named(Name::Cells, &widen(&limits.cells))));
    scope
}

fn named(name: Name, values: &RangeInclusive<u64>) -> Formula {
    Formula::Name(name, [(*values.start()).into(), (*values.end()).into()])
}

/// A count that depends on the case has no highest of its own.
fn count_range(bounds: &Bounds) -> RangeInclusive<usize> {
    let (least, most) = narrow(&bounds.widest()).into_inner();
    least..=if matches!(bounds.ends[1], Formula::Constant(_)) { most } else { usize::MAX }
}

//! The keys of `[answer]` that say what is asked.

use gridescape::text::diagnostic::{Diagnostic, quoted};
use gridescape::text::settings::{Setting, write_as};
use gridescape::{Message, message};

use super::section::{File, Section, comes_twice};
use crate::output::{Each, Grouping, Keep, Measure};
use crate::symbol::Symbol;

const MEASURES: [(&str, Measure); 9] = [
    ("time", Measure::Time),
    ("slack", Measure::Slack),
    ("table", Measure::Table),
    ("regions", Measure::Regions),
    ("spread", Measure::Spread),
    ("bridge", Measure::Bridge),
    ("farthest", Measure::Farthest),
    ("bottleneck", Measure::Bottleneck),
    ("reference", Measure::Reference),
];
const OF_A_REGION: [(&str, Each); 3] =
    [("size", Each::Size), ("sum", Each::Sum), ("perimeter", Each::Perimeter)];
const OF_A_WAY: [(&str, Each); 2] = [("step", Each::Step), ("height", Each::Height)];
const MOST_GROUPINGS: usize = 16;

impl File<'_> {
    /// The other sections are read in its light.
    pub fn measure(&self, top: &Section) -> Result<Measure, Diagnostic> {
        let section = self.any_section(top, "answer")?;
        Ok(self.choice(&section, "measure", &MEASURES)?.unwrap_or(Measure::Time))
    }

    pub fn is_eight_way(&self, section: &Section) -> Result<bool, Diagnostic> {
        let Some(entry) = section.get("neighbors") else { return Ok(false) };
        match self.source.number(entry, 8) {
            Ok(count @ (4 | 8)) => Ok(count == 8),
            _ => Err(self.must_be(entry, Message::any_of([4, 8].map(quoted)))),
        }
    }

    pub fn keep(&self, section: &Section) -> Result<Keep, Diagnostic> {
        let choices = [("all", Keep::All), ("start", Keep::Start), ("inner", Keep::Inner)];
        Ok(self.choice(section, "keep", &choices)?.unwrap_or(Keep::All))
    }

    pub fn each(
        &self,
        section: &Section,
        measure: Measure,
        legend: &[Symbol],
    ) -> Result<Each, Diagnostic> {
        let choices = if measure == Measure::Bottleneck { &OF_A_WAY[..] } else { &OF_A_REGION };
        let Some(entry) = section.get("each") else { return Ok(choices[0].1) };
        match self.source.string(entry)?.strip_prefix("count ") {
            _ if measure == Measure::Bottleneck => self.source.choice(entry, choices),
            Some(cell) => self.open_entry(entry, cell.trim(), legend).map(Each::Count),
            None => self.source.choice(entry, choices).map_err(|fault| {
                fault.hinting(message!(
                    "problem-count-hint",
                    "`count P` counts the cells `P` of a region"
                ))
            }),
        }
    }

    pub fn groupings(
        &self,
        section: &Section,
        legend: &[Symbol],
    ) -> Result<Vec<Grouping>, Diagnostic> {
        let Some(entry) = section.get("regions") else { return Ok(vec![Grouping::Open]) };
        let items = self.source.list(entry).map_or(vec![entry], Vec::from_iter);
        if !(1..=MOST_GROUPINGS).contains(&items.len()) {
            let most = MOST_GROUPINGS;
            return Err(self.must_be(
                entry,
                message!("problem-groupings", "1 to {most} ways to group the cells", most),
            ));
        }
        items.into_iter().map(|item| self.grouping(item, legend)).collect()
    }

    fn grouping(&self, entry: Setting, legend: &[Symbol]) -> Result<Grouping, Diagnostic> {
        Ok(match &*self.printed(entry)? {
            "open" => Grouping::Open,
            "equal" => Grouping::Equal,
            "above" => Grouping::Above(i64::MIN),
            groups => {
                let mut kinds = vec![None; legend.len()];
                for (group, kind) in groups.split(',').zip(0..=u8::MAX) {
                    for cell in group.trim().split(' ') {
                        let found = self.open_entry(entry, cell, legend);
                        let found =
                            found.map_err(|it| it.hinting(write_as("regions = \"R G, B\"")))?;
                        if kinds[usize::from(found)].replace(kind).is_some() {
                            return Err(self.of(entry, comes_twice(cell)));
                        }
                    }
                }
                Grouping::Kinds(kinds)
            }
        })
    }

    fn open_entry(&self, entry: Setting, cell: &str, legend: &[Symbol]) -> Result<u8, Diagnostic> {
        let found = legend.iter().position(|it| it.text == cell && it.tile.is_ground());
        found.map(|index| index as u8).ok_or_else(|| {
            self.of(
                entry,
                message!("problem-no-cell", "`[legend]` has no open cell `{cell}`", cell),
            )
        })
    }
}

//! What the judge expects for a case.

use std::cmp::Reverse;
use std::fmt::{self, Write};

use gridescape::{Distances, Level, Message, Route, Solver, TooLarge, message};

use crate::case::Case;
use crate::output::{Addend, Cap, Measure, Output};
use crate::problem::Problem;
use crate::question::{Finding, Reply};
use crate::table::Table;

impl Problem {
    /// What the judge expects for `case`, which has this `number` in its input, from 1. The last
    /// line break is left out.
    ///
    /// ```
    /// use gridescape::Solver;
    /// use gridescape_problems::Problem;
    ///
    /// let oranges = Problem::find("leetcode-994").expect("a known id");
    /// let cases = oranges.parse_cases("[[2,1,1],[0,0,1]]")?;
    /// assert_eq!(oranges.expected(&mut Solver::new(), &cases[0], 1)?, "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is no case of this problem or is past the solver's state budget, or if only a right
    /// program knows the answer.
    pub fn expected(
        &self,
        solver: &mut Solver,
        case: &Case,
        number: usize,
    ) -> Result<String, Message> {
        if self.has_levels() {
            return Ok(self.answer_case(solver, &self.level(case)?, number)?);
        }
        self.check_shape(case).map_err(|violation| violation.cause)?;
        let reply = self.output.reply(self, case).ok_or_else(|| message!(
            "answer-reference",
            "`{name}` has no answers of its own: `hunt`, `judge` and `generate --suite` take them from a right program, given with --against",
            name = &self.name
        ))?;
        Ok(self.output.print(self, case, number, &reply))
    }

    /// What the judge expects for one level, without the last line break.
    ///
    /// # Errors
    /// [`TooLarge`] past the solver's state budget.
    pub fn answer(&self, solver: &mut Solver, level: &Level) -> Result<String, TooLarge> {
        self.answer_case(solver, level, level.header().origin.index + 1)
    }

    /// The same for the case with this `number` in its input, from 1.
    ///
    /// # Errors
    /// [`TooLarge`] past the solver's state budget.
    pub fn answer_case(
        &self,
        solver: &mut Solver,
        level: &Level,
        number: usize,
    ) -> Result<String, TooLarge> {
        Ok(match self.output.measure {
            Measure::Table => self.spell_table(level, solver.distances(level)?.as_slice()),
            Measure::Slack => self.spell(level, number, solver.slack(level)?),
            _ if !self.output.has_route() => self.spell(level, number, solver.time(level)?),
            _ => match solver.solve(level)? {
                Some(escape) => self.sentence(level, number, Some(escape.time), &escape.route),
                None => self.spell(level, number, None),
            },
        })
    }

    /// The judge's text for a time or a slack of `value` on `level`, whether or not that is right.
    /// `None` is no escape, and `u64::MAX` a slack without end. A route is left out.
    pub fn spell(&self, level: &Level, number: usize, value: Option<u64>) -> String {
        self.sentence(level, number, value, &Route::new())
    }

    /// The judge's text for a table of `distances`, as [`Distances::as_slice`] has them.
    fn spell_table(&self, level: &Level, distances: &[u64]) -> String {
        let rows = distances.chunks(level.width()).zip(level.grid().rows()).enumerate();
        let height = self.floor_height(level.height(), level.floors());
        let rows = rows.filter(|(row, _)| row % (height + self.gap()) < height).map(|(_, row)| row);
        let table =
            Table { output: &self.output, is_json: self.layout.is_json, never: Distances::NEVER };
        table.spell(level.palette().tiles(), rows, |distance| self.spell(level, 1, Some(distance)))
    }

    /// The number that the judge prints for a time or a slack of `value` on `level`.
    pub fn total(&self, level: &Level, value: u64) -> i128 {
        i128::from(value)
            + match self.output.addend {
                Addend::Constant(constant) => i128::from(constant),
                Addend::StartCost => i128::from(level.tile(level.start()).cost()),
            }
    }

    fn sentence(&self, level: &Level, number: usize, value: Option<u64>, route: &Route) -> String {
        let total = value.map(|value| self.total(level, value));
        let (template, total) = self.output.template(total, &level.header().origin.numbers);
        fill(template, number, |name, text| match (name, total) {
            ("n", _) if value == Some(u64::MAX) => write!(text, "{}", self.output.endless),
            ("n", Some(total)) => write!(text, "{}", total as i64),
            _ => write!(text, "{route}"),
        })
    }
}

impl Output {
    /// The judge's text for `reply`, whether or not that is right for `case`. The case is one of
    /// `problem`, and has this `number` in its input.
    pub fn print(&self, problem: &Problem, case: &Case, number: usize, reply: &Reply) -> String {
        let addend = if let Addend::Constant(constant) = self.addend { constant.into() } else { 0 };
        let sentence = |value: Option<i128>| {
            let (template, total) = self.template(value.map(|it| it + addend), &case.numbers);
            fill(template, number, |_, text| write!(text, "{}", total.unwrap_or(0)))
        };
        match reply {
            &Reply::Number(value) => sentence(Some(value.into())),
            Reply::Failure => sentence(None),
            Reply::Empty => {
                fill(self.empty.as_ref().unwrap_or(&self.failure), number, |_, _| Ok(()))
            }
            Reply::Totals(groupings) => {
                let each = |totals: &Vec<i128>| {
                    fill(&self.success, number, |name, text| self.reduce(name, totals, text))
                };
                Vec::from_iter(groupings.iter().map(each)).join(&self.separator)
            }
            Reply::Table(times) => {
                let table =
                    Table { output: self, is_json: problem.layout.is_json, never: Finding::NONE };
                let rows = times.chunks(case.board.width).zip(case.board.rows());
                table.spell(problem.legend.iter().map(|it| &it.tile), rows, |time| {
                    sentence(Some(time.into()))
                })
            }
        }
    }

    /// The text for `total` in a case with these `numbers`, and the total unless it is past a cap.
    fn template(&self, total: Option<i128>, numbers: &[u64]) -> (&str, Option<i128>) {
        let admits = |cap: &Cap, total| {
            let given = cap.number.and_then(|index| numbers.get(index));
            total + i128::from(cap.is_strict) <= i128::from(*given.unwrap_or(&cap.bound))
        };
        match total.filter(|&total| self.caps.iter().all(|cap| admits(cap, total))) {
            None => (&self.failure, None),
            total if self.is_table() => ("{n}", total),
            total => (&self.success, total),
        }
    }

    /// Writes what the blank `name` makes of the regions' `totals`.
    fn reduce(&self, name: &str, totals: &[i128], text: &mut String) -> fmt::Result {
        let mut list = match name {
            "n" => vec![totals.len() as i128],
            "largest" => vec![totals.iter().copied().max().unwrap_or(0)],
            "smallest" => vec![totals.iter().copied().min().unwrap_or(0)],
            "total" => vec![totals.iter().sum()],
            _ => totals.to_vec(),
        };
        match name {
            "ascending" => list.sort_unstable(),
            "descending" => list.sort_unstable_by_key(|&total| Reverse(total)),
            _ => {}
        }
        let gaps = [""].into_iter().chain(std::iter::repeat(&*self.separator));
        gaps.zip(list).try_for_each(|(gap, total)| write!(text, "{gap}{total}"))
    }
}

/// `template`, with the case's `number` in it and what `blank` writes for each other name.
#[inline]
fn fill(
    mut template: &str,
    number: usize,
    blank: impl Fn(&str, &mut String) -> fmt::Result,
) -> String {
    let mut text = String::with_capacity(template.len() + Output::LONGEST_WORD);
    while let Some((before, after)) = template.split_once(['{']) {
        let name;
        (name, template) = after.split_once(['}']).unwrap_or((after, ""));
        text.push_str(before);
        _ = if name == "case" { write!(text, "{number}") } else { blank(name, &mut text) };
    }
    text.push_str(template);
    // An empty list may have been its last line.
    text.truncate(text.trim_end().len());
    text
}

//! The smallest input that was found to break a program.

use gridescape::{Level, Message, message};
use gridescape_design::cases::Size;
use gridescape_problems::{Case, WriteError};

use crate::checker::Fault;
use crate::diagnosis::Diagnosis;
use crate::explain::Explanation;
use crate::limits::RunLimits;
use crate::program::Run;
use crate::test::Test;
use crate::tester::Failure;

pub struct Counterexample {
    pub run: Run,
    pub diagnosis: Diagnosis,
    test: Test,
    pub(crate) fault: Fault,
    pub(crate) explanation: Explanation,
}

impl Counterexample {
    pub(crate) fn new(Failure { test, fault, run, .. }: Failure) -> Self {
        let (diagnosis, explanation) = Default::default();
        Self { run, diagnosis, test, fault, explanation }
    }

    pub fn input(&self) -> String {
        self.test.input()
    }

    /// An input of the first map that was not answered rightly, and no other.
    ///
    /// # Errors
    /// None in practice: the map has been written once already.
    pub fn map_input(&self) -> Result<String, WriteError> {
        self.test.problem.write_cases(std::slice::from_ref(&self.test.maps[self.case()].case))
    }

    /// The wrong rule that gives every answer of the program's.
    pub fn mistake(&self) -> Option<&Message> {
        self.explanation.mistake.as_ref().map(|(mistake, _)| mistake)
    }

    /// The arguments of the problem's function as its judge's test box takes them, one a line,
    /// unless the input is just that.
    pub fn arguments(&self) -> Option<String> {
        let calls = self.test.maps.iter().flat_map(|it| self.test.problem.arguments(&it.case));
        let arguments = Vec::from_iter(calls).join("\n");
        Some(arguments).filter(|it| !it.is_empty() && it != self.input().trim_end())
    }

    /// The right output, without its last line break.
    pub fn expected(&self) -> String {
        self.test.expected()
    }

    /// The first map that was not answered rightly.
    pub fn failing_case(&self) -> &Case {
        &self.test.maps[self.fault.case].case
    }

    /// That map as a level, if its problem has levels.
    pub fn level(&self) -> Option<&Level> {
        self.test.maps[self.fault.case].level.as_ref()
    }

    /// That map's place in the input, from 0.
    pub fn case(&self) -> usize {
        self.fault.case
    }

    /// A mirror image of the input, on which the program is right.
    pub fn nearest(&self) -> Option<&str> {
        self.explanation.nearest.as_deref()
    }

    pub(crate) fn headline(&self, limits: RunLimits) -> Message {
        let (verdict, count) = (self.fault.verdict, self.test.maps.len());
        let (case, Size { width, height, floors }) =
            (self.case() + 1, Size::of(&self.test.maps[0].case));
        let place = if count > 1 && self.fault.is_of_one_case() {
            message!("hunt-on-case", "case {case} of these {count}", case, count)
        } else if count > 1 {
            message!("hunt-on-cases", "these {count} cases", count)
        } else if floors > 1 {
            message!(
                "hunt-on-floors",
                "this map, {floors} floors of {width}×{height}",
                floors,
                width,
                height
            )
        } else if width == height {
            message!("hunt-on-square", "this {width}×{height} map", width, height)
        } else {
            // Some problems give the height first, so the words say which is which.
            message!("hunt-on-map", "this map, {width} wide and {height} high", width, height)
        };
        match self.fault.describe(limits) {
            Some(detail) => message!(
                "hunt-failed-how",
                "{verdict} on {place}: {detail}.",
                verdict,
                place,
                detail
            ),
            None => message!("hunt-failed", "{verdict} on {place}.", verdict, place),
        }
    }
}

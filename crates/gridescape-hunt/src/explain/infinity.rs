//! An "infinity" that is taken from the map's sides, or that is only tested for at the end.

use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_design::cases::{Size, Spec};

use crate::checker::Claim;
use crate::evidence::{self, Observation};
use crate::suite::Recipe;
use crate::suite::guess::{BOTH_SIDES, Guess, HEIGHT, WIDTH};
use crate::tester::{Deadline, Tester};

/// A lower answer that is taken for none is a special case, and no infinity.
const LEAST_CONSTANT: usize = 9;
/// For answers that are 0, 1 and 2 above the infinity, so many new maps are made, in so many attempts.
const TRIALS: [usize; 3] = [3, 2, 1];
const ATTEMPTS: usize = 12;
/// So many of those must fail, and so many other maps must get their number.
const FEWEST_FAILURES: usize = 2;
const FEWEST_PASSES: usize = 5;

/// That a program finds no way where the answer is `base` and `plus` more, and is right elsewhere.
pub struct Infinity {
    base: Guess,
    plus: usize,
    /// Whether it is right again on a higher answer.
    is_exact: bool,
    name: Message,
}

impl Infinity {
    /// The first that fits the program's answers, and still does on new maps around it.
    pub fn find(tester: &Tester<'_>, deadline: Deadline) -> Result<Option<Self>> {
        let (spec, mut seen) = (tester.spec, tester.evidence.answers());
        let Some(first) = seen.first().and_then(|it| it.right.number()) else { return Ok(None) };
        for infinity in Self::all(first) {
            if !infinity.fits(spec, &seen) {
                continue;
            }
            let maps = TRIALS.into_iter().zip(infinity.plus..).flat_map(|(count, plus)| {
                let seeds = (2..).take(ATTEMPTS).map(|it| tester.settings.seed.wrapping_add(it));
                let make =
                    move |seed| Recipe::answering(spec, infinity.base, plus, seed)?.make(spec);
                seeds.filter_map(make).take(count)
            });
            let before = evidence::failures(&seen).len();
            let is_tried = tester.survey(maps, deadline)?;
            seen = tester.evidence.answers();
            let has_failed = evidence::failures(&seen).len() >= before + FEWEST_FAILURES;
            let is_above = |it: &Arc<Observation>| infinity.excess(spec, it) > Some(0);
            let is_clear = !infinity.is_exact || seen.iter().any(is_above);
            if is_tried && has_failed && is_clear && infinity.fits(spec, &seen) {
                return Ok(Some(infinity));
            }
        }
        Ok(None)
    }

    /// `answer` is that of a map which fails.
    fn all(answer: i64) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |name: Message, base| {
            let next = message!("infinity-next", "{name} plus 1", name = &name);
            for (is_exact, plus) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
                all.push(Self { base, plus, is_exact, name: [&name, &next][plus].clone() });
            }
        };
        add(message!("infinity-sides", "the width plus the height"), BOTH_SIDES);
        add(message!("infinity-width", "the width"), WIDTH);
        add(message!("infinity-height", "the height"), HEIGHT);
        if let Ok(plus @ LEAST_CONSTANT..) = usize::try_from(answer) {
            all.push(Self { base: |_, _| 0, plus, is_exact: true, name: plus.to_string().into() });
        }
        all
    }

    fn excess(&self, spec: &Spec, seen: &Observation) -> Option<i64> {
        let infinity = (self.base)(spec, Size::of(&seen.solved.case)) + self.plus;
        seen.right.number()?.checked_sub(infinity as i64)
    }

    pub fn fits(&self, spec: &Spec, seen: &[Arc<Observation>]) -> bool {
        let is_predicted = |seen: &Arc<Observation>| match self.excess(spec, seen) {
            Some(over @ 0..) if over == 0 || !self.is_exact => seen.claim == Claim::No,
            _ => !seen.fails(),
        };
        let passes = seen.iter().filter(|it| !it.fails() && it.right.number().is_some());
        seen.iter().all(is_predicted) && passes.count() >= FEWEST_PASSES
    }

    /// The end of the sentence "Your answers match ...".
    pub fn words(self) -> Message {
        let name = self.name;
        match self.is_exact {
            true => message!(
                "infinity-exact",
                "a search that finds no way when the answer is exactly {name}, as if that were its infinity",
                name
            ),
            false => message!(
                "infinity-at-least",
                "a search that gives up on any answer of at least {name}, as if its infinity were too small",
                name
            ),
        }
    }
}

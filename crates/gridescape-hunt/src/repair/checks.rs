//! The small inputs on which edits are screened, and how many statements each may take.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::evidence::{self, spread};
use crate::solved::Solved;
use crate::suite;
use crate::test::{Test, shares_process};
use crate::tester::Tester;
use crate::workshop::{Recording, Task};

/// Of the maps that the hunt has seen, so many that fail and so many that pass.
const FROM_EVIDENCE: usize = 30;
/// Inputs of several maps, where state may be left over between them.
const SEQUENCES: usize = 8;
/// A map with more states is left out, unless it is one of the first so many.
const MOST_STATES: u64 = 3000;
const FEWEST_MAPS: usize = 30;
/// A failing input with more states is tried only on a real build.
const MOST_STATES_OF_A_FAILURE: u64 = 60_000;
/// A sound search takes no more statements for each state.
const STEPS_A_STATE: u64 = 150;
const LEAST_STEPS: u64 = 2000;

/// A map that gets so few steps is too small for a sound search to be slow on.
const TINY_STEPS: u64 = 20_000;

pub const PASS: u8 = 100;

pub struct Check {
    pub test: Test,
    /// What a sound search takes at most, in statements.
    pub steps: u64,
}

/// What a version made of a check.
#[derive(Clone, Default)]
pub struct Outcome {
    /// [`PASS`], or less the further its output is from the right one. With none, it is 0.
    pub score: u8,
    pub is_stuck: bool,
    pub steps: u64,
    /// The lines that it ran.
    pub lines: Vec<usize>,
}

impl Outcome {
    pub fn passes(&self) -> bool {
        self.score == PASS
    }
}

impl Check {
    /// `None` if it is too large for a bench.
    pub fn new(tester: &Tester<'_>, test: Test) -> Option<Self> {
        let states: u64 = test.maps.iter().map(|it| it.states(tester.spec)).sum();
        let steps = LEAST_STEPS + STEPS_A_STATE * states;
        (states <= MOST_STATES_OF_A_FAILURE).then_some(Self { test, steps })
    }

    /// Maps that the hunt has seen, and a new one of each kind.
    pub fn gather(tester: &Tester<'_>, stop: &(dyn Fn() -> bool + Sync)) -> Result<Vec<Self>> {
        let (spec, seen) = (tester.spec, tester.evidence.observations());
        let (failing, passing) = seen.split_at(evidence::failures(&seen).len());
        let seen = [failing, passing].into_iter().flat_map(|it| spread(it, FROM_EVIDENCE));
        let recipes = suite::first_round(spec, tester.settings.seed.wrapping_add(3));
        let recipes = recipes.iter().filter(|it| it.size.area() as u64 <= MOST_STATES / 4);
        let fresh = tester.pool.map(recipes.collect(), |it| it.solve(spec, stop));

        let (mut maps, mut known) =
            (Vec::from_iter(seen.map(|it| it.solved.clone())), HashSet::new());
        maps.extend(fresh.into_iter().flatten());
        maps.retain(|it| known.insert(it.case.clone()));
        maps.sort_by_cached_key(|it| it.states(spec));
        maps.truncate(maps.partition_point(|it| it.states(spec) <= MOST_STATES).max(FEWEST_MAPS));

        let mut inputs = Vec::from_iter(maps.iter().map(|it| vec![it.clone()]));
        if spec.most_cases() > 1 || shares_process(spec, tester.program) {
            let agree = |it: &Vec<Solved>| {
                it.iter().all(|map| spec.sharing(&map.case, &it[0].case).is_none())
            };
            let half = maps.len() / 2;
            let pairs = (0..half).map(|at| vec![maps[half + at / 2].clone(), maps[at].clone()]);
            inputs.extend(spread(&Vec::from_iter(pairs.filter(agree)), SEQUENCES).cloned());
        }
        let mut checks = Vec::new();
        for maps in inputs {
            let mut test = tester.test(maps)?;
            if tester.settings.right.map_or(Ok(true), |it| it.answer(&mut test, stop))? {
                checks.extend(Self::new(tester, test));
            }
        }
        Ok(checks)
    }

    pub fn is_tiny(&self) -> bool {
        self.steps <= TINY_STEPS
    }

    pub fn task(&self, choice: usize, steps: u64) -> Task<'_> {
        // No statement takes a microsecond, unless it does the work of a loop.
        let time = Duration::from_millis(250) + Duration::from_micros(steps);
        Task { choice, inputs: &self.test.inputs, answers: &self.test.answers, steps, time }
    }

    pub fn judge(&self, task: &Task<'_>, recording: Recording) -> Outcome {
        let Recording { has_finished, output, steps, lines, .. } = recording;
        let score = match has_finished {
            true if self.test.accepts(&output) => PASS,
            true => 5 + (60.0 * likeness(&output, &self.test.expected())) as u8,
            false => 0,
        };
        Outcome { score, is_stuck: steps > task.steps, steps, lines }
    }
}

/// From 0 to 1. Where two slips each spoil every answer, mending one shows only in this.
fn likeness(output: &str, expected: &str) -> f64 {
    let is_gap = |it: char| it.is_whitespace() || "[],".contains(it);
    let [own, right] =
        [output, expected].map(|it| Vec::from_iter(it.split(is_gap).filter(|it| !it.is_empty())));
    let worth = |(own, right): (&&str, &&str)| match (own.parse::<i64>(), right.parse::<i64>()) {
        _ if own == right => 1.0,
        (Ok(own @ 1..), Ok(right @ 1..)) if own.abs_diff(right) == 1 => 0.4,
        _ => 0.0,
    };
    own.iter().zip(&right).map(worth).sum::<f64>() / own.len().max(right.len()).max(1) as f64
}

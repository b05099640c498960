//! How much work a map is, which decides what a browser's limits may count for.

use std::sync::Arc;

use gridescape_hunt::{Test, Workload};
use gridescape_problems::{Case, Problem};

/// On so many visits, no right program is short of time or memory.
pub const MOST_SMALL_VISITS: u64 = 1000;
/// Up to so many, a plain search is quick, so one that hangs is worth waiting for.
pub const MOST_MODERATE_VISITS: u64 = 20_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Map {
    pub load: Workload,
    sides: [usize; 3],
}

impl Map {
    pub fn all(problem: &Arc<Problem>, input: &str) -> Vec<Self> {
        let map = |case: &Case| Self {
            load: Workload::of(problem, case, problem.level(case).ok().as_ref()),
            sides: case.sides(),
        };
        problem.parse_cases(input).iter().flatten().map(map).collect()
    }

    pub fn size(self) -> String {
        match self.sides {
            [width, height, 1] => format!("{width}×{height}"),
            [width, height, floors] => format!("{width}×{height}×{floors}"),
        }
    }
}

/// The kinds of the largest maps, at about the largest size that is moderate.
pub fn moderate_tests(problem: &Arc<Problem>) -> Vec<Test> {
    let is_moderate = |test: &Test| {
        Map::all(problem, &test.input()).iter().all(|it| it.load.visits <= MOST_MODERATE_VISITS)
    };
    let mut sets =
        [100, 70, 50, 35, 25, 18].into_iter().map(|side| Test::scaled_down(problem, side));
    sets.find(|tests| tests.iter().all(is_moderate)).unwrap_or_default()
}

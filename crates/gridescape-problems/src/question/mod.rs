//! The questions that are asked of a board, with no player on it. Each has a file here.

mod bottleneck;
mod bridge;
mod farthest;
mod finding;
mod ground;
mod regions;
mod spread;

pub use finding::{Finding, Reply};
use ground::{Extent, Ground};

use crate::case::Case;
use crate::output::{Grouping, Measure, Output};
use crate::problem::Problem;

impl Output {
    /// What this question finds in `case`, which is one of `problem`. `None` if it asks for an
    /// escape, or if only a right program knows the answer.
    ///
    /// ```
    /// use gridescape_problems::{Problem, Reply};
    ///
    /// let rooms = Problem::find("cses-1192").expect("a known id");
    /// let case = &rooms.parse_cases("1 4\n..#.\n")?[0];
    /// let finding = rooms.output.ask(&rooms, case).expect("a question of a board");
    /// assert_eq!(finding.reply, Reply::Totals(vec![vec![2, 1]]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If the fields of `case` do not fit `problem`.
    pub fn ask(&self, problem: &Problem, case: &Case) -> Option<Finding> {
        self.find(&Ground::new(problem, case, self.is_eight_way, Extent::Whole))
    }

    /// The reply of [`ask`](Self::ask) alone, which is cheaper.
    ///
    /// # Panics
    /// If the fields of `case` do not fit `problem`.
    pub fn reply(&self, problem: &Problem, case: &Case) -> Option<Reply> {
        Some(self.find(&Ground::new(problem, case, self.is_eight_way, Extent::Reply))?.reply)
    }

    fn find(&self, ground: &Ground) -> Option<Finding> {
        let ask = match self.measure {
            Measure::Regions => regions::ask,
            Measure::Spread => spread::ask,
            Measure::Bridge => bridge::ask,
            Measure::Farthest => farthest::ask,
            Measure::Bottleneck => bottleneck::ask,
            Measure::Time | Measure::Slack | Measure::Table | Measure::Reference => return None,
        };
        Some(ask(ground, self))
    }
}

impl Problem {
    /// For each cell of `case`, the number of its region of open cells, or [`Finding::NONE`]. With
    /// them comes the number of regions.
    pub fn regions(&self, case: &Case) -> (Vec<u32>, usize) {
        let ground = Ground::new(self, case, self.output.is_eight_way, Extent::Whole);
        let (runs, _) = regions::join(&ground, &Grouping::Open);
        (regions::marks(&ground, &runs), runs.count)
    }
}

//! What a run may use, and what a judge grants each language.

use std::time::Duration;

use gridescape::{Message, message};
use gridescape_problems::{Judge, Problem};

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunLimits {
    pub time: Duration,
    /// How much longer it may go on. This machine is not the judge's, so a run that ends within
    /// this is neither passed nor accused.
    pub leeway: Duration,
    /// Bytes.
    pub memory: u64,
}

/// What Baekjoon gives a language: a factor on the problem's limit, and then so much more.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
}

impl RunLimits {
    /// For a judge whose limits are not known: so much that a right program is not accused.
    pub const GENEROUS: Self =
        Self { time: Duration::from_secs(10), leeway: Duration::ZERO, memory: 2 << 30 };

    /// Those of the problem's judge, for a language with this allowance.
    pub fn of_judge(problem: &Problem, allowance: Allowance) -> Self {
        let (stated, mut limits) = (&problem.limits, Self::GENEROUS);
        let granted = if stated.allowances == Some(true) { allowance } else { Allowance::NONE };
        if let Some(time) = stated.time {
            (limits.time, limits.leeway) = (granted.time(time), granted.time(time));
            // A judge that may give an allowance would not be sure to refuse a run within it.
            if stated.allowances.is_none() {
                limits.leeway = limits.leeway.max(allowance.time(time) - time);
            }
        }
        if let Some(megabytes) = stated.megabytes {
            let granted = if Judge::of(problem).always_allows_memory { allowance } else { granted };
            limits.memory = granted.megabytes(megabytes).saturating_mul(1 << 20);
        }
        limits
    }

    /// A sentence on what is not known of the judge's limits, where these had to stand in.
    pub fn caveat(self, problem: &Problem) -> Option<Message> {
        let stated = &problem.limits;
        let guesses_time = stated.time.is_none() && self.time == Self::GENEROUS.time;
        let guesses_memory = stated.megabytes.is_none() && self.memory == Self::GENEROUS.memory;
        Some(match (guesses_time, guesses_memory) {
            (true, true) => message!("limits-unknown", "The judge's own limits are not known."),
            (true, false) => message!("limits-no-time", "The judge's time limit is not known."),
            _ if self.leeway > self.time => message!(
                "limits-no-allowance",
                "Whether the judge gives this language more time is not known."
            ),
            (false, true) => message!("limits-no-memory", "The judge's memory limit is not known."),
            (false, false) => return None,
        })
    }

    /// The time at which a run is ended.
    pub fn cutoff(self) -> Duration {
        self.time.saturating_add(self.leeway)
    }

    /// Whether a run that finished after `time` did so only in the leeway.
    pub(crate) fn is_close_call(self, time: Duration) -> bool {
        time > self.time && !self.leeway.is_zero()
    }

    /// These limits, with just this time.
    pub fn lasting(self, time: Duration) -> Self {
        Self { time, leeway: Duration::ZERO, ..self }
    }

    /// These limits, with no more time than `most`.
    pub fn within(self, most: Duration) -> Self {
        if most < self.cutoff() { self.lasting(most) } else { self }
    }
}

impl Allowance {
    pub const NONE: Self = Self { seconds: (1, 0), megabytes: (1, 0) };
    pub const PYTHON: Self = Self { seconds: (3, 2), megabytes: (2, 32) };

    fn time(self, stated: Duration) -> Duration {
        stated.saturating_mul(self.seconds.0).saturating_add(Duration::from_secs(self.seconds.1))
    }

    fn megabytes(self, stated: u64) -> u64 {
        stated.saturating_mul(self.megabytes.0).saturating_add(self.megabytes.1)
    }
}

//! A browser is slower than a judge and has less stack and memory. So running out of any of them
//! counts against a program only on maps so small that no right one could.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use gridescape::{Level, Message, message};
use gridescape_hunt::hosted::{Done, Halt, Job};
use gridescape_problems::{Case, Measure, Problem};

/// On so many states, no right search is short of time or memory.
const MOST_SMALL_STATES: u64 = 1000;
/// A browser's stack holds about 5,000 calls, which is 100 for each of so many states.
const MOST_SHALLOW_STATES: u64 = 50;
/// A timeout on larger maps is excused, so there is no use in waiting long for one.
const LARGE_SECONDS: f64 = 3.0;

/// What the browser's limits have cost the hunt.
#[derive(Default)]
pub struct Excuses {
    /// Nothing is excused on so many states or fewer.
    strict_states: u64,
    runs: usize,
    /// The fewest states that were too slow. Nothing as large is tried again.
    too_slow: Option<u64>,
    /// Whether the stack ran out on a map that was too small to excuse it.
    has_overflowed: bool,
    named_files: BTreeSet<String>,
}

/// For each map of `input`, the most states that a right search may visit.
fn states(problem: &Arc<Problem>, input: &str) -> Vec<u64> {
    if problem.has_levels() {
        return problem.parse(input).iter().flatten().map(Level::state_bound).collect();
    }
    // These are often answered with a search from each cell.
    let is_quadratic = matches!(problem.output.measure, Measure::Bridge | Measure::Farthest);
    let of_case = |case: &Case| (case.board.area() as u64).pow(if is_quadratic { 2 } else { 1 });
    problem.parse_cases(input).iter().flatten().map(of_case).collect()
}

impl Excuses {
    /// For a repair of a program that fails on `input`. Giving up on that would mend nothing.
    pub fn beyond(problem: &Arc<Problem>, input: &str) -> Self {
        let strict_states = states(problem, input).into_iter().max().unwrap_or(0);
        Self { strict_states, ..Self::default() }
    }

    pub fn run_fairly(
        &mut self,
        problem: &Arc<Problem>,
        mut job: Job<'_>,
        run: impl Fn(Job<'_>) -> Result<Done>,
    ) -> Result<Done> {
        let bounds = Vec::from_iter(job.inputs.iter().flat_map(|input| states(problem, input)));
        let states = bounds.iter().max().copied().unwrap_or(0);
        let is_over = |most: u64| states > most.max(self.strict_states);
        if is_over(MOST_SMALL_STATES) {
            job.seconds = job.seconds.min(LARGE_SECONDS);
        }
        let is_telling = bounds.len() == 1 && job.seconds >= LARGE_SECONDS;
        let mut done = match self.too_slow {
            Some(least) if states >= least => Done { stop: Halt::Time, ..Done::default() },
            _ => run(job)?,
        };
        self.named_files.extend(done.named_file.take());
        let is_excused = match done.stop {
            Halt::Time | Halt::Memory => is_over(MOST_SMALL_STATES),
            Halt::Stack => is_over(MOST_SHALLOW_STATES),
            _ => false,
        };
        if is_excused {
            if done.stop == Halt::Time && is_telling {
                self.too_slow = Some(self.too_slow.map_or(states, |least| least.min(states)));
            }
            (self.runs, done.stop) = (self.runs + 1, Halt::Excused);
        }
        self.has_overflowed |= done.stop == Halt::Stack;
        Ok(done)
    }

    /// What a repair's hunt could not try.
    pub fn repair_warning(&self) -> Option<Message> {
        (self.runs > 0).then_some(message!(
            "browser-repair-excused",
            "In the repair's hunt, larger maps were left out {runs} time{s}, for want of speed, stack \
             or memory in the browser. `gridescape hunt` can try the repair on them.",
            runs = self.runs,
            s = Message::plural(self.runs)
        ))
    }

    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let excused = message!(
            "browser-excused",
            "Larger maps were left out {runs} time{s}, for want of speed, stack or memory in the \
             browser. The judge has more of each; `gridescape hunt` can tell whether that is enough.",
            runs = self.runs,
            s = Message::plural(self.runs)
        );
        let overflowed = message!(
            "browser-overflowed",
            "A browser's stack holds a few thousand calls. If the recursion is meant to go deeper \
             even on so small a map, try it with `gridescape hunt`."
        );
        let named = self.named_files.iter().map(|name| {
            message!(
                "browser-named-file",
                "The program opens `{name}`. That was supplied here, but the judge will not supply it.",
                name
            )
        });
        let limits =
            [(self.runs > 0).then_some(excused), self.has_overflowed.then_some(overflowed)];
        limits.into_iter().flatten().chain(named)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_has_a_state_for_each_cell_or_for_each_pair() {
        let states = |name, input| states(&Problem::find(name).unwrap(), input);
        assert_eq!(states("boj-4963", "2 1\n0 1\n1 3\n1\n1\n0\n0 0\n"), [2, 3]);
        assert_eq!(states("boj-2589", "1 3\nLLW\n"), [9]);
    }
}

//! Whether a source that fails a problem's example was written for another problem.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use gridescape_hunt::{Program, Settings, Test, Verdict};
use gridescape_problems::Problem;

use super::SAMPLES;

const RUN_TIME: Duration = Duration::from_millis(700);
const WHOLE_TIME: Duration = Duration::from_secs(8);
/// A program that hangs so often hangs on anything.
const MOST_HANGS: usize = 4;
const MOST_OFFERED: usize = 3;

/// Gives the source as a program for another problem, unless it cannot be one.
pub type ProgramFor<'f, 'p> = &'f dyn Fn(&Arc<Problem>) -> Option<Rc<dyn Program + 'p>>;

/// The names of the problems whose example it solves, and of whose samples it solves the most.
pub fn likelier(
    chosen: &Arc<Problem>,
    program_for: ProgramFor<'_, '_>,
    settings: &Settings<'_>,
) -> Vec<String> {
    let (end, mut hangs) = ((settings.clock)() + WHOLE_TIME, 0);
    let mut scores = Vec::new();
    for problem in Problem::catalogue().filter(|it| it != chosen) {
        if hangs >= MOST_HANGS || (settings.clock)() > end || (settings.cancel)() {
            break;
        }
        let Some(program) = program_for(&problem) else { continue };
        let mut passes = |test: &Test| {
            let trial = test.run(&*program, settings.limits.lasting(RUN_TIME), settings.cancel);
            let verdict = trial.ok().map(|it| it.verdict);
            hangs += usize::from(verdict == Some(Verdict::Timeout));
            verdict == Some(Verdict::Passed)
        };
        if Test::example(&problem).is_some_and(|it| passes(&it)) {
            let samples = Test::samples(&problem, SAMPLES, settings.cancel).unwrap_or_default();
            let solved = Vec::from_iter(samples.iter().filter(|it| passes(it)).map(Test::expected));
            let is_constant = BTreeSet::from_iter(&solved).len() < 2;
            if 2 * solved.len() >= SAMPLES && !is_constant {
                scores.push((solved.len(), problem.name.clone()));
            }
        }
    }
    let best = scores.iter().map(|it| it.0).max();
    scores.into_iter().filter(|it| Some(it.0) == best).map(|it| it.1).take(MOST_OFFERED).collect()
}

//! `promises` and `assumes`: what is true of every case.

use gridescape::text::diagnostic::Diagnostic;
use gridescape::text::settings::Setting;
use gridescape::{Feature, Message, Terrain, message};

use super::coherence::{has_keys, kinds};
use super::section::{File, Section};
use crate::layout::End;
use crate::limits::{Place, Promise};
use crate::output::Measure;
use crate::problem::Problem;
use crate::symbol::Symbol;

const PROMISES: [(&str, Promise); 11] = [
    ("open-start", Promise::OpenStart),
    ("open-goal", Promise::OpenGoal),
    ("free-places", Promise::FreePlaces),
    ("apart", Promise::Apart),
    ("walled-border", Promise::WalledBorder),
    ("exit-on-border", Promise::ExitOnBorder),
    ("has-exit", Promise::HasExit),
    ("paired-keys", Promise::PairedKeys),
    ("open-pair", Promise::OpenPair),
    ("permutation", Promise::Permutation),
    ("solvable", Promise::Solvable),
];

impl File<'_> {
    pub fn promises(&self, list: Option<Setting>) -> Result<Vec<Promise>, Diagnostic> {
        let Some(list) = list else { return Ok(Vec::new()) };
        self.source.list(list)?.map(|item| self.source.choice(item, &PROMISES)).collect()
    }

    /// Refuses a promise that no case could keep.
    pub fn check_promises(&self, top: &Section, problem: &Problem) -> Result<(), Diagnostic> {
        for list in ["promises", "assumes"].into_iter().filter_map(|key| top.get(key)) {
            for item in self.source.list(list)? {
                if let Some(need) = need(problem, self.source.choice(item, &PROMISES)?) {
                    let cause = message!("problem-promise", "this promise needs {need}", need);
                    return Err(self.of(item, cause));
                }
            }
        }
        Ok(())
    }
}

/// Forgets the promises that say nothing.
pub(super) fn drop_empty(problem: &mut Problem) {
    let says_something = |promise: &Promise| !says_nothing(problem, *promise);
    let kept = [&problem.promises, &problem.assumptions]
        .map(|promises| promises.iter().copied().filter(says_something).collect());
    [problem.promises, problem.assumptions] = kept;
}

/// What the problem lacks for any case to keep `promise`.
fn need(problem: &Problem, promise: Promise) -> Option<Message> {
    let has = |is_it: fn(&Symbol) -> bool| problem.legend.iter().any(is_it);
    let is_cornered = |end: End| {
        let is_inside = problem.fixed[end as usize][1..].iter().all(|&at| at > 0);
        problem.place(end) == Place::Fixed && !is_inside
    };
    match promise {
        _ if says_nothing(problem, promise) => None,
        Promise::FreePlaces => (!has(|symbol| symbol.is_open() && symbol.tile.cost() == 0))
            .then(|| message!("problem-need-free", "ground that costs 0 in `[legend]`")),
        Promise::WalledBorder => {
            let is_in_wall = is_cornered(End::Start)
                || is_cornered(End::Goal) && !problem.keeps(Promise::ExitOnBorder);
            (is_in_wall || !has(|symbol| symbol.tile.terrain() == Terrain::Wall)).then(|| {
                message!("problem-need-wall", "a wall in `[legend]`, and no place on the border")
            })
        }
        Promise::Permutation => has(|symbol| symbol.numbers.is_none())
            .then(|| message!("problem-need-numbers", "only numbers in `[legend]`")),
        Promise::PairedKeys => (!has_keys(problem))
            .then(|| message!("problem-need-keys", "keys and doors in `[legend]`")),
        _ => None,
    }
}

/// Whether `promise` is about a place or a goal that the problem does not have.
fn says_nothing(problem: &Problem, promise: Promise) -> bool {
    let [has_start, has_goal] =
        [problem.start, problem.goal].map(|place| matches!(place, Place::Fixed | Place::Given));
    let has_exits = kinds(problem, &Feature::Exit) > 0;
    match promise {
        Promise::OpenStart => !has_start,
        Promise::OpenGoal => !has_goal,
        Promise::Apart | Promise::FreePlaces => !has_start && !has_goal,
        Promise::ExitOnBorder => !has_exits && !has_goal,
        Promise::HasExit => !has_exits && problem.goal != Place::Border,
        Promise::Solvable => matches!(
            problem.output.measure,
            Measure::Table | Measure::Regions | Measure::Farthest | Measure::Reference
        ),
        Promise::WalledBorder | Promise::PairedKeys | Promise::OpenPair | Promise::Permutation => {
            false
        }
    }
}

//! From a program to its smallest failure, or to a pass.

use anyhow::Result;
use gridescape::{Message, message};

use crate::checker::Symptom;
use crate::search::{self, KindCount, Patience};
use crate::shrink;
use crate::suite::Coverage;
use crate::tester::{Failure, Tester};

pub struct Find {
    pub failure: Option<Failure>,
    pub kinds: Vec<KindCount>,
    /// For a pass: sentences on what was assumed or not reached.
    pub caveats: Vec<Message>,
}

pub fn find(tester: &Tester<'_>) -> Result<Find> {
    let Tester { spec, settings, .. } = *tester;
    let mut start = (settings.clock)();
    let is_late =
        || settings.budget.is_some_and(|it| (settings.clock)().saturating_sub(start) >= it);
    let coverage = Coverage::of(spec, settings.cancel, &is_late)?;
    // Only shrinking can tell a hang from a slow run under a short limit.
    let mut patience = if spec.fewest_cases() == 1 { Patience::Short } else { Patience::Full };
    loop {
        let (failure, kinds) = search::search(tester, &coverage, patience, start)?;
        let Some(failure) = failure else {
            settings.right.map_or(Ok(()), |it| it.check_enough(tester.maps() > 0))?;
            let caveats = coverage.caveats.into_iter().chain(untested(&kinds)).collect();
            return Ok(Find { failure: None, kinds, caveats });
        };
        match reduce(tester, failure)? {
            None => (patience, start) = (Patience::Full, (settings.clock)()),
            failure => return Ok(Find { failure, kinds, caveats: Vec::new() }),
        }
    }
}

/// `None` if the program was only slower than a short limit, and keeps the real one.
pub fn reduce(tester: &Tester<'_>, failure: Failure) -> Result<Option<Failure>> {
    let first = tester.evidence.len();
    let can_shrink = tester.spec.fewest_cases() == 1;
    let failure = if can_shrink { shrink::shrink(tester, failure)? } else { Some(failure) };
    let shrinking = first..tester.evidence.len();
    failure.map(|it| placed(tester, Failure { shrinking, ..it })).transpose()
}

/// Makes sure of the case at fault, where it was only guessed which lines answer which.
fn placed(tester: &Tester<'_>, mut find: Failure) -> Result<Failure> {
    let is_guess = find.test.is_divided_by_guess && find.fault.is_of_one_case();
    if let Some(right) = tester.settings.right.filter(|_| is_guess) {
        match right.case_of(&find.test, &find.run.output)? {
            Some(case) => find.fault.case = case,
            None => find.fault.symptom = Symptom::Unplaced,
        }
    }
    Ok(find)
}

/// Sentences on the kinds that the problem's rules call for, but of which no map was passed.
fn untested(kinds: &[KindCount]) -> impl Iterator<Item = Message> {
    [false, true].into_iter().filter_map(move |was_made| {
        let lacking = kinds.iter().filter(|it| it.maps == 0 && it.untried == 0);
        let names = Vec::from_iter(lacking.filter(|it| it.was_made == was_made).map(|it| it.name));
        let kinds = (!names.is_empty()).then(|| Message::series(names))?;
        Some(match was_made {
            false => {
                message!("range-unmade", "No map of these kinds could be made: {kinds}.", kinds)
            }
            true => {
                message!("range-unrun", "No map of these kinds could be judged: {kinds}.", kinds)
            }
        })
    })
}

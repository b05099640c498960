//! Which known mistake gives the program's answer on every map tried, or on most that it fails.

use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, message};

use super::slip;
use crate::checker::{self, Claim, Flaw};
use crate::evidence::{MOST_SMALL_CELLS, Observation};
use crate::suite::{self, Kit, Mistake, Recipe, Solved};
use crate::tester::{Deadline, Tester};

/// A suspect must also predict the answers on this many new maps that are aimed at it.
const TRIALS_OF_A_SUSPECT: usize = 8;
/// So many suspects may be acquitted by their trials.
const MOST_SUSPECTS: usize = 5;
/// A resemblance rests on at least so many wrong answers.
const FEWEST_MATCHES: usize = 5;

/// The wrong rules that fit the small maps so far, the plainest first.
pub fn suspects(tester: &Tester<'_>) -> Vec<Mistake> {
    let (seen, mut mistakes) = (answered(tester, MOST_SMALL_CELLS), Mistake::all(tester.kit));
    mistakes.retain(|&mistake| fits(tester.kit, mistake, &seen));
    mistakes
}

/// Puts the likeliest mistake to the test, and gives it with the number of maps that bear it out.
pub fn confirm(tester: &Tester<'_>, deadline: Deadline) -> Result<Option<(Message, usize)>> {
    let (kit, seed) = (tester.kit, tester.settings.seed.wrapping_add(2));
    let make = |recipe: Recipe| recipe.make(kit);
    let mut suspects = suspects(tester);
    for _ in 0..MOST_SUSPECTS {
        let Some(&suspect) = suspects.first() else { break };
        let aimed =
            (0..TRIALS_OF_A_SUSPECT).map(|it| suspect.aim(kit, seed.wrapping_add(it as u64)));
        let is_tried = tester.survey(aimed.filter_map(make), deadline)?;
        let seen = answered(tester, usize::MAX);
        if is_tried && fits(kit, suspect, &seen) {
            return Ok(Some((suspect.describe(kit), seen.len())));
        }
        let small = answered(tester, MOST_SMALL_CELLS);
        suspects.retain(|&other| other != suspect && fits(kit, other, &small));
    }
    if slip::find(&kit.problem, &answered(tester, usize::MAX)).is_none() {
        return Ok(None);
    }
    // What looks like a limit on the answer may be one on a map's shape. Long thin maps tell.
    let limits = &kit.problem.limits;
    let is_long = |it: &Recipe| {
        it.size.width == *limits.width.end() || it.size.height == *limits.height.end()
    };
    let long = suite::small(kit, seed).take(TRIALS_OF_A_SUSPECT / 2).flatten().filter(is_long);
    tester.survey(long.take(2 * TRIALS_OF_A_SUSPECT).filter_map(make), deadline)?;
    let seen = answered(tester, usize::MAX);
    Ok(slip::find(&kit.problem, &seen).map(|slip| (slip, seen.len())))
}

/// A sentence on the mistake that gives most of the program's wrong answers, that for `failing`
/// among them, and few other wrong ones. A program may make it in part, or beside another.
pub fn resemblance(tester: &Tester<'_>, failing: &Solved) -> Option<Message> {
    let (kit, seen) = (tester.kit, answered(tester, MOST_SMALL_CELLS));
    let example = seen.iter().find(|seen| seen.solved.case == failing.case)?;
    let (wrong, right) = seen.split_at(seen.partition_point(|seen| seen.fails()));
    let is_match = |mistake, seen: &Observation| {
        seen.claim != seen.right
            && predict(kit, mistake, &seen.solved).as_ref() == Some(&seen.claim)
    };
    let score = |mistake: Mistake| {
        let matches = wrong.iter().filter(|seen| is_match(mistake, seen)).count();
        (matches >= FEWEST_MATCHES && 3 * matches >= 2 * wrong.len()).then_some(())?;
        let misses = right.iter().filter(|seen| mistake.shows_on(kit, &seen.solved)).count();
        (4 * misses <= matches).then_some((wrong.len() - matches + misses, matches, mistake))
    };
    let mistakes = Mistake::all(kit).into_iter().filter(|&mistake| is_match(mistake, example));
    let (_, matches, mistake) = mistakes.filter_map(score).min_by_key(|&(errors, ..)| errors)?;
    Some(message!(
        "pattern-resembles",
        "On {matches} of the {failures} maps that it fails, its answer is that of {mistake}.",
        matches,
        failures = wrong.len(),
        mistake = mistake.describe(kit)
    ))
}

/// What a program with `mistake` says of a map, unless the map is too large to tell.
fn predict(kit: &Kit, mistake: Mistake, solved: &Solved) -> Option<Claim> {
    Some(checker::claim_of(&kit.problem, &solved.level, &mistake.answer(kit, solved)?))
}

/// The observations of maps with up to so many cells, but for runs that were cut short.
fn answered(tester: &Tester<'_>, most_cells: usize) -> Vec<Arc<Observation>> {
    let mut seen = tester.evidence.observations();
    seen.retain(|seen| !seen.is_cut_short && seen.cells() <= most_cells);
    seen
}

fn fits(kit: &Kit, mistake: Mistake, seen: &[Arc<Observation>]) -> bool {
    let mut explains_a_failure = false;
    let is_predicted = |seen: &Arc<Observation>| {
        let is_answer = matches!(seen.flaw, None | Some(Flaw::Claim | Flaw::Route(_)));
        // Failures come first, so a mistake that explains none is dropped before the passes.
        (is_answer && (explains_a_failure || seen.fails()))
            && predict(kit, mistake, &seen.solved).is_none_or(|predicted| {
                explains_a_failure |= seen.fails() && predicted != seen.right;
                predicted == seen.claim
            })
    };
    seen.iter().all(is_predicted) && explains_a_failure
}

//! Which known mistake gives the program's answer on every map tried, or on most that it fails.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_design::cases::Spec;
use gridescape_problems::{Case, Promise};

use super::infinity::Infinity;
use super::slip;
use crate::checker::{self, Claim, Symptom};
use crate::evidence::{Observation, spread};
use crate::mistake::Mistake;
use crate::solved::{MOST_SMALL_CELLS, Measured};
use crate::suite::edit::MOST_CELLS_IN_DETAIL;
use crate::suite::{self, Recipe};
use crate::tester::{Deadline, Tester};

/// A suspect must also predict the answers on this many new maps that are aimed at it.
const TRIALS_OF_A_SUSPECT: usize = 8;
/// So many suspects may be acquitted by their trials.
const MOST_SUSPECTS: usize = 5;
/// A mistake must give at least so many answers that "it always says this" does not.
const FEWEST_MATCHES: usize = 3;
/// A resemblance is judged on so many wrong answers at most, and as many right ones.
const SAMPLE: usize = 40;
/// From here up, a wrong answer may be a program's infinity.
const LEAST_INFINITY: i64 = 100_000;

/// The wrong rules that fit the small maps so far, the plainest first.
pub fn suspects(tester: &Tester<'_>) -> Vec<Mistake> {
    let (seen, mut mistakes) = (answered(tester, MOST_SMALL_CELLS), Mistake::all(tester.spec));
    mistakes.retain(|mistake| fits(tester.spec, mistake, &seen));
    mistakes
}

/// The claim that the program has made on all maps but a few, if there is one.
fn usual_claim(tester: &Tester<'_>) -> Option<Claim> {
    let seen = tester.evidence.answers();
    let mut counts = HashMap::<&Claim, usize>::new();
    seen.iter().for_each(|it| *counts.entry(&it.claim).or_default() += 1);
    let (claim, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (seen.len() < count + FEWEST_MATCHES).then(|| claim.clone())
}

/// A grave mistake looks like a constant answer on most maps. If the program's does so far, this
/// tries those of `cases` on which the most suspects would answer otherwise.
pub fn tell_from_constant(tester: &Tester<'_>, cases: Vec<Case>, deadline: Deadline) -> Result<()> {
    let Some(usual) = usual_claim(tester) else { return Ok(()) };
    let (spec, suspects) = (tester.spec, suspects(tester));
    let small = cases.into_iter().filter(|it| it.board.area() <= MOST_CELLS_IN_DETAIL);
    let mut maps = Vec::from_iter(small.filter_map(|it| tester.solve(it)));
    maps.sort_by_cached_key(|map| {
        let answers = suspects.iter().take(MOST_SUSPECTS).filter_map(|it| it.answer(spec, map));
        answers.filter(|answer| checker::claim_of(spec, map, answer) == usual).count()
    });
    let telling = maps.into_iter().take(TRIALS_OF_A_SUSPECT).map(|it| it.case);
    tester.survey(telling, deadline).map(drop)
}

/// The wrong rule that gives every answer, with the number of maps that bear it out.
pub fn mistake(
    tester: &Tester<'_>,
    deadline: impl Fn() -> Deadline,
) -> Result<Option<(Message, usize)>> {
    if usual_claim(tester).is_some() {
        return Ok(None);
    }
    let infinity = Infinity::find(tester, deadline())?;
    let other = confirm(tester, deadline())?;
    let seen = tester.evidence.answers();
    let infinity = infinity.filter(|it| it.fits(tester.spec, &seen)).map(Infinity::words);
    let mistake = match (other, infinity) {
        // Between two corners, a route is short exactly if it goes only down and to the right.
        (Some(one), Some(other)) => Some(message!("slip-either", "{one}, or {other}", one, other)),
        (one, other) => one.or(other),
    };
    Ok(mistake.map(|it| (it, seen.len())))
}

/// Puts the likeliest mistake to the test.
fn confirm(tester: &Tester<'_>, deadline: Deadline) -> Result<Option<Message>> {
    let (spec, seed) = (tester.spec, tester.settings.seed.wrapping_add(2));
    let mut suspects = suspects(tester);
    for _ in 0..MOST_SUSPECTS {
        let Some(suspect) = suspects.first() else { break };
        let is_tried = aim_at(tester, suspect, deadline)?;
        if is_tried && fits(spec, suspect, &tester.evidence.answers()) {
            return Ok(Some(suspect.bug.words.clone()));
        }
        let small = answered(tester, MOST_SMALL_CELLS);
        suspects = suspects.drain(1..).filter(|other| fits(spec, other, &small)).collect();
    }
    if slip::find(spec, &tester.evidence.answers()).is_none() {
        return Ok(None);
    }
    // What looks like a limit on the answer may be one on a map's shape. Long thin maps tell.
    let (widest, tallest) = (*spec.limits.width.end(), *spec.limits.height.end());
    let is_long = |it: &Recipe| it.size.width == widest || it.size.height == tallest;
    let long = suite::small(spec, seed).take(TRIALS_OF_A_SUSPECT / 2).flatten().filter(is_long);
    tester.survey(long.take(2 * TRIALS_OF_A_SUSPECT).filter_map(|it| it.make(spec)), deadline)?;
    Ok(slip::find(spec, &tester.evidence.answers()))
}

/// A sentence on the mistake that gives nearly all of the program's wrong answers, in one or
/// another of its forms. A program may make it in a form of its own, or beside another.
pub fn resemblance(
    tester: &Tester<'_>,
    shrinking: &Range<usize>,
    deadline: Deadline,
) -> Result<Option<Message>> {
    let (spec, all) = (tester.spec, Mistake::all(tester.spec));
    let sample = |fails: bool, is_wanted: &dyn Fn(&Observation) -> bool| {
        let mut seen = answered(tester, MOST_CELLS_IN_DETAIL);
        seen.retain(|it| it.fails() == fails && is_wanted(it));
        Vec::from_iter(spread(&seen, SAMPLE).cloned())
    };
    let mut kinds: Vec<Vec<&Mistake>> = Vec::new();
    for mistake in &all {
        match kinds.iter_mut().find(|forms| forms[0].bug.words == mistake.bug.words) {
            Some(forms) => forms.push(mistake),
            None => kinds.push(vec![mistake]),
        }
    }
    let wrong = sample(true, &|_| true);
    let mut likely =
        Vec::from_iter(kinds.iter().filter_map(|it| Some((it, likeness(spec, it, &wrong)?))));
    likely.sort_by_key(|&(_, (matches, _))| std::cmp::Reverse(matches));
    for (forms, (_, likeliest)) in likely.into_iter().take(2) {
        aim_at(tester, likeliest, deadline)?;
        // Shrinking tries many maps that are much alike.
        let is_fresh = |seen: &Observation| !shrinking.contains(&seen.serial);
        let wrong = sample(true, &is_fresh);
        let Some((matches, likeliest)) = likeness(spec, forms, &wrong) else { continue };
        let right = sample(false, &is_fresh);
        let misses = right.iter().filter(|it| likeliest.shows_on(spec, &it.solved)).count();
        if matches > FEWEST_MATCHES && 2 * misses <= matches {
            return Ok(Some(message!(
                "pattern-resembles",
                "Of {failures} wrong answers compared, {matches} are those of {mistake}.",
                matches,
                failures = wrong.len(),
                mistake = &likeliest.bug.words
            )));
        }
    }
    Ok(None)
}

/// How many of the `wrong` answers some form gives, if that is nearly all, and the form that gives most.
fn likeness<'a>(
    spec: &Spec,
    forms: &[&'a Mistake],
    wrong: &[Arc<Observation>],
) -> Option<(usize, &'a Mistake)> {
    let (mut scores, mut matches) = (vec![0; forms.len()], wrong.len());
    for seen in wrong {
        let mut is_matched = false;
        for (form, score) in forms.iter().zip(&mut scores).filter(|_| seen.claim != seen.right) {
            if predict(spec, form, seen).as_ref() == Some(&seen.claim) {
                (*score, is_matched) = (*score + 1, true);
            }
        }
        matches -= usize::from(!is_matched);
        (5 * matches >= 4 * wrong.len()).then_some(())?;
    }
    let (_, form) = scores.into_iter().zip(forms).rev().max_by_key(|&(score, _)| score)?;
    (matches > 0).then_some((matches, form))
}

/// Tries new maps on which `mistake` is wrong, and says whether it got through them.
fn aim_at(tester: &Tester<'_>, mistake: &Mistake, deadline: Deadline) -> Result<bool> {
    let seeds = (2..).take(TRIALS_OF_A_SUSPECT).map(|it| tester.settings.seed.wrapping_add(it));
    let aimed =
        seeds.filter_map(|seed| Recipe::aimed_at(tester.spec, mistake, seed).make(tester.spec));
    tester.survey(aimed, deadline)
}

/// What a program with `mistake` says of the map `seen`, unless that is too large to tell.
fn predict(spec: &Spec, mistake: &Mistake, seen: &Observation) -> Option<Claim> {
    let answer = mistake.answer(spec, &seen.solved)?;
    // Where a way is promised, a program that finds none prints what its table began with.
    let is_unset = seen.claim.number().is_some_and(|it| !(1..LEAST_INFINITY).contains(&it));
    if answer == Measured::NONE && spec.keeps(Promise::Solvable) && seen.fails() && is_unset {
        return Some(seen.claim.clone());
    }
    Some(checker::claim_of(spec, &seen.solved, &answer))
}

/// The observations of maps with up to so many cells that the program answered.
fn answered(tester: &Tester<'_>, most_cells: usize) -> Vec<Arc<Observation>> {
    let mut seen = tester.evidence.answers();
    seen.retain(|seen| seen.cells() <= most_cells);
    seen
}

fn fits(spec: &Spec, mistake: &Mistake, seen: &[Arc<Observation>]) -> bool {
    let mut explains_a_failure = false;
    let is_predicted = |seen: &Arc<Observation>| {
        let is_answer = matches!(seen.symptom, None | Some(Symptom::Claim | Symptom::Route(_)));
        // Failures come first, so a mistake that explains none is dropped before the passes.
        (is_answer && (explains_a_failure || seen.fails()))
            && predict(spec, mistake, seen).is_none_or(|predicted| {
                explains_a_failure |= seen.fails() && predicted != seen.right;
                predicted == seen.claim
            })
    };
    seen.iter().all(is_predicted) && explains_a_failure
}

//! What all the failing maps share.
//!
//! Many conditions fit a few failures by chance. So each is challenged before it is told: failing
//! maps are changed until the condition no longer holds, and the program is tried on those.

use std::sync::Arc;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_design::cases::Random;

use super::cause::{self, Cause};
use super::variants;
use crate::checker::{Symptom, Verdict};
use crate::evidence::{self, Observation};
use crate::suite::edit::{self, MOST_CELLS_IN_DETAIL};
use crate::tester::{Deadline, Failure, Tester};

/// A challenge tries so many maps without the condition, made from as many failing ones.
const MAPS_A_CHALLENGE: usize = 10;
/// A condition is told if chance would give as clean a split once in e to this many times.
const SIGNIFICANCE: f64 = 5.0;
const FEWEST_FAILURES: usize = 3;
/// Shrinking may stick at a side of this length, whatever the fault.
const SHORT_SIDE: usize = 40;

/// How many maps meet a condition, how many of those fail, and how many others there are.
struct Split {
    such: usize,
    failures: usize,
    others: usize,
}

impl Split {
    /// `None` if a map fails without the condition.
    fn of<'a>(cause: &Cause<'_>, seen: impl Iterator<Item = &'a Arc<Observation>>) -> Option<Self> {
        let mut split = Self { such: 0, failures: 0, others: 0 };
        for seen in seen {
            match (cause.holds)(&seen.solved) {
                true => split.such += 1,
                false if seen.fails() => return None,
                false => split.others += 1,
            }
            split.failures += usize::from(seen.fails());
        }
        Some(split)
    }

    fn share(&self) -> f64 {
        self.failures as f64 / self.such.max(1) as f64
    }

    /// Whether so many maps would hardly all have passed, if the condition made no difference.
    fn is_telling(&self) -> bool {
        let rate = self.failures as f64 / (self.such + self.others) as f64;
        self.failures >= FEWEST_FAILURES && self.others as f64 * -(1.0 - rate).ln() >= SIGNIFICANCE
    }
}

pub fn describe(
    tester: &Tester<'_>,
    failure: &Failure,
    deadline: Deadline,
) -> Result<Option<Message>> {
    let observations = || {
        let mut seen = tester.evidence.observations();
        seen.retain(|it| !it.is_cut_short || failure.fault.symptom == Symptom::Exhaustion);
        seen
    };
    let mut causes = Vec::from_iter(
        cause::all(tester.spec, &failure.test.maps[0]).into_iter().map(|it| (it, false)),
    );
    loop {
        let seen = observations();
        let rate = |(index, (cause, is_challenged)): (usize, &(Cause<'_>, bool))| {
            let split = Split::of(cause, seen.iter())?;
            // Shrinking tries many maps that are much alike.
            let varied =
                Split::of(cause, seen.iter().filter(|it| !failure.shrinking.contains(&it.serial)))?;
            let is_open = match is_challenged {
                true if cause.share == cause::ANY => split.others >= MAPS_A_CHALLENGE,
                true => {
                    (split.is_telling() || varied.is_telling()) && varied.share() >= cause.share
                }
                false => {
                    !tester.is_past(deadline) && (varied.such < 5 || varied.share() >= cause.share)
                }
            };
            is_open.then_some((index, split))
        };
        let rank =
            |(index, split): &(usize, Split)| (causes[*index].0.share > cause::ANY, split.such);
        let best = causes.iter().enumerate().filter_map(rate).min_by_key(rank);
        let Some((index, Split { such, failures, others })) = best else {
            return Ok(of_size(failure, &seen));
        };
        let (cause, is_challenged) = &mut causes[index];
        if std::mem::replace(is_challenged, true) {
            return Ok(Some(message!(
                "pattern-condition",
                "It fails on {failures} of the {such} maps tried where {condition}, and on none of the \
                 other {others}. {question}",
                failures,
                such,
                condition = &cause.condition,
                others,
                question = &cause.question
            )));
        }
        if !challenge(tester, cause, &seen, deadline)? {
            causes.remove(index);
        }
    }
}

/// Tries variants of the failing maps, most without the condition. Says whether it got through.
fn challenge(
    tester: &Tester<'_>,
    cause: &Cause<'_>,
    seen: &[Arc<Observation>],
    deadline: Deadline,
) -> Result<bool> {
    let (spec, mut random) = (tester.spec, Random::new(tester.settings.seed, 0));
    let failures = evidence::failures(seen);
    let most_cells = MOST_CELLS_IN_DETAIL.max(failures.first().map_or(0, |it| it.cells()));
    let mut models = Vec::from_iter(failures.iter().filter(|it| it.cells() <= most_cells));
    random.shuffle(&mut models);
    let (mut remedied, mut near) = (Vec::new(), Vec::new());
    for (number, model) in
        models.iter().map(|it| &it.solved.case).enumerate().take(3 * MAPS_A_CHALLENGE)
    {
        remedied.extend(cause.remedy.iter().map(|remedy| remedy(model)));
        if number < FEWEST_FAILURES {
            near.extend(variants::images(model).map(|(image, _)| image));
            near.extend(edit::neighbors(spec, model));
        }
    }
    random.shuffle(&mut near);
    let (mut without, mut with) = (Vec::new(), Vec::new());
    let drafts = remedied.into_iter().chain(near).take(20 * MAPS_A_CHALLENGE);
    for map in drafts.filter_map(|case| tester.solve(case)) {
        let (maps, most) = match (cause.holds)(&map) {
            true => (&mut with, FEWEST_FAILURES + 1),
            false => (&mut without, MAPS_A_CHALLENGE),
        };
        if maps.len() < most && !maps.contains(&map.case) {
            maps.push(map.case);
        }
    }
    tester.survey(without.into_iter().chain(with), deadline)
}

/// Where no condition tells: that every map fails, or that it takes a large or a long one.
fn of_size(failure: &Failure, seen: &[Arc<Observation>]) -> Option<Message> {
    let maps = seen.len();
    if failure.fault.symptom == Symptom::Crash
        && seen.iter().all(|it| it.symptom == Some(Symptom::Crash))
    {
        return Some(message!(
            "pattern-always-crashes",
            "It crashes on all {maps} maps tried. Does it read the input in the form shown?",
            maps
        ));
    }
    let is_exhaustion = failure.fault.symptom == Symptom::Exhaustion;
    // The least amount on a failing map, and how many maps have less.
    let least = |amount: fn(&Observation) -> usize, small: usize| {
        let least = evidence::failures(seen).iter().map(|it| amount(it)).min()?;
        let maps = seen.iter().filter(|it| amount(it) < least).count();
        (least > small && maps > MAPS_A_CHALLENGE).then_some((least, maps))
    };
    let side = |it: &Observation| it.solved.case.board.width.max(it.solved.case.board.height);
    match (least(Observation::cells, MOST_CELLS_IN_DETAIL), least(side, SHORT_SIDE)) {
        (Some((cells, maps)), _) if failure.fault.verdict == Verdict::Timeout => Some(message!(
            "pattern-slow",
            "It is right and in time on all {maps} maps tried that have fewer than {cells} cells. Is too \
             much done for each cell, as with a map or a set in place of an array, or is a cell searched \
             many times?",
            maps,
            cells
        )),
        _ if is_exhaustion => None,
        (Some((cells, maps)), _) => Some(message!(
            "pattern-large",
            "It takes a large map to break it: it is right on all {maps} maps tried that have fewer than \
             {cells} cells. Is an array, a queue, the stack or a type too small?",
            maps,
            cells
        )),
        (None, Some((side, maps))) => Some(message!(
            "pattern-long",
            "It takes a long map to break it: it is right on all {maps} maps tried whose sides are under \
             {side}. Is an array, a type or a bound too small?",
            maps,
            side
        )),
        (None, None) => None,
    }
}

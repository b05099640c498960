//! What a program's wrong answers have in common.

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_problems::{Measure, Place};

use super::variants;
use crate::checker::{Claim, Rereading, Rereadings, Symptom};
use crate::evidence::{self, Observation};
use crate::program::Ending;
use crate::solved::Solved;
use crate::tester::{Failure, Tester};

/// Fewer wrong answers than this show nothing.
const FEWEST: usize = 3;
/// A longer output is not quoted.
const MOST_QUOTED: usize = 40;

/// That it gives one answer, or none, on nearly every map.
pub fn constant(tester: &Tester<'_>, failure: &Failure) -> Option<Message> {
    let (seen, output) = (tester.evidence.answers(), failure.run.output.trim());
    let claim = &seen.iter().find(|it| it.solved.case == failure.test.maps[0].case)?.claim;
    let (maps, same) = (seen.len(), Vec::from_iter(seen.iter().filter(|it| it.claim == *claim)));
    let is_wrong_often = same.iter().filter(|it| it.claim != it.right).count() >= FEWEST;
    if !is_wrong_often || maps - same.len() >= FEWEST || output.len() > MOST_QUOTED {
        return None;
    }
    let same = same.len();
    Some(match claim {
        Claim::Nothing => message!(
            "pattern-silent",
            "It gives no answer on {same} of the {maps} maps tried. Is the result printed or returned?",
            same,
            maps
        ),
        _ => message!(
            "pattern-constant",
            "It answers `{output}` on {same} of the {maps} maps tried, whatever the right answer is. Does \
             the search ever get to its goal, and is its result what is printed or returned?",
            output = output.replace('\n', " "),
            same,
            maps
        ),
    })
}

/// That only its routes are wrong.
pub fn of_route(tester: &Tester<'_>) -> Option<Message> {
    let rereadings = |seen: &Observation| match seen.symptom {
        Some(Symptom::Route(rereadings)) => Some(rereadings),
        _ => None,
    };
    let seen = tester.evidence.answers();
    let wrong = evidence::failures(&seen);
    let all: Vec<Rereadings> = wrong.iter().map(|it| rereadings(it)).collect::<Option<_>>()?;
    let what = match Rereadings::common(all.into_iter()) {
        Some(rereading) => describe_rereading(rereading),
        None if wrong.iter().any(|it| it.claim != it.right) => return None,
        None => message!("manner-route", "the number is right and only the route is wrong"),
    };
    in_all(wrong.len(), what)
}

/// Which way its answers err.
pub fn of_answers(tester: &Tester<'_>) -> Option<Message> {
    let seen = tester.evidence.answers();
    let wrong = evidence::failures(&seen);
    let all = |holds: &dyn Fn(&Observation) -> bool| wrong.iter().all(|seen| holds(seen));
    let misses = |seen: &Observation| seen.claim == Claim::No && seen.right != Claim::No;
    let invents = |seen: &Observation| {
        seen.right == Claim::No && matches!(seen.claim, Claim::Number(_) | Claim::Yes)
    };
    let is_high = |seen: &Observation| excess(seen).is_some_and(|excess| excess > 0);
    let is_low = |seen: &Observation| excess(seen).is_some_and(|excess| excess < 0);
    let is_race = tester.spec.measures(Measure::Time);

    let what = match excess(wrong.first()?) {
        _ if all(&|seen| seen.claim == Claim::Nothing) => {
            message!("manner-silent", "it ends without an answer")
        }
        _ if all(&|seen| matches!(seen.claim, Claim::Other(_))) => {
            message!(
                "manner-other-words",
                "its output does not begin with an answer in the judge's words"
            )
        }
        _ if all(&misses) => message!("manner-misses", "it finds no way though there is one"),
        _ if all(&invents) => message!("manner-invents", "it finds a way though there is none"),
        Some(by) if by != 0 && all(&|seen| excess(seen) == Some(by)) => {
            match (by > 0, by.unsigned_abs()) {
                (true, by) => message!("manner-high-by", "its answer is exactly {by} too high", by),
                (false, by) => message!("manner-low-by", "its answer is exactly {by} too low", by),
            }
        }
        Some(_) if all(&|seen| seen.claim == wrong[0].claim) => {
            message!(
                "manner-same",
                "it gives the same number, {number}",
                number = wrong[0].claim.number()?
            )
        }
        _ if all(&is_high) => message!("manner-high", "its answer is too high"),
        _ if all(&is_low) => message!("manner-low", "its answer is too low"),
        _ if is_race && all(&|seen| is_high(seen) || misses(seen)) => {
            message!(
                "manner-loses",
                "its answer is too high, or it finds no way though there is one"
            )
        }
        _ if is_race && all(&|seen| is_low(seen) || invents(seen)) => {
            message!(
                "manner-cheats",
                "its answer is too low, or it finds a way though there is none"
            )
        }
        _ => return None,
    };
    in_all(wrong.len(), what)
}

/// The input of a mirror image that has the same answer and passes, and a sentence on it.
pub fn image(tester: &Tester<'_>, failing: &Solved) -> Result<Option<(String, Message)>> {
    // A mirror moves the map from under a fixed start or goal, and so makes another puzzle.
    let mirrors = if [tester.spec.start, tester.spec.goal].contains(&Place::Fixed) { 2 } else { 0 };
    let images = variants::images(&failing.case).into_iter().skip(mirrors);
    for (image, how) in images.filter(|_| failing.is_small()) {
        let Some(image) = tester.solve(image).filter(|it| it.is_answered_as(failing)) else {
            continue;
        };
        let (test, run, fault) = tester.probe(image)?;
        if fault.is_none() && run.ending == Ending::Finished {
            let sentence = message!(
                "pattern-image",
                "It is right on the same map {how}, which has the same answer. Is a bound or a move wrong \
                 on one side, or does the first way found to a cell shut out a better one?",
                how
            );
            return Ok(Some((test.input(), sentence)));
        }
    }
    Ok(None)
}

fn in_all(count: usize, what: Message) -> Option<Message> {
    (count >= FEWEST).then(|| {
        message!("pattern-manner", "On all {count} maps that it gets wrong, {what}.", count, what)
    })
}

fn excess(seen: &Observation) -> Option<i64> {
    seen.claim.number()?.checked_sub(seen.right.number()?)
}

fn describe_rereading(rereading: Rereading) -> Message {
    let change = |(printed, read)| message!("repair-letter", "{printed} as {read}", printed, read);
    let letters = Message::series(rereading.changes().map(change));
    match (rereading.is_backwards, rereading.changes().count()) {
        (_, 0) => {
            message!("repair-backwards", "its route would be right if it were read backwards")
        }
        (false, _) => {
            message!("repair-letters", "its route would be right if one read {letters}", letters)
        }
        (true, _) => message!(
            "repair-both",
            "its route would be right if it were read backwards, with {letters}",
            letters
        ),
    }
}

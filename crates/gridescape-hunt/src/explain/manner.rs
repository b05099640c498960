//! What a program's wrong answers have in common.

use std::sync::Arc;

use gridescape::{Message, message};

use crate::checker::{Claim, Repair, Repairs, Symptom};
use crate::evidence::Observation;

/// Fewer wrong answers than this show nothing.
const FEWEST: usize = 3;

pub fn describe(seen: &[Arc<Observation>]) -> Option<Message> {
    let is_answer = |symptom| !matches!(symptom, Symptom::Crash | Symptom::Exhaustion);
    let wrong = Vec::from_iter(seen.iter().filter(|seen| seen.symptom.is_some_and(is_answer)));
    let (first, count) = (wrong.first().filter(|_| wrong.len() >= FEWEST)?, wrong.len());
    let all = |holds: &dyn Fn(&Observation) -> bool| wrong.iter().all(|seen| holds(seen));
    let misses = |seen: &Observation| seen.claim == Claim::No;
    let invents = |seen: &Observation| {
        seen.right == Claim::No && matches!(seen.claim, Claim::Number(_) | Claim::Yes)
    };
    let is_high = |seen: &Observation| excess(seen).is_some_and(|excess| excess > 0);
    let is_low = |seen: &Observation| excess(seen).is_some_and(|excess| excess < 0);
    let repair = Repairs::common(wrong.iter().map(|seen| match seen.symptom {
        Some(Symptom::Route(repairs)) => repairs,
        _ => Repairs::NONE,
    }));

    let what = match (repair, first.claim.word(), excess(first)) {
        (Some(repair), ..) => describe_repair(repair),
        _ if all(&|seen| {
            seen.claim == seen.right && matches!(seen.symptom, Some(Symptom::Route(_)))
        }) =>
        {
            message!("manner-route", "the number is right and only the route is wrong")
        }
        _ if all(&|seen| seen.symptom == Some(Symptom::Surplus)) => {
            message!("manner-surplus", "it prints the right answer and then something more")
        }
        _ if all(&|seen| seen.claim == Claim::Nothing) => {
            message!("manner-silent", "it ends without an answer")
        }
        _ if all(&misses) => message!("manner-misses", "it finds no escape though there is one"),
        (_, Some(word), _) if all(&|seen| seen.claim == first.claim) => {
            message!("manner-same", "it says `{word}`", word)
        }
        _ if all(&invents) => message!("manner-invents", "it finds an escape though there is none"),
        (.., Some(by)) if by != 0 && all(&|seen| excess(seen) == Some(by)) => {
            match (by > 0, by.unsigned_abs()) {
                (true, by) => message!("manner-high-by", "its answer is exactly {by} too high", by),
                (false, by) => message!("manner-low-by", "its answer is exactly {by} too low", by),
            }
        }
        _ if all(&is_high) => message!("manner-high", "its answer is too high"),
        _ if all(&is_low) => message!("manner-low", "its answer is too low"),
        _ if all(&|seen| is_high(seen) || misses(seen)) => {
            message!("manner-high-or-misses", "its answer is too high, or it misses the escape")
        }
        _ if all(&|seen| is_low(seen) || invents(seen)) => {
            message!(
                "manner-low-or-invents",
                "its answer is too low, or it finds an escape where there is none"
            )
        }
        _ if all(&|seen| matches!(seen.claim, Claim::Other(_))) => {
            message!(
                "manner-other-words",
                "its output does not begin with an answer in the judge's words"
            )
        }
        _ => return None,
    };
    Some(message!("pattern-manner", "In all {count} of its wrong answers, {what}.", count, what))
}

fn excess(seen: &Observation) -> Option<i64> {
    seen.claim.number()?.checked_sub(seen.right.number()?)
}

fn describe_repair(repair: Repair) -> Message {
    let change = |(printed, read)| message!("repair-letter", "{printed} as {read}", printed, read);
    let letters = Message::series(repair.changes().map(change));
    match (repair.is_backwards, repair.changes().count()) {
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

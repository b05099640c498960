//! Saying why a program fails: by a known mistake, or else by what experiments show.
//!
//! Every sentence states what was seen, with its count. None is a guess at the source.

mod contrast;
mod growth;
mod known;
mod manner;
mod nearest;
mod sequence;
mod slip;
mod variants;

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use gridescape::{Message, Position, message};
pub use known::suspects;

use crate::checker::{Symptom, Verdict};
use crate::program::CrashSite;
use crate::settings::Phase;
use crate::solved::MOST_SMALL_CELLS;
use crate::suite;
use crate::tester::{Failure, Tester};

/// The effort for one experiment, and for one in which every failure uses up its time limit.
const ALLOWANCE: Duration = Duration::from_secs(5);
const STALLING_ALLOWANCE: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Explanation {
    /// A wrong rule that gives every answer of the program's, and on how many maps.
    pub mistake: Option<(Message, usize)>,
    /// Sentences, where there is no such rule.
    pub pattern: Vec<Message>,
    /// An input next to the failing one, on which the program is right.
    pub nearest: Option<String>,
}

/// `shrinking` holds the serial numbers of the observations that were made while shrinking.
pub fn explain(
    tester: &Tester<'_>,
    failure: &Failure,
    shrinking: Range<usize>,
) -> Result<Explanation> {
    (tester.settings.progress)(Phase::Explaining);
    let Failure { test, fault, run, .. } = failure;
    let only = |pattern| Ok(Explanation { pattern, ..Explanation::default() });
    let mut pattern = Vec::new();
    if fault.verdict == Verdict::Crash {
        let site = tester.program.locate_crash(&test.inputs, run, tester.settings.limits)?;
        pattern.extend(site.map(describe_crash));
    }
    if fault.symptom == Symptom::Layout {
        return only(vec![message!(
            "pattern-layout",
            "Every answer here is right: only the white space between or after them is wrong."
        )]);
    }
    let [failing] = &test.maps[..] else {
        pattern.extend(sequence::describe(tester, failure)?);
        if pattern.is_empty() {
            pattern.extend(growth::describe(tester, failure, tester.deadline(2 * ALLOWANCE))?);
        }
        return only(pattern);
    };
    pattern.extend(growth::describe(tester, failure, tester.deadline(2 * ALLOWANCE))?);
    let is_stall = fault.symptom == Symptom::Exhaustion;
    if is_stall && !pattern.is_empty() {
        return only(pattern);
    }

    let deadline = || tester.deadline(if is_stall { STALLING_ALLOWANCE } else { ALLOWANCE });
    let every_kind = suite::first_round(tester.spec, tester.settings.seed.wrapping_add(1));
    tester.survey(every_kind.iter().filter_map(|recipe| recipe.make(tester.spec)), deadline())?;
    if let Some(mistake) = known::confirm(tester, deadline())? {
        return Ok(Explanation { mistake: Some(mistake), ..Explanation::default() });
    }
    let is_small = test.cells() <= MOST_SMALL_CELLS;
    let (mut nearest, mut image) = (None, None);
    if is_small || !is_stall {
        nearest = nearest::neighbor(tester, failing, deadline())?;
        image = nearest::image(tester, failing, deadline())?;
        // A program may assume that the start is where samples tend to have it.
        let start_at =
            |it| variants::with_start(tester.spec, failing.case.clone(), Position::new(it, it));
        tester.survey([0, 1].map(start_at), deadline())?;
    }
    let contrast = contrast::describe(tester, failure, shrinking, deadline())?;
    pattern.extend(known::resemblance(tester, failing));
    pattern.extend(contrast.or(image));
    let seen = tester.evidence.observations();
    pattern.extend(manner::describe(&seen).filter(|_| fault.verdict == Verdict::WrongAnswer));
    let (nearest, sentence) = nearest.unzip();
    pattern.extend(sentence);
    let (maps, failures) = (seen.len(), seen.iter().filter(|seen| seen.fails()).count());
    let count = message!(
        "pattern-count",
        "It fails on {failures} of the {maps} maps tried.",
        failures,
        maps
    );
    pattern.extend(pattern.is_empty().then_some(count));
    Ok(Explanation { mistake: None, pattern, nearest })
}

fn describe_crash(CrashSite { file, line, code, error }: CrashSite) -> Message {
    let code = code.trim();
    match error {
        Some(error) => message!(
            "pattern-crash-error",
            "It crashes at line {line} of {file}, `{code}`, with {error}.",
            file,
            line,
            code,
            error = error.trim_end_matches('.')
        ),
        None => message!(
            "pattern-crash",
            "It crashes at line {line} of {file}, `{code}`.",
            file,
            line,
            code
        ),
    }
}

//! How an algorithm fared, and why. Each reason is checked against the map at hand.

use std::time::Duration;

use gridescape::{Escape, Game, Level, Message, message};
use gridescape_words::Terms;

use super::floyd_warshall::{STEPS_A_SECOND, steps};
use super::space::{Cutoff, FoundEscape, SearchResult, Visits};

/// A wrong route that is longer than this is not spelled out.
const MOST_MOVES_SHOWN: usize = 40;

/// Why an algorithm can be wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Weakness {
    CountsMoves,
    TakesTheFirstWay,
}

/// How one algorithm fared on one level.
#[derive(Debug)]
pub struct AlgorithmRun {
    /// An escape, or that it found none, or why it has no answer.
    pub answer: SearchResult,
    pub expanded: u64,
    pub elapsed: Duration,
    pub(crate) weakness: Option<Weakness>,
    pub(crate) visits: Visits,
}

impl AlgorithmRun {
    /// Whole sentences on what went wrong, or `None` if the answer is that of `best`, the engine's.
    pub fn note(&self, level: &Level, best: Option<&Escape>) -> Option<Message> {
        let found = match &self.answer {
            Ok(found) => found.as_ref(),
            Err(stop) => return Some(excuse(*stop)),
        };
        let best = best.filter(|best| found.is_none_or(|found| found.time > best.time))?;
        let mistake = mistake(found, best, Terms::of(level));
        let reason = (found.and_then(|found| self.counts_moves(found, best)))
            .or_else(|| self.marks_too_late(level, best))
            .unwrap_or_else(|| {
                message!("compare-first-escape", "It stops at the first escape that it comes to.")
            });
        Some(message!("compare-note", "{mistake} {reason}", mistake, reason))
    }

    fn counts_moves(&self, found: &FoundEscape, best: &Escape) -> Option<Message> {
        let (own, other) = (found.route.as_ref()?.len(), best.route.len());
        let [moves, best] = [own, other].map(Terms::moves);
        (self.weakness == Some(Weakness::CountsMoves) && own <= other).then(|| match own < other {
            true => message!(
                "compare-fewer-moves",
                "It counts moves and not what they take, and here {best} take less than {moves}.",
                best,
                moves
            ),
            false => message!(
                "compare-same-moves",
                "The best route has {moves} too, and of two such routes it keeps the first.",
                moves
            ),
        })
    }

    /// The first state of the best route that the search expanded later than that route is there.
    fn marks_too_late(&self, level: &Level, best: &Escape) -> Option<Message> {
        let (terms, mut game) = (Terms::of(level), Game::new(level));
        let late = best.route.iter().find_map(|action| {
            game.make(action, |_| {});
            self.visits.first_expanded_at(game.state()).filter(|&clock| clock > game.clock())
        })?;
        Some(message!(
            "compare-marked-late",
            "It marks {cell} on reaching it at {late}, which shuts out the way there by {soon}.",
            cell = game.position(),
            late = terms.instant(late),
            soon = terms.instant(game.clock())
        ))
    }
}

fn mistake(found: Option<&FoundEscape>, best: &Escape, terms: Terms) -> Message {
    let Some(found) = found else {
        let hazard = terms.hazard();
        return message!(
            "compare-missed",
            "It arrives too late for {hazard}, and misses the escape.",
            hazard
        );
    };
    let extra = terms.time(found.time - best.time);
    match found.route.as_ref().filter(|route| route.len() <= MOST_MOVES_SHOWN) {
        Some(route) => message!(
            "compare-slow-route",
            "Its route {route} is worse than the best by {extra}.",
            route = route.to_string(),
            extra
        ),
        None => message!("compare-slow", "Its route is worse than the best by {extra}.", extra),
    }
}

fn excuse(stop: Cutoff) -> Message {
    match stop {
        Cutoff::Limit => message!("compare-limit", "Out of time."),
        Cutoff::Memory => message!("compare-memory", "Out of memory: the limit is 1 GiB."),
        Cutoff::Skipped { states, is_at_least } => {
            let time = roughly(steps(states) / STEPS_A_SECOND);
            let steps = format!("{:.1e}", steps(states));
            let cost = message!(
                "compare-cube",
                "{states} states make {steps} steps, or about {time} at a billion steps a second.",
                states,
                steps,
                time
            );
            match is_at_least {
                true => message!("compare-cube-at-least", "The first {cost}", cost),
                false => cost,
            }
        }
    }
}

fn roughly(seconds: f64) -> Message {
    let [seconds, minutes, hours] = [1.0, 60.0, 3600.0].map(|unit| seconds / unit);
    if hours >= 2.0 {
        message!("compare-hours", "{count} hours", count = format!("{hours:.0}"))
    } else if minutes >= 2.0 {
        message!("compare-minutes", "{count} minutes", count = format!("{minutes:.0}"))
    } else {
        message!("compare-seconds", "{count} seconds", count = format!("{seconds:.1}"))
    }
}

//! A story in words.

use gridescape::{Message, Outcome, message};
use gridescape_words::{Floors, Language, Terms};

use super::story::{Moment, Plot, Story};

impl Story<'_> {
    /// How it ends and the size of the map, and then any detail, a line each.
    pub(crate) fn summary(&self) -> Vec<String> {
        let (width, floors) = (self.level.width(), self.level.floors());
        let size = match Floors::of(self.level) {
            Some(Floors { height, .. }) => self.line(&message!(
                "picture-floors",
                "{floors} floors of {width}×{height}",
                floors,
                width,
                height
            )),
            None => format!("{width}×{}", self.level.height()),
        };
        let (ending, attempt) = match self.plot {
            Plot::Route(route) => (self.ending(route.len()), None),
            Plot::NoEscape(attempt) => (Terms::no_escape(), attempt),
            Plot::Puzzle => return vec![size],
        };
        let detail = attempt.map(|attempt| self.line(&self.terms.attempt(attempt)));
        [format!("{} · {size}", self.line(&ending))].into_iter().chain(detail).collect()
    }

    /// The clock at `moment` and, at the end, the runner's fate.
    pub fn caption(&self, moment: &Moment) -> String {
        let instant = self.line(&self.terms.instant(moment.second));
        match moment.outcome {
            Outcome::Unfinished => instant,
            fate => format!("{instant}: {}", self.language.say(&self.terms.outcome(fate))),
        }
    }

    /// The caption, with the charges that are left.
    pub(crate) fn full_caption(&self, moment: &Moment) -> String {
        let charges = self.charges_left(moment).map(|left| format!(" · {left}"));
        self.caption(moment) + &charges.unwrap_or_default()
    }

    /// `None` in a level without charges.
    pub fn charges_left(&self, moment: &Moment) -> Option<String> {
        let left = || self.language.say(&Terms::charges_left(moment.charges));
        (self.level.rules().charges > 0).then(left)
    }

    fn ending(&self, route_length: usize) -> Message {
        let Moment { second, moves, .. } = self.end;
        let (terms, instant) = (self.terms, self.terms.instant(second));
        let beside = terms.moves_beside(second, moves);
        let escape = Message::series([terms.escape(second)].into_iter().chain(beside.clone()));
        match self.footprints.verdict {
            Outcome::Escaped => escape,
            Outcome::Overrun => {
                let extra = route_length - moves;
                message!("ending-overrun", "{escape}, with {extra} left over", escape, extra)
            }
            Outcome::Blocked => {
                let number = moves + 1;
                match beside {
                    Some(_) => message!(
                        "ending-blocked",
                        "move {number} is blocked, at {instant}",
                        number,
                        instant
                    ),
                    None => message!("ending-move-blocked", "move {number} is blocked", number),
                }
            }
            Outcome::Unfinished => {
                let totals = terms.totals(second, moves);
                message!("ending-unfinished", "not out after {totals}", totals)
            }
            Outcome::Endless => message!("ending-endless", "move {moves} goes on for ever", moves),
            death => {
                let fate = terms.outcome(death);
                let death = message!("ending-death", "{fate} at {instant}", fate, instant);
                match beside {
                    Some(_) => message!("ending-on-move", "{death}, on move {moves}", death, moves),
                    None => death,
                }
            }
        }
    }

    fn line(&self, message: &Message) -> String {
        capitalized(self.language, message)
    }
}

/// `message` in `language`, with a capital.
pub fn capitalized(language: Language, message: &Message) -> String {
    let mut text = language.say(message);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

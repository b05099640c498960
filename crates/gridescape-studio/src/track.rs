//! A replay in a form that the page can animate without knowing any rule.

use std::ops::Not;

use gridescape::{Direction, Event, Feature, Game, Level, Position, Route, message};
use gridescape_words::spelling::outcome_name;
use serde::Serialize;

use crate::limits::MOST_STEPS;
use crate::refusal::Refusal;

#[derive(Debug, Default, Serialize)]
pub struct Track {
    /// The moves made, without those that were blocked or came after the end.
    moves: String,
    events: Vec<JsonEvent>,
    outcome: &'static str,
    time: u64,
    #[serde(skip)]
    cells_entered: usize,
}

/// The library's events, with equal steps run together so that a long route stays small.
#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum JsonEvent {
    Moved {
        #[serde(flatten)]
        step: JsonStep,
        count: usize,
    },
    Gained {
        feature: Option<&'static str>,
        color: Option<String>,
    },
    Spent {
        charges: u32,
    },
    /// The block in the cell just entered went this far.
    Pushed {
        down: isize,
        right: isize,
    },
    /// It fell into a hole there.
    Filled,
    /// The cell just left.
    Broke,
    Opened {
        color: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct JsonStep {
    down: isize,
    right: isize,
    seconds: u64,
    #[serde(skip_serializing_if = "Not::not")]
    leaps: bool,
    /// Whether it is the last of its move.
    #[serde(skip_serializing_if = "Not::not")]
    ends: bool,
}

impl Track {
    /// Plays `route` in `game`, from where that stands.
    pub fn record(game: &mut Game<'_>, route: &Route) -> Result<Self, Refusal> {
        let mut track = Self { time: game.clock(), ..Self::default() };
        let mut events = Vec::new();
        for action in route.iter() {
            game.make(action, |event| events.push(event));
            if !events.is_empty() {
                track.moves += &action.to_string();
                track.add_move(game.level(), &events);
                events.clear();
            }
            if track.cells_entered > MOST_STEPS {
                let most = MOST_STEPS;
                let message = message!(
                    "studio-route-too-long",
                    "the route enters more than {most} cells",
                    most
                );
                return Err(Refusal::unanswerable("route_too_long", message));
            }
        }
        track.outcome = outcome_name(game.outcome());
        Ok(track)
    }

    fn add_move(&mut self, level: &Level, events: &[Event]) {
        let last = events.iter().rposition(|event| matches!(event, Event::Moved { .. }));
        let mut entered = level.start();
        for (index, event) in events.iter().enumerate() {
            let feature = level.tile(entered).feature();
            let color = || feature.and_then(Feature::color).map(ToString::to_string);
            match *event {
                Event::Moved { from, to, direction, clock, .. } => {
                    entered = to.unwrap_or(from);
                    let (down, right) =
                        direction.map_or_else(|| offset(from, entered), Direction::delta);
                    let (seconds, ends) = (clock - self.time, Some(index) == last);
                    self.add_step(JsonStep {
                        down,
                        right,
                        seconds,
                        leaps: direction.is_none(),
                        ends,
                    });
                    (self.time, self.cells_entered) = (clock, self.cells_entered + 1);
                }
                Event::Gained(_) => {
                    self.events.push(JsonEvent::Gained {
                        feature: feature.map(|it| it.kind().name),
                        color: color(),
                    });
                }
                Event::Spent(charges) => self.events.push(JsonEvent::Spent { charges }),
                Event::Pushed { from, to, .. } => {
                    let (down, right) = offset(from, to);
                    self.events.push(JsonEvent::Pushed { down, right });
                }
                Event::Filled(_) => self.events.push(JsonEvent::Filled),
                Event::Broke(_) => self.events.push(JsonEvent::Broke),
                Event::Opened(_) => self.events.push(JsonEvent::Opened { color: color() }),
                // The end of a move is marked on its last step.
                _ => {}
            }
        }
    }

    fn add_step(&mut self, next: JsonStep) {
        match self.events.last_mut() {
            Some(JsonEvent::Moved { step, count }) if *step == next => *count += 1,
            _ => self.events.push(JsonEvent::Moved { step: next, count: 1 }),
        }
    }
}

fn offset(from: Position, to: Position) -> (isize, isize) {
    (to.row as isize - from.row as isize, to.column as isize - from.column as isize)
}

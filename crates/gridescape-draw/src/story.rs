//! What happens on a level, and the moments worth showing.
//!
//! A route may have millions of steps, so none is kept: each choice of moments replays it.

use std::collections::{BTreeMap, BTreeSet};

use gridescape::{
    Attempt, Direction, Distances, Event, Feature, Game, Keys, Level, Outcome, Position, Route,
};
use gridescape_words::{Language, Terms};

use super::footprints::{Footprints, Passage};
use super::look::{self, Rgb, Spread};
use super::symbol::shade;

/// A step that takes longer than this is shown at only so many of its seconds.
const MOST_BEATS_A_STEP: u64 = 9;

/// What happens on the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plot<'a> {
    /// These moves, as far as they get.
    Route(&'a Route),
    /// There is no escape. Without an attempt, the runner waits at the start.
    NoEscape(Option<&'a Attempt>),
    /// Nothing yet: no route, no verdict and none of the fire's times.
    Puzzle,
}

/// How things stand at the start, in a second of a step, or after a step that takes no time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub second: u64,
    pub moves: usize,
    pub steps: u64,
    /// The runner is in a cell from the first second of the step that enters it.
    pub cell: Position,
    /// The cell from which the last step was taken, and how.
    pub last_step: Option<(Position, Passage)>,
    /// The heading, where it matters.
    pub facing: Option<Direction>,
    /// The last step led from `cell` over the edge.
    pub is_outside: bool,
    /// How much of the last step is still to be shown: 0 except between an animation's beats.
    pub lag: f32,
    pub charges: u32,
    pub outcome: Outcome,
}

/// What ground may become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remains {
    Hole,
    /// A hole with a block in it.
    Filled,
}

/// A level, its fire, and a route through it. Without a route the runner waits at the start.
pub struct Story<'a> {
    pub level: &'a Level,
    pub route: Option<&'a Route>,
    pub(crate) plot: Plot<'a>,
    pub(crate) terms: Terms,
    pub(crate) language: Language,
    pub(crate) footprints: Footprints,
    pub(crate) has_fire: bool,
    /// When the last cell ignites, if there is a fire and the story tells of it.
    pub(crate) last_ignition: Option<u64>,
    pub(crate) last_arrival: Option<u64>,
    pub(crate) end: Moment,
    arrivals: Option<&'a Distances>,
    game: Game<'a>,
    beats: u64,
}

impl<'a> Story<'a> {
    pub fn new(level: &'a Level, plot: Plot<'a>, language: Language) -> Self {
        let game = Game::new(level);
        let route = match plot {
            Plot::Route(route) => Some(route),
            Plot::NoEscape(attempt) => attempt.map(|attempt| &attempt.route),
            Plot::Puzzle => None,
        };
        let mut story = Self {
            level,
            route,
            plot,
            terms: Terms::of(level),
            language,
            footprints: Footprints::new(game.clone(), route.unwrap_or(&Route::new())),
            has_fire: level.features().any(|(_, feature)| *feature == Feature::Fire),
            last_ignition: None,
            last_arrival: None,
            end: opening(&game),
            arrivals: None,
            game,
            beats: 0,
        };
        story.last_ignition = level.positions().filter_map(|cell| story.ignition(cell)).max();
        let (mut beats, mut end) = (0, story.end);
        story.watch(|moment| (beats, end) = (beats + 1, moment));
        Self { beats, end, ..story }
    }

    pub(crate) fn with_arrivals(self, arrivals: Option<&'a Distances>) -> Self {
        let times = arrivals.iter().flat_map(|it| it.as_slice());
        let last_arrival = times.copied().filter(|&time| time != Distances::NEVER).max();
        Self { arrivals, last_arrival, ..self }
    }

    /// Shows `see` every moment, first to last.
    fn watch(&self, mut see: impl FnMut(Moment)) {
        let mut now = opening(&self.game);
        let Some(route) = self.route else {
            return (0..=self.last_ignition.unwrap_or(0))
                .map(|second| self.wait(second))
                .for_each(see);
        };
        let mut game = self.game.clone();
        for (number, action) in (1..).zip(route.iter()) {
            let outcome = game.make(action, |event| match event {
                Event::Moved { from, to, direction, clock, .. } => {
                    see(now);
                    (now.moves, now.steps) = (number, now.steps + 1);
                    (now.cell, now.is_outside) = (to.unwrap_or(from), to.is_none());
                    now.last_step = Some((from, Passage::of(from, to, direction)));
                    now.facing = now.facing.and(direction);
                    let stride = (clock - now.second).div_ceil(MOST_BEATS_A_STEP).max(1);
                    let seconds = (now.second + 1..clock).step_by(stride as usize);
                    seconds.for_each(|second| see(Moment { second, ..now }));
                    now.second = clock;
                }
                Event::Spent(count) => now.charges -= count,
                _ => {}
            });
            now.facing = game.state().heading();
            if outcome != Outcome::Unfinished {
                break;
            }
        }
        see(Moment { outcome: game.outcome(), ..now });
    }

    fn wait(&self, second: u64) -> Moment {
        let is_caught = self.is_burning(self.level.start(), second);
        let outcome = if is_caught { Outcome::Burned } else { Outcome::Unfinished };
        Moment { second, outcome, ..opening(&self.game) }
    }

    /// How things stand when `second` is over. The fire goes on after the route has ended.
    pub(crate) fn at(&self, second: u64) -> Moment {
        if self.route.is_none() {
            return self.wait(second);
        }
        let mut latest = opening(&self.game);
        self.watch(|moment| {
            if moment.second <= second {
                latest = moment;
            }
        });
        Moment { second, ..latest }
    }

    /// Up to `most` moments, evenly spread from the first to the last.
    pub(crate) fn beats(&self, most: usize) -> Vec<Moment> {
        let mut wanted = evenly(self.beats - 1, most).peekable();
        let (mut moments, mut beat) = (Vec::new(), 0);
        self.watch(|moment| {
            moments.extend(wanted.next_if_eq(&beat).map(|_| moment));
            beat += 1;
        });
        moments
    }

    /// The start and the end of each move. Past `most` of them, it keeps the first, the last, those
    /// that gain or spend something if there is room, and others that fill the widest gaps.
    pub fn highlights(&self, most: usize) -> Vec<Moment> {
        if self.route.is_none() {
            return self.beats(most);
        }
        let mut wanted = self.footprints.eventful.clone();
        wanted.extend([0, self.end.moves]);
        if wanted.len() == 2 || wanted.len() > most {
            wanted = evenly(self.end.moves as u64, most).map(|number| number as usize).collect();
        }
        for _ in wanted.len()..most {
            let gaps = wanted.iter().zip(wanted.iter().skip(1));
            let widest = gaps.max_by_key(|&(first, second)| second - first);
            wanted.extend(widest.map(|(first, second)| first.midpoint(*second)));
        }
        let mut moments = BTreeMap::new();
        self.watch(|moment| {
            if wanted.contains(&moment.moves) {
                moments.insert(moment.moves, moment);
            }
        });
        moments.into_values().collect()
    }

    /// A puzzle does not tell.
    pub(crate) fn ignition(&self, cell: Position) -> Option<u64> {
        (self.plot != Plot::Puzzle).then(|| self.game.ignition(cell))?
    }

    pub(crate) fn arrival(&self, cell: Position) -> Option<u64> {
        self.arrivals?.get(cell)
    }

    pub fn is_burning(&self, cell: Position, second: u64) -> bool {
        self.ignition(cell).is_some_and(|ignition| ignition <= second)
    }

    /// Whether the runner has, by `moment`, the item that `feature` in `cell` gives or asks for. Where
    /// keys are spent, it is whether that very key is taken, or that door open.
    pub fn has_used(&self, cell: Position, feature: &Feature, moment: &Moment) -> bool {
        moment.is_after(match self.level.rules().keys {
            Keys::Kept => feature.item(cell).and_then(|item| self.footprints.finds.get(&item)),
            _ => self.footprints.used.get(&cell),
        })
    }

    /// What has become of the ground of `cell` by `moment`, if anything.
    pub fn remains(&self, cell: Position, moment: &Moment) -> Option<Remains> {
        let Footprints { broken, filled, .. } = &self.footprints;
        let changes = [(filled, Remains::Filled), (broken, Remains::Hole)];
        changes.into_iter().find(|(steps, _)| moment.is_after(steps.get(&cell))).map(|it| it.1)
    }

    /// The cells of the blocks at `moment`.
    pub fn blocks(&self, moment: &Moment) -> BTreeSet<Position> {
        let first = self.level.features().filter(|(_, feature)| **feature == Feature::Block);
        let mut blocks = BTreeSet::from_iter(first.map(|(cell, _)| cell));
        for push in self.footprints.pushes.iter().take_while(|push| push.step <= moment.steps) {
            blocks.remove(&push.from);
            blocks.extend(
                (self.footprints.filled.get(&push.to) != Some(&push.step)).then_some(push.to),
            );
        }
        blocks
    }

    pub(crate) fn opening(&self) -> Moment {
        opening(&self.game)
    }

    pub(crate) fn spread(&self) -> &'static Spread {
        Spread::of(self.terms.hazard)
    }

    /// The shade that tells when the fire gets to `cell`.
    pub(crate) fn heat(&self, cell: Position) -> Option<Rgb> {
        Some(shade(self.spread().forecast, self.ignition(cell)?, self.last_ignition?))
    }

    /// The shade that tells when the runner does.
    pub(crate) fn reach(&self, cell: Position) -> Option<Rgb> {
        Some(shade(look::REACH, self.arrival(cell)?, self.last_arrival?))
    }
}

fn opening(game: &Game<'_>) -> Moment {
    Moment {
        second: 0,
        moves: 0,
        steps: 0,
        cell: game.position(),
        last_step: None,
        facing: game.state().heading(),
        is_outside: false,
        lag: 0.0,
        charges: game.state().charges(),
        outcome: game.outcome(),
    }
}

impl Moment {
    /// Whether the step of this number is over.
    fn is_after(&self, step: Option<&u64>) -> bool {
        step.is_some_and(|&step| step + u64::from(self.lag > 0.0) <= self.steps)
    }

    /// The side over which the runner has left the map.
    pub(crate) fn way_out(&self) -> Option<Direction> {
        match self.last_step {
            Some((_, Passage::Step(direction))) if self.is_outside => Some(direction),
            _ => None,
        }
    }
}

/// Up to `most` different numbers, evenly spread from 0 to `last`.
pub(crate) fn evenly(last: u64, most: usize) -> impl Iterator<Item = u64> {
    let gaps = last.min(most as u64 - 1);
    (0..=gaps).map(move |index| index * last / gaps.max(1))
}

//! What a route leaves behind on the map, folded from its events.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridescape::{Direction, Event, Game, Item, Outcome, Position, Route};

/// How the runner gets from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passage {
    Step(Direction),
    /// To this cell, touching nothing between.
    Leap(Position),
}

/// Steps in a straight line, or one leap, that the route had not taken before.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub from: Position,
    pub way: Passage,
    pub length: u32,
    /// The number of steps before it. A leap counts as one.
    pub after: u64,
}

/// A block's way, in the step of this number from 1.
#[derive(Clone, Copy, Debug)]
pub struct Push {
    pub from: Position,
    pub to: Position,
    pub step: u64,
}

pub struct Footprints {
    pub pushes: Vec<Push>,
    /// Cells, each with the number of the step in which it broke, was filled, or gave or took a key.
    pub broken: BTreeMap<Position, u64>,
    pub filled: BTreeMap<Position, u64>,
    pub used: BTreeMap<Position, u64>,
    pub stretches: Vec<Stretch>,
    /// Each item collected, with the number of the step that first took it.
    pub finds: BTreeMap<Item, u64>,
    /// The numbers of the moves that collect or spend something, or push a block.
    pub eventful: BTreeSet<usize>,
    /// Each cell in which a charge is spent, with the charges left after the first time.
    pub spends: BTreeMap<Position, u32>,
    /// How the last move that is tried turns out.
    pub verdict: Outcome,
    width: usize,
    /// For each cell, a bit for each direction in which the route steps out of it.
    exits: Vec<u8>,
    leaps: HashSet<(Position, Position)>,
}

impl Passage {
    /// That of a [`Event::Moved`] from `from`.
    pub fn of(from: Position, to: Option<Position>, direction: Option<Direction>) -> Self {
        direction.map_or(Self::Leap(to.unwrap_or(from)), Self::Step)
    }
}

impl Stretch {
    /// The number of steps made when it is over.
    pub fn end(&self) -> u64 {
        self.after + u64::from(self.length)
    }
}

impl Footprints {
    pub fn new(mut game: Game<'_>, route: &Route) -> Self {
        let level = game.level();
        let mut footprints = Self {
            pushes: Vec::new(),
            broken: BTreeMap::new(),
            filled: BTreeMap::new(),
            used: BTreeMap::new(),
            stretches: Vec::new(),
            finds: BTreeMap::new(),
            eventful: BTreeSet::new(),
            spends: BTreeMap::new(),
            verdict: game.outcome(),
            width: level.width(),
            exits: vec![0; level.width() * level.height()],
            leaps: HashSet::new(),
        };
        let (mut steps, mut move_number) = (0, 1);
        let (mut cell, mut charges) = (game.position(), game.state().charges());
        footprints.verdict = game.follow(route, |event| match event {
            Event::Moved { from, to, direction, .. } => {
                footprints.record(from, Passage::of(from, to, direction), steps);
                (cell, steps) = (to.unwrap_or(from), steps + 1);
            }
            Event::Gained(item) => {
                footprints.finds.entry(item).or_insert(steps);
                footprints.used.insert(cell, steps);
                footprints.eventful.insert(move_number);
            }
            Event::Opened(door) => {
                footprints.used.insert(door, steps);
                footprints.eventful.insert(move_number);
            }
            Event::Pushed { from, to, .. } => {
                footprints.pushes.push(Push { from, to, step: steps });
                footprints.eventful.insert(move_number);
            }
            Event::Broke(cell) => _ = footprints.broken.insert(cell, steps),
            Event::Filled(cell) => _ = footprints.filled.insert(cell, steps),
            Event::Spent(count) => {
                charges -= count;
                footprints.spends.entry(cell).or_insert(charges);
                footprints.eventful.insert(move_number);
            }
            Event::Ended(_) => move_number += 1,
            _ => {}
        });
        footprints
    }

    /// Whether the route ever steps out of `cell` in `direction`.
    pub fn goes(&self, cell: Position, direction: Direction) -> bool {
        self.exits[cell.row * self.width + cell.column] & 1 << direction as u8 != 0
    }

    fn record(&mut self, from: Position, way: Passage, after: u64) {
        match way {
            Passage::Step(direction) if self.goes(from, direction) => return,
            Passage::Step(direction) => {
                self.exits[from.row * self.width + from.column] |= 1 << direction as u8;
            }
            Passage::Leap(to) if self.leaps.insert((from, to)) => {}
            Passage::Leap(_) => return,
        }
        match self.stretches.last_mut() {
            Some(stretch) if stretch.way == way && stretch.end() == after => stretch.length += 1,
            _ => self.stretches.push(Stretch { from, way, length: 1, after }),
        }
    }
}

//! The specification: what one move does to a state.
//!
//! A move goes through the same phases as in `search::space`: may I, where to, does it block, pay,
//! enter, carry on, rest. Each phase that looks at a feature names them all, so that the compiler
//! lists what a new one must decide.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::fire::Fire;
use super::{Event, Outcome, State};
use crate::{
    Clock, Direction, Edge, Feature, Item, Level, Move, Offset, Position, Terrain, Turn, Win,
};

/// What is worked out once for a level.
#[derive(Debug)]
pub(super) struct Setup {
    pub fire: Fire,
    /// How many items the win needs.
    wanted: usize,
    /// Whether anything can bring a walk back to where it has been.
    has_loops: bool,
    /// The other cell of each portal.
    partners: HashMap<Position, Position>,
}

impl Setup {
    pub fn new(level: &Level) -> Self {
        let (mut levers, mut colors, mut fire) = (0, BTreeSet::new(), Fire::default());
        let (mut has_loops, mut portals, mut partners) = (false, HashMap::new(), HashMap::new());
        for (position, feature) in level.features() {
            match feature {
                Feature::Lever => levers += 1,
                Feature::Key(color) => _ = colors.insert(color),
                Feature::Fire => fire.note_source(position),
                Feature::Arrow(_) => has_loops = true,
                Feature::Portal(color) => {
                    let first = *portals.entry(color).or_insert(position);
                    partners.extend([(first, position), (position, first)]);
                    has_loops = true;
                }
                Feature::Start | Feature::Exit | Feature::Door(_) => {}
                Feature::Barrier | Feature::OneWay(_) => {}
            }
        }
        let keys = if level.rules().win == Win::Items { colors.len() } else { 0 };
        Self { fire, wanted: levers + keys, has_loops, partners }
    }

    pub fn first_state(&self, level: &Level) -> State {
        let rules = level.rules();
        let mut state = State {
            position: level.start(),
            items: Arc::default(),
            missing: self.wanted,
            charges: rules.charges,
            heading: None,
            outcome: Outcome::Unfinished,
        };
        Referee { level, setup: self, state: &mut state, clock: &mut 0, report: &mut |_| {} }
            .rest(rules.facing);
        state
    }
}

/// One move being played.
pub(super) struct Referee<'a> {
    pub level: &'a Level,
    pub setup: &'a Setup,
    pub state: &'a mut State,
    pub clock: &'a mut u64,
    pub report: &'a mut dyn FnMut(Event),
}

impl Referee<'_> {
    /// Makes the move from an unfinished state. `None` means that it is blocked.
    pub fn play(mut self, action: Move) -> Option<Outcome> {
        match action {
            Move::Walk(direction) => self.walk(direction)?,
            Move::Jump(offset) => self.jump(offset)?,
        }
        (self.report)(Event::Ended(self.state.outcome));
        Some(self.state.outcome)
    }

    fn walk(&mut self, mut direction: Direction) -> Option<()> {
        let rules = self.level.rules();
        let turn = match self.state.heading {
            None => 0,
            Some(heading) if heading == direction => rules.turn.straight?,
            Some(heading) if heading == direction.opposite() => rules.turn.reverse?,
            Some(_) => rules.turn.quarter?,
        };
        let mut fee = Some(rules.walk? + turn);
        if self.blocks_step(direction) {
            return None;
        }
        let mut passed = HashSet::new();
        loop {
            if self.setup.has_loops && !passed.insert(self.progress(direction)) {
                self.state.outcome = Outcome::Endless;
                return Some(());
            }
            direction = self.step(direction, fee.take());
            if self.state.outcome != Outcome::Unfinished {
                return Some(());
            }
            if !self.carries_on() || self.blocks_step(direction) {
                self.rest(Some(direction));
                return Some(());
            }
        }
    }

    fn jump(&mut self, offset: Offset) -> Option<()> {
        let jump = self.level.rules().jump(offset)?;
        let charges = self.state.charges.checked_sub(jump.charges)?;
        let cell = self.level.shifted(self.state.position, offset)?;
        if self.blocks(cell, None, charges) {
            return None;
        }
        if self.level.tile(cell).is_ground() {
            self.pay(self.level.tile(cell).cost(), Some(jump.cost));
        }
        self.go(Some(cell), None);
        self.spend(jump.charges);
        if self.survives() {
            self.collect();
            self.rest(None);
        }
        Some(())
    }

    /// Steps into the next cell, and returns the way that the player goes after it. The first step
    /// of a walk has a `fee`.
    fn step(&mut self, direction: Direction, fee: Option<u32>) -> Direction {
        let to = self.level.neighbor(self.state.position, direction);
        let is_way_out = self.level.edge() == Edge::Exit;
        self.pay(to.map_or(is_way_out.into(), |cell| self.level.tile(cell).cost()), fee);
        self.go(to, Some(direction));
        if to.is_none() {
            self.state.outcome = if is_way_out { Outcome::Escaped } else { Outcome::Fell };
        } else if self.survives() {
            self.collect();
            return self.divert(direction);
        }
        direction
    }

    fn blocks_step(&self, direction: Direction) -> bool {
        match (self.level.neighbor(self.state.position, direction), self.level.edge()) {
            (Some(cell), _) => self.blocks(cell, Some(direction), self.state.charges),
            (None, Edge::Wall | Edge::Border) => true,
            (None, Edge::Void) => false,
            (None, Edge::Exit) => self.state.missing > 0,
        }
    }

    /// Whether `cell` blocks a player with `charges` who steps in going `way`, or else leaps in.
    fn blocks(&self, cell: Position, way: Option<Direction>, charges: u32) -> bool {
        let tile = self.level.tile(cell);
        let Some(feature) = tile.feature() else { return tile.terrain() == Terrain::Wall };
        match feature {
            Feature::Door(color) => !self.state.items.contains(&Item::Key(color.clone())),
            Feature::Barrier => charges == 0,
            Feature::OneWay(toward) => way != Some(*toward),
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) => false,
            Feature::Fire | Feature::Arrow(_) | Feature::Portal(_) => false,
        }
    }

    fn pay(&mut self, cell_cost: u32, fee: Option<u32>) {
        let cost = match self.level.clock() {
            Clock::Cells => cell_cost,
            Clock::Moves => u32::from(fee.is_some()),
        };
        *self.clock = self.clock.saturating_add((cost + fee.unwrap_or(0)).into());
    }

    fn go(&mut self, to: Option<Position>, direction: Option<Direction>) {
        let from = self.state.position;
        self.state.position = to.unwrap_or(from);
        (self.report)(Event::Moved { from, to, direction, clock: *self.clock });
    }

    fn survives(&mut self) -> bool {
        let cell = self.state.position;
        if self.level.tile(cell).terrain() == Terrain::Hole {
            self.state.outcome = Outcome::Fell;
        } else if self.setup.fire.is_burning(self.level, cell, *self.clock) {
            self.state.outcome = Outcome::Burned;
        }
        self.state.outcome == Outcome::Unfinished
    }

    /// What the cell does to anyone who enters it.
    fn collect(&mut self) {
        let cell = self.state.position;
        let Some(feature) = self.level.tile(cell).feature() else { return };
        match feature {
            Feature::Lever => self.gain(Item::Lever(cell), true),
            Feature::Key(color) => {
                self.gain(Item::Key(color.clone()), self.level.rules().win == Win::Items);
            }
            Feature::Barrier => self.spend(1),
            Feature::Start | Feature::Exit | Feature::Door(_) | Feature::Fire => {}
            Feature::OneWay(_) | Feature::Arrow(_) | Feature::Portal(_) => {}
        }
    }

    /// What the cell does to a walker alone. Returns the way that they then go.
    fn divert(&mut self, direction: Direction) -> Direction {
        let Some(feature) = self.level.tile(self.state.position).feature() else {
            return direction;
        };
        match feature {
            Feature::Arrow(toward) => *toward,
            Feature::Portal(_) => {
                self.go(Some(self.setup.partners[&self.state.position]), None);
                self.survives();
                direction
            }
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) => direction,
            Feature::Door(_) | Feature::Fire | Feature::Barrier | Feature::OneWay(_) => direction,
        }
    }

    fn carries_on(&self) -> bool {
        let tile = self.level.tile(self.state.position);
        let is_pushed = tile.feature().is_some_and(|feature| match feature {
            Feature::Arrow(_) => true,
            Feature::Portal(_) => false,
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) => false,
            Feature::Door(_) | Feature::Fire | Feature::Barrier | Feature::OneWay(_) => false,
        });
        is_pushed || tile.terrain() == Terrain::Ice
    }

    fn rest(&mut self, heading: Option<Direction>) {
        let (level, cell) = (self.level, self.state.position);
        self.state.heading = heading.filter(|_| level.rules().turn != Turn::FREE);
        let is_on_border = || Direction::ALL.iter().any(|&way| level.neighbor(cell, way).is_none());
        let is_goal = match level.rules().win {
            Win::Items => true,
            Win::Exit => {
                level.tile(cell).feature() == Some(&Feature::Exit)
                    || level.edge() == Edge::Border && is_on_border()
            }
        };
        if is_goal && self.state.missing == 0 {
            self.state.outcome = Outcome::Escaped;
        }
    }

    fn gain(&mut self, item: Item, is_wanted: bool) {
        if !self.state.items.contains(&item) {
            Arc::make_mut(&mut self.state.items).insert(item.clone());
            self.state.missing = self.state.missing.saturating_sub(is_wanted.into());
            (self.report)(Event::Gained(item));
        }
    }

    fn spend(&mut self, charges: u32) {
        if charges > 0 {
            self.state.charges -= charges;
            (self.report)(Event::Spent(charges));
        }
    }

    /// All that can change within a walk. Items are only gained, so their count tells them apart.
    fn progress(&self, direction: Direction) -> (Position, Direction, usize, u32) {
        (self.state.position, direction, self.state.items.len(), self.state.charges)
    }
}

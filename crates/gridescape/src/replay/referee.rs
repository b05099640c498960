//! The specification: what one move does to a state.
//!
//! A move goes through the same phases as in `search::space`: may I, where to, does it block, pay,
//! enter, carry on, rest. Each phase that looks at a feature names them all, so that the compiler
//! lists what a new one must decide.

use std::collections::HashSet;
use std::iter::successors;
use std::sync::Arc;

use super::changes::{Change, Changes};
use super::setup::Setup;
use super::{Event, Outcome, State};
use crate::{
    Clock, Direction, Edge, Feature, Item, Keys, Level, Move, Offset, Position, Terrain, Tile,
    Turn, Win,
};

impl Setup {
    pub fn first_state(&self, level: &Level) -> State {
        let rules = level.rules();
        let mut state = State {
            position: level.start(),
            items: Arc::default(),
            missing: self.wanted,
            changes: Changes::default(),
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

impl<'a> Referee<'a> {
    /// Makes the move from an unfinished state. `None` means that it is blocked.
    pub fn play(mut self, action: Move) -> Option<Outcome> {
        let mut passed = HashSet::new();
        if let Move::Walk(direction) = action
            && self.setup.has_loops
        {
            passed.insert(self.progress(direction));
        }
        let mut sliding = self.begin(action)?;
        while let Some(direction) = sliding {
            if self.setup.has_loops && !passed.insert(self.progress(direction)) {
                self.state.outcome = Outcome::Endless;
                break;
            }
            sliding = self.step(direction, None, None);
        }
        (self.report)(Event::Ended(self.state.outcome));
        Some(self.state.outcome)
    }

    /// Makes a jump, or the first step of a walk, unless it is blocked. Gives the way in which the
    /// player is then sliding, if they are.
    pub fn begin(&mut self, action: Move) -> Option<Option<Direction>> {
        match action {
            Move::Walk(direction) => self.walk(direction),
            Move::Jump(offset) => self.jump(offset).map(|()| None),
        }
    }

    fn walk(&mut self, direction: Direction) -> Option<Option<Direction>> {
        let rules = self.level.rules();
        let turn = match self.state.heading {
            None => 0,
            Some(heading) if heading == direction => rules.turn.straight?,
            Some(heading) if heading == direction.opposite() => rules.turn.reverse?,
            Some(_) => rules.turn.quarter?,
        };
        let fee = rules.walk? + turn;
        let push = match self.blocks_step(direction) {
            true => Some(self.push(direction)?),
            false => None,
        };
        Some(self.step(direction, Some(fee), push))
    }

    /// Where the block next to the player would stop, if there is one and it can move.
    fn push(&self, direction: Direction) -> Option<Position> {
        let (level, changes) = (self.level, &self.state.changes);
        let onward = |cell| {
            let is_free =
                |&next: &_| !level.tile(next).stops_blocks() && !changes.has_block(level, next);
            level.neighbor(cell, direction).filter(is_free)
        };
        let block = level.neighbor(self.state.position, direction);
        let first = onward(block.filter(|&cell| changes.has_block(level, cell))?);
        let is_ice = |&cell: &_| self.tile(cell).terrain() == Terrain::Ice;
        successors(first, |&cell| Some(cell).filter(is_ice).and_then(onward)).last()
    }

    fn jump(&mut self, offset: Offset) -> Option<()> {
        let jump = self.level.rules().jump(offset)?;
        let charges = self.state.charges.checked_sub(jump.charges)?;
        let cell = self.level.shifted(self.state.position, offset)?;
        if self.blocks(cell, None, charges) {
            return None;
        }
        if self.tile(cell).is_ground() {
            self.pay(self.tile(cell).cost(), Some(jump.cost));
        }
        self.go(Some(cell), None);
        self.spend(jump.charges);
        if self.survives() {
            self.collect();
            self.rest(None);
        }
        Some(())
    }

    /// Steps into the next cell, and gives the way in which the player slides on, if they do. The
    /// first step of a walk has a `fee`, and may `push` a block to that cell.
    pub fn step(
        &mut self,
        direction: Direction,
        fee: Option<u32>,
        push: Option<Position>,
    ) -> Option<Direction> {
        let to = self.level.neighbor(self.state.position, direction);
        let is_way_out = self.level.edge() == Edge::Exit;
        self.pay(to.map_or(is_way_out.into(), |cell| self.tile(cell).cost()), fee);
        self.go(to, Some(direction));
        if to.is_none() {
            self.state.outcome = if is_way_out { Outcome::Escaped } else { Outcome::Fell };
            return None;
        }
        push.into_iter().for_each(|stop| self.move_block(stop));
        self.survives().then(|| self.collect())?;
        let direction = self.divert(direction);
        if self.state.outcome != Outcome::Unfinished {
            return None;
        } else if push.is_none() && self.carries_on() && !self.blocks_step(direction) {
            return Some(direction);
        }
        self.rest(Some(direction));
        None
    }

    /// From the cell that the player has just entered.
    fn move_block(&mut self, to: Position) {
        let from = self.state.position;
        self.state.changes.flip(from, Change::Block);
        (self.report)(Event::Pushed { from, to });
        if self.tile(to).is_ground() {
            return self.state.changes.flip(to, Change::Block);
        } else if self.level.tile(to).is_fragile() {
            self.state.changes.flip(to, Change::Broken);
        }
        self.state.changes.flip(to, Change::Filled);
        (self.report)(Event::Filled(to));
    }

    fn tile(&self, cell: Position) -> &'a Tile {
        self.state.changes.tile(self.level, cell)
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
        let tile = self.tile(cell);
        if self.state.changes.has_block(self.level, cell) {
            return true;
        }
        let Some(feature) = tile.feature() else { return tile.terrain() == Terrain::Wall };
        match feature {
            Feature::Door(color) => {
                !self.state.changes.has(cell, Change::Used)
                    && !self.state.items.contains(&Item::Key(color.clone()))
            }
            Feature::Barrier => charges == 0,
            Feature::OneWay(toward) => way != Some(*toward),
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) => false,
            Feature::Fire | Feature::Arrow(_) | Feature::Portal(_) | Feature::Block => false,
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
        if self.tile(from).is_fragile() {
            self.state.changes.flip(from, Change::Broken);
            (self.report)(Event::Broke(from));
        }
    }

    fn survives(&mut self) -> bool {
        let cell = self.state.position;
        if self.tile(cell).terrain() == Terrain::Hole {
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
        let (rules, is_unused) =
            (self.level.rules(), || !self.state.changes.has(cell, Change::Used));
        match feature {
            Feature::Lever => self.gain(Item::Lever(cell), true),
            Feature::Key(color) if rules.keys == Keys::Kept => {
                self.gain(Item::Key(color.clone()), rules.win == Win::Items);
            }
            Feature::Key(color) if is_unused() => {
                self.state.changes.flip(cell, Change::Used);
                self.take(Item::Key(color.clone()), rules.win == Win::Items);
            }
            Feature::Door(color) if rules.keys == Keys::Spent && is_unused() => {
                self.state.changes.flip(cell, Change::Used);
                if self.state.keys(self.level, color) == 0 {
                    Arc::make_mut(&mut self.state.items).remove(&Item::Key(color.clone()));
                }
                (self.report)(Event::Opened(cell));
            }
            Feature::Barrier => self.spend(1),
            Feature::Start | Feature::Exit | Feature::Key(_) | Feature::Door(_) | Feature::Fire => {
            }
            Feature::OneWay(_) | Feature::Arrow(_) | Feature::Portal(_) | Feature::Block => {}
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
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) | Feature::Block => {
                direction
            }
            Feature::Door(_) | Feature::Fire | Feature::Barrier | Feature::OneWay(_) => direction,
        }
    }

    fn carries_on(&self) -> bool {
        let tile = self.tile(self.state.position);
        let is_carried = tile.feature().is_some_and(|feature| match feature {
            Feature::Arrow(_) => true,
            Feature::Portal(_) | Feature::Block => false,
            Feature::Start | Feature::Exit | Feature::Lever | Feature::Key(_) => false,
            Feature::Door(_) | Feature::Fire | Feature::Barrier | Feature::OneWay(_) => false,
        });
        is_carried || tile.terrain() == Terrain::Ice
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
            self.take(item, is_wanted);
        }
    }

    fn take(&mut self, item: Item, is_wanted: bool) {
        Arc::make_mut(&mut self.state.items).insert(item.clone());
        self.state.missing = self.state.missing.saturating_sub(is_wanted.into());
        (self.report)(Event::Gained(item));
    }

    fn spend(&mut self, charges: u32) {
        if charges > 0 {
            self.state.charges -= charges;
            (self.report)(Event::Spent(charges));
        }
    }

    /// All that can change within a slide. Cells only change for good there, and items are only
    /// lost as one does, so counts tell them apart.
    fn progress(&self, direction: Direction) -> (Position, Direction, [usize; 2], u32) {
        let State { position, ref items, ref changes, charges, .. } = *self.state;
        (position, direction, [items.len(), changes.len()], charges)
    }
}

//! The rules in a form fit for search: a graph whose edges are single steps and jumps.
//!
//! A slide is a chain of sliding states, so two slides that overlap share their tail and nothing is
//! scanned twice. A step goes through the same phases as in `replay::referee`, with which it shares
//! no code: may I, where to, does it block, pay, enter, carry on, rest. A level with moving
//! parts takes its steps from the referee instead, by way of `worlds`.

use super::burn::Burn;
use super::items::{ItemSet, Items};
use super::spot::FIRST_JUMP;
pub use super::spot::{Action, Hop, Pose, Spot};
use super::worlds::Worlds;
use crate::level::palette::OUTSIDE;
use crate::{
    Clock, Direction, Edge, Feature, Jump, Level, Move, Offset, Position, Terrain, Turn, Win,
};

/// What a step needs to know about a palette code.
#[derive(Clone, Copy, Debug)]
struct Kind {
    cost: u32,
    /// Anyone may enter, and it does nothing to them.
    is_bare: bool,
    is_hole: bool,
    carries_on: bool,
    is_goal: bool,
    gate: Gate,
    effect: Effect,
}

/// Who may enter.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gate {
    Open,
    Shut,
    /// Those who hold the item of this number.
    Item(u8),
    Charge,
    Way(Direction),
    AllLevers,
}

/// What entering does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    None,
    Lever,
    Key(u8),
    Spend,
    Turn(Direction),
    /// The two cells of a portal, xored, so that either gives the other.
    Warp(u32),
}

/// The tables behind a [`Space`], kept apart so that a solver can reuse their memory.
#[derive(Debug, Default)]
pub struct Tables {
    kinds: Vec<Kind>,
    items: Items,
    burn: Burn,
}

/// The graph of one level.
pub struct Space<'a> {
    level: &'a Level,
    codes: &'a [u8],
    offsets: [usize; 4],
    kinds: &'a [Kind],
    /// By pose and direction: what a step pays besides its cell, if it is allowed.
    fees: [[Option<u32>; 4]; Pose::COUNT],
    /// The pose of one who stops while going each way.
    rests: [Pose; 4],
    /// `None` without moving parts.
    worlds: Option<Box<Worlds>>,
    pub items: &'a mut Items,
    pub burn: &'a mut Burn,
}

impl Kind {
    const WALL: Self = Self {
        cost: 0,
        is_bare: false,
        is_hole: false,
        carries_on: false,
        is_goal: false,
        gate: Gate::Shut,
        effect: Effect::None,
    };

    fn with(self, feature: &Feature, level: &Level, items: &Items) -> Self {
        match feature {
            Feature::Start | Feature::Fire | Feature::Block => self,
            Feature::Exit => Self { is_goal: true, ..self },
            Feature::Lever => Self { effect: Effect::Lever, ..self },
            Feature::Key(color) => {
                Self { effect: items.key(level, color).map_or(Effect::None, Effect::Key), ..self }
            }
            Feature::Door(color) => {
                Self { gate: items.key(level, color).map_or(Gate::Shut, Gate::Item), ..self }
            }
            Feature::Barrier => Self { gate: Gate::Charge, effect: Effect::Spend, ..self },
            Feature::OneWay(way) => Self { gate: Gate::Way(*way), ..self },
            Feature::Arrow(way) => Self { carries_on: true, effect: Effect::Turn(*way), ..self },
            Feature::Portal(_) => {
                let cells = level.features().filter(|(_, other)| *other == feature);
                let both = cells.fold(0, |both, (cell, _)| both ^ level.grid.index(cell) as u32);
                Self { effect: Effect::Warp(both), ..self }
            }
        }
    }
}

impl<'a> Space<'a> {
    /// Takes time linear in the cells.
    pub fn new(level: &'a Level, tables: &'a mut Tables) -> Self {
        let (Tables { kinds, items, burn }, rules) = (tables, level.rules());
        items.number(level);
        burn.light(level);
        kinds.clear();
        kinds.extend(level.palette.tiles().iter().map(|tile| {
            let bare = Kind {
                cost: if rules.clock == Clock::Cells { tile.cost() } else { 0 },
                is_bare: tile.is_ground() && tile.feature().is_none(),
                is_hole: tile.terrain() == Terrain::Hole,
                carries_on: tile.terrain() == Terrain::Ice,
                is_goal: rules.win == Win::Items,
                gate: if tile.terrain() == Terrain::Wall { Gate::Shut } else { Gate::Open },
                effect: Effect::None,
            };
            tile.feature().map_or(bare, |feature| bare.with(feature, level, items))
        }));
        kinds[usize::from(OUTSIDE)] = match rules.edge {
            Edge::Wall | Edge::Border => Kind::WALL,
            Edge::Void => Kind { is_hole: true, gate: Gate::Open, ..Kind::WALL },
            Edge::Exit => {
                let cost = u32::from(rules.clock == Clock::Cells);
                Kind { cost, is_goal: true, gate: Gate::AllLevers, ..Kind::WALL }
            }
        };

        let walk = rules.walk.map(|fee| fee + u32::from(rules.clock == Clock::Moves));
        let mut fees = [[None; 4]; Pose::COUNT];
        fees[usize::from(Pose::STILL.0)] = [walk; 4];
        for way in 0..4 {
            fees[usize::from(Pose::FIRST_SLIDING) + way][way] = Some(0);
            let turns = Direction::ALL.map(|next| rules.turn.fee(Direction::ALL[way], next));
            fees[usize::from(Pose::FIRST_FACING) + way] = turns.map(|turn| Some(walk? + turn?));
        }
        let rests = [0, 1, 2, 3].map(|way| match rules.turn {
            Turn::FREE => Pose::STILL,
            _ => Pose(Pose::FIRST_FACING + way),
        });
        let (codes, offsets) = (level.grid.codes(), level.grid.offsets());
        let worlds = level.has_moving_parts().then(|| Worlds::new(level, items).into());
        Self { level, codes, offsets, kinds, fees, rests, worlds, items, burn }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn start(&self) -> Spot {
        self.start_at(self.level.start())
    }

    /// The spot of a player who begins at `position`.
    pub fn start_at(&self, position: Position) -> Spot {
        let rules = self.level.rules();
        let items = self.worlds.as_ref().map_or(ItemSet::EMPTY, |worlds| worlds.first);
        self.spot(position, items, rules.charges, rules.facing)
    }

    /// The spot of a state of this level.
    pub fn spot_of(&mut self, state: &crate::State) -> Spot {
        let items = match &mut self.worlds {
            Some(worlds) => worlds.number(self.level, self.items, state.world()),
            None => self.items.set_of(self.level, state.items()),
        };
        self.spot(state.position(), items, state.charges(), state.heading())
    }

    /// The move that `action` begins.
    #[inline(always)]
    pub fn move_of(&self, action: Action) -> Move {
        match action.checked_sub(FIRST_JUMP) {
            None => Move::Walk(Direction::ALL[usize::from(action)]),
            Some(jump) => Move::Jump(self.level.rules().jumps[usize::from(jump)].to),
        }
    }

    /// Shows `visit` each edge out of `from`, in the order of their actions. Falls are left out,
    /// and the fire is not tested.
    #[inline(always)]
    pub fn hops(&mut self, from: Spot, mut visit: impl FnMut(&mut Self, Hop)) {
        // Nothing follows an escape over the edge.
        if self.codes[from.cell as usize] == OUTSIDE {
            return;
        } else if self.worlds.is_some() {
            for action in 0..self.actions() as Action {
                let made = (action, self.move_of(action));
                if let Some(hop) =
                    self.worlds.as_mut().and_then(|it| it.hop(self.level, self.items, from, made))
                {
                    visit(self, hop);
                }
            }
            return;
        }
        for way in Direction::ALL {
            if let Some(fee) = self.fees[usize::from(from.pose.0)][way as usize]
                && let Some(hop) = self.step(from, way, fee)
            {
                visit(self, hop);
            }
        }
        let jumps = self.level.rules().jumps.len() as Action;
        if jumps > 0 && from.pose.is_at_rest() {
            let position = self.level.grid.position(from.cell as usize);
            for index in 0..jumps {
                if let Some(hop) = self.jump(from, position, index) {
                    visit(self, hop);
                }
            }
        }
    }

    /// How many moves from `from`, which is at rest, fall with their first step.
    pub fn falls(&self, from: Spot) -> usize {
        let (level, fees) = (self.level, self.fees[usize::from(from.pose.0)]);
        let walks = Direction::ALL.into_iter().filter(|&way| fees[way as usize].is_some());
        let walks = walks.filter(|&way| self.ground(from, self.ahead(from, way) as usize).is_hole);
        let position = level.grid.position(from.cell as usize);
        let jumps = level.rules().jumps.iter().filter(|jump| jump.charges <= from.charges.into());
        let landings = jumps.filter_map(|jump| level.shifted(position, jump.to));
        walks.count()
            + landings.filter(|&at| self.ground(from, level.grid.index(at)).is_hole).count()
    }

    /// Whether the fire spares one who ends `hop` at `time`.
    #[inline(always)]
    pub fn survives(&mut self, hop: &Hop, time: u64) -> bool {
        self.burn.spares(self.level, hop.entered, time)
            && (hop.entered == hop.to.cell || self.burn.spares(self.level, hop.to.cell, time))
    }

    /// The cell that `action` enters from `from`, and what that costs. It must be an edge.
    #[inline(always)]
    pub fn entry(&self, from: Spot, action: Action) -> (u32, u32) {
        let (fee, cell) = match self.move_of(action) {
            Move::Walk(way) => {
                let fee = self.fees[usize::from(from.pose.0)][way as usize];
                (fee.unwrap_or(0), self.ahead(from, way))
            }
            Move::Jump(Offset { down, right }) => {
                let jump = self.level.rules().jumps[usize::from(action - FIRST_JUMP)];
                let by = down as isize * self.level.grid.stride() as isize + right as isize;
                (self.jump_fee(jump), from.cell.wrapping_add(by as u32))
            }
        };
        (cell, fee + self.ground(from, cell as usize).cost)
    }

    /// For each palette code, the charges that entering it takes, or `u16::MAX` if nobody may. `None`
    /// unless every move is one step, and a cell and the charges are the whole state.
    pub fn tolls(&self) -> Option<[u16; 256]> {
        let rules = self.level.rules();
        let only_walks = rules.jumps.is_empty() && rules.walk.is_some();
        (self.poses() == 1 && only_walks && self.worlds.is_none()).then_some(())?;
        let mut tolls = [u16::MAX; 256];
        for (toll, kind) in tolls.iter_mut().zip(self.kinds).filter(|(_, kind)| !kind.is_hole) {
            *toll = match (kind.gate, kind.effect) {
                (Gate::Shut, _) => continue,
                (Gate::Open | Gate::AllLevers, Effect::None) => 0,
                (Gate::Charge, Effect::Spend) => 1,
                _ => return None,
            };
        }
        Some(tolls)
    }

    /// One more than the highest action.
    pub fn actions(&self) -> usize {
        usize::from(FIRST_JUMP) + self.level.rules().jumps.len()
    }

    /// One more than the highest pose.
    pub fn poses(&self) -> usize {
        let mut kinds = self.level.palette.used().map(|(code, _)| self.kinds[usize::from(code)]);
        match self.level.rules().turn {
            Turn::FREE if kinds.any(|kind| kind.carries_on) => Pose::FIRST_FACING.into(),
            Turn::FREE => 1,
            _ => Pose::COUNT,
        }
    }

    #[inline(always)]
    pub fn is_win(&self, spot: Spot) -> bool {
        spot.pose.is_at_rest() && self.is_goal(spot.cell as usize) && self.items.has_all(spot.items)
    }

    /// Whether resting in `cell` wins once the items are collected.
    #[inline(always)]
    pub fn is_goal(&self, cell: usize) -> bool {
        self.kind(cell).is_goal || self.level.edge() == Edge::Border && self.is_on_border(cell)
    }

    #[inline(always)]
    pub fn is_on_border(&self, cell: usize) -> bool {
        self.offsets.iter().any(|&offset| self.codes[cell.wrapping_add(offset)] == OUTSIDE)
    }

    /// The cell whose blocking ended a walk whose last step went `way` into `spot`, if one did.
    pub fn stopper(&self, spot: Spot, way: Direction) -> Option<usize> {
        let (cell, kind) = (spot.cell as usize, self.ground(spot, spot.cell as usize));
        let way = if let Effect::Turn(turned) = kind.effect { turned } else { way };
        kind.carries_on.then(|| cell.wrapping_add(self.offsets[way as usize]))
    }

    /// Whether a player can ever gain by having fewer charges: only where a barrier can stop a slide.
    pub fn can_fewer_charges_help(&self) -> bool {
        let is_barrier = |kind: &Kind| kind.gate == Gate::Charge;
        let can_stop = |cell: usize| {
            self.offsets.iter().any(|&offset| self.kind(cell.wrapping_add(offset)).carries_on)
        };
        self.kinds.iter().any(is_barrier)
            && self.level.grid.specials().any(|(at, _)| is_barrier(self.kind(at)) && can_stop(at))
    }

    fn spot(&self, at: Position, items: ItemSet, charges: u32, way: Option<Direction>) -> Spot {
        let pose = way.map_or(Pose::STILL, |way| self.rests[way as usize]);
        Spot { cell: self.level.grid.index(at) as u32, items, charges: charges as u16, pose }
    }

    #[inline(always)]
    fn step(&mut self, from: Spot, mut way: Direction, fee: u32) -> Option<Hop> {
        let (action, entered) = (way as Action, self.ahead(from, way));
        let kind = *self.kind(entered as usize);
        let mut to = self.enter(from, entered, kind, Some(way))?;
        if let Effect::Turn(turned) = kind.effect {
            way = turned;
        } else if let Effect::Warp(both) = kind.effect {
            to.cell ^= both;
        }
        let slides_on = self.kind(to.cell as usize).carries_on
            && self.admits(self.kind(self.ahead(to, way) as usize).gate, to, Some(way));
        to.pose = match slides_on {
            true => Pose::sliding_to(way),
            false => self.rests[way as usize],
        };
        Some(Hop { to, action, cost: fee + kind.cost, entered })
    }

    fn jump(&mut self, from: Spot, position: Position, index: Action) -> Option<Hop> {
        let jump = self.level.rules().jumps[usize::from(index)];
        let charges = from.charges.checked_sub(jump.charges as u16)?;
        let entered = self.level.grid.index(self.level.shifted(position, jump.to)?) as u32;
        let kind = *self.kind(entered as usize);
        let to = self.enter(Spot { charges, pose: Pose::STILL, ..from }, entered, kind, None)?;
        Some(Hop { to, action: FIRST_JUMP + index, cost: self.jump_fee(jump) + kind.cost, entered })
    }

    fn jump_fee(&self, jump: Jump) -> u32 {
        jump.cost + u32::from(self.level.clock() == Clock::Moves)
    }

    /// `from` moved into `cell`, with what that does to anyone, unless it blocks or kills.
    #[inline(always)]
    fn enter(&mut self, from: Spot, cell: u32, kind: Kind, way: Option<Direction>) -> Option<Spot> {
        let mut to = Spot { cell, ..from };
        if kind.is_bare {
            return Some(to);
        } else if kind.is_hole || !self.admits(kind.gate, from, way) {
            return None;
        }
        match kind.effect {
            Effect::Lever => to.items = self.items.with_lever(from.items, cell),
            Effect::Key(item) => to.items = self.items.with(from.items, item.into()),
            Effect::Spend => to.charges -= 1,
            Effect::None | Effect::Turn(_) | Effect::Warp(_) => {}
        }
        Some(to)
    }

    /// `way` is that of a step, or `None` for a jump.
    #[inline(always)]
    fn admits(&self, gate: Gate, player: Spot, way: Option<Direction>) -> bool {
        // The two common gates are told apart with no jump table.
        if matches!(gate, Gate::Open | Gate::Shut) {
            return gate == Gate::Open;
        }
        match gate {
            Gate::Open | Gate::Shut => gate == Gate::Open,
            Gate::Item(item) => self.items.holds(player.items, item.into()),
            Gate::Charge => player.charges > 0,
            Gate::Way(only) => way == Some(only),
            Gate::AllLevers => self.items.has_all(player.items),
        }
    }

    #[inline(always)]
    fn ahead(&self, spot: Spot, way: Direction) -> u32 {
        spot.cell.wrapping_add(self.offsets[way as usize] as u32)
    }

    /// The kind of `cell`, which may have broken or been filled in the world of `spot`.
    #[inline(always)]
    fn ground(&self, spot: Spot, cell: usize) -> &Kind {
        let worlds = self.worlds.as_ref().filter(|_| self.codes[cell] != OUTSIDE);
        let changed =
            worlds.and_then(|it| it.get(spot.items).changed_ground(self.level.grid.position(cell)));
        &self.kinds[usize::from(changed.unwrap_or(self.codes[cell]))]
    }

    #[inline(always)]
    fn kind(&self, cell: usize) -> &Kind {
        &self.kinds[usize::from(self.codes[cell])]
    }
}

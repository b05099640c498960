//! The rules in a form fit for search: a graph whose edges are single steps.
//!
//! A state is a cell, a set of items and a heading. A slide is a chain of sliding states, so two
//! slides that overlap share their tail and nothing is scanned twice.

use super::burn::Burn;
use super::items::{ItemSet, Items};
use crate::level::palette::OUTSIDE;
use crate::{Clock, Direction, Edge, Feature, Game, Level, Terrain};

/// Where the player is, what they hold, and whether they are still sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// An index into the level's grid. It is in the frame after an escape over the edge.
    pub cell: u32,
    pub items: ItemSet,
    /// `None` at rest.
    pub sliding: Option<Direction>,
}

/// What a step needs to know about a palette code.
#[derive(Clone, Copy, Debug)]
struct Kind {
    cost: u8,
    terrain: Terrain,
    role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Plain,
    Exit,
    Lever,
    /// The number of the item that the key is, or that the door needs.
    Key(u32),
    Door(u32),
    Outside,
}

/// The tables behind [`Rules`], kept apart so that a solver can reuse their memory.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    kinds: Vec<Kind>,
    items: Items,
    burn: Burn,
}

/// The graph of one level.
pub(crate) struct Rules<'a> {
    level: &'a Level,
    codes: &'a [u8],
    offsets: [usize; 4],
    kinds: &'a [Kind],
    pub items: &'a mut Items,
    pub burn: &'a mut Burn,
}

impl<'a> Rules<'a> {
    /// Takes time linear in the cells.
    pub fn new(level: &'a Level, tables: &'a mut Tables) -> Self {
        let Tables { kinds, items, burn } = tables;
        items.number(level);
        burn.spread(level);
        kinds.clear();
        kinds.extend(level.palette.tiles().iter().map(|tile| {
            let (terrain, role) = match tile.feature() {
                Some(Feature::Exit) => (tile.terrain(), Role::Exit),
                Some(Feature::Lever) => (tile.terrain(), Role::Lever),
                Some(Feature::Key(color)) => {
                    (tile.terrain(), items.key(level, color).map_or(Role::Plain, Role::Key))
                }
                Some(Feature::Door(color)) => match items.key(level, color) {
                    Some(item) => (tile.terrain(), Role::Door(item)),
                    None => (Terrain::Wall, Role::Plain),
                },
                _ => (tile.terrain(), Role::Plain),
            };
            Kind { cost: tile.cost(), terrain, role }
        }));
        kinds[usize::from(OUTSIDE)] = match level.edge() {
            Edge::Wall | Edge::Border => {
                Kind { cost: 0, terrain: Terrain::Wall, role: Role::Plain }
            }
            Edge::Void => Kind { cost: 0, terrain: Terrain::Hole, role: Role::Plain },
            Edge::Exit => Kind { cost: 1, terrain: Terrain::Floor, role: Role::Outside },
        };
        Self { level, codes: level.grid.codes(), offsets: level.grid.offsets(), kinds, items, burn }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn start(&self) -> State {
        let cell = self.level.grid.index(self.level.start()) as u32;
        State { cell, items: ItemSet::EMPTY, sliding: None }
    }

    /// The state of an unfinished game of this level.
    pub fn state_of(&mut self, game: &Game<'_>) -> State {
        let cell = self.level.grid.index(game.position()) as u32;
        State { cell, items: self.items.set_of(self.level, game.items()), sliding: None }
    }

    /// The state one step on and the seconds that the step takes, or `None` if it is blocked or a
    /// fall. The fire is not tested. A sliding state may step only the way that it slides.
    #[inline(always)]
    pub fn step(&mut self, from: State, direction: Direction) -> Option<(State, u8)> {
        let offset = self.offsets[direction as usize];
        let cell = (from.cell as usize).wrapping_add(offset);
        let kind = self.kind(cell);
        if kind.terrain == Terrain::Hole || self.blocks(kind, from.items) {
            return None;
        }
        let items = match kind.role {
            Role::Lever => self.items.with_lever(from.items, cell),
            Role::Key(item) => self.items.with(from.items, item),
            _ => from.items,
        };
        let slides_on = kind.terrain == Terrain::Ice
            && !self.blocks(self.kind(cell.wrapping_add(offset)), items);
        let cost = match self.level.clock() {
            Clock::Cells => kind.cost,
            Clock::Moves => u8::from(from.sliding.is_none()),
        };
        Some((State { cell: cell as u32, items, sliding: slides_on.then_some(direction) }, cost))
    }

    #[inline(always)]
    pub fn is_win(&self, state: State) -> bool {
        state.sliding.is_none()
            && self.is_exit(state.cell as usize)
            && self.items.all_pulled(state.items)
    }

    /// Whether resting in `cell` wins once the levers are pulled.
    #[inline(always)]
    pub fn is_exit(&self, cell: usize) -> bool {
        matches!(self.kind(cell).role, Role::Exit | Role::Outside)
            || self.level.edge() == Edge::Border && self.is_on_border(cell)
    }

    #[inline(always)]
    pub fn is_on_border(&self, cell: usize) -> bool {
        self.offsets.iter().any(|&offset| self.codes[cell.wrapping_add(offset)] == OUTSIDE)
    }

    #[inline(always)]
    fn kind(&self, cell: usize) -> Kind {
        self.kinds[usize::from(self.codes[cell])]
    }

    #[inline(always)]
    fn blocks(&self, kind: Kind, items: ItemSet) -> bool {
        match kind.role {
            Role::Door(item) => !self.items.holds(items, item),
            Role::Outside => !self.items.all_pulled(items),
            _ => kind.terrain == Terrain::Wall,
        }
    }
}

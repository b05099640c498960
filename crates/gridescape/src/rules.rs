//! What a level's header says about how it is played.

use crate::{Direction, Move, Offset};

/// What lies beyond the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// The outside blocks.
    #[default]
    Wall,
    /// The outside kills.
    Void,
    /// The outside is a fireproof exit of cost 1, and a wall while any lever is unpulled.
    Exit,
    /// The outside blocks, and every cell on the map's border counts as an exit.
    Border,
}

/// What the clock counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clock {
    /// Each cell entered adds its cost.
    #[default]
    Cells,
    /// The first step of each move adds 1, and the rest of a slide nothing.
    Moves,
}

/// What the player must do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Win {
    /// Rest on an exit with every lever pulled.
    #[default]
    Exit,
    /// Rest anywhere with every lever pulled and a key of each colour. The level has no exit.
    Items,
}

/// What a door does to a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keys {
    /// One key opens every door of its colour.
    #[default]
    Kept,
    /// Each key cell gives one key, once. A shut door takes one, and stays open. To win by its
    /// items, the player must visit every key cell.
    Spent,
}

/// The seconds added to a walk, by how it goes from the heading. `None` forbids such a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The way of the heading.
    pub straight: Option<u32>,
    /// To its left or right.
    pub quarter: Option<u32>,
    /// Against it.
    pub reverse: Option<u32>,
}

impl Turn {
    /// Every turn is allowed and costs nothing, so the heading does not matter.
    pub const FREE: Self = Self { straight: Some(0), quarter: Some(0), reverse: Some(0) };

    /// What a walk `way` pays from `heading`.
    pub(crate) fn fee(self, heading: Direction, way: Direction) -> Option<u32> {
        [self.straight, self.reverse, self.quarter, self.quarter][heading as usize ^ way as usize]
    }
}

/// A move that touches only the cell where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Jump {
    /// Where it lands.
    pub to: Offset,
    /// The seconds that it takes, besides the cost of that cell.
    pub cost: u32,
    /// The charges that it spends.
    pub charges: u32,
}

impl Jump {
    /// A jump by `to` that takes `cost` seconds and spends `charges`.
    pub const fn new(to: Offset, cost: u32, charges: u32) -> Self {
        Self { to, cost, charges }
    }
}

/// The rules of a level, but for those that its tiles bring. Change the fields of the default.
///
/// ```
/// use gridescape::{Jump, Level, Offset, Rules};
///
/// let mut rules = Rules::default();
/// rules.charges = 1;
/// rules.jumps.push(Jump::new(Offset::new(0, 2), 0, 1));
/// let level = "@#.>".parse::<Level>()?.to_builder().rules(rules).build()?;
/// assert_eq!(gridescape::solve(&level)?.expect("solvable").route.to_string(), "(0,2)R");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What lies beyond the map.
    pub edge: Edge,
    /// What the clock counts.
    pub clock: Clock,
    /// The charges that the player starts with. Barriers and jumps spend them, for good.
    pub charges: u32,
    /// The seconds added to each walk. `None` forbids walking.
    pub walk: Option<u32>,
    /// What a walk pays for its turn. With no heading, none is paid or forbidden.
    pub turn: Turn,
    /// The heading at the start.
    pub facing: Option<Direction>,
    /// The moves besides the four walks. No two have the same offset.
    pub jumps: Vec<Jump>,
    /// What the player must do.
    pub win: Win,
    /// What a door does to a key.
    pub keys: Keys,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            edge: Edge::Wall,
            clock: Clock::Cells,
            charges: 0,
            walk: Some(0),
            turn: Turn::FREE,
            facing: None,
            jumps: Vec::new(),
            win: Win::Exit,
            keys: Keys::Kept,
        }
    }
}

impl Rules {
    /// The most seconds that a walk, a turn or a jump may add.
    pub const MAX_SECONDS: u32 = 1_000_000;
    /// The most charges that a player may start with, or a jump spend.
    pub const MAX_CHARGES: u32 = 10_000;
    /// The most jumps that a level may offer.
    pub const MAX_JUMPS: usize = 1024;

    /// Every move on offer: the walks, unless they are forbidden, and then the jumps.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + '_ {
        let walks = Direction::ALL.into_iter().filter(|_| self.walk.is_some()).map(Move::Walk);
        walks.chain(self.jumps.iter().map(|jump| Move::Jump(jump.to)))
    }

    /// The jump by `offset`, if the level offers one.
    pub fn jump(&self, offset: Offset) -> Option<&Jump> {
        self.jumps.iter().find(|jump| jump.to == offset)
    }

    /// The seconds that each walk, turn and jump adds, of those that are allowed.
    pub(crate) fn fees(&self) -> impl Iterator<Item = u32> {
        let Turn { straight, quarter, reverse } = self.turn;
        let walks = [self.walk, straight, quarter, reverse].into_iter().flatten();
        walks.chain(self.jumps.iter().map(|jump| jump.cost))
    }

    /// Whether the level is won without a cell that carries an exit.
    pub(crate) fn needs_no_exit(&self) -> bool {
        self.win == Win::Items || self.edge_is_exit()
    }

    /// Whether the edge is a way out.
    pub fn edge_is_exit(&self) -> bool {
        match self.edge {
            Edge::Wall | Edge::Void => false,
            Edge::Exit | Edge::Border => true,
        }
    }
}

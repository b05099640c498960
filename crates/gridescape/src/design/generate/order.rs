//! What to generate, and the orders that are refused without a search.

use std::fmt;

use crate::problem::{Count, Problem, Symbol};
use crate::{Clock, Edge, Feature, Terrain, Tile};

/// The most levers, and the most keys, that a level is given.
pub(super) const MOST_ITEMS: usize = 4;
/// The longest wait at the start that a level ordered with fire allows.
pub(super) const MOST_SLACK: u64 = 2;
const MOST_CELLS: usize = 1 << 20;

/// A part of the game that a level can be ordered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// With floor in place of the ice, the best time or number of moves is another.
    Ice,
    /// The slack is at most 2 seconds.
    Fire,
    /// Without any one of the levers, the best time is less.
    Levers,
    /// A best route uses every key and door, and without any one door the best time is another.
    Keys,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Self] = &[Self::Ice, Self::Fire, Self::Levers, Self::Keys];

    /// The rule that has this [`name`](Self::name).
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// `ice`, `fire`, `levers` or `keys`.
    pub fn name(self) -> &'static str {
        ["ice", "fire", "levers", "keys"][self as usize]
    }

    fn is_shown_by(self, symbol: &Symbol) -> bool {
        match self {
            Self::Ice => symbol.tile.terrain() == Terrain::Ice,
            Self::Fire => symbol.tile.feature() == Some(&Feature::Fire),
            Self::Levers => symbol.tile.feature() == Some(&Feature::Lever),
            Self::Keys => matches!(symbol.tile.feature(), Some(Feature::Key(_))),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What [`generate`](super::generate) must make. Begin with [`Order::new`] and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The number of columns, outer walls included.
    pub width: usize,
    /// The number of rows, outer walls included.
    pub height: usize,
    /// The rules that appear, each of which must matter. With none the level is a plain maze.
    pub rules: Vec<Rule>,
    /// The exact number of moves of the best routes.
    pub moves: Option<usize>,
    /// The exact best time.
    pub time: Option<u64>,
    /// Whether there must be only one best route.
    pub unique: bool,
    /// Whether there must be no trap.
    pub no_traps: bool,
    /// The problem that the level must be a valid map of. It brings its own rules, so `rules` may
    /// only repeat them.
    pub problem: Option<&'static Problem>,
}

impl Order {
    /// An order for a plain maze of this size, with a route of the generator's choosing. The size
    /// may be up to 1,048,576 cells, which is 1,024 × 1,024.
    pub fn new(width: usize, height: usize) -> Self {
        let (moves, time, unique, no_traps) = (None, None, false, false);
        Self { width, height, rules: Vec::new(), moves, time, unique, no_traps, problem: None }
    }

    pub(super) fn has(&self, rule: Rule) -> bool {
        match self.problem {
            Some(problem) => problem.legend.iter().any(|symbol| rule.is_shown_by(symbol)),
            None => self.rules.contains(&rule),
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.width * self.height
    }

    /// Whether each try is so slow that a search must make do with few.
    pub(super) fn is_large(&self) -> bool {
        self.cells() > 2500
    }

    pub(super) fn edge(&self) -> Edge {
        self.problem.map_or(Edge::Wall, |problem| problem.edge)
    }

    pub(super) fn clock(&self) -> Clock {
        self.problem.map_or(Clock::Cells, |problem| problem.clock)
    }

    pub(super) fn most_levers(&self) -> usize {
        let is_only_lever =
            |symbol: &Symbol| Rule::Levers.is_shown_by(symbol) && symbol.count == Count::One;
        match self.problem.is_some_and(|problem| problem.legend.iter().any(is_only_lever)) {
            true => 1,
            false => usize::from(self.has(Rule::Levers)) * MOST_ITEMS,
        }
    }

    /// Whether every move takes one second.
    fn time_is_moves(&self) -> bool {
        !self.has(Rule::Ice) || self.clock() == Clock::Moves
    }

    /// The number of moves, if the order fixes it in either way.
    pub(super) fn fixed_moves(&self) -> Option<u64> {
        self.moves.map(|moves| moves as u64).or(self.time.filter(|_| self.time_is_moves()))
    }

    /// What makes this no order at all.
    pub(super) fn mistake(&self) -> Option<String> {
        let (width, height) = (self.width, self.height);
        if !(1..=MOST_CELLS).contains(&width.saturating_mul(height)) {
            return Some(format!(
                "a generated map has 1 to {MOST_CELLS} cells, not {width}×{height}"
            ));
        }
        let Problem { name, sides, .. } = self.problem?;
        if let Some(rule) = self.rules.iter().find(|&&rule| !self.has(rule)) {
            return Some(format!("the problem `{name}` has no {rule}"));
        }
        (!sides.contains(&width) || !sides.contains(&height)).then(|| {
            let (least, most) = (sides.start(), sides.end());
            format!("the problem `{name}` allows {least} to {most} a side, not {width}×{height}")
        })
    }

    /// Why no search can meet the order, where counting shows it.
    pub(super) fn contradiction(&self) -> Option<String> {
        let count = |rule| usize::from(self.has(rule));
        let size = format!("{}×{}", self.width, self.height);
        let exit = usize::from(matches!(self.edge(), Edge::Wall | Edge::Void));
        let ice = usize::from(self.problem.is_none()) * count(Rule::Ice);
        let items = count(Rule::Levers) + 2 * count(Rule::Keys);
        let cells = 1 + exit + ice + items + count(Rule::Fire);
        if cells > self.cells() {
            return Some(format!("it needs {cells} cells, and a {size} map has {}", self.cells()));
        }
        if let (Some(moves), Some(time)) = (self.moves, self.time)
            && self.time_is_moves()
            && moves as u64 != time
        {
            return Some(format!("every move takes a second, so {moves} cannot take {time}"));
        }
        let least = (items + usize::from(self.edge() != Edge::Border)) as u64;
        let most = self.most_moves();
        match (self.fixed_moves(), self.time) {
            (Some(moves), _) if moves < least => {
                Some(format!("the fewest moves that it allows is {least}"))
            }
            (Some(moves), _) if moves > most => {
                Some(format!("no best route on a {size} map of this kind has over {most} moves"))
            }
            (_, Some(time)) if self.problem.is_none() && time < least => {
                Some(format!("the least time that it allows is {least}"))
            }
            (moves, Some(time)) => {
                let longest_slide = self.width.max(self.height) as u64;
                let most = moves.unwrap_or(most) * longest_slide * u64::from(Tile::MAX_COST);
                (time > most).then(|| format!("no such route takes over {most} seconds"))
            }
            _ => None,
        }
    }

    /// A best route rests in no cell twice with the same items. On foot it also enters at most
    /// three cells of any 2×2 square, or it could cut across.
    fn most_moves(&self) -> u64 {
        let rests = |width: usize, height: usize| {
            width * height - if self.has(Rule::Ice) { 0 } else { (width / 2) * (height / 2) }
        };
        let legs = 1 + self.most_levers() + usize::from(self.has(Rule::Keys)) * MOST_ITEMS;
        let inside = rests(self.width.saturating_sub(2), self.height.saturating_sub(2));
        (match self.edge() {
            // The route ends at, or one move after, the first cell of the border.
            Edge::Border if legs == 1 => inside,
            Edge::Exit if legs == 1 => inside + 1,
            _ => legs * rests(self.width, self.height) - 1,
        }) as u64
    }
}

//! A graph search with a learner's habits. It makes its moves through the library's `Game`, so it
//! can be wrong only in what it tries and what it remembers.

use gridescape::{Direction, Feature, Level, Move, Position, State};
use gridescape_design::cases::Spec;

use crate::solved::Times;

/// Which state leaves the queue next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Queue {
    #[default]
    Cheapest,
    Oldest,
    Newest,
    /// None: it calls itself, keeps off its own path, and remembers what each call returns.
    Recursion,
}

/// When a state that has been met is queued again.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Revisit {
    #[default]
    IfCheaper,
    /// The same, and the dearer entry is then passed over, in any kind of queue.
    Replacing,
    IfAsCheap,
    Never,
    /// Its time is lowered, but it is not queued.
    OnlyNoted,
}

/// Which win is the answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Finish {
    #[default]
    FirstTaken,
    FirstQueued,
    /// The least of all, when the queue is empty.
    Least,
}

/// What is marked besides the state that a move ends in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Smear {
    #[default]
    Nothing,
    /// That cell, with the charges from before the move.
    OldCharges,
    /// Each cell that a slide crosses.
    Track,
    /// The same, and no slide crosses a cell that an earlier one has.
    BlockingTrack,
}

/// All that a search might tell two states apart by.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Memo {
    /// `None` is outside the map.
    pub cell: Option<Position>,
    /// A bit for each item.
    pub items: u64,
    pub spent: u32,
    pub heading: Option<Direction>,
    /// What the route carries by the bug's own reckoning.
    pub pocket: u64,
}

/// A move that the true rules allow.
pub struct Stride<'a> {
    /// The true level.
    pub level: &'a Level,
    pub action: Move,
    pub from: &'a State,
    pub to: &'a State,
    /// The time before it.
    pub clock: u64,
    pub cost: u64,
    pub is_win: bool,
}

/// A cell being entered.
pub struct Visit<'a> {
    /// What the true level has there, unless a route has taken it.
    pub feature: Option<&'a Feature>,
    pub level: &'a Level,
    pub pocket: &'a mut u64,
    /// One value for all routes.
    pub shared: &'a mut u64,
    /// Set it to take the feature off the map, for all routes.
    pub erases: bool,
}

/// The default is Dijkstra's search, which is right.
#[derive(Default)]
pub struct Strategy {
    pub queue: Queue,
    pub revisit: Revisit,
    pub finish: Finish,
    pub smear: Smear,
    /// Reduces a mark to what the table of visits is indexed by.
    pub memory: Option<fn(Memo) -> Memo>,
    /// Forgets all other routes when one gains an item.
    pub is_greedy: bool,
    /// What it takes a move to cost. `None` is a move that it never makes.
    pub price: Option<Box<Price>>,
    /// Whether it enters a cell.
    pub enter: Option<fn(&mut Visit<'_>) -> bool>,
    /// The second from which it takes each cell to kill, if the map is small enough to tell.
    pub fire: Option<fn(&Level) -> Option<Times>>,
}

type Price = dyn Fn(&Stride<'_>) -> Option<u64> + Send + Sync;

impl Strategy {
    /// Breadth-first, marking each state as it is queued.
    pub fn breadth_first() -> Self {
        Self { queue: Queue::Oldest, revisit: Revisit::Never, ..Self::default() }
    }

    /// Keeping one result for each cell, whatever the heading.
    pub fn headless() -> Self {
        Self { memory: Some(|mark| Memo { heading: None, ..mark }), ..Self::default() }
    }

    pub fn depends_on_order(&self) -> bool {
        let is_orderly = self.queue == Queue::Cheapest && self.revisit == Revisit::IfCheaper;
        let is_exact = self.memory.is_none() && self.smear == Smear::Nothing && !self.is_greedy;
        !(is_orderly && is_exact && self.finish == Finish::FirstTaken)
    }
}

/// The order in which a search tries its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder {
    walks: [Direction; 4],
    jumps_first: bool,
}

impl MoveOrder {
    pub fn all(spec: &Spec) -> Vec<Self> {
        let has_jumps = !spec.rules().jumps.is_empty() || spec.largest().floors > 1;
        let order = |number: usize| {
            let mut walks = Direction::ALL;
            walks[..=number % 4].rotate_right(1);
            walks[1..=1 + number / 4 % 3].rotate_right(1);
            walks.swap(2, 2 + number / 12 % 2);
            Self { walks, jumps_first: number >= 24 }
        };
        (0..if has_jumps { 48 } else { 24 }).map(order).collect()
    }

    /// This order, and those that break ties in other ways.
    pub fn with_unlike(self) -> [Self; 4] {
        let ([a, b, c, d], same) = (self.walks, self.jumps_first);
        let orders = [
            ([a, b, c, d], same),
            ([d, c, b, a], !same),
            ([b, a, d, c], same),
            ([c, d, a, b], !same),
        ];
        orders.map(|(walks, jumps_first)| Self { walks, jumps_first })
    }

    pub fn moves(self, level: &Level) -> Vec<Move> {
        let mut moves: Vec<Move> = level.rules().moves().collect();
        let rank = |action: &Move| self.walks.iter().position(|&way| *action == way.into());
        let of_jumps = if self.jumps_first { 0 } else { 5 };
        moves.sort_by_key(|action| rank(action).map_or(of_jumps, |place| 1 + place));
        moves
    }
}

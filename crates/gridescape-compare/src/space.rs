//! What the algorithms share: the states, the moves between them, and the limits.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use gridescape::{Event, Game, Level, Move, Outcome, Position, Route, State};

/// The bytes that a search may hold, by a generous estimate.
const MOST_MEMORY: usize = 1 << 30;

/// An escape, or that the algorithm found none, or why it has no answer.
pub type SearchResult = Result<Option<FoundEscape>, Cutoff>;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundEscape {
    pub time: u64,
    /// `None` from an algorithm that only works out times.
    pub route: Option<Route>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub expansions: u64,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutoff {
    /// It reached its [`Limit`].
    Limit,
    Memory,
    /// It was not begun, because it needs this many states, or at least as many.
    Skipped {
        states: usize,
        is_at_least: bool,
    },
}

/// A state, as some moves have reached it.
#[derive(Clone)]
pub struct SearchNode {
    pub state: State,
    pub clock: u64,
    /// Equal for equal states, whatever their clocks.
    pub id: usize,
    last_move: Option<LastMove>,
}

#[derive(Clone, Copy)]
struct LastMove {
    /// The number of the expansion that made the move.
    from: u32,
    action: Move,
}

/// The states that a search has met, and the clock at which it first expanded each.
#[derive(Debug)]
pub struct Visits {
    ids: HashMap<State, usize>,
    clocks: StateTable<Option<u64>>,
}

/// One algorithm's view of one level.
pub struct StateSpace<'a> {
    /// As it begins.
    pub game: Game<'a>,
    pub visits: Visits,
    limit: Limit,
    elapsed: &'a dyn Fn() -> Duration,
    watch: &'a mut dyn FnMut(Position),
    /// For each expansion, the move that led to its node.
    history: Vec<Option<LastMove>>,
    /// States share their items and changed cells until a move changes them.
    changes: usize,
    most_shared_bytes: usize,
}

impl<'a> StateSpace<'a> {
    pub fn new(
        level: &'a Level,
        limit: Limit,
        elapsed: &'a dyn Fn() -> Duration,
        watch: &'a mut dyn FnMut(Position),
    ) -> Self {
        let game = Game::new(level);
        let ids = HashMap::from([(game.state().clone(), 0)]);
        let visits = Visits { ids, clocks: StateTable::filled_with(None) };
        Self {
            game,
            visits,
            limit,
            elapsed,
            watch,
            history: Vec::new(),
            changes: 0,
            most_shared_bytes: 0,
        }
    }

    pub fn start(&self) -> SearchNode {
        SearchNode { state: self.game.state().clone(), clock: 0, id: 0, last_move: None }
    }

    /// The nodes one move on from `node` in which the player is alive, in the order U, D, L, R and
    /// then the jumps. `waiting` is the number of nodes that the caller holds.
    pub fn expand(&mut self, node: &SearchNode, waiting: usize) -> Result<Vec<SearchNode>, Cutoff> {
        if self.expanded() >= self.limit.expansions {
            return Err(Cutoff::Limit);
        }
        // Reading the clock costs a good part of an expansion.
        if self.expanded().is_multiple_of(16) {
            self.time_left()?;
        }
        if self.memory(waiting) > MOST_MEMORY {
            return Err(Cutoff::Memory);
        }
        (self.watch)(node.state.position());
        self.visits.clocks[node].get_or_insert(node.clock);
        let from = self.history.len() as u32;
        self.history.push(node.last_move);
        let moves = self.game.level().rules().moves();
        Ok(moves.filter_map(|action| self.play(node, LastMove { from, action })).collect())
    }

    /// The escape that ends in `node`.
    pub fn found(&self, node: &SearchNode) -> FoundEscape {
        let earlier = |last: &LastMove| self.history[last.from as usize];
        let links = Vec::from_iter(std::iter::successors(node.last_move, earlier));
        let route = links.iter().rev().map(|link| link.action).collect();
        FoundEscape { time: node.clock, route: Some(route) }
    }

    pub fn expanded(&self) -> u64 {
        self.history.len() as u64
    }

    pub fn time_left(&self) -> Result<Duration, Cutoff> {
        self.limit.time.checked_sub((self.elapsed)()).ok_or(Cutoff::Limit)
    }

    fn play(&mut self, node: &SearchNode, link: LastMove) -> Option<SearchNode> {
        let mut game = self.game.at(node.state.clone(), node.clock);
        let mut has_changed = false;
        let note = |event| {
            has_changed |= !matches!(event, Event::Moved { .. } | Event::Spent(_) | Event::Ended(_))
        };
        if !matches!(game.make(link.action, note), Outcome::Unfinished | Outcome::Escaped) {
            return None;
        }
        let (state, fresh) = (game.state().clone(), self.visits.ids.len());
        let id = *self.visits.ids.entry(state.clone()).or_insert(fresh);
        self.changes += usize::from(id == fresh && has_changed);
        self.most_shared_bytes = self.most_shared_bytes.max(state.shared_bytes());
        Some(SearchNode { state, clock: game.clock(), id, last_move: Some(link) })
    }

    fn memory(&self, waiting: usize) -> usize {
        let sets = (waiting + self.changes).saturating_mul(self.most_shared_bytes);
        // A hash table that grows holds its old and its new memory at once.
        let nodes = (waiting + 3 * self.visits.ids.len()) * size_of::<SearchNode>();
        sets.saturating_add(nodes + size_of_val(&self.history[..]))
    }
}

impl SearchNode {
    pub fn is_won(&self) -> bool {
        self.state.outcome() == Outcome::Escaped
    }
}

impl Visits {
    pub fn first_expanded_at(&self, state: &State) -> Option<u64> {
        *self.clocks.values.get(*self.ids.get(state)?)?
    }
}

/// A value for each state.
#[derive(Debug)]
pub struct StateTable<T> {
    values: Vec<T>,
    initial: T,
}

impl<T> StateTable<T> {
    pub fn filled_with(initial: T) -> Self {
        Self { values: Vec::new(), initial }
    }
}

impl<T> Index<&SearchNode> for StateTable<T> {
    type Output = T;

    fn index(&self, node: &SearchNode) -> &T {
        self.values.get(node.id).unwrap_or(&self.initial)
    }
}

impl<T: Clone> IndexMut<&SearchNode> for StateTable<T> {
    fn index_mut(&mut self, node: &SearchNode) -> &mut T {
        self.values.resize(self.values.len().max(node.id + 1), self.initial.clone());
        &mut self.values[node.id]
    }
}

/// A node in a `BinaryHeap`, which gives out the lowest rank first, and of equals the one that is
/// further on.
pub struct Ranked(pub u64, pub SearchNode);

impl Ord for Ranked {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_clock = || self.1.clock.cmp(&other.1.clock);
        other.0.cmp(&self.0).then_with(by_clock).then(other.1.id.cmp(&self.1.id))
    }
}

impl PartialOrd for Ranked {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ranked {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ranked {}

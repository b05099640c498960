//! One run of a [`Strategy`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridescape::{Event, Feature, Game, Item, Level, Move, Outcome, Position, State, Tile};
use gridescape_design::cases::Spec;
use gridescape_problems::Measure;
use hashbrown::hash_map::Entry;
use hashbrown::{HashMap, HashSet};

use super::strategy::{Finish, Memo, MoveOrder, Queue, Revisit, Smear, Strategy, Stride, Visit};
use crate::levels::index;
use crate::solved::{Measured, Times, bisect};

/// A search that queues more states than this gives no answer.
const MOST_NODES: usize = 50_000;
/// Nor does one that calls itself deeper than this.
const MOST_DEPTH: usize = 200;

pub struct Reached {
    pub time: Option<u64>,
    /// The least time at which it rests in each cell.
    pub arrivals: Times,
}

impl Strategy {
    /// Its answer on `level`, which is `original` or a rewrite of it, and for a time its arrivals.
    pub fn measure(
        &self,
        spec: &Spec,
        level: &Level,
        original: &Level,
        order: MoveOrder,
    ) -> Option<(Measured, Option<Times>)> {
        let run = |wait| self.run(Game::new(original), level, original, order, wait);
        if spec.measures(Measure::Slack) {
            let waits = 0..=(level.width() * level.height()) as u64;
            let fatal = bisect(waits, |wait| Some(run(wait)?.time.is_none()))?;
            Some((Measured::Time(fatal.map_or(Some(u64::MAX), |it| it.checked_sub(1))), None))
        } else if spec.measures(Measure::Table) {
            // With nothing to win the game is over at once, but a runner who lacks a lever plays on.
            let spare = level.positions().find(|&cell| cell != level.start())?;
            let unwon = level.to_builder().set(spare, Tile::FLOOR.with(Feature::Lever)).build();
            let arrivals = self.run(Game::new(&unwon.ok()?), level, level, order, 0)?.arrivals;
            Some((Measured::table(original, |cell| arrivals[index(level, cell)]), None))
        } else {
            run(0).map(|it| (Measured::Time(it.time), Some(it.arrivals)))
        }
    }

    /// Searches `level` from where `game` stands, after a wait there.
    pub fn run(
        &self,
        game: Game,
        level: &Level,
        original: &Level,
        order: MoveOrder,
        wait: u64,
    ) -> Option<Reached> {
        let cells = level.width() * level.height();
        if cells > 4 * MOST_NODES {
            return None;
        }
        let deadlines = self.fire.map_or(Some(Vec::new()), |fire| fire(original))?;
        let mut run = Traversal {
            search: self,
            game: Game::new(level),
            original,
            deadlines,
            nodes: Vec::new(),
            queue: BinaryHeap::new(),
            visits: HashMap::new(),
            ties: HashSet::new(),
            items: HashMap::new(),
            shared: 0,
            erased: HashSet::new(),
            track: Vec::new(),
            found: Reached { time: None, arrivals: vec![None; cells] },
        };
        let state = game.state().clone();
        let (start, heading) = (state.position(), state.heading());
        if !run.is_deadly(start, wait) && run.game.ignition(start).is_none_or(|it| wait < it) {
            let mark = Memo { cell: Some(start), heading, ..Memo::default() };
            run.offer(Label { state, mark, time: wait });
        }
        match run.nodes.first().cloned().filter(|_| self.queue == Queue::Recursion) {
            Some(start) => {
                let (path, results) = (&mut Vec::new(), &mut HashMap::new());
                run.found.time = run.recurse(&start, &order.moves(level), path, results)?;
            }
            None => run.exhaust(&order.moves(level))?,
        }
        Some(run.found)
    }
}

#[derive(Clone)]
struct Label {
    state: State,
    mark: Memo,
    time: u64,
}

impl Label {
    fn is_win(&self) -> bool {
        self.state.outcome() == Outcome::Escaped
    }
}

struct Traversal<'a> {
    search: &'a Strategy,
    game: Game<'a>,
    original: &'a Level,
    deadlines: Times,
    nodes: Vec<Label>,
    /// The rank and the index of each node that waits.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    visits: HashMap<Memo, u64>,
    /// What has been queued on a tie. To queue it again would only multiply the work.
    ties: HashSet<(Memo, u64)>,
    /// The items met so far, by their bits.
    items: HashMap<Item, usize>,
    shared: u64,
    erased: HashSet<Position>,
    /// The cells that the last move entered, each with the clock there.
    track: Vec<(Option<Position>, u64)>,
    found: Reached,
}

impl Traversal<'_> {
    fn exhaust(&mut self, moves: &[Move]) -> Option<()> {
        let (search, mut held) = (self.search, 0);
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let mut node = self.nodes[index].clone();
            let known = self.visits.get(&self.key(node.mark)).copied().unwrap_or(node.time);
            let skips_stale =
                search.revisit == Revisit::Replacing || search.queue == Queue::Cheapest;
            if search.revisit == Revisit::OnlyNoted {
                node.time = known;
            } else if skips_stale && node.time > known && search.smear == Smear::Nothing {
                continue;
            }
            if node.is_win() {
                self.found.time = Some(node.time);
                break;
            }
            if search.is_greedy && node.mark.items != held {
                held = node.mark.items;
                self.queue.clear();
                self.visits.clear();
            }
            for &action in moves {
                let Some(next) = self.make(&node, action) else { continue };
                match search.finish {
                    Finish::FirstQueued if next.is_win() => {
                        self.found.time = Some(next.time);
                        return Some(());
                    }
                    Finish::Least if next.is_win() => lower(&mut self.found.time, next.time),
                    _ => self.arrive(&node, next),
                }
            }
            if self.nodes.len() > MOST_NODES {
                return None;
            }
        }
        Some(())
    }

    /// The time from `node` to a win. The outer `None` is for a search that is too large.
    fn recurse(
        &mut self,
        node: &Label,
        moves: &[Move],
        path: &mut Vec<Option<Position>>,
        results: &mut HashMap<Memo, Option<u64>>,
    ) -> Option<Option<u64>> {
        if node.is_win() {
            return Some(Some(0));
        }
        if path.contains(&node.mark.cell) {
            return Some(None);
        }
        if let Some(&known) = results.get(&node.mark) {
            return Some(known);
        }
        (path.len() < MOST_DEPTH && results.len() < MOST_NODES).then_some(())?;
        path.push(node.mark.cell);
        let mut least = None;
        for &action in moves {
            let Some(next) = self.make(node, action) else { continue };
            let rest = self.recurse(&next, moves, path, results)?;
            rest.into_iter().for_each(|rest| lower(&mut least, next.time - node.time + rest));
        }
        path.pop();
        results.insert(node.mark, least);
        Some(least)
    }

    /// Where a move ends, unless it is fatal or the search does not make it.
    fn make(&mut self, from: &Label, action: Move) -> Option<Label> {
        let (mut game, mut mark) = (self.game.at(from.state.clone(), from.time), from.mark);
        self.track.clear();
        let outcome = game.make(action, |event| match event {
            Event::Moved { to, clock, .. } => self.track.push((to, clock)),
            Event::Spent(charges) => mark.spent += charges,
            Event::Gained(item) => {
                let count = self.items.len();
                mark.items |= 1 << (*self.items.entry(item).or_insert(count) % 64);
            }
            _ => {}
        });
        if !matches!(outcome, Outcome::Unfinished | Outcome::Escaped) {
            return None;
        }
        for index in 0..self.track.len() {
            let (cell, clock) = self.track[index];
            mark.cell = cell;
            let is_fatal = |at| self.is_deadly(at, clock) || !self.enters(at, &mut mark.pocket);
            if cell.is_some_and(is_fatal) {
                return None;
            }
        }
        let stride = Stride {
            level: self.original,
            action,
            from: &from.state,
            to: game.state(),
            clock: from.time,
            cost: game.clock() - from.time,
            is_win: outcome == Outcome::Escaped,
        };
        let cost = self.search.price.as_ref().map_or(Some(stride.cost), |price| price(&stride))?;
        mark.heading = game.state().heading();
        Some(Label { state: game.state().clone(), mark, time: from.time + cost })
    }

    fn enters(&mut self, cell: Position, pocket: &mut u64) -> bool {
        let Some(enter) = self.search.enter else { return true };
        let (level, shared) = (self.original, &mut self.shared);
        let feature = level.tile(cell).feature().filter(|_| !self.erased.contains(&cell));
        let mut visit = Visit { feature, level, pocket, shared, erases: false };
        let enters = enter(&mut visit);
        self.erased.extend(visit.erases.then_some(cell));
        enters
    }

    /// Offers the end of the last move, and leaves the marks that the search should not.
    fn arrive(&mut self, from: &Label, to: Label) {
        let crossed = self.track.iter().rev().skip(1).map(|&(cell, _)| Memo { cell, ..to.mark });
        let smeared: Vec<Memo> = match self.search.smear {
            Smear::Nothing => Vec::new(),
            Smear::OldCharges => vec![Memo { spent: from.mark.spent, ..to.mark }],
            Smear::Track | Smear::BlockingTrack => crossed.map(|mark| self.key(mark)).collect(),
        };
        let is_crossing = smeared.iter().any(|mark| self.visits.contains_key(mark));
        if self.search.smear == Smear::BlockingTrack && is_crossing {
            return;
        }
        let time = to.time;
        if self.offer(to) || self.search.smear != Smear::OldCharges {
            smeared.into_iter().for_each(|mark| _ = self.visits.entry(mark).or_insert(time));
        }
    }

    /// Queues `node`, unless the search takes it for one that it has met.
    fn offer(&mut self, node: Label) -> bool {
        let revisit = self.search.revisit;
        let is_news = match self.visits.entry(self.key(node.mark)) {
            Entry::Vacant(entry) => *entry.insert(node.time) == node.time,
            Entry::Occupied(mut known) if node.time < *known.get() && revisit != Revisit::Never => {
                known.insert(node.time);
                revisit != Revisit::OnlyNoted
            }
            Entry::Occupied(known) => {
                let is_tie = revisit == Revisit::IfAsCheap && node.time == *known.get();
                is_tie && self.ties.insert((node.mark, node.time))
            }
        };
        if is_news {
            let (cell, index) = (index(self.original, node.state.position()), self.nodes.len());
            lower(&mut self.found.arrivals[cell], node.time);
            let rank = match self.search.queue {
                Queue::Cheapest => node.time,
                Queue::Oldest => 0,
                Queue::Newest | Queue::Recursion => u64::MAX - index as u64,
            };
            self.queue.push(Reverse((rank, index)));
            self.nodes.push(node);
        }
        is_news
    }

    fn key(&self, mark: Memo) -> Memo {
        self.search.memory.map_or(mark, |memory| memory(mark))
    }

    fn is_deadly(&self, cell: Position, clock: u64) -> bool {
        let deadline = self.deadlines.get(index(self.original, cell)).copied().flatten();
        deadline.is_some_and(|second| second <= clock)
    }
}

fn lower(least: &mut Option<u64>, time: u64) {
    *least = Some(least.map_or(time, |least| least.min(time)));
}

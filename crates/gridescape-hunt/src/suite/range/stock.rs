//! How many cells of each kind a map must hold, and whether a size has room for them.

use gridescape::Feature;
use gridescape_problems::{Place, Promise};

use crate::suite::grid::Size;
use crate::suite::kit::Kit;

/// The least and the most cells for each symbol, by the legend, the rules and the promises.
pub struct Stock<'a> {
    kit: &'a Kit,
    pub least: Vec<usize>,
    pub most: Vec<usize>,
}

impl<'a> Stock<'a> {
    pub fn new(kit: &'a Kit) -> Self {
        Self::with(kit, 0, kit.count(0))
    }

    /// With a narrower range for one symbol. The rules may still ask for more of it.
    pub fn with(kit: &'a Kit, symbol: u8, counts: (usize, usize)) -> Self {
        let range = |it| if it == symbol { counts } else { kit.count(it) };
        let (least, most) = kit.symbols().map(range).unzip();
        let mut stock = Self { kit, least, most };
        if kit.problem.start == Place::Marked {
            stock.require(&Feature::Start, 1);
        }
        if kit.keeps(Promise::HasExit) || kit.keeps(Promise::Solvable) && !kit.ends_at_edge() {
            stock.require(&Feature::Exit, 1);
        }
        for feature in kit.symbols().filter_map(|symbol| kit.feature(symbol)) {
            if matches!(feature, Feature::Portal(_)) && stock.of(feature) > 0 {
                stock.require(feature, 2);
            }
        }
        if kit.keeps(Promise::PairedKeys) {
            let pair = |&(key, door): &(u8, Option<u8>)| door.into_iter().chain([key]);
            let is_used = |lock| pair(lock).any(|it| stock.least[usize::from(it)] > 0);
            let last = kit.locks.iter().rposition(is_used).unwrap_or(0);
            let used = kit.locks[..=last].iter().flat_map(pair);
            used.filter_map(|it| kit.feature(it)).for_each(|feature| stock.require(feature, 1));
        }
        stock
    }

    /// The fewest cells that carry `feature`.
    pub fn of(&self, feature: &Feature) -> usize {
        self.sum(|symbol| self.kit.feature(symbol) == Some(feature))
    }

    /// The most cells that the pieces and the ground can fill.
    pub fn capacity(&self) -> usize {
        self.most.iter().fold(0, |all, &most| all.saturating_add(most))
    }

    pub fn fits(&self, size: Size) -> bool {
        let (kit, room) = (self.kit, self.kit.room(size));
        let gates = if kit.keeps(Promise::ExitOnBorder) { self.of(&Feature::Exit) } else { 0 };
        let walls = (size.area() - room).saturating_sub(gates);
        let is_open =
            [Promise::OpenStart, Promise::OpenGoal, Promise::FreePlaces].map(|it| kit.keeps(it));
        let has_ground = kit.grounds.iter().any(|&it| self.most[usize::from(it)] > 0);
        self.need(size) <= room
            && (has_ground || !is_open.contains(&true))
            && self.unpaired_portal().is_none()
            && (size.area() > 1 || !kit.keeps(Promise::Apart))
            && size.area() <= self.capacity()
            && gates <= size.area() - size.inside().area()
            && walls <= self.most[usize::from(kit.blocker)]
    }

    /// How many cells of the [room](Kit::room) of a map of this size are spoken for.
    pub fn need(&self, size: Size) -> usize {
        let (kit, problem) = (self.kit, &self.kit.problem);
        let has_gates = kit.keeps(Promise::WalledBorder) && kit.keeps(Promise::ExitOnBorder);
        let gates = if has_gates { self.of(&Feature::Exit) } else { 0 };
        let rim = (size.area() - kit.room(size)).saturating_sub(gates);
        let walls = rim.min(self.least[usize::from(kit.blocker)]);

        let [start, goal] = self.needs_ground();
        let may_be_one = match (problem.start, problem.goal) {
            (Place::Fixed, Place::Fixed) => size.area() == 1,
            _ => self.may_start_on_goal(),
        };
        let places = usize::from(start) + usize::from(goal && !has_gates && !(start && may_be_one));
        // A goal in the border has a cell of its own there, for one of the grounds or obstacles.
        let is_gate = has_gates && matches!(problem.goal, Place::Fixed | Place::Given);
        let may_be_under =
            |it| kit.is_plain(it) || !goal && it != kit.blocker && self.is_in_the_way(it);
        let under_gate = usize::from(is_gate).min(self.sum(may_be_under));
        let grounds = self.sum(|symbol| kit.is_plain(symbol)).saturating_sub(under_gate);
        self.sum(|_| true) - gates - walls - under_gate + places.saturating_sub(grounds)
    }

    /// Whether the start and the goal each take a cell of ground. A place that nothing is promised
    /// of may lie on what the map must hold anyway.
    pub fn needs_ground(&self) -> [bool; 2] {
        let kit = self.kit;
        let may_be_lost = !kit.keeps(Promise::Solvable)
            && (kit.keeps(Promise::WalledBorder) || self.sum(|it| self.is_in_the_way(it)) > 0);
        let may_meet = |other| self.of(other) > 0 && self.may_start_on_goal();
        let ends = [
            (kit.problem.start, Promise::OpenStart, may_be_lost || may_meet(&Feature::Exit)),
            (kit.problem.goal, Promise::OpenGoal, may_be_lost || may_meet(&Feature::Start)),
        ];
        ends.map(|(place, promise, may_share)| {
            matches!(place, Place::Fixed | Place::Given)
                && (kit.keeps(promise) || kit.keeps(Promise::FreePlaces) || !may_share)
        })
    }

    /// A portal that would have no partner, or two.
    pub fn unpaired_portal(&self) -> Option<u8> {
        let is_odd = |it| matches!(it, &Feature::Portal(_)) && ![0, 2].contains(&self.of(it));
        self.kit.symbols().find(|&symbol| self.kit.feature(symbol).is_some_and(is_odd))
    }

    fn is_in_the_way(&self, symbol: u8) -> bool {
        let tile = self.kit.tile(symbol);
        !tile.is_ground() || matches!(tile.feature(), Some(Feature::Fire | Feature::Barrier))
    }

    fn may_start_on_goal(&self) -> bool {
        !self.kit.keeps(Promise::Apart) && self.of(&Feature::Lever) == 0
    }

    fn sum(&self, counts: impl Fn(u8) -> bool) -> usize {
        let symbols = self.kit.symbols().filter(|&symbol| counts(symbol));
        symbols.map(|symbol| self.least[usize::from(symbol)]).fold(0, usize::saturating_add)
    }

    /// Makes up `count` cells with `feature`, from the symbols that have it to spare if any do.
    fn require(&mut self, feature: &Feature, count: usize) {
        let kit = self.kit;
        let kinds = || kit.symbols().filter(|&it| kit.feature(it) == Some(feature));
        for _ in self.of(feature)..count {
            let is_below = |it: u8, most| self.least[usize::from(it)] < most;
            let spare = kinds().find(|&it| is_below(it, self.most[usize::from(it)]));
            if let Some(symbol) =
                spare.or_else(|| kinds().find(|&it| is_below(it, kit.count(it).1)))
            {
                self.least[usize::from(symbol)] += 1;
            }
        }
        for symbol in kinds().map(usize::from) {
            self.most[symbol] = self.most[symbol].max(self.least[symbol]);
        }
    }
}

impl Kit {
    /// The cells that are not the walls of a promised border.
    pub(super) fn room(&self, size: Size) -> usize {
        if self.keeps(Promise::WalledBorder) { size.inside().area() } else { size.area() }
    }
}

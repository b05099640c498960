//! What a problem's maps are made of, read from its data.

use std::cmp::Reverse;
use std::sync::Arc;

use gridescape::{Clock, Edge, Feature, Rules, Solver, Terrain, Tile, Turn, Win};
use gridescape_problems::{Case, Measure, Place, Problem, Promise, Purpose};

use super::mistake::{self, Flaw};
use super::shape::MOST_CELLS;

/// The most cases in a file, but for the one that holds as many as the judge states.
const USUAL_CASE_LIMIT: usize = 100;
/// Each lever doubles the states, and a map with more than these takes many seconds to solve.
pub(super) const MOST_SOLVED_LEVERS: usize = 20;

/// A problem, with what the makers of its maps ask again and again. A symbol is an index into its
/// legend.
pub struct Kit {
    pub problem: Arc<Problem>,
    /// The plain cells, the ordinary one first.
    pub(super) grounds: Vec<u8>,
    /// What stands most in the way: a wall, or else a barrier, a door, a hole or the dearest ground.
    pub(super) blocker: u8,
    /// Each key, with its door if it has one.
    pub(super) locks: Vec<(u8, Option<u8>)>,
    pub(super) flaws: Vec<Flaw>,
}

impl Kit {
    pub fn new(problem: &Arc<Problem>) -> Self {
        let mut kit = Self {
            problem: problem.clone(),
            grounds: vec![0],
            blocker: 0,
            locks: Vec::new(),
            flaws: Vec::new(),
        };
        let grounds: Vec<u8> = kit.symbols().skip(1).filter(|&it| kit.is_plain(it)).collect();
        kit.grounds.extend(grounds);
        let hindrance = |&symbol: &u8| match (kit.tile(symbol).terrain(), kit.feature(symbol)) {
            (Terrain::Wall, _) => Some((0, symbol)),
            (_, Some(Feature::Barrier)) => Some((1, symbol)),
            (_, Some(Feature::Door(_))) => Some((2, symbol)),
            (Terrain::Hole, _) => Some((3, symbol)),
            _ => None,
        };
        let blocker = kit.symbols().filter_map(|symbol| hindrance(&symbol)).min();
        kit.blocker = blocker.map_or(kit.dearest_ground(), |(_, symbol)| symbol);
        let lock = |symbol| match kit.feature(symbol)? {
            Feature::Key(color) => Some((symbol, kit.find(&Feature::Door(color.clone())))),
            _ => None,
        };
        kit.locks = kit.symbols().filter_map(lock).collect();
        kit.flaws = mistake::known(&kit);
        kit
    }

    /// The most different maps that are put in one input.
    pub fn most_cases(&self) -> usize {
        let usual = USUAL_CASE_LIMIT.min(MOST_CELLS / self.smallest().area());
        usual.clamp(self.fewest_cases(), *self.problem.limits.cases.end())
    }

    pub fn fewest_cases(&self) -> usize {
        *self.problem.limits.cases.start()
    }

    pub(super) fn fewest_levers(&self) -> usize {
        self.fewest(|feature| *feature == Feature::Lever).fold(0, usize::saturating_add)
    }

    /// How many times dearer than usual any map is to search, for the items and the charges that it
    /// must have.
    pub(super) fn weight(&self) -> usize {
        const MOST_DOUBLINGS: usize = 16;
        let keys = self.fewest(|feature| matches!(feature, Feature::Key(_))).filter(|&it| it > 0);
        let items = self.fewest_levers().saturating_add(keys.count()).min(MOST_DOUBLINGS);
        let number = self.number(Purpose::Charges).map(|it| &self.problem.numbers[it]);
        let charges = number.map_or(self.rules().charges.into(), |it| *it.range(1).start());
        (charges as usize / 8).max(1) << items.saturating_sub(3)
    }

    /// The least count of each symbol whose feature `is_wanted`.
    fn fewest(&self, is_wanted: fn(&Feature) -> bool) -> impl Iterator<Item = usize> {
        let symbols = self.symbols().filter(move |&it| self.feature(it).is_some_and(is_wanted));
        symbols.map(|symbol| self.count(symbol).0)
    }

    /// Whether the judge might give `case`. If it promises an escape, this solves the case.
    pub fn allows(&self, case: &Case) -> bool {
        let has_escape = || Solver::new().time(&self.problem.level(case).ok()?).ok()?;
        self.problem.check(case).is_ok()
            && (!self.keeps(Promise::Solvable) || has_escape().is_some())
    }

    pub(super) fn keeps(&self, promise: Promise) -> bool {
        self.problem.keeps(promise)
    }

    pub(super) fn rules(&self) -> &Rules {
        self.problem.rules()
    }

    pub(super) fn measures(&self, measure: Measure) -> bool {
        self.problem.output.measure == measure
    }

    /// The index of the input's number that has this purpose.
    pub(super) fn number(&self, purpose: Purpose) -> Option<usize> {
        self.problem.numbers.iter().position(|number| number.purpose == purpose)
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = u8> + use<> {
        (0..=u8::MAX).take(self.problem.legend.len())
    }

    pub(super) fn tile(&self, symbol: u8) -> &Tile {
        &self.problem.legend[usize::from(symbol)].tile
    }

    pub(super) fn feature(&self, symbol: u8) -> Option<&Feature> {
        self.tile(symbol).feature()
    }

    /// How the input spells `symbol`.
    pub(super) fn text(&self, symbol: u8) -> &str {
        &self.problem.legend[usize::from(symbol)].text
    }

    /// The least and the most cells that may hold `symbol`.
    pub(super) fn count(&self, symbol: u8) -> (usize, usize) {
        self.problem.legend[usize::from(symbol)].counts.clone().into_inner()
    }

    /// The first symbol that carries `feature`.
    pub(super) fn find(&self, feature: &Feature) -> Option<u8> {
        self.symbols().find(|&symbol| self.feature(symbol) == Some(feature))
    }

    pub(super) fn has(&self, feature: &Feature) -> bool {
        self.find(feature).is_some()
    }

    pub(super) fn has_terrain(&self, terrain: Terrain) -> bool {
        self.symbols().any(|symbol| self.tile(symbol).terrain() == terrain)
    }

    /// Whether `symbol` is floor or ice that carries nothing.
    pub(super) fn is_plain(&self, symbol: u8) -> bool {
        self.tile(symbol).is_ground() && self.feature(symbol).is_none()
    }

    /// Whether a pattern's passages go through `symbol`.
    pub(super) fn is_open(&self, symbol: u8) -> bool {
        self.tile(symbol).is_ground() && (symbol != self.blocker || !self.has_obstacles())
    }

    /// Whether anything can be in the way, if only by its cost.
    pub(super) fn has_obstacles(&self) -> bool {
        self.blocker != self.cheapest_ground() && self.problem.limits.has_rows
    }

    pub(super) fn cheapest_ground(&self) -> u8 {
        self.grounds.iter().copied().min_by_key(|&symbol| self.tile(symbol).cost()).unwrap_or(0)
    }

    /// The ground on which a route costs most. Of equals, that on which it can stop and turn.
    pub(super) fn dearest_ground(&self) -> u8 {
        let dearness = |&it: &u8| (self.tile(it).cost(), !self.is_ice(it), Reverse(it));
        self.grounds.iter().copied().max_by_key(dearness).unwrap_or(0)
    }

    pub(super) fn is_ice(&self, symbol: u8) -> bool {
        self.tile(symbol).terrain() == Terrain::Ice
    }

    pub(super) fn slides(&self) -> bool {
        self.is_ice(0)
    }

    pub(super) fn burns(&self) -> bool {
        self.has(&Feature::Fire)
    }

    pub(super) fn walks(&self) -> bool {
        self.rules().walk.is_some()
    }

    pub(super) fn turns_matter(&self) -> bool {
        self.rules().turn != Turn::FREE
    }

    pub(super) fn has_items(&self) -> bool {
        self.has(&Feature::Lever) || !self.locks.is_empty()
    }

    /// Whether its grounds differ in cost.
    pub(super) fn is_weighted(&self) -> bool {
        let cost = |symbol| self.tile(symbol).cost();
        self.rules().clock == Clock::Cells
            && cost(self.cheapest_ground()) < cost(self.dearest_ground())
    }

    /// Whether the output tells one time from another.
    pub(super) fn shows_time(&self) -> bool {
        self.problem.output.success.contains("{n}") || self.number(Purpose::Cap).is_some()
    }

    /// Whether the way out is the map's edge or border, rather than a cell of its own.
    pub(super) fn ends_at_edge(&self) -> bool {
        matches!(self.rules().edge, Edge::Exit | Edge::Border) || self.problem.goal == Place::Border
    }

    /// Whether a map must have a cell with an exit's symbol.
    pub(super) fn marks_exit(&self) -> bool {
        self.problem.goal == Place::Marked
            && self.rules().win == Win::Exit
            && self.has(&Feature::Exit)
    }

    /// The farthest that one move goes along a row or a column, without a slide.
    pub(super) fn stride(&self) -> usize {
        let offsets = self.rules().jumps.iter().map(|jump| jump.to);
        let strides = offsets.map(|to| to.down.unsigned_abs().max(to.right.unsigned_abs()));
        strides.max().unwrap_or(1) as usize
    }
}

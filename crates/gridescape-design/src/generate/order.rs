//! What to generate.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridescape::{Clock, Edge, Message, message};
use gridescape_problems::{Problem, Symbol};

use super::mechanic::{HOLE, Mechanic};
use crate::cases::{Size, Spec};

/// The most levers, and the most keys, that a level is given.
pub(super) const MOST_ITEMS: usize = 4;
/// The longest wait at the start that a level with fire allows, unless another is ordered.
const USUAL_SLACK: RangeInclusive<u64> = 0..=2;
/// No cell of a draft costs more.
pub(super) const DEAREST_ICE: u32 = 9;
const MOST_CELLS: usize = 1 << 20;
/// The same over all the floors and cases that a problem wants in one test.
const MOST_TEST_CELLS: usize = 1 << 26;

/// What [`generate`](super::generate) must make. Begin with [`Order::new`] and set fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// The number of columns, outer walls included.
    pub width: usize,
    /// The number of rows, outer walls included.
    pub height: usize,
    /// The rules that appear, each of which must matter. With none the level is a plain maze.
    pub rules: Vec<Mechanic>,
    /// The exact number of moves of the best routes, or the fewest if there is a `most_moves`.
    pub moves: Option<usize>,
    /// The most moves of the best routes.
    pub most_moves: Option<usize>,
    /// The exact best time.
    pub time: Option<u64>,
    /// The range of the level's [difficulty](crate::Analysis::difficulty).
    pub difficulty: Option<RangeInclusive<f64>>,
    /// The range of the level's [decoys](crate::Analysis::decoys).
    pub decoys: Option<RangeInclusive<u64>>,
    /// The range of the level's [slack](crate::Analysis::slack). It brings a fire.
    pub slack: Option<RangeInclusive<u64>>,
    /// The level's title.
    pub title: Option<String>,
    /// What the level's clock counts. A problem brings its own.
    pub clock: Clock,
    /// Whether there must be only one best route.
    pub unique: bool,
    /// Whether there must be no trap.
    pub no_traps: bool,
    /// Whether to change one cell of the finished level, so that it has no escape but looks as if it had.
    pub unsolvable: bool,
    /// The problem that the level must be a valid map of. It brings its own rules, so `rules` may
    /// only repeat them.
    pub problem: Option<Arc<Problem>>,
    /// Whether `decoys` is only a campaign's own wish, which must not make the order fail.
    pub(super) decoys_may_fall: bool,
}

// An order with a NaN is invalid.
impl Eq for Order {}

impl Order {
    /// An order for a plain maze of this size, with a route of the generator's choosing. The size
    /// may be up to 1,048,576 cells, which is 1,024 × 1,024.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            rules: Vec::new(),
            moves: None,
            most_moves: None,
            time: None,
            difficulty: None,
            decoys: None,
            slack: None,
            title: None,
            clock: Clock::default(),
            unique: false,
            no_traps: false,
            unsolvable: false,
            problem: None,
            decoys_may_fall: false,
        }
    }

    /// This order for a test of `problem`, at the nearest size that it allows and that has room
    /// for what its maps must hold.
    #[must_use]
    pub fn fitted_to(self, problem: &Arc<Problem>) -> Self {
        let (spec, order) = (Spec::new(problem), Self { problem: Some(problem.clone()), ..self });
        let floors = order.floors();
        let roomy = spec.fewest_cells().saturating_mul(3).min(MOST_CELLS).div_ceil(floors);
        let most = (problem.limits.cells.end() / floors).max(1);
        let fewest = roomy.max(problem.limits.cells.start() / floors).min(most);
        let side = |wished: usize| wished.clamp(fewest.isqrt(), most.isqrt());
        let size = spec.fit(side(order.width), side(order.height), floors);
        // Where one side is held short, the other makes the room.
        let size = spec.fit(size.width, size.height.max(fewest.div_ceil(size.width)), floors);
        let Size { width, height, .. } =
            spec.fit(size.width.max(fewest.div_ceil(size.height)), size.height, floors);
        Self { width, height, ..order }
    }

    /// The `difficulty` from `least` to `most`. A single value stands for 0.25 on either side of it.
    pub fn difficulty_range(least: f64, most: f64) -> RangeInclusive<f64> {
        let margin = if least == most { 0.25 } else { 0.0 };
        least - margin..=most + margin
    }

    /// Checks what [`generate`](super::generate) does first.
    ///
    /// # Errors
    /// What makes this no order at all.
    pub fn validate(&self) -> Result<(), Message> {
        self.validate_for(true)
    }

    /// The size of its maps, for a problem that has no levels. It must ask nothing else.
    #[doc(hidden)]
    pub fn board_size(&self) -> Result<Size, Message> {
        self.validate_for(!self.is_plain())?;
        Ok(Size { width: self.width, height: self.height, floors: self.floors() })
    }

    fn validate_for(&self, needs_level: bool) -> Result<(), Message> {
        let (width, height) = (self.width, self.height);
        let is_sound = |it: &RangeInclusive<f64>| !it.is_empty() && *it.end() >= 0.0;
        if !(1..=MOST_CELLS).contains(&width.saturating_mul(height)) {
            return Err(message!(
                "order-size",
                "a generated map has 1 to {most} cells, not {width}×{height}",
                most = MOST_CELLS,
                width,
                height
            ));
        } else if self.move_range().is_some_and(|moves| moves.is_empty())
            || !self.difficulty.iter().all(is_sound)
            || self.decoys.iter().chain(&self.slack).any(RangeInclusive::is_empty)
        {
            return Err(message!("order-range", "a range must run from its least to its most"));
        }
        let Some(problem) = &self.problem else { return Ok(()) };
        let Problem { name, limits, .. } = &**problem;
        if needs_level && !problem.has_levels() {
            return Err(message!(
                "order-no-levels",
                "`{name}` asks for no escape, so it has no levels to order; `generate --suite` makes its tests",
                name
            ));
        }
        if let Some(rule) = self.named_rules().find(|&rule| !self.has(rule)) {
            return Err(message!("order-rule", "the problem `{name}` has no {rule}", name, rule));
        }
        let cells = self.cells().saturating_mul(self.floors());
        let cause = match problem.check_size(width, height, self.floors()).err() {
            Some(cause) => cause,
            None if cells.saturating_mul(*limits.cases.start()) > MOST_TEST_CELLS => message!(
                "order-test-size",
                "its floors and cases would come to more than {most} cells",
                most = MOST_TEST_CELLS
            ),
            None => return Ok(()),
        };
        Err(message!(
            "order-sides",
            "a test of `{name}` cannot be {width}×{height}: {cause}",
            name,
            width,
            height,
            cause
        ))
    }

    /// Whether it asks nothing of a problem's map but a size.
    pub(super) fn is_plain(&self) -> bool {
        let Self { width, height, problem, title, clock, decoys_may_fall, .. } = self.clone();
        *self == Self { problem, title, clock, decoys_may_fall, ..Self::new(width, height) }
    }

    /// Two where a problem has floors and its limits leave room for them.
    pub(super) fn floors(&self) -> usize {
        let Some(Problem { limits, .. }) = self.problem.as_deref() else { return 1 };
        let least_floor = limits.width.start().saturating_mul(*limits.height.start());
        let wished = if limits.cells.end() / 2 >= least_floor.max(16) { 2 } else { 1 };
        wished.clamp(*limits.floors.start(), *limits.floors.end())
    }

    /// The rules that it asks for itself, whatever its problem brings.
    pub(super) fn named_rules(&self) -> impl Iterator<Item = Mechanic> + '_ {
        self.rules.iter().copied().chain(self.slack.as_ref().map(|_| Mechanic::Fire))
    }

    pub(super) fn has(&self, rule: Mechanic) -> bool {
        use Mechanic::*;
        let names = |rule| self.named_rules().any(|named| named == rule);
        let Some(problem) = &self.problem else {
            let never_returns = || ![Ice, Keys, SpentKeys, Blocks].into_iter().any(names);
            return names(rule) || rule == Levers && names(Fragile) && never_returns();
        };
        problem.legend.iter().any(|symbol| rule.is_shown_by(&symbol.tile))
            && match rule {
                // Otherwise a problem's holes are just a part of its ground.
                Holes => names(Holes),
                SpentKeys => problem.rules().keys == gridescape::Keys::Spent,
                _ => true,
            }
    }

    /// The kinds of piece that `rule` puts on the map together.
    pub(super) fn group(&self, rule: Mechanic) -> &'static [&'static str] {
        match rule {
            // On foot, a block has little to do but to fill a hole.
            Mechanic::Blocks if !self.has(Mechanic::Ice) => &["block", HOLE],
            _ => rule.group(),
        }
    }

    pub(super) fn slack_range(&self) -> RangeInclusive<u64> {
        self.slack.clone().unwrap_or(USUAL_SLACK)
    }

    /// Whether the fire must change the best route. A problem's tiles may not allow that.
    pub(super) fn has_cutting_fire(&self) -> bool {
        self.problem.is_none() && self.has(Mechanic::Fire)
    }

    /// Each once, in the order of [`Mechanic::all`].
    pub(super) fn active_rules(&self) -> impl Iterator<Item = Mechanic> + '_ {
        Mechanic::all().iter().copied().filter(|&rule| self.has(rule))
    }

    pub(super) fn cells(&self) -> usize {
        self.width * self.height
    }

    /// Whether each try is so slow that a search must make do with few.
    pub(super) fn is_large(&self) -> bool {
        self.cells() > 2500
    }

    pub(super) fn edge(&self) -> Edge {
        self.problem.as_ref().map_or(Edge::Wall, |problem| problem.edge)
    }

    pub(super) fn clock(&self) -> Clock {
        self.problem.as_ref().map_or(self.clock, |problem| problem.clock)
    }

    pub(super) fn fewest_pieces(&self) -> usize {
        self.active_rules().map(|rule| rule.fewest_groups() * self.group(rule).len()).sum()
    }

    pub(super) fn most_groups(&self, rule: Mechanic) -> usize {
        let is_only_one = |it: &Symbol| rule.is_shown_by(&it.tile) && it.counts == (1..=1);
        let is_single = self.problem.iter().flat_map(|it| &it.legend).any(is_only_one);
        match rule {
            _ if is_single => 1,
            Mechanic::Fire => 1,
            // Each further one multiplies the states.
            Mechanic::Blocks | Mechanic::SpentKeys => 2,
            // Spent keys take the last colour.
            Mechanic::Keys if self.has(Mechanic::SpentKeys) => MOST_ITEMS - 1,
            _ => MOST_ITEMS,
        }
    }

    /// A number of moves that a map of this size holds with ease.
    pub(super) fn suited_moves(&self) -> u64 {
        let sides = (self.width + self.height) as u64;
        if self.has(Mechanic::Ice) { (sides / 2).min(12 + sides / 5) } else { sides * 5 / 4 }
    }

    /// From easy to hard for this size. A random walker covers far less ground than a slider.
    pub(super) fn suited_difficulty(&self) -> RangeInclusive<f64> {
        let cells = self.width.saturating_mul(self.height).max(1) as u128;
        let scale = f64::from((cells * cells).ilog2()) / 2.0;
        match self.has(Mechanic::Ice) {
            true => (scale - 2.0).max(0.0)..=scale + 4.0,
            false => scale + 0.5..=scale + 5.0,
        }
    }

    /// Whether every move takes one second.
    pub(super) fn time_is_moves(&self) -> bool {
        let mut tiles = self.problem.iter().flat_map(|it| &it.legend).map(|it| &it.tile);
        let is_weighted = tiles.any(|tile| tile.is_ground() && tile.cost() != 1);
        let slides = self.has(Mechanic::Ice) || self.has(Mechanic::Arrows);
        self.clock() == Clock::Moves || !slides && !is_weighted
    }

    pub(super) fn move_range(&self) -> Option<RangeInclusive<u64>> {
        let most = self.most_moves.or(self.moves)?;
        Some(self.moves.unwrap_or(0) as u64..=most as u64)
    }

    /// The range of moves, if the order bounds it in either way.
    pub(super) fn implied_moves(&self) -> Option<RangeInclusive<u64>> {
        self.time.filter(|_| self.time_is_moves()).map(|time| time..=time).or(self.move_range())
    }
}

/// `12`, or `10-14`.
pub(super) fn spell<T: PartialEq + std::fmt::Display>(least: T, most: T) -> String {
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}

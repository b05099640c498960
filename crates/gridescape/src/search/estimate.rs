//! A lower bound on the time left, which steers the general engine.
//!
//! Seen along one axis, the player must still touch the outermost levers and then reach the span of
//! the goals. The fewest steps or jumps for that, on both axes, times the cheapest of them, is the
//! bound. Each changes it by at most its cost, so states are still expanded at their earliest time.

use super::items::{Items, Span};
use super::moves;
use super::needs::Needs;
use super::ruler::Ruler;
use super::space::Spot;
use super::task::Task;
use crate::{Clock, Edge, Feature, Level, Position, Terrain};

/// The rules under which the player moves only by steps and jumps.
const HANDLED: Needs =
    Needs::union(&[Needs::EVEN_MOVES, Needs::ARROWS, Needs::TURNS, Needs::MOVING_PARTS]);
/// The time to join levers grows as their square.
const MOST_SPANNED: usize = 1024;
const ANYWHERE: [Span; 2] = [Span(0, u32::MAX); 2];

/// The default is no bound at all.
#[derive(Debug, Default)]
pub(super) struct Estimate {
    /// The least that a step costs. When it is 0, so is the bound.
    cheapest: u64,
    ruler: Ruler,
    goals: Option<[Span; 2]>,
    has_levers: bool,
    /// `None` without jumps.
    leaps: Option<Leaps>,
}

/// What one step or jump can do.
#[derive(Clone, Copy, Debug)]
struct Leaps {
    /// The most rows that it crosses, the most columns, and the most of both together.
    reach: [u32; 3],
    /// Whether each lands on the other colour of a chessboard.
    changes_color: bool,
}

impl Leaps {
    fn of(level: &Level) -> Option<Self> {
        moves::jumps(level).next()?;
        let (mut reach, mut changes_color) = ([1; 3], true);
        for (_, to, _) in moves::all(level) {
            let [down, right] = [to.down, to.right].map(i32::unsigned_abs);
            reach = [reach[0].max(down), reach[1].max(right), reach[2].max(down + right)];
            changes_color &= (down + right) % 2 == 1;
        }
        Some(Self { reach, changes_color })
    }

    /// The fewest that go at least so far, or exactly so far if `is_exact`.
    fn needed(self, down: u32, across: u32, is_exact: bool) -> u32 {
        let [rows, columns, both] = self.reach;
        let least =
            down.div_ceil(rows).max(across.div_ceil(columns)).max((down + across).div_ceil(both));
        least + ((least ^ (down + across)) & u32::from(is_exact && self.changes_color))
    }
}

impl Estimate {
    /// Of the time to the win.
    pub fn to_win(level: &Level) -> Self {
        let exits = level.cells_with(&Feature::Exit).map(Span::of).reduce(Span::union);
        let goals = exits.filter(|_| !level.rules().needs_no_exit());
        Self { goals, has_levers: Needs::of(level).has_any(Needs::LEVERS), ..Self::new(level) }
    }

    /// Of the time to `goal`, with or without the levers.
    pub fn to_cell(level: &Level, goal: Position) -> Self {
        // A step over the edge costs 1, which may be less than the bound falls by.
        Self { goals: (level.edge() != Edge::Exit).then(|| Span::of(goal)), ..Self::new(level) }
    }

    fn new(level: &Level) -> Self {
        let needs = Needs::of(level);
        let ground = level.palette.used().filter(|(_, tile)| tile.is_ground());
        let costs = ground.map(|(_, tile)| match level.clock() {
            Clock::Cells => tile.cost().into(),
            // Only the first step of a slide costs.
            Clock::Moves => {
                u64::from(tile.terrain() == Terrain::Floor && !needs.has_any(Needs::ARROWS))
            }
        });
        let filled_hole = needs.has_any(Needs::BLOCKS).then_some(1);
        let cheapest =
            costs.chain(filled_hole).min().filter(|_| needs.is_within(HANDLED)).unwrap_or(0);
        Self {
            cheapest,
            ruler: Ruler::of(level),
            goals: None,
            has_levers: false,
            leaps: Leaps::of(level),
        }
    }

    #[inline(always)]
    pub fn time_left(&self, items: &Items, spot: Spot) -> u64 {
        let levers = if self.has_levers { items.unpulled(spot.items) } else { [Span::EMPTY; 2] };
        if self.cheapest == 0 || self.goals.is_none() && levers[0] == Span::EMPTY {
            return 0;
        }
        let (goals, [row, column]) = (self.goals.unwrap_or(ANYWHERE), self.ruler.lines(spot.cell));
        let down = steps(row, levers[0], goals[0]);
        let across = steps(column, levers[1], goals[1]);
        let is_exact = !self.has_levers && goals.iter().all(|Span(low, high)| low == high);
        self.time_across(down, across, is_exact)
    }

    /// A bound from the start that is closer where levers are many, and far dearer: Prim's least
    /// tree over them.
    pub fn spanning_time(&self, Task { level, start, .. }: Task<'_>) -> u64 {
        let levers = level.cells_with(&Feature::Lever).filter(|_| self.has_levers);
        let mut apart = Vec::from_iter(levers.take(MOST_SPANNED).map(|lever| (u64::MAX, lever)));
        let (mut joined, mut total) = (start, 0);
        while !apart.is_empty() {
            for (least, Position { row, column }) in &mut apart {
                let (down, across) = (row.abs_diff(joined.row), column.abs_diff(joined.column));
                *least = self.time_across(down as u32, across as u32, false).min(*least);
            }
            let nearest = (0..apart.len()).min_by_key(|&index| apart[index].0).unwrap_or(0);
            let (time, lever) = apart.swap_remove(nearest);
            (joined, total) = (lever, total + time);
        }
        total
    }

    #[inline(always)]
    fn time_across(&self, down: u32, across: u32, is_exact: bool) -> u64 {
        let steps = self.leaps.map_or(down + across, |leaps| leaps.needed(down, across, is_exact));
        u64::from(steps) * self.cheapest
    }
}

/// The fewest steps along one axis from `line` to both ends of `levers`, and then into `goals`.
#[inline(always)]
fn steps(line: u32, levers: Span, goals: Span) -> u32 {
    if levers == Span::EMPTY {
        return goals.gap(line);
    }
    let Span(low, high) = levers;
    high - low + (line.abs_diff(low) + goals.gap(high)).min(line.abs_diff(high) + goals.gap(low))
}

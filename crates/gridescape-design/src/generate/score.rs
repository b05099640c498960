//! How far a draft is from its order.
//!
//! A draft's cost is the weight of its defects, each of which breaks the order, plus its blemishes.
//! Most edits make things worse, so the cheap tests come first and scoring stops at a ceiling.

use gridescape::{Level, Solver};

use super::defect::Defect;
use super::draft::{LevelDraft, Role};
use super::leads::Leads;
use super::looks;
use super::mechanic::Mechanic;
use super::order::Order;
use super::plan::{Plan, Style};
use super::tile_codes::TileCodes;
use crate::best::Best;
use crate::check::Checker;
use crate::graph::Graph;
use crate::survey::{Scratch, Survey};

/// The cost of one blemish on a small map, before the search begins to lower its standards.
pub(super) const UNIT: u64 = 64;
/// A piece that changes the time by less than this is a blemish.
const WORTHWHILE: u64 = 6;
/// The most that a level on ice may have of forced moves, and of ground that nobody enters alive.
const FORCED_PERCENT: u64 = 35;
const WASTE_PERCENT: u64 = 25;
/// After this many attempts, those two give way to the order.
const DEMANDING_ATTEMPTS: u32 = 8;

/// A draft that has an escape, with what is wrong with it.
#[derive(Clone)]
pub(super) struct Scored {
    pub draft: LevelDraft,
    pub time: u64,
    pub defects: Vec<Defect>,
    /// The weight of the defects.
    pub distance: u64,
    pub cost: u64,
    pub leads: Leads,
}

/// A running cost. Each method returns `None` once it is past the ceiling.
struct Costing<'a> {
    order: &'a Order,
    defects: Vec<Defect>,
    /// The pieces that make no difference.
    idle: Vec<usize>,
    distance: u64,
    cost: u64,
    ceiling: u64,
    blemish: u64,
}

impl Costing<'_> {
    fn defect(&mut self, defect: Defect) -> Option<()> {
        let weight = UNIT * defect.weight(self.order);
        self.defects.extend((weight > 0).then_some(defect));
        self.distance += weight;
        self.cost += weight;
        self.blemishes(0)
    }

    /// The want of a piece costs little at first, so that it is put only where it does some good.
    fn lack(&mut self, rule: Mechanic, attempt: u32) -> Option<()> {
        self.defects.push(Defect::Lacks(rule));
        self.distance += UNIT * Defect::Lacks(rule).weight(self.order);
        let urgency = if rule == Mechanic::Fire || self.order.is_large() {
            20
        } else {
            (attempt / 2).min(20)
        };
        self.cost += (UNIT * 70) << urgency;
        self.blemishes(0)
    }

    fn idle(&mut self, rule: Mechanic, pieces: impl IntoIterator<Item = usize>) -> Option<()> {
        self.idle.extend(pieces);
        self.defect(Defect::Idle(rule))
    }

    fn blemishes(&mut self, count: u64) -> Option<()> {
        self.cost += count * self.blemish;
        (self.cost <= self.ceiling).then_some(())
    }
}

pub(super) struct Scorer<'a> {
    pub order: &'a Order,
    pub plan: Plan,
    pub tiles: &'a TileCodes,
    scratch: Scratch,
    solver: Solver,
    /// The cells and states looked at so far: a clock that is the same on every machine.
    pub work: u64,
    /// The number of the attempt. Looks give way, by and by, to an order that is hard to meet.
    pub attempt: u32,
}

impl<'a> Scorer<'a> {
    pub fn new(order: &'a Order, plan: Plan, tiles: &'a TileCodes) -> Self {
        let (scratch, solver) = (Scratch::default(), Solver::new());
        Self { order, plan, tiles, scratch, solver, work: 0, attempt: 0 }
    }

    /// `None` if `draft` has no escape or costs more than `ceiling`.
    pub fn score(&mut self, draft: LevelDraft, ceiling: u64) -> Option<Scored> {
        let (order, plan, is_demanding) = (self.order, self.plan, self.is_demanding());
        let blemish = UNIT >> (self.attempt / 2).min(6);
        let (defects, idle) = (Vec::new(), Vec::new());
        let mut tally = Costing { order, defects, idle, distance: 0, cost: 0, ceiling, blemish };
        self.work += order.cells() as u64 + 16;
        for piece in draft.waiting() {
            match draft.pieces[piece].role {
                Role::Start | Role::Exit => return None,
                Role::Lure => {}
                Role::For(rule) => tally.lack(rule, self.attempt)?,
            }
        }
        // On a large map, the ground as a whole weighs no more than on a small one.
        let shrunk = |count: u64| count * 200 / order.cells().max(200) as u64;
        tally.blemishes(shrunk(looks::of_ground(plan.style, &draft)))?;

        let budget = Checker::DEFAULT_STATE_BUDGET;
        let survey = Survey::new(&draft.level, &mut self.scratch, budget).ok()?;
        self.work += 2 * survey.graph.len() as u64;
        let (time, moves) = survey.best_arrival().map(|(time, moves)| (time, moves as u64))?;
        tally.defect(Defect::Moves(moves))?;
        tally.defect(Defect::Time(time))?;
        match (order.time, &order.difficulty) {
            (Some(_), _) => {}
            (None, None) if order.move_range().is_some() => {
                tally.blemishes(plan.moves.abs_diff(moves))?;
            }
            // A large map gets too little polish to leave its length to that.
            (None, None) if order.is_large() && blemish == UNIT => {
                tally.defect(Defect::Short((plan.moves / 2).saturating_sub(moves)))?;
            }
            (None, _) => tally.blemishes(4 * plan.moves.abs_diff(moves))?,
        }
        let waste = looks::Waste::of(&draft, &survey);
        tally.blemishes(shrunk(waste.blemishes))?;
        let best = Best::find(&survey)?;
        let forced = best.forced_moves() as u64;
        if is_demanding {
            let most_waste = waste.ground * WASTE_PERCENT / 100;
            tally.defect(Defect::Waste(waste.cells.saturating_sub(most_waste)))?;
            tally.defect(Defect::Forced(forced.saturating_sub(moves * FORCED_PERCENT / 100)))?;
        }
        tally.blemishes(shrunk(looks::of_route(plan.style, &survey, &best, forced)))?;
        if order.unique {
            tally.defect(Defect::Routes(best.count))?;
        }
        let traps = if order.no_traps { survey.traps() } else { Vec::new() };
        tally.defect(Defect::Traps(traps.len()))?;
        if survey.space.burn.is_lit() {
            tally.defect(Defect::Slack(survey.slack()))?;
            // A fire at the player's heels is less of a puzzle than one that lies in wait.
            tally.blemishes(3 * 6_u64.saturating_sub(survey.deadline(survey.graph.start())))?;
        }
        if draft.cells_of(Role::For(Mechanic::Keys)).next().is_some() && !best.unused().is_empty() {
            tally.idle(Mechanic::Keys, draft.pieces_of(Role::For(Mechanic::Keys)))?;
        }
        if order.difficulty.is_some() {
            let (difficulty, work) = survey.difficulty();
            self.work += (survey.graph.len() + work / 8) as u64;
            tally.defect(Defect::Difficulty(difficulty))?;
        }

        let mut ablation = Ablation { draft: &draft, time, solver: &mut self.solver, searches: 0 };
        let weighed = ablation.weigh_pieces(self.tiles, &survey, &best, &mut tally);
        self.work += ablation.searches * (survey.graph.len() + order.cells() / 2) as u64;
        weighed?;
        let Costing { defects, idle, distance, cost, .. } = tally;
        let leads =
            Leads::find((order, plan, self.tiles), &draft, &survey, &best, &traps, &defects);
        Some(Scored { draft, time, defects, distance, cost, leads: Leads { idle, ..leads } })
    }

    /// Whether choice and the use of the map are part of the order, and not only of its looks.
    fn is_demanding(&self) -> bool {
        let order = self.order;
        self.plan.style != Style::Maze
            && order.problem.is_none()
            && !order.is_large()
            && order.width.min(order.height) >= 9
            && (6..=2 * order.suited_moves()).contains(&self.plan.moves)
            && self.attempt < DEMANDING_ATTEMPTS
    }
}

/// Experiments on a draft whose best time is known.
struct Ablation<'a> {
    draft: &'a LevelDraft,
    time: u64,
    solver: &'a mut Solver,
    searches: u64,
}

impl Ablation<'_> {
    /// By how much the best time of `level` differs.
    fn change(&mut self, level: &Level) -> Option<u64> {
        self.searches += 1;
        Some(self.solver.time(level).ok()?.map_or(u64::MAX, |other| other.abs_diff(self.time)))
    }

    /// Takes out each group of pieces, and then each kind, to see that it matters.
    fn weigh_pieces(
        &mut self,
        tiles: &TileCodes,
        survey: &Survey<'_>,
        best: &Best<'_>,
        tally: &mut Costing<'_>,
    ) -> Option<()> {
        let (draft, order) = (self.draft, tally.order);
        let cells = |pieces: &[usize]| {
            Vec::from_iter(pieces.iter().filter_map(|&piece| draft.pieces[piece].cell()))
        };
        let rules = || order.active_rules().filter(|&rule| rule != Mechanic::Fire);
        let crossed = |rule| {
            Vec::from_iter(draft.pieces_of(Role::For(rule)).filter(|&it| draft.is_crossed(it)))
        };
        for (rule, pieces) in rules().map(|rule| (rule, crossed(rule))) {
            let cells = cells(&pieces);
            if !cells.is_empty()
                && !best.first().any(|arc| cells.contains(&survey.cell_entered(arc)))
            {
                tally.idle(rule, pieces)?;
            }
        }
        for rule in rules() {
            let pieces = Vec::from_iter(draft.pieces_of(Role::For(rule)));
            for group in pieces.chunks(rule.group().count().max(1)) {
                // A doorway keeps the fire out, so that a door must matter as a door.
                let stand_in = |cell: usize| match draft.tile(cell).is_fireproof() {
                    true => (cell, tiles.doorway),
                    false => (cell, tiles.bare),
                };
                match self.change(&draft.with(cells(group).into_iter().map(stand_in)))? {
                    0 => tally.idle(rule, group.iter().copied())?,
                    change => tally.blemishes(2 * WORTHWHILE.saturating_sub(change))?,
                }
            }
        }
        for (rule, pieces) in rules().map(|rule| (rule, crossed(rule))) {
            let stand_ins = [tiles.bare, tiles.wall].into_iter().chain(tiles.ices.first().copied());
            for code in stand_ins.filter(|_| !pieces.is_empty()) {
                if self.change(&draft.filled(cells(&pieces), code))? == 0 {
                    tally.idle(rule, pieces.iter().copied())?;
                    break;
                }
            }
        }
        if survey.space.burn.is_lit() {
            let unlit = draft.filled(draft.cells_of(Role::For(Mechanic::Fire)), tiles.bare);
            let is_only_a_clock = self.change(&unlit)? == 0;
            tally.blemishes(16 * u64::from(is_only_a_clock))?;
            let has_lure = draft.cells_of(Role::Lure).next().is_some();
            if has_lure && is_only_a_clock {
                tally.idle(Mechanic::Fire, [])?;
            }
        }
        // On floor alone the time is the number of moves, so if they differ the ice matters.
        let may_be_idle = self.time == best.moves as u64 || order.has(Mechanic::Arrows);
        if order.problem.is_none() && order.has(Mechanic::Ice) && may_be_idle {
            let thawed = draft.filled(draft.cells().filter(|&it| draft.is_ice(it)), tiles.bare);
            if self.change(&thawed)? == 0 {
                tally.idle(Mechanic::Ice, [])?;
            }
        }
        Some(())
    }
}

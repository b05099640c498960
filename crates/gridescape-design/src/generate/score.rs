//! How far a draft is from its order.
//!
//! A draft's cost is the weight of its defects, each of which breaks the order, plus its blemishes.
//! Most edits make things worse, so the cheap tests come first and scoring stops at a ceiling.

use gridescape::Solver;
use gridescape::internal::slots;

use super::ablation::Ablation;
use super::costing::{Costing, UNIT};
use super::defect::Defect;
use super::draft::{LevelDraft, Role};
use super::leads::Leads;
use super::looks;
use super::mechanic::Mechanic;
use super::order::Order;
use super::plan::Plan;
use super::tile_codes::TileCodes;
use crate::best::Best;
use crate::check::Checker;
use crate::graph::Graph;
use crate::survey::{Scratch, Survey};

/// With moving parts, the most states that a draft may have, and so many more for each cell.
const MOVING_STATES: (usize, usize) = (8000, 24);
/// How much more work each of those is.
const MOVING_WORK: usize = 2;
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
        let mut costing = Costing { order, defects, idle, distance: 0, cost: 0, ceiling, blemish };
        self.work += order.cells() as u64 + 16;
        for piece in draft.waiting() {
            match draft.pieces[piece].role {
                Role::Start | Role::Exit => return None,
                Role::Lure => {}
                Role::For(rule) => costing.lack(rule, self.attempt)?,
            }
        }
        // On a large map, the ground as a whole weighs no more than on a small one.
        let shrunk = |count: u64| count * 200 / order.cells().max(200) as u64;
        costing.blemishes(shrunk(looks::of_ground(plan.style, &draft)))?;

        let most_states = MOVING_STATES.0 + MOVING_STATES.1 * order.cells();
        let (budget, pace) = match draft.level.has_moving_parts() {
            true => (most_states * slots::MOVING_WEIGHT, MOVING_WORK),
            false => (Checker::DEFAULT_STATE_BUDGET, 1),
        };
        let survey = Survey::new(&draft.level, &mut self.scratch, budget);
        self.work += (2 * pace * survey.as_ref().map_or(most_states, |it| it.graph.len())) as u64;
        let survey = survey.ok()?;
        let (time, moves) = survey.best_arrival().map(|(time, moves)| (time, moves as u64))?;
        costing.defect(Defect::Moves(moves))?;
        costing.defect(Defect::Time(time))?;
        match (order.time, &order.difficulty) {
            (Some(_), _) => {}
            (None, None) if order.move_range().is_some() => {
                costing.blemishes(plan.moves.abs_diff(moves))?;
            }
            // A large map gets too little polish to leave its length to that.
            (None, None) if order.is_large() && blemish == UNIT => {
                costing.defect(Defect::Short((plan.moves / 2).saturating_sub(moves)))?;
            }
            (None, _) => costing.blemishes(4 * plan.moves.abs_diff(moves))?,
        }
        let waste = looks::Waste::of(&draft, &survey);
        costing.blemishes(shrunk(waste.blemishes))?;
        let best = Best::find(&survey)?;
        let forced = best.forced_moves() as u64;
        if is_demanding {
            let most_waste = waste.ground * WASTE_PERCENT / 100;
            costing.defect(Defect::Waste(waste.cells.saturating_sub(most_waste)))?;
            costing.defect(Defect::Forced(forced.saturating_sub(moves * FORCED_PERCENT / 100)))?;
        }
        costing.blemishes(shrunk(looks::of_route(plan.style, &best, forced)))?;
        if order.unique {
            costing.defect(Defect::Routes(best.count))?;
        }
        let traps = if order.no_traps { survey.traps() } else { Vec::new() };
        costing.defect(Defect::Traps(traps.len()))?;
        if survey.space.burn.is_lit() {
            costing.defect(Defect::Slack(survey.slack()))?;
            // A fire at the player's heels is less of a puzzle than one that lies in wait.
            costing.blemishes(3 * 6_u64.saturating_sub(survey.deadline(survey.graph.start())))?;
        }
        let keys = Vec::from_iter(draft.cells_of(Role::For(Mechanic::Keys)));
        if !keys.is_empty()
            && best.unused().iter().any(|&it| keys.contains(&draft.level.grid().index(it)))
        {
            costing.idle(Mechanic::Keys, draft.pieces_of(Role::For(Mechanic::Keys)))?;
        }
        if order.difficulty.is_some() {
            let (difficulty, work) = survey.difficulty();
            self.work += (survey.graph.len() + work / 8) as u64;
            costing.defect(Defect::Difficulty(difficulty))?;
        }
        if order.decoys.is_some() {
            self.work += survey.graph.len() as u64;
            costing.defect(Defect::decoys(order, best.decoys(), self.attempt))?;
        }

        let (tiles, solver) = (self.tiles, &mut self.solver);
        let mut ablation = Ablation {
            draft: &draft,
            tiles,
            best: &best,
            costing: &mut costing,
            solver,
            searches: 0,
        };
        let weighed = ablation.weigh_pieces();
        self.work += ablation.searches * (survey.graph.len() + order.cells() / 2) as u64;
        weighed?;
        let Costing { defects, idle, distance, cost, .. } = costing;
        let leads = Leads::find(order, plan, tiles, &draft, &best, &traps, &defects);
        Some(Scored { draft, time, defects, distance, cost, leads: Leads { idle, ..leads } })
    }

    /// Whether choice and the use of the map are part of the order, and not only of its looks.
    fn is_demanding(&self) -> bool {
        let order = self.order;
        self.plan.style.is_icy()
            && order.problem.is_none()
            && !order.is_large()
            && order.width.min(order.height) >= 9
            && (6..=2 * order.suited_moves()).contains(&self.plan.moves)
            && self.attempt < DEMANDING_ATTEMPTS
    }
}

//! A search over a problem's own cases, for the problems that drafts cannot express.
//!
//! It asks only the problem what is valid, so it serves any problem file. Its edits are blind, so
//! it is slower than a search over drafts to meet a hard order.

use std::sync::Arc;

use gridescape::{Level, Message, Solver, message};
use gridescape_problems::{Case, Measure, Problem, Promise};

use super::defect::Defect;
use super::mechanic::Mechanic;
use super::order::{MOST_ITEMS, Order};
use super::outcome::{GenerateError, NearestMiss, Watch};
use super::plan::Plan;
use super::spoil;
use crate::cases::{Mix, Random, Size, Spec, mix};
use crate::check::check;

/// The edits of the first attempt. Each further one may make this many more.
const ATTEMPT: u64 = 4000;
/// The most edits spent on the route's length once the order is met, and the most states in them.
const POLISH_EDITS: usize = 400;
const POLISH_STATES: usize = 4_000_000;
/// A rise in the weight of the defects of this much is taken half the time.
const HEAT: u64 = 2;

/// A valid case that has an escape.
#[derive(Clone)]
struct Rated {
    case: Case,
    level: Level,
    defects: Vec<Defect>,
    /// The weight of the defects, and then how far the route is from the length that suits the map.
    /// An answer that takes no search, such as 0, comes last.
    rank: (u64, u64),
}

/// A method that reports returns `None` once the search has been stopped.
struct CaseAnnealer<'a, 'w> {
    order: &'a Order,
    spec: &'a Spec,
    plan: Plan,
    random: Random,
    solver: Solver,
    watch: &'a mut Watch<'w>,
    /// Counted from 0.
    attempt: u32,
    nearest: Option<Rated>,
}

pub(super) fn run(
    order: &Order,
    problem: &Arc<Problem>,
    mut random: Random,
    watch: &mut Watch<'_>,
) -> Result<Level, GenerateError> {
    if let Some(cause) = contradiction(order, problem) {
        return Err(GenerateError::Impossible { cause, nearest: None });
    }
    let (spec, plan, solver) = (&Spec::new(problem), Plan::new(order, &mut random), Solver::new());
    let mut annealer =
        CaseAnnealer { order, spec, plan, random, solver, watch, attempt: 0, nearest: None };
    annealer.run().ok_or_else(|| GenerateError::Stopped {
        nearest: annealer.nearest.map(|it| NearestMiss::new(order, it.level, it.defects)),
    })
}

fn contradiction(order: &Order, problem: &Problem) -> Option<Message> {
    let name = &problem.name;
    if problem.output.measure == Measure::Table && !order.is_plain() {
        Some(message!("order-no-goal", "the problem `{name}` has no goal to find a route to", name))
    } else if problem.keeps(Promise::Solvable) && order.unsolvable {
        Some(message!("order-solvable", "every map of the problem `{name}` has an escape", name))
    } else {
        None
    }
}

impl CaseAnnealer<'_, '_> {
    fn run(&mut self) -> Option<Level> {
        let (order, spec) = (self.order, self.spec);
        loop {
            self.report()?;
            let Some(case) = self.sketch() else { continue };
            let Some(mut current) = self.rate(case.clone()) else {
                // Some problems hardly allow an escape. A valid case then does, if no more is asked.
                let will_do = order.is_plain() && !spec.keeps(Promise::Solvable);
                match self.level(&case).filter(|_| will_do && self.watch.tried > ATTEMPT) {
                    None => continue,
                    level => return level,
                }
            };
            let end = self.watch.tried + ATTEMPT * u64::from(self.attempt + 1);
            let mix = &Mix::new(spec, &mut self.random, 45, 3);
            while current.rank.0 > 0 && self.watch.tried < end {
                let ceiling = current.rank.0 + self.random.decaying(HEAT);
                self.step(mix, &mut current, (ceiling, u64::MAX))?;
            }
            if current.rank.0 == 0 && !order.unsolvable {
                return self.polished(mix, current);
            } else if current.rank.0 == 0
                && let Some(level) = self.spoiled(&current.case)?
            {
                return Some(level);
            }
            self.attempt += 1;
        }
    }

    /// Some are bare, for the problems that allow little.
    fn sketch(&mut self) -> Option<Case> {
        let (order, spec, random) = (self.order, self.spec, &mut self.random);
        let blockers = if random.chance(10) { 0 } else { random.within(15..=40) };
        let size = Size::new(order.width, order.height, order.floors());
        let mut case = Mix::new(spec, random, blockers, 0).scatter(spec, random, size)?;
        // At any density, a large map would have too many fires or keys.
        let extras = spec.symbols().filter(|&it| spec.feature(it).is_some() && !spec.is_piece(it));
        for symbol in extras.take(blockers.min(MOST_ITEMS)) {
            let cell = mix::room_for(spec, random, &case, symbol)?;
            case.board[cell] = symbol;
        }
        Some(case)
    }

    /// For a random while, so that a series does not keep arriving at the same few maps.
    fn polished(&mut self, mix: &Mix, mut current: Rated) -> Option<Level> {
        let items = current.case.board.cells.iter().filter(|&&it| self.spec.is_item(it)).count();
        let most = (POLISH_STATES >> items.min(31)) / current.case.board.area();
        for _ in 0..self.random.below(most.min(POLISH_EDITS)) {
            let ceiling = current.rank;
            self.step(mix, &mut current, ceiling)?;
        }
        Some(current.level)
    }

    fn step(&mut self, mix: &Mix, current: &mut Rated, ceiling: (u64, u64)) -> Option<()> {
        self.report()?;
        let mut case = current.case.clone();
        mix.mutate(self.spec, &mut self.random, &mut case);
        if let Some(rated) = self.rate(case).filter(|rated| rated.rank <= ceiling) {
            *current = rated;
        }
        Some(())
    }

    /// The level with one cell blocked so that it has no escape, as far from plainly as can be.
    fn spoiled(&mut self, case: &Case) -> Option<Option<Level>> {
        let (first, mut best) = (self.random.below(case.board.area()), None);
        for cell in (first..case.board.area()).chain(0..first) {
            self.report()?;
            let mut case = case.clone();
            case.board[cell] = self.spec.blocker;
            if let Some(level) = self.level(&case).filter(|it| self.solver.time(it) == Ok(None)) {
                best = [best, Some((spoil::least_room(&level), level))]
                    .into_iter()
                    .flatten()
                    .max_by_key(|it| it.0);
            }
        }
        Some(best.map(|(_, level)| level))
    }

    fn report(&mut self) -> Option<()> {
        let is_met = self.nearest.as_ref().is_some_and(|it| it.rank.0 == 0);
        self.watch.next_try(is_met && !self.order.unsolvable)
    }

    /// The level of a valid case whose start and goal are in the open.
    fn level(&self, case: &Case) -> Option<Level> {
        self.spec.check(case).ok()?;
        let are_open =
            self.spec.ends(case).iter().flatten().all(|&it| self.spec.is_plain(case.board[it]));
        self.spec.level(case).ok().filter(|_| are_open)
    }

    /// `None` here means that the case is not valid, or has no escape.
    fn rate(&mut self, case: Case) -> Option<Rated> {
        let (order, mut level) = (self.order, self.level(&case)?);
        let (time, moves) = match self.spec.output.measure {
            Measure::Table => (0, 0),
            _ => self.solver.solve(&level).ok()?.map(|it| (it.time, it.route.len() as u64))?,
        };
        let mut defects = vec![Defect::Moves(moves), Defect::Time(time)];
        if order.unique || order.no_traps || order.difficulty.is_some() || order.decoys.is_some() {
            let report = check(&level).ok()?;
            defects.extend(order.unique.then_some(Defect::Routes(report.routes)));
            defects.extend(order.no_traps.then_some(Defect::Traps(report.trap_cells.len())));
            defects.extend(order.difficulty.iter().map(|_| Defect::Difficulty(report.difficulty)));
            let decoys = Defect::decoys(order, report.decoys, self.attempt);
            defects.extend(order.decoys.is_some().then_some(decoys));
        }
        defects.extend(order.named_rules().filter_map(|it| self.idleness(it, &case, &level, time)));
        defects.retain(|defect| defect.weight(order) > 0);
        let is_dull = time == 0
            || self.spec.output.measure == Measure::Slack
                && self.solver.slack(&level) == Ok(Some(u64::MAX));
        let blemishes = if is_dull { u64::MAX } else { self.plan.moves.abs_diff(moves) };
        let rank = (defects.iter().map(|it| it.weight(order)).sum(), blemishes);
        level.header_mut().par = Some(time);
        let rated = Rated { case, level, defects, rank };
        if self.nearest.as_ref().is_none_or(|nearest| rank < nearest.rank) {
            self.nearest = Some(rated.clone());
        }
        Some(rated)
    }

    /// The defect, if a rule that the order names makes too little difference.
    fn idleness(
        &mut self,
        rule: Mechanic,
        case: &Case,
        level: &Level,
        time: u64,
    ) -> Option<Defect> {
        match rule {
            Mechanic::Ice => None,
            Mechanic::Fire => {
                Some(Defect::Slack(self.solver.slack(level).ok()?.filter(|&it| it < u64::MAX)))
            }
            _ => {
                let mut bare = case.clone();
                let is_shown = |symbol: &&mut u8| rule.is_shown_by(self.spec.tile(**symbol));
                bare.board.cells.iter_mut().filter(is_shown).for_each(|symbol| *symbol = 0);
                let without = self.solver.time(&self.spec.level(&bare).ok()?).ok()?;
                (without == Some(time)).then_some(Defect::Idle(rule))
            }
        }
    }
}

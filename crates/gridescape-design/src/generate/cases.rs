//! A search over a problem's own cases, for the problems that drafts cannot express.
//!
//! It asks only the problem what is valid, so it serves any problem file. Its edits are blind, so
//! it is slower than a search over drafts to meet a hard order.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::fault::Fault;
use super::plan::Plan;
use super::scatter::Scatter;
use super::{GenerateError, Mechanic, NearestMiss, Order, Progress};
use crate::{Checker, Random};
use gridescape::{Feature, Level, Message, Solver, message};
use gridescape_problems::{Case, Measure, Problem, Promise};

/// The edits of the first attempt. Each further one may make this many more.
const ATTEMPT: u64 = 4000;
/// The most edits spent on the route's length once the order is met, and the most states in them.
const POLISH_EDITS: usize = 400;
const POLISH_STATES: usize = 4_000_000;
/// A rise in the weight of the faults of this much is taken half the time.
const HEAT: u64 = 2;

/// A valid case that has an escape.
#[derive(Clone)]
struct Rated {
    case: Case,
    level: Level,
    faults: Vec<Fault>,
    /// The weight of the faults, and then how far the route is from the length that suits the map.
    /// An answer that takes no search, such as 0, comes last.
    rank: (u64, u64),
}

/// A method that reports returns `None` once the search has been stopped.
struct Search<'a> {
    order: &'a Order,
    problem: Arc<Problem>,
    scatter: Scatter,
    plan: Plan,
    random: Random,
    solver: Solver,
    checker: Checker,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    tried: u64,
    nearest: Option<Rated>,
}

pub(super) fn generate(
    order: &Order,
    problem: &Arc<Problem>,
    mut random: Random,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Level, GenerateError> {
    if let Some(cause) = contradiction(order, problem) {
        return Err(GenerateError::Impossible { cause, nearest: None });
    }
    let (scatter, plan) = (Scatter::new(order, problem), Plan::new(order, &mut random));
    let (solver, checker) = (Solver::new(), Checker::new());
    let mut search = Search {
        order,
        problem: problem.clone(),
        scatter,
        plan,
        random,
        solver,
        checker,
        watch,
        tried: 0,
        nearest: None,
    };
    search.run().ok_or_else(|| {
        let miss = |it: Rated| Box::new(NearestMiss::new(order, it.level, it.faults));
        GenerateError::Stopped { nearest: search.nearest.map(miss) }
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

impl Search<'_> {
    fn run(&mut self) -> Option<Level> {
        let mut attempt = 0;
        loop {
            self.report()?;
            let case = self.scatter.case(&mut self.random);
            let Some(mut current) = self.rate(case.clone()) else {
                match self.last_resort(&case) {
                    None => continue,
                    level => return level,
                }
            };
            attempt += 1;
            let end = self.tried + ATTEMPT * attempt;
            while current.rank.0 > 0 && self.tried < end {
                let ceiling = current.rank.0 + self.random.decaying(HEAT);
                self.step(&mut current, (ceiling, u64::MAX))?;
            }
            if current.rank.0 == 0 && self.order.unsolvable {
                if let Some(level) = self.spoiled(&current.case)? {
                    return Some(level);
                }
            } else if current.rank.0 == 0 {
                return self.polished(current);
            }
        }
    }

    /// Some problems hardly allow an escape. A valid case then does, if the order asks for no more.
    fn last_resort(&self, case: &Case) -> Option<Level> {
        let will_do = self.order.is_plain() && !self.problem.keeps(Promise::Solvable);
        (will_do && self.tried > ATTEMPT).then(|| self.level(case))?
    }

    /// For a random while, so that a series does not keep arriving at the same few maps.
    fn polished(&mut self, mut current: Rated) -> Option<Level> {
        let is_item = |it: &&Feature| matches!(it, Feature::Lever | Feature::Key(_));
        let items = current.level.features().map(|(_, feature)| feature).filter(is_item).count();
        let most = (POLISH_STATES >> items.min(31)) / current.case.board.cells.len();
        for _ in 0..self.random.below(most.min(POLISH_EDITS)) {
            let ceiling = current.rank;
            self.step(&mut current, ceiling)?;
        }
        Some(current.level)
    }

    fn step(&mut self, current: &mut Rated, ceiling: (u64, u64)) -> Option<()> {
        self.report()?;
        let case = self.scatter.changed(&current.case, &mut self.random);
        if let Some(rated) = self.rate(case).filter(|rated| rated.rank <= ceiling) {
            *current = rated;
        }
        Some(())
    }

    /// The level with one cell blocked so that it has no escape, if there is such a cell.
    fn spoiled(&mut self, case: &Case) -> Option<Option<Level>> {
        let (cells, first) = (case.board.cells.len(), self.random.below(case.board.cells.len()));
        for cell in (first..cells).chain(0..first) {
            self.report()?;
            let mut case = case.clone();
            case.board.cells[cell] = self.random.pick(self.scatter.blockers()).unwrap_or(0);
            let level = self.level(&case);
            if let Some(level) = level.filter(|it| self.solver.time(it) == Ok(None)) {
                return Some(Some(level));
            }
        }
        Some(None)
    }

    fn report(&mut self) -> Option<()> {
        let is_met =
            !self.order.unsolvable && self.nearest.as_ref().is_some_and(|it| it.rank.0 == 0);
        let progress = Progress { tried: self.tried, is_met };
        self.tried += 1;
        (self.watch)(progress).is_continue().then_some(())
    }

    /// The level of a valid case whose start and goal are in the open.
    fn level(&self, case: &Case) -> Option<Level> {
        let problem = &self.problem;
        problem.check(case).ok()?;
        let mut places = problem.places(case).into_iter().flatten();
        let are_open = places.all(|cell| problem.legend[usize::from(case.board[cell])].is_open());
        problem.level(case).ok().filter(|_| are_open)
    }

    /// `None` here means that the case is not valid, or has no escape.
    fn rate(&mut self, case: Case) -> Option<Rated> {
        let (order, mut level) = (self.order, self.level(&case)?);
        let (time, moves) = match self.problem.output.measure {
            Measure::Table => (0, 0),
            _ => self.solver.solve(&level).ok()?.map(|it| (it.time, it.route.len() as u64))?,
        };
        let mut faults = vec![Fault::Moves(moves), Fault::Time(time)];
        if order.unique || order.no_traps || order.difficulty.is_some() {
            let report = self.checker.check(&level).ok()?;
            faults.extend(order.unique.then_some(Fault::Routes(report.routes)));
            faults.extend(order.no_traps.then_some(Fault::Traps(report.trap_cells.len())));
            faults.extend(order.difficulty.iter().map(|_| Fault::Difficulty(report.difficulty)));
        }
        faults.extend(
            order.rules.iter().filter_map(|&rule| self.idleness(rule, &case, &level, time)),
        );
        faults.retain(|fault| fault.weight(order) > 0);
        let is_dull = time == 0
            || self.problem.output.measure == Measure::Slack
                && self.solver.slack(&level) == Ok(Some(u64::MAX));
        let blemishes = if is_dull { u64::MAX } else { self.plan.moves.abs_diff(moves) };
        let rank = (faults.iter().map(|it| it.weight(order)).sum(), blemishes);
        level.header_mut().par = Some(time);
        let rated = Rated { case, level, faults, rank };
        if self.nearest.as_ref().is_none_or(|nearest| rank < nearest.rank) {
            self.nearest = Some(rated.clone());
        }
        Some(rated)
    }

    /// The fault, if a rule that the order names makes too little difference.
    fn idleness(&mut self, rule: Mechanic, case: &Case, level: &Level, time: u64) -> Option<Fault> {
        match rule {
            Mechanic::Ice => None,
            Mechanic::Fire => {
                Some(Fault::Slack(self.solver.slack(level).ok()?.filter(|&it| it < u64::MAX)))
            }
            _ => {
                let mut bare = case.clone();
                let is_shown =
                    |entry: u8| rule.is_shown_by(&self.problem.legend[usize::from(entry)].tile);
                bare.board
                    .cells
                    .iter_mut()
                    .filter(|entry| is_shown(**entry))
                    .for_each(|entry| *entry = 0);
                let without = self.solver.time(&self.problem.level(&bare).ok()?).ok()?;
                (without == Some(time)).then_some(Fault::Idle(rule))
            }
        }
    }
}

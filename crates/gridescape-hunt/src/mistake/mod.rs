//! The known mistakes. Maps are aimed at each, and `hunt` names the one that a program follows.
//!
//! Each topic's file lists the bugs that a problem leaves room for.

mod boards;
mod bounds;
mod bug;
mod charges;
mod fire;
mod items;
mod order;
mod slides;
mod strategy;
mod traversal;
mod turns;

use std::borrow::Cow;
use std::sync::Arc;

use bug::{Bug, Bugs};
use gridescape::{Game, LevelError, Solver, Win};
use gridescape_design::cases::{Random, Spec};
use gridescape_problems::{Measure, Purpose};
use strategy::{MoveOrder, Strategy};

use crate::levels::{index, with_rules};
use crate::solved::{Measured, Solved, Times};

/// Of two bugs that give the same answers, the first is named.
const TOPICS: [fn(&Spec, &mut Bugs); 7] =
    [fire::list, charges::list, turns::list, items::list, slides::list, order::list, bounds::list];

/// A bug, with the order in which the program tries its moves.
#[derive(Clone)]
pub struct Mistake {
    pub bug: Arc<Bug>,
    order: MoveOrder,
}

impl Mistake {
    /// One for each bug that the problem leaves room for.
    pub fn known(spec: &Spec) -> Vec<Self> {
        let (mut bugs, order) = (Bugs(Vec::new()), MoveOrder::all(spec)[0]);
        match spec.has_levels() {
            true => TOPICS.iter().for_each(|list| list(spec, &mut bugs)),
            false => boards::list(spec, &mut bugs),
        }
        bugs.0.into_iter().map(|bug| Self { bug: Arc::new(bug), order }).collect()
    }

    /// Every mistake that a program for the problem might be found to make.
    pub fn all(spec: &Spec) -> Vec<Self> {
        Self::known(spec).iter().flat_map(|it| it.in_orders(MoveOrder::all(spec))).collect()
    }

    /// The same bug in any order.
    pub fn reordered(&self, spec: &Spec, random: &mut Random) -> Self {
        let mut all = self.in_orders(MoveOrder::all(spec));
        all.swap_remove(random.below(all.len()))
    }

    /// The same bug with its moves in very different orders, where that matters.
    pub fn siblings(&self) -> Vec<Self> {
        self.in_orders(self.order.with_unlike().into()).split_off(1)
    }

    /// What a program with this mistake answers, unless the map is too large to tell.
    pub fn answer(&self, spec: &Spec, solved: &Solved) -> Option<Measured> {
        self.play(spec, solved).map(|(answer, _)| answer)
    }

    /// Whether such a program prints a wrong answer.
    pub fn shows_on(&self, spec: &Spec, solved: &Solved) -> bool {
        self.answer(spec, solved).is_some_and(|answer| prints_wrongly(spec, solved, &answer))
    }

    /// Whether it shows, or would under some cap.
    pub fn errs_on(&self, spec: &Spec, solved: &Solved) -> bool {
        self.answer(spec, solved).is_some_and(|answer| errs(spec, solved, &answer))
    }

    /// Whether it [errs](Self::errs_on), and if not, the cell nearest to the goal that its search
    /// reaches too late or never.
    pub fn probe(&self, spec: &Spec, solved: &Solved) -> (bool, Option<usize>) {
        let Some((answer, arrivals)) = self.play(spec, solved) else { return (false, None) };
        let is_wrong = errs(spec, solved, &answer);
        let clue = |wrong: Times| {
            let (case, level) = (&solved.case, solved.level.as_ref()?);
            let (time, goal) = (solved.time()?, case.board.position(spec.goal(case)?));
            let right =
                Strategy::default().run(Game::new(level), level, level, self.order, 0)?.arrivals;
            let is_late = |&cell: &usize| {
                let at = index(level, spec.position(case, case.board.position(cell)));
                right[at].is_some_and(|right| right < time && wrong[at].is_none_or(|it| it > right))
            };
            let late = case.board.indices().filter(is_late);
            late.min_by_key(|&cell| case.board.position(cell).distance(goal))
        };
        (is_wrong, arrivals.filter(|_| !is_wrong).and_then(clue))
    }

    /// The same bug in each of `orders`, or in the first alone if it makes no difference.
    fn in_orders(&self, mut orders: Vec<MoveOrder>) -> Vec<Self> {
        if !self.bug.strategy.as_ref().is_some_and(Strategy::depends_on_order) {
            orders.truncate(1);
        }
        orders.into_iter().map(|order| Self { order, ..self.clone() }).collect()
    }

    fn ask(&self, spec: &Spec, solved: &Solved) -> Option<Measured> {
        let (mut case, mut output) = (solved.case.clone(), spec.output.clone());
        self.bug.variation.iter().for_each(|vary| vary(spec, &mut case, &mut output));
        let mut finding = output.ask(spec, &case)?;
        // A spoiler may search each region anew.
        if let Some(spoil) = &self.bug.spoiler {
            solved.is_small().then(|| spoil(spec, &case, &mut finding))?;
        }
        Some(Measured::Printed(output.print(spec, &case, 1, &finding.reply)))
    }

    /// The answer, and when a faulty search first rests in each cell.
    fn play(&self, spec: &Spec, solved: &Solved) -> Option<(Measured, Option<Times>)> {
        if !spec.has_levels() {
            return Some((self.ask(spec, solved)?, None));
        }
        let mut solved = Cow::Borrowed(solved);
        if spec.measures(Measure::Table) {
            // Its level has no exit, and can be built again only as one that is won by its items.
            let level = with_rules(solved.level(), |it| it.win = Win::Items).build().ok()?;
            solved.to_mut().level = Some(level);
        }
        let (Bug { rewrite, strategy, amendment, .. }, original) = (&*self.bug, solved.level());
        let rewritten = rewrite.as_ref().map(|rewrite| rewrite(spec, &solved).build());
        let level = rewritten.as_ref().map_or(Ok(original), Result::as_ref);
        let (answer, arrivals) = match (level, strategy) {
            (Err(LevelError::NoExit), _) => (Measured::NONE, None),
            (Err(_), _) => return None,
            (Ok(_), None) if rewrite.is_none() => (solved.answer.clone(), None),
            (Ok(level), None) => (Measured::of(spec, &mut Solver::new(), level, original)?, None),
            (Ok(level), Some(strategy)) => strategy.measure(spec, level, original, self.order)?,
        };
        Some((amendment.iter().fold(answer, |it, amend| amend(spec, &solved, it)), arrivals))
    }
}

/// Whether `answer` prints wrongly, or would if the input's cap were set to that end.
fn errs(spec: &Spec, solved: &Solved, answer: &Measured) -> bool {
    *answer != solved.answer
        && (spec.number(Purpose::Cap).is_some() || prints_wrongly(spec, solved, answer))
}

fn prints_wrongly(spec: &Spec, solved: &Solved, answer: &Measured) -> bool {
    let spell = |time| spec.spell(solved.level(), 1, time);
    match (answer, &solved.answer) {
        (&Measured::Time(time), &Measured::Time(right)) => spell(time) != spell(right),
        (table, right) => table != right,
    }
}

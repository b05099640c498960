//! The known mistakes. Maps are aimed at each, and `hunt` names the one that a program follows.
//!
//! None has rules of its own. A [`Flaw`] rewrites the level, searches the true rules in a faulty
//! way, or spoils the right answer. Each topic's file lists those that a problem leaves room for.

mod bounds;
mod charges;
mod fire;
mod items;
mod order;
mod rewrite;
mod run;
mod search;
mod slides;
mod turns;

use std::borrow::Cow;

use gridescape::{LevelBuilder, LevelError, Message, Offset, Solver, Win};
use gridescape_design::Random;
use gridescape_problems::{Measure, Purpose};
use search::{MoveOrder, Search};

use super::Recipe;
use super::family::Method;
use super::grid::apart;
use super::kit::Kit;
use super::shape::Shape;
use super::solved::{Answer, Solved};

type Rewrite = Box<dyn Fn(&Kit, &Solved) -> LevelBuilder + Send + Sync>;
type Amendment = fn(&Kit, &Solved, Answer) -> Answer;

/// One way to be wrong.
pub(super) struct Flaw {
    pub family: &'static str,
    /// Each round aims a map of each of these shapes at it.
    pub shapes: &'static [Shape],
    /// The end of the sentence "Your answers match ...".
    words: Message,
    rewrite: Option<Rewrite>,
    search: Option<Search>,
    amendment: Option<Amendment>,
    /// The jump that it never makes.
    lost_jump: Option<Offset>,
}

impl Flaw {
    fn rewrites(
        &mut self,
        rewrite: impl Fn(&Kit, &Solved) -> LevelBuilder + Send + Sync + 'static,
    ) -> &mut Self {
        self.rewrite = Some(Box::new(rewrite));
        self
    }

    fn searches(&mut self, search: Search) -> &mut Self {
        self.search = Some(search);
        self
    }

    fn amends(&mut self, amendment: Amendment) -> &mut Self {
        self.amendment = Some(amendment);
        self
    }

    /// Where it finds no escape, it tries again in the right way.
    fn falls_back(&mut self) -> &mut Self {
        self.amends(|_, solved, answer| match answer {
            Answer::Time(None) => solved.answer.clone(),
            found => found,
        })
    }

    fn aimed(&mut self, shapes: &'static [Shape]) -> &mut Self {
        self.shapes = shapes;
        self
    }

    /// So many maps show it that none is made for it.
    fn unaimed(&mut self) -> &mut Self {
        self.aimed(&[])
    }

    fn depends_on_order(&self) -> bool {
        self.search.as_ref().is_some_and(Search::depends_on_order)
    }
}

/// The flaws of one problem, while they are listed.
#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn add(&mut self, family: &'static str, words: Message) -> &mut Flaw {
        let (shapes, index) = (&[Shape::Small], self.0.len());
        let (rewrite, search, amendment, lost_jump) = Default::default();
        self.0.push(Flaw { family, shapes, words, rewrite, search, amendment, lost_jump });
        &mut self.0[index]
    }
}

/// Every flaw that the problem leaves room for. Of two that give the same answers, the first is named.
pub(super) fn known(kit: &Kit) -> Vec<Flaw> {
    let mut flaws = Flaws::default();
    let topics = [
        fire::list,
        charges::list,
        turns::list,
        items::list,
        slides::list,
        order::list,
        bounds::list,
    ];
    topics.iter().for_each(|list| list(kit, &mut flaws));
    flaws.0
}

/// A flaw of one kit's, with the order in which the program tries its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    flaw: usize,
    order: MoveOrder,
}

impl Mistake {
    /// Every mistake that a program for the kit's problem might be found to make.
    pub fn all(kit: &Kit) -> Vec<Self> {
        let orders = MoveOrder::all(kit);
        let of_flaw = |(flaw, known): (usize, &Flaw)| {
            let orders = orders.iter().take(if known.depends_on_order() { usize::MAX } else { 1 });
            orders.map(move |&order| Self { flaw, order })
        };
        kit.flaws.iter().enumerate().flat_map(of_flaw).collect()
    }

    /// One of the mistakes that have the kit's nth flaw.
    pub(super) fn with_flaw(kit: &Kit, flaw: usize, random: &mut Random) -> Self {
        let orders = MoveOrder::all(kit);
        let choices = if kit.flaws[flaw].depends_on_order() { orders.len() } else { 1 };
        Self { flaw, order: orders[random.below(choices)] }
    }

    /// The end of the sentence "Your answers match ...".
    pub fn describe(self, kit: &Kit) -> Message {
        self.flaw(kit).words.clone()
    }

    /// How to make a small map on which it is wrong.
    pub fn aim(self, kit: &Kit, seed: u64) -> Recipe {
        let (Flaw { family, shapes, .. }, random) = (self.flaw(kit), &mut Random::new(seed, 0));
        let shape = random.pick(shapes).unwrap_or(Shape::Small);
        let round = random.below(4);
        Recipe::new(kit, random, round, family, shape, Method::Expose(self))
    }

    /// What a program with this mistake answers, unless the map is too large to tell.
    pub fn answer(self, kit: &Kit, solved: &Solved) -> Option<Answer> {
        self.play(kit, solved).map(|(answer, _)| answer)
    }

    /// Whether such a program prints a wrong answer.
    pub fn shows_on(self, kit: &Kit, solved: &Solved) -> bool {
        self.answer(kit, solved).is_some_and(|answer| prints_wrongly(kit, solved, &answer))
    }

    /// Whether it shows, or would under some cap.
    pub(super) fn errs_on(self, kit: &Kit, solved: &Solved) -> bool {
        self.answer(kit, solved).is_some_and(|answer| errs(kit, solved, &answer))
    }

    /// Whether it [errs](Self::errs_on), and if not, the cell nearest to the goal that its search
    /// reaches too late or never.
    pub(super) fn probe(self, kit: &Kit, solved: &Solved) -> (bool, Option<usize>) {
        let Some((answer, arrivals)) = self.play(kit, solved) else { return (false, None) };
        let is_wrong = errs(kit, solved, &answer);
        let clue = || {
            let (Solved { case, level, .. }, time) = (solved, solved.time()?);
            let (wrong, goal) =
                (arrivals.filter(|_| !is_wrong)?, case.board.position(kit.goal(case)?));
            let right = Search::default().run(level, level, self.order, 0)?.arrivals;
            let is_late = |&cell: &usize| {
                let position = kit.problem.position(case, case.board.position(cell));
                let index = position.row * level.width() + position.column;
                right[index]
                    .is_some_and(|right| right < time && wrong[index].is_none_or(|it| it > right))
            };
            (0..case.board.cells.len())
                .filter(is_late)
                .min_by_key(|&cell| apart(case.board.position(cell), goal))
        };
        (is_wrong, clue())
    }

    /// The same flaw with its moves in very different orders, where that matters.
    pub(super) fn siblings(self, kit: &Kit) -> Vec<Self> {
        let orders = self.order.unlike().into_iter().filter(|_| self.flaw(kit).depends_on_order());
        orders.map(|order| Self { order, ..self }).collect()
    }

    pub(super) fn lost_jump(self, kit: &Kit) -> Option<Offset> {
        self.flaw(kit).lost_jump
    }

    fn flaw(self, kit: &Kit) -> &Flaw {
        &kit.flaws[self.flaw]
    }

    /// The answer, and when a faulty search first rests in each cell.
    fn play(self, kit: &Kit, solved: &Solved) -> Option<(Answer, Option<Vec<Option<u64>>>)> {
        let solved = &*rewritable(kit, solved)?;
        let (Flaw { rewrite, search, amendment, .. }, original) = (self.flaw(kit), &solved.level);
        let level = match rewrite.as_ref().map(|rewrite| rewrite(kit, solved).build()) {
            None => Ok(Cow::Borrowed(original)),
            Some(rewritten) => rewritten.map(Cow::Owned),
        };
        let (answer, arrivals) = match (level, search) {
            (Err(LevelError::NoExit), _) => (Answer::Time(None), None),
            (Err(_), _) => return None,
            (Ok(Cow::Borrowed(_)), None) => (solved.answer.clone(), None),
            (Ok(level), None) => (Answer::of(kit, &mut Solver::new(), &level, original)?, None),
            (Ok(level), Some(search)) if kit.measures(Measure::Slack) => {
                (Answer::Time(search.slack(&level, original, self.order)?), None)
            }
            (Ok(level), Some(search)) if kit.measures(Measure::Table) => {
                let arrivals = search.survey(&level, self.order)?;
                (Answer::table(original, |at| arrivals[at.row * level.width() + at.column]), None)
            }
            (Ok(level), Some(search)) => {
                let found = search.run(&level, original, self.order, 0)?;
                (Answer::Time(found.time), Some(found.arrivals))
            }
        };
        Some((amendment.iter().fold(answer, |answer, amend| amend(kit, solved, answer)), arrivals))
    }
}

/// A table's level has no exit, and can be built again only as one that is won by its items.
fn rewritable<'a>(kit: &Kit, solved: &'a Solved) -> Option<Cow<'a, Solved>> {
    if !kit.measures(Measure::Table) {
        return Some(Cow::Borrowed(solved));
    }
    let level = rewrite::rules(|rules, _| rules.win = Win::Items)(kit, solved).build().ok()?;
    Some(Cow::Owned(Solved { level, ..solved.clone() }))
}

/// Whether `answer` prints wrongly, or would if the input's cap were set to that end.
fn errs(kit: &Kit, solved: &Solved, answer: &Answer) -> bool {
    *answer != solved.answer
        && (kit.number(Purpose::Cap).is_some() || prints_wrongly(kit, solved, answer))
}

fn prints_wrongly(kit: &Kit, solved: &Solved, answer: &Answer) -> bool {
    let spell = |time| kit.problem.spell(&solved.level, 1, time);
    match (answer, &solved.answer) {
        (&Answer::Time(time), &Answer::Time(right)) => spell(time) != spell(right),
        (table, right) => table != right,
    }
}

//! Guided search for a small map with some property: mutate, and keep what is no worse.
//!
//! Blind maps are mostly trivial or hopeless. The climb first works towards a route of many moves
//! and then drifts among such maps, where rare events like ties and late shortcuts are common. A
//! wrong search is often wrong about some cell long before it is wrong about the goal, so the climb
//! also brings such a cell and the goal together.

use std::cmp::Reverse;

use gridescape::Solver;
use gridescape_design::Random;
use gridescape_problems::Case;

use super::grid::{Size, apart};
use super::kit::Kit;
use super::mistake::Mistake;
use super::mix::Mix;
use super::solved::Solved;

/// A climb solves about this many cells in all before it gives up.
const WORK: usize = 100_000;
/// What solving a map costs apart from its cells, in cells.
const OVERHEAD: usize = 40;
/// No climb is begun on a map with more cells than this, since even a few steps would take seconds.
pub const MOST_CELLS: usize = 5000;
/// The length of route that each fresh start asks for, in quarters of the width plus the height.
/// Some properties need a short route, and some a long one.
const DEPTHS: [usize; 6] = [3, 5, 0, 6, 3, 8];
/// After a map that does part of what is asked, the climb takes this many steps more.
const PATIENCE: usize = 60;

/// How near a map is to what is wanted.
#[derive(Clone, Copy, Default)]
struct Rating {
    /// How many of the wishes it meets. One will do.
    met: usize,
    /// A cell at which the goal might make it meet one.
    clue: Option<usize>,
}

/// A map that `is_wanted`, if the climb meets one.
pub fn find(
    kit: &Kit,
    random: &mut Random,
    size: Size,
    is_wanted: impl Fn(&Solved) -> bool,
) -> Option<Case> {
    seek(kit, random, size, 1, &|solved| Rating { met: is_wanted(solved).into(), clue: None })
}

/// A map on which `mistake` gives a wrong answer, and if it can be, whatever the order of its moves.
pub fn expose(kit: &Kit, random: &mut Random, size: Size, mistake: Mistake) -> Option<Case> {
    let siblings = mistake.siblings(kit);
    seek(kit, random, size, 1 + siblings.len(), &|solved| match mistake.probe(kit, solved) {
        (false, clue) => Rating { met: 0, clue },
        (true, _) => {
            let others = siblings.iter().filter(|sibling| sibling.errs_on(kit, solved));
            Rating { met: 1 + others.count(), clue: None }
        }
    })
}

/// The map with the route of most moves that a climb reaches.
pub fn deepest(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    let climb = Climb { kit, size, work: WORK / 3, enough: usize::MAX, wishes: 1 };
    let (best, _) = climb.run(random, &|_| Rating::default())?;
    (best.depth() > 0).then_some(best.case)
}

fn seek(
    kit: &Kit,
    random: &mut Random,
    size: Size,
    wishes: usize,
    rate: &dyn Fn(&Solved) -> Rating,
) -> Option<Case> {
    DEPTHS.into_iter().find_map(|quarters| {
        let enough = (size.width + size.height) * quarters / 4 / kit.stride();
        let climb = Climb { kit, size, work: WORK / DEPTHS.len(), enough, wishes };
        climb.run(random, rate).filter(|(_, rating)| rating.met > 0).map(|(best, _)| best.case)
    })
}

struct Climb<'a> {
    kit: &'a Kit,
    size: Size,
    work: usize,
    /// Depth past this counts for nothing.
    enough: usize,
    wishes: usize,
}

impl Climb<'_> {
    /// Where the climb ends, unless it meets no valid map.
    fn run(
        &self,
        random: &mut Random,
        rate: &dyn Fn(&Solved) -> Rating,
    ) -> Option<(Solved, Rating)> {
        let (kit, area) = (self.kit, self.size.area());
        // A board with no cells of its own has only its places to vary.
        let steps = self.work / (area + OVERHEAD) / if kit.problem.limits.has_rows { 1 } else { 4 };
        let steps = steps / kit.weight();
        let tries =
            Some(steps.max(20 / kit.weight())).filter(|&it| it > 0 && area <= MOST_CELLS)?;
        let (mix, mut solver) = (Mix::any(kit, random), Solver::new());
        let mut solve = |case: Case| {
            kit.problem.check(&case).ok()?;
            Solved::new(kit, &mut solver, case)
        };
        let first = (0..8).find_map(|_| solve(mix.scatter(kit, random, self.size)?))?;
        let mut best = (first, Rating::default());
        let (mut clue, mut patience) = (None, PATIENCE);
        for step in 0..tries {
            let mut case = best.0.case.clone();
            if !clue.take().is_some_and(|cell| kit.move_goal(&mut case, cell)) {
                (0..random.within(1..=2 + area / 40))
                    .for_each(|_| mix.mutate(kit, random, &mut case));
            }
            let Some(next) = solve(case) else { continue };
            // An early find would be a trivial map, which exposes nothing else on the side.
            let is_ripe = best.0.depth() >= self.enough || step >= steps / 3;
            let rating = if is_ripe && next.is_fair(kit) { rate(&next) } else { Rating::default() };
            let next = (next, rating);
            if self.score(&next) >= self.score(&best) {
                (best, clue) = (next, rating.clue);
            }
            patience -= usize::from(best.1.met > 0);
            if best.1.met == self.wishes || patience == 0 {
                break;
            }
        }
        Some(best)
    }

    fn score(&self, (solved, rating): &(Solved, Rating)) -> impl Ord + use<> {
        let case = &solved.case;
        let gap = |clue| {
            self.kit
                .goal(case)
                .map_or(0, |goal| apart(case.board.position(clue), case.board.position(goal)))
        };
        (rating.met, solved.depth().min(self.enough), rating.clue.map(|clue| Reverse(gap(clue))))
    }
}

//! Guided search for a small map with some property: mutate, and keep what is no worse.
//!
//! Blind maps are mostly trivial or hopeless. The climb first works towards a route of many moves
//! and then drifts among such maps, where rare events like ties and late shortcuts are common. A
//! wrong search is often wrong about some cell long before it is wrong about the goal, so the climb
//! also brings such a cell and the goal together.

use std::cmp::Reverse;

use gridescape::Solver;
use gridescape_design::cases::{Mix, Random, Size, Spec};
use gridescape_problems::Case;

use crate::mistake::Mistake;
use crate::solved::Solved;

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
    /// How many of the wishes it meets, and whether that is all. One will do.
    met: usize,
    is_perfect: bool,
    /// A cell at which the goal might make it meet one.
    clue: Option<usize>,
}

type Rate<'a> = &'a dyn Fn(&Solved) -> Rating;

/// A map that `is_wanted`, if the climb meets one.
pub fn find(
    spec: &Spec,
    random: &mut Random,
    size: Size,
    is_wanted: impl Fn(&Solved) -> bool,
) -> Option<Case> {
    let rate = |met| Rating { met: usize::from(met), is_perfect: met, clue: None };
    seek(spec, random, size, &|solved| rate(is_wanted(solved)))
}

/// A map on which `mistake` gives a wrong answer, and if it can be, whatever the order of its moves.
pub fn expose(spec: &Spec, random: &mut Random, size: Size, mistake: &Mistake) -> Option<Case> {
    let siblings = mistake.siblings();
    seek(spec, random, size, &|solved| {
        let (errs, clue) = mistake.probe(spec, solved);
        let others = siblings.iter().filter(|it| errs && it.errs_on(spec, solved)).count();
        Rating {
            met: usize::from(errs) + others,
            is_perfect: errs && others == siblings.len(),
            clue,
        }
    })
}

/// The map with the route of most moves that a climb reaches.
pub fn deepest(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    let (best, _) = climb(spec, random, size, (WORK / 3, usize::MAX), &|_| Rating::default())?;
    (best.depth() > 0).then_some(best.case)
}

fn seek(spec: &Spec, random: &mut Random, size: Size, rate: Rate) -> Option<Case> {
    DEPTHS.into_iter().find_map(|quarters| {
        let enough = (size.width + size.height) * quarters / 4 / spec.stride();
        let (best, rating) = climb(spec, random, size, (WORK / DEPTHS.len(), enough), rate)?;
        (rating.met > 0).then_some(best.case)
    })
}

/// Where a climb ends, unless it meets no valid map. Depth past `enough` counts for nothing.
fn climb(
    spec: &Spec,
    random: &mut Random,
    size: Size,
    (work, enough): (usize, usize),
    rate: Rate,
) -> Option<(Solved, Rating)> {
    let (area, weight) = (size.area(), spec.weight());
    // A board with no cells of its own has only its places to vary.
    let steps = work / (area + OVERHEAD) / if spec.limits.has_rows { 1 } else { 4 } / weight;
    let tries = Some(steps.max(20 / weight)).filter(|&it| it > 0 && area <= MOST_CELLS)?;
    let (mix, mut solver) = (Mix::any(spec, random), Solver::new());
    let mut solve =
        |case| spec.check(&case).ok().and_then(|()| Solved::new(spec, &mut solver, case));
    let score = |solved: &Solved, rating: Rating| {
        let at = |cell| solved.case.board.position(cell);
        let gap = |clue| spec.goal(&solved.case).map_or(0, |goal| at(clue).distance(at(goal)));
        (rating.met, solved.depth().min(enough), rating.clue.map(|clue| Reverse(gap(clue))))
    };
    let mut best = (0..8).find_map(|_| solve(mix.scatter(spec, random, size)?))?;
    let (mut rated, mut clue, mut patience) = (Rating::default(), None, PATIENCE);
    for step in 0..tries {
        let mut case = best.case.clone();
        if !clue.take().is_some_and(|cell| spec.move_goal(&mut case, cell)) {
            (0..random.within(1..=2 + area / 40)).for_each(|_| mix.mutate(spec, random, &mut case));
        }
        let Some(next) = solve(case) else { continue };
        // An early find would be a trivial map, which exposes nothing else on the side.
        let is_ripe = best.depth() >= enough || step >= steps / 3;
        let rating = if is_ripe && next.is_fair(spec) { rate(&next) } else { Rating::default() };
        if score(&next, rating) >= score(&best, rated) {
            (best, rated, clue) = (next, rating, rating.clue);
        }
        patience -= usize::from(rated.met > 0);
        if rated.is_perfect || patience == 0 {
            break;
        }
    }
    Some((best, rated))
}

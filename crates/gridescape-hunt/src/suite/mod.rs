//! Families of maps that exercise a problem's rules, made from the problem's data.
//!
//! A [`Recipe`] names one map. [`small`] and [`large`] list recipes without end, the most telling
//! first, and a seed fixes them on every platform.

mod build;
mod climb;
pub mod edit;
mod family;
mod grid;
mod guess;
mod kit;
mod mistake;
mod mix;
mod place;
mod property;
mod range;
mod shape;
mod solved;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use anyhow::Result;
use family::{FAMILIES, Method};
pub use grid::Size;
use gridescape::{Message, Solver};
use gridescape_design::Random;
use gridescape_problems::{Case, Problem};
pub use kit::Kit;
pub use mistake::Mistake;
pub use mix::Mix;
pub use range::Range;
use shape::Shape;
pub use solved::{Answer, Solved};

use crate::Cancel;

/// How many rounds of small maps a full set holds where a file has one map.
const ROUNDS_OF_SINGLE_MAPS: usize = 1;
/// The same where a file has many.
const ROUNDS_OF_CASES: usize = 5;
/// The family of a file that holds maps of the largest size between small ones.
const SEVERAL_LARGEST: &str = "largest-several";
/// The family of a file with as many cases as it may hold.
const MOST_CASES: &str = "most-cases";
/// The lightest of the largest maps. Three of them take hardly longer than the hardest one.
const LIGHT: [&str; 5] =
    ["largest-long-route", "largest-rubble", "largest-many-fires", "largest-solid", "largest-open"];

/// How to make one map.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub family: &'static str,
    pub size: Size,
    seed: u64,
    method: Method,
}

impl Recipe {
    fn new(
        kit: &Kit,
        random: &mut Random,
        round: usize,
        family: &'static str,
        shape: Shape,
        method: Method,
    ) -> Self {
        Self { family, size: shape.size(kit, random, round), seed: random.seed(), method }
    }

    /// The map, unless the method finds none of this size.
    pub fn make_exactly(&self, kit: &Kit) -> Option<Case> {
        self.method.make(kit, &mut Random::new(self.seed, 0), self.size)
    }

    /// Tries again, with a little more room, where the size is too tight or the search unlucky.
    pub fn make(&self, kit: &Kit) -> Option<Case> {
        self.make_unless(kit, &|| false)
    }

    /// The map with its answer, unless there is none that can be read, or `stop` says yes first.
    pub fn solve(&self, kit: &Kit, stop: Cancel<'_>) -> Option<Solved> {
        let case =
            self.make_unless(kit, stop).filter(|it| !stop() && kit.problem.check(it).is_ok())?;
        let solved = Solved::new(kit, &mut Solver::new(), case)?;
        (solved.is_fair(kit) && solved.output_bytes(kit) <= solved::MOST_RIGHT_OUTPUT)
            .then_some(solved)
    }

    fn make_unless(&self, kit: &Kit, stop: Cancel<'_>) -> Option<Case> {
        let rooms: &[usize] = match self.method {
            Method::Reach(_) if !stop() => return self.make_exactly(kit),
            Method::Hit(..) => &[0],
            _ => &[0, 0, 1, 1, 2, 3],
        };
        let mut random = Random::new(self.seed, 0);
        rooms.iter().take_while(|_| !stop()).find_map(|room| {
            let grow = |side: usize| if side < 7 { side + room } else { side };
            let size =
                Size { width: grow(self.size.width), height: grow(self.size.height), ..self.size };
            self.method.make(kit, &mut random, kit.fit(size))
        })
    }

    pub fn resized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn reseeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The mistake that the map is aimed at.
    pub fn target(&self) -> Option<Mistake> {
        match self.method {
            Method::Expose(mistake) => Some(mistake),
            _ => None,
        }
    }
}

/// One recipe for each kind of small map.
pub fn first_round(kit: &Kit, seed: u64) -> Vec<Recipe> {
    round(kit, &mut Random::new(seed, 0), 0, false)
}

/// One recipe for each member of each family, of the largest size or of the others. Every family
/// has a turn before any has a second.
fn round(kit: &Kit, random: &mut Random, number: usize, is_largest: bool) -> Vec<Recipe> {
    debug_assert!(kit.flaws.iter().all(|flaw| FAMILIES.iter().any(|it| it.name == flaw.family)));
    let mut recipes = Vec::new();
    for family in FAMILIES {
        let mut members = Vec::new();
        for (index, flaw) in kit.flaws.iter().enumerate().filter(|(_, it)| it.family == family.name)
        {
            let aim = |&shape| (shape, Method::Expose(Mistake::with_flaw(kit, index, random)));
            members.extend(flaw.shapes.iter().map(aim));
        }
        members.extend(family.members);
        members.retain(|&(shape, method)| {
            // A guess is the same in every round, and dear to hit.
            let is_spent = number > 0 && matches!(method, Method::Hit(..));
            (shape == Shape::Largest) == is_largest
                && !is_spent
                && shape.applies(kit)
                && method.applies(kit)
        });
        for (turn, (shape, method)) in members.into_iter().enumerate() {
            recipes.push((turn, Recipe::new(kit, random, number, family.name, shape, method)));
        }
    }
    recipes.sort_by_key(|&(turn, _)| turn);
    recipes.into_iter().map(|(_, recipe)| recipe).collect()
}

/// Rounds of maps that any program answers at once.
pub fn small(kit: &Kit, seed: u64) -> impl Iterator<Item = Vec<Recipe>> + '_ {
    let mut random = Random::new(seed, 0);
    (0..).map(move |number| round(kit, &mut random, number, false))
}

/// Rounds of files with maps of the largest size, at most three in a file.
pub fn large(kit: &Kit, seed: u64) -> impl Iterator<Item = Vec<Vec<Recipe>>> + '_ {
    let mut random = Random::new(seed, 1);
    (0..).map(move |number| {
        let largest = round(kit, &mut random, number, true);
        let mut files: Vec<Vec<Recipe>> = largest.iter().map(|&recipe| vec![recipe]).collect();
        if kit.most_cases() > 1 {
            let light = LIGHT.iter().flat_map(|&name| largest.iter().find(|it| it.family == name));
            let pairs = light.take(3).zip(round(kit, &mut random, number, false));
            let mixed = pairs.flat_map(|(&large, small)| [large, small]).take(kit.most_cases());
            files.push(mixed.map(|recipe| Recipe { family: SEVERAL_LARGEST, ..recipe }).collect());
        }
        files
    })
}

/// One input that the judge would take.
pub struct TestFile {
    /// The family of its maps, fit for a file name. Several files may share one.
    pub family: &'static str,
    pub cases: Vec<Case>,
}

/// A set of inputs that covers every family and both ends of every range, small ones first. Each is
/// made when it is asked for, and there is at least one.
///
/// # Errors
/// The cause, if no input of the problem can be made.
pub fn full(problem: &Arc<Problem>, seed: u64) -> Result<impl Iterator<Item = TestFile>> {
    let cases = |maps: Vec<Solved>| maps.into_iter().map(|it| it.case).collect();
    let (files, _) = solved(problem, seed)?;
    Ok(files.map(move |(family, maps)| TestFile { family, cases: cases(maps) }))
}

/// The family and the solved maps of one input.
type SolvedFile = (&'static str, Vec<Solved>);

/// The [`full`] set, solved, and its caveats.
pub(crate) fn solved(
    problem: &Arc<Problem>,
    seed: u64,
) -> Result<(impl Iterator<Item = SolvedFile>, Vec<Message>)> {
    let kit = Kit::new(problem);
    let range = Range::of(&kit, &|| false, &|| false)?;
    let has_cases = kit.most_cases() > 1;
    let is_light = kit.smallest().area() <= climb::MOST_CELLS && kit.weight() == 1;
    let rounds = if has_cases && is_light { ROUNDS_OF_CASES } else { ROUNDS_OF_SINGLE_MAPS };
    let recipes: Vec<Recipe> = small(&kit, seed).take(rounds).flatten().collect();
    let mut files: Vec<Vec<Recipe>> = Vec::new();
    for family in FAMILIES {
        let members: Vec<Recipe> =
            recipes.iter().filter(|recipe| recipe.family == family.name).copied().collect();
        files.extend(members.chunks(kit.most_cases()).map(<[Recipe]>::to_vec));
    }
    files.extend(range.small.iter().map(|&recipe| vec![recipe]));
    if has_cases || range.most_cases.is_some() {
        let mixed = [range.fullest()].into_iter().chain(recipes).take(kit.most_cases());
        files.push(mixed.map(|recipe| Recipe { family: MOST_CASES, ..recipe }).collect());
    }
    files.extend(large(&kit, seed).take(1).flatten());
    files.extend(range.large.iter().map(|&recipe| vec![recipe]));
    let (mut made, hasher) = (HashSet::new(), RandomState::new());
    let caveats = range.caveats.clone();
    let files = files.into_iter().filter_map(move |file| {
        let mut maps = Vec::new();
        for map in file.iter().filter_map(|recipe| recipe.solve(&kit, &|| false)) {
            maps.extend(range.has_room(&kit, &maps, &map).then_some(map));
        }
        let family = file.first().filter(|_| !maps.is_empty())?.family;
        range.fill(&kit, &mut maps, family);
        let cases = Vec::from_iter(maps.iter().map(|it| &it.case));
        made.insert(hasher.hash_one((family, cases))).then_some((family, maps))
    });
    Ok((files, caveats))
}

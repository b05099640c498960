//! Families of maps that exercise a problem's rules, made from the problem's data.
//!
//! A [`Recipe`] names one map. [`small`] and [`large`] list recipes without end, the most telling
//! first, and a seed fixes them on every platform.

mod boards;
mod build;
mod climb;
mod coverage;
pub mod edit;
mod family;
pub(crate) mod guess;
mod method;
mod property;
mod range;
mod recipe;
mod sketch;
pub mod transform;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::repeat_with;
use std::sync::Arc;

use anyhow::Result;
pub use coverage::Coverage;
use coverage::FULLEST;
use gridescape::Message;
use gridescape_design::cases::{Random, Size, Spec};
use gridescape_problems::Problem;
use method::{Families, Method};
pub use recipe::Recipe;

pub use crate::mistake::Mistake;
use crate::size_class::SizeClass;
pub use crate::solved::{Measured, Solved};

/// How many rounds of small maps a full set holds where a file has many. Otherwise it holds one.
const ROUNDS_OF_CASES: usize = 5;
/// The family of a file that holds maps of the largest size between small ones.
const SEVERAL_LARGEST: &str = "largest-several";
/// The lightest of the largest maps. Three of them take hardly longer than the hardest one.
const LIGHT: [&str; 5] =
    ["largest-long-route", "largest-rubble", "largest-many-fires", "largest-solid", "largest-open"];

fn families(spec: &Spec) -> Families {
    if spec.has_levels() { family::OF_LEVELS } else { boards::OF_BOARDS }
}

/// One recipe for each kind of small map.
pub fn first_round(spec: &Spec, seed: u64) -> Vec<Recipe> {
    round(spec, &mut Random::new(seed, 0), 0, false)
}

/// One recipe for each kind of the largest maps: those that [`large`] begins with.
pub fn largest(spec: &Spec, seed: u64) -> Vec<Recipe> {
    round(spec, &mut Random::new(seed, 1), 0, true)
}

/// Random maps of one size without end, for a problem that has no levels.
pub fn random(size: Size, seed: u64) -> impl Iterator<Item = Recipe> {
    let mut random = Random::new(seed, 2);
    repeat_with(move || Recipe { family: "random", size, seed: random.seed(), method: boards::ANY })
}

/// One recipe for each member of each family, of the largest size or of the others. Every family
/// has a turn before any has a second.
fn round(spec: &Spec, random: &mut Random, number: usize, is_largest: bool) -> Vec<Recipe> {
    let (known, mut recipes) = (Mistake::known(spec), Vec::new());
    debug_assert!(
        known.iter().all(|it| families(spec).iter().any(|(name, _)| *name == it.bug.family))
    );
    for &(family, own) in families(spec) {
        let mut members = Vec::new();
        for mistake in known.iter().filter(|it| it.bug.family == family) {
            let aim = |&class| (class, Method::Expose(mistake.reordered(spec, random)));
            members.extend(mistake.bug.sizes.iter().map(aim));
        }
        members.extend_from_slice(own);
        // A guess is the same in every round, and dear to hit.
        members.retain(|(_, method)| number == 0 || !matches!(method, Method::Hit(..)));
        members.retain(|(class, _)| (*class == SizeClass::Largest) == is_largest);
        members.retain(|(class, method)| class.applies(spec) && method.applies(spec));
        for (turn, (class, method)) in members.into_iter().enumerate() {
            recipes.push((turn, Recipe::new(spec, random, number, family, class, method)));
        }
    }
    recipes.sort_by_key(|&(turn, _)| turn);
    recipes.into_iter().map(|(_, recipe)| recipe).collect()
}

/// Rounds of maps that any program answers at once.
pub fn small(spec: &Spec, seed: u64) -> impl Iterator<Item = Vec<Recipe>> + '_ {
    let mut random = Random::new(seed, 0);
    (0..).map(move |number| round(spec, &mut random, number, false))
}

/// Rounds of files with maps of the largest size, at most three in a file.
pub fn large(spec: &Spec, seed: u64) -> impl Iterator<Item = Vec<Vec<Recipe>>> + '_ {
    let mut random = Random::new(seed, 1);
    (0..).map(move |number| {
        let largest = round(spec, &mut random, number, true);
        let mut files: Vec<Vec<Recipe>> = largest.iter().map(Recipe::alone).collect();
        if spec.most_cases() > 1 {
            let light = LIGHT.iter().flat_map(|&name| largest.iter().find(|it| it.family == name));
            let pairs = light.take(3).zip(round(spec, &mut random, number, false));
            let mixed =
                pairs.flat_map(|(large, small)| [large.clone(), small]).take(spec.most_cases());
            files.push(mixed.map(|recipe| Recipe { family: SEVERAL_LARGEST, ..recipe }).collect());
        }
        files
    })
}

/// One input that the judge would take: the family of its maps, fit for a file name, and the maps.
type SolvedFile = (&'static str, Vec<Solved>);

/// A set of inputs that covers every family and both ends of every range, small ones first, and its
/// caveats. Each is made when it is asked for, and there is at least one.
///
/// # Errors
/// The cause, if no input of the problem can be made.
pub fn full(
    problem: &Arc<Problem>,
    seed: u64,
) -> Result<(impl Iterator<Item = SolvedFile>, Vec<Message>)> {
    let spec = Spec::new(problem);
    let coverage = Coverage::of(&spec, &|| false, &|| false)?;
    let has_cases = spec.most_cases() > 1;
    let is_light = spec.smallest().area() <= climb::MOST_CELLS && spec.weight() == 1;
    let rounds = if has_cases && is_light { ROUNDS_OF_CASES } else { 1 };
    let recipes: Vec<Recipe> = small(&spec, seed).take(rounds).flatten().collect();
    let mut files: Vec<Vec<Recipe>> = Vec::new();
    for (family, _) in families(&spec) {
        let members = Vec::from_iter(recipes.iter().filter(|it| it.family == *family).cloned());
        files.extend(members.chunks(spec.most_cases()).map(<[Recipe]>::to_vec));
    }
    files.extend(coverage.small.iter().map(Recipe::alone));
    if has_cases || coverage.most_cases.is_some() {
        let mixed = [coverage.fullest()].into_iter().chain(recipes).take(spec.most_cases());
        files.push(mixed.map(|recipe| Recipe { family: FULLEST, ..recipe }).collect());
    }
    files.extend(large(&spec, seed).take(1).flatten());
    files.extend(coverage.large.iter().map(Recipe::alone));
    let (mut made, hasher) = (HashSet::new(), RandomState::new());
    let caveats = coverage.caveats.clone();
    let files = files.into_iter().filter_map(move |file| {
        let mut maps = Vec::new();
        for map in file.iter().filter_map(|recipe| recipe.solve(&spec, &|| false)) {
            maps.extend(coverage.has_room(&spec, &maps, &map).then_some(map));
        }
        let family = file.first().filter(|_| !maps.is_empty())?.family;
        coverage.fill(&spec, &mut maps, family);
        let cases = Vec::from_iter(maps.iter().map(|it| &it.case));
        made.insert(hasher.hash_one((family, cases))).then_some((family, maps))
    });
    Ok((files, caveats))
}

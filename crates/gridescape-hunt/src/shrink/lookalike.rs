//! Smaller maps that may break a program as a given map does.

use gridescape::Solver;
use gridescape_design::cases::{Mix, Random, Size, Spec};
use gridescape_problems::Case;

use crate::mistake::Mistake;
use crate::solved::Solved;
use crate::suite::{self, Recipe, edit};

/// A variant is the best of so many drafts.
const DRAFTS: usize = 40;
const MOST_SUSPECTS: usize = 4;

pub struct Lookalikes<'a> {
    spec: &'a Spec,
    model: &'a Solved,
    /// The smaller sizes, least first.
    sizes: Vec<Size>,
    /// The recipes aimed at the program's likely mistakes, or else the one that made the model.
    promising: Vec<Recipe>,
    others: Vec<Recipe>,
    /// The known mistakes that the model exposes. An unknown one tends to show where they do.
    exposed: Vec<Mistake>,
}

impl<'a> Lookalikes<'a> {
    /// `None` if no valid map is smaller.
    pub fn new(
        spec: &'a Spec,
        model: &'a Solved,
        origin: Option<Recipe>,
        suspects: &[Mistake],
    ) -> Option<Self> {
        let sizes =
            Some(sizes_below(spec, Size::of(&model.case))).filter(|sizes| !sizes.is_empty())?;
        let aimed = suspects.iter().take(MOST_SUSPECTS).map(|it| Recipe::aimed_at(spec, it, 0));
        let promising = aimed.chain(origin.filter(|_| suspects.is_empty())).collect();
        let others = suite::first_round(spec, model.area() as u64);
        let mistakes = others.iter().filter_map(Recipe::target);
        let exposed = mistakes.filter(|mistake| mistake.shows_on(spec, model)).cloned().collect();
        Some(Self { spec, model, sizes, promising, others, exposed })
    }

    /// The map of this number, if there is one.
    pub fn make(&self, number: usize) -> Option<Case> {
        let random = &mut Random::new(self.model.area() as u64, number as u64);
        let recipes = match number % 4 {
            0 => &self.promising,
            2 => &self.others,
            _ => return self.variant(random),
        };
        // Sizes near the model's are likelier to fail.
        let size = self.sizes[random.below(self.sizes.len()).max(random.below(self.sizes.len()))];
        let mut recipe = recipes.get(random.below(recipes.len()))?.clone();
        recipe.seed = random.seed();
        recipe.make_at(self.spec, size)
    }

    /// The model with a line cut out, and mended by a few changes so that it plays much the same.
    fn variant(&self, random: &mut Random) -> Option<Case> {
        let (spec, model, mut solver) = (self.spec, self.model, Solver::new());
        let cuts = edit::cuts(spec, &model.case);
        let fine =
            &cuts[cuts.len().saturating_sub(model.case.board.width + model.case.board.height)..];
        let mut best = fine.get(random.below(fine.len()))?.apply(spec, &model.case);
        let (mix, mut best_likeness) = (Mix::any(spec, random), None);
        spec.check(&best).ok()?;
        for _ in 0..DRAFTS {
            let mut draft = best.clone();
            (0..=random.below(2)).for_each(|_| mix.mutate(spec, random, &mut draft));
            let Some(draft) = Solved::valid(spec, &mut solver, draft) else { continue };
            let shared = self.exposed.iter().filter(|mistake| mistake.shows_on(spec, &draft));
            let gap = draft.time().unwrap_or(0).abs_diff(model.time().unwrap_or(0));
            let is_as_solvable = draft.escape.is_some() == model.escape.is_some();
            let likeness = Some((is_as_solvable, shared.count(), std::cmp::Reverse(gap)));
            if likeness > best_likeness {
                (best, best_likeness) = (draft.case, likeness);
            }
        }
        Some(best)
    }
}

/// The allowed sizes with fewer cells than `size`, least first. Long thin maps are left out, unless
/// it is one.
fn sizes_below(spec: &Spec, size: Size) -> Vec<Size> {
    let (sides, mut sizes) = (1..=size.width.max(size.height) + 2, Vec::new());
    for (width, height) in sides.clone().flat_map(|width| sides.clone().map(move |it| (width, it)))
    {
        sizes.extend((1..=size.floors).map(|floors| Size::new(width, height, floors)));
    }
    let areas = spec.fewest_cells()..size.area();
    sizes
        .retain(|it| areas.contains(&it.area()) && spec.fit(it.width, it.height, it.floors) == *it);
    sizes.sort_by_key(|size| size.area());
    sizes
}

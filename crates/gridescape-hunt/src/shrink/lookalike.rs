//! Smaller maps that may break a program as a given map does.

use gridescape::Solver;
use gridescape_design::Random;
use gridescape_problems::Case;

use crate::suite::{self, Kit, Mistake, Mix, Recipe, Size, Solved, edit};

/// A variant is the best of so many drafts.
const DRAFTS: usize = 40;
const MOST_SUSPECTS: usize = 4;

pub struct Lookalikes<'a> {
    kit: &'a Kit,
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
        kit: &'a Kit,
        model: &'a Solved,
        origin: Option<Recipe>,
        suspects: &[Mistake],
    ) -> Option<Self> {
        let sizes =
            Some(kit.sizes_below(Size::of(&model.case))).filter(|sizes| !sizes.is_empty())?;
        let aimed = suspects.iter().take(MOST_SUSPECTS).map(|mistake| mistake.aim(kit, 0));
        let promising = aimed.chain(origin.filter(|_| suspects.is_empty())).collect();
        let others = suite::first_round(kit, model.case.board.cells.len() as u64);
        let mistakes = others.iter().filter_map(Recipe::target);
        let exposed = mistakes.filter(|mistake| mistake.shows_on(kit, model)).collect();
        Some(Self { kit, model, sizes, promising, others, exposed })
    }

    /// The map of this number, if there is one.
    pub fn make(&self, number: usize) -> Option<Case> {
        let random = &mut Random::new(self.model.case.board.cells.len() as u64, number as u64);
        let recipes = match number % 4 {
            0 => &self.promising,
            2 => &self.others,
            _ => return self.variant(random),
        };
        // Sizes near the model's are likelier to fail.
        let size = self.sizes[random.below(self.sizes.len()).max(random.below(self.sizes.len()))];
        random.pick(recipes)?.resized(size).reseeded(random.seed()).make_exactly(self.kit)
    }

    /// The model with a line cut out, and mended by a few changes so that it plays much the same.
    fn variant(&self, random: &mut Random) -> Option<Case> {
        let (kit, model, mut solver) = (self.kit, self.model, Solver::new());
        let cuts = edit::cuts(kit, &model.case);
        let fine =
            &cuts[cuts.len().saturating_sub(model.case.board.width + model.case.board.height)..];
        let mut best = fine.get(random.below(fine.len()))?.apply(kit, &model.case);
        let (mix, mut best_likeness) = (Mix::any(kit, random), None);
        kit.problem.check(&best).ok()?;
        for _ in 0..DRAFTS {
            let mut draft = best.clone();
            (0..=random.below(2)).for_each(|_| mix.mutate(kit, random, &mut draft));
            let draft = Some(draft).filter(|draft| kit.allows(draft));
            let Some(draft) = draft.and_then(|it| Solved::new(kit, &mut solver, it)) else {
                continue;
            };
            let shared = self.exposed.iter().filter(|mistake| mistake.shows_on(kit, &draft));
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

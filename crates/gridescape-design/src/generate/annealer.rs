//! The search over drafts.

use gridescape::Level;

use super::costing::UNIT;
use super::defect::Defect;
use super::edit::Editor;
use super::order::Order;
use super::outcome::{GenerateError, NearestMiss, Watch};
use super::plan::Plan;
use super::score::{Scored, Scorer};
use super::tile_codes::TileCodes;
use super::{sketch, spoil};
use crate::random::Random;

/// The work of the first attempt. Each further one may take this much more.
const ATTEMPT: u64 = 4_000_000;
/// The work spent on looks.
const POLISH: u64 = 4_000_000;
/// The work spent on a nearest miss for an order that is known to be impossible.
const GLANCE: u64 = 1_000_000;
/// After so many attempts, any near miss will do: the map may be too small to hide one.
const SUBTLE_ATTEMPTS: u32 = 12;
/// An attempt makes this many edits for each rule at least, whatever work they take.
const FEWEST_EDITS: u64 = 1000;

pub(super) fn run(
    order: &Order,
    mut random: Random,
    index: u64,
    most_work: u64,
    watch: &mut Watch<'_>,
) -> Result<Level, GenerateError> {
    let (tiles, contradiction) = (&TileCodes::new(order), order.contradiction());
    let scorer = Scorer::new(order, Plan::new(order, &mut random), tiles);
    let most_work = if contradiction.is_some() { GLANCE } else { most_work };
    let mut annealer = Annealer { scorer, random, watch, most_work, nearest: None };
    annealer.run(index).ok_or_else(|| match (contradiction, annealer.nearest_miss()) {
        (Some(cause), nearest) => GenerateError::Impossible { cause, nearest },
        (None, nearest) => GenerateError::Stopped { nearest },
    })
}

/// Each method returns `None` once the search has been stopped.
struct Annealer<'a, 'w> {
    scorer: Scorer<'a>,
    random: Random,
    watch: &'a mut Watch<'w>,
    most_work: u64,
    /// The draft of the least distance, and of those the least cost.
    nearest: Option<Scored>,
}

impl Annealer<'_, '_> {
    fn run(&mut self, index: u64) -> Option<Level> {
        let edits = FEWEST_EDITS * (self.scorer.order.active_rules().count() as u64).max(1);
        for attempt in 0.. {
            self.scorer.attempt = attempt;
            let mut current = self.begin(attempt)?;
            let work_end = self.scorer.work + ATTEMPT * u64::from(attempt + 1);
            let tried_end = self.watch.tried + edits;
            while !self.is_met() && (self.scorer.work < work_end || self.watch.tried < tried_end) {
                self.step(&mut current, 3 * UNIT)?;
            }
            if self.is_met() {
                self.polish(current, index)?;
                if let Some(level) = self.finish() {
                    return Some(level);
                }
            }
        }
        None
    }

    fn begin(&mut self, attempt: u32) -> Option<Scored> {
        loop {
            self.report()?;
            let Scorer { order, plan, tiles, .. } = self.scorer;
            let draft = sketch::sketch(order, plan, tiles, attempt, &mut self.random);
            if let Some(scored) = self.scorer.score(draft, u64::MAX) {
                self.note(&scored);
                return Some(scored);
            }
        }
    }

    /// Cools the search down to nothing.
    fn polish(&mut self, mut current: Scored, index: u64) -> Option<()> {
        // A small map has few best-looking levels, and a series must not keep arriving at them.
        let cells = self.scorer.order.cells() as u64;
        let haste = if cells <= 64 { self.random.below(index.min(12) as usize) } else { 0 };
        let span = (POLISH.min(300 * cells * cells) >> haste).max(1);
        let end = self.scorer.work + span;
        while let Some(left) = end.checked_sub(self.scorer.work) {
            self.step(&mut current, 2 * UNIT * left / span)?;
        }
        Some(())
    }

    /// Tries one edit. A rise in cost of `heat` is taken half the time.
    fn step(&mut self, current: &mut Scored, heat: u64) -> Option<()> {
        self.report()?;
        let ceiling = current.cost + self.random.decaying(heat);
        let Scorer { order, plan: Plan { style, .. }, tiles, .. } = self.scorer;
        let (leads, draft) = (&current.leads, current.draft.clone());
        let draft = Editor { order, style, tiles, leads, random: &mut self.random, draft }.edited();
        if let Some(scored) = self.scorer.score(draft, ceiling) {
            self.note(&scored);
            *current = scored;
        }
        Some(())
    }

    fn report(&mut self) -> Option<()> {
        (self.scorer.work <= self.most_work).then(|| self.watch.next_try(self.is_met()))?
    }

    fn note(&mut self, scored: &Scored) {
        let rank = |it: &Scored| (it.distance, it.cost);
        if self.nearest.as_ref().is_none_or(|nearest| rank(scored) < rank(nearest)) {
            self.nearest = Some(scored.clone());
        }
    }

    fn is_met(&self) -> bool {
        self.nearest.as_ref().is_some_and(|nearest| nearest.distance == 0)
    }

    /// The nearest draft as a level. `None` here means that it cannot be made unsolvable.
    fn finish(&mut self) -> Option<Level> {
        let Scored { draft, leads, defects, distance, .. } = self.nearest.as_mut()?;
        if !self.scorer.order.unsolvable {
            return self.nearest_miss().map(|miss| miss.level);
        }
        draft.fill_pockets(self.scorer.tiles);
        defects.push(Defect::Robust);
        *distance = Defect::Robust.weight(self.scorer.order);
        let is_subtle = self.scorer.attempt < SUBTLE_ATTEMPTS;
        spoil::spoiled(self.scorer.order, draft, self.scorer.tiles, &leads.route, is_subtle)
    }

    fn nearest_miss(&mut self) -> Option<Box<NearestMiss>> {
        let Scored { mut draft, time, defects, .. } = self.nearest.take()?;
        draft.fill_pockets(self.scorer.tiles);
        draft.level.header_mut().par = Some(time);
        Some(NearestMiss::new(self.scorer.order, draft.level, defects))
    }
}

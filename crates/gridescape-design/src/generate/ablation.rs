//! Experiments on a draft whose best time is known, which show whether each of its pieces matters.

use gridescape::{Game, Level, Solver};

use super::costing::Costing;
use super::defect::Defect;
use super::draft::{LevelDraft, Role};
use super::mechanic::Mechanic;
use super::tile_codes::TileCodes;
use crate::best::Best;

/// A piece that changes the time by less than this is a blemish.
const WORTHWHILE: u64 = 6;

pub(super) struct Ablation<'a, 'order> {
    pub draft: &'a LevelDraft,
    pub tiles: &'a TileCodes,
    pub best: &'a Best<'a>,
    pub costing: &'a mut Costing<'order>,
    pub solver: &'a mut Solver,
    pub searches: u64,
}

impl Ablation<'_, '_> {
    /// By how much the best time of `level` differs.
    fn change(&mut self, level: &Level) -> Option<u64> {
        self.searches += 1;
        Some(self.solver.time(level).ok()?.map_or(u64::MAX, |other| other.abs_diff(self.best.time)))
    }

    fn cells(&self, pieces: &[usize]) -> Vec<usize> {
        pieces.iter().filter_map(|&piece| self.draft.pieces[piece].cell()).collect()
    }

    /// Finds `pieces` idle if their cells might as well be `code`.
    fn replace(&mut self, rule: Mechanic, pieces: &[usize], code: u8) -> Option<bool> {
        let is_idle =
            !pieces.is_empty() && self.change(&self.draft.filled(self.cells(pieces), code))? == 0;
        if is_idle {
            self.costing.idle(rule, pieces.iter().copied())?;
        }
        Some(is_idle)
    }

    /// Takes out each group of pieces, and then each kind, to see that it matters.
    pub fn weigh_pieces(&mut self) -> Option<()> {
        use Mechanic::*;
        let Self { draft, tiles, best, .. } = *self;
        let (order, survey) = (self.costing.order, best.survey);
        let rules = || order.active_rules().filter(|&rule| rule != Fire);
        let pieces_of = |rule| Vec::from_iter(draft.pieces_of(Role::For(rule)));
        let crossed =
            |rule| Vec::from_iter(pieces_of(rule).into_iter().filter(|&it| draft.is_crossed(it)));
        for (rule, pieces) in rules().map(|rule| (rule, crossed(rule))) {
            let cells = self.cells(&pieces);
            if !cells.is_empty()
                && !best.first().any(|arc| cells.contains(&survey.cell_entered(arc)))
            {
                self.costing.idle(rule, pieces)?;
            }
        }
        for rule in rules() {
            let ground = tiles.ices.get(usize::from(tiles.ices.len() > 1)).copied();
            let ground = ground.filter(|_| matches!(rule, Holes | Blocks | Fragile));
            for group in pieces_of(rule).chunks(order.group(rule).len().max(1)) {
                // A doorway keeps the fire out, so that a door must matter as a door.
                let stand_in = |cell: usize| match draft.tile(cell).is_fireproof() {
                    true => (cell, tiles.doorway),
                    false => (cell, ground.unwrap_or(tiles.bare)),
                };
                match self.change(&draft.with(self.cells(group).into_iter().map(stand_in)))? {
                    0 => self.costing.idle(rule, group.iter().copied())?,
                    change => self.costing.blemishes(2 * WORTHWHILE.saturating_sub(change))?,
                }
            }
        }
        for (rule, pieces) in rules().map(|rule| (rule, crossed(rule))) {
            for code in [tiles.bare, tiles.wall].into_iter().chain(tiles.ices.first().copied()) {
                if self.replace(rule, &pieces, code)? {
                    break;
                }
            }
        }
        for piece in pieces_of(Blocks) {
            self.replace(Blocks, &[piece], tiles.wall)?;
        }
        if order.has(Ice) {
            self.replace(Holes, &pieces_of(Holes), tiles.wall)?;
        }
        if !pieces_of(SpentKeys).is_empty() {
            let mut kept = draft.level.clone();
            kept.header_mut().rules.keys = gridescape::Keys::Kept;
            if self.change(&kept)? == 0 {
                self.costing.idle(SpentKeys, pieces_of(SpentKeys))?;
            }
        }
        if survey.space.burn.is_lit() {
            self.weigh_fire()?;
        }
        // On floor alone the time is the number of moves, so if they differ the ice matters.
        let may_be_idle = best.time == best.moves as u64 || order.has(Arrows);
        if order.problem.is_none() && order.has(Ice) && may_be_idle {
            let thawed = draft.filled(draft.cells().filter(|&it| draft.is_ice(it)), tiles.bare);
            if self.change(&thawed)? == 0 {
                self.costing.idle(Ice, [])?;
            }
        }
        Some(())
    }

    /// The best route without the fire should burn, and best only just, and after some thought.
    fn weigh_fire(&mut self) -> Option<()> {
        let Self { draft, tiles, best, .. } = *self;
        let unlit = draft.filled(draft.cells_of(Role::For(Mechanic::Fire)), tiles.bare);
        self.searches += 1;
        let Some(calm) = self.solver.solve(&unlit).ok()?.filter(|it| it.time < best.time) else {
            if self.costing.order.has_cutting_fire() {
                self.costing.defect(Defect::SameRoute)?;
            }
            return self.costing.blemishes(16);
        };
        let mut lateness = None;
        Game::new(&unlit).replay(&calm.route, |step| {
            let deadline =
                step.to.map(|to| best.survey.space.burn.deadline(unlit.grid().index(to) as u32));
            lateness = lateness.max(deadline.and_then(|it| step.clock.checked_sub(it)));
        });
        // A fire's source also stops blocks, so a quicker route without it need not burn.
        let Some(lateness) = lateness else { return self.costing.defect(Defect::SameRoute) };
        let haste = (best.moves / 2).saturating_sub(calm.route.len()) as u64;
        self.costing.blemishes((2 * lateness + 2 * haste).min(24))
    }
}

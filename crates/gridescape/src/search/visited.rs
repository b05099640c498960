//! The spots that A* has expanded.

use super::needs::Needs;
use super::slots::Slots;
use super::space::{Space, Spot};
use super::task::TooLarge;

#[derive(Debug, Default)]
pub(super) struct Visited {
    slots: Slots,
    /// For each slot, a bit for each pose. Where more charges are never worse, there is instead a
    /// mark for each pose: one more than the most charges that it has had.
    marks: Vec<u16>,
    marks_per_slot: usize,
    compares_charges: bool,
}

impl Visited {
    pub fn reset(&mut self, space: &Space<'_>, budget: usize) {
        let (level, needs) = (space.level(), Needs::of(space.level()));
        let spends = level.rules().charges > 0 && needs.has_any(Needs::BARRIERS | Needs::JUMPS);
        let makes_layers = spends && space.can_fewer_charges_help();
        self.compares_charges = spends && !makes_layers;
        self.marks_per_slot = if self.compares_charges { space.poses() } else { 1 };
        self.slots.reset(level, budget, makes_layers);
        self.marks.clear();
    }

    pub fn states(&self) -> usize {
        self.slots.states
    }

    /// Whether `spot`, or one at least as good, has been expanded.
    #[inline(always)]
    pub fn covers(&self, spot: Spot) -> bool {
        self.slots.get(spot).is_some_and(|slot| self.covers_in(slot, spot))
    }

    /// Marks `spot`, unless it is covered. The search has taken `bytes` besides.
    #[inline(always)]
    pub fn insert(
        &mut self,
        spot: Spot,
        space: &Space<'_>,
        bytes: usize,
    ) -> Result<bool, TooLarge> {
        let slot = self.slots.assign(spot, space.items, bytes + size_of_val(&self.marks[..]))?;
        if slot * self.marks_per_slot >= self.marks.len() {
            self.marks.resize(self.slots.len() * self.marks_per_slot, 0);
        }
        if self.covers_in(slot, spot) {
            return Ok(false);
        }
        // The poses of one cell count as one state, unless it has come again with more charges.
        let is_counted = if self.compares_charges {
            let marks = &mut self.marks[slot * self.marks_per_slot..][..self.marks_per_slot];
            let most = marks.iter().copied().max();
            marks[usize::from(spot.pose.0)] = spot.charges + 1;
            most <= Some(spot.charges)
        } else {
            let poses = self.marks[slot];
            self.marks[slot] |= 1 << spot.pose.0;
            poses == 0
        };
        if is_counted {
            self.slots.count_state()?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn covers_in(&self, slot: usize, spot: Spot) -> bool {
        match self.compares_charges {
            true => {
                self.marks[slot * self.marks_per_slot + usize::from(spot.pose.0)] > spot.charges
            }
            false => self.marks[slot] >> spot.pose.0 & 1 != 0,
        }
    }
}

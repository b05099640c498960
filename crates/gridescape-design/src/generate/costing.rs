//! Adding up what is wrong with a draft.

use super::defect::Defect;
use super::mechanic::Mechanic;
use super::order::Order;

/// The cost of one blemish on a small map, before the search begins to lower its standards.
pub(super) const UNIT: u64 = 64;

/// A running cost. Each method returns `None` once it is past the ceiling.
pub(super) struct Costing<'a> {
    pub order: &'a Order,
    pub defects: Vec<Defect>,
    /// The pieces that make no difference.
    pub idle: Vec<usize>,
    pub distance: u64,
    pub cost: u64,
    pub ceiling: u64,
    pub blemish: u64,
}

impl Costing<'_> {
    pub fn defect(&mut self, defect: Defect) -> Option<()> {
        let weight = UNIT * defect.weight(self.order);
        self.defects.extend((weight > 0).then_some(defect));
        self.distance += weight;
        self.cost += weight;
        self.blemishes(0)
    }

    /// The want of a piece costs little at first, so that it is put only where it does some good.
    pub fn lack(&mut self, rule: Mechanic, attempt: u32) -> Option<()> {
        self.defects.push(Defect::Lacks(rule));
        self.distance += UNIT * Defect::Lacks(rule).weight(self.order);
        let urgency = if rule == Mechanic::Fire || self.order.is_large() {
            20
        } else {
            (attempt / 2).min(20)
        };
        self.cost += (UNIT * 70) << urgency;
        self.blemishes(0)
    }

    pub fn idle(&mut self, rule: Mechanic, pieces: impl IntoIterator<Item = usize>) -> Option<()> {
        self.idle.extend(pieces);
        self.defect(Defect::Idle(rule))
    }

    pub fn blemishes(&mut self, count: u64) -> Option<()> {
        self.cost += count * self.blemish;
        (self.cost <= self.ceiling).then_some(())
    }
}

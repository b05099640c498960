//! The graph of a level where every move is one step, and a state is a cell and the charges spent.
//!
//! A node's number is its cell above those charges, so its arcs follow from it and none is stored.

use std::hint::select_unpredictable;

use gridescape::internal::space::{Hop, Pose, Space, Spot};
use gridescape::{Level, TooLarge};

use super::{Graph, NodeId, Transition};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Unreached,
    /// It waits to be expanded, or is a win.
    Reached,
    Expanded,
}

#[derive(Debug)]
pub(crate) struct Lattice<'a> {
    codes: &'a [u8],
    offsets: [usize; 4],
    tolls: [u16; 256],
    first: Spot,
    /// How many low bits of a node's number are the charges spent.
    charge_bits: u32,
    marks: Vec<Mark>,
    wins: Vec<NodeId>,
    pub reached: usize,
}

impl<'a> Lattice<'a> {
    /// `None` unless the level of `space` is such a one.
    pub fn of(level: &'a Level, space: &Space<'_>) -> Option<Self> {
        let (tolls, first, grid) = (space.tolls()?, space.start(), level.grid());
        let counts = if tolls.contains(&1) { u32::from(first.charges) + 1 } else { 1 };
        let (charge_bits, (marks, wins)) = (counts.next_power_of_two().ilog2(), Default::default());
        let (codes, offsets) = (grid.codes(), grid.offsets());
        Some(Self { codes, offsets, tolls, first, charge_bits, marks, wins, reached: 0 })
    }

    #[inline(always)]
    fn spent(&self, node: NodeId) -> usize {
        node & ((1 << self.charge_bits) - 1)
    }

    #[inline(always)]
    fn toll(&self, cell: usize) -> usize {
        self.tolls[usize::from(self.codes[cell])].into()
    }

    /// Where the step `way` from `from` ends, or `from` if it cannot be made.
    #[inline(always)]
    fn step(&self, from: NodeId, way: usize) -> NodeId {
        let cell = self.cell(from).wrapping_add(self.offsets[way]);
        let spent = self.spent(from) + self.toll(cell);
        select_unpredictable(
            spent <= self.first.charges.into(),
            cell << self.charge_bits | spent,
            from,
        )
    }
}

impl Graph for Lattice<'_> {
    #[inline(always)]
    fn explore(
        &mut self,
        space: &mut Space<'_>,
        budget: usize,
        mut visit: impl FnMut(&Space<'_>, Transition, &Hop, bool),
    ) -> Result<(), TooLarge> {
        let (mut front, mut found) = (vec![self.start()], Vec::new());
        self.marks = vec![Mark::Unreached; self.len()];
        // A cost lies in the cell that is entered, so with no fire the first arc into it tells all.
        let shows_all = space.burn.is_lit();
        while !front.is_empty() {
            self.reached += front.len();
            found.resize(found.len().max(4 * front.len()), (0, 0, 0, Mark::Unreached));
            let mut count = 0;
            for from in front.drain(..) {
                if space.is_win(self.spot(from)) {
                    self.wins.push(from);
                    self.marks[from] = Mark::Reached;
                    continue;
                }
                self.marks[from] = Mark::Expanded;
                // With no branch to mispredict, the cache misses overlap.
                for way in 0..4 {
                    let to = self.step(from, way);
                    let mark = self.marks[to];
                    self.marks[to] = mark.max(Mark::Reached);
                    found[count] = (from as u32, to as u32, way as u8, mark);
                    count += usize::from((mark == Mark::Unreached) | shows_all & (to != from));
                }
            }
            for &(from, to, way, mark) in &found[..count] {
                let arc = Transition { from: from as NodeId, to: to as NodeId, action: way.into() };
                let (entered, cost) = space.entry(self.spot(arc.from), arc.action);
                let hop = Hop { to: self.spot(arc.to), action: arc.action, cost, entered };
                visit(space, arc, &hop, mark == Mark::Expanded);
                front.push(arc.to);
                front.truncate(front.len() - usize::from(mark != Mark::Unreached));
            }
        }
        (self.reached <= budget).then_some(()).ok_or(TooLarge { budget })
    }

    fn start(&self) -> NodeId {
        (self.first.cell as usize) << self.charge_bits
    }

    fn nodes(&self) -> impl Iterator<Item = NodeId> {
        (0..self.len()).filter(|&node| self.marks[node] != Mark::Unreached)
    }

    fn len(&self) -> usize {
        self.codes.len().saturating_mul(1 << self.charge_bits)
    }

    #[inline(always)]
    fn spot(&self, node: NodeId) -> Spot {
        let charges = self.first.charges - self.spent(node) as u16;
        Spot {
            cell: (node >> self.charge_bits) as u32,
            charges,
            pose: Pose::default(),
            ..self.first
        }
    }

    #[inline(always)]
    fn is_at_rest(&self, _: NodeId) -> bool {
        true
    }

    fn wins(&self) -> &[NodeId] {
        &self.wins
    }

    fn warps(&self) -> &[Transition] {
        &[]
    }

    #[inline(always)]
    fn arcs_from(&self, from: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let ways = if self.marks[from] == Mark::Expanded { 4 } else { 0 };
        let arcs = (0..ways).map(move |way| Transition {
            from,
            to: self.step(from, way),
            action: way as u16,
        });
        arcs.filter(|arc| arc.to != arc.from)
    }

    #[inline(always)]
    fn arcs_into(&self, to: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let (cell, spent) = (self.cell(to), self.spent(to).checked_sub(self.toll(self.cell(to))));
        (0..4).filter_map(move |way| {
            let from = cell.wrapping_sub(self.offsets[way]) << self.charge_bits | spent?;
            let arc = Transition { from, to, action: way as u16 };
            (self.marks.get(from) == Some(&Mark::Expanded)).then_some(arc)
        })
    }
}

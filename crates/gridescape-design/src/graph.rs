//! Every state that the player can reach with the fire put out, as a graph that runs both ways.
//!
//! Solving needs only the steps out of a state. Counting, traps and slack work back from the wins,
//! so each step is also threaded onto a list of the steps into its target.

use std::collections::VecDeque;
use std::iter::successors;

use gridescape::TooLarge;
use gridescape::internal::slots::Slots;
use gridescape::internal::space::{Action, Hop, Pose, Space, Spot};

/// The number of a state.
pub(super) type NodeId = usize;

pub(super) const START: NodeId = 0;
const NONE: u32 = u32::MAX;
/// The most arcs for each state of the budget, which bounds the memory where jumps are many.
const ARCS_PER_STATE: usize = 4;

/// One step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Transition {
    pub from: NodeId,
    pub to: NodeId,
    /// [`Space::move_of`] names it. In a slide it is the way of this step.
    pub action: Action,
    pub cost: u64,
    /// The cell entered, which need not be the cell of `to`.
    pub entered: usize,
}

#[derive(Clone, Copy, Debug)]
struct Packed {
    from: u32,
    to: u32,
    cost: u32,
    entered: u32,
    /// The arc before this one into the same node.
    earlier_in: u32,
    action: Action,
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    spots: Vec<Spot>,
    /// In the order of the nodes that they leave.
    arcs: Vec<Packed>,
    /// For each node and one more, its first arc out.
    first_out: Vec<u32>,
    /// For each node, the last arc into it.
    last_in: Vec<u32>,
    wins: Vec<NodeId>,
    slots: Slots,
    /// The node of each pose of each slot.
    nodes: Vec<[u32; Pose::COUNT]>,
    hops: Vec<Hop>,
}

impl Graph {
    /// Replaces the graph with that of `space`.
    pub fn explore(&mut self, space: &mut Space<'_>, budget: usize) -> Result<(), TooLarge> {
        self.spots.clear();
        self.arcs.clear();
        self.first_out.clear();
        self.last_in.clear();
        self.wins.clear();
        self.nodes.clear();
        self.slots.reset(space.level(), budget, space.level().rules().charges > 0);
        let most_arcs = budget.saturating_mul(ARCS_PER_STATE).min(NONE as usize / 2);

        self.node_of(space.start(), space)?;
        while let Some(&spot) = self.spots.get(self.first_out.len()) {
            if self.len() > budget || self.arcs.len() > most_arcs {
                return Err(self.slots.too_large());
            }
            let from = self.first_out.len() as u32;
            self.first_out.push(self.arcs.len() as u32);
            self.hops.clear();
            match space.is_win(spot) {
                true => self.wins.push(from as NodeId),
                false => space.hops(spot, |_, hop| self.hops.push(hop)),
            }
            for index in 0..self.hops.len() {
                let Hop { to, action, cost, entered } = self.hops[index];
                let (to, number) = (self.node_of(to, space)?, self.arcs.len() as u32);
                let earlier_in = std::mem::replace(&mut self.last_in[to as usize], number);
                self.arcs.push(Packed { from, to, cost, entered, earlier_in, action });
            }
        }
        self.first_out.push(self.arcs.len() as u32);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn spot(&self, node: NodeId) -> Spot {
        self.spots[node]
    }

    pub fn cell(&self, node: NodeId) -> usize {
        self.spots[node].cell as usize
    }

    pub fn is_at_rest(&self, node: NodeId) -> bool {
        self.spots[node].pose.is_at_rest()
    }

    /// The nodes that end the game. No arc leaves them.
    pub fn wins(&self) -> &[NodeId] {
        &self.wins
    }

    pub fn arcs(&self) -> impl Iterator<Item = Transition> + '_ {
        self.arcs.iter().map(unpack)
    }

    /// In the order `U`, `D`, `L`, `R`, and then that of the jumps.
    #[inline]
    pub fn arcs_from(&self, node: NodeId) -> impl Iterator<Item = Transition> + '_ {
        self.arcs[self.first_out[node] as usize..self.first_out[node + 1] as usize]
            .iter()
            .map(unpack)
    }

    #[inline]
    pub fn arcs_into(&self, node: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let listed = |number: u32| self.arcs.get(number as usize);
        successors(listed(self.last_in[node]), move |arc| listed(arc.earlier_in)).map(unpack)
    }

    /// Where the move that begins with `first` comes to rest. `None` if it falls, never ends, or
    /// has a step that `survives` turns down.
    pub fn landing(
        &self,
        first: Transition,
        mut survives: impl FnMut(Transition) -> bool,
    ) -> Option<NodeId> {
        // Brent's test for a cycle: a mark that is moved up after twice as many steps each time.
        let (mut arc, mut mark, mut steps) = (first, None, 0_usize);
        while survives(arc) && mark != Some(arc.to) {
            if self.is_at_rest(arc.to) {
                return Some(arc.to);
            }
            steps += 1;
            if steps.is_power_of_two() {
                mark = Some(arc.to);
            }
            arc = self.arcs_from(arc.to).next()?;
        }
        None
    }

    /// For each node, whether arcs that `follow` accepts lead from it to one of `ends`. `follow`
    /// sees every arc into such a node once.
    pub fn leading_to(
        &self,
        ends: &[NodeId],
        mut follow: impl FnMut(Transition) -> bool,
    ) -> Vec<bool> {
        let mut leads = vec![false; self.len()];
        ends.iter().for_each(|&end| leads[end] = true);
        let mut open = VecDeque::from(ends.to_vec());
        while let Some(node) = open.pop_front() {
            for arc in self.arcs_into(node) {
                if follow(arc) && !std::mem::replace(&mut leads[arc.from], true) {
                    open.push_back(arc.from);
                }
            }
        }
        leads
    }

    #[inline(always)]
    fn node_of(&mut self, spot: Spot, space: &Space<'_>) -> Result<u32, TooLarge> {
        // A check may take ten times a solver's memory for each state.
        let slot = self.slots.assign(spot, space.items, size_of_val(&self.nodes[..]) / 10)?;
        if slot >= self.nodes.len() {
            self.nodes.resize(self.slots.len(), [NONE; Pose::COUNT]);
        }
        let node = &mut self.nodes[slot][usize::from(spot.pose.0)];
        if *node == NONE {
            *node = self.spots.len() as u32;
            self.spots.push(spot);
            self.last_in.push(NONE);
        }
        Ok(*node)
    }
}

#[inline(always)]
fn unpack(&Packed { from, to, cost, entered, action, .. }: &Packed) -> Transition {
    Transition {
        from: from as NodeId,
        to: to as NodeId,
        action,
        cost: cost.into(),
        entered: entered as usize,
    }
}

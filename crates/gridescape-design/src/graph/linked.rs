//! The graph of any level. Its nodes count in breadth-first order.
//!
//! Each arc is just a link in the list of the arcs into its target, and that list ends in the target
//! itself. An arc's number tells the node that it leaves and its action, and they tell the rest.

use std::iter::successors;

use gridescape::TooLarge;
use gridescape::internal::slots::{self, PAGE, Slots};
use gridescape::internal::space::{Action, Hop, Pose, Space, Spot};

use super::{Graph, NodeId, Transition};

const NONE: u32 = u32::MAX;
/// In a link, marks the end of a list, and that the rest is a node.
const TARGET: u32 = 1 << 31;
/// The most links for each state of the budget, which bounds the memory where jumps are many.
const LINKS_PER_STATE: usize = 24;

/// The table of nodes is not needed once all are found. So much of it is kept for the next level.
const KEPT_ENTRIES: usize = 1 << 16;

#[derive(Debug, Default)]
pub(crate) struct Linked {
    /// Of each node: its slot, its pose, and the link to the last arc into it.
    node_slots: Vec<u32>,
    poses: Vec<Pose>,
    last_in: Vec<u32>,
    /// For each action of each node: the link to the arc before it into the same node, or `NONE`.
    links: Vec<u32>,
    /// How many low bits of an arc's number are its action.
    action_bits: u32,
    wins: Vec<NodeId>,
    warps: Vec<Transition>,
    slots: Slots,
    /// The spot of the first slot of each page.
    pages: Vec<Spot>,
    /// The node of each pose of each slot.
    nodes: Vec<u32>,
    pose_count: usize,
}

impl Graph for Linked {
    #[inline(always)]
    fn explore(
        &mut self,
        space: &mut Space<'_>,
        budget: usize,
        mut visit: impl FnMut(&Space<'_>, Transition, &Hop, bool),
    ) -> Result<(), TooLarge> {
        for list in [&mut self.node_slots, &mut self.last_in, &mut self.links, &mut self.nodes] {
            list.clear();
        }
        self.poses.clear();
        self.wins.clear();
        self.warps.clear();
        self.pages.clear();
        self.slots.reset(space.level(), budget, space.level().rules().charges > 0);
        self.action_bits = space.actions().next_power_of_two().ilog2();
        let most_links = budget.saturating_mul(LINKS_PER_STATE).min(TARGET as usize / 2);
        let most_nodes = slots::allowance(space.level(), budget);
        self.pose_count = space.poses();

        self.node_of(space.start(), space)?;
        let (mut from, mut hops) = (0, Vec::new());
        while from < self.len() {
            let (spot, first) = (self.spot(from), self.links.len());
            let end = first + (1 << self.action_bits);
            if self.len() > most_nodes || end > most_links {
                return Err(self.slots.too_large());
            }
            self.links.resize(end, NONE);
            match space.is_win(spot) {
                true => self.wins.push(from),
                false => space.hops(spot, |_, hop| hops.push(hop)),
            }
            for hop in hops.drain(..) {
                let (to, number) = (self.node_of(hop.to, space)?, first + usize::from(hop.action));
                self.links[number] = std::mem::replace(&mut self.last_in[to], number as u32);
                let arc = Transition { from, to, action: hop.action };
                self.warps.extend((hop.entered != hop.to.cell).then_some(arc));
                visit(space, arc, &hop, to <= from);
            }
            from += 1;
        }
        self.nodes.clear();
        self.nodes.shrink_to(KEPT_ENTRIES);
        Ok(())
    }

    fn start(&self) -> NodeId {
        0
    }

    fn nodes(&self) -> impl Iterator<Item = NodeId> {
        0..self.len()
    }

    fn len(&self) -> usize {
        self.poses.len()
    }

    #[inline(always)]
    fn spot(&self, node: NodeId) -> Spot {
        let slot = self.node_slots[node] as usize;
        let first = self.pages[slot / PAGE];
        Spot { cell: first.cell + (slot % PAGE) as u32, pose: self.poses[node], ..first }
    }

    #[inline(always)]
    fn is_at_rest(&self, node: NodeId) -> bool {
        self.poses[node].is_at_rest()
    }

    fn wins(&self) -> &[NodeId] {
        &self.wins
    }

    fn warps(&self) -> &[Transition] {
        &self.warps
    }

    #[inline(always)]
    fn arcs_from(&self, from: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let links = self.links[from << self.action_bits..][..1 << self.action_bits].iter();
        links.zip(0..).filter(|(link, _)| **link != NONE).map(move |(&(mut link), action)| {
            while let Some(&earlier) = self.links.get(link as usize) {
                link = earlier;
            }
            Transition { from, to: (link ^ TARGET) as NodeId, action }
        })
    }

    #[inline(always)]
    fn arcs_into(&self, to: NodeId) -> impl Iterator<Item = Transition> + '_ {
        let links =
            successors(Some(self.last_in[to]), |&link| self.links.get(link as usize).copied());
        links.take_while(|&link| link < TARGET).map(move |link| {
            let action = (link & ((1 << self.action_bits) - 1)) as Action;
            Transition { from: (link >> self.action_bits) as NodeId, to, action }
        })
    }
}

impl Linked {
    #[inline(always)]
    fn node_of(&mut self, spot: Spot, space: &Space<'_>) -> Result<NodeId, TooLarge> {
        // A check may take ten times a solver's memory for each state.
        let slot = self.slots.assign(spot, space.items, size_of_val(&self.nodes[..]) / 10)?;
        if slot / PAGE == self.pages.len() {
            self.pages.push(Spot { cell: spot.cell - (slot % PAGE) as u32, ..spot });
            self.nodes.resize(self.slots.len() * self.pose_count, NONE);
        }

        let node = &mut self.nodes[slot * self.pose_count + usize::from(spot.pose.0)];
        if *node == NONE {
            *node = self.poses.len() as u32;
            self.node_slots.push(slot as u32);
            self.poses.push(spot.pose);
            self.last_in.push(TARGET | *node);
        }
        Ok(*node as NodeId)
    }
}

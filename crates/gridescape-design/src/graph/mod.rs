//! Every state that the player can reach with the fire put out, as a graph that runs both ways.
//!
//! Solving needs only the steps out of a state. Counting, traps and slack work back from the wins.

mod lattice;
mod linked;

use gridescape::TooLarge;
use gridescape::internal::space::{Action, Hop, Space, Spot};
pub(super) use lattice::Lattice;
pub(super) use linked::Linked;

/// The number of a state.
pub(super) type NodeId = usize;

/// One step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Transition {
    pub from: NodeId,
    pub to: NodeId,
    /// [`Space::move_of`] names it. In a slide it is the way of this step.
    pub action: Action,
}

pub(super) trait Graph {
    /// Replaces the graph with that of `space`, breadth-first. It shows `visit` each arc that may
    /// matter to an arrival, and whether the arcs that leave its target have been found.
    fn explore(
        &mut self,
        space: &mut Space<'_>,
        budget: usize,
        visit: impl FnMut(&Space<'_>, Transition, &Hop, bool),
    ) -> Result<(), TooLarge>;
    fn start(&self) -> NodeId;
    fn nodes(&self) -> impl Iterator<Item = NodeId>;
    /// One more than the highest number that a node may have.
    fn len(&self) -> usize;
    fn spot(&self, node: NodeId) -> Spot;
    fn is_at_rest(&self, node: NodeId) -> bool;
    /// The nodes that end the game. No arc leaves them.
    fn wins(&self) -> &[NodeId];
    /// The arcs that end in another cell than they enter.
    fn warps(&self) -> &[Transition];
    /// In the order `U`, `D`, `L`, `R`, and then that of the jumps.
    fn arcs_from(&self, from: NodeId) -> impl Iterator<Item = Transition> + '_;
    fn arcs_into(&self, to: NodeId) -> impl Iterator<Item = Transition> + '_;

    #[inline(always)]
    fn cell(&self, node: NodeId) -> usize {
        self.spot(node).cell as usize
    }

    /// Where the move that begins with `first` comes to rest. `None` if it falls, never ends, or
    /// has a step that `survives` turns down.
    fn landing(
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

    /// Shows `follow` each arc into `ends`, and into each node that an arc it accepts leaves.
    fn follow_back(&self, ends: &[NodeId], mut follow: impl FnMut(Transition) -> bool) {
        let (mut is_met, mut open) = (vec![false; self.len()], ends.to_vec());
        ends.iter().for_each(|&end| is_met[end] = true);
        while let Some(node) = open.pop() {
            for arc in self.arcs_into(node) {
                if follow(arc) && !std::mem::replace(&mut is_met[arc.from], true) {
                    open.push(arc.from);
                }
            }
        }
    }

    /// For each node, whether any arcs lead from it to a win.
    fn can_win(&self) -> Vec<bool> {
        let (mut can_win, mut passed) = (vec![false; self.len()], Vec::new());
        self.wins().iter().for_each(|&win| can_win[win] = true);
        // A sweep from the last node reads memory in order. Only those behind it need a stack.
        for sweep in (0..self.len()).rev() {
            let mut next = can_win[sweep].then_some(sweep);
            while let Some(node) = next.take().or_else(|| passed.pop()) {
                for Transition { from, .. } in self.arcs_into(node) {
                    if !std::mem::replace(&mut can_win[from], true) & (from > sweep) {
                        passed.push(from);
                    }
                }
            }
        }
        can_win
    }
}

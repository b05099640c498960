//! The time from every cell to a goal, under any rules: all the states that any cell leads to, and
//! then Dijkstra's search back from the goals among them. The fire plays no part.

use std::iter::successors;

use super::buckets::Buckets;
use super::slots::Slots;
use super::space::{Space, Spot};
use super::task::TooLarge;
use crate::{Feature, Level, Position};

const UNREACHED: u32 = u32::MAX;
const NO_STEP: u32 = UNREACHED - 1;

/// A step into a node, and the one before it into the same node.
struct Step {
    from: u32,
    cost: u32,
    earlier: u32,
}

#[derive(Default)]
struct Graph {
    slots: Slots,
    poses: usize,
    /// For each pose of each slot.
    last_in: Vec<u32>,
    steps: Vec<Step>,
    open: Vec<(Spot, u32)>,
}

impl Graph {
    fn node(&mut self, spot: Spot, space: &Space<'_>) -> Result<u32, TooLarge> {
        // Each node will have a time as well.
        let bytes = 3 * size_of_val(&self.last_in[..]) + size_of_val(&self.steps[..]);
        let node =
            self.slots.assign(spot, space.items, bytes)? * self.poses + usize::from(spot.pose.0);
        if node.max(self.steps.len()) >= NO_STEP as usize / 2 {
            return Err(self.slots.too_large());
        }
        self.last_in.resize(self.slots.len() * self.poses, UNREACHED);
        if self.last_in[node] == UNREACHED {
            self.last_in[node] = NO_STEP;
            self.open.push((spot, node as u32));
            self.slots.count_state()?;
        }
        Ok(node as u32)
    }
}

/// For each cell in reading order, the least time in which one who begins there reaches a spot that
/// `is_goal`, or `u64::MAX`.
pub(super) fn times(
    space: &mut Space<'_>,
    budget: usize,
    is_goal: impl Fn(&Space<'_>, Spot) -> bool,
) -> Result<Vec<u64>, TooLarge> {
    let (level, mut graph) = (space.level(), Graph { poses: space.poses(), ..Graph::default() });
    graph.slots.reset(level, budget, level.rules().charges > 0);
    let begin = |cell| {
        can_begin_in(level, cell).then(|| graph.node(space.start_at(cell), space)).transpose()
    };
    let starts: Vec<Option<u32>> = level.positions().map(begin).collect::<Result<_, _>>()?;

    let (mut queue, mut hops) = (Buckets::default(), Vec::new());
    queue.reset(0);
    while let Some((spot, from)) = graph.open.pop() {
        match is_goal(space, spot) {
            true => queue.push(0, from),
            false => space.hops(spot, |_, hop| hops.push(hop)),
        }
        for hop in hops.drain(..) {
            let (to, number) = (graph.node(hop.to, space)? as usize, graph.steps.len() as u32);
            let earlier = std::mem::replace(&mut graph.last_in[to], number);
            graph.steps.push(Step { from, cost: hop.cost, earlier });
        }
    }

    let (mut times, mut batch) = (vec![u64::MAX; graph.last_in.len()], Vec::new());
    while let Some(time) = queue.take_next(&mut batch) {
        for node in batch.iter().map(|&node| node as usize) {
            if times[node] == u64::MAX {
                times[node] = time;
                let step = |number: u32| graph.steps.get(number as usize);
                let steps = successors(step(graph.last_in[node]), |it| step(it.earlier));
                steps
                    .filter(|it| times[it.from as usize] == u64::MAX)
                    .for_each(|it| queue.push(time + u64::from(it.cost), it.from));
            }
        }
    }
    Ok(starts.into_iter().map(|node| node.map_or(u64::MAX, |node| times[node as usize])).collect())
}

pub(super) fn can_begin_in(level: &Level, cell: Position) -> bool {
    level.tile(cell).is_ground() && level.tile(cell).feature() != Some(&Feature::Block)
}

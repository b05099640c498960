//! The way from the start to the goal whose worst step, or worst height, is least.
//!
//! This is Dijkstra's search with the worst so far in place of a sum, from both ends. The worst
//! never falls, so a radix heap serves, and the time is linear for numbers of a fixed width.

use std::cmp::Reverse;
use std::collections::VecDeque;

use radix_heap::RadixHeapMap;

use super::finding::{Finding, Reply};
use super::ground::{BLOCKED, Extent, Ground, UNSEEN};
use crate::output::{Each, Output};

/// The owner of a spot that neither flood has reached, and of one that neither may.
const OPEN: u8 = 2;
const SHUT: u8 = 3;
/// The spots that one flood takes before the other may have its turn.
const TURN: usize = 16;

#[derive(Default)]
struct Flood {
    stack: Vec<u32>,
    /// The steps out of it that were past the worst.
    shore: RadixHeapMap<Reverse<i64>, u32>,
    size: usize,
}

pub(super) fn ask(ground: &Ground, output: &Output) -> Finding {
    let ends = ground.ends().map(|end| end.filter(|&cell| ground.is_open(cell)));
    let [Some(start), Some(goal)] = ends.map(|end| end.map(|cell| ground.spot(cell))) else {
        return Finding::of(Reply::Failure);
    };
    let heights = ground.lay(0, |cell, _| ground.number(cell));
    let cost = |from: usize, to: usize| match output.each {
        Each::Step => (heights[to] - heights[from]).abs(),
        _ => heights[to],
    };
    let Some(worst) = least_worst(ground, start, goal, cost) else {
        return Finding::of(Reply::Failure);
    };
    let path = match ground.extent {
        Extent::Reply => Vec::new(),
        Extent::Whole => shortest_way(ground, start, goal, |from, to| cost(from, to) <= worst),
    };
    Finding { path, ..Finding::of(Reply::Number(worst)) }
}

fn least_worst(
    ground: &Ground,
    start: usize,
    goal: usize,
    cost: impl Fn(usize, usize) -> i64,
) -> Option<i64> {
    // Each end floods all that is within the worst so far. Neither can get round the least step out
    // of its flood, so the one that has flooded less takes that step.
    let mut owners = ground.lay(SHUT, |cell, _| if ground.is_open(cell) { OPEN } else { SHUT });
    let mut worst = cost(start, start).max(cost(goal, goal));
    let mut floods = [start, goal].map(|end| Flood { stack: vec![end as u32], ..Flood::default() });
    (owners[start], owners[goal]) = (0, 1);
    if start == goal {
        return Some(worst);
    }
    loop {
        let side = u8::from(floods[1].size < floods[0].size);
        let Flood { stack, shore, size } = &mut floods[usize::from(side)];
        for _ in 0..TURN {
            let Some(spot) = stack.pop() else {
                let (Reverse(step), spot) = shore.pop()?;
                let owner = owners[spot as usize];
                worst = if owner == side { worst } else { worst.max(step) };
                if owner == OPEN {
                    owners[spot as usize] = side;
                    stack.push(spot);
                } else if owner != side {
                    return Some(worst);
                }
                continue;
            };
            *size += 1;
            for next in ground.neighbors(spot as usize) {
                if owners[next] != SHUT && owners[next] != side {
                    match cost(spot as usize, next) {
                        step if step > worst => shore.push(Reverse(step), next as u32),
                        _ if owners[next] != OPEN => return Some(worst),
                        _ => {
                            owners[next] = side;
                            stack.push(next as u32);
                        }
                    }
                }
            }
        }
    }
}

/// The search for the worst wanders wherever it may, so the way that is shown is found afresh.
fn shortest_way(
    ground: &Ground,
    start: usize,
    goal: usize,
    may_step: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    // Of each spot, the next one towards the goal.
    let (mut onward, mut queue) = (ground.unseen(), VecDeque::from([goal]));
    onward[goal] = BLOCKED;
    while let Some(spot) = queue.pop_front().filter(|&spot| spot != start) {
        for next in ground.neighbors(spot) {
            if onward[next] == UNSEEN && may_step(next, spot) {
                onward[next] = spot as u32;
                queue.push_back(next);
            }
        }
    }
    let spots =
        std::iter::successors(Some(start), |&spot| (spot != goal).then_some(onward[spot] as usize));
    spots.map(|spot| ground.cell(spot)).collect()
}

//! The greatest shortest distance between two connected cells.
//!
//! This is not linear: no such way to a graph's diameter is known. But each search bounds how far
//! every other cell can be from its own farthest, so a few searches of a region most often settle
//! it (Takes and Kosters, 2011). A ring, where all cells are alike, takes one for each cell.

use super::finding::{Finding, Reply};
use super::ground::{Ground, UNSEEN};
use crate::output::Output;

/// A spot that may be an end of a longer pair, with the bounds on the distance to its farthest.
struct Candidate {
    spot: u32,
    least: u32,
    most: u32,
}

pub(super) fn ask(ground: &Ground, output: &Output) -> Finding {
    let (mut steps, mut best) = (ground.unseen(), Vec::new());
    for first in 0..steps.len() {
        if steps[first] == UNSEEN {
            lengthen(ground, &mut steps, first as u32, &mut best);
        }
    }
    let reply = match best.len().saturating_sub(1) {
        0 if output.empty.is_some() => Reply::Empty,
        length => Reply::Number(length as i64),
    };
    Finding { path: best, ..Finding::of(reply) }
}

/// Makes `best` the way between the farthest pair of the region of `first`, if that is longer.
fn lengthen(ground: &Ground, steps: &mut [u32], first: u32, best: &mut Vec<usize>) {
    let mut region = vec![first];
    ground.search(steps, &mut region);
    if region.len() <= best.len() {
        return;
    }
    let unbounded = |&spot| Candidate { spot, least: 0, most: region.len() as u32 };
    let mut candidates = Vec::from_iter(region.iter().map(unbounded));
    for round in 0.. {
        let last = region[region.len() - 1] as usize;
        let reach = steps[last];
        if reach as usize >= best.len() {
            *best = ground.retrace(steps, last).map(|spot| ground.cell(spot)).collect();
        }
        candidates.retain_mut(|Candidate { spot, least, most }| {
            let distance = steps[*spot as usize];
            *least = distance.max(reach - distance).max(*least);
            *most = (reach + distance).min(*most);
            *most as usize >= best.len()
        });
        // A remote cell may give a longer pair, and a central one rules out many.
        let next = match round % 2 {
            0 => candidates.iter().max_by_key(|it| it.most),
            _ => candidates.iter().min_by_key(|it| it.least),
        };
        let Some(next) = next else { break };
        region.drain(..).for_each(|spot| steps[spot as usize] = UNSEEN);
        region.push(next.spot);
        ground.search(steps, &mut region);
    }
}

//! A spread from all sources at once, a step a second: one breadth-first search, in linear time.
//!
//! Where only its end is asked for, on one floor, the fire's engine makes it.

use gridescape::Feature;

use super::finding::{Finding, Reply};
use super::ground::{Extent, Ground, UNSEEN};
use crate::output::Output;

pub(super) fn ask(ground: &Ground, output: &Output) -> Finding {
    let ended = |last: Option<u64>| match last {
        None => Reply::Failure,
        Some(0) if output.empty.is_some() => Reply::Empty,
        Some(last) => Reply::Number(last as i64),
    };
    let is_flat = ground.case.board.floors == 1 && !ground.is_eight_way;
    if is_flat && ground.extent == Extent::Reply && !output.is_table() {
        let sources = ground.bits(|_, symbol| symbol.has(&Feature::Fire));
        return Finding::of(ended(ground.bits(|_, it| it.tile.is_ground()).spread_from(&sources)));
    }
    let legend = ground.problem.legend.iter().zip(0..);
    let kinds = legend.filter(|(symbol, _)| symbol.has(&Feature::Fire));
    let sources = kinds.flat_map(|(_, entry)| ground.case.board.find_all(entry));
    let mut queue = Vec::from_iter(sources.map(|cell| ground.spot(cell) as u32));
    let mut times = ground.unseen();
    ground.search(&mut times, &mut queue);
    let marks = ground.strip(&times);
    let last = queue.last().map_or(0, |&last| times[last as usize].into());
    let reply = match output.is_table() {
        true => Reply::Table(marks.clone()),
        false => ended(Some(last).filter(|_| !times.contains(&UNSEEN))),
    };
    Finding { marks, ..Finding::of(reply) }
}

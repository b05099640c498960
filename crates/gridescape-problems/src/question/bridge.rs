//! The fewest walls that join two regions, in linear time.
//!
//! All regions grow into the walls at once. The shortest bridge crosses between two neighbours that
//! different regions have reached.

use gridescape::Terrain;

use super::finding::{Finding, Reply};
use super::ground::{BLOCKED, Ground, UNSEEN};
use super::regions;
use crate::output::{Grouping, Output};

pub(super) fn ask(ground: &Ground, _: &Output) -> Finding {
    let marks = regions::marks(ground, &regions::join(ground, &Grouping::Open).0);
    let is_hole =
        |entry: u8| ground.problem.legend[usize::from(entry)].tile.terrain() == Terrain::Hole;
    let mut steps = ground.lay(BLOCKED, |_, entry| if is_hole(entry) { BLOCKED } else { UNSEEN });
    let mut owners = ground.lay(Finding::NONE, |cell, _| marks[cell]);
    let land = (0..).zip(&owners).filter(|&(_, &owner)| owner != Finding::NONE);
    let mut queue = Vec::from_iter(land.map(|(spot, _)| spot));
    ground.search(&mut steps, &mut queue);
    let mut best = None;
    for spot in queue.into_iter().map(|spot| spot as usize) {
        owners[spot] = owners[ground.retrace(&steps, spot).nth(1).unwrap_or(spot)];
        for next in ground.neighbors(spot) {
            if ![Finding::NONE, owners[spot]].contains(&owners[next]) {
                let bridge = (steps[spot] + steps[next], spot, next);
                best = Some(bridge.min(best.unwrap_or(bridge)));
            }
        }
    }
    let Some((length, one, other)) = best else {
        return Finding { marks, ..Finding::of(Reply::Failure) };
    };
    let half = |spot| ground.retrace(&steps, spot).map(|spot| ground.cell(spot));
    let mut path = Vec::from_iter(half(other));
    path.reverse();
    path.extend(half(one));
    Finding { marks, path, ..Finding::of(Reply::Number(length.into())) }
}

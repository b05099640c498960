//! Taking a level's escape away by changing one cell.

use gridescape::Level;

use super::draft::LevelDraft;
use super::tile_codes::TileCodes;
use crate::check::Checker;
use crate::graph::Graph;
use crate::survey::{Scratch, Survey};

/// The cells to look at in all, which bounds the tries on a large map.
const MOST_WORK: usize = 8_000_000;

/// Blocks `route`, or takes away a wall that it stops at. Of the changes that leave no escape, this
/// makes the one that leaves the most to explore, so that the miss is not plain to see.
pub(super) fn spoiled(draft: &LevelDraft, tiles: &TileCodes, route: &[usize]) -> Option<Level> {
    let open = tiles.ices.first().copied().or(tiles.floor);
    let changes = route.iter().rev().flat_map(|&cell| {
        let walls = draft.neighbors(cell).into_iter().filter(|&it| draft.code(it) == tiles.wall);
        let stoppers = walls.filter(move |_| draft.is_ice(cell));
        stoppers.filter_map(move |wall| Some((wall, open?))).chain([(cell, tiles.wall)])
    });
    let changes = changes.filter(|&(cell, _)| draft.is_free(cell));
    let mut scratch = Scratch::default();
    let room_left = |level: Level| {
        let survey = Survey::new(&level, &mut scratch, Checker::DEFAULT_STATE_BUDGET).ok()?;
        let alive = (0..survey.graph.len()).filter_map(|node| survey.arrival(node)).count();
        survey.best_arrival().is_none().then_some((alive, level))
    };
    let levels =
        changes.take(MOST_WORK / draft.level.grid().codes().len()).map(|it| draft.with([it]));
    levels.filter_map(room_left).max_by_key(|&(alive, _)| alive).map(|(_, level)| level)
}

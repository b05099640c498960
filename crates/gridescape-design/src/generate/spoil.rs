//! Taking a level's escape away by changing one cell, so that it still looks as if it had one.

use gridescape::{Direction, Feature, Level, Position, Tile};

use super::draft::{LevelDraft, Role};
use super::mechanic::Mechanic;
use super::order::Order;
use super::tile_codes::TileCodes;
use crate::check::Checker;
use crate::survey::{Scratch, Survey};

/// The cells to look at in all, which bounds the tries on a large map.
const MOST_WORK: usize = 8_000_000;
/// In a subtle miss, the player can enter one part in so many of the ground. As much is joined to
/// the start, and to each exit and lever.
const LEAST_PART: usize = 4;
/// A change within so many cells of either end of the route is the first thing that a player sees.
const NEAR: usize = 3;

/// Puts a wall or one more piece on `route`, or takes away a wall that it stops at. Of the changes
/// that leave no escape, this prefers those that leave all the ground joined, and then the most to
/// explore. If the miss must be subtle, only a maze with no rule that can bar the way may be cut.
pub(super) fn spoiled(
    order: &Order,
    draft: &LevelDraft,
    tiles: &TileCodes,
    route: &[usize],
    is_subtle: bool,
) -> Option<Level> {
    let bars = |rule| !matches!(rule, Mechanic::Levers | Mechanic::Portals | Mechanic::Holes);
    let rules =
        Vec::from_iter(order.active_rules().filter(|&rule| order.problem.is_none() && bars(rule)));
    let may_cut = rules.is_empty();
    let pieces = rules.into_iter().flat_map(|rule| draft.cells_of(Role::For(rule)));
    // One more block would multiply the states of every try.
    let pieces = pieces.filter(|&cell| draft.tile(cell).feature() != Some(&Feature::Block));
    let mut codes = Vec::from_iter(pieces.map(|cell| draft.code(cell)).chain([tiles.wall]));
    codes.extend(tiles.floor.filter(|_| order.has(Mechanic::Ice)));
    codes.sort_unstable();
    codes.dedup();
    let open = tiles.ices.first().copied().or(tiles.floor);
    let changes = route.iter().flat_map(|&cell| {
        let walls = draft.neighbors(cell).into_iter().filter(|&it| draft.code(it) == tiles.wall);
        let stoppers =
            walls.filter(move |_| draft.is_ice(cell)).filter_map(move |wall| Some((wall, open?)));
        stoppers.chain(codes.iter().map(move |&code| (cell, code)))
    });
    let changes = Vec::from_iter(changes.filter(|&(cell, _)| draft.is_free(cell)));
    let stride = (changes.len() * draft.level.grid().codes().len()).div_ceil(MOST_WORK).max(1);

    let mut scratch = Scratch::default();
    let rate = |change @ (cell, _): (usize, u8)| {
        let level = draft.with([change]);
        let is_near_end =
            route.iter().take(NEAR).chain(route.iter().rev().take(NEAR)).any(|&it| it == cell);
        let survey = Survey::new(&level, &mut scratch, Checker::DEFAULT_STATE_BUDGET / 16).ok()?;
        survey.best_arrival().is_none().then_some(())?;
        let alive = survey.entered().into_iter().filter(|&it| it == Some(true)).count();
        let ground = level.positions().filter(|&cell| level.tile(cell).is_ground()).count();
        let (is_joined, room) = least_room(&level);
        let room = room.min(alive);
        (!is_subtle || (is_joined || may_cut) && LEAST_PART * room >= ground)
            .then_some(((is_joined, !is_near_end, room), level))
    };
    changes
        .into_iter()
        .step_by(stride)
        .filter_map(rate)
        .max_by_key(|&(rank, _)| rank)
        .map(|(_, level)| level)
}

/// Whether ground joins the start to every exit and lever, and the least that is joined to any.
pub(super) fn least_room(level: &Level) -> (bool, usize) {
    let is_end =
        |feature: &Feature| matches!(feature, Feature::Start | Feature::Exit | Feature::Lever);
    // A hole looks like a way across to one who has blocks.
    let has_blocks = level.features().any(|(_, feature)| *feature == Feature::Block);
    let is_open = |tile: &Tile| tile.is_ground() || has_blocks && *tile == Tile::HOLE;
    let (mut is_met, mut rooms) = (vec![false; level.grid().codes().len()], Vec::new());
    for (end, _) in level.features().filter(|(_, feature)| is_end(feature)) {
        let (mut open, mut room): (Vec<Position>, _) = (vec![end], 0);
        while let Some(cell) = open.pop() {
            if is_open(level.tile(cell))
                && !std::mem::replace(&mut is_met[level.grid().index(cell)], true)
            {
                room += 1;
                open.extend(Direction::ALL.into_iter().filter_map(|way| level.neighbor(cell, way)));
            }
        }
        rooms.extend((room > 0).then_some(room));
    }
    (rooms.len() == 1, rooms.into_iter().min().unwrap_or(0))
}

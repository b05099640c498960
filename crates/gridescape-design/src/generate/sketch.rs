//! The map that a search begins from: a maze, a yard, a rink, rooms of ice, or a maze with rinks in it.

use std::ops::Range;
use std::sync::Arc;

use gridescape::internal::Header;
use gridescape::internal::grid::Grid;
use gridescape::{Edge, Keys, Level, Position};

use super::draft::{EXIT, LevelDraft, Piece, Role, START};
use super::mechanic::Mechanic;
use super::order::{MOST_ITEMS, Order};
use super::plan::{Plan, Style};
use super::tile_codes::TileCodes;
use crate::random::Random;

/// A fireproof exit helps only where it has two ways in, so later attempts take a second exit.
const REFUGE_ATTEMPTS: u32 = 2;

/// A draft with its start and exit on the map, which may have no escape. Later attempts give up
/// the outer wall for the room that it takes.
pub(super) fn sketch(
    order: &Order,
    plan: Plan,
    tiles: &TileCodes,
    attempt: u32,
    random: &mut Random,
) -> LevelDraft {
    let (width, height) = (order.width, order.height);
    let grid = Grid::filled(width, height, tiles.wall);
    let (pieces, mut header) = (pieces(order, plan, tiles, attempt, random), Header::default());
    let barriers =
        pieces.iter().filter(|piece| piece.role == Role::For(Mechanic::Barriers)).count();
    if order.has(Mechanic::SpentKeys) {
        header.rules.keys = Keys::Spent;
    }
    header.rules.charges = barriers.saturating_sub(1) as u32;
    (header.rules.edge, header.rules.clock) = (order.edge(), order.clock());
    let level = Level::from_parts(grid, Arc::clone(&tiles.palette), Position::default(), header);

    let leaves_by_edge = tiles.exit.is_none();
    let is_framed = match leaves_by_edge {
        true => width.min(height) >= 3 && (plan.moves > 2 || attempt % 2 == 1),
        false => {
            let inside = width.saturating_sub(2) * height.saturating_sub(2);
            let is_roomy = width.min(height) >= 7 && plan.moves <= inside as u64;
            order.problem.is_none() && is_roomy && (attempt < 6 || attempt.is_multiple_of(2))
        }
    };
    let mut draft = LevelDraft { level, pieces, is_framed };
    let is_long = plan.moves > order.suited_moves();
    // Ice alone seldom reaches far on a large map, or in a long route.
    let has_corridors = plan.style == Style::Maze
        || plan.style == Style::Rooms && (order.is_large() || attempt >= 4 && attempt % 2 == 1);
    if let Some(floor) = tiles.floor.filter(|_| has_corridors) {
        carve_maze(&mut draft, floor, is_long, random);
        // Loops are decoys, but they shorten the routes and make several equally good.
        let most_loops = if order.unique || is_long { 8 } else { usize::MAX };
        for _ in 0..1 + (order.cells() / 40).min(most_loops) {
            draft.paint(draft.any_cell(random), floor);
        }
    }
    if plan.style == Style::Rink {
        let rocks = if order.edge() == Edge::Void || is_long { 4 } else { 6 };
        flood_with_ice(&mut draft, tiles, (0, 0), (height, width), rocks, random);
    } else if plan.style == Style::Yard {
        draft
            .cells()
            .filter(|_| random.chance(68))
            .for_each(|cell| _ = draft.paint(cell, tiles.bare));
    } else if !has_corridors {
        flood_with_ice(&mut draft, tiles, (0, 0), (height, width), 8, random);
        let frame = usize::from(is_framed);
        divide(&mut draft, tiles, [frame..height - frame, frame..width - frame], random);
    } else if order.has(Mechanic::Ice) {
        for _ in 0..1 + order.cells() / if order.is_large() { 200 } else { 70 } {
            let corner =
                (random.below(height.saturating_sub(3)), random.below(width.saturating_sub(3)));
            let size = (3 + random.below(4), 3 + random.below(4));
            flood_with_ice(&mut draft, tiles, corner, size, 6, random);
        }
    }

    while !draft.put(START, draft.any_cell(random)) {}
    draft.is_framed &= !leaves_by_edge;
    let start = draft.level.grid().index(draft.level.start());
    let way = random.below(4);
    let ahead = std::iter::successors(Some(start), |&cell| {
        Some(draft.neighbors(cell)[way]).filter(|&next| draft.is_on_map(next))
    });
    // An exit in line with the start is likely to be in reach, and the search soon moves it.
    let line: Vec<usize> = ahead.skip(1).take_while(|&cell| draft.is_free(cell)).collect();
    if leaves_by_edge {
        line.iter().rev().take(3).for_each(|&cell| _ = draft.paint(cell, tiles.bare));
        if !line.last().is_some_and(|&cell| is_framed && draft.put(EXIT, cell)) {
            draft.pieces.remove(EXIT);
        }
    } else if let Some(&cell) = line.first() {
        draft.put(EXIT, cell);
        if let Some(&behind) = line.get(1).filter(|_| plan.style == Style::Rink) {
            draft.paint(behind, tiles.wall);
        }
    }
    draft
}

/// Longer routes get more pieces, most of all where the map is too small to hold them without
/// going back and forth.
fn pieces(
    order: &Order,
    plan: Plan,
    tiles: &TileCodes,
    attempt: u32,
    random: &mut Random,
) -> Vec<Piece> {
    let mut rules = Vec::from_iter(order.active_rules().filter(|&rule| rule != Mechanic::Ice));
    let kinds = rules.iter().filter(|&&rule| rule != Mechanic::Fire).count().max(1) as u64;
    let for_length = if order.is_large() { 1 } else { (plan.moves / 10 / kinds).clamp(1, 3) };
    let for_room = plan.moves.saturating_mul(3) / order.cells() as u64;
    let for_decoys = order.decoys.as_ref().map_or(0, |decoys| (decoys.start() / 4 / kinds).min(3));
    // Pieces that must all matter at once are hard to fit, so later attempts make do with fewer.
    let for_decoys = for_decoys.saturating_sub(u64::from(attempt) / 3);
    let most = for_length.max(for_decoys).max(for_room.min(MOST_ITEMS as u64)) as usize;
    rules.sort_by_key(|&rule| order.is_large() && rule == Mechanic::Fire);

    let exit = [tiles.exit.unwrap_or(tiles.bare); 4];
    let refuge = tiles.refuge.filter(|_| plan.has_refuge && attempt < REFUGE_ATTEMPTS);
    let mut pieces = vec![
        Piece::new(Role::Start, [tiles.start; 4]),
        Piece::new(Role::Exit, refuge.map_or(exit, |it| [it; 4])),
    ];
    for &rule in &rules {
        let groups = rule.fewest_groups() - 1 + most - random.below(most.min(2));
        for group in 0..groups.min(order.most_groups(rule)) {
            let color = match rule {
                Mechanic::SpentKeys if order.has(Mechanic::Keys) => MOST_ITEMS - 1,
                Mechanic::SpentKeys => 0,
                _ => group,
            };
            pieces.extend(
                order
                    .group(rule)
                    .iter()
                    .map(|it| Piece::new(Role::For(rule), tiles.codes(it, color))),
            );
        }
    }
    if order.has_cutting_fire() && refuge.is_none() {
        pieces.push(Piece::new(Role::Lure, exit));
    }
    pieces
}

/// Recursive division of these rows and columns: a wall across the longer side, with a gap at one
/// end, where a slide along the wall stops.
fn divide(draft: &mut LevelDraft, tiles: &TileCodes, room: [Range<usize>; 2], random: &mut Random) {
    const NARROWEST: usize = 3;
    const LARGEST: usize = 40;
    let axis = usize::from(room[1].len() + random.below(2) > room[0].len());
    let (across, along) = (room[axis].clone(), room[1 - axis].clone());
    if across.len() <= 2 * NARROWEST || across.len() * along.len() <= LARGEST {
        return;
    }
    let line = random.within(across.start + NARROWEST..=across.end - 1 - NARROWEST);
    for part in [across.start..line, line + 1..across.end] {
        let mut half = room.clone();
        half[axis] = part;
        divide(draft, tiles, half, random);
    }
    let gap = random.one_of([along.start, along.end - 1]);
    for place in along {
        let cell = if axis == 0 { draft.cell_at(line, place) } else { draft.cell_at(place, line) };
        draft.paint(cell, if place == gap { tiles.ices[0] } else { tiles.wall });
    }
}

/// Grows a tree of corridors that touch nowhere, not even at corners.
fn carve_maze(draft: &mut LevelDraft, floor: u8, is_winding: bool, random: &mut Random) {
    let root = loop {
        let cell = draft.any_cell(random);
        if draft.paint(cell, floor) {
            break cell;
        }
    };
    let mut tips = vec![root];
    while let Some(last) = tips.len().checked_sub(1) {
        if !is_winding && random.chance(12) {
            tips.swap(last, random.below(last));
        }
        let (tip, turn) = (tips[last], random.below(4));
        let can_dig = |&way: &usize| {
            let next = draft.neighbors(tip)[way];
            let is_solid = |cell: usize| !draft.tile(cell).is_ground();
            let is_clear = |cell: usize| {
                let around = draft.neighbors(cell);
                is_solid(cell) && is_solid(around[way ^ 2]) && is_solid(around[way ^ 3])
            };
            draft.is_free(next) && is_clear(next) && {
                let beyond = draft.neighbors(next)[way];
                !draft.is_on_map(beyond) || is_clear(beyond)
            }
        };
        match (0..4).map(|way| way ^ turn).find(can_dig) {
            Some(way) => {
                tips.push(draft.neighbors(tip)[way]);
                draft.paint(tips[last + 1], floor);
            }
            None => _ = tips.pop(),
        }
    }
}

/// Covers a rectangle with ice, one cell in `rocks` of it a wall.
fn flood_with_ice(
    draft: &mut LevelDraft,
    tiles: &TileCodes,
    (top, left): (usize, usize),
    (rows, columns): (usize, usize),
    rocks: usize,
    random: &mut Random,
) {
    for row in top..draft.level.height().min(top + rows) {
        for column in left..draft.level.width().min(left + columns) {
            let ice = tiles.hole.filter(|_| random.chance(3)).or_else(|| random.pick(&tiles.ices));
            let code = ice.filter(|_| random.below(rocks) > 0).unwrap_or(tiles.wall);
            draft.paint(draft.cell_at(row, column), code);
        }
    }
}

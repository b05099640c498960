//! What makes a level look designed rather than random. None of it is promised.

use gridescape::{Feature, Tile};

use super::draft::LevelDraft;
use super::plan::Style;
use crate::best::Best;
use crate::graph::Graph;
use crate::survey::Survey;

/// Blemishes for the ground: waste, speckle, and walls that meet only at a corner.
pub(super) fn of_ground(style: Style, draft: &LevelDraft) -> u64 {
    let is_ground = |cell| draft.tile(cell).is_ground();
    let (mut blemishes, mut ground, mut ice, mut room) = (0, 0_u64, 0_u64, 0_u64);
    for cell in draft.cells() {
        let around @ [_, below, _, right] = draft.neighbors(cell);
        room += u64::from(!draft.is_framed || !draft.is_on_border(cell));
        ground += u64::from(is_ground(cell));
        ice += u64::from(draft.is_ice(cell));
        if is_ground(cell) && style.is_icy() {
            let is_seam =
                |&next: &usize| is_ground(next) && draft.is_ice(next) != draft.is_ice(cell);
            blemishes += [below, right].into_iter().filter(is_seam).count() as u64;
            let is_speck = draft.is_ice(cell) && !around.iter().any(|&next| draft.is_ice(next));
            blemishes += 4 * u64::from(is_speck);
        }
        if draft.is_on_map(below) && draft.is_on_map(right) {
            let square = [cell, right, below, below + 1];
            blemishes +=
                match [is_ground(cell), is_ground(right), is_ground(below), is_ground(below + 1)] {
                    [false, false, false, false] => 2,
                    [true, false, false, true] | [false, true, true, false] => {
                        if square.iter().any(|&cell| draft.is_ice(cell)) { 1 } else { 3 }
                    }
                    [true, true, true, true] if !square.iter().any(|&cell| draft.is_ice(cell)) => {
                        u64::from(style != Style::Yard)
                    }
                    _ => 0,
                };
        }
    }
    let (least_ground, least_ice) = match style {
        Style::Rink => (room * 4 / 5, ground),
        Style::Rooms => (room * 7 / 10, ground * 7 / 10),
        Style::Yard => (room * 11 / 20, 0),
        Style::Maze => (0, 0),
    };
    blemishes + 2 * least_ground.saturating_sub(ground) + 3 * least_ice.saturating_sub(ice)
}

/// The ground that nobody enters alive. The fire's own cell does not count.
#[derive(Default)]
pub(super) struct Waste {
    pub cells: u64,
    /// All the ground.
    pub ground: u64,
    pub blemishes: u64,
}

impl Waste {
    pub fn of(draft: &LevelDraft, survey: &Survey<'_>) -> Self {
        let (entered, mut waste) = (survey.entered(), Self::default());
        let counts = |tile: &Tile| tile.is_ground() && tile.feature() != Some(&Feature::Fire);
        for cell in draft.cells().filter(|&cell| counts(draft.tile(cell))) {
            waste.ground += 1;
            waste.cells += u64::from(entered[cell] != Some(true));
            waste.blemishes += match entered[cell] {
                Some(is_alive) => u64::from(!is_alive),
                None if draft.is_ice(cell) => 2,
                None => 4,
            };
        }
        waste
    }
}

/// Blemishes for a route with few turns, with few slides where there is ice, or with few
/// places to go wrong.
pub(super) fn of_route(style: Style, best: &Best<'_>, forced: u64) -> u64 {
    let graph = best.survey.graph;
    let (mut turns, mut slides, mut heading) = (0, 0, None);
    for arc in best.first().filter(|arc| graph.is_at_rest(arc.from)) {
        turns += usize::from(heading.replace(arc.action) != Some(arc.action));
        slides += usize::from(!graph.is_at_rest(arc.to));
    }
    let least_slides = match style {
        Style::Rink => best.moves * 4 / 5,
        Style::Rooms => best.moves / 2,
        Style::Maze | Style::Yard => 0,
    };
    let rests = (0..graph.len()).filter(|&node| graph.is_at_rest(node)).count();
    let decoys_lacking =
        (best.moves * 5 / 2).saturating_sub(rests) * usize::from(style == Style::Rink);
    let turns_lacking = (best.moves / 3).saturating_sub(turns);
    let most_forced = best.moves / if style.is_icy() { 5 } else { 2 };
    (2 * turns_lacking + 3 * least_slides.saturating_sub(slides) + decoys_lacking) as u64
        + 2 * forced.saturating_sub(most_forced as u64)
}

//! The tiles that the levels of a problem share, each with its palette code.

use std::sync::Arc;

use gridescape::internal::palette::{HOLE, Palette, WALL};
use gridescape::{Edge, Feature, LevelError, Terrain, Tile};

use crate::layout::End;
use crate::limits::Limits;
use crate::symbol::Symbol;

#[derive(Clone, Debug)]
pub(crate) struct Tileset {
    pub palette: Arc<Palette>,
    /// The code of each entry of the legend.
    pub codes: Vec<u8>,
    /// By code.
    variants: Vec<Variants>,
}

/// The codes of a tile with something else on it, where the problem may need them.
#[derive(Clone, Copy, Debug, Default)]
struct Variants {
    /// With the start, and with the goal.
    ends: [Option<u8>; 2],
    /// Of an exit or a key: with nothing.
    bare: Option<u8>,
}

/// What a problem file says of the tile under a place, whatever the cell's own is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Underlay {
    pub terrain: Option<Terrain>,
    pub cost: Option<u32>,
    pub fireproof: Option<bool>,
}

impl Underlay {
    fn under(self, end: End, ground: &Tile) -> Tile {
        let is_ice = self.terrain.unwrap_or(ground.terrain()) == Terrain::Ice;
        let tile = if is_ice { Tile::ice } else { Tile::floor }(self.cost.unwrap_or(ground.cost()));
        let is_fireproof = ground.is_fireproof() && ground.feature().is_none();
        let tile = tile.fireproof(self.fireproof.unwrap_or(is_fireproof));
        let tile = tile.fragile(ground.is_fragile() && end == End::Start);
        tile.with([Feature::Start, Feature::Exit][end as usize].clone())
    }
}

/// What lies between two floors of a level: the same as beyond its edge.
pub(crate) fn between_floors(limits: &Limits, edge: Edge) -> (Tile, u8) {
    let is_void = edge == Edge::Void && *limits.floors.end() > 1;
    if is_void { (Tile::HOLE, HOLE) } else { (Tile::WALL, WALL) }
}

impl Tileset {
    /// Gives a code to every tile that a level may need.
    pub fn new(
        legend: &[Symbol],
        underlays: [Option<Underlay>; 2],
        between_floors: &Tile,
    ) -> Result<Self, LevelError> {
        let (mut palette, mut codes) = (Palette::default(), vec![0; legend.len()]);
        // Characters come before words, so that no stand-in takes one.
        for is_word in [false, true] {
            for (entry, symbol) in legend.iter().enumerate() {
                let character = symbol.text.parse::<char>().ok();
                if character.is_none() == is_word {
                    // A level file cannot spell a tile with a space.
                    let character = character.filter(|&it| it != ' ');
                    codes[entry] = palette.code_apart(&symbol.tile, character)?;
                }
            }
        }
        let mut variants = vec![Variants::default(); palette.tiles().len()];
        let has_places = underlays.iter().any(Option::is_some);
        for (Symbol { tile, .. }, &code) in legend.iter().zip(&codes).filter(|_| has_places) {
            let own = &mut variants[usize::from(code)];
            for (end, underlay) in End::BOTH.into_iter().zip(underlays) {
                let ground = if tile.is_ground() { tile } else { &legend[0].tile };
                let tile = underlay.map(|underlay| underlay.under(end, ground));
                own.ends[end as usize] = tile.map(|tile| palette.code(&tile, None)).transpose()?;
            }
            if matches!(tile.feature(), Some(Feature::Exit | Feature::Key(_))) {
                own.bare = Some(palette.code(&tile.clone().without_feature(), None)?);
            }
        }
        palette.code(between_floors, None)?;
        Ok(Self { palette: Arc::new(palette), codes, variants })
    }

    /// The code that a cell of `code` has with `end` on it, if no cell marks that end.
    pub fn with_end(&self, code: u8, end: End) -> Option<u8> {
        self.variants.get(usize::from(code))?.ends[end as usize]
    }

    /// The code that a cell of `code` has without its exit or key.
    pub fn bare(&self, code: u8) -> u8 {
        self.variants.get(usize::from(code)).and_then(|it| it.bare).unwrap_or(code)
    }

    pub fn tile(&self, code: u8) -> &Tile {
        &self.palette.tiles()[usize::from(code)]
    }
}

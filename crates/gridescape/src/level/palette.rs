//! One byte for each kind of tile in a level.

pub use super::codes::{FLOOR, HOLE, MAX_DIGIT_COST, OUTSIDE, SPECIAL, UNKNOWN, WALL};
use super::error::LevelError;
use crate::{Color, Direction, Feature, FeatureKind, Terrain, Tile};

/// The tile and the character of each code.
#[derive(Clone, Debug)]
pub struct Palette {
    tiles: Vec<Tile>,
    /// `None` for a code that no cell has had yet.
    symbols: Vec<Option<char>>,
}

impl Default for Palette {
    fn default() -> Self {
        let costs = 0..=u32::from(MAX_DIGIT_COST);
        let ground = costs.clone().map(Tile::ice).chain(costs.map(Tile::floor));
        let tiles: Vec<Tile> = ground.chain([Tile::WALL, Tile::HOLE, Tile::WALL]).collect();
        Self { symbols: vec![None; tiles.len()], tiles }
    }
}

impl Palette {
    /// The tiles, indexed by code.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.tiles[usize::from(SPECIAL)..].iter().filter_map(Tile::feature)
    }

    /// The code and the tile of each kind that a cell has had, or that a judge's legend has.
    pub fn used(&self) -> impl Iterator<Item = (u8, &Tile)> + Clone {
        let known = (0..=u8::MAX).zip(&self.tiles).zip(&self.symbols);
        known.filter(|(_, symbol)| symbol.is_some()).map(|(known, _)| known)
    }

    pub fn symbol(&self, code: u8) -> char {
        self.symbols[usize::from(code)].expect("a code gets its symbol when a cell gets the code")
    }

    /// The code of `tile`. A new tile is spelled `symbol`, or as the default legend has it, or
    /// else with a spare character.
    pub fn code(&mut self, tile: &Tile, symbol: Option<char>) -> Result<u8, LevelError> {
        let code = match self.tiles.iter().position(|known| known == tile) {
            Some(code) => code,
            None => self.add(tile)?,
        };
        Ok(self.spell(code, symbol))
    }

    /// As [`code`](Self::code), but a tile that is not bare gets a new one even if it is known.
    pub fn code_apart(&mut self, tile: &Tile, symbol: Option<char>) -> Result<u8, LevelError> {
        match self.tiles[..usize::from(SPECIAL)].contains(tile) {
            true => self.code(tile, symbol),
            false => self.add(tile).map(|code| self.spell(code, symbol)),
        }
    }

    fn spell(&mut self, code: usize, symbol: Option<char>) -> u8 {
        let tile = &self.tiles[code];
        if self.symbols[code].is_none() {
            let mut choices = symbol.into_iter().chain(symbols_for(tile));
            self.symbols[code] = choices.find(|&c| !self.symbols.contains(&Some(c)));
        }
        code as u8
    }

    fn add(&mut self, tile: &Tile) -> Result<usize, LevelError> {
        if tile.cost() > Tile::MAX_COST {
            return Err(LevelError::CostTooHigh(tile.cost()));
        }
        if matches!(tile.terrain(), Terrain::Wall | Terrain::Hole) {
            return Err(LevelError::NotGround);
        }
        if tile.is_fragile() && !tile.may_be_fragile() {
            return Err(LevelError::NotFragile);
        }
        if self.tiles.len() == usize::from(UNKNOWN) {
            return Err(LevelError::TooManyKinds);
        }
        self.tiles.push(tile.clone());
        self.symbols.push(None);
        Ok(self.tiles.len() - 1)
    }
}

const BARE_SYMBOLS: &str = "#O.~0123456789";
/// Without `+`, so that no row can look like the header's fence.
const SPARE_SYMBOLS: &str = "GHIJKLMNPQRSTUVWXYZghijkmnpqrstuvwxyz&=?^_";

/// The characters to spell `tile` with, the most fitting first and without end. None of them means
/// another tile by default.
pub fn symbols_for(tile: &Tile) -> impl Iterator<Item = char> + '_ {
    let feature = tile.feature();
    let usual = feature.map_or(BARE_SYMBOLS, |feature| feature.kind().symbols).chars();
    let suggested = feature.into_iter().flat_map(|feature| {
        let (skipped, taken) = feature.toward().map_or((0, usize::MAX), |way| (way as usize, 1));
        feature.kind().suggestions.chars().skip(skipped).take(taken)
    });
    let usual = usual.filter(move |&symbol| default_tile(symbol).as_ref() == Some(tile));
    usual.chain(suggested).chain(SPARE_SYMBOLS.chars()).chain('\u{100}'..)
}

/// What a character means in a level file whose legend does not mention it.
pub fn default_tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '#' => Tile::WALL,
        'O' => Tile::HOLE,
        '.' => Tile::FLOOR,
        '~' => Tile::ice(1),
        '0'..='9' => Tile::ice(symbol.to_digit(10)?),
        _ => {
            let kind = FeatureKind::ALL.iter().find(|kind| kind.symbols.contains(symbol))?;
            Tile::FLOOR.with(kind.make(Color::new(symbol.to_ascii_lowercase()), Direction::Right))
        }
    })
}

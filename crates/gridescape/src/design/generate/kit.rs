//! The tiles that an order's levels are made of, and the route that they aim for.

use std::sync::Arc;

use super::{Order, Rule};
use crate::level::palette::Palette;
use crate::{Color, Feature, Terrain, Tile};

/// Palette codes. A problem's kit holds only what its legend does.
pub(super) struct Kit {
    pub palette: Arc<Palette>,
    pub wall: u8,
    pub hole: Option<u8>,
    pub floor: Option<u8>,
    /// One for each cost.
    pub ices: Vec<u8>,
    pub start: u8,
    /// `None` where the way out is the map's edge.
    pub exit: Option<u8>,
    pub fire: Option<u8>,
    pub lever: Option<u8>,
    pub keys: Vec<u8>,
    /// In the order of their keys.
    pub doors: Vec<u8>,
    /// What takes the place of a thing, or of a door, to see whether it matters.
    pub bare: u8,
    pub doorway: u8,
    /// The moves ordered, or else a number that suits the size and the time.
    pub aim: u64,
}

impl Kit {
    pub fn new(order: &Order) -> Self {
        let tiles: Vec<(Tile, Option<char>)> = match order.problem {
            Some(problem) => {
                problem.legend.iter().map(|it| (it.tile.clone(), Some(it.character))).collect()
            }
            None => own_tiles(order),
        };
        let mut palette = Palette::new();
        let mut code = |tile: &Tile, symbol| palette.code(tile, symbol).expect("a kit is small");
        let coded: Vec<(u8, &Tile)> =
            tiles.iter().map(|(tile, symbol)| (code(tile, *symbol), tile)).collect();
        let [wall, bare, doorway] =
            [Tile::WALL, Tile::FLOOR, Tile::FLOOR.fireproof(true)].map(|tile| code(&tile, None));
        let all = |is_wanted: &dyn Fn(&Tile) -> bool| -> Vec<u8> {
            coded.iter().filter(|(_, tile)| is_wanted(tile)).map(|&(code, _)| code).collect()
        };
        let plain = |terrain| all(&|tile| tile.terrain() == terrain && tile.feature().is_none());
        let with = |feature| all(&|tile| tile.feature() == Some(&feature)).pop();
        Self {
            wall,
            hole: plain(Terrain::Hole).pop(),
            floor: plain(Terrain::Floor).pop(),
            ices: plain(Terrain::Ice),
            start: with(Feature::Start).expect("every legend has a start"),
            exit: with(Feature::Exit),
            fire: with(Feature::Fire),
            lever: with(Feature::Lever),
            keys: all(&|tile| matches!(tile.feature(), Some(Feature::Key(_)))),
            doors: all(&|tile| matches!(tile.feature(), Some(Feature::Door(_)))),
            bare,
            doorway,
            aim: aim(order),
            palette: Arc::new(palette),
        }
    }

    /// Whether the map is one rink, with at most a little floor.
    pub fn is_rink(&self) -> bool {
        !self.ices.is_empty() && self.keys.is_empty() && self.fire.is_none()
    }
}

/// Tiles of the default legend, so that a level's header needs only its par.
fn own_tiles(order: &Order) -> Vec<(Tile, Option<char>)> {
    let mut features = vec![Feature::Start, Feature::Exit];
    features.extend(order.has(Rule::Fire).then_some(Feature::Fire));
    features.extend(order.has(Rule::Levers).then_some(Feature::Lever));
    for color in ["a", "b", "c", "d"].map(Color::new).into_iter().filter(|_| order.has(Rule::Keys))
    {
        features.extend([Feature::Key(color.clone()), Feature::Door(color)]);
    }
    let mut tiles: Vec<_> = features.into_iter().map(|it| (Tile::FLOOR.with(it), None)).collect();
    tiles.push((Tile::FLOOR, None));
    if order.has(Rule::Ice) && needs_weights(order) {
        tiles.extend(('0'..='9').zip(0..).map(|(digit, cost)| (Tile::ice(cost), Some(digit))));
    } else if order.has(Rule::Ice) {
        tiles.push((Tile::ice(1), None));
    }
    tiles
}

/// Whether the time ordered is out of easy reach of ice that costs a second a cell.
fn needs_weights(order: &Order) -> bool {
    let side = order.width.max(order.height) as u64;
    order.time.is_some_and(|time| {
        let is_odd_for = |moves: u64| time <= moves || time > moves.saturating_mul(side) / 2;
        time > order.cells() as u64 / 2 || order.moves.is_some_and(|it| is_odd_for(it as u64))
    })
}

/// A number of moves that a map of the order's size holds with ease.
pub(super) fn suited_moves(order: &Order) -> u64 {
    let sides = (order.width + order.height) as u64;
    if order.has(Rule::Ice) { (sides / 2).min(12 + sides / 5) } else { sides * 5 / 4 }
}

fn aim(order: &Order) -> u64 {
    let suited = suited_moves(order);
    let aim = order.fixed_moves().or(order.time.map(|time| suited.min(time / 3)));
    aim.unwrap_or(suited).min(u32::MAX.into())
}

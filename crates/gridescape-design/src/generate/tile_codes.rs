//! The tiles that an order's levels are made of.

use std::sync::Arc;

use gridescape::internal::palette::Palette;
use gridescape::{Clock, Color, Direction, Feature, FeatureKind, Parameter, Rules, Terrain, Tile};
use gridescape_problems::{Place, Problem, Promise, Symbol};

use super::mechanic::{self, FRAGILE, HOLE, Mechanic};
use super::order::{DEAREST_ICE, MOST_ITEMS, Order};

/// Palette codes. A problem's tileset holds only what its legend does.
pub(super) struct TileCodes {
    pub palette: Arc<Palette>,
    pub wall: u8,
    pub hole: Option<u8>,
    pub floor: Option<u8>,
    /// One for each cost.
    pub ices: Vec<u8>,
    pub start: u8,
    /// `None` where the way out is the map's edge.
    pub exit: Option<u8>,
    /// An exit that does not burn.
    pub refuge: Option<u8>,
    /// What takes the place of a piece, or of a fireproof one, to see whether it matters.
    pub bare: u8,
    pub doorway: u8,
}

impl TileCodes {
    /// Whether the cases of `problem` are what drafts are: plain moves on one floor of ground and
    /// walls, with a start, a way out, and a few fires, levers or keys.
    pub fn can_express(problem: &Problem) -> bool {
        let count = |is_one: &dyn Fn(&Tile) -> bool| {
            problem.legend.iter().filter(|symbol| is_one(&symbol.tile)).count()
        };
        let has_plain =
            |terrain| count(&|it| it.terrain() == terrain && it.feature().is_none()) > 0;
        let slides = count(&|it| it.terrain() == Terrain::Ice) > 0;
        let [keys, doors, exits] = ["key", "door", "exit"]
            .map(|name| count(&|it| it.feature().is_some_and(|it| it.kind().name == name)));
        let is_known = |symbol: &Symbol| {
            let (least, most) = symbol.counts.clone().into_inner();
            match symbol.tile.feature() {
                _ if symbol.tile.cost() > DEAREST_ICE || symbol.tile.is_fragile() => false,
                None if symbol.tile.terrain() == Terrain::Floor && symbol.tile.cost() != 1 => false,
                None => least == 0 && most >= *problem.limits.cells.end(),
                Some(Feature::Start | Feature::Exit | Feature::Fire) => symbol.counts.contains(&1),
                Some(Feature::Lever | Feature::Key(_) | Feature::Door(_)) => {
                    (least, most) == (1, 1) || least <= 1 && most >= MOST_ITEMS
                }
                Some(_) => false,
            }
        };
        let shaping = [Promise::WalledBorder, Promise::ExitOnBorder, Promise::PairedKeys];
        let mut plain = Rules::default();
        (plain.edge, plain.clock) = (problem.edge, problem.clock);
        *problem.rules() == plain
            && [problem.start, problem.goal] == [Place::Marked; 2]
            && problem.numbers.is_empty()
            && *problem.limits.floors.end() == 1
            && !shaping.into_iter().any(|promise| problem.keeps(promise))
            && problem.legend.iter().all(is_known)
            && has_plain(Terrain::Wall)
            && has_plain(if slides { Terrain::Ice } else { Terrain::Floor })
            && (exits > 0) != problem.rules().edge_is_exit()
            && (keys + doors == 0 || keys.min(doors) >= MOST_ITEMS)
    }

    pub fn new(order: &Order) -> Self {
        let tiles: Vec<(Tile, Option<char>)> = match &order.problem {
            Some(problem) => {
                problem.legend.iter().map(|it| (it.tile.clone(), Some(it.character))).collect()
            }
            None => own_tiles(order),
        };
        let mut palette = Palette::default();
        let mut code =
            |tile: &Tile, symbol| palette.code(tile, symbol).expect("a tileset is small");
        let coded: Vec<(u8, &Tile)> =
            tiles.iter().map(|(tile, symbol)| (code(tile, *symbol), tile)).collect();
        let [wall, bare, doorway] =
            [Tile::WALL, Tile::FLOOR, Tile::FLOOR.fireproof(true)].map(|tile| code(&tile, None));
        let all = |is_wanted: &dyn Fn(&Tile) -> bool| -> Vec<u8> {
            coded.iter().filter(|(_, tile)| is_wanted(tile)).map(|&(code, _)| code).collect()
        };
        let plain = |terrain| {
            all(&|tile| tile.terrain() == terrain && tile.feature().is_none() && !tile.is_fragile())
        };
        let with = |feature| all(&|tile| tile.feature() == Some(&feature)).pop();
        Self {
            wall,
            // In a level of our own, each hole is a piece that must matter.
            hole: plain(Terrain::Hole).pop().filter(|_| order.problem.is_some()),
            floor: plain(Terrain::Floor).pop(),
            ices: plain(Terrain::Ice),
            start: with(Feature::Start).expect("every legend has a start"),
            exit: with(Feature::Exit),
            refuge: all(&|tile| *tile == refuge()).pop(),
            bare,
            doorway,
            palette: Arc::new(palette),
        }
    }

    /// The codes of the piece called `name` in colour number `color`, for each way that it may point.
    pub fn codes(&self, name: &str, color: usize) -> [u8; 4] {
        let codes = Vec::from_iter(
            self.palette
                .used()
                .filter_map(|(code, tile)| mechanic::is_piece(name, tile).then_some(code)),
        );
        match FeatureKind::find(name).and_then(FeatureKind::parameter) {
            None => [codes[0]; 4],
            Some(Parameter::Color) => [codes[color]; 4],
            Some(Parameter::Toward) => [0, 1, 2, 3].map(|way| codes[way]),
        }
    }
}

/// Tiles of the default legend where there are any, so that a level's header stays short.
fn own_tiles(order: &Order) -> Vec<(Tile, Option<char>)> {
    const LETTERS: [&str; MOST_ITEMS] = ["a", "b", "c", "d"];
    const COLORS: [&str; MOST_ITEMS] = ["blue", "orange", "green", "purple"];
    let mut tiles = Vec::from_iter(order.has_cutting_fire().then(|| (refuge(), Some('X'))));
    tiles.extend([Feature::Start, Feature::Exit].map(|it| (Tile::FLOOR.with(it), None)));
    let ground = if order.has(Mechanic::Ice) { Tile::ice(1) } else { Tile::FLOOR };
    for &name in order.active_rules().flat_map(|rule| order.group(rule)) {
        match (name, FeatureKind::find(name)) {
            (HOLE, _) => tiles.push((Tile::HOLE, None)),
            (FRAGILE, _) => tiles.push((ground.clone().fragile(true), Some('x'))),
            ("block", _) => tiles.push((ground.clone().with(Feature::Block), None)),
            (_, kind) => {
                let kind = kind.expect("any other piece is a feature");
                let colors = if kind.symbols.is_empty() { COLORS } else { LETTERS };
                let variants = colors.map(Color::new).into_iter().zip(Direction::ALL);
                tiles.extend(
                    variants.map(|(color, way)| (Tile::FLOOR.with(kind.make(color, way)), None)),
                );
            }
        }
    }
    tiles.push((Tile::FLOOR, None));
    if order.has(Mechanic::Ice) && needs_weights(order) {
        tiles.extend(('0'..='9').zip(0..).map(|(digit, cost)| (Tile::ice(cost), Some(digit))));
    } else if order.has(Mechanic::Ice) {
        tiles.push((Tile::ice(1), None));
    }
    tiles
}

fn refuge() -> Tile {
    Tile::FLOOR.with(Feature::Exit).fireproof(true)
}

/// Whether the time ordered is out of easy reach of ice that costs a second a cell.
fn needs_weights(order: &Order) -> bool {
    let side = order.width.max(order.height) as u64;
    order.time.filter(|_| order.clock() == Clock::Cells).is_some_and(|time| {
        let is_odd = |moves: std::ops::RangeInclusive<u64>| {
            time <= *moves.start() || time > moves.end().saturating_mul(side) / 2
        };
        time > order.cells() as u64 / 2 || order.move_range().is_some_and(is_odd)
    })
}

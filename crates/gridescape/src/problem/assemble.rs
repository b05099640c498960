//! Making a level of a case's cells: its places go on the map, and its numbers into the rules.
//!
//! The cells are palette codes already, so this touches only a few of them.

use std::sync::Arc;

use super::check::{Culprit, Violation};
use super::input::{End, Field};
use super::{Case, Place, Problem, Purpose, Symbol};
use crate::level::Header;
use crate::level::grid::Grid;
use crate::level::origin::Origin;
use crate::level::palette::{Palette, WALL};
use crate::{Edge, Feature, Jump, Level, LevelError, Offset, Position, Rules, Terrain, Tile};
use crate::{Win, message};

/// All that the levels of one problem share.
#[derive(Debug)]
pub(crate) struct Model {
    pub rules: Rules,
    /// Which of [`amounts`] are numbers of the input.
    pub bindings: Vec<(usize, Field)>,
    /// The floor, row and column of each fixed end. -1 is the last.
    pub fixed: [[isize; 3]; 2],
    pub palette: Arc<Palette>,
    /// The code of each entry of the legend.
    pub codes: Vec<u8>,
    prices: Vec<Price>,
    /// By code.
    variants: Vec<Variants>,
}

/// An entry whose cost is a number of the input. It is read as a code that no level keeps.
#[derive(Debug)]
struct Price {
    entry: usize,
    field: Field,
    by_cost: Vec<u8>,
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
pub(crate) struct Footing {
    pub terrain: Option<Terrain>,
    pub cost: Option<u32>,
    pub fireproof: Option<bool>,
}

/// Every number of `rules`, with what it is.
pub(crate) fn amounts(rules: &mut Rules) -> impl Iterator<Item = (Option<&mut u32>, Purpose)> {
    let Rules { charges, walk, turn, jumps, .. } = rules;
    let walks = [walk, &mut turn.straight, &mut turn.quarter, &mut turn.reverse];
    let jumps = jumps.iter_mut().flat_map(|jump| {
        [(Some(&mut jump.cost), Purpose::Seconds), (Some(&mut jump.charges), Purpose::Charges)]
    });
    let walks = walks.into_iter().map(|seconds| (seconds.as_mut(), Purpose::Seconds));
    [(Some(charges), Purpose::Charges)].into_iter().chain(walks).chain(jumps)
}

impl Footing {
    fn under(self, end: End, ground: &Tile) -> Tile {
        Tile::new(
            self.terrain.unwrap_or(ground.terrain()),
            self.cost.unwrap_or(ground.cost()),
            Some([Feature::Start, Feature::Exit][end as usize].clone()),
            self.fireproof.unwrap_or(ground.is_fireproof() && ground.feature().is_none()),
        )
    }
}

impl Model {
    /// Gives a code to every tile that a level may need. `footings` has the ends that no cell marks.
    pub fn new(
        rules: Rules,
        legend: &mut [Symbol],
        priced: &[(usize, Field)],
        footings: [Option<Footing>; 2],
    ) -> Result<Self, LevelError> {
        let (mut palette, mut codes) = (Palette::new(), vec![0; legend.len()]);
        // Characters come before words, so that no stand-in takes one.
        for is_word in [false, true] {
            for (entry, symbol) in legend.iter_mut().enumerate() {
                let character = symbol.text.parse::<char>().ok();
                if character.is_none() == is_word {
                    let is_priced = priced.iter().any(|&(priced, _)| priced == entry);
                    let tile =
                        symbol.tile.clone().fireproof(symbol.tile.is_fireproof() || is_priced);
                    // A level file cannot spell a tile with a space.
                    codes[entry] = palette.code_apart(&tile, character.filter(|&it| it != ' '))?;
                    symbol.character = character.unwrap_or(palette.symbol(codes[entry]));
                }
            }
        }
        let mut prices = Vec::new();
        for &(entry, field) in priced {
            let by_cost =
                (0..=9).map(|cost| palette.code_apart(&with_cost(&legend[entry].tile, cost), None));
            prices.push(Price { entry, field, by_cost: by_cost.collect::<Result<_, _>>()? });
        }
        let mut variants = vec![Variants::default(); palette.tiles().len()];
        let used = codes.iter().chain(prices.iter().flat_map(|price| &price.by_cost));
        for code in
            used.map(|&code| usize::from(code)).filter(|_| footings.iter().any(Option::is_some))
        {
            let tile = palette.tiles()[code].clone();
            for (end, footing) in End::BOTH.into_iter().zip(footings) {
                let ground = if tile.is_ground() { &tile } else { &legend[0].tile };
                let tile = footing.map(|footing| footing.under(end, ground));
                variants[code].ends[end as usize] =
                    tile.map(|tile| palette.code(&tile, None)).transpose()?;
            }
            if matches!(tile.feature(), Some(Feature::Exit | Feature::Key(_))) {
                variants[code].bare = Some(palette.code(&tile.without_feature(), None)?);
            }
        }
        palette.code(&Tile::WALL, None)?;
        let (palette, bindings, fixed) = (Arc::new(palette), Vec::new(), [[0; 3]; 2]);
        Ok(Self { rules, bindings, fixed, palette, codes, prices, variants })
    }

    /// The rows of wall between two floors, which no other jump clears.
    pub fn gap(&self) -> usize {
        self.rules.jumps.iter().map(|jump| jump.to.down.unsigned_abs() as usize).fold(1, usize::max)
    }

    /// The rows of a level of `floors` floors of `height` rows.
    pub fn rows(&self, height: usize, floors: usize) -> usize {
        let gaps = if floors > 1 && height > 0 { self.gap().saturating_mul(floors - 1) } else { 0 };
        height.saturating_mul(floors).saturating_add(gaps)
    }

    /// Adds the walls below a floor.
    pub fn end_floor(&self, grid: &mut Grid) {
        (0..self.gap()).for_each(|_| grid.add_row().fill(WALL));
    }

    /// The code that a cell of `code` has with `end` on it, if no cell marks that end.
    pub fn with_end(&self, code: u8, end: End) -> Option<u8> {
        self.variants.get(usize::from(code))?.ends[end as usize]
    }

    fn tile(&self, code: u8) -> &Tile {
        &self.palette.tiles()[usize::from(code)]
    }
}

fn with_cost(tile: &Tile, cost: u32) -> Tile {
    Tile::new(tile.terrain(), cost, tile.feature().cloned(), tile.is_fireproof())
}

/// What a cell does to a start or a goal that is put on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Open,
    Barrier,
    Exit,
    /// A wall, a hole or a fire.
    Deadly,
}

impl Problem {
    /// The level of `case`, whose cells are those of the closed `grid`. `marked` is the cell that
    /// the legend makes the start, and `index` counts the cases before it.
    pub(crate) fn assemble(
        &self,
        mut grid: Grid,
        case: &Case,
        marked: Option<Position>,
        index: usize,
    ) -> Result<Level, Violation> {
        let mut rules = self.rules_of(case)?;
        if !self.model.prices.is_empty() {
            let mut recoding = std::array::from_fn(|code| code as u8);
            for (&read, code) in self.model.codes.iter().zip(self.codes_of(case)?) {
                recoding[usize::from(read)] = code;
            }
            grid = grid.recoded(&recoding);
        }
        let [start, goal] = self.places(case).map(|cell| cell.map(|it| self.position(case, it)));
        let placed = [start.or(marked.filter(|_| self.start == Place::FirstExit)), goal];
        let mut covered = [None; 2];
        for (end, cell) in End::BOTH.into_iter().zip(placed) {
            let Some(cell) = cell else { continue };
            if !grid.contains(cell) {
                return Err(Violation::off_map(end));
            }
            covered[end as usize] = Some((cell, grid.codes()[grid.index(cell)]));
        }
        let start = start.or(marked).ok_or_else(|| Violation::whole(LevelError::NoStart))?;
        if covered != [None; 2] || self.goal == Place::Border {
            self.put_ends(&mut grid, &mut rules, start, covered)?;
        }
        let numbers = case.numbers.clone();
        let origin = Origin { words: self.words, index, floors: case.floors, numbers, covered };
        let header = Box::new(Header { rules, origin, ..Header::default() });
        let level = Level { grid, palette: self.model.palette.clone(), start, header };
        level.misplaced().map_or(Ok(level), |(_, error)| Err(Violation::whole(error)))
    }

    /// The code of each entry of the legend in the level of `case`.
    pub(crate) fn codes_of(&self, case: &Case) -> Result<Vec<u8>, Violation> {
        let mut codes = self.model.codes.clone();
        for Price { entry, field, by_cost } in &self.model.prices {
            let cost = self.value(case, *field);
            Violation::unless_within(self, *field, cost, 0..=9)?;
            codes[*entry] = by_cost[cost as usize];
        }
        Ok(codes)
    }

    fn rules_of(&self, case: &Case) -> Result<Rules, Violation> {
        let mut rules = self.model.rules.clone();
        for &(index, field) in &self.model.bindings {
            if let Some((Some(amount), purpose)) = amounts(&mut rules).nth(index) {
                let value = self.value(case, field);
                Violation::unless_within(self, field, value, 0..=purpose.ceiling().into())?;
                *amount = value as u32;
            }
        }
        if case.floors > 1 {
            let down = (case.height + self.model.gap()) as i32;
            let cost = rules.walk.unwrap_or(0);
            rules.jumps.extend([-down, down].map(|down| Jump::new(Offset::new(down, 0), cost, 0)));
        }
        Ok(rules)
    }

    fn put_ends(
        &self,
        grid: &mut Grid,
        rules: &mut Rules,
        start: Position,
        [under_start, under_goal]: [Option<(Position, u8)>; 2],
    ) -> Result<(), Violation> {
        let model = &self.model;
        let put = |grid: &mut Grid, (cell, code), end| {
            model.with_end(code, end).into_iter().for_each(|code| grid.set(cell, code));
        };
        let ground = under_start.map(|(_, code)| self.ground(End::Start, code)).transpose()?;
        under_start.into_iter().for_each(|under| put(grid, under, End::Start));
        let is_there = ground == Some(Ground::Exit) && self.start != Place::FirstExit
            || under_goal.is_some_and(|(goal, _)| goal == start);
        if ground == Some(Ground::Deadly) {
            (rules.walk, rules.jumps, rules.win) = (None, Vec::new(), Win::Exit);
        } else if is_there {
            return self.win_at_once(grid, rules);
        }
        if let Some(under @ (_, code)) = under_goal.filter(|_| !is_there) {
            match self.ground(End::Goal, code)? {
                Ground::Open | Ground::Exit => put(grid, under, End::Goal),
                Ground::Barrier if rules.charges > 0 => {
                    rules.charges -= 1;
                    put(grid, under, End::Goal);
                }
                Ground::Barrier | Ground::Deadly => {}
            }
        }
        if self.goal == Place::Border {
            for cell in border(grid.width(), grid.height()) {
                let code = grid.codes()[grid.index(cell)];
                if model.tile(code).is_ground() && model.tile(code).feature().is_none() {
                    put(grid, (cell, code), End::Goal);
                }
            }
        }
        Ok(())
    }

    fn ground(&self, end: End, code: u8) -> Result<Ground, Violation> {
        let tile = self.model.tile(code);
        let refuse = |what| {
            let cause = message!(
                "case-place-on",
                "{end} cannot lie on this {what}",
                end = end.noun(),
                what
            );
            Err(Violation { culprit: Culprit::End(end), cause })
        };
        let is_deadly = !tile.is_ground() || tile.feature() == Some(&Feature::Fire);
        match tile.feature() {
            // There a start on the border would win without a move.
            _ if is_deadly && self.edge == Edge::Border => refuse(tile.terrain().noun()),
            _ if is_deadly => Ok(Ground::Deadly),
            None => Ok(Ground::Open),
            Some(Feature::Barrier) => Ok(Ground::Barrier),
            Some(Feature::Exit) => Ok(Ground::Exit),
            Some(other) => refuse(other.kind().noun()),
        }
    }

    /// A cell is never both the start and an exit, but a level with nothing to collect is won too.
    fn win_at_once(&self, grid: &mut Grid, rules: &mut Rules) -> Result<(), Violation> {
        let is_lever = |code| self.model.tile(code).feature() == Some(&Feature::Lever);
        if grid.specials().any(|(_, code)| is_lever(code)) {
            let cause =
                message!("case-round-trip", "the start cannot be the goal on a map with levers");
            return Err(Violation { culprit: Culprit::End(End::Goal), cause });
        }
        let bare = |code: usize| self.model.variants.get(code).and_then(|it| it.bare);
        *grid = grid.recoded(&std::array::from_fn(|code| bare(code).unwrap_or(code as u8)));
        rules.win = Win::Items;
        rules.edge = if rules.edge_is_exit() { Edge::Wall } else { rules.edge };
        Ok(())
    }
}

/// The cells on the border of a map. Some come twice.
pub(super) fn border(width: usize, height: usize) -> impl Iterator<Item = Position> {
    let across = (0..width).flat_map(move |column| [0, height - 1].map(|row| (row, column)));
    let down = (0..height).flat_map(move |row| [0, width - 1].map(|column| (row, column)));
    across.chain(down).map(|(row, column)| Position::new(row, column))
}

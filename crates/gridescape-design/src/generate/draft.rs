//! A level in the making: ground, and pieces that stand on it and move as wholes.

use gridescape::internal::palette::OUTSIDE;
use gridescape::{Level, Position, Terrain, Tile};

use super::mechanic::Mechanic;
use super::tile_codes::TileCodes;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    /// An exit, or where the edge is the way out, a gap in the outer wall.
    Exit,
    /// The pieces of a rule follow one another, group by group.
    For(Mechanic),
    /// A nearer exit that the fire gets to first. A fire that catches the player follows them to
    /// the end, so something like this must let it change the route. A level can do without.
    Lure,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub role: Role,
    /// For each way that it may point.
    codes: [u8; 4],
    way: usize,
    /// Its cell and the code that it covers, once it is on the map.
    spot: Option<(usize, u8)>,
}

impl Piece {
    pub fn new(role: Role, codes: [u8; 4]) -> Self {
        Self { role, codes, way: 0, spot: None }
    }

    pub fn cell(self) -> Option<usize> {
        self.spot.map(|(cell, _)| cell)
    }
}

/// The number of the start among the pieces. The exit, if there is one, is next.
pub(super) const START: usize = 0;
pub(super) const EXIT: usize = 1;

#[derive(Clone)]
pub(super) struct LevelDraft {
    pub level: Level,
    pub pieces: Vec<Piece>,
    /// Whether the border is a wall that no edit may touch.
    pub is_framed: bool,
}

impl LevelDraft {
    pub fn code(&self, cell: usize) -> u8 {
        self.level.grid().codes()[cell]
    }

    pub fn tile(&self, cell: usize) -> &Tile {
        self.level.tile_of(self.code(cell))
    }

    pub fn is_ice(&self, cell: usize) -> bool {
        self.tile(cell).terrain() == Terrain::Ice
    }

    pub fn cell_at(&self, row: usize, column: usize) -> usize {
        self.level.grid().index(Position::new(row, column))
    }

    pub fn any_cell(&self, random: &mut Random) -> usize {
        self.cell_at(random.below(self.level.height()), random.below(self.level.width()))
    }

    /// Every cell of the map.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let (grid, width) = (self.level.grid(), self.level.width());
        let (origin, stride) = (grid.origin(), grid.stride());
        (0..grid.height()).flat_map(move |row| (origin + row * stride..).take(width))
    }

    /// The four cells around one of the map's, in the order of the directions.
    pub fn neighbors(&self, cell: usize) -> [usize; 4] {
        let stride = self.level.grid().stride();
        [cell.wrapping_sub(stride), cell + stride, cell.wrapping_sub(1), cell + 1]
    }

    pub fn is_on_map(&self, cell: usize) -> bool {
        self.code(cell) != OUTSIDE
    }

    pub fn is_on_border(&self, cell: usize) -> bool {
        !self.neighbors(cell).into_iter().all(|next| self.is_on_map(next))
    }

    /// Whether an edit may change `cell`.
    pub fn is_free(&self, cell: usize) -> bool {
        self.is_on_map(cell)
            && !(self.is_framed && self.is_on_border(cell))
            && self.pieces.iter().all(|piece| piece.cell() != Some(cell))
    }

    /// The cells of the pieces with `role` that are on the map.
    pub fn cells_of(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        self.pieces_of(role).filter_map(|piece| self.pieces[piece].cell())
    }

    /// The numbers of the pieces with `role` that are on the map.
    pub fn pieces_of(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        let is_one = move |piece: Piece| piece.role == role && piece.spot.is_some();
        (0..self.pieces.len()).filter(move |&piece| is_one(self.pieces[piece]))
    }

    /// The pieces that are not on the map yet.
    pub fn waiting(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.pieces.len()).filter(|&piece| self.pieces[piece].spot.is_none())
    }

    /// Whether a piece is there to be passed through, so that it belongs on the route.
    pub fn is_crossed(&self, piece: usize) -> bool {
        use gridescape::Feature::*;
        let tile = self.level.tile_of(self.pieces[piece].codes[0]);
        matches!(tile.feature(), Some(Door(_) | Barrier | Portal(_) | Arrow(_) | OneWay(_)))
            || matches!(self.pieces[piece].role, Role::For(Mechanic::Blocks | Mechanic::Fragile))
    }

    /// Changes the ground of a free cell. Returns whether anything changed.
    pub fn paint(&mut self, cell: usize, code: u8) -> bool {
        let changes = self.is_free(cell) && self.code(cell) != code;
        if changes {
            set(&mut self.level, cell, code);
        }
        changes
    }

    /// Moves a piece to a free cell. Returns whether it moved.
    pub fn put(&mut self, piece: usize, cell: usize) -> bool {
        if !self.is_free(cell) {
            return false;
        }
        self.lift(piece);
        self.stand(piece, (cell, self.code(cell)));
        true
    }

    /// Points a piece another way. Returns `None` if that changes no cell.
    pub fn turn(&mut self, piece: usize, way: usize) -> Option<()> {
        self.pieces[piece].way = way;
        let spot = self.pieces[piece].spot?;
        (self.code(spot.0) != self.pieces[piece].codes[way]).then(|| self.stand(piece, spot))
    }

    /// Takes a piece off the map. Returns `None` if it was not on it.
    pub fn lift(&mut self, piece: usize) -> Option<()> {
        let (cell, covered) = self.pieces[piece].spot.take()?;
        set(&mut self.level, cell, covered);
        Some(())
    }

    /// Exchanges two pieces. Returns `None` unless both are on the map.
    pub fn swap(&mut self, one: usize, other: usize) -> Option<()> {
        let spots = [self.pieces[other].spot?, self.pieces[one].spot?];
        for (piece, spot) in [one, other].into_iter().zip(spots) {
            self.stand(piece, spot);
        }
        Some(())
    }

    fn stand(&mut self, piece: usize, (cell, covered): (usize, u8)) {
        self.pieces[piece].spot = Some((cell, covered));
        let Piece { codes, way, .. } = self.pieces[piece];
        set(&mut self.level, cell, codes[way]);
        if piece == START {
            self.level.set_start(self.level.grid().position(cell));
        }
    }

    /// A copy of the level with these codes in these cells.
    pub fn with(&self, changes: impl IntoIterator<Item = (usize, u8)>) -> Level {
        let mut level = self.level.clone();
        changes.into_iter().for_each(|(cell, code)| set(&mut level, cell, code));
        level
    }

    /// A copy of the level with `code` in each of `cells`.
    pub fn filled(&self, cells: impl IntoIterator<Item = usize>, code: u8) -> Level {
        self.with(cells.into_iter().map(|cell| (cell, code)))
    }

    /// Fills with walls the pockets that touch nothing.
    pub fn fill_pockets(&mut self, tiles: &TileCodes) {
        let mut is_joined = vec![false; self.level.grid().codes().len()];
        let mut open: Vec<usize> = self.pieces.iter().filter_map(|piece| piece.cell()).collect();
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut is_joined[cell], true) && self.tile(cell).is_ground() {
                open.extend(self.neighbors(cell));
            }
        }
        self.level = self.filled(self.cells().filter(|&cell| !is_joined[cell]), tiles.wall);
    }
}

fn set(level: &mut Level, cell: usize, code: u8) {
    let position = level.grid().position(cell);
    level.grid_mut().set(position, code);
}

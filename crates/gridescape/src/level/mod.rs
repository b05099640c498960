//! A map and its rules.

#[doc(hidden)]
pub mod alphabet;
pub(crate) mod builder;
#[doc(hidden)]
mod codes;
pub(crate) mod error;
#[doc(hidden)]
pub mod grid;
pub(crate) mod origin;
#[doc(hidden)]
pub mod palette;
#[doc(hidden)]
pub mod spaced;
mod validity;

use std::sync::Arc;

use grid::Grid;
use origin::{Origin, Unit, Words};
use palette::Palette;

use crate::{Clock, Direction, Edge, Feature, Keys, Offset, Position, Rules, Tile};

/// A valid puzzle: exactly one start, and somewhere to go.
///
/// Parse one from the text of a level file, or make one
/// with a [`LevelBuilder`](crate::LevelBuilder). It displays as a level file. Two levels are equal when their
/// tiles, rules, title and par are, whatever characters spell them.
///
/// ```
/// use gridescape::{Level, Position};
///
/// let level: Level = "@.~~>\n#####".parse()?;
/// assert_eq!((level.width(), level.height()), (5, 2));
/// assert_eq!(level.start(), Position::new(0, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Level {
    pub(crate) grid: Grid,
    pub(crate) palette: Arc<Palette>,
    pub(crate) start: Position,
    /// Boxed, because a reader of many small maps moves each of them a dozen times.
    pub(crate) header: Box<Header>,
}

/// Everything about a level but its cells.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub rules: Rules,
    pub title: Option<String>,
    pub par: Option<u64>,
    pub origin: Origin,
}

impl Level {
    /// The most cells that a level may have: 16,384 × 16,384.
    pub const MAX_CELLS: usize = grid::MAX_CELLS;
    /// The longest that either side may be.
    pub const MAX_SIDE: usize = grid::MAX_SIDE;

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// Where the player begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// How it is played.
    pub fn rules(&self) -> &Rules {
        &self.header.rules
    }

    /// What lies beyond the map.
    pub fn edge(&self) -> Edge {
        self.header.rules.edge
    }

    /// What the clock counts.
    pub fn clock(&self) -> Clock {
        self.header.rules.clock
    }

    /// The designer's name for the level.
    pub fn title(&self) -> Option<&str> {
        self.header.title.as_deref()
    }

    /// The best time that the designer expects.
    pub fn par(&self) -> Option<u64> {
        self.header.par
    }

    /// The words of the problem that it was read from, or else those of the rules.
    pub fn words(&self) -> Words {
        let (words, rules) = (self.header.origin.words, self.rules());
        let counts_moves = rules.clock == Clock::Moves && rules.fees().all(|fee| fee == 0);
        match words.unit {
            Unit::Seconds if counts_moves => Words { unit: Unit::Moves, ..words },
            _ => words,
        }
    }

    /// How many floors its problem gave it. They lie one below another, with walls between them.
    pub fn floors(&self) -> usize {
        self.header.origin.floors.max(1)
    }

    /// The tile at `position`. Any position off the map is a wall, whatever the edge.
    pub fn tile(&self, position: Position) -> &Tile {
        self.tile_of(self.code(position).unwrap_or(palette::WALL))
    }

    /// The character that spells the tile at `position` in the text that the level came from, or
    /// in its level file. Off the map it is a space.
    pub fn symbol(&self, position: Position) -> char {
        self.code(position).map_or(' ', |code| self.palette.symbol(code))
    }

    /// The [symbols](Self::symbol) of each row.
    #[doc(hidden)]
    pub fn spelled_rows(&self) -> impl Iterator<Item = String> {
        self.grid.rows().map(|row| row.iter().map(|&code| self.palette.symbol(code)).collect())
    }

    /// Every cell, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width();
        (0..self.height())
            .flat_map(move |row| (0..width).map(move |column| Position { row, column }))
    }

    /// Every cell that carries a feature, in reading order.
    pub fn features(&self) -> impl Iterator<Item = (Position, &Feature)> {
        self.grid.specials().filter_map(|(index, code)| {
            self.tile_of(code).feature().map(|feature| (self.grid.position(index), feature))
        })
    }

    /// The cells that carry `feature`, in no useful order. It does not look at the other features.
    pub(crate) fn cells_with(&self, feature: &Feature) -> impl Iterator<Item = Position> {
        let codes = self.palette.used().filter(move |(_, tile)| tile.feature() == Some(feature));
        let cells = codes.flat_map(|(code, _)| memchr::memchr_iter(code, self.grid.codes()));
        cells.map(|index| self.grid.position(index))
    }

    /// The cell one step from `position`, or `None` off the map.
    pub fn neighbor(&self, position: Position, direction: Direction) -> Option<Position> {
        self.shifted(position, direction.offset())
    }

    /// The cell at `offset` from `position`, or `None` off the map.
    pub fn shifted(&self, position: Position, offset: Offset) -> Option<Position> {
        let row = position.row.checked_add_signed(offset.down as isize)?;
        let column = position.column.checked_add_signed(offset.right as isize)?;
        Some(Position { row, column }).filter(|&next| self.grid.contains(next))
    }

    /// The steps from a cell of the map to the nearest on its border, with nothing in the way.
    #[doc(hidden)]
    pub fn steps_to_border(&self, Position { row, column }: Position) -> usize {
        row.min(column).min(self.height() - 1 - row).min(self.width() - 1 - column)
    }

    /// Whether the player can change the map: it has blocks, fragile ground, or keys that are spent.
    pub fn has_moving_parts(&self) -> bool {
        self.palette.tiles()[palette::SPECIAL.into()..].iter().any(|tile| match tile.feature() {
            Some(Feature::Key(_)) if self.rules().keys == Keys::Spent => true,
            feature => tile.is_fragile() || feature == Some(&Feature::Block),
        })
    }

    /// A rough bound on its states: the cells, for each set of items and each count of charges.
    #[doc(hidden)]
    pub fn state_bound(&self) -> u64 {
        if self.has_moving_parts() {
            return u64::MAX;
        }
        let items = self.features().filter_map(|(cell, feature)| feature.item(cell)).take(63);
        let layers = (self.width() * self.height()) as u64 * u64::from(self.rules().charges + 1);
        layers.saturating_mul(1 << items.count())
    }

    /// This level with other rules, and without the features that `keeps` turns down. It may have
    /// no exit, and is not fit to be written.
    pub(crate) fn simplified(&self, rules: Rules, keeps: impl Fn(&Feature) -> bool) -> Self {
        let has_blocks = self.palette.features().any(|it| *it == Feature::Block && keeps(it));
        self.retiled(rules, |tile| match tile.feature() {
            Some(feature) if !keeps(feature) && has_blocks => tile.disarmed(),
            Some(feature) if !keeps(feature) => tile.without_feature(),
            _ => tile,
        })
    }

    /// The same with any `change` to each kind of tile.
    pub(crate) fn retiled(&self, rules: Rules, change: impl Fn(Tile) -> Tile) -> Self {
        let (mut palette, mut codes) = (Palette::default(), [palette::OUTSIDE; 256]);
        for (code, tile) in self.palette.used() {
            let tile = change(tile.clone());
            codes[usize::from(code)] = palette.code(&tile, None).expect("no more kinds");
        }
        // The codes change here, so what the origin remembers of them would be wrong.
        let origin = Origin { covered: [None; 2], ..self.header.origin.clone() };
        let header = Box::new(Header { rules, origin, ..Header::default() });
        Self { grid: self.grid.recoded(&codes), palette: palette.into(), start: self.start, header }
    }

    fn code(&self, position: Position) -> Option<u8> {
        self.grid.contains(position).then(|| self.grid.codes()[self.grid.index(position)])
    }

    #[doc(hidden)]
    #[inline]
    pub fn tile_of(&self, code: u8) -> &Tile {
        &self.palette.tiles()[usize::from(code)]
    }
}

/// For the other gridescape crates, which keep a level valid by themselves.
#[doc(hidden)]
impl Level {
    #[inline]
    pub fn from_parts(grid: Grid, palette: Arc<Palette>, start: Position, header: Header) -> Self {
        Self { grid, palette, start, header: Box::new(header) }
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    pub fn set_start(&mut self, start: Position) {
        self.start = start;
    }

    #[inline]
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    pub fn palette(&self) -> &Arc<Palette> {
        &self.palette
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        (self.width(), self.height(), &self.header)
            == (other.width(), other.height(), &other.header)
            && self.positions().all(|position| self.tile(position) == other.tile(position))
    }
}

impl Eq for Level {}

impl std::fmt::Debug for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Level(\n{self})")
    }
}

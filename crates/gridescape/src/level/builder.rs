//! Making and editing levels in memory.

use super::error::LevelError;
use super::grid::Grid;
use super::palette::Palette;
use super::{Header, Level};
use crate::{Clock, Edge, Position, Rules, Tile};

/// Makes a [`Level`] in memory. A mistake is reported by [`build`](Self::build).
///
/// ```
/// use gridescape::{Feature, LevelBuilder, Position, Tile};
///
/// let level = LevelBuilder::new(4, 1, Tile::ice(2))
///     .set(Position::new(0, 0), Tile::FLOOR.with(Feature::Start))
///     .set(Position::new(0, 3), Tile::FLOOR.with(Feature::Exit))
///     .build()?;
/// assert_eq!(level.to_string(), "@22>\n");
/// # Ok::<(), gridescape::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelBuilder {
    grid: Grid,
    palette: Palette,
    header: Header,
    first_error: Option<LevelError>,
}

impl LevelBuilder {
    /// A map of `width` columns and `height` rows, all of them `fill`, with the default rules.
    pub fn new(width: usize, height: usize, fill: Tile) -> Self {
        let mut palette = Palette::default();
        let code = Level::check_size(width, height).and_then(|()| palette.code(&fill, None));
        let grid = code.as_ref().map(|&code| Grid::filled(width, height, code)).unwrap_or_default();
        Self { grid, palette, header: Header::default(), first_error: code.err() }
    }

    /// Puts `tile` at `position`.
    pub fn set(&mut self, position: Position, tile: Tile) -> &mut Self {
        let code = match self.grid.contains(position) {
            true => self.palette.code(&tile, None),
            false => Err(LevelError::OffMap(position)),
        };
        match code {
            Ok(code) => self.grid.set(position, code),
            Err(error) => _ = self.first_error.get_or_insert(error),
        }
        self
    }

    /// Sets all the rules, the edge and the clock among them.
    pub fn rules(&mut self, rules: Rules) -> &mut Self {
        self.header.rules = rules;
        self
    }

    /// Sets what lies beyond the map.
    pub fn edge(&mut self, edge: Edge) -> &mut Self {
        self.header.rules.edge = edge;
        self
    }

    /// Sets what the clock counts.
    pub fn clock(&mut self, clock: Clock) -> &mut Self {
        self.header.rules.clock = clock;
        self
    }

    /// Sets or clears the title.
    pub fn title(&mut self, title: Option<&str>) -> &mut Self {
        self.header.title = title.map(str::to_owned);
        self
    }

    /// Sets or clears the best time that the designer expects.
    pub fn par(&mut self, par: Option<u64>) -> &mut Self {
        self.header.par = par;
        self
    }

    /// The level as it stands.
    ///
    /// # Errors
    /// The first mistake made with this builder, or else what keeps it from being a level.
    pub fn build(&self) -> Result<Level, LevelError> {
        if let Some(error) = &self.first_error {
            return Err(error.clone());
        }
        Level::assemble(self.grid.clone(), self.palette.clone().into(), self.header.clone(), true)
    }
}

impl Level {
    /// A builder that holds a copy of this level.
    pub fn to_builder(&self) -> LevelBuilder {
        let (grid, header) = (self.grid.clone(), self.header().clone());
        LevelBuilder { grid, palette: Palette::clone(&self.palette), header, first_error: None }
    }
}

//! Making and editing levels in memory.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::error::LevelError;
use super::grid::Grid;
use super::palette::Palette;
use super::{Header, Level};
use crate::{Clock, Edge, Feature, Offset, Position, Quota, Rules, Tile, Turn, Win};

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
    header: Box<Header>,
    first_error: Option<LevelError>,
}

impl LevelBuilder {
    /// A map of `width` columns and `height` rows, all of them `fill`, with the default rules.
    pub fn new(width: usize, height: usize, fill: Tile) -> Self {
        let (mut grid, mut palette) = (Grid::default(), Palette::default());
        let filled =
            Level::check_size(width, height).and_then(|()| palette.code(&fill, None)).map(|code| {
                grid.restart(width);
                (0..height).for_each(|_| grid.add_row().fill(code));
                grid.close();
            });
        Self { grid, palette, header: Box::default(), first_error: filled.err() }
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
        match &self.first_error {
            Some(error) => Err(error.clone()),
            None => Level::assemble(
                self.grid.clone(),
                Arc::new(self.palette.clone()),
                self.header.clone(),
                true,
            ),
        }
    }
}

impl Rules {
    /// Refuses rules that no level may have.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), LevelError> {
        let Turn { straight, quarter, reverse } = self.turn;
        let walks = [self.walk, straight, quarter, reverse].into_iter().flatten();
        let seconds = walks.chain(self.jumps.iter().map(|jump| jump.cost)).max().unwrap_or(0);
        let charges = self.jumps.iter().map(|jump| jump.charges).fold(self.charges, u32::max);
        let mut offsets = HashSet::new();
        let mut jumps = self.jumps.iter().map(|jump| jump.to);
        if seconds > Self::MAX_SECONDS {
            Err(LevelError::TooManySeconds(seconds))
        } else if charges > Self::MAX_CHARGES {
            Err(LevelError::TooManyCharges(charges))
        } else if self.jumps.len() > Self::MAX_JUMPS {
            Err(LevelError::TooManyJumps)
        } else if let Some(offset) = jumps.clone().find(|offset| !is_jump(*offset)) {
            Err(LevelError::BadJump(offset))
        } else if let Some(offset) = jumps.find(|&offset| !offsets.insert(offset)) {
            Err(LevelError::JumpTwice(offset))
        } else if self.win == Win::Items && self.edge_is_exit() {
            Err(LevelError::NeedlessExit)
        } else {
            Ok(())
        }
    }
}

/// Whether `offset` goes somewhere, and no farther than a map can be long.
fn is_jump(offset: Offset) -> bool {
    let reach = offset.down.unsigned_abs().max(offset.right.unsigned_abs());
    (1..=Level::MAX_SIDE).contains(&(reach as usize))
}

impl Level {
    /// A builder that holds a copy of this level.
    pub fn to_builder(&self) -> LevelBuilder {
        let (grid, header) = (self.grid.clone(), self.header.clone());
        LevelBuilder { grid, palette: Palette::clone(&self.palette), header, first_error: None }
    }

    /// Makes a level of a closed grid, if it has one start, and an exit if it `needs_exit`.
    #[doc(hidden)]
    pub fn assemble(
        grid: Grid,
        palette: Arc<Palette>,
        header: Box<Header>,
        needs_exit: bool,
    ) -> Result<Self, LevelError> {
        header.rules.check()?;
        let mut level = Self { grid, palette, start: Position::default(), header };
        let (mut start, mut has_exit) = (None, false);
        for (position, feature) in level.features() {
            has_exit |= *feature == Feature::Exit;
            if *feature == Feature::Start
                && let Some(first) = start.replace(position)
            {
                return Err(LevelError::TwoStarts(first, position));
            }
        }
        level.start = start.ok_or(LevelError::NoStart)?;
        match level.misplaced() {
            Some((_, error)) => Err(error),
            None if has_exit || !needs_exit || level.rules().needs_no_exit() => Ok(level),
            None => Err(LevelError::NoExit),
        }
    }

    /// The first feature that the level may not have where it is, and why.
    #[doc(hidden)]
    pub fn misplaced(&self) -> Option<(Position, LevelError)> {
        let is_needless =
            |feature: &Feature| *feature == Feature::Exit && self.rules().win == Win::Items;
        let is_paired = |feature: &Feature| feature.kind().quota == Quota::Pair;
        let mut kinds = self.palette.features();
        kinds.find(|feature| is_needless(feature) || is_paired(feature))?;

        let mut pairs = BTreeMap::new();
        for (position, feature) in self.features() {
            if is_needless(feature) {
                return Some((position, LevelError::NeedlessExit));
            } else if is_paired(feature) {
                let (last, count) =
                    pairs.entry((feature.kind().name, feature.color())).or_insert((position, 0));
                (*last, *count) = (position, *count + 1);
                if *count > 2 {
                    break;
                }
            }
        }
        let third = pairs.values().find(|(_, count)| *count > 2);
        let (cell, _) = third.or_else(|| pairs.values().filter(|(_, count)| *count == 1).min())?;
        Some((*cell, LevelError::Unpaired(*cell)))
    }

    /// Refuses a size that no level may have.
    #[doc(hidden)]
    pub fn check_size(width: usize, height: usize) -> Result<(), LevelError> {
        if width == 0 || height == 0 {
            Err(LevelError::Empty)
        } else if width.max(height) > Self::MAX_SIDE
            || width.saturating_mul(height) > Self::MAX_CELLS
        {
            Err(LevelError::TooLarge { width, height })
        } else {
            Ok(())
        }
    }
}

//! What makes tiles and rules a level. Every reader and the builder ask here.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::error::LevelError;
use super::grid::Grid;
use super::palette::Palette;
use super::{Header, Level};
use crate::{Feature, Offset, Position, Quota, Rules, Win};

impl Rules {
    /// Refuses rules that no level may have.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), LevelError> {
        let seconds = self.fees().max().unwrap_or(0);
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
    /// Makes a level of a closed grid, if it has one start, and an exit if it `needs_exit`.
    #[doc(hidden)]
    pub fn assemble(
        grid: Grid,
        palette: Arc<Palette>,
        header: Header,
        needs_exit: bool,
    ) -> Result<Self, LevelError> {
        header.rules.check()?;
        let mut level = Self::from_parts(grid, palette, Position::default(), header);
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

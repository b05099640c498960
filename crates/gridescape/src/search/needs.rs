//! Which rules a level uses, so that an engine or an estimate can list those that it handles.

use std::ops::BitOr;

use crate::level::palette::{MAX_DIGIT_COST, SPECIAL};
use crate::{Feature, Keys, Level, Rules, Tile, Turn, Win};

/// A set of rules. Ground, costs of one digit, the edge and the clock are not among them: each
/// engine sees to those itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs(u16);

impl Needs {
    pub const NONE: Self = Self(0);
    pub const FIRE: Self = Self(1);
    pub const LEVERS: Self = Self(1 << 1);
    /// Keys or doors.
    pub const KEYS: Self = Self(1 << 2);
    pub const BARRIERS: Self = Self(1 << 3);
    pub const ONE_WAYS: Self = Self(1 << 4);
    pub const ARROWS: Self = Self(1 << 5);
    /// Walking costs extra, or is forbidden.
    pub const WALK_FEE: Self = Self(1 << 6);
    pub const TURNS: Self = Self(1 << 7);
    pub const JUMPS: Self = Self(1 << 8);
    pub const WIN_BY_ITEMS: Self = Self(1 << 9);
    pub const PORTALS: Self = Self(1 << 10);
    /// A cell costs more than one digit.
    pub const HIGH_COSTS: Self = Self(1 << 11);
    pub const BLOCKS: Self = Self(1 << 12);
    pub const FRAGILE: Self = Self(1 << 13);
    pub const SPENT_KEYS: Self = Self(1 << 14);
    pub const MOVING_PARTS: Self = Self::union(&[Self::BLOCKS, Self::FRAGILE, Self::SPENT_KEYS]);

    /// The rules that leave a move on floor one step or jump long, and add nothing to it but its fee.
    pub const EVEN_MOVES: Self = Self::union(&[
        Self::FIRE,
        Self::LEVERS,
        Self::KEYS,
        Self::BARRIERS,
        Self::ONE_WAYS,
        Self::WALK_FEE,
        Self::JUMPS,
        Self::WIN_BY_ITEMS,
        Self::HIGH_COSTS,
    ]);

    /// From the header and the palette, without a look at the cells. So a tile counts if the legend
    /// of a judge problem has it, even where this map does not.
    pub fn of(level: &Level) -> Self {
        let of_tile = |tile: &Tile| {
            let is_high = tile.cost() > MAX_DIGIT_COST.into();
            let is_key = matches!(tile.feature(), Some(Feature::Key(_)));
            tile.feature().map_or(Self::NONE, Self::of_feature)
                | Self::HIGH_COSTS.when(is_high)
                | Self::FRAGILE.when(tile.is_fragile())
                | Self::SPENT_KEYS.when(is_key && level.rules().keys == Keys::Spent)
        };
        let tiles = level.palette.tiles()[usize::from(SPECIAL)..].iter();
        tiles.map(of_tile).fold(Self::of_rules(level.rules()), Self::bitor)
    }

    fn of_rules(rules: &Rules) -> Self {
        // Charges matter only to barriers and jumps, a heading to turns, and spending to keys.
        let Rules { edge: _, clock: _, charges: _, facing: _, keys: _, walk, turn, jumps, win } =
            rules;
        Self::WALK_FEE.when(*walk != Some(0))
            | Self::TURNS.when(*turn != Turn::FREE)
            | Self::JUMPS.when(!jumps.is_empty())
            | Self::WIN_BY_ITEMS.when(*win == Win::Items)
    }

    fn when(self, is_used: bool) -> Self {
        if is_used { self } else { Self::NONE }
    }

    fn of_feature(feature: &Feature) -> Self {
        match feature {
            Feature::Start | Feature::Exit => Self::NONE,
            Feature::Lever => Self::LEVERS,
            Feature::Key(_) | Feature::Door(_) => Self::KEYS,
            Feature::Fire => Self::FIRE,
            Feature::Barrier => Self::BARRIERS,
            Feature::OneWay(_) => Self::ONE_WAYS,
            Feature::Arrow(_) => Self::ARROWS,
            Feature::Portal(_) => Self::PORTALS,
            Feature::Block => Self::BLOCKS,
        }
    }

    pub const fn union(sets: &[Self]) -> Self {
        match sets {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::union(rest).0),
        }
    }

    pub fn is_within(self, handled: Self) -> bool {
        self.0 & !handled.0 == 0
    }

    pub fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

impl BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Level {
    /// This level with the features of `rule` gone, and what it forbids or charges for made free.
    pub(super) fn relaxed(&self, rule: Needs) -> Self {
        let mut rules = self.rules().clone();
        if rule.has_any(Needs::JUMPS) {
            rules.jumps.iter_mut().for_each(|jump| jump.charges = 0);
        }
        if rule.has_any(Needs::TURNS) {
            let Turn { straight, quarter, reverse } = &mut rules.turn;
            [straight, quarter, reverse].into_iter().for_each(|fee| _ = fee.get_or_insert(0));
        }
        if rule.has_any(Needs::SPENT_KEYS) {
            rules.keys = Keys::Kept;
        } else if rule.has_any(Needs::FRAGILE) {
            return self.retiled(rules, |tile| tile.fragile(false));
        }
        self.simplified(rules, |feature| !Needs::of_feature(feature).has_any(rule))
    }
}

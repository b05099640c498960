//! The edges of a level with moving parts, which the referee itself gives.
//!
//! A *world* is the items that the player holds and the cells that they have changed. Each gets the
//! number of an item set, so that every search takes it for one.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::items::{ItemSet, Items};
use super::spot::{Action, Hop, Pose, Spot};
use crate::level::palette::OUTSIDE;
use crate::replay::Stepper;
use crate::{Level, Move, State};

#[derive(Debug)]
pub(super) struct Worlds {
    stepper: Stepper,
    /// By number. Plain item sets have numbers among them.
    worlds: Vec<Option<State>>,
    /// Each with its hash, so that the table grows without a look at the worlds.
    numbers: HashTable<(u32, ItemSet)>,
    hasher: DefaultHashBuilder,
    /// That of the level as it is written.
    pub first: ItemSet,
}

impl Worlds {
    pub fn new(level: &Level, items: &mut Items) -> Self {
        let (stepper, (worlds, numbers, hasher, first)) = (Stepper::new(level), Default::default());
        let mut own = Self { stepper, worlds, numbers, hasher, first };
        own.first = own.number(level, items, own.stepper.state.world());
        own
    }

    pub fn get(&self, number: ItemSet) -> &State {
        self.worlds[number.0 as usize].as_ref().expect("the number of a world")
    }

    pub fn number(&mut self, level: &Level, items: &mut Items, world: State) -> ItemSet {
        let (hash, widened) =
            (self.hasher.hash_one(&world) as u32, |it| u64::from(it) * (1 << 32 | 1));
        let is_same = |&(other, number): &_| other == hash && *self.get(number) == world;
        if let Some(&(_, number)) = self.numbers.find(widened(hash), is_same) {
            return number;
        }
        let held = items.set_of(level, world.items());
        let bytes = 3 * size_of::<State>() + world.shared_bytes();
        let number = items.renumbered(held, world.has_all_items(), bytes);
        self.worlds.resize(number.0 as usize, None);
        self.worlds.push(Some(world));
        self.numbers.insert_unique(widened(hash), (hash, number), |&(hash, _)| widened(hash));
        number
    }

    /// The edge that `action`, which is part of the move `made`, takes from `from`.
    #[inline(never)]
    pub fn hop(
        &mut self,
        level: &Level,
        items: &mut Items,
        from: Spot,
        (action, made): (Action, Move),
    ) -> Option<Hop> {
        if from.pose.sliding().is_some_and(|way| made != Move::Walk(way)) {
            return None;
        }
        let (grid, stepper) = (&level.grid, &mut self.stepper);
        let world = self.worlds[from.items.0 as usize].as_ref()?;
        stepper.enter(
            world,
            grid.position(from.cell as usize),
            from.charges.into(),
            from.pose.heading(),
        );
        let (cost, sliding) = stepper.step(level, made, !from.pose.is_at_rest())?;
        let entered = match made {
            Move::Walk(way) => from.cell.wrapping_add(grid.offsets()[way as usize] as u32),
            Move::Jump(_) => grid.index(stepper.state.position()) as u32,
        };
        let (state, is_outside) = (&stepper.state, grid.codes()[entered as usize] == OUTSIDE);
        let mut to = Spot {
            cell: if is_outside { entered } else { grid.index(state.position()) as u32 },
            items: from.items,
            charges: state.charges() as u16,
            pose: sliding.map_or(Pose::resting(state.heading()), Pose::sliding_to),
        };
        if !stepper.is_still_in(world) {
            let world = state.world();
            to.items = self.number(level, items, world);
        }
        Some(Hop { to, action, cost, entered })
    }
}

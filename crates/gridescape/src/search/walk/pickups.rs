//! The levers, keys and doors that still matter to a walking game.

use super::bitmap::Bitmap;
use crate::search::bits::take;
use crate::search::task::{Task, Unfit};
use crate::{Color, Feature, Item, Win};

/// A key or a door: its cell, and the number of its colour.
pub(super) type Colored = (usize, usize);

#[derive(Debug, Default)]
pub(super) struct Pickups {
    pub levers: Vec<usize>,
    pub keys: Vec<Colored>,
    pub doors: Vec<Colored>,
    /// The palette code of one key of each colour.
    colors: Vec<u8>,
    /// Whether the game ends on the last item, and not at an exit.
    pub are_the_win: bool,
}

impl Pickups {
    /// Leaves out what the player holds and the keys that are of no use, and walls up the doors
    /// that have no key.
    pub fn number(&mut self, bitmap: &mut Bitmap, task: Task<'_>) -> Result<(), Unfit> {
        self.levers.clear();
        self.keys.clear();
        self.doors.clear();
        self.colors.clear();
        self.are_the_win = task.level.rules().win == Win::Items;
        // The tour leaves the fire to its last leg, where both must have the same ways to go.
        let is_lit = bitmap.is_lit();
        if self.are_the_win && is_lit {
            return Err(Unfit);
        }
        if bitmap.items.is_empty() {
            return Ok(());
        }
        let feature = |code: u8| task.level.tile_of(code).feature();
        let holds = |item: Item| task.state.is_some_and(|state| state.items().contains(&item));
        let mut is_used = [false; 256];
        bitmap.items.iter().for_each(|&(_, code)| is_used[usize::from(code)] = true);
        let used =
            (0..task.level.palette.tiles().len() as u8).filter(|&code| is_used[usize::from(code)]);
        let has_door = |color: &Color| {
            used.clone()
                .any(|code| matches!(feature(code), Some(Feature::Door(door)) if door == color))
        };
        let number = |colors: &[u8], color: &Color| {
            colors.iter().position(|&code| feature(code).and_then(Feature::color) == Some(color))
        };
        let mut is_held = [false; 256];
        for code in used.clone() {
            let Some(color) = feature(code).and_then(Feature::color) else { continue };
            is_held[usize::from(code)] = task.state.is_some() && holds(Item::Key(color.clone()));
            if matches!(feature(code), Some(Feature::Key(_)))
                && !is_held[usize::from(code)]
                && (self.are_the_win || has_door(color))
                && number(&self.colors, color).is_none()
            {
                self.colors.push(code);
            }
        }
        for &(cell, code) in &bitmap.items {
            let Some(color) = feature(code).and_then(Feature::color) else {
                self.levers.extend((!holds(Item::Lever(bitmap.position(cell)))).then_some(cell));
                continue;
            };
            match (matches!(feature(code), Some(Feature::Door(_))), number(&self.colors, color)) {
                (true, _) if is_lit => return Err(Unfit),
                (true, Some(color)) => self.doors.push((cell, color)),
                (true, None) if !is_held[usize::from(code)] => _ = take(&mut bitmap.open, cell),
                (false, Some(color)) => self.keys.push((cell, color)),
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// How many colours of key matter.
    pub fn colors(&self) -> usize {
        self.colors.len()
    }
}

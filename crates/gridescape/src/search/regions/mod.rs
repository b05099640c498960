//! The engine for floor where walking is free: a breadth-first search over whole regions, 64 cells
//! at a time.
//!
//! Each round floods all that can be walked to for nothing, and then pays once to seed the next.
//! Where only turns cost, a region is a straight beam, and the seeds are its cells on the other axis.
//! Where only jumps cost, it is all the connected floor, and the seeds are where they land. Where
//! only cells cost, it is the floor that costs nothing. It gives times alone.

mod landings;
mod plane;
mod weights;

use fearless_simd::dispatch;
use landings::Landings;
use plane::{ACROSS, ANY_WAY, DOWN, Plane};
use weights::Weights;

use super::exits::Exits;
use super::needs::Needs;
use super::{Unfit, jumps};
use crate::{Clock, Level, Terrain, Tile, Turn};

const HANDLED: Needs = Needs::union(&[Needs::TURNS, Needs::JUMPS]);

#[derive(Debug, Default)]
pub(super) struct Regions {
    /// For beams, one for each axis.
    planes: [Plane; 2],
    landings: Landings,
    weights: Weights,
}

/// What takes time.
#[derive(Clone, Copy, PartialEq)]
enum Paid {
    Turns,
    Jumps,
    Cells,
}

impl Regions {
    /// The least time to an exit.
    pub fn time(
        &mut self,
        simd: fearless_simd::Level,
        level: &Level,
    ) -> Result<Option<u64>, Unfit> {
        let (paid, fee) = only_fee(level).ok_or(Unfit)?;
        let exits = Exits::of(level)?;
        let is_won = |plane: &Plane| exits.iter().any(|exit| !plane.is_open(exit));
        let Self { planes: [plane, other], landings, weights } = self;
        dispatch!(simd, simd => plane.lay(simd, level));
        plane.seed(level.start());
        let mut time = 0;
        match paid {
            Paid::Turns => {
                other.copy(plane);
                while !(plane.is_dry() && other.is_dry()) {
                    plane.flood::<ACROSS>();
                    other.flood::<DOWN>();
                    if is_won(plane) || is_won(other) {
                        return Ok(Some(time));
                    }
                    other.wet(plane.flooded.iter().copied());
                    plane.wet(other.flooded.iter().copied());
                    time += fee;
                }
            }
            Paid::Cells => return Ok(weights.time(simd, level, plane, &exits)),
            Paid::Jumps => {
                landings.plan(level, plane);
                while !plane.is_dry() {
                    plane.flood::<ANY_WAY>();
                    if is_won(plane) {
                        return Ok(Some(time));
                    }
                    landings.seed(simd, plane);
                    time += fee;
                }
            }
        }
        Ok(None)
    }
}

/// What takes time and how much, if this engine handles the level.
fn only_fee(level: &Level) -> Option<(Paid, u64)> {
    let rules = level.rules();
    let is_fit = Needs::of(level).is_within(HANDLED) && !rules.edge_is_exit();
    (is_fit && jumps::possible(level).all(|jump| jump.charges == 0)).then_some(())?;
    let mut fees = jumps::possible(level).map(|jump| u64::from(jump.cost));
    match (jumps::even_floor(level), rules.walk, rules.turn, fees.next()) {
        (Some(0), Some(0), Turn::FREE, fee) => {
            fees.all(|other| Some(other) == fee).then_some((Paid::Jumps, fee.unwrap_or(0)))
        }
        // With no heading at the start, going back along a beam gains nothing, whatever it costs.
        (Some(0), Some(0), Turn { straight: Some(0), quarter, .. }, None)
            if rules.facing.is_none() =>
        {
            Some((Paid::Turns, quarter?.into()))
        }
        (None, Some(0), Turn::FREE, None) if rules.clock == Clock::Cells => {
            let mut ground = level.palette.used().map(|it| it.1).filter(|tile| tile.is_ground());
            let is_light = |it: &Tile| {
                it.terrain() == Terrain::Floor && it.cost() <= Weights::MOST_COST.into()
            };
            ground.all(is_light).then_some((Paid::Cells, 1))
        }
        _ => None,
    }
}

//! The engine for walking: every step takes a second, and there are no keys or doors.
//!
//! Levers open no paths, so an escape is a chain of shortest legs: to each lever, then to an exit.
//! A fire that catches the runner stays ahead of them, so only the last leg needs the fire. Each
//! leg is searched by the flood, or by the trickle if its front turns out to be thin.

mod flood;
mod plan;
mod pocket;
mod slope;
mod tiles;
mod tour;
mod trickle;

use fearless_simd::dispatch;
use flood::{Flood, TooThin};
use plan::Plan;
use pocket::Pocket;
use tour::{MOST_LEVERS, Tour};
use trickle::Trickle;

use super::{Escape, Unfit, Wanted};
use crate::{Level, Route};

/// On a map of fewer cells, laying out the flood's tiles takes longer than the trickle's search.
const FEWEST_CELLS_TO_FLOOD: usize = 1024;
/// With a fire in every so many words of the plan, an early death is likely.
const WORDS_PER_FIRE: usize = 16;
const MOST_GOALS_TO_PROBE: usize = 16;

/// One search, from a cell to the nearest goal.
struct Leg<'a> {
    from: usize,
    /// The time at `from`.
    clock: u64,
    goals: &'a [usize],
    has_fire: bool,
    wanted: Wanted,
}

/// Where and when a leg ends.
struct Arrival {
    cell: usize,
    time: u64,
    route: Route,
}

impl Arrival {
    fn followed_by(self, next: Self) -> Self {
        Self { route: self.route.followed_by(next.route), ..next }
    }
}

#[derive(Debug, Default)]
pub(super) struct Walk {
    plan: Plan,
    pocket: Pocket,
    tour: Tour,
    flood: Flood,
    trickle: Trickle,
}

/// The searches, and the choice between them.
struct Legs<'a> {
    simd: fearless_simd::Level,
    plan: &'a Plan,
    flood: &'a mut Flood,
    trickle: &'a mut Trickle,
    /// `None` once the map has shown itself too thin for the flood.
    patience: Option<i64>,
}

impl Walk {
    pub fn search(
        &mut self,
        simd: fearless_simd::Level,
        level: &Level,
        wanted: Wanted,
    ) -> Result<Option<Escape>, Unfit> {
        let cells = level.width() * level.height();
        let patience = (cells >= FEWEST_CELLS_TO_FLOOD).then_some(cells as i64 / 512 + 64);
        self.search_with(simd, level, wanted, patience)
    }

    /// `patience` is the flood's; with `None` the trickle searches every leg.
    pub fn search_with(
        &mut self,
        simd: fearless_simd::Level,
        level: &Level,
        wanted: Wanted,
        patience: Option<i64>,
    ) -> Result<Option<Escape>, Unfit> {
        let Self { plan, pocket, tour, flood, trickle } = self;
        dispatch!(simd, simd => plan.draw(simd, level)).ok_or(Unfit)?;
        if plan.levers.len() > MOST_LEVERS {
            return Err(Unfit);
        }
        if patience.is_some() && plan.goals.len() <= MOST_GOALS_TO_PROBE {
            let mut goals = std::mem::take(&mut plan.goals);
            goals.retain(|&goal| !pocket.seals(plan, goal));
            plan.goals = goals;
        }
        if patience.is_some()
            && (0..plan.levers.len()).any(|lever| pocket.seals(plan, plan.levers[lever]))
        {
            return Ok(None);
        }
        let arrival = Legs { simd, plan, flood, trickle, patience }.escape(tour, wanted);
        Ok(arrival.map(|Arrival { cell, time, mut route }| {
            if plan.ends_on_doorstep && wanted == Wanted::Route {
                route.push(plan.way_out(level, cell));
            }
            Escape { time: time + u64::from(plan.ends_on_doorstep), route }
        }))
    }
}

impl Legs<'_> {
    fn escape(&mut self, tour: &mut Tour, wanted: Wanted) -> Option<Arrival> {
        let Plan { start, levers, .. } = self.plan;
        if self.plan.goals.is_empty() {
            return None;
        }
        if let ([lever], 0) = (&levers[..], self.plan.fires.len()) {
            return self.pull_and_leave(*lever, wanted);
        }
        if levers.len() <= 1 {
            return self.walk_through(levers.iter().copied(), wanted);
        }
        tour.plan(levers.len(), |from, to| {
            let from = from.map_or(*start, |lever| levers[lever]);
            self.reach_lever(from, 0, levers[to], Wanted::Time).map(|arrival| arrival.time)
        })?;
        let endings = (0..levers.len()).filter_map(|last| {
            Some((last, self.reach_exit(levers[last], tour.time(last), Wanted::Time)?))
        });
        let (last, arrival) = endings.min_by_key(|(_, arrival)| arrival.time)?;
        match wanted {
            Wanted::Time => Some(arrival),
            Wanted::Route => self.walk_through(
                tour.order(last)[..levers.len()].iter().map(|&lever| levers[lever]),
                wanted,
            ),
        }
    }

    /// One lever and no fire, where the trickle needs only one search.
    fn pull_and_leave(&mut self, lever: usize, wanted: Wanted) -> Option<Arrival> {
        let leg = Leg { from: self.plan.start, clock: 0, goals: &[lever], has_fire: false, wanted };
        let Ok(pull) = self.flood(&leg) else {
            let Self { trickle, plan, .. } = self;
            return dispatch!(self.simd, simd => trickle.search_through(simd, plan, lever, wanted));
        };
        let pull = pull?;
        let exit = self.reach_exit(lever, pull.time, wanted)?;
        Some(pull.followed_by(exit))
    }

    fn walk_through(
        &mut self,
        levers: impl Iterator<Item = usize>,
        wanted: Wanted,
    ) -> Option<Arrival> {
        let mut so_far = Arrival { cell: self.plan.start, time: 0, route: Route::new() };
        for lever in levers.map(Some).chain([None]) {
            let leg = match lever {
                Some(lever) => self.reach_lever(so_far.cell, so_far.time, lever, wanted)?,
                None => self.reach_exit(so_far.cell, so_far.time, wanted)?,
            };
            so_far = so_far.followed_by(leg);
        }
        Some(so_far)
    }

    fn reach_lever(
        &mut self,
        from: usize,
        clock: u64,
        lever: usize,
        wanted: Wanted,
    ) -> Option<Arrival> {
        self.search(&Leg { from, clock, goals: &[lever], has_fire: false, wanted })
    }

    fn reach_exit(&mut self, from: usize, clock: u64, wanted: Wanted) -> Option<Arrival> {
        self.search(&Leg { from, clock, goals: &self.plan.goals, has_fire: true, wanted })
    }

    fn search(&mut self, leg: &Leg<'_>) -> Option<Arrival> {
        let has_many_fires =
            leg.has_fire && self.plan.fires.len() * WORDS_PER_FIRE > self.plan.open.len();
        if self.patience.is_some()
            && has_many_fires
            && dispatch!(self.simd, simd => self.trickle.is_doomed(simd, self.plan, leg))
        {
            return None;
        }
        self.flood(leg).unwrap_or_else(
            |TooThin| dispatch!(self.simd, simd => self.trickle.search(simd, self.plan, leg)),
        )
    }

    fn flood(&mut self, leg: &Leg<'_>) -> Result<Option<Arrival>, TooThin> {
        let patience = self.patience.take().ok_or(TooThin)?;
        let arrival =
            dispatch!(self.simd, simd => self.flood.search(simd, self.plan, leg, patience))?;
        self.patience = Some(patience);
        Ok(arrival)
    }
}

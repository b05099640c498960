//! An escape by way of items: the distances between them, their best order, and then its legs.
//!
//! A fire that catches the runner stays ahead of them, so only the last leg needs the fire.

use std::ops::Range;

use super::held_karp::{HeldKarp, MOST_COLUMNS, NEVER, Point};
use super::legs::{Legs, Then};
use super::pickups::Pickups;
use super::query::Arrival;
use crate::Route;
use crate::search::bits::{get, refill, set, take};
use crate::search::task::{Task, Unfit, Wanted};

/// So many levers are put in order whatever the budget.
const FREE_LEVERS: usize = 16;
/// The table is made at once, so no budget makes it larger than 4 GiB.
const MOST_STATES: usize = 1 << 30;
/// Between so few points, a steered search for each pair beats a survey from each point.
const FEW_POINTS: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Tour {
    table: HeldKarp,
    /// The levers that the route is made to visit.
    levers: Vec<usize>,
    goals: Vec<usize>,
    /// The sources to visit, the last first.
    stops: Vec<usize>,
    visited: Vec<u64>,
}

impl Tour {
    pub fn escape(
        &mut self,
        legs: &mut Legs<'_>,
        items: &Pickups,
        task: Task<'_>,
    ) -> Result<Option<Arrival>, Unfit> {
        self.levers.clear();
        if items.levers.len() <= FREE_LEVERS {
            self.levers.extend(&items.levers);
            return self.visit(legs, items, task);
        }
        // A best route for some of the levers is a best route for all, if it pulls the rest on its
        // way. So the farthest that it misses is added, until it misses none.
        loop {
            let found = self.visit(legs, items, Task { wanted: Wanted::Route, ..task })?;
            let Some(arrival) = found else { return Ok(None) };
            self.list_missed(legs, items, &arrival.route);
            let (mut missed, mut farthest) = (self.goals.len(), None);
            if missed == 0 {
                return Ok(Some(arrival));
            }
            legs.survey(legs.bitmap.start, &self.goals, |lever, _| {
                missed -= 1;
                farthest = (missed == 0).then_some(lever);
                if missed == 0 { Then::Finish } else { Then::GoThrough }
            });
            let Some(farthest) = farthest else { return Ok(None) };
            self.levers.push(farthest);
        }
    }

    /// Makes goals of the levers that `route` does not pull.
    fn list_missed(&mut self, legs: &Legs<'_>, items: &Pickups, route: &Route) {
        let (mut cell, offsets) = (legs.bitmap.start, legs.bitmap.offsets());
        refill(&mut self.visited, legs.bitmap.open.len(), 0);
        for action in route.iter() {
            let crate::Move::Walk(direction) = action else { continue };
            cell = cell.wrapping_add(offsets[direction as usize]);
            set(&mut self.visited, cell);
        }
        self.goals.clear();
        self.goals.extend(items.levers.iter().filter(|&&lever| !get(&self.visited, lever)));
    }

    /// The best escape by way of the chosen levers, and whichever keys it needs.
    fn visit(
        &mut self,
        legs: &mut Legs<'_>,
        items: &Pickups,
        task: Task<'_>,
    ) -> Result<Option<Arrival>, Unfit> {
        if self.levers.is_empty() && items.keys.is_empty() {
            self.stops.clear();
            return Ok(self.follow_stops(legs, items, task));
        }
        self.list_points(legs.bitmap.start, items);
        let (table, cells) = (&self.table, legs.bitmap.open.len() * 64);
        let is_free = items.keys.is_empty() && self.levers.len() <= FREE_LEVERS;
        // With one set of keys, a best route enters no cell more than twice.
        let longest = (2 * (items.colors() + 1)).saturating_mul(cells);
        if table.exit() >= MOST_COLUMNS
            || longest >= NEVER as usize
            || !is_free && table.states().is_none_or(|states| states > task.budget.min(MOST_STATES))
        {
            return Err(Unfit);
        }
        let is_lit = legs.bitmap.is_lit();
        if table.points.len() == 2 && (is_lit || task.wanted == Wanted::Route) {
            // One item has only one order.
            self.stops.clear();
            self.stops.push(0);
            return Ok(self.follow_stops(legs, items, task));
        }
        Ok(self.order(legs, items, task).and_then(|time| match task.wanted {
            Wanted::Time => Some(Arrival { cell: 0, time, route: Route::new() }),
            Wanted::Route => self.follow_stops(legs, items, task),
        }))
    }

    /// Levers are the first items, and the colours follow.
    fn list_points(&mut self, start: usize, items: &Pickups) {
        let (points, levers) = (&mut self.table.points, self.levers.len());
        let colored = |&(cell, color): &(usize, usize)| Point { cell, item: levers + color };
        points.clear();
        points.extend(self.levers.iter().zip(0..).map(|(&cell, item)| Point { cell, item }));
        points.extend(items.keys.iter().map(colored));
        (self.table.items, self.table.sources) = (levers + items.colors(), points.len());
        for item in levers..self.table.items {
            let first = (item..points.len()).find(|&point| points[point].item == item);
            points.swap(item, first.expect("each colour has a key"));
        }
        points.extend(items.doors.iter().map(colored));
        points.push(Point { cell: start, item: 0 });
    }

    /// Lists the stops if a route is wanted, and returns the time of the escape.
    fn order(&mut self, legs: &mut Legs<'_>, items: &Pickups, task: Task<'_>) -> Option<u64> {
        let is_lit = legs.bitmap.is_lit();
        self.measure(legs, !items.are_the_win && !is_lit);
        let table = &mut self.table;
        let required = (1 << if items.are_the_win { table.items } else { self.levers.len() }) - 1;
        let (mut time, mut held) = table.fill(legs.simd, required)?;
        let mut column = table.exit();
        if is_lit {
            time = NEVER;
            for last in 0..table.sources {
                let pulled = table.time_to_complete(held, last);
                let from = (table.points[last].cell, task.clock + u64::from(pulled));
                let arrival = legs.walk(from, None, Wanted::Time);
                let leg = arrival.map_or(NEVER, |arrival| (arrival.time - from.1) as u32);
                (table.between[last][column], time) = (leg, time.min(pulled + leg));
            }
        }
        self.stops.clear();
        while held != 0 && task.wanted == Wanted::Route {
            column = table.last_before(held, column);
            held ^= 1 << table.points[column].item;
            self.stops.push(column);
        }
        (time < NEVER).then(|| task.clock + u64::from(time))
    }

    /// Finds the distances between the points, and from each to the exit or else takes that as 0.
    fn measure(&mut self, legs: &mut Legs<'_>, has_exit: bool) {
        let (start, exit) = (self.table.start(), self.table.exit());
        let has_doors = self.table.sources < start;
        let mut unknown = [NEVER; MOST_COLUMNS];
        unknown[exit] = if has_exit { NEVER } else { 0 };
        refill(&mut self.table.between, exit, unknown);
        // Without doors, every item is needed, so no route goes from the start to the exit.
        for from in 0..start + usize::from(has_doors) {
            let columns = from + 1..exit + usize::from(has_exit);
            if has_doors || exit > FEW_POINTS || self.steer(legs, from, columns.clone()).is_err() {
                self.survey(legs, from, columns);
            }
            for to in from + 1..exit {
                self.table.between[to][from] = self.table.between[from][to];
            }
        }
    }

    fn steer(
        &mut self,
        legs: &mut Legs<'_>,
        from: usize,
        columns: Range<usize>,
    ) -> Result<(), Unfit> {
        let HeldKarp { points, between, .. } = &mut self.table;
        for column in columns {
            let to = points.get(column).map(|point| point.cell);
            let arrival = legs.steer((points[from].cell, 0), to, Wanted::Time)?;
            between[from][column] = arrival.map_or(NEVER, |arrival| arrival.time as u32);
        }
        Ok(())
    }

    fn survey(&mut self, legs: &mut Legs<'_>, from: usize, columns: Range<usize>) {
        let (table, exit) = (&self.table, self.table.exit());
        let matters = |&point: &usize| point > from || point < from && table.is_door(point);
        self.goals.clear();
        self.goals.extend((0..exit).filter(matters).map(|point| table.points[point].cell));
        let points = self.goals.len();
        self.goals.extend(legs.bitmap.goals.iter().take_while(|_| columns.contains(&exit)));
        let (exits, mut row) = (&self.goals[points..], table.between[from]);
        let mut unmet = columns.fold(0, |unmet, column| unmet | 1_u64 << column);
        legs.survey(table.points[from].cell, &self.goals, |cell, time| {
            let point = table.points.iter().position(|point| point.cell == cell);
            let is_shut = point.is_some_and(|point| point != from && table.is_door(point));
            let is_exit = !is_shut && exits.binary_search(&cell).is_ok();
            for column in point.into_iter().chain(is_exit.then_some(exit)) {
                row[column] = row[column].min(time as u32);
                unmet &= !(1 << column);
            }
            match (unmet, is_shut) {
                (0, _) => Then::Finish,
                (_, true) => Then::GoRound,
                (_, false) => Then::GoThrough,
            }
        });
        self.table.between[from] = row;
    }

    /// Walks to each stop and then out, through the doors whose keys were among the stops before.
    fn follow_stops(
        &self,
        legs: &mut Legs<'_>,
        items: &Pickups,
        task: Task<'_>,
    ) -> Option<Arrival> {
        items.doors.iter().for_each(|&(door, _)| _ = take(&mut legs.bitmap.open, door));
        let mut so_far = Arrival { cell: legs.bitmap.start, time: task.clock, route: Route::new() };
        let stops = self.stops.iter().rev().map(|&stop| Some(self.table.points[stop]));
        for stop in stops.chain((!items.are_the_win).then_some(None)) {
            let leg =
                legs.walk((so_far.cell, so_far.time), stop.map(|stop| stop.cell), task.wanted)?;
            so_far = Arrival { route: so_far.route.followed_by(leg.route), ..leg };
            for &(door, color) in &items.doors {
                if stop.is_none_or(|stop| stop.item == self.levers.len() + color) {
                    set(&mut legs.bitmap.open, door);
                }
            }
        }
        Some(so_far)
    }
}

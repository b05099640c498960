//! The search for thin fronts: breadth-first, a cell at a time, without a branch for each turn.
//!
//! In a maze, a plain search spends its time on mispredicted turns. Here a cell's open neighbours
//! pick a row of a table, which goes into the queue as one vector. The fire shares the queue,
//! ahead of the runner, and whoever comes first keeps a cell. When the whole front is in
//! corridors, `narrow` moves it faster still.

mod corridor;
mod narrow;

use fearless_simd::{prelude::*, u32x4};

use super::plan::Plan;
use super::{Arrival, Leg};
use crate::search::Wanted;
use crate::search::bits::{Marks, set_bits, take};
use crate::{Direction, Route};

/// Marks the runner's entries in the queue.
const RUNNER: u32 = 1 << 31;
/// The cells to expand between looks at the front: few after a leap, and more after each miss.
const SHORTEST_BURST: usize = 2;
const FIRST_BURST: usize = 64;
const LONGEST_BURST: usize = 2048;
/// How far, in cells and in seconds, the look for an early death goes.
const NEARBY: usize = 48;

/// The runner's run along a corridor, whose cells are not traced.
#[derive(Clone, Copy, Debug)]
struct Leap {
    to: usize,
    arrival: u64,
    direction: Direction,
    len: usize,
}

#[derive(Debug, Default)]
pub(super) struct Trickle {
    open: Vec<u64>,
    goals: Marks,
    /// For each set of open neighbours (left, up, right, down), the offsets to them, packed.
    steps: [[u32; 4]; 16],
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// The time of the entries in `head..second_end`; the rest are a second later.
    time: u64,
    second_end: usize,
    /// The runner's cells, by bit 1 of their time. Neighbours' times differ by 1, so this tells the
    /// cell before from the cell after.
    trace: Vec<[u64; 2]>,
    leaps: Vec<Leap>,
}

impl Trickle {
    #[inline(always)]
    pub fn search<S: Simd>(&mut self, simd: S, plan: &Plan, leg: &Leg<'_>) -> Option<Arrival> {
        let fires = plan.fires.iter().take_while(|_| leg.has_fire);
        self.begin(simd, plan, leg, fires)?;
        self.arrive(simd, plan, leg)
    }

    /// The escape past one lever, with no fire. Steps can then be retraced, so a single search from
    /// the lever finds both legs, in the time of the longer.
    #[inline(always)]
    pub fn search_through<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        lever: usize,
        wanted: Wanted,
    ) -> Option<Arrival> {
        let leg = Leg { from: lever, clock: 0, goals: &plan.goals, has_fire: false, wanted };
        let start = [plan.start];
        self.begin(simd, plan, &leg, std::iter::empty())?;
        self.aim(plan, plan.goals.iter().chain(&start));
        let nearer = self.arrive(simd, plan, &leg)?;
        let is_start = nearer.cell == plan.start;
        self.aim(plan, if is_start { plan.goals.iter() } else { start.iter() });
        let farther = self.arrive(simd, plan, &leg)?;
        let (back, out) = if is_start { (nearer, farther) } else { (farther, nearer) };
        let route = back.route.retraced().followed_by(out.route);
        Some(Arrival { cell: out.cell, time: back.time + out.time, route })
    }

    /// Whether the fires close to the runner are enough to end the leg within a few seconds. Among
    /// many fires they nearly always are, and then the rest need not be lit.
    #[inline(always)]
    pub fn is_doomed<S: Simd>(&mut self, simd: S, plan: &Plan, leg: &Leg<'_>) -> bool {
        let (x, y) = plan.place(leg.from);
        let rows = y.saturating_sub(NEARBY) * plan.stride()..(y + NEARBY) * plan.stride();
        let fires = plan.fires.within(rows).filter(|&cell| plan.place(cell).0.abs_diff(x) < NEARBY);
        leg.clock == 0
            && (self.begin(simd, plan, leg, fires).is_none()
                || self.run(simd, plan, leg, NEARBY as u64).is_none())
            && !self.has_runner()
    }

    /// Spreads the fire up to the leg's clock, and adds the runner unless their cell has burnt.
    #[inline(always)]
    fn begin<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        leg: &Leg<'_>,
        fires: impl Iterator<Item = usize>,
    ) -> Option<()> {
        self.prepare(plan, leg, fires);
        while self.time < leg.clock && self.head < self.tail {
            self.expand::<S, false>(simd, plan, self.rest_of_second());
        }
        if !take(&mut self.open, leg.from) {
            return None;
        }
        self.make_room(1);
        self.queue[self.tail] = leg.from as u32 | RUNNER;
        (self.tail, self.second_end, self.time) = (self.tail + 1, self.tail + 1, leg.clock);
        Some(())
    }

    #[inline(always)]
    fn arrive<S: Simd>(&mut self, simd: S, plan: &Plan, leg: &Leg<'_>) -> Option<Arrival> {
        let cell = self.run(simd, plan, leg, u64::MAX)?;
        let route = leg.wanted.route(|| self.trace_back(plan, leg, cell));
        Some(Arrival { cell, time: self.time, route })
    }

    /// Goes on to the runner's next goal, which stays in the queue. It may give up once the time is
    /// past `until`.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, plan: &Plan, leg: &Leg<'_>, until: u64) -> Option<usize> {
        let mut burst = FIRST_BURST;
        while self.has_runner() && self.time <= until {
            // Each burst ends with its second, so that the front is all of one time.
            let mut count = self.crawl(plan, burst);
            while count > 0 {
                let found = match leg.wanted {
                    Wanted::Time => self.expand::<S, false>(simd, plan, count),
                    Wanted::Route => self.expand::<S, true>(simd, plan, count),
                };
                if found.is_some() {
                    return found;
                }
                count = if self.second_end == self.tail { 0 } else { self.rest_of_second() };
            }
            burst = if self.leap(plan) { SHORTEST_BURST } else { (burst * 2).min(LONGEST_BURST) };
        }
        None
    }

    #[inline(always)]
    fn prepare(&mut self, plan: &Plan, leg: &Leg<'_>, fires: impl Iterator<Item = usize>) {
        self.open.clone_from(&plan.open);
        self.aim(plan, leg.goals.iter());
        let [up, down, left, right] = plan.offsets().map(|offset| offset as u32);
        if self.steps[0b1000][0] != down {
            for (ways, steps) in self.steps.iter_mut().enumerate() {
                let offsets = set_bits(ways as u64).map(|way| [left, up, right, down][way]);
                steps.iter_mut().zip(offsets).for_each(|(step, offset)| *step = offset);
            }
        }
        self.leaps.clear();
        self.trace.clear();
        if leg.wanted == Wanted::Route {
            self.trace.resize(plan.open.len(), [0; 2]);
        }
        self.queue.clear();
        self.queue.extend(fires.map(|cell| cell as u32));
        (self.head, self.tail, self.second_end, self.time) =
            (0, self.queue.len(), self.queue.len(), 0);
    }

    fn aim<'a>(&mut self, plan: &Plan, goals: impl Iterator<Item = &'a usize>) {
        self.goals.mark(plan.open.len(), goals.map(|&goal| (goal / 64, 1 << (goal % 64))));
    }

    /// The runner's entries are the last of each second.
    fn has_runner(&self) -> bool {
        self.queue[self.head..self.tail].last().is_some_and(|entry| entry & RUNNER != 0)
    }

    fn rest_of_second(&self) -> usize {
        (self.second_end - self.head).min(LONGEST_BURST)
    }

    /// Expands up to `count` entries, and stops at the runner's first goal.
    #[inline(always)]
    fn expand<S: Simd, const TRACE: bool>(
        &mut self,
        simd: S,
        plan: &Plan,
        count: usize,
    ) -> Option<usize> {
        self.make_room(4 * count);
        let (open, queue, row) = (&mut self.open[..], &mut self.queue[..], plan.words_per_row);
        let goals = &self.goals.words()[..open.len()];
        let trace = &mut self.trace[..if TRACE { open.len() } else { 0 }];
        let (mut head, mut tail, mut second_end, mut time) =
            (self.head, self.tail, self.second_end, self.time);
        let mut found = None;
        let stop = head + count;
        while head < tail.min(stop) {
            let entry = queue[head];
            let cell = (entry & !RUNNER) as usize;
            let (word, bit) = (cell / 64, cell % 64);
            // One test, since whose entry comes next cannot be predicted.
            if goals[word] >> bit & u64::from(entry >> 31) != 0 {
                found = Some(cell);
                break;
            }
            if TRACE {
                trace[word][half(time)] |= u64::from(entry >> 31) << bit;
            }
            let (above, here, below) = (open[word - row], open[word], open[word + row]);
            open[word - row] = above & !(1 << bit);
            open[word + row] = below & !(1 << bit);
            let upright = (above >> bit & 1) << 1 | (below >> bit & 1) << 3;
            let sides = if (1..63).contains(&bit) {
                open[word] = here & !(0b101 << (bit - 1));
                here >> (bit - 1) & 0b101
            } else {
                u64::from(take(open, cell - 1)) | u64::from(take(open, cell + 1)) << 2
            };
            let ways = sides | upright;
            let steps = u32x4::from_slice(simd, &self.steps[ways as usize]);
            (steps + entry).store_slice(&mut queue[tail..tail + 4]);
            tail += ways.count_ones() as usize;
            head += 1;
            let is_last = head == second_end;
            time += u64::from(is_last);
            second_end = std::hint::select_unpredictable(is_last, tail, second_end);
        }
        (self.head, self.tail, self.second_end, self.time) = (head, tail, second_end, time);
        found
    }

    #[inline(always)]
    fn make_room(&mut self, room: usize) {
        if self.tail + room <= self.queue.len() {
            return;
        }
        if self.head >= self.tail - self.head {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.tail, self.second_end) = (self.tail - self.head, self.second_end - self.head);
            self.head = 0;
        }
        self.queue.resize(self.queue.len().max(self.tail + room), 0);
    }

    fn trace_back(&self, plan: &Plan, leg: &Leg<'_>, mut cell: usize) -> Route {
        let (offsets, mut leaps, mut time) = (plan.offsets(), &self.leaps[..], self.time);
        let mut backwards = Route::new();
        while time > leg.clock {
            let (direction, len) = if leaps.last().is_some_and(|leap| leap.arrival == time) {
                let landed = leaps.iter().rev().take_while(|leap| leap.arrival == time);
                let leap =
                    landed.clone().find(|leap| leap.to == cell).expect("the whole front leaps");
                leaps = &leaps[..leaps.len() - landed.count()];
                (leap.direction, leap.len)
            } else {
                let came_by = |way: Direction, steps: usize| {
                    let before = cell.wrapping_sub(offsets[way as usize].wrapping_mul(steps));
                    self.trace[before / 64][half(time - steps as u64)] >> (before % 64) & 1 != 0
                };
                let way = Direction::ALL.into_iter().find(|&way| came_by(way, 1));
                let way = way.expect("a traced cell has one before it");
                let most = (time - leaps.last().map_or(leg.clock, |leap| leap.arrival)) as usize;
                (way, 1 + (2..=most).take_while(|&steps| came_by(way, steps)).count())
            };
            backwards.push_run(direction, len);
            cell = cell.wrapping_sub(offsets[direction as usize].wrapping_mul(len));
            time -= len as u64;
        }
        backwards.reversed()
    }
}

/// Which half of the trace holds the cells reached at `time`.
#[inline(always)]
fn half(time: u64) -> usize {
    (time >> 1 & 1) as usize
}

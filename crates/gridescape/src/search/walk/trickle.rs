//! The search for thin fronts: breadth-first, a cell at a time, without a branch.
//!
//! In a maze, a plain search spends its time on mispredicted turns. Here every neighbour is written
//! to the queue, and the queue grows only if the neighbour was open. The fire shares the queue,
//! ahead of the runner, and whoever comes first keeps a cell. When the whole front is in straight
//! corridors, it leaps along them.

use super::corridor::Corridors;
use super::plan::{Plan, get, set, take};
use super::{Arrival, Leg};
use crate::search::Wanted;
use crate::{Direction, Route};

/// Marks the runner's entries in the queue.
const RUNNER: u32 = 1 << 31;
/// The cells to expand between looks at the front: few after a leap, and more after each miss.
const SHORTEST_BURST: usize = 2;
const LONGEST_BURST: usize = 2048;
const WIDEST_LEAP: usize = 8;
const SHORTEST_LEAP: usize = 8;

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
    /// All zero between searches.
    goals: Vec<u64>,
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// The time of the entries in `head..second_end`; the rest are a second later.
    time: u64,
    second_end: usize,
    /// The runner's cells, by bit 1 of their time. Neighbours' times differ by 1, so this tells the
    /// cell before from the cell after.
    trace: [Vec<u64>; 2],
    leaps: Vec<Leap>,
}

impl Trickle {
    #[inline(always)]
    pub fn search(&mut self, plan: &Plan, leg: &Leg<'_>) -> Option<Arrival> {
        self.open.clone_from(&plan.open);
        self.leaps.clear();
        for plane in &mut self.trace {
            plane.clear();
            plane.resize(if leg.wanted == Wanted::Route { plan.open.len() } else { 0 }, 0);
        }
        if self.goals.len() < plan.open.len() {
            self.goals = vec![0; plan.open.len()];
        }
        leg.goals.iter().for_each(|&goal| set(&mut self.goals, goal));
        let found = self.run(plan, leg);
        leg.goals.iter().for_each(|&goal| self.goals[goal / 64] = 0);
        let cell = found?;
        let route = if leg.wanted == Wanted::Route {
            self.trace_back(plan, leg, cell)
        } else {
            Route::new()
        };
        Some(Arrival { cell, time: self.time, route })
    }

    /// Returns the first goal that the runner reaches.
    #[inline(always)]
    fn run(&mut self, plan: &Plan, leg: &Leg<'_>) -> Option<usize> {
        self.queue.clear();
        self.queue.extend(plan.fire_sources().take_while(|_| leg.has_fire).map(|cell| cell as u32));
        (self.head, self.tail, self.second_end, self.time) =
            (0, self.queue.len(), self.queue.len(), 0);
        while self.time < leg.clock && self.head < self.tail {
            self.expand::<false>(plan, (self.second_end - self.head).min(LONGEST_BURST));
        }
        if !take(&mut self.open, leg.from) {
            return None;
        }
        self.queue.truncate(self.tail);
        self.queue.push(leg.from as u32 | RUNNER);
        (self.tail, self.second_end, self.time) = (self.tail + 1, self.tail + 1, leg.clock);

        let mut burst = SHORTEST_BURST;
        while self.queue[self.head..self.tail].iter().rev().any(|entry| entry & RUNNER != 0) {
            // Each burst ends with its second, so that the front is all of one time.
            let mut count = burst;
            while count > 0 {
                let found = match leg.wanted {
                    Wanted::Time => self.expand::<false>(plan, count),
                    Wanted::Route => self.expand::<true>(plan, count),
                };
                if found.is_some() {
                    return found;
                }
                count = if self.second_end == self.tail {
                    0
                } else {
                    (self.second_end - self.head).min(LONGEST_BURST)
                };
            }
            burst = if self.leap(plan) { SHORTEST_BURST } else { (burst * 2).min(LONGEST_BURST) };
        }
        None
    }

    /// Expands up to `count` entries, and stops at the runner's first goal.
    #[inline(always)]
    fn expand<const TRACE: bool>(&mut self, plan: &Plan, count: usize) -> Option<usize> {
        self.make_room(4 * count);
        let (open, queue, row) = (&mut self.open[..], &mut self.queue[..], plan.words_per_row);
        let goals = &self.goals[..open.len()];
        let (mut head, mut tail, mut second_end, mut time) =
            (self.head, self.tail, self.second_end, self.time);
        let stride = plan.stride() as u32;
        let mut found = None;
        for _ in 0..count {
            if head == tail {
                break;
            }
            let entry = queue[head];
            let cell = (entry & !RUNNER) as usize;
            let (word, bit) = (cell / 64, cell % 64);
            if goals[word] >> bit & 1 != 0 && entry & RUNNER != 0 {
                found = Some(cell);
                break;
            }
            if TRACE {
                self.trace[(time >> 1 & 1) as usize][word] |= u64::from(entry >> 31) << bit;
            }
            let (above, below) = (open[word - row], open[word + row]);
            let (is_left, is_right) = (get(open, cell - 1), get(open, cell + 1));
            open[word - row] = above & !(1 << bit);
            open[word + row] = below & !(1 << bit);
            take(open, cell - 1);
            take(open, cell + 1);
            let slots = &mut queue[tail..tail + 4];
            let mut added = 0;
            for (next, is_open) in [
                (entry - stride, above >> bit & 1 != 0),
                (entry + stride, below >> bit & 1 != 0),
                (entry - 1, is_left),
                (entry + 1, is_right),
            ] {
                slots[added] = next;
                added += usize::from(is_open);
            }
            tail += added;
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

    /// Moves the front along straight corridors for as long as it is all in them.
    #[inline(always)]
    fn leap(&mut self, plan: &Plan) -> bool {
        let before = self.time;
        // Looking further only after a full leap keeps the looking in step with the leaping.
        let mut reach = 64;
        while (1..=WIDEST_LEAP).contains(&(self.tail - self.head)) {
            let mut corridors = Corridors { open: &mut self.open, goals: &self.goals, plan };
            let mut runs = [(0, Direction::Up); WIDEST_LEAP];
            let front = &self.queue[self.head..self.tail];
            let mut len = reach;
            for (run, &entry) in runs.iter_mut().zip(front) {
                let Some((direction, clear)) = corridors.ahead((entry & !RUNNER) as usize, len)
                else {
                    return self.time > before;
                };
                (*run, len) = ((entry, direction), clear);
            }
            if len < SHORTEST_LEAP {
                break;
            }
            let runs = &runs[..front.len()];
            self.tail = self.head;
            for &(entry, direction) in runs {
                let from = (entry & !RUNNER) as usize;
                // Two that meet head on both end there, whichever takes the last cell.
                let Some(to) = corridors.close(from, direction, len) else { continue };
                self.queue[self.tail] = to as u32 | entry & RUNNER;
                self.tail += 1;
                let trace = &mut self.trace[(self.time >> 1 & 1) as usize];
                if entry & RUNNER != 0 && !trace.is_empty() {
                    set(trace, from);
                    self.leaps.push(Leap { to, arrival: self.time + len as u64, direction, len });
                }
            }
            (self.second_end, self.time) = (self.tail, self.time + len as u64);
            reach = len * 8;
        }
        self.time > before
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
                let trace = &self.trace[((time - 1) >> 1 & 1) as usize];
                let came_by =
                    |&way: &Direction| get(trace, cell.wrapping_sub(offsets[way as usize]));
                (
                    Direction::ALL
                        .into_iter()
                        .find(came_by)
                        .expect("a traced cell has one before it"),
                    1,
                )
            };
            backwards.push_run(direction, len);
            cell = cell.wrapping_sub(offsets[direction as usize].wrapping_mul(len));
            time -= len as u64;
        }
        backwards.reversed()
    }
}

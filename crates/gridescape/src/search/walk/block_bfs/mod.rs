//! Breadth-first search that makes many steps at each look at memory.
//!
//! In a *round*, each part of the front spreads for 8 steps or more inside its own window, in
//! registers, as if it were alone. Then the cells that any part passed are closed, and those that
//! were reached only by the last step are the new front. The fire takes its share of them first.
//!
//! A round is cut short at the step that touches a goal, so goals are always in the front.

mod corridor;
mod front;
mod history;
mod spread;
mod window;

use std::collections::VecDeque;

use corridor::{MOST_LEAPERS, SHORTEST_LEAP, leapers};
use fearless_simd::{Level as InstructionSet, dispatch, prelude::*, u16x16};
use front::Front;
use history::History;
use window::{Blocks, HALO, LONGEST_STRIDE, Sides, Tiling, color, spread};

use super::bitmap::{Bitmap, moved};
use super::query::{FIRE, Leg, RUNNER};
use crate::Route;
use crate::search::bits::{get, mark};
use crate::search::task::Wanted;

/// So few windows may spread until one of them touches its border.
const FEW_WINDOWS: usize = 2;
/// The most rounds between two looks for corridors.
const LONGEST_PAUSE: u32 = 64;

/// What one window reached in each of a round's last three steps. A wave may step back, so these
/// hold all that it reached.
#[derive(Clone, Copy, Debug, Default)]
struct LastWaves {
    window: usize,
    sees_goal: bool,
    steps: [[[u16; 16]; 2]; 3],
}

#[derive(Debug, Default)]
pub(super) struct BlockBfs {
    tiling: Tiling,
    open: Blocks,
    goals: Blocks,
    /// What no leap may pass, as in the bitmap: the goals and the start.
    landmarks: Vec<u64>,
    /// The windows that hold a goal.
    goal_windows: Vec<u64>,
    fronts: [Front; 2],
    /// The colour of both fronts.
    color: usize,
    time: u64,
    /// The sources that wait for the fronts to be of their colour. That delay of a second changes
    /// nothing: the runner could be in the cells that they light only a second earlier or later.
    late_sources: Vec<usize>,
    /// For each window of the fire, and then of the runner.
    reaches: Vec<LastWaves>,
    /// The goals in the runner's front that have not been handed out.
    reached: VecDeque<usize>,
    history: History,
    /// `None` until the runner sets out.
    wanted: Option<Wanted>,
}

impl BlockBfs {
    pub fn begin(&mut self, simd: InstructionSet, bitmap: &Bitmap, leg: &Leg<'_>) {
        dispatch!(simd, _simd => self.open.copy(bitmap));
        self.tiling = Tiling::of(bitmap);
        self.goals.clear(self.tiling);
        leg.goals.iter().for_each(|&goal| _ = self.goals.replace(bitmap.place(goal), true));
        mark(&mut self.landmarks, bitmap.open.len(), leg.goals.iter().copied().chain([leg.from]));
        let windows =
            leg.goals.iter().flat_map(|&goal| self.tiling.windows_over(bitmap.place(goal)));
        mark(&mut self.goal_windows, self.tiling.len.div_ceil(64), windows);
        self.fronts.iter_mut().for_each(|front| front.clear(self.tiling));
        self.reached.clear();
        self.late_sources.clear();
        self.history.clear();
        self.wanted = None;

        let from = bitmap.place(leg.from);
        (self.color, self.time) = ((color(from) + leg.clock as usize % 2) % 2, 0);
        for source in bitmap.fires().take_while(|_| leg.has_fire) {
            match bitmap.place(source) {
                place if color(place) == self.color => self.fronts[FIRE].add(place),
                _ => self.late_sources.push(source),
            }
        }
        self.run(simd, bitmap, FIRE, leg.clock);
        (self.color, self.time) = (color(from), leg.clock);
        if self.open.replace(from, false) {
            self.fronts[RUNNER].add(from);
            self.reached.extend(self.goals.contains(from).then_some(leg.from));
        }
        self.wanted = Some(leg.wanted);
    }

    /// The next goal that the runner reaches alive, and when.
    pub fn next_goal(&mut self, simd: InstructionSet, bitmap: &Bitmap) -> Option<(usize, u64)> {
        self.run(simd, bitmap, RUNNER, u64::MAX);
        Some((self.reached.pop_front()?, self.time))
    }

    /// Keeps the search from going on through the goal just met.
    pub fn stop_at(&mut self, bitmap: &Bitmap, goal: usize) {
        self.fronts[RUNNER].remove(bitmap.place(goal));
    }

    /// The way to the goal just met, if the leg wanted routes.
    pub fn route(&mut self, simd: InstructionSet, bitmap: &Bitmap, goal: usize) -> Route {
        dispatch!(simd, simd => self.history.route(simd, bitmap, goal))
    }

    /// Plays rounds up to a goal, the time `until`, or the end of the front of `whose`.
    fn run(&mut self, simd: InstructionSet, bitmap: &Bitmap, whose: usize, until: u64) {
        dispatch!(simd, simd => self.run_with(simd, bitmap, whose, until));
    }

    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, bitmap: &Bitmap, whose: usize, until: u64) {
        let (mut pause, mut rounds_to_wait) = (1, 1);
        while self.reached.is_empty()
            && self.time < until
            && !(self.fronts[whose].seeds.is_empty() && self.late_sources.is_empty())
        {
            let most = if self.late_sources.is_empty() { until - self.time } else { 1 };
            self.spread_windows(simd, most);
            self.merge_windows(simd, bitmap);
            while let Some(source) = self.late_sources.pop() {
                self.fronts[FIRE].add(bitmap.place(source));
            }
            rounds_to_wait -= 1;
            if rounds_to_wait == 0 {
                let has_leapt = self.reached.is_empty() && self.leap(bitmap, until - self.time);
                pause = if has_leapt { 1 } else { LONGEST_PAUSE.min(2 * pause) };
                rounds_to_wait = pause;
            }
        }
    }

    /// Moves both fronts by up to `most` steps, if all their cells are in straight corridors.
    ///
    /// The cells leapt over stay open, so two that meet head on may pass each other. Each then
    /// finds no goal and no turning before the cell by which the other came in, and that is closed.
    #[inline(never)]
    fn leap(&mut self, bitmap: &Bitmap, most: u64) -> bool {
        let found = leapers(bitmap, &self.landmarks, &self.open, &self.fronts, self.color);
        let Some((leapers, len)) = found else { return false };
        let len = most.min(len as u64) as usize;
        if len < SHORTEST_LEAP {
            return false;
        }
        self.fronts.iter_mut().for_each(|front| front.seeds.clear());
        let mut landings = [None; MOST_LEAPERS];
        for (landing, &(whose, from, way)) in landings.iter_mut().zip(leapers.iter().flatten()) {
            let to = moved(from, way, len);
            self.open.replace(moved(from, way, len - 1), false);
            if self.open.replace(to, false) {
                self.fronts[whose].add(to);
                *landing = (whose == RUNNER).then_some((bitmap.cell_at(to), way));
            }
        }
        if self.wanted == Some(Wanted::Route) {
            self.history.add_leaps(landings.into_iter().flatten(), len);
        }
        (self.color, self.time) = ((self.color + len) % 2, self.time + len as u64);
        true
    }

    /// Spreads every window by the same number of steps, up to `most`.
    #[inline(always)]
    fn spread_windows<S: Simd>(&mut self, simd: S, most: u64) {
        let [fire, runner] = self.fronts.each_ref().map(|front| &front.seeds[..]);
        let (fires, windows) = (fire.len(), fire.len() + runner.len());
        if self.reaches.len() < windows {
            self.reaches.resize(windows, LastWaves::default());
        }
        let reaches = &mut self.reaches[..windows];
        let mut stride = most.min(if windows <= FEW_WINDOWS { LONGEST_STRIDE } else { HALO });
        // One that stops short makes all the others go again.
        let (mut index, mut agreed) = (0, 0);
        while agreed < windows {
            let seeds = if index < fires { &fire[index] } else { &runner[index - fires] };
            let sees_goal = index >= fires && get(&self.goal_windows, seeds.window as usize);
            let goals = sees_goal.then_some(&self.goals);
            let (steps, waves) = match self.color {
                0 => spread::<S, 0>(simd, &self.open, goals, seeds, stride),
                _ => spread::<S, 1>(simd, &self.open, goals, seeds, stride),
            };
            reaches[index].window = seeds.window as usize;
            for (kept, wave) in reaches[index].steps.iter_mut().zip(waves) {
                let [left, right] = wave.sides();
                *kept = [left.to_array(), right.to_array()];
            }
            reaches[index].sees_goal = sees_goal;
            (agreed, stride) = (if steps < stride { 1 } else { agreed + 1 }, steps);
            index = if index + 1 == windows { 0 } else { index + 1 };
        }
        if self.wanted == Some(Wanted::Route) {
            self.history.add_spread(runner, stride);
        }
        (self.color, self.time) = ((self.color + stride as usize) % 2, self.time + stride);
    }

    /// Closes what the windows reached, and makes the new fronts.
    #[inline(always)]
    fn merge_windows<S: Simd>(&mut self, simd: S, bitmap: &Bitmap) {
        let fires = self.fronts[FIRE].seeds.len();
        let reaches = &self.reaches[..fires + self.fronts[RUNNER].seeds.len()];
        for reach in reaches {
            self.open.take(simd, reach.window, self.color, reach.step(simd, 0));
            self.open.take(simd, reach.window, self.color ^ 1, reach.step(simd, 1));
        }
        self.fronts.iter_mut().for_each(|front| front.seeds.clear());
        for (index, reach) in reaches.iter().enumerate() {
            let fresh = self.open.take(simd, reach.window, self.color, reach.step(simd, 2));
            self.fronts[usize::from(index >= fires)].add_window(reach.window, fresh);
            if reach.sees_goal {
                let goals = self.goals.load(simd, reach.window, self.color);
                let goals = [goals[0] & fresh[0], goals[1] & fresh[1]];
                let places = self.tiling.places(reach.window, self.color, goals);
                places.for_each(|place| self.reached.push_back(bitmap.cell_at(place)));
            }
        }
    }
}

impl LastWaves {
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, step: usize) -> Sides<S> {
        let [left, right] = &self.steps[step];
        [u16x16::load_array_ref(simd, left), u16x16::load_array_ref(simd, right)]
    }
}

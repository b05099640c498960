//! Measuring a program's time or memory on ever larger maps of one kind.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::Case;

use crate::checker::Verdict;
use crate::program::{Ending, Run};
use crate::suite::{self, Recipe};
use crate::tester::{Deadline, Failure, Tester};

/// A curve goes through so many readings.
const POINTS: usize = 3;
const MOST_BISECTIONS: usize = 8;
/// A run is given this long, beyond its start-up.
const PATIENCE: Duration = Duration::from_millis(1500);
pub const MEBIBYTE: f64 = (1 << 20) as f64;

pub struct Curve<'a> {
    pub meter: Meter<'a>,
    pub recipe: Recipe,
    /// Rising costs above the meter's base, each with its map.
    pub points: [(f64, Case); POINTS],
}

/// Measures seconds or mebibytes.
pub struct Meter<'a> {
    tester: &'a Tester<'a>,
    pub is_memory: bool,
    /// The reading on the smallest map, and how far above that a reading is clear of the noise.
    pub base: f64,
    noise: f64,
    /// A reading so far above the base need not be bettered.
    enough: f64,
}

enum Reading {
    Faint,
    /// How far above the base it is.
    Clear(f64, Case),
    OverLimit,
}

impl<'a> Curve<'a> {
    /// The first that is wanted, of the curves for the failure's own kinds and for the largest maps.
    pub fn find<T>(
        tester: &'a Tester<'a>,
        failure: &Failure,
        deadline: Deadline,
        wanted: impl Fn(Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let largest = suite::largest(tester.spec, tester.settings.seed);
        let recipes = failure.recipes.iter().flatten().cloned().chain(largest);
        for recipe in recipes.take_while(|_| !tester.is_past(deadline)) {
            let Some(meter) = Meter::new(tester, failure, &recipe)? else { continue };
            let Some(points) = meter.climb(&recipe, deadline)? else { continue };
            if let Some(found) = wanted(Self { meter, recipe, points })? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The highest cost, and its map.
    pub fn top(&self) -> &(f64, Case) {
        &self.points[POINTS - 1]
    }

    /// The cost goes as the number of cells to this power.
    pub fn power(&self) -> f64 {
        let ((low, small), (high, large)) = (&self.points[0], self.top());
        (high / low).ln() / (large.board.area() as f64 / small.board.area() as f64).ln()
    }

    /// The reading to be expected on so many cells.
    pub fn forecast(&self, cells: usize) -> f64 {
        let (high, large) = self.top();
        self.meter.base + high * (cells as f64 / large.board.area() as f64).powf(self.power())
    }

    /// The least size, up to the recipe's own, at which `reading` is to be expected.
    pub fn size_for(&self, reading: f64) -> Option<Size> {
        let (spec, size) = (self.meter.tester.spec, self.recipe.size);
        let mut sizes = (1..=size.width.max(size.height)).map(|side| scaled(spec, size, side));
        sizes.find(|size| self.forecast(size.area()) >= reading)
    }
}

impl<'a> Meter<'a> {
    fn new(tester: &'a Tester<'a>, failure: &Failure, recipe: &Recipe) -> Result<Option<Self>> {
        let mut least = recipe.clone();
        least.size = tester.spec.smallest();
        let Some(least) = least.make(tester.spec) else { return Ok(None) };
        let Some(run) = run(tester, least)? else { return Ok(None) };
        // On the least map, a run may end before its memory has been looked at.
        let memory = run.memory.or(failure.run.memory.map(|_| 0));
        let memory = memory.filter(|_| failure.fault.verdict == Verdict::OutOfMemory);
        let time = tester.start_up().unwrap_or(run.time).as_secs_f64();
        let (base, noise, enough) = match memory {
            Some(bytes) => (bytes as f64 / MEBIBYTE, 1.5, 100.0),
            None => (time, (time / 2.0).max(0.015), (3.0 * time).max(0.4)),
        };
        Ok(Some(Self { tester, is_memory: memory.is_some(), base, noise, enough }))
    }

    /// `None` unless the program finishes.
    pub fn reading(&self, case: &Case) -> Result<Option<f64>> {
        Ok(run(self.tester, case.clone())?.and_then(|run| match self.is_memory {
            true => run.memory.map(|bytes| bytes as f64 / MEBIBYTE),
            false => Some(run.time.as_secs_f64()),
        }))
    }

    fn measure(&self, case: Case) -> Result<Reading> {
        Ok(match self.reading(&case)?.map(|cost| cost - self.base) {
            None => Reading::OverLimit,
            Some(cost) if cost < self.noise => Reading::Faint,
            Some(cost) => Reading::Clear(cost, case),
        })
    }

    /// Makes the recipe's map ever larger, and gives the last clear readings if they rise.
    fn climb(&self, recipe: &Recipe, deadline: Deadline) -> Result<Option<[(f64, Case); POINTS]>> {
        let (spec, longest) = (self.tester.spec, recipe.size.width.max(recipe.size.height));
        let measure = |side: usize| {
            let size = scaled(spec, recipe.size, side);
            recipe.make_at(spec, size).map_or(Ok(Reading::Faint), |it| self.measure(it))
        };
        let mut readings = BTreeMap::new();
        let next = |&side: &usize| (side < longest).then(|| longest.min(side + 1 + side * 2 / 5));
        let sides = std::iter::successors(Some(4), next);
        for side in sides.take_while(|_| !self.tester.is_past(deadline)) {
            match readings.entry(side).or_insert(measure(side)?) {
                Reading::OverLimit => break,
                Reading::Clear(cost, _) if *cost >= self.enough => break,
                _ => {}
            }
        }
        // A steep curve rises from nothing to the limit between two rungs.
        for _ in 0..MOST_BISECTIONS {
            let clear = readings.values().filter(|it| matches!(it, Reading::Clear(..))).count();
            let gaps =
                readings.iter().zip(readings.iter().skip(1)).filter(|((_, low), (_, high))| {
                    !matches!(low, Reading::OverLimit) && !matches!(high, Reading::Faint)
                });
            let widest = gaps.map(|((&low, _), (&high, _))| (high - low, low)).max();
            let Some((gap @ 2.., low)) = widest.filter(|_| clear < POINTS) else { break };
            readings.insert(low + gap / 2, measure(low + gap / 2)?);
        }
        let mut points =
            Vec::from_iter(readings.into_values().filter_map(|reading| match reading {
                Reading::Clear(cost, case) => Some((cost, case)),
                Reading::Faint | Reading::OverLimit => None,
            }));
        points.dedup_by_key(|(_, case)| case.board.area());
        let Some(points) = points.last_chunk_mut::<POINTS>() else { return Ok(None) };
        // A busy machine only adds time, which bends a curve most at its low end.
        for (cost, case) in points[..POINTS - 1].iter_mut().filter(|_| !self.is_memory) {
            let again = self.reading(case)?.map_or(*cost, |it| it - self.base);
            *cost = cost.min(again.max(self.noise));
        }
        let rises = points.is_sorted_by(|low, high| low.0 < high.0);
        Ok((rises && points[POINTS - 1].0 >= 1.5 * points[0].0).then(|| points.clone()))
    }
}

/// The allowed size that is nearest to `size` with its longer side made `side`.
fn scaled(spec: &Spec, Size { width, height, floors }: Size, side: usize) -> Size {
    let scale = |length: usize| (length * side).div_ceil(width.max(height));
    spec.fit(scale(width), scale(height), scale(floors))
}

/// `None` unless it finishes.
fn run(tester: &Tester<'_>, case: Case) -> Result<Option<Run>> {
    let Some(map) = tester.solve(case) else { return Ok(None) };
    let time = 4 * tester.start_up().unwrap_or_default() + PATIENCE;
    let (_, run, _) = tester.observe(vec![map], tester.settings.limits.lasting(time), &|| false)?;
    Ok((run.ending == Ending::Finished).then_some(run))
}

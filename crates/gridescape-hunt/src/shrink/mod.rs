//! Making a failing input as small and plain as it can be, while it fails in the same way.
//!
//! Cutting alone soon sticks, since the next smaller failure is often a different map. So the
//! failing family is also made again at smaller sizes, and smaller maps are searched afresh.

mod forecast;
mod lookalike;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::Case;
use lookalike::Lookalikes;

use crate::checker::Verdict;
use crate::limits::RunLimits;
use crate::locking::lock;
use crate::program::{Cancel, Ending};
use crate::settings::Phase;
use crate::solved::Solved;
use crate::suite::edit::{self, Edit, MOST_CELLS_IN_DETAIL};
use crate::test::cells;
use crate::tester::{Deadline, Failure, Tester};
use crate::{explain, suite};

/// A fresh search for a smaller map tries this many for each cell of the best, up to a limit, and
/// several times that where a process takes many maps.
const FRESH_MAPS_A_CELL: usize = 3;
const MOST_FRESH_MAPS: usize = 100;
const BATCH_BONUS: usize = 4;
const MOST_IN_BATCH: usize = 40;
/// A map of this many cells is better cut than made again.
const MOST_CELLS_TO_CUT: usize = 100;

/// The effort for shrinking, and for shrinking under short limits.
const ALLOWANCE: Duration = Duration::from_secs(14);
const PROBING_ALLOWANCE: Duration = Duration::from_secs(5);
const MOST_MARGIN: Duration = Duration::from_secs(2);

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    best: Failure,
    /// `None` for the short limits that suit each candidate.
    limits: Option<RunLimits>,
    deadline: Deadline,
    /// The hashes of the inputs that were tried to no avail.
    tried: Mutex<HashSet<u64>>,
}

/// `None` if the find was cut short, and shows no failure under the real limits.
pub fn shrink(tester: &Tester<'_>, failure: Failure) -> Result<Option<Failure>> {
    let shrink = |best, limits, allowance| {
        let (deadline, tried) = (tester.deadline(allowance), Mutex::default());
        Shrinker { tester, best, limits, deadline, tried }.run()
    };
    // An input that only just passes a limit might not do so again, so shrinking leaves a margin.
    let real = tester.settings.limits;
    let longer = real.lasting(real.cutoff() + real.time.min(MOST_MARGIN));
    let limits = RunLimits { memory: real.memory + real.memory / 4, ..longer };
    if !failure.fault.verdict.is_exhaustion() {
        let patience = (4 * failure.run.time).max(Duration::from_secs(1));
        return shrink(failure, Some(limits.within(patience)), ALLOWANCE).map(Some);
    }
    // Every timeout costs the whole limit. So shrink under short ones, and check the result once.
    if failure.test.maps.iter().all(Solved::is_small) || failure.is_cut_short {
        let guess = shrink(failure.clone(), None, PROBING_ALLOWANCE)?;
        if !guess.is_cut_short && guess.fault.verdict == Verdict::Timeout {
            return Ok(Some(guess));
        }
        let again = tester.try_input(guess.test.maps, real, &|| false)?;
        match again.map(|it| Failure { recipes: guess.recipes, ..it }) {
            Some(again) if again.fault.verdict.is_exhaustion() => return Ok(Some(again)),
            Some(again) => return self::shrink(tester, again),
            None => {}
        }
    }
    if let Some(found) = forecast::least_timeout(tester, &failure)? {
        return Ok(Some(found));
    }
    if failure.is_cut_short {
        return Ok(None);
    }
    shrink(failure, Some(limits), ALLOWANCE).map(Some)
}

impl Shrinker<'_> {
    fn run(mut self) -> Result<Failure> {
        self.drop_cases()?;
        self.try_small_kinds()?;
        (0..self.best.recipes.len()).try_for_each(|case| self.remake(case))?;
        loop {
            while self.cut_all()? {}
            let mut has_changed = self.edit_each(edit::cuts)?;
            has_changed |= self.edit_each(edit::simplifications)?;
            if !has_changed && !self.search_afresh()? {
                return Ok(self.best);
            }
        }
    }

    fn drop_cases(&mut self) -> Result<()> {
        loop {
            let (count, case) = (self.best.recipes.len(), self.best.fault.case);
            // Most often the wrong case fails alone, or after the one before it.
            let ending_there = [case, case.saturating_sub(1), 0].map(|first| first..case + 1);
            let mut choices: Vec<Vec<usize>> = ending_there.map(Vec::from_iter).into();
            let without = |span: Range<usize>| (0..count).filter(move |case| !span.contains(case));
            let spans = edit::spans(count, count / 2, 1, count > self.tester.spec.most_cases());
            choices.extend(spans.map(|span| without(span).collect()));
            choices.retain(|kept| kept.len() < count);
            let (maps, recipes) = (self.cases(), self.best.recipes.clone());
            let pick = |kept: &Vec<usize>| Some(kept.iter().map(|&i| maps[i].clone()).collect());
            let Some(choice) = self.improve(&choices, pick)? else { return Ok(()) };
            self.best.recipes = choices[choice].iter().map(|&case| recipes[case].clone()).collect();
        }
    }

    /// A given input has had no small maps tried before it, and they shrink far better.
    fn try_small_kinds(&mut self) -> Result<()> {
        let spec = self.tester.spec;
        if self.best.test.cells() <= MOST_CELLS_IN_DETAIL || self.tester.maps() > MOST_FRESH_MAPS {
            return Ok(());
        }
        let mut recipes = suite::first_round(spec, 0);
        recipes.retain(|recipe| recipe.size.area() <= MOST_CELLS_TO_CUT);
        if let Some(chosen) = self.improve(&recipes, |recipe| Some(vec![recipe.make(spec)?]))? {
            self.best.recipes = vec![Some(recipes.swap_remove(chosen))];
        }
        Ok(())
    }

    /// Makes the map again at smaller sizes, which keeps a pattern that no cut would.
    fn remake(&mut self, case: usize) -> Result<()> {
        let spec = self.tester.spec;
        let size = |this: &Self| Size::of(&this.best.test.maps[case].case);
        let recipe =
            self.best.recipes[case].clone().filter(|_| size(self).area() > MOST_CELLS_TO_CUT);
        let Some(recipe) = recipe else { return Ok(()) };
        let attempt = |this: &mut Self, sizes: &[Size]| {
            let maps = this.cases();
            let remade = |&size: &Size| with_map(spec, &maps, case, recipe.make_at(spec, size)?);
            anyhow::Ok(this.improve(sizes, remade)?.is_some())
        };
        let Size { width, height, floors } = size(self);
        let sides = std::iter::successors(Some(3), |side| Some(side + 1 + side / 3));
        let sides = sides.take_while(|&side| side < width.max(height)).chain([width.max(height)]);
        let shapes = |side: usize| [(side, side), (side, 3), (3, side)];
        let fit = |(across, down): (usize, usize)| {
            spec.fit(across.min(width), down.min(height), floors.min(across.min(down)))
        };
        let mut ladder: Vec<Size> = sides.flat_map(shapes).map(fit).collect();
        ladder.retain(|smaller| smaller.area() <= size(self).area() / 2);
        ladder.sort_by_key(|smaller| smaller.area());
        attempt(self, &ladder)?;

        for (narrows, lowers) in [(1, 1), (1, 0), (0, 1)] {
            // One line less comes first: if that passes, the limit itself is what breaks it.
            let mut step = 1;
            let mut is_growing = true;
            while step > 0 {
                let Size { width, height, floors } = size(self);
                let narrower = width.saturating_sub(step * narrows);
                let smaller = spec.fit(narrower, height.saturating_sub(step * lowers), floors);
                is_growing &= smaller.area() < size(self).area() && attempt(self, &[smaller])?;
                step = if is_growing { step * 4 } else { step / 2 };
            }
        }
        Ok(())
    }

    /// What one case leaves behind often breaks the next only at the same place.
    fn cut_all(&mut self) -> Result<bool> {
        let (spec, maps) = (self.tester.spec, self.cases());
        if maps.len() == 1 || maps.iter().any(|map| Size::of(map) != Size::of(&maps[0])) {
            return Ok(false);
        }
        let cut = |edit: &Edit| {
            let cut = Vec::from_iter(maps.iter().map(|map| edit.apply(spec, map)));
            cut.iter().all(|map| spec.sharing(map, &cut[0]).is_none()).then_some(cut)
        };
        Ok(self.improve(&edit::cuts(spec, &maps[0]), cut)?.is_some())
    }

    fn edit_each(&mut self, list: fn(&Spec, &Case) -> Vec<Edit>) -> Result<bool> {
        let (spec, mut has_changed) = (self.tester.spec, false);
        for case in 0..self.best.test.maps.len() {
            let mut next = 0;
            while !self.is_late() {
                let maps = self.cases();
                let edits = list(spec, &maps[case]);
                let edited =
                    |edit: &Edit| with_map(spec, &maps, case, edit.apply(spec, &maps[case]));
                // An edit may take others off the list.
                let left = edits.get(next..).unwrap_or_default();
                let Some(chosen) = self.improve(left, edited)? else { break };
                has_changed = true;
                // Another size has another list.
                let is_same_list =
                    Size::of(&self.best.test.maps[case].case) == Size::of(&maps[case]);
                next = if is_same_list { next + chosen + 1 } else { 0 };
            }
        }
        Ok(has_changed)
    }

    /// Looks for any smaller map that fails in the same way.
    fn search_afresh(&mut self) -> Result<bool> {
        let cells = self.best.test.cells();
        let ([recipe], ..=MOST_CELLS_IN_DETAIL) = (&self.best.recipes[..], cells) else {
            return Ok(false);
        };
        let (model, suspects) = (self.best.test.maps[0].clone(), explain::suspects(self.tester));
        let Some(lookalikes) = Lookalikes::new(self.tester.spec, &model, recipe.clone(), &suspects)
        else {
            return Ok(false);
        };
        let bonus = if self.batch() > 1 { BATCH_BONUS } else { 1 };
        let numbers = Vec::from_iter(0..bonus * MOST_FRESH_MAPS.min(FRESH_MAPS_A_CELL * cells));
        Ok(self.improve(&numbers, |&number| Some(vec![lookalikes.make(number)?]))?.is_some())
    }

    /// Takes the first candidate that is valid and fails in the same way, and returns its index.
    fn improve<C: Sync>(
        &mut self,
        candidates: &[C],
        make: impl Fn(&C) -> Option<Vec<Case>> + Sync,
    ) -> Result<Option<usize>> {
        let batch = self.batch();
        let jobs = candidates.chunks(batch).enumerate().take_while(|_| !self.is_late());
        let found = self.tester.pool.first(jobs, |(job, candidates), cancel| {
            let numbered = (job * batch..).zip(candidates).take_while(|_| !self.is_late());
            let inputs = numbered.filter_map(|(i, c)| Some((i, make(c)?)));
            let solve =
                |cases: Vec<Case>| cases.into_iter().map(|it| self.tester.solve(it)).collect();
            let inputs = inputs.filter(|(_, cases)| !lock(&self.tried).contains(&hash(cases)));
            let inputs = Vec::from_iter(inputs.filter_map(|(i, cases)| Some(i).zip(solve(cases))));
            self.first_alike(&inputs, cancel)
        })?;
        let Some((index, failure)) = found else { return Ok(None) };
        (self.tester.settings.progress)(Phase::Shrinking { cells: failure.test.cells() });
        self.best = Failure { recipes: std::mem::take(&mut self.best.recipes), ..failure };
        Ok(Some(index))
    }

    /// How many candidates share a process. They can only if each is one small map.
    fn batch(&self) -> usize {
        let is_light =
            self.best.test.maps.len() == 1 && self.best.test.cells() <= MOST_CELLS_IN_DETAIL;
        let is_wrong = self.best.fault.verdict == Verdict::WrongAnswer;
        if is_light && is_wrong { self.tester.capacity().min(MOST_IN_BATCH) } else { 1 }
    }

    /// The first of some numbered inputs that fails as the best does.
    fn first_alike(
        &self,
        mut inputs: &[(usize, Vec<Solved>)],
        cancel: Cancel<'_>,
    ) -> Result<Option<(usize, Failure)>> {
        while !inputs.is_empty() {
            let limits =
                self.limits.unwrap_or_else(|| self.tester.probe_limits(cells(&inputs[0].1)));
            let found = match inputs {
                [(_, maps)] => self.tester.try_input(maps.clone(), limits, cancel)?.map(|f| (0, f)),
                _ => {
                    let maps = inputs.iter().map(|(_, maps)| maps[0].clone()).collect();
                    self.tester.try_each(maps, limits, cancel, |_, _| true)?
                }
            };
            let (done, rest) =
                inputs.split_at(found.as_ref().map_or(inputs.len(), |(at, _)| at + 1));
            if cancel() {
                break;
            }
            let alike = found.filter(|(_, failure)| self.is_alike(failure));
            let useless = done[..done.len() - alike.iter().count()].iter();
            lock(&self.tried).extend(useless.map(|(_, maps)| hash(maps.iter().map(|it| &it.case))));
            if let Some((at, failure)) = alike {
                return Ok(Some((inputs[at].0, failure)));
            }
            inputs = rest;
        }
        Ok(None)
    }

    fn is_alike(&self, failure: &Failure) -> bool {
        let way =
            |failure: &Failure| (failure.fault.verdict, failure.run.ending == Ending::Flooded);
        way(failure) == way(&self.best)
            || self.limits.is_none() && failure.fault.verdict.is_exhaustion()
    }

    fn cases(&self) -> Vec<Case> {
        self.best.test.maps.iter().map(|solved| solved.case.clone()).collect()
    }

    fn is_late(&self) -> bool {
        self.tester.is_past(self.deadline) || (self.tester.settings.cancel)()
    }
}

fn hash<'a>(cases: impl IntoIterator<Item = &'a Case>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(Vec::from_iter(cases))
}

/// `maps` with one replaced, whose shared numbers all then have, unless that changes nothing.
fn with_map(spec: &Spec, maps: &[Case], case: usize, map: Case) -> Option<Vec<Case>> {
    let like_it = |other: &Case| spec.sharing(other, &map).unwrap_or_else(|| other.clone());
    let all =
        maps.iter().enumerate().map(|(at, other)| like_it(if at == case { &map } else { other }));
    (map != maps[case]).then(|| all.collect())
}

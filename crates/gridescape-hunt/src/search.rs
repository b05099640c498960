//! Trying small maps and the largest ones, until something fails.
//!
//! Every small kind has its turn before anything large. After that each sort has its own queue,
//! since small maps are dear to a slow starter and large ones to a slow language, and the next job
//! comes from the one that has had less than its share of the time.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::limits::RunLimits;
use crate::locking::lock;
use crate::program::{Cancel, EntryPoint, unless_cancelled};
use crate::settings::Phase;
use crate::suite::{self, Coverage, Recipe};
use crate::test::{Test, cells, shares_process};
use crate::tester::{Failure, Outcome, Tester};

/// With no budget, a search takes at least this long.
const USUAL_TIME: Duration = Duration::from_secs(10);
/// If a busy machine took that time, it goes on until it has made so many rounds of small maps.
const USUAL_ROUNDS: usize = 4;
/// Where maps are dear to make, only the first rounds are finished after this long.
const LONGEST_TIME: Duration = Duration::from_secs(30);
/// The sizes of successive batches, where a run can take several maps.
const BATCHES: [usize; 6] = [1, 8, 50, 100, 3, 100];

/// How long a run on small maps may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// A moment, so that a hang is shrunk before the whole limit is spent on it.
    Short,
    Full,
}

/// One kind of map in the search.
#[derive(Serialize)]
pub struct KindCount {
    #[serde(rename = "kind")]
    pub name: &'static str,
    /// How many passed.
    pub maps: usize,
    /// How many more a complete search must try.
    #[serde(skip)]
    pub(crate) untried: usize,
    #[serde(skip)]
    pub(crate) was_made: bool,
}

struct Batch {
    /// Each with whether it belongs to a first round, which a complete search must get through.
    recipes: Vec<(Recipe, bool)>,
    is_large: bool,
}

struct Scheduler<'a> {
    tester: &'a Tester<'a>,
    coverage: &'a Coverage,
    patience: Patience,
    start: Duration,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    kinds: Vec<KindCount>,
    /// How many recipes the first rounds hold.
    required: usize,
    /// The time spent on finished jobs.
    on_small: Duration,
    on_large: Duration,
    large_jobs_running: usize,
}

/// The time counts from `start`. Runs that are under way when the budget ends may finish, or no
/// timeout could ever be found.
pub fn search(
    tester: &Tester<'_>,
    coverage: &Coverage,
    patience: Patience,
    start: Duration,
) -> Result<(Option<Failure>, Vec<KindCount>)> {
    let mut required = Vec::from_iter(small_rounds(tester, coverage).take(1).flatten());
    required.extend(large_rounds(tester, coverage).take(1).flatten().flatten());
    let mut kinds: Vec<KindCount> = Vec::new();
    for name in required.iter().map(|recipe| recipe.family) {
        match kinds.iter_mut().find(|kind| kind.name == name) {
            Some(kind) => kind.untried += 1,
            None => kinds.push(KindCount { name, maps: 0, untried: 1, was_made: false }),
        }
    }
    let ledger = Mutex::new(Ledger { kinds, required: required.len(), ..Ledger::default() });
    let search = Scheduler { tester, coverage, patience, start, ledger };
    let find = match search.try_example()? {
        None => tester.pool.first(search.jobs(), |job, cancel| search.run(&job, cancel))?,
        find => find,
    };
    Ok((find, std::mem::take(&mut lock(&search.ledger).kinds)))
}

impl Scheduler<'_> {
    /// The problem's example, or else its least map, shows how long the program takes to start.
    fn try_example(&self) -> Result<Option<Failure>> {
        let spec = self.tester.spec;
        let example = Test::example(&spec.problem).map(|it| it.maps);
        let example = example.filter(|maps| maps.iter().all(|map| spec.allows(&map.case)));
        let mut maps = example.unwrap_or_default();
        self.coverage.fill(spec, &mut maps, "");
        let limits = self.limits(cells(&maps), false);
        self.tester.try_input(maps, limits, &|| false)
    }

    fn jobs(&self) -> impl Iterator<Item = Batch> + Send {
        let settings = self.tester.settings;
        let mut small = numbered(small_rounds(self.tester, self.coverage)).peekable();
        let mut large = numbered(large_rounds(self.tester, self.coverage)).peekable();
        let mut batches = BATCHES.into_iter().cycle();
        let effort = self.tester.deadline(USUAL_TIME);
        std::iter::from_fn(move || {
            let (small_round, large_round) = (small.peek()?.0, large.peek()?.0);
            let is_time_up = self.elapsed() >= self.time();
            let has_had_enough = small_round >= USUAL_ROUNDS
                || self.tester.is_past(effort)
                || self.is_too_late(false);
            if is_time_up && (settings.budget.is_some() || large_round > 0 && has_had_enough) {
                return None;
            }
            let mut ledger = lock(&self.ledger);
            // Large maps get two thirds of the time until each kind has been met, then a quarter.
            let is_due = match large_round {
                0 => is_time_up || ledger.on_large <= 2 * ledger.on_small,
                // One that starts late would hold up the end.
                _ if self.elapsed() > self.time().mul_f64(0.8) => false,
                _ => ledger.large_jobs_running == 0 && 3 * ledger.on_large < ledger.on_small,
            };
            if small_round > 0 && is_due {
                ledger.large_jobs_running += 1;
                let recipes = large.next()?.1.into_iter().map(|it| (it, large_round == 0));
                return Some(Batch { recipes: recipes.collect(), is_large: true });
            }
            let size = batches.next()?.min(self.tester.capacity());
            let recipes = small.by_ref().take(size).map(|(round, recipe)| (recipe, round == 0));
            Some(Batch { recipes: recipes.collect(), is_large: false })
        })
    }

    fn run(&self, job: &Batch, cancel: Cancel<'_>) -> Result<Option<Failure>> {
        let begun = self.elapsed();
        let find = self.attempt(job, cancel)?;
        let mut ledger = lock(&self.ledger);
        let spent = self.elapsed().saturating_sub(begun);
        if job.is_large {
            ledger.on_large += spent;
            ledger.large_jobs_running -= 1;
        } else {
            ledger.on_small += spent;
        }
        let untried: usize = ledger.kinds.iter().map(|kind| kind.untried).sum();
        let is_budgeted = self.tester.settings.budget.is_some();
        let most = if is_budgeted { 1.0 } else { 1.0 - untried as f64 / ledger.required as f64 };
        let done = self.elapsed().div_duration_f64(self.time()).min(most);
        (self.tester.settings.progress)(Phase::Searching { maps: self.tester.maps(), done });
        Ok(find)
    }

    fn attempt(&self, job: &Batch, cancel: Cancel<'_>) -> Result<Option<Failure>> {
        let (spec, mut made, mut maps) = (self.tester.spec, Vec::new(), Vec::new());
        for entry @ (recipe, is_required) in &job.recipes {
            let stop =
                || cancel() || (self.tester.settings.cancel)() || self.is_too_late(*is_required);
            match recipe.solve(spec, &stop).filter(|map| self.coverage.has_room(spec, &maps, map)) {
                Some(map) => {
                    made.push(entry);
                    maps.push(map);
                }
                None if stop() => break,
                None => self.tally(entry, None),
            }
        }
        unless_cancelled(self.tester.settings.cancel)?;
        let program = self.tester.program;
        let is_one_input = program.entry() == EntryPoint::Main || shares_process(spec, program);
        if is_one_input && !maps.is_empty() {
            let mut all = maps.clone();
            self.coverage.fill(spec, &mut all, made[0].0.family);
            let limits = self.limits(cells(&all), job.is_large);
            match self.tester.outcome(all, limits, cancel)? {
                Outcome::Failed(mut failure) => {
                    let recipes = failure.recipes.iter_mut().zip(made);
                    recipes.for_each(|(known, (recipe, _))| *known = Some(recipe.clone()));
                    return Ok(Some(*failure));
                }
                _ if cancel() => return Ok(None),
                // One map that cannot be judged must not excuse the others.
                Outcome::Unjudged if maps.len() > 1 && spec.fewest_cases() == 1 => {}
                outcome => {
                    let has_passed = matches!(outcome, Outcome::Passed);
                    made.iter().for_each(|entry| self.tally(entry, Some(has_passed)));
                    return Ok(None);
                }
            }
        }
        let done = |index: usize, has_passed| {
            self.tally(made[index], Some(has_passed));
            self.elapsed() < self.time() || self.tester.settings.budget.is_none() && made[index].1
        };
        let limits = self.limits(maps.iter().map(|it| it.area()).max().unwrap_or(0), job.is_large);
        let found = self.tester.try_each(maps, limits, cancel, done)?;
        Ok(found.map(|(at, it)| Failure { recipes: vec![Some(made[at].0.clone())], ..it }))
    }

    fn limits(&self, cells: usize, is_large: bool) -> RunLimits {
        const GRACE: Duration = Duration::from_secs(1);
        let limits = self.tester.settings.limits;
        match self.patience == Patience::Short && !is_large {
            true => limits.within(GRACE + 2 * self.tester.probe_limits(cells).time),
            false => limits,
        }
    }

    /// `has_passed` is `None` if the map could not be made.
    fn tally(&self, (recipe, is_required): &(Recipe, bool), has_passed: Option<bool>) {
        let kinds = &mut lock(&self.ledger).kinds;
        for kind in kinds.iter_mut().filter(|kind| kind.name == recipe.family) {
            kind.maps += usize::from(has_passed == Some(true));
            kind.was_made |= has_passed.is_some();
            kind.untried -= usize::from(*is_required);
        }
    }

    /// Whether the time for making a map is over.
    fn is_too_late(&self, is_required: bool) -> bool {
        let most = self.tester.settings.budget.or((!is_required).then_some(LONGEST_TIME));
        most.is_some_and(|most| self.elapsed() >= most)
    }

    fn elapsed(&self) -> Duration {
        (self.tester.settings.clock)().saturating_sub(self.start)
    }

    fn time(&self) -> Duration {
        self.tester.settings.budget.unwrap_or(USUAL_TIME)
    }
}

/// The first round ends with the small maps at the ends of the ranges.
fn small_rounds<'a>(
    tester: &Tester<'a>,
    coverage: &Coverage,
) -> impl Iterator<Item = Vec<Recipe>> + use<'a> {
    let mut ends = coverage.small.clone();
    let rounds = suite::small(tester.spec, tester.settings.seed);
    rounds.map(move |round| [round, std::mem::take(&mut ends)].concat())
}

/// The first round begins with the input of the most cases and the large maps at the ends of the
/// ranges, which are the quickest to make.
fn large_rounds<'a>(
    tester: &Tester<'a>,
    coverage: &Coverage,
) -> impl Iterator<Item = Vec<Vec<Recipe>>> + use<'a> {
    let fullest = coverage.most_cases.map(|_| coverage.fullest());
    let mut ends = Vec::from_iter(fullest.iter().chain(&coverage.large).map(Recipe::alone));
    let rounds = suite::large(tester.spec, tester.settings.seed);
    rounds.map(move |round| [std::mem::take(&mut ends), round].concat())
}

/// Everything in `rounds`, with the number of its round.
fn numbered<T>(rounds: impl Iterator<Item = Vec<T>>) -> impl Iterator<Item = (usize, T)> {
    rounds.enumerate().flat_map(|(round, items)| items.into_iter().map(move |item| (round, item)))
}

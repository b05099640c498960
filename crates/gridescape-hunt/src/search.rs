//! Trying small maps and the largest ones, until something fails.
//!
//! Every small kind has its turn before anything large. After that each sort has its own queue,
//! since small maps are dear to a slow starter and large ones to a slow language, and the next job
//! comes from the one that has had less than its share of the time.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::locking::lock;
use crate::suite::{self, Range, Recipe, Solved};
use crate::test::{cells, shares_process};
use crate::tester::{Failure, Tester};
use crate::{Cancel, EntryPoint, Kind, Phase, RunLimits, Test};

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

/// A failure, and how each of its maps was made.
#[derive(Clone)]
pub struct Find {
    pub failure: Failure,
    pub recipes: Vec<Option<Recipe>>,
}

struct Job {
    /// Each with whether it belongs to a first round, which a complete search must get through.
    recipes: Vec<(Recipe, bool)>,
    is_large: bool,
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    range: &'a Range,
    patience: Patience,
    start: Duration,
    ledger: Mutex<Ledger>,
}

struct Ledger {
    kinds: Vec<Kind>,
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
    range: &Range,
    patience: Patience,
    start: Duration,
) -> Result<(Option<Find>, Vec<Kind>)> {
    let mut required = Vec::from_iter(small_rounds(tester, range).take(1).flatten());
    required.extend(large_rounds(tester, range).take(1).flatten().flatten());
    let mut kinds: Vec<Kind> = Vec::new();
    for name in required.iter().map(|recipe| recipe.family) {
        match kinds.iter_mut().find(|kind| kind.name == name) {
            Some(kind) => kind.untried += 1,
            None => kinds.push(Kind { name, maps: 0, untried: 1 }),
        }
    }
    let ledger = Mutex::new(Ledger {
        kinds,
        required: required.len(),
        on_small: Duration::ZERO,
        on_large: Duration::ZERO,
        large_jobs_running: 0,
    });
    let search = Search { tester, range, patience, start, ledger };
    let find = match search.try_example()? {
        None => tester.workers.first(search.jobs(), |job, cancel| search.run(&job, cancel))?,
        find => find,
    };
    Ok((find, std::mem::take(&mut lock(&search.ledger).kinds)))
}

impl Search<'_> {
    /// The problem's example, or else its least map, shows how long the program takes to start.
    fn try_example(&self) -> Result<Option<Find>> {
        let kit = self.tester.kit;
        let example = Test::read(&kit.problem, &kit.problem.example).map(|it| it.maps).ok();
        let example = example.filter(|maps| maps.iter().all(|map| kit.allows(&map.case)));
        let mut maps = example.unwrap_or_default();
        self.range.fill(kit, &mut maps, "");
        let recipes = vec![None; maps.len()];
        Ok(self.try_input(maps, false, &|| false)?.map(|failure| Find { failure, recipes }))
    }

    fn jobs(&self) -> impl Iterator<Item = Job> + Send {
        let settings = self.tester.settings;
        let mut small = numbered(small_rounds(self.tester, self.range)).peekable();
        let mut large = numbered(large_rounds(self.tester, self.range)).peekable();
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
                return Some(Job { recipes: recipes.collect(), is_large: true });
            }
            let size = batches.next()?.min(self.tester.capacity());
            let recipes = small.by_ref().take(size).map(|(round, recipe)| (recipe, round == 0));
            Some(Job { recipes: recipes.collect(), is_large: false })
        })
    }

    fn run(&self, job: &Job, cancel: Cancel<'_>) -> Result<Option<Find>> {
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
        let done =
            self.elapsed().div_duration_f64(self.time()).min(match self.tester.settings.budget {
                Some(_) => 1.0,
                None => 1.0 - untried as f64 / ledger.required as f64,
            });
        (self.tester.settings.progress)(Phase::Searching { maps: self.tester.maps(), done });
        Ok(find)
    }

    fn attempt(&self, job: &Job, cancel: Cancel<'_>) -> Result<Option<Find>> {
        let (kit, mut made, mut maps) = (self.tester.kit, Vec::new(), Vec::new());
        for &(recipe, is_required) in &job.recipes {
            let stop =
                || cancel() || (self.tester.settings.cancel)() || self.is_too_late(is_required);
            match recipe.solve(kit, &stop).filter(|map| self.range.has_room(kit, &maps, map)) {
                Some(map) => {
                    made.push((recipe, is_required));
                    maps.push(map);
                }
                None if stop() => break,
                None => self.tally((recipe, is_required), 0),
            }
        }
        crate::go_on(self.tester.settings.cancel)?;
        let (problem, program) = (&self.tester.kit.problem, self.tester.program);
        let is_one_input = program.entry() == EntryPoint::Main || shares_process(&problem, program);
        if !is_one_input || maps.is_empty() {
            let passed = |index: usize| {
                self.tally(made[index], 1);
                self.elapsed() < self.time()
                    || self.tester.settings.budget.is_none() && made[index].1
            };
            let cells = maps.iter().map(|map| map.case.board.cells.len()).max().unwrap_or(0);
            let found =
                self.tester.try_each(maps, self.limits(cells, job.is_large), cancel, passed)?;
            return Ok(found.map(|(at, failure)| Find { failure, recipes: vec![Some(made[at].0)] }));
        }
        self.range.fill(kit, &mut maps, made[0].0.family);
        let mut recipes = Vec::from_iter(made.iter().map(|&(recipe, _)| Some(recipe)));
        recipes.resize(maps.len(), None);
        let failure = self.try_input(maps, job.is_large, cancel)?;
        if failure.is_none() && !cancel() {
            made.iter().for_each(|&recipe| self.tally(recipe, 1));
        }
        Ok(failure.map(|failure| {
            recipes.truncate(failure.test.maps.len());
            Find { failure, recipes }
        }))
    }

    fn try_input(
        &self,
        maps: Vec<Solved>,
        is_large: bool,
        cancel: Cancel<'_>,
    ) -> Result<Option<Failure>> {
        let limits = self.limits(cells(&maps), is_large);
        self.tester.try_input(maps, limits, cancel)
    }

    fn limits(&self, cells: usize, is_large: bool) -> RunLimits {
        const GRACE: Duration = Duration::from_secs(1);
        let limits = self.tester.settings.limits;
        match self.patience == Patience::Short && !is_large {
            true => limits.within(GRACE + 2 * self.tester.probe_limits(cells).time),
            false => limits,
        }
    }

    fn tally(&self, (recipe, is_required): (Recipe, bool), maps: usize) {
        let kinds = &mut lock(&self.ledger).kinds;
        for kind in kinds.iter_mut().filter(|kind| kind.name == recipe.family) {
            kind.maps += maps;
            kind.untried -= usize::from(is_required);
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
    range: &Range,
) -> impl Iterator<Item = Vec<Recipe>> + use<'a> {
    let mut ends = range.small.clone();
    let rounds = suite::small(tester.kit, tester.settings.seed);
    rounds.map(move |round| [round, std::mem::take(&mut ends)].concat())
}

/// The first round begins with the input of the most cases and the large maps at the ends of the
/// ranges, which are the quickest to make.
fn large_rounds<'a>(
    tester: &Tester<'a>,
    range: &Range,
) -> impl Iterator<Item = Vec<Vec<Recipe>>> + use<'a> {
    let fullest = range.most_cases.map(|_| range.fullest());
    let mut ends = Vec::from_iter(fullest.iter().chain(&range.large).map(|&it| vec![it]));
    let rounds = suite::large(tester.kit, tester.settings.seed);
    rounds.map(move |round| [std::mem::take(&mut ends), round].concat())
}

/// Everything in `rounds`, with the number of its round.
fn numbered<T>(rounds: impl Iterator<Item = Vec<T>>) -> impl Iterator<Item = (usize, T)> {
    rounds.enumerate().flat_map(|(round, items)| items.into_iter().map(move |item| (round, item)))
}

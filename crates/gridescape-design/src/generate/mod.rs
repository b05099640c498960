//! Levels made to order, by simulated annealing.
//!
//! A search sketches a map, then edits it and keeps the edits that bring it nearer to the order,
//! and now and then one that does not. Once the order is met it goes on a while for looks. It
//! counts work, never seconds, so its result is the same everywhere.

mod cases;
mod draft;
mod edit;
mod fault;
mod leads;
mod looks;
mod near_miss;
mod order;
mod plan;
mod rule;
mod scatter;
mod score;
mod sketch;
mod tileset;

use std::ops::ControlFlow;

use edit::Editor;
use fault::Fault;
pub use order::Order;
use plan::Plan;
pub use rule::Mechanic;
use score::{Scored, Scorer, UNIT};
use tileset::Tileset;

use crate::Random;
use gridescape::{Level, Message, message};

/// The work of the first attempt. Each further one may take this much more.
const ATTEMPT: u64 = 4_000_000;
/// The work spent on looks.
const POLISH: u64 = 4_000_000;
/// The work spent on a nearest miss for an order that is known to be impossible.
const GLANCE: u64 = 1_000_000;
/// The work for each cell after which drafts give way, where any valid case would do.
const PATIENCE: u64 = 400_000;
/// An attempt makes this many edits for each rule at least, whatever work they take.
const FEWEST_EDITS: u64 = 1000;

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The maps tried so far.
    pub tried: u64,
    /// Whether the order has been met, so that only looks are still being improved.
    pub is_met: bool,
}

/// The level that came nearest to an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearestMiss {
    /// It has an escape, and its par.
    pub level: Level,
    /// How it falls short, in clauses such as `it has a trap`.
    pub causes: Vec<Message>,
}

impl NearestMiss {
    fn new(order: &Order, level: Level, mut faults: Vec<Fault>) -> Self {
        if order.unsolvable && faults.is_empty() {
            faults.push(Fault::Robust);
        }
        let mut causes = Vec::new();
        for cause in faults.iter().map(|fault| fault.describe(order)) {
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        Self { level, causes }
    }
}

/// Why [`generate`] has no level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// What [`Order::validate`] refuses.
    Invalid(String),
    /// No level can meet the order.
    #[non_exhaustive]
    Impossible {
        /// Why not.
        cause: Message,
        /// The best of a brief search.
        nearest: Option<Box<NearestMiss>>,
    },
    /// The caller stopped the search.
    #[non_exhaustive]
    Stopped {
        /// The best so far. It has no faults if the search was stopped while improving looks.
        nearest: Option<Box<NearestMiss>>,
    },
}

impl From<GenerateError> for Message {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Invalid(mistake) => mistake.into(),
            GenerateError::Impossible { cause, .. } => {
                message!("order-impossible", "the order cannot be met: {cause}", cause)
            }
            GenerateError::Stopped { .. } => {
                message!("order-stopped", "the search was stopped before it met the order")
            }
        }
    }
}

gridescape::display_as_message!(GenerateError);
impl std::error::Error for GenerateError {}

/// Makes level number `index` of the series that `seed` names. It is solvable and has its par,
/// unless the order is for one that is not, or only for a test of a problem that hardly allows one.
///
/// `watch` is called before each map is tried, and ends the search by returning `Break`. Nothing
/// else bounds a search, and some orders that cannot be met are not seen to be impossible. A level
/// depends only on the order, `seed` and `index`; two indexes may give the same one on a tiny map.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
///
/// use gridescape_design::{Order, Mechanic, check, generate};
///
/// let mut order = Order::new(9, 7);
/// order.rules = vec![Mechanic::Ice];
/// order.moves = Some(8);
/// order.unique = true;
/// let level =
///     generate(&order, 1, 0, |now| if now.tried < 1_000_000 { Continue(()) } else { Break(()) })?;
///
/// let report = check(&level)?;
/// assert_eq!((report.best.expect("solvable").route.len(), report.routes), (8, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`GenerateError`] if the order is invalid or plainly impossible, or `watch` ends the search.
pub fn generate(
    order: &Order,
    seed: u64,
    index: u64,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Level, GenerateError> {
    order.validate().map_err(|mistake| GenerateError::Invalid(mistake.to_string()))?;
    let Some(ref problem) = order.problem else {
        return draft_level(order, seed, index, u64::MAX, &mut watch);
    };
    let (mut tried, mut is_stopped) = (0, false);
    if Tileset::can_express(&problem) {
        let patience = if order.is_plain() { PATIENCE * order.cells() as u64 } else { u64::MAX };
        let drafted = draft_level(order, seed, index, patience, &mut |progress| {
            let flow = watch(progress);
            (tried, is_stopped) = (progress.tried + 1, flow.is_break());
            flow
        });
        let is_valid = |level| problem.case(level).is_ok_and(|case| problem.check(&case).is_ok());
        if drafted.as_ref().map_or(is_stopped || !order.is_plain(), is_valid) {
            return drafted;
        }
    }
    cases::generate(order, &problem, Random::new(seed, index), &mut |progress| {
        watch(Progress { tried: tried + progress.tried, ..progress })
    })
}

fn draft_level(
    order: &Order,
    seed: u64,
    index: u64,
    most_work: u64,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Level, GenerateError> {
    let (tiles, contradiction) = (Tileset::new(order), order.contradiction());
    let mut random = Random::new(seed, index);
    let plan = Plan::new(order, &mut random);
    let mut search = Search {
        order,
        plan,
        tiles: &tiles,
        scorer: Scorer::new(order, plan, &tiles),
        random,
        watch,
        most_work: if contradiction.is_some() { GLANCE } else { most_work },
        tried: 0,
        nearest: None,
    };
    if let Some(level) = search.run(index) {
        return Ok(level);
    }
    let nearest = search.nearest_miss().map(Box::new);
    Err(match contradiction {
        Some(cause) => GenerateError::Impossible { cause, nearest },
        None => GenerateError::Stopped { nearest },
    })
}

/// Each method returns `None` once the search has been stopped.
struct Search<'a> {
    order: &'a Order,
    plan: Plan,
    tiles: &'a Tileset,
    scorer: Scorer<'a>,
    random: Random,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    most_work: u64,
    tried: u64,
    /// The draft of the least distance, and of those the least cost.
    nearest: Option<Scored>,
}

impl Search<'_> {
    fn run(&mut self, index: u64) -> Option<Level> {
        for attempt in 0.. {
            self.scorer.attempt = attempt;
            let mut current = self.begin(attempt)?;
            let work_end = self.scorer.work + ATTEMPT * u64::from(attempt + 1);
            let tried_end =
                self.tried + FEWEST_EDITS * (self.order.active_rules().count() as u64).max(1);
            while !self.is_met() && (self.scorer.work < work_end || self.tried < tried_end) {
                self.step(&mut current, 3 * UNIT)?;
            }
            if self.is_met() {
                self.polish(current, index)?;
                if let Some(level) = self.finish() {
                    return Some(level);
                }
            }
        }
        None
    }

    fn begin(&mut self, attempt: u32) -> Option<Scored> {
        loop {
            self.report()?;
            let Self { order, plan, tiles, .. } = *self;
            let draft = sketch::sketch(order, plan, tiles, attempt, &mut self.random);
            if let Some(scored) = self.scorer.score(draft, u64::MAX) {
                self.note(&scored);
                return Some(scored);
            }
        }
    }

    /// Cools the search down to nothing.
    fn polish(&mut self, mut current: Scored, index: u64) -> Option<()> {
        // A small map has few best-looking levels, and a series must not keep arriving at them.
        let cells = self.order.cells() as u64;
        let haste = if cells <= 64 { self.random.below(index.min(12) as usize) } else { 0 };
        let span = (POLISH.min(300 * cells * cells) >> haste).max(1);
        let end = self.scorer.work + span;
        while let Some(left) = end.checked_sub(self.scorer.work) {
            self.step(&mut current, 2 * UNIT * left / span)?;
        }
        Some(())
    }

    /// Tries one edit. A rise in cost of `heat` is taken half the time.
    fn step(&mut self, current: &mut Scored, heat: u64) -> Option<()> {
        self.report()?;
        let ceiling = current.cost + self.random.decaying(heat);
        let Self { order, plan: Plan { style, .. }, tiles, .. } = *self;
        let (leads, draft) = (&current.leads, current.draft.clone());
        let draft = Editor { order, style, tiles, leads, random: &mut self.random, draft }.edited();
        if let Some(scored) = self.scorer.score(draft, ceiling) {
            self.note(&scored);
            *current = scored;
        }
        Some(())
    }

    fn report(&mut self) -> Option<()> {
        let progress = Progress { tried: self.tried, is_met: self.is_met() };
        self.tried += 1;
        (self.scorer.work <= self.most_work && (self.watch)(progress).is_continue()).then_some(())
    }

    fn note(&mut self, scored: &Scored) {
        let rank = |it: &Scored| (it.distance, it.cost);
        if self.nearest.as_ref().is_none_or(|nearest| rank(scored) < rank(nearest)) {
            self.nearest = Some(scored.clone());
        }
    }

    fn is_met(&self) -> bool {
        self.nearest.as_ref().is_some_and(|nearest| nearest.distance == 0)
    }

    /// The nearest draft as a level. `None` here means that it cannot be made unsolvable.
    fn finish(&mut self) -> Option<Level> {
        let Scored { draft, leads, faults, distance, .. } = self.nearest.as_mut()?;
        if !self.order.unsolvable {
            return self.nearest_miss().map(|miss| miss.level);
        }
        draft.fill_pockets(self.tiles);
        faults.push(Fault::Robust);
        *distance = Fault::Robust.weight(self.order);
        near_miss::spoiled(draft, self.tiles, &leads.route)
    }

    fn nearest_miss(&mut self) -> Option<NearestMiss> {
        let Scored { mut draft, time, faults, .. } = self.nearest.take()?;
        draft.fill_pockets(self.tiles);
        draft.level.header_mut().par = Some(time);
        Some(NearestMiss::new(self.order, draft.level, faults))
    }
}

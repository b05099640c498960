//! The engines, and the choice between them.

use super::a_star::AStar;
use super::dial::Dial;
use super::floors::Floors;
use super::general;
use super::needs::Needs;
use super::regions::Regions;
use super::slide::Slide;
use super::task::{Answer, Escape, Task, TooLarge, Unfit};
use super::walk::Walk;

/// A search that is quick for some levels.
pub(super) struct Engine {
    pub name: &'static str,
    /// The rules that it knows. It is given no level that needs others.
    pub handles: Needs,
    /// It may still turn a level down for its ground or its fees, or give up on it.
    pub escape: Search,
    /// The same for [`Engines::distances`], if it can measure them.
    distances: Option<Measure>,
}

type Search = fn(&mut Engines, Task<'_>) -> Answer;
type Measure = fn(&mut Engines, Task<'_>, &mut [u64]) -> Result<(), Unfit>;

const fn row(name: &'static str, handles: Needs, escape: Search) -> Engine {
    Engine { name, handles, escape, distances: None }
}

const GENERAL: &str = "general";
const WALKS: Needs = Needs::union(&[Needs::FIRE, Needs::LEVERS, Needs::KEYS, Needs::WIN_BY_ITEMS]);
const TURNS_OR_JUMPS: Needs = Needs::union(&[Needs::TURNS, Needs::JUMPS]);
const JUMPS: Needs = Needs::union(&[Needs::JUMPS, Needs::WALK_FEE, Needs::HIGH_COSTS]);

/// The first that fits a task and finishes it is chosen. Failing all, the general engine answers.
pub(super) const TABLE: [Engine; 6] = [
    row("walk", WALKS, |engines, task| engines.walk.escape(task)),
    row("regions", TURNS_OR_JUMPS, |engines, task| engines.regions.escape(task)),
    row("floors", JUMPS, |engines, task| engines.floors.escape(task)),
    row(GENERAL, JUMPS, |engines, task| general::dash(&mut engines.a_star, task)),
    Engine {
        distances: Some(|engines, task, times| engines.dial.distances(task, times)),
        ..row("dial", Dial::HANDLES, |engines, task| engines.dial.escape(task))
    },
    row("slide", Needs::NONE, |engines, task| engines.slide.escape(task)),
];

/// The memory of each engine, which it keeps from level to level.
#[derive(Debug, Default)]
pub(super) struct Engines {
    pub walk: Walk,
    regions: Regions,
    floors: Floors,
    pub dial: Dial,
    slide: Slide,
    pub a_star: AStar,
    /// The name of the one that searched last.
    pub last: Option<&'static str>,
}

impl Engines {
    pub fn escape(&mut self, task: Task<'_>) -> Result<Option<Escape>, TooLarge> {
        self.first_to_finish(task, |engines, engine| (engine.escape)(engines, task))
            .or_else(|Unfit| general::escape(self.general(), task))
    }

    /// Lowers each cell's entry in `times`, which are in reading order, to its time from the start.
    pub fn distances(&mut self, task: Task<'_>, times: &mut [u64]) -> Result<(), TooLarge> {
        self.first_to_finish(task, |engines, it| it.distances.ok_or(Unfit)?(engines, task, times))
            .or_else(|Unfit| general::distances(self.general(), task, times))
    }

    /// The general engine's search, which is noted as the last.
    pub fn general(&mut self) -> &mut AStar {
        self.last = Some(GENERAL);
        &mut self.a_star
    }

    fn first_to_finish<T>(
        &mut self,
        task: Task<'_>,
        mut run: impl FnMut(&mut Self, &Engine) -> Result<T, Unfit>,
    ) -> Result<T, Unfit> {
        let needs = Needs::of(task.level);
        for engine in TABLE.iter().filter(|engine| needs.is_within(engine.handles)) {
            if let Ok(found) = run(self, engine) {
                self.last = Some(engine.name);
                return Ok(found);
            }
        }
        Err(Unfit)
    }
}

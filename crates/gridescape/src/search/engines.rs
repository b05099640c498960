//! The engines, and the choice between them.

use super::a_star::AStar;
use super::dial::Dial;
use super::floors::Floors;
use super::general;
use super::needs::Needs;
use super::regions::Regions;
use super::slide::Slide;
use super::task::{Answer, Escape, Task, TooLarge};
use super::walk::Walk;

/// A search that is quick for some levels.
pub(super) struct Engine {
    pub name: &'static str,
    /// The rules that it knows. It is given no level that needs others.
    pub handles: Needs,
    /// It may still turn a level down for its ground or its fees, or give up on it.
    pub run: fn(&mut Engines, Task<'_>) -> Answer,
}

pub(super) const GENERAL: &str = "general";
const JUMPS: Needs = Needs::union(&[Needs::JUMPS, Needs::WALK_FEE, Needs::HIGH_COSTS]);

/// The first that fits a task and finishes it is chosen. Failing all, the general engine answers.
pub(super) const TABLE: [Engine; 6] = [
    Engine {
        name: "walk",
        handles: Needs::union(&[Needs::FIRE, Needs::LEVERS, Needs::KEYS, Needs::WIN_BY_ITEMS]),
        run: |engines, task| engines.walk.escape(task),
    },
    Engine {
        name: "regions",
        handles: Needs::union(&[Needs::TURNS, Needs::JUMPS]),
        run: |engines, task| engines.regions.escape(task),
    },
    Engine { name: "floors", handles: JUMPS, run: |engines, task| engines.floors.escape(task) },
    Engine {
        name: GENERAL,
        handles: JUMPS,
        run: |engines, task| general::dash(&mut engines.a_star, task),
    },
    Engine { name: "dial", handles: Dial::HANDLES, run: |engines, task| engines.dial.escape(task) },
    Engine { name: "slide", handles: Needs::NONE, run: |engines, task| engines.slide.escape(task) },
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
        let needs = Needs::of(task.level);
        for engine in TABLE.iter().filter(|engine| needs.is_within(engine.handles)) {
            if let Ok(found) = (engine.run)(self, task) {
                self.last = Some(engine.name);
                return Ok(found);
            }
        }
        self.last = Some(GENERAL);
        general::escape(&mut self.a_star, task)
    }

    /// Lowers each cell's entry in `times`, which are in reading order, to its time from the start.
    pub fn distances(&mut self, task: Task<'_>, times: &mut [u64]) -> Result<(), TooLarge> {
        if Needs::of(task.level).is_within(Dial::HANDLES)
            && self.dial.frontier.distances(task, times).is_ok()
        {
            self.last = Some("dial");
            return Ok(());
        }
        self.last = Some(GENERAL);
        general::distances(&mut self.a_star, task, times)
    }
}

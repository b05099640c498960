//! The true tables that a program's own might be meant for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gridescape::{Board, Feature, Game, Level, Message, Solver, Tile, Win, message};
use gridescape_design::cases::Spec;
use gridescape_problems::{Each, Finding, Grouping, Measure};
use gridescape_words::Terms;

use crate::levels::{bare, carries, is_exit, repaint};
use crate::solved::Solved;

/// What a table counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Start,
    /// The fires, or whatever else spreads.
    Sources,
    Goal,
    /// The start, where nothing spreads and the sources are open or not.
    StartAlone {
        is_open: bool,
    },
    /// Wherever each search begins.
    Seeds,
    /// The table has no numbers, and holds the region in which each search begins.
    Region,
}

impl Origin {
    /// Of two that fit alike, the earlier is taken.
    pub const ALL: [Self; 7] = [
        Self::Start,
        Self::Sources,
        Self::Goal,
        Self::StartAlone { is_open: true },
        Self::StartAlone { is_open: false },
        Self::Seeds,
        Self::Region,
    ];
}

pub struct Truth {
    /// For each cell of the board.
    pub values: Vec<Option<i64>>,
    pub origins: Vec<usize>,
    /// Any right search settles the cells that are nearer than this, and none need go past `far`.
    pub near: i64,
    pub far: i64,
    /// The one cell whose value is the answer, if there is such.
    pub goal: Option<usize>,
}

type Known = HashMap<(Origin, Vec<usize>), Option<Rc<Truth>>>;

/// A map, with its true tables as they are asked for.
pub struct Atlas<'a> {
    pub spec: &'a Spec,
    pub map: Solved,
    pub start: Option<usize>,
    pub goals: Vec<usize>,
    pub sources: Vec<usize>,
    known: RefCell<Known>,
}

impl<'a> Atlas<'a> {
    pub fn new(spec: &'a Spec, map: Solved) -> Self {
        let cells = |feature| Vec::from_iter(spec.cells_with(&map.case, &feature));
        let [start, goal] = spec.places(&map.case).map(|it| Some(map.case.board.index_of(it?)));
        let (start, sources) = (start.or(cells(Feature::Start).pop()), cells(Feature::Fire));
        let goals = goal.map_or(cells(Feature::Exit), |it| vec![it]);
        let mut atlas = Self { spec, map, start, goals, sources, known: RefCell::default() };
        if let Some(level) = &atlas.map.level {
            let board = atlas.board();
            let is_way_out = |&it: &usize| {
                is_exit(level, atlas.position(it))
                    || level.rules().edge_is_exit() && board.is_border(it)
            };
            let start = board.indices().find(|&it| atlas.position(it) == level.start());
            let exits = goal.map_or(board.indices().filter(is_way_out).collect(), |it| vec![it]);
            (atlas.start, atlas.goals) = (start, exits);
        }
        atlas
    }

    pub fn board(&self) -> &Board<u8> {
        &self.map.case.board
    }

    /// `None` off the map.
    pub fn tile(&self, cell: usize) -> Option<&Tile> {
        self.board().cells.get(cell).map(|&symbol| self.spec.tile(symbol))
    }

    /// What a search that begins at `cell` may begin its count with.
    pub fn cost(&self, cell: usize) -> i64 {
        self.tile(cell).map_or(0, |it| it.cost().into())
    }

    fn position(&self, cell: usize) -> gridescape::Position {
        self.spec.position(&self.map.case, self.board().position(cell))
    }

    /// `None` if the problem has no such table. Only some origins heed `seeds`.
    pub fn truth(&self, origin: Origin, seeds: &[usize]) -> Option<Rc<Truth>> {
        let origins = match origin {
            Origin::Start | Origin::StartAlone { .. } => vec![self.start?],
            Origin::Sources => self.sources.clone(),
            Origin::Goal => self.goals.clone(),
            Origin::Seeds | Origin::Region => seeds.to_vec(),
        };
        let mut known = self.known.borrow_mut();
        let truth = known.entry((origin, origins.clone()));
        truth.or_insert_with(|| self.work_out(origin, origins).map(Rc::new)).clone()
    }

    fn work_out(&self, origin: Origin, origins: Vec<usize>) -> Option<Truth> {
        let (case, output) = (&self.map.case, &self.spec.output);
        let first =
            *origins.first().filter(|_| origins.iter().all(|&it| it < case.board.area()))?;
        let marks = || {
            let marks = output.ask(self.spec, case)?.marks.into_iter();
            Some(Vec::from_iter(marks.map(|it| (it != Finding::NONE).then_some(i64::from(it)))))
        };
        let steps = || {
            let steps = origins.iter().map(|&it| self.spec.steps(case, it));
            least(steps.filter(|_| !output.is_eight_way))
        };
        let is_spread = self.sources.contains(&first);
        let (values, near, far) = match (origin, &self.map.level, output.measure) {
            (Origin::Sources, Some(level), _) => {
                let game = Game::new(level);
                let times = case.board.indices().map(|it| game.ignition(self.position(it)));
                (least([times.collect()])?, 0, i64::MAX)
            }
            (Origin::Sources, _, Measure::Spread) => (marks()?, i64::MAX, i64::MAX),
            (Origin::Seeds, _, Measure::Farthest) => (steps()?, i64::MAX, i64::MAX),
            (Origin::Seeds, _, measure) if is_spread || measure == Measure::Spread => {
                (steps()?, 0, 0)
            }
            (Origin::Region, _, Measure::Regions | Measure::Bridge) => {
                // A search for another grouping, or another level of water, has other regions.
                let is_plain =
                    matches!(output.groupings[..], [] | [Grouping::Open | Grouping::Equal]);
                let marks =
                    marks().filter(|it| is_plain && it.get(first).is_some_and(Option::is_some))?;
                (marks.iter().map(|&it| (it == marks[first]).then_some(0)).collect(), 1, 1)
            }
            (Origin::Start, _, Measure::Bottleneck) => {
                return Some(self.bound(self.worst(first), origins, &self.goals));
            }
            (Origin::Region, ..) | (_, None, _) => return None,
            (_, Some(level), _) => return self.distances(level, origin, origins),
        };
        Some(Truth { values, origins, near, far, goal: None })
    }

    fn distances(&self, level: &Level, origin: Origin, origins: Vec<usize>) -> Option<Truth> {
        // A level pays in advance for a goal that lies in a barrier.
        let barrier = self.goals.iter().find(|&&goal| {
            self.tile(goal).is_some_and(|it| carries(it, &Feature::Barrier))
                && is_exit(level, self.position(goal))
        });
        let level = match origin {
            _ if barrier.is_some() => return None,
            Origin::StartAlone { .. } if !self.spec.burns() => return None,
            Origin::StartAlone { is_open } => {
                let doused = |tile: &Tile| if is_open { bare(tile) } else { Tile::WALL };
                &repaint(level, |_, it| carries(it, &Feature::Fire).then(|| doused(it)))
                    .build()
                    .ok()?
            }
            _ => level,
        };
        let from = |&cell: &usize| {
            let found = Solver::new().distances_from(level, self.position(cell)).ok()?;
            Some(self.board().indices().map(|it| found.get(self.position(it))).collect())
        };
        let values = least(origins.iter().map(from).collect::<Option<Vec<_>>>()?)?;
        let is_home = |it: &usize| self.goals.contains(it) && Some(*it) != self.start;
        let goals = if origins.iter().all(is_home) { self.start.as_slice() } else { &self.goals };
        let mut truth = self.bound(values, origins, goals);
        let is_wanted = |&cell: &usize| match level.tile(self.position(cell)).feature() {
            Some(Feature::Key(_)) => level.rules().win == Win::Items,
            feature => feature == Some(&Feature::Lever),
        };
        let items =
            self.board().indices().filter(is_wanted).filter(|it| !truth.origins.contains(it));
        for item in items {
            // A search may be for that item alone, or give up for want of it.
            let time = truth.values[item].unwrap_or(0);
            (truth.near, truth.far, truth.goal) = (truth.near.min(time), truth.far.max(time), None);
        }
        if self.spec.measures(Measure::Table) {
            (truth.near, truth.far, truth.goal) = (i64::MAX, i64::MAX, None);
        } else if self.spec.measures(Measure::Slack) || self.map.time() == Some(0) {
            (truth.near, truth.far, truth.goal) = (0, 0, None);
        }
        let say = |time: Option<i64>| self.spec.spell(level, 1, time.map(|it| it as u64));
        let is_capped =
            |&&time: &&i64| self.spec.measures(Measure::Time) && say(Some(time + 1)) == say(None);
        let cap =
            truth.values.iter().flatten().filter(is_capped).min().map_or(i64::MAX, |it| it - 1);
        Some(Truth { near: truth.near.min(cap), far: truth.far.min(cap), ..truth })
    }

    /// For a search that may end at the nearest of `goals`.
    fn bound(&self, values: Vec<Option<i64>>, origins: Vec<usize>, goals: &[usize]) -> Truth {
        let near = goals.iter().filter_map(|&it| values[it]).min().unwrap_or(i64::MAX);
        let goal = goals.first().copied().filter(|_| goals.len() == 1);
        Truth { values, origins, near, far: near, goal }
    }

    /// The least worst step or height on a way from `start` to each cell.
    fn worst(&self, start: usize) -> Vec<Option<i64>> {
        let (case, is_step) = (&self.map.case, self.spec.output.each == Each::Step);
        let height = |cell| self.spec.number_at(case, cell).unwrap_or(0);
        let (mut worst, mut due) = (vec![None; case.board.area()], vec![(start, 0)]);
        due[0].1 = if is_step { 0 } else { height(start) };
        while let Some((cell, so_far)) = due.pop() {
            if worst[cell].is_none() && self.tile(cell).is_some_and(Tile::is_ground) {
                worst[cell] = Some(so_far);
                let cost =
                    |to| if is_step { (height(to) - height(cell)).abs() } else { height(to) };
                due.extend(case.board.neighbors(cell).map(|to| (to, so_far.max(cost(to)))));
                due.sort_by_key(|&(_, it)| -it);
            }
        }
        worst
    }

    /// In words, from 1.
    pub fn name(&self, cell: usize) -> Message {
        let board = self.board();
        let (floor, area) = (cell / (board.width * board.height) + 1, board.width * board.height);
        let cell = board.position(cell % area).message();
        match board.floors {
            1 => cell,
            _ => message!("trace-on-floor", "floor {floor}, {cell}", floor, cell),
        }
    }

    /// What a true table measures, as a noun.
    pub fn measure(&self, origin: Origin, truth: &Truth) -> Message {
        let hazard = Terms { hazard: self.spec.words.hazard, ..Terms::default() }.hazard();
        let cells = Message::all_of(truth.origins.iter().map(|&it| self.name(it)));
        match origin {
            Origin::Start if self.spec.measures(Measure::Bottleneck) => {
                message!("trace-worst", "the least bottleneck from the start")
            }
            Origin::Start => message!("trace-from-start", "the distance from the start"),
            Origin::StartAlone { .. } => {
                message!("trace-alone", "the distance from the start, {hazard} aside", hazard)
            }
            Origin::Sources if self.spec.has_levels() => {
                message!("trace-arrival", "the time that {hazard} takes", hazard)
            }
            Origin::Sources => {
                message!("trace-from-sources", "the distance from the nearest source")
            }
            Origin::Goal => message!("trace-from-goal", "the distance from the goal"),
            Origin::Seeds => message!("trace-from-seeds", "the distance from {cells}", cells),
            Origin::Region => message!("trace-region", "the region of {cells}", cells),
        }
    }
}

/// The least of each cell's values in `tables`, if there are any.
fn least(tables: impl IntoIterator<Item = Vec<Option<u64>>>) -> Option<Vec<Option<i64>>> {
    let lesser = |(one, other): (Option<u64>, Option<u64>)| one.into_iter().chain(other).min();
    let least =
        tables.into_iter().reduce(|one, other| one.into_iter().zip(other).map(lesser).collect())?;
    Some(least.into_iter().map(|it| it.map(|it| it as i64)).collect())
}

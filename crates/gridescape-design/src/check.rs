//! The report on a level.

use gridescape::internal::space::Space;
use gridescape::{Escape, Feature, Level, Message, Position, Route, TooLarge, message};

use super::best::{Best, MOST_ROUTES};
use super::difficulty::MOST_STATES;
use super::graph::{Graph, Lattice};
use super::survey::{Scratch, Survey};

/// What [`check`] found. A *best route* is a fastest one with the fewest moves among the fastest.
/// Lists of cells are in reading order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The first best route in the order `U`, `D`, `L`, `R`, jumps, or `None` if there is no escape.
    pub best: Option<Escape>,
    /// How many move strings are best routes, up to 10¹⁵.
    pub routes: u64,
    /// Whether there are more than `routes`.
    pub routes_capped: bool,
    /// Another best route, if there are several.
    pub second_route: Option<Route>,
    /// The quickest moves that leave the player alive and at rest where no win exists, even with
    /// the fire put out. There are no moves in it if the start is such a spot.
    pub trap: Option<Route>,
    /// Every cell in which some moves leave the player trapped in that way.
    pub trap_cells: Vec<Position>,
    /// The longest wait at the start after which the player still wins. `None` if no wait is too
    /// long, or if there is no escape.
    pub slack: Option<u64>,
    /// The keys, doors and exits that no best route uses; empty if there is no escape. A route uses
    /// the exit where it ends, a door that it enters or that stops its slide, and a key that it
    /// takes and then opens a door with.
    pub unused: Vec<Position>,
    /// The floor and ice that no moves enter, even with the fire put out. Fire sources are left out.
    pub unreachable: Vec<Position>,
    /// The other floor and ice that nobody enters alive, because of the fire.
    pub cut_off: Vec<Position>,
    /// The share of the moves of `best`, from 0 to 1, where every other move is blocked, fatal, or
    /// ends in the cell that the move before began in. `None` if there is no escape.
    pub forced: Option<f64>,
    /// The base-2 logarithm, to two decimals, of the moves that a random player is expected to
    /// need. They pick evenly among the unblocked moves, with the fire put out, and start again
    /// after a loss or in a trap. `None` if there is no escape, or if it would cost too much.
    pub difficulty: Option<f64>,
    /// How many wrong moves along `best` look as good as the right one: they end no farther from
    /// the goal, yet bring the win no nearer. A corridor has none, however long. `None` if there is
    /// no escape, or if it would cost too much.
    pub decoys: Option<u64>,
}

impl Analysis {
    /// What keeps `level` from passing, each by a name for programs and in words. It may be held to
    /// being `unique`, and to having `no_traps`.
    pub fn failures(
        &self,
        level: &Level,
        unique: bool,
        no_traps: bool,
    ) -> Vec<(&'static str, Message)> {
        let time = self.best.as_ref().map(|best| best.time);
        let wrong_par =
            level.par().zip(time).filter(|(par, time)| par != time).map(|(par, time)| {
                message!(
                    "check-wrong-par",
                    "the par is {par}, but the best time is {time}",
                    par,
                    time
                )
            });
        let unsolvable = message!("check-unsolvable", "there is no escape");
        let several = message!("check-not-unique", "there are several best routes");
        let trap = message!("check-has-trap", "there is a trap");
        let reasons = [
            ("unsolvable", time.is_none().then_some(unsolvable)),
            ("wrong-par", wrong_par),
            ("not-unique", (unique && self.routes > 1).then_some(several)),
            ("trap", (no_traps && self.trap.is_some()).then_some(trap)),
        ];
        reasons.into_iter().filter_map(|(name, reason)| Some((name, reason?))).collect()
    }
}

// No field is ever NaN.
impl Eq for Analysis {}

/// Analyses a level in full.
///
/// ```
/// let level = "
///     @..*
///     .>#.
/// ".parse()?;
/// let report = gridescape_design::check(&level)?;
/// assert_eq!(report.best.expect("solvable").route.to_string(), "DR");
/// assert_eq!((report.routes, report.slack, report.trap), (2, Some(0), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`TooLarge`] past [`Checker::DEFAULT_STATE_BUDGET`].
pub fn check(level: &Level) -> Result<Analysis, TooLarge> {
    Checker::with_state_budget(Checker::DEFAULT_STATE_BUDGET).check(level)
}

/// Checks levels one after another, within a state budget.
///
/// ```
/// use gridescape_design::Checker;
///
/// let levers = "!!!!!!\n!!@>!!\n!!!!!!".parse()?;
/// assert!(Checker::with_state_budget(1000).check(&levers).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    budget: usize,
    scratch: Scratch,
}

impl Checker {
    /// The state budget of [`check`]: at most about 3 GiB. It is below a solver's, because a check
    /// keeps every state and every step.
    pub const DEFAULT_STATE_BUDGET: usize = 30_000_000;

    /// A checker that gives up past `states` states, counted with the fire put out, or on a map
    /// of more cells than that.
    pub fn with_state_budget(states: usize) -> Self {
        Self { budget: states, scratch: Scratch::default() }
    }

    /// The report on `level`, in time nearly linear in its states.
    ///
    /// # Errors
    /// [`TooLarge`] past the state budget.
    pub fn check(&mut self, level: &Level) -> Result<Analysis, TooLarge> {
        if level.width() * level.height() > self.budget {
            return Err(TooLarge { budget: self.budget });
        }
        let Scratch { tables, graph, queue } = &mut self.scratch;
        let mut space = Space::new(level, tables);
        // A lattice is quicker, but only the linked graph gives the difficulty of a smaller level.
        let sizes = MOST_STATES..self.budget.saturating_mul(2).min(u32::MAX as usize);
        if let Some(mut lattice) = Lattice::of(level, &space).filter(|it| sizes.contains(&it.len()))
        {
            let survey = Survey::over(space, &mut lattice, queue, self.budget)?;
            if survey.graph.reached > MOST_STATES {
                return Ok(analyse(&survey, Best::find(&survey)));
            }
            space = Space::new(level, tables);
        }
        let survey = Survey::over(space, graph, queue, self.budget)?;
        let best = Best::find(&survey);
        let difficulty = best.as_ref().and_then(|_| survey.difficulty().0);
        Ok(Analysis {
            difficulty,
            decoys: best.as_ref().and_then(Best::decoys),
            ..analyse(&survey, best)
        })
    }
}

/// All but the difficulty and the decoys.
fn analyse<G: Graph>(survey: &Survey<'_, G>, best: Option<Best<'_, G>>) -> Analysis {
    let (traps, slack) = (survey.traps(), survey.slack());
    let routes = best.as_ref().map_or(0, |best| best.count);
    let nearest_trap = traps.iter().min_by_key(|&&node| survey.arrival(node));
    let mut trap_cells: Vec<usize> = traps.iter().map(|&node| survey.graph.cell(node)).collect();
    trap_cells.sort_unstable();
    trap_cells.dedup();
    let (unreachable, cut_off) = unentered(survey);
    let level = survey.level();
    Analysis {
        best: best
            .as_ref()
            .map(|best| Escape { time: best.time, route: survey.route_of(best.first()) }),
        routes: routes.min(MOST_ROUTES),
        routes_capped: routes > MOST_ROUTES,
        second_route: best.as_ref().and_then(Best::second),
        trap: nearest_trap.map(|&node| survey.route_to(node)),
        trap_cells: trap_cells.into_iter().map(|cell| level.grid().position(cell)).collect(),
        slack,
        unused: best.as_ref().map(Best::unused).unwrap_or_default(),
        unreachable,
        cut_off,
        forced: best.as_ref().map(|it| it.forced_moves() as f64 / it.moves.max(1) as f64),
        difficulty: None,
        decoys: None,
    }
}

/// The ground that no moves enter, and the ground that only the fire keeps the player from.
fn unentered(survey: &Survey<'_, impl Graph>) -> (Vec<Position>, Vec<Position>) {
    let level = survey.level();
    let is_entered_alive = survey.entered();
    let tiles = level.palette().tiles().iter();
    let counts: Vec<bool> =
        tiles.map(|tile| tile.is_ground() && tile.feature() != Some(&Feature::Fire)).collect();
    let (mut unreachable, mut cut_off) = (Vec::new(), Vec::new());
    level.positions().for_each(|position| {
        let cell = level.grid().index(position);
        match is_entered_alive[cell] {
            _ if !counts[usize::from(level.grid().codes()[cell])] => {}
            None => unreachable.push(position),
            Some(false) => cut_off.push(position),
            Some(true) => {}
        }
    });
    (unreachable, cut_off)
}

#[cfg(test)]
#[expect(dead_code, reason = "the engines' tests use its other kinds of level")]
#[path = "../../gridescape/tests/exact/levels.rs"]
mod levels;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_gives_the_report_of_the_linked_graph() {
        let (mut scratch, mut tried) = (Scratch::default(), 0);
        let floors = |seed| levels::floors(seed, false);
        let kinds = [levels::tiny, levels::walking, levels::charged, levels::weighted, floors];
        for level in levels::seeds(600).map(|seed| kinds[seed as usize % 5](seed / 5)) {
            let space = Space::new(&level, &mut scratch.tables);
            let Some(mut lattice) = Lattice::of(&level, &space) else { continue };
            let ours = Survey::over(space, &mut lattice, &mut scratch.queue, usize::MAX).unwrap();
            let ours = analyse(&ours, Best::find(&ours));
            let plain = Survey::new(&level, &mut scratch, usize::MAX).unwrap();
            let plain = analyse(&plain, Best::find(&plain));
            // Any of the nearest traps will do.
            assert_eq!(ours.trap.as_ref().map(Route::len), plain.trap.as_ref().map(Route::len));
            assert_eq!(Analysis { trap: plain.trap.clone(), ..ours }, plain, "{level}");
            tried += 1;
        }
        assert!(tried > 300, "only {tried} levels were tried");
    }
}

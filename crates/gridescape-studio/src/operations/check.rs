//! What the page shows after each edit.

use gridescape::{Game, Level, Obstacle, Position, Route};
use gridescape_design::Checker;
use gridescape_problems::Measure;
use gridescape_words::Terms;
use gridescape_words::spelling::Cell;
use serde::{Deserialize, Serialize};

use super::{find_problem, solver};
use crate::document::JsonOrigin;
use crate::json::JsonLevel;
use crate::limits::MOST_CHECKED_STATES;
use crate::posed::{self, Posed};
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;
use crate::track::Track;

#[derive(Deserialize)]
struct CheckBody {
    level: JsonLevel,
    format: Option<String>,
    origin: Option<JsonOrigin>,
}

/// Of a table, so many characters are given.
const MOST_SHOWN: usize = 20_000;

#[derive(Default, Serialize)]
struct Check {
    best: Option<Track>,
    obstacle: Option<JsonObstacle>,
    attempt: Option<JsonAttempt>,
    /// `None` with no escape, and for a level that is small enough to solve but not to check.
    findings: Option<JsonFindings>,
    violations: Vec<String>,
    /// What the judge expects.
    answer: Option<String>,
    /// What the judge adds to a time.
    addend: i128,
}

#[derive(Serialize)]
struct JsonFindings {
    routes: u64,
    routes_capped: bool,
    second: Option<Track>,
    trap: Option<Track>,
    /// Indexes in reading order, since there may be a million.
    trap_cells: Vec<usize>,
    slack: Option<u64>,
    unused: Vec<Cell>,
    difficulty: Option<f64>,
    decoys: Option<u64>,
}

#[derive(Serialize)]
struct JsonObstacle {
    kind: &'static str,
    cell: Option<Cell>,
    message: String,
}

#[derive(Serialize)]
struct JsonAttempt {
    track: Track,
    message: String,
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    let CheckBody { level, format, origin } = request.json()?;
    let format = origin.as_ref().map(|it| &*it.format).or(format.as_deref());
    let problem = find_problem(format)?;
    let old =
        problem.as_ref().zip(origin.as_ref()).map(|(problem, it)| it.level(problem)).transpose()?;
    let posed = Posed::new(level, problem.as_ref(), old.as_ref())?;
    let level = &posed.level;
    let is_table = problem.as_ref().is_some_and(|it| it.output.measure == Measure::Table);
    let mut check = match solver().solve(level)? {
        Some(escape) => with_escape(level, escape.route)?,
        None if is_table => Check::default(),
        None => without_escape(level, request),
    };
    if let Some(problem) = problem {
        let violation = posed.violation(&problem, check.best.is_some());
        check.violations.extend(violation.map(|it| request.say(&it)));
        let is_known = old.is_some() || !problem.numbers.iter().any(posed::is_hidden);
        if let Some(Ok(case)) = posed.case.as_ref().filter(|_| is_known) {
            let number = origin.map_or(1, |it| it.case.get());
            check.answer = problem.expected(&mut solver(), case, number).ok().map(clipped);
            check.addend = posed::addend(&problem, level);
        }
    }
    Ok(Reply::json(check))
}

fn clipped(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(MOST_SHOWN) {
        text.replace_range(end.., "…");
    }
    text
}

fn with_escape(level: &Level, best: Route) -> Result<Check, Refusal> {
    let game = Game::new(level);
    let track = |route: Option<Route>| {
        route.map(|route| Track::record(&mut game.clone(), &route)).transpose()
    };
    let Ok(report) = Checker::with_state_budget(MOST_CHECKED_STATES).check(level) else {
        return Ok(Check { best: track(Some(best))?, ..Check::default() });
    };
    let index = |cell: Position| cell.row * level.width() + cell.column;
    let findings = JsonFindings {
        routes: report.routes,
        routes_capped: report.routes_capped,
        second: track(report.second_route)?,
        trap: track(report.trap)?,
        trap_cells: report.trap_cells.into_iter().map(index).collect(),
        slack: report.slack,
        unused: report.unused.into_iter().map(Cell::from).collect(),
        difficulty: report.difficulty,
        decoys: report.decoys,
    };
    let best = track(report.best.map(|best| best.route))?;
    Ok(Check { best, findings: Some(findings), ..Check::default() })
}

/// Without its fire a level may be past the budget. That costs the reasons, but not the answer.
fn without_escape(level: &Level, request: &Request) -> Check {
    let terms = Terms::of(level);
    let obstacle = solver().obstacle(level).ok().flatten().map(|obstacle| {
        let (kind, cell) = name_of(obstacle);
        JsonObstacle {
            kind,
            cell: cell.map(Cell::from),
            message: request.say(&terms.obstacle(obstacle)),
        }
    });
    let attempt = obstacle.as_ref().and_then(|_| {
        let attempt = solver().best_attempt(level).ok()??;
        let track = Track::record(&mut Game::new(level), &attempt.route).ok()?;
        Some(JsonAttempt { track, message: request.say(&terms.attempt(&attempt)) })
    });
    Check { obstacle, attempt, ..Check::default() }
}

fn name_of(obstacle: Obstacle) -> (&'static str, Option<Position>) {
    match obstacle {
        Obstacle::LeverBurns(cell) => ("lever_burns", Some(cell)),
        Obstacle::Fire => ("fire", None),
        Obstacle::LeverOutOfReach(cell) => ("lever_out_of_reach", Some(cell)),
        Obstacle::ExitOutOfReach => ("exit_out_of_reach", None),
        Obstacle::NoStopOnExit => ("no_stop_on_exit", None),
        Obstacle::NoWayBack => ("no_way_back", None),
        Obstacle::ItemsBurn => ("items_burn", None),
        Obstacle::KeyOutOfReach(cell) => ("key_out_of_reach", Some(cell)),
        Obstacle::NoFullRound => ("no_full_round", None),
        Obstacle::TooFewCharges => ("too_few_charges", None),
        Obstacle::ForbiddenTurn => ("forbidden_turn", None),
        Obstacle::OneWay => ("one_way", None),
        Obstacle::TooFewKeys => ("too_few_keys", None),
        Obstacle::Fragile => ("fragile", None),
        Obstacle::Blocks => ("blocks", None),
        Obstacle::NoMove => ("no_move", None),
        _ => ("other", None),
    }
}

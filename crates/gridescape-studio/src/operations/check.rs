//! What the page shows after each edit.

use gridescape::{Game, Level, Obstacle, Position, Route};
use gridescape_design::Checker;
use gridescape_words::Terms;
use gridescape_words::spelling::Cell;
use serde::{Deserialize, Serialize};

use super::{find_format, solver};
use crate::json::JsonLevel;
use crate::limits::MOST_CHECKED_STATES;
use crate::problems;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;
use crate::track::Track;

#[derive(Deserialize)]
struct CheckBody {
    level: JsonLevel,
    format: Option<String>,
}

#[derive(Default, Serialize)]
struct Check {
    best: Option<Track>,
    obstacle: Option<JsonObstacle>,
    attempt: Option<JsonAttempt>,
    /// `None` with no escape, and for a level that is small enough to solve but not to check.
    findings: Option<JsonFindings>,
    violations: Vec<String>,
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
    let CheckBody { level, format } = request.json()?;
    let format = format.as_deref().map(find_format).transpose()?;
    let level = problems::in_own_words(level.into_level()?, format.clone());
    let check = match solver().solve(&level)? {
        Some(escape) => with_escape(&level, escape.route)?,
        None => without_escape(&level, request),
    };
    let violations = Vec::from_iter(problems::violation(&level, format).map(|it| request.say(&it)));
    Ok(Reply::json(Check { violations, ..check }))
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
        Obstacle::NoMove => ("no_move", None),
        _ => ("other", None),
    }
}

//! Replaying a game's moves, and what can be said of where they end.

use gridescape::{Direction, Distances, Edge, Feature, Game, Move, Outcome, Route};
use gridescape_words::spelling::Cell;
use gridescape_words::{Floors, rules};
use serde::{Deserialize, Serialize};

use super::{find_problem, solver};
use crate::json::JsonLevel;
use crate::posed::Posed;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;
use crate::track::Track;

#[derive(Deserialize)]
struct PlayBody {
    level: JsonLevel,
    format: Option<String>,
    moves: String,
    #[serde(default)]
    hint: bool,
    #[serde(default)]
    fire: bool,
    #[serde(default)]
    arrivals: bool,
}

#[derive(Serialize)]
struct Played {
    track: Track,
    position: Standing,
    hint: Option<Track>,
    fire: Option<Vec<Option<u64>>>,
    arrivals: Option<Vec<Option<u64>>>,
    /// A phrase for each unusual rule of the header.
    rules: Vec<String>,
    floors: Vec<Floor>,
}

#[derive(Serialize)]
struct Floor {
    name: String,
    /// Its first, from 1.
    row: usize,
    rows: usize,
}

#[derive(Serialize)]
struct Standing {
    heading: Option<char>,
    /// Those that can be made.
    jumps: Vec<Landing>,
    /// The levers still to pull, if the player is at a way out.
    levers_barring: usize,
}

#[derive(Serialize)]
struct Landing {
    r#move: String,
    cell: Cell,
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    let body: PlayBody = request.json()?;
    let problem = find_problem(body.format.as_deref())?;
    let level = Posed::new(body.level, problem.as_ref(), None)?.level;
    let route: Route = body.moves.parse().map_err(Refusal::malformed)?;
    rules::check_jumps(&route, &level).map_err(Refusal::malformed)?;
    let mut game = Game::new(&level);
    let track = Track::record(&mut game, &route)?;
    let position = Standing::of(&game);
    let is_lit = || level.positions().any(|cell| game.ignition(cell).is_some());
    let fire = (body.fire && is_lit())
        .then(|| level.positions().map(|cell| game.ignition(cell)).collect());
    let distances = body.arrivals.then(|| solver().distances(&level)).transpose()?;
    let in_order = |times: Distances| level.positions().map(|cell| times.get(cell)).collect();
    let escape = body.hint.then(|| solver().solve_from(&game)).transpose()?.flatten();
    let hint = escape.map(|escape| Track::record(&mut game, &escape.route)).transpose()?;
    let rules = rules::describe(&level).iter().map(|(_, phrase)| request.say(phrase)).collect();
    let floors = Floors::of(&level).into_iter().flat_map(Floors::each).map(|(name, rows)| Floor {
        name: request.say(&name),
        row: rows.start + 1,
        rows: rows.len(),
    });
    let (arrivals, floors) = (distances.map(in_order), floors.collect());
    Ok(Reply::json(Played { track, position, hint, fire, arrivals, rules, floors }))
}

impl Standing {
    fn of(game: &Game<'_>) -> Self {
        let heading = game.state().heading().map(Direction::letter);
        if game.outcome() != Outcome::Unfinished {
            return Self { heading, jumps: Vec::new(), levers_barring: 0 };
        }
        let landing = |action: Move| {
            let mut after = game.clone();
            let is_made = after.make(action, |_| {}) != Outcome::Blocked;
            is_made.then(|| Landing { r#move: action.to_string(), cell: after.position().into() })
        };
        let jumps = game.level().rules().jumps.iter().map(|jump| Move::Jump(jump.to));
        Self {
            heading,
            jumps: jumps.filter_map(landing).collect(),
            levers_barring: levers_barring(game),
        }
    }
}

fn levers_barring(game: &Game<'_>) -> usize {
    let (level, here) = (game.level(), game.position());
    let is_on_border = Direction::ALL.into_iter().any(|way| level.neighbor(here, way).is_none());
    let is_at_way_out = level.tile(here).feature() == Some(&Feature::Exit)
        || is_on_border && matches!(level.edge(), Edge::Exit | Edge::Border);
    if !is_at_way_out {
        return 0;
    }
    let levers = level.features().filter(|(_, feature)| **feature == Feature::Lever);
    levers
        .filter_map(|(cell, lever)| lever.item(cell))
        .filter(|it| !game.items().contains(it))
        .count()
}

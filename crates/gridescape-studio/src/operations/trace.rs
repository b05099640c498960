//! One textbook search, in the order of its expansions.

use gridescape::Game;
use gridescape_compare::{ALGORITHMS, Limit};
use serde::{Deserialize, Serialize};

use super::{find_problem, solver};
use crate::json::JsonLevel;
use crate::limits::{MOST_EXPANSIONS, SEARCH_TIME};
use crate::posed::Posed;
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;
use crate::track::Track;

#[derive(Deserialize)]
struct TraceBody {
    level: JsonLevel,
    format: Option<String>,
    algorithm: String,
}

#[derive(Serialize)]
struct Trace {
    expanded: u64,
    /// For each cell, the number of expansions before its first.
    reached: Vec<Option<u32>>,
    finished: bool,
    time: Option<u64>,
    track: Option<Track>,
    note: Option<String>,
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    let TraceBody { level, format, algorithm: name } = request.json()?;
    let level = Posed::new(level, find_problem(format.as_deref())?.as_ref(), None)?.level;
    let algorithm = ALGORITHMS.iter().find(|known| known.name == name);
    let algorithm = algorithm.ok_or_else(|| Refusal::unknown(&name, "an algorithm"))?;

    let (mut reached, mut count) = (vec![None; level.width() * level.height()], 0);
    let limit = Limit { expansions: MOST_EXPANSIONS, time: SEARCH_TIME };
    let run = algorithm.run(&level, limit, request.elapsed, |cell| {
        reached[cell.row * level.width() + cell.column].get_or_insert(count);
        count += 1;
    });
    let best = solver().solve(&level).ok().flatten();
    let note = run.note(&level, best.as_ref()).map(|note| request.say(&note));
    let finished = run.answer.is_ok();
    let (time, route) = run.answer.ok().flatten().map(|found| (found.time, found.route)).unzip();
    let track = route.flatten().map(|route| Track::record(&mut Game::new(&level), &route));
    let (expanded, track) = (run.expanded, track.transpose()?);
    Ok(Reply::json(Trace { expanded, reached, finished, time, track, note }))
}

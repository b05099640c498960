//! Why a program runs out of time or memory: it goes round, it follows every route, or it grows.

use anyhow::Result;
use gridescape::{Feature, Message, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Case;

use super::{growth, variants};
use crate::checker::Verdict;
use crate::program::Ending;
use crate::solved::Solved;
use crate::suite;
use crate::tester::{Deadline, Failure, Tester};

/// No search that marks its cells is slow on so few, however it is written.
const FEW_CELLS: usize = 900;
/// Fewer shortest routes than this are all followed in a moment.
const MANY_ROUTES: f64 = 50_000.0;

pub fn describe(
    tester: &Tester<'_>,
    failure: &Failure,
    deadline: Deadline,
) -> Result<Option<Message>> {
    if let Some(sentence) = fixed_memory(tester, failure)? {
        return Ok(Some(sentence));
    }
    let [map] = &failure.test.maps[..] else { return growth::describe(tester, failure, deadline) };
    if map.area() <= FEW_CELLS
        && let Some(sentence) = revisits(tester, map)?
    {
        return Ok(Some(sentence));
    }
    match growth::describe(tester, failure, deadline)? {
        None if map.area() > FEW_CELLS && map.is_small() => revisits(tester, map),
        sentence => Ok(sentence),
    }
}

fn fixed_memory(tester: &Tester<'_>, failure: &Failure) -> Result<Option<Message>> {
    if failure.fault.verdict != Verdict::OutOfMemory {
        return Ok(None);
    }
    // A search that never ends fills the memory too, but not on every map.
    let seen = tester.evidence.observations();
    let is_bulky = |map: Solved| {
        let failure = tester.try_input(vec![map], tester.settings.limits, &|| false)?;
        anyhow::Ok(failure.is_some_and(|it| it.fault.verdict == Verdict::OutOfMemory))
    };
    let least = suite::first_round(tester.spec, 0).into_iter().filter(|it| it.family == "smallest");
    let least = least.filter_map(|it| it.solve(tester.spec, &|| false)).min_by_key(Solved::depth);
    let least = least.filter(|_| seen.iter().all(|it| it.fails()));
    Ok(least.map_or(Ok(false), is_bulky)?.then(|| {
        message!(
            "pattern-fixed-memory",
            "It holds too much memory on every map tried, even the smallest. Is a table of a fixed size \
             larger than it need be?"
        )
    }))
}

/// Takes away the map's loops, and then its room to walk in.
fn revisits(tester: &Tester<'_>, map: &Solved) -> Result<Option<Message>> {
    let (spec, case) = (tester.spec, &map.case);
    if spec.is_plain(spec.blocker) {
        return Ok(None);
    }
    let finishes = |case: Case| {
        let Some(map) = tester.solve(case) else { return Ok(None) };
        anyhow::Ok(Some(tester.probe(map)?.1.ending == Ending::Finished))
    };
    let tree = variants::without_loops(spec, case);
    let Some(is_cured) = tree.map_or(Ok(Some(false)), finishes)? else { return Ok(None) };
    if is_cured {
        return Ok(Some(match shortest_routes(spec, case) >= MANY_ROUTES {
            true => message!(
                "pattern-equal-routes",
                "This map has a great many equally short routes, and it ends at once when walls leave just \
                 one to each cell. Is a cell searched again for each route to it: marked late (on leaving \
                 the queue), never or only for a while, or queued again on a tie?"
            ),
            false => message!(
                "pattern-all-routes",
                "It ends at once when walls break up this map's loops. Does it go round them, or try every \
                 route, because a cell is not marked or loses its mark?"
            ),
        }));
    }
    // A jump or a broken wall makes a loop where there seems to be none.
    let is_tree = spec.rules().jumps.is_empty() && !spec.has(&Feature::Barrier);
    if !is_tree || map.area() > FEW_CELLS {
        return Ok(None);
    }
    let is_short = |seen: &Solved| seen.depth() > 0 && seen.depth() <= 4;
    let ends_when_cramped = match finishes(variants::walled_up(spec, case.clone()))? {
        Some(finishes) => finishes,
        None => tester.evidence.observations().iter().any(|it| !it.fails() && is_short(&it.solved)),
    };
    Ok(ends_when_cramped.then(|| {
        message!(
            "pattern-back-and-forth",
            "It is stuck on a small map even with no loop to go round, and ends once there is next to no \
             room to walk back and forth. Is each cell marked when it is reached, and is the mark tested?"
        )
    }))
}

/// The shortest walks from the start to each cell, all together.
fn shortest_routes(spec: &Spec, case: &Case) -> f64 {
    let board = &case.board;
    let steps = spec.steps(case, variants::origin(spec, case));
    let mut cells = Vec::from_iter(board.indices().filter(|&cell| steps[cell].is_some()));
    cells.sort_by_key(|&cell| steps[cell]);
    let mut routes = vec![0.0; board.area()];
    for cell in cells {
        let before = board.neighbors(cell).filter(|&it| steps[it] < steps[cell]);
        routes[cell] = before.map(|it| routes[it]).sum::<f64>().max(1.0);
    }
    routes.into_iter().sum()
}

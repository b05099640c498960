//! Mistakes about the order of a search, and about the answers at its extremes.

use gridescape::{Clock, Direction, Level, Position, Terrain, Win, message};
use gridescape_problems::{Measure, Place, Promise, Purpose};

use super::Flaws;
use super::search::{Finish, Queue, Revisit, Search};
use crate::suite::kit::Kit;
use crate::suite::shape::Shape::{Least, Small};
use crate::suite::solved::Answer;

const LATER: &str = "cheaper-route-later";

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    let rules = kit.rules();
    let turns = [rules.turn.straight, rules.turn.quarter, rules.turn.reverse];
    let jump_costs = rules.jumps.iter().map(|jump| jump.cost);
    let fees: Vec<u32> =
        turns.iter().filter_map(|&turn| Some(rules.walk? + turn?)).chain(jump_costs).collect();
    // Where a move costs only what its last cell does, the first offer for a cell is the best.
    let ways_differ = fees.iter().min() != fees.iter().max()
        || kit.has_terrain(Terrain::Ice) && rules.clock == Clock::Cells;

    if kit.shows_time() && ways_differ {
        for finish in [Finish::Least, Finish::FirstTaken] {
            let words = message!(
                "mistake-first-arrival",
                "a search that fixes the result for a cell when it enters the queue, not when it leaves"
            );
            flaws.add(LATER, words).searches(Search {
                revisit: Revisit::Never,
                finish,
                ..Search::default()
            });
        }
        let words = message!(
            "mistake-early-exit",
            "a search that ends when the goal enters the queue, not when it leaves"
        );
        flaws
            .add(LATER, words)
            .searches(Search { finish: Finish::FirstQueued, ..Search::default() });
    }
    if kit.shows_time() && (ways_differ || kit.is_weighted()) {
        let words = message!(
            "mistake-no-requeue",
            "a breadth-first search that lowers the result for a cell but does not go on from it again"
        );
        flaws.add(LATER, words).searches(Search {
            revisit: Revisit::OnlyNoted,
            finish: Finish::Least,
            ..Search::breadth_first()
        });
        for (revisit, finish) in [
            (Revisit::Never, Finish::FirstTaken),
            (Revisit::Never, Finish::Least),
            (Revisit::IfCheaper, Finish::FirstTaken),
            (Revisit::Replacing, Finish::FirstTaken),
        ] {
            let words = message!(
                "mistake-fewest-moves",
                "a breadth-first search, which finds the fewest moves, not the cheapest route"
            );
            flaws.add(LATER, words).searches(Search { revisit, finish, ..Search::breadth_first() });
        }
    }
    if kit.shows_time() || kit.burns() {
        let words = message!(
            "mistake-depth-first",
            "a depth-first search, which keeps the first route that it finds"
        );
        flaws
            .add(LATER, words)
            .searches(Search { queue: Queue::Newest, ..Search::breadth_first() });
    }
    if kit.measures(Measure::Table) {
        return tables(flaws);
    }

    let places = [kit.problem.start, kit.problem.goal];
    let may_meet = places.iter().all(|it| matches!(it, Place::Given | Place::Fixed))
        && !kit.keeps(Promise::Apart)
        && (places.contains(&Place::Given) || kit.smallest().area() == 1);
    if may_meet {
        let words = message!(
            "mistake-start-is-goal",
            "a search that misses a goal which is the start itself"
        );
        let shapes: &[_] = if places.contains(&Place::Given) { &[Least, Small] } else { &[Least] };
        flaws.add("start-is-the-goal", words).aimed(shapes).amends(|_, solved, answer| {
            if solved.depth() == 1 { Answer::Time(None) } else { answer }
        });
    }
    let is_free = rules.clock == Clock::Cells && kit.tile(kit.cheapest_ground()).cost() == 0;
    if is_free && fees.contains(&0) && rules.win == Win::Exit || kit.measures(Measure::Slack) {
        let words = message!("mistake-zero", "a program that takes a result of 0 for no escape");
        flaws.add("free-slides", words).amends(|_, _, answer| match answer {
            Answer::Time(Some(0)) => Answer::Time(None),
            other => other,
        });
    }
    if kit.number(Purpose::Cap).is_some() {
        let words = message!("mistake-cap-strict", "a limit that is one too strict");
        flaws.add("cap", words).unaimed().amends(|kit, solved, answer| {
            let spell = |time| kit.problem.spell(&solved.level, 1, time);
            if spell(solved.time().map(|time| time + 1)) == spell(None) {
                Answer::Time(None)
            } else {
                answer
            }
        });
    }
}

fn tables(flaws: &mut Flaws) {
    let words = message!(
        "mistake-table-unreached",
        "a table that gives 0 for the open cells that cannot be reached"
    );
    flaws.add("unreached-cells", words).amends(|_, solved, answer| {
        respell(&solved.level, answer, |_, _, entry| entry.or(Some(0)))
    });
    let words = message!(
        "mistake-table-walls",
        "a table that marks a wall as unreachable unless the search has touched it"
    );
    flaws.add("unreached-cells", words).amends(|_, solved, answer| {
        respell(&solved.level, answer, |is_wall, is_touched, entry| {
            entry.filter(|_| is_touched || !is_wall)
        })
    });
}

/// Changes each entry of a table, given whether its cell is a wall and whether it lies beside a
/// cell that is reached.
fn respell(
    level: &Level,
    answer: Answer,
    change: fn(bool, bool, Option<u64>) -> Option<u64>,
) -> Answer {
    let Answer::Table(table) = answer else { return answer };
    let entry = |cell: Position| table[cell.row * level.width() + cell.column];
    let changed = level.positions().map(|cell| {
        let mut beside = Direction::ALL.into_iter().filter_map(|way| level.neighbor(cell, way));
        let is_touched = beside.any(|next| level.tile(next).is_ground() && entry(next).is_some());
        change(!level.tile(cell).is_ground(), is_touched, entry(cell))
    });
    Answer::Table(changed.collect())
}

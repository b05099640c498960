//! Mistakes about the order of a search, and about the answers at its extremes.

use gridescape::{Clock, Direction, Level, Message, Terrain, Win, message};
use gridescape_design::cases::Spec;
use gridescape_problems::{Measure, Place, Promise, Purpose};

use super::bug::Bugs;
use super::strategy::{Finish, Queue, Revisit, Strategy};
use crate::levels::index;
use crate::size_class::SizeClass::{Least, Small};
use crate::solved::Measured;

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    let rules = spec.rules();
    let turns = [rules.turn.straight, rules.turn.quarter, rules.turn.reverse];
    let jump_costs = rules.jumps.iter().map(|jump| jump.cost);
    let fees: Vec<u32> =
        turns.iter().filter_map(|&turn| Some(rules.walk? + turn?)).chain(jump_costs).collect();
    // Where a move costs only what its last cell does, the first offer for a cell is the best.
    let ways_differ = fees.iter().min() != fees.iter().max()
        || spec.has_terrain(Terrain::Ice) && rules.clock == Clock::Cells;

    let mut searches = |words: &Message, queue, revisit, finish| {
        let strategy = Strategy { queue, revisit, finish, ..Strategy::default() };
        bugs.add("cheaper-route-later", words.clone()).searches(strategy);
    };
    if spec.shows_time() && ways_differ {
        let words = message!(
            "mistake-first-arrival",
            "a search that fixes the result for a cell when it enters the queue, not when it leaves"
        );
        searches(&words, Queue::Cheapest, Revisit::Never, Finish::Least);
        searches(&words, Queue::Cheapest, Revisit::Never, Finish::FirstTaken);
        let words = message!(
            "mistake-early-exit",
            "a search that ends when the goal enters the queue, not when it leaves"
        );
        searches(&words, Queue::Cheapest, Revisit::IfCheaper, Finish::FirstQueued);
    }
    if spec.shows_time() && (ways_differ || spec.is_weighted()) {
        // With no walls, a search from a corner meets the cells in the order of such a table.
        let is_table =
            spec.start == Place::Fixed && spec.is_plain(spec.blocker) && rules.jumps.is_empty();
        let words = match is_table && !ways_differ {
            true => message!(
                "mistake-table-down-right",
                "a table that goes only right and down, or a search that lowers a cell's cost but does \
                 not go on from it again"
            ),
            false => message!(
                "mistake-no-requeue",
                "a breadth-first search that lowers the result for a cell but does not go on from it again"
            ),
        };
        searches(&words, Queue::Oldest, Revisit::OnlyNoted, Finish::Least);
        let words = message!(
            "mistake-fewest-moves",
            "a breadth-first search, which finds the fewest moves, not the cheapest route"
        );
        searches(&words, Queue::Oldest, Revisit::Never, Finish::FirstTaken);
        searches(&words, Queue::Oldest, Revisit::Never, Finish::Least);
        searches(&words, Queue::Oldest, Revisit::IfCheaper, Finish::FirstTaken);
        searches(&words, Queue::Oldest, Revisit::Replacing, Finish::FirstTaken);
    }
    if spec.shows_time() || spec.burns() {
        let words = message!(
            "mistake-depth-first",
            "a depth-first search, which keeps the first route that it finds"
        );
        searches(&words, Queue::Newest, Revisit::Never, Finish::FirstTaken);
    }
    if spec.measures(Measure::Time) && spec.shows_time() && !spec.has_items() && !spec.burns() {
        let words = message!(
            "mistake-memoised",
            "a depth-first search that remembers a cell's result, though it was found while the path so \
             far blocked other cells"
        );
        let strategy = Strategy { queue: Queue::Recursion, ..Strategy::default() };
        bugs.add("cheaper-route-later", words).aimed(&[]).searches(strategy);
    }
    if spec.measures(Measure::Table) {
        return tables(bugs);
    }

    let places = [spec.start, spec.goal];
    let may_meet = places.iter().all(|it| matches!(it, Place::Given | Place::Fixed))
        && !spec.keeps(Promise::Apart)
        && (places.contains(&Place::Given) || spec.smallest().area() == 1);
    if may_meet {
        let words = message!(
            "mistake-start-is-goal",
            "a search that misses a goal which is the start itself"
        );
        let shapes: &[_] = if places.contains(&Place::Given) { &[Least, Small] } else { &[Least] };
        bugs.add("start-is-the-goal", words)
            .aimed(shapes)
            .amends(|_, solved, answer| if solved.depth() == 1 { Measured::NONE } else { answer });
    }
    let is_free = rules.clock == Clock::Cells && spec.tile(spec.cheapest_ground()).cost() == 0;
    if is_free && fees.contains(&0) && rules.win == Win::Exit || spec.measures(Measure::Slack) {
        let words = message!("mistake-zero", "a program that takes a result of 0 for no escape");
        bugs.add("free-slides", words)
            .amends(|_, _, it| if it == Measured::Time(Some(0)) { Measured::NONE } else { it });
    }
    if spec.number(Purpose::Cap).is_some() {
        let words = message!("mistake-cap-strict", "a limit that is one too strict");
        bugs.add("cap", words).aimed(&[]).amends(|spec, solved, answer| {
            let spell = |time| spec.spell(solved.level(), 1, time);
            let is_past = spell(solved.time().map(|time| time + 1)) == spell(None);
            if is_past { Measured::NONE } else { answer }
        });
    }
}

fn tables(bugs: &mut Bugs) {
    const FAMILY: &str = "unreached-cells";
    let words = message!(
        "mistake-table-unreached",
        "a table that gives 0 for the open cells that cannot be reached"
    );
    bugs.add(FAMILY, words)
        .amends(|_, it, table| respell(it.level(), table, |_, it| it.or(Some(0))));
    let words = message!(
        "mistake-table-walls",
        "a table that marks a wall as unreachable unless the search has touched it"
    );
    bugs.add(FAMILY, words).amends(|_, solved, table| {
        respell(solved.level(), table, |is_hidden, entry| entry.filter(|_| !is_hidden))
    });
}

/// Changes each entry of a table, given whether its cell is a wall that no reached cell is beside.
fn respell(
    level: &Level,
    table: Measured,
    change: fn(bool, Option<u64>) -> Option<u64>,
) -> Measured {
    let Measured::Table(table) = table else { return table };
    let entry = |cell| table[index(level, cell)];
    let changed = level.positions().map(|cell| {
        let mut beside = Direction::ALL.into_iter().filter_map(|way| level.neighbor(cell, way));
        let is_touched = beside.any(|next| level.tile(next).is_ground() && entry(next).is_some());
        change(!level.tile(cell).is_ground() && !is_touched, entry(cell))
    });
    Measured::Table(changed.collect())
}

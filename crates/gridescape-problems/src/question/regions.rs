//! Regions: the largest connected sets of like cells, and a measure of each. In linear time.

use gridescape::internal::bit_rows::BitRows;
use gridescape::internal::runs::{Joining, Runs};
use radix_heap::RadixHeapMap;

use super::finding::{Finding, Reply};
use super::ground::{Extent, Ground};
use crate::output::{Each, Grouping, Keep, Output};

pub(super) fn ask(ground: &Ground, output: &Output) -> Finding {
    let (mut totals, mut first) = (Vec::new(), None);
    for grouping in &output.groupings {
        let (runs, water) = join(ground, grouping);
        let needs_marks = ground.extent == Extent::Whole
            || output.keep != Keep::All
            || output.each == Each::Perimeter;
        let mut marks = if needs_marks { marks(ground, &runs) } else { Vec::new() };
        let mut measures = measure(ground, output.each, &runs, &marks);
        keep(ground, output.keep, &mut marks, &mut measures);
        totals.push(measures);
        first.get_or_insert((marks, water));
    }
    let is_nothing = |&total: &i128| total == 0 && matches!(output.each, Each::Count(_));
    let is_empty = output.empty.is_some() && totals.iter().flatten().all(is_nothing);
    let (marks, water) = first.unwrap_or_default();
    let reply = if is_empty { Reply::Empty } else { Reply::Totals(totals) };
    Finding { marks, water, ..Finding::of(reply) }
}

/// Also gives the water level, where the grouping has one.
pub(super) fn join(ground: &Ground, grouping: &Grouping) -> (Runs, Option<i64>) {
    let (board, is_eight_way) = (&ground.case.board, ground.is_eight_way);
    let open = || ground.bits(|_, symbol| symbol.tile.is_ground());
    let runs = |cells, are_alike: Option<&dyn Fn(usize, usize) -> bool>| {
        Runs::new(cells, Joining { height: board.height, is_eight_way, are_alike })
    };
    match grouping {
        Grouping::Open => (runs(open(), None), None),
        Grouping::Kinds(kinds) => {
            let kind = |cell: usize| kinds[usize::from(board[cell])];
            let cells = ground.bits(|entry, _| kinds[entry].is_some());
            (runs(cells, Some(&|one, other| kind(one) == kind(other))), None)
        }
        Grouping::Equal => {
            let spelling = |cell: usize| (board[cell], ground.number(cell));
            (runs(open(), Some(&|one, other| spelling(one) == spelling(other))), None)
        }
        &Grouping::Above(lowest) => {
            let water = best_water(ground, lowest);
            let is_dry = |cell| u8::from(ground.is_open(cell) && ground.number(cell) > water);
            let dry = Vec::from_iter(board.indices().map(is_dry));
            (runs(BitRows::new(&dry, board.width, &[1..=1]), None), Some(water))
        }
    }
}

/// The region of each cell, or [`Finding::NONE`].
pub(super) fn marks(ground: &Ground, runs: &Runs) -> Vec<u32> {
    let mut marks = Vec::with_capacity(ground.case.board.area());
    runs.label(|row| marks.extend(row.iter().map(|label| label.wrapping_sub(1))));
    marks
}

/// The highest water level, from `lowest` up, that leaves the most regions dry. The water sinks, and
/// each cell that comes up joins its dry neighbours in a union-find forest.
fn best_water(ground: &Ground, lowest: i64) -> i64 {
    const WET: usize = usize::MAX;
    let open = ground.case.board.indices().filter(|&cell| ground.is_open(cell));
    let cells = open.map(|cell| (ground.number(cell), ground.spot(cell)));
    let mut highest_first = RadixHeapMap::from_iter(cells.filter(|&(height, _)| height > lowest));
    let mut parents = ground.lay(WET, |_, _| WET);
    let root = |parents: &mut [usize], mut spot: usize| {
        while parents[spot] != spot {
            parents[spot] = parents[parents[spot]];
            spot = parents[spot];
        }
        spot
    };
    let (mut count, mut best, mut last) = (0, (0, lowest), i64::MAX);
    while let Some((height, spot)) = highest_first.pop() {
        if height < last && count > best.0 {
            best = (count, last - 1);
        }
        (parents[spot], count, last) = (spot, count + 1, height);
        for next in ground.neighbors(spot) {
            if parents[next] != WET {
                let [one, other] = [spot, next].map(|it| root(&mut parents, it));
                count -= usize::from(one != other);
                parents[one] = other;
            }
        }
    }
    if count > best.0 { last - 1 } else { best.1 }
}

/// Drops the regions that do not count, and numbers the others afresh.
fn keep(ground: &Ground, keep: Keep, marks: &mut [u32], totals: &mut Vec<i128>) {
    let board = &ground.case.board;
    let telling = match keep {
        Keep::All => return,
        Keep::Start => Vec::from_iter(ground.ends()[0]),
        Keep::Inner => board.border().map(|cell| board.index_of(cell)).collect(),
    };
    let mut numbers = vec![(keep == Keep::Inner).then_some(0); totals.len()];
    for cell in telling {
        if let Some(number) = numbers.get_mut(marks[cell] as usize) {
            *number = (keep == Keep::Start).then_some(0);
        }
    }
    *totals = totals.iter().zip(&numbers).filter_map(|(&total, it)| it.map(|_| total)).collect();
    numbers.iter_mut().flatten().zip(0..).for_each(|(number, new)| *number = new);
    for mark in marks {
        *mark = numbers.get(*mark as usize).copied().flatten().unwrap_or(Finding::NONE);
    }
}

/// Only a perimeter needs the `marks`.
fn measure(ground: &Ground, each: Each, runs: &Runs, marks: &[u32]) -> Vec<i128> {
    let (board, mut totals) = (&ground.case.board, vec![0; runs.count]);
    let sides = if *ground.problem.limits.floors.end() > 1 { 6 } else { 4 };
    let mut add = |of_cell: &dyn Fn(usize) -> i128| {
        runs.each(|cells, region| totals[region as usize] += cells.map(of_cell).sum::<i128>());
    };
    match each {
        Each::Sum => add(&|cell| ground.number(cell).into()),
        Each::Count(entry) => add(&|cell| (board[cell] == entry).into()),
        Each::Perimeter => add(&|cell| {
            sides - board.neighbors(cell).filter(|&next| marks[next] == marks[cell]).count() as i128
        }),
        _ => runs.each(|cells, region| totals[region as usize] += cells.len() as i128),
    }
    totals
}

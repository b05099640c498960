//! Mistakes about regions, spreads and heights. Each asks another question, asks it of another map,
//! or spoils what it finds.

use std::collections::VecDeque;

use gridescape::Direction::{Down, Left, Right, Up};
use gridescape::{Feature, Message, message};
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::{Case, Each, Finding, Grouping, Measure, Reply};

use super::bounds::{unused_line, wrong_bound};
use super::bug::Bugs;
use crate::size_class::SizeClass::{Least, Medium, Small, Tall, Wide};

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    match spec.output.measure {
        Measure::Regions => regions(spec, bugs),
        Measure::Spread => spread(spec, bugs),
        Measure::Bridge => bridge(spec, bugs),
        Measure::Farthest => farthest(bugs),
        Measure::Bottleneck => bottleneck(spec, bugs),
        _ => return,
    }
    if let Some(word) = &spec.output.empty {
        let words = message!(
            "mistake-no-empty",
            "a program that never answers `{word}` where there is nothing to measure",
            word
        );
        bugs.add("nothing-to-count", words).asks(|_, _, output| output.empty = None);
    }
    let words = match spec.output.is_eight_way {
        true => message!("mistake-four-way", "a search that leaves out the diagonal neighbours"),
        false => message!("mistake-eight-way", "a search that takes diagonal cells for neighbours"),
    };
    bugs.add("diagonals", words).asks(|_, _, output| output.is_eight_way ^= true);
    if !spec.is_plain(spec.blocker) {
        bounds(spec, bugs);
    }
}

fn regions(spec: &Spec, bugs: &mut Bugs) {
    let output = &spec.output;
    if output.groupings.iter().any(|it| matches!(it, Grouping::Above(_))) {
        let words = message!(
            "mistake-no-rain",
            "a program that never tries a level at which nothing is under water"
        );
        bugs.add("no-rain", words).aimed(&[Least]).asks(|spec, case, output| {
            let heights = case.board.indices().filter_map(|cell| spec.number_at(case, cell));
            output.groupings = Vec::from_iter(heights.min().map(Grouping::Above));
        });
        let words = message!(
            "mistake-first-level",
            "water levels that begin at the least height allowed, not below it"
        );
        bugs.add("no-rain", words).aimed(&[Least]).asks(|spec, _, output| {
            let least = spec.legend.iter().filter_map(|it| Some(*it.numbers.as_ref()?.start()));
            output.groupings = Vec::from_iter(least.min().map(Grouping::Above));
        });
    }
    if output.success.contains("scending}") {
        let words = message!("mistake-unsorted", "a list that is not sorted");
        bugs.add("order-of-sizes", words)
            .asks(|_, _, output| output.success = unsorted(&output.success));
        let words =
            message!("mistake-sorted-as-text", "numbers that are sorted as text, with 10 before 9");
        let bug = bugs.add("order-of-sizes", words).aimed(&[Small, Medium]);
        bug.asks(|_, _, output| output.success = unsorted(&output.success));
        bug.spoils(|spec, _, finding| {
            totals(finding, |totals| {
                totals.sort_by_key(i128::to_string);
                if spec.output.success.contains("{descending}") {
                    totals.reverse();
                }
            });
        });
        let words = message!("mistake-sizes-merged", "a list that has equal numbers only once");
        bugs.add("order-of-sizes", words).spoils(|_, _, finding| {
            totals(finding, |totals| {
                totals.sort_unstable();
                totals.dedup();
            });
        });
    }
    if output.each == Each::Size
        && output.success.replace("{case}", "").replace("{n}", "").contains('{')
    {
        let words = message!(
            "mistake-first-cell-twice",
            "a search that does not mark its first cell, and so counts it twice"
        );
        bugs.add("lone-cells", words).spoils(|_, _, finding| {
            totals(finding, |totals| totals.iter_mut().for_each(|it| *it += i128::from(*it > 1)));
        });
        let words =
            message!("mistake-lone-cell", "a search that gives a region of one cell the size 0");
        bugs.add("lone-cells", words).spoils(|_, _, finding| {
            totals(finding, |totals| totals.iter_mut().for_each(|it| *it -= i128::from(*it == 1)));
        });
    }
}

fn unsorted(success: &str) -> String {
    success.replace("{ascending}", "{unsorted}").replace("{descending}", "{unsorted}")
}

fn totals(finding: &mut Finding, change: impl Fn(&mut Vec<i128>)) {
    if let Reply::Totals(groupings) = &mut finding.reply {
        groupings.iter_mut().for_each(change);
    }
}

fn spread(spec: &Spec, bugs: &mut Bugs) {
    let first = message!("mistake-first-source", "a spread from the first source alone");
    let last = message!("mistake-last-source", "a spread from the last source alone");
    let each = message!(
        "mistake-source-by-source",
        "a search from each source in turn, not from all of them at once"
    );
    let choices: [(Message, Choice); 3] = [
        (first, |all| &all[..all.len().min(1)]),
        (last, |all| &all[all.len().saturating_sub(1)..]),
        (each, |all| all),
    ];
    for (words, choose) in choices {
        for do_others_block in [true, false] {
            let bug = bugs.add("several-sources", words.clone()).aimed_if(do_others_block);
            bug.spoils(move |spec, case, finding| {
                finding.reply = in_turn(spec, case, choose, do_others_block)
            });
        }
    }
    if spec.output.is_table() {
        return;
    }
    if spec.has_obstacles() || spec.symbols_with(&Feature::Fire).all(|it| spec.count(it).0 == 0) {
        let words = message!(
            "mistake-unreached",
            "a program that does not look for cells that are never reached"
        );
        bugs.add("unreached-cells", words).spoils(|_, _, finding| {
            if finding.reply == Reply::Failure {
                finding.reply = Reply::Number(latest(&finding.marks));
            }
        });
    }
    let words = message!(
        "mistake-one-more-second",
        "a count that is one too high, as if the last step began another"
    );
    bugs.add("several-sources", words).aimed(&[]).spoils(|_, _, finding| {
        if let Reply::Number(time) = &mut finding.reply {
            *time += 1;
        }
    });
    if spec.output.empty.is_none() && spec.grounds.iter().all(|&it| spec.count(it).0 == 0) {
        let words = message!(
            "mistake-nothing-to-reach",
            "a program that takes a map with nothing left to reach for a failure"
        );
        bugs.add("nothing-to-count", words).aimed(&[Least]).spoils(|_, _, finding| {
            if finding.reply == Reply::Number(0) {
                finding.reply = Reply::Failure;
            }
        });
    }
}

/// Some of the sources.
type Choice = fn(&[usize]) -> &[usize];

/// Each chosen source takes all the open cells that it can get to, before the next begins.
fn in_turn(spec: &Spec, case: &Case, choose: Choice, do_others_block: bool) -> Reply {
    let (board, sources) = (&case.board, Vec::from_iter(spec.cells_with(case, &Feature::Fire)));
    let mut times = vec![Finding::NONE; board.area()];
    sources.iter().filter(|_| do_others_block).for_each(|&cell| times[cell] = 0);
    let is_open = |cell: usize| spec.tile(board[cell]).is_ground();
    let is_across = |from: usize, to: usize| from / board.width == to / board.width;
    for &source in choose(&sources) {
        times[source] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(cell) = queue.pop_front() {
            let upright = board.neighbors(cell).filter(|it| it.abs_diff(cell) == board.width);
            let diagonals = upright
                .flat_map(|near| board.neighbors(near).filter(move |&it| is_across(near, it)));
            for next in board.neighbors(cell).chain(diagonals.filter(|_| spec.output.is_eight_way))
            {
                if times[next] == Finding::NONE && is_open(next) {
                    times[next] = times[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    sources.into_iter().for_each(|cell| times[cell] = 0);
    match latest(&times) {
        _ if spec.output.is_table() => Reply::Table(times),
        _ if board.indices().any(|it| is_open(it) && times[it] == Finding::NONE) => Reply::Failure,
        0 if spec.output.empty.is_some() => Reply::Empty,
        last => Reply::Number(last),
    }
}

fn latest(times: &[u32]) -> i64 {
    times.iter().filter(|&&time| time != Finding::NONE).max().map_or(0, |&time| time.into())
}

fn bridge(spec: &Spec, bugs: &mut Bugs) {
    if spec.limits.regions.as_ref().is_none_or(|regions| *regions.end() > 2) {
        let words = message!(
            "mistake-first-two-regions",
            "a bridge between the first two regions, whatever others there are"
        );
        bugs.add("several-regions", words).asks(|spec, case, _| keep_regions(spec, case, 2));
    }
}

fn farthest(bugs: &mut Bugs) {
    let words = message!("mistake-first-region", "a search of the first region alone");
    bugs.add("several-regions", words).asks(|spec, case, _| keep_regions(spec, case, 1));
    let words =
        message!("mistake-first-cell-only", "one search of each region, from its first cell");
    bugs.add("loops", words).spoils(|spec, case, finding| finding.reply = sweep(spec, case, 1));
    let words = message!(
        "mistake-two-sweeps",
        "two searches of each region, which find the farthest pair only where there is no loop"
    );
    let bug = bugs.add("loops", words).aimed(&[Small, Small, Medium]);
    bug.spoils(|spec, case, finding| finding.reply = sweep(spec, case, 2));
}

fn keep_regions(spec: &Spec, case: &mut Case, count: u32) {
    for (cell, label) in spec.regions(case).0.into_iter().enumerate() {
        if (count..Finding::NONE).contains(&label) {
            case.board[cell] = spec.blocker;
        }
    }
}

/// The longest that so many searches of a region find, each from any of the farthest cells of the
/// one before.
fn sweep(spec: &Spec, case: &Case, searches: usize) -> Reply {
    let (labels, _) = spec.regions(case);
    let (mut next, mut longest) = (0, 0);
    for (first, &label) in labels.iter().enumerate() {
        if label != next {
            continue;
        }
        let mut origins = vec![first];
        for _ in 0..searches {
            let all = Vec::from_iter(origins.drain(..).take(4).map(|it| spec.steps(case, it)));
            let reach = all.iter().flatten().max().copied().flatten();
            origins.extend(case.board.indices().filter(|&cell| all[0][cell] == reach));
            longest = longest.max(reach.unwrap_or(0));
        }
        next += 1;
    }
    Reply::Number(longest as i64)
}

fn bottleneck(spec: &Spec, bugs: &mut Bugs) {
    let blank = spec.blank(2, 2, 1);
    if spec.has_obstacles()
        || spec.ends(&blank) != [Some(0), Some(3)]
        || blank.start.or(blank.goal).is_some()
        || spec.largest().floors > 1
    {
        return;
    }
    let words =
        message!("mistake-only-down-and-right", "a way that goes only down and to the right");
    bugs.add("leads-away", words).aimed(&[Small, Small, Medium]).spoils(|spec, case, finding| {
        let (height, width) = (|cell| spec.number_at(case, cell).unwrap_or(0), case.board.width);
        let cost = |from, to| match spec.output.each {
            Each::Step => (height(to) - height(from)).abs(),
            _ => height(to),
        };
        let mut worst = vec![cost(0, 0)];
        for cell in 1..case.board.area() {
            let before = [cell.checked_sub(width), (cell % width > 0).then(|| cell - 1)];
            let offers = before.into_iter().flatten().map(|it| worst[it].max(cost(it, cell)));
            worst.extend(offers.min());
        }
        finding.reply = Reply::Number(worst[worst.len() - 1]);
    });
    if spec.output.each == Each::Height && spec.has_ranges() {
        let words =
            message!("mistake-start-height", "a way that leaves out the height of its first cell");
        bugs.add("high-ends", words).asks(|_, case, _| {
            let lowest = case.values.iter().copied().min();
            case.values.first_mut().zip(lowest).into_iter().for_each(|(first, it)| *first = it);
        });
    }
}

/// Mistakes after which some cells might as well be walls.
fn bounds(spec: &Spec, bugs: &mut Bugs) {
    if spec.output.is_table() {
        return;
    }
    let mut walls = |family, sizes, words, is_lost: fn(Size, usize, usize) -> bool| {
        bugs.add(family, words).aimed(sizes).asks(move |spec, case, _| {
            let size = Size::of(case);
            let is_lost =
                |&cell: &usize| is_lost(size, cell / size.width % size.height, cell % size.width);
            case.board.indices().filter(is_lost).for_each(|cell| case.board[cell] = spec.blocker);
        });
    };
    if !spec.limits.is_square {
        walls("wide", &[Wide], wrong_bound(Right), |size, _, column| column >= size.height);
        walls("tall", &[Tall], wrong_bound(Down), |size, row, _| row >= size.width);
        let words = message!(
            "mistake-both-bounds",
            "bounds that take the width for the height, and the height for the width"
        );
        walls("wide", &[], words, |size, row, column| row >= size.width || column >= size.height);
    }
    walls("each-side", &[Small], unused_line(Down), |size, row, _| row + 1 == size.height);
    walls("each-side", &[Small], unused_line(Right), |size, _, column| column + 1 == size.width);
    walls("each-side", &[Small], unused_line(Up), |_, row, _| row == 0);
    walls("each-side", &[Small], unused_line(Left), |_, _, column| column == 0);
    if !spec.limits.is_square && spec.lists().is_empty() && spec.function.is_none() {
        let words = message!(
            "mistake-sides-swapped",
            "a program that reads the width for the height, and the height for the width"
        );
        bugs.add("wide", words).aimed(&[Wide, Tall]).asks(|_, case, _| {
            (case.board.width, case.board.height) = (case.board.height, case.board.width);
        });
    }
    if spec.largest().floors > 1 {
        let words = message!(
            "mistake-floors-run-on",
            "a search that steps from the last row of a floor to the first of the next, and never straight up or down"
        );
        bugs.add("floors", words).asks(|_, case, _| {
            (case.board.height, case.board.floors) = (case.board.height * case.board.floors, 1);
        });
    }
}

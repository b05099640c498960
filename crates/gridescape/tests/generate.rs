//! Generated levels, held to their orders through the public interface alone.

use std::ops::ControlFlow::{Break, Continue};

use gridescape::design::Rule::{self, Fire, Ice, Keys, Levers};
use gridescape::design::{GenerateError, Order, check, generate};
use gridescape::problem::Problem;
use gridescape::{Feature, Level, Terrain, Tile};

fn order(rules: &[Rule], (width, height): (usize, usize), moves: Option<usize>) -> Order {
    let mut order = Order::new(width, height);
    (order.rules, order.moves, order.unique, order.no_traps) = (rules.into(), moves, true, true);
    order
}

fn within(most_tries: u64, order: &Order, index: u64) -> Result<Level, GenerateError> {
    generate(order, 7, index, |now| if now.tried < most_tries { Continue(()) } else { Break(()) })
}

/// Makes a level, and holds it to all that its order says but the rules.
fn made(order: &Order) -> Level {
    let level = within(500_000, order, 0).unwrap_or_else(|error| panic!("{order:?}: {error:?}"));
    let report = check(&level).unwrap();
    let best = report.best.expect("solvable");
    assert_eq!((level.width(), level.height()), (order.width, order.height));
    assert_eq!(level.par(), Some(best.time), "{level}");
    assert!(order.moves.is_none_or(|moves| moves == best.route.len()), "{level}");
    assert!(order.time.is_none_or(|time| time == best.time), "{level}");
    assert!(!order.unique || report.routes == 1, "{level}");
    assert!(!order.no_traps || report.trap.is_none(), "{level}");
    let is_lure = |&cell: &_| level.tile(cell).feature() == Some(&Feature::Exit);
    assert!(report.unused.iter().all(is_lure), "{level}");
    assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    level
}

fn rule_of(tile: &Tile) -> Option<Rule> {
    match tile.feature() {
        Some(Feature::Fire) => Some(Fire),
        Some(Feature::Lever) => Some(Levers),
        Some(Feature::Key(_) | Feature::Door(_)) => Some(Keys),
        _ => (tile.terrain() == Terrain::Ice).then_some(Ice),
    }
}

fn time_and_moves(level: &Level) -> Option<(u64, usize)> {
    check(level).unwrap().best.map(|best| (best.time, best.route.len()))
}

#[test]
fn every_set_of_rules_is_met_and_each_rule_matters() {
    for set in 0..16 {
        let rules = Rule::ALL.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
        let rules: Vec<Rule> = rules.map(|(_, &rule)| rule).collect();
        let level = made(&order(&rules, (8, 7), Some(12)));
        for &rule in Rule::ALL {
            let cells = level.positions().filter(|&cell| rule_of(level.tile(cell)) == Some(rule));
            let mut without = level.to_builder();
            let count = cells.map(|cell| _ = without.set(cell, Tile::FLOOR)).count();
            assert_eq!(count > 0, rules.contains(&rule), "{rule} in {level}");
            let matters = match rule {
                Fire => check(&level).unwrap().slack.is_some_and(|it| it <= 2),
                _ => time_and_moves(&without.build().unwrap()) != time_and_moves(&level),
            };
            assert_eq!(matters, count > 0, "{rule} in {level}");
        }
    }
}

#[test]
fn odd_sizes_and_times_are_met() {
    made(&order(&[], (2, 1), Some(1)));
    made(&order(&[], (1, 20), Some(7)));
    made(&order(&[], (5, 5), Some(16)));
    made(&order(&[Keys], (7, 7), Some(45)));
    assert!(made(&order(&[Levers], (60, 50), None)).par() > Some(60));
    for (rules, moves, time) in
        [(&[Fire], None, 14), (&[Ice], None, 25), (&[Ice], None, 120), (&[Ice], Some(8), 7)]
    {
        let mut order = order(rules, (8, 8), moves);
        order.time = Some(time);
        made(&order);
    }
}

#[test]
fn every_problem_gets_a_valid_test() {
    for problem in Problem::all() {
        let mut order = order(&[], (8, 6), Some(9));
        order.problem = Some(problem);
        let input = problem.write(&[made(&order)]).unwrap();
        problem.validate(input.as_bytes()).unwrap();
    }
}

/// This holds the generator to the same levels on every platform. A change to the search changes
/// them, and is worth a line in the release notes.
#[test]
fn a_seed_and_an_index_name_a_level() {
    let order = order(Rule::ALL, (9, 7), Some(12));
    let levels = [0, 1].map(|index| within(500_000, &order, index).unwrap().to_string());
    insta::assert_snapshot!(levels.concat());
}

#[test]
fn a_stopped_search_hands_back_its_nearest_miss() {
    let mut calls = 0;
    let result = generate(&order(&[Ice], (4, 4), Some(15)), 0, 0, |now| {
        calls += 1;
        if now.tried < 999 { Continue(()) } else { Break(()) }
    });
    let Err(GenerateError::Stopped { nearest: Some(miss), .. }) = result else {
        panic!("{result:?}")
    };
    let (_, moves) = time_and_moves(&miss.level).unwrap();
    assert_eq!(miss.faults[0], format!("its number of moves is {moves}, not 15"));
    assert_eq!(calls, 1000);
}

#[test]
fn plainly_impossible_orders_need_no_stopping() {
    let timed = |rules, moves, time| {
        let mut order = order(rules, (6, 6), moves);
        order.time = Some(time);
        order
    };
    for (order, words) in [
        (order(&[], (1, 1), None), "needs 2 cells"),
        (order(Rule::ALL, (3, 2), None), "needs 7 cells"),
        (order(&[Keys], (9, 9), Some(2)), "fewest moves"),
        (order(&[], (4, 4), Some(12)), "over 11 moves"),
        (order(&[Ice], (4, 4), Some(usize::MAX)), "over 15 moves"),
        (timed(&[Fire], Some(5), 6), "every move takes a second"),
        (timed(&[Ice], None, 0), "least time"),
        (timed(&[Ice], Some(2), u64::MAX), "over 108 seconds"),
    ] {
        match generate(&order, 0, 0, |_| Continue(())) {
            Err(GenerateError::Impossible { reason, .. }) if reason.contains(words) => {}
            other => panic!("{order:?}: {other:?}"),
        }
    }
}

#[test]
fn an_order_that_makes_no_sense_is_invalid() {
    let for_lever = |rules, size| {
        let mut order = order(rules, size, None);
        order.problem = Problem::find("lever");
        order
    };
    let sizes = [(0, 5), (2000, 2000), (usize::MAX, 2)].map(|size| order(&[], size, None));
    for order in sizes.into_iter().chain([for_lever(&[Ice], (9, 9)), for_lever(&[], (4, 9))]) {
        assert!(matches!(within(10, &order, 0), Err(GenerateError::Invalid(_))), "{order:?}");
    }
}

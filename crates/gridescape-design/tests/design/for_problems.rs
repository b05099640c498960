//! Generated tests of judge problems, held to their orders and to `validate`.

use std::sync::Arc;

use gridescape::{Clock, Level, solve};
use gridescape_design::{GenerateError, Order, check};
use gridescape_problems::{Measure, Place, Problem};

use crate::generate::{order, within};

fn assert_valid(problem: &Arc<Problem>, level: &Level) {
    let input = problem.write_cases(&[problem.case(level).unwrap()]).unwrap();
    problem.validate(input.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{input}"));
}

fn assert_gets_valid_tests(problem: &Arc<Problem>) {
    let order = Order::new(12, 12).fitted_to(problem);
    let level = within(200_000, &order, 0).unwrap_or_else(|it| panic!("{}: {it}", problem.source));
    assert_valid(problem, &level);
    assert!(problem.goal == Place::Nowhere || solve(&level).unwrap().is_some(), "{level}");
}

#[test]
fn every_problem_gets_a_valid_test() {
    for problem in Problem::catalogue() {
        match problem.has_levels() {
            true => assert_gets_valid_tests(&problem),
            false => assert!(
                Order::new(5, 5)
                    .fitted_to(&problem)
                    .validate()
                    .unwrap_err()
                    .to_string()
                    .contains("--suite")
            ),
        }
    }
}

#[test]
fn so_does_a_users_own_problem() {
    let sized = "[input]\nlines = ['height width', 'rows']\n";
    let legend = "[legend]\n'.' = 'floor'\n'#' = 'wall'\nS = 'start'\nE = 'exit'\n";
    for more in [
        "k = { feature = 'key', color = 'a' }\nK = { feature = 'door', color = 'a' }",
        "P = 'portal'\nr = { feature = 'arrow', toward = 'R' }",
        "L = { feature = 'lever', count = 9 }\nF = { feature = 'fire', count = [2, 3] }",
        "T = { tile = 'wall', count = [3, 5] }\n',' = { tile = 'floor', count = 2 }",
        "H = { tile = 'hole', count = [200, 300] }",
        "[limits]\nwidth = [30, 40]\nheight = [1, 2]",
        "L = 'lever'\nF = 'fire'\n[limits]\nside = [1, 2]\ncells = [2, 3]",
        "[limits]\nside = [1, 50]\ncells = [500, 510]",
    ] {
        let limits = if more.contains("[limits]") { "" } else { "[limits]\nside = [1, 50]" };
        let file = format!("{sized}{legend}{more}\n{limits}");
        assert_gets_valid_tests(&Problem::read(file.as_bytes(), "mine").expect(more));
    }
    let promises = "promises = ['walled-border', 'exit-on-border']\n";
    let walled = format!("{promises}{sized}{legend}[limits]\nside = [3, 9]");
    assert_gets_valid_tests(&Problem::read(walled.as_bytes(), "walled").unwrap());

    let shut = "edge = 'exit'\npromises = ['walled-border']\n[legend]\n'.' = 'floor'\n\
                '#' = 'wall'\nS = 'start'\n[limits]\nside = [3, 5]";
    let shut = Problem::read(shut.as_bytes(), "shut").unwrap();
    assert_valid(&shut, &within(200_000, &Order::new(5, 5).fitted_to(&shut), 0).unwrap());
}

#[test]
fn a_test_of_every_problem_with_a_goal_meets_its_order() {
    for problem in Problem::catalogue().filter(|it| it.has_levels() && it.goal != Place::Nowhere) {
        let mut order = order(&[], (8, 6), Some(12)).fitted_to(&problem);
        // Between two corners the sides decide the least, and a knight crosses an empty board at once.
        if problem.goal == Place::Fixed {
            order.most_moves = Some(18);
        } else if !problem.limits.has_rows {
            order.moves = Some(2);
        }
        let level = within(50_000, &order, 0).unwrap_or_else(|it| panic!("{problem:?}: {it:?}"));
        let report = check(&level).unwrap();
        let moves = report.best.map(|best| best.route.len());
        assert!((order.moves..=order.most_moves.or(order.moves)).contains(&moves), "{level}");
        assert_eq!((report.routes, report.trap), (1, None), "{level}");
        assert_valid(&problem, &level);
    }
}

#[test]
fn a_problem_with_costs_of_a_million_gets_them_and_a_time_to_order() {
    for more in ["", "F = 'fire'"] {
        let file = format!(
            "[legend]\n'.' = 'floor'\nm = {{ cost = 1000000 }}\n'#' = 'wall'\nS = 'start'\n\
             E = 'exit'\n{more}\n[limits]\nside = [1, 50]"
        );
        let problem = Problem::read(file.as_bytes(), "dear").unwrap();
        assert_gets_valid_tests(&problem);
        let mut order = Order::new(6, 6).fitted_to(&problem);
        order.time = Some(2_000_005);
        let level = within(200_000, &order, 0).unwrap();
        assert_valid(&problem, &level);
        assert_eq!(solve(&level).unwrap().map(|it| it.time), order.time);
    }
}

#[test]
fn a_near_miss_is_made_only_where_the_judge_may_give_one() {
    let near_miss = |name| {
        let mut order = Order::new(6, 6).fitted_to(&Problem::find(name).unwrap());
        order.unsolvable = true;
        within(500_000, &order, 0)
    };
    let level = near_miss("2206").unwrap();
    assert_valid(&Problem::find("2206").unwrap(), &level);
    assert_eq!(solve(&level).unwrap(), None);
    assert!(matches!(near_miss("2178"), Err(GenerateError::Impossible { .. })));
}

#[test]
fn a_title_and_a_clock_ask_nothing_of_a_problem_with_no_goal() {
    let has_no_goal = |it: &Arc<Problem>| it.has_levels() && it.output.measure == Measure::Table;
    let mut order = Order::new(6, 6).fitted_to(&Problem::catalogue().find(has_no_goal).unwrap());
    let untitled = within(200_000, &order, 0).unwrap();
    (order.title, order.clock) = (Some("Table".into()), Clock::Moves);
    let titled = within(200_000, &order, 0).unwrap();
    assert_eq!(titled.title(), Some("Table"));
    assert!(untitled.positions().all(|cell| titled.tile(cell) == untitled.tile(cell)), "{titled}");
}

#[test]
fn a_campaign_on_a_problem_makes_do_with_fewer_decoys_unless_they_were_ordered() {
    let file = "[legend]\n'.' = 'floor'\nm = { cost = 50 }\n'#' = 'wall'\nS = 'start'\nE = 'exit'\n\
                [limits]\nside = [1, 50]";
    let mut order = Order::new(5, 5).fitted_to(&Problem::read(file.as_bytes(), "dear").unwrap());
    // No wrong move looks as good as one that wins at once.
    order.moves = Some(1);
    let lesson = order.campaign(1).remove(0);
    assert_eq!(lesson.decoys, Some(1..=2));
    assert_eq!(check(&within(120_000, &lesson, 0).unwrap()).unwrap().decoys, Some(0));

    order.decoys = Some(1..=2);
    assert!(matches!(
        within(120_000, &order.campaign(1)[0], 0),
        Err(GenerateError::Stopped { .. })
    ));
}

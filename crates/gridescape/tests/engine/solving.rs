use gridescape::{Game, Level, Obstacle, Outcome, Position, Solver, solve};

use crate::{level, level_with};

/// The least time, once the route has been seen to replay to it.
fn time(level: &Level) -> Option<u64> {
    let escape = solve(level).unwrap()?;
    let mut game = Game::new(level);
    assert_eq!((game.replay(&escape.route, |_| {}), game.clock()), (Outcome::Escaped, escape.time));
    Some(escape.time)
}

#[test]
fn the_fire_is_tested_in_every_cell_of_a_slide() {
    assert_eq!(time(&level("@.000>/##*###")), None);
    assert_eq!(time(&level("@.000>/######")), Some(2));
}

#[test]
fn a_key_can_take_away_the_stopper() {
    assert_eq!(time(&level("@a0A/##>#")), None);
    assert_eq!(time(&level("@.0A/##>#")), Some(2));
}

#[test]
fn a_state_with_fewer_items_is_not_pruned() {
    assert_eq!(time(&level("@a##/..0A/##>#")), Some(3));
}

#[test]
fn free_cycles_end() {
    assert_eq!(time(&level("@#/00/#>")), Some(1));
}

#[test]
fn a_late_start_changes_the_exit() {
    let level = level("*...>.@....>");
    assert_eq!(time(&level), Some(2));
    let hint = |wait| {
        Solver::new().solve_from(&Game::after_wait(&level, wait)).unwrap().map(|escape| escape.time)
    };
    assert_eq!([hint(1), hint(2), hint(5), hint(6)], [Some(3), Some(7), Some(10), None]);
}

#[test]
fn a_closed_exit_is_floor_and_cells_are_revisited() {
    assert_eq!(time(&level("@>!")), Some(3));
    assert_eq!(time(&level("!@>")), Some(3));
}

#[test]
fn each_edge_has_its_rule() {
    let times = ["wall", "void", "exit", "border"]
        .map(|edge| time(&level_with(&format!("edge = '{edge}'"), "#####/#@222/####>")));
    assert_eq!(times, [Some(7), None, Some(7), Some(6)]);
    assert_eq!(time(&level_with("edge = 'exit'", "@..!")), Some(4));
    assert_eq!(time(&level_with("edge = 'border'", "@.")), Some(0));
}

#[test]
fn the_moves_clock_charges_a_slide_once() {
    assert_eq!(time(&level_with("clock = 'moves'", "@999.00>")), Some(2));
}

#[test]
fn levers_are_pulled_in_the_best_order_however_many() {
    for levers in [2, 16, 17, 200] {
        // The nearest lever is to the right, but so is the exit.
        let row = format!("!..@{}>", "!".repeat(levers - 1));
        assert_eq!(time(&level(&row)), Some(6 + levers as u64));
    }
}

#[test]
fn each_obstacle_is_named() {
    let obstacle = |level: Level| Solver::new().obstacle(&level).unwrap();
    let lever = Position::new(0, 3);
    assert_eq!(obstacle(level("@.>")), None);
    assert_eq!(obstacle(level("@.>*")), Some(Obstacle::Fire));
    assert_eq!(obstacle(level(">@.!*")), Some(Obstacle::LeverBurns(lever)));
    assert_eq!(obstacle(level("@>#!*")), Some(Obstacle::LeverOutOfReach(lever)));
    assert_eq!(obstacle(level("*@A>")), Some(Obstacle::ExitOutOfReach));
    assert_eq!(
        obstacle(level_with("legend.G = { tile = 'ice', feature = 'exit' }", "@G.")),
        Some(Obstacle::NoStopOnExit)
    );
    assert_eq!(
        obstacle(level("@>~O/##~#/##!#")),
        Some(Obstacle::LeverOutOfReach(Position::new(2, 2)))
    );
    assert_eq!(obstacle(level("##O#/@>~#/##~#/##!#")), Some(Obstacle::NoWayBack));
}

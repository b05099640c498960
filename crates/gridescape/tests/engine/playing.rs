use gridescape::{Color, Direction, Game, Item, Level, Outcome, Position, Route};

use crate::{level, level_with};

/// The outcome, the moves that counted, the column and the clock.
fn play(level: &Level, moves: &str) -> (Outcome, usize, usize, u64) {
    let mut game = Game::new(level);
    let outcome = game.replay(&moves.parse().unwrap(), |_| {});
    (outcome, game.moves(), game.position().column, game.clock())
}

#[test]
fn a_route_stops_at_the_first_thing_that_goes_wrong() {
    assert_eq!(play(&level("@.>"), "R"), (Outcome::Unfinished, 1, 1, 1));
    assert_eq!(play(&level("@.>"), "RR"), (Outcome::Escaped, 2, 2, 2));
    assert_eq!(play(&level("@.>"), "RRL"), (Outcome::Overrun, 2, 2, 2));
    assert_eq!(play(&level("@.>"), "RUR"), (Outcome::Blocked, 1, 1, 1));
    assert_eq!(play(&level("@A>"), "RR"), (Outcome::Blocked, 0, 0, 0));
    assert_eq!(play(&level("@3O>"), "RR"), (Outcome::Fell, 1, 2, 3));
    assert_eq!(play(&level("@11>*"), "RR"), (Outcome::Burned, 1, 2, 2));
    assert_eq!(play(&level_with("edge = 'void'", "@>"), "L"), (Outcome::Fell, 1, 0, 0));
}

#[test]
fn items_count_at_once_in_mid_slide() {
    let legend = "[legend]\nk = { tile = 'ice', feature = 'key', color = 'gold' }\nK = { tile = 'ice', feature = 'door', color = 'gold' }\nl = { tile = 'ice', feature = 'lever' }";
    let level = level_with(&format!("edge = 'exit'\n{legend}"), "@kKl");
    let mut steps = Vec::new();
    let outcome = Game::new(&level).replay(&"R".parse().unwrap(), |step| {
        steps.push((step.to.is_some(), step.clock, step.gained))
    });
    let (key, lever) = (Item::Key(Color::new("gold")), Item::Lever(Position::new(0, 3)));
    assert_eq!(outcome, Outcome::Escaped);
    assert_eq!(
        steps,
        [(true, 1, Some(key)), (true, 2, None), (true, 3, Some(lever)), (false, 4, None)]
    );
}

#[test]
fn fire_crosses_ice_and_stops_at_doors_holes_and_walls() {
    let level = level("*9.A@/O#..>/.....");
    let game = Game::new(&level);
    let row =
        |row| (0..6).map(|column| game.ignition(Position::new(row, column))).collect::<Vec<_>>();
    assert_eq!(row(0), [Some(0), Some(1), Some(2), None, Some(6), None]);
    assert_eq!(row(1), [None, None, Some(3), Some(4), Some(5), None]);
}

#[test]
fn the_dead_stay_where_they_died() {
    let level = level("O@>");
    let mut game = Game::new(&level);
    assert_eq!([game.play(Direction::Left), game.play(Direction::Right)], [Outcome::Fell; 2]);
    assert_eq!((game.moves(), game.position().column), (1, 0));
}

#[test]
fn a_bad_move_is_reported_with_its_place() {
    let error = "ud→".parse::<Route>().unwrap_err();
    assert_eq!(error.to_string(), "character 3 of the moves is '→', not U, D, L or R");
}

//! Charges, jumps, turns, portals, arrows and one-way tiles, each on the map that shows its catch.

use gridescape::{Direction, Game, Level, Obstacle, Outcome, Position, Route, Solver, solve};

use crate::level_with;

const LEGEND: &str = r#"
[legend]
"v" = { feature = "arrow", toward = "D" }
"^" = { feature = "arrow", toward = "U" }
"p" = { feature = "portal", color = "blue" }
"P" = { tile = "ice", feature = "portal", color = "blue" }
"=" = { feature = "one-way", toward = "R" }
"#;

fn level(header: &str, rows: &str) -> Level {
    level_with(&format!("{header}{LEGEND}"), rows)
}

/// The least time and the fewest moves in it, once the route has been seen to play so.
fn best(header: &str, rows: &str) -> Option<(u64, usize)> {
    let level = level(header, rows);
    let (escape, mut game) = (solve(&level).unwrap()?, Game::new(&level));
    assert_eq!((game.follow(&escape.route, |_| {}), game.clock()), (Outcome::Escaped, escape.time));
    Some((escape.time, escape.route.len()))
}

fn time(header: &str, rows: &str) -> Option<u64> {
    best(header, rows).map(|(time, _)| time)
}

fn obstacle(header: &str, rows: &str) -> Obstacle {
    Solver::new().obstacle(&level(header, rows)).unwrap().unwrap()
}

fn play(header: &str, rows: &str, moves: &str) -> (Outcome, u64) {
    let level = level(header, rows);
    let mut game = Game::new(&level);
    (game.follow(&moves.parse().unwrap(), |_| {}), game.clock())
}

#[test]
fn a_later_arrival_may_have_kept_its_charge() {
    assert_eq!(time("charges = 1", "@%.%>/...##"), Some(6));
}

#[test]
fn a_charge_can_take_away_the_stopper() {
    assert_eq!(time("charges = 1", "@~%#/#>##"), Some(6));
    assert_eq!(time("", "@~%#/#>##"), Some(2));
}

#[test]
fn a_barrier_takes_a_charge_each_time() {
    assert_eq!(obstacle("charges = 1", "!%@>"), Obstacle::TooFewCharges);
    assert_eq!(time("charges = 2", "!%@>"), Some(5));
}

#[test]
fn the_heading_is_part_of_the_state() {
    assert_eq!(time("turn = { quarter = 5 }", ">.../#.#./..../##@."), Some(17));
    assert_eq!(time("facing = 'L'\nturn = { reverse = 1000000 }", "@>"), Some(1_000_001));
}

#[test]
fn a_forbidden_turn_can_close_open_ground() {
    assert_eq!(obstacle("turn = { straight = false }", "@..>/.###"), Obstacle::ForbiddenTurn);
    assert_eq!(play("turn = { straight = false }", "@..>", "RR"), (Outcome::Blocked, 1));
}

#[test]
fn a_one_way_tile_is_entered_from_one_side_and_never_by_a_jump() {
    assert_eq!(obstacle("", "!=@>"), Obstacle::OneWay);
    assert_eq!(time("", "@=#/#>#"), Some(2));
    assert_eq!(play("jumps = [{ to = [[0, 2]] }]", "@#=>", "(0,2)"), (Outcome::Blocked, 0));
}

#[test]
fn an_arrow_turns_a_walker_for_nothing_and_lets_a_jumper_rest() {
    assert_eq!(best("turn = { quarter = false }", "@v/#>"), Some((2, 1)));
    assert_eq!(best("jumps = [{ to = [[0, 2]] }]", "@#v>/##O#"), Some((2, 2)));
}

#[test]
fn a_walk_that_comes_round_is_endless() {
    assert_eq!(play("", "@v/>^", "R"), (Outcome::Endless, 3));
}

#[test]
fn a_portal_beats_an_estimate_by_distance() {
    assert_eq!(time("", "p@...../.####>p"), Some(2));
}

#[test]
fn a_slide_goes_on_out_of_the_other_portal() {
    assert_eq!(best("", "@P#P~>"), Some((3, 1)));
    assert_eq!(time("", "P@P/#>#"), Some(1));
    let icy_start =
        level_with(&format!("{LEGEND}'@' = {{ tile = 'ice', feature = 'start' }}"), "P@P/#>#");
    assert_eq!(Game::new(&icy_start).play(Direction::Right), Outcome::Endless);
}

#[test]
fn neither_portal_may_be_burning() {
    assert_eq!(obstacle("", "@.p*#p>"), Obstacle::Fire);
    assert_eq!(play("", "@p#*p>", "R"), (Outcome::Burned, 1));
}

#[test]
fn a_portal_that_is_not_one_of_two_is_refused_at_its_place() {
    for (rows, place) in [("@.\np>", (11, 1)), ("@pp\n.>P", (11, 3))] {
        let error = format!("+++\n{LEGEND}+++\n{rows}").parse::<Level>().unwrap_err();
        let gridescape::format::ReadError::Invalid(fault) = error else { panic!("{error}") };
        assert_eq!((fault.line, fault.column), place);
    }
}

#[test]
fn a_jump_clears_walls_and_pays_for_a_barrier_on_top() {
    assert_eq!(time("walk = false\njumps = [{ to = 'knight' }]", "@#/##/#>"), Some(1));
    let hop = |charges| {
        format!("charges = {charges}\njumps = [{{ to = [[0, 2]], cost = 3, charges = 1 }}]")
    };
    assert_eq!([1, 2].map(|charges| time(&hop(charges), "@#%>")), [None, Some(5)]);
    assert_eq!(play(&hop(1), "@#O>", "(0,2)"), (Outcome::Fell, 0));
    assert_eq!(
        play("edge = 'exit'\njumps = [{ to = [[0, 2]] }]", "@.", "(0,2)").0,
        Outcome::Blocked
    );
}

#[test]
fn a_win_by_items_comes_on_the_last_one() {
    assert_eq!(time("win = 'items'", "a@.A.b"), Some(6));
    assert_eq!(time("win = 'items'", "@."), Some(0));
    assert_eq!(obstacle("win = 'items'", "@a#b"), Obstacle::KeyOutOfReach(Position::new(0, 3)));
}

#[test]
fn the_best_route_has_the_fewest_moves() {
    assert_eq!(solve(&level("", ">~../~~~@")).unwrap().unwrap().route.to_string(), "LU");
    assert_eq!(best("", "#>0/@00/#00"), Some((1, 3)));
}

#[test]
fn following_hints_comes_to_an_end() {
    let level = level("", "#>0/@00/#00");
    let mut game = Game::new(&level);
    for _ in 0..3 {
        let hint = Solver::new().solve_from(&game).unwrap().unwrap();
        game.make(hint.route.iter().next().unwrap(), |_| {});
    }
    assert_eq!(game.outcome(), Outcome::Escaped);
}

#[test]
fn spare_charges_do_not_multiply_the_states() {
    let rows = vec!["%.".repeat(30); 58].join("/");
    let rows = format!("@{0}/{rows}/{1}/{2}>", ".".repeat(59), "#".repeat(60), ".".repeat(59));
    assert_eq!(Solver::with_state_budget(20_000).time(&level("charges = 10000", &rows)), Ok(None));
}

#[test]
fn a_route_spells_its_jumps() {
    let mut route: Route = "r(2, -1)DD(+0,3)".parse().unwrap();
    assert_eq!((route.to_string().as_str(), route.len()), ("R(2,-1)DD(0,3)", 5));
    assert_eq!([(); 2].map(|()| route.pop().unwrap().to_string()), ["(0,3)", "D"]);
    assert_eq!(route, "R(2,-1)D".parse().unwrap());
    assert!("R(2".parse::<Route>().unwrap_err().to_string().starts_with("character 2 "));
}

use std::collections::HashMap;

use gridescape::{Color, Event, Game, Level, Obstacle, Outcome, Position, Solver, Tile, solve};

use crate::levels::{mixed, moving, seeds};
use crate::oracle;

fn level(header: &str, rows: &str) -> Level {
    let legend = "[legend]/B = { tile = 'ice', feature = 'block' }/t = { fragile = true }";
    let legend = if header.is_empty() { legend } else { "" };
    format!("+++/{header}/{legend}/+++/{rows}").replace('/', "\n").parse().unwrap()
}

#[test]
fn small_maps_have_their_answers() {
    let spent = "keys = 'spent'";
    for (header, rows, answer) in [
        ("", "@$O>", Ok(3)),
        ("", "@$>", Err(Obstacle::Blocks)),
        ("", "@$$..>", Err(Obstacle::Blocks)),
        ("", "@$~~~#/###>##", Ok(4)),
        ("", "@.~~~#/###>##", Err(Obstacle::ExitOutOfReach)),
        ("", "@~$.>", Err(Obstacle::Blocks)),
        ("", "@B.#/#>##", Ok(2)),
        ("", "!t@>/...#", Ok(7)),
        ("", "!t@>", Err(Obstacle::Fragile)),
        (spent, "@aAA>", Err(Obstacle::TooFewKeys)),
        ("keys = 'kept'", "@aAA>", Ok(4)),
        (spent, "!Aa@A>/##a###", Ok(10)),
        ("keys = 'spent'/win = 'items'", "a@.a", Ok(4)),
    ] {
        let (level, mut solver) = (level(header, rows), Solver::new());
        let time = solver.time(&level).unwrap();
        assert_eq!(time.ok_or_else(|| solver.obstacle(&level).unwrap().unwrap()), answer, "{rows}");
    }
}

#[test]
fn best_routes_are_those_of_rules_written_apart() {
    let mut seen = HashMap::new();
    for level in seeds(2500).map(moving).chain(seeds(1000).map(mixed)) {
        let escape = solve(&level).unwrap();
        assert_eq!(
            escape.as_ref().map(|it| (it.time, it.route.len())),
            oracle::best(&level),
            "{level}"
        );
        let Some(escape) = escape else { continue };
        let outcome = Game::new(&level).follow(&escape.route, |event| {
            let kind = format!("{event:?}")
                .chars()
                .take_while(char::is_ascii_alphabetic)
                .collect::<String>();
            *seen.entry(kind).or_insert(0) += 1;
        });
        assert_eq!(outcome, Outcome::Escaped, "{level}");
    }
    for kind in ["Pushed", "Filled", "Broke", "Opened"] {
        assert!(seen.get(kind) >= Some(&20), "best routes had {seen:?}");
    }
}

#[test]
fn a_game_shows_the_map_as_the_player_has_left_it() {
    let level = level("", "..t$./#.@$O/####>");
    let (mut game, cell) = (Game::new(&level), Position::new);
    let mut events = Vec::new();
    game.follow(&"RLULD".parse().unwrap(), |event| events.push(event));
    events.retain(|event| matches!(event, Event::Filled(_) | Event::Broke(_)));
    assert_eq!(events, [Event::Filled(cell(1, 4)), Event::Broke(cell(0, 2))]);
    let tiles = [cell(1, 3), cell(1, 4), cell(0, 2)].map(|it| game.tile(it));
    assert_eq!((tiles, game.blocks()), ([Tile::FLOOR, Tile::FLOOR, Tile::HOLE], vec![cell(0, 3)]));
}

#[test]
fn spent_keys_are_counted() {
    let level = level("keys = 'spent'", "@aaAA.>");
    let mut game = Game::new(&level);
    let held = "RRLRRRL".chars().map(|way| {
        game.follow(&way.to_string().parse().unwrap(), |_| {});
        (game.keys(&Color::new("a")), game.items().len())
    });
    assert_eq!(Vec::from_iter(held), [(1, 1), (2, 1), (2, 1), (2, 1), (1, 1), (0, 0), (0, 0)]);
}

#[test]
fn a_level_past_the_budget_is_refused() {
    let yard = level("", "@.......#>/.$.$.$..##/........##/.$.$.$..##/........##");
    assert!(Solver::with_state_budget(100_000).time(&yard).is_err());
}

#[test]
fn only_some_features_may_lie_on_fragile_ground() {
    let text = "+++\n[legend]\nE = { feature = 'exit', fragile = true }\n+++\n@E";
    let fault = text.parse::<Level>().unwrap_err().to_string();
    assert!(
        fault.contains("line 3") && fault.contains("only the start, a lever or a key"),
        "{fault}"
    );
}

#[test]
fn a_hint_is_for_the_state_that_a_game_was_given() {
    let level = level("", "@$O>");
    let mut pushed = Game::new(&level);
    pushed.follow(&"R".parse().unwrap(), |_| {});
    let hint = Solver::new().solve_from(&pushed.at(pushed.state().clone(), 0)).unwrap();
    assert_eq!(hint.map(|it| it.time), Some(2));
}

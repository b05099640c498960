use std::collections::{BTreeSet, HashMap};

use gridescape::{
    Clock, Edge, Escape, Event, Feature, Game, Item, Level, LevelBuilder, Move, Outcome, Position,
    Route, Terrain, Tile, Turn, Win, solve,
};
use gridescape_design::{Analysis, Checker, check};

use crate::brute_force::{Play, burnt_out, can_win, without_fire};
use crate::levels::{mixed, moving, seeds};

fn after<'level>(level: &'level Level, route: &Route) -> Game<'level> {
    let mut game = Game::new(level);
    assert_eq!(game.replay(route, |_| {}), Outcome::Unfinished);
    game
}

fn used_by(level: &Level, route: &Route) -> Vec<Position> {
    let feature = |cell: Position| level.tile(cell).feature();
    let is_door = |cell: &Position| matches!(feature(*cell), Some(Feature::Door(_)));
    let (mut used, mut keys, mut here, mut way) =
        (Vec::new(), Vec::new(), Some(level.start()), None);
    let mut game = Game::new(level);
    for action in route.iter() {
        game.make(action, |event| match event {
            Event::Moved { to, direction, .. } => {
                (here, way) = (to, direction.or(way));
                used.extend(to.filter(is_door));
                let opens = |(color, _): &&(_, _)| {
                    to.and_then(feature) == Some(&Feature::Door(Clone::clone(color)))
                };
                used.extend(keys.iter().filter(opens).map(|&(_, cell)| cell));
            }
            Event::Gained(Item::Key(color)) => keys.extend(here.map(|cell| (color, cell))),
            _ => {}
        });
        let Some((cell, way)) = here.zip(way).filter(|_| matches!(action, Move::Walk(_))) else {
            continue;
        };
        let onward = match feature(cell) {
            Some(Feature::Arrow(toward)) => Some(*toward),
            _ => (game.tile(cell).terrain() == Terrain::Ice).then_some(way),
        };
        used.extend(onward.and_then(|way| level.neighbor(cell, way)).filter(is_door));
    }
    used.extend(keys.iter().filter(|_| level.rules().win == Win::Items).map(|&(_, cell)| cell));
    used.extend(here.filter(|&end| feature(end) == Some(&Feature::Exit)));
    used
}

fn hold_to_brute_force(level: &Level) -> Analysis {
    let report = check(level).unwrap();
    let (game, calm) = (Game::new(level), without_fire(level));
    let burnt_out = burnt_out(&game);
    let time = solve(level).unwrap().map_or(0, |escape| escape.time);
    let play = Play::all(game, burnt_out.max(time) + 1);

    let rank = |game: &Game| (game.clock(), game.moves());
    let least = play.best();
    let best = play.with(Outcome::Escaped).filter(|(_, game)| Some(rank(game)) == least);
    let mut best: Vec<Route> = best.flat_map(|(index, _)| play.routes_to(index)).collect();
    let number = |action| level.rules().moves().position(|known| known == action);
    best.sort_by_cached_key(|route| Vec::from_iter(route.iter().map(number)));
    let found = report.best.as_ref().map(|escape| (escape.time, &escape.route));
    assert_eq!(found, least.map(|(time, _)| (time, &best[0])), "{level}");
    assert_eq!((report.routes, report.routes_capped), (best.len() as u64, false), "{level}");
    match &report.second_route {
        Some(second) => assert!(best[1..].contains(second), "{level}"),
        None => assert!(best.len() < 2, "{level}"),
    }

    let mut verdicts = HashMap::new();
    let mut is_trap = |game: &Game, route: &Route| {
        let verdict = verdicts.entry(game.state().clone());
        *verdict.or_insert_with(|| !can_win(after(&calm, route)))
    };
    let rests = play.with(Outcome::Unfinished);
    let traps =
        rests.filter(|&(index, game)| is_trap(game, &play.routes_to(index).next().unwrap()));
    let traps: BTreeSet<Position> = traps.map(|(_, game)| game.position()).collect();
    assert_eq!(report.trap_cells, Vec::from_iter(traps), "{level}");
    match &report.trap {
        Some(route) => assert!(is_trap(&after(level, route), route), "{level}"),
        None => assert_eq!(report.trap_cells, [], "{level}"),
    }

    let wins_after = |&wait: &u64| can_win(Game::after_wait(level, wait as u32));
    let slack = (0..=burnt_out).rev().find(wins_after).filter(|&wait| wait < burnt_out);
    assert_eq!(report.slack, slack, "{level}");

    let used: BTreeSet<Position> = best.iter().flat_map(|route| used_by(level, route)).collect();
    let unused = level.features().filter(|(cell, feature)| {
        matches!(feature, Feature::Key(_) | Feature::Door(_) | Feature::Exit)
            && !used.contains(cell)
            && !best.is_empty()
    });
    assert_eq!(report.unused, unused.map(|(cell, _)| cell).collect::<Vec<_>>(), "{level}");

    let entered_calmly = Play::all(Game::new(&calm), 0).entered;
    let missed = level.positions().filter(|&cell| {
        let tile = level.tile(cell);
        tile.is_ground() && tile.feature() != Some(&Feature::Fire) && !play.entered.contains(&cell)
    });
    let (cut_off, unreachable) = missed.partition(|cell| entered_calmly.contains(cell));
    assert_eq!((&report.cut_off, &report.unreachable), (&cut_off, &unreachable), "{level}");
    report
}

#[test]
fn reports_agree_with_brute_force_on_mixed_levels() {
    // The brute force searches again from every state.
    let is_small = |level: &Level| {
        !level.has_moving_parts() || Checker::with_state_budget(3000).check(level).is_ok()
    };
    let levels = seeds(1500).map(mixed).chain(seeds(500).map(moving)).filter(is_small);
    let reports = Vec::from_iter(levels.map(|level| hold_to_brute_force(&level)));
    let count = |has: fn(&Analysis) -> bool| reports.iter().filter(|report| has(report)).count();
    // The levels must show every kind of finding, or agreeing would prove little.
    for (finding, count) in [
        ("no escape", count(|report| report.best.is_none())),
        ("several routes", count(|report| report.routes > 2)),
        ("a trap", count(|report| report.best.is_some() && report.trap.is_some())),
        ("slack", count(|report| report.slack > Some(1))),
        ("unused things", count(|report| !report.unused.is_empty())),
        ("cut off cells", count(|report| !report.cut_off.is_empty())),
    ] {
        assert!(count >= 15, "only {count} levels have {finding}");
    }
}

#[test]
fn costs_of_up_to_a_million_change_nothing_but_the_time() {
    const FACTOR: u32 = 100_000;
    let mut compared = 0;
    for level in seeds(1500).map(|seed| without_fire(&mixed(seed))) {
        let mut dear = level.to_builder();
        for cell in level.positions().filter(|&cell| level.tile(cell).is_ground()) {
            let tile = level.tile(cell);
            dear.set(cell, tile.clone().with_cost(tile.cost() * FACTOR));
        }
        let dear = dear.build().unwrap();
        let [mut cheap, report] = [&level, &dear].map(|it| check(it).unwrap());
        let time = |best: &Option<Escape>| best.as_ref().map(|it| it.time);
        assert_eq!(time(&report.best), time(&solve(&dear).unwrap()), "{dear}");
        let rules = level.rules();
        let has_no_fees = !level.has_moving_parts()
            && rules.walk == Some(0)
            && rules.turn == Turn::FREE
            && rules.jumps.is_empty();
        if has_no_fees && level.clock() == Clock::Cells && level.edge() != Edge::Exit {
            cheap.best.iter_mut().for_each(|best| best.time *= u64::from(FACTOR));
            assert_eq!(report, cheap, "{dear}");
            compared += usize::from(time(&report.best) > Some(1_000_000));
        }
    }
    assert!(compared >= 10, "{compared}");
}

fn report_on(rows: &str) -> Analysis {
    hold_to_brute_force(&rows.replace('/', "\n").parse().unwrap())
}

#[test]
fn a_free_cycle_adds_no_routes() {
    assert_eq!(report_on("@#/00/#>").routes, 1);
}

#[test]
fn a_key_can_be_the_trap() {
    let report = report_on("a@0A0/O#>##");
    assert_eq!(report.unused, [Position::new(0, 0)]);
    assert_eq!(report.trap.unwrap().to_string(), "L");
}

#[test]
fn a_late_player_may_take_the_far_exit() {
    assert_eq!(report_on("*...>.@....>").slack, Some(5));
}

#[test]
fn the_start_alone_can_bound_the_slack() {
    assert_eq!(report_on("*..@aA>").slack, Some(2));
}

#[test]
fn nothing_lies_beyond_a_win() {
    let report = report_on("@>~~/##.#");
    assert_eq!((report.trap, report.unreachable.len()), (None, 3));
}

#[test]
fn counts_are_exact_up_to_the_cap() {
    let room = |width, height| {
        let mut builder = LevelBuilder::new(width, height, Tile::FLOOR);
        builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Start));
        builder.set(Position::new(height - 1, width - 1), Tile::FLOOR.with(Feature::Exit));
        let report = check(&builder.build().unwrap()).unwrap();
        (report.routes, report.routes_capped)
    };
    // 53 choose 26, and then two counts past the cap, the last far past 64 bits.
    assert_eq!(room(28, 27), (973_469_712_824_056, false));
    assert_eq!(room(28, 28), (10_u64.pow(15), true));
    assert_eq!(room(200, 200), (10_u64.pow(15), true));
}

#[test]
fn a_budget_gives_the_same_report_or_an_error() {
    let (mut checker, mut refusals) = (Checker::with_state_budget(300), 0);
    for level in (0..300).map(mixed).filter(|it| !it.has_moving_parts()) {
        match checker.check(&level) {
            Ok(report) => assert_eq!(report, check(&level).unwrap(), "{level}"),
            Err(_) => refusals += 1,
        }
    }
    assert!((1..200).contains(&refusals), "{refusals} refusals");
}

#[test]
fn a_level_without_items_is_held_to_the_budget_too() {
    let check =
        |rows: &str, budget| Checker::with_state_budget(budget).check(&rows.parse().unwrap());
    // Six cells, of which two are reached; and five cells, with more states for the sliding.
    assert!(check("@>####", 6).is_ok() && check("@>####", 5).is_err());
    assert!(check(".~@~>", 9).is_ok() && check(".~@~>", 5).is_err());
}

//! `design::check` against a brute force that only plays the game, and keeps late arrivals too.

use std::collections::{BTreeMap, BTreeSet};

use gridescape::design::{Checker, Report, check};
use gridescape::{
    Clock, Color, Direction, Edge, Feature, Game, Item, Level, LevelBuilder, Outcome, Position,
    Route, Terrain, Tile, solve,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn mixed_level(seed: u64) -> Level {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let (width, height) = (2 + below(5), 1 + below(5));
    let (walls, ice) = (below(4), below(5));
    let costs: &[u8] = [&[1][..], &[0], &[0, 0, 1], &[0, 1, 2, 9]][below(4)];
    let key = |name: &str| Feature::Key(Color::new(name));
    let door = |name: &str| Feature::Door(Color::new(name));
    let extras = [Feature::Exit, Feature::Lever, Feature::Fire, Feature::Fire];
    let extras = [&extras[..], &[key("a"), key("a"), door("a"), door("a"), key("b"), door("b")]];
    let mut features = vec![Feature::Start, Feature::Exit];
    features.extend(extras.concat().into_iter().filter(|_| below(3) == 0));

    let mut builder = LevelBuilder::new(width, height, Tile::WALL);
    builder
        .edge([Edge::Wall, Edge::Wall, Edge::Wall, Edge::Void, Edge::Exit, Edge::Border][below(6)]);
    builder.clock([Clock::Cells, Clock::Cells, Clock::Moves][below(3)]);
    let mut cells: Vec<usize> = (0..width * height).collect();
    let mut features = features.into_iter();
    while !cells.is_empty() {
        let cell = cells.swap_remove(below(cells.len()));
        let cost = costs[below(costs.len())];
        let ground = if below(4) < ice { Tile::ice(cost) } else { Tile::floor(cost) };
        let tile = match features.next() {
            Some(feature) => ground.fireproof(below(6) == 0).with(feature),
            None if below(10) < walls => Tile::WALL,
            None if below(20) == 0 => Tile::HOLE,
            None => ground.fireproof(below(8) == 0),
        };
        builder.set(Position::new(cell / width, cell % width), tile);
    }
    builder.build().unwrap()
}

fn without_fire(level: &Level) -> Level {
    let mut builder = level.to_builder();
    for (position, _) in level.features().filter(|(_, feature)| **feature == Feature::Fire) {
        let tile = level.tile(position);
        let is_ice = tile.terrain() == Terrain::Ice;
        builder.set(position, if is_ice { Tile::ice } else { Tile::floor }(tile.cost()));
    }
    builder.build().unwrap()
}

/// What playing every move string finds.
struct Play<'level> {
    /// Each game that is won or at rest, with the last moves that lead to it in the fewest.
    games: Vec<(Game<'level>, Vec<(usize, Direction)>)>,
    entered: BTreeSet<Position>,
}

impl<'level> Play<'level> {
    /// Games differ by cell, items and clock; only clocks past `horizon` count as one.
    fn all(game: Game<'level>, horizon: u64) -> Self {
        let name = |game: &Game| {
            let is_won = game.outcome() == Outcome::Escaped;
            (game.position(), game.items().clone(), game.clock().min(horizon), is_won)
        };
        let (mut seen, mut done) = (BTreeSet::from([name(&game)]), 0);
        let mut play = Self { entered: [game.position()].into(), games: vec![(game, Vec::new())] };
        while done < play.games.len() {
            let mut layer = BTreeMap::new();
            for (index, (before, _)) in play.games.iter().enumerate().skip(done) {
                for direction in Direction::ALL {
                    let (mut game, mut cells) = (before.clone(), Vec::new());
                    let outcome =
                        game.replay(&Route::from_iter([direction]), |step| cells.push(step.to));
                    if outcome == Outcome::Burned {
                        cells.pop();
                    }
                    play.entered.extend(cells.into_iter().flatten());
                    if matches!(outcome, Outcome::Unfinished | Outcome::Escaped)
                        && !seen.contains(&name(&game))
                    {
                        let (_, last) = layer.entry(name(&game)).or_insert((game, Vec::new()));
                        last.push((index, direction));
                    }
                }
            }
            done = play.games.len();
            seen.extend(layer.keys().cloned());
            play.games.extend(layer.into_values());
        }
        play
    }

    fn with(&self, outcome: Outcome) -> impl Iterator<Item = (usize, &Game<'level>)> {
        let games = self.games.iter().map(|(game, _)| game).enumerate();
        games.filter(move |(_, game)| game.outcome() == outcome)
    }

    fn routes_to(&self, index: usize) -> Box<dyn Iterator<Item = Route> + '_> {
        if index == 0 {
            return Box::new([Route::new()].into_iter());
        }
        Box::new(self.games[index].1.iter().flat_map(|&(before, last)| {
            self.routes_to(before).map(move |route| route.moves().chain([last]).collect())
        }))
    }
}

fn can_win(game: Game<'_>, horizon: u64) -> bool {
    Play::all(game, horizon).with(Outcome::Escaped).next().is_some()
}

fn after<'level>(level: &'level Level, route: &Route) -> Game<'level> {
    let mut game = Game::new(level);
    assert_eq!(game.replay(route, |_| {}), Outcome::Unfinished);
    game
}

fn used_by(level: &Level, route: &Route) -> Vec<Position> {
    let mut steps = Vec::new();
    Game::new(level).replay(route, |step| steps.push(step));
    let feature = |cell: Position| level.tile(cell).feature();
    let mut used = vec![steps.last().map_or(Some(level.start()), |step| step.to)];
    used.retain(|end| end.and_then(feature) == Some(&Feature::Exit));
    for (index, step) in steps.iter().enumerate() {
        let (Some(cell), later) = (step.to, &steps[index + 1..]) else { continue };
        let stops = later.first().is_none_or(|next| next.move_number > step.move_number);
        let stopper = level.neighbor(cell, step.direction);
        let stopper = stopper.filter(|_| stops && level.tile(cell).terrain() == Terrain::Ice);
        let is_door = |cell: &Option<_>| matches!(cell.and_then(feature), Some(Feature::Door(_)));
        used.extend([Some(cell), stopper].into_iter().filter(is_door));
        if let Some(Item::Key(color)) = &step.gained {
            let door = Feature::Door(color.clone());
            let opens = later.iter().any(|step| step.to.and_then(feature) == Some(&door));
            used.push(step.to.filter(|_| opens));
        }
    }
    used.into_iter().flatten().collect()
}

fn hold_to_brute_force(level: &Level) -> Report {
    let report = check(level).unwrap();
    let (game, calm) = (Game::new(level), without_fire(level));
    let burnt_out = level.positions().filter_map(|cell| game.ignition(cell)).max().unwrap_or(0);
    let time = solve(level).unwrap().map_or(0, |escape| escape.time);
    let play = Play::all(game, burnt_out.max(time) + 1);

    let rank = |game: &Game| (game.clock(), game.moves());
    let least = play.with(Outcome::Escaped).map(|(_, game)| rank(game)).min();
    let best = play.with(Outcome::Escaped).filter(|(_, game)| Some(rank(game)) == least);
    let mut best: Vec<Route> = best.flat_map(|(index, _)| play.routes_to(index)).collect();
    best.sort_by_key(|route| route.moves().collect::<Vec<_>>());
    let found = report.best.as_ref().map(|escape| (escape.time, &escape.route));
    assert_eq!(found, least.map(|(time, _)| (time, &best[0])), "{level}");
    assert_eq!((report.routes, report.routes_capped), (best.len() as u64, false), "{level}");
    match &report.second_route {
        Some(second) => assert!(best[1..].contains(second), "{level}"),
        None => assert!(best.len() < 2, "{level}"),
    }

    let mut verdicts = BTreeMap::new();
    let mut is_trap = |game: &Game, route: &Route| {
        let verdict = verdicts.entry((game.position(), game.items().clone()));
        *verdict.or_insert_with(|| !can_win(after(&calm, route), 0))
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

    let wins_after = |&wait: &u64| can_win(Game::after_wait(level, wait as u32), burnt_out);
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
    let reports: Vec<Report> =
        (0..6000).map(|seed| hold_to_brute_force(&mixed_level(seed))).collect();
    let count = |has: fn(&Report) -> bool| reports.iter().filter(|report| has(report)).count();
    // The levels must show every kind of finding, or agreeing would prove little.
    for (finding, count) in [
        ("no escape", count(|report| report.best.is_none())),
        ("several routes", count(|report| report.routes > 2)),
        ("a trap", count(|report| report.best.is_some() && report.trap.is_some())),
        ("slack", count(|report| report.slack > Some(1))),
        ("unused things", count(|report| !report.unused.is_empty())),
        ("cut off cells", count(|report| !report.cut_off.is_empty())),
    ] {
        assert!(count >= 50, "only {count} levels have {finding}");
    }
}

fn report_on(rows: &str) -> Report {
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
    for level in (0..300).map(mixed_level) {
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

//! Generated levels, held to their orders through the public interface alone.

use std::ops::ControlFlow::{Break, Continue};

use gridescape::{Clock, Direction, Event, Feature, Game, Level, Outcome, Terrain, Tile, solve};
use gridescape_design::Mechanic::{
    self, Arrows, Barriers, Blocks, Fire, Fragile, Holes, Ice, Keys, Levers, OneWays, Portals,
    SpentKeys,
};
use gridescape_design::{GenerateError, Order, check, generate};
use gridescape_problems::Problem;

const CLASSIC: &[Mechanic] = &[Ice, Fire, Levers, Keys];
const FIXED: &[Mechanic] = &[Ice, Fire, Levers, Keys, Barriers, Portals, Arrows, OneWays];

pub fn order(rules: &[Mechanic], (width, height): (usize, usize), moves: Option<usize>) -> Order {
    let mut order = Order::new(width, height);
    (order.rules, order.moves, order.unique, order.no_traps) = (rules.into(), moves, true, true);
    order
}

pub fn within(most_tries: u64, order: &Order, index: u64) -> Result<Level, GenerateError> {
    generate(order, 7, index, |now| if now.tried < most_tries { Continue(()) } else { Break(()) })
}

/// Makes a level, and holds it to all that its order says but the rules.
fn made(order: &Order) -> Level {
    let level = within(500_000, order, 0).unwrap_or_else(|error| panic!("{order:?}: {error:?}"));
    let report = check(&level).unwrap();
    let best = report.best.expect("solvable");
    assert_eq!((level.width(), level.height()), (order.width, order.height));
    assert_eq!(level.par(), Some(best.time), "{level}");
    let moves = order.moves.unwrap_or(0)..=order.most_moves.or(order.moves).unwrap_or(usize::MAX);
    assert!(moves.contains(&best.route.len()), "{level}");
    assert!(order.difficulty.iter().all(|it| it.contains(&report.difficulty.unwrap())), "{level}");
    assert!(order.decoys.iter().all(|it| it.contains(&report.decoys.unwrap())), "{level}");
    assert!(order.slack.iter().all(|it| it.contains(&report.slack.unwrap())), "{level}");
    assert!(order.time.is_none_or(|time| time == best.time), "{level}");
    assert!(!order.unique || report.routes == 1, "{level}");
    assert!(!order.no_traps || report.trap.is_none(), "{level}");
    let is_lure = |&cell: &_| level.tile(cell).feature() == Some(&Feature::Exit);
    assert!(report.unused.iter().all(is_lure) || order.rules.contains(&SpentKeys), "{level}");
    assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    level
}

fn rule_of(tile: &Tile) -> Option<Mechanic> {
    match tile.feature() {
        Some(Feature::Fire) => Some(Fire),
        Some(Feature::Lever) => Some(Levers),
        Some(Feature::Key(_) | Feature::Door(_)) => Some(Keys),
        Some(Feature::Barrier) => Some(Barriers),
        Some(Feature::Portal(_)) => Some(Portals),
        Some(Feature::Arrow(_)) => Some(Arrows),
        Some(Feature::OneWay(_)) => Some(OneWays),
        _ => (tile.terrain() == Terrain::Ice).then_some(Ice),
    }
}

fn time_and_moves(level: &Level) -> Option<(u64, usize)> {
    check(level).unwrap().best.map(|best| (best.time, best.route.len()))
}

fn assert_that_just_these_matter(rules: &[Mechanic], level: &Level) {
    let mut entered = Vec::new();
    Game::new(level).follow(&solve(level).unwrap().unwrap().route, |event| {
        if let Event::Moved { to: Some(cell), .. } = event {
            entered.extend(rule_of(level.tile(cell)));
        }
    });
    for &rule in FIXED {
        let cells = level.positions().filter(|&cell| rule_of(level.tile(cell)) == Some(rule));
        let mut without = level.to_builder();
        let count = cells.map(|cell| _ = without.set(cell, Tile::FLOOR)).count();
        assert_eq!(count > 0, rules.contains(&rule), "{rule} in {level}");
        let matters = match rule {
            Fire => {
                let calm = solve(&without.build().unwrap()).unwrap().unwrap();
                check(level).unwrap().slack.is_some_and(|it| it <= 2)
                    && Game::new(level).follow(&calm.route, |_| {}) == Outcome::Burned
            }
            _ => {
                time_and_moves(&without.build().unwrap()) != time_and_moves(level)
                    && entered.contains(&rule)
            }
        };
        assert_eq!(matters, count > 0, "{rule} in {level}");
    }
}

#[test]
fn each_rule_of_a_set_matters() {
    let subset =
        |set: usize| CLASSIC.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1);
    let mut sets = Vec::from_iter((0..16).map(|set| subset(set).map(|(_, &it)| it).collect()));
    for &rule in &FIXED[CLASSIC.len()..] {
        sets.extend([vec![rule], vec![Ice, rule]]);
    }
    for rules in sets {
        assert_that_just_these_matter(&rules, &made(&order(&rules, (8, 7), Some(12))));
    }
}

#[test]
fn a_level_on_ice_offers_choices_and_uses_its_map() {
    for (rules, side, moves) in
        [(&[Ice, Fire][..], 12, 14), (&[Ice, Keys], 12, 16), (&[Ice, Keys, Levers, Fire], 14, 24)]
    {
        let level = made(&order(rules, (side, side), Some(moves)));
        let report = check(&level).unwrap();
        let ground = level.positions().filter(|&cell| level.tile(cell).is_ground()).count();
        let waste = report.unreachable.len() + report.cut_off.len();
        assert!(report.forced <= Some(0.35) && 4 * waste <= ground, "{level}");
    }
}

/// The time of `level` with `tile` in one cell, for each cell that `is_one`.
fn times_with(level: &Level, is_one: impl Fn(&Tile) -> bool, tile: &Tile) -> Vec<Option<u64>> {
    let cells = level.positions().filter(|&cell| is_one(level.tile(cell)));
    let changed = cells.map(|cell| level.to_builder().set(cell, tile.clone()).build().unwrap());
    changed.map(|level| solve(&level).unwrap().map(|it| it.time)).collect()
}

#[test]
fn each_hole_and_moving_part_matters() {
    for (others, ground) in [(&[][..], Tile::FLOOR), (&[Ice], Tile::ice(1))] {
        let made = |rule| made(&order(&[others, &[rule]].concat(), (8, 8), None));
        let is_block: fn(&Tile) -> bool = |it| it.feature() == Some(&Feature::Block);
        for (rule, is_one, tile) in [
            (Blocks, is_block, &ground),
            (Blocks, is_block, &Tile::WALL),
            (Holes, |it| *it == Tile::HOLE, &ground),
            (Fragile, Tile::is_fragile, &ground),
        ] {
            let level = made(rule);
            let times = times_with(&level, is_one, tile);
            assert!(!times.is_empty() && !times.contains(&level.par()), "{times:?} in {level}");
        }
        let level = made(SpentKeys);
        let kept = level.to_builder().rules(gridescape::Rules::default()).build().unwrap();
        assert_ne!(solve(&kept).unwrap().map(|it| it.time), level.par(), "{level}");
    }
}

#[test]
fn a_slack_can_be_ordered() {
    let mut order = order(&[Ice], (9, 9), None);
    order.slack = Some(4..=5);
    made(&order);
}

#[test]
fn a_campaign_teaches_each_rule_alone_and_then_mixes_it() {
    let orders = order(&[Ice, Arrows, Keys], (10, 9), None).campaign(9);
    let rules = Vec::from_iter(orders.iter().map(|order| &order.rules[..]));
    let chapters: [&[&[Mechanic]]; 3] = [
        &[&[Ice], &[Ice]],
        &[&[Arrows], &[Arrows], &[Arrows, Ice]],
        &[&[Keys], &[Keys], &[Keys, Ice, Arrows], &[Keys, Ice, Arrows]],
    ];
    assert_eq!(rules, chapters.concat());
    let (mut titles, mut climb) = (std::collections::HashSet::new(), Vec::new());
    for (place, order) in orders.iter().enumerate() {
        let level = made(order);
        assert_that_just_these_matter(&order.rules, &level);
        assert!(titles.insert(level.title().unwrap().to_owned()));
        let (decoys, cells) =
            (check(&level).unwrap().decoys.unwrap(), level.width() * level.height());
        match place {
            0 | 2 | 5 => assert!(decoys <= 2 && cells == 49, "{level}"),
            _ => climb.push((decoys, cells)),
        }
    }
    assert!(
        climb.is_sorted_by(|easier, harder| easier.0 < harder.0 && easier.1 <= harder.1),
        "{climb:?}"
    );
    assert_eq!(climb.last(), Some(&(9, 90)));
}

#[test]
fn a_campaign_of_any_length_has_every_rule_and_no_title_twice() {
    for (rules, count) in
        [0, 1, 2, 5, 12].into_iter().flat_map(|it| [1, 2, 3, 7, 100].map(|count| (it, count)))
    {
        let rules = &Mechanic::all()[..rules];
        let orders = order(rules, (12, 12), None).campaign(count);
        let titles = std::collections::HashSet::<_>::from_iter(orders.iter().map(|it| &it.title));
        assert_eq!((orders.len(), titles.len()), (count, count));
        assert!(rules.iter().all(|rule| orders.iter().any(|it| it.rules.contains(rule))));
    }
}

#[test]
fn ranges_and_a_clock_of_moves_are_kept() {
    let mut order = order(&[Ice], (8, 8), Some(6));
    (order.most_moves, order.difficulty, order.clock) = (Some(9), Some(7.0..=7.5), Clock::Moves);
    let level = made(&order);
    assert_eq!(level.par(), time_and_moves(&level).map(|(_, moves)| moves as u64));
}

#[test]
fn an_unsolvable_level_is_one_cell_from_a_solvable_one() {
    for rules in [&[][..], &[Ice], &[Ice, Fire, Keys], &[Blocks]] {
        let mut order = order(rules, (8, 7), None);
        order.unsolvable = true;
        let level = within(500_000, &order, 0).unwrap();
        assert_eq!((solve(&level), level.par()), (Ok(None), None), "{level}");
        // Neither end is walled in, and only a plain maze is cut in two.
        let ground = level.positions().filter(|&cell| level.tile(cell).is_ground()).count();
        for (end, _) in
            level.features().filter(|(_, it)| matches!(it, Feature::Start | Feature::Exit))
        {
            let (mut open, mut room) = (vec![end], std::collections::HashSet::new());
            while let Some(cell) = open.pop() {
                if *level.tile(cell) != Tile::WALL && room.insert(cell) {
                    open.extend(Direction::ALL.iter().filter_map(|&way| level.neighbor(cell, way)));
                }
            }
            assert!(
                4 * room.len() >= ground && room.contains(&level.start()) >= !rules.is_empty(),
                "{level}"
            );
        }
        let is_mended = |cell, tile| {
            let mended = level.to_builder().set(cell, tile).build();
            mended.is_ok_and(|level| solve(&level).unwrap().is_some())
        };
        let tiles = || [Tile::FLOOR, Tile::ice(1), Tile::WALL].into_iter();
        assert!(level.positions().any(|cell| tiles().any(|tile| is_mended(cell, tile))), "{level}");
    }
}

#[test]
fn a_large_map_takes_every_rule_in_few_tries() {
    let mut order = Order::new(160, 160);
    order.rules = CLASSIC.into();
    assert_that_just_these_matter(CLASSIC, &within(1500, &order, 0).unwrap());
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

/// This holds the generator to the same levels on every platform. A change to the search changes
/// them, and is worth a line in the release notes.
#[test]
fn a_seed_and_an_index_name_a_level() {
    let order = order(CLASSIC, (9, 7), Some(12));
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
    assert_eq!(miss.causes[0].to_string(), format!("its number of moves is {moves}, not 15"));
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
        (order(CLASSIC, (3, 2), None), "needs 7 cells"),
        (order(&[Keys], (9, 9), Some(2)), "fewest moves"),
        (order(&[], (4, 4), Some(12)), "over 11 moves"),
        (order(&[Ice], (4, 4), Some(usize::MAX)), "over 15 moves"),
        (timed(&[Fire], Some(5), 6), "every move takes a second"),
        (timed(&[Ice], None, 0), "least time"),
        (timed(&[Ice], Some(2), u64::MAX), "over 108 seconds"),
    ] {
        match generate(&order, 0, 0, |_| Continue(())) {
            Err(GenerateError::Impossible { cause, .. }) if cause.to_string().contains(words) => {}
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

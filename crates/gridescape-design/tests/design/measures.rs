//! `forced`, `difficulty` and `decoys`, against their definitions played out on a plain game.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use gridescape::{
    Color, Direction, Edge, Escape, Feature, FeatureKind, Game, Jump, Level, LevelBuilder, Move,
    Offset, Outcome, Position, Quota, Route, Rules, Solver, Tile, Turn,
};
use gridescape_design::cases::Random;
use gridescape_design::check;

/// A level with any of the features, and the same with its fire put out.
fn mixed_level(seed: u64) -> (Level, Level) {
    let mut random = Random::new(seed, 0);
    let (width, height) = (random.within(3..=5), random.within(2..=4));
    let mut features = vec![Feature::Start, Feature::Exit];
    for kind in FeatureKind::ALL.iter().filter(|kind| kind.quota != Quota::One) {
        let most = if kind == Feature::Block.kind() { 1 } else { 2 };
        let copies = if kind.quota == Quota::Pair { 2 } else { random.within(1..=most) };
        if random.chance(30) && features.len() + copies <= width * height {
            features.extend(
                (0..copies).map(|_| kind.make(Color::new("a"), random.one_of(Direction::ALL))),
            );
        }
    }
    let mut rules = Rules::default();
    rules.edge = random.one_of([Edge::Wall, Edge::Wall, Edge::Void, Edge::Exit]);
    rules.charges = random.below(3) as u32;
    rules.turn = random.one_of([Turn::FREE, Turn::FREE, Turn { reverse: None, ..Turn::FREE }]);
    rules.jumps.extend(random.chance(30).then(|| Jump::new(Offset::new(1, 1), 0, 1)));

    let mut builders = [(); 2].map(|()| LevelBuilder::new(width, height, Tile::FLOOR));
    let mut cells = Vec::from_iter(0..width * height);
    while !cells.is_empty() {
        let cell = cells.swap_remove(random.below(cells.len()));
        let ground = if random.chance(50) { Tile::ice(1) } else { Tile::FLOOR };
        let tile = match features.pop() {
            Some(feature) => ground.with(feature),
            None if random.chance(15) => Tile::WALL,
            None if random.chance(15) => Tile::HOLE,
            None => ground.fragile(random.chance(5)),
        };
        let calm = if tile.feature() == Some(&Feature::Fire) {
            tile.clone().disarmed()
        } else {
            tile.clone()
        };
        for (builder, tile) in builders.iter_mut().zip([tile, calm]) {
            builder.set(Position::new(cell / width, cell % width), tile);
        }
    }
    builders.map(|mut builder| builder.rules(rules.clone()).build().unwrap()).into()
}

fn forced(level: &Level, route: &Route) -> f64 {
    let (mut game, mut behind, mut count) = (Game::new(level), None, 0);
    for taken in route.iter() {
        let has_choice = level.rules().moves().filter(|&other| other != taken).any(|other| {
            let mut game = game.clone();
            matches!(game.make(other, |_| {}), Outcome::Unfinished | Outcome::Escaped)
                && Some(game.position()) != behind
        });
        count += u32::from(!has_choice);
        behind = Some(game.position());
        game.make(taken, |_| {});
    }
    f64::from(count) / route.len().max(1) as f64
}

/// The fewest moves to a win.
fn moves_left(game: &Game<'_>) -> Option<usize> {
    let (mut open, mut seen) = (VecDeque::from([game.at(game.state().clone(), 0)]), HashSet::new());
    while let Some(game) = open.pop_front() {
        if game.outcome() == Outcome::Escaped {
            return Some(game.moves());
        } else if seen.insert(game.state().clone()) {
            open.extend(survivors(&game).map(|(_, next)| next));
        }
    }
    None
}

fn survivors<'a>(game: &Game<'a>) -> impl Iterator<Item = (Move, Game<'a>)> {
    game.level().rules().moves().filter_map(|action| {
        let mut next = game.clone();
        matches!(next.make(action, |_| {}), Outcome::Unfinished | Outcome::Escaped)
            .then_some((action, next))
    })
}

fn decoys(level: &Level, calm: &Level, best: &Escape) -> u64 {
    let is_item =
        |cell| matches!(level.tile(cell).feature(), Some(Feature::Lever | Feature::Key(_)));
    let mut items = BTreeMap::new();
    Game::new(level).replay(&best.route, |step| {
        step.to.filter(|&to| is_item(to)).map(|to| items.entry(to).or_insert(step.move_number));
    });
    let calmed = |game: &Game| Game::new(calm).at(game.state().clone(), 0);
    let (mut game, mut behind, mut last, mut count) = (Game::new(level), None, Vec::new(), 0);
    for (action, number) in best.route.iter().zip(1..) {
        let wanted = Vec::from_iter(items.iter().filter(|it| *it.1 >= number).map(|it| *it.0));
        let is_exit = |&cell: &Position| {
            let is_on_border =
                Direction::ALL.iter().any(|&way| level.neighbor(cell, way).is_none());
            level.tile(cell).feature() == Some(&Feature::Exit)
                || is_on_border && level.edge() == Edge::Exit
        };
        let goals =
            if wanted.is_empty() { level.positions().filter(is_exit).collect() } else { wanted };
        let gap = |at: Position| {
            goals.iter().map(|it| it.row.abs_diff(at.row) + it.column.abs_diff(at.column)).min()
        };
        let mut right = game.clone();
        right.make(action, |_| {});
        let scores = number == best.route.len() || items.values().any(|&it| it == number);
        let is_decoy = |(_, other): &(Move, Game)| {
            let rest = Solver::new().solve_from(other).unwrap();
            let left = [other, &game].map(|it| moves_left(&calmed(it)).unwrap_or(usize::MAX));
            let is_best = rest.as_ref().is_some_and(|it| {
                (it.time, number + it.route.len()) == (best.time, best.route.len())
            });
            (left[0] >= left[1] || rest.is_none())
                && !is_best
                && Some(other.position()) != behind
                && survivors(&calmed(other)).any(|(_, next)| {
                    next.outcome() == Outcome::Escaped || next.position() != game.position()
                })
                && gap(other.position()) <= if scores { Some(0) } else { gap(right.position()) }
        };
        let found = Vec::from_iter(survivors(&game).filter(is_decoy).map(|(action, _)| action));
        count += found.iter().filter(|&it| !last.contains(it)).count() as u64;
        (behind, last) = (Some(game.position()), found);
        game = right;
    }
    count
}

#[test]
fn a_corridor_and_an_open_room_have_no_decoys_and_a_false_turn_is_one() {
    for (rows, decoys) in [
        ("@......./#######./>.......", 0),
        ("@.../..../...>", 0),
        ("..@.#>/.####./......", 0),
        ("..@..#>/.#####./.......", 1),
    ] {
        assert_eq!(
            check(&rows.replace('/', "\n").parse().unwrap()).unwrap().decoys,
            Some(decoys),
            "{rows}"
        );
    }
}

/// Solves the chain, with its restarts, by plain Gauss-Jordan elimination.
fn expected_moves(calm: &Level) -> f64 {
    let mut games = vec![Game::new(calm)];
    let mut numbers = HashMap::from([(games[0].state().clone(), 0)]);
    let mut onward: Vec<Vec<usize>> = Vec::new();
    while let Some(game) = games.get(onward.len()).cloned() {
        let mut targets = Vec::new();
        for action in calm.rules().moves().filter(|_| game.outcome() == Outcome::Unfinished) {
            let mut next = game.clone();
            if next.make(action, |_| {}) != Outcome::Blocked {
                targets.push(*numbers.entry(next.state().clone()).or_insert_with(|| {
                    games.push(next);
                    games.len() - 1
                }));
            }
        }
        onward.push(targets);
    }
    let count = games.len();
    let mut can_win = Vec::from_iter(games.iter().map(|it| it.outcome() == Outcome::Escaped));
    for state in (0..count).cycle().take(count * count) {
        can_win[state] |= onward[state].iter().any(|&next| can_win[next]);
    }
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (state, row) in rows.iter_mut().enumerate() {
        row[state] = 1.0;
        row[0] -= f64::from(!can_win[state]);
        for &next in onward[state].iter().filter(|_| can_win[state]) {
            row[next] -= 1.0 / onward[state].len() as f64;
            row[count] = 1.0;
        }
    }
    for state in (1..count).rev() {
        let pivot = rows[state].clone();
        for row in &mut rows[..state] {
            let factor = row[state] / pivot[state];
            row.iter_mut().zip(&pivot).for_each(|(own, other)| *own -= factor * other);
        }
    }
    rows[0][count] / rows[0][0]
}

#[test]
fn the_measures_agree_with_plain_play() {
    let (mut measured, mut misleading) = (0, 0);
    for (level, calm) in (0..1500).map(mixed_level) {
        let report = check(&level).unwrap();
        let Some(best) = report.best else {
            assert_eq!((report.forced, report.difficulty), (None, None), "{level}");
            continue;
        };
        assert_eq!(report.forced, Some(forced(&level, &best.route)), "{level}");
        assert_eq!(report.decoys, Some(decoys(&level, &calm, &best)), "{level:?}");
        misleading += usize::from(report.decoys > Some(0));
        let miss = report.difficulty.unwrap() - expected_moves(&calm).log2();
        assert!(miss.abs() < 0.0051, "{miss} in\n{level}");
        measured += 1;
    }
    assert!(measured > 500 && misleading > 20, "{measured} have an escape, {misleading} a decoy");
}

#[test]
fn small_levels_have_the_figures_that_they_should() {
    let corridor = |length: usize| format!("@{}>", ".".repeat(length - 1));
    let ledge = |length: usize| format!("{}\n{}", corridor(length), "O".repeat(length + 1));
    // A walk of n steps from a dead end takes n² moves, and a coin toss two.
    for (rows, forced, difficulty) in [
        (corridor(1), 1.0, Some(0.0)),
        (corridor(1024), 1.0, Some(20.0)),
        ("O@>".into(), 1.0, Some(1.0)),
        ("@.>\n.##".into(), 0.5, Some(3.0)),
        (ledge(2000), 1.0, None),
    ] {
        let report = check(&rows.parse().unwrap()).unwrap();
        assert_eq!((report.forced, report.difficulty), (Some(forced), difficulty), "{rows}");
    }
}

#[test]
fn a_large_open_map_is_not_rated() {
    let rows = format!(
        "@{}\n{}{}>",
        ".".repeat(299),
        format!("{}\n", ".".repeat(300)).repeat(298),
        ".".repeat(299)
    );
    let report = check(&rows.parse().unwrap()).unwrap();
    assert!(report.forced < Some(0.01) && report.difficulty.is_none());
}

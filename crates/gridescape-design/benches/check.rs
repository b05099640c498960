//! A whole check against one solve.
//!
//! Run it with `cargo bench -p gridescape-design --bench check`.

use std::time::{Duration, Instant};

use gridescape::{Feature, Level, LevelBuilder, Position, Rules, Tile, solve};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Walls in so many fifths of the cells, with the start and any fire in one clear corner and the exit in the opposite one.
fn map(side: usize, walls: u32, ground: fn(u32) -> Tile, has_fire: bool) -> Level {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut builder = LevelBuilder::new(side, side, Tile::FLOOR);
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        if (8..2 * side - 8).contains(&(row + column)) {
            let roll = rng.next_u32();
            let tile = if roll % 5 < walls { Tile::WALL } else { ground(roll / 5) };
            builder.set(Position::new(row, column), tile);
        }
    }
    if has_fire {
        builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Fire));
    }
    builder.set(Position::new(2, 2), Tile::FLOOR.with(Feature::Start));
    builder.set(Position::new(side - 1, side - 1), Tile::FLOOR.with(Feature::Exit));
    builder.build().expect("a valid level")
}

fn fastest(mut run: impl FnMut()) -> Duration {
    let timed = |_| {
        let began = Instant::now();
        run();
        began.elapsed()
    };
    (0..5).map(timed).min().unwrap_or_default()
}

/// Barriers in 38% of the cells, and 10 charges.
fn barred(side: usize) -> Level {
    let barrier =
        |roll| if roll % 100 < 38 { Tile::FLOOR.with(Feature::Barrier) } else { Tile::FLOOR };
    let mut rules = Rules::default();
    rules.charges = 10;
    map(side, 0, barrier, false).to_builder().rules(rules).build().expect("a valid level")
}

fn main() {
    for (name, level) in [
        ("fire 1000×1000", map(1000, 1, |_| Tile::FLOOR, true)),
        ("ice 500×500", map(500, 1, |roll| Tile::ice(roll % 10), false)),
        ("10 charges 1000×1000", barred(1000)),
    ] {
        let time = solve(&level).expect("small").expect("solvable").time;
        let search =
            fastest(|| assert_eq!(solve(&level).expect("small").map(|it| it.time), Some(time)));
        let check = fastest(|| {
            let report = gridescape_design::check(&level).expect("small");
            assert_eq!(report.best.map(|best| best.time), Some(time));
        });
        let ratio = check.as_secs_f64() / search.as_secs_f64();
        println!("{name}: check {check:.1?}, solve {search:.1?}, ratio {ratio:.0}");
    }
}

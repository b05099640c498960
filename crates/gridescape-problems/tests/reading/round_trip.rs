//! Writing and then reading gives the same level.

use gridescape::{Clock, Color, Edge, Feature, Level, LevelBuilder, Position, Tile};
use gridescape_problems::{Format, Problem, WriteError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn text() -> impl Strategy<Value = String> {
    let awkward = vec!["\n+++\n", "\"\"\"", "'", "\\", "\r", "\0", "“", "\u{a0}", "#", "\u{7f}"];
    let piece = prop_oneof![prop::sample::select(awkward).prop_map(String::from), "(?s).{0,3}"];
    prop::collection::vec(piece, 0..4).prop_map(|pieces| pieces.concat())
}

fn tile() -> impl Strategy<Value = Tile> {
    let feature = prop_oneof![
        prop::sample::select(vec![Feature::Exit, Feature::Lever, Feature::Fire]),
        text().prop_map(|name| Feature::Key(Color::new(name))),
        text().prop_map(|name| Feature::Door(Color::new(name))),
    ];
    let ground = prop_oneof![(0..=9_u32).prop_map(Tile::floor), (0..=9_u32).prop_map(Tile::ice)];
    let ground = (ground, prop::option::of(feature), any::<bool>()).prop_map(
        |(tile, feature, fireproof)| {
            feature.into_iter().fold(tile, Tile::with).fireproof(fireproof)
        },
    );
    prop_oneof![1 => Just(Tile::WALL), 1 => Just(Tile::HOLE), 4 => ground]
}

/// A map whose cells repeat `tiles`.
fn filled(width: usize, height: usize, tiles: &[Tile]) -> LevelBuilder {
    let mut builder = LevelBuilder::new(width, height, Tile::FLOOR);
    for (index, tile) in tiles.iter().cycle().take(width * height).enumerate() {
        builder.set(Position::new(index / width, index % width), tile.clone());
    }
    builder
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_level(
        (width, height) in (1..70_usize, 2..5_usize),
        tiles in prop::collection::vec(tile(), 1..80),
        edge in prop::sample::select(vec![Edge::Wall, Edge::Void, Edge::Exit, Edge::Border]),
        clock in prop::sample::select(vec![Clock::Cells, Clock::Moves]),
        (title, par) in (prop::option::of(text()), any::<Option<u64>>()),
    ) {
        let level = filled(width, height, &tiles)
            .set(Position::new(1, width / 2), Tile::FLOOR.with(Feature::Start))
            .set(Position::new(0, width - 1), Tile::FLOOR.with(Feature::Exit))
            .edge(edge).clock(clock).title(title.as_deref()).par(par)
            .build().unwrap();
        let read: Level = level.to_string().parse().unwrap();
        prop_assert_eq!(read.start(), level.start());
        prop_assert_eq!(read, level);
    }

    #[test]
    fn any_character(symbol in prop_oneof![any::<char>(), prop::char::range('\0', '\u{ff}')]) {
        prop_assume!(!symbol.is_whitespace() && !"@>".contains(symbol));
        let (key, row) = (u32::from(symbol), symbol.to_string().repeat(3));
        let text = format!("+++\n[legend]\n\"\\U{key:08X}\" = {{ cost = 7 }}\n+++\n{row}\n@>>\n{row}");
        let level: Level = text.parse().unwrap();
        let read: Level = level.to_string().parse().unwrap();
        prop_assert_eq!((read.height(), read.symbol(Position::new(2, 2))), (3, symbol));
        prop_assert_eq!(read, level);
    }

    #[test]
    fn any_input_of_a_problem(
        problem in prop::sample::select(crate::distinctive().collect::<Vec<_>>()),
        (width, height) in (3..140_usize, 1..8_usize),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..50),
    ) {
        let (free, counted): (Vec<_>, Vec<_>) =
            problem.legend.iter().partition(|symbol| symbol.counts.contains(&0));
        let tiles: Vec<Tile> = picks.iter().map(|pick| pick.get(&free).tile.clone()).collect();
        let mut builder = filled(width, height, &tiles);
        for (index, symbol) in counted.iter().enumerate() {
            let column = (picks[0].index(width) + index) % width;
            builder.set(Position::new((column + 1) % height, column), symbol.tile.clone());
        }
        let level = builder.edge(problem.edge).clock(problem.clock).build().unwrap();
        let cases = if problem.has_cases() { 3 } else { 1 };
        let levels = vec![level; cases];

        let text = problem.write(&levels).unwrap();
        let read = problem.parse(&text).unwrap();
        prop_assert_eq!(read[0].start(), levels[0].start());
        prop_assert_eq!(&read, &levels);
prop_assert_eq!(Format::detect(text.as_bytes()).unwrap(), Format::Problem(problem.clone()));
        prop_assert_eq!(&read[0].to_string().parse::<Level>().unwrap(), &levels[0]);
        let is_within_limits = problem.check_size(width, height, 1).is_ok();
        prop_assert_eq!(problem.validate(text.as_bytes()).is_ok(), is_within_limits);
    }
}

#[test]
fn only_what_differs_from_the_defaults_is_written() {
    let text = r#"+++
title = "A \"cold\" start"
par = 4
edge = "border"

[legend]
"G" = { tile = "ice", cost = 0, feature = "exit" }
"W" = { tile = "wall" }
"_" = {}
"g" = { feature = "door", color = "gold", fireproof = false }
+++
@_gGW
"#;
    let wordy =
        text.replace("{}", "{ tile = 'floor', cost = 1 }\nunused = {}").replace("unused", "u");
    assert_eq!(wordy.parse::<Level>().unwrap().to_string(), text);
}

#[test]
fn a_problem_refuses_levels_that_it_cannot_express() {
    let lever = Problem::find("lever").unwrap();
    let write = |texts: &[&str]| {
        lever.write(&texts.iter().map(|text| text.parse().unwrap()).collect::<Vec<Level>>())
    };
    assert_eq!(write(&["@!#.>"]), Ok("SLXOE\n".into()));
    assert_eq!(write(&[]), Err(WriteError::NoMap));
    assert_eq!(write(&["@!>", "@!>"]), Err(WriteError::NotOneMap(2)));
    assert_eq!(write(&["@!~>"]), Err(WriteError::NoSymbol(Position::new(0, 2))));
    assert_eq!(write(&["@!!>"]), Err(WriteError::WrongCount('L')));
    assert_eq!(write(&["+++\nedge = 'void'\n+++\n@!>"]), Err(WriteError::OtherSwitches));
}

use gridescape::{Color, Edge, Feature, Level, LevelBuilder, LevelError, Position, Tile};

use crate::{level, level_with};

fn edited(position: Position, tile: Tile) -> Result<Level, LevelError> {
    level("@.>").to_builder().set(position, tile).build()
}

#[test]
fn a_bad_level_cannot_be_built() {
    let [start, middle, exit, beyond] = [0, 1, 2, 3].map(|column| Position::new(0, column));
    assert_eq!(edited(start, Tile::FLOOR), Err(LevelError::NoStart));
    assert_eq!(edited(exit, Tile::FLOOR), Err(LevelError::NoExit));
    assert_eq!(
        edited(middle, Tile::FLOOR.with(Feature::Start)),
        Err(LevelError::TwoStarts(start, middle))
    );
    assert_eq!(edited(middle, Tile::ice(1_000_001)), Err(LevelError::CostTooHigh(1_000_001)));
    assert_eq!(edited(middle, Tile::WALL.with(Feature::Lever)), Err(LevelError::NotGround));
    assert_eq!(edited(beyond, Tile::FLOOR), Err(LevelError::OffMap(beyond)));
}

#[test]
fn a_bad_size_is_refused_before_anything_is_allocated() {
    let build = |width, height| {
        LevelBuilder::new(width, height, Tile::FLOOR).set(Position::default(), Tile::WALL).build()
    };
    assert_eq!(build(0, 5), Err(LevelError::Empty));
    for (width, height) in [(16_385, 16_384), (Level::MAX_SIDE + 1, 1), (usize::MAX, usize::MAX)] {
        assert_eq!(build(width, height), Err(LevelError::TooLarge { width, height }));
    }
}

#[test]
fn every_kind_of_tile_gets_its_own_character_up_to_the_limit() {
    let with_keys = |keys: usize| {
        let mut builder = LevelBuilder::new(keys + 1, 1, Tile::FLOOR);
        builder.edge(Edge::Exit).set(Position::new(0, keys), Tile::FLOOR.with(Feature::Start));
        for key in 0..keys {
            builder.set(
                Position::new(0, key),
                Tile::FLOOR.with(Feature::Key(Color::new(key.to_string()))),
            );
        }
        builder.build()
    };
    let level = with_keys(231).unwrap();
    assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    assert_eq!(with_keys(232), Err(LevelError::TooManyKinds));
}

#[test]
fn a_new_tile_does_not_take_a_character_that_means_something_else() {
    let level = level_with("legend.O = { tile = 'floor' }", "@OO>");
    let holed = level.to_builder().set(Position::new(0, 2), Tile::HOLE).build().unwrap();
    assert_eq!(holed.symbol(Position::new(0, 1)), 'O');
    assert_eq!(holed.to_string().parse::<Level>().unwrap(), crate::level("@.O>"));
}

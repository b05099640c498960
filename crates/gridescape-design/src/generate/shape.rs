//! Telling whether two levels are the same puzzle.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridescape::{Level, Position};

/// The same number for a map, its rotations and its mirror images, whatever its characters and the
/// names of its colours.
pub fn shape(level: &Level) -> u64 {
    let (width, height) = (level.width(), level.height());
    let image = |symmetry: u8| {
        let [is_turned, flips_rows, flips_columns] = [1, 2, 4].map(|bit| symmetry & bit != 0);
        let (lines, length) = if is_turned { (width, height) } else { (height, width) };
        let (mut hasher, mut colors) = (DefaultHasher::new(), HashMap::new());
        length.hash(&mut hasher);
        for (line, place) in (0..lines).flat_map(|line| (0..length).map(move |at| (line, at))) {
            let (row, column) = if is_turned { (place, line) } else { (line, place) };
            let row = if flips_rows { height - 1 - row } else { row };
            let column = if flips_columns { width - 1 - column } else { column };
            let tile = level.tile(Position::new(row, column));
            let feature = tile.feature().map(|feature| {
                let way = feature.toward().map(|way| {
                    let (down, right) = way.delta();
                    let down = if flips_rows { -down } else { down };
                    let right = if flips_columns { -right } else { right };
                    if is_turned { (right, down) } else { (down, right) }
                });
                let next = colors.len();
                (
                    feature.kind().name,
                    way,
                    feature.color().map(|it| *colors.entry(it).or_insert(next)),
                )
            });
            (tile.terrain(), tile.cost(), tile.is_fireproof(), tile.is_fragile(), feature)
                .hash(&mut hasher);
        }
        hasher.finish()
    };
    (0..8).map(image).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    fn shape(rows: &str) -> u64 {
        let arrow =
            |(symbol, way)| format!("legend.{symbol} = {{ feature = 'arrow', toward = '{way}' }}/");
        let legend = String::from_iter("udlr".chars().zip("UDLR".chars()).map(arrow));
        super::shape(&format!("+++/{legend}+++/{rows}").replace('/', "\n").parse().unwrap())
    }

    #[test]
    fn only_rotations_and_mirror_images_share_a_shape() {
        for image in
            ["#.>/@r.", ".l@/>.#", ">.#/.l@", "@#/d./.>", "#@/.d/>.", ".>/u./@#", ">./.u/#@"]
        {
            assert_eq!(shape(image), shape("@r./#.>"), "{image}");
        }
        for other in ["@l./#.>", "@r./.#>", "@r.#.>"] {
            assert_ne!(shape(other), shape("@r./#.>"), "{other}");
        }
    }

    #[test]
    fn characters_and_the_names_of_colours_do_not_count() {
        assert_eq!(shape("@ab~AB>"), shape("@ca1CA>"));
        assert_ne!(shape("@ab~AB>"), shape("@ab~BA>"));
    }
}

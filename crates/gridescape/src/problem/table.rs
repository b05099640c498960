//! The ten problems. Adding one touches only this table.

use std::borrow::Cow;

use super::SizeOrder::{HeightFirst, WidthFirst};
use super::{AnswerStyle, Count, Layout, Problem, Symbol};
use crate::Terrain::{self, Floor, Ice};
use crate::{Clock, Color, Edge, Feature, Tile};

const fn any(character: char, tile: Tile) -> Symbol {
    Symbol { character, tile, count: Count::Any }
}

const fn one(character: char, tile: Tile) -> Symbol {
    Symbol { character, tile, count: Count::One }
}

const fn on(terrain: Terrain, cost: u8, feature: Feature) -> Tile {
    Tile::new(terrain, cost, Some(feature), false)
}

const fn key(color: &'static str) -> Symbol {
    any(color.as_bytes()[0] as char, on(Floor, 1, Feature::Key(Color(Cow::Borrowed(color)))))
}

const fn door(color: &'static str) -> Symbol {
    let tile = Tile::new(Floor, 1, Some(Feature::Door(Color(Cow::Borrowed(color)))), true);
    any(color.as_bytes()[0].to_ascii_uppercase() as char, tile)
}

const fn digit(cost: u8) -> Symbol {
    any((b'0' + cost) as char, Tile::ice(cost))
}

const START: Tile = on(Floor, 1, Feature::Start);
const EXIT: Tile = on(Floor, 1, Feature::Exit);
const FIRE: Tile = on(Floor, 1, Feature::Fire);
const DOT: Symbol = any('.', Tile::FLOOR);
const HASH: Symbol = any('#', Tile::WALL);

pub(super) static PROBLEMS: [Problem; 10] = [
    Problem {
        name: "fire",
        number: "5427",
        summary: "Run off any side of the map ahead of a fire that spreads one cell a second. \
                  You may not enter a cell in the second that it ignites.",
        layout: Layout::Cases { order: WidthFirst, most: Some(100) },
        sides: 1..=1000,
        legend: &[DOT, HASH, one('@', START), any('*', FIRE)],
        edge: Edge::Exit,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("IMPOSSIBLE"),
        example: "2\n5 3\n###.#\n*.@.#\n#####\n4 3\n##.#\n#@.*\n####\n",
    },
    Problem {
        name: "ice",
        number: "20926",
        summary: "Slide until a rock stops you, paying each digit that you enter, and reach the \
                  exit in the least time. Holes and the map's edge kill.",
        layout: Layout::Sized(WidthFirst),
        sides: 2..=500,
        legend: &[
            digit(0),
            digit(1),
            digit(2),
            digit(3),
            digit(4),
            digit(5),
            digit(6),
            digit(7),
            digit(8),
            digit(9),
            any('R', Tile::WALL),
            any('H', Tile::HOLE),
            one('T', on(Ice, 0, Feature::Start)),
            one('E', on(Floor, 0, Feature::Exit)),
        ],
        edge: Edge::Void,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("-1"),
        example: "5 3\nT312R\n7H405\n2R9E1\n",
    },
    Problem {
        name: "lever",
        number: "159993",
        summary: "Walk to the lever and then to the exit, a cell a second. \
                  You may cross the exit before the lever is pulled.",
        layout: Layout::RowsOnly,
        sides: 5..=100,
        legend: &[
            any('O', Tile::FLOOR),
            any('X', Tile::WALL),
            one('S', START),
            one('L', on(Floor, 1, Feature::Lever)),
            one('E', EXIT),
        ],
        edge: Edge::Wall,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("-1"),
        example: "SOEOOO\nXXXXOX\nOOOXOO\nOXOOOX\nLXXXOO\n",
    },
    Problem {
        name: "fire-single",
        number: "4179",
        summary: "The rules of `fire` for one map, with the height first.",
        layout: Layout::Sized(HeightFirst),
        sides: 1..=1000,
        legend: &[DOT, HASH, one('J', START), any('F', FIRE)],
        edge: Edge::Exit,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("IMPOSSIBLE"),
        example: "3 5\n###.#\nF.J.#\n#####\n",
    },
    Problem {
        name: "fire-uva",
        number: "11624",
        summary: "The rules of `fire` for several maps, each written as in `fire-single`.",
        layout: Layout::Cases { order: HeightFirst, most: None },
        sides: 1..=1000,
        legend: &[DOT, HASH, one('J', START), any('F', FIRE)],
        edge: Edge::Exit,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("IMPOSSIBLE"),
        example: "2\n3 5\n###.#\nF.J.#\n#####\n3 4\n##.#\n#J.F\n####\n",
    },
    Problem {
        name: "flood",
        number: "3055",
        summary: "Walk to the den ahead of water that spreads one cell a minute. \
                  The water never enters the den.",
        layout: Layout::Sized(HeightFirst),
        sides: 1..=50,
        legend: &[
            DOT,
            any('X', Tile::WALL),
            one('S', START),
            one('D', Tile::new(Floor, 1, Some(Feature::Exit), true)),
            any('*', FIRE),
        ],
        edge: Edge::Wall,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("KAKTUS"),
        example: "3 6\n*..X.D\n.X....\n..XS..\n",
    },
    Problem {
        name: "monsters",
        number: "cses-1194",
        summary: "Reach any border cell by a route on which no monster can meet you. \
                  Monsters move as fast as you do.",
        layout: Layout::Sized(HeightFirst),
        sides: 1..=1000,
        legend: &[DOT, HASH, one('A', START), any('M', FIRE)],
        edge: Edge::Border,
        clock: Clock::Cells,
        style: AnswerStyle::Route,
        example: "4 6\n######\n.M.A.#\n####.#\n####.#\n",
    },
    Problem {
        name: "labyrinth",
        number: "cses-1193",
        summary: "Find a shortest walk from A to B.",
        layout: Layout::Sized(HeightFirst),
        sides: 1..=1000,
        legend: &[DOT, HASH, one('A', START), one('B', EXIT)],
        edge: Edge::Wall,
        clock: Clock::Cells,
        style: AnswerStyle::Route,
        example: "3 5\nA#..B\n.#.#.\n...##\n",
    },
    Problem {
        name: "ricochet",
        number: "169199",
        summary: "Slide until an obstacle or the edge stops you, and stop exactly on the goal \
                  in the fewest moves.",
        layout: Layout::RowsOnly,
        sides: 3..=100,
        legend: &[
            any('.', Tile::ice(1)),
            any('D', Tile::WALL),
            one('R', on(Ice, 1, Feature::Start)),
            one('G', on(Ice, 1, Feature::Exit)),
        ],
        edge: Edge::Wall,
        clock: Clock::Moves,
        style: AnswerStyle::TimeOr("-1"),
        example: "R...D\n.....\nDG...\n...D.\n",
    },
    Problem {
        name: "keys",
        number: "1194",
        summary: "Walk to any exit. A door opens for good once you have picked up the key \
                  with its letter.",
        layout: Layout::Sized(HeightFirst),
        sides: 1..=50,
        legend: &[
            DOT,
            HASH,
            one('0', START),
            Symbol { character: '1', tile: EXIT, count: Count::AtLeastOne },
            key("a"),
            key("b"),
            key("c"),
            key("d"),
            key("e"),
            key("f"),
            door("a"),
            door("b"),
            door("c"),
            door("d"),
            door("e"),
            door("f"),
        ],
        edge: Edge::Wall,
        clock: Clock::Cells,
        style: AnswerStyle::TimeOr("-1"),
        example: "3 6\na.0.A1\n##.###\nb..B.1\n",
    },
];

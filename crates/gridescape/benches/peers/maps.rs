//! The benchmark's maps, each from a fixed seed.

use gridescape::{
    Color, Edge, Feature, Jump, Level, LevelBuilder, Offset, Position, Rules, Tile, Turn,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A square map inside a wall.
pub struct Sketch {
    builder: LevelBuilder,
    side: usize,
    /// How far the floor is cleared around a feature, so that chance does not wall it in.
    clearing: usize,
    random: ChaCha8Rng,
}

impl Sketch {
    fn new(side: usize, mut tile: impl FnMut(Position, u32) -> Tile) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(side as u64);
        let mut builder = LevelBuilder::new(side, side, Tile::WALL);
        for row in 1..side - 1 {
            for cell in (1..side - 1).map(|column| Position::new(row, column)) {
                builder.set(cell, tile(cell, random.next_u32() % 1000));
            }
        }
        Self { builder, side, clearing: 0, random }
    }

    /// Floor, with walls in `percent` of the cells.
    pub fn scattered(side: usize, percent: u32) -> Self {
        Self::new(side, |_, roll| if roll < percent * 10 { Tile::WALL } else { Tile::FLOOR })
    }

    /// The same with barriers in place of the walls.
    pub fn barred(side: usize, percent: u32) -> Self {
        let barrier = Tile::FLOOR.with(Feature::Barrier);
        Self::new(side, |_, roll| if roll < percent * 10 { barrier.clone() } else { Tile::FLOOR })
    }

    /// The same with floor that costs 0, 1 or 2 times `unit`.
    pub fn weighted(side: usize, percent: u32, unit: u32) -> Self {
        Self::new(
            side,
            |_, roll| {
                if roll < percent * 10 { Tile::WALL } else { Tile::floor(roll % 3 * unit) }
            },
        )
    }

    /// The same as floors, each `rows` below the last.
    pub fn stacked(side: usize, rows: usize, percent: u32) -> Self {
        let is_wall = |row: usize, roll| row.is_multiple_of(rows) || roll < percent * 10;
        let floors =
            Self::new(
                side,
                |cell, roll| if is_wall(cell.row, roll) { Tile::WALL } else { Tile::FLOOR },
            );
        let stairs = [-1, 1].map(|way| Jump::new(Offset::new(way * rows as i32, 0), 0, 0));
        floors.ruled(|rules| rules.jumps = stairs.into())
    }

    /// One corridor that winds back and forth.
    pub fn winding(side: usize, width: usize) -> Self {
        Self::new(side, |Position { row, column }, _| {
            let gap = if (row / (width + 1)).is_multiple_of(2) { 1 } else { side - 1 - width };
            let is_wall = row % (width + 1) == 0 && !(gap..gap + width).contains(&column);
            if is_wall { Tile::WALL } else { Tile::FLOOR }
        })
    }

    /// A maze without loops, dug depth first.
    pub fn maze(side: usize) -> Self {
        let mut sketch = Self::new(side, |_, _| Tile::WALL);
        let mut is_dug = vec![false; side * side];
        let mut stack = vec![((1, 1), (1, 1))];
        while let Some((from, (row, column))) = stack.pop() {
            if row.max(column) > side - 2
                || std::mem::replace(&mut is_dug[row * side + column], true)
            {
                continue;
            }
            let between = Position::new((from.0 + row) / 2, (from.1 + column) / 2);
            sketch.builder.set(between, Tile::FLOOR).set(Position::new(row, column), Tile::FLOOR);
            let mut next = [
                (row + 2, column),
                (row.wrapping_sub(2), column),
                (row, column + 2),
                (row, column.wrapping_sub(2)),
            ];
            next.sort_by_cached_key(|_| sketch.random.next_u32());
            stack.extend(next.map(|cell| ((row, column), cell)));
        }
        sketch
    }

    /// Ice of every cost, with walls in `percent` of the cells.
    pub fn frozen(side: usize, percent: u32) -> Self {
        Self::new(
            side,
            |_, roll| if roll < percent * 10 { Tile::WALL } else { Tile::ice(roll % 10) },
        )
    }

    /// Floor with walls and ice among it.
    pub fn patchy(side: usize) -> Self {
        Self::new(side, |_, roll| match roll {
            0..150 => Tile::WALL,
            150..450 => Tile::ice(1),
            _ => Tile::FLOOR,
        })
    }

    pub fn cleared(self) -> Self {
        Self { clearing: self.side / 50, ..self }
    }

    /// Puts `feature` on the odd cell nearest to these percentages of the way down and across.
    pub fn with(mut self, feature: Feature, down: usize, across: usize) -> Self {
        let line = |percent: usize| ((self.side - 3) * percent / 100) | 1;
        let cell = Position::new(line(down), line(across));
        let around = |line: usize| {
            line.saturating_sub(self.clearing).max(1)..=(line + self.clearing).min(self.side - 2)
        };
        for row in around(cell.row) {
            for column in around(cell.column) {
                self.builder.set(Position::new(row, column), Tile::FLOOR);
            }
        }
        self.builder.set(cell, Tile::FLOOR.with(feature));
        self
    }

    /// A run across the map, with a fire behind.
    pub fn fire(self) -> Level {
        self.with(Feature::Fire, 0, 0)
            .with(Feature::Start, 20, 10)
            .with(Feature::Exit, 99, 80)
            .level()
    }

    /// A run from the middle to any side, with the wall taken away.
    pub fn open_sides(mut self) -> Level {
        for i in 0..self.side {
            for (row, column) in [(0, i), (i, 0), (self.side - 1, i), (i, self.side - 1)] {
                self.builder.set(Position::new(row, column), Tile::FLOOR);
            }
        }
        self.builder.edge(Edge::Exit);
        self.with(Feature::Fire, 10, 30)
            .with(Feature::Fire, 40, 5)
            .with(Feature::Start, 50, 50)
            .level()
    }

    pub fn lever(self) -> Level {
        self.with(Feature::Start, 2, 2)
            .with(Feature::Lever, 97, 70)
            .with(Feature::Exit, 5, 40)
            .level()
    }

    pub fn crossing(self) -> Level {
        self.with(Feature::Start, 2, 2).with(Feature::Exit, 97, 97).level()
    }

    /// Two levers, a key and its door, and a fire far behind.
    pub fn everything(self) -> Level {
        let gold = || Color::new("gold");
        let items = self.with(Feature::Lever, 55, 62).with(Feature::Lever, 72, 60);
        let locked = items.with(Feature::Key(gold()), 62, 55).with(Feature::Door(gold()), 80, 80);
        locked
            .with(Feature::Fire, 0, 0)
            .with(Feature::Start, 50, 50)
            .with(Feature::Exit, 95, 90)
            .level()
    }

    /// Six keys far apart, and their doors in a row before the exit.
    pub fn vault(mut self) -> Level {
        let (color, last) = (|key: usize| Color::new(key.to_string()), self.side - 2);
        for (key, (down, across)) in
            [(5, 90), (30, 40), (55, 80), (90, 10), (60, 15), (80, 55)].into_iter().enumerate()
        {
            self = self.with(Feature::Key(color(key)), down, across);
            self.builder.set(
                Position::new(last, last - 1 - key),
                Tile::FLOOR.with(Feature::Door(color(key))),
            );
            self.builder.set(Position::new(last - 1, last - 1 - key), Tile::WALL);
        }
        for (row, column) in
            (last - 8..=last).flat_map(|row| (last - 14..last - 6).map(move |column| (row, column)))
        {
            self.builder.set(Position::new(row, column), Tile::FLOOR);
        }
        self.builder.set(Position::new(last - 1, last), Tile::WALL);
        self.builder.set(Position::new(last, last), Tile::FLOOR.with(Feature::Exit));
        self.with(Feature::Start, 2, 2).level()
    }

    pub fn charges(self, charges: u32) -> Self {
        self.ruled(|rules| rules.charges = charges)
    }

    pub fn dear_turns(self) -> Self {
        self.ruled(|rules| rules.turn = Turn { straight: Some(0), quarter: Some(5), reverse: None })
    }

    /// With no charges a knight's jumps are the only moves. Otherwise each spends one.
    pub fn knight(self, charges: u32) -> Self {
        self.ruled(|rules| {
            rules.jumps = Offset::KNIGHT.map(|to| Jump::new(to, 0, charges.min(1))).into();
            (rules.charges, rules.walk) = (charges, (charges > 0).then_some(0));
        })
    }

    fn ruled(mut self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = Rules::default();
        change(&mut rules);
        self.builder.rules(rules);
        self
    }

    fn level(self) -> Level {
        self.builder.build().expect("the sketch has a start and an exit")
    }
}

//! Random levels for the property tests. A seed names a level.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use gridescape::{
    Clock, Color, Direction, Edge, Feature, FeatureKind, Jump, Keys, Level, LevelBuilder, Offset,
    Position, Quota, Rules, Tile, Turn, Win,
};

/// Either side of a tile, a vector and one and two words.
const SIDES: [usize; 16] = [1, 2, 3, 7, 8, 9, 15, 16, 17, 33, 63, 64, 65, 127, 128, 129];
const MOST: u32 = Tile::MAX_COST;
const EDGES: [Edge; 4] = [Edge::Wall, Edge::Void, Edge::Exit, Edge::Border];

/// `GRIDESCAPE_SOAK=100` runs a hundred times as many levels.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("GRIDESCAPE_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

struct Sketch {
    random: ChaCha8Rng,
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
}

impl Sketch {
    fn new(seed: u64, widths: &[usize], heights: &[usize]) -> Self {
        let mut sketch = Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            width: 0,
            height: 0,
            tiles: Vec::new(),
        };
        (sketch.width, sketch.height) = (sketch.pick(widths), sketch.pick(heights));
        if sketch.width * sketch.height == 1 {
            sketch.width = 2;
        }
        if sketch.percent(50) {
            (sketch.width, sketch.height) = (sketch.height, sketch.width);
        }
        sketch
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn fill(&mut self, mut tile: impl FnMut(&mut Self) -> Tile) {
        self.tiles = (0..self.width * self.height).map(|_| tile(self)).collect();
    }

    /// Puts `tile` in a random cell, on ground if a few tries find some, and never on a feature.
    fn place(&mut self, tile: Tile) {
        let free: Vec<usize> =
            (0..self.tiles.len()).filter(|&i| self.tiles[i].feature().is_none()).collect();
        if !free.is_empty() {
            let tries = [(); 12].map(|()| self.pick(&free));
            let cell = tries.into_iter().find(|&i| self.tiles[i].is_ground()).unwrap_or(tries[0]);
            self.tiles[cell] = tile;
        }
    }

    fn place_ends(&mut self, start: Tile, exit: Tile) {
        self.place(start.with(Feature::Start));
        self.place(exit.with(Feature::Exit));
    }

    fn place_some(&mut self, counts: &[usize], mut tile: impl FnMut(&mut Self) -> Tile) {
        for _ in 0..self.pick(counts) {
            let tile = tile(self);
            self.place(tile);
        }
    }

    /// Makes some of the ground fragile, where it may be.
    fn crack(&mut self, chance: usize) {
        for cell in 0..self.tiles.len() {
            let tile = self.tiles[cell].clone();
            let may = matches!(
                tile.feature(),
                None | Some(Feature::Start | Feature::Lever | Feature::Key(_))
            );
            self.tiles[cell] =
                tile.clone().fragile(may && tile.is_ground() && self.percent(chance));
        }
    }

    /// Digs one wandering path of long straight runs through solid wall.
    fn dig_corridors(&mut self) {
        self.fill(|_| Tile::WALL);
        let (mut x, mut y) = (self.below(self.width), self.below(self.height));
        for turn in 0..2 + self.below(12) {
            let (to_x, to_y) = if turn % 2 == 0 {
                (self.below(self.width), y)
            } else {
                (x, self.below(self.height))
            };
            for (x, y) in (x.min(to_x)..=x.max(to_x))
                .flat_map(|x| (y.min(to_y)..=y.max(to_y)).map(move |y| (x, y)))
            {
                self.tiles[y * self.width + x] = Tile::FLOOR;
            }
            (x, y) = (to_x, to_y);
        }
    }

    /// Digs passages that bend at almost every step and never touch.
    fn dig_windings(&mut self) {
        self.fill(|_| Tile::WALL);
        let (width, height) = (self.width, self.height);
        let around = move |i: usize| {
            let (x, y) = (i % width, i / width);
            let places = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            let inside = places.into_iter().filter(move |&(x, y)| x < width && y < height);
            inside.map(move |(x, y)| y * width + x)
        };
        let mut path = vec![0];
        while let Some(&end) = path.last() {
            self.tiles[end] = Tile::FLOOR;
            let is_dug = |&i: &usize| self.tiles[i].is_ground();
            let is_free = |i: &usize| !is_dug(i) && around(*i).filter(is_dug).count() == 1;
            match Vec::from_iter(around(end).filter(is_free))[..] {
                [] => _ = path.pop(),
                ref ways => path.push(self.pick(ways)),
            }
        }
    }

    /// The default rules, but for the edge and the clock.
    fn switches(&mut self, edges: &[Edge]) -> Rules {
        let mut rules = Rules::default();
        (rules.edge, rules.clock) =
            (self.pick(edges), self.pick(&[Clock::Cells, Clock::Cells, Clock::Moves]));
        rules
    }

    /// Each rule of a header, now and then.
    fn rules(&mut self) -> Rules {
        let mut rules =
            self.switches(&[Edge::Wall, Edge::Wall, Edge::Void, Edge::Exit, Edge::Border]);
        let dear = if self.percent(8) { 65 } else { 3 };
        let fees = [Some(0), Some(0), Some(0), Some(1), Some(1), Some(2), Some(dear), None];
        rules.charges = self.pick(&[0, 0, 0, 1, 1, 2, 3, 6]);
        if self.percent(20) {
            rules.walk = self.pick(&fees);
        }
        if self.percent(25) {
            let [straight, quarter, reverse] = [(); 3].map(|()| self.pick(&fees));
            rules.turn = Turn { straight, quarter, reverse };
            rules.facing = self.percent(50).then(|| self.pick(&Direction::ALL));
        }
        for _ in 0..self.pick(&[0, 0, 0, 0, 1, 3, 5]) {
            let to = Offset::new(self.below(5) as i32 - 2, self.below(5) as i32 - 2);
            let jump = Jump::new(to, self.pick(&fees).unwrap_or(0), self.pick(&[0, 0, 1, 2]));
            rules
                .jumps
                .extend((to != Offset::new(0, 0) && rules.jump(to).is_none()).then_some(jump));
        }
        if matches!(rules.edge, Edge::Wall | Edge::Void) && self.percent(20) {
            rules.win = Win::Items;
        }
        if self.percent(15) {
            rules.keys = Keys::Spent;
        }
        rules
    }

    fn finish(mut self, edges: &[Edge]) -> Level {
        let rules = self.switches(edges);
        self.finish_with(rules)
    }

    fn finish_with(self, rules: Rules) -> Level {
        // Floor would stay in the palette, and keep the level from engines that want another cost.
        let mut builder = LevelBuilder::new(self.width, self.height, Tile::WALL);
        builder.rules(rules);
        for (i, tile) in self.tiles.into_iter().enumerate() {
            builder.set(Position::new(i / self.width, i % self.width), tile);
        }
        builder.build().or_else(|_| builder.edge(Edge::Exit).build()).unwrap()
    }
}

/// A small level that may have any rule. Its features come from their rows, so none is missed.
pub fn mixed(seed: u64) -> Level {
    mixed_with(seed, &[&[1], &[1], &[0], &[0, 0, 1], &[0, 1, 1, 2, 9], &[2, 3]])
}

/// The same with costs past a digit, a byte and the near buckets of a queue.
pub fn costly(seed: u64) -> Level {
    mixed_with(
        seed,
        &[&[10], &[MOST], &[1, 1, 16, 257], &[0, 256, 2047, 2048], &[1, MOST - 1, MOST]],
    )
}

fn mixed_with(seed: u64, costs: &[&[u32]]) -> Level {
    let mut sketch = Sketch::new(seed, &[1, 2, 3, 4, 5, 6], &[2, 3, 4, 5]);
    let (icy, costs) = (sketch.pick(&[0, 0, 30, 70, 100]), sketch.pick(costs));
    let ground = move |sketch: &mut Sketch| {
        let cost = sketch.pick(costs);
        let tile = if sketch.percent(icy) { Tile::ice(cost) } else { Tile::floor(cost) };
        tile.fireproof(sketch.percent(6))
    };
    sketch.fill(|sketch| match sketch.below(100) {
        0..15 => Tile::WALL,
        15..18 => Tile::HOLE,
        _ => ground(sketch),
    });
    let rules = sketch.rules();
    for kind in FeatureKind::ALL {
        let counts: &[usize] = match kind.quota {
            _ if kind == Feature::Exit.kind() && rules.win == Win::Items => &[0],
            _ if kind == Feature::Exit.kind() => &[1, 1, 2],
            Quota::One => &[1],
            Quota::Pair => &[0, 0, 1, 2],
            _ if kind == Feature::Block.kind() => &[0, 0, 0, 0, 0, 1, 2],
            _ => &[0, 0, 0, 1, 2, 3],
        };
        for turn in 0..sketch.pick(counts) {
            let is_pair = kind.quota == Quota::Pair;
            let color = ["a", "gold"][if is_pair { turn } else { sketch.below(2) }];
            let feature = kind.make(Color::new(color), sketch.pick(&Direction::ALL));
            let room = sketch.tiles.iter().filter(|tile| tile.feature().is_none()).count();
            for _ in (0..=usize::from(is_pair)).filter(|_| room > usize::from(is_pair)) {
                let tile = ground(&mut sketch).with(feature.clone());
                let is_fireproof = tile.is_fireproof() && sketch.percent(75);
                sketch.place(tile.fireproof(is_fireproof));
            }
        }
    }
    let fragile = sketch.pick(&[0, 0, 0, 0, 0, 0, 20]);
    sketch.crack(fragile);
    sketch.finish_with(rules)
}

/// A roomier level that is full of moving parts, among a few of the other features.
pub fn moving(seed: u64) -> Level {
    let mut sketch = Sketch::new(seed, &[3, 4, 5, 6], &[2, 3, 4]);
    let (icy, costs) =
        (sketch.pick(&[0, 40, 90]), sketch.pick(&[&[1][..], &[1], &[0, 2, 5], &[3]]));
    let ground = move |sketch: &mut Sketch| {
        let cost = sketch.pick(costs);
        if sketch.percent(icy) { Tile::ice(cost) } else { Tile::floor(cost) }
    };
    sketch.fill(|it| if it.percent(28) { it.pick(&[Tile::WALL, Tile::HOLE]) } else { ground(it) });
    let mut rules = if sketch.percent(40) { sketch.rules() } else { sketch.switches(&EDGES[..2]) };
    rules.keys = sketch.pick(&[Keys::Kept, Keys::Spent]);
    let color = || Color::new("a");
    let features: [(Feature, &[usize]); _] = [
        (Feature::Start, &[1]),
        (Feature::Exit, if rules.win == Win::Items { &[0] } else { &[1] }),
        (Feature::Portal(color()), &[0, 0, 0, 0, 0, 2]),
        (Feature::Block, &[0, 1, 2, 2]),
        (Feature::Lever, &[0, 0, 1]),
        (Feature::Key(color()), &[0, 0, 1, 2]),
        (Feature::Door(color()), &[0, 0, 2, 3]),
        (Feature::Fire, &[0, 0, 0, 0, 1]),
        (Feature::Barrier, &[0, 0, 0, 0, 1]),
        (Feature::Arrow(sketch.pick(&Direction::ALL)), &[0, 0, 0, 1]),
        (Feature::OneWay(sketch.pick(&Direction::ALL)), &[0, 0, 0, 0, 1]),
    ];
    for (feature, counts) in features {
        sketch.place_some(counts, |it| ground(it).with(feature.clone()));
    }
    let fragile = sketch.pick(&[0, 15, 40]);
    sketch.crack(fragile);
    sketch.finish_with(rules)
}

/// A level of floor and jumps. Either the floor `is_free`, and turns or jumps cost, or it has costs
/// and barriers.
pub fn floors(seed: u64, is_free: bool) -> Level {
    let mut sketch = Sketch::new(seed, &SIDES[..13], &SIDES[..10]);
    let (walls, mut rules) = (sketch.pick(&[0, 10, 30, 45, 60, 70]), sketch.switches(&EDGES[..2]));
    let costs: [&[u32]; _] =
        [&[1], &[1], &[0], &[0, 1, 2], &[0, 0, 0, 9], &[MOST], &[0, 17, 256, MOST]];
    let costs = if is_free { &[0] } else { sketch.pick(&costs) };
    let block = if !is_free && sketch.percent(50) {
        Tile::floor(costs[0]).with(Feature::Barrier)
    } else {
        Tile::HOLE
    };
    let ground = |sketch: &mut Sketch| Tile::floor(sketch.pick(costs));
    sketch.fill(
        |it| if it.percent(walls) { it.pick(&[Tile::WALL, block.clone()]) } else { ground(it) },
    );
    for feature in [Feature::Exit, Feature::Exit, Feature::Start] {
        let cell =
            if feature == Feature::Start { 0 } else { 1 + sketch.below(sketch.tiles.len() - 1) };
        sketch.tiles[cell] = ground(&mut sketch).with(feature);
    }
    let other = sketch.below(sketch.tiles.len());
    sketch.tiles.swap(0, other);

    let fees = [Some(0), Some(0), Some(1), Some(2), Some(100), None];
    let fee = sketch.pick(&fees);
    if !is_free {
        (rules.walk, rules.charges) = (fee, sketch.pick(&[0, 0, 0, 1, 2, 3, 6, 126]));
    }
    if sketch.percent(if is_free { 50 } else { 25 }) {
        let [quarter, reverse] = [(); 2].map(|()| sketch.pick(&fees));
        rules.turn = Turn { straight: Some(0), quarter, reverse };
    }
    let (reach, signs) = (sketch.pick(&[2, 2, 9, 20]), sketch.pick(&[&[1][..], &[1, -1]]));
    for _ in 0..if rules.turn == Turn::FREE { sketch.pick(&[0, 2, 8, 20]) } else { 0 } {
        let [down, right] = [(); 2].map(|()| sketch.below(2 * reach + 1) as i32 - reach as i32);
        let charges = sketch.pick(&[0, 0, 1, 1, 3]) * u32::from(signs.len() == 1);
        for to in signs.iter().map(|sign| Offset::new(sign * down, sign * right)) {
            let is_new = (down, right) != (0, 0) && rules.jump(to).is_none();
            rules.jumps.extend(is_new.then_some(Jump::new(to, fee.unwrap_or(0), charges)));
        }
    }
    sketch.finish_with(rules)
}

/// A level of floor that costs up to three seconds, or now and then more.
pub fn weighted(seed: u64) -> Level {
    let mut sketch = Sketch::new(seed, &SIDES, &SIDES[..13]);
    let walls = sketch.pick(&[0, 20, 35, 45]);
    let costs = sketch.pick(&[&[0, 1][..], &[0, 1, 2], &[0, 0, 0, 3], &[1, 2, 3], &[0, 1, 4, 257]]);
    let ground = |sketch: &mut Sketch| Tile::floor(sketch.pick(costs));
    sketch.fill(|it| if it.percent(walls) { Tile::WALL } else { ground(it) });
    let (start, exit) = (ground(&mut sketch), ground(&mut sketch));
    sketch.place_ends(start, exit);
    sketch.finish_with(Rules::default())
}

/// A level of floors with a row of wall between them, or of one floor with jumps up and down.
pub fn stories(seed: u64) -> Level {
    let mut sketch = Sketch::new(seed, &SIDES, &SIDES[..13]);
    let (walls, down) = (sketch.pick(&[10, 40, 55, 65]), 2 + sketch.below(7));
    let floor = Tile::floor(sketch.pick(&[1, 1, 0, 256, MOST]));
    sketch.fill(|it| if it.percent(walls) { Tile::WALL } else { floor.clone() });
    if sketch.percent(70) {
        let gaps = sketch.tiles.chunks_mut(sketch.width).skip(down - 1).step_by(down);
        gaps.for_each(|row| row.fill(Tile::WALL));
    }
    sketch.place_ends(floor.clone(), floor);
    let (fee, mut rules) = (sketch.pick(&[0, 0, 2]), Rules::default());
    rules.walk = Some(fee);
    rules.jumps.extend([-1, 1].map(|way| Jump::new(Offset::new(way * down as i32, 0), fee, 0)));
    sketch.finish_with(rules)
}

/// A level with many charges, for barriers, jumps or both.
pub fn charged(seed: u64) -> Level {
    let mut sketch = Sketch::new(seed, &SIDES[5..13], &SIDES[5..13]);
    let (walls, barriers) = sketch.pick(&[(0, 45), (0, 80), (25, 60), (45, 0), (60, 0), (50, 40)]);
    sketch.fill(|it| match (it.percent(walls), it.percent(barriers)) {
        (true, _) => Tile::WALL,
        (_, true) => Tile::FLOOR.with(Feature::Barrier),
        _ => Tile::FLOOR,
    });
    sketch.place_ends(Tile::FLOOR, Tile::FLOOR);
    sketch.place_some(&[0, 0, 1], |_| Tile::FLOOR.with(Feature::Exit));
    let (fee, mut rules) = (sketch.pick(&[0, 0, 2]), Rules::default());
    (rules.walk, rules.charges) = (Some(fee), sketch.pick(&[4, 5, 6, 8, 12, 30, 126]));
    if barriers == 0 || sketch.percent(30) {
        let jumps = &Offset::KNIGHT[sketch.pick(&[0, 0, 3])..];
        rules.jumps.extend(jumps.iter().map(|&to| Jump::new(to, fee, sketch.pick(&[1, 1, 1, 2]))));
    }
    sketch.finish_with(rules)
}

/// A level of unit floor, open or in corridors, with fire and levers.
pub fn walking(seed: u64) -> Level {
    let mut sketch = Sketch::new(seed, &SIDES, &SIDES);
    match sketch.pick(&[None, None, None, Some(0), Some(5), Some(25), Some(38)]) {
        Some(walls) => sketch.fill(|sketch| {
            if sketch.percent(walls) { sketch.pick(&[Tile::WALL, Tile::HOLE]) } else { Tile::FLOOR }
        }),
        None if sketch.percent(35) => sketch.dig_windings(),
        None => sketch.dig_corridors(),
    }
    let (has_exits, is_fireproof) = (sketch.percent(60), sketch.percent(25));
    sketch.place(Tile::FLOOR.with(Feature::Start));
    if has_exits {
        sketch
            .place_some(&[1, 1, 2, 5], |_| Tile::FLOOR.with(Feature::Exit).fireproof(is_fireproof));
    }
    sketch.place_some(&[0, 0, 0, 1, 1, 2, 4], |_| Tile::FLOOR.with(Feature::Lever));
    sketch.place_some(&[0, 1, 1, 1, 2, 6, 30], |_| Tile::FLOOR.with(Feature::Fire));
    sketch.finish(if has_exits {
        &[Edge::Wall, Edge::Wall, Edge::Void, Edge::Border]
    } else {
        &EDGES[2..]
    })
}

/// A walking level of about as many cells as two words have bits, with refuges from the fire.
pub fn tiny(seed: u64) -> Level {
    let shapes = [(1, 2), (1, 64), (2, 42), (3, 3), (7, 8), (7, 16), (10, 11), (11, 11), (62, 2)];
    let (width, height) = shapes[seed as usize % shapes.len()];
    let mut sketch = Sketch::new(seed, &[width], &[height]);
    let (walls, refuges) = (sketch.pick(&[0, 10, 30]), sketch.pick(&[0, 0, 25]));
    sketch.fill(|it| match it.percent(walls) {
        true => it.pick(&[Tile::WALL, Tile::HOLE]),
        false => Tile::FLOOR.fireproof(it.percent(refuges)),
    });
    let [start, exit] = [(); 2].map(|()| Tile::FLOOR.fireproof(sketch.percent(refuges)));
    sketch.place_ends(start, exit);
    sketch.place_some(&[0, 1, 2, 5], |it| {
        Tile::FLOOR.with(Feature::Fire).fireproof(it.percent(refuges))
    });
    sketch.finish(&EDGES)
}

/// A level of weighted ice, some with slides longer than the near buckets of a queue.
pub fn sliding(seed: u64) -> Level {
    let mut sketch = if seed.is_multiple_of(4) {
        Sketch::new(seed, &[300, 700], &[2, 3, 5])
    } else {
        Sketch::new(seed, &SIDES, &SIDES[..13])
    };
    let (walls, floors) = (sketch.pick(&[2, 10, 50, 200]), sketch.pick(&[0, 0, 2, 200]));
    let costs = sketch.pick(&[0..10, 0..10, 0..2, 0..2, 9..10, 9..10, 8..18]).collect::<Vec<u32>>();
    sketch.fill(|sketch| match sketch.below(1000) {
        roll if roll < walls => sketch.pick(&[Tile::WALL, Tile::WALL, Tile::WALL, Tile::HOLE]),
        roll if roll < walls + floors => Tile::floor(sketch.pick(&costs)),
        _ => Tile::ice(sketch.pick(&costs)),
    });
    if sketch.percent(40) {
        // Walls along the top make a lane with many stops below them.
        for x in 0..sketch.width {
            if sketch.percent(30) {
                sketch.tiles[x] = Tile::WALL;
            }
        }
    }
    let ground = |sketch: &mut Sketch| {
        let cost = sketch.pick(&costs);
        sketch.pick(&[Tile::ice(cost), Tile::floor(cost)])
    };
    sketch.place_some(&[1], |sketch| ground(sketch).with(Feature::Start));
    sketch.place_some(&[1, 3, 12], |sketch| ground(sketch).with(Feature::Exit));
    sketch.finish(&[Edge::Wall, Edge::Wall, Edge::Void])
}

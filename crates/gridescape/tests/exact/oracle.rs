//! All the rules once more, on a map that is rewritten as it is played. It takes nothing from the
//! library but the tiles and the header.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashSet};

use gridescape::{Clock, Edge, Feature, Keys, Level, Position, Terrain, Win};

type Point = (i32, i32);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct World {
    at: Point,
    heading: Option<Point>,
    charges: u32,
    /// `#`, `O`, `.` or `~`, with its cost and whether it will break.
    ground: BTreeMap<Point, (char, u32, bool)>,
    blocks: BTreeSet<Point>,
    /// The levers, keys and doors that have been entered.
    touched: BTreeSet<Point>,
    ring: BTreeMap<String, usize>,
}

struct Oracle<'a> {
    level: &'a Level,
    features: BTreeMap<Point, &'a Feature>,
    ignitions: BTreeMap<Point, u64>,
}

const WAYS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn plus(at: Point, by: Point) -> Point {
    (at.0 + by.0, at.1 + by.1)
}

fn point(cell: Position) -> Point {
    (cell.row as i32, cell.column as i32)
}

/// The least time, and the fewest moves in it.
pub fn best(level: &Level) -> Option<(u64, usize)> {
    let features = BTreeMap::from_iter(level.features().map(|(cell, it)| (point(cell), it)));
    let cells_of = |kind: Feature| features.iter().filter(move |it| **it.1 == kind).map(|it| *it.0);
    let mut ignitions = BTreeMap::from_iter(cells_of(Feature::Fire).map(|at| (at, 0)));
    for second in 1..=(level.width() * level.height()) as u64 {
        for cell in level
            .positions()
            .filter(|&it| level.tile(it).is_ground() && !level.tile(it).is_fireproof())
        {
            if WAYS.iter().any(|&way| ignitions.get(&plus(point(cell), way)) == Some(&(second - 1)))
            {
                ignitions.entry(point(cell)).or_insert(second);
            }
        }
    }
    let ground = level.positions().map(|cell| {
        let tile = level.tile(cell);
        let signs = [(Terrain::Wall, '#'), (Terrain::Hole, 'O'), (Terrain::Ice, '~')];
        let sign = signs.iter().find(|it| it.0 == tile.terrain()).map_or('.', |it| it.1);
        (point(cell), (sign, tile.cost(), tile.is_fragile()))
    });
    let first = World {
        at: point(level.start()),
        heading: level.rules().facing.map(|way| WAYS[way as usize]),
        charges: level.rules().charges,
        ground: ground.collect(),
        blocks: cells_of(Feature::Block).collect(),
        touched: BTreeSet::new(),
        ring: BTreeMap::new(),
    };
    let oracle = Oracle { level, features: features.clone(), ignitions };
    let (mut open, mut done) = (BinaryHeap::from([Reverse((0, 0, first))]), HashSet::new());
    while let Some(Reverse((clock, moves, world))) = open.pop() {
        if oracle.is_won(&world) {
            return Some((clock, moves));
        } else if done.insert(world.clone()) {
            let walks = WAYS.map(|way| oracle.walk(world.clone(), clock, way));
            let jumps = level.rules().jumps.iter().map(|jump| {
                let (mut world, to) =
                    (world.clone(), plus(world.at, (jump.to.down, jump.to.right)));
                (world.charges, world.heading) = (world.charges.checked_sub(jump.charges)?, None);
                (world.ground.contains_key(&to) && oracle.is_open(&world, to, None))
                    .then_some(())?;
                Some((oracle.enter(&mut world, to, clock + u64::from(jump.cost), true)?, world))
            });
            let next = walks.into_iter().chain(jumps).flatten();
            open.extend(next.map(|(clock, world)| Reverse((clock, moves + 1, world))));
        }
    }
    None
}

impl Oracle<'_> {
    fn has_all(&self, world: &World) -> bool {
        let rules = self.level.rules();
        self.features.iter().all(|(at, feature)| match feature {
            Feature::Key(color) if (rules.win, rules.keys) == (Win::Items, Keys::Kept) => {
                world.ring.contains_key(color.name())
            }
            Feature::Key(_) if rules.win == Win::Exit => true,
            Feature::Key(_) | Feature::Lever => world.touched.contains(at),
            _ => true,
        })
    }

    fn is_won(&self, world: &World) -> bool {
        let is_outside = |at| !world.ground.contains_key(&at);
        let is_on_border = WAYS.iter().any(|&way| is_outside(plus(world.at, way)));
        self.has_all(world)
            && (self.level.rules().win == Win::Items
                || is_outside(world.at)
                || self.level.edge() == Edge::Border && is_on_border
                || self.features.get(&world.at) == Some(&&Feature::Exit))
    }

    fn is_open(&self, world: &World, to: Point, way: Option<Point>) -> bool {
        let Some(&(sign, ..)) = world.ground.get(&to) else {
            return self.level.edge() == Edge::Void
                || self.level.edge() == Edge::Exit && self.has_all(world);
        };
        match self.features.get(&to) {
            _ if sign == '#' || world.blocks.contains(&to) => false,
            Some(Feature::Door(color)) => {
                world.touched.contains(&to) || world.ring.get(color.name()) > Some(&0)
            }
            Some(Feature::Barrier) => world.charges > 0,
            Some(Feature::OneWay(only)) => way == Some(WAYS[*only as usize]),
            _ => true,
        }
    }

    /// The clock afterwards, if the player lives.
    fn enter(&self, world: &mut World, to: Point, clock: u64, is_first: bool) -> Option<u64> {
        if world.ground[&world.at].2 {
            world.ground.insert(world.at, ('O', 0, false));
        }
        let outside = if self.level.edge() == Edge::Exit { '.' } else { 'O' };
        let (sign, cost, _) = world.ground.get(&to).copied().unwrap_or((outside, 1, false));
        let clock = clock
            + if self.level.clock() == Clock::Cells { cost.into() } else { u64::from(is_first) };
        world.at = to;
        let is_spent = self.level.rules().keys == Keys::Spent;
        match self.features.get(&to) {
            Some(Feature::Barrier) => world.charges -= 1,
            Some(Feature::Lever) => _ = world.touched.insert(to),
            Some(Feature::Key(color)) if world.touched.insert(to) => {
                *world.ring.entry(color.name().into()).or_default() += 1
            }
            Some(Feature::Door(color)) if is_spent && world.touched.insert(to) => {
                *world.ring.get_mut(color.name())? -= 1
            }
            _ => {}
        }
        (sign != 'O' && self.spares(to, clock)).then_some(clock)
    }

    fn spares(&self, at: Point, clock: u64) -> bool {
        self.ignitions.get(&at).is_none_or(|&second| clock < second)
    }

    fn shove(&self, world: &mut World, from: Point, way: Point) -> Option<()> {
        let has_room = |at: Point| {
            world.ground.get(&at).is_some_and(|it| it.0 != '#')
                && !world.blocks.contains(&at)
                && matches!(self.features.get(&at), None | Some(Feature::Start | Feature::Block))
        };
        let mut at = Some(plus(from, way)).filter(|&at| has_room(at))?;
        while world.ground[&at].0 == '~' && has_room(plus(at, way)) {
            at = plus(at, way);
        }
        world.blocks.remove(&from);
        match world.ground[&at].0 {
            'O' => _ = world.ground.insert(at, ('.', 1, false)),
            _ => _ = world.blocks.insert(at),
        }
        Some(())
    }

    fn walk(&self, mut world: World, clock: u64, mut way: Point) -> Option<(u64, World)> {
        let rules = self.level.rules();
        let turn = match world.heading.map(|it| it.0 * way.0 + it.1 * way.1) {
            None => 0,
            Some(1) => rules.turn.straight?,
            Some(0) => rules.turn.quarter?,
            Some(_) => rules.turn.reverse?,
        };
        let (mut clock, ahead) = (clock + u64::from(rules.walk? + turn), plus(world.at, way));
        let pushes = world.blocks.contains(&ahead);
        if pushes {
            self.shove(&mut world, ahead, way)?;
        }
        self.is_open(&world, ahead, Some(way)).then_some(())?;
        // No slide that ends is nearly this long on a small map.
        for step in 0..500 {
            let to = plus(world.at, way);
            clock = self.enter(&mut world, to, clock, step == 0)?;
            let feature = self.features.get(&to);
            if let Some(Feature::Arrow(toward)) = feature {
                way = WAYS[*toward as usize];
            } else if let Some(Feature::Portal(_)) = feature {
                world.at = *self.features.iter().find(|it| *it.0 != to && Some(it.1) == feature)?.0;
                self.spares(world.at, clock).then_some(())?;
            }
            let slides = matches!(feature, Some(Feature::Arrow(_)))
                || world.ground.get(&world.at).is_some_and(|it| it.0 == '~');
            if pushes || !slides || !self.is_open(&world, plus(world.at, way), Some(way)) {
                return Some((clock, World { heading: Some(way), ..world }));
            }
        }
        None
    }
}

//! Mistakes about the fire, or whatever spreads in its place.

use gridescape::{
    Color, Edge, Feature, Game, Jump, Level, Message, Offset, Position, Rules, Solver, Tile, Win,
    message,
};
use gridescape_problems::Measure;
use gridescape_words::Terms;

use super::rewrite::{self, bare, carries, cells_with, repaint};
use super::search::{Deadlines, Search};
use super::{Flaws, bounds};
use crate::suite::kit::Kit;
use crate::suite::shape::Shape;

/// A fire that is spread source by source is played only up to this many.
const MOST_SOURCES: usize = 30;

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    if !kit.burns() {
        return;
    }
    let hazard = Terms { hazard: kit.problem.words.hazard, ..Terms::default() }.hazard();
    let mut burns = |family, words: Message, fire: fn(&Level) -> Option<Deadlines>| {
        let search = Search { fire: Some(fire), ..Search::default() };
        flaws
            .add(family, words)
            .rewrites(rewrite::without(|it| *it == Feature::Fire))
            .searches(search);
    };
    let words = message!(
        "mistake-fire-tie",
        "a runner who may enter a cell at the same time as {hazard}",
        hazard
    );
    burns("fire-tie", words, |level| {
        // An exit that is entered in no time allows the tie already.
        let allows_tie = |cell| is_exit(level, cell) && level.tile(cell).cost() == 0;
        deadlines(level, |cell, second| {
            second.map(|it| it + u64::from(it > 0 && !allows_tie(cell)))
        })
    });
    let words = message!(
        "mistake-fire-leaving",
        "a runner who may not leave a cell at the moment when it is reached by {hazard}",
        hazard
    );
    burns("win-by-a-second", words, |level| {
        let is_last = |cell| {
            is_exit(level, cell) || level.edge() == Edge::Border && bounds::is_border(level, cell)
        };
        deadlines(level, |cell, second| second.map(|it| it.saturating_sub((!is_last(cell)).into())))
    });
    let words = message!("mistake-fire-early", "a head start of one step for {hazard}", hazard);
    burns("win-by-a-second", words, |level| {
        deadlines(level, |cell, second| {
            second.map(|it| it.saturating_sub(1).max((cell == level.start()).into()))
        })
    });
    let words = message!(
        "mistake-fire-unreached",
        "a map on which the cells out of the reach of {hazard} are deadly from the start",
        hazard
    );
    burns("out-of-the-fires-reach", words, |level| {
        let is_spared =
            |cell| is_exit(level, cell) && level.tile(cell).is_fireproof() || cell == level.start();
        deadlines(level, |cell, second| second.or((!is_spared(cell)).then_some(0)))
    });
    let words = message!(
        "mistake-fires-in-turn",
        "a search that moves {hazard} from one source after another, each cell keeping its first time",
        hazard
    );
    burns("many-fires", words, in_turn);
    let words =
        message!("mistake-fire-diagonal", "a rule that lets {hazard} also move diagonally", hazard);
    burns("fire-spread", words, diagonally);

    let is_exit_fireproof = kit.find(&Feature::Exit).is_some_and(|it| kit.tile(it).is_fireproof());
    if is_exit_fireproof || kit.measures(Measure::Slack) {
        let words = message!(
            "mistake-fire-goal-only",
            "a race with {hazard} that is judged only at the goal",
            hazard
        );
        burns("fire-tie", words, |level| {
            deadlines(level, |cell, second| second.filter(|_| is_exit(level, cell)))
        });
    }
    let flammable =
        |tile: &Tile| carries(tile, &Feature::Exit).then(|| tile.clone().fireproof(false));
    if is_exit_fireproof {
        let words = message!(
            "mistake-fire-crosses-exit",
            "a rule that lets {hazard} pass through the exit",
            hazard
        );
        burns("fire-spread", words, |level| {
            let opened = repaint(level, |cell, tile| {
                is_exit(level, cell).then(|| tile.clone().fireproof(false))
            });
            deadlines(&opened.build().ok()?, |cell, second| {
                second.filter(|_| !is_exit(level, cell))
            })
        });
        let words = message!(
            "mistake-fire-enters-exit",
            "a rule that lets {hazard} enter the exit",
            hazard
        );
        flaws.add("fire-spread", words).rewrites(rewrite::tiles(flammable));
    }
    if kit.measures(Measure::Slack) {
        let words = message!(
            "mistake-fire-no-tie",
            "a runner who may not reach the goal at the same time as {hazard}",
            hazard
        );
        let paid =
            |tile: &Tile| carries(tile, &Feature::Exit).then(|| Tile::FLOOR.with(Feature::Exit));
        flaws.add("fire-tie", words).rewrites(rewrite::tiles(paid));
    }
    sources(kit, flaws, &hazard);
}

/// The mistakes that are a change to the map.
fn sources(kit: &Kit, flaws: &mut Flaws, hazard: &Message) {
    let stays: fn(&Tile) -> Tile = |_| Tile::WALL;
    for other in [stays, bare]
        .into_iter()
        .filter(|_| kit.find(&Feature::Fire).is_some_and(|it| kit.count(it).1 > 1))
    {
        let words = message!(
            "mistake-last-fire",
            "a search that moves {hazard} from the last source only",
            hazard
        );
        flaws.add("many-fires", words).rewrites(rewrite::only_one(Feature::Fire, false, other));
        let words = message!(
            "mistake-first-fire",
            "a search that moves {hazard} from the first source only",
            hazard
        );
        flaws.add("many-fires", words).rewrites(rewrite::only_one(Feature::Fire, true, other));
    }
    let words = message!(
        "mistake-fire-through-walls",
        "a rule that lets {hazard} pass through walls",
        hazard
    );
    // A door with no key stops the runner alone.
    let grille = Tile::FLOOR.with(Feature::Door(Color::new(""))).fireproof(false);
    flaws
        .add("fire-spread", words)
        .rewrites(rewrite::tiles(move |tile| (!tile.is_ground()).then(|| grille.clone())));
    let words =
        message!("mistake-fire-still", "a rule that keeps {hazard} where it starts", hazard);
    flaws
        .add("fire-spread", words)
        .rewrites(rewrite::tiles(|tile| carries(tile, &Feature::Fire).then_some(Tile::WALL)));
    let words = message!(
        "mistake-fire-scan",
        "a scan for {hazard} whose loop over the columns ends at the number of rows",
        hazard
    );
    flaws.add("wide", words).aimed(&[Shape::Wide]).rewrites(|_, solved| {
        let is_missed = |cell: Position| cell.column >= solved.level.height();
        repaint(&solved.level, |cell, tile| {
            (carries(tile, &Feature::Fire) && is_missed(cell)).then_some(Tile::WALL)
        })
    });
}

fn is_exit(level: &Level, cell: Position) -> bool {
    carries(level.tile(cell), &Feature::Exit)
}

/// The true fire's times, as `change` makes them.
fn deadlines(
    level: &Level,
    change: impl Fn(Position, Option<u64>) -> Option<u64>,
) -> Option<Deadlines> {
    let game = Game::new(level);
    Some(level.positions().map(|cell| change(cell, game.ignition(cell))).collect())
}

fn few_sources(level: &Level) -> Option<Vec<Position>> {
    Some(cells_with(level, &Feature::Fire).collect())
        .filter(|all: &Vec<_>| all.len() <= MOST_SOURCES)
}

fn in_turn(level: &Level) -> Option<Deadlines> {
    let mut times = deadlines(level, |_, second| second.filter(|&second| second == 0))?;
    for source in few_sources(level)? {
        let is_taken = |cell: Position| times[cell.row * level.width() + cell.column].is_some();
        let alone = repaint(level, |cell, tile| {
            let tile = if carries(tile, &Feature::Fire) { bare(tile) } else { tile.clone() };
            (is_taken(cell) && cell != source).then(|| tile.fireproof(true))
        });
        let spread = deadlines(&alone.build().ok()?, |_, second| second)?;
        times.iter_mut().zip(spread).for_each(|(time, second)| *time = time.or(second));
    }
    Some(times)
}

/// The times of a runner from the nearest source, who may also move diagonally.
fn diagonally(level: &Level) -> Option<Deadlines> {
    let mut rules = Rules::default();
    (rules.win, rules.jumps) = (Win::Items, Offset::DIAGONAL.map(|to| Jump::new(to, 0, 0)).into());
    let fuel = |tile: &Tile| {
        if tile.is_ground() && !tile.is_fireproof() { Tile::FLOOR } else { Tile::WALL }
    };
    let mut times = vec![None; level.width() * level.height()];
    for source in few_sources(level)? {
        let mut builder = repaint(level, |_, tile| Some(fuel(tile)));
        let walk = builder
            .rules(rules.clone())
            .set(source, Tile::FLOOR.with(Feature::Start))
            .build()
            .ok()?;
        let distances = Solver::new().distances(&walk).ok()?;
        for (time, cell) in times.iter_mut().zip(level.positions()) {
            *time = [*time, distances.get(cell)].into_iter().flatten().min();
        }
    }
    Some(times)
}

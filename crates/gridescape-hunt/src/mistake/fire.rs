//! Mistakes about the fire, or whatever spreads in its place.

use std::collections::VecDeque;

use gridescape::{Color, Edge, Feature, Game, Level, Message, Position, Tile, message};
use gridescape_design::cases::Spec;
use gridescape_problems::Measure;
use gridescape_words::Terms;

use super::bug::Bugs;
use super::strategy::Strategy;
use crate::levels::{bare, carries, cells_with, index, is_border, is_exit, repaint};
use crate::size_class::SizeClass::Wide;
use crate::solved::Times;

/// A fire that is spread source by source is played only up to this many.
const MOST_SOURCES: usize = 30;

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    if !spec.burns() {
        return;
    }
    let hazard = Terms { hazard: spec.words.hazard, ..Terms::default() }.hazard();
    let mut burns = |family, words: Message, fire: fn(&Level) -> Option<Times>| {
        let search = Strategy { fire: Some(fire), ..Strategy::default() };
        bugs.add(family, words).ignores(Feature::Fire).searches(search);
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
        let is_last =
            |at| is_exit(level, at) || level.edge() == Edge::Border && is_border(level, at);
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

    let is_exit_fireproof =
        spec.find(&Feature::Exit).is_some_and(|it| spec.tile(it).is_fireproof());
    if is_exit_fireproof || spec.measures(Measure::Slack) {
        let words = message!(
            "mistake-fire-goal-only",
            "a race with {hazard} that is judged only at the goal",
            hazard
        );
        burns("fire-tie", words, |level| {
            deadlines(level, |cell, second| second.filter(|_| is_exit(level, cell)))
        });
    }

    if is_exit_fireproof {
        let words = message!(
            "mistake-fire-crosses-exit",
            "a rule that lets {hazard} pass through the exit",
            hazard
        );
        burns("fire-spread", words, |level| {
            let open =
                |cell, tile: &Tile| is_exit(level, cell).then(|| tile.clone().fireproof(false));
            let opened = repaint(level, open).build().ok()?;
            deadlines(&opened, |cell, second| second.filter(|_| !is_exit(level, cell)))
        });
        let words = message!(
            "mistake-fire-enters-exit",
            "a rule that lets {hazard} enter the exit",
            hazard
        );
        bugs.add("fire-spread", words).turns(Feature::Exit, |it| it.clone().fireproof(false));
    }
    if spec.measures(Measure::Slack) {
        let words = message!(
            "mistake-fire-no-tie",
            "a runner who may not reach the goal at the same time as {hazard}",
            hazard
        );

        bugs.add("fire-tie", words).turns(Feature::Exit, |_| Tile::FLOOR.with(Feature::Exit));
    }
    sources(spec, bugs, &hazard);
}

/// The mistakes that are a change to the map.
fn sources(spec: &Spec, bugs: &mut Bugs, hazard: &Message) {
    let stays: fn(&Tile) -> Tile = |_| Tile::WALL;
    let may_be_many = spec.find(&Feature::Fire).is_some_and(|it| spec.count(it).1 > 1);
    // A door with no key stops the runner alone.
    let grille: fn(&Tile) -> Tile =
        |_| Tile::FLOOR.with(Feature::Door(Color::new(""))).fireproof(false);
    for (other, is_aimed) in
        [(stays, true), (bare, true), (grille, false)].into_iter().filter(|_| may_be_many)
    {
        let words = message!(
            "mistake-last-fire",
            "a search that moves {hazard} from the last source only",
            hazard
        );
        bugs.add("many-fires", words).aimed_if(is_aimed).knows_one(Feature::Fire, false, other);
        let words = message!(
            "mistake-first-fire",
            "a search that moves {hazard} from the first source only",
            hazard
        );
        bugs.add("many-fires", words).aimed_if(is_aimed).knows_one(Feature::Fire, true, other);
    }
    let words = message!(
        "mistake-fire-through-walls",
        "a rule that lets {hazard} pass through walls",
        hazard
    );
    bugs.add("fire-spread", words).replaces(|tile| !tile.is_ground(), grille);
    let words =
        message!("mistake-fire-still", "a rule that keeps {hazard} where it starts", hazard);
    bugs.add("fire-spread", words).turns(Feature::Fire, stays);
    let words = message!(
        "mistake-fire-scan",
        "a scan for {hazard} whose loop over the columns ends at the number of rows",
        hazard
    );
    bugs.add("wide", words).aimed(&[Wide]).cells(|level, cell| {
        let is_missed = cell.column >= level.height() && carries(level.tile(cell), &Feature::Fire);
        is_missed.then_some(Tile::WALL)
    });
}

/// The true fire's times, as `change` makes them.
fn deadlines(
    level: &Level,
    change: impl Fn(Position, Option<u64>) -> Option<u64>,
) -> Option<Times> {
    let game = Game::new(level);
    Some(level.positions().map(|cell| change(cell, game.ignition(cell))).collect())
}

fn in_turn(level: &Level) -> Option<Times> {
    let mut times = deadlines(level, |_, second| second.filter(|&second| second == 0))?;
    for (number, source) in cells_with(level, &Feature::Fire).enumerate() {
        (number < MOST_SOURCES).then_some(())?;
        let is_taken = |cell| times[index(level, cell)].is_some();
        let alone = repaint(level, |cell, tile| {
            let tile = if carries(tile, &Feature::Fire) { bare(tile) } else { tile.clone() };
            (is_taken(cell) && cell != source).then(|| tile.fireproof(true))
        });
        let spread = deadlines(&alone.build().ok()?, |_, second| second)?;
        times.iter_mut().zip(spread).for_each(|(time, second)| *time = time.or(second));
    }
    Some(times)
}

fn diagonally(level: &Level) -> Option<Times> {
    let mut times = vec![None; level.width() * level.height()];
    let mut queue = VecDeque::from_iter(cells_with(level, &Feature::Fire).map(|cell| (cell, 0)));
    while let Some((cell, second)) = queue.pop_front() {
        let burns = second == 0 || level.tile(cell).is_ground() && !level.tile(cell).is_fireproof();
        if burns && times[index(level, cell)].is_none() {
            times[index(level, cell)] = Some(second);
            let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
            for row in near(cell.row, level.height()) {
                let columns = near(cell.column, level.width());
                queue.extend(columns.map(|column| (Position::new(row, column), second + 1)));
            }
        }
    }
    Some(times)
}

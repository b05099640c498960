//! Checking a printed route by playing it.

use gridescape::{
    Edge, Feature, Game, Level, LevelBuilder, Message, Outcome, Position, Route, Tile, message,
};
use gridescape_problems::Problem;

use super::{Claim, Flaw, claim_of};
use crate::evidence::MOST_SMALL_CELLS;
use crate::suite::{Answer, Solved};

const LETTERS: &str = "UDLR";

/// A way to read a wrong route that makes it a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repair {
    pub is_backwards: bool,
    /// What U, D, L and R are each read as.
    pub letters: &'static str,
}

/// A set of repairs, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repairs(u16);

impl Repairs {
    pub const NONE: Self = Self(0);

    /// The plainest repair that is in all the sets.
    pub fn common(sets: impl Iterator<Item = Self>) -> Option<Repair> {
        let common = sets.fold(u16::MAX, |common, set| common & set.0);
        Repair::all().nth(common.trailing_zeros() as usize)
    }
}

impl Repair {
    fn all() -> impl Iterator<Item = Self> {
        let readings = [LETTERS, "DULR", "UDRL", "DURL", "LRUD", "RLDU", "LRDU", "RLUD"];
        let both_ways = |letters| [false, true].map(|is_backwards| Self { is_backwards, letters });
        readings.into_iter().flat_map(both_ways).skip(1)
    }

    /// Each letter that is read as another, with that other.
    pub fn changes(self) -> impl Iterator<Item = (char, char)> {
        LETTERS.chars().zip(self.letters.chars()).filter(|(printed, read)| printed != read)
    }

    fn apply(self, route: &str) -> String {
        let read = |letter| self.changes().find(|it| it.0 == letter).map_or(letter, |it| it.1);
        let letters = route.chars().map(read);
        if self.is_backwards { letters.rev().collect() } else { letters.collect() }
    }
}

/// What is wrong with an answer that says there is an escape, and gives `letters` for it.
pub fn check(
    problem: &Problem,
    solved: &Solved,
    right: &Claim,
    claim: &Claim,
    letters: &str,
) -> Option<(Flaw, Option<Message>)> {
    let detail = find_flaw(problem, solved, claim, letters).err()?;
    if claim != right && !(problem.output.any_route && solved.escape.is_some()) {
        return Some((Flaw::Claim, Some(detail)));
    }
    // Each repair plays the route again.
    let repairs = Repair::all().filter(|_| solved.case.board.cells.len() <= MOST_SMALL_CELLS);
    let mends = repairs.map(|it| find_flaw(problem, solved, claim, &it.apply(letters)).is_ok());
    let bits = mends.enumerate().map(|(bit, mends)| u16::from(mends) << bit).sum();
    Some((Flaw::Route(Repairs(bits)), Some(detail)))
}

fn find_flaw(
    problem: &Problem,
    solved: &Solved,
    claim: &Claim,
    letters: &str,
) -> Result<(), Message> {
    if letters.contains(' ') {
        return Err(message!("output-route-spaced", "its route has white space between the moves"));
    }
    let route = letters.parse::<Route>().ok().filter(|route| route.to_string() == letters);
    let route = route.ok_or_else(|| {
        message!("output-route-misspelt", "its route is not one word of the letters U, D, L and R")
    })?;
    let (any_route, level) = (problem.output.any_route, &solved.level);
    let time = match play(level, &route) {
        Err((Outcome::Overrun, _)) if any_route => play_past_exits(level, &route),
        played => played,
    };
    let time = time.map_err(|(_, detail)| detail)?;
    let (moves, most) = (route.len(), solved.case.board.cells.len());
    let earned = claim_of(problem, level, &Answer::Time(Some(time)));
    match (claim, earned) {
        (Claim::Number(said), Claim::Number(earned)) if *said != earned => Err(message!(
            "output-route-miscounted",
            "its route comes to {earned}, not {said}",
            earned,
            said
        )),
        _ if any_route && moves > most => Err(message!(
            "output-route-too-long",
            "its route has {moves} moves, and the judge takes at most {most}",
            moves,
            most
        )),
        (_, earned) if earned == Claim::No || !any_route && Some(time) != solved.time() => {
            Err(message!("output-route-not-shortest", "its route is valid, but not a shortest one"))
        }
        _ => Ok(()),
    }
}

/// The time at which `route` escapes.
fn play(level: &Level, route: &Route) -> Result<u64, (Outcome, Message)> {
    let mut game = Game::new(level);
    match game.follow(route, |_| {}) {
        Outcome::Escaped => Ok(game.clock()),
        outcome => Err((outcome, describe(&game, outcome))),
    }
}

/// As [`play`], where only the end of the route need be a way out. It is played on a copy whose
/// one exit is walled off beside the map.
fn play_past_exits(level: &Level, route: &Route) -> Result<u64, (Outcome, Message)> {
    if matches!(level.edge(), Edge::Exit | Edge::Void) {
        return play(level, route);
    }
    let (width, height) = (level.width(), level.height());
    let is_exit = |cell| level.tile(cell).feature() == Some(&Feature::Exit);
    let mut builder = LevelBuilder::new(width + 2, height, Tile::WALL);
    builder.rules(level.rules().clone()).edge(Edge::Wall);
    for cell in level.positions() {
        let tile = level.tile(cell);
        let plain = || Tile::floor(tile.cost()).fireproof(tile.is_fireproof());
        builder.set(cell, if is_exit(cell) { plain() } else { tile.clone() });
    }
    builder.set(Position::new(0, width + 1), Tile::FLOOR.with(Feature::Exit));
    let Ok(copy) = builder.build() else { return play(level, route) };
    let mut game = Game::new(&copy);
    let outcome = game.follow(route, |_| {});
    let end @ Position { row, column } = game.position();
    let is_on_border = row == 0 || column == 0 || row + 1 == height || column + 1 == width;
    match outcome {
        Outcome::Unfinished if is_exit(end) || level.edge() == Edge::Border && is_on_border => {
            Ok(game.clock())
        }
        _ => Err((outcome, describe(&game, outcome))),
    }
}

fn describe(game: &Game<'_>, outcome: Outcome) -> Message {
    let (moves, place) = (game.moves(), game.position());
    match outcome {
        Outcome::Blocked => {
            let number = moves + 1;
            message!(
                "output-route-blocked",
                "move {number} of its route is blocked, at {place}",
                number,
                place
            )
        }
        Outcome::Overrun => {
            let s = Message::plural(moves);
            message!(
                "output-route-overrun",
                "its route has already escaped after {moves} move{s}",
                moves,
                s
            )
        }
        Outcome::Unfinished => {
            message!(
                "output-route-unfinished",
                "its route ends at {place}, which is no way out",
                place
            )
        }
        Outcome::Burned => {
            message!(
                "output-route-caught",
                "its route is caught on move {moves}, at {place}",
                moves,
                place
            )
        }
        _ => message!(
            "output-route-lost",
            "its route loses on move {moves}, at {place}",
            moves,
            place
        ),
    }
}

//! Checking a printed route by playing it.

use gridescape::{Edge, Feature, Game, Level, Message, Outcome, Position, Route, Tile, message};
use gridescape_problems::Problem;

use super::template::{Claim, claim_of};
use crate::levels::{bare, extended, is_border, is_exit};
use crate::solved::{Measured, Solved};

const LETTERS: &str = "UDLR";

/// A way to read a wrong route that makes it a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rereading {
    pub is_backwards: bool,
    /// What U, D, L and R are each read as.
    pub letters: &'static str,
}

/// A set of rereadings, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rereadings(u16);

impl Rereadings {
    pub const NONE: Self = Self(0);

    /// Those that make `letters` right. Each plays the route again, so a large map has none.
    pub fn of(problem: &Problem, solved: &Solved, claim: &Claim, letters: &str) -> Self {
        let rereadings = Rereading::all().filter(|_| solved.is_small());
        let mends =
            rereadings.map(|it| inspect(problem, solved, claim, &it.apply(letters)).is_ok());
        Self(mends.enumerate().map(|(bit, mends)| u16::from(mends) << bit).sum())
    }

    /// The plainest rereading that is in all the sets.
    pub fn common(sets: impl Iterator<Item = Self>) -> Option<Rereading> {
        let common = sets.fold(u16::MAX, |common, set| common & set.0);
        Rereading::all().nth(common.trailing_zeros() as usize)
    }
}

impl Rereading {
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
pub fn inspect(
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
    let (any_route, level) = (problem.output.any_route, solved.level());
    let time = play(level, &route, any_route)?;
    let (moves, most) = (route.len(), solved.area());
    let earned = claim_of(problem, solved, &Measured::Time(Some(time)));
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

/// The time at which `route` escapes. It may be let cross ways out before its end.
fn play(level: &Level, route: &Route, may_cross: bool) -> Result<u64, Message> {
    let mut game = Game::new(level);
    let outcome = game.follow(route, |_| {});
    let crosses = may_cross && outcome == Outcome::Overrun;
    let Some(closed) = crosses.then(|| closed(level)).flatten() else {
        return if outcome == Outcome::Escaped {
            Ok(game.clock())
        } else {
            Err(describe(&game, outcome))
        };
    };
    let mut game = Game::new(&closed);
    let (outcome, end) = (game.follow(route, |_| {}), game.position());
    let is_out = is_exit(level, end) || level.edge() == Edge::Border && is_border(level, end);
    if outcome == Outcome::Unfinished && is_out {
        Ok(game.clock())
    } else {
        Err(describe(&game, outcome))
    }
}

/// A copy whose one exit is walled off beside the map, unless the runner can leave the map.
fn closed(level: &Level) -> Option<Level> {
    let mut builder = extended(level, 2, 0, Tile::WALL);
    for cell in level.positions().filter(|&cell| is_exit(level, cell)) {
        builder.set(cell, bare(level.tile(cell)));
    }
    let exit = Position::new(0, level.width() + 1);
    builder.edge(Edge::Wall).set(exit, Tile::FLOOR.with(Feature::Exit));
    builder.build().ok().filter(|_| !matches!(level.edge(), Edge::Exit | Edge::Void))
}

fn describe(game: &Game<'_>, outcome: Outcome) -> Message {
    let (moves, place) = (game.moves(), game.position());
    let (number, s) = (moves + 1, Message::plural(moves));
    match outcome {
        Outcome::Blocked => {
            message!(
                "output-route-blocked",
                "move {number} of its route is blocked, at {place}",
                number,
                place
            )
        }
        Outcome::Overrun => {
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

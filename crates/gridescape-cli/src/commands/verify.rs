//! `gridescape verify`

use std::io::{self, Write};

use anyhow::Result;
use gridescape::{
    Escape, Event, Feature, Game, Keys, Message, Move, Outcome, Route, Turn, message,
};
use gridescape_words::spelling::{Cell, outcome_name};
use gridescape_words::{Terms, rules};
use serde::Serialize;

use crate::flags::{MaxStatesFlag, OneMap};
use crate::language::{say, tell};
use crate::report::Status;
use crate::terminal::{self, DANGER, MapView, ROUTE, phrases, record, write_line};

/// Replay a route and say how it ends, and how far it is from the best
#[derive(clap::Args)]
#[command(
    mut_arg("file", |file| file.index(1).required(true).help("A level or a problem's input; `-` is standard input")),
    after_help = "\
Examples:
  gridescape verify vault.level DRURDLURDDRR
  gridescape verify vault.level down right up --json
  gridescape verify knight.level 'R(2,-1)DD'

Exit status: 0 if the route escapes, 1 if it does not, 2 for bad input."
)]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// UDLR in either case, words, arrows, jumps such as (2,-1), or a JSON list of them; `-` is standard input
    #[arg(index = 2, required = true)]
    moves: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    states: MaxStatesFlag,
}

/// A route, played as far as it goes.
struct Replay<'a> {
    game: Game<'a>,
    route: &'a Route,
    outcome: Outcome,
    has_left_map: bool,
    /// What an escape is measured against. It is missing where the level is past the budget.
    best: Option<Escape>,
}

pub fn run(args: Args) -> Result<Status> {
    let (route, level) = (args.map.read_moves(&args.moves.join(" "))?, args.map.read()?);
    rules::check_jumps(&route, &level)?;
    let (mut game, mut has_left_map) = (Game::new(&level), false);
    let outcome =
        game.follow(&route, |event| has_left_map |= matches!(event, Event::Moved { to: None, .. }));
    let has_escaped = outcome == Outcome::Escaped;
    // The verdict needs no search, so a level that is too large for one still gets it.
    let best = has_escaped.then(|| args.states.solver().solve(&level).ok().flatten()).flatten();
    let replay = Replay { game, route: &route, outcome, has_left_map, best };

    let mut out = terminal::optional_stdout();
    if args.json {
        terminal::write_json(&mut out, &replay.ending())?;
    } else {
        replay.write(&mut out)?;
    }
    out.flush()?;
    Ok(if has_escaped { Status::Done } else { Status::Negative })
}

impl Replay<'_> {
    /// From 1; 0 if there were no moves.
    fn move_number(&self) -> usize {
        self.game.moves() + usize::from(matches!(self.outcome, Outcome::Blocked | Outcome::Overrun))
    }

    fn last_move(&self) -> Option<Move> {
        self.route.iter().nth(self.move_number().checked_sub(1)?)
    }

    /// `None` in a level that gives none.
    fn charges_left(&self) -> Option<u32> {
        (self.game.level().rules().charges > 0).then(|| self.game.state().charges())
    }

    fn ending(&self) -> impl Serialize {
        let (game, best) = (&self.game, self.best.as_ref());
        record! {
            outcome: outcome_name(self.outcome),
            r#move: self.move_number(),
            cell: Cell::from(game.position()),
            second: game.clock(),
            best_time: best.map(|best| best.time),
            extra_time: best.map(|best| game.clock() - best.time),
            best_moves: best.map(|best| best.route.len()),
            // Below 0 for a slower route of fewer moves.
            extra_moves: best.map(|best| game.moves() as i64 - best.route.len() as i64);
            charges: self.charges_left(),
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (level, cell) = (self.game.level(), self.game.position());
        let terms = Terms::of(level);
        let when = match self.last_move() {
            Some(last) => message!(
                "verify-on-move",
                "on move {number} ({last})",
                number = self.move_number(),
                last = last.to_string().trim_matches(['(', ')'])
            ),
            None => message!("verify-no-move", "with no move"),
        };
        let mut word = tell(terms.outcome(self.outcome));
        word.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let style = if self.outcome == Outcome::Escaped { ROUTE } else { DANGER };
        let (word, instant) = (format!("{style}{word}{style:#}"), terms.instant(self.game.clock()));
        // A clock that counts moves would give the one move a second number.
        let instant = terms.moves_beside(self.game.clock(), self.game.moves()).map(|_| instant);
        let place = [cell.into()].into_iter().chain(instant);
        let place = Message::series(place.chain(self.charges_left().map(Terms::charges_left)));
        let ending = say!("verify-ending", "{word} {when}, at {place}.", word, when, place);
        writeln!(out, "{ending}")?;
        write_line(out, self.explanation(terms))?;
        if let (Outcome::Blocked, Some(rules)) = (self.outcome, phrases::rules(level)) {
            write_line(out, rules)?;
        }

        let Some(mut view) = MapView::new(level) else { return Ok(()) };
        view.route(self.route);
        if self.outcome != Outcome::Escaped {
            view.mark(cell, '×', DANGER);
        }
        view.write(out)
    }

    fn explanation(&self, terms: Terms) -> Message {
        let game = &self.game;
        match self.outcome {
            Outcome::Escaped => self.comparison(terms),
            Outcome::Burned => message!(
                "verify-burned",
                "The cell is taken by {hazard} from {instant}.",
                hazard = terms.hazard(),
                instant = terms.instant(game.ignition(game.position()).unwrap_or(0))
            ),
            Outcome::Fell if self.has_left_map => {
                message!("verify-off-map", "The move leads off the map.")
            }
            Outcome::Fell if game.level().tile(game.position()).is_fragile() => {
                message!("verify-broken", "The cell was fragile, and broke as the player left it.")
            }
            Outcome::Fell => message!("verify-hole", "The cell is a hole."),
            Outcome::Endless => {
                message!("verify-endless", "The move goes round and round for ever.")
            }
            Outcome::Blocked => self.refusal(),
            Outcome::Overrun => message!(
                "verify-overrun",
                "The route goes on for {moves} after the win.",
                moves = Terms::moves(self.route.len() - game.moves())
            ),
            _ => message!("verify-unfinished", "The moves end before the player has won."),
        }
    }

    fn comparison(&self, terms: Terms) -> Message {
        let Some(best) = &self.best else {
            return message!("verify-too-large", "The level is too large to find its best time.");
        };
        match (self.game.clock() - best.time, self.game.moves().saturating_sub(best.route.len())) {
            (0, 0) => message!("verify-best", "That is a best route."),
            (0, extra) => message!(
                "verify-extra-moves",
                "That is the best time, in {extra} more than it needs.",
                extra = Terms::moves(extra)
            ),
            (extra, _) => message!(
                "verify-extra-time",
                "That is {extra} over the best time, {best}.",
                extra = terms.time(extra),
                best = best.time
            ),
        }
    }

    /// Says what lies in the way of the blocked move, and leaves it to the rules to say why.
    fn refusal(&self) -> Message {
        let (level, from) = (self.game.level(), self.game.position());
        let target = match self.last_move() {
            Some(Move::Walk(direction)) => level.neighbor(from, direction),
            Some(Move::Jump(offset)) => level.shifted(from, offset),
            _ => None,
        };
        let Some(cell) = target else {
            return message!("verify-edge", "The move cannot be made: it leads off the map.");
        };
        let tile = self.game.tile(cell);
        let mut thing = phrases::name_at(&tile, cell);
        match tile.feature() {
            None if tile.is_ground() => {
                return message!("verify-forbidden", "The rules do not allow the move here.");
            }
            None => {}
            Some(feature) => {
                let is_walk = matches!(self.last_move(), Some(Move::Walk(_)));
                let effect = match feature {
                    Feature::Block
                        if is_walk
                            && level.rules().walk.is_some()
                            && level.rules().turn == Turn::FREE =>
                    {
                        message!("verify-stuck-block", "what lies behind it leaves it no room")
                    }
                    Feature::Door(_) if level.rules().keys == Keys::Spent => message!(
                        "verify-no-key-left",
                        "takes a key of its colour, and the player has none left"
                    ),
                    _ => feature.kind().effect(),
                };
                thing = message!("verify-effect", "{thing} ({effect})", thing, effect);
            }
        }
        message!("verify-blocked", "The move cannot be made. It leads to the {thing}.", thing)
    }
}

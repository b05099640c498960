//! Plays every string of moves. Up to a horizon it keeps late arrivals too, and prunes nothing.

use std::collections::{BTreeSet, HashMap};

use gridescape::{Event, Feature, Game, Level, Move, Outcome, Position, Route};

/// What playing every move string finds.
pub struct Play<'level> {
    /// Each game that is won or at rest, with the last moves that lead to it in the fewest.
    games: Vec<(Game<'level>, Vec<(usize, Move)>)>,
    /// The cells that were entered alive.
    pub entered: BTreeSet<Position>,
}

impl<'level> Play<'level> {
    /// Games differ by state and clock. Past `horizon`, one is kept only if it is earlier than all
    /// that reached its state in fewer moves.
    pub fn all(game: Game<'level>, horizon: u64) -> Self {
        let name = |game: &Game| (game.state().clone(), game.clock().min(horizon));
        let (rules, mut seen, mut done) =
            (game.level().rules(), HashMap::from([(name(&game), game.clock())]), 0);
        let mut play = Self { entered: [game.position()].into(), games: vec![(game, Vec::new())] };
        while done < play.games.len() {
            let (mut layer, end) = (HashMap::new(), play.games.len());
            for (index, action) in (done..end).flat_map(|i| rules.moves().map(move |it| (i, it))) {
                let (mut game, mut cells) = (play.games[index].0.clone(), Vec::new());
                let outcome = game.make(action, |event| {
                    if let Event::Moved { to, .. } = event {
                        cells.push(to);
                    }
                });
                if outcome == Outcome::Burned {
                    cells.pop();
                }
                play.entered.extend(cells.into_iter().flatten());
                if matches!(outcome, Outcome::Unfinished | Outcome::Escaped)
                    && seen.get(&name(&game)).is_none_or(|&earliest| game.clock() < earliest)
                {
                    let at = *layer.entry((name(&game), game.clock())).or_insert(play.games.len());
                    play.games.extend((at == play.games.len()).then_some((game, Vec::new())));
                    play.games[at].1.push((index, action));
                }
            }
            done = end;
            for (name, clock) in layer.into_keys() {
                let earliest = seen.entry(name).or_insert(clock);
                *earliest = clock.min(*earliest);
            }
        }
        play
    }

    pub fn with(&self, outcome: Outcome) -> impl Iterator<Item = (usize, &Game<'level>)> {
        let games = self.games.iter().map(|(game, _)| game).enumerate();
        games.filter(move |(_, game)| game.outcome() == outcome)
    }

    /// The least clock of a win, and the fewest moves of the whole game at that clock. It is exact
    /// if the fire has burnt out by the horizon.
    pub fn best(&self) -> Option<(u64, usize)> {
        self.with(Outcome::Escaped).map(|(_, game)| (game.clock(), game.moves())).min()
    }

    pub fn routes_to(&self, index: usize) -> Box<dyn Iterator<Item = Route> + '_> {
        if index == 0 {
            return Box::new([Route::new()].into_iter());
        }
        Box::new(self.games[index].1.iter().flat_map(|&(before, last)| {
            self.routes_to(before).map(move |route| route.iter().chain([last]).collect())
        }))
    }
}

/// The last second at which a cell ignites.
pub fn burnt_out(game: &Game<'_>) -> u64 {
    game.level().positions().filter_map(|cell| game.ignition(cell)).max().unwrap_or(0)
}

pub fn can_win(game: Game<'_>) -> bool {
    let horizon = burnt_out(&game);
    Play::all(game, horizon).best().is_some()
}

/// `level` with each feature that is `unwanted` doing nothing, but that it still stops blocks.
pub fn without(level: &Level, unwanted: impl Fn(&Feature) -> bool) -> gridescape::LevelBuilder {
    let mut builder = level.to_builder();
    for (position, _) in level.features().filter(|(_, feature)| unwanted(feature)) {
        builder.set(position, level.tile(position).clone().disarmed());
    }
    builder
}

pub fn without_fire(level: &Level) -> Level {
    without(level, |feature| *feature == Feature::Fire).build().unwrap()
}

//! The floors of a level, which holds them one below another with rows of wall between them.

use std::ops::Range;

use gridescape::{Level, Message, Move, Route, message};

#[derive(Clone, Copy)]
pub struct Floors {
    count: usize,
    /// The rows of one floor, and those from its first to the next one's.
    pub height: usize,
    pitch: usize,
}

impl Floors {
    /// `None` for a level of one floor.
    pub fn of(level: &Level) -> Option<Self> {
        // The stairs are the longest jump.
        let downs = level.rules().jumps.iter().map(|jump| jump.to.down.unsigned_abs() as usize);
        let (count, pitch) = (level.floors(), downs.max()?);
        let height = level.height().checked_sub((count - 1) * pitch)?;
        (count > 1 && (1..pitch).contains(&height)).then_some(Self { count, height, pitch })
    }

    /// `floor 1` for the floor with index 0.
    pub fn name(floor: usize) -> Message {
        message!("chart-floor", "floor {number}", number = floor + 1)
    }

    /// Each floor's name and rows.
    pub fn each(self) -> impl Iterator<Item = (Message, Range<usize>)> {
        (0..self.count).map(move |floor| {
            (Self::name(floor), floor * self.pitch..floor * self.pitch + self.height)
        })
    }

    /// Whether `row` only keeps two floors apart.
    pub fn is_gap(self, row: usize) -> bool {
        row % self.pitch >= self.height
    }

    /// The first `most` moves of a route from the level's start, with its stairs in words.
    pub fn route(self, level: &Level, route: &Route, most: usize) -> Message {
        let stairs = |action: &Move| match action {
            Move::Jump(to) if to.down.unsigned_abs() as usize == self.pitch => to.down.signum(),
            _ => 0,
        };
        let (moves, mut floor) =
            (Vec::from_iter(route.iter().take(most)), level.start().row / self.pitch);
        let legs = moves.chunk_by(|one, next| stairs(one) == stairs(next)).map(|leg| {
            let way = stairs(&leg[0]) as isize;
            floor = floor.saturating_add_signed(way * leg.len() as isize);
            match (way, Self::name(floor)) {
                (0, _) => Route::from_iter(leg.iter().copied()).to_string().into(),
                (1, floor) => message!("route-floor-down", "down to {floor}", floor),
                (_, floor) => message!("route-floor-up", "up to {floor}", floor),
            }
        });
        Message::series(legs.chain((route.len() > most).then(|| Message::verbatim("…"))))
    }
}

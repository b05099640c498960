//! A sequence of moves.

use std::fmt::{self, Write};
use std::iter::repeat_n;
use std::str::FromStr;

use crate::{Direction, Message, Offset, message};

/// What the player does from rest. It displays as in a route: `R` or `(2,-1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A step, and whatever slide follows it.
    Walk(Direction),
    /// One of the level's [jumps](crate::Rules::jumps).
    Jump(Offset),
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::Walk(direction)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(direction) => f.write_char(direction.letter()),
            Self::Jump(offset) => offset.fmt(f),
        }
    }
}

/// A sequence of moves, written as a string of `U`, `D`, `L`, `R` and `(down,right)`.
///
/// ```
/// use gridescape::{Direction, Move, Route};
///
/// let route: Route = "rrD".parse()?;
/// assert_eq!(route.len(), 3);
/// assert_eq!(route.iter().last(), Some(Move::Walk(Direction::Down)));
/// assert_eq!(route.to_string(), "RRD");
/// # Ok::<(), gridescape::RouteError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Route {
    /// Runs of equal walks, so that a long corridor costs no more than a step.
    runs: Vec<Streak>,
    /// Each with its index among all the moves.
    jumps: Vec<(usize, Offset)>,
    len: usize,
}

/// A count above a two-bit direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Streak(u32);

impl Streak {
    const LONGEST: usize = (u32::MAX >> 2) as usize;

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }

    fn count(self) -> usize {
        self.0 as usize >> 2
    }
}

impl Route {
    /// The route of no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of moves. A whole slide is one move.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Every move, first to last.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        let mut walks = self.runs.iter().flat_map(|run| repeat_n(run.direction(), run.count()));
        let mut jumps = self.jumps.iter().peekable();
        (0..self.len).map(move |index| match jumps.next_if(|(at, _)| *at == index) {
            Some(&(_, offset)) => Move::Jump(offset),
            None => Move::Walk(walks.next().expect("a move that is no jump is a walk")),
        })
    }

    /// Adds a move, which may be given as a [`Direction`], at the end.
    pub fn push(&mut self, action: impl Into<Move>) {
        match action.into() {
            Move::Walk(direction) => self.push_run(direction, 1),
            Move::Jump(offset) => {
                self.jumps.push((self.len, offset));
                self.len += 1;
            }
        }
    }

    /// Takes the last move off.
    pub fn pop(&mut self) -> Option<Move> {
        self.len = self.len.checked_sub(1)?;
        if let Some((_, offset)) = self.jumps.pop_if(|(at, _)| *at == self.len) {
            return Some(Move::Jump(offset));
        }
        let last = self.runs.pop()?;
        self.runs.extend((last.count() > 1).then_some(Streak(last.0 - (1 << 2))));
        Some(Move::Walk(last.direction()))
    }

    /// Adds `count` equal moves, from 1 to `Streak::LONGEST`.
    #[inline]
    pub(crate) fn push_run(&mut self, direction: Direction, count: usize) {
        self.len += count;
        match self.runs.last_mut() {
            Some(last)
                if last.direction() == direction && last.count() + count <= Streak::LONGEST =>
            {
                last.0 += (count as u32) << 2;
            }
            _ => self.runs.push(Streak((count as u32) << 2 | direction as u32)),
        }
    }

    /// Joins two routes of walks. It reuses the memory of `rest`, which is usually the longer.
    pub(crate) fn followed_by(mut self, mut rest: Self) -> Self {
        if let Some(first) = rest.runs.first().copied() {
            self.push_run(first.direction(), first.count());
            rest.len += self.len - first.count();
            rest.runs.splice(..1, self.runs);
            return rest;
        }
        self
    }

    /// Puts the moves in the opposite order: searches find a route from its end.
    #[doc(hidden)]
    pub fn reversed(mut self) -> Self {
        self.runs.reverse();
        self.jumps.reverse();
        self.jumps.iter_mut().for_each(|(at, _)| *at = self.len - 1 - *at);
        self
    }
}

impl<M: Into<Move>> FromIterator<M> for Route {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let mut route = Self::new();
        moves.into_iter().for_each(|action| route.push(action));
        route
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.len);
        self.iter().try_for_each(|action| match action {
            Move::Walk(direction) => text.write_char(direction.letter()),
            Move::Jump(offset) => write!(text, "{offset}"),
        })?;
        f.pad(&text)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}

/// A character of a move string that does not begin a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteError {
    index: usize,
    found: char,
}

impl From<RouteError> for Message {
    fn from(RouteError { index, found }: RouteError) -> Self {
        let place = index + 1;
        match found {
            '(' => message!(
                "route-bad-jump",
                "character {place} of the moves opens a jump, which must look like (2,-1)",
                place
            ),
            _ => message!(
                "route-bad-letter",
                "character {place} of the moves is {found}, not U, D, L or R",
                place,
                found = format!("{found:?}")
            ),
        }
    }
}

message::display_as_message!(RouteError);
impl std::error::Error for RouteError {}

impl FromStr for Route {
    type Err = RouteError;

    /// Reads the letters `UDLR`, in either case, and jumps such as `(2,-1)`.
    fn from_str(text: &str) -> Result<Self, RouteError> {
        let (mut route, mut rest) = (Self::new(), text);
        while let Some(found) = rest.chars().next() {
            let walk = Direction::from_letter(found).map(|way| (Move::Walk(way), &rest[1..]));
            let Some((action, after)) = walk.or_else(|| leading_jump(rest)) else {
                let index = text[..text.len() - rest.len()].chars().count();
                return Err(RouteError { index, found });
            };
            route.push(action);
            rest = after;
        }
        Ok(route)
    }
}

/// The jump that `text` begins with, and the text after it.
fn leading_jump(text: &str) -> Option<(Move, &str)> {
    let (inside, after) = text.strip_prefix('(')?.split_once(')')?;
    let (down, right) = inside.split_once(',')?;
    Some((Move::Jump(Offset::new(down.trim().parse().ok()?, right.trim().parse().ok()?)), after))
}

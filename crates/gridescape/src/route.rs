//! A sequence of moves.

use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use crate::Direction;

/// A sequence of moves, written as a string of `U`, `D`, `L` and `R`.
///
/// ```
/// use gridescape::{Direction, Route};
///
/// let route: Route = "rrD".parse()?;
/// assert_eq!(route.len(), 3);
/// assert_eq!(route.moves().last(), Some(Direction::Down));
/// assert_eq!(route.to_string(), "RRD");
/// # Ok::<(), gridescape::RouteError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Route {
    /// Runs of equal moves, so that a long corridor costs no more than a step.
    runs: Vec<Run>,
    len: usize,
}

/// A count above a two-bit direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Run(u32);

impl Run {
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

    /// The moves, first to last.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + '_ {
        self.runs.iter().flat_map(|run| repeat_n(run.direction(), run.count()))
    }

    /// Adds a move at the end.
    pub fn push(&mut self, direction: Direction) {
        self.push_run(direction, 1);
    }

    /// Adds `count` equal moves, from 1 to `Run::LONGEST`.
    #[inline]
    pub(crate) fn push_run(&mut self, direction: Direction, count: usize) {
        self.len += count;
        match self.runs.last_mut() {
            Some(last) if last.direction() == direction && last.count() + count <= Run::LONGEST => {
                last.0 += (count as u32) << 2;
            }
            _ => self.runs.push(Run((count as u32) << 2 | direction as u32)),
        }
    }

    /// Reuses the memory of `rest`, which is usually the longer.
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
    pub(crate) fn reversed(mut self) -> Self {
        self.runs.reverse();
        self
    }

    /// The way back from where the route ends.
    pub(crate) fn retraced(mut self) -> Self {
        for run in &mut self.runs {
            run.0 = run.0 & !3 | run.direction().opposite() as u32;
        }
        self.reversed()
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        let mut route = Self::new();
        moves.into_iter().for_each(|direction| route.push(direction));
        route
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::with_capacity(self.len);
        self.moves().for_each(|direction| letters.push(direction.letter()));
        f.pad(&letters)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}

/// A character of a move string that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {} of the moves is {found:?}, not U, D, L or R", index + 1)]
pub struct RouteError {
    index: usize,
    found: char,
}

impl FromStr for Route {
    type Err = RouteError;

    /// Reads the letters `UDLR`, in either case.
    fn from_str(text: &str) -> Result<Self, RouteError> {
        let direction = |(index, found): (usize, char)| {
            let letter = found.to_ascii_uppercase();
            let known = Direction::ALL.into_iter().find(|direction| direction.letter() == letter);
            known.ok_or(RouteError { index, found })
        };
        text.chars().enumerate().map(direction).collect()
    }
}

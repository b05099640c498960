//! A* with a bucket queue, over the graph of any level.
//!
//! Fire only puts upper bounds on the clock, so the first arrival at a state beats every later one
//! and each state is expanded once. Unless a barrier can stop a slide, it also beats every later
//! arrival with fewer charges. A state's *rank* is its clock plus the estimate of the time left.
//! For a route, the states of one rank are taken in the order of their moves, so that the route has
//! the fewest among the fastest. Time and memory are linear in the states reached.

use std::cmp::Reverse;

use super::buckets::Buckets;
use super::estimate::Estimate;
use super::forecast::Forecast;
use super::moves;
use super::needs::Needs;
use super::space::{Action, Space, Spot, Tables};
use super::task::{Escape, Task, TooLarge, Wanted};
use super::visited::Visited;
use crate::{Edge, Level, Route};

/// A route: its last move, and the index in the trail of the route before that move.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    before: u32,
    action: Action,
}

const NO_MOVES: Link = Link { before: u32::MAX, action: 0 };

#[derive(Clone, Copy, Debug, Default)]
struct Label {
    spot: Spot,
    moves: u32,
    link: Link,
}

#[derive(Debug, Default)]
pub(super) struct AStar {
    tables: Tables,
    pub visited: Visited,
    queue: Buckets<Label>,
    /// Labels of the present rank: those that it began with, the next to be taken last; and those
    /// made since with as many moves as the last one taken, and with one more.
    waiting: Vec<Label>,
    current: Vec<Label>,
    deeper: Vec<Label>,
    trail: Vec<Link>,
}

impl AStar {
    pub fn space<'a>(&'a mut self, level: &'a Level) -> Space<'a> {
        Space::new(level, &mut self.tables)
    }

    /// The best route to a spot that `is_goal`, which sees every spot that is expanded, with its
    /// clock.
    pub fn search(
        &mut self,
        task @ Task { clock, wanted, budget, .. }: Task<'_>,
        estimate: Estimate,
        mut is_goal: impl FnMut(&Space<'_>, Spot, u64) -> bool,
    ) -> Result<Option<Escape>, TooLarge> {
        let Self { tables, visited, queue, waiting, current, deeper, trail } = self;
        let space = &mut Space::new(task.level, tables);
        let start = task.state.map_or(space.start_at(task.start), |state| space.spot_of(state));

        let counts_moves = wanted == Wanted::Route && !do_moves_follow_time(task.level);
        visited.reset(space, budget);
        [&mut *current, &mut *deeper].into_iter().for_each(Vec::clear);
        trail.clear();
        let first_rank = clock + estimate.time_left(space.items, start);
        queue.reset(first_rank);
        let (mut queued, mut forecast) = (0, Forecast::default());
        for index in 0..=task.other_starts.len() {
            let spot = task.other_starts.get(index).map_or(start, |&other| space.start_at(other));
            if space.burn.spares(task.level, spot.cell, 0) {
                queue.push(first_rank, Label { spot, moves: 0, link: NO_MOVES });
                queued += 1;
            }
        }

        while let Some(rank) = queue.take_next(waiting) {
            if forecast.is_hopeless(task, &estimate, rank, visited.states()) {
                return Err(TooLarge { budget });
            } else if counts_moves {
                waiting.sort_unstable_by_key(|label| Reverse(label.moves));
            }
            while let Some(&Label { spot, moves, link }) = top_up(waiting, current, deeper).last() {
                current.pop();
                queued -= 1;
                // Buckets keep the room that they once needed.
                let bytes = size_of_val(&trail[..]) + 2 * queued * size_of::<Label>();
                if !visited.insert(spot, space, bytes)? {
                    continue;
                }
                let clock = rank - estimate.time_left(space.items, spot);
                if is_goal(space, spot, clock) {
                    let route = wanted.route(|| route(space, trail, link));
                    return Ok(Some(Escape { time: clock, route }));
                }
                let (is_new_move, before) = (spot.pose.is_at_rest(), trail.len() as u32);
                if is_new_move && wanted == Wanted::Route {
                    trail.push(link);
                }
                let is_deeper = is_new_move && counts_moves;
                space.hops(
                    spot,
                    #[inline(always)]
                    |space, hop| {
                        let time = clock + u64::from(hop.cost);
                        if !visited.covers(hop.to) && space.survives(&hop, time) {
                            let link = if is_new_move {
                                Link { before, action: hop.action }
                            } else {
                                link
                            };
                            let label =
                                Label { spot: hop.to, moves: moves + u32::from(is_deeper), link };
                            queued += 1;
                            match time + estimate.time_left(space.items, hop.to) {
                                later if later != rank => queue.push(later, label),
                                _ if is_deeper => deeper.push(label),
                                _ => current.push(label),
                            }
                        }
                    },
                );
            }
        }
        Ok(None)
    }
}

/// Refills `current`, if need be, so that it ends in a label of the present rank with the fewest moves.
#[inline(always)]
fn top_up<'a>(
    waiting: &mut Vec<Label>,
    current: &'a mut Vec<Label>,
    deeper: &mut Vec<Label>,
) -> &'a [Label] {
    if current.is_empty() {
        current.append(deeper);
        // Those that are made later have at least as many moves as the last one taken.
        let least = current.first().or(waiting.last()).map_or(0, |label| label.moves);
        let ties = waiting.iter().rev().take_while(|label| label.moves == least).count();
        current.extend(waiting.drain(waiting.len() - ties..));
    }
    current
}

/// Whether every move takes the same time, so that a fastest route has the fewest moves. The search
/// can then run straight at the goal, and need not try all that ties with it.
fn do_moves_follow_time(level: &Level) -> bool {
    // A step over the edge takes a second, whatever the floor costs.
    let suits_edge = |cost| cost == 1 || cost > 1 && level.edge() != Edge::Exit;
    Needs::of(level).is_within(Needs::EVEN_MOVES)
        && moves::only_fee(level).is_some()
        && moves::even_floor(level).is_some_and(suits_edge)
}

fn route(space: &Space<'_>, trail: &[Link], last: Link) -> Route {
    let links = std::iter::successors(Some(last), |link| trail.get(link.before as usize).copied());
    let made = links.filter(|link| link.before != NO_MOVES.before);
    Route::from_iter(made.map(|link| space.move_of(link.action))).reversed()
}

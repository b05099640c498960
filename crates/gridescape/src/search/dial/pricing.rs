//! A breadth-first search for many charges, pruned by a Lagrangian relaxation.
//!
//! Let charges be without limit, but let each cost `price` moves. One search back from the exits then
//! gives every cell its least cost. A player with so many charges left needs at least that cost, less
//! their price. The bound is tight near the price at which the cheapest route spends just what the
//! player has, and any price gives a true one.
//!
//! The search drops whoever cannot win within a limit on the moves, which begins at the bound and
//! grows until a route is found. If that takes long, the price was a poor one, and a better is tried.

use super::byte_map::{ByteMap, Visit};
use super::frontier::Frontier;
use super::rounds::Rounds;
use crate::search::bits::refill;
use crate::search::task::{Answer, Escape, Task, Unfit, Wanted};

const FIRST_PRICE: u64 = 16;
const MOST_PRICES: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Pricing {
    /// From each cell. Those past the start's are not worked out.
    costs: Vec<u32>,
    /// The floor and the barriers that have a cost, by that cost, and those that have the next.
    settled: [Rounds; 2],
    fresh: [Vec<Visit>; 2],
}

/// What a cheapest route spends at some price.
#[derive(Clone, Copy, Debug)]
struct PricedRun {
    price: u64,
    spent: u64,
}

impl Pricing {
    /// As [`Frontier::escape`], if that takes no more than about `effort` states for each price.
    pub fn escape(&mut self, frontier: &mut Frontier, task: Task<'_>, effort: usize) -> Answer {
        let (charges, cells) = (u64::from(frontier.charges), frontier.map.codes.len() as u64);
        let mut trials = [None; 2];
        for tried in 1..=MOST_PRICES {
            let price = next_price(trials, charges).min(cells);
            reverse(&mut frontier.map);
            let cost = self.search_back(frontier, price as usize);
            reverse(&mut frontier.map);
            let Some(cost) = cost? else { return Ok(None) };
            let spent = self.spent_from(&frontier.map, frontier.map.cell(frontier.start), price);
            trials[usize::from(spent <= charges)] = Some(PricedRun { price, spent });

            // A best route enters no cell twice.
            let least = cost.saturating_sub(price * charges);
            let most = if spent <= charges { cost - price * spent } else { cells };
            if least >= cells {
                return Ok(None);
            } else if least == most && task.wanted == Wanted::Time {
                return Ok(Some(Escape::without_route(least)));
            } else if least < most
                && tried < MOST_PRICES
                && !(charges / 2..=charges * 2).contains(&spent)
            {
                continue;
            }
            let mut states_left =
                if least == most { task.budget } else { ((tried + 1) * effort).min(task.budget) };
            // The bound seldom falls short by less than a fraction of one charge's price.
            let mut slack = price / 8;
            loop {
                let (limit, before) = ((least + slack).min(most), states_left);
                let found = frontier.escape(task.wanted, &mut states_left, |moves, visits| {
                    visits.retain(|&Visit { cell, spent }| {
                        let onward = cost.min(self.costs[cell as usize].into());
                        let left = onward.saturating_sub(price * (charges - u64::from(spent)));
                        moves + left.max(1) <= limit
                    });
                });
                match found {
                    // The next search would be several times as large.
                    Ok(None) if limit < most && states_left < 3 * (before - states_left) => break,
                    Ok(None) if limit < most => slack = 2 * slack + 1,
                    Ok(found) => return Ok(found),
                    Err(Unfit) => break,
                }
            }
        }
        Err(Unfit)
    }

    /// The start's cost, by a breadth-first search in which a move that spends charges is made that
    /// much later. It is `None` if not even endless charges give an escape.
    fn search_back(&mut self, frontier: &mut Frontier, price: usize) -> Result<Option<u64>, Unfit> {
        let (Self { costs, settled, fresh }, Frontier { map, start, exits, .. }) = (self, frontier);
        map.open(0, 0);
        refill(costs, map.codes.len(), u32::MAX);
        settled.iter_mut().for_each(Rounds::clear);
        fresh[0].extend(exits.iter().map(|&exit| map.begin(exit)));
        let longest_wait = price * map.steps.last().map_or(1, |it| usize::from(it.spends) + 1);
        let mut last_find = 0;
        for cost in 0.. {
            for (settled, fresh) in settled.iter_mut().zip(&mut *fresh) {
                settled.add_round(fresh);
                for visit in fresh.drain(..) {
                    (costs[visit.cell as usize], last_find) = (cost as u32, cost);
                }
            }
            if costs[map.cell(*start) as usize] != u32::MAX {
                return Ok(Some(cost as u64));
            } else if cost > last_find + longest_wait {
                return Ok(None);
            } else if cost > 2 * costs.len() {
                break;
            }
            let mut first = 0;
            while let Some((steps, spends)) = map.steps_alike(first) {
                first = steps.end;
                for (toll, settled) in settled.iter().enumerate() {
                    let wait = price * (usize::from(spends) + toll);
                    let due = cost.checked_sub(wait).map_or(&[][..], |then| settled.round(then));
                    map.spread(due, (steps.clone(), 0), |_, entered| {
                        for &Visit { cell, spent } in entered {
                            fresh[usize::from(spent)].push(Visit { cell, spent: 0 });
                        }
                    });
                }
            }
        }
        Err(Unfit)
    }

    /// The charges that one cheapest route spends.
    fn spent_from(&self, map: &ByteMap, start: u32, price: u64) -> u64 {
        let onward = |&(_, cell): &(u64, u32)| {
            let cheapest = map.steps.iter().filter_map(|step| {
                let to = cell.wrapping_add(step.offset);
                let cost = u64::from(*self.costs.get(to as usize)?);
                let spends = u64::from(step.spends + map.toll(to));
                (cost + 1 + price * spends == self.costs[cell as usize].into())
                    .then_some((spends, to))
            });
            cheapest.min_by_key(|&(spends, _)| spends)
        };
        std::iter::successors(Some((0, start)), onward).map(|(spends, _)| spends).sum()
    }
}

fn reverse(map: &mut ByteMap) {
    map.steps.iter_mut().for_each(|step| step.offset = step.offset.wrapping_neg());
}

/// `trials` are the nearest so far that spent too much, and too little. What is spent falls about as
/// a power of the price, so this draws lines between logarithms.
fn next_price(trials: [Option<PricedRun>; 2], charges: u64) -> u64 {
    let log = |number: u64| (number as f64 + 0.5).ln();
    let from = |trial: PricedRun, slope: f64| {
        (log(trial.price) + slope * (log(trial.spent) - log(charges))).exp() as u64
    };
    match trials {
        [None, None] => FIRST_PRICE,
        [Some(low), None] => from(low, 1.5).max(low.price + 1),
        [None, Some(high)] => from(high, 0.75).min(high.price.saturating_sub(1)),
        [Some(low), Some(high)] => {
            from(low, (log(high.price) - log(low.price)) / (log(low.spent) - log(high.spent)))
                .max(low.price + 1)
                .min(high.price)
        }
    }
}

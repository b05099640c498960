//! Levels made to order.

use std::convert::Infallible;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use gridescape::{Clock, Message, message};
use gridescape_design::{Mechanic, Order, Series, shape};
use pyo3::prelude::*;

use crate::errors::{OrderError, refused};
use crate::level::PyLevel;
use crate::patience::patiently;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct OrderFields {
    rules: Vec<String>,
    size: (usize, usize),
    moves: Option<(usize, usize)>,
    difficulty: Option<(f64, f64)>,
    decoys: Option<(u64, u64)>,
    slack: Option<(u64, u64)>,
    time: Option<u64>,
    counts_moves: bool,
    unique: bool,
    no_traps: bool,
    unsolvable: bool,
}

#[pyfunction]
pub fn generate(
    py: Python<'_>,
    order: OrderFields,
    series: (usize, bool),
    excluded: Vec<PyRef<'_, PyLevel>>,
    seed: u64,
    budget: Duration,
) -> PyResult<Vec<PyLevel>> {
    let (order, (count, is_campaign)) = (order.into_order().map_err(refused)?, series);
    order.validate().map_err(|mistake| OrderError::new_err(mistake.to_string()))?;
    let orders = if is_campaign { order.campaign(count) } else { vec![order] };
    let taken = excluded.iter().map(|level| shape(&level.0)).collect();
    // This is dropped on Ctrl-C too, which ends the search.
    let caller = Arc::new(());
    let waiting = Arc::downgrade(&caller);
    patiently(py, u64::MAX, move || {
        let (threads, mut levels) = (available_parallelism().map_or(1, usize::from), Vec::new());
        let keep = |level| {
            levels.push(PyLevel(Arc::new(level)));
            Ok::<_, Infallible>(())
        };
        let series = Series { orders: &orders, seed, count, threads, budget };
        let Ok(Some(shortfall)) = series.run(taken, |_| waiting.strong_count() > 0, keep) else {
            return Ok(levels);
        };
        let causes = shortfall.nearest.into_iter().flat_map(|miss| miss.causes);
        let causes =
            Vec::from_iter([shortfall.reason].into_iter().chain(causes).map(|it| it.to_string()));
        let made = levels.len();
        Err(OrderError::new_err(format!(
            "the order was not met ({made} of {count} made): {}",
            causes.join("; ")
        )))
    })
}

impl OrderFields {
    fn into_order(self) -> Result<Order, Message> {
        let rule = |name: &String| {
            Mechanic::find(name).ok_or_else(|| {
                let rules = Message::any_of(Mechanic::all().iter().map(|rule| rule.name()));
                message!("order-unknown-rule", "`{name}` is not one of {rules}", name, rules)
            })
        };
        let mut order = Order::new(self.size.0, self.size.1);
        order.rules = self.rules.iter().map(rule).collect::<Result<_, _>>()?;
        (order.moves, order.most_moves) = self.moves.unzip();
        order.difficulty =
            self.difficulty.map(|(least, most)| Order::difficulty_range(least, most));
        order.clock = if self.counts_moves { Clock::Moves } else { Clock::Cells };
        (order.unique, order.no_traps) = (self.unique, self.no_traps);
        (order.unsolvable, order.time) = (self.unsolvable, self.time);
        [order.decoys, order.slack] =
            [self.decoys, self.slack].map(|it| it.map(|(least, most)| least..=most));
        Ok(order)
    }
}

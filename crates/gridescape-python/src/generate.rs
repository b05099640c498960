//! A level made to order.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

use gridescape::{Clock, Message, message};
use gridescape_design::{GenerateError, Mechanic, Order};
use pyo3::prelude::*;

use crate::errors::{OrderError, refused};
use crate::level::PyLevel;
use crate::patience::GLANCE;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct OrderFields {
    rules: Vec<String>,
    size: (usize, usize),
    moves: Option<(usize, usize)>,
    difficulty: Option<(f64, f64)>,
    counts_moves: bool,
    unique: bool,
    no_traps: bool,
    unsolvable: bool,
}

#[pyfunction]
pub fn generate(py: Python<'_>, order: OrderFields, seed: u64, budget: f64) -> PyResult<PyLevel> {
    let order = order.into_order().map_err(refused)?;
    let (began, mut glanced, mut signals) = (Instant::now(), Instant::now(), Ok(()));
    let made = py.detach(|| {
        gridescape_design::generate(&order, seed, 0, |_| {
            if glanced.elapsed() > GLANCE {
                (glanced, signals) = (Instant::now(), Python::attach(|py| py.check_signals()));
            }
            let goes_on = signals.is_ok() && began.elapsed().as_secs_f64() < budget;
            if goes_on { Continue(()) } else { Break(()) }
        })
    });
    signals?;
    match made {
        Ok(level) => Ok(PyLevel(level.into())),
        Err(GenerateError::Stopped { nearest: Some(miss), .. }) if miss.causes.is_empty() => {
            Ok(PyLevel(miss.level.into()))
        }
        Err(error) => {
            let faults = match &error {
                GenerateError::Stopped { nearest: Some(miss), .. } => {
                    miss.causes.iter().map(ToString::to_string).collect()
                }
                _ => Vec::new(),
            };
            Err(OrderError::new_err([vec![error.to_string()], faults].concat().join("; ")))
        }
    }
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
        order.unsolvable = self.unsolvable;
        Ok(order)
    }
}

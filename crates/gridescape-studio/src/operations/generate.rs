//! A level made to order, or the nearest miss.

use std::ops::ControlFlow::{Break, Continue};

use gridescape::Clock;
use gridescape_design::{GenerateError, Mechanic, Order};
use serde::{Deserialize, Serialize};

use crate::json::JsonLevel;
use crate::limits::{self, SEARCH_TIME};
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::request::Request;

#[derive(Deserialize)]
struct GenerateBody {
    with: Vec<String>,
    width: usize,
    height: usize,
    moves: Option<usize>,
    most_moves: Option<usize>,
    least_difficulty: Option<f64>,
    most_difficulty: Option<f64>,
    clock: Option<String>,
    #[serde(default)]
    unsolvable: bool,
    #[serde(default)]
    unique: bool,
    #[serde(default)]
    no_traps: bool,
    seed: u64,
}

#[derive(Serialize)]
struct Generated {
    level: JsonLevel,
    met: bool,
    missed: Vec<String>,
}

pub fn answer(request: &Request) -> Result<Reply, Refusal> {
    let body: GenerateBody = request.json()?;
    let watch = |_| if (request.elapsed)() < SEARCH_TIME { Continue(()) } else { Break(()) };
    let (level, faults) = match gridescape_design::generate(&body.order()?, body.seed, 0, watch) {
        Ok(level) => (level, Vec::new()),
        Err(GenerateError::Stopped { nearest: Some(miss), .. }) => (miss.level, miss.causes),
        Err(error) => return Err(Refusal::unanswerable("bad_order", error)),
    };
    let missed = Vec::from_iter(faults.iter().map(|fault| request.say(fault)));
    let level = JsonLevel::of((&level).into())?;
    Ok(Reply::json(Generated { level, met: missed.is_empty(), missed }))
}

impl GenerateBody {
    fn order(&self) -> Result<Order, Refusal> {
        limits::check_size(self.width, self.height)?;
        let rule =
            |name: &String| Mechanic::find(name).ok_or_else(|| Refusal::unknown(name, "a rule"));
        let mut order = Order::new(self.width, self.height);
        order.rules = self.with.iter().map(rule).collect::<Result<_, _>>()?;
        (order.moves, order.unique, order.no_traps) = (self.moves, self.unique, self.no_traps);
        (order.most_moves, order.unsolvable) = (self.most_moves, self.unsolvable);
        order.difficulty = match (self.least_difficulty, self.most_difficulty) {
            (least, Some(most)) => Some(Order::difficulty_range(least.unwrap_or(0.0), most)),
            (least, None) => least.map(|least| least..=f64::INFINITY),
        };
        order.clock = match self.clock.as_deref() {
            None | Some("cells") => Clock::Cells,
            Some("moves") => Clock::Moves,
            Some(other) => return Err(Refusal::unknown(other, "a clock")),
        };
        order.validate().map_err(|mistake| Refusal::unanswerable("bad_order", mistake))?;
        Ok(order)
    }
}

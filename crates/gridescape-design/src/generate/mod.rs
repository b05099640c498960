//! Levels made to order, by simulated annealing.
//!
//! A search sketches a map, then edits it and keeps the edits that bring it nearer to the order,
//! and now and then one that does not. Once the order is met it goes on a while for looks. It
//! counts work, never seconds, so its result is the same everywhere.

mod ablation;
mod annealer;
mod campaign;
mod case_annealer;
mod contradiction;
mod costing;
mod defect;
mod draft;
mod edit;
mod leads;
mod looks;
mod mechanic;
mod order;
mod outcome;
mod plan;
mod score;
mod series;
mod shape;
mod sketch;
mod spoil;
mod tile_codes;

use std::ops::ControlFlow;

use gridescape::Level;
pub use mechanic::Mechanic;
pub use order::Order;
use outcome::Watch;
pub use outcome::{GenerateError, NearestMiss, Progress};
pub use series::{Series, Shortfall};
pub use shape::shape;
use tile_codes::TileCodes;

use crate::random::Random;

/// The work for each cell after which drafts give way, where any valid case would do.
const PATIENCE: u64 = 400_000;

/// Makes level number `index` of the series that `seed` names. It is solvable and has its par,
/// unless the order is for one that is not, or only for a test of a problem that hardly allows one.
///
/// `watch` is called before each map is tried, and ends the search by returning `Break`. Nothing
/// else bounds a search, and some orders that cannot be met are not seen to be impossible. A level
/// depends only on the order, `seed` and `index`; two indexes may give the same one on a tiny map.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
///
/// use gridescape_design::{Order, Mechanic, check, generate};
///
/// let mut order = Order::new(9, 7);
/// order.rules = vec![Mechanic::Ice];
/// order.moves = Some(8);
/// order.unique = true;
/// let level =
///     generate(&order, 1, 0, |now| if now.tried < 1_000_000 { Continue(()) } else { Break(()) })?;
///
/// let report = check(&level)?;
/// assert_eq!((report.best.expect("solvable").route.len(), report.routes), (8, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`GenerateError`] if the order is invalid or plainly impossible, or `watch` ends the search.
pub fn generate(
    order: &Order,
    seed: u64,
    index: u64,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Level, GenerateError> {
    order.validate().map_err(GenerateError::Invalid)?;
    let mut level = search(order, seed, index, &mut Watch::new(&mut watch))?;
    level.header_mut().title.clone_from(&order.title);
    Ok(level)
}

fn search(
    order: &Order,
    seed: u64,
    index: u64,
    watch: &mut Watch<'_>,
) -> Result<Level, GenerateError> {
    let mut draft =
        |most_work| annealer::run(order, Random::new(seed, index), index, most_work, watch);
    let Some(problem) = &order.problem else { return draft(u64::MAX) };
    if TileCodes::can_express(problem) {
        let drafted =
            draft(if order.is_plain() { PATIENCE * order.cells() as u64 } else { u64::MAX });
        let is_valid = |level| problem.case(level).is_ok_and(|case| problem.check(&case).is_ok());
        if drafted.as_ref().map_or(watch.is_stopped || !order.is_plain(), is_valid) {
            return drafted;
        }
    }
    case_annealer::run(order, problem, Random::new(seed, index), watch)
}

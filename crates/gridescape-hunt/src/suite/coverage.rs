//! The maps that hold the least and the greatest of every size and number of a problem.
//!
//! Arithmetic says which values the file allows, and a plain map is then made at each end. So the
//! range is tried even where no other kind of map can be made, and an end that is missed is known.

use anyhow::{Result, bail};
use gridescape::{Message, Solver, message};
use gridescape_design::cases::{MOST_CELLS, MOST_RIGHT_OUTPUT, Size, Spec};

use super::method::Method;
use super::range::{Extreme, Hindrance, Quantity, Stock, plain, room, sizes};
use super::recipe::Recipe;
use crate::program::{Cancel, unless_cancelled};
use crate::solved::{MOST_SMALL_CELLS, Solved};

/// The family of a file with as many cases as it may hold.
pub const FULLEST: &str = "most-cases";

/// The most cases in the one input that holds as many as it may.
const MOST_CASES: usize = 100_000;
/// The most that a problem may ask of every input.
const MOST_CASES_IN_EACH: usize = 1000;
/// So many sizes are tried for one value.
const SIZES_FOR_A_VALUE: usize = 3;
const FEWEST_CELLS: Extreme = Extreme { quantity: Quantity::Cells, is_greatest: false };

/// How much of a problem's ranges its tests can hold.
pub struct Coverage {
    /// Small maps that are at the end of some range, and large ones.
    pub small: Vec<Recipe>,
    pub large: Vec<Recipe>,
    /// The map with the fewest cells.
    pub least: Solved,
    /// The cases of the fullest input, if the problem states a most above 1.
    pub most_cases: Option<usize>,
    /// Sentences for a pass, on what was assumed and on each end that no test holds.
    pub caveats: Vec<Message>,
    /// What is left of the limit on output, once an input has its fewest cases.
    spare_output: usize,
}

impl Coverage {
    /// Once `is_late` says yes, it looks for nothing but the first map.
    ///
    /// # Errors
    /// The cause, if no input of the problem can be made.
    pub fn of(spec: &Spec, cancel: Cancel<'_>, is_late: Cancel<'_>) -> Result<Self> {
        let (sizes, quantities) = (sizes::candidates(spec), Quantity::all(spec));
        let least = match approach(spec, FEWEST_CELLS, &sizes, cancel) {
            (Some(least), _) => least,
            (None, hindrance) => {
                unless_cancelled(cancel)?;
                bail!(refusal(hindrance.map_or_else(|| lack_of_room(spec, &sizes), Message::from)))
            }
        };
        let mut coverage = Self::begin(spec, least)?;
        coverage.add(FEWEST_CELLS, Size::of(&coverage.least.case));

        let measure = |map: &Solved| Vec::from_iter(quantities.iter().map(|it| it.of(&map.case)));
        let (mut reached, stop) = (vec![measure(&coverage.least)], &|| cancel() || is_late());
        for (index, &quantity) in quantities.iter().enumerate() {
            for extreme in [false, true].map(|is_greatest| Extreme { quantity, is_greatest }) {
                let distance = |&value: &u64| extreme.distance(value);
                let best = |all: &[Vec<u64>]| all.iter().map(|it| it[index]).min_by_key(distance);
                let allowed = sizes.iter().filter_map(|&size| extreme.allowed(spec, size));
                let Some(end) = allowed.min_by_key(distance) else { continue };
                let is_short = |value: &u64| distance(value) > distance(&end);
                let Some(before) = best(&reached).filter(is_short) else { continue };
                let (map, hindrance) = approach(spec, extreme, &sizes, stop);
                let is_nearer = |it: &Solved| distance(&quantity.of(&it.case)) < distance(&before);
                if let Some(map) = map.filter(is_nearer) {
                    coverage.add(extreme, Size::of(&map.case));
                    reached.push(measure(&map));
                }
                if let Some(value) = best(&reached).filter(is_short) {
                    let why = hindrance.unwrap_or(Hindrance::States);
                    coverage.caveats.push(shortfall(quantity.noun(spec), value, end, why));
                }
            }
        }
        unless_cancelled(cancel)?;
        Ok(coverage)
    }

    /// Whether the right output stays within its limit if `map` joins `maps`.
    pub fn has_room(&self, spec: &Spec, maps: &[Solved], map: &Solved) -> bool {
        let bytes: usize = maps.iter().chain([map]).map(|it| it.output_bytes(spec)).sum();
        maps.is_empty() || bytes <= self.spare_output
    }

    /// Adds copies of the least map, until there are as many as an input of `family` must have. All
    /// then get the first one's shared numbers.
    pub fn fill(&self, spec: &Spec, maps: &mut Vec<Solved>, family: &str) {
        let most = self.most_cases.filter(|_| family == FULLEST);
        let missing = most.unwrap_or(spec.fewest_cases()).saturating_sub(maps.len());
        maps.extend(std::iter::repeat_with(|| self.least.clone()).take(missing));
        for index in 1..maps.len() {
            if let Some(case) = spec.sharing(&maps[index].case, &maps[0].case) {
                maps[index] = Solved::valid(spec, &mut Solver::new(), case)
                    .unwrap_or_else(|| maps[0].clone());
            }
        }
    }

    /// The first map of the input that has the most cases.
    pub fn fullest(&self) -> Recipe {
        let method = Method::Reach(FEWEST_CELLS);
        Recipe { family: FULLEST, size: Size::of(&self.least.case), seed: 0, method }
    }

    /// With what follows from the least map alone.
    fn begin(spec: &Spec, least: Solved) -> Result<Self> {
        let (fewest, most) = spec.limits.cases.clone().into_inner();
        let by_input = MOST_CASES.min(MOST_CELLS / least.area()).max(1);
        let by_output = (MOST_RIGHT_OUTPUT / 2 / least.output_bytes(spec)).max(1);
        let within_reach = by_input.min(by_output);
        if fewest > within_reach.min(MOST_CASES_IN_EACH) {
            bail!(refusal(message!(
                "range-many-cases",
                "every input must have {fewest} cases, and gridescape makes suites of at most {most} an input; let `cases` begin at 1",
                fewest,
                most = within_reach.min(MOST_CASES_IN_EACH)
            )));
        }
        let most_cases = (2..usize::MAX).contains(&most).then(|| most.min(within_reach));
        let assumed = spec.assumptions.iter().map(|it| it.demand()).map(|demand| {
            message!(
                "range-assumed",
                "Assumed of every map, though the statement does not say so: {demand}.",
                demand
            )
        });
        let missed = most_cases.filter(|&cases| cases < most).map(|cases| {
            let what = message!("range-cases", "the number of cases");
            let why = if by_output < by_input { Hindrance::Output } else { Hindrance::Input };
            shortfall(what, cases as u64, most as u64, why)
        });
        let caveats = assumed.chain(missed).collect();
        let spare_output =
            MOST_RIGHT_OUTPUT - (most_cases.unwrap_or(1) - 1) * least.output_bytes(spec);
        Ok(Self { small: Vec::new(), large: Vec::new(), least, most_cases, caveats, spare_output })
    }

    fn add(&mut self, extreme: Extreme, size: Size) {
        let (family, list) = match size.area() <= MOST_SMALL_CELLS {
            true => ("limits", &mut self.small),
            false => ("largest-limits", &mut self.large),
        };
        list.push(Recipe { family, size, seed: 0, method: Method::Reach(extreme) });
    }
}

/// The map nearest to `extreme` that can be made, and the first thing that stood in the way.
fn approach(
    spec: &Spec,
    extreme: Extreme,
    sizes: &[Size],
    stop: Cancel<'_>,
) -> (Option<Solved>, Option<Hindrance>) {
    let value = |size| Some(extreme.within_reach(spec, extreme.allowed(spec, size)?));
    let mut choices = Vec::from_iter(sizes.iter().filter_map(|&size| Some((value(size)?, size))));
    choices.sort_by_cached_key(|&(value, size)| {
        let roomy = sizes::roomy(extreme.stock(spec, value).need(size));
        (extreme.distance(value), size.area().abs_diff(roomy))
    });
    let is_printable = |&(_, size): &(u64, Size)| size.area() <= spec.most_printable();
    let mut hindrance = choices.first().filter(|it| !is_printable(it)).map(|_| Hindrance::Output);
    choices.retain(is_printable);

    let values = Vec::from_iter(choices.chunk_by(|one, next| one.0 == next.0));
    let strides = std::iter::successors(Some(0), |&nth: &usize| Some(nth + 1 + nth / 4));
    let mut most_cells = usize::MAX;
    for choices in strides.map_while(|nth| values.get(nth)).chain(values.last()) {
        for &(_, size) in choices.iter().take(SIZES_FOR_A_VALUE) {
            if size.area() > most_cells || stop() {
                continue;
            }
            match plain(spec, extreme, size) {
                Ok(map) => return (Some(map), hindrance),
                Err(met) => {
                    // To run out of states takes seconds, and would again at a size near this one.
                    if matches!(met, Hindrance::States) {
                        most_cells = size.area() / 4;
                    }
                    hindrance = hindrance.or(Some(met));
                }
            }
        }
    }
    (None, hindrance)
}

fn lack_of_room(spec: &Spec, sizes: &[Size]) -> Message {
    let (stock, roomiest) = (Stock::new(spec), sizes.iter().max_by_key(|&&size| room(spec, size)));
    if let Some(cell) = stock.unpaired_portal().map(|symbol| spec.text(symbol)) {
        return message!(
            "range-portal",
            "the portal `{cell}` must be on a map twice or not at all",
            cell
        );
    }
    match roomiest.map(|&size| (stock.need(size), room(spec, size))) {
        None => message!("range-no-size", "no size keeps all of `[limits]` at once"),
        Some((need, room)) if need > room => message!(
            "range-too-small",
            "what a map must hold takes {need} cell{s}, and the largest has room for {room}",
            need,
            s = Message::plural(need),
            room
        ),
        Some(_) => message!("range-counts", "no size suits the counts in `[legend]`"),
    }
}

fn refusal(cause: Message) -> Message {
    message!("range-refusal", "no test of this problem can be made: {cause}", cause)
}

fn shortfall(what: Message, reached: u64, end: u64, why: Hindrance) -> Message {
    message!(
        "range-shortfall",
        "Not all of the range was tried: {what} went as far as {reached}, not {end}, since {why}.",
        what,
        reached,
        end,
        why
    )
}

//! The table of map families: what each is for, how its maps are made and at what size.
//!
//! Besides its members here, a family has a map for each known mistake that names it.

use gridescape::{Clock, Feature, Solver, Win};
use gridescape_design::Random;
use gridescape_problems::{Case, Measure, Place, Promise, Purpose};

use super::grid::Size;
use super::guess::{self, Guess};
use super::kit::Kit;
use super::mistake::Mistake;
use super::mix::{self, Mix};
use super::range::{self, Extreme};
use super::shape::Shape::{self, *};
use super::solved::Solved;
use super::{build, climb, property};

/// How often stepping stones are laid for one map.
const MOST_CHAINS: usize = 200;

type Applies = fn(&Kit) -> bool;
type Maker = fn(&Kit, &mut Random, Size) -> Option<Case>;

/// One way to make maps.
#[derive(Clone, Copy)]
pub enum Method {
    /// Climb to a map on which this mistake gives a wrong answer.
    Expose(Mistake),
    /// Climb to a map with this property.
    Seek(Applies, fn(&Kit, &Solved) -> bool),
    /// Construct one.
    Build(Applies, Maker),
    /// Construct one, and set the number with this purpose so far below the least that is enough.
    Stint(Purpose, u64, Applies, Maker),
    /// Find one whose answer is this guess, and so much more.
    Hit(Applies, Guess, usize),
    /// Lay a plain one at the end of a range.
    Reach(Extreme),
}

use Method::*;

pub struct Family {
    /// Fit for a file name.
    pub name: &'static str,
    pub members: &'static [(Shape, Method)],
}

const ALWAYS: Applies = |_| true;
const HAS_WALLS: Applies = Kit::has_obstacles;
const HAS_LEVER: Applies = |kit| kit.has(&Feature::Lever) && kit.marks_exit() && MAY_FAIL(kit);
const HAS_GOAL: Applies = |kit| !kit.measures(Measure::Table);
const RACES: Applies = |kit| kit.burns() && kit.chooses_start();
const BREAKS: Applies = |kit| kit.has(&Feature::Barrier) && !kit.has_items() && !kit.ends_at_edge();
const IS_WALLED: Applies = |kit| HAS_WALLS(kit) && !kit.is_plain(kit.blocker);
const MAY_FAIL: Applies =
    |kit| HAS_GOAL(kit) && !kit.keeps(Promise::Solvable) && (IS_WALLED(kit) || kit.burns());
const MAY_START_ON_BORDER: Applies = |kit| kit.chooses_start() && !kit.keeps(Promise::WalledBorder);
const MEETS_AT_GOAL: Applies =
    |kit| kit.burns() && IS_WALLED(kit) && !kit.ends_at_edge() && !kit.keeps(Promise::WalledBorder);
/// Jumps cross an empty board in fewer moves than it has columns.
const MAY_BE_FAR: Applies = |kit| {
    HAS_GOAL(kit)
        && kit.problem.output.success.contains("{n}")
        && (HAS_WALLS(kit) || kit.stride() == 1)
};
const IS_OBLONG: Applies = |kit| !kit.problem.limits.is_square;
const HAS_TWO_LIMITS: Applies =
    |kit| kit.problem.limits.width.end() != kit.problem.limits.height.end();
const WINDING: Method = Build(HAS_WALLS, climb::deepest);
const LONGEST: Method = Build(HAS_WALLS, build::longest);
const CHASE: Method = Build(RACES, build::chase);
const FUSE: Method = Build(|kit| kit.measures(Measure::Slack) && kit.burns(), build::fuse);
const RUBBLE: Method = Build(HAS_WALLS, build::rubble);
const MAZE: Method = Build(HAS_WALLS, build::maze);
const OPEN: Method = Build(|kit| !kit.slides(), build::open);
const SEALED: Method = Build(MAY_FAIL, build::sealed);
const SOLID: Method = Build(|kit| BREAKS(kit) || kit.is_weighted() && !kit.slides(), build::solid);
const LAPS: Method = Build(
    |kit| {
        kit.slides() && !kit.turns_matter() && kit.shows_time() && kit.rules().clock == Clock::Cells
    },
    build::laps,
);
const CROSSING: Method = Build(Kit::slides, build::crossing);
const SCATTER: Method = Build(ALWAYS, scatter);
const SOLVABLE: Method = Seek(ALWAYS, |_, solved| solved.depth() > 0);
const WIDTH: Guess = |_, size| size.width;
const HEIGHT: Guess = |_, size| size.height;
const BOTH_SIDES: Guess = |_, size| size.width + size.height;
const MOST_WIDTH: Guess = |kit, _| *kit.problem.limits.width.end();
const MOST_HEIGHT: Guess = |kit, _| *kit.problem.limits.height.end();
const BOTH_LIMITS: Guess = |kit, size| MOST_WIDTH(kit, size) + MOST_HEIGHT(kit, size);

const fn family(name: &'static str, members: &'static [(Shape, Method)]) -> Family {
    Family { name, members }
}

const fn seek(applies: Applies, is_wanted: fn(&Kit, &Solved) -> bool) -> (Shape, Method) {
    (Small, Seek(applies, is_wanted))
}

/// The families, and the members of each, that catch the most mistakes come first.
pub static FAMILIES: &[Family] = &[
    family("winding", &[(Small, WINDING), (Wide, WINDING), (Tall, WINDING)]),
    family("fire-tie", &[(Medium, Build(MEETS_AT_GOAL, build::pincer))]),
    family("saved-charge", &[]),
    family("better-heading-later", &[]),
    family("start-is-the-goal", &[]),
    family("blocked-corner", &[]),
    family("leads-away", &[]),
    family(
        "cap",
        &[
            (Small, Stint(Purpose::Cap, 0, ALWAYS, climb::deepest)),
            (Small, Stint(Purpose::Cap, 1, ALWAYS, climb::deepest)),
            (Small, Stint(Purpose::Cap, 0, Kit::has_items, with_item)),
            (Small, Stint(Purpose::Cap, 1, Kit::has_items, with_item)),
            (Medium, Stint(Purpose::Cap, 0, ALWAYS, build::rubble)),
        ],
    ),
    family(
        "last-charge",
        &[
            (Small, Stint(Purpose::Charges, 1, BREAKS, build::solid)),
            (Small, Stint(Purpose::Charges, 0, BREAKS, build::solid)),
            (Medium, Stint(Purpose::Charges, 1, HAS_WALLS, build::rubble)),
        ],
    ),
    family(
        "spare-charge",
        &[(
            Medium,
            Build(|kit| kit.number(Purpose::Charges).is_some() && HAS_WALLS(kit), build::lavish),
        )],
    ),
    family("turns", &[]),
    family("win-by-a-second", &[]),
    family(
        "out-of-the-fires-reach",
        &[
            seek(property::may_lack_fire, property::lacks_fire),
            seek(Kit::burns, property::is_fire_shut_in),
        ],
    ),
    family("many-fires", &[(Medium, Build(RACES, build::inferno))]),
    family("cheaper-route-later", &[]),
    family("free-slides", &[]),
    family("exit-before-lever", &[]),
    family("order-of-items", &[]),
    family("no-items", &[seek(property::may_lack_levers, property::lacks_levers)]),
    family("way-back", &[]),
    family("stoppers", &[]),
    family("keys-and-doors", &[]),
    family("several-exits", &[]),
    family("unreached-cells", &[]),
    family("floors", &[(Deepest, WINDING), (Deepest, LONGEST)]),
    family(
        "start-on-the-border",
        &[
            seek(|kit| kit.burns() && kit.ends_at_edge(), property::starts_on_border_beside_fire),
            seek(MAY_START_ON_BORDER, property::escapes_from_border),
        ],
    ),
    family(
        "unsolvable",
        &[
            seek(MAY_FAIL, property::is_hopeless_in_the_open),
            seek(HAS_LEVER, |kit, it| {
                property::is_cut_off(kit, it, &Feature::Lever, &Feature::Exit)
            }),
            seek(HAS_LEVER, |kit, it| {
                property::is_cut_off(kit, it, &Feature::Exit, &Feature::Lever)
            }),
            seek(|kit| MAY_FAIL(kit) && kit.rules().win == Win::Items, property::lacks_one_item),
            seek(|kit| MAY_FAIL(kit) && kit.burns(), property::is_lost_to_fire),
            seek(
                |kit| MAY_FAIL(kit) && kit.is_ice(kit.find(&Feature::Exit).unwrap_or(0)),
                property::cannot_stop,
            ),
            seek(MAY_FAIL, property::is_start_shut_in),
            (Medium, SEALED),
        ],
    ),
    family("smallest", &[(Least, SOLVABLE), (Least, SCATTER), (Least, WINDING)]),
    family("wide", &[(Wide, LONGEST)]),
    family("tall", &[(Tall, LONGEST)]),
    family("long-route", &[(Medium, LONGEST), (Medium, CHASE), (Medium, LAPS), (Medium, FUSE)]),
    family("thin", &[(Flat, SOLVABLE), (Narrow, SOLVABLE), (Flat, RUBBLE), (Narrow, RUBBLE)]),
    family("each-jump", &[]),
    family("fire-spread", &[]),
    family("each-side", &[]),
    family("each-direction", &[]),
    family(
        "one-move",
        &[seek(
            |kit| {
                (kit.marks_exit() || kit.problem.goal == Place::Given)
                    && !kit.keeps(Promise::ExitOnBorder)
            },
            property::is_over_at_once,
        )],
    ),
    family("rubble", &[(Medium, RUBBLE), (Small, RUBBLE)]),
    family("maze", &[(Medium, MAZE)]),
    family("open", &[(Medium, OPEN), (Small, OPEN)]),
    family("solid", &[(Medium, SOLID), (Row, SOLID), (Column, SOLID)]),
    family(
        "longest-side",
        &[(Widest, LONGEST), (Tallest, LONGEST), (Widest, RUBBLE), (Tallest, RUBBLE)],
    ),
    family("longest-slide", &[(Widest, CROSSING), (Tallest, CROSSING)]),
    family(
        "random",
        &[
            (Small, SCATTER),
            seek(
                |kit| MAY_FAIL(kit) || !kit.walks() && !kit.keeps(Promise::Solvable),
                |_, it| it.escape.is_none(),
            ),
            (Medium, Build(|kit| !HAS_WALLS(kit), scatter)),
        ],
    ),
    family(
        "infinity",
        &[
            (Roomy, Hit(ALWAYS, BOTH_SIDES, 0)),
            (Roomy, Hit(ALWAYS, BOTH_SIDES, 1)),
            (Roomy, Hit(ALWAYS, WIDTH, 0)),
            (Roomy, Hit(ALWAYS, WIDTH, 1)),
            (Roomy, Hit(IS_OBLONG, HEIGHT, 0)),
            (Roomy, Hit(IS_OBLONG, HEIGHT, 1)),
            (Roomy, Hit(ALWAYS, MOST_WIDTH, 0)),
            (Roomy, Hit(ALWAYS, MOST_WIDTH, 1)),
            (Roomy, Hit(HAS_TWO_LIMITS, MOST_HEIGHT, 0)),
            (Roomy, Hit(HAS_TWO_LIMITS, MOST_HEIGHT, 1)),
            (Roomy, Hit(ALWAYS, BOTH_LIMITS, 0)),
            (Roomy, Hit(ALWAYS, BOTH_LIMITS, 1)),
        ],
    ),
    family(
        "largest-long-route",
        &[(Largest, LONGEST), (Largest, CHASE), (Largest, LAPS), (Largest, FUSE)],
    ),
    family("largest-open", &[(Largest, OPEN)]),
    family("largest-solid", &[(Largest, SOLID)]),
    family(
        "largest-many-fires",
        &[(Largest, Build(RACES, build::inferno)), (Largest, Build(RACES, build::needle))],
    ),
    family(
        "largest-rubble",
        &[(Largest, RUBBLE), (Largest, MAZE), (Largest, Build(|kit| !HAS_WALLS(kit), scatter))],
    ),
    family(
        "largest-front",
        &[(Largest, Build(property::has_room_for_a_wide_front, build::wide_front))],
    ),
    family("largest-unsolvable", &[(Largest, SEALED)]),
];

impl Method {
    pub fn applies(self, kit: &Kit) -> bool {
        match self {
            Expose(_) | Reach(_) => true,
            Hit(applies, ..) => MAY_BE_FAR(kit) && applies(kit),
            Seek(applies, _) | Build(applies, _) => applies(kit),
            Stint(purpose, _, applies, _) => kit.number(purpose).is_some() && applies(kit),
        }
    }

    /// A map of this size that the judge might give, if the method finds one.
    pub fn make(self, kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
        let case = match self {
            Reach(extreme) => return range::plain(kit, extreme, size).ok().map(|it| it.case),
            _ if size.area() > kit.most_cells() => None,
            Hit(_, guess, plus) => guess::hit(kit, random, size, guess, plus),
            Expose(mistake) => over_stones(kit, random, size, mistake)
                .or_else(|| climb::expose(kit, random, size, mistake)),
            Seek(_, is_wanted) => climb::find(kit, random, size, |solved| is_wanted(kit, solved)),
            Build(_, make) | Stint(_, _, _, make) => {
                let case = make(kit, random, size)?;
                Some(mix::keep_counts(kit, random, case)).filter(|it| kit.allows(it))
            }
        }?;
        match self {
            Stint(purpose, short, ..) => {
                let enough = kit.least_enough(&case, purpose)?;
                Some(kit.with_number(&case, purpose, enough.saturating_sub(short)))
                    .filter(|it| kit.allows(it))
            }
            _ => self.with_telling_cap(kit, random, case),
        }
    }

    /// A cap that is just met hides no wrong time where the time is printed. Where it is not, the
    /// cap must come between the two times.
    fn with_telling_cap(self, kit: &Kit, random: &mut Random, case: Case) -> Option<Case> {
        let Some(tight) = kit.least_enough(&case, Purpose::Cap) else { return Some(case) };
        let below = tight.saturating_sub(1);
        let caps = random.one_of([[tight, below, u64::MAX], [u64::MAX, tight, below]]);
        let mut cases = caps.into_iter().map(|cap| kit.with_number(&case, Purpose::Cap, cap));
        match self {
            Expose(mistake) => cases.find(|case| {
                Solved::new(kit, &mut Solver::new(), case.clone())
                    .is_some_and(|it| mistake.shows_on(kit, &it))
            }),
            _ => cases.next(),
        }
    }
}

/// A map that needs the jump that `mistake` lacks, if it lacks one.
fn over_stones(kit: &Kit, random: &mut Random, size: Size, mistake: Mistake) -> Option<Case> {
    let jump =
        mistake.lost_jump(kit).filter(|_| IS_WALLED(kit) && size.area() <= climb::MOST_CELLS)?;
    let mut tries = (0..size.area().min(MOST_CHAINS) / kit.weight())
        .filter_map(|_| build::stepping_stones(kit, random, size, jump));
    tries.find(|case| {
        kit.allows(case)
            && Solved::new(kit, &mut Solver::new(), case.clone())
                .is_some_and(|solved| mistake.errs_on(kit, &solved))
    })
}

fn scatter(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    Mix::any(kit, random).scatter(kit, random, size)
}

fn with_item(kit: &Kit, random: &mut Random, size: Size) -> Option<Case> {
    climb::find(kit, random, size, |solved| property::needs_an_item(kit, solved))
}

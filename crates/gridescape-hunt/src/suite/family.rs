//! The families of maps for an escape: how the maps of each are made, and at what size.
//!
//! Besides its members here, a family has a map for each known mistake that names it.

use gridescape::Feature::{Barrier, Exit, Fire, Lever};
use gridescape::{Clock, Obstacle, Win};
use gridescape_design::cases::{Mix, Random, Size, Spec};
use gridescape_problems::{Case, Measure, Place, Promise, Purpose};

use super::guess::{BOTH_SIDES, Guess, HEIGHT, WIDTH};
use super::method::Method::{self, *};
use super::method::{ALWAYS, Applies, Families, IS_WALLED};
use super::property::*;
use super::{build, climb};
use crate::size_class::SizeClass::*;

const HAS_WALLS: Applies = Spec::has_obstacles;
const HAS_LEVER: Applies = |it| it.has(&Lever) && it.marks_exit() && MAY_FAIL(it);
const HAS_GOAL: Applies = |it| !it.measures(Measure::Table);
const RACES: Applies = |it| it.burns() && it.chooses_start();
const BREAKS: Applies = |it| it.has(&Barrier) && !it.has_items() && !it.ends_at_edge();
const MAY_FAIL: Applies =
    |it| HAS_GOAL(it) && !it.keeps(Promise::Solvable) && (IS_WALLED(it) || it.burns());
const MAY_START_ON_BORDER: Applies = |it| it.chooses_start() && !it.keeps(Promise::WalledBorder);
const MEETS_AT_GOAL: Applies =
    |it| it.burns() && IS_WALLED(it) && !it.ends_at_edge() && !it.keeps(Promise::WalledBorder);
const IS_OBLONG: Applies = |it| !it.limits.is_square;
const HAS_TWO_LIMITS: Applies = |it| it.limits.width.end() != it.limits.height.end();
const GLIDES: Applies = |it| it.slides() && !it.turns_matter() && it.clock == Clock::Cells;
const HAS_CHARGES: Applies = |it| it.number(Purpose::Charges).is_some() && HAS_WALLS(it);
const HAS_ICY_EXIT: Applies = |it| MAY_FAIL(it) && it.is_ice(it.find(&Exit).unwrap_or(0));
const MAY_STICK: Applies = |it| MAY_FAIL(it) || !it.walks() && !it.keeps(Promise::Solvable);
const MOVES_GOAL: Applies =
    |it| (it.marks_exit() || it.goal == Place::Given) && !it.keeps(Promise::ExitOnBorder);
/// On a map with fewer cells, no front is wide enough to fill a queue.
const HAS_FRONT: Applies = |it| {
    let walks_on = it.walks() && it.rules().turn.straight.is_some() && !it.slides();
    HAS_WALLS(it) && walks_on && it.largest().width * it.largest().height >= 10_000
};

const WINDING: Method = Build(HAS_WALLS, climb::deepest);
const LONGEST: Method = Build(HAS_WALLS, build::longest);
const CHASE: Method = Build(RACES, build::chase);
const FUSE: Method = Build(|it| it.measures(Measure::Slack) && it.burns(), build::fuse);
const RUBBLE: Method = Build(HAS_WALLS, build::rubble);
const MAZE: Method = Build(HAS_WALLS, build::maze);
const OPEN: Method = Build(|it| !it.slides(), build::open);
const SEALED: Method = Build(MAY_FAIL, build::sealed);
const SOLID: Method = Build(|it| BREAKS(it) || it.is_weighted() && !it.slides(), build::solid);
const LAPS: Method = Build(|it| GLIDES(it) && it.shows_time(), build::laps);
const CROSSING: Method = Build(Spec::slides, build::crossing);
const SCATTER: Method = Build(ALWAYS, scatter);
const UNWALLED: Method = Build(|it| !HAS_WALLS(it), scatter);
const INFERNO: Method = Build(RACES, build::inferno);
const SOLVABLE: Method = Seek(ALWAYS, |_, solved| solved.depth() > 0);

const MOST_WIDTH: Guess = |spec, _| *spec.limits.width.end();
const MOST_HEIGHT: Guess = |spec, _| *spec.limits.height.end();
const BOTH_LIMITS: Guess = |spec, size| MOST_WIDTH(spec, size) + MOST_HEIGHT(spec, size);

pub static OF_LEVELS: Families = &[
    ("winding", &[(Small, WINDING), (Wide, WINDING), (Tall, WINDING)]),
    ("fire-tie", &[(Medium, Build(MEETS_AT_GOAL, build::pincer))]),
    ("saved-charge", &[]),
    ("better-heading-later", &[]),
    ("start-is-the-goal", &[]),
    ("blocked-corner", &[]),
    ("leads-away", &[]),
    (
        "cap",
        &[
            (Small, Stint(Purpose::Cap, 0, ALWAYS, climb::deepest)),
            (Small, Stint(Purpose::Cap, 1, ALWAYS, climb::deepest)),
            (Small, Stint(Purpose::Cap, 0, Spec::has_items, with_item)),
            (Small, Stint(Purpose::Cap, 1, Spec::has_items, with_item)),
            (Medium, Stint(Purpose::Cap, 0, ALWAYS, build::rubble)),
        ],
    ),
    (
        "last-charge",
        &[
            (Small, Stint(Purpose::Charges, 1, BREAKS, build::solid)),
            (Small, Stint(Purpose::Charges, 0, BREAKS, build::solid)),
            (Medium, Stint(Purpose::Charges, 1, HAS_WALLS, build::rubble)),
        ],
    ),
    ("spare-charge", &[(Medium, Build(HAS_CHARGES, build::lavish))]),
    ("turns", &[]),
    ("win-by-a-second", &[]),
    (
        "out-of-the-fires-reach",
        &[
            (Small, Seek(|it| may_lack(it, Fire), |spec, it| escapes_without(spec, it, Fire))),
            (
                Small,
                Seek(Spec::burns, |spec, it| it.escape.is_some() && is_walled_off(spec, it, Fire)),
            ),
        ],
    ),
    ("many-fires", &[(Medium, INFERNO)]),
    ("cheaper-route-later", &[]),
    ("free-slides", &[]),
    ("exit-before-lever", &[]),
    ("order-of-items", &[]),
    (
        "no-items",
        &[(Small, Seek(|it| may_lack(it, Lever), |spec, it| escapes_without(spec, it, Lever)))],
    ),
    ("way-back", &[]),
    ("stoppers", &[]),
    ("keys-and-doors", &[]),
    ("several-exits", &[]),
    ("unreached-cells", &[]),
    ("floors", &[(Deepest, WINDING), (Deepest, LONGEST)]),
    (
        "start-on-the-border",
        &[
            (Small, Seek(|it| it.burns() && it.ends_at_edge(), starts_on_border_beside_fire)),
            (
                Small,
                Seek(MAY_START_ON_BORDER, |spec, it| it.depth() > 0 && starts_on_border(spec, it)),
            ),
        ],
    ),
    (
        "unsolvable",
        &[
            (Small, Seek(MAY_FAIL, is_hopeless_in_the_open)),
            (Small, Seek(HAS_LEVER, |spec, it| is_cut_off(spec, it, Lever, Exit))),
            (Small, Seek(HAS_LEVER, |spec, it| is_cut_off(spec, it, Exit, Lever))),
            (Small, Seek(|it| MAY_FAIL(it) && it.rules().win == Win::Items, lacks_one_item)),
            (
                Small,
                Seek(|it| MAY_FAIL(it) && it.burns(), |_, it| is_stopped_by(it, Obstacle::Fire)),
            ),
            (Small, Seek(HAS_ICY_EXIT, |_, it| is_stopped_by(it, Obstacle::NoStopOnExit))),
            (Small, Seek(MAY_FAIL, is_start_shut_in)),
            (Medium, SEALED),
        ],
    ),
    ("smallest", &[(Least, SOLVABLE), (Least, SCATTER), (Least, WINDING)]),
    ("wide", &[(Wide, LONGEST)]),
    ("tall", &[(Tall, LONGEST)]),
    ("long-route", &[(Medium, LONGEST), (Medium, CHASE), (Medium, LAPS), (Medium, FUSE)]),
    ("thin", &[(Flat, SOLVABLE), (Narrow, SOLVABLE), (Flat, RUBBLE), (Narrow, RUBBLE)]),
    ("each-jump", &[]),
    ("fire-spread", &[]),
    ("each-side", &[]),
    ("each-direction", &[]),
    ("one-move", &[(Small, Seek(MOVES_GOAL, is_over_at_once))]),
    ("rubble", &[(Medium, RUBBLE), (Small, RUBBLE)]),
    ("maze", &[(Medium, MAZE)]),
    ("open", &[(Medium, OPEN), (Small, OPEN)]),
    ("solid", &[(Medium, SOLID), (Row, SOLID), (Column, SOLID)]),
    ("longest-side", &[(Widest, LONGEST), (Tallest, LONGEST), (Widest, RUBBLE), (Tallest, RUBBLE)]),
    ("longest-slide", &[(Widest, CROSSING), (Tallest, CROSSING)]),
    (
        "random",
        &[
            (Small, SCATTER),
            (Small, Seek(MAY_STICK, |_, it| it.escape.is_none())),
            (Medium, UNWALLED),
        ],
    ),
    (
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
    (
        "largest-long-route",
        &[(Largest, LONGEST), (Largest, CHASE), (Largest, LAPS), (Largest, FUSE)],
    ),
    ("largest-open", &[(Largest, OPEN)]),
    ("largest-solid", &[(Largest, SOLID)]),
    ("largest-many-fires", &[(Largest, INFERNO), (Largest, Build(RACES, build::needle))]),
    ("largest-rubble", &[(Largest, RUBBLE), (Largest, MAZE), (Largest, UNWALLED)]),
    ("largest-front", &[(Largest, Build(HAS_FRONT, build::wide_front))]),
    ("largest-unsolvable", &[(Largest, SEALED)]),
];

fn scatter(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    Mix::any(spec, random).scatter(spec, random, size)
}

fn with_item(spec: &Spec, random: &mut Random, size: Size) -> Option<Case> {
    climb::find(spec, random, size, |solved| needs_an_item(spec, solved))
}

//! The families of maps for the problems that have no level.

use gridescape::Feature::Fire;
use gridescape_design::cases::Spec;
use gridescape_problems::Measure;

use super::method::Method::{self, Draw};
use super::method::{ALWAYS, Applies, Families, IS_WALLED};
use super::property::may_lack;
use super::sketch::Sources;
use super::sketch::shape::{self, Shape};
use crate::size_class::SizeClass::*;

const fn drawn(shape: Shape) -> Method {
    Draw(ALWAYS, shape, Sources::Any)
}

/// Whatever spreads, does so from one end.
const fn from_an_end(shape: Shape) -> Method {
    Draw(ALWAYS, shape, Sources::AtAnEnd)
}

pub const ANY: Method = drawn(shape::any);
const BRIDGES: Method = Draw(|it| it.measures(Measure::Bridge), shape::lattice, Sources::Any);
/// Whether no promise rules out a map of one kind of cell.
const MAY_BE_EVEN: Applies = |it| it.limits.regions.is_none() && it.lists().is_empty();
const MAY_BE_SOLID: Applies = |it| MAY_BE_EVEN(it) && IS_WALLED(it);
const MAY_LACK_SOURCE: Applies = |it| may_lack(it, Fire);

pub static OF_BOARDS: Families = &[
    ("random", &[(Small, ANY), (Small, ANY), (Small, ANY), (Small, ANY), (Medium, ANY)]),
    ("diagonals", &[(Small, drawn(shape::checkers))]),
    ("wide", &[(Wide, drawn(shape::rubble)), (Wide, drawn(shape::dense))]),
    ("tall", &[(Tall, drawn(shape::rubble)), (Tall, drawn(shape::dense))]),
    ("several-sources", &[(Small, Draw(Spec::burns, shape::open, Sources::Share(15)))]),
    (
        "no-source",
        &[
            (Small, Draw(MAY_LACK_SOURCE, shape::dense, Sources::None)),
            (Least, Draw(MAY_LACK_SOURCE, shape::any, Sources::None)),
        ],
    ),
    (
        "nothing-to-count",
        &[
            (Small, Draw(MAY_BE_SOLID, shape::solid, Sources::None)),
            (Small, Draw(Spec::burns, shape::rubble, Sources::Share(100))),
            (Small, Draw(Spec::burns, shape::open, Sources::Share(100))),
        ],
    ),
    ("no-rain", &[]),
    ("order-of-sizes", &[]),
    ("lone-cells", &[(Small, drawn(shape::sparse))]),
    ("unreached-cells", &[(Small, Draw(IS_WALLED, shape::sealed, Sources::AtAnEnd))]),
    ("several-regions", &[(Small, drawn(shape::blobs)), (Medium, drawn(shape::blobs))]),
    (
        "loops",
        &[(Small, drawn(shape::maze)), (Medium, drawn(shape::maze)), (Medium, drawn(shape::rings))],
    ),
    (
        "leads-away",
        &[(Small, from_an_end(shape::snake)), (Small, from_an_end(shape::upright_snake))],
    ),
    ("high-ends", &[]),
    ("floors", &[(Deepest, ANY), (Deepest, from_an_end(shape::snake))]),
    ("smallest", &[(Least, ANY), (Least, ANY), (Least, drawn(shape::open))]),
    ("thin", &[(Flat, ANY), (Narrow, ANY)]),
    ("each-side", &[(Small, drawn(shape::rings))]),
    ("open", &[(Small, drawn(shape::open)), (Medium, from_an_end(shape::open))]),
    (
        "far-apart",
        &[(Medium, drawn(shape::corners)), (Medium, BRIDGES), (Medium, BRIDGES), (Medium, BRIDGES)],
    ),
    ("long-region", &[(Medium, from_an_end(shape::snake))]),
    (
        "longest-side",
        &[
            (Widest, ANY),
            (Tallest, ANY),
            (Row, from_an_end(shape::open)),
            (Column, from_an_end(shape::open)),
        ],
    ),
    (
        "largest-long-region",
        &[(Largest, from_an_end(shape::snake)), (Largest, from_an_end(shape::upright_snake))],
    ),
    ("largest-open", &[(Largest, from_an_end(shape::open))]),
    (
        "largest-many-sources",
        &[
            (Largest, Draw(Spec::burns, shape::open, Sources::Half)),
            (Largest, Draw(Spec::burns, shape::open, Sources::Share(1))),
        ],
    ),
    ("largest-many-regions", &[(Largest, drawn(shape::checkers)), (Largest, drawn(shape::dots))]),
    ("largest-rubble", &[(Largest, drawn(shape::rubble)), (Largest, drawn(shape::dense))]),
    ("largest-far-apart", &[(Largest, drawn(shape::corners)), (Largest, BRIDGES)]),
    ("largest-coast", &[(Largest, Draw(IS_WALLED, shape::comb, Sources::Any))]),
];

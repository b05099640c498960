//! The visual language of every picture, which the studio's canvas matches.
//!
//! Colour is never the only sign: each thing has its own shape or lightness too. The icons of
//! features are in [`icon`](crate::icon), and those here are made as it says.

use gridescape_words::Hazard;

use crate::icon::{BLAZE, BLUE, CRATE, FIRE, GREEN, PLATE, WOOD, fill, stroke};
pub use crate::icon::{FAINT_INK, INK, Layer, PAPER, SIDE as ICON};

/// `0xRRGGBB`.
pub type Rgb = u32;

pub const FLOOR: Rgb = 0xf5f2ea;
pub const WALL: Rgb = 0x414b5a;
pub const ICE: Rgb = 0xc9e7f7;
/// The inside of a hole.
pub const DEPTH: Rgb = 0x0c1016;
/// A cost other than 1, written in a cell's bottom right corner.
pub const COST_INK: Rgb = 0x17506f;
/// The route is a line of this colour on a wider one of [`PAPER`], with arrowheads.
pub const ROUTE: Rgb = BLUE;
/// A route so long that it is painted into the cells shades from the first of these to the second.
pub const INLAY: [Rgb; 2] = [0x1f74ff, 0x0a1650];
/// The walls beside such a route.
pub const PALE_WALL: Rgb = 0xaab1bb;
/// Also the dashed frame of a map whose edge is a way out. A void edge has a dotted frame of
/// [`INK`], and a wall edge a solid one of [`WALL`].
pub const GOAL: Rgb = GREEN;
/// Where there is no room for the runner's times, cells shade from the first of these to the second.
pub const REACH: [Rgb; 2] = [0xe2ecfd, 0x7fa6ee];
/// Features that have a colour take these in turn, by name, and show a letter as well.
pub const KEY_COLORS: [Rgb; 6] = [0xa86e00, 0xb8327f, 0x00798c, 0x6a4fc9, 0x5c7a12, 0x8c4a2f];

/// But one that is named after a colour has that colour, and the others pass over it.
pub const NAMED_COLORS: [(&str, Rgb); 12] = [
    ("blue", 0x1f63b5),
    ("bronze", 0x8c4a2f),
    ("brown", 0x74502c),
    ("gold", 0xa86e00),
    ("green", 0x3f7d1c),
    ("iron", 0x4a525c),
    ("orange", 0xc25400),
    ("pink", 0xc93d8d),
    ("purple", 0x6a4fc9),
    ("red", 0xc0262d),
    ("silver", 0x6b7785),
    ("yellow", 0x9c8400),
];

/// Regions take these. All are light, and any two are at least 20 apart in CIELAB, also under a
/// simulated protanopia, deuteranopia or tritanopia.
pub const REGIONS: [Rgb; 8] =
    [0x88ccff, 0xffdd66, 0xee66bb, 0x77aa88, 0x9988ee, 0xcc9933, 0x66ffaa, 0xaaaa66];
/// The cells of a board shade from the first of these to the second as their numbers grow.
pub const HEIGHTS: [Rgb; 2] = [FLOOR, 0xb99c6b];
pub const WATER: Rgb = 0x17456b;
/// The cells of a bridge or of another way, under its line.
pub const WAY: Rgb = 0xdce8ff;
/// The worst cells of a way.
pub const WORST: Rgb = 0xc0262d;
/// The cell at which a program's table parts from the true one.
pub const PARTING: Rgb = 0xfbd5d3;
/// The cells that a spread never reaches.
pub const UNREACHED: Rgb = 0x7fa6ee;

pub type Pictogram = &'static [Layer];

const DISC: &str = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0z";
const HALO: &str = "M1.5 12a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0z";

/// On every cell of ice.
pub const GLINT: Pictogram = &[stroke(PAPER, 1.3, "M3.5 15.5l5 5M3.5 19.5l1 1M15.5 3.5l5 5")];
pub const HOLE: Pictogram =
    &[fill(0x9aa1ab, DISC), fill(DEPTH, "M4 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0z")];
pub const FIREPROOF: Pictogram = &[stroke(FAINT_INK, 1.0, "M2.5 2.5h19v19h-19z")];
/// On fragile ground.
pub const CRACKS: Pictogram = &[stroke(
    0x6d5f52,
    1.0,
    "M1.5 8l5.5 2l4 2.5l5-1.5l6.5 3M11 12.5l-2 4.5l1.5 5.5M16 11l-1.5-4.5l2-5M7 10l1-5M9 17l-5.5 1.5M19 12.5l-1 6.5",
)];
/// A hole with a block in it.
pub const FILLED: Pictogram = &[fill(0xeadcc0, CRATE), stroke(0xc4ad84, 1.0, CRATE)];
/// Where a pushed block ends up.
pub const GHOST_BLOCK: Pictogram =
    &[stroke(WOOD, 1.5, "M3.5 8v-4.5h4.5M16 3.5h4.5v4.5M20.5 16v4.5h-4.5M8 20.5h-4.5v-4.5")];
/// The way of a pushed block.
pub const PUSH: Rgb = WOOD;
/// Under a thin icon, which the route would cross, and any icon that is larger than its cell.
pub const PIN: Pictogram = &[fill(PAPER, PLATE), stroke(PALE_WALL, 0.6, PLATE)];
pub const RUNNER: Pictogram = &[
    fill(PAPER, HALO),
    fill(ROUTE, DISC),
    fill(PAPER, "M9.4 9a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0zM7.5 17a4.5 4.3 0 0 1 9 0z"),
];
pub const ESCAPED: Pictogram =
    &[fill(PAPER, HALO), fill(GOAL, DISC), stroke(PAPER, 2.4, "M7.5 12.5l3 3l6-6.5")];
pub const DEAD: Pictogram =
    &[fill(PAPER, HALO), fill(INK, DISC), stroke(PAPER, 2.4, "M8.5 8.5l7 7m0-7l-7 7")];
pub const ENDLESS: Pictogram = &[
    fill(PAPER, HALO),
    fill(INK, DISC),
    stroke(PAPER, 1.8, "M12 12c-2.5-4-6.5-3.3-6.5 0s4 4 6.5 0s6.5-3.3 6.5 0s-4 4-6.5 0z"),
];
/// On a cell that a spread never reaches.
pub const CROSS: Pictogram =
    &[stroke(PAPER, 5.0, "M7 7l10 10m0-10l-10 10"), stroke(INK, 2.4, "M7 7l10 10m0-10l-10 10")];
/// Around the worst cells of a way.
pub const FRAME: Pictogram =
    &[stroke(PAPER, 3.0, "M0 0h24v24h-24z"), stroke(WORST, 1.6, "M0 0h24v24h-24z")];
const WEDGE: &str = "M19.5 7.5l6 4.5l-6 4.5z";
/// Goes over the start or the runner, turned the way that they face.
pub const FACING: Pictogram = &[stroke(PAPER, 1.6, WEDGE), fill(INK, WEDGE)];
const BOLT: &str = "M14.5 2l-9.5 11.5h6l-1.5 8.5l9.5-11.5h-6z";
/// In the top right corner of a cell in which a charge is spent.
pub const CHARGE: Pictogram =
    &[stroke(PAPER, 4.0, BOLT), fill(0xffc81f, BOLT), stroke(INK, 1.4, BOLT)];

// The rest are only in legends, for the rules of a header.
pub const WALK: Pictogram =
    &[stroke(INK, 1.6, "M3 12h18M12 3v18M6 9l-3 3l3 3M18 9l3 3l-3 3M9 6l3-3l3 3M9 18l3 3l3-3")];
pub const STRAIGHT: Pictogram = &[stroke(INK, 2.0, "M12 21v-17M7.5 8.5l4.5-4.5l4.5 4.5")];
pub const QUARTER: Pictogram = &[stroke(INK, 2.0, "M6 21v-9q0-3 3-3h11M15.5 4.5l4.5 4.5l-4.5 4.5")];
pub const REVERSE: Pictogram =
    &[stroke(INK, 2.0, "M5 21v-12a5.5 5.5 0 0 1 11 0v11M12 16l4 4.5l4-4.5")];
pub const FORBIDDEN: Pictogram =
    &[stroke(0xc0262d, 2.2, DISC), stroke(0xc0262d, 2.2, "M6 6l12 12")];
pub const COLLECT: Pictogram =
    &[fill(GOAL, "M12 2l3 6.6l7 .8l-5.2 4.9l1.4 7.2l-6.2-3.6l-6.2 3.6l1.4-7.2l-5.2-4.9l7-.8z")];

/// How a hazard is drawn.
pub struct Spread {
    /// At its sources, and on the cells that it has just reached.
    pub front: Pictogram,
    /// On the cells that it reached earlier.
    pub behind: Pictogram,
    /// Under both.
    pub ground: Rgb,
    /// Cells that it will reach shade from the first of these to the second.
    pub forecast: [Rgb; 2],
    /// The time of its arrival, in a cell's top left corner.
    pub ink: Rgb,
}

const DROP: &str = "M12 2.5c2.5 4.5 6.5 8 6.5 12.5a6.5 6.5 0 0 1-13 0c0-4.5 4-8 6.5-12.5z";
const GHOST: &str = "M4.5 21v-10a7.5 7.5 0 0 1 15 0v10l-3.75-3l-3.75 3l-3.75-3z";
const EYES: &str = "M7.5 11a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0zM12.9 11a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z";

const BLAZING: Spread = Spread {
    front: FIRE.layers,
    behind: &[fill(0xe2672a, BLAZE)],
    ground: 0xf7934c,
    forecast: [0xf9a765, 0xfdf0c8],
    ink: FIRE.tint,
};
const FLOODING: Spread = Spread {
    front: &[fill(0x0a6a78, DROP), stroke(PAPER, 1.4, "M8.5 15a3.5 3.5 0 0 0 3 3.5")],
    behind: &[fill(0x2f9fae, DROP)],
    ground: 0x6fcbd6,
    forecast: [0x7fd1da, 0xdcf5f2],
    ink: 0x08545f,
};
const ROAMING: Spread = Spread {
    front: &[fill(0x7a1f6b, GHOST), fill(PAPER, EYES)],
    behind: &[fill(0xb565a7, GHOST)],
    ground: 0xd99acd,
    forecast: [0xdda6d3, 0xf8e6f3],
    ink: 0x6b1a5e,
};

impl Spread {
    pub fn of(hazard: Hazard) -> &'static Self {
        match hazard {
            Hazard::Water => &FLOODING,
            Hazard::Monsters => &ROAMING,
            _ => &BLAZING,
        }
    }
}

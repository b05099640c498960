//! How each kind of feature is drawn, as data that the page paints too.
//!
//! Paths are SVG path data in a square of side [`SIDE`], which is one cell. Strokes have round ends
//! and corners, and colours are `0xRRGGBB`. Colour is never the only sign.

use gridescape::FeatureKind;

/// The side of a cell in the units of a path.
pub const SIDE: f32 = 24.0;

/// The drawing of a kind of feature. One that points is drawn pointing right, and must be turned.
#[derive(Debug)]
pub struct Icon {
    /// Its paths, the lowest first.
    pub layers: &'static [Layer],
    /// The paths once the player has its [item](gridescape::Feature::item), if it has one. There are none
    /// if it vanishes.
    pub used: Option<&'static [Layer]>,
    /// The one colour that stands for it where there is no room, unless it has a colour of its own.
    pub tint: u32,
    /// Where a letter for its colour goes, if it has one.
    pub label: Option<LetterPlace>,
}

/// One path of an icon.
#[derive(Debug)]
pub struct Layer {
    /// SVG path data.
    pub path: &'static str,
    /// `None` takes the colour of the feature itself.
    pub color: Option<u32>,
    /// The width of the stroke, or `None` to fill.
    pub stroke: Option<f32>,
}

/// The place of a letter on an icon.
#[derive(Clone, Copy, Debug)]
pub struct LetterPlace {
    /// The middle of its baseline, right of and below the centre, in shares of the side.
    pub at: (f32, f32),
    /// Whether it is white on the feature's colour, until the icon is used. Otherwise it has that
    /// colour.
    pub is_reversed: bool,
}

pub const PAPER: u32 = 0xffffff;
pub const INK: u32 = 0x1c2430;
pub const FAINT_INK: u32 = 0x5b6675;
pub(crate) const BLUE: u32 = 0x1857c9;
pub(crate) const GREEN: u32 = 0x0b7d55;
const PURPLE: u32 = 0x8a3ab9;
const BRICK: u32 = 0xa9805b;
const TEAL: u32 = 0x0f6f7a;

pub(crate) const fn fill(color: u32, path: &'static str) -> Layer {
    Layer { path, color: Some(color), stroke: None }
}

pub(crate) const fn stroke(color: u32, width: f32, path: &'static str) -> Layer {
    Layer { path, color: Some(color), stroke: Some(width) }
}

const fn plain(tint: u32, layers: &'static [Layer]) -> Icon {
    Icon { layers, used: None, tint, label: None }
}

pub(crate) const PLATE: &str = "M5 2h14q3 0 3 3v14q0 3-3 3h-14q-3 0-3-3v-14q0-3 3-3z";
const RING: &str = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0z";
const LEVER_BASE: &str = "M6 20a6 5 0 0 1 12 0z";
const PULLED_KNOB: &str = "M14 6.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0z";
const ARCH: &str = "M4 21.5v-11a8 8 0 0 1 16 0v11z";

const START: Icon = plain(BLUE, &[fill(PAPER, RING), stroke(BLUE, 3.0, RING)]);
const EXIT: Icon = plain(
    GREEN,
    &[fill(GREEN, PLATE), stroke(PAPER, 1.8, "M8 18.5v-13"), fill(PAPER, "M8 5l10.5 4l-10.5 4z")],
);
const LEVER: Icon = Icon {
    layers: &[
        stroke(INK, 2.0, "M12 18l-4.5-10"),
        fill(INK, LEVER_BASE),
        fill(PURPLE, "M3.5 6.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z"),
    ],
    used: Some(&[
        stroke(FAINT_INK, 2.0, "M12 18l4.5-10"),
        fill(FAINT_INK, LEVER_BASE),
        fill(PAPER, PULLED_KNOB),
        stroke(FAINT_INK, 1.4, PULLED_KNOB),
    ]),
    tint: PURPLE,
    label: None,
};
const KEY: Icon = Icon {
    layers: &[Layer {
        path: "M3.5 15a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0zM10.5 15h10v4M16.5 15v3",
        color: None,
        stroke: Some(2.2),
    }],
    used: Some(&[]),
    tint: INK,
    label: Some(LetterPlace { at: (0.2, -0.02), is_reversed: false }),
};
const DOOR: Icon = Icon {
    layers: &[Layer { path: ARCH, color: None, stroke: None }],
    used: Some(&[Layer { path: ARCH, color: None, stroke: Some(1.5) }]),
    tint: INK,
    label: Some(LetterPlace { at: (0.0, 0.2), is_reversed: true }),
};
pub(crate) const BLAZE: &str = "M12 2.5c1 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5c.3 1.5 1 2.3 1.8 2.5c-.6-3.5 0-7 2.2-9.5z";
pub(crate) const FIRE: Icon = plain(
    0x9a2b0c,
    &[
        fill(0xcf2e12, BLAZE),
        fill(0xffd95e, "M12.3 12.5c.5 2 2.7 2.7 2.7 5a3 3 0 0 1-6 0c0-2 2.3-2.7 3.3-5z"),
    ],
);
const BARRIER: Icon = plain(
    BRICK,
    &[fill(
        BRICK,
        "M1.5 1.5h10v6.3h-10zM12.5 1.5h10v6.3h-10zM1.5 8.8h4.5v6.4h-4.5zM7 8.8h10v6.4h-10zM18 8.8h4.5v6.4h-4.5zM1.5 16.2h10v6.3h-10zM12.5 16.2h10v6.3h-10z",
    )],
);
const ONE_WAY: Icon = plain(
    FAINT_INK,
    &[stroke(INK, 1.8, "M3 2.5h18M3 21.5h18"), stroke(INK, 2.2, "M6 7l5 5l-5 5M13 7l5 5l-5 5")],
);
const ARROW: Icon = plain(TEAL, &[fill(TEAL, "M3 9h9v-5.5l9.5 8.5l-9.5 8.5v-5.5h-9z")]);
const PORTAL: Icon = Icon {
    layers: &[
        Layer { path: "M12 1.5l10.5 10.5l-10.5 10.5l-10.5-10.5z", color: None, stroke: Some(1.4) },
        Layer { path: "M12 4.5l7.5 7.5l-7.5 7.5l-7.5-7.5z", color: None, stroke: None },
    ],
    used: None,
    tint: INK,
    label: Some(LetterPlace { at: (0.0, 0.14), is_reversed: true }),
};
pub(crate) const CRATE: &str = "M3.5 3.5h17v17h-17z";
pub(crate) const WOOD: u32 = 0x7a4a12;
const BLOCK: Icon = plain(
    WOOD,
    &[
        fill(0xe3b062, CRATE),
        stroke(WOOD, 1.3, "M6.5 6.5h11v11h-11zM6.5 6.5l11 11M17.5 6.5l-11 11"),
        stroke(WOOD, 1.6, CRATE),
    ],
);

/// By the name of the kind.
const ICONS: [(&str, &Icon); FeatureKind::ALL.len()] = [
    ("start", &START),
    ("exit", &EXIT),
    ("lever", &LEVER),
    ("key", &KEY),
    ("door", &DOOR),
    ("fire", &FIRE),
    ("barrier", &BARRIER),
    ("one-way", &ONE_WAY),
    ("arrow", &ARROW),
    ("portal", &PORTAL),
    ("block", &BLOCK),
];

impl Icon {
    pub fn of(kind: &FeatureKind) -> &'static Self {
        ICONS.iter().find(|(name, _)| *name == kind.name).expect("every kind has an icon").1
    }
}

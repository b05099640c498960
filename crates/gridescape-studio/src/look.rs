//! The pictures' colours and icons as JSON, so that the page's canvas draws the very same ones.

use gridescape::FeatureKind;
use gridescape_draw::look::*;
use gridescape_words::Hazard;
use serde_json::{Value, json};

const COLORS: [(&str, Rgb); 12] = [
    ("paper", PAPER),
    ("ink", INK),
    ("floor", FLOOR),
    ("wall", WALL),
    ("pale_wall", PALE_WALL),
    ("ice", ICE),
    ("depth", DEPTH),
    ("cost_ink", COST_INK),
    ("route", ROUTE),
    ("inlay_first", INLAY[0]),
    ("inlay_last", INLAY[1]),
    ("goal", GOAL),
];

const ICONS: [(&str, Pictogram); 10] = [
    ("glint", GLINT),
    ("hole", HOLE),
    ("fireproof", FIREPROOF),
    ("fragile", CRACKS),
    ("filled", FILLED),
    ("pin", PIN),
    ("runner", RUNNER),
    ("escaped", ESCAPED),
    ("dead", DEAD),
    ("endless", ENDLESS),
];

const HAZARDS: [(&str, Hazard); 3] =
    [("fire", Hazard::Fire), ("water", Hazard::Water), ("monsters", Hazard::Monsters)];

pub fn to_json() -> Value {
    let named = |(name, color): (&'static str, Rgb)| (name, css(color));
    json!({
        "colors": Value::from_iter(COLORS.map(named)),
        "key_colors": KEY_COLORS.map(css),
        "named_colors": NAMED_COLORS.map(named),
        "icons": Value::from_iter(ICONS.map(|(name, icon)| (name, layers(icon)))),
        "features": Value::from_iter(FeatureKind::ALL.iter().map(|kind| (kind.name, feature(kind)))),
        "hazards": Value::from_iter(HAZARDS.map(|(name, hazard)| (name, spread(hazard)))),
        "icon_side": ICON,
    })
}

fn css(color: Rgb) -> String {
    format!("#{color:06x}")
}

fn layers(icon: &[Layer]) -> Value {
    let layer =
        |it: &Layer| json!({ "path": it.path, "color": it.color.map(css), "stroke": it.stroke });
    icon.iter().map(layer).collect()
}

fn feature(kind: &FeatureKind) -> Value {
    let icon = gridescape_draw::icon::Icon::of(kind);
    json!({
        "layers": layers(icon.layers),
        "used": icon.used.map(layers),
        "tint": css(icon.tint),
        "label": icon.label.map(|label| json!({ "at": label.at, "is_reversed": label.is_reversed })),
    })
}

fn spread(hazard: Hazard) -> Value {
    let spread = Spread::of(hazard);
    json!({
        "front": layers(spread.front),
        "behind": layers(spread.behind),
        "ground": css(spread.ground),
        "forecast": spread.forecast.map(css),
        "ink": css(spread.ink),
    })
}

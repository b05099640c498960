//! What a legend says. It lists only the signs that the diagram shows, and the rules that it cannot.

use std::collections::HashSet;

use gridescape::{
    Color, Edge, Feature, FeatureKind, Level, Message, Outcome, Terrain, Tile, message,
};
use gridescape_words::rules::{self, Topic};
use gridescape_words::{Floors, Hazard, Unit};

use super::diagram::{self, Diagram};
use super::encoding::Encoding;
use super::footprints::Passage;
use super::legend::{LABEL, Sign, up_to};
use super::story::Moment;
use super::{blocks, cells, font, look};

/// More colours than this are not named one by one.
const MOST_COLORS: usize = 8;
const LONGEST_NAME: f32 = 140.0;

type LegendEntry<'a> = (Sign<'a>, Message);

/// For a diagram shown at `moments`, or with none for the whole story.
pub fn list<'a>(
    diagram: &'a Diagram<'_>,
    moments: &[Moment],
    to: Encoding,
) -> Vec<LegendEntry<'a>> {
    let tiles = tiles_of(diagram.story.level);
    let groups = [
        players(diagram, moments),
        features(diagram, &tiles, moments.is_empty(), to),
        times(diagram, moments.is_empty()),
        grounds(diagram, &tiles, moments),
        rules(diagram),
    ];
    groups.into_iter().flatten().collect()
}

/// Those of the bare map alone.
pub fn of_tiles<'a>(diagram: &'a Diagram<'_>, to: Encoding) -> Vec<LegendEntry<'a>> {
    let tiles = tiles_of(diagram.story.level);
    features(diagram, &tiles, true, to).into_iter().chain(grounds(diagram, &tiles, &[])).collect()
}

fn tiles_of(level: &Level) -> HashSet<&Tile> {
    let mut tiles = HashSet::new();
    let mut previous = None;
    let floors = Floors::of(level);
    let cells = level.positions().filter(|cell| floors.is_none_or(|it| !it.is_gap(cell.row)));
    for tile in cells.map(|cell| level.tile(cell)) {
        if previous.replace(tile) != Some(tile) {
            tiles.insert(tile);
        }
    }
    tiles
}

fn players<'a>(diagram: &'a Diagram<'_>, moments: &[Moment]) -> Vec<LegendEntry<'a>> {
    let story = diagram.story;
    let end = (moments.is_empty() && diagram.marks_end()).then_some(&story.end);
    let mut outcomes: Vec<Outcome> = moments.iter().chain(end).map(|it| it.outcome).collect();
    outcomes.dedup();
    let name = |outcome| match outcome {
        Outcome::Unfinished => message!("legend-runner", "runner"),
        fate => story.terms.outcome(fate),
    };
    let runner = |outcome| (Sign::Icon(diagram::runner(outcome)), name(outcome));
    let leaps =
        || story.footprints.stretches.iter().map(|stretch| matches!(stretch.way, Passage::Leap(_)));
    let route = Sign::Route { has_arrow: diagram.scale.has_icons() };
    let lines = match diagram.is_inlaid {
        true => {
            let label = message!("legend-inlay", "route, from start to end");
            [Some((Sign::Shades(look::INLAY), label)), None]
        }
        false => [
            leaps().any(|it| !it).then(|| (route, message!("legend-route", "route"))),
            // Jumps have their own entries, among the rules.
            (leaps().any(|it| it) && story.level.rules().jumps.is_empty())
                .then(|| (Sign::Leap, message!("legend-leap", "leap"))),
        ],
    };
    let pushes = (moments.is_empty() && !story.footprints.pushes.is_empty()).then(|| {
        [
            (Sign::Line(blocks::PUSH), message!("legend-push", "way of a block")),
            (Sign::Icon(look::GHOST_BLOCK), message!("legend-block-end", "where it ends")),
        ]
    });
    let filled =
        moments.iter().any(|it| story.footprints.filled.values().any(|&step| step <= it.steps));
    let filled =
        filled.then(|| (Sign::Icon(look::FILLED), message!("legend-filled", "filled hole")));
    let marks = lines.into_iter().flatten().chain(pushes.into_iter().flatten()).chain(filled);
    outcomes.into_iter().map(runner).chain(marks).collect()
}

fn features<'a>(
    diagram: &'a Diagram<'_>,
    tiles: &HashSet<&Tile>,
    is_whole_story: bool,
    to: Encoding,
) -> Vec<LegendEntry<'a>> {
    let (mut entries, mut labels) = (Vec::new(), HashSet::new());
    for kind in FeatureKind::ALL {
        let mut present = Vec::from_iter(tiles.iter().filter_map(|tile| tile.feature()));
        present.retain(|feature| feature.kind() == kind);
        present.sort_by_key(|feature| (feature.color(), std::cmp::Reverse(feature.toward())));
        for (index, feature) in present.into_iter().take(MOST_COLORS).enumerate() {
            let noun = match feature {
                Feature::Fire => source(diagram, is_whole_story),
                _ => named(kind.noun(), feature.color(), to),
            };
            if !labels.insert(noun.clone()) {
                continue;
            }
            let sign = match diagram.marked.iter().any(|&(_, it)| it == feature) {
                true => Sign::Feature(&diagram.icons, feature.clone()),
                false => Sign::Ground(diagram.icons.tint(feature), None),
            };
            let effect = kind.effect();
            entries.push(match index == 0 && !goes_without_saying(feature) {
                true => (sign, message!("legend-effect", "{noun}: {effect}", noun, effect)),
                false => (sign, noun),
            });
        }
    }
    entries
}

fn goes_without_saying(feature: &Feature) -> bool {
    use Feature::{Door, Exit, Fire, Key, Lever, Start};
    matches!(feature, Start | Exit | Lever | Key(_) | Door(_) | Fire)
}

/// A name of one letter is on the icon already, and one such key stands for them all.
fn named(noun: Message, color: Option<&Color>, to: Encoding) -> Message {
    match color.and_then(|color| to.legible(color.name())).filter(|name| name.len() > 1) {
        Some(name) => {
            let name = font::fit(&name, LABEL, LONGEST_NAME);
            message!("legend-colored", "{name} {noun}", name, noun)
        }
        None => noun,
    }
}

fn source(diagram: &Diagram<'_>, is_whole_story: bool) -> Message {
    let shows_front = diagram.scale.has_icons() && !is_whole_story;
    match diagram.story.terms.hazard {
        Hazard::Water => message!("legend-water", "water"),
        Hazard::Monsters => message!("legend-monster", "monster"),
        _ if shows_front => Feature::Fire.kind().noun(),
        _ => message!("legend-fire-source", "fire source"),
    }
}

/// When the hazard and the runner get to each cell.
fn times<'a>(diagram: &'a Diagram<'_>, is_whole_story: bool) -> Vec<LegendEntry<'a>> {
    let (story, scale) = (diagram.story, &diagram.scale);
    let (terms, hazard, spread) = (story.terms, story.terms.hazard(), story.spread());
    let timed = |sign, shades, what: Message, last| match scale.has_numbers() {
        true => (sign, what),
        false => (Sign::Shades(shades), up_to(what, terms.instant(last))),
    };
    let fire = story.last_ignition.map(|last| match is_whole_story {
        true => {
            let what = message!("legend-ignition", "arrival of {hazard}", hazard);
            timed(Sign::Ignition(spread), spread.forecast, what, last)
        }
        false => {
            let sign = Sign::Ground(spread.ground, scale.has_icons().then_some(spread.behind));
            (sign, message!("legend-reached", "reached by {hazard}", hazard))
        }
    });
    let runner = story.last_arrival.filter(|_| is_whole_story).map(|last| {
        let what = message!("legend-arrival", "earliest stop of the runner");
        timed(Sign::Arrival, look::REACH, what, last)
    });
    fire.into_iter().chain(runner).collect()
}

fn grounds<'a>(
    diagram: &'a Diagram<'_>,
    tiles: &HashSet<&Tile>,
    moments: &[Moment],
) -> Vec<LegendEntry<'a>> {
    let (story, scale) = (diagram.story, &diagram.scale);
    let terrain = |terrain, sign| {
        tiles.iter().any(|tile| tile.terrain() == terrain).then(|| (sign, terrain.noun()))
    };
    let hole = match scale.has_icons() {
        true => Sign::Icon(look::HOLE),
        false => Sign::Ground(diagram.color(&Tile::HOLE), None),
    };
    let has_broken =
        scale.has_icons() && !moments.is_empty() && !story.footprints.broken.is_empty();
    let is_proofed = tiles.iter().any(|tile| cells::shows_fireproofing(story, tile));
    let proofed = message!("legend-proof", "safe from {hazard}", hazard = story.terms.hazard());
    let shows_cost = scale.has_numbers().then(|| cells::shows_cost(story.level));
    let priced = tiles.iter().filter(|tile| shows_cost.as_ref().is_some_and(|shows| shows(tile)));
    let price = match story.terms.unit {
        Unit::Seconds => message!("legend-seconds", "seconds to enter (1 if blank)"),
        _ => message!("legend-cost", "cost to enter (1 if blank)"),
    };
    let edge = match story.level.edge() {
        Edge::Exit => Some(message!("legend-edge-exit", "edge: a way out")),
        Edge::Border => Some(message!("legend-edge-border", "border cells are exits")),
        Edge::Void => Some(message!("legend-edge-void", "edge: a fall")),
        _ => None,
    };
    let entries = [
        terrain(Terrain::Wall, Sign::Ground(diagram.color(&Tile::WALL), None)),
        terrain(Terrain::Ice, Sign::Ground(look::ICE, scale.has_icons().then_some(look::GLINT))),
        terrain(Terrain::Hole, hole)
            .or(has_broken.then(|| (Sign::Icon(look::HOLE), Terrain::Hole.noun()))),
        (scale.has_icons() && tiles.iter().any(|tile| tile.is_fragile())).then(|| {
            let label = message!("legend-fragile", "fragile: a hole once it is left");
            (Sign::Ground(look::FLOOR, Some(look::CRACKS)), label)
        }),
        (is_proofed && scale.has_icons()).then_some((Sign::Icon(look::FIREPROOF), proofed)),
        priced.map(|tile| tile.cost()).max().map(|cost| (Sign::Cost(cost), price)),
        cells::shared_cost(story.level).filter(|&cost| cost != 1).map(|cost| {
            (Sign::Cost(cost), message!("legend-shared-cost", "every cell costs {cost}", cost))
        }),
        edge.map(|label| (Sign::Line(diagram::frame(story.level.edge())), label)),
    ];
    entries.into_iter().flatten().collect()
}

fn rules<'a>(diagram: &'a Diagram<'_>) -> Vec<LegendEntry<'a>> {
    let entry = |(topic, rule): (Topic, Message)| match topic {
        Topic::Charges if diagram.marks_spends() => {
            let label = message!("legend-spent", "{rule}, marked where spent", rule);
            (Sign::Icon(look::CHARGE), label)
        }
        Topic::Charges => (Sign::Icon(look::CHARGE), rule),
        Topic::Walk => (Sign::Icon(look::WALK), rule),
        Topic::Straight => (Sign::Icon(look::STRAIGHT), rule),
        Topic::Quarter => (Sign::Icon(look::QUARTER), rule),
        Topic::Reverse => (Sign::Icon(look::REVERSE), rule),
        Topic::Forbidden => (Sign::Icon(look::FORBIDDEN), rule),
        Topic::Facing(direction) => (Sign::Facing(&diagram.icons, direction), rule),
        Topic::Keys => (Sign::Feature(&diagram.icons, Feature::Key(Color::new(""))), rule),
        Topic::Jump => (Sign::Leap, rule),
        Topic::Win => (Sign::Icon(look::COLLECT), rule),
    };
    rules::describe(diagram.story.level).into_iter().map(entry).collect()
}

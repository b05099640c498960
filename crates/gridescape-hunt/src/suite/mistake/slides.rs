//! Mistakes about where a slide ends and what it costs.

use gridescape::{Clock, Edge, Feature, Terrain, Tile, message};

use super::Flaws;
use super::rewrite::{self, carries};
use super::search::{Mark, Revisit, Search, Smear, Stride};
use crate::suite::kit::Kit;

const STOPPERS: &str = "stoppers";

pub fn list(kit: &Kit, flaws: &mut Flaws) {
    if !kit.has_terrain(Terrain::Ice) {
        return;
    }
    // With paid turns a slide is a beam of light, to which walls and stops mean something else.
    let is_beam = kit.turns_matter();
    let words = message!(
        "mistake-track-blocks",
        "a search that never crosses a cell which an earlier move has crossed"
    );
    let per_cell = Search {
        revisit: Revisit::Never,
        ..Search::remembering(|it| Mark { heading: None, ..it })
    };
    flaws.add("way-back", words).searches(Search { smear: Smear::BlockingTrack, ..per_cell });
    if is_beam {
        return;
    }
    let edge = |edge| rewrite::rules(move |rules, _| rules.edge = edge);
    if kit.rules().edge == Edge::Void {
        let words =
            message!("mistake-edge-stops", "an edge that stops a slide, though it is a cliff");
        flaws.add(STOPPERS, words).rewrites(edge(Edge::Wall));
    } else if kit.rules().edge == Edge::Wall {
        let words = message!("mistake-edge-kills", "an edge that does not stop a slide");
        flaws.add(STOPPERS, words).rewrites(edge(Edge::Void));
    }
    let exit_on = |ground: fn(u32) -> Tile| {
        rewrite::tiles(move |tile| {
            carries(tile, &Feature::Exit).then(|| ground(tile.cost()).with(Feature::Exit))
        })
    };
    if kit.is_ice(kit.find(&Feature::Exit).unwrap_or(0)) {
        let words = message!(
            "mistake-wins-in-passing",
            "a runner who wins by sliding over the goal without stopping"
        );
        flaws.add(STOPPERS, words).rewrites(exit_on(Tile::floor));
        let words = message!(
            "mistake-track-marked",
            "a search that never stops on a cell that an earlier slide has crossed"
        );
        flaws
            .add("way-back", words)
            .searches(Search { smear: Smear::Track, ..Search::breadth_first() });
    } else if kit.marks_exit() {
        let words = message!(
            "mistake-slides-over-exit",
            "a runner who slides over the exit unless a wall is behind it"
        );
        flaws.add(STOPPERS, words).rewrites(exit_on(Tile::ice));
    }
    if kit.has_terrain(Terrain::Hole) {
        let holes =
            |other: Tile| rewrite::tiles(move |tile| (*tile == Tile::HOLE).then(|| other.clone()));
        let words = message!("mistake-hole-stops", "holes that stop a slide as walls do");
        flaws.add(STOPPERS, words).rewrites(holes(Tile::WALL));
        let words = message!("mistake-hole-is-ice", "a runner who slides over holes");
        flaws.add(STOPPERS, words).rewrites(holes(Tile::ice(0)));
    }
    let clock = |clock| rewrite::rules(move |rules, _| rules.clock = clock);
    if kit.rules().clock == Clock::Moves && kit.shows_time() {
        let words =
            message!("mistake-counts-cells", "a count of the cells crossed, not of the moves");
        flaws.add(STOPPERS, words).rewrites(clock(Clock::Cells));
    } else if kit.shows_time() {
        let words =
            message!("mistake-counts-slides", "a count of the slides, not of what they cross");
        flaws.add(STOPPERS, words).unaimed().rewrites(clock(Clock::Moves));
        let words = message!(
            "mistake-last-cell-free",
            "slides that do not pay for the cell where they stop"
        );
        let price = |it: &Stride<'_>| {
            Some(it.cost.saturating_sub(it.level.tile(it.to.position()).cost().into()))
        };
        flaws
            .add(STOPPERS, words)
            .searches(Search { price: Some(Box::new(price)), ..Search::default() });
    }
    if kit.rules().clock == Clock::Cells && kit.tile(kit.cheapest_ground()).cost() == 0 {
        let words = message!("mistake-free-slide", "a search that skips the slides that cost 0");
        flaws.add("free-slides", words).searches(Search::refusing(|it| it.cost == 0 && !it.is_win));
    }
}

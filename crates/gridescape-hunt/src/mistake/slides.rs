//! Mistakes about where a slide ends and what it costs.

use gridescape::{Clock, Edge, Feature, Terrain, Tile, message};
use gridescape_design::cases::Spec;

use super::bug::Bugs;
use super::strategy::{Revisit, Smear, Strategy, Stride};

const STOPPERS: &str = "stoppers";

pub fn list(spec: &Spec, bugs: &mut Bugs) {
    if !spec.has_terrain(Terrain::Ice) {
        return;
    }

    let words = message!(
        "mistake-track-blocks",
        "a search that never crosses a cell which an earlier move has crossed"
    );
    let per_cell = Strategy { revisit: Revisit::Never, ..Strategy::headless() };
    bugs.add("way-back", words).searches(Strategy { smear: Smear::BlockingTrack, ..per_cell });
    // With paid turns a slide is a beam of light, to which walls and stops mean something else.
    if spec.turns_matter() {
        return;
    }

    if spec.edge == Edge::Void {
        let words =
            message!("mistake-edge-stops", "an edge that stops a slide, though it is a cliff");
        bugs.add(STOPPERS, words).rules(|it| it.edge = Edge::Wall);
    } else if spec.edge == Edge::Wall {
        let words = message!("mistake-edge-kills", "an edge that does not stop a slide");
        bugs.add(STOPPERS, words).rules(|it| it.edge = Edge::Void);
    }

    if spec.is_ice(spec.find(&Feature::Exit).unwrap_or(0)) {
        let words = message!(
            "mistake-wins-in-passing",
            "a runner who wins by sliding over the goal without stopping"
        );
        bugs.add(STOPPERS, words)
            .turns(Feature::Exit, |it| Tile::floor(it.cost()).with(Feature::Exit));
        let words = message!(
            "mistake-track-marked",
            "a search that never stops on a cell that an earlier slide has crossed"
        );
        let strategy = Strategy { smear: Smear::Track, ..Strategy::breadth_first() };
        bugs.add("way-back", words).searches(strategy);
    } else if spec.marks_exit() {
        let words = message!(
            "mistake-slides-over-exit",
            "a runner who slides over the exit unless a wall is behind it"
        );
        bugs.add(STOPPERS, words)
            .turns(Feature::Exit, |it| Tile::ice(it.cost()).with(Feature::Exit));
    }
    if spec.has_terrain(Terrain::Hole) {
        let words = message!("mistake-hole-stops", "holes that stop a slide as walls do");
        bugs.add(STOPPERS, words).replaces(|it| *it == Tile::HOLE, |_| Tile::WALL);
        let words = message!("mistake-hole-is-ice", "a runner who slides over holes");
        bugs.add(STOPPERS, words).replaces(|it| *it == Tile::HOLE, |_| Tile::ice(0));
    }

    if spec.clock == Clock::Moves && spec.shows_time() {
        let words =
            message!("mistake-counts-cells", "a count of the cells crossed, not of the moves");
        bugs.add(STOPPERS, words).rules(|it| it.clock = Clock::Cells);
    } else if spec.shows_time() {
        let words =
            message!("mistake-counts-slides", "a count of the slides, not of what they cross");
        bugs.add(STOPPERS, words).aimed(&[]).rules(|it| it.clock = Clock::Moves);
        let words = message!(
            "mistake-last-cell-free",
            "slides that do not pay for the cell where they stop"
        );
        let refund = |it: &Stride| it.level.tile(it.to.position()).cost().into();
        let price = Box::new(move |it: &Stride| Some(it.cost.saturating_sub(refund(it))));
        bugs.add(STOPPERS, words).searches(Strategy { price: Some(price), ..Strategy::default() });
    }
    if spec.clock == Clock::Cells && spec.tile(spec.cheapest_ground()).cost() == 0 {
        let words = message!("mistake-free-slide", "a search that skips the slides that cost 0");
        bugs.add("free-slides", words).refuses(|it| it.cost == 0 && !it.is_win);
    }
}
